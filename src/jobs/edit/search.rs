//! The forms in which a problem is tried: as the cycle that its clip already is, as it stands, and with more steps.

use ballon_core::error::Result;

use super::attempt::{Attempt, LastSolve, SolveContext};
use crate::prepare::{Lengthened, Plan};

/// The first attempt that is a result, or else that of the problem as it stands. `context` has the part before it is aligned.
pub(super) fn best_attempt(context: &SolveContext<'_>, warm_start: Option<&LastSolve>) -> Result<Attempt> {
    let SolveContext { problem, source, .. } = *context;
    let part = &problem.aligned(context.part.clone());
    let plan = Plan::new(problem, part)?;

    let cycle = problem.own_cycle(source, context.part).map(|cycle| problem.aligned(cycle));
    if let Some((part, Ok(plan))) = cycle.as_ref().map(|cycle| (cycle, Plan::new(problem, cycle))) {
        let looped = SolveContext { part, ..*context }.solve(plan, warm_start)?;
        if looped.is_result() {
            return Ok(looped);
        }
    }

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
    if cycle.is_some() && attempt.is_result() {
        let text = "the source loops, but the result does not, as no cycle that is physical was found for it";
        attempt.verdict.warnings.push(text.to_owned());
    }
    Ok(attempt)
}
