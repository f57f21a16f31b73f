//! A person's solved foot may stand rolled to one side, on the spheres along its middle. A sole that has a width cannot.

use ballon_core::humanoid::{Extremity, Side};
use ballon_core::motion::Pose;
use ballon_core::motion::geometry::{FORWARD, LEFT, Transform, UP, turn};

use crate::motion::Motion;

/// Seconds before and after a footprint in which the foot turns to and from it.
const EASING_TIME: f64 = 0.15;
/// A foot that points straight down has no roll to speak of. This keeps its correction small.
const STEEPNESS: f64 = 0.05;

/// Rolls each foot in `world` about its middle, so that it is level from side to side while it is in a footprint.
pub(crate) fn level_soles(motion: &Motion<'_>, world: &mut [Pose]) {
    let Motion { body, clip, footprints, .. } = *motion;
    let ease = (EASING_TIME / clip.frame_time).ceil() as isize;
    let cycle = motion.period_turn.map(|_| world.len() as isize - 1);
    for side in Side::BOTH.into_iter().filter(|_| body.robot.is_none()) {
        // In each frame, the share of the correction and the ground's normal, from the nearest footprint.
        let mut nearest = vec![(0.0, UP); world.len()];
        for print in footprints.iter().filter(|print| print.limb == Extremity::Foot(side) && !print.frames.is_empty()) {
            let (first, last) = (print.frames.start as isize, print.frames.end as isize - 1);
            for frame in first - ease..=last + ease {
                let near = 1.0 - (first - frame).max(frame - last).max(0) as f64 / ease as f64;
                let share = near * near * (3.0 - 2.0 * near);
                let frames = cycle.map_or([frame; 3], |cycle| [frame - cycle, frame, frame + cycle]);
                for own in frames.into_iter().filter_map(|own| usize::try_from(own).ok()) {
                    if let Some(own) = nearest.get_mut(own).filter(|own| own.0 < share) {
                        *own = (share, print.tilt * UP);
                    }
                }
            }
        }
        let ball = &body.soles[side.index()].ball;
        let joints: Vec<usize> =
            (0..clip.skeleton.joints.len()).filter(|&own| clip.skeleton.descends(own, ball.parent)).collect();
        for (pose, (share, normal)) in world.iter_mut().zip(nearest) {
            let axes = pose[ball.parent].rotation * ball.axes;
            let (across, upright) = ((axes * LEFT).dot(&normal), (axes * UP).dot(&normal));
            let roll = (across * upright / (upright * upright + STEEPNESS)).atan();
            let back =
                Transform::rotation_wrt_point(turn(&(axes * FORWARD), -share * roll), ball.position(pose).into());
            joints.iter().for_each(|&joint| pose[joint] = back * pose[joint]);
        }
    }
}
