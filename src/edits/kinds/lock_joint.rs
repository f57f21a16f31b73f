//! A joint that does not turn.

use ballon_core::motion::geometry::{LEFT, Quat, Vec3, turn};
use ballon_spacetime::JointLock;

use super::prelude::*;
use crate::edits::measure::ANGLE_TOLERANCE_DEGREES;

/// Holds a joint still.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Character", "x-problem" = "limp-walk"))]
#[schemars(extend("examples" = [{ "joint": "left_elbow" }]))]
#[non_exhaustive]
pub struct LockJointEdit {
    /// Any joint that turns, but the pelvis.
    #[schemars(extend("format" = "joint"))]
    pub joint: String,
    /// The bend of a knee or an elbow, 0 being straight. Default: the joint's mean rotation.
    #[schemars(range(min = 0.0, max = 150.0), extend("x-unit" = "°"))]
    pub angle: Option<f64>,
}

impl LockJointEdit {
    /// With the default for every other key.
    pub fn new(joint: impl Into<String>) -> Self {
        Self { joint: joint.into(), angle: None }
    }
}

impl EditKind for LockJointEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: None,
            role: Role::Scalable,
            in_window: InWindow::CROP_INSTEAD,
            in_adapter: false,
            in_audit: false,
            singles_out_a_leg: false,
            moves_footprints: false,
        }
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        false
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        let joint = context.joint("joint", &self.joint)?;
        let angle = self.angle.map(f64::to_radians);
        let body = &scenario.body;
        let clip = &context.capture.smooth;
        let refuse = |fault: &str, remedy: &str| Err(context.origin.error(fault, remedy));
        if joint == body.rig.pelvis || clip.skeleton.joints[joint].rotation_axes().is_empty() {
            return refuse("names a joint that cannot be locked", "choose one that turns, other than the pelvis");
        } else if scenario.joint_locks.iter().any(|lock| lock.joint == joint) {
            return refuse("locks a joint that an earlier one has locked", "keep one of the two");
        }
        let first = clip.poses[0][joint].rotation;
        let turns = clip.poses.iter().map(|pose| (first.inverse() * pose[joint].rotation).scaled_axis());
        let mut rotation = first * Quat::from_scaled_axis(turns.sum::<Vec3>() / clip.frames() as f64);
        if let Some(angle) = angle {
            let Some((limb, sign)) = body.hinge(joint) else {
                let remedy = "name a knee or an elbow, or leave `angle` out";
                return refuse("gives an `angle` for a joint that is no hinge", remedy);
            };
            let mut pose = clip.poses[0].clone();
            pose[joint].rotation = rotation;
            rotation *= turn(&(body.axes[joint] * LEFT), sign * angle - body.bend(&clip.skeleton.world(&pose), limb));
        }
        scenario.joint_locks.push(JointLock { joint, rotation });
        Ok(Goal::new(move |result| measure(result, joint, angle)))
    }
}

fn measure(result: &Comparison<'_>, joint: usize, angle: Option<f64>) -> Measure {
    let after = result.after;
    if let Some((angle, (limb, sign))) = angle.zip(after.body.hinge(joint)) {
        let bends = result.all_frames().map(|frame| Sample {
            asked: angle.to_degrees(),
            achieved: sign * after.body.bend(&after.world[frame], limb).to_degrees(),
            frames: frame..frame + 1,
        });
        return Measure::worst_of(bends, ["°", "degrees off"], ANGLE_TOLERANCE_DEGREES);
    }
    let first = result.local_rotation(after, 0, joint);
    let turns = result.all_frames().map(|frame| Sample {
        asked: 0.0,
        achieved: result.local_rotation(after, frame, joint).angle_to(&first).to_degrees(),
        frames: frame..frame + 1,
    });
    Measure::worst_of(turns, ["° of turn", "degrees off"], ANGLE_TOLERANCE_DEGREES)
}
