//! One step's quadratic program: the augmented Lagrangian with every row linearised, plus the damping `½λ|d|²`.
//!
//! The inequalities make it piecewise quadratic. Newton's method with an exact line search solves it: each round
//! factors the band with a guess at the inequalities that will be active. One joins that set when it is negative at the step
//! so far, and leaves only when a round's whole Newton step would make it positive. The first guess has those of the last
//! step too. Without them, the first round would be stopped almost at once by constraints that it has only just left.

use crate::band::Band;
use crate::cholesky::Factor;
use crate::kernel::{Lane, TILE};
use crate::line::{Breakpoint, Line};
use crate::linearisation::{Inequality, Linearisation};
use crate::program::{Split, both};
use crate::settings::active_set;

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
    /// Whether each inequality is in the next round's active set.
    guesses: Vec<bool>,
    /// The constraints that were negative at the end of the last search, in order.
    last_active: Vec<usize>,
    breakpoints: Vec<Breakpoint>,
}

/// 1 for an inequality that is in the active set though its `value` is not negative, −1 for the opposite, and otherwise 0.
/// The round's quadratic is the objective plus this times half the square of each.
fn surplus(inequality: &Inequality, value: f64) -> f64 {
    f64::from(i8::from(inequality.is_active) - i8::from(value < 0.0))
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
            guesses: Vec::new(),
            last_active: Vec::new(),
            breakpoints: Vec::new(),
        }
    }

    /// Starts the search at a step of zero.
    fn start(&mut self) {
        let Self { linearisation, step, descent, values, guesses, last_active, .. } = self;
        step.fill(Lane::default());
        for (descent, gradient) in descent.iter_mut().zip(&linearisation.gradient) {
            *descent = Lane(gradient.map(|entry| -entry));
        }
        values.clear();
        guesses.clear();
        let mut earlier = last_active.iter().peekable();
        for inequality in &linearisation.inequalities {
            while earlier.next_if(|&&constraint| constraint < inequality.constraint).is_some() {}
            guesses.push(inequality.value < 0.0 || earlier.peek() == Some(&&inequality.constraint));
            values.push(inequality.value);
            if inequality.value < 0.0 {
                linearisation.accumulate(inequality, -inequality.value, descent);
            }
        }
    }

    /// Eliminates the half's own variables under the guessed active set. Returns whether the matrix is positive definite.
    fn eliminate(&mut self, damping: f64) -> bool {
        self.linearisation.set_active(&self.guesses);
        self.direction.copy_from_slice(&self.descent);
        for (inequality, &value) in self.linearisation.inequalities.iter().zip(&self.values) {
            let surplus = surplus(inequality, value);
            if surplus != 0.0 {
                self.linearisation.accumulate(inequality, -surplus * value, &mut self.direction);
            }
        }
        self.factor.eliminate(&mut self.linearisation.matrix, damping, &mut self.direction)
    }

    /// Completes the Newton direction from its `shared` part, and finds its breakpoints and the half's part of its line.
    fn substitute_back(&mut self, shared: &[Lane]) -> Line {
        let Self { linearisation, direction, rates, .. } = self;
        direction[linearisation.own..].copy_from_slice(shared);
        self.factor.substitute_back(direction);
        let decrement: f64 = entries(&self.descent).zip(entries(direction)).map(|(a, b)| a * b).sum();
        let mut line = Line { slope: -decrement, curvature: decrement, promise: decrement / 2.0, misjudged: 0 };
        rates.clear();
        self.breakpoints.clear();
        for (inequality, &value) in linearisation.inequalities.iter().zip(&self.values) {
            let rate = linearisation.rate(inequality, direction);
            let (reached, surplus) = (value + rate, surplus(inequality, value));
            rates.push(rate);
            if (value < 0.0) != (reached < 0.0) {
                self.breakpoints.push(Breakpoint { length: -value / rate, rate });
            }
            if surplus != 0.0 {
                line.curvature -= surplus * rate * reached;
                line.promise -= surplus * value * reached / 2.0;
            }
            line.misjudged += usize::from(inequality.is_active != (reached < 0.0));
        }
        line
    }

    /// Moves `length` along the Newton direction, and guesses again. That scales the gradient by `1 − length`, and each
    /// inequality that was misjudged or changes sign then adds a correction.
    ///
    /// A guess may give a direction that does not descend. The next is then the inequalities that are negative, whose direction does.
    fn advance(&mut self, length: f64) {
        for ((step, descent), direction) in self.step.iter_mut().zip(&mut self.descent).zip(&self.direction) {
            *step = Lane(std::array::from_fn(|row| step[row] + length * direction[row]));
            *descent = Lane(descent.map(|entry| (1.0 - length) * entry));
        }
        for (index, inequality) in self.linearisation.inequalities.iter().enumerate() {
            let (before, rate) = (self.values[index], self.rates[index]);
            let (after, reached) = (before + length * rate, before + rate);
            let crossed = if (before < 0.0) == (after < 0.0) { 0.0 } else { after.abs() };
            let correction = crossed + length * surplus(inequality, before) * reached;
            if correction != 0.0 {
                self.linearisation.accumulate(inequality, correction, &mut self.descent);
            }
            self.values[index] = after;
            self.guesses[index] = if inequality.is_active && length > 0.0 { reached < 0.0 } else { after < 0.0 };
        }
    }

    /// Ends the search `length` along the last direction, and sets the half's variables in `change`.
    fn finish(&mut self, length: f64, change: &mut [f64]) {
        for (variable, column) in self.linearisation.variables() {
            let (strip, row) = (column / TILE, column % TILE);
            change[variable] = self.step[strip][row] + length * self.direction[strip][row];
        }
        let all = self.linearisation.inequalities.iter().zip(self.values.iter().zip(&self.rates));
        self.last_active.clear();
        self.last_active
            .extend(all.filter(|(_, (value, rate))| *value + length * *rate < 0.0).map(|(own, _)| own.constraint));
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
    pub fn new(size: usize, Split { own, shared, numbering }: &Split) -> Self {
        Self {
            halves: own.each_ref().map(|own| HalfProgram::new(Linearisation::new(size, own, shared, *numbering))),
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
            let [first, second] = both(&mut self.halves, |_, half| half.substitute_back(&self.schur.direction));
            let line = first + second;
            self.breakpoints.clear();
            for half in &self.halves {
                self.breakpoints.extend(&half.breakpoints);
            }
            let reduction;
            (length, reduction) = line.minimum(&mut self.breakpoints);
            total_reduction += reduction;
            self.remaining_reduction = (line.promise - reduction).abs();
            let is_near = line.descends() && self.remaining_reduction < active_set::TOLERANCE * total_reduction;
            if line.misjudged == 0 || is_near {
                break;
            }
        }
        for half in &mut self.halves {
            half.finish(length, &mut self.change);
        }
        Some(total_reduction)
    }
}
