//! A job's motion as the user gets it: written as BVH, read back, and measured.

use std::ops::Range;
use std::sync::Arc;

use ballon_analysis::Measurement;
use ballon_core::capture::Capture;
use ballon_core::environment::Environment;
use ballon_core::error::{Place, Result};
use ballon_core::motion::AnimationClip;
use ballon_formats::bvh;
use ballon_spacetime::Playback;

use super::in_place::InPlaceShifts;
use super::kept_frames::KeptFrames;
use crate::edits::{Comparison, EditResult, FrameNumber, Frames};
use crate::prepare::{Plan, SolvedPart, Source};
use crate::problem::Problem;
use crate::report::rounded;

/// Central differences need three frames.
const MIN_FRAMES: usize = 3;

/// A written motion, with all that it was made from.
#[derive(Debug)]
pub(crate) struct OutputMotion {
    pub problem: Problem,
    pub source: Arc<Source>,
    pub part: SolvedPart,
    pub plan: Plan,
    pub playback: Playback,
    /// The whole take as BVH.
    pub text: String,
    /// The solved frames of `text`, read back into world space. Every figure is measured on these.
    pub clip: AnimationClip,
    /// The frames of `text` that were solved.
    pub solved: Range<usize>,
    pub in_place: InPlaceShifts,
}

/// A footprint that an edit has added, or has taken off the floor, is on ground that the user gave.
fn mark_given_steps(playback: &mut Playback, capture: &Capture) {
    for print in playback.footprints.iter_mut().filter(|print| !print.frames.is_empty()) {
        let frame = playback.source_frames[(print.frames.start + print.frames.end) / 2].round() as usize;
        let frame = frame.min(capture.clip.frames() - 1);
        let captured = capture.footprints.iter().find(|own| own.limb == print.limb && own.frames.contains(&frame));
        print.is_given |= captured.is_none_or(|own| own.position.y == capture.floor);
    }
}

impl OutputMotion {
    pub fn new(
        problem: &Problem,
        source: &Arc<Source>,
        part: &SolvedPart,
        plan: Plan,
        mut playback: Playback,
    ) -> Result<Self> {
        mark_given_steps(&mut playback, &part.capture);
        let take = &*part.take;
        let kept = KeptFrames::new(part, &plan);
        let mut whole = kept.around(&playback.clip);
        let solved = kept.head.len()..kept.head.len() + playback.clip.frames();
        let in_place = InPlaceShifts::new(take, problem.root_motion, &whole, &part.range, &solved, part.is_cycle());
        in_place.remove(take, &mut whole);
        let text = kept.write(source, &whole);

        let read_back = bvh::read(&text, "the result", &mut Vec::new()).map(|mut clip| {
            clip.poses = clip.poses.into_iter().skip(solved.start).take(solved.len()).collect();
            let mut clip = take.to_world(&clip);
            in_place.restore(take, &mut clip, solved.start);
            clip
        });
        let clip = read_back.ok().filter(|clip| clip.frames() >= MIN_FRAMES).ok_or_else(|| {
            Place::named(problem.clip.value.title())
                .error("the edit leaves no motion to write", "use more frames, or a milder edit")
        })?;
        Ok(Self {
            problem: problem.clone(),
            source: Arc::clone(source),
            part: part.clone(),
            plan,
            playback,
            text,
            clip,
            solved,
            in_place,
        })
    }

    /// The numbers of the solved frames in the written file, which counts from 0.
    pub fn solved_frames(&self) -> Frames {
        FrameNumber::ZERO.number(&self.solved)
    }

    /// The edited environment, on the solved frames.
    pub fn environment(&self) -> Environment {
        self.plan.scenario.environment.retimed(&self.playback.source_frames)
    }

    /// Measures any `clip` that has the solved frames, against the written footprints and the edited environment.
    pub fn measure(&self, clip: &AnimationClip) -> Measurement<'_> {
        Measurement::new(
            &self.plan.scenario.body,
            clip,
            &self.playback.footprints,
            &self.playback.body_contacts,
            self.environment(),
        )
    }

    /// Measures the capture and the written clip, and lends both to `read`.
    pub fn compare<T>(&self, read: impl FnOnce(&Comparison<'_>) -> T) -> T {
        let original = self.part.original();
        let (before, after) = rayon::join(|| Measurement::of_capture(&original), || self.measure(&self.clip));
        read(&Comparison {
            capture: &self.part.capture,
            frames: self.part.frames,
            scenario: &self.plan.scenario,
            edits: &self.plan.edits,
            playback: &self.playback,
            in_place_shifts: self.in_place.shifts().get(self.solved.clone()).unwrap_or_default(),
            before: &before,
            after: &after,
        })
    }

    /// What each edit asked for, and what the written clip shows.
    pub fn results(&self) -> Vec<EditResult> {
        self.compare(|comparison| comparison.results().collect())
    }

    /// For each written frame, the user's number of the source frame that it shows, with its fraction.
    pub fn time_map(&self) -> Vec<f64> {
        let solved = self.playback.source_frames.iter().map(|frame| self.part.range.start as f64 + frame);
        let kept = KeptFrames::new(&self.part, &self.plan);
        kept.around_frames(solved).map(|frame| rounded(self.source.frames.first.fractional(frame), 4)).collect()
    }
}
