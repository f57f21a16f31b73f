//! What the jobs share: a motion as it is written, and the reports, arrays and files that are made from it.

mod analysed;
mod arrays;
mod files;
pub(crate) mod folder;
mod in_place;
mod joined;
mod joined_audit;
mod kept_frames;
mod log;
mod long_window;
mod motion;
mod outcome;
mod packed_poses;
mod player;
mod reference;
mod root_bone;
mod run_audits;
mod scene;
mod secondary;
mod take_writer;

pub use arrays::{FrameArray, MotionArrays};
pub(crate) use files::{Extras, OutcomeFiles};
pub(crate) use in_place::InPlaceShifts;
pub(crate) use joined::Piece;
pub(crate) use log::{JobLog, SimplifiedMotions};
pub(crate) use motion::{OutputMotion, Simulated};
pub use outcome::Outcome;
pub(crate) use reference::ReferenceMotion;
pub(crate) use root_bone::{RootBone, Terrain};
pub(crate) use run_audits::{LongMotion, RunAudits};
pub(crate) use scene::SceneExport;
#[cfg(feature = "editor")]
pub(crate) use scene::source_times;
