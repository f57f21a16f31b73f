//! Whole jobs, from a problem to what the user gets.

mod achieved;
mod adapt;
mod attempt;
mod audit;
mod batch;
mod convert;
mod diagnosis;
mod draft;
mod drive;
mod edit;
mod export;
mod folder;
mod options;
mod outcome;
mod preview;
mod recording;
mod reference;
mod script;
mod take;
mod travel;
mod trial;
mod validate;
mod verdict;
mod written;

pub use adapt::adapt;
pub use audit::{Audit, audit};
pub(crate) use batch::{BatchRun, Shard};
pub use convert::ClipFile;
pub use draft::Draft;
pub use edit::{Session, edit};
pub(crate) use folder::{for_audit, for_edit};
pub use options::{Options, Progress};
pub use outcome::Outcome;
pub(crate) use preview::{Captured, Preview, for_optimiser};
pub use recording::Recording;
pub(crate) use validate::{Sweep, for_validation, validate};

use ballon_core::error::Result;

use crate::edits::Plan;
use crate::problem::{Problem, Understood, Work};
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
    let simplified = plan.as_ref().map(|plan| (plan.model, plan.handles.as_slice()));
    Ok(Inspection::new(problem.clip.value.title(), &source, &understood, simplified))
}
