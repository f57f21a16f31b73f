//! Small dense least squares with inequalities as one-sided penalties, by Newton's method on the rows that are violated.

use nalgebra::{DMatrix, DVector};

const MOST_ITERATIONS: usize = 30;
/// It keeps the normal equations positive definite when no row involves an unknown.
const RIDGE: f64 = 1e-9;

/// `weight × (Σ coefficient × unknown − bound)`, as sparse entries.
#[derive(Debug, Default)]
struct Rows {
    entries: Vec<(usize, f64)>,
    /// For each row, the end of its entries and its bound.
    rows: Vec<(usize, f64)>,
}

impl Rows {
    fn push(&mut self, weight: f64, entries: impl IntoIterator<Item = (usize, f64)>, bound: f64) {
        let kept = entries.into_iter().filter(|(_, value)| *value != 0.0);
        self.entries.extend(kept.map(|(index, value)| (index, weight * value)));
        self.rows.push((self.entries.len(), weight * bound));
    }

    fn iter(&self) -> impl Iterator<Item = (&[(usize, f64)], f64)> {
        let starts = std::iter::once(0).chain(self.rows.iter().map(|(end, _)| *end));
        starts.zip(&self.rows).map(|(start, &(end, bound))| (&self.entries[start..end], bound))
    }
}

fn dot(entries: &[(usize, f64)], x: &DVector<f64>) -> f64 {
    entries.iter().map(|&(index, value)| value * x[index]).sum()
}

fn add_row(hessian: &mut DMatrix<f64>, right: &mut DVector<f64>, (entries, bound): (&[(usize, f64)], f64)) {
    let size = hessian.nrows();
    for &(column, value) in entries {
        right[column] += value * bound;
        let column = &mut hessian.as_mut_slice()[column * size..][..size];
        entries.iter().for_each(|&(row, other)| column[row] += value * other);
    }
}

#[derive(Debug, Default)]
pub(super) struct LeastSquares {
    equal: Rows,
    at_least: Rows,
}

impl LeastSquares {
    /// Asks for `entries · x = value`. The cost is the square of `weight` times the error.
    pub fn equal(&mut self, weight: f64, entries: impl IntoIterator<Item = (usize, f64)>, value: f64) {
        self.equal.push(weight, entries, value);
    }

    pub fn at_least(&mut self, weight: f64, entries: impl IntoIterator<Item = (usize, f64)>, least: f64) {
        self.at_least.push(weight, entries, least);
    }

    pub fn at_most(&mut self, weight: f64, entries: impl IntoIterator<Item = (usize, f64)>, most: f64) {
        self.at_least.push(-weight, entries, most);
    }

    pub fn cost(&self, x: &DVector<f64>) -> f64 {
        let equal = self.equal.iter().map(|(entries, value)| dot(entries, x) - value);
        let violations = self.at_least.iter().map(|(entries, least)| (dot(entries, x) - least).min(0.0));
        equal.chain(violations).map(|error| error * error).sum()
    }

    /// The unknowns of least cost, from the guess `x`.
    pub fn solve(&self, mut x: DVector<f64>) -> DVector<f64> {
        let (mut base, mut base_right) = (DMatrix::identity(x.len(), x.len()) * RIDGE, DVector::zeros(x.len()));
        self.equal.iter().for_each(|row| add_row(&mut base, &mut base_right, row));
        for _ in 0..MOST_ITERATIONS {
            let slacks: Vec<f64> = self.at_least.iter().map(|(entries, least)| dot(entries, &x) - least).collect();
            let (mut hessian, mut right) = (base.clone(), base_right.clone());
            for (row, _) in self.at_least.iter().zip(&slacks).filter(|(_, slack)| **slack < 0.0) {
                add_row(&mut hessian, &mut right, row);
            }
            let Some(factors) = hessian.cholesky() else { break };
            let step = factors.solve(&right) - &x;
            let rates: Vec<f64> = self.at_least.iter().map(|(entries, _)| dot(entries, &step)).collect();
            if slacks.iter().zip(&rates).all(|(slack, rate)| (*slack < 0.0) == (slack + rate < 0.0)) {
                return x + step;
            }
            let bent = &base * &step;
            x += line_minimum(bent.dot(&x) - base_right.dot(&step), bent.dot(&step), &slacks, &rates) * step;
        }
        x
    }
}

/// The t ≥ 0 that minimises `slope t + curvature t² / 2 + Σ min(slack + rate t, 0)² / 2`.
fn line_minimum(mut slope: f64, mut curvature: f64, slacks: &[f64], rates: &[f64]) -> f64 {
    let mut kinks = Vec::new();
    for (&slack, &rate) in slacks.iter().zip(rates) {
        if slack < 0.0 {
            slope += slack * rate;
            curvature += rate * rate;
        }
        if rate != 0.0 && (slack < 0.0) == (rate > 0.0) {
            kinks.push((-slack / rate, slack, rate));
        }
    }
    kinks.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (at, slack, rate) in kinks {
        if slope + curvature * at >= 0.0 {
            break;
        }
        slope -= rate.signum() * slack * rate;
        curvature -= rate.signum() * rate * rate;
    }
    if curvature > 0.0 { (-slope / curvature).max(0.0) } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_is_projected_onto_the_corner_of_two_half_planes_from_any_guess() {
        let mut problem = LeastSquares::default();
        problem.equal(1.0, [(0, 1.0)], 3.0);
        problem.equal(1.0, [(1, 1.0)], 2.0);
        problem.at_most(1e4, [(0, 1.0)], 1.0);
        problem.at_most(1e4, [(0, 1.0), (1, 1.0)], 2.0);
        problem.at_least(1e4, [(1, 1.0)], -5.0);
        for guess in [[0.0, 0.0], [9.0, 9.0], [9.0, -9.0], [-9.0, 20.0]] {
            let found = problem.solve(DVector::from_row_slice(&guess));
            assert!((found - DVector::from_row_slice(&[1.0, 1.0])).norm() < 1e-6);
        }
    }
}
