//! Gives a step's quadratic program to the chosen back end.

use crate::settings::QpSolver;
use crate::step::Step;

/// Sets `step.change`, and returns its predicted reduction of the merit, or `None` when more damping is needed.
pub(crate) fn solve_step(step: &mut Step, solver: QpSolver, damping: f64) -> Option<f64> {
    step.remaining_reduction = 0.0;
    let reduction = match solver {
        QpSolver::Banded => step.search(damping),
        #[cfg(feature = "osqp")]
        QpSolver::Osqp => crate::osqp::solve(step, damping),
        #[cfg(feature = "osqp")]
        QpSolver::Race => crate::race::run(step, damping),
    };
    // The back ends' objective has the damping term `½λ|d|²`, and the merit does not.
    let damping_term = damping * step.change.iter().map(|change| change * change).sum::<f64>() / 2.0;
    step.remaining_reduction += damping_term;
    reduction.map(|reduction| reduction + damping_term)
}
