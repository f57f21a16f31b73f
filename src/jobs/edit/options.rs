//! How a job is run, as against what it is asked to do.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use ballon_core::error::{Error, Result};
use ballon_solver::QpSolver;

/// One iteration of a solve.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Progress {
    /// `fit`, `edit`, `reconstruct`, `refine`, `react` or `simulate`; or `sections`, for a long take.
    pub stage: &'static str,
    /// Counted from 1 in each stage. A simulation counts its frames, and a long take its solved sections.
    pub iteration: u64,
    /// How far the worst constraint is from holding, in about body weights. It is 0 in a simulation and for sections.
    pub violation: f64,
    /// The last iteration, where that is known beforehand.
    pub total: Option<u64>,
}

/// How [`edit`](crate::edit) runs. By default it refines, has no time limit and reports no progress.
///
/// It borrows its callback and its flag. [`OwnedOptions`](crate::OwnedOptions) owns them.
#[derive(Clone, Copy)]
#[must_use]
pub struct Options<'a> {
    pub(crate) refine: bool,
    pub(crate) simplify: bool,
    /// Whether a failure is followed by a search for how much is possible.
    pub(crate) diagnose: bool,
    /// Whether a long take is solved in sections. A job that reads on from the solve needs all of its frames at once.
    pub(crate) in_sections: bool,
    pub(crate) qp: QpSolver,
    pub(crate) time_limit: Option<Duration>,
    pub(crate) progress: Option<&'a (dyn Fn(Progress) + Sync)>,
    pub(crate) cancel: Option<&'a AtomicBool>,
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self {
            refine: true,
            simplify: true,
            diagnose: true,
            in_sections: true,
            qp: QpSolver::default(),
            time_limit: None,
            progress: None,
            cancel: None,
        }
    }
}

impl fmt::Debug for Options<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options")
            .field("refine", &self.refine)
            .field("qp", &self.qp)
            .field("time_limit", &self.time_limit)
            .finish_non_exhaustive()
    }
}

impl<'a> Options<'a> {
    /// Without the refinement, the result shows the simplified character's effect alone, and is only roughly physical.
    pub fn refine(self, refine: bool) -> Self {
        Self { refine, ..self }
    }

    /// Without the simplified character's edit, the refinement starts from the capture moved onto its new footprints. That
    /// shows what the edit stage is worth.
    #[cfg(feature = "editor")]
    pub(crate) fn simplify(self, simplify: bool) -> Self {
        Self { simplify, ..self }
    }

    /// The back end for each step's quadratic program.
    pub fn qp(self, qp: QpSolver) -> Self {
        Self { qp, ..self }
    }

    /// Ends the job as [`Status::TimedOut`](crate::Status::TimedOut) after about this long.
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// Calls `progress` after every iteration, from any thread.
    pub fn on_progress(self, progress: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { progress: Some(progress), ..self }
    }

    /// Ends the job with [`Error::Cancelled`] after the iteration in which `flag` is set.
    pub fn cancel_on(self, flag: &'a AtomicBool) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    pub(crate) fn at_once(self) -> Self {
        Self { in_sections: false, ..self }
    }

    /// When a job that starts now must end.
    pub(crate) fn deadline(&self) -> Option<Instant> {
        self.time_limit.and_then(|limit| Instant::now().checked_add(limit))
    }

    /// Fails if the job has been cancelled.
    pub(crate) fn go_on(&self) -> Result<()> {
        if self.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed)) { Err(Error::Cancelled) } else { Ok(()) }
    }
}
