//! A motion that was solved as travelling, put back in place.

use std::ops::Range;

use ballon_core::capture::Capture;
use ballon_core::motion::AnimationClip;
use ballon_core::motion::geometry::{Vec3, level};

use crate::problem::RootMotion;

/// How far each frame of a written clip has been moved back. It is empty for one that travels and is not aligned.
#[derive(Debug, Clone, Default)]
pub(crate) struct InPlaceShifts {
    shifts: Vec<Vec3>,
    /// The m/s at which the ground then moves under the solved frames.
    pub ground_speed: f64,
}

impl InPlaceShifts {
    /// `written` is the whole clip, whose frames `solved` were made from the take's frames `captured`.
    ///
    /// An engine moves a character at one speed, so the ground's is steady over the solved frames. It is chosen so that the
    /// pelvis ends as far along as it did in the source, or where it began in a clip that `repeats` or that travelled.
    pub fn new(
        take: &Capture,
        wanted: RootMotion,
        written: &AnimationClip,
        captured: &Range<usize>,
        solved: &Range<usize>,
        repeats: bool,
    ) -> Self {
        let heading = take.travel.try_normalize(0.0);
        if matches!(wanted, RootMotion::Travel | RootMotion::Bone) || wanted == RootMotion::Source && heading.is_none()
        {
            return Self::default();
        }
        let solved = if heading.is_some() { solved.clone() } else { 0..written.frames() };
        let moved = |clip: &AnimationClip, frames: &Range<usize>| {
            let [first, last] = [frames.start, frames.end - 1]
                .map(|frame| clip.skeleton.world(&clip.poses[frame])[take.body.rig.pelvis]);
            level(&(last.translation.vector - first.translation.vector))
        };
        let (step, intervals) = (take.travel * take.clip.frame_time, (solved.len() - 1).max(1) as f64);
        let across = heading.filter(|_| !repeats).map_or(moved(written, &solved), |heading| {
            (captured.len() - 1) as f64 * step
                + heading.dot(&(moved(written, &solved) - moved(&take.clip, captured))) * heading
        });
        let shift = |frame: usize| {
            let within = frame.clamp(solved.start, solved.end - 1);
            (captured.start as f64 + frame as f64 - within as f64) * step
                + (within - solved.start) as f64 / intervals * across
        };
        Self {
            shifts: (0..written.frames()).map(shift).collect(),
            ground_speed: across.norm() / (intervals * written.frame_time),
        }
    }

    /// The shifts of the take's own clip.
    pub fn of(take: &Capture, wanted: RootMotion) -> Self {
        let all = 0..take.clip.frames();
        Self::new(take, wanted, &take.clip, &all, &all, false)
    }

    /// These shifts, and one more that starts the pelvis of `written` above the origin.
    pub fn aligned(mut self, take: &Capture, written: &AnimationClip) -> Self {
        self.shifts.resize(written.frames(), Vec3::zeros());
        let pelvis = written.skeleton.world(&written.poses[0])[take.body.rig.pelvis].translation.vector;
        let more = level(&pelvis) - self.shifts[0];
        self.shifts.iter_mut().for_each(|shift| *shift += more);
        self
    }

    pub fn shifts(&self) -> &[Vec3] {
        &self.shifts
    }

    pub fn remove(&self, take: &Capture, clip: &mut AnimationClip) {
        if !self.shifts.is_empty() {
            take.body.rig.shift(clip, |frame| -self.shifts[frame]);
        }
    }

    /// Undoes [`Self::remove`], for a clip that starts at the written frame `first`.
    pub fn restore(&self, take: &Capture, clip: &mut AnimationClip, first: usize) {
        if !self.shifts.is_empty() {
            take.body.rig.shift(clip, |frame| self.shifts[first + frame]);
        }
    }
}
