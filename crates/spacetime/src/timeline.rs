//! The knots: the time in the capture that each stands for, and their planned spacing after the edits.

use ballon_core::capture::{Capture, Seams};
use ballon_core::contact::Footprint;
use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::humanoid::Extremity;
use ballon_core::motion::curve::{TimeWarp, smoothstep};
use ballon_core::motion::filter::greatest;

use crate::knot::{Knot, KnotFootprint, PerInterval, PerKnot};
use crate::neighbours::Meeting;
use crate::scenario::Scenario;

/// Landings and lift-offs that are closer than this fraction of a knot interval share one knot.
const SHORTEST_PHASE: f64 = 0.7;

/// A warm start keeps the knots while no phase's log-stretch has changed by more than this since they were placed.
const MAX_RETIMING: f64 = 0.12;

// Under gravity `g`, a phase is planned to last `(g₀/g)^power` times as long. A power of 0.5 for all would be plain
// slow motion. Legs still push at about their own speed, so a flight takes most of the change and the stances beside it
// take little. Away from flights the body is an inverted pendulum, which is nearer to 0.5.
const FLIGHT_POWER: f64 = 0.6;
/// Under a lower gravity, a body that keeps up its effort lifts off nearly as fast as before, for which the power would be 1.
const LOPING_POWER: f64 = 0.85;
const LEAP_POWER: f64 = 0.15;
const PENDULUM_POWER: f64 = 0.4;
/// A body that rolls or falls on the floor is moved by gravity more than by its muscles.
const FLOOR_WORK_POWER: f64 = 0.5;
/// A stance within this many seconds of a flight uses `LEAP_POWER`.
const LEAP_REACH: f64 = 0.3;
/// A flight with a height edit is timed by `√((rise + offset) / (captured rise + offset))`. The offset, in metres,
/// keeps that finite for a flight that hardly rises.
const RISE_OFFSET: f64 = 0.03;

/// Seconds. A flight is not tempered to less than this, or it would be lost.
const SHORTEST_FLIGHT: f64 = 0.09;

/// A robot's first and last interval, in written frames. The end knots have no dynamics constraints, so every frame whose
/// acceleration is measured must lie between two inner knots.
const ROBOT_END_SHARE: f64 = 0.8;

/// The factors by which the phases on the ground may be scaled to give the clip its duration.
const GROUND_FACTORS: std::ops::Range<f64> = 0.6..2.0;

#[derive(Debug, Clone)]
pub struct Timeline {
    /// Each knot's time in the capture.
    pub source_times: PerKnot<f64>,
    /// Each interval's planned length in seconds, after the edits.
    pub planned_steps: PerInterval<f64>,
    /// For each interval, whether an edit has set that length.
    pub is_fixed: PerInterval<bool>,
    frame_time: f64,
    phase_knots: Vec<PhaseKnots>,
    /// The times in the capture at which one contact phase ends and the next begins, from 0 to its duration.
    borders: Vec<f64>,
}

/// How one contact phase was divided when the knots were placed.
#[derive(Debug, Clone, Copy)]
struct PhaseKnots {
    intervals: usize,
    /// The phase's planned stretch at that time.
    stretch: f64,
}

/// Each knot's time from 0, given the intervals' lengths.
pub fn times(steps: &PerInterval<f64>) -> PerKnot<f64> {
    let later = steps.iter().scan(0.0, |time, step| {
        *time += step;
        Some(*time)
    });
    [0.0].into_iter().chain(later).collect()
}

/// The time between two consecutive landings or lift-offs.
struct ContactPhase {
    /// Its middle and its length in the capture, in seconds.
    middle: f64,
    length: f64,
    /// Its planned length over its captured one.
    stretch: f64,
    /// Whether an edit or a window's end has fixed that.
    is_fixed: bool,
}

