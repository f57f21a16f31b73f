//! Secondary motion, added to a finished clip.

use ballon_core::motion::{AnimationClip, Pose};
use ballon_realtime::{AdapterError, Swing};
use ballon_spacetime::Scenario;

/// The most seconds for which a loop is repeated, for its chains to repeat too.
const WARM_UP_TIME: f64 = 30.0;
/// Radians. A chain repeats if each joint ends a cycle this near to how it began.
const REPEAT_TOLERANCE: f64 = 1e-5;

/// `clip` with the scenario's spring chains swinging. It is in world space and still travels, and if `is_cycle`, its last frame is
/// its first one period on.
///
/// # Errors
/// When the clip has a number that is not finite.
pub(crate) fn with_secondary_motion(
    clip: &AnimationClip,
    scenario: &Scenario,
    is_cycle: bool,
) -> Result<AnimationClip, AdapterError> {
    let Some(first) = clip.poses.first().filter(|_| !scenario.spring_chains.is_empty()) else {
        return Ok(clip.clone());
    };
    let mut swing = Swing::new(&clip.skeleton, first, &scenario.spring_chains, &scenario.body)?;
    // The first frame takes no time: it starts the chains, or shows them as the last cycle left them.
    let play = |swing: &mut Swing| -> Result<Vec<Pose>, AdapterError> {
        let mut poses = clip.poses.clone();
        for (frame, pose) in poses.iter_mut().enumerate() {
            swing.step(pose, if frame == 0 { 0.0 } else { clip.frame_time }, scenario.environment.gravity)?;
        }
        Ok(poses)
    };
    let mut poses = play(&mut swing)?;
    if !is_cycle || clip.duration() <= 0.0 {
        return Ok(clip.with_poses(poses));
    }

    let last = clip.frames() - 1;
    let joints: Vec<usize> = swing.joints().collect();
    let gap = |poses: &[Pose], joint: usize| poses[last][joint].rotation * poses[0][joint].rotation.inverse();
    let [start, end] = [0, last].map(|frame| clip.skeleton.world(&clip.poses[frame])[scenario.body.rig.pelvis]);
    for _ in 0..(WARM_UP_TIME / clip.duration()).ceil() as usize {
        swing.teleport(&(start * end.inverse()));
        poses = play(&mut swing)?;
        if joints.iter().all(|&joint| gap(&poses, joint).angle() < REPEAT_TOLERANCE) {
            break;
        }
    }
    // A lightly damped chain may never repeat, so what is left of the gap is spread over the cycle.
    for joint in joints {
        let gap = gap(&poses, joint);
        for (frame, pose) in poses.iter_mut().enumerate() {
            pose[joint].rotation = gap.powf(1.0 - frame as f64 / last as f64) * pose[joint].rotation;
        }
    }
    Ok(clip.with_poses(poses))
}
