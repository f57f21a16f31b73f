//! The measures of demands on the motion: times, a loop's seam, a jump's height, pins and force caps.

use std::ops::Range;

use serde_json::json;

use super::measure::{Deviation, Measure, Quantity, Sample};
use super::{ANGLE_TOLERANCE_DEGREES, Comparison, FORCE_TOLERANCE};
use crate::motion::filter::greatest;
use crate::report::rounded;
use crate::spacetime::Selection;

/// Frames, at no more than 60 a second, by which a length of time may be off.
const FRAMES_TOLERANCE: f64 = 2.0;
/// The share by which a force may pass its cap in a clip that keeps the capture's jitter.
const UNREFINED_CAP_TOLERANCE: f64 = 0.1;
/// The change of velocity at a loop's seam may be this many times the greatest elsewhere, and these m/s more.
const SEAM_RATIO: f64 = 1.25;
const SEAM_SPEED_TOLERANCE: f64 = 0.01;

impl Comparison<'_> {
    pub(super) fn duration(&self, selection: &Selection) -> Measure {
        self.times(self.plan.spells[selection.entries.clone()].iter().map(|spell| (spell.ends, spell.seconds)))
    }

    pub(super) fn action(&self, selection: &Selection, seconds: Option<f64>) -> Measure {
        let ends = [selection.frames.start, selection.frames.end - 1];
        let captured = (ends[1] - ends[0]) as f64 * self.after.frame_time;
        self.times([(ends, seconds.unwrap_or(captured))].into_iter())
    }

    /// Each of `spells` is two frames of the capture, and the seconds that should pass between them.
    fn times(&self, spells: impl Iterator<Item = ([usize; 2], f64)>) -> Measure {
        let samples = spells.map(|(ends, seconds)| Sample {
            asked: seconds,
            achieved: self.playback.time_of(ends[1]) - self.playback.time_of(ends[0]),
            frames: self.frames_between(ends),
        });
        Measure::worst_of(samples, ["s", "s off"], FRAMES_TOLERANCE * self.after.frame_time.max(1.0 / 60.0))
    }

    /// The written frames from one frame of the capture to another.
    fn frames_between(&self, ends: [usize; 2]) -> Range<usize> {
        self.playback.frames_of(&(ends[0]..ends[1] + 1))
    }

    /// The last pose should be the first, further on, and the change in a joint's velocity from the last step to the first
    /// should be like those between other steps.
    pub(super) fn seam(&self) -> Measure {
        let (world, parts) = (&self.after.world, self.after.body.parts());
        let last = world.len() - 1;
        let moved = |joint: usize, from: usize, to: usize| {
            world[to][joint].translation.vector - world[from][joint].translation.vector
        };
        let change = |from: usize, to: usize| {
            let changes = parts.iter().map(|&(_, joint)| moved(joint, to, to + 1) - moved(joint, from, from + 1));
            greatest(changes.map(|change| change.norm())) / self.after.frame_time
        };
        let seam = change(last - 1, 0);
        let elsewhere = greatest((1..last).map(|frame| change(frame - 1, frame)));
        let travel = self.after.mass_centres[last] - self.after.mass_centres[0];
        let gap = greatest(parts.iter().map(|&(_, joint)| (moved(joint, 0, last) - travel).norm()));
        let at_seam = |error, tolerance, unit| Deviation { error, tolerance, unit, frames: last..last + 1 };
        let (cycle, travel) = (self.part.frames, travel.norm());
        Measure {
            asked: Quantity::new(
                json!({ "frames": [cycle.first, cycle.last] }),
                format!("frames {cycle} with no seam"),
            ),
            achieved: Quantity::new(
                json!({ "travel": rounded(travel, 4), "seam_velocity_change": rounded(seam, 4) }),
                format!("{travel:.2} m a cycle; {seam:.2} m/s change at the seam, and up to {elsewhere:.2} elsewhere"),
            ),
            deviation: Deviation::worst([
                at_seam(seam, SEAM_RATIO * elsewhere + SEAM_SPEED_TOLERANCE, "m/s of change"),
                at_seam(gap, self.length_tolerance(), "m from the first pose"),
            ]),
        }
    }

    pub(super) fn jump_height(&self, selection: &Selection) -> Measure {
        let heights = self.plan.apexes[selection.entries.clone()].iter().map(|apex| {
            let frames = self.frames_between(apex.ends);
            let rise = greatest(self.after.mass_centres[frames.clone()].iter().map(|centre| centre.y - apex.base));
            Sample { asked: apex.rise, achieved: rise, frames }
        });
        Measure::worst_of(heights, ["m", "m off"], self.length_tolerance())
    }

    pub(super) fn pin(&self, selection: &Selection) -> Measure {
        let (pin, playback) = (&self.plan.pins[selection.entries.start], self.playback);
        let last_source = playback.source_frames[playback.source_frames.len() - 1];
        let sample = |frame: usize| {
            // The moment of a pinned frame may lie between two written ones.
            let moment = (playback.time_of(frame) / self.after.frame_time).min((self.after.world.len() - 1) as f64);
            let (before, after) = (moment.floor() as usize, moment.ceil() as usize);
            let at = |joint: usize| {
                let [from, to] = [before, after].map(|frame| self.after.world[frame][joint].translation.vector);
                from.lerp(&to, moment.fract())
            };
            let (target, _) = pin.targets[frame];
            let achieved = match pin.toward {
                Some(end) => (at(end) - at(pin.joint)).angle(&target).to_degrees(),
                None => (at(pin.joint) - target).norm(),
            };
            Sample { asked: 0.0, achieved, frames: before..after + 1 }
        };
        let samples = pin.frames.clone().filter(|&frame| frame as f64 <= last_source).map(sample);
        match pin.toward {
            Some(_) => Measure::worst_of(samples, ["° off", "degrees off"], ANGLE_TOLERANCE_DEGREES),
            None => Measure::worst_of(samples, ["m off", "m off"], self.length_tolerance()),
        }
    }

    pub(super) fn force_cap(&self, selection: &Selection) -> Measure {
        let (_, cap) = self.plan.caps[selection.entries.start];
        let asked = Quantity::number(cap, "body weights at most");
        let forces =
            self.playback.frames_of(&selection.frames).map(|frame| (frame, self.after.peak_force(frame..frame + 1)));
        let Some((frame, peak)) = forces.max_by(|a, b| a.1.total_cmp(&b.1)) else {
            return Measure::informative(asked, Quantity::unmeasured("no frame shows it"));
        };
        let deviation = Deviation {
            error: (peak - cap).max(0.0),
            tolerance: cap * if self.playback.is_refined { FORCE_TOLERANCE } else { UNREFINED_CAP_TOLERANCE },
            unit: "body weights over",
            frames: frame..frame + 1,
        };
        Measure { asked, achieved: Quantity::number(peak, "body weights"), deviation: Some(deviation) }
    }
}
