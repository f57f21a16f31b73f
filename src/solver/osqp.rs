//! The step's quadratic program, solved by OSQP.
//!
//! Each inequality gets a slack `t`, so that the program is `min ½dᵀHd + gᵀd + ½|t|²` with `w(z + a·d) + t ≥ 0`.

use osqp::{CscMatrix, Problem, Settings};

use super::Rows;
use super::step::Step;

const ACCURACY: f64 = 1e-7;
const MOST_ITERATIONS: u32 = 20_000;

pub(super) fn solve(step: &Step, rows: &Rows, damping: f64) -> Option<Vec<f64>> {
    let (size, slacks) = (step.gradient.len(), step.limits.len());
    let damped = step.hessian.upper_entries().map(|(i, j, value)| (i, j, if i == j { value + damping } else { value }));
    let quadratic = damped.filter(|entry| entry.2 != 0.0).chain((size..size + slacks).map(|i| (i, i, 1.0)));
    let linear = [step.gradient.as_slice(), &vec![0.0; slacks]].concat();
    let constraints = step.limits.iter().enumerate().flat_map(|(index, &(row, _))| {
        rows.entries(row).map(move |(column, slope)| (index, column, step.weight * slope)).chain([(
            index,
            size + index,
            1.0,
        )])
    });
    let lower: Vec<f64> = step.limits.iter().map(|(_, value)| -step.weight * value).collect();
    // OSQP would otherwise choose when to adapt by the clock, and two runs would differ.
    let settings = Settings::default()
        .verbose(false)
        .adaptive_rho_interval(Some(25))
        .eps_abs(ACCURACY)
        .eps_rel(ACCURACY)
        .max_iter(MOST_ITERATIONS)
        .polish(true);
    let mut problem = Problem::new(
        compress(size + slacks, size + slacks, quadratic),
        &linear,
        compress(slacks, size + slacks, constraints),
        &lower,
        &vec![f64::INFINITY; slacks],
        &settings,
    )
    .ok()?;
    problem.solve().x().map(|x| x[..size].to_vec())
}

/// A sparse matrix from entries given as a row, a column and a value; repeated entries add up.
fn compress(nrows: usize, ncols: usize, entries: impl Iterator<Item = (usize, usize, f64)>) -> CscMatrix<'static> {
    let mut entries: Vec<(usize, usize, f64)> = entries.collect();
    entries.sort_by_key(|&(row, column, _)| (column, row));
    entries.dedup_by(|next, kept| {
        let repeated = (next.0, next.1) == (kept.0, kept.1);
        kept.2 += if repeated { next.2 } else { 0.0 };
        repeated
    });
    CscMatrix {
        nrows,
        ncols,
        indptr: (0..=ncols).map(|column| entries.partition_point(|entry| entry.1 < column)).collect(),
        indices: entries.iter().map(|entry| entry.0).collect(),
        data: entries.iter().map(|entry| entry.2).collect(),
    }
}
