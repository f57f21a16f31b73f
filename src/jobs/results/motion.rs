//! A job's motion as the user gets it: written as BVH, read back, and measured.

use std::ops::Range;
use std::sync::Arc;

use ballon_analysis::Measurement;
use ballon_core::capture::Capture;
use ballon_core::contact::whole_stances;
use ballon_core::environment::Environment;
use ballon_core::error::{Place, Result};
use ballon_core::motion::AnimationClip;
use ballon_formats::bvh;
use ballon_spacetime::Playback;

use super::in_place::InPlaceShifts;
use super::kept_frames::KeptFrames;
use super::secondary::with_secondary_motion;
use super::{RootBone, Terrain};
use crate::edits::{Comparison, EditResult, FrameNumber, Frames};
use crate::prepare::{Plan, SolvedPart, Source};
use crate::problem::{Problem, RootMotion};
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
    pub root: Option<RootBone>,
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
        Self::write(problem, source, part, plan, playback, None)
    }

    /// The same motion, written again with its spring chains swinging. The playback keeps their animated rotations.
    pub fn swung(self) -> Result<Self> {
        if self.plan.scenario.spring_chains.is_empty() {
            return Ok(self);
        }
        let Self { problem, source, part, plan, playback, .. } = self;
        let swung = with_secondary_motion(&playback.clip, &plan.scenario, part.is_cycle()).map_err(|error| {
            problem.clip.place.error(format!("the chains cannot swing: {error}"), "take out the `swing` edit")
        })?;
        Self::write(&problem, &source, &part, plan, playback, Some(&swung))
    }

    /// Writes `swung`, or else the playback's own clip.
    fn write(
        problem: &Problem,
        source: &Arc<Source>,
        part: &SolvedPart,
        plan: Plan,
        playback: Playback,
        swung: Option<&AnimationClip>,
    ) -> Result<Self> {
        let take = &*part.take;
        let kept = KeptFrames::new(part, &plan);
        let mut whole = kept.around(swung.unwrap_or(&playback.clip));
        let solved = kept.head.len()..kept.head.len() + playback.clip.frames();
        let mut in_place = InPlaceShifts::new(take, problem.root_motion, &whole, &part.range, &solved, part.is_cycle());
        if problem.align {
            in_place = in_place.aligned(take, &whole);
        }
        in_place.remove(take, &mut whole);
        let (text, root) = if problem.root_motion == RootMotion::Bone {
            let (floor, footprints) = (plan.scenario.environment.floor, &playback.footprints);
            let terrain = Terrain { floor, footprints, first_frame: solved.start };
            let (clip, root) = RootBone::put_under(take, &whole, &terrain, part.is_cycle());
            (bvh::write(&clip), Some(root))
        } else {
            (kept.write(source, &whole), None)
        };

        let read_back = bvh::read(&text, "the result", &mut Vec::new()).map(|mut clip| {
            clip.poses = clip.poses.into_iter().skip(solved.start).take(solved.len()).collect();
            let mut clip = take.to_world(&root.iter().fold(clip, |clip, root| root.taken_out(clip)));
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
            root,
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
            frames: &self.part.frames,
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

    /// Whether the left and the right foot are down, in each written frame.
    pub fn feet_down(&self) -> Vec<[bool; 2]> {
        let mut solved = vec![[false; 2]; self.solved.len()];
        for print in self.playback.footprints.iter().filter(|print| !print.limb.is_hand()) {
            solved
                .iter_mut()
                .take(print.frames.end)
                .skip(print.frames.start)
                .for_each(|down| down[print.limb.index()] = true);
        }
        let KeptFrames { head, tail, .. } = KeptFrames::new(&self.part, &self.plan);
        let captured: Vec<[bool; 2]> = self.part.take.feet_down();
        whole_stances([&captured[head], &solved, &captured[tail]].concat(), self.clip.frame_time, self.part.is_cycle())
    }

    /// For each written frame, the user's number of the source frame that it shows, with its fraction.
    pub fn time_map(&self) -> Vec<f64> {
        let solved = self.playback.source_frames.iter().map(|frame| self.part.range.start as f64 + frame);
        let kept = KeptFrames::new(&self.part, &self.plan);
        kept.around_frames(solved).map(|frame| rounded(self.source.frames.fractional(frame), 4)).collect()
    }
}