/// The phases between `borders`, stretched for gravity, then for the jumps' heights, and then to the set durations.
fn plan_phases(borders: &[f64], capture: &Capture, scenario: &Scenario) -> Vec<ContactPhase> {
    let Capture { clip, body_contacts, seams, .. } = capture;
    let seconds = |frame: usize| frame as f64 * clip.frame_time;
    let gravity_ratio = if scenario.free_timing { EARTH_GRAVITY / scenario.environment.gravity } else { 1.0 };
    let keenness = if gravity_ratio > 1.0 { scenario.effort.min(1.0) } else { 0.0 };
    let flight_power = FLIGHT_POWER + keenness * (LOPING_POWER - FLIGHT_POWER);
    let flights = capture.flights();
    let within = |middle: f64, ends: [usize; 2]| seconds(ends[0]) < middle && middle < seconds(ends[1]);
    let phase = |ends: &[f64]| {
        let middle = (ends[0] + ends[1]) / 2.0;
        let length = ends[1] - ends[0];
        let distances = flights.iter().map(|air| (seconds(air.start) - middle).max(middle - seconds(air.end - 1)));
        let apex = scenario.apexes.iter().find(|apex| scenario.free_timing && within(middle, apex.ends));
        let stretch = match (apex, distances.fold(f64::INFINITY, f64::min)) {
            (Some(apex), _) => (gravity_ratio * (apex.rise + RISE_OFFSET) / (apex.captured_rise + RISE_OFFSET)).sqrt(),
            _ if body_contacts.iter().any(|own| within(middle, [own.frames.start, own.frames.end])) => {
                gravity_ratio.powf(FLOOR_WORK_POWER)
            }
            (None, distance) if distance < clip.frame_time => gravity_ratio.powf(flight_power),
            (None, distance) if distance < length / 2.0 + LEAP_REACH => gravity_ratio.powf(LEAP_POWER),
            _ => gravity_ratio.powf(PENDULUM_POWER),
        };
        let tempering = match flights.iter().find(|air| within(middle, [air.start.saturating_sub(1), air.end])) {
            Some(_) if apex.is_some() => 1.0,
            Some(_) => scenario.pace.flight.max((SHORTEST_FLIGHT / (length * stretch)).min(1.0)),
            None => scenario.pace.ground,
        };
        ContactPhase { middle, length, stretch: tempering * stretch, is_fixed: false }
    };
    let mut phases: Vec<ContactPhase> = borders.windows(2).map(phase).collect();
    let ends = [0, phases.len() - 1];
    for (end, is_kept) in ends.into_iter().zip(seams.kept()) {
        if is_kept {
            phases[end].stretch = 1.0;
            phases[end].is_fixed = true;
        }
    }
    let parts = scenario.durations.iter().filter(|interval| !interval.is_whole_clip);
    let whole = scenario.durations.iter().filter(|interval| interval.is_whole_clip);
    for interval in parts.chain(whole) {
        // Legs can push faster or slower, but a flight's time is set by its height. So the ground takes the change, if it can.
        let is_flight = |phase: &ContactPhase| {
            flights.iter().any(|air| within(phase.middle, [air.start.saturating_sub(1), air.end]))
        };
        let time = |is_chosen: &dyn Fn(&ContactPhase) -> bool| -> f64 {
            phases.iter().filter(|phase| is_chosen(phase)).map(|phase| phase.length * phase.stretch).sum()
        };
        let on_ground = time(&|phase| !phase.is_fixed && !is_flight(phase));
        let ground_factor = 1.0 + (interval.seconds - time(&|_| true)) / on_ground;
        if interval.is_whole_clip && scenario.effort > 0.0 && GROUND_FACTORS.contains(&ground_factor) {
            phases.iter_mut().filter(|phase| is_flight(phase)).for_each(|phase| phase.is_fixed = true);
        }
        let total = |is_fixed: bool| -> f64 {
            phases
                .iter()
                .filter(|p| p.is_fixed == is_fixed && within(p.middle, interval.ends))
                .map(|p| p.length * p.stretch)
                .sum()
        };
        let factor = (interval.seconds - total(true)) / total(false);
        for phase in phases.iter_mut().filter(|phase| !phase.is_fixed && within(phase.middle, interval.ends)) {
            phase.stretch *= factor;
            phase.is_fixed = true;
        }
    }
    if seams.cycle().is_some() {
        phases[ends[1]].stretch = phases[0].stretch;
    }
    phases
}

