//! Whole jobs, from a problem to what the user gets.

mod adapt;
mod audit;
mod batch;
mod convert;
mod counter;
mod edit;
mod inspect;
#[cfg(feature = "editor")]
mod preview;
mod results;
mod simulate;
mod validate;
mod workers;

pub use adapt::{Recording, adapt};
pub use audit::{Audit, audit};
pub use batch::{BatchJob, BatchOptions, BatchQueue, BatchReceipt, BatchTally, BatchWorker, Shard, batch};
pub use convert::ClipFile;
pub use counter::Count;
pub use edit::{Draft, Options, OwnedOptions, Progress, Session, edit};
pub use inspect::inspect;
pub use results::{FrameArray, MotionArrays, Outcome};
pub use simulate::{Simulation, simulate, simulate_unsolved};
pub use validate::{Sweep, ValidateOptions, Validation, validate};
#[cfg(feature = "editor")]
pub(crate) use {
    batch::BatchRun,
    preview::{Captured, LiveFrames, LiveSimulation, Preview, Reach, for_following, for_optimiser},
    results::Extras,
    results::folder::{for_audit, for_edit},
    validate::for_validation,
};
