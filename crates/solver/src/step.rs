//! One step's quadratic program: the augmented Lagrangian with every row linearised, plus `½·damping·|step|²`.
//!
//! The inequalities make it piecewise quadratic. Newton's method with an exact line search solves it: each round
//! factors the band with the inequalities that are then active.

use super::band::Band;
use super::cholesky::Factor;
use super::kernel::{Lane, TILE};
use super::model::Model;
use super::{Split, both};

/// Rounds before an unfinished step is used as it stands; every round's step is a descent.
const MOST_ROUNDS: usize = 12;
/// A round that falls short of Newton's promise by less than this share of the step's gain ends the search.
const SETTLED_GAIN: f64 = 0.01;

/// The back end that solves each step's quadratic program.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum QpSolver {
    /// The crate's own block-banded Cholesky factorisation.
    #[default]
    Banded,
    /// OSQP, far slower, as a check on the other.
    #[cfg(feature = "osqp")]
    Osqp,
    /// The first, timed against the second for the benchmark. It is not part of the library's interface.
    #[cfg(feature = "osqp")]
    #[doc(hidden)]
    Race,
}

/// One half of the program, and of the search.
pub(super) struct Side {
    pub model: Model,
    factor: Factor,
    step: Vec<Lane>,
    /// Downhill at the step. For the shared variables, this is the half's part of a sum.
    descent: Vec<Lane>,
    direction: Vec<Lane>,
    /// Each limit's value at the step, and its rate along the direction.
    values: Vec<f64>,
    rates: Vec<f64>,
    /// The length along the direction at which a limit passes 0, and its rate.
    crossings: Vec<(f64, f64)>,
}

impl Side {
    fn new(model: Model) -> Self {
        let [step, descent, direction] = [(); 3].map(|()| model.gradient.clone());
        let (factor, (values, rates, crossings)) = (Factor::new(step.len(), model.own), Default::default());
        Self { model, factor, step, descent, direction, values, rates, crossings }
    }

    fn start(&mut self) {
        let Self { model, step, descent, values, .. } = self;
        step.fill(Lane::default());
        descent.iter_mut().zip(&model.gradient).for_each(|(down, up)| *down = Lane(up.map(|slope| -slope)));
        values.clear();
        values.extend(model.limits.iter().map(|limit| limit.value));
        model
            .limits
            .iter()
            .filter(|limit| limit.value < 0.0)
            .for_each(|limit| model.accumulate(limit, -limit.value, descent));
    }

    fn eliminate(&mut self, damping: f64) -> bool {
        self.model.hold(&self.values);
        self.direction.copy_from_slice(&self.descent);
        self.factor.eliminate(&mut self.model.matrix, damping, &mut self.direction)
    }

    /// Finishes the direction from its `shared` part, and gives how steeply it descends.
    fn aim(&mut self, shared: &[Lane]) -> f64 {
        let Self { model, direction, rates, .. } = self;
        direction[model.own..].copy_from_slice(shared);
        self.factor.substitute_back(direction);
        rates.clear();
        rates.extend(model.limits.iter().map(|limit| model.rate(limit, direction)));
        let crossing =
            self.values.iter().zip(rates).filter(|(value, rate)| (**value < 0.0) != (**value + **rate < 0.0));
        self.crossings.clear();
        self.crossings.extend(crossing.map(|(value, rate)| (-value / *rate, *rate)));
        entries(&self.descent).zip(entries(direction)).map(|(a, b)| a * b).sum()
    }

    /// Goes `length` along the direction. Newton's direction takes that share off the descent, but for the limits that switch.
    fn advance(&mut self, length: f64) {
        for ((step, descent), direction) in self.step.iter_mut().zip(&mut self.descent).zip(&self.direction) {
            *step = Lane(std::array::from_fn(|row| step[row] + length * direction[row]));
            *descent = Lane(descent.map(|slope| (1.0 - length) * slope));
        }
        for ((value, rate), limit) in self.values.iter_mut().zip(&self.rates).zip(&self.model.limits) {
            let was_active = *value < 0.0;
            *value += length * rate;
            if was_active != (*value < 0.0) {
                self.model.accumulate(limit, value.abs(), &mut self.descent);
            }
        }
    }
}

