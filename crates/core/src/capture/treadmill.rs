//! A clip run in place: the ground moves under it, and its planted feet with the ground.

use super::Stage;
use crate::humanoid::Rig;
use crate::motion::Pose;
use crate::motion::filter::{median_point, quantile};
use crate::motion::geometry::{FORWARD, UP, Vec3, level, turn};

// Metres and m/s, for the reference adult.
/// The lowest point of the feet is on the ground while it is this near to its own usual lowest.
const TOUCHING: f64 = 0.025;
/// A slower motion of the planted feet is drift, and not a moving ground.
const SLOWEST_BELT: f64 = 0.25;
/// In at least this share of the frames with contact, the foot's velocity must be within 50% of the belt's.
const AGREEMENT: f64 = 0.6;
/// Radians. To count as stepping, a foot must at some time move at more than this angle to the belt's velocity.
const WIDEST_STEP_ANGLE: f64 = 2.0;

/// The velocity at which the body would travel if the ground stood still, or 0 for a clip that is not in place.
/// A `given` speed takes its direction from the feet or, failing that, from the first frame's heading.
pub(super) fn infer(rig: &Rig, world: &[Pose], frame_time: f64, size: f64, given: Option<f64>) -> Vec3 {
    let found = belt(rig, world, frame_time, size).map(|belt| -belt);
    match given {
        Some(speed) => {
            speed * found.map_or(turn(&UP, Stage::heading(rig, &world[0])) * FORWARD, |found| found.normalize())
        }
        None => found.unwrap_or_default(),
    }
}

/// The steady velocity of the planted feet, if they have one while the pelvis stays.
fn belt(rig: &Rig, world: &[Pose], frame_time: f64, size: f64) -> Option<Vec3> {
    let at = |frame: usize, joint: usize| world[frame][joint].translation.vector;
    let velocity = |frame: usize, joint: usize| level(&(at(frame + 1, joint) - at(frame, joint))) / frame_time;
    let points: Vec<(usize, f64)> = (rig.legs.iter().flat_map(|leg| [Some(leg.end), leg.beyond[0]]).flatten())
        .map(|joint| (joint, quantile((0..world.len()).map(|frame| at(frame, joint).y), 0.05)))
        .collect();
    let touching = |frame: usize| {
        let heights =
            points.iter().map(|&(joint, lowest)| (joint, at(frame, joint).y.max(at(frame + 1, joint).y) - lowest));
        let (joint, height) = heights.min_by(|a, b| a.1.total_cmp(&b.1))?;
        (height < TOUCHING * size).then(|| velocity(frame, joint))
    };
    let seen: Vec<Vec3> = (0..world.len() - 1).filter_map(touching).collect();
    let usual = median_point(seen.iter().copied());
    let agreeing: Vec<Vec3> = seen.iter().copied().filter(|seen| (seen - usual).norm() < usual.norm() / 2.0).collect();
    let drift = level(&(at(world.len() - 1, rig.pelvis) - at(0, rig.pelvis))) / (frame_time * (world.len() - 1) as f64);
    let steps = rig.legs.iter().any(|leg| {
        (0..world.len() - 1)
            .map(|frame| velocity(frame, leg.end))
            .any(|own| own.norm() > usual.norm() / 2.0 && own.angle(&usual) > WIDEST_STEP_ANGLE)
    });
    let is_belt = usual.norm() > SLOWEST_BELT * size.sqrt()
        && agreeing.len() as f64 >= (AGREEMENT * seen.len() as f64).max(2.0)
        && drift.norm() < usual.norm() / 2.0
        && steps;
    is_belt.then(|| median_point(agreeing))
}
