//! A clip that was written for a robot, read back as that robot's.

use ballon_core::motion::AnimationClip;
use ballon_core::motion::geometry::Quat;

use super::Robot;

/// Metres and radians. A file's rounding is well within it.
const TOLERANCE: f64 = 1e-3;

impl Robot {
    /// `clip` on the robot's own skeleton, or how it differs from any motion of that.
    pub fn own_clip(&self, clip: &AnimationClip) -> Result<AnimationClip, String> {
        let (own, given) = (&self.rest.skeleton.joints, &clip.skeleton.joints);
        if !own.iter().map(|joint| joint.parent).eq(given.iter().map(|joint| joint.parent)) {
            return Err("it has other joints".to_owned());
        }
        let mut poses = clip.poses.clone();
        for (index, joint) in own.iter().enumerate().skip(1) {
            let hinge = self.mechanism.hinge_at(index);
            for local in poses.iter_mut().map(|pose| &mut pose[index]) {
                let rotation = hinge.map_or(Quat::identity(), |hinge| hinge.rotation(hinge.angle(&local.rotation)));
                if (local.translation.vector - joint.offset).norm() > TOLERANCE {
                    return Err(format!("its {} is elsewhere", joint.name.escape_debug()));
                } else if local.rotation.angle_to(&rotation) > TOLERANCE {
                    return Err(format!("its {} turns as no hinge lets it", joint.name.escape_debug()));
                }
                (local.translation.vector, local.rotation) = (joint.offset, rotation);
            }
        }
        Ok(AnimationClip { frame_time: clip.frame_time, ..self.rest.with_poses(poses) })
    }
}