fn entries(vector: &[Lane]) -> impl Iterator<Item = &f64> {
    vector.iter().flat_map(|lane| &lane.0)
}

pub(super) struct Step {
    pub sides: [Side; 2],
    /// The system of the shared variables, once each side's own are eliminated.
    border: (Band, Factor, Vec<Lane>),
    crossings: Vec<(f64, f64)>,
    /// What was found.
    pub change: Vec<f64>,
    /// About how much more the undamped program could have gained.
    pub left: f64,
    /// How many factorisations all steps have taken.
    pub rounds: u64,
}

impl Step {
    pub fn new(size: usize, Split { own, shared }: &Split) -> Self {
        let strips = shared.len().div_ceil(TILE);
        Self {
            sides: own.each_ref().map(|own| Side::new(Model::new(size, own, shared))),
            border: (Band::new(strips), Factor::new(strips, strips), vec![Lane::default(); strips]),
            crossings: Vec::new(),
            change: vec![0.0; size],
            left: 0.0,
            rounds: 0,
        }
    }

    /// Finds the step, and gives what it takes off the linearised merit, or `None` when more damping is needed.
    pub fn solve(&mut self, solver: QpSolver, damping: f64) -> Option<f64> {
        self.left = 0.0;
        let gain = match solver {
            QpSolver::Banded => self.search(damping),
            #[cfg(feature = "osqp")]
            QpSolver::Osqp => super::osqp::solve(self, damping),
            #[cfg(feature = "osqp")]
            QpSolver::Race => super::race::run(self, damping),
        };
        let damped = damping * self.change.iter().map(|change| change * change).sum::<f64>() / 2.0;
        self.left += damped;
        gain.map(|gain| gain + damped)
    }

    pub fn search(&mut self, damping: f64) -> Option<f64> {
        let (mut gained, mut length) = (0.0, 0.0);
        for round in 0..MOST_ROUNDS {
            let are_definite = both(&mut self.sides, |_, side| {
                if round == 0 {
                    side.start()
                } else {
                    side.advance(length)
                }
                side.eliminate(damping)
            });
            self.rounds += 1;
            if are_definite != [true; 2] || !self.solve_border(damping) {
                return None;
            }
            let steepness: f64 = both(&mut self.sides, |_, side| side.aim(&self.border.2)).iter().sum();
            self.crossings.clear();
            self.sides.iter().for_each(|side| self.crossings.extend(&side.crossings));
            let gain;
            (length, gain) = best_length(steepness, &mut self.crossings);
            gained += gain;
            self.left = (steepness / 2.0 - gain).abs();
            if self.crossings.is_empty() || self.left < SETTLED_GAIN * gained {
                break;
            }
        }
        for Side { model, step, direction, .. } in &self.sides {
            for (variable, place) in model.variables() {
                let (strip, row) = (place / TILE, place % TILE);
                self.change[variable] = step[strip][row] + length * direction[strip][row];
            }
        }
        Some(gained)
    }

    fn solve_border(&mut self, damping: f64) -> bool {
        let (matrix, factor, x) = &mut self.border;
        matrix.clear();
        x.fill(Lane::default());
        for side in &self.sides {
            side.factor.add_rest(matrix);
            let rests = entries(&side.direction[side.model.own..]);
            x.iter_mut().flat_map(|lane| &mut lane.0).zip(rests).for_each(|(sum, rest)| *sum += rest);
        }
        let is_definite = factor.eliminate(matrix, damping, x);
        if is_definite {
            factor.substitute_back(x);
        }
        is_definite
    }
}

/// The best length along a Newton direction, up to 1, and what it gains.
fn best_length(steepness: f64, crossings: &mut [(f64, f64)]) -> (f64, f64) {
    crossings.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let (mut slope, mut curvature, mut length, mut gain) = (-steepness, steepness, 0.0, 0.0);
    for &(at, rate) in crossings.iter().chain(&[(1.0, 0.0)]) {
        let bottoms_out = slope + curvature * (at - length) >= 0.0;
        let run = if bottoms_out { (-slope / curvature).max(0.0).min(at - length) } else { at - length };
        gain -= run * (slope + curvature * run / 2.0);
        (length, slope) = (length + run, slope + curvature * run);
        if bottoms_out {
            break;
        }
        curvature -= rate * rate.abs();
    }
    (length, gain)
}
