//! One step's quadratic program: the augmented Lagrangian with every row linearised, plus the damping `½λ|d|²`.
//!
//! The inequalities make it piecewise quadratic. Newton's method with an exact line search solves it: each round
//! factors the band with the inequalities that are active at the step so far.

use crate::band::Band;
use crate::cholesky::Factor;
use crate::kernel::{Lane, TILE};
use crate::linearisation::Linearisation;
use crate::program::{Split, both};
use crate::settings::active_set;

/// A point on the search line at which an inequality becomes active or inactive.
#[derive(Clone, Copy)]
struct Breakpoint {
    /// The fraction of the Newton direction.
    length: f64,
    /// The inequality's derivative along that direction.
    rate: f64,
}

/// One half's linearisation, and its part of the search.
pub(crate) struct HalfProgram {
    pub linearisation: Linearisation,
    factor: Factor,
    /// The step so far.
    step: Vec<Lane>,
    /// The negative gradient at `step`. For a shared variable, this is the half's part of the sum.
    descent: Vec<Lane>,
    /// The Newton direction from `step`.
    direction: Vec<Lane>,
    /// Each inequality's value at `step`.
    values: Vec<f64>,
    /// Each inequality's derivative along `direction`.
    rates: Vec<f64>,
    breakpoints: Vec<Breakpoint>,
}

impl HalfProgram {
    fn new(linearisation: Linearisation) -> Self {
        let zeros = vec![Lane::default(); linearisation.gradient.len()];
        Self {
            factor: Factor::new(zeros.len(), linearisation.own),
            linearisation,
            step: zeros.clone(),
            descent: zeros.clone(),
            direction: zeros,
            values: Vec::new(),
            rates: Vec::new(),
            breakpoints: Vec::new(),
        }
    }

    /// Starts the search at a step of zero.
    fn start(&mut self) {
        let Self { linearisation, step, descent, values, .. } = self;
        step.fill(Lane::default());
        for (descent, gradient) in descent.iter_mut().zip(&linearisation.gradient) {
            *descent = Lane(gradient.map(|entry| -entry));
        }
        values.clear();
        for inequality in &linearisation.inequalities {
            values.push(inequality.value);
            if inequality.value < 0.0 {
                linearisation.accumulate(inequality, -inequality.value, descent);
            }
        }
    }

    /// Eliminates the half's own variables under the current active set. Returns whether the matrix is positive definite.
    fn eliminate(&mut self, damping: f64) -> bool {
        self.linearisation.set_active(&self.values);
        self.direction.copy_from_slice(&self.descent);
        self.factor.eliminate(&mut self.linearisation.matrix, damping, &mut self.direction)
    }

    /// Completes the Newton direction from its `shared` part, and finds its breakpoints. Returns the half's part of the
    /// squared Newton decrement, `−∇fᵀ direction`.
    fn substitute_back(&mut self, shared: &[Lane]) -> f64 {
        let Self { linearisation, direction, rates, .. } = self;
        direction[linearisation.own..].copy_from_slice(shared);
        self.factor.substitute_back(direction);
        rates.clear();
        rates.extend(linearisation.inequalities.iter().map(|inequality| linearisation.rate(inequality, direction)));
        self.breakpoints.clear();
        for (&value, &rate) in self.values.iter().zip(rates.iter()) {
            if (value < 0.0) != (value + rate < 0.0) {
                self.breakpoints.push(Breakpoint { length: -value / rate, rate });
            }
        }
        entries(&self.descent).zip(entries(direction)).map(|(a, b)| a * b).sum()
    }

