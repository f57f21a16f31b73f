//! What a capture system or a careless export has done to a motion, and its repair.

mod cuts;
mod ground;
mod pinned;
mod pops;
mod swaps;

use std::ops::Range;

pub use ground::Ground;

use super::{Hints, SURVEYED_POSES};
use crate::humanoid::{self, REFERENCE_STATURE, Rig};
use crate::motion::geometry::Quat;
use crate::motion::{AnimationClip, Pose};

#[derive(Debug, Clone, PartialEq)]
pub struct Flaw {
    pub kind: FlawKind,
    pub frames: Range<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum FlawKind {
    /// This joint left its path and came straight back. It is mended.
    Pop(usize),
    /// This joint of a wrist was turned over. It is mended.
    Flip(usize),
    /// Each leg had the other's motion. It is mended.
    Swap,
    /// The pelvis stood still while the feet rose. It is mended.
    PinnedRoot,
    /// The legs change places between the two frames, and do not change back.
    LastingSwap,
    /// The body leaps by these metres between the two frames.
    Cut(f64),
    /// The floor and the body both lean by these radians.
    Tilt(f64),
    /// Planted feet rise or sink, over this range of metres.
    Drift(f64),
}

/// Finds the flaws of `clip`, which is in world space, and mends those that `hints` ask for.
pub(super) fn mend(clip: &mut AnimationClip, rig: &Rig, hints: &Hints) -> Vec<Flaw> {
    let stride = clip.frames().div_ceil(SURVEYED_POSES);
    let some: Vec<Pose> = clip.poses.iter().step_by(stride).map(|pose| clip.skeleton.world(pose)).collect();
    let size = humanoid::stature(rig, &some) / REFERENCE_STATURE;
    let mut flaws = Vec::new();
    if let Some(frames) = &hints.mended_frames {
        let (skeleton, poses) = (&clip.skeleton, &mut clip.poses[frames.clone()]);
        flaws.extend(swaps::mend(skeleton, poses, rig, clip.frame_time));
        flaws.extend(pops::mend(skeleton, poses, rig, clip.frame_time, size));
        for flaw in &mut flaws {
            flaw.frames = frames.start + flaw.frames.start..frames.start + flaw.frames.end;
        }
        flaws.extend(pinned::mend(clip, rig, size));
    }
    flaws.extend(cuts::find(clip, rig, size));
    match hints.ground {
        Ground::Captured => flaws.extend(ground::doubts(clip, rig, size)),
        Ground::Level => ground::make_level(clip, rig, size),
    }
    flaws
}

/// Turns `joint` in `frames` so that it runs on from the frame before them and into the frame after, where there are such.
fn rejoin(poses: &mut [Pose], joint: usize, frames: &Range<usize>) {
    /// Radians by which a sound track may differ from its straight continuation.
    const DOUBT: f64 = 0.1;
    let at = |frame: Option<usize>| poses.get(frame?).map(|pose| pose[joint].rotation);
    let correction = |own: usize, near: Option<usize>, far: Option<usize>| {
        let near = at(near)?;
        let expected = at(far).map_or(near, |far| near * far.inverse() * near);
        let correction = poses[own][joint].rotation.inverse() * expected;
        Some(if correction.angle() > DOUBT { correction } else { Quat::identity() })
    };
    let first = correction(frames.start, frames.start.checked_sub(1), frames.start.checked_sub(2));
    let last = correction(frames.end - 1, Some(frames.end), Some(frames.end + 1));
    let (Some(first), Some(last)) = (first.or(last), last.or(first)) else { return };
    for frame in frames.clone() {
        let share = (frame - frames.start) as f64 / (frames.len() - 1).max(1) as f64;
        poses[frame][joint].rotation *= blend(&first, &last, share);
    }
}

/// The rotation `share` of the shorter way from `from` to `to`.
fn blend(from: &Quat, to: &Quat, share: f64) -> Quat {
    from * Quat::from_scaled_axis(share * (from.inverse() * to).scaled_axis())
}
