//! The last correction, which makes the resampled frames meet a window's ends or a loop's seam exactly.

use ballon_core::capture::{Capture, Seams};
use ballon_core::motion::geometry::{Transform, UP, turn};
use ballon_core::motion::{AnimationClip, Gap, Pose};

use crate::scenario::Scenario;

/// `frames` have the pelvis in world space. A loop's last frame becomes its first pose again, and a window's ends take
/// the captured pose and velocity.
pub fn splice(capture: &Capture, scenario: &Scenario, frames: &mut [Pose]) {
    let rig = &capture.body.rig;
    let last = frames.len() - 1;
    if capture.seams.cycle().is_some() {
        let travel = frames[last][rig.pelvis].translation.vector - frames[0][rig.pelvis].translation.vector;
        let mut first = frames[0].clone();
        first[rig.pelvis].rotation = turn(&UP, scenario.period_turn(capture)) * first[rig.pelvis].rotation;
        let gap = Gap::between(&frames[last], &first).keeping(rig.pelvis, &travel);
        frames.iter_mut().enumerate().for_each(|(frame, pose)| gap.close(pose, frame as f64 / last as f64));
    }
    let reach = ((Seams::BLEND_TIME / capture.clip.frame_time).round() as usize).min(last / 2);
    let end = capture.clip.frames() - 1;
    let ends = [([0, 1], Transform::identity()), ([end, end - 1], scenario.tail(capture))];
    for (([seam, inner], motion), kept) in ends.into_iter().zip(capture.seams.kept()) {
        let pose = |clip: &AnimationClip, frame: usize| {
            let mut pose = rig.rooted(&clip.skeleton, &clip.poses[frame]);
            pose[rig.pelvis] = motion * pose[rig.pelvis];
            pose
        };
        if kept && reach > 0 {
            let gap = Gap::between(&frames[0], &pose(&capture.clip, seam));
            let step = Gap::between(&pose(&capture.smooth, seam), &pose(&capture.smooth, inner));
            step.minus(&Gap::between(&frames[0], &frames[1])).steer(frames.iter_mut(), reach, 1.0);
            gap.fade(frames, reach);
        }
        frames.reverse();
    }
}
