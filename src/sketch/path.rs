//! The draft's timing, and the path of its centre of mass.
//!
//! Lengths are in metres and times in seconds, for the reference adult. Lengths scale with the body's size, and times with its
//! root. Pairs are for lift-off and landing.

use std::ops::Range;

use ballon_core::capture::{Capture, Stage};
use ballon_core::contact::DrawnStance;
use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::humanoid::Rig;
use ballon_core::motion::Pose;
use ballon_core::motion::curve::{TimeWarp, smoothstep};
use ballon_core::motion::filter::{greatest, runs};
use ballon_core::motion::geometry::{UP, Vec3, level, unwrap_near};

pub(super) const LIFT_OFF: usize = 0;
pub(super) const LANDING: usize = 1;

/// The least time on the ground between two flights, after a landing on one foot and on two.
const MIN_REBOUND_ON_ONE: f64 = 0.2;
const MIN_REBOUND_ON_TWO: f64 = 0.4;
/// The least time on the ground before the first flight and after the last.
const MIN_REST: f64 = 0.9;
/// The time from standing to lift-off, and from landing to standing.
const CROUCH_TIME: f64 = 0.65;
/// Feet that leave or land within this time of each other do so together. It is not scaled.
const SIMULTANEOUS: f64 = 0.1;
/// The centre of mass is ahead of the feet at lift-off, and behind them at landing, by its velocity times this.
const LEAD_TIMES: [f64; 2] = [0.12, 0.11];
/// The distance from the hip to a flat foot's ankle, in leg lengths. A raised heel takes it past 1.
const LEG_EXTENSIONS: [f64; 2] = [1.03, 0.99];
/// A flight's least rise is the sum of a constant, a term per metre of distance, and a term per radian of turn.
const MIN_RISE: f64 = 0.05;
const RISE_PER_METRE: f64 = 0.1;
const RISE_PER_RADIAN: f64 = 0.06;
/// A flight that lands on one foot is a running stride, and needs only this share of that rise.
const STRIDE_RISE_SHARE: f64 = 0.25;
/// The share of a sketched flight's change of pose that is moved to before lift-off, and again to after landing.
const ANTICIPATION: f64 = 0.18;

/// The centre of mass at a frame of the draft.
#[derive(Clone, Copy)]
struct ComState {
    frame: usize,
    position: Vec3,
    /// Metres per frame.
    velocity: Vec3,
}

/// All frame numbers are the draft's.
pub(super) struct ComPath {
    pub stances: Vec<DrawnStance>,
    /// For each flight, the last frame on the ground before it and the first one after it.
    pub flights: Vec<[usize; 2]>,
    /// For each frame, the time in the sketch that gives its pose.
    pub sketch_times: Vec<f64>,
    /// For each frame, the centre of mass of that sketched pose, and that of the draft.
    pub sketched: Vec<Vec3>,
    pub centres: Vec<Vec3>,
}

struct PlannedFlight {
    /// The sketch's last frame on the ground before it, and the first one after it.
    ends: [usize; 2],
    /// The centre of mass at those frames.
    centres: [Vec3; 2],
    /// Its duration in frames of the draft.
    frames: usize,
    lands_on_one_foot: bool,
}

impl PlannedFlight {
    /// `air` are the sketch's frames in which no foot is down.
    fn new(sketch: &Capture, world: &[Pose], stances: &[DrawnStance], air: &Range<usize>) -> Self {
        let body = &sketch.body;
        let time_scale = body.size().sqrt();
        let ends = [air.start - 1, air.end];
        let slack = (SIMULTANEOUS / sketch.clip.frame_time) as usize;
        let footprints_in = |first: usize, last: usize| -> Vec<Vec3> {
            let overlapping = stances.iter().filter(|stance| stance.frames.start <= last && first < stance.frames.end);
            overlapping.map(|stance| stance.position).collect()
        };
        let footprints = [
            footprints_in(ends[LIFT_OFF].saturating_sub(slack), ends[LIFT_OFF]),
            footprints_in(ends[LANDING], ends[LANDING] + slack),
        ];
        let lands_on_one_foot = footprints[LANDING].len() == 1;
        let feet = footprints.map(|points| points.iter().copied().sum::<Vec3>() / points.len() as f64);
        let travel = level(&(feet[LANDING] - feet[LIFT_OFF]));

        let headings = ends.map(|frame| Stage::heading(&body.rig, &world[frame]));
        let turn = unwrap_near(headings[LANDING] - headings[LIFT_OFF], 0.0).abs();
        let min_rise = (MIN_RISE * body.size() + RISE_PER_METRE * travel.norm() + RISE_PER_RADIAN * turn)
            * if lands_on_one_foot { STRIDE_RISE_SHARE } else { 1.0 };
        let sketched_apex =
            air.clone().map(|frame| body.centre_of_mass(&world[frame]).y).fold(f64::NEG_INFINITY, f64::max);

        // The duration sets the legs' slant, the slant the heights at both ends, and those the duration. Iterate to a fixed point.
        let mut seconds = 0.4;
        let mut centres = feet;
        for _ in 0..4 {
            let velocity = travel / (seconds + time_scale * (LEAD_TIMES[LIFT_OFF] + LEAD_TIMES[LANDING]));
            centres = [(LIFT_OFF, 1.0), (LANDING, -1.0)].map(|(end, sign)| {
                let lead = sign * time_scale * LEAD_TIMES[end] * velocity;
                feet[end] + lead + centre_height(sketch, &world[ends[end]], LEG_EXTENSIONS[end], &lead) * UP
            });
            let apex = sketched_apex.max(centres[LIFT_OFF].y.max(centres[LANDING].y) + min_rise);
            seconds = centres.iter().map(|centre| (2.0 * (apex - centre.y) / EARTH_GRAVITY).sqrt()).sum();
        }
        let frames = ((seconds / sketch.clip.frame_time).round() as usize).max(2);
        Self { ends, centres, frames, lands_on_one_foot }
    }

