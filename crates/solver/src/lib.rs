//! Sparse constrained least squares with a banded structure. It knows nothing of characters.
//!
//! A [`Program`] gives rows: costs `r(x)`, equalities `c(x) = 0` and inequalities `g(x) ≥ 0`. The solver minimises the
//! augmented Lagrangian `½|r|² + ½w²|c + s|² + ½w²|min(0, g + s)|²` by damped Gauss–Newton steps, and between steps
//! moves the shifts `s`, which are the multipliers over `w²`, and raises the weight `w`.
//!
//! A program comes in two halves, each of which is evaluated and factored on its own, from its far end to the few variables
//! that they share. The split is the program's, so the result is the same on one thread as on two.

mod band;
mod cholesky;
mod iteration;
mod kernel;
mod linearisation;
#[cfg(feature = "osqp")]
mod osqp;
mod penalty;
#[cfg(feature = "osqp")]
pub mod race;
mod rows;
mod step;

pub use iteration::{IterationObserver, ProgramSolution, SolverSettings, SolverStatus, WarmStart, solve};
pub use rows::{RowKind, RowValues, Rows};
pub use step::QpSolver;

/// Which variables the rows of each half may depend on.
pub struct Split {
    /// Each half's own, in the order in which they are eliminated. Those that one row joins should be near in it.
    pub own: [Vec<usize>; 2],
    pub shared: Vec<usize>,
}

pub trait Program: Sync {
    /// What is worked out once at each `x`.
    type Point: Default + Sync;

    fn split(&self) -> Split;

    fn prepare(&self, _x: &[f64], _point: &mut Self::Point) {}

    /// Adds one half's rows at `x`: the same constraints, in the same order, at every `x`.
    fn evaluate(&self, x: &[f64], point: &Self::Point, half: usize, rows: &mut Rows<'_>);
}

/// Does `work` on both of `pair`, at the same time where there is a thread for each.
fn both<T: Send, R: Send>([a, b]: &mut [T; 2], work: impl Fn(usize, &mut T) -> R + Sync) -> [R; 2] {
    rayon::join(|| work(0, a), || work(1, b)).into()
}

pub mod check;
#[cfg(test)]
mod tests;
