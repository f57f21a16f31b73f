//! The measures of edits to the world: gravity, friction, the slope, obstacles and outside forces.

use std::ops::Range;

use serde_json::json;

use super::measure::{Deviation, Measure, Quantity};
use super::{Comparison, FORCE_TOLERANCE};
use crate::body::flights;
use crate::motion::geometry::{Vec3, level, place, unit_or};
use crate::report::rounded;
use crate::spacetime::Selection;

/// The share by which the body's fall may differ from gravity.
const GRAVITY_TOLERANCE: f64 = 0.05;
/// Metres for the reference adult. A flight this near to the right parabola meets any gravity, so a short one shows little.
const SAG_TOLERANCE: f64 = 0.002;
/// The least by which the friction used may pass the coefficient.
const LEAST_FRICTION_TOLERANCE: f64 = 0.005;
/// Seconds.
const LASTING_SLIP: f64 = 0.2;

impl Comparison<'_> {
    /// Every flight is judged. The longest is reported, unless another misses.
    pub(super) fn gravity(&self) -> Measure {
        let after = self.after;
        let gravity = after.surroundings.gravity;
        let inner = self.unblended_frames();
        let measure = |flight: Range<usize>| {
            let found = after.gravity_in(flight.clone());
            // An error of a in the acceleration bows a flight of T seconds by a·T²/8.
            let seconds = (flight.len() - 1) as f64 * after.frame_time;
            let unseen = 8.0 * SAG_TOLERANCE * after.body.size() / seconds.powi(2);
            let tolerance = unseen.max(GRAVITY_TOLERANCE.max(self.inherited_fall_error(&flight)) * gravity);
            (found, Deviation { error: (found - gravity).abs(), tolerance, unit: "m/s² off", frames: flight })
        };
        let rank = |deviation: &Deviation| (deviation.severity().max(1.0), deviation.frames.len());
        let chosen = flights(after.footprints, after.world.len())
            .into_iter()
            .map(|flight| flight.start.max(inner.start)..flight.end.min(inner.end))
            .filter(|flight| flight.len() >= 3)
            .map(measure)
            .reduce(|best, next| if rank(&next.1) >= rank(&best.1) { next } else { best });
        let asked = Quantity::number(gravity, "m/s²");
        match chosen {
            Some((found, deviation)) => {
                Measure { asked, achieved: Quantity::number(found, "m/s² in flight"), deviation: Some(deviation) }
            }
            None => Measure::informative(asked, Quantity::unmeasured("there is no flight")),
        }
    }

    /// An approximate clip keeps the capture's faults. This is half the share by which the captured `flight` fell wrongly.
    fn inherited_fall_error(&self, flight: &Range<usize>) -> f64 {
        let captured = self.source(flight.start)..self.source(flight.end - 1) + 1;
        if self.playback.is_refined || captured.len() < 3 {
            return 0.0;
        }
        (self.before.gravity_in(captured) / self.before.surroundings.gravity - 1.0).abs() / 2.0
    }

    /// An approximate clip has the capture's noise, which in one frame can look like any friction. So it misses only by a
    /// use that lasts, and a briefer one shows nothing.
    pub(super) fn friction(&self) -> Measure {
        let coefficient = self.after.surroundings.friction;
        let asked = Quantity::number(coefficient, "at most");
        let greatest_use = |length: usize, unit: &'static str| {
            let inner = self.unblended_frames();
            let spells = (inner.start..(inner.end + 1).saturating_sub(length)).map(|first| first..first + length);
            let uses = spells.filter_map(|frames| Some((self.after.friction_used(frames.clone())?, frames)));
            let (used, frames) = uses.max_by(|a, b| a.0.total_cmp(&b.0))?;
            let tolerance = LEAST_FRICTION_TOLERANCE.max(FORCE_TOLERANCE * coefficient);
            Some((used, Deviation { error: (used - coefficient).max(0.0), tolerance, unit, frames }))
        };
        let Some((used, peak)) = greatest_use(1, "over") else {
            return Measure::informative(asked, Quantity::unmeasured("the ground never carries the body"));
        };
        let deviation = if self.playback.is_refined || !self.misses(&peak) {
            Some(peak)
        } else {
            let lasting = greatest_use((LASTING_SLIP / self.after.frame_time).ceil() as usize, "over on average");
            lasting.map(|(_, deviation)| deviation).filter(|deviation| self.misses(deviation))
        };
        Measure { asked, achieved: Quantity::number(used, "used"), deviation }
    }

    /// The height of each planted foot over its footprint on the slope.
    pub(super) fn slope(&self, forward: f64, left: f64) -> Measure {
        let [forward, left] = [forward, left].map(f64::to_degrees);
        let asked = Quantity::new(
            json!({ "forward": rounded(forward, 2), "left": rounded(left, 2) }),
            format!("{forward:.0}° forward, {left:.0}° left"),
        );
        let deviation = Deviation::worst(self.after.footprints.iter().filter_map(|footprint| {
            let (miss, _) = self.after.footprint_miss(footprint)?;
            let frames = footprint.frames.clone();
            Some(Deviation { error: miss.y.abs(), tolerance: self.length_tolerance(), unit: "m off", frames })
        }));
        let achieved = match &deviation {
            Some(deviation) => Quantity::number(deviation.error, "m off it at most"),
            None => Quantity::unmeasured("no frame shows a footprint"),
        };
        Measure { asked, achieved, deviation }
    }

    pub(super) fn obstacle(&self, selection: &Selection) -> Measure {
        let obstacle = &self.plan.surroundings.obstacles[selection.entries.start];
        let flesh = self.after.body.flesh(&self.after.world[0]);
        let gaps = self.after.world.iter().enumerate().flat_map(|(frame, pose)| {
            flesh.iter().map(move |sphere| {
                (frame, obstacle.distance(&place(&pose[sphere.joint], &sphere.local)) - sphere.radius)
            })
        });
        let (frame, gap) = gaps.fold((0, f64::INFINITY), |least, next| if next.1 < least.1 { next } else { least });
        Measure {
            asked: Quantity::number(0.0, "m clear at least"),
            achieved: Quantity::number(gap, "m clear"),
            deviation: Some(Deviation {
                error: (-gap).max(0.0),
                tolerance: self.length_tolerance() / 2.0,
                unit: "m inside",
                frames: frame..frame + 1,
            }),
        }
    }

    /// The mean level force with which the ground and any other outside forces oppose a `force` edit's.
    pub(super) fn resistance(&self, selection: &Selection) -> Quantity {
        let burdens = &self.after.surroundings.burdens;
        let against = |frame: usize| {
            let own = burdens[selection.entries.start].frames[frame].1;
            let others = burdens.iter().map(|burden| burden.frames[frame].1).sum::<Vec3>() - own;
            -unit_or(&level(&own), Vec3::zeros()).dot(&(self.after.mean_ground_force(frame..frame + 1) + others))
        };
        let frames = self.playback.frames_of(&selection.frames);
        let mean = frames.clone().map(against).sum::<f64>() / frames.len().max(1) as f64;
        Quantity::number(mean, "N against it along the ground, on average")
    }
}
