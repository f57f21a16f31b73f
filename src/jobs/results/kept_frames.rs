//! A solved window put back among the frames that are kept.

use std::ops::Range;

use ballon_analysis::{GroundReactions, Measurement};
use ballon_core::capture::{Capture, Seams};
use ballon_core::motion::AnimationClip;
use ballon_core::motion::geometry::Transform;
use ballon_formats::bvh;

use crate::prepare::{Plan, SolvedPart, Source};

/// The frames of the take before and after the solved ones. Without a window there are none.
pub(crate) struct KeptFrames<'a> {
    take: &'a Capture,
    pub head: Range<usize>,
    pub tail: Range<usize>,
    /// The first solved frame.
    first: usize,
    /// The rigid motion that carries the tail on from the edited window.
    motion: Transform,
}

impl<'a> KeptFrames<'a> {
    pub fn new(part: &'a SolvedPart, plan: &Plan) -> Self {
        let (head, tail) = match part.capture.seams {
            Seams::Window(_) => (0..part.range.start, part.range.end..part.take.clip.frames()),
            _ => (0..0, 0..0),
        };
        Self { take: &part.take, head, tail, first: part.range.start, motion: plan.scenario.tail(&part.capture) }
    }

    /// `solved` among the kept frames.
    pub fn around(&self, solved: &AnimationClip) -> AnimationClip {
        let Capture { clip, body, .. } = self.take;
        let tail = clip.poses[self.tail.clone()].iter().map(|pose| body.rig.moved(&clip.skeleton, pose, &self.motion));
        solved.with_poses(clip.poses[self.head.clone()].iter().chain(&solved.poses).cloned().chain(tail).collect())
    }

    /// The `whole` take as BVH. The kept frames, and the first of all, have the Euler angles that the source chose.
    pub fn write(&self, source: &Source, whole: &AnimationClip) -> String {
        let after = whole.frames() - self.tail.len();
        bvh::write_near(&self.take.to_file(whole), |frame| match frame.checked_sub(after) {
            Some(later) => source.file.rows.get(self.tail.start + later),
            None if frame < self.head.len() => source.file.rows.get(frame),
            None => source.file.rows.get(self.first).filter(|_| frame == 0),
        })
    }

    /// The take's frame for each written one, given that for each `solved` one.
    pub fn around_frames(&self, solved: impl Iterator<Item = f64>) -> impl Iterator<Item = f64> {
        let [head, tail] = [&self.head, &self.tail].map(|frames| frames.clone().map(|frame| frame as f64));
        head.chain(solved).chain(tail)
    }

    pub fn around_forces(&self, solved: &[GroundReactions]) -> Vec<GroundReactions> {
        if self.head.is_empty() && self.tail.is_empty() {
            return solved.to_vec();
        }
        let captured = Measurement::of_capture(self.take).forces();
        let tail = captured[self.tail.clone()].iter().map(|forces| forces.moved(&self.motion));
        captured[self.head.clone()].iter().chain(solved).cloned().chain(tail).collect()
    }
}
