//! Steps and supports as boxes, for a simulator and for pictures.
//!
//! A contact has only a plane or a point. Its box covers all that touches it, and is larger only where the body never goes.

mod pad;
mod sweep;

use ballon_core::contact::{BodyContact, Surface};
use ballon_core::environment::Obstacle;
use ballon_core::humanoid::BodySite;
use ballon_core::motion::geometry::{LEFT, UP, Vec3, basis, transform, unit_or};
use pad::Pad;
use sweep::BodySweep;

use super::Measurement;

/// A pad is tried with no more than this many of its neighbours, so that the time stays in proportion to the clip's length.
const MOST_JOINS: usize = 4;
/// Half the width, thickness and length of a board, and of a rope, in metres for the reference adult.
const BOARD: Vec3 = Vec3::new(0.12, 0.012, 0.25);
const ROPE: Vec3 = Vec3::new(0.012, 0.6, 0.012);

#[derive(Debug, Clone, Copy)]
pub struct SupportSolid {
    /// The body bears on its face toward its own +y, or holds it if it is gripped.
    pub shape: Obstacle,
    pub surface: Surface,
    /// Whether the user gave the surface.
    pub is_given: bool,
}

impl Measurement<'_> {
    /// The steps, ledges, walls and grips, in order of their first use. An obstacle that is borne on is its own solid.
    pub fn solids(&self) -> Vec<SupportSolid> {
        let raised = self.footprints.iter().filter(|print| !self.is_on_floor(print));
        let mut pads: Vec<Pad> = (raised.filter_map(|print| Pad::under_sole(self, print)))
            .chain(self.body_contacts.iter().filter_map(|contact| Pad::under_site(self, contact)))
            .filter(|pad| !self.environment.obstacles.iter().any(|obstacle| pad.lies_on(obstacle)))
            .collect();
        pads.sort_by_key(|pad| pad.first_frame);

        let sweep = BodySweep::new(self);
        let mut joined: Vec<Pad> = Vec::new();
        for pad in pads {
            let mut neighbours = joined.iter_mut().rev().filter(|other| other.is_beside(&pad)).take(MOST_JOINS);
            if !neighbours.any(|other| other.join(&pad, &sweep)) {
                joined.push(pad);
            }
        }
        joined.iter().map(|pad| pad.solid(&sweep, &self.environment.floor)).collect()
    }

    /// The boards and the ropes in `frame`. They move with the body.
    pub fn moving_solids(&self, frame: usize) -> Vec<SupportSolid> {
        let (floor, size) = (&self.environment.floor, self.body.size());
        let solid = |contact: &BodyContact| {
            let at = |frame: usize| contact.locate(self.body, floor, &self.world[frame]).0;
            let (half_size, left, up) = match (contact.surface, contact.site) {
                // The board under the ball of a foot is under its heel and its toe too.
                (Surface::Board(_), BodySite::Heel(_) | BodySite::Toe(_)) => return None,
                (Surface::Board(plane), _) => {
                    let travel = at(contact.frames.end - 1) - at(contact.frames.start);
                    (size * BOARD, plane.normal.cross(&travel), plane.normal)
                }
                // A body that hangs has its centre of mass in line with the rope.
                (Surface::Rope, _) => (size * ROPE, LEFT, unit_or(&(self.centres_of_mass[frame] - at(frame)), -UP)),
                _ => return None,
            };
            let shape = Obstacle { frame: transform(at(frame) - half_size.y * up, basis(&left, &up)), half_size };
            Some(SupportSolid { shape, surface: contact.surface, is_given: contact.is_given })
        };
        self.body_contacts.iter().filter(|contact| contact.frames.contains(&frame)).filter_map(solid).collect()
    }
}
