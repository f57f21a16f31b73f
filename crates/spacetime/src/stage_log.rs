//! Runs stages under the caller's settings, and records what each one cost.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ballon_core::error::{Error, Result};
use ballon_solver::SolverStatus;

use crate::settings::{MAX_ITERATIONS, Precision, StageKind, TransformSettings};
use crate::solution::{StageSolution, StageSolver};

/// The size of one stage's problem, and the work that it took.
#[derive(Debug, Clone)]
pub struct StageStatistics {
    pub stage: StageKind,
    pub status: SolverStatus,
    pub dofs: usize,
    pub knots: usize,
    pub iterations: u64,
    pub factorisations: u64,
    pub elapsed: Duration,
    /// The largest constraint violation after each iteration.
    pub violations: Vec<f64>,
}

pub(crate) struct StageLog<'a> {
    settings: &'a TransformSettings<'a>,
    /// Of the stages that are still to run.
    pub precision: Precision,
    pub statistics: Vec<StageStatistics>,
}

impl<'a> StageLog<'a> {
    pub fn new(settings: &'a TransformSettings<'a>) -> Self {
        Self { settings, precision: Precision::RESULT, statistics: Vec::new() }
    }

    /// Calls `solve` with a solver that starts from `warm`.
    pub fn run(
        &mut self,
        stage: StageKind,
        warm: Option<&StageSolution>,
        solve: impl FnOnce(&StageSolver<'_>) -> StageSolution,
    ) -> Result<StageSolution> {
        let settings = self.settings;
        let violations = RefCell::new(Vec::new());
        let observer = |iteration: u64, violation: f64| {
            violations.borrow_mut().push(violation);
            (settings.observer)(stage, iteration, violation)
        };
        let began = Instant::now();
        let solution = solve(&StageSolver {
            qp: settings.qp,
            deadline: settings.deadline,
            max_iterations: if stage == StageKind::Fit { MAX_ITERATIONS } else { settings.max_iterations },
            precision: self.precision,
            observer: &observer,
            warm,
        });
        self.statistics.push(StageStatistics {
            stage,
            status: solution.status,
            dofs: solution.dofs(),
            knots: solution.transcription.knot_count(),
            iterations: solution.iterations,
            factorisations: solution.factorisations,
            elapsed: began.elapsed(),
            violations: violations.take(),
        });
        if solution.status == SolverStatus::Stopped { Err(Error::Cancelled) } else { Ok(solution) }
    }

    /// Records a stage whose earlier `solution` is kept, at no cost.
    pub fn reuse(&mut self, stage: StageKind, solution: &Arc<StageSolution>) -> Arc<StageSolution> {
        self.statistics.push(StageStatistics {
            stage,
            status: solution.status,
            dofs: solution.dofs(),
            knots: solution.transcription.knot_count(),
            iterations: 0,
            factorisations: 0,
            elapsed: Duration::ZERO,
            violations: Vec::new(),
        });
        Arc::clone(solution)
    }
}
