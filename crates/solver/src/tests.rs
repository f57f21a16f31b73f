use std::ops::ControlFlow;

use nalgebra::{DMatrix, DVector};

use super::*;
use crate::band::Band;
use crate::cholesky::Factor;
use crate::kernel::{Lane, TILE};

/// A number of variables and a function that adds their rows, as a program with an empty second half.
impl<F: Fn(&[f64], &mut Rows) + Sync> Program for (usize, F) {
    type Point = ();

    fn split(&self) -> Split {
        Split { own: [(0..self.0).collect(), Vec::new()], shared: Vec::new(), numbering: Renumbering::default() }
    }

    fn evaluate(&self, x: &[f64], (): &(), half: usize, rows: &mut Rows) {
        if half == 0 {
            self.1(x, rows);
        }
    }
}

fn run(program: impl Fn(&[f64], &mut Rows) + Sync, start: Vec<f64>, qp: QpSolver) -> ProgramSolution {
    let settings =
        SolverSettings { qp, tolerance: 1e-7, min_relative_reduction: 1e-10, max_iterations: 200, deadline: None };
    solve(&(start.len(), program), start, None, &settings, &|_, _| ControlFlow::Continue(()))
}

/// A linear row's kind, its value at 0, and its Jacobian.
type SparseRow = (RowKind, f64, Vec<(usize, f64)>);

/// The rows of each half.
struct Linear([Vec<SparseRow>; 2]);

impl Program for Linear {
    type Point = ();

    fn split(&self) -> Split {
        Split {
            own: [(3..40).collect(), (61..93).rev().collect()],
            shared: (0..3).chain(40..61).collect(),
            numbering: Renumbering::default(),
        }
    }

    fn evaluate(&self, _: &[f64], (): &(), half: usize, rows: &mut Rows) {
        self.0[half].iter().for_each(|(kind, value, entries)| rows.push(*kind, *value, entries.iter().copied()));
    }
}

#[test]
fn a_step_is_the_optimum_that_a_dense_factorisation_finds_for_its_active_rows() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut row = |half: usize, index: usize| {
        // Most rows are short, and some reach to the first variables as a loop's do.
        let start = 40 * half + random.usize(..33 + 8 * (1 - half));
        let mut column =
            |rank: usize| if index % 20 + rank == 0 { random.usize(..3) } else { start + random.usize(..20) };
        let columns: Vec<usize> = (0..1 + index % 14).map(&mut column).collect();
        let kind = if index % 5 == 1 { RowKind::Inequality } else { RowKind::Cost };
        (kind, random.f64() - 0.5, columns.into_iter().map(|column| (column, random.f64() - 0.5)).collect())
    };
    let program = Linear([0, 1].map(|half| (0..200).map(|index| row(half, index)).collect()));
    let step = DVector::from_vec(check::step(&program, &[0.0; 93], 1.0).unwrap());

    let (mut matrix, mut gradient, mut switched) = (DMatrix::identity(93, 93), DVector::zeros(93), 0);
    for (kind, value, entries) in program.0.iter().flatten() {
        let mut jacobian = DVector::zeros(93);
        entries.iter().for_each(|&(column, derivative)| jacobian[column] += derivative);
        let is_active = value + jacobian.dot(&step) < 0.0;
        switched += usize::from(*kind == RowKind::Inequality && is_active != (*value < 0.0));
        if *kind == RowKind::Cost || is_active {
            matrix += &jacobian * jacobian.transpose();
            gradient += *value * jacobian;
        }
    }
    let optimum = matrix.clone().cholesky().unwrap().solve(&-&gradient);
    let shortfall = (&step - &optimum).dot(&(&matrix * (&step - &optimum))) / -gradient.dot(&optimum);
    assert!(switched > 3 && shortfall < 1e-3, "{switched} rows switched, and {shortfall} of the gain is left");
}

