//! The draft's timing, and the way that its mass centre goes.

use std::ops::Range;

use ballon_core::capture::{Capture, Stage};
use ballon_core::contact::DrawnStance;
use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::humanoid::Rig;
use ballon_core::motion::Pose;
use ballon_core::motion::curve::{TimeWarp, smoothstep};
use ballon_core::motion::filter::{greatest, runs};
use ballon_core::motion::geometry::{UP, Vec3, level, unwrap_near};

// Seconds for the reference adult.
/// The least time on the ground between two flights, on one foot and on two, and before the first or after the last.
const REBOUND: [f64; 2] = [0.2, 0.4];
const REST: f64 = 0.9;
/// The time that a push takes from standing, and a landing to it.
const CROUCH: f64 = 0.65;
/// The mass centre is this much of its travel ahead of the feet as they leave, and behind them as they land.
const LEAD: [f64; 2] = [0.12, 0.11];
/// Shares of a leg's length from the hip to a flat foot's ankle, as it leaves and as it lands. A raised heel adds to both.
const EXTENSION: [f64; 2] = [1.03, 0.99];
/// A flight rises at least this many metres, and this many more for each metre that it goes and each radian that it turns.
const LEAST_RISE: [f64; 3] = [0.05, 0.1, 0.06];
/// The share of a sketched flight's change of pose that is made before it, and after it.
const ANTICIPATION: f64 = 0.18;

/// The mass centre at a frame of the draft, and its velocity in metres a frame.
type ComState = (usize, Vec3, Vec3);

pub(super) struct ComPath {
    /// On the draft's frames.
    pub stances: Vec<DrawnStance>,
    /// Each flight's last frame on the ground, and its first back on it.
    pub flights: Vec<[usize; 2]>,
    /// For each frame, the moment of the sketch that poses it, and its mass centre there and here.
    pub times: Vec<f64>,
    pub sketched: Vec<Vec3>,
    pub centres: Vec<Vec3>,
}

struct PlannedFlight {
    /// In the sketch.
    ends: [usize; 2],
    places: [Vec3; 2],
    frames: usize,
    /// How many feet it lands on.
    feet: usize,
}

impl PlannedFlight {
    fn new(sketch: &Capture, world: &[Pose], stances: &[DrawnStance], air: &Range<usize>) -> Self {
        let (body, ends, pace) = (&sketch.body, [air.start - 1, air.end], sketch.body.size().sqrt());
        // Feet that leave or land within a moment of each other do so together.
        let moment = (0.1 / sketch.clip.frame_time) as usize;
        let down = |end: usize| {
            stances.iter().filter(move |own| {
                own.frames.start <= ends[end] + end * moment && ends[end] < own.frames.end + (1 - end) * moment
            })
        };
        let feet = [0, 1].map(|end| down(end).map(|own| own.position).sum::<Vec3>() / down(end).count() as f64);
        let (way, ankle) = (level(&(feet[1] - feet[0])), body.soles[0].heel.flat.y + 0.03 * body.size());
        let headings = ends.map(|frame| Stage::heading(&body.rig, &world[frame]));
        let least = LEAST_RISE[0] * body.size()
            + LEAST_RISE[1] * way.norm()
            + LEAST_RISE[2] * unwrap_near(headings[1] - headings[0], 0.0).abs();
        let top = air.clone().map(|frame| body.centre_of_mass(&world[frame]).y).fold(f64::NEG_INFINITY, f64::max);

        // The time sets the lean, the lean the heights, and the heights the time.
        let (mut seconds, mut places) = (0.4, feet);
        for _ in 0..4 {
            let velocity = way / (seconds + pace * (LEAD[0] + LEAD[1]));
            places = [0, 1].map(|end| {
                let (pose, lean) = (&world[ends[end]], [1.0, -1.0][end] * pace * LEAD[end] * velocity);
                let leg = EXTENSION[end] * body.rig.legs[0].length(pose);
                let above_hips = body.centre_of_mass(pose).y - Rig::midpoint(&body.rig.legs, pose).y;
                feet[end]
                    + lean
                    + (ankle
                        + (leg * leg - lean.norm_squared()).max(leg * leg / 2.0).sqrt()
                        + above_hips.min(0.08 * body.size()))
                        * UP
            });
            let apex = top.max(places[0].y.max(places[1].y) + least * if down(1).count() == 1 { 0.25 } else { 1.0 });
            seconds = places.iter().map(|place| (2.0 * (apex - place.y) / EARTH_GRAVITY).sqrt()).sum();
        }
        Self {
            ends,
            places,
            frames: ((seconds / sketch.clip.frame_time).round() as usize).max(2),
            feet: down(1).count().min(2),
        }
    }
}

/// Along the cubic from one state to another.
fn curve(centres: &mut [Vec3], (first, from, leaving): ComState, (last, to, arriving): ComState) {
    let span = (last - first) as f64;
    for (frame, centre) in centres[first..=last].iter_mut().enumerate() {
        let b = frame as f64 / span.max(1.0);
        *centre = from.lerp(&to, smoothstep(b)) + span * (1.0 - b) * b * ((1.0 - b) * leaving - b * arriving);
    }
}

