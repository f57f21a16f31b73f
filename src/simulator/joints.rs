//! The exported joints, with their ranges and position servos.

use std::f64::consts::PI;
use std::ops::Range;

use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::humanoid::{Humanoid, Muscle, Side};
use ballon_core::model::LinkId;
use ballon_core::motion::Skeleton;
use ballon_core::motion::geometry::Quat;

/// Seconds.
pub(super) const TIME_STEP: f64 = 0.001;
/// Torque limit = this × strength, which is what the status `solved` allows.
const STRENGTH_FACTOR: f64 = 2.0;
/// Seconds: damping = this × stiffness.
const DAMPING_TIME: f64 = 0.04;
/// Armature = this × damping × time step. MuJoCo integrates a saturated servo's damping explicitly, which is stable above 0.5.
const ARMATURE_FACTOR: f64 = 1.2;
/// A range that a motion passes is widened by a multiple of this many radians, so that like motions get the same one.
const RANGE_STEP: f64 = PI / 6.0;

#[derive(Debug, Clone, Copy)]
pub(super) enum JointType {
    /// Along the parent's axis with this index, of the simulator's axes.
    Slide(usize),
    /// Its servos measure from its [neutral](super::neutral) rotation and along that frame's axes or, without one, from its rest
    /// and along its link's axes.
    Ball { neutral: Option<Quat> },
    /// The hinge of [toes that the rig lacks](super::toes).
    Toes(Side),
}

/// A joint other than the root's free one.
#[derive(Debug, Clone)]
pub(super) struct ExportedJoint {
    pub name: String,
    /// The link that it moves or, for added toes, their foot.
    pub link: LinkId,
    pub kind: JointType,
    /// In metres or radians. A ball joint's bounds the angle of its whole rotation.
    pub range: Range<f64>,
    pub servo: Servo,
}

/// The position servo on each axis of a joint: effort = stiffness × (ctrl − position) − damping × velocity, up to the limit.
#[derive(Debug, Clone, Copy)]
pub(super) struct Servo {
    pub effort_limit: f64,
    pub stiffness: f64,
    pub damping: f64,
    pub armature: f64,
    /// The largest magnitude of `ctrl`.
    pub control_limit: f64,
}

impl Servo {
    /// A servo that reaches `effort_limit` at the position error `saturation`.
    fn new(effort_limit: f64, saturation: f64, control_limit: f64) -> Self {
        let stiffness = effort_limit / saturation;
        let damping = DAMPING_TIME * stiffness;
        Self {
            effort_limit: three_digits(effort_limit),
            stiffness: three_digits(stiffness),
            damping: three_digits(damping),
            armature: three_digits(ARMATURE_FACTOR * damping * TIME_STEP),
            control_limit,
        }
    }

    /// The `ctrl` at which it gives `effort`, or as much of that as it can.
    pub fn control(&self, position: f64, velocity: f64, effort: f64) -> f64 {
        let effort = effort.clamp(-self.effort_limit, self.effort_limit);
        (position + (effort + self.damping * velocity) / self.stiffness).clamp(-self.control_limit, self.control_limit)
    }
}

fn three_digits(value: f64) -> f64 {
    let unit = 10_f64.powf(value.log10().floor() - 2.0);
    (value / unit).round() * unit
}

/// What a joint of the skeleton is to the body.
#[derive(Debug, Clone, Copy)]
pub(super) enum Role {
    Spine,
    Neck,
    Collar,
    Shoulder,
    Elbow,
    Wrist,
    Hip,
    Knee,
    Ankle,
    Toes,
}

