//! The contact detector: when and where a body's parts bear weight, in a given environment.
//!
//! | question | method | file |
//! | --- | --- | --- |
//! | Where does a captured body stand? | [`ContactDetector::contacts`] | `stances`, `track` |
//! | What else of it rests, rolls or slides on the floor? | the same | `floor_work`, `demand` |
//! | What does it rest on or hold that is not in the file? | the same | `assumed` |
//! | What has the user said that it bears on? | the same | `given` |
//! | Where does a sketch mean it to stand? | [`ContactDetector::drawn_stances`] | `sketch` |
//! | In which frames exactly does a clean clip's foot land and lift? | [`ContactDetector::trim_margins`] | `margins` |
//! | Where can force act, while landing and sliding too? | [`ContactDetector::bearing`] | `bearing` |
//! | How high is the ground under a foot? | [`ContactDetector::depths`] | `terrain` |
//!
//! Lengths in these files are for the reference adult, and scale with [`Humanoid::size`].

mod assumed;
mod bearing;
mod demand;
mod floor_work;
mod given;
mod margins;
mod sketch;
mod stances;
mod terrain;
mod track;

pub use sketch::{DrawnStance, MAX_DRAWN_SLIP};
pub use stances::LOWEST_STEP;
pub use track::BEARING_HEIGHT;

use self::demand::Demand;
use super::{BodyContact, Correction, Footprint, Surface};
use crate::environment::Environment;
use crate::humanoid::{BodySite, Humanoid, Side};
use crate::motion::Pose;
use crate::motion::filter::blur;
use crate::motion::geometry::{Vec3, localise};

/// A body's motion in an environment, whose gravity, floor and external loads all bear on what counts as a contact.
#[derive(Clone, Copy)]
pub struct ContactDetector<'a> {
    pub body: &'a Humanoid,
    /// The skeleton's joints in world space, in each of at least three frames.
    pub world: &'a [Pose],
    /// Seconds from one frame to the next.
    pub frame_time: f64,
    pub environment: &'a Environment,
}

/// The contacts that have been found so far.
struct Schedule {
    footprints: Vec<Footprint>,
    body_contacts: Vec<BodyContact>,
}

impl Schedule {
    /// Adds `contacts`, less the frames in which a site already has one.
    fn add(&mut self, contacts: Vec<BodyContact>) {
        for contact in contacts {
            let own: Vec<&BodyContact> = self.body_contacts.iter().filter(|other| other.site == contact.site).collect();
            let parts = contact.parts(|frame| !own.iter().any(|other| other.frames.contains(&frame)));
            self.body_contacts.extend(parts);
        }
    }
}

impl ContactDetector<'_> {
    /// The motion's footprints in order of landing, and its body contacts. The user's `corrections` override what is found.
    ///
    /// Each step adds only what the forces still need, so an upright motion gets footprints alone.
    pub fn contacts(&self, corrections: &[Correction]) -> (Vec<Footprint>, Vec<BodyContact>) {
        let mut schedule = Schedule { footprints: self.footprints(corrections), body_contacts: Vec::new() };
        let demand = Demand::new(*self);
        self.add_given(&mut schedule, corrections);
        self.add_floor_work(&mut schedule, &demand, corrections);
        self.add_pivots(&mut schedule, corrections);
        self.add_glides(&mut schedule, corrections);
        self.add_assumed(&mut schedule, &demand, corrections);
        schedule.body_contacts.sort_by_key(|contact| (contact.frames.start, contact.site));
        (schedule.footprints, schedule.body_contacts)
    }

    /// The centre of a site's sphere in `frame`.
    fn centre(&self, site: BodySite, frame: usize) -> Vec3 {
        self.body.contact_sphere(site).position(&self.world[frame])
    }

    /// For each frame, the distance of a site from `surface`, in metres for the reference adult.
    fn gaps(&self, site: BodySite, surface: Surface) -> Vec<f64> {
        let contact = BodyContact::inferred(site, 0..0, surface);
        let gap = |pose: &Pose| contact.locate(self.body, &self.environment.floor, pose).1 / self.body.size();
        self.world.iter().map(gap).collect()
    }

    /// The whole frames in `seconds`.
    fn frames(&self, seconds: f64) -> usize {
        (seconds / self.frame_time).round() as usize
    }

    /// The height of the lowest point of a foot's sole above the floor, in metres.
    fn sole_height(&self, side: Side, frame: usize) -> f64 {
        let points = self.body.soles[side.index()].points();
        let floor = &self.environment.floor;
        let heights = points.map(|point| floor.clearance(&point.position(&self.world[frame])) - point.flat.y);
        heights.fold(f64::INFINITY, f64::min)
    }

    /// The height of the lowest point of a footprint's sole above that footprint's plane, in metres.
    pub fn height_over(&self, footprint: &Footprint, frame: usize) -> f64 {
        let placement = footprint.placement();
        let points = self.body.sole(footprint.limb).points();
        let heights = points.map(|point| localise(&placement, &point.position(&self.world[frame])).y - point.flat.y);
        heights.fold(f64::INFINITY, f64::min)
    }

    fn seconds(&self, frames: usize) -> f64 {
        frames as f64 * self.frame_time
    }

    /// The factor on speed thresholds under this gravity: see [`Environment::pace`].
    fn pace(&self) -> f64 {
        self.environment.pace(self.body.mass, self.world.len())
    }

    fn centres_of_mass(&self) -> Vec<Vec3> {
        self.world.iter().map(|pose| self.body.centre_of_mass(pose)).collect()
    }

    /// For each frame, whether the ground carries under half of what it would under the body at rest.
    fn falling(&self) -> Vec<bool> {
        /// Seconds of Gaussian blur on the acceleration.
        const BLUR: f64 = 0.04;
        let centres = self.centres_of_mass();
        let second_difference = |frame: usize| {
            let k = frame.clamp(1, centres.len() - 2);
            (centres[k - 1] - 2.0 * centres[k] + centres[k + 1]) / self.frame_time.powi(2)
        };
        let accelerations: Vec<Vec3> = (0..centres.len()).map(second_difference).collect();
        let accelerations = blur(&accelerations, BLUR / self.frame_time);
        let is_falling = |frame: usize| {
            let free_fall = self.environment.free_fall(self.body.mass, frame);
            accelerations[frame].y < free_fall.abs() / 2.0 - free_fall
        };
        (0..centres.len()).map(is_falling).collect()
    }
}
