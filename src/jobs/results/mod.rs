//! What the jobs share: a motion as it is written, and the files that are made from it.

pub(crate) mod folder;
mod gltf;
mod in_place;
mod kept_frames;
mod motion;
mod outcome;
mod reference;

pub(crate) use gltf::GltfExport;
pub(crate) use in_place::InPlaceShifts;
pub(crate) use motion::{JobLog, OutputContext, OutputMotion};
pub use outcome::Outcome;
pub(crate) use reference::ReferenceMotion;