    /// The states at both ends of its parabola, when it lifts off at the draft's frame `start`.
    fn states(&self, start: usize, frame_time: f64) -> [ComState; 2] {
        let mean_velocity = (self.centres[LANDING] - self.centres[LIFT_OFF]) / self.frames as f64;
        let half_change = EARTH_GRAVITY * frame_time * frame_time * UP * self.frames as f64 / 2.0;
        [
            ComState { frame: start, position: self.centres[LIFT_OFF], velocity: mean_velocity + half_change },
            ComState {
                frame: start + self.frames,
                position: self.centres[LANDING],
                velocity: mean_velocity - half_change,
            },
        ]
    }
}

/// The height of the centre of mass over the feet, when it is `lead` ahead of them on legs of that `extension`.
fn centre_height(sketch: &Capture, pose: &Pose, extension: f64, lead: &Vec3) -> f64 {
    /// From the heel's point up to the ankle.
    const ANKLE_ABOVE_HEEL: f64 = 0.03;
    /// A bound on the sketch's own height of the centre of mass over the hips.
    const MAX_ABOVE_HIPS: f64 = 0.08;
    let body = &sketch.body;
    let ankle = body.soles[0].heel.flat.y + ANKLE_ABOVE_HEEL * body.size();
    let leg = extension * body.rig.legs[0].length(pose);
    // The legs slant by 45° at most.
    let hips_above_ankle = (leg * leg - lead.norm_squared()).max(leg * leg / 2.0).sqrt();
    let above_hips = body.centre_of_mass(pose).y - Rig::midpoint(&body.rig.legs, pose).y;
    ankle + hips_above_ankle + above_hips.min(MAX_ABOVE_HIPS * body.size())
}

/// The number of frames for a time that is stated for the reference adult.
fn frames_in(sketch: &Capture, seconds: f64) -> usize {
    (seconds * sketch.body.size().sqrt() / sketch.clip.frame_time).ceil() as usize
}

/// The frames that bound the phases. Even phases are on the ground, and phase `2 i + 1` is flight `i`.
struct PhaseBounds {
    sketch: Vec<usize>,
    draft: Vec<usize>,
}

impl PhaseBounds {
    /// Flights take their planned durations. A ground phase keeps its own, unless that is too short.
    fn new(sketch: &Capture, flights: &[PlannedFlight]) -> Self {
        let mut bounds = vec![0];
        bounds.extend(flights.iter().flat_map(|flight| flight.ends));
        bounds.push(sketch.clip.frames() - 1);
        let min_ground_frames = |flights_before: usize| {
            if flights.is_empty() {
                1
            } else if flights_before == 0 || flights_before == flights.len() {
                frames_in(sketch, MIN_REST)
            } else if flights[flights_before - 1].lands_on_one_foot {
                frames_in(sketch, MIN_REBOUND_ON_ONE)
            } else {
                frames_in(sketch, MIN_REBOUND_ON_TWO)
            }
        };
        let mut draft = vec![0];
        for (phase, ends) in bounds.windows(2).enumerate() {
            let is_flight = phase % 2 == 1;
            let length = if is_flight {
                flights[phase / 2].frames
            } else {
                (ends[1] - ends[0]).max(min_ground_frames(phase / 2))
            };
            draft.push(draft[phase] + length);
        }
        Self { sketch: bounds, draft }
    }

    /// The draft's frames for frames of the sketch that are on the ground. A phase of one sketched frame is covered whole.
    fn retime(&self, frames: &Range<usize>) -> Range<usize> {
        let retime = |frame: usize, share_if_empty: f64| {
            let landings = self.sketch.iter().step_by(2).skip(1);
            let phase = 2 * landings.take_while(|&&landing| landing <= frame).count();
            let length = self.sketch[phase + 1] - self.sketch[phase];
            let share = if length == 0 { share_if_empty } else { (frame - self.sketch[phase]) as f64 / length as f64 };
            self.draft[phase] + (share * (self.draft[phase + 1] - self.draft[phase]) as f64).round() as usize
        };
        retime(frames.start, 0.0)..retime(frames.end - 1, 1.0) + 1
    }

