//! A job's motion as the user gets it: written as BVH, read back, and measured.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use ballon_analysis::{GroundReactions, Measurement, Residuals};
use ballon_core::capture::Capture;
use ballon_core::contact::{BodyContact, Footprint, whole_stances};
use ballon_core::environment::{Environment, ExternalLoad};
use ballon_core::error::{Place, Result};
use ballon_core::motion::AnimationClip;
use ballon_formats::bvh;
use ballon_spacetime::Playback;

use super::in_place::InPlaceShifts;
use super::joined::JoinedMotion;
use super::kept_frames::KeptFrames;
use super::secondary::with_secondary_motion;
use super::{RootBone, Terrain};
use crate::edits::{Comparison, EditResult, FrameNumber, Frames, Numbering};
use crate::prepare::{Plan, SolvedPart, Source};
use crate::problem::{Problem, RootMotion};
use crate::report::{TableFrames, rounded};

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
    pub(super) simulated: Option<Simulated>,
    /// Of the capture and of `clip`, which the verdict and then the report measure.
    pub(super) residuals: [Residuals; 2],
    /// For a long take, of which `part` holds only one section.
    pub(super) whole: Option<WholeTake>,
}

/// What is known of every written frame of a long take.
#[derive(Debug)]
pub(super) struct WholeTake {
    pub time_map: Vec<f64>,
    pub feet_down: Vec<[bool; 2]>,
    pub solved: Solved,
}

/// Which frames of a long take were solved.
#[derive(Debug)]
pub(super) enum Solved {
    /// The forces are those of every written frame.
    Window {
        forces: Vec<GroundReactions>,
    },
    All(Box<JoinedMotion>),
}

/// What a simulated motion has that its plan does not. The playback keeps the planned contacts, which are the edits' targets.
#[derive(Debug)]
pub(crate) struct Simulated {
    pub footprints: Vec<Footprint>,
    pub body_contacts: Vec<BodyContact>,
    /// On its own frames.
    pub shoves: Vec<ExternalLoad>,
    /// Those of the motion that it followed. Its own would spread a stumble over the frames before it.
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

/// Whether the left and the right foot are in one of `footprints`, in each of so many `frames`.
pub(super) fn feet_down(footprints: &[Footprint], frames: usize) -> Vec<[bool; 2]> {
    let mut feet = vec![[false; 2]; frames];
    for print in footprints.iter().filter(|print| !print.limb.is_hand()) {
        let own = feet.iter_mut().take(print.frames.end).skip(print.frames.start);
        own.for_each(|down| down[print.limb.index()] = true);
    }
    feet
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
        Self::write(problem, source, part, plan, playback, None, None)
    }

    /// The motion of a figure that followed this one, for `problem`.
    pub fn simulated(&self, problem: &Problem, plan: Plan, playback: Playback, simulated: Simulated) -> Result<Self> {
        Self::write(problem, &self.source, &self.part, plan, playback, Some(simulated), None)
    }

    /// The same motion, written again with its spring chains swinging. The playback keeps their animated rotations.
    pub fn swung(self) -> Result<Self> {
        if self.plan.scenario.spring_chains.is_empty() {
            return Ok(self);
        }
        let loops = self.loops();
        let Self { problem, source, part, plan, playback, simulated, .. } = self;
        let swung = with_secondary_motion(&playback.clip, &plan.scenario, loops).map_err(|error| {
            problem.clip.place.error(format!("the chains cannot swing: {error}"), "take out the `swing` edit")
        })?;
        Self::write(&problem, &source, &part, plan, playback, simulated, Some(&swung))
    }

    /// The written clip, with its spring chains as they are animated.
    pub fn unswung_clip(&self) -> AnimationClip {
        let mut clip = self.clip.clone();
        let chains = &self.plan.scenario.spring_chains;
        let is_in_chain = |&joint: &usize| chains.iter().any(|chain| self.clip.skeleton.descends(joint, chain.first));
        for joint in (0..self.clip.skeleton.joints.len()).filter(is_in_chain) {
            clip.poses.iter_mut().zip(&self.playback.clip.poses).for_each(|(pose, own)| pose[joint] = own[joint]);
        }
        clip
    }

