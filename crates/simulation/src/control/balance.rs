//! Where to press and where to step, by looking ahead on an inverted pendulum.
//!
//! With `e` the mass centre's level error, `u` the offsets of the feet from their footprints and `c` a shift of the centre of
//! pressure within them, `ë = load × (e − u − c)`. The load is the reference's, so it is 0 in flight, and one set of weights serves
//! any gait, size and gravity. The shifts and the coming offsets are those that bring `ė` to rest at least cost.

use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::humanoid::{REFERENCE_STATURE, Side};
use ballon_core::motion::geometry::{UP, Vec3};
use nalgebra::DVector;

use super::least_squares::LeastSquares;
use super::preview::{AddedStep, Preview, Sample, Stance, StepKind};
use crate::figure::Figure;
use crate::reference::Playhead;

/// Seconds between samples, for the reference adult on Earth.
const SAMPLE_TIME: f64 = 0.02;
/// The samples for which each shift of the pressure is held: 1.44 s in all.
const BLOCKS: [usize; 15] = [2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 7, 7, 7];

// Weights on metres, beside one of 1 on the error's speed over a second.
const PRESSURE_WEIGHT: f64 = 2.0;
const PATH_WEIGHT: f64 = 3.0;
/// On the difference of a footprint's offset from that of the one before, by the kind of step.
const PLANNED_WEIGHT: f64 = 1.2;
const CATCHING_WEIGHT: f64 = 4.0;
const CLOSING_WEIGHT: f64 = 10.0;
const REACH_WEIGHT: f64 = 30.0;
const BOUND_WEIGHT: f64 = 1e4;
/// A change of goal has a weight of 1 this many samples before the foot lands, and more as the square of its nearness.
const LAST_MOMENT: f64 = 4.0;

// Shares of stature.
/// The pressure would rather keep this far from the edge of the feet.
const EDGE_RESERVE: f64 = 0.012;
/// No more of the way back to the reference's path than this is asked for at once.
const MOST_RETURN: f64 = 0.06;
/// How far a footprint may move from the mass centre, and from the other foot.
const REACH: f64 = 0.21;
const WIDEST_STEP: f64 = 0.33;
/// Feet side by side are at least this far apart.
const FOOT_GAP: f64 = 0.06;
/// A catching step may cross the other foot by this much, and then lands this far ahead of it or behind.
const MOST_CROSSING: f64 = 0.17;
const CROSSING_LEAD: f64 = 0.12;

/// The figure's level errors, and what its feet are doing.
pub(super) struct Outlook<'a> {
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
pub(super) struct Plan {
    /// The error's, now.
    pub acceleration: Vec3,
    /// The offset at which each foot lands next.
    pub goals: [Vec3; 2],
    /// The speed of the error that is left at the end. It is great if the feet cannot stop the body.
    pub runaway: f64,
    pub cost: f64,
    pub hurry: f64,
}

impl Outlook<'_> {
    /// How many times as long as the reference adult on Earth the figure takes to topple.
    pub fn slowness(&self) -> f64 {
        (self.figure.stature / REFERENCE_STATURE * EARTH_GRAVITY / self.playhead.reference.gravity).sqrt().min(4.0)
    }

    /// The reference is played `hurry` times as fast until a foot next lands.
    pub fn plan(&self, added: &[AddedStep], hurry: f64) -> Plan {
        let preview = Preview::new(self.playhead, added, hurry, BLOCKS.iter().sum(), SAMPLE_TIME * self.slowness());
        let (stature, mut plan) = (self.figure.stature, Plan { hurry, ..Plan::default() });
        let added = || preview.stances.iter().enumerate().filter(|(_, stance)| stance.added.is_some());
        let outward = |stance: &Stance| if stance.side == Side::Left { 1.0 } else { -1.0 };

        let mut across = Pendulum::new(self, &preview, UP.cross(&self.facing), 0.9 * self.figure.legs[0].half_width);
        for (index, stance) in added() {
            let gap = if stance.added == Some(StepKind::Catching) { -MOST_CROSSING } else { FOOT_GAP };
            across.keep_apart(index, outward(stance), gap * stature - self.straddle.dot(&across.axis));
        }
        let found = across.solve(&mut plan);

        let mut along = Pendulum::new(self, &preview, self.facing, 0.0);
        let way = if self.error_rate.dot(&self.facing) < -0.1 { -1.0 } else { 1.0 };
        for (index, stance) in added() {
            let gap = self.straddle.dot(&across.axis) + outward(stance) * (found[index] - found[stance.previous]);
            if gap < 0.7 * FOOT_GAP * stature {
                let lead = way * outward(stance) * self.straddle.dot(&self.facing);
                along.keep_apart(index, way, CROSSING_LEAD * stature - lead);
            }
        }
        along.solve(&mut plan);
        plan
    }
}

