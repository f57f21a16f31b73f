//! One plan taken through the stages, written, read back and measured.

use std::ops::{ControlFlow, Range};
use std::sync::Arc;
use std::time::Instant;

use ballon_core::capture::Seams;
use ballon_core::error::Result;
use ballon_core::motion::geometry::Transform;
use ballon_formats::Extent;
use ballon_spacetime::{
    Scenario, SolveStart, StageKind, StageSolutions, StageStatistics, TransformSettings, Transformation,
    is_feasible_when_simplified, is_slow, transform,
};

use super::correction::within_memory;
use super::verdict::{self, Verdict};
use super::{Options, Progress};
use crate::jobs::results::OutputMotion;
use crate::prepare::{Plan, SolvedPart, Source};
use crate::problem::{Problem, Timing};
use crate::report::{StageSummary, Status, Tempering, rounded};

/// A warm start that needs more iterations than this in a stage is no better than a cold one.
const WARM_ITERATIONS: u64 = 20;
/// Another pace does not mend a motion that departs this many times as far as it may.
const MOST_MENDABLE: f64 = 4.0;

/// What every attempt at one problem shares.
#[derive(Clone, Copy)]
pub(crate) struct SolveContext<'a> {
    pub problem: &'a Problem,
    pub source: &'a Arc<Source>,
    pub part: &'a SolvedPart,
    pub options: &'a Options<'a>,
    pub deadline: Option<Instant>,
    /// In each stage.
    pub max_iterations: u64,
}

/// A solve that a later one can start from.
#[derive(Debug)]
pub(crate) struct LastSolve {
    solves: StageSolutions,
    /// The frames of the take that it was for.
    frames: Range<usize>,
    loops: bool,
    placement: Transform,
}

impl LastSolve {
    /// `solves` are those of `part`.
    pub fn new(solves: StageSolutions, part: &SolvedPart) -> Self {
        Self { solves, frames: part.range.clone(), loops: part.is_cycle(), placement: part.capture.placement }
    }

    fn is_of(&self, part: &SolvedPart) -> bool {
        self.frames == part.range && self.loops == part.is_cycle() && self.placement == part.capture.placement
    }
}

pub(crate) struct Attempt {
    pub solves: StageSolutions,
    pub handle_errors: Vec<f64>,
    pub stages: Vec<StageSummary>,
    /// Its plan has its free footprints settled.
    pub written: OutputMotion,
    pub verdict: Verdict,
    /// Of a robot.
    pub tempering: Option<Tempering>,
}

impl Attempt {
    pub fn is_result(&self) -> bool {
        self.verdict.failure.is_none() && self.solves.timed_out_stage().is_none()
    }
}

