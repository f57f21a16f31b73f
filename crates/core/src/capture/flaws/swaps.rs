//! Legs that change places, as they do when a tracker mistakes left for right.

use super::{Flaw, FlawKind, rejoin};
use crate::humanoid::{Limb, Rig};
use crate::motion::filter::greatest;
use crate::motion::geometry::{Vec3, unit_or};
use crate::motion::{Pose, Skeleton};

/// Seconds. Legs that have not changed back by then are not mended.
const LONGEST_SWAP: f64 = 1.0;
/// Radians by which the legs' bones miss their expected directions at a swap, as a mean.
const SMALLEST_LEAP: f64 = 0.25;
/// At a swap, they miss by this many times more than the other leg's would, and than in the frames around.
const PLAINNESS: f64 = 3.0;

/// By how much the legs miss the directions in which they were going, in one frame.
#[derive(Clone, Copy, Default)]
struct Miss {
    as_labelled: f64,
    exchanged: f64,
}

impl Miss {
    /// It is positive where an exchange fits clearly better.
    fn gain(&self) -> f64 {
        self.as_labelled - 2.0 * self.exchanged
    }
}

pub(super) fn mend(skeleton: &Skeleton, poses: &mut [Pose], rig: &Rig, frame_time: f64) -> Vec<Flaw> {
    let misses = misses(skeleton, poses, rig);
    // The frame after a leap misses as well, since its expectation comes from the leap.
    let is_swap = |&frame: &usize| {
        let others = [misses[frame].exchanged, misses[frame - 1].as_labelled];
        misses[frame].as_labelled > SMALLEST_LEAP.max(PLAINNESS * others[0].max(others[1]))
    };
    let reach = (LONGEST_SWAP / frame_time) as usize;
    let mut flaws: Vec<Flaw> = Vec::new();
    for frame in (3..poses.len()).filter(is_swap) {
        let free = flaws.last().map_or(2, |last| last.frames.end + 2);
        if frame < free {
            continue;
        }
        // The other end may be where the legs pass each other, and so be no leap. It only fits better when exchanged.
        let gain = |other: usize| misses[other].gain();
        let near = frame.saturating_sub(reach).max(free)..poses.len().min(frame.saturating_add(reach));
        let plain = (frame + 2..near.end).find(is_swap);
        let faint = || {
            let others = near.filter(|&other| other.abs_diff(frame) > 1 && gain(other) > 0.0);
            others.max_by(|&a, &b| gain(a).total_cmp(&gain(b)))
        };
        // After a swap of one frame, the legs miss by twice the leap, and in the next frame by the leap again.
        let is_single = misses.get(frame + 1).is_some_and(|next| next.as_labelled > 1.5 * misses[frame].as_labelled);
        flaws.push(match is_single.then_some(frame + 1).or(plain).or_else(faint) {
            Some(other) => Flaw { kind: FlawKind::Swap, frames: frame.min(other)..frame.max(other) },
            None => Flaw { kind: FlawKind::LastingSwap, frames: frame - 1..frame + 1 },
        });
    }

    let joints = |leg: &Limb| [leg.root, leg.middle, leg.end].into_iter().chain(leg.beyond[0]);
    for Flaw { frames, .. } in flaws.iter().filter(|flaw| flaw.kind == FlawKind::Swap) {
        for (left, right) in joints(&rig.legs[0]).zip(joints(&rig.legs[1])) {
            for pose in &mut poses[frames.clone()] {
                (pose[left].rotation, pose[right].rotation) = (pose[right].rotation, pose[left].rotation);
            }
            // The two legs' rest poses differ, so the exchange alone leaves a step at each end.
            [left, right].into_iter().for_each(|joint| rejoin(poses, joint, frames));
        }
    }
    flaws
}

/// One for each frame. The first two are 0.
///
/// A tracker exchanges the joints' places, and an exporter their angles. The two differ where the legs' rest poses do, so
/// the clip is measured both ways, and the one that looks more like a swap counts.
fn misses(skeleton: &Skeleton, poses: &[Pose], rig: &Rig) -> Vec<Miss> {
    // The left thigh and shank, and then the right ones. Their parts along the line of the hips may be mirrored or not.
    let directions = |pose: &Pose| -> [Vec3; 4] {
        let world = skeleton.world(pose);
        let across = unit_or(&Rig::across(&rig.legs, &world), Vec3::zeros());
        std::array::from_fn(|index| {
            let bone = unit_or(&rig.legs[index / 2].bones(&world)[index % 2], Vec3::zeros());
            world[rig.pelvis].rotation.inverse() * (bone - bone.dot(&across) * across)
        })
    };
    let [left, right] = &rig.legs;
    let angles = |pose: &Pose| {
        [left.root, left.middle, right.root, right.middle].map(|joint| pose[joint].rotation.scaled_axis())
    };
    let (directions, angles): (Vec<_>, Vec<_>) = poses.iter().map(|pose| (directions(pose), angles(pose))).unzip();
    let miss = |three: &[[Vec3; 4]]| {
        let own =
            |bone: usize, shift: usize| (three[2][(bone + shift) % 4] - 2.0 * three[1][bone] + three[0][bone]).norm();
        let mean = |shift: usize| (0..4).map(|bone| own(bone, shift)).sum::<f64>() / 4.0;
        Miss { as_labelled: mean(0), exchanged: mean(2) }
    };
    let [by_places, by_angles] = [directions, angles]
        .map(|series| [Miss::default(); 2].into_iter().chain(series.windows(3).map(miss)).collect::<Vec<Miss>>());
    let most_gained = |misses: &[Miss]| greatest(misses.iter().map(Miss::gain));
    if most_gained(&by_places) > most_gained(&by_angles) { by_places } else { by_angles }
}
