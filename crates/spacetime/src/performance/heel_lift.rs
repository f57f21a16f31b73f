//! A longer step is made by the rear foot's roll, and not by dropping the hips.

use ballon_core::capture::Capture;
use ballon_core::contact::{Footprint, Support};
use ballon_core::motion::geometry::level;

use crate::scenario::Scenario;

/// Seconds by which a heel may lift earlier, for a step twice as long.
const LEAD_RATE: f64 = 0.6;
/// The most of a footprint's flat frames in which its heel is let go.
const MOST_SHARE: f64 = 0.5;

/// Lets each heel lift earlier where the edits have lengthened the step from its foot to the other.
pub fn lift_heels_earlier(capture: &Capture, scenario: &mut Scenario) {
    let captured = &capture.footprints;
    for (index, print) in captured.iter().enumerate().filter(|(_, print)| !print.limb.is_hand()) {
        let is_next = |other: &Footprint| {
            !other.limb.is_hand() && other.limb != print.limb && other.frames.start > print.frames.start
        };
        let Some(next) = captured.iter().position(is_next) else { continue };
        let step = |prints: &[Footprint]| level(&(prints[next].position - prints[index].position)).norm();
        let growth = step(&scenario.footprints) / step(captured).max(capture.body.stature / 4.0) - 1.0;
        let lead = scenario.effort * LEAD_RATE * growth.max(0.0) / capture.clip.frame_time;
        let supports = &mut scenario.footprints[index].supports;
        // A foot that a clip's end cuts off may never lift, and a loop's seam must have the same supports on both sides.
        let lifts =
            print.frames.end < capture.clip.frames() && (capture.seams.cycle().is_none() || print.frames.start > 0);
        let flat = supports.iter().filter(|support| **support == Support::Flat).count() as f64;
        let count = if lifts { lead.min(MOST_SHARE * flat) as usize } else { 0 };
        supports.iter_mut().rev().filter(|own| **own == Support::Flat).take(count).for_each(|own| *own = Support::Ball);
    }
}