    /// Writes `swung`, or else the playback's own clip.
    fn write(
        problem: &Problem,
        source: &Arc<Source>,
        part: &SolvedPart,
        plan: Plan,
        playback: Playback,
        simulated: Option<Simulated>,
        swung: Option<&AnimationClip>,
    ) -> Result<Self> {
        let take = &*part.take;
        let kept = KeptFrames::new(part, &plan);
        let mut whole = kept.around(swung.unwrap_or(&playback.clip));
        let solved = kept.head.len()..kept.head.len() + playback.clip.frames();
        let loops = part.is_cycle() && simulated.is_none();
        let mut in_place = match &simulated {
            Some(simulated) => simulated.in_place.clone(),
            None => InPlaceShifts::new(take, problem.root_motion, &whole, &part.range, &solved, loops),
        };
        if problem.align {
            in_place = in_place.aligned(take, &whole);
        }
        in_place.remove(take, &mut whole, 0);
        let (text, root) = if problem.root_motion == RootMotion::Bone {
            let footprints = simulated.as_ref().map_or(&playback.footprints, |own| &own.footprints);
            let terrain = Terrain { floor: plan.scenario.environment.floor, footprints, first_frame: solved.start };
            let (clip, root) = RootBone::put_under(take, &whole, &terrain, loops);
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
            simulated,
            residuals: Default::default(),
            whole: None,
        })
    }

    /// This section's motion as a part of the `whole` take of `problem`, which has these `frames` and `warnings`.
    pub(super) fn of_take(self, problem: &Problem, frames: Numbering, warnings: Vec<String>, whole: WholeTake) -> Self {
        let source = Arc::new(Source { frames, warnings, ..Source::clone(&self.source) });
        Self { problem: problem.clone(), source, whole: Some(whole), ..self }
    }

    /// If the take was solved in sections, all of them.
    pub(super) fn all_sections(&self) -> Option<&JoinedMotion> {
        if let Solved::All(joined) = &self.whole.as_ref()?.solved { Some(joined) } else { None }
    }

    pub fn is_one_of_sections(&self) -> bool {
        self.all_sections().is_some()
    }

    /// The ground reaction in each written frame, given that in the `solved` ones.
    pub(super) fn forces(&self, solved: &[GroundReactions]) -> Cow<'_, [GroundReactions]> {
        match &self.whole {
            Some(WholeTake { solved: Solved::Window { forces }, .. }) => forces.into(),
            _ => KeptFrames::new(&self.part, &self.plan).around_forces(solved).into(),
        }
    }

    pub(super) fn table_frames<'a>(&'a self, time_map: &'a [f64]) -> TableFrames<'a> {
        let (frame_time, space) = (self.clip.frame_time, self.part.take.space);
        TableFrames { time_map, shifts: self.in_place.shifts(), frame_time, space }
    }

    /// Whether its last frame repeats its first, one stride later. A simulated cycle does not close.
    pub fn loops(&self) -> bool {
        self.part.is_cycle() && self.simulated.is_none()
    }

    /// If it loops, the radians by which it turns to the left in one cycle.
    pub fn period_turn(&self) -> Option<f64> {
        self.loops().then(|| self.plan.scenario.period_turn(&self.part.capture))
    }

    pub fn footprints(&self) -> &[Footprint] {
        self.simulated.as_ref().map_or(&self.playback.footprints, |own| &own.footprints)
    }

    pub fn body_contacts(&self) -> &[BodyContact] {
        self.simulated.as_ref().map_or(&self.playback.body_contacts, |own| &own.body_contacts)
    }

    /// The user's number for the source of a solved `frame`.
    pub fn source_of(&self, frame: usize) -> Frames {
        let source = (self.playback.source_frames[frame].round() as usize).min(self.part.range.len() - 1);
        self.part.frames.number(&(source..source + 1))
    }

    /// The numbers of the solved frames in the written file, which counts from 0.
    pub fn solved_frames(&self) -> Frames {
        FrameNumber::ZERO.number(&self.solved)
    }

    /// The edited environment, on the solved frames.
    pub fn environment(&self) -> Environment {
        let mut environment = self.plan.scenario.environment.retimed(&self.playback.source_frames);
        environment.loads.extend(self.simulated.iter().flat_map(|own| own.shoves.iter().cloned()));
        environment
    }

    /// Measures any `clip` that has the solved frames, against the written footprints and the edited environment.
    pub fn measure(&self, clip: &AnimationClip) -> Measurement<'_> {
        Measurement::new(&self.plan.scenario.body, clip, self.footprints(), self.body_contacts(), self.environment())
    }

    /// Measures the capture and the written clip, and lends both to `read`.
    pub fn compare<T>(&self, read: impl FnOnce(&Comparison<'_>) -> T) -> T {
        let original = self.part.original();
        let (before, after) = rayon::join(
            || Measurement::of_capture(&original).sharing(&self.residuals[0]),
            || self.measure(&self.clip).sharing(&self.residuals[1]),
        );
        read(&Comparison {
            capture: &self.part.capture,
            frames: &self.part.frames,
            scenario: &self.plan.scenario,
            edits: &self.plan.edits,
            playback: &self.playback,
            in_place_shifts: self.in_place.shifts().get(self.solved.clone()).unwrap_or_default(),
            margins: self.part.margins(),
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
        if let Some(whole) = &self.whole {
            return whole.feet_down.clone();
        }
        let solved = feet_down(self.footprints(), self.solved.len());
        let KeptFrames { head, tail, .. } = KeptFrames::new(&self.part, &self.plan);
        let captured: Vec<[bool; 2]> = self.part.take.feet_down();
        whole_stances([&captured[head], &solved, &captured[tail]].concat(), self.clip.frame_time, self.loops())
    }

    /// For each written frame, the user's number of the source frame that it shows, with its fraction.
    pub fn time_map(&self) -> Vec<f64> {
        if let Some(whole) = &self.whole {
            return whole.time_map.clone();
        }
        let solved = self.playback.source_frames.iter().map(|frame| self.part.range.start as f64 + frame);
        let kept = KeptFrames::new(&self.part, &self.plan);
        kept.around_frames(solved).map(|frame| rounded(self.source.frames.fractional(frame), 4)).collect()
    }
}
