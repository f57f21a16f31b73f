//! Where to press and where to step, by looking ahead on an inverted pendulum.
//!
//! With `e` the mass centre's level error, `u` the offsets of the feet from their footprints and `c` a shift of the centre of
//! pressure within them, `ë = load × (e − u − c)`. The load is the reference's, so it is 0 in flight, and one set of weights serves
//! any gait, size and gravity. The shifts and the coming offsets are those that bring `ė` to rest at least cost.

use std::ops::Range;

use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::humanoid::{REFERENCE_STATURE, Side};
use ballon_core::motion::geometry::{UP, Vec3};
use nalgebra::DVector;

use crate::figure::Figure;
use crate::least_squares::LeastSquares;
use crate::playhead::Playhead;
use crate::t;

/// Seconds between samples, for the reference adult on Earth.
const SAMPLE_TIME: f64 = 0.02;
/// The samples for which each shift of the pressure is held: 1.44 s in all.
const BLOCKS: [usize; 15] = [2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 7, 7, 7];
const BOUND_WEIGHT: f64 = 1e4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum StepKind {
    /// It stops a fall.
    Catching,
    /// It brings the feet together again.
    Closing,
}

/// A step that the reference does not have.
#[derive(Debug, Clone)]
pub(crate) struct AddedStep {
    pub side: Side,
    pub kind: StepKind,
    /// In the reference's time.
    pub swing: Range<f64>,
}

impl AddedStep {
    pub fn lifts(&self, side: Side, time: f64) -> bool {
        self.side == side && self.swing.contains(&time)
    }
}

/// The figure's level errors, and what its feet are doing.
pub(crate) struct Outlook<'a> {
    pub figure: &'a Figure,
    pub playhead: &'a Playhead,
    pub facing: Vec3,
    /// The target's.
    pub velocity: Vec3,
    pub error: Vec3,
    pub error_rate: Vec3,
    /// An acceleration of the error that the pendulum does not explain.
    pub drift: Vec3,
    /// Each foot's offset, and where it was last to land.
    pub offsets: [Vec3; 2],
    pub goals: [Vec3; 2],
    /// From the right foot to the left in the reference.
    pub straddle: Vec3,
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Plan {
    /// The error's, now.
    pub acceleration: Vec3,
    /// The offset at which each foot lands next.
    pub goals: [Vec3; 2],
    /// The speed of the error that is left at the end. It is great if the feet cannot stop the body.
    pub runaway: f64,
    pub cost: f64,
    pub hurry: f64,
}

/// A foot on the ground, now or later.
#[derive(Debug, Clone, Copy)]
struct Stance {
    side: Side,
    /// The sample in which it lands, if it is still to come.
    landing: Option<usize>,
    added: Option<StepKind>,
    /// Whether it lands on the far side of the other foot, and so must land ahead of it or behind.
    crosses: bool,
    /// The stance that began last before it.
    previous: usize,
}

impl Stance {
    /// 1 for a left foot, and −1 for a right.
    fn outward(&self) -> f64 {
        if self.side == Side::Left { 1.0 } else { -1.0 }
    }
}

struct Sample {
    load: f64,
    /// How much further the target goes in it for the hurry, and how much more velocity that gains.
    skipped: [Vec3; 2],
    /// For each foot that is down: its stance, its share of the load and its patch.
    feet: [Option<(usize, f64, [Vec3; 2])>; 2],
}

/// How many times as long as on the reference adult on Earth it takes to topple.
pub(crate) fn slowness(figure: &Figure, gravity: f64) -> f64 {
    (figure.stature / REFERENCE_STATURE * EARTH_GRAVITY / gravity).sqrt().min(4.0)
}

