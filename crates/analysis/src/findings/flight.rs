//! Faults in the air.

use std::ops::Range;

use ballon_core::environment::LoadSample;
use ballon_core::motion::filter::runs;
use ballon_core::motion::geometry::Vec3;

use super::{Fault, FaultSearch, Finding};

// Seconds.
/// This much of each end of a flight may still be on the ground.
const DOUBT: f64 = 0.02;
/// A shorter flight has too few frames to judge.
const SHORTEST: f64 = 0.1;
/// Metres for the reference adult. A path that is no further from the right one is within a capture's noise.
const LEAST_SAG: f64 = 0.006;

impl FaultSearch<'_> {
    /// The certainly airborne frames of each flight that is long enough to judge and has no external load.
    fn free_flights(&self) -> impl Iterator<Item = Range<usize>> {
        let measurement = self.analysis.measurement;
        let doubt = self.frames(DOUBT);
        let is_free =
            |frame: usize| measurement.environment.loads.iter().all(|load| load.frames[frame] == LoadSample::default());
        let inner =
            self.analysis.flights().into_iter().map(move |air| air.start + doubt..air.end.saturating_sub(doubt));
        inner.filter(move |air| air.len() > self.frames(SHORTEST).max(2) && air.clone().all(is_free))
    }

    pub(super) fn falls(&self) -> Vec<Finding> {
        let measurement = self.analysis.measurement;
        let gravity = measurement.environment.gravity;
        let judge = |frames: Range<usize>| {
            let fall = measurement.fall(frames.clone());
            let seconds = (frames.len() - 1) as f64 * measurement.frame_time;
            let text = match fall {
                _ if fall.abs() < 0.15 * gravity => format!("hangs in the air, and should fall at {gravity:.1} m/s²"),
                ..0.0 => format!("is lifted at {:.1} m/s², and should fall at {gravity:.1}", -fall),
                _ => format!("falls at {fall:.1} m/s², should be {gravity:.1}"),
            };
            let shows = (fall - gravity).abs() * seconds * seconds / 8.0 > LEAST_SAG * measurement.body.size();
            self.finding(Fault::Fall, frames, None, (fall - gravity).abs(), text).filter(|_| shows)
        };
        // Where the body hangs for part of a flight, the finding has only those frames.
        let in_flight = |air: Range<usize>| {
            let hangs = runs(air.clone().map(|frame| measurement.is_held_up(frame))).into_iter();
            let hangs = hangs
                .filter(|run| run.len() > self.frames(SHORTEST).max(2))
                .map(|run| air.start + run.start..air.start + run.end);
            let hangs: Vec<Finding> = hangs.filter_map(judge).collect();
            if hangs.is_empty() { judge(air).into_iter().collect() } else { hangs }
        };
        self.free_flights().flat_map(in_flight).collect()
    }

    pub(super) fn spins(&self) -> Vec<Finding> {
        /// An upright body's radius of gyration about a horizontal axis, in statures.
        const TUMBLE_GYRATION: f64 = 0.24;
        /// The same about the vertical, with the arms away from the body.
        const TWIST_GYRATION: f64 = 0.13;
        let body = self.analysis.measurement.body;
        let judge = |air: Range<usize>| {
            // A mean over each end is steadier than one frame.
            let part = self.frames(SHORTEST).min(air.len() / 2);
            let mean = |first: usize| {
                self.analysis.momenta[first..first + part].iter().map(|[_, angular]| angular).sum::<Vec3>()
                    / part as f64
            };
            let change = mean(air.end - part) - mean(air.start);
            let rate = |part: f64, gyration: f64| part / (body.mass * (gyration * body.stature).powi(2));
            let tumble = rate(change.xz().norm(), TUMBLE_GYRATION);
            let twist = rate(change.y.abs(), TWIST_GYRATION);
            let (what, rate) = if twist > tumble { ("twist", twist) } else { ("tumble", tumble) };
            let text = format!(
                "its {what} changes in the air by about {:.0}° a second, with nothing to push on",
                rate.to_degrees()
            );
            self.finding(Fault::Spin, air, None, rate, text)
        };
        self.free_flights().filter_map(judge).collect()
    }
}