/// Each interval's planned length, and whether an edit has set it.
fn intervals(phases: &[ContactPhase], phase_knots: &[PhaseKnots]) -> (PerInterval<f64>, PerInterval<bool>) {
    let each = phases.iter().zip(phase_knots).flat_map(|(phase, &PhaseKnots { intervals: count, .. })| {
        std::iter::repeat_n((phase.length * phase.stretch / count as f64, phase.is_fixed), count)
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
        if !capture.body_contacts.is_empty() {
            events.extend(capture.flights().into_iter().flat_map(|air| [air.start.saturating_sub(1), air.end]));
        }
        events.sort_unstable();
        let mut borders = vec![0.0];
        let shortest = SHORTEST_PHASE / scenario.knots_per_second;
        let robots_end = capture.body.robot.as_ref().map(|_| ROBOT_END_SHARE * capture.written_frame_time);
        let [opens, closes] = has_seam.map(|has_seam| has_seam.then(|| seconds(capture.seam_frames())).or(robots_end));
        let inner_end = clip.duration() - closes.unwrap_or_default();
        borders.extend(opens);
        for time in events.into_iter().map(seconds) {
            if time - borders[borders.len() - 1] > shortest && inner_end - time > shortest {
                borders.push(time);
            }
        }
        borders.extend(closes.map(|_| inner_end));
        borders.push(clip.duration());

        let phases = plan_phases(&borders, capture, scenario);
        let mut phase_knots = Vec::new();
        let mut planned_borders = vec![0.0];
        for (index, &ContactPhase { length, stretch, .. }) in phases.iter().enumerate() {
            // A stretched phase is also gentler, so its knot count grows only with the square root of the stretch.
            let fewest = if borders.len() == 2 { 4.0 } else { 1.0 };
            let is_seam = index == 0 && has_seam[0] || index + 2 == borders.len() && has_seam[1];
            let count =
                if is_seam { 1.0 } else { (length * stretch.sqrt() * scenario.knots_per_second).round().max(fewest) };
            phase_knots.push(PhaseKnots { intervals: count as usize, stretch });
            planned_borders.push(planned_borders[planned_borders.len() - 1] + length * stretch);
        }
        // The map from planned time to captured time is smooth, or every joint's velocity would jump at each border.
        let warp = TimeWarp::new(planned_borders, borders.clone());
        let (mut planned_steps, mut is_fixed) = intervals(&phases, &phase_knots);
        let source_times = times(&planned_steps).into_iter().map(|time| warp.at(time)).collect();
        Meeting { neighbours: &scenario.neighbours, capture: clip, source_times: &source_times }
            .time(&mut planned_steps, &mut is_fixed);
        Self { source_times, planned_steps, is_fixed, frame_time: clip.frame_time, phase_knots, borders }
    }

    /// A knot on each frame of a written motion, whose timing it keeps. `source_frames` are the frames of the capture that those
    /// stand for. The knots then are the frames, so what holds at the one holds in the other.
    pub fn on_frames(capture: &Capture, source_frames: &[f64]) -> Self {
        let frame_time = capture.clip.frame_time;
        let intervals = source_frames.len() - 1;
        Self {
            source_times: source_frames.iter().map(|frame| frame * frame_time).collect(),
            planned_steps: vec![capture.written_frame_time; intervals].into(),
            is_fixed: vec![true; intervals].into(),
            frame_time,
            phase_knots: Vec::new(),
            borders: Vec::new(),
        }
    }

    /// Whether it was made by [`Self::on_frames`].
    pub fn is_on_frames(&self) -> bool {
        self.borders.is_empty()
    }

    /// The same knots, timed for another `scenario` of the same capture, or `None` if its timing is too different.
    pub fn retimed(&self, capture: &Capture, scenario: &Scenario) -> Option<Self> {
        if self.is_on_frames() {
            return None;
        }
        let phases = plan_phases(&self.borders, capture, scenario);
        let fits = phases
            .iter()
            .zip(&self.phase_knots)
            .all(|(phase, placed)| (phase.stretch / placed.stretch).ln().abs() < MAX_RETIMING);
        let (planned_steps, is_fixed) = intervals(&phases, &self.phase_knots);
        fits.then(|| Self { planned_steps, is_fixed, ..self.clone() })
    }

    /// The same knots, with the capture's own timing.
    pub fn as_captured(&self) -> Self {
        Self { planned_steps: self.source_steps(), ..self.clone() }
    }

    /// 1 at a kept end of the window of `capture`, falling to 0 over the blend time.
    pub fn seam_blend(&self, capture: &Capture, knot: Knot) -> f64 {
        let times = &self.source_times;
        let away = [times[knot] - times[Knot::FIRST + 1], times[self.last_knot() - 1] - times[knot]];
        let ends = away.into_iter().zip(capture.seams.kept());
        greatest(ends.map(|(away, kept)| f64::from(kept) * smoothstep(1.0 - away / Seams::BLEND_TIME)))
    }

    /// Each interval's length in the capture, in seconds.
    pub fn source_steps(&self) -> PerInterval<f64> {
        self.source_times.raw.windows(2).map(|pair| pair[1] - pair[0]).collect()
    }

    pub fn last_knot(&self) -> Knot {
        Knot::from(self.planned_steps.len())
    }

    /// The frame of the capture nearest to `knot`.
    pub fn frame(&self, knot: Knot) -> usize {
        (self.source_times[knot] / self.frame_time).round() as usize
    }

    /// Each knot's frame of the capture, with its fraction.
    pub fn frames(&self) -> PerKnot<f64> {
        self.source_times.iter().map(|time| time / self.frame_time).collect()
    }

    /// The knot nearest to `frame`.
    pub fn knot(&self, frame: usize) -> Knot {
        let time = frame as f64 * self.frame_time;
        let after = self.source_times.partition_point(|&t| t < time).clamp(Knot::FIRST + 1, self.last_knot());
        after - usize::from(time - self.source_times[after - 1] < self.source_times[after] - time)
    }

    /// The frame of the capture, with its fraction, at the knot nearest to `frame`.
    pub fn snap(&self, frame: usize) -> f64 {
        self.source_times[self.knot(frame)] / self.frame_time
    }

    /// The planned duration over the captured one.
    pub fn time_scale(&self) -> f64 {
        self.planned_steps.iter().sum::<f64>() / self.source_times[self.last_knot()]
    }

    /// `footprints` on the knots. Where two of one foot would share a knot, the earlier gets it. One that is left with no
    /// knot is dropped.
    pub fn on_knots(&self, footprints: &[Footprint]) -> Vec<KnotFootprint> {
        let mut free_from = [Knot::FIRST; Extremity::COUNT];
        let convert = |footprint: &Footprint| {
            let first = footprint.frames.start;
            let last = footprint.frames.end - 1;
            let knots = self.knot(first).max(free_from[footprint.limb.index()])..self.knot(last) + 1;
            free_from[footprint.limb.index()] = knots.end;
            let supports = Knot::iter(knots.clone())
                .filter_map(|knot| footprint.support(self.frame(knot).clamp(first, last)))
                .collect();
            KnotFootprint { footprint: footprint.clone(), knots, supports }
        };
        footprints.iter().map(convert).filter(|stance| !stance.knots.is_empty()).collect()
    }
}
