//! From a problem to the frames that a job works on: loading, sketching, retargeting, and choosing a window or a loop.

mod capacity;
mod load;
mod outline;
mod part;
mod plan;
mod remake;
mod simplified_model;

pub(crate) use capacity::Work;
pub(crate) use load::{LoadedClip, Source, Understood};
pub(crate) use outline::Outline;
pub(crate) use part::Part;
pub(crate) use plan::Plan;
