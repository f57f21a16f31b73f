//! The constraints and costs. Each gives its rows and their Jacobian at one knot.
//!
//! Forces are in body weights on Earth, and torques in body weights × metres. `weights.rs` has every row's factor.

mod above_floor;
mod actuators;
mod apex;
mod arms_apart;
mod body_effort;
mod body_slip;
mod body_support;
mod clearance;
mod curves;
mod displaced_mass;
mod end_velocity;
mod foot_placement;
mod friction;
mod ground_reaction;
mod handles;
mod held_poses;
mod impact;
mod joint_range;
mod joint_rates;
mod key_poses;
mod legs_apart;
mod muscles;
mod newton_euler;
mod obstacles;
mod orientations;
mod past;
mod pins;
mod pressure;
mod sag;
mod seams;
mod self_collision;
mod sole_roll;
mod spared_legs;
mod springs;
mod strength;
mod time_stretch;

use std::cell::OnceCell;

pub use above_floor::AboveFloor;
pub use actuators::{MotorSpeeds, MotorTorques};
pub use apex::{ApexGoal, Apexes};
pub use arms_apart::ArmsApart;
pub use body_effort::BodyEffort;
pub use body_slip::{BodySlip, SiteTrack};
pub use body_support::{BodySupport, SupportRule};
pub use clearance::Clearance;
pub use curves::{CurveKind, Curves};
pub use displaced_mass::DisplacedMass;
pub use end_velocity::EndVelocity;
pub use foot_placement::{FootPlacement, FootRoll};
pub use friction::Friction;
pub use ground_reaction::{ContactEffort, GroundReaction};
pub use handles::{HandleTrack, Handles};
pub use held_poses::HeldPoses;
pub use impact::{Impact, ImpactLimits};
pub use joint_range::JointRange;
pub use joint_rates::JointRates;
pub use key_poses::KeyPoses;
pub use legs_apart::LegsApart;
pub use muscles::{MuscleGains, Muscles};
pub use newton_euler::NewtonEuler;
pub use obstacles::Obstacles;
pub use orientations::{AxisTrack, Orientations};
pub use past::Past;
pub use pins::{PinTrack, Pins};
pub use pressure::Pressure;
pub use sag::Sag;
pub use seams::{Periodicity, Seam, WindowEnds};
pub use self_collision::{SelfCollision, ShapeGap};
pub use sole_roll::SoleRoll;
pub use spared_legs::SparedLegs;
pub use springs::{Spring, Springs};
pub use strength::{Strength, TorqueAndPower};
pub use time_stretch::TimeStretch;

use crate::dynamics::Dynamics;
use crate::handle_function::HandleFunction;
use crate::kinematics::Kinematics;
use crate::knot::Knot;
use crate::segment::SegmentSlice;
use crate::transcription::Transcription;
use ballon_core::model::{JointId, LinkId};
use ballon_core::motion::geometry::Vec3;
use ballon_solver::{RowKind, Rows};

pub trait Term: Sync {
    /// What the term keeps, worded to follow "the motion cannot keep" in a message.
    fn description(&self) -> &'static str;

    /// One word for what limits a motion that violates the term. Reports give it as `limit`.
    fn cause(&self) -> &'static str {
        "momentum"
    }

    /// The joint that is furthest past the term's limit, if the term has one for each joint.
    fn worst_joint(&self, _at: &KnotState<'_>) -> Option<JointId> {
        None
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows);
}

/// What a term can read at one knot of an iterate.
pub struct KnotState<'a> {
    pub transcription: &'a Transcription,
    pub x: SegmentSlice<'a, f64>,
    /// The pose at this knot and at its neighbours.
    pub poses: SegmentSlice<'a, Kinematics>,
    pub knot: Knot,
    dynamics: OnceCell<Dynamics<'a>>,
    sphere_centres: OnceCell<Vec<Vec3>>,
}

impl<'a> KnotState<'a> {
    pub fn new(
        transcription: &'a Transcription,
        x: SegmentSlice<'a, f64>,
        poses: SegmentSlice<'a, Kinematics>,
        knot: Knot,
    ) -> Self {
        Self { transcription, x, poses, knot, dynamics: OnceCell::new(), sphere_centres: OnceCell::new() }
    }

    pub fn pose(&self) -> &'a Kinematics {
        self.poses.at(self.knot)
    }

    /// The index in `x` of a joint's coordinate at this knot.
    pub fn joint(&self, dof: JointId) -> usize {
        self.transcription.layout.joints(self.knot) + dof.index()
    }

    /// The inverse dynamics, computed once for all terms. It is `None` at the first and last knot, which have no
    /// acceleration.
    pub fn dynamics(&self) -> Option<&Dynamics<'a>> {
        let build = || Dynamics::new(self.transcription, self.x, self.poses, self.knot);
        self.transcription.is_interior(self.knot).then(|| self.dynamics.get_or_init(build))
    }

    /// The centre of each collision sphere, computed once for all terms.
    pub fn sphere_centres(&self) -> &[Vec3] {
        let spheres = &self.transcription.tracked.spheres;
        self.sphere_centres.get_or_init(|| spheres.iter().map(|sphere| sphere.centre(self.pose())).collect())
    }

    /// The Jacobian of `direction · p` at `knot`, where `p` is the point `local` on `link`.
    pub fn point_jacobian(
        &self,
        knot: Knot,
        link: LinkId,
        local: Vec3,
        direction: Vec3,
    ) -> impl Iterator<Item = (usize, f64)> + 'a {
        let pose = self.poses.at(knot);
        let first = self.transcription.layout.joints(knot);
        let place = pose.frames[link].place(&local);
        self.transcription.model().links[link]
            .movers
            .iter()
            .map(move |dof| (first + dof.index(), direction.dot(&pose.twists[dof].velocity(&place))))
    }

    /// The Jacobian of `factor` times the total ground reaction along one of the world's axes at `knot`.
    pub fn force_jacobian(&self, knot: Knot, axis: usize, factor: f64) -> impl Iterator<Item = (usize, f64)> + 'a {
        self.transcription
            .forces(knot)
            .flat_map(move |(axes, first)| (0..3).map(move |own| (first + own, factor * axes[(axis, own)])))
    }

    /// Adds the three rows `weight (h(q) − target)`.
    pub fn add_handle_rows(
        &self,
        rows: &mut Rows,
        kind: RowKind,
        weight: f64,
        function: &HandleFunction,
        target: &Vec3,
    ) {
        let (value, by_probe) = function.linearised(self.pose().value(&function.probe));
        let errors = (weight * (value - target)).into();
        let by_probe = weight * by_probe;
        if rows.wants_jacobian() {
            let jacobian = self.pose().jacobian(self.transcription.model(), &function.probe);
            rows.push_block::<3>(
                kind,
                errors,
                jacobian.entries().map(|(dof, derivative)| (self.joint(dof), (by_probe * derivative).into())),
            );
        } else {
            rows.push_block::<3>(kind, errors, std::iter::empty());
        }
    }
}
