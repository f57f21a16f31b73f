//! The knots: which moment of the capture each stands for, and how far apart the edit is expected to put them.

use crate::body::{EARTH_GRAVITY, Footprint, flights};
use crate::motion::Clip;
use crate::motion::curve::TimeWarp;

const KNOTS_PER_SECOND: f64 = 60.0;
/// Landings and lift-offs closer than this share of a knot's interval fall on one knot.
const SHORTEST_PHASE: f64 = 0.7;

// A phase is expected to last `(g₀/g)` to these powers times as long. With 0.5 for all, the result would be mere slow
// motion. Legs still push at about their own pace, so around a flight the air time takes most of the change. Away from
// flights the body is a pendulum, and follows gravity more nearly.
const FLIGHT_POWER: f64 = 0.6;
const LEAP_POWER: f64 = 0.15;
const PENDULUM_POWER: f64 = 0.4;
/// Seconds from a flight within which a phase on the ground belongs to the leap.
const LEAP_REACH: f64 = 0.3;

#[derive(Debug, Clone)]
pub(crate) struct Timeline {
    /// Each knot's time in the capture.
    pub source_times: Vec<f64>,
    /// Each interval's expected length after the edit.
    pub planned_steps: Vec<f64>,
    frame_time: f64,
}

/// Times from 0, given the intervals between them.
pub(crate) fn times(steps: &[f64]) -> Vec<f64> {
    let later = steps.iter().scan(0.0, |time, step| {
        *time += step;
        Some(*time)
    });
    [0.0].into_iter().chain(later).collect()
}

impl Timeline {
    /// Knots on every landing and lift-off, and evenly between, paced for `gravity`.
    pub fn new(clip: &Clip, footprints: &[Footprint], gravity: f64) -> Self {
        let seconds = |frame: usize| frame as f64 * clip.frame_time;
        let mut events: Vec<usize> =
            footprints.iter().flat_map(|print| [print.frames.start, print.frames.end - 1]).collect();
        events.sort_unstable();
        let (mut borders, shortest) = (vec![0.0], SHORTEST_PHASE / KNOTS_PER_SECOND);
        for time in events.into_iter().map(seconds) {
            if time - borders[borders.len() - 1] > shortest && clip.duration() - time > shortest {
                borders.push(time);
            }
        }
        borders.push(clip.duration());

        let flights = flights(footprints, clip.frames());
        let (mut planned_steps, mut planned_borders) = (Vec::new(), vec![0.0]);
        for phase in borders.windows(2) {
            let (middle, length) = ((phase[0] + phase[1]) / 2.0, phase[1] - phase[0]);
            let distances = flights.iter().map(|air| (seconds(air.start) - middle).max(middle - seconds(air.end - 1)));
            let power = match distances.fold(f64::INFINITY, f64::min) {
                distance if distance < clip.frame_time => FLIGHT_POWER,
                distance if distance < length / 2.0 + LEAP_REACH => LEAP_POWER,
                _ => PENDULUM_POWER,
            };
            let stretch = (EARTH_GRAVITY / gravity).powf(power);
            // A phase that stretches gains knots, though not in proportion: it is also gentler.
            let fewest = if borders.len() == 2 { 4.0 } else { 1.0 };
            let count = (length * stretch.sqrt() * KNOTS_PER_SECOND).round().max(fewest);
            planned_steps.extend(std::iter::repeat_n(length * stretch / count, count as usize));
            planned_borders.push(planned_borders[planned_borders.len() - 1] + length * stretch);
        }
        // The capture plays at a smoothly changing speed, or every joint would jerk at each border.
        let warp = TimeWarp::new(planned_borders, borders);
        let source_times = times(&planned_steps).into_iter().map(|time| warp.at(time)).collect();
        Self { source_times, planned_steps, frame_time: clip.frame_time }
    }

    pub fn source_steps(&self) -> Vec<f64> {
        self.source_times.windows(2).map(|pair| pair[1] - pair[0]).collect()
    }

    /// The frame of the capture nearest to `knot`.
    pub fn frame(&self, knot: usize) -> usize {
        (self.source_times[knot] / self.frame_time).round() as usize
    }

    fn knot(&self, frame: usize) -> usize {
        let time = frame as f64 * self.frame_time;
        let after = self.source_times.partition_point(|&t| t < time).clamp(1, self.source_times.len() - 1);
        after - usize::from(time - self.source_times[after - 1] < self.source_times[after] - time)
    }

    /// The frame of the capture, with its fraction, at the knot nearest to `frame`.
    pub fn snap(&self, frame: usize) -> f64 {
        self.source_times[self.knot(frame)] / self.frame_time
    }

    /// How many times longer than the capture the edit is expected to last.
    pub fn slowness(&self) -> f64 {
        self.planned_steps.iter().sum::<f64>() / self.source_times[self.planned_steps.len()]
    }

    /// The footprints with knots for frames. A foot stands in one place at a time, so any overlap goes to the earlier.
    pub fn on_knots(&self, footprints: &[Footprint]) -> Vec<Footprint> {
        let mut free_from = [0; 2];
        let convert = |print: &Footprint| {
            let (first, last) = (print.frames.start, print.frames.end - 1);
            let frames = self.knot(first).max(free_from[print.side.index()])..self.knot(last) + 1;
            free_from[print.side.index()] = frames.end;
            let supports =
                frames.clone().filter_map(|knot| print.support(self.frame(knot).clamp(first, last))).collect();
            Footprint { frames, supports, ..print.clone() }
        };
        footprints.iter().map(convert).filter(|print| !print.frames.is_empty()).collect()
    }
}