/// The point of the unit circle nearest to (2, 2), with `y ≤ most`.
fn circle(most: f64) -> impl Fn(&[f64], &mut Rows) + Sync {
    move |x: &[f64], rows: &mut Rows| {
        rows.push(RowKind::Cost, x[0] - 2.0, [(0, 1.0)]);
        rows.push(RowKind::Cost, x[1] - 2.0, [(1, 1.0)]);
        rows.push(RowKind::Equality, x[0] * x[0] + x[1] * x[1] - 1.0, [(0, 2.0 * x[0]), (1, 2.0 * x[1])]);
        rows.push(RowKind::Inequality, most - x[1], [(1, -1.0)]);
    }
}

#[test]
fn an_active_and_an_idle_inequality_give_the_known_optima() {
    for (most, expected) in [(0.6, [0.8, 0.6]), (5.0, [0.5_f64.sqrt(); 2])] {
        let solution = run(circle(most), vec![1.0, -0.3], QpSolver::Banded);
        assert_eq!(solution.status, SolverStatus::Converged);
        assert!((0..2).all(|i| (solution.x[i] - expected[i]).abs() < 1e-4), "{solution:?}");
    }
}

#[test]
fn constraints_that_cannot_both_hold_end_as_infeasible() {
    let solution = run(circle(-2.0), vec![1.0, -0.3], QpSolver::Banded);
    assert_eq!(solution.status, SolverStatus::Infeasible);
    assert!((-2.0..-1.0).contains(&solution.x[1]), "a compromise between the two: {solution:?}");
}

#[test]
fn running_out_of_iterations_at_a_feasible_point_is_not_convergence() {
    // Gauss–Newton only halves `x` in each step on this cost, and there is no constraint to break.
    let program = (1, |x: &[f64], rows: &mut Rows| rows.push(RowKind::Cost, x[0] * x[0], [(0, 2.0 * x[0])]));
    let status = |max_iterations: u64| {
        let settings = SolverSettings {
            qp: QpSolver::Banded,
            tolerance: 1e-7,
            min_relative_reduction: 1e-6,
            max_iterations,
            deadline: None,
        };
        solve(&program, vec![10.0], None, &settings, &|_, _| ControlFlow::Continue(())).status
    };
    assert_eq!([status(2), status(100)], [SolverStatus::Feasible, SolverStatus::Converged]);
}

#[test]
fn a_value_that_is_not_a_number_is_never_a_solution() {
    let program = |x: &[f64], rows: &mut Rows| rows.push(RowKind::Inequality, x[0].sqrt(), [(0, 1.0)]);
    assert_eq!(run(program, vec![-1.0], QpSolver::Banded).status, SolverStatus::Stalled);
}

#[test]
fn a_band_of_blocks_is_solved_as_a_dense_matrix_is_before_and_after_a_late_change() {
    // Blocks of 2.5 tiles give runs of two and of three strips that start in the same column.
    let (block, strips) = (20, 15);
    let size = strips * TILE;
    let mut random = fastrand::Rng::with_seed(3);
    let (mut band, mut dense) = (Band::new(strips), DMatrix::zeros(size, size));
    let mut factor = Factor::new(strips, strips);
    for changed_from in [0, 7 * TILE, 8 * TILE + 3] {
        for i in changed_from..size {
            for j in (i / block).saturating_sub(2) * block..=i {
                let value = if i == j { 40.0 } else { random.f64() - 0.5 };
                band.add(i, j, value);
                dense[(i, j)] += value;
            }
        }
        let mut x = vec![Lane([1.0; TILE]); strips];
        assert!(factor.eliminate(&mut band, 0.5, &mut x));
        factor.substitute_back(&mut x);
        let damped: DMatrix<f64> = &dense + 0.5 * DMatrix::identity(size, size);
        let expected = damped.cholesky().unwrap().solve(&DVector::repeat(size, 1.0));
        let found = DVector::from_iterator(size, x.iter().flat_map(|lane| lane.0));
        assert!((found - expected).amax() < 1e-14);
    }
    band.add(size - 3, size - 3, -200.0);
    assert!(!factor.eliminate(&mut band, 0.5, &mut vec![Lane::default(); strips]));
}
