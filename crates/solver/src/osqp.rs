//! The step's quadratic program, solved by OSQP.
//!
//! Each inequality gets a slack `t`, so that the program is `min ½dᵀHd + gᵀd + ½|t|²` with `w(z + a·d) + t ≥ 0`.

use osqp::{CscMatrix, Problem};

use crate::kernel::TILE;
use crate::step::Step;

const ACCURACY: f64 = 1e-7;
const MAX_ITERATIONS: u32 = 20_000;

pub(crate) fn solve(step: &mut Step, damping: f64) -> Option<f64> {
    let program = OsqpProgram::new(step, damping);
    step.change = program.solve(ACCURACY, true)?;
    Some(program.reduction(&step.change))
}

/// Both halves as one program. Its variables are the original ones, and then the slacks.
pub(crate) struct OsqpProgram {
    size: usize,
    matrix: CscMatrix<'static>,
    gradient: Vec<f64>,
    constraints: CscMatrix<'static>,
    lower: Vec<f64>,
}

impl OsqpProgram {
    pub fn new(step: &mut Step, damping: f64) -> Self {
        let size = step.change.len();
        let mut hessian: Vec<(usize, usize, f64)> = (0..size).map(|i| (i, i, damping)).collect();
        let mut gradient = vec![0.0; size];
        let mut constraints = Vec::new();
        let mut lower = Vec::new();
        for linearisation in step.halves.iter_mut().map(|part| &mut part.linearisation) {
            linearisation.set_active(&vec![false; linearisation.inequalities.len()]);
            let mut variables = vec![0; linearisation.gradient.len() * TILE];
            for (variable, column) in linearisation.variables() {
                variables[column] = variable;
                gradient[variable] += linearisation.gradient[column / TILE][column % TILE];
            }
            let entries = linearisation.matrix.upper_entries().filter(|entry| entry.2 != 0.0);
            hessian.extend(
                entries.map(|(i, j, value)| (variables[i].min(variables[j]), variables[i].max(variables[j]), value)),
            );
            for inequality in &linearisation.inequalities {
                let row = lower.len();
                let slack = size + lower.len();
                constraints.extend(
                    linearisation.entries[inequality.entries.clone()]
                        .iter()
                        .map(|&(column, derivative)| (row, variables[column], derivative)),
                );
                constraints.push((row, slack, 1.0));
                hessian.push((slack, slack, 1.0));
                lower.push(-inequality.value);
            }
        }
        let columns = size + lower.len();
        gradient.resize(columns, 0.0);
        Self {
            size,
            matrix: compress(columns, columns, hessian),
            gradient,
            constraints: compress(lower.len(), columns, constraints),
            lower,
        }
    }

    pub fn solve(&self, accuracy: f64, polish: bool) -> Option<Vec<f64>> {
        // OSQP would otherwise choose when to adapt by the clock, and two runs would differ.
        let settings = osqp::Settings::default()
            .verbose(false)
            .adaptive_rho_interval(Some(25))
            .eps_abs(accuracy)
            .eps_rel(accuracy)
            .max_iter(MAX_ITERATIONS)
            .polish(polish);
        let upper = vec![f64::INFINITY; self.lower.len()];
        let mut problem =
            Problem::new(&self.matrix, &self.gradient, &self.constraints, &self.lower, &upper, &settings).ok()?;
        problem.solve().x().map(|x| x[..self.size].to_vec())
    }

    /// How far `change` lowers the objective, with the best slacks.
    pub fn reduction(&self, change: &[f64]) -> f64 {
        let mut smooth = 0.0;
        let mut shortfalls = self.lower.clone();
        for (column, x) in change.iter().enumerate() {
            let halved = |(row, value): (usize, f64)| value * change[row] * if row == column { 0.5 } else { 1.0 };
            smooth += x * (self.gradient[column] + entries(&self.matrix, column).map(halved).sum::<f64>());
            entries(&self.constraints, column).for_each(|(row, derivative)| shortfalls[row] -= derivative * x);
        }
        let cost = |shortfalls: &[f64]| shortfalls.iter().map(|short| short.max(0.0).powi(2) / 2.0).sum::<f64>();
        cost(&self.lower) - cost(&shortfalls) - smooth
    }
}

fn entries<'a>(matrix: &'a CscMatrix<'_>, column: usize) -> impl Iterator<Item = (usize, f64)> + 'a {
    (matrix.indptr[column]..matrix.indptr[column + 1]).map(|index| (matrix.indices[index], matrix.data[index]))
}

/// A sparse matrix from entries given as a row, a column and a value; repeated entries add up.
fn compress(nrows: usize, ncols: usize, mut entries: Vec<(usize, usize, f64)>) -> CscMatrix<'static> {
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
