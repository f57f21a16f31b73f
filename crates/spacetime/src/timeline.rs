//! The knots: the time in the capture that each stands for, and their planned spacing after the edits.

use ballon_core::capture::Capture;
use ballon_core::contact::{Footprint, flights};
use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::humanoid::Extremity;
use ballon_core::motion::curve::TimeWarp;

use super::scenario::Scenario;

/// Landings and lift-offs that are closer than this fraction of a knot interval share one knot.
const SHORTEST_PHASE: f64 = 0.7;

/// A warm start keeps the knots while no phase's log-stretch has changed by more than this since they were placed.
const MAX_RETIMING: f64 = 0.12;

// Under gravity `g`, a phase is planned to last `(g₀/g)^power` times as long. A power of 0.5 for all would be plain
// slow motion. Legs still push at about their own speed, so a flight takes most of the change and the stances beside it
// take little. Away from flights the body is an inverted pendulum, which is nearer to 0.5.
const FLIGHT_POWER: f64 = 0.6;
const LEAP_POWER: f64 = 0.15;
const PENDULUM_POWER: f64 = 0.4;
/// A stance within this many seconds of a flight uses `LEAP_POWER`.
const LEAP_REACH: f64 = 0.3;
/// A flight with a height edit is timed by `√((rise + offset) / (captured rise + offset))`. The offset, in metres,
/// keeps that finite for a flight that hardly rises.
const RISE_OFFSET: f64 = 0.03;

#[derive(Debug, Clone)]
pub struct Timeline {
    /// Each knot's time in the capture.
    pub source_times: Vec<f64>,
    /// Each interval's planned length in seconds, after the edits.
    pub planned_steps: Vec<f64>,
    /// For each interval, whether an edit has set that length.
    pub set: Vec<bool>,
    frame_time: f64,
    /// Each phase's count of intervals, and the stretch for which its knots were laid.
    phase_knots: Vec<(usize, f64)>,
    /// The times in the capture at which one contact phase ends and the next begins, from 0 to its duration.
    borders: Vec<f64>,
}

/// Times from 0, given the intervals between them.
pub fn times(steps: &[f64]) -> Vec<f64> {
    let later = steps.iter().scan(0.0, |time, step| {
        *time += step;
        Some(*time)
    });
    [0.0].into_iter().chain(later).collect()
}

/// The time between two consecutive landings or lift-offs.
struct ContactPhase {
    middle: f64,
    length: f64,
    stretch: f64,
    is_set: bool,
}

/// The phases between `borders`, stretched for gravity, then for the jumps' heights, and then to the set durations.
fn plan_phases(borders: &[f64], capture: &Capture, scenario: &Scenario) -> Vec<ContactPhase> {
    let Capture { clip, footprints, seams, .. } = capture;
    let seconds = |frame: usize| frame as f64 * clip.frame_time;
    let gravity_ratio = if scenario.free_timing { EARTH_GRAVITY / scenario.environment.gravity } else { 1.0 };
    let flights = flights(footprints, clip.frames());
    let within = |middle: f64, ends: [usize; 2]| seconds(ends[0]) < middle && middle < seconds(ends[1]);
    let phase = |ends: &[f64]| {
        let (middle, length) = ((ends[0] + ends[1]) / 2.0, ends[1] - ends[0]);
        let distances = flights.iter().map(|air| (seconds(air.start) - middle).max(middle - seconds(air.end - 1)));
        let apex = scenario.apexes.iter().find(|apex| scenario.free_timing && within(middle, apex.ends));
        let stretch = match (apex, distances.fold(f64::INFINITY, f64::min)) {
            (Some(apex), _) => (gravity_ratio * (apex.rise + RISE_OFFSET) / (apex.captured_rise + RISE_OFFSET)).sqrt(),
            (None, distance) if distance < clip.frame_time => gravity_ratio.powf(FLIGHT_POWER),
            (None, distance) if distance < length / 2.0 + LEAP_REACH => gravity_ratio.powf(LEAP_POWER),
            _ => gravity_ratio.powf(PENDULUM_POWER),
        };
        ContactPhase { middle, length, stretch, is_set: false }
    };
    let mut phases: Vec<ContactPhase> = borders.windows(2).map(phase).collect();
    let ends = [0, phases.len() - 1];
    for (end, _) in ends.into_iter().zip(seams.kept()).filter(|(_, kept)| *kept) {
        (phases[end].stretch, phases[end].is_set) = (1.0, true);
    }
    for interval in [false, true].into_iter().flat_map(|is_whole_clip| {
        scenario.durations.iter().filter(move |interval| interval.is_whole_clip == is_whole_clip)
    }) {
        let total = |is_set: bool| -> f64 {
            phases
                .iter()
                .filter(|p| p.is_set == is_set && within(p.middle, interval.ends))
                .map(|p| p.length * p.stretch)
                .sum()
        };
        let factor = (interval.seconds - total(true)) / total(false);
        for phase in phases.iter_mut().filter(|phase| !phase.is_set && within(phase.middle, interval.ends)) {
            (phase.stretch, phase.is_set) = (factor * phase.stretch, true);
        }
    }
    if seams.cycle().is_some() {
        phases[ends[1]].stretch = phases[0].stretch;
    }
    phases
}

