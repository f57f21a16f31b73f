//! One step's quadratic program: the augmented Lagrangian with every row linearised, plus `½·damping·|step|²`.
//!
//! The inequalities make it piecewise quadratic. Newton's method with an exact line search solves it: each round
//! factors the band with the inequalities that are then active.

use super::band::Band;
use super::cholesky::Factor;
use super::kernel::{Lane, TILE};
use super::linearisation::Linearisation;
use super::{Split, both};

/// Rounds before an unfinished step is used as it stands; every round's step is a descent.
const MAX_ROUNDS: usize = 12;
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
pub(super) struct HalfProgram {
    pub linearisation: Linearisation,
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

impl HalfProgram {
    fn new(linearisation: Linearisation) -> Self {
        let [step, descent, direction] = [(); 3].map(|()| linearisation.gradient.clone());
        let (factor, (values, rates, crossings)) = (Factor::new(step.len(), linearisation.own), Default::default());
        Self { linearisation, factor, step, descent, direction, values, rates, crossings }
    }

    fn start(&mut self) {
        let Self { linearisation, step, descent, values, .. } = self;
        step.fill(Lane::default());
        descent.iter_mut().zip(&linearisation.gradient).for_each(|(down, up)| *down = Lane(up.map(|slope| -slope)));
        values.clear();
        values.extend(linearisation.inequalities.iter().map(|inequality| inequality.value));
        linearisation
            .inequalities
            .iter()
            .filter(|inequality| inequality.value < 0.0)
            .for_each(|inequality| linearisation.accumulate(inequality, -inequality.value, descent));
    }

    fn eliminate(&mut self, damping: f64) -> bool {
        self.linearisation.set_active(&self.values);
        self.direction.copy_from_slice(&self.descent);
        self.factor.eliminate(&mut self.linearisation.matrix, damping, &mut self.direction)
    }

    /// Finishes the direction from its `shared` part, and gives how steeply it descends.
    fn aim(&mut self, shared: &[Lane]) -> f64 {
        let Self { linearisation, direction, rates, .. } = self;
        direction[linearisation.own..].copy_from_slice(shared);
        self.factor.substitute_back(direction);
        rates.clear();
        rates.extend(linearisation.inequalities.iter().map(|inequality| linearisation.rate(inequality, direction)));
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
        for ((value, rate), inequality) in self.values.iter_mut().zip(&self.rates).zip(&self.linearisation.inequalities)
        {
            let was_active = *value < 0.0;
            *value += length * rate;
            if was_active != (*value < 0.0) {
                self.linearisation.accumulate(inequality, value.abs(), &mut self.descent);
            }
        }
    }
}

fn entries(vector: &[Lane]) -> impl Iterator<Item = &f64> {
    vector.iter().flat_map(|lane| &lane.0)
}

pub(super) struct Step {
    pub halves: [HalfProgram; 2],
    /// The system of the shared variables, once each side's own are eliminated.
    border: (Band, Factor, Vec<Lane>),
    crossings: Vec<(f64, f64)>,
    /// What was found.
    pub change: Vec<f64>,
    /// About how much more the undamped program could have gained.
    pub left: f64,
    /// How many factorisations all steps have taken.
    pub factorisations: u64,
}

impl Step {
    pub fn new(size: usize, Split { own, shared }: &Split) -> Self {
        let strips = shared.len().div_ceil(TILE);
        Self {
            halves: own.each_ref().map(|own| HalfProgram::new(Linearisation::new(size, own, shared))),
            border: (Band::new(strips), Factor::new(strips, strips), vec![Lane::default(); strips]),
            crossings: Vec::new(),
            change: vec![0.0; size],
            left: 0.0,
            factorisations: 0,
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
        let (mut reduction, mut length) = (0.0, 0.0);
        for round in 0..MAX_ROUNDS {
            let are_definite = both(&mut self.halves, |_, part| {
                if round == 0 {
                    part.start()
                } else {
                    part.advance(length)
                }
                part.eliminate(damping)
            });
            self.factorisations += 1;
            if are_definite != [true; 2] || !self.solve_border(damping) {
                return None;
            }
            let steepness: f64 = both(&mut self.halves, |_, part| part.aim(&self.border.2)).iter().sum();
            self.crossings.clear();
            self.halves.iter().for_each(|part| self.crossings.extend(&part.crossings));
            let gain;
            (length, gain) = best_length(steepness, &mut self.crossings);
            reduction += gain;
            self.left = (steepness / 2.0 - gain).abs();
            if self.crossings.is_empty() || self.left < SETTLED_GAIN * reduction {
                break;
            }
        }
        for HalfProgram { linearisation, step, direction, .. } in &self.halves {
            for (variable, place) in linearisation.variables() {
                let (strip, row) = (place / TILE, place % TILE);
                self.change[variable] = step[strip][row] + length * direction[strip][row];
            }
        }
        Some(reduction)
    }

    fn solve_border(&mut self, damping: f64) -> bool {
        let (matrix, factor, x) = &mut self.border;
        matrix.clear();
        x.fill(Lane::default());
        for part in &self.halves {
            part.factor.add_rest(matrix);
            let rests = entries(&part.direction[part.linearisation.own..]);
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
