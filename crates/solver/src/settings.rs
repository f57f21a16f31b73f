//! Every setting of the solver: those that a caller chooses, and then the fixed ones.
//!
//! The fixed ones suit rows that are scaled so that a violation of 1 is gross, and a cost of 1 is noticeable.

use std::time::Instant;

#[derive(Debug, Clone, Copy)]
pub struct SolverSettings {
    pub qp: QpSolver,
    /// The largest constraint violation at a feasible point.
    pub tolerance: f64,
    /// A feasible point is optimal once a step would take less than this fraction off the merit.
    pub min_relative_reduction: f64,
    pub max_iterations: u64,
    pub deadline: Option<Instant>,
}

/// The back end that solves each step's quadratic program.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum QpSolver {
    /// The crate's own block-banded Cholesky factorisation.
    #[default]
    Banded,
    /// OSQP. It is far slower, and serves as a check on the banded solver.
    #[cfg(feature = "osqp")]
    Osqp,
    /// The banded solver, timed against OSQP for the benchmark. It is not part of the library's interface.
    #[cfg(feature = "osqp")]
    #[doc(hidden)]
    Race,
}

/// The schedule of the penalty weight `w` and of the multiplier updates.
pub(crate) mod weight {
    /// It starts low, so that the first steps are not held to constraints that were linearised far from the solution.
    pub const INITIAL: f64 = 3.0;
    /// The factor by which it rises.
    pub const GROWTH: f64 = 3.0;
    /// Above this, the normal equations are too ill-conditioned for `f64`.
    pub const MAX: f64 = 1000.0;
    /// A warm start lowers the weight until weight × violation is at most this.
    pub const MAX_WARM_PENALTY: f64 = 100.0;
    /// The multipliers are updated once a step would take no more than this fraction off the merit.
    pub const UPDATE_BELOW_REDUCTION: f64 = 0.05;
    /// The weight rises when more than this fraction of the violation at the previous update remains.
    pub const RAISE_ABOVE_RATIO: f64 = 0.25;
}

/// When a program is reported infeasible. A ratio is the violation over that at the previous multiplier update.
pub(crate) mod infeasibility {
    /// At the largest weight: after this many updates in a row, each with a ratio above `STUCK_RATIO`.
    pub const STUCK_UPDATES: usize = 3;
    pub const STUCK_RATIO: f64 = 0.8;
    /// From this weight up: at once, when the violation is above `GROSS_VIOLATION` and the ratio above `GROSS_RATIO`.
    pub const GROSS_WEIGHT: f64 = 80.0;
    pub const GROSS_VIOLATION: f64 = 0.1;
    pub const GROSS_RATIO: f64 = 0.6;
}

/// The Levenberg–Marquardt damping `λ`. The gain ratio is a step's actual reduction of the merit over the predicted one.
pub(crate) mod damping {
    /// Also the least value after a rejected step.
    pub const INITIAL: f64 = 1e-2;
    pub const MIN: f64 = 1e-6;
    /// A feasible point at which it is this large has not been shown to be an optimum.
    pub const STALLED: f64 = 1e3;
    /// The solver gives up when it reaches this.
    pub const MAX: f64 = 1e9;
    /// The factor after a step is rejected.
    pub const REJECTED_FACTOR: f64 = 10.0;
    /// The factor after a shortened step, or one whose gain ratio is below `POOR_RATIO`.
    pub const POOR_FACTOR: f64 = 4.0;
    pub const POOR_RATIO: f64 = 0.25;
    /// The factor after a full step whose gain ratio is above `GOOD_RATIO`.
    pub const GOOD_FACTOR: f64 = 0.25;
    pub const GOOD_RATIO: f64 = 0.6;
}

/// The fractions of a step that the backtracking line search tries.
pub(crate) const STEP_LENGTHS: [f64; 3] = [1.0, 0.5, 0.25];
/// Added to the merit when a reduction is divided by it, so that a merit of zero can converge.
pub(crate) const MERIT_FLOOR: f64 = 1e-3;
/// A relative predicted reduction below this is rounding, and more damping would not find a step.
pub(crate) const NEGLIGIBLE_REDUCTION: f64 = 1e-9;
/// A feasible start whose `|r|²` is below this is already optimal.
pub(crate) const NEGLIGIBLE_COST: f64 = 1e-16;

/// The active-set search for one step.
pub(crate) mod active_set {
    /// After this many factorisations the step is used as it stands. Every round lowers the objective, so that is safe.
    pub const MAX_ROUNDS: usize = 12;
    /// The search ends when a round misses Newton's predicted reduction by less than this fraction of the total so far.
    pub const TOLERANCE: f64 = 0.01;
}