/// Each interval's planned length, and whether an edit has set it.
fn intervals(phases: &[ContactPhase], phase_knots: &[(usize, f64)]) -> (Vec<f64>, Vec<bool>) {
    let each = phases.iter().zip(phase_knots).flat_map(|(phase, &(count, _))| {
        std::iter::repeat_n((phase.length * phase.stretch / count as f64, phase.is_set), count)
    });
    each.unzip()
}

impl Timeline {
    /// Places a knot on every landing and lift-off, and evenly between them, timed for `scenario`. A window's end or a
    /// loop's seam gets an interval of its own.
    pub fn new(capture: &Capture, scenario: &Scenario) -> Self {
        let Capture { clip, footprints, seams, .. } = capture;
        let has_seam = seams.kept().map(|kept| kept || seams.cycle().is_some());
        let seconds = |frame: usize| frame as f64 * clip.frame_time;
        let mut events: Vec<usize> =
            footprints.iter().flat_map(|print| [print.frames.start, print.frames.end - 1]).collect();
        events.sort_unstable();
        let (mut borders, shortest) = (vec![0.0], SHORTEST_PHASE / scenario.knots_per_second);
        let [opens, closes] = has_seam.map(|has_seam| f64::from(has_seam) * seconds(capture.seam_frames()));
        borders.extend(has_seam[0].then_some(opens));
        for time in events.into_iter().map(seconds) {
            if time - borders[borders.len() - 1] > shortest && clip.duration() - closes - time > shortest {
                borders.push(time);
            }
        }
        borders.extend(has_seam[1].then_some(clip.duration() - closes));
        borders.push(clip.duration());

        let phases = plan_phases(&borders, capture, scenario);
        let (mut phase_knots, mut planned_borders) = (Vec::new(), vec![0.0]);
        for (index, &ContactPhase { length, stretch, .. }) in phases.iter().enumerate() {
            // A stretched phase is also gentler, so its knot count grows only with the square root of the stretch.
            let fewest = if borders.len() == 2 { 4.0 } else { 1.0 };
            let is_seam = index == 0 && has_seam[0] || index + 2 == borders.len() && has_seam[1];
            let count =
                if is_seam { 1.0 } else { (length * stretch.sqrt() * scenario.knots_per_second).round().max(fewest) };
            phase_knots.push((count as usize, stretch));
            planned_borders.push(planned_borders[planned_borders.len() - 1] + length * stretch);
        }
        // The map from planned time to captured time is smooth, or every joint's velocity would jump at each border.
        let warp = TimeWarp::new(planned_borders, borders.clone());
        let (planned_steps, set) = intervals(&phases, &phase_knots);
        let source_times = times(&planned_steps).into_iter().map(|time| warp.at(time)).collect();
        Self { source_times, planned_steps, set, frame_time: clip.frame_time, phase_knots, borders }
    }

    /// The same knots, timed for another `scenario` of the same capture, or `None` if its timing is too different.
    pub fn retimed(&self, capture: &Capture, scenario: &Scenario) -> Option<Self> {
        let phases = plan_phases(&self.borders, capture, scenario);
        let fits = phases
            .iter()
            .zip(&self.phase_knots)
            .all(|(phase, (_, phase_knots))| (phase.stretch / phase_knots).ln().abs() < MAX_RETIMING);
        let (planned_steps, set) = intervals(&phases, &self.phase_knots);
        fits.then(|| Self { planned_steps, set, ..self.clone() })
    }

    pub fn source_steps(&self) -> Vec<f64> {
        self.source_times.windows(2).map(|pair| pair[1] - pair[0]).collect()
    }

    /// The frame of the capture nearest to `knot`.
    pub fn frame(&self, knot: usize) -> usize {
        (self.source_times[knot] / self.frame_time).round() as usize
    }

    /// Each knot's frame of the capture, with its fraction.
    pub fn frames(&self) -> Vec<f64> {
        self.source_times.iter().map(|time| time / self.frame_time).collect()
    }

    /// The knot nearest to `frame`.
    pub fn knot(&self, frame: usize) -> usize {
        let time = frame as f64 * self.frame_time;
        let after = self.source_times.partition_point(|&t| t < time).clamp(1, self.source_times.len() - 1);
        after - usize::from(time - self.source_times[after - 1] < self.source_times[after] - time)
    }

    /// The frame of the capture, with its fraction, at the knot nearest to `frame`.
    pub fn snap(&self, frame: usize) -> f64 {
        self.source_times[self.knot(frame)] / self.frame_time
    }

    /// The planned duration over the captured one.
    pub fn time_scale(&self) -> f64 {
        self.planned_steps.iter().sum::<f64>() / self.source_times[self.planned_steps.len()]
    }

    /// The footprints with knots for frames. A foot stands in one place at a time, so any overlap goes to the earlier.
    pub fn on_knots(&self, footprints: &[Footprint]) -> Vec<Footprint> {
        let mut free_from = [0; Extremity::COUNT];
        let convert = |print: &Footprint| {
            let (first, last) = (print.frames.start, print.frames.end - 1);
            let frames = self.knot(first).max(free_from[print.limb.index()])..self.knot(last) + 1;
            free_from[print.limb.index()] = frames.end;
            let supports =
                frames.clone().filter_map(|knot| print.support(self.frame(knot).clamp(first, last))).collect();
            Footprint { frames, supports, ..print.clone() }
        };
        footprints.iter().map(convert).filter(|print| !print.frames.is_empty()).collect()
    }
}
