//! The forms in which a problem is tried: as the cycle that its clip already is, as it stands, and with more steps.

use ballon_core::error::{Error, Result};

use super::attempt::{Attempt, LastSolve, SolveContext};
use crate::prepare::{Lengthened, Plan};

/// The first attempt that is a result, or else that of the problem as it stands. `context` has the part before it is aligned.
pub(super) fn best_attempt(context: &SolveContext<'_>, warm_start: Option<&LastSolve>) -> Result<Attempt> {
    let SolveContext { problem, source, .. } = *context;
    let part = &problem.aligned(context.part.clone());
    let plan = Plan::new(problem, part)?;

    let cycle = problem.own_cycle(source, context.part).map(|cycle| problem.aligned(cycle));
    let why_open = match cycle.as_ref().map(|cycle| (cycle, Plan::new(problem, cycle))) {
        Some((part, Ok(plan))) => match (SolveContext { part, ..*context }).solve(plan, warm_start)? {
            // With no edit, all that is asked for is a motion that a simulator can replay.
            looped if looped.verdict.is_abrupt && problem.is_unedited() => {
                Some("it is too quick for its frame rate; a `loop` edit keeps the loop all the same".to_owned())
            }
            looped if looped.is_result() => return Ok(looped),
            looped => looped.verdict.failure.map(|failure| failure.reason),
        },
        Some((_, Err(Error::Input(refusal)))) => Some(refusal.message),
        _ => None,
    };

    let longer = context.options.refine.then(|| problem.with_added_strides(source, part, &plan)).flatten();
    let with_steps = |is_needed: bool| {
        let Lengthened { source, part, plan, .. } = longer.as_ref().filter(|own| own.is_needed == is_needed)?;
        // More steps may not fit in memory, which is no reason to refuse the problem.
        SolveContext { source, part, ..*context }.solve(plan.clone(), None).ok().filter(Attempt::is_result)
    };
    let mut attempt = with_steps(true).map_or_else(|| SolveContext { part, ..*context }.solve(plan, warm_start), Ok)?;
    if attempt.verdict.failure.is_some() && !context.is_out_of_time() {
        attempt = with_steps(false).unwrap_or(attempt);
    }
    if let Some(cause) = why_open.filter(|_| attempt.is_result()) {
        attempt.verdict.warnings.push(format!("the source loops, but the result does not. As a loop, {cause}"));
    }
    Ok(attempt)
}
