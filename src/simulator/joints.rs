//! The exported joints, with their ranges and position servos.

use std::f64::consts::PI;
use std::ops::Range;

use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::humanoid::{Humanoid, Side};
use ballon_core::model::LinkId;
use ballon_core::motion::geometry::Quat;
use ballon_simulation::figure::{Role, Servo};

/// Seconds.
pub(super) const TIME_STEP: f64 = 0.001;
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
    /// The largest magnitude of `ctrl`.
    pub control_limit: f64,
}

/// `servo`, with the digits that the file has.
fn as_written(servo: Servo) -> Servo {
    let [effort_limit, stiffness, damping, armature] =
        [servo.effort_limit, servo.stiffness, servo.damping, servo.armature].map(three_digits);
    Servo { effort_limit, stiffness, damping, armature }
}

fn three_digits(value: f64) -> f64 {
    let unit = 10_f64.powf(value.log10().floor() - 2.0);
    (value / unit).round() * unit
}

/// The largest angle from the rest of a joint with this `role`, in radians. It has room for twist, and for a rest that is not quite
/// neutral.
fn range(role: Role) -> f64 {
    let degrees: f64 = match role {
        Role::Spine | Role::Neck | Role::Collar | Role::Ankle | Role::Toes => 90.0,
        Role::Wrist => 120.0,
        Role::Hip | Role::Knee | Role::Shoulder => 150.0,
        Role::Elbow => 165.0,
    };
    degrees.to_radians()
}

/// `limit`, plus as many of `step` as it takes to hold `peak`.
fn widened(limit: f64, step: f64, peak: f64) -> f64 {
    limit + step * ((peak - limit) / step).ceil().max(0.0)
}

impl ExportedJoint {
    /// The `ctrl` at which a servo gives `effort`, or as much of that as it can.
    pub fn control(&self, position: f64, velocity: f64, effort: f64) -> f64 {
        let Servo { effort_limit, stiffness, damping, .. } = self.servo;
        let effort = effort.clamp(-effort_limit, effort_limit);
        (position + (effort + damping * velocity) / stiffness).clamp(-self.control_limit, self.control_limit)
    }

    /// `peak` is the motion's largest angle from the joint's rest. MuJoCo centres the range on the rest, so a joint that needs a
    /// `neutral` rotation gets the full half turn.
    pub fn ball(name: &str, link: LinkId, body: &Humanoid, role: Role, neutral: Option<Quat>, peak: f64) -> Self {
        let angle = if neutral.is_some() { PI } else { widened(range(role), RANGE_STEP, peak).min(PI) };
        Self {
            name: name.to_owned(),
            link,
            kind: JointType::Ball { neutral },
            range: 0.0..angle,
            servo: as_written(role.servo(body)),
            control_limit: PI,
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
        let servo = as_written(Servo::new(FORCE_LIMIT * body.mass * EARTH_GRAVITY, SATURATION * body.stature));
        Self { name, link, kind: JointType::Slide(axis), range: -travel..travel, servo, control_limit: travel + usual }
    }

    pub fn toes(name: String, foot: LinkId, body: &Humanoid, side: Side) -> Self {
        let range = -RANGE_STEP..range(Role::Toes);
        Self {
            name,
            link: foot,
            kind: JointType::Toes(side),
            range,
            servo: as_written(Role::Toes.servo(body)),
            control_limit: PI,
        }
    }
}
