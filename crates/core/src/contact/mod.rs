//! Contacts. A contact is a [site](crate::model::ContactSite) that bears on a surface. A list of [`Footprint`]s is their
//! schedule, and the [`ContactDetector`] finds it in a motion.

mod detector;
mod footprint;

pub use detector::{BEARING_HEIGHT, ContactDetector, DrawnStance, MAX_DRAWN_SLIP};
pub use footprint::{Correction, Footprint, Support, flights};
