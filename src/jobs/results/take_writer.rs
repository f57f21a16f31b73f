//! A long take written as BVH a run of frames at a time, so that no second copy of it is in memory.

use ballon_core::capture::Capture;
use ballon_core::error::Result;
use ballon_core::motion::AnimationClip;
use ballon_formats::bvh;

use super::InPlaceShifts;

pub(super) struct TakeWriter<'a> {
    /// What the take's sections share.
    shared: &'a Capture,
    in_place: &'a InPlaceShifts,
    frames: usize,
    writer: Option<bvh::Writer>,
    written: usize,
}

impl<'a> TakeWriter<'a> {
    /// For `frames` frames in all.
    pub fn new(shared: &'a Capture, in_place: &'a InPlaceShifts, frames: usize) -> Self {
        Self { shared, in_place, frames, writer: None, written: 0 }
    }

    /// Appends `clip`, which is in world space, with the Euler angles nearest to those of the rows `near` its frames.
    pub fn append<'r>(
        &mut self,
        mut clip: AnimationClip,
        near: impl Fn(usize) -> Option<&'r [f64]> + Sync,
    ) -> AnimationClip {
        self.in_place.remove(self.shared, &mut clip, self.written);
        self.written += clip.frames();
        let clip = self.shared.to_file(&clip);
        self.writer.get_or_insert_with(|| bvh::Writer::new(&clip, self.frames)).append(&clip, near);
        clip
    }

    /// The same, and reads those frames back into world space.
    pub fn append_and_read<'r>(
        &mut self,
        clip: AnimationClip,
        near: impl Fn(usize) -> Option<&'r [f64]> + Sync,
    ) -> Result<AnimationClip> {
        let (first, in_file) = (self.written, self.append(clip, near));
        let text = self.writer.as_ref().map(|writer| writer.latest_file(&in_file)).unwrap_or_default();
        let mut clip = self.shared.to_world(&bvh::read(&text, "the result", &mut Vec::new())?);
        self.in_place.restore(self.shared, &mut clip, first);
        Ok(clip)
    }

    pub fn finish(self) -> String {
        self.writer.map(bvh::Writer::finish).unwrap_or_default()
    }
}
