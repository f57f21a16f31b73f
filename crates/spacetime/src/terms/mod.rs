//! The constraints and costs, each giving its rows and their derivatives at one knot.
//!
//! Forces are in body weights on Earth, and torques in body weights × metres. A constraint's rows are scaled so that
//! 1 is a gross breach, and a cost's so that 1 is a departure that an animator would notice.

mod above_floor;
mod apex;
mod clearance;
mod curves;
mod displaced_mass;
mod end_velocity;
mod footing;
mod friction;
mod ground_reaction;
mod handles;
mod impact;
mod joint_range;
mod legs_apart;
mod muscles;
mod newton_euler;
mod obstacles;
mod pins;
mod pressure;
mod seams;
mod springs;
mod strength;
mod timing;

use std::cell::OnceCell;

pub use above_floor::AboveFloor;
pub use apex::Apexes;
pub use clearance::Clearance;
pub use curves::{Curve, Curves};
pub use displaced_mass::DisplacedMass;
pub use end_velocity::EndVelocity;
pub use footing::{Footing, Roll};
pub use friction::Friction;
pub use ground_reaction::{FootEffort, GroundReaction};
pub use handles::Handles;
pub use impact::Impact;
pub use joint_range::JointRange;
pub use legs_apart::LegsApart;
pub use muscles::Muscles;
pub use newton_euler::NewtonEuler;
pub use obstacles::Obstacles;
pub use pins::Pins;
pub use pressure::Pressure;
pub use seams::{KeptEnds, Repeat, Seam};
pub use springs::{Spring, Springs};
pub use strength::Strength;
pub use timing::Timing;

use super::character::members;
use super::dynamics::Dynamics;
use super::gauge::Gauge;
use super::kinematics::Posed;
use super::scene::Scene;
use ballon_core::motion::geometry::Vec3;
use ballon_solver::{Kind, Rows};

/// Rows for each metre in a constraint on position.
const PER_METRE: f64 = 20.0;

pub trait Term: Sync {
    /// What a motion that breaks it lacks, to follow "the motion cannot keep".
    fn name(&self) -> &'static str;

    /// In a word, what stands in the way of a motion that breaks it.
    fn limit(&self) -> &'static str {
        "momentum"
    }

    fn add_rows(&self, at: &At<'_>, rows: &mut Rows);
}

/// One knot of a trial motion.
pub struct At<'a> {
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

    /// The derivatives of `direction · p` at `knot`, for the point `p` that is at `local` on `link`.
    pub fn slopes_at(
        &self,
        knot: usize,
        link: usize,
        local: Vec3,
        direction: Vec3,
    ) -> impl Iterator<Item = (usize, f64)> + 'a {
        let (pose, first) = (&self.poses[knot], self.scene.layout.joints(knot));
        let place = pose.frames[link].place(&local);
        members(self.scene.character().links[link].movers)
            .map(move |dof| (first + dof, direction.dot(&pose.twists[dof].velocity(&place))))
    }

    /// The derivatives of `factor` times the total ground force along one of the world's axes at `knot`.
    pub fn force_slopes(&self, knot: usize, axis: usize, factor: f64) -> impl Iterator<Item = (usize, f64)> + 'a {
        self.scene
            .contacts(knot)
            .flat_map(move |(contact, first)| (0..3).map(move |own| (first + own, factor * contact.axes[(axis, own)])))
    }

    /// Adds the three rows `weight (gauge − target)`.
    pub fn hold(&self, rows: &mut Rows, kind: Kind, weight: f64, gauge: &Gauge, target: &Vec3) {
        let (value, by_probe) = gauge.linearised(self.pose().value(&gauge.probe));
        let (errors, by_probe) = ((weight * (value - target)).into(), weight * by_probe);
        if rows.wants_slopes() {
            let gradient = self.pose().gradient(self.scene.character(), &gauge.probe);
            rows.push_block::<3>(
                kind,
                errors,
                gradient.entries().map(|(dof, slope)| (self.joint(dof), (by_probe * slope).into())),
            );
        } else {
            rows.push_block::<3>(kind, errors, std::iter::empty());
        }
    }
}