/// The problem along one level axis. Its unknowns are each stance's offset from the present error, and then each block's shift.
struct Pendulum<'a> {
    outlook: &'a Outlook<'a>,
    preview: &'a Preview,
    axis: Vec3,
    problem: LeastSquares,
    guesses: DVector<f64>,
    /// The error's change and its rate so far, as coefficients of the unknowns and then a constant.
    error: DVector<f64>,
    rate: DVector<f64>,
}

/// The coefficients of `form`, without its constant.
fn coefficients(form: &DVector<f64>) -> impl Iterator<Item = (usize, f64)> {
    form.iter().copied().take(form.len() - 1).enumerate()
}

impl<'a> Pendulum<'a> {
    /// A foot can press `margin` to either side of its patch.
    fn new(outlook: &'a Outlook<'a>, preview: &'a Preview, axis: Vec3, margin: f64) -> Self {
        let size = preview.stances.len() + BLOCKS.len();
        let guess = |stance: &Stance| {
            let offsets = if stance.landing.is_some() { &outlook.goals } else { &outlook.offsets };
            (offsets[stance.side.index()] - outlook.error).dot(&axis)
        };
        let guesses = DVector::from_fn(size, |index, _| preview.stances.get(index).map_or(0.0, guess));
        let (error, mut rate) = (DVector::zeros(size + 1), DVector::zeros(size + 1));
        rate[size] = outlook.error_rate.dot(&axis);
        let mut pendulum = Self { outlook, preview, axis, problem: LeastSquares::default(), guesses, error, rate };
        let mut first = 0;
        for (block, length) in BLOCKS.into_iter().enumerate() {
            let samples = &preview.samples[first..preview.samples.len().min(first + length)];
            pendulum.add_block(preview.stances.len() + block, first, samples, margin);
            first += samples.len();
        }
        pendulum.problem.equal(outlook.slowness(), coefficients(&pendulum.rate), -pendulum.rate[size]);
        (0..preview.stances.len()).for_each(|index| pendulum.add_stance(index));
        pendulum
    }

    /// The `samples` from number `first` on, in which the unknown `shift` is held.
    fn add_block(&mut self, shift: usize, first: usize, samples: &[Sample], margin: f64) {
        let (outlook, preview, axis, constant) = (self.outlook, self.preview, self.axis, self.guesses.len());
        let (slowness, stature) = (outlook.slowness(), outlook.figure.stature);
        let (step, disturbance) = (SAMPLE_TIME * slowness, (outlook.drift - outlook.playhead.manoeuvre()).dot(&axis));
        let (mut low, mut high, mut borne) = (0.0, 0.0, 0.0);
        for (index, sample) in (first..).zip(samples) {
            for stance in (0..preview.stances.len()).filter(|&own| preview.stances[own].landing == Some(index)) {
                let mut from_body = -&self.error;
                from_body[stance] += 1.0;
                let [back, ahead] = self.strides().map(|stride| REACH * stature + stride / 2.0);
                self.problem.at_most(REACH_WEIGHT, coefficients(&from_body), ahead - from_body[constant]);
                self.problem.at_least(REACH_WEIGHT, coefficients(&from_body), -back - from_body[constant]);
            }
            if sample.load > 0.0 {
                let mean: f64 = sample.feet().map(|foot| foot.share * self.guesses[foot.stance]).sum();
                let ends =
                    sample.feet().flat_map(|foot| foot.patch.map(|end| end.dot(&axis) + self.guesses[foot.stance]));
                low += sample.load * (ends.clone().fold(f64::INFINITY, f64::min) - mean - margin);
                high += sample.load * (ends.fold(f64::NEG_INFINITY, f64::max) - mean + margin);
                borne += sample.load;
            }
            self.error.axpy(step / 2.0, &self.rate, 1.0);
            self.rate.axpy(step * sample.load, &self.error, 1.0);
            sample.feet().for_each(|foot| self.rate[foot.stance] -= step * sample.load * foot.share);
            self.rate[shift] -= step * sample.load;
            self.rate[constant] += step * disturbance - sample.skipped[1].dot(&axis);
            self.error[constant] -= sample.skipped[0].dot(&axis);
            self.error.axpy(step / 2.0, &self.rate, 1.0);
        }
        let seconds = samples.len() as f64 * step;
        self.problem.equal((seconds * slowness).sqrt(), coefficients(&self.rate), -self.rate[constant]);
        // A figure that stands, or is steered, has no path to keep to.
        let takes_planned_step = preview.stances.iter().any(|own| own.landing.is_some() && own.added.is_none());
        if takes_planned_step && outlook.playhead.runner.is_none() {
            let back = -outlook.error.dot(&axis).clamp(-MOST_RETURN * stature, MOST_RETURN * stature);
            let weight = PATH_WEIGHT * (seconds / slowness).sqrt();
            self.problem.equal(weight, coefficients(&self.error), back - self.error[constant]);
        }
        let [low, high] = [low, high].map(|bound| bound / borne.max(f64::EPSILON));
        let reserve = (EDGE_RESERVE * stature).min((high - low) / 2.0);
        self.guesses[shift] = 0.0_f64.max(low + reserve).min(high - reserve);
        let weight = PRESSURE_WEIGHT * (borne * step * slowness + 1e-6).sqrt();
        self.problem.equal(weight, [(shift, 1.0)], self.guesses[shift]);
        self.problem.at_least(BOUND_WEIGHT, [(shift, 1.0)], low);
        self.problem.at_most(BOUND_WEIGHT, [(shift, 1.0)], high);
    }

