//! The banded solver timed against OSQP on each step's program, for the benchmark.

use std::sync::Mutex;
use std::time::Instant;

use super::osqp::OsqpProgram;
use super::step::Step;

/// OSQP is as accurate once its gain is within this share of ours.
const SLACK: f64 = 0.01;

static RACES: Mutex<Vec<Race>> = Mutex::new(Vec::new());

/// One program. It is not part of the library's interface.
#[doc(hidden)]
pub struct Race {
    pub variables: usize,
    /// Seconds for the banded solver, and for OSQP's setup and solve at the loosest tolerance that is as accurate.
    pub seconds: [f64; 2],
    /// Whether any tolerance was. If not, OSQP's time is that of the loosest.
    pub is_matched: bool,
}

impl Race {
    /// Those since the last call.
    pub fn take_all() -> Vec<Self> {
        RACES.lock().map(|mut races| std::mem::take(&mut *races)).unwrap_or_default()
    }
}

pub(super) fn run(step: &mut Step, damping: f64) -> Option<f64> {
    let program = OsqpProgram::new(step, damping);
    let began = Instant::now();
    let gain = step.search(damping)?;
    let (ours, wanted) = (began.elapsed().as_secs_f64(), (1.0 - SLACK) * program.gain(&step.change));
    let mut tries = (1..=8).map(|digits| {
        let began = Instant::now();
        let change = program.solve(0.1_f64.powi(digits), false);
        (began.elapsed().as_secs_f64(), change.is_some_and(|change| program.gain(&change) >= wanted))
    });
    let loosest = tries.next()?;
    let (theirs, is_matched) =
        [loosest].into_iter().chain(tries).find(|(_, is_matched)| *is_matched).unwrap_or(loosest);
    RACES.lock().ok()?.push(Race { variables: step.change.len(), seconds: [ours, theirs], is_matched });
    Some(gain)
}
