//! What ballon understands of a clip.

use ballon_core::error::Result;

use crate::prepare::{Plan, Understood, Work};
use crate::problem::Problem;
use crate::report::Inspection;

/// Says what is understood of a problem's clip, and which simplified character an edit would use.
///
/// # Errors
/// When the clip cannot be read, or the problem does not fit it. A skeleton that is not a humanoid is no error.
pub fn inspect(problem: &Problem) -> Result<Inspection> {
    let mut source = problem.read_clip(Work::Inspect)?;
    let understood = problem.understand(&mut source)?;
    let plan = match &understood {
        Understood::Moving(capture) => {
            let part = problem.part(&source, capture)?;
            source.warnings.extend(part.warning.clone());
            Some(Plan::new(problem, &part)?)
        }
        _ => None,
    };
    let simplified = plan.as_ref().map(|plan| (plan.scenario.simplified_model, plan.scenario.handles.as_slice()));
    Ok(Inspection::new(problem.clip.value.title(), &source, &understood, simplified))
}
