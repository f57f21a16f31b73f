//! The constraints and costs, each giving its rows and their derivatives at one knot.
//!
//! Forces are in body weights on Earth, and torques in body weights × metres. A constraint's rows are scaled so that
//! 1 is a gross breach, and a cost's so that 1 is a departure that an animator would notice.

mod clearance;
mod curves;
mod displaced_mass;
mod end_velocity;
mod footing;
mod friction;
mod ground_force;
mod handles;
mod impact;
mod joint_range;
mod muscles;
mod newton_euler;
mod strength;
mod timing;

use std::cell::OnceCell;

pub(crate) use clearance::Clearance;
pub(crate) use curves::{Curve, Curves};
pub(crate) use displaced_mass::DisplacedMass;
pub(crate) use end_velocity::EndVelocity;
pub(crate) use footing::{Footing, Roll};
pub(crate) use friction::Friction;
pub(crate) use ground_force::{FootEffort, GroundForce};
pub(crate) use handles::Handles;
pub(crate) use impact::ImpactCap;
pub(crate) use joint_range::JointRange;
pub(crate) use muscles::Muscles;
pub(crate) use newton_euler::NewtonEuler;
pub(crate) use strength::Strength;
pub(crate) use timing::Timing;

use super::character::members;
use super::dynamics::Dynamics;
use super::kinematics::Posed;
use super::scene::Scene;
use crate::body::SolePoint;
use crate::motion::geometry::Vec3;
use crate::solver::Rows;

/// Rows for each metre in a constraint on position.
const PER_METRE: f64 = 20.0;

pub(crate) trait Term {
    /// What a motion that breaks it lacks, to follow "the motion cannot keep".
    fn name(&self) -> &'static str;

    fn add_rows(&self, at: &At<'_>, rows: &mut Rows);
}

/// One knot of a trial motion.
pub(crate) struct At<'a> {
    pub scene: &'a Scene,
    pub x: &'a [f64],
    /// The pose at every knot.
    pub poses: &'a [Posed],
    pub knot: usize,
    dynamics: OnceCell<Dynamics<'a>>,
}

impl<'a> At<'a> {
    pub fn new(scene: &'a Scene, x: &'a [f64], poses: &'a [Posed], knot: usize) -> Self {
        Self { scene, x, poses, knot, dynamics: OnceCell::new() }
    }

    pub fn pose(&self) -> &'a Posed {
        &self.poses[self.knot]
    }

    /// The variable of `dof` at this knot.
    pub fn joint(&self, dof: usize) -> usize {
        self.scene.layout.joints(self.knot) + dof
    }

    /// The first and the last knot have no acceleration, and so none.
    pub fn dynamics(&self) -> Option<&Dynamics<'a>> {
        let build = || Dynamics::new(self.scene, self.x, self.poses, self.knot);
        self.scene.is_inner(self.knot).then(|| self.dynamics.get_or_init(build))
    }

    /// The derivatives of `direction · point`.
    pub fn point_slopes(&self, point: &SolePoint, direction: Vec3) -> impl Iterator<Item = (usize, f64)> + '_ {
        let place = self.pose().sole_point(point);
        let movers = members(self.scene.character().links[point.joint].movers);
        movers.map(move |dof| (self.joint(dof), direction.dot(&self.pose().twists[dof].velocity(&place))))
    }
}
