//! Sparse constrained least squares with a banded structure. It knows nothing of characters.
//!
//! A [`Program`] gives rows: costs `r(x)`, equalities `c(x) = 0` and inequalities `g(x) ≥ 0`. The solver minimises the
//! augmented Lagrangian `½|r|² + ½w²|c + s|² + ½w²|min(0, g + s)|²` by damped Gauss–Newton steps, and between steps
//! moves the shifts `s`, which are the multipliers over `w²`, and raises the weight `w`.

mod band;
mod iteration;
#[cfg(feature = "osqp")]
mod osqp;
mod rows;
mod step;

pub(crate) use iteration::{Ending, Settings, Solution, solve};
pub(crate) use rows::{Kind, Rows};
pub use step::QpSolver;

pub(crate) trait Program {
    /// Adds the rows at `x`: the same ones, in the same order, at every `x`.
    fn evaluate(&self, x: &[f64], rows: &mut Rows);
}

#[cfg(test)]
mod tests;