impl SolveContext<'_> {
    /// Tries a warm start from `last`, and then a cold one. If an unedited clip then fails or is abrupt, tries it at another pace.
    pub fn solve(&self, plan: Plan, last: Option<&LastSolve>) -> Result<Attempt> {
        let capture = &*self.part.capture;
        let last = last.filter(|last| last.is_of(self.part));
        // How far a robot must be tempered is found from cold.
        if capture.body.robot.is_some() {
            return self.tempered(&plan);
        }
        if let Some(last) = last
            && let Some(warm) = (Self { max_iterations: WARM_ITERATIONS, ..*self }).attempt_near(&plan, &last.solves)?
            && warm.verdict.failure.is_none()
        {
            return Ok(warm);
        }
        let first = self.attempt_clear_of_collisions(&plan)?;
        let may_retime = self.problem.is_unedited()
            && self.problem.timing == Timing::Free
            && self.options.refine
            && first.verdict.unlikeness.is_none_or(|severity| severity < MOST_MENDABLE);
        if may_retime { self.retimed(&plan, first) } else { Ok(first) }
    }

    /// `best`, unless it fails or must be slower. Then the least retimed attempt at `unedited` that does neither, or else the first
    /// that is a result.
    fn retimed(&self, unedited: &Plan, mut best: Attempt) -> Result<Attempt> {
        let has_few_frames = is_slow(self.part.capture.written_frame_time);
        let rate_limits: &[bool] = if has_few_frames { &[true, false] } else { &[false] };
        // The scenarios differ only in the cost of stretching time, and a motion that other frames follow does not stretch.
        let count = if self.part.capture.seams.is_followed() { 1 } else { usize::MAX };
        for scenario in unedited.scenario.with_mended_timings().take(count) {
            if best.is_result() && !best.verdict.must_slow || self.is_out_of_time() {
                break;
            }
            for &limits_joint_rates in rate_limits {
                let mut plan = Plan { scenario: scenario.clone(), edits: unedited.edits.clone() };
                plan.scenario.limits_joint_rates = limits_joint_rates;
                match self.attempt_smoothly(&plan)? {
                    retimed if !retimed.is_result() => {}
                    retimed if !retimed.verdict.is_abrupt => return Ok(retimed),
                    abrupt if !best.is_result() => best = abrupt,
                    _ => {}
                }
            }
        }
        Ok(best)
    }

    /// Joint rates are bounded between knots. So a result that is abrupt in spite of that is solved once more, with a knot on each frame.
    fn attempt_smoothly(&self, plan: &Plan) -> Result<Attempt> {
        let first = self.attempt_in_frames(plan)?;
        let is_off_frames = matches!(self.part.capture.seams, Seams::Open) && !first.solves.timeline.is_on_frames();
        if !(first.is_result() && first.verdict.is_abrupt && plan.scenario.limits_joint_rates && is_off_frames) {
            return Ok(first);
        }
        let second = self.attempt_from(plan, SolveStart::on_frames(&self.part.capture, &first.written.playback));
        Ok(within_memory(second)?.filter(Attempt::is_result).unwrap_or(first))
    }

    /// A guide whose arm is partly through the body asks for it to come out on both sides. So if the arms are in the way, the attempt
    /// is made once more with them on their captured sides.
    fn attempt_clear_of_collisions(&self, plan: &Plan) -> Result<Attempt> {
        let first = self.attempt_in_frames(plan)?;
        let obstacle = first.verdict.failure.as_ref().and_then(|failure| failure.obstacle.as_ref());
        if obstacle.is_none_or(|(cause, _)| *cause != "collision") || self.is_out_of_time() {
            return Ok(first);
        }
        let mut plan = plan.clone();
        plan.scenario.keeps_arms_on_captured_sides = true;
        let second = self.attempt_in_frames(&plan)?;
        Ok(if second.is_result() { second } else { first })
    }

    /// A cold attempt. If that holds at its knots but not in its frames, it is made once more: with less strength if it takes
    /// too much, or else on other knots.
    fn attempt_in_frames(&self, plan: &Plan) -> Result<Attempt> {
        let capture = &*self.part.capture;
        let first = self.attempt(plan)?;
        if !first.verdict.fails_between_knots || self.is_out_of_time() {
            return Ok(first);
        }
        // A whole body with no edit is its own fit, and takes no limits from one.
        let has_fitted_limits = plan.scenario.is_edited || first.solves.simplified.is_some();
        if first.verdict.overexerts && has_fitted_limits && plan.scenario.trusts_fitted_strength {
            let mut plan = plan.clone();
            plan.scenario.trusts_fitted_strength = false;
            let weaker = self.attempt(&plan)?;
            if weaker.is_result() {
                return Ok(weaker);
            }
        }
        let frame_time = capture.written_frame_time;
        let plan = Plan { scenario: plan.scenario.clone().with_retry_knot_rate(frame_time), edits: plan.edits.clone() };
        // The seams of a window or a loop need intervals of their own.
        let start = match capture.seams {
            Seams::Open if is_slow(frame_time) => SolveStart::on_frames(capture, &first.written.playback),
            _ => SolveStart::cold(capture, &self.prepared(&plan)),
        };
        if self.admit(&start).is_err() {
            return Ok(first);
        }
        let second = self.attempt_from(&plan, start)?;
        let is_physical = second.verdict.failure.as_ref().is_some_and(|failure| failure.status == Status::Unfaithful);
        Ok(if second.is_result() || is_physical { second } else { first })
    }

    pub fn is_out_of_time(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// One attempt from a cold start.
    pub fn attempt(&self, plan: &Plan) -> Result<Attempt> {
        self.attempt_from(plan, SolveStart::cold(&self.part.capture, &self.prepared(plan)))
    }

    /// One attempt that starts from `solves`, unless their knots do not fit `plan`.
    pub fn attempt_near(&self, plan: &Plan, solves: &StageSolutions) -> Result<Option<Attempt>> {
        let start = SolveStart::warm(&self.part.capture, &self.prepared(plan), solves);
        start.map(|start| self.attempt_from(plan, start)).transpose()
    }

    /// The scenario for which the knots of `plan` are placed.
    fn prepared(&self, plan: &Plan) -> Scenario {
        plan.scenario.prepared(&self.part.capture, self.options.refine)
    }

    /// Refuses knots whose solve, or whose export, would not fit in memory.
    fn admit(&self, start: &SolveStart<'_>) -> Result<()> {
        let (capacity, take) = (self.problem.capacity(), Extent::of(&self.source.file.clip));
        let written = take.lasting(start.planned_steps().iter().sum());
        capacity.check_solve(&take, start.planned_steps().len(), &written)?;
        self.problem.array_export.map_or(Ok(()), |export| capacity.check_export(&take, &written, export.fps))
    }

    fn attempt_from(&self, plan: &Plan, start: SolveStart<'_>) -> Result<Attempt> {
        self.admit(&start)?;
        let Transformation { playback, scenario, solutions, statistics, handle_errors, fit_departures } =
            self.with_settings(|settings| transform(&self.part.capture, &plan.scenario, settings, start))?;
        let plan = Plan { scenario, ..plan.clone() };
        let written = OutputMotion::new(self.problem, self.source, self.part, plan, playback)?;
        let verdict = written.compare(|comparison| verdict::judge(self, &solutions, &fit_departures, comparison));
        let stages = statistics.into_iter().map(summary).collect();
        Ok(Attempt { solves: solutions, handle_errors, stages, written, verdict, tempering: None })
    }

    /// Whether the simplified model can do `plan`: a quick stand-in for a whole attempt. A capture with body contacts has no
    /// simplified model, and gets the whole attempt, as does a shove.
    pub fn is_promising(&self, plan: &Plan) -> bool {
        if !self.part.capture.body_contacts.is_empty() || !plan.scenario.shoves.is_empty() {
            return self.attempt(plan).is_ok_and(|attempt| attempt.verdict.failure.is_none());
        }
        self.with_settings(|settings| is_feasible_when_simplified(&self.part.capture, &plan.scenario, settings))
            .unwrap_or(false)
    }

    /// Calls `solve` with the job's options as the optimiser's settings, unless the job is cancelled.
    fn with_settings<T>(&self, solve: impl FnOnce(&TransformSettings<'_>) -> Result<T>) -> Result<T> {
        self.options.go_on()?;
        let observer = |stage: StageKind, iteration: u64, violation: f64| {
            if let Some(progress) = self.options.progress {
                progress(Progress { stage: stage.name(), iteration, violation, total: None });
            }
            if self.options.go_on().is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        solve(&TransformSettings {
            simplify: self.options.simplify,
            refine: self.options.refine,
            qp: self.options.qp,
            max_iterations: self.max_iterations,
            deadline: self.deadline,
            observer: &observer,
        })
    }
}

fn summary(statistics: StageStatistics) -> StageSummary {
    StageSummary {
        name: statistics.stage.name(),
        status: statistics.status.name(),
        dofs: statistics.dofs,
        knots: statistics.knots,
        iterations: statistics.iterations,
        factorisations: statistics.factorisations,
        seconds: rounded(statistics.elapsed.as_secs_f64(), 4),
        history: statistics.violations,
    }
}
