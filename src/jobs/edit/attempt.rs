//! One plan taken through the stages, written, read back and measured.

use std::cell::RefCell;
use std::ops::{ControlFlow, Range};
use std::sync::Arc;
use std::time::Instant;

use ballon_core::error::{Error, Result};
use ballon_formats::Extent;
use ballon_solver::SolverStatus;
use ballon_spacetime::SimplifiedModel;
use ballon_spacetime::{self as spacetime, StageContext, StageSolution, StageSolver, Timeline, whole_clip};

use super::verdict::{self, Verdict};
use super::{Options, Progress};
use crate::edits::Plan;
use crate::jobs::results::OutputContext;
use crate::prepare::{Part, Source};
use crate::problem::Problem;
use crate::report::{StageSummary, rounded};

/// In each stage. A usual one takes 10 to 20.
pub(crate) const MAX_ITERATIONS: u64 = 100;
/// A start from the last result that takes more than this in a stage was no nearer than one from cold.
const WARM_ITERATIONS: u64 = 20;

/// What every attempt at one problem shares.
#[derive(Clone, Copy)]
pub(crate) struct SolveContext<'a> {
    pub problem: &'a Problem,
    pub source: &'a Source,
    pub part: &'a Part<'a>,
    pub options: &'a Options<'a>,
    pub deadline: Option<Instant>,
    /// In each stage.
    pub max_iterations: u64,
}

/// The stages' motions, from which a like problem on the same part can start.
#[derive(Debug, Clone)]
pub(crate) struct Solves {
    timeline: Timeline,
    model: SimplifiedModel,
    /// The part's frames of the take, and whether it loops.
    part: (Range<usize>, bool),
    pub fit: Arc<StageSolution>,
    pub edit: StageSolution,
    pub reconstruction: StageSolution,
    pub refinement: Option<StageSolution>,
}

impl Solves {
    /// The first stage that the time limit cut short.
    pub fn timed_out_stage(&self) -> Option<&'static str> {
        let stages = [
            ("fit", Some(&*self.fit)),
            ("edit", Some(&self.edit)),
            ("reconstruct", Some(&self.reconstruction)),
            ("refine", self.refinement.as_ref()),
        ];
        stages.into_iter().find_map(|(name, motion)| (motion?.status == SolverStatus::TimedOut).then_some(name))
    }
}

pub(crate) struct Attempt<'a> {
    pub solves: Solves,
    pub handle_errors: Vec<f64>,
    pub stages: Vec<StageSummary>,
    /// Its plan has its free footprints settled.
    pub written: OutputContext<'a>,
    pub verdict: Verdict,
}

