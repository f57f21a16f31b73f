//! Whole jobs, from a problem to what the user gets.

mod adapt;
mod audit;
mod batch;
mod convert;
mod edit;
mod inspect;
mod preview;
mod results;
mod validate;

pub use adapt::{Recording, adapt};
pub use audit::{Audit, audit};
pub(crate) use batch::{BatchRun, Shard};
pub use convert::ClipFile;
pub use edit::{Draft, Options, Progress, Session, edit};
pub use inspect::inspect;
pub(crate) use preview::{Captured, Preview, for_optimiser};
pub use results::Outcome;
pub(crate) use results::folder::{for_audit, for_edit};
pub(crate) use validate::{Sweep, for_validation, validate};
