//! Every contact wrench as arrays, each on one body of the model.

use ballon_analysis::{ContactWrench, Replay};
use ballon_core::contact::BodyContact;
use ballon_core::humanoid::{Bearer, BodySite, Extremity};
use ballon_core::motion::geometry::Vec3;

/// The soles, and those of the palms and the sites that a motion puts down.
pub(super) struct ExportedContacts<'a> {
    replay: &'a Replay<'a>,
    bearers: Vec<Bearer>,
}

impl<'a> ExportedContacts<'a> {
    pub fn new(replay: &'a Replay<'a>) -> Self {
        let limbs = Extremity::NAMES.into_iter().map(|(_, limb)| limb);
        let soles = limbs.filter(|limb| !limb.is_hand() || replay.contacts.iter().any(|print| print.limb == *limb));
        let sites = BodySite::ALL.into_iter().filter(|site| replay.body_contacts.iter().any(|own| own.site == *site));
        Self { replay, bearers: soles.map(Bearer::Sole).chain(sites.map(Bearer::Site)).collect() }
    }

    pub fn names(&self) -> Vec<String> {
        let name = |bearer: &Bearer| match bearer {
            Bearer::Sole(Extremity::Foot(side)) => format!("{}_sole", side.name()),
            Bearer::Sole(Extremity::Hand(side)) => format!("{}_palm", side.name()),
            Bearer::Site(site) => site.name(),
        };
        self.bearers.iter().map(name).collect()
    }

    /// The joint of the skeleton that carries each.
    pub fn joints(&self) -> impl Iterator<Item = usize> {
        let body = self.replay.measurement.body;
        self.bearers.iter().map(|bearer| match *bearer {
            Bearer::Sole(limb) => body.sole(limb).ball.parent,
            Bearer::Site(site) => body.contact_sphere(site).parent,
        })
    }

    /// One that bears nothing in `frame` has no force, at its own place on the body.
    pub fn wrenches(&self, frame: usize) -> impl Iterator<Item = ContactWrench> {
        let (body, pose) = (self.replay.measurement.body, &self.replay.measurement.world[frame]);
        self.bearers.iter().map(move |&bearer| {
            self.replay.forces[frame].wrench_on(bearer).unwrap_or_else(|| {
                let at = match bearer {
                    Bearer::Sole(limb) => body.sole(limb).ball.position(pose),
                    Bearer::Site(site) => body.contact_sphere(site).position(pose),
                };
                ContactWrench { at, force: Vec3::zeros(), torque: Vec3::zeros() }
            })
        })
    }

    /// Whether each is on a rope or a board in `frame`.
    pub fn on_moving_support(&self, frame: usize) -> impl Iterator<Item = bool> {
        self.bearers.iter().map(move |&bearer| {
            let is_carried = |own: &BodyContact| {
                own.surface.moves() && bearer == Bearer::Site(own.site) && own.frames.contains(&frame)
            };
            self.replay.body_contacts.iter().any(is_carried)
        })
    }
}
