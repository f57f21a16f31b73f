//! The banded solver timed against OSQP on each step's program, for the benchmark.

use std::sync::Mutex;
use std::time::Instant;

use crate::osqp::OsqpProgram;
use crate::step::Step;

/// OSQP counts as equally accurate once its reduction is within this fraction of the banded solver's.
const SLACK: f64 = 0.01;

static RACES: Mutex<Vec<Race>> = Mutex::new(Vec::new());

/// The timings of one quadratic program. It is not part of the library's interface.
#[doc(hidden)]
pub struct Race {
    pub variables: usize,
    /// Seconds for the banded solver, and for OSQP's setup and solve at the loosest tolerance that is as accurate.
    pub seconds: [f64; 2],
    /// Whether OSQP was as accurate at any tolerance. If not, its time is that of the loosest.
    pub is_matched: bool,
}

impl Race {
    /// The races since the last call.
    pub fn take_all() -> Vec<Self> {
        RACES.lock().map(|mut races| std::mem::take(&mut *races)).unwrap_or_default()
    }
}

pub(crate) fn run(step: &mut Step, damping: f64) -> Option<f64> {
    let program = OsqpProgram::new(step, damping);
    let began = Instant::now();
    let reduction = step.search(damping)?;
    let ours = began.elapsed().as_secs_f64();
    let wanted = (1.0 - SLACK) * program.reduction(&step.change);
    let mut tries = (1..=8).map(|digits| {
        let began = Instant::now();
        let change = program.solve(0.1_f64.powi(digits), false);
        (began.elapsed().as_secs_f64(), change.is_some_and(|change| program.reduction(&change) >= wanted))
    });
    let loosest = tries.next()?;
    let (theirs, is_matched) =
        [loosest].into_iter().chain(tries).find(|(_, is_matched)| *is_matched).unwrap_or(loosest);
    RACES.lock().ok()?.push(Race { variables: step.change.len(), seconds: [ours, theirs], is_matched });
    Some(reduction)
}