    /// Moves `length` along the Newton direction. That scales the gradient by `1 − length`, and each inequality that
    /// changes sign then adds a correction.
    fn advance(&mut self, length: f64) {
        for ((step, descent), direction) in self.step.iter_mut().zip(&mut self.descent).zip(&self.direction) {
            *step = Lane(std::array::from_fn(|row| step[row] + length * direction[row]));
            *descent = Lane(descent.map(|entry| (1.0 - length) * entry));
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

/// The dense system in the shared variables that remains once each half's own are eliminated.
struct SchurSystem {
    matrix: Band,
    factor: Factor,
    /// The shared part of the Newton direction.
    direction: Vec<Lane>,
}

impl SchurSystem {
    fn new(strips: usize) -> Self {
        Self {
            matrix: Band::new(strips),
            factor: Factor::new(strips, strips),
            direction: vec![Lane::default(); strips],
        }
    }

    /// Sums the halves' Schur complements and solves for `direction`. Returns whether the sum is positive definite.
    fn solve(&mut self, halves: &[HalfProgram; 2], damping: f64) -> bool {
        self.matrix.clear();
        self.direction.fill(Lane::default());
        for half in halves {
            half.factor.add_schur_complement(&mut self.matrix);
            let sums = self.direction.iter_mut().flat_map(|lane| &mut lane.0);
            for (sum, part) in sums.zip(entries(&half.direction[half.linearisation.own..])) {
                *sum += part;
            }
        }
        let is_definite = self.factor.eliminate(&mut self.matrix, damping, &mut self.direction);
        if is_definite {
            self.factor.substitute_back(&mut self.direction);
        }
        is_definite
    }
}

pub(crate) struct Step {
    pub halves: [HalfProgram; 2],
    schur: SchurSystem,
    breakpoints: Vec<Breakpoint>,
    /// The step `d` that was found, in the program's variables.
    pub change: Vec<f64>,
    /// An estimate of how much further an exact, undamped step would lower the linearised merit.
    pub remaining_reduction: f64,
    /// The total over all steps so far.
    pub factorisations: u64,
}

impl Step {
    pub fn new(size: usize, Split { own, shared }: &Split) -> Self {
        Self {
            halves: own.each_ref().map(|own| HalfProgram::new(Linearisation::new(size, own, shared))),
            schur: SchurSystem::new(shared.len().div_ceil(TILE)),
            breakpoints: Vec::new(),
            change: vec![0.0; size],
            remaining_reduction: 0.0,
            factorisations: 0,
        }
    }

    /// Sets `change`, and returns how far it lowers the damped objective, or `None` if a matrix is not positive definite.
    pub fn search(&mut self, damping: f64) -> Option<f64> {
        let mut total_reduction = 0.0;
        let mut length = 0.0;
        for round in 0..active_set::MAX_ROUNDS {
            let are_definite = both(&mut self.halves, |_, half| {
                if round == 0 {
                    half.start()
                } else {
                    half.advance(length)
                }
                half.eliminate(damping)
            });
            self.factorisations += 1;
            if are_definite != [true; 2] || !self.schur.solve(&self.halves, damping) {
                return None;
            }
            let decrement: f64 =
                both(&mut self.halves, |_, half| half.substitute_back(&self.schur.direction)).iter().sum();
            self.breakpoints.clear();
            for half in &self.halves {
                self.breakpoints.extend(&half.breakpoints);
            }
            let reduction;
            (length, reduction) = exact_line_search(decrement, &mut self.breakpoints);
            total_reduction += reduction;
            self.remaining_reduction = (decrement / 2.0 - reduction).abs();
            if self.breakpoints.is_empty() || self.remaining_reduction < active_set::TOLERANCE * total_reduction {
                break;
            }
        }
        for HalfProgram { linearisation, step, direction, .. } in &self.halves {
            for (variable, column) in linearisation.variables() {
                let strip = column / TILE;
                let row = column % TILE;
                self.change[variable] = step[strip][row] + length * direction[strip][row];
            }
        }
        Some(total_reduction)
    }
}

/// The length, up to 1, that minimises the piecewise quadratic objective along a Newton direction, and the reduction there.
///
/// At length 0 the objective's slope is `−decrement` and its curvature is `decrement`. Each breakpoint adds or removes `rate²`
/// of curvature.
fn exact_line_search(decrement: f64, breakpoints: &mut [Breakpoint]) -> (f64, f64) {
    breakpoints.sort_unstable_by(|a, b| a.length.total_cmp(&b.length));
    let mut slope = -decrement;
    let mut curvature = decrement;
    let mut length = 0.0;
    let mut reduction = 0.0;
    for next in breakpoints.iter().chain(&[Breakpoint { length: 1.0, rate: 0.0 }]) {
        let segment = next.length - length;
        let has_minimum = slope + curvature * segment >= 0.0;
        let run = if has_minimum { (-slope / curvature).max(0.0).min(segment) } else { segment };
        reduction -= run * (slope + curvature * run / 2.0);
        length += run;
        slope += curvature * run;
        if has_minimum {
            break;
        }
        curvature -= next.rate * next.rate.abs();
    }
    (length, reduction)
}
