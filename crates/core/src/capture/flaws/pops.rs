//! Joints that leave their paths: for a moment, as when a marker is lost, or by half a turn, as a wrist does when its two
//! markers are mistaken for each other.

use std::ops::Range;

use super::{Flaw, FlawKind, blend, rejoin};
use crate::humanoid::Rig;
use crate::motion::filter::{greatest, median};
use crate::motion::geometry::Vec3;
use crate::motion::{Pose, Skeleton};

/// Seconds.
const LONGEST_POP: f64 = 0.05;
// A pop starts and ends with a change of at least this much from one step to the next: in radians, and in metres for the
// reference adult.
const SMALLEST_TURN: f64 = 0.12;
const SMALLEST_SHIFT: f64 = 0.03;
/// Both changes are this many times any in the steps around. A fast real movement gathers its speed over several.
const ABRUPTNESS: f64 = 4.0;
/// How many steps to each side of a pop must be smooth.
const CALM_STEPS: usize = 3;
/// After a pop, the joint is back on its path to within this share of how far it went.
const RETURN: f64 = 0.4;
/// A flip is at least these radians in one step, and [`ABRUPTNESS`] times the steps beside it.
const SMALLEST_FLIP: f64 = 2.0;

pub(super) fn mend(skeleton: &Skeleton, poses: &mut [Pose], rig: &Rig, frame_time: f64, size: f64) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    // Some rigs have the hand's own joint beyond the one that is taken for the wrist.
    let hands = rig.arms.map(|arm| arm.beyond[0].unwrap_or(arm.end));
    for joint in rig.arms.iter().zip(hands).flat_map(|(arm, hand)| skeleton.chain(arm.middle, hand)) {
        for frames in flips(poses, joint) {
            rejoin(poses, joint, &frames);
            flaws.push(Flaw { kind: FlawKind::Flip(joint), frames });
        }
    }

    // A rate that is stored with few digits still counts in full.
    let longest = (1.01 * LONGEST_POP / frame_time) as usize;
    let outline = rig.outline();
    for joint in (0..skeleton.joints.len()).filter(|&joint| outline.iter().any(|&end| skeleton.descends(end, joint))) {
        let steps = |step: &dyn Fn(&[Pose]) -> Vec3| poses.windows(2).map(step).collect::<Vec<Vec3>>();
        let turns = steps(&|pair| (pair[1][joint].rotation * pair[0][joint].rotation.inverse()).scaled_axis());
        let shifts = steps(&|pair| pair[1][joint].translation.vector - pair[0][joint].translation.vector);
        for frames in [pops(&turns, longest, SMALLEST_TURN), pops(&shifts, longest, SMALLEST_SHIFT * size)].concat() {
            let (before, after) = (poses[frames.start - 1][joint], poses[frames.end][joint]);
            for frame in frames.clone() {
                let share = (frame + 1 - frames.start) as f64 / (frames.len() + 1) as f64;
                poses[frame][joint].rotation = blend(&before.rotation, &after.rotation, share);
                poses[frame][joint].translation.vector =
                    before.translation.vector.lerp(&after.translation.vector, share);
            }
            flaws.push(Flaw { kind: FlawKind::Pop(joint), frames });
        }
    }
    flaws
}

/// The frames in which `joint` is turned over. Of the two sides of a flip, that is the one further from the rest pose.
fn flips(poses: &[Pose], joint: usize) -> Vec<Range<usize>> {
    let steps: Vec<f64> =
        poses.windows(2).map(|pair| pair[0][joint].rotation.angle_to(&pair[1][joint].rotation)).collect();
    let is_flip = |&k: &usize| {
        let beside = [k.wrapping_sub(1), k + 1].into_iter().filter_map(|k| steps.get(k).copied());
        steps[k] > SMALLEST_FLIP.max(ABRUPTNESS * greatest(beside))
    };
    let starts = (0..steps.len()).filter(is_flip).map(|k| k + 1);
    let edges: Vec<usize> = [0].into_iter().chain(starts).chain([poses.len()]).collect();
    let pieces: Vec<Range<usize>> = edges.windows(2).map(|pair| pair[0]..pair[1]).collect();
    let angles: Vec<f64> = pieces
        .iter()
        .map(|piece| median(poses[piece.clone()].iter().map(|pose| pose[joint].rotation.angle())))
        .collect();
    let is_flipped = |piece: usize| {
        let mut beside = [piece.wrapping_sub(1), piece + 1].into_iter().filter_map(|other| angles.get(other));
        pieces.len() > 1 && beside.all(|other| angles[piece] > *other)
    };
    (0..pieces.len()).filter(|&piece| is_flipped(piece)).map(|piece| pieces[piece].clone()).collect()
}

/// The pops of up to `longest` frames in a track that moves by `steps` from each frame to the next.
fn pops(steps: &[Vec3], longest: usize, smallest: f64) -> Vec<Range<usize>> {
    // The change of step at frame `k`.
    let kink = |k: usize| (steps[k] - steps[k - 1]).norm();
    // The frames `before` and `after` are on the path, and those between them are not.
    let is_pop = |before: usize, after: usize| {
        let around = (before + 1 - CALM_STEPS..before).chain(after + 1..after + CALM_STEPS);
        let usual = (steps[before - 1] + steps[after]) / 2.0;
        let (mut offset, mut furthest) = (Vec3::zeros(), 0.0_f64);
        for step in &steps[before..after] {
            offset += step - usual;
            furthest = furthest.max(offset.norm());
        }
        kink(before).min(kink(after)) > smallest.max(ABRUPTNESS * greatest(around.map(kink)))
            && offset.norm() < RETURN * furthest
    };
    let mut found: Vec<Range<usize>> = Vec::new();
    for before in (CALM_STEPS..steps.len()).filter(|&k| kink(k) > smallest) {
        let mut ends = (before + 2..=before.saturating_add(longest).saturating_add(1))
            .take_while(|after| after + CALM_STEPS <= steps.len());
        if found.last().is_none_or(|last| last.end <= before) {
            found.extend(ends.find(|&after| is_pop(before, after)).map(|after| before + 1..after));
        }
    }
    found
}