impl<'a> SolveContext<'a> {
    /// An attempt from the `last` solves if they are near enough. Failing that, one from cold, and another on other knots if
    /// that may mend it.
    pub fn solve(&self, plan: Plan, last: Option<&Solves>) -> Result<Attempt<'a>> {
        let last = last.filter(|last| last.model == plan.simplified_model && last.part == self.extent());
        if let Some(timeline) = last.and_then(|last| last.timeline.retimed(&self.part.capture, &plan)) {
            let warm = Self { max_iterations: WARM_ITERATIONS, ..*self }.attempt_on(&plan, timeline, last)?;
            if warm.verdict.failure.is_none() {
                return Ok(warm);
            }
        }
        let first = self.attempt(&plan)?;
        if !first.verdict.fails_between_knots || self.is_out_of_time() {
            return Ok(first);
        }
        let plan = Plan { scenario: plan.scenario.with_retry_knot_rate(self.source.clip.frame_time), ..plan };
        let timeline = Timeline::new(&self.part.capture, &plan);
        if self.admit(&timeline).is_err() {
            return Ok(first);
        }
        let second = self.attempt_on(&plan, timeline, None)?;
        let is_mended = second.verdict.failure.is_none() && second.solves.timed_out_stage().is_none();
        Ok(if is_mended { second } else { first })
    }

    pub fn is_out_of_time(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    fn extent(&self) -> (Range<usize>, bool) {
        (self.part.range.clone(), self.part.capture.seams.cycle().is_some())
    }

    pub fn attempt(&self, plan: &Plan) -> Result<Attempt<'a>> {
        self.attempt_on(plan, Timeline::new(&self.part.capture, plan), None)
    }

    /// Refuses a timeline whose solve, or whose export, would not fit in memory.
    fn admit(&self, timeline: &Timeline) -> Result<()> {
        let (capacity, take) = (self.problem.capacity(), Extent::of(&self.source.clip));
        let written = take.lasting(timeline.planned_steps.iter().sum());
        capacity.check_solve(&take, timeline.planned_steps.len(), &written)?;
        self.problem.array_export.map_or(Ok(()), |export| capacity.check_export(&take, &written, export.fps))
    }

    fn attempt_on(&self, plan: &Plan, timeline: Timeline, last: Option<&Solves>) -> Result<Attempt<'a>> {
        self.admit(&timeline)?;
        let (mut stages, job) = (Vec::new(), StageContext::on(&self.part.capture, plan, timeline.clone()));
        // The fit depends on the knots, and on no edit.
        let fit = match last {
            Some(last) => {
                stages.push(StageSummary {
                    name: "fit",
                    dofs: last.fit.dofs(),
                    knots: last.fit.knots(),
                    ..StageSummary::default()
                });
                Arc::clone(&last.fit)
            }
            None => Arc::new(self.fit(&job, &mut stages)?),
        };
        let edit = self.run("edit", last.map(|last| &last.edit), &mut stages, |solver| {
            if self.options.simplify { spacetime::edit(&job, &fit, solver) } else { spacetime::unedited(&job, &fit) }
        })?;
        let plan = Plan { scenario: job.settled(&edit), selections: plan.selections.clone() };
        let job = if job.scenario.footprints.iter().any(|footprint| footprint.free) {
            StageContext::on(&self.part.capture, &plan, timeline.clone())
        } else {
            job
        };
        let reconstruction = self.run("reconstruct", last.map(|last| &last.reconstruction), &mut stages, |solver| {
            spacetime::reconstruct(&job, &fit, &edit, solver)
        })?;
        let refinement = (self.options.refine && !edit.is_grossly_infeasible()).then(|| {
            self.run("refine", last.and_then(|last| last.refinement.as_ref()), &mut stages, |solver| {
                spacetime::refine(&job, &fit, &edit, &reconstruction, solver)
            })
        });
        let refinement = refinement.transpose()?;
        let playback = whole_clip(&job, refinement.as_ref().unwrap_or(&reconstruction), !self.options.refine);
        let written = OutputContext::new(self.problem, self.source, self.part, plan.clone(), playback)?;
        let solves = Solves {
            timeline,
            model: plan.simplified_model,
            part: self.extent(),
            fit,
            edit,
            reconstruction,
            refinement,
        };
        let verdict = written.compare(|comparison| verdict::judge(self, &job, &solves, comparison));
        Ok(Attempt { handle_errors: job.handle_errors(&solves.fit), solves, stages, written, verdict })
    }

    /// Whether the simplified character can do `plan`: a quick stand-in for a whole attempt.
    pub fn is_promising(&self, plan: &Plan) -> bool {
        let (mut stages, job) = (Vec::new(), StageContext::new(&self.part.capture, plan));
        let fit = self.fit(&job, &mut stages);
        let edit =
            fit.and_then(|fit| self.run("edit", None, &mut stages, |solver| spacetime::edit(&job, &fit, solver)));
        edit.is_ok_and(|edit| edit.status == SolverStatus::Converged)
    }

    /// The fit does not depend on how much of an edit is tried, so it is never cut short.
    fn fit(&self, job: &StageContext<'_>, summaries: &mut Vec<StageSummary>) -> Result<StageSolution> {
        Self { max_iterations: MAX_ITERATIONS, ..*self }
            .run("fit", None, summaries, |solver| spacetime::fit(job, solver))
    }

    /// Runs a stage, timing it and passing its progress on.
    fn run(
        &self,
        name: &'static str,
        warm: Option<&StageSolution>,
        summaries: &mut Vec<StageSummary>,
        stage: impl FnOnce(&StageSolver<'_>) -> StageSolution,
    ) -> Result<StageSolution> {
        self.options.go_on()?;
        let history = RefCell::new(Vec::new());
        let observer = |iteration: u64, violation: f64| {
            history.borrow_mut().push(violation);
            if let Some(progress) = self.options.progress {
                progress(Progress { stage: name, iteration, violation });
            }
            if self.options.go_on().is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let (Self { deadline, max_iterations, .. }, began) = (*self, Instant::now());
        let motion = stage(&StageSolver { qp: self.options.qp, deadline, max_iterations, observer: &observer, warm });
        summaries.push(StageSummary {
            name,
            dofs: motion.dofs(),
            knots: motion.knots(),
            iterations: motion.iterations,
            factorisations: motion.factorisations,
            seconds: rounded(began.elapsed().as_secs_f64(), 4),
            history: history.take(),
        });
        if motion.status == SolverStatus::Stopped {
            Err(Error::Cancelled)
        } else {
            self.options.go_on().map(|()| motion)
        }
    }
}