impl Role {
    /// A twist joint has the role of the joint above it, and one between the pelvis and a hip has the spine's.
    pub fn of(body: &Humanoid, skeleton: &Skeleton, joint: usize) -> Self {
        let rig = &body.rig;
        let named = |own: usize| {
            let arms = rig
                .arms
                .iter()
                .flat_map(|arm| [(arm.root, Self::Shoulder), (arm.middle, Self::Elbow), (arm.end, Self::Wrist)]);
            let legs = rig
                .legs
                .iter()
                .flat_map(|leg| [(leg.root, Self::Hip), (leg.middle, Self::Knee), (leg.end, Self::Ankle)]);
            let toes = body.soles.iter().filter_map(|sole| Some((sole.toe?.parent, Self::Toes)));
            arms.chain(legs).chain(toes).find(|(named, _)| *named == own).map(|(_, role)| role)
        };
        let leads_to = |end: usize| skeleton.descends(end, joint) && !rig.spine.contains(&joint);
        match skeleton.lineage(joint).find_map(named) {
            Some(role) => role,
            None if rig.arms.iter().any(|arm| leads_to(arm.root)) => Self::Collar,
            None if rig.head.is_some_and(leads_to) => Self::Neck,
            None => Self::Spine,
        }
    }

    /// The largest angle from the joint's rest, in radians. It has room for twist, and for a rest that is not quite neutral.
    fn range(self) -> f64 {
        let degrees: f64 = match self {
            Self::Spine | Self::Neck | Self::Collar | Self::Ankle | Self::Toes => 90.0,
            Self::Wrist => 120.0,
            Self::Hip | Self::Knee | Self::Shoulder => 150.0,
            Self::Elbow => 165.0,
        };
        degrees.to_radians()
    }

    fn servo(self, body: &Humanoid) -> Servo {
        // The muscle whose strength it has, and the error in radians at which it gives its limit. The legs' servos in series must
        // be stiffer than weight × the height of the centre of mass, or the body topples.
        let (muscle, saturation) = match self {
            Self::Spine => (Muscle::Waist, 0.6),
            Self::Neck => (Muscle::Elbow, 1.5),
            Self::Collar | Self::Shoulder => (Muscle::Shoulder, 0.6),
            Self::Elbow => (Muscle::Elbow, 1.0),
            Self::Wrist => (Muscle::Elbow, 3.0),
            Self::Hip => (Muscle::Hip, 0.25),
            Self::Knee => (Muscle::Knee, 0.4),
            Self::Ankle => (Muscle::Ankle, 0.25),
            Self::Toes => (Muscle::Ankle, 1.5),
        };
        Servo::new(STRENGTH_FACTOR * body.strength(muscle), saturation, PI)
    }
}

/// `limit`, plus as many of `step` as it takes to hold `peak`.
fn widened(limit: f64, step: f64, peak: f64) -> f64 {
    limit + step * ((peak - limit) / step).ceil().max(0.0)
}

impl ExportedJoint {
    /// `peak` is the motion's largest angle from the joint's rest. MuJoCo centres the range on the rest, so a joint that needs a
    /// `neutral` rotation gets the full half turn.
    pub fn ball(name: &str, link: LinkId, body: &Humanoid, role: Role, neutral: Option<Quat>, peak: f64) -> Self {
        let angle = if neutral.is_some() { PI } else { widened(role.range(), RANGE_STEP, peak).min(PI) };
        Self {
            name: name.to_owned(),
            link,
            kind: JointType::Ball { neutral },
            range: 0.0..angle,
            servo: role.servo(body),
        }
    }

    /// `peak` is the motion's largest distance from the joint's rest.
    pub fn slide(name: String, link: LinkId, body: &Humanoid, axis: usize, peak: f64) -> Self {
        /// In body weights.
        const FORCE_LIMIT: f64 = 10.0;
        // Shares of stature.
        const SATURATION: f64 = 0.04;
        const TRAVEL: f64 = 0.1;
        let usual = three_digits(TRAVEL * body.stature);
        let travel = widened(usual, usual, peak);
        let servo = Servo::new(FORCE_LIMIT * body.mass * EARTH_GRAVITY, SATURATION * body.stature, travel + usual);
        Self { name, link, kind: JointType::Slide(axis), range: -travel..travel, servo }
    }

    pub fn toes(name: String, foot: LinkId, body: &Humanoid, side: Side) -> Self {
        let range = -RANGE_STEP..Role::Toes.range();
        Self { name, link: foot, kind: JointType::Toes(side), range, servo: Role::Toes.servo(body) }
    }
}
