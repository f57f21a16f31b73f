//! A root whose translation was lost, so that the feet rise where the pelvis should sink.

use super::{Flaw, FlawKind};
use crate::capture::treadmill;
use crate::environment::EARTH_GRAVITY;
use crate::humanoid::Rig;
use crate::motion::filter::runs;
use crate::motion::geometry::{Transform, UP, Vec3, level};
use crate::motion::{AnimationClip, Pose};

// Metres, for the reference adult.
/// A pelvis that moves less than this in the whole clip is pinned.
const STILL: f64 = 1e-4;
/// Feet that are both this far above their lowest have left the floor.
const LIFTED: f64 = 0.05;
/// A body whose centre is further than this to the side of its feet sits or hangs.
const OVER_THE_FEET: f64 = 0.25;
/// A foot this near to the lowest bears weight too.
const TOUCHING: f64 = 0.02;
/// Radians by which a foot that stands may be tipped.
const FLAT: f64 = 0.35;
/// Seconds for which the body must seem to stand in the air.
const SHORTEST_HOVER: f64 = 0.2;

/// If the pelvis keeps its height while the body stands on feet that rise, moves it so that they stay where they are.
pub(super) fn mend(clip: &mut AnimationClip, rig: &Rig, size: f64) -> Option<Flaw> {
    let pelvis = |pose: &Pose| (clip.skeleton.above(pose, rig.pelvis) * pose[rig.pelvis]).translation.vector;
    let start = pelvis(&clip.poses[0]);
    let stays = |part: fn(&Vec3) -> f64| clip.poses.iter().all(|pose| part(&(pelvis(pose) - start)) < STILL * size);
    if !stays(|moved| moved.y.abs()) {
        return None;
    }
    let world = clip.world();
    let lows: Vec<[Vec3; 2]> = world.iter().map(|pose| low_points(rig, pose)).collect();
    let height = |frame: usize| lows[frame][0].y.min(lows[frame][1].y);
    let lowest = (0..world.len()).min_by(|&a, &b| height(a).total_cmp(&height(b)))?;
    let stands_in_the_air = |frame: usize| {
        let stands_on = |side: usize| {
            let ankle = rig.legs[side].end;
            let tipped = world[frame][ankle].rotation * world[lowest][ankle].rotation.inverse() * UP;
            tipped.angle(&UP) < FLAT
                && level(&(rig.rough_centre(&world[frame]) - lows[frame][side])).norm() < OVER_THE_FEET * size
        };
        height(frame) > height(lowest) + LIFTED * size && (0..2).any(stands_on)
    };
    let hover = runs((0..world.len()).map(stands_in_the_air)).into_iter().max_by_key(ExactSizeIterator::len)?;
    if (hover.len() as f64) * clip.frame_time < SHORTEST_HOVER {
        return None;
    }

    let is_in_place = treadmill::infer(rig, &world, clip.frame_time, size, None) != Vec3::zeros();
    let keeps_its_travel = is_in_place || !stays(|moved| level(moved).norm());
    let mut shifts = vec![(height(lowest) - height(0)) * UP];
    let mut step = Vec3::zeros();
    for frame in 1..world.len() {
        // The pelvis falls freely until the feet stop it, so a jump keeps its flight.
        let last = shifts[frame - 1];
        let falling = last.y + step.y - EARTH_GRAVITY * clip.frame_time.powi(2);
        let standing = height(lowest) - height(frame);
        if standing > falling - TOUCHING * size && !keeps_its_travel {
            let down = (0..2).filter(|&side| lows[frame][side].y < height(frame) + TOUCHING * size);
            let slips: Vec<Vec3> = down.map(|side| slip(rig, side, &world[frame - 1], &world[frame])).collect();
            step = -slips.iter().sum::<Vec3>() / slips.len() as f64;
        }
        step.y = falling.max(standing) - last.y;
        shifts.push(last + step);
    }
    rig.shift(clip, |frame| shifts[frame]);
    Some(Flaw { kind: FlawKind::PinnedRoot, frames: hover })
}

/// The lower of a foot's ankle and ball.
fn low_joint(rig: &Rig, side: usize, world: &[Transform]) -> usize {
    let leg = &rig.legs[side];
    leg.beyond[0].filter(|&ball| world[ball].translation.y < world[leg.end].translation.y).unwrap_or(leg.end)
}

fn low_points(rig: &Rig, world: &[Transform]) -> [Vec3; 2] {
    [0, 1].map(|side| world[low_joint(rig, side, world)].translation.vector)
}

/// How far a foot's low joint moves from one pose to the next.
fn slip(rig: &Rig, side: usize, from: &[Transform], to: &[Transform]) -> Vec3 {
    let joint = low_joint(rig, side, to);
    to[joint].translation.vector - from[joint].translation.vector
}