    /// How much further a footprint can move back, and ahead, because the reference's own step goes the other way.
    fn strides(&self) -> [f64; 2] {
        /// A step's seconds, and its greatest length as a share of stature.
        const STEP_TIME: f64 = 0.5;
        const LONGEST: f64 = 0.4;
        let stride = self.outlook.velocity.dot(&self.axis) * STEP_TIME * self.outlook.slowness();
        [stride, -stride].map(|own| own.clamp(0.0, LONGEST * self.outlook.figure.stature))
    }

    fn add_stance(&mut self, index: usize) {
        let (outlook, stances) = (self.outlook, &self.preview.stances);
        let Stance { side, landing: Some(landing), added, previous } = stances[index] else {
            return self.problem.equal(BOUND_WEIGHT, [(index, 1.0)], self.guesses[index]);
        };
        let weight = match added {
            None => PLANNED_WEIGHT,
            Some(StepKind::Catching) => CATCHING_WEIGHT,
            Some(StepKind::Closing) => CLOSING_WEIGHT,
        };
        self.problem.equal(weight, [(index, 1.0), (previous, -1.0)], 0.0);
        for (way, stride) in [1.0, -1.0].into_iter().zip(self.strides()) {
            self.keep_apart(index, way, -WIDEST_STEP * outlook.figure.stature - stride);
        }
        if self.next_stance(side) == index {
            let weight = (LAST_MOMENT / (landing as f64 + 1.0)).powi(2);
            self.problem.equal(weight, [(index, 1.0)], (outlook.offsets[side.index()] - outlook.error).dot(&self.axis));
        }
    }

    /// Keeps `way` × the difference of a stance's offset from its previous one's at `least` or more.
    fn keep_apart(&mut self, stance: usize, way: f64, least: f64) {
        self.problem.at_least(BOUND_WEIGHT, [(stance, way), (self.preview.stances[stance].previous, -way)], least);
    }

    /// The stance in which `side` lands next, or else the one that it is in.
    fn next_stance(&self, side: Side) -> usize {
        self.preview.stances.iter().position(|own| own.side == side && own.landing.is_some()).unwrap_or(side.index())
    }

    /// Adds this axis to `plan`, and gives the unknowns.
    fn solve(&self, plan: &mut Plan) -> DVector<f64> {
        let (Self { outlook, preview, axis, .. }, size) = (self, self.guesses.len());
        let found = self.problem.solve(self.guesses.clone());
        for side in Side::BOTH {
            plan.goals[side.index()] += (found[self.next_stance(side)] + outlook.error.dot(axis)) * axis;
        }
        if let Some(sample) = preview.samples.first() {
            let mean: f64 = sample.feet().map(|foot| foot.share * found[foot.stance]).sum();
            let pressure = mean + found[preview.stances.len()];
            plan.acceleration -= (sample.load * pressure + outlook.playhead.manoeuvre().dot(axis)) * axis;
        }
        plan.runaway = plan.runaway.hypot(outlook.slowness() * (self.rate.rows(0, size).dot(&found) + self.rate[size]));
        plan.cost += self.problem.cost(&found);
        found
    }
}
