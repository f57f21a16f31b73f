//! A motion that was solved as travelling, put back in place.

use std::ops::Range;

use ballon_core::capture::Capture;
use ballon_core::motion::geometry::{Vec3, level};
use ballon_core::motion::{AnimationClip, Pose};

use crate::problem::RootMotion;

/// How far each frame of a written clip has been moved back. It is empty for one that travels and is not aligned.
#[derive(Debug, Clone, Default)]
pub(crate) struct InPlaceShifts {
    shifts: Vec<Vec3>,
    /// The m/s at which the ground then moves under the solved frames.
    pub ground_speed: f64,
}

/// Some frames of a clip, and how far its pelvis goes along the floor in them.
pub(crate) struct Passage {
    frames: Range<usize>,
    travel: Vec3,
}

impl Passage {
    /// `ends` are the poses in the first and the last of `frames`, of the body of `take`.
    pub fn new(take: &Capture, ends: [&Pose; 2], frames: Range<usize>) -> Self {
        let [first, last] = ends.map(|pose| take.clip.skeleton.world(pose)[take.body.rig.pelvis].translation.vector);
        Self { frames, travel: level(&(last - first)) }
    }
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
        let solved = if take.travel == Vec3::zeros() { 0..written.frames() } else { solved.clone() };
        let passages = [(&take.clip, captured.clone()), (written, solved)].map(|(clip, frames)| {
            Passage::new(take, [frames.start, frames.end - 1].map(|frame| &clip.poses[frame]), frames)
        });
        Self::between(take, wanted, passages, (written.frames(), written.frame_time), repeats)
    }

    /// The same from the two passages alone, for a written clip of so many `frames`.
    pub fn between(
        take: &Capture,
        wanted: RootMotion,
        [captured, solved]: [Passage; 2],
        (frames, frame_time): (usize, f64),
        repeats: bool,
    ) -> Self {
        let heading = take.travel.try_normalize(0.0);
        if matches!(wanted, RootMotion::Travel | RootMotion::Bone) || wanted == RootMotion::Source && heading.is_none()
        {
            return Self::default();
        }
        let (step, intervals) = (take.travel * take.clip.frame_time, (solved.frames.len() - 1).max(1) as f64);
        let across = heading.filter(|_| !repeats).map_or(solved.travel, |heading| {
            (captured.frames.len() - 1) as f64 * step + heading.dot(&(solved.travel - captured.travel)) * heading
        });
        let shift = |frame: usize| {
            let within = frame.clamp(solved.frames.start, solved.frames.end - 1);
            (captured.frames.start as f64 + frame as f64 - within as f64) * step
                + (within - solved.frames.start) as f64 / intervals * across
        };
        Self { shifts: (0..frames).map(shift).collect(), ground_speed: across.norm() / (intervals * frame_time) }
    }

    /// The shifts of the take's own clip.
    pub fn of(take: &Capture, wanted: RootMotion) -> Self {
        let all = 0..take.clip.frames();
        Self::new(take, wanted, &take.clip, &all, &all, false)
    }

    /// The same for so many `frames` of a long take, whose sections share `take`.
    pub fn of_long_take(take: &Capture, frames: usize) -> Self {
        // Only the difference between the two travels counts.
        let passages = [(); 2].map(|()| Passage { frames: 0..frames, travel: Vec3::zeros() });
        Self::between(take, RootMotion::Source, passages, (frames, take.clip.frame_time), false)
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

    /// For a clip that starts at the written frame `first`.
    pub fn remove(&self, take: &Capture, clip: &mut AnimationClip, first: usize) {
        if !self.shifts.is_empty() {
            take.body.rig.shift(clip, |frame| -self.shifts[first + frame]);
        }
    }

    /// Undoes [`Self::remove`].
    pub fn restore(&self, take: &Capture, clip: &mut AnimationClip, first: usize) {
        if !self.shifts.is_empty() {
            take.body.rig.shift(clip, |frame| self.shifts[first + frame]);
        }
    }
}
