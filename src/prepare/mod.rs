//! From a problem to the frames that a job works on: loading, sketching, assembling, retargeting, and choosing a window or a loop.

mod added_strides;
mod assembly;
mod capacity;
mod completed;
mod cycle;
mod decode;
mod flaws;
mod load;
mod long_take;
#[cfg(feature = "editor")]
mod outline;
mod part;
mod parts;
mod plan;
mod resting;
mod retarget;
mod robot;
mod sections;
mod simplified_model;
mod sketch;

pub(crate) use added_strides::Lengthened;
pub(crate) use capacity::{MOST_KNOTS_PER_SECOND, Work};
pub use decode::ReadOptions;
pub(crate) use load::{LoadedClip, Source, Understood};
pub(crate) use long_take::{LongTake, Survey};
#[cfg(feature = "editor")]
pub(crate) use outline::Outline;
pub(crate) use part::{SectionEnds, SolvedPart};
pub(crate) use plan::Plan;
pub(crate) use sections::{Section, runs_of_frames};
