//! A take that is understood a section at a time. The sections share one body, one floor and one stage.

use std::ops::Range;

use super::{Capture, Hints, Misfit, NOISE_TIME, Space, Stage, flaws};
use crate::humanoid::Rig;
use crate::motion::AnimationClip;
use crate::motion::geometry::Vec3;

/// The body is inferred from this many excerpts, spread over the take, of this many seconds each.
const EXCERPTS: usize = 16;
const EXCERPT_TIME: f64 = 2.5;

impl Capture {
    /// What the sections of `take` share, which is in its file's space. Its frames are only excerpts, and it has no contacts.
    pub fn of_excerpts(take: &AnimationClip, rig: Rig, space: Space, hints: &Hints) -> Result<Self, Misfit> {
        let length = ((EXCERPT_TIME / take.frame_time) as usize).min(take.frames() / EXCERPTS).max(1);
        let starts = (0..EXCERPTS).map(|rank| rank * (take.frames() - length) / (EXCERPTS - 1));
        let excerpts = take.with_poses(starts.flat_map(|start| &take.poses[start..start + length]).cloned().collect());
        let clip = space.clip_to_world(&rig.on_own_tree(&excerpts));
        let (shared, _) = Self::with_body(clip, rig, space, hints);
        let ends =
            [0, take.frames() - 1].map(|frame| shared.frames_in_world(take, &(frame..frame + 1)).world().remove(0));
        Self { stage: Stage::infer(&shared.body.rig, &ends, shared.floor), ..shared }.staged(hints)
    }

    /// The `frames` of `take`, from whose excerpts this was made, in world space and travelling.
    pub fn frames_in_world(&self, take: &AnimationClip, frames: &Range<usize>) -> AnimationClip {
        let mut clip = self.to_world(&take.cropped(frames));
        if self.travel != Vec3::zeros() {
            self.body.rig.shift(&mut clip, |frame| (frames.start + frame) as f64 * take.frame_time * self.travel);
        }
        clip
    }

    /// The same frames with their flaws, and without contacts. `hints` count frames from the first of them.
    pub fn section(&self, take: &AnimationClip, frames: &Range<usize>, hints: &Hints) -> Self {
        let mut clip = self.frames_in_world(take, frames);
        let flaws = flaws::mend(&mut clip, &self.body.rig, hints);
        let smooth = clip.smoothed(NOISE_TIME);
        let section = Self::without_contacts(clip, smooth, self.body.clone(), self.space, self.floor);
        Self { travel: self.travel, flaws, stage: self.stage, ..section }
    }
}
