//! The contact detector: when and where a body's feet and hands bear on the ground, in a given environment.
//!
//! | question | method | file |
//! | --- | --- | --- |
//! | Where does a captured body stand? | [`ContactDetector::footprints`] | `stances`, `track` |
//! | Where does a sketch mean it to stand? | [`ContactDetector::drawn_stances`] | `sketch` |
//! | In which frames exactly does a clean clip's foot land and lift? | [`ContactDetector::trim_margins`] | `margins` |
//! | Where can force act, while landing and sliding too? | [`ContactDetector::bearing`] | `bearing` |
//! | How high is the ground under a foot? | [`ContactDetector::depths`] | `terrain` |
//!
//! Lengths in these files are for the reference adult, and scale with [`Humanoid::size`].

mod bearing;
mod margins;
mod sketch;
mod stances;
mod terrain;
mod track;

pub use sketch::{DrawnStance, MAX_DRAWN_SLIP};
pub use track::BEARING_HEIGHT;

use super::Footprint;
use crate::environment::Environment;
use crate::humanoid::{Humanoid, Side};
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

impl ContactDetector<'_> {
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