impl Outlook<'_> {
    fn sample_time(&self) -> f64 {
        SAMPLE_TIME * slowness(self.figure, self.playhead.reference.gravity)
    }

    /// The reference is played `hurry` times as fast until a foot next lands.
    pub fn plan(&self, added: &[AddedStep], hurry: f64) -> Plan {
        let (mut stances, samples) = self.preview(added, hurry);
        let mut plan = Plan { hurry, ..Plan::default() };
        for (axis, is_across) in [(UP.cross(&self.facing), true), (self.facing, false)] {
            self.plan_along(&axis, is_across, &mut stances, &samples, &mut plan);
        }
        plan
    }

    /// The first two stances are those that the feet are in, or have left.
    fn preview(&self, added: &[AddedStep], hurry: f64) -> (Vec<Stance>, Vec<Sample>) {
        let Playhead { reference, time: now, .. } = self.playhead;
        let is_stepping = |side: usize, time: f64| added.iter().any(|step| step.lifts(Side::BOTH[side], time));
        let is_down = |time: f64| [0, 1].map(|side| reference.bearing(time).feet[side] && !is_stepping(side, time));
        let mut stances =
            Side::BOTH.map(|side| Stance { side, landing: None, added: None, crosses: false, previous: 0 }).to_vec();
        let (mut current, mut was_down) = ([0, 1], is_down(*now));
        let mut samples = Vec::new();
        let (usual, mut start) = (self.playhead.cadence() * self.sample_time(), *now);
        for index in 0..BLOCKS.iter().sum() {
            let step = if stances.len() == 2 { hurry * usual } else { usual };
            let time = start + step / 2.0;
            start += step;
            if !reference.foresees(*now, time) {
                break;
            }
            let (bearing, down, rotation) = (reference.bearing(time), is_down(time), self.playhead.rotation(time));
            for side in Side::BOTH.into_iter().filter(|side| down[side.index()] && !was_down[side.index()]) {
                let added = added
                    .iter()
                    .find(|own| own.lifts(side, time - step) || index == 0 && own.lifts(side, *now))
                    .map(|own| own.kind);
                stances.push(Stance {
                    side,
                    landing: Some(index),
                    added,
                    crosses: false,
                    previous: current[side.other().index()],
                });
                current[side.index()] = stances.len() - 1;
            }
            was_down = down;
            let shares = if down == [true; 2] { [bearing.left_share, 1.0 - bearing.left_share] } else { [1.0; 2] };
            let foot = |side: usize| (current[side], shares[side], bearing.patches[side].map(|end| rotation * end));
            let load = if down == [false; 2] { 0.0 } else { bearing.load };
            let skipped = bearing.motion.map(|own| (step - usual) * (rotation * own));
            samples.push(Sample { load, skipped, feet: [0, 1].map(|side| down[side].then(|| foot(side))) });
        }
        (stances, samples)
    }

    /// The unknowns are the stances' offsets from the present error, and then the blocks' shifts. An entry past them is a constant.
    fn plan_along(&self, axis: &Vec3, is_across: bool, stances: &mut [Stance], samples: &[Sample], plan: &mut Plan) {
        let (step, origin, stature) = (self.sample_time(), self.error.dot(axis), self.figure.stature);
        let (size, slowness) = (stances.len() + BLOCKS.len(), step / SAMPLE_TIME);
        let row = |form: &DVector<f64>| form.iter().copied().take(size).enumerate().collect::<Vec<_>>();
        let guess = |stance: &Stance| {
            let offsets = if stance.landing.is_some() { &self.goals } else { &self.offsets };
            offsets[stance.side.index()].dot(axis) - origin
        };
        let mut guesses = DVector::from_fn(size, |index, _| stances.get(index).map_or(0.0, guess));
        let mut problem = LeastSquares::default();
        let (mut error, mut rate) = (DVector::zeros(size + 1), DVector::zeros(size + 1));
        rate[size] = self.error_rate.dot(axis);
        let manoeuvre = self.playhead.manoeuvre().dot(axis);
        let margin = if is_across { t("bw", 0.9) * self.figure.legs[0].half_width } else { 0.0 };

        // A step that the reference takes can be left out, as well as reversed.
        let stride = (self.velocity.dot(axis) * 0.5 * slowness).clamp(-0.4 * stature, 0.4 * stature);
        // A figure that stands, or is steered, has no path to keep to.
        let keeps_to_path =
            self.playhead.runner.is_none() && stances.iter().any(|own| own.landing.is_some() && own.added.is_none());
        let back = -origin.clamp(-t("posmax", 0.06) * stature, t("posmax", 0.06) * stature);

        let mut first = 0;
        for (block, length) in BLOCKS.into_iter().enumerate() {
            let (shift, within) = (stances.len() + block, first..samples.len().min(first + length));
            let (mut low, mut high, mut borne) = (0.0, 0.0, 0.0);
            for (index, sample) in within.clone().zip(&samples[within.clone()]) {
                for (stance, _) in stances.iter().enumerate().filter(|(_, own)| own.landing == Some(index)) {
                    let from_body = DVector::from_fn(size + 1, |entry, _| f64::from(entry == stance)) - &error;
                    let reach = if is_across { t("reachx", 0.2) } else { t("reach", 0.22) } * stature;
                    problem.at_most(
                        t("reachw", 30.0),
                        row(&from_body),
                        reach + (-stride).max(0.0) / 2.0 - from_body[size],
                    );
                    problem.at_least(
                        t("reachw", 30.0),
                        row(&from_body),
                        -reach - stride.max(0.0) / 2.0 - from_body[size],
                    );
                }
                let feet = || sample.feet.iter().flatten();
                let mean: f64 = feet().map(|(stance, share, _)| share * guesses[*stance]).sum();
                let ends =
                    feet().flat_map(|(stance, _, patch)| patch.map(|end| end.dot(axis) + guesses[*stance] - mean));
                if sample.load > 0.0 {
                    low += sample.load * (ends.clone().fold(f64::INFINITY, f64::min) - margin);
                    high += sample.load * (ends.fold(f64::NEG_INFINITY, f64::max) + margin);
                    borne += sample.load;
                }
                error.axpy(step / 2.0, &rate, 1.0);
                rate.axpy(step * sample.load, &error, 1.0);
                feet().for_each(|(stance, share, _)| rate[*stance] -= step * sample.load * share);
                rate[shift] -= step * sample.load;
                error[size] -= sample.skipped[0].dot(axis);
                rate[size] -= sample.skipped[1].dot(axis);
                rate[size] += step * (self.drift.dot(axis) - manoeuvre);
                error.axpy(step / 2.0, &rate, 1.0);
            }
            let seconds = within.len() as f64 * step;
            problem.equal((seconds * slowness).sqrt(), row(&rate), -rate[size]);
            if keeps_to_path {
                problem.equal(t("posw", 3.0) * (seconds / slowness).sqrt(), row(&error), back - error[size]);
            }
            let [low, high] = [low.min(low.midpoint(high)), high.max(low.midpoint(high))]
                .map(|bound| bound / borne.max(f64::EPSILON));
            let reserve = (t("reserve", 0.012) * stature).min((high - low) / 2.0);
guesses[shift] = 0.0_f64.max(low + reserve).min(high - reserve);
            problem.equal(t("pw", 2.0) * (borne * step * slowness + 1e-6).sqrt(), [(shift, 1.0)], guesses[shift]);
            problem.at_least(BOUND_WEIGHT, [(shift, 1.0)], low);
            problem.at_most(BOUND_WEIGHT, [(shift, 1.0)], high);
            first = within.end;
        }
        problem.equal(t("endw", 1.0) * slowness, row(&rate), -rate[size]);

        for (index, stance) in stances.iter().enumerate() {
            let Some(landing) = stance.landing else {
                problem.equal(BOUND_WEIGHT, [(index, 1.0)], guesses[index]);
                continue;
            };
            let from_previous = [(index, 1.0), (stance.previous, -1.0)];
            problem.equal(
                stance.added.map_or(t("stepw", 1.2), |step| {
                    if step == StepKind::Closing { t("closew", 10.0) } else { t("catchw", 4.0) }
                }),
                from_previous,
                0.0,
            );
            let widest = if is_across { t("widex", 0.33) } else { t("wide", 0.33) } * stature;
            problem.at_most(BOUND_WEIGHT, from_previous, widest + (-stride).max(0.0));
            problem.at_least(BOUND_WEIGHT, from_previous, -widest - stride.max(0.0));
            if stances[..index].iter().all(|other| other.side != stance.side || other.landing.is_none()) {
                // A foot that is about to land can no longer go far.
                let haste = (t("haste", 4.0) / (landing as f64 + 1.0)).powi(2);
                problem.equal(haste, [(index, 1.0)], self.offsets[stance.side.index()].dot(axis) - origin);
            }
            let outward = stance.outward();
            if stance.added.is_some() && is_across {
                let gap = if stance.added == Some(StepKind::Catching) { -t("cross", 0.17) } else { t("gap", 0.06) };
                let least = gap * stature - self.straddle.dot(axis);
                problem.at_least(BOUND_WEIGHT, from_previous.map(|(entry, sign)| (entry, outward * sign)), least);
            } else if stance.crosses {
                let way = if self.error_rate.dot(axis) < -0.1 { -1.0 } else { 1.0 };
                let least = t("past", 0.12) * stature - way * outward * self.straddle.dot(axis);
                problem.at_least(BOUND_WEIGHT, from_previous.map(|(entry, sign)| (entry, way * sign)), least);
            }
        }

        let found = problem.solve(guesses);
        for (index, stance) in stances.iter_mut().enumerate().filter(|(_, own)| is_across && own.added.is_some()) {
            let gap = self.straddle.dot(axis) + stance.outward() * (found[index] - found[stance.previous]);
            stance.crosses = gap < 0.7 * t("gap", 0.06) * stature;
        }
        for side in Side::BOTH {
            let next = stances.iter().position(|own| own.side == side && own.landing.is_some());
            plan.goals[side.index()] += (found[next.unwrap_or(side.index())] + origin) * axis;
        }
        if let Some(Sample { load, feet, .. }) = samples.first() {
            let mean: f64 = feet.iter().flatten().map(|(stance, share, _)| share * found[*stance]).sum();
            plan.acceleration -= (load * (mean + found[stances.len()]) + manoeuvre) * axis;
        }
        plan.runaway = plan.runaway.hypot(slowness * (rate.rows(0, size).dot(&found) + rate[size]));
        plan.cost += problem.cost(&found);
    }
}
