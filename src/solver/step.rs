//! One step's quadratic program: the augmented Lagrangian with every row linearised, plus `½·damping·|step|²`.
//!
//! The inequalities make it piecewise quadratic. Newton's method with an exact line search solves it: each round
//! factors the band with the inequalities that are then active.

use super::band::Band;
use super::{Kind, Rows};

/// Rounds before an unfinished step is used as it stands; every round's step is a descent.
const MOST_ROUNDS: usize = 12;
/// A round that adds less than this share to the step's gain ends the search.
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
}

/// The weight on the constraints, and each row's shift.
pub(super) struct Penalty {
    pub weight: f64,
    pub shifts: Vec<f64>,
}

impl Penalty {
    pub fn weight_of(&self, kind: Kind) -> f64 {
        if kind == Kind::Cost { 1.0 } else { self.weight }
    }

    /// What is squared in the merit when `row` has `value`, before its weight.
    pub fn excess(&self, kind: Kind, row: usize, value: f64) -> f64 {
        let shifted = value + self.shifts[row];
        if kind == Kind::Inequality && shifted > 0.0 { 0.0 } else { shifted }
    }

    pub fn merit(&self, kinds: &[Kind], values: impl Iterator<Item = f64>) -> f64 {
        let square = |(row, (&kind, value)): (usize, (&Kind, f64))| {
            (self.weight_of(kind) * self.excess(kind, row, value)).powi(2)
        };
        kinds.iter().zip(values).enumerate().map(square).sum::<f64>() / 2.0
    }
}

#[derive(Default)]
pub(super) struct Step {
    /// The Gauss–Newton matrix and the gradient of the costs and the equalities.
    pub hessian: Band,
    pub gradient: Vec<f64>,
    /// Each inequality that depends on the variables: its row, and its shifted value.
    pub limits: Vec<(usize, f64)>,
    pub weight: f64,
    factor: Band,
    /// How many factorisations all steps have taken.
    pub factorisations: usize,
}

impl Step {
    pub fn linearise(&mut self, size: usize, rows: &Rows, penalty: &Penalty) {
        let smooth = (0..rows.len()).filter(|&row| rows.kinds[row] != Kind::Inequality);
        let weighted = smooth.map(|row| (row, penalty.weight_of(rows.kinds[row])));
        self.hessian.reset(size, rows);
        self.hessian.add_squares(rows, weighted.clone());
        self.gradient.clear();
        self.gradient.resize(Band::padded(size), 0.0);
        for (row, weight) in weighted {
            rows.accumulate(row, weight * weight * (rows.values[row] + penalty.shifts[row]), &mut self.gradient);
        }
        let limits =
            (0..rows.len()).filter(|&row| rows.kinds[row] == Kind::Inequality && !rows.columns(row).is_empty());
        self.limits.clear();
        self.limits.extend(limits.map(|row| (row, rows.values[row] + penalty.shifts[row])));
        self.weight = penalty.weight;
    }

    /// The step, padded with zeros, or `None` when more damping is needed to find one.
    pub fn solve(&mut self, solver: QpSolver, rows: &Rows, damping: f64) -> Option<Vec<f64>> {
        match solver {
            QpSolver::Banded => self.solve_banded(rows, damping),
            #[cfg(feature = "osqp")]
            QpSolver::Osqp => super::osqp::solve(self, rows, damping),
        }
    }

    fn solve_banded(&mut self, rows: &Rows, damping: f64) -> Option<Vec<f64>> {
        let stiffness = self.weight * self.weight;
        let mut step = vec![0.0; self.gradient.len()];
        // Both follow the step: the gradient of the smooth part, and the values of the inequalities.
        let (mut gradient, mut limits) = (self.gradient.clone(), self.limits.clone());
        let mut gained = 0.0;
        for _ in 0..MOST_ROUNDS {
            let active = || limits.iter().filter(|(_, value)| *value < 0.0);
            self.factor.copy_from(&self.hessian);
            self.factor.add_to_diagonal(damping);
            self.factor.add_squares(rows, active().map(|&(row, _)| (row, self.weight)));
            self.factorisations += 1;
            if !self.factor.factor() {
                return None;
            }
            let mut descent: Vec<f64> = gradient.iter().map(|slope| -slope).collect();
            active().for_each(|&(row, value)| rows.accumulate(row, -stiffness * value, &mut descent));
            let mut direction = descent.clone();
            self.factor.solve(&mut direction);

            // The smooth part's matrix times the direction is the whole matrix's product, less the active rows'.
            let rates: Vec<f64> = limits.iter().map(|&(row, _)| rows.along(row, &direction)).collect();
            let mut bend = descent;
            for (&(row, _), rate) in limits.iter().zip(&rates).filter(|((_, value), _)| *value < 0.0) {
                rows.accumulate(row, -stiffness * rate, &mut bend);
            }
            let line = Line { slope: dot(&gradient, &direction), curvature: dot(&bend, &direction), stiffness };
            let (length, gain) = line.minimum(limits.iter().map(|(_, value)| *value).zip(rates.iter().copied()));

            step.iter_mut().zip(&direction).for_each(|(x, dx)| *x += length * dx);
            gradient.iter_mut().zip(&bend).for_each(|(x, dx)| *x += length * dx);
            let mut switched = false;
            for ((_, value), rate) in limits.iter_mut().zip(&rates) {
                switched |= (*value < 0.0) != (*value + length * rate < 0.0);
                *value += length * rate;
            }
            gained += gain;
            if !switched || gain < SETTLED_GAIN * gained && length > 0.5 {
                break;
            }
        }
        Some(step)
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The smooth part of the program along a direction.
struct Line {
    slope: f64,
    curvature: f64,
    stiffness: f64,
}

impl Line {
    /// The best length, given each inequality's value and rate, and what it gains.
    fn minimum(&self, limits: impl Iterator<Item = (f64, f64)> + Clone) -> (f64, f64) {
        let (mut slope, mut curvature) = (self.slope, self.curvature.max(0.0));
        let mut crossings = Vec::new();
        for (value, rate) in limits {
            if value < 0.0 {
                slope += self.stiffness * value * rate;
                curvature += self.stiffness * rate * rate;
            }
            if (value < 0.0) != (value + rate < 0.0) {
                crossings.push((-value / rate, rate));
            }
        }
        crossings.sort_by(|a, b| a.0.total_cmp(&b.0));
        crossings.push((1.0, 0.0));
        let (mut length, mut gain) = (0.0, 0.0);
        for (at, rate) in crossings {
            let bottoms_out = slope + curvature * (at - length) >= 0.0;
            let run = if bottoms_out { (-slope / curvature).max(0.0).min(at - length) } else { at - length };
            gain -= run * (slope + curvature * run / 2.0);
            (length, slope) = (length + run, slope + curvature * run);
            if bottoms_out {
                break;
            }
            curvature -= self.stiffness * rate * rate.abs();
        }
        (length, gain)
    }
}
