//! The key pose that a drag of a hand or a foot asks for.

use ballon_core::error::{Place, Result};
use ballon_core::motion::geometry::{LEFT, UP, Vec3, euler_angles, transform, turn, two_angles};
use ballon_realtime::TwoBoneIk;
use serde::Deserialize;

use crate::edits::JointRotation;
use crate::jobs::results::{Outcome, OutputMotion};
use crate::report::rounded;

#[derive(Debug, Deserialize)]
pub(crate) struct Reach {
    /// A hand or an ankle, as an edit names it.
    joint: String,
    /// A frame of the solved motion.
    frame: usize,
    /// Metres to the stage's left, up and forward.
    shift: [f64; 3],
}

impl Reach {
    /// The rotations of the limb's root and middle joint that move its end so, or as near as it goes.
    pub fn rotations(&self, outcome: &Outcome) -> Result<Vec<JointRotation>> {
        let OutputMotion { clip, plan, part, .. } = &*outcome.motion;
        let (body, skeleton) = (&plan.scenario.body, &clip.skeleton);
        let parts = body.parts();
        let end = parts.iter().find(|(name, _)| *name == self.joint).map(|(_, joint)| *joint);
        let limb = body.rig.legs.iter().chain(&body.rig.arms).find(|limb| Some(limb.end) == end);
        let hinge = limb.and_then(|limb| body.hinge(limb.middle)).filter(|_| body.robot.is_none());
        let (Some((limb, flexion)), Some(pose)) = (hinge, clip.poses.get(self.frame)) else {
            let message = format!("{} cannot be posed in frame {}", self.joint, self.frame);
            return Err(Place::named("the key pose").error(message, "drag a person's hand or foot, or use a pin"));
        };

        let (mut pose, world) = (pose.clone(), skeleton.world(pose));
        let shift = turn(&UP, part.take.stage.yaw) * Vec3::from(self.shift);
        let target = transform(world[limb.end].translation.vector + shift, world[limb.end].rotation);
        TwoBoneIk::new(limb, &world, &(body.axes[limb.root] * (flexion * LEFT))).solve(skeleton, &mut pose, &target);

        let rotation = |(name, joint): &(String, usize)| {
            let (channels, order) = (&skeleton.joints[*joint], skeleton.joints[*joint].rotation_order());
            let solve = if channels.turns_freely() { euler_angles } else { two_angles };
            let angles = solve(&pose[*joint].rotation, order, [0.0; 3]).map(|angle| rounded(angle.to_degrees(), 1));
            JointRotation::new(name, &angles[..channels.rotation_axes().len()])
        };
        Ok(parts.iter().filter(|(_, joint)| [limb.root, limb.middle].contains(joint)).map(rotation).collect())
    }
}
