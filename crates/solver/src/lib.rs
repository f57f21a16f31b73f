//! Sparse constrained least squares with a banded structure. It knows nothing of characters.
//!
//! A [`Program`] gives rows: costs `r(x)`, equalities `c(x) = 0` and inequalities `g(x) ≥ 0`. The solver minimises the
//! augmented Lagrangian, or merit, `½|r|² + ½w²|c + s|² + ½w²|min(0, g + s)|²` by Levenberg–Marquardt steps. Between steps
//! it updates the shifts `s`, which are the Lagrange multipliers over `w²`, and raises the penalty weight `w`.
//!
//! A program comes in two halves. Each is evaluated and factored on its own, from its far end to the few variables that
//! they share. The program chooses the split, so the result is the same on one thread as on two.

mod backend;
mod band;
pub mod check;
mod cholesky;
mod iteration;
mod kernel;
mod line;
mod linearisation;
#[cfg(feature = "osqp")]
mod osqp;
mod penalty;
mod program;
#[cfg(feature = "osqp")]
pub mod race;
mod rows;
mod settings;
mod solution;
mod step;
#[cfg(test)]
mod tests;
mod values;

pub use iteration::{IterationObserver, solve};
pub use program::{Program, Renumbering, Split};
pub use rows::Rows;
pub use settings::{QpSolver, SolverSettings};
pub use solution::{ProgramSolution, SolverStatus, WarmStart};
pub use values::{RowKind, RowValues};
