//! What a joint is to the body, and the servo and the ranges that it has for that.

use std::ops::Range;

use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::humanoid::{Humanoid, Muscle, RobotHinge};
use ballon_core::motion::Skeleton;

/// Torque limit = this × strength, which is what the status `solved` allows.
const STRENGTH_FACTOR: f64 = 2.0;
/// Seconds: damping = this × stiffness.
const DAMPING_TIME: f64 = 0.04;
/// Seconds: armature = this × damping. MuJoCo integrates a saturated servo's damping explicitly, which is stable above half of its
/// time step of 1 ms.
const ARMATURE_TIME: f64 = 1.2e-3;

/// The position servo on each axis of a joint: effort = stiffness × error − damping × velocity, up to the limit.
#[derive(Debug, Clone, Copy)]
pub struct Servo {
    pub effort_limit: f64,
    pub stiffness: f64,
    pub damping: f64,
    pub armature: f64,
}

impl Servo {
    /// A servo that reaches `effort_limit` at the position error `saturation`.
    pub fn new(effort_limit: f64, saturation: f64) -> Self {
        let stiffness = effort_limit / saturation;
        let damping = DAMPING_TIME * stiffness;
        Self { effort_limit, stiffness, damping, armature: ARMATURE_TIME * damping }
    }

    pub(super) fn of_motor(body: &Humanoid, hinge: &RobotHinge) -> Self {
        /// Radians.
        const SATURATION: f64 = 0.25;
        /// The gains are those of a motor of at most this share of weight × stature, which is a strong person's knee.
        const STRONGEST: f64 = 0.3;
        let effort_limit = hinge.torque_limit.unwrap_or(f64::INFINITY);
        let usual = Self::new(effort_limit.min(STRONGEST * body.mass * EARTH_GRAVITY * body.stature), SATURATION);
        Self { effort_limit, armature: hinge.armature, ..usual }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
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

    pub fn servo(self, body: &Humanoid) -> Servo {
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
        Servo::new(STRENGTH_FACTOR * body.strength(muscle), saturation)
    }

    /// Radians from standing about the part's left, up and forward axes.
    pub(super) fn ranges(self) -> [Range<f64>; 3] {
        let (pitch, twist, sideways): (Range<f64>, f64, f64) = match self {
            Self::Spine => (-15.0..30.0, 15.0, 15.0),
            Self::Neck => (-25.0..25.0, 35.0, 20.0),
            Self::Collar => (-15.0..15.0, 15.0, 15.0),
            Self::Shoulder => (-170.0..60.0, 90.0, 150.0),
            Self::Elbow => (-160.0..0.0, 45.0, 5.0),
            Self::Wrist => (-60.0..60.0, 60.0, 60.0),
            Self::Hip => (-125.0..30.0, 45.0, 45.0),
            Self::Knee => (0.0..140.0, 5.0, 3.0),
            Self::Ankle => (-38.0..50.0, 25.0, 30.0),
            Self::Toes => (-80.0..30.0, 0.0, 0.0),
        };
        [pitch, -twist..twist, -sideways..sideways].map(|range| range.start.to_radians()..range.end.to_radians())
    }
}
