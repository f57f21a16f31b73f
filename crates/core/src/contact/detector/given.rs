//! The body contacts that the user gives, and those that the user forbids.

use std::ops::Range;

use super::floor_work::NEAR;
use super::{ContactDetector, Schedule};
use crate::contact::{BodyContact, Correction, GivenSurface, Manner, Surface};
use crate::humanoid::BodySite;
use crate::motion::filter::{median, median_point};
use crate::motion::geometry::UP;

/// Metres. A part that the user puts down this near to the floor is on it.
const NEAREST_FLOOR: f64 = 1.5 * NEAR;

/// The parts of `contact` of which `corrections` say nothing.
pub(super) fn allowed(contact: BodyContact, corrections: &[Correction]) -> Vec<BodyContact> {
    let is_corrected = |frame: usize| {
        corrections.iter().any(|given| given.sites.contains(&contact.site) && given.frames.contains(&frame))
    };
    contact.parts(|frame| !is_corrected(frame))
}

impl ContactDetector<'_> {
    /// Adds the contacts of each part that the user has put down. A later correction overrides an earlier one.
    pub(super) fn add_given(&self, schedule: &mut Schedule, corrections: &[Correction]) {
        for (index, given) in corrections.iter().enumerate() {
            match given.manner {
                Manner::Up | Manner::Planted { is_on_floor: false } => {}
                Manner::Planted { is_on_floor: true } => {
                    let own = schedule.footprints.iter_mut().filter(|print| Some(print.limb) == given.extremity());
                    for print in own.filter(|print| given.frames.contains(&print.frames.start)) {
                        print.position.y -= self.environment.floor.clearance(&print.position);
                    }
                }
                Manner::Resting { on, may_slide } => {
                    let Some((nearest, surface)) = self.given_surface(&given.sites, &given.frames, on) else {
                        continue;
                    };
                    for &site in &given.sites {
                        // A site that need not touch is not held either.
                        let contact = BodyContact {
                            is_given: true,
                            is_required: site == nearest,
                            may_slide: may_slide || site != nearest,
                            ..BodyContact::inferred(site, given.frames.clone(), surface)
                        };
                        schedule.body_contacts.extend(allowed(contact, &corrections[index + 1..]));
                    }
                }
            }
        }
    }

    /// The one of `sites` that touches, and the surface that it touches.
    fn given_surface(
        &self,
        sites: &[BodySite],
        frames: &Range<usize>,
        on: GivenSurface,
    ) -> Option<(BodySite, Surface)> {
        let nearest = |surface: Surface| {
            let gaps =
                sites.iter().map(|&site| (site, median(self.gaps(site, surface)[frames.clone()].iter().copied())));
            gaps.min_by(|a, b| a.1.total_cmp(&b.1))
        };
        let first = *sites.first()?;
        let (lowest, height) = nearest(Surface::Floor)?;
        Some(match on {
            GivenSurface::Floor => (lowest, Surface::Floor),
            GivenSurface::Nearest if height < NEAREST_FLOOR => (lowest, Surface::Floor),
            GivenSurface::Nearest | GivenSurface::Face => {
                // Nothing fits under an upright trunk or head, so those lean on a wall.
                let leans = matches!(first, BodySite::Head | BodySite::Chest | BodySite::Belly | BodySite::Shoulder(_))
                    && self.is_upright((frames.start + frames.end) / 2);
                let normal = if leans { self.toward_feet(first, frames) } else { UP };
                // The thighs of a high sitter slope down past the seat's edge, so they do not set its height.
                let is_seat = first == BodySite::Pelvis;
                let site = if is_seat { first } else { nearest(Surface::Face(self.face(first, frames, normal)))?.0 };
                (site, Surface::Face(self.face(site, frames, normal)))
            }
            GivenSurface::Grip => {
                (first, Surface::Grip(median_point(frames.clone().map(|frame| self.centre(first, frame)))))
            }
            GivenSurface::Rope => (first, Surface::Rope),
        })
    }
}
