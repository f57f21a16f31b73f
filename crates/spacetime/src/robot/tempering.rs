//! A motion made easier for a robot that is too weak or too slow for it.

use ballon_core::capture::{Capture, Seams};
use ballon_core::motion::geometry::{UP, level};

use crate::scenario::Scenario;
use crate::stride::travel;
use crate::weights::cost::{FIRM_FOOTPRINT, YIELDING_FOOTPRINT};

/// The factors on the planned length of the phases on the ground, and of the flights.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pace {
    pub ground: f64,
    pub flight: f64,
}

impl Pace {
    pub const PLANNED: Self = Self { ground: 1.0, flight: 1.0 };
}

/// In the order in which they are tried: the pace, the factor on the strides, and the weight that holds the footprints. Slower
/// legs need less speed, and lower flights less force.
const TEMPERINGS: [(Pace, f64, f64); 4] = [
    (Pace::PLANNED, 1.0, FIRM_FOOTPRINT),
    (Pace { ground: 1.15, flight: 0.8 }, 0.85, FIRM_FOOTPRINT),
    (Pace { ground: 1.3, flight: 0.6 }, 0.7, YIELDING_FOOTPRINT),
    (Pace { ground: 1.6, flight: 0.4 }, 0.5, YIELDING_FOOTPRINT),
];

impl Scenario {
    /// The scenario of a robot, ever slower and shorter as far as its edits allow.
    pub fn tempered<'a>(&'a self, capture: &'a Capture) -> impl Iterator<Item = Self> + 'a {
        let may_step_elsewhere = self.may_step_elsewhere(capture);
        let count = if may_step_elsewhere || self.free_timing { TEMPERINGS.len() } else { 1 };
        TEMPERINGS.into_iter().take(count).map(move |(pace, stride, weight)| {
            let mut scenario = self.clone();
            if self.free_timing {
                scenario.pace = pace;
            }
            if may_step_elsewhere {
                scenario.shorten(capture, stride);
                scenario.free_footprint_weight = weight;
            }
            scenario
        })
    }

    /// Whether nothing depends on where the feet land.
    fn may_step_elsewhere(&self, capture: &Capture) -> bool {
        let is_unmoved = self.footprints.iter().zip(&capture.footprints).all(|(is, was)| {
            let is_on_floor = self.environment.floor.clearance(&is.position).abs() < 1e-6;
            is_on_floor && !is.limb.is_hand() && level(&is.position) == level(&was.position) && is.yaw == was.yaw
        });
        is_unmoved
            && self.body_contacts.is_empty()
            && self.environment.obstacles.is_empty()
            && self.pins.iter().all(|pin| pin.anchor.or(pin.toward).is_some())
            && self.durations.iter().all(|interval| !interval.is_whole_clip)
    }

    /// Scales the strides. Outside a loop, the solver may then move each footprint to where the robot's balance needs it.
    fn shorten(&mut self, capture: &Capture, stride: f64) {
        if stride != 1.0 {
            self.stride_scale = stride;
            self.space_footprints(capture, &travel(&capture.smooth.world(), 0, capture.clip.frame_time));
        }
        for print in &mut self.footprints {
            print.position -= self.environment.floor.clearance(&print.position) * UP;
            print.free |= matches!(capture.seams, Seams::Open);
        }
        for (cycle, &[first, second]) in
            capture.seams.cycle().iter().flat_map(|own| own.twins.iter().map(move |twins| (own, twins)))
        {
            let position = self.footprints[first].position + stride * cycle.travel;
            self.footprints[second].position = position - self.environment.floor.clearance(&position) * UP;
        }
    }
}