    /// For each frame of the draft, the time in the sketch that gives its pose.
    fn sketch_times(&self, flights: &[PlannedFlight], frame_time: f64) -> Vec<f64> {
        let mut frames = vec![0.0];
        for &PlannedFlight { ends: [from, to], .. } in flights {
            frames.extend([ANTICIPATION, 1.0 - ANTICIPATION].map(|share| from as f64 + share * (to - from) as f64));
        }
        frames.push(self.sketch[self.sketch.len() - 1] as f64);
        let times = frames.iter().map(|frame| frame * frame_time).collect();
        let warp = TimeWarp::new(self.draft.iter().map(|&frame| frame as f64).collect(), times);
        (0..=self.draft[self.draft.len() - 1]).map(|frame| warp.at(frame as f64)).collect()
    }
}

/// Writes the cubic Hermite curve from one state to another into `centres`. For a flight's states it is the parabola.
fn write_hermite(centres: &mut [Vec3], from: ComState, to: ComState) {
    let span = (to.frame - from.frame) as f64;
    for (frame, centre) in centres[from.frame..=to.frame].iter_mut().enumerate() {
        let t = frame as f64 / span.max(1.0);
        let tangents = span * (1.0 - t) * t * ((1.0 - t) * from.velocity - t * to.velocity);
        *centre = from.position.lerp(&to.position, smoothstep(t)) + tangents;
    }
}

/// The `sketched` path with each flight replaced by its parabola, and joined to it over `crouch` frames.
fn ballistic_path(sketched: &[Vec3], flights: &[[ComState; 2]], crouch: usize) -> Vec<Vec3> {
    let standing = |frame: usize| ComState {
        frame,
        position: sketched[frame],
        velocity: sketched[frame] - sketched[frame.max(1) - 1],
    };
    let mut centres = sketched.to_vec();
    for (index, &[lift_off, landing]) in flights.iter().enumerate() {
        write_hermite(&mut centres, lift_off, landing);
        let Some(&[next, _]) = flights.get(index + 1) else { break };
        if next.frame - landing.frame > 2 * crouch {
            write_hermite(&mut centres, landing, standing(landing.frame + crouch));
            write_hermite(&mut centres, standing(next.frame - crouch), next);
        } else {
            write_hermite(&mut centres, landing, next);
        }
    }
    if let (Some(&[first, _]), Some(&[_, last])) = (flights.first(), flights.last()) {
        write_hermite(&mut centres, standing(first.frame - crouch), first);
        write_hermite(&mut centres, last, standing(last.frame + crouch));
    }
    centres
}

impl ComPath {
    /// `stances` are on the sketch's frames.
    pub fn new(sketch: &Capture, world: &[Pose], mut stances: Vec<DrawnStance>) -> Self {
        let frame_time = sketch.clip.frame_time;
        let mut airborne = vec![true; world.len()];
        for stance in &stances {
            airborne[stance.frames.clone()].fill(false);
        }
        let complete = runs(airborne).into_iter().filter(|air| air.start > 0 && air.end < world.len());
        let flights: Vec<PlannedFlight> =
            complete.map(|air| PlannedFlight::new(sketch, world, &stances, &air)).collect();

        let bounds = PhaseBounds::new(sketch, &flights);
        for stance in &mut stances {
            stance.frames = bounds.retime(&stance.frames);
        }
        let sketch_times = bounds.sketch_times(&flights, frame_time);
        let centre_of = |pose: &Pose| sketch.body.centre_of_mass(&sketch.clip.skeleton.world(pose));
        let sketched: Vec<Vec3> = sketch.clip.sample(&sketch_times).iter().map(centre_of).collect();

        let states: Vec<[ComState; 2]> = flights
            .iter()
            .enumerate()
            .map(|(index, flight)| flight.states(bounds.draft[2 * index + 1], frame_time))
            .collect();
        Self {
            stances,
            flights: states.iter().map(|ends| ends.map(|state| state.frame)).collect(),
            centres: ballistic_path(&sketched, &states, frames_in(sketch, CROUCH_TIME)),
            sketch_times,
            sketched,
        }
    }

    /// Metres by which the centre of mass is below the sketch's in `frame`. It is 0 in flight.
    pub fn crouch(&self, frame: usize) -> f64 {
        let is_flying = self.flights.iter().any(|ends| (ends[LIFT_OFF]..=ends[LANDING]).contains(&frame));
        greatest((!is_flying).then(|| self.sketched[frame].y - self.centres[frame].y))
    }
}
