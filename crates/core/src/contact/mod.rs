//! Contacts. A contact is a site on the body that bears on a surface. A [`Footprint`] holds a sole in one place, and a
//! [`BodyContact`] lets any other part rest, roll or slide. The [`ContactDetector`] finds both in a motion.

mod body_contact;
mod contacts;
mod correction;
mod detector;
mod footprint;
mod steps;
mod wrench_fit;

use std::ops::Range;

pub use body_contact::{BodyContact, FLESH, Plane, SKIN, Surface};
pub use contacts::{Contacts, overlap};
pub use correction::{Correction, GivenSurface, Manner};
pub use detector::{BEARING_HEIGHT, ContactDetector, DrawnStance, LOWEST_STEP, MAX_DRAWN_SLIP};
pub use footprint::{Footprint, Support};
pub use steps::whole_stances;
pub use wrench_fit::{ContactGeometry, ContactPoint, FitWeights, WrenchFit};

use crate::motion::filter::runs;

/// The intervals with nothing down, in a clip of `frames`.
pub fn flights(footprints: &[Footprint], body_contacts: &[BodyContact], frames: usize) -> Vec<Range<usize>> {
    let mut airborne = vec![true; frames];
    for down in footprints.iter().map(|print| &print.frames).chain(body_contacts.iter().map(|contact| &contact.frames))
    {
        airborne[down.clone()].fill(false);
    }
    runs(airborne)
}
