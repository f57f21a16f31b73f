use nalgebra::{DMatrix, DVector};

use super::band::Band;
use super::*;

impl<F: Fn(&[f64], &mut Rows)> Program for F {
    fn evaluate(&self, x: &[f64], rows: &mut Rows) {
        self(x, rows);
    }
}

fn run(program: impl Program, start: Vec<f64>, qp: QpSolver) -> Solution {
    let settings = Settings { qp, tolerance: 1e-7, least_gain: 1e-10, most_iterations: 200, deadline: None };
    solve(&program, start, &settings, &|_, _| {})
}

#[test]
fn the_band_solves_as_a_dense_factorisation_does() {
    let mut random = fastrand::Rng::with_seed(3);
    let size = 93;
    let (mut rows, mut dense) = (Rows::new(true), DMatrix::<f64>::identity(size, size));
    for group in 0..60 {
        // Most rows are short, and every twentieth spans the matrix as a loop's would.
        let (start, width) = if group % 20 == 0 { (0, size) } else { (random.usize(..size - 20), 20) };
        let columns: Vec<usize> = (0..random.usize(1..15)).map(|_| start + random.usize(..width)).collect();
        for _ in 0..random.usize(1..16) {
            rows.push(Kind::Cost, 0.0, columns.iter().map(|&column| (column, random.f64() - 0.5)));
            let mut row = DVector::zeros(size);
            rows.accumulate(rows.len() - 1, 2.0, row.as_mut_slice());
            dense += &row * row.transpose();
        }
    }
    let mut band = Band::default();
    band.reset(size, &rows);
    band.add_squares(&rows, (0..rows.len()).map(|row| (row, 2.0)));
    band.add_to_diagonal(1.0);
    assert!(band.factor());
    let right = DVector::from_fn(size, |_, _| random.f64());
    let mut x = right.as_slice().to_vec();
    x.resize(Band::padded(size), 0.0);
    band.solve(&mut x);
    assert!((dense.cholesky().unwrap().solve(&right) - DVector::from_row_slice(&x[..size])).amax() < 1e-12);
}

/// The point of the unit circle nearest to (2, 2), with `y ≤ most`.
fn circle(most: f64) -> impl Program {
    move |x: &[f64], rows: &mut Rows| {
        rows.push(Kind::Cost, x[0] - 2.0, [(0, 1.0)]);
        rows.push(Kind::Cost, x[1] - 2.0, [(1, 1.0)]);
        rows.push(Kind::Equality, x[0] * x[0] + x[1] * x[1] - 1.0, [(0, 2.0 * x[0]), (1, 2.0 * x[1])]);
        rows.push(Kind::Inequality, most - x[1], [(1, -1.0)]);
    }
}

#[test]
fn an_active_and_an_idle_inequality_give_the_known_optima() {
    for (most, expected) in [(0.6, [0.8, 0.6]), (5.0, [0.5_f64.sqrt(); 2])] {
        let solution = run(circle(most), vec![1.0, -0.3], QpSolver::Banded);
        assert_eq!(solution.ending, Ending::Converged);
        assert!((0..2).all(|i| (solution.x[i] - expected[i]).abs() < 1e-4), "{solution:?}");
    }
}

#[test]
fn constraints_that_cannot_both_hold_end_as_infeasible() {
    let solution = run(circle(-2.0), vec![1.0, -0.3], QpSolver::Banded);
    assert_eq!(solution.ending, Ending::Infeasible);
    assert!((-2.0..-1.0).contains(&solution.x[1]), "a compromise between the two: {solution:?}");
}

#[test]
fn a_value_that_is_not_a_number_is_never_a_solution() {
    let program = |x: &[f64], rows: &mut Rows| rows.push(Kind::Inequality, x[0].sqrt(), [(0, 1.0)]);
    assert_eq!(run(program, vec![-1.0], QpSolver::Banded).ending, Ending::Stalled);
}
