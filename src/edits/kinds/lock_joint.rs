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
            in_sections: if self.angle.is_some() { InSections::Alike } else { InSections::Never },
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
        let body = &context.capture.body;
        // A robot's hip has several hinges, and one of them alone is locked by its own name.
        let is_part = body.parts().iter().any(|(part, _)| part.eq_ignore_ascii_case(&self.joint));
        let joints = if is_part { body.articulation_of(joint) } else { vec![joint] };
        let turns = |joint: &usize| match &body.robot {
            Some(robot) => robot.hinge_at(*joint).is_some(),
            None => !context.capture.clip.skeleton.joints[*joint].rotation_axes().is_empty(),
        };
        if joint == body.rig.pelvis || !joints.iter().any(turns) {
            let remedy = "choose one that turns, other than the pelvis";
            return Err(context.origin.error("names a joint that cannot be locked", remedy));
        } else if scenario.joint_locks.iter().any(|lock| joints.contains(&lock.joint)) {
            return Err(context.origin.error("locks a joint that an earlier one has locked", "keep one of the two"));
        }
        let angle = self.angle.map(f64::to_radians);
        for &joint in &joints {
            scenario.joint_locks.push(JointLock { joint, rotation: locked_rotation(context, joint, angle)? });
        }
        Ok(Goal::new(move |result| measure(result, &joints, angle)))
    }
}

/// The joint's mean rotation, bent to `angle` if there is one.
fn locked_rotation(context: &EditContext<'_>, joint: usize, angle: Option<f64>) -> Result<Quat> {
    let (body, clip) = (&context.capture.body, &context.capture.smooth);
    let first = clip.poses[0][joint].rotation;
    let turns = clip.poses.iter().map(|pose| (first.inverse() * pose[joint].rotation).scaled_axis());
    let mean = first * Quat::from_scaled_axis(turns.sum::<Vec3>() / clip.frames() as f64);
    let Some(angle) = angle else { return Ok(mean) };
    let Some((limb, sign)) = body.hinge(joint) else {
        let remedy = "name a knee or an elbow, or leave `angle` out";
        return Err(context.origin.error("gives an `angle` for a joint that is no hinge", remedy));
    };
    let mut pose = clip.poses[0].clone();
    pose[joint].rotation = mean;
    let rotation = mean * turn(&(body.axes[joint] * LEFT), sign * angle - body.bend(&clip.skeleton.world(&pose), limb));
    let hinge = body.robot.as_ref().and_then(|robot| robot.hinge_at(joint));
    match hinge.filter(|hinge| !hinge.travel().contains(&hinge.angle(&rotation))) {
        Some(hinge) => {
            Err(context.origin.error(&format!("bends {} past its range", hinge.name), "give another `angle`"))
        }
        None => Ok(rotation),
    }
}

fn measure(result: &Comparison<'_>, joints: &[usize], angle: Option<f64>) -> Measure {
    let after = result.after;
    if let Some((angle, (limb, sign))) = angle.zip(after.body.hinge(joints[0])) {
        let bends = result.all_frames().map(|frame| Sample {
            asked: angle.to_degrees(),
            achieved: sign * after.body.bend(&after.world[frame], limb).to_degrees(),
            frames: frame..frame + 1,
        });
        return Measure::worst_of(bends, ["°", "degrees off"], ANGLE_TOLERANCE_DEGREES);
    }
    let turns = joints.iter().flat_map(|&joint| {
        let first = result.local_rotation(after, 0, joint);
        result.all_frames().map(move |frame| Sample {
            asked: 0.0,
            achieved: result.local_rotation(after, frame, joint).angle_to(&first).to_degrees(),
            frames: frame..frame + 1,
        })
    });
    Measure::worst_of(turns, ["° of turn", "degrees off"], ANGLE_TOLERANCE_DEGREES)
}
