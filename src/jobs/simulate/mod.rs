//! The job that solves a problem without its shoves, and then runs it forward under servos with them.

mod rollout;
mod stepwise;

use ballon_core::error::Result;

use self::rollout::Rollout;
pub use self::stepwise::Simulation;
use super::results::{JobLog, Outcome, OutputMotion};
use super::{Options, edit};
use crate::edits::Edit;
use crate::prepare::Plan;
use crate::problem::Problem;
use crate::report::Status;

/// Solves a problem without its shoves, and then follows the result under servos, shoves included. Nothing is written until
/// [`Outcome::write`].
///
/// # Errors
/// As [`edit`], and when the simulation blows up. A fall is not an error: see [`Outcome::status`].
pub fn simulate(problem: &Problem, options: &Options<'_>) -> Result<Outcome> {
    let mut unshoved = problem.clone();
    unshoved.edits.retain(|placed| !matches!(placed.edit, Edit::Shove(_)));
    let solved = edit(&unshoved, options)?;
    if !solved.status().is_result() {
        return Ok(solved);
    }
    let reference = &*solved.motion;
    let Plan { scenario, edits } = Plan::new(problem, &reference.part)?;
    let rollout = Rollout::new(reference, &scenario.shoves, options)?;
    let log = match rollout.fell_at {
        Some(time) => JobLog {
            status: Status::Fell,
            reason: Some(format!("the figure fell after {time:.2} s")),
            ..JobLog::clone(&solved.log)
        },
        None => JobLog { status: Status::Simulated, ..JobLog::clone(&solved.log) },
    };
    let plan = Plan { scenario: reference.plan.scenario.clone(), edits };
    Ok(Outcome::new(OutputMotion::new(problem, &reference.source, &reference.part, plan, rollout.playback)?, log))
}
