//! Cuts: places where one take ends and another begins.

use super::{Flaw, FlawKind};
use crate::humanoid::Rig;
use crate::motion::AnimationClip;
use crate::motion::filter::{median, runs};
use crate::motion::geometry::Vec3;

// The limbs' joints move in a cut by a mean of at least these metres and m/s, for the reference adult, on top of this
// many times their usual step.
const SMALLEST_CUT: f64 = 0.15;
const SLOWEST_CUT: f64 = 8.0;
const TIMES_A_USUAL_STEP: f64 = 3.0;
/// Metres from the reference adult's hips to its shoulders.
const TRUNK: f64 = 0.52;
/// Seconds to each side of a step, in which the usual one is measured.
const REACH: f64 = 0.1;
/// Smoothing replaces a leap within this many frames of an end.
const END: usize = 3;

pub(super) fn find(clip: &AnimationClip, rig: &Rig, size: f64) -> Vec<Flaw> {
    let mut places = clip.poses.iter().map(|pose| {
        let world = clip.skeleton.world(pose);
        rig.limb_joints().map(|joint| world[joint].translation.vector).collect::<Vec<Vec3>>()
    });
    let mut before = places.next().unwrap_or_default();
    let step_to = |now: Vec<Vec3>| {
        let step = now.iter().zip(&before).map(|(now, before)| (now - before).norm()).sum::<f64>() / now.len() as f64;
        before = now;
        step
    };
    let steps: Vec<f64> = places.map(step_to).collect();
    // A cartoon's short legs say too little of how far its arms can move.
    let size = size.max(rig.trunk(&clip.skeleton.world(&clip.poses[0])).norm() / TRUNK);
    let least = size * SMALLEST_CUT.max(SLOWEST_CUT * clip.frame_time);
    let reach = ((REACH / clip.frame_time) as usize).clamp(END, steps.len().max(END));
    let is_cut = |k: usize| {
        let usual = || median(steps[k.saturating_sub(reach)..steps.len().min(k + reach + 1)].iter().copied());
        k >= END && k + END < steps.len() && steps[k] > least && steps[k] > least + TIMES_A_USUAL_STEP * usual()
    };
    let flaw = |run: std::ops::Range<usize>| Flaw {
        frames: run.start..run.end + 1,
        kind: FlawKind::Cut(steps[run].iter().sum()),
    };
    runs((0..steps.len()).map(is_cut)).into_iter().map(flaw).collect()
}