impl ComPath {
    pub fn new(sketch: &Capture, world: &[Pose], mut stances: Vec<DrawnStance>) -> Self {
        let (count, step) = (world.len(), sketch.clip.frame_time);
        let frames_in = |seconds: f64| (seconds * sketch.body.size().sqrt() / step).ceil() as usize;
        let mut airborne = vec![true; count];
        stances.iter().for_each(|stance| airborne[stance.frames.clone()].fill(false));
        let whole = runs(airborne).into_iter().filter(|air| air.start > 0 && air.end < count);
        let flights: Vec<PlannedFlight> = whole.map(|air| PlannedFlight::new(sketch, world, &stances, &air)).collect();

        // The borders of the phases, in the sketch and in the draft. Those on the ground and in the air take turns.
        let borders: Vec<usize> =
            [0].into_iter().chain(flights.iter().flat_map(|flight| flight.ends)).chain([count - 1]).collect();
        let mut drafted = vec![0];
        for (phase, ends) in borders.windows(2).enumerate() {
            let length = match (phase % 2, phase.checked_sub(1).filter(|_| phase < 2 * flights.len())) {
                (1, _) => flights[phase / 2].frames,
                (_, Some(before)) => (ends[1] - ends[0]).max(frames_in(REBOUND[flights[before / 2].feet - 1])),
                _ => (ends[1] - ends[0]).max(if flights.is_empty() { 1 } else { frames_in(REST) }),
            };
            drafted.push(drafted[phase] + length);
        }
        let retimed = |frame: usize, is_last: bool| {
            let phase = 2 * flights.partition_point(|flight| flight.ends[1] <= frame);
            let (along, length) = (frame - borders[phase], borders[phase + 1] - borders[phase]);
            let share = if length == 0 { f64::from(is_last) } else { along as f64 / length as f64 };
            drafted[phase] + (share * (drafted[phase + 1] - drafted[phase]) as f64).round() as usize
        };
        stances
            .iter_mut()
            .for_each(|own| own.frames = retimed(own.frames.start, false)..retimed(own.frames.end - 1, true) + 1);

        let inner = flights.iter().flat_map(|&PlannedFlight { ends: [from, to], .. }| {
            [ANTICIPATION, 1.0 - ANTICIPATION].map(|share| from as f64 + share * (to - from) as f64)
        });
        let moments = [0.0].into_iter().chain(inner).chain([(count - 1) as f64]).map(|frame| frame * step).collect();
        let warp = TimeWarp::new(drafted.iter().map(|&frame| frame as f64).collect(), moments);
        let times: Vec<f64> = (0..=drafted[drafted.len() - 1]).map(|frame| warp.at(frame as f64)).collect();
        let sketched: Vec<Vec3> = sketch
            .clip
            .sample(&times)
            .iter()
            .map(|pose| sketch.body.centre_of_mass(&sketch.clip.skeleton.world(pose)))
            .collect();

        let (mut centres, fall) = (sketched.clone(), EARTH_GRAVITY * step * step * UP);
        let in_air = |(index, flight): (usize, &PlannedFlight)| {
            let (mean, half) =
                ((flight.places[1] - flight.places[0]) / flight.frames as f64, fall * flight.frames as f64 / 2.0);
            [
                (drafted[2 * index + 1], flight.places[0], mean + half),
                (drafted[2 * index + 2], flight.places[1], mean - half),
            ]
        };
        let states: Vec<ComState> = flights.iter().enumerate().flat_map(in_air).collect();
        let (crouch, standing) =
            (frames_in(CROUCH), |frame: usize| (frame, sketched[frame], sketched[frame] - sketched[frame.max(1) - 1]));
        for pair in states.windows(2).enumerate().flat_map(|(phase, pair)| {
            match phase % 2 == 1 && pair[1].0 - pair[0].0 > 2 * crouch {
                true => vec![[pair[0], standing(pair[0].0 + crouch)], [standing(pair[1].0 - crouch), pair[1]]],
                false => vec![[pair[0], pair[1]]],
            }
        }) {
            curve(&mut centres, pair[0], pair[1]);
        }
        if let [first, .., last] = states[..] {
            curve(&mut centres, standing(first.0 - crouch), first);
            curve(&mut centres, last, standing(last.0 + crouch));
        }
        Self {
            stances,
            flights: states.chunks(2).map(|pair| [pair[0].0, pair[1].0]).collect(),
            times,
            sketched,
            centres,
        }
    }

    /// How far the body is under the sketch in each frame on the ground, for the sake of its momentum.
    pub fn crouch(&self, frame: usize) -> f64 {
        let is_flying = self.flights.iter().any(|ends| (ends[0]..=ends[1]).contains(&frame));
        greatest((!is_flying).then(|| self.sketched[frame].y - self.centres[frame].y))
    }
}
