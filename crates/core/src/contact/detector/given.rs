//! The body contacts that the user gives, and those that the user forbids.

use super::floor_work::NEAR;
use super::{ContactDetector, Schedule};
use crate::contact::{BodyContact, Correction, GivenSurface, Surface};
use crate::humanoid::{Bearer, BodySite};
use crate::motion::filter::{median, median_point};
use crate::motion::geometry::UP;

/// Metres. A part that the user puts down this near to the floor is on it.
const NEAREST_FLOOR: f64 = 1.5 * NEAR;

/// The parts of an inferred `contact` of which the user has said nothing.
pub(super) fn allowed(contact: BodyContact, corrections: &[Correction]) -> Vec<BodyContact> {
    let is_about = |given: &&Correction| match given.bearer {
        Bearer::Site(site) => site == contact.site,
        Bearer::Sole(limb) => Some(limb) == contact.site.extremity(),
    };
    contact.parts(|frame| !corrections.iter().filter(is_about).any(|given| given.frames.contains(&frame)))
}

impl ContactDetector<'_> {
    /// Adds a contact for each site that the user has put down. A later correction overrides an earlier one.
    pub(super) fn add_given(&self, schedule: &mut Schedule, corrections: &[Correction]) {
        let mut surface = Surface::Floor;
        for (index, given) in corrections.iter().enumerate().filter(|(_, given)| given.is_down) {
            let Bearer::Site(site) = given.bearer else { continue };
            // The other sites of a part follow the one that is required, and share its surface.
            if given.manner.is_required {
                surface = self.given_surface(site, given);
            }
            let contact = BodyContact {
                site,
                frames: given.frames.clone(),
                surface,
                is_given: true,
                is_required: given.manner.is_required,
                may_slide: given.manner.may_slide,
            };
            schedule.body_contacts.extend(allowed(contact, &corrections[index + 1..]));
        }
    }

    fn given_surface(&self, site: BodySite, given: &Correction) -> Surface {
        let frames = &given.frames;
        let height = median(self.gaps(site, Surface::Floor)[frames.clone()].iter().copied());
        match given.manner.on {
            GivenSurface::Floor => Surface::Floor,
            GivenSurface::Nearest if height < NEAREST_FLOOR => Surface::Floor,
            GivenSurface::Nearest | GivenSurface::InPlace => {
                let is_upright = frames.clone().all(|frame| self.is_upright(frame));
                let is_on_wall =
                    is_upright && matches!(site, BodySite::Chest | BodySite::Belly | BodySite::Shoulder(_));
                Surface::Face(self.face(site, frames, if is_on_wall { self.toward_feet(site, frames) } else { UP }))
            }
            GivenSurface::Grip => {
                let point = median_point(frames.clone().map(|frame| self.centre(site, frame)));
                let grip = BodyContact::inferred(site, frames.clone(), Surface::Grip(point));
                let held = grip.touching(self.body, &self.environment.floor, self.world);
                if held.iter().any(|held| held.frames == *frames) { grip.surface } else { Surface::Rope }
            }
        }
    }
}
