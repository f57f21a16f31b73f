//! Contacts: their schedule, and the detector that finds it in a clip.

pub(crate) mod detector;
mod footprint;
pub(crate) mod lift_off;
mod track;

pub use footprint::{Footprint, Support, flights};
pub use track::{BEARING_HEIGHT, Correction};
