//! What a solve returns.

use crate::penalty::Penalty;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SolverStatus {
    /// The point is feasible, and no step would improve it by much.
    Converged,
    /// The iterations ran out, or the steps stalled, at a feasible point, which may not be the optimum.
    Feasible,
    /// The violation has stopped falling as the penalty weight rises. This is a local verdict.
    Infeasible,
    /// No step lowers the merit, or the iterations ran out at an infeasible point.
    Stalled,
    /// The deadline passed.
    TimedOut,
    /// The observer asked the solver to stop.
    Stopped,
}

impl SolverStatus {
    /// The word that reports use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Converged => "converged",
            Self::Feasible => "feasible",
            Self::Infeasible => "infeasible",
            Self::Stalled => "stalled",
            Self::TimedOut => "timed_out",
            Self::Stopped => "stopped",
        }
    }

    /// Whether the solve ended with a point that obeys the constraints.
    pub fn is_solution(self) -> bool {
        matches!(self, Self::Converged | Self::Feasible)
    }
}

/// The multipliers, penalty weight and damping at the end of a solve. A solve of a similar program can start from them.
#[derive(Debug, Clone)]
pub struct WarmStart {
    pub(crate) penalties: [Penalty; 2],
    pub(crate) damping: f64,
}

#[derive(Debug, Clone)]
pub struct ProgramSolution {
    /// The last iterate, whatever the status.
    pub x: Vec<f64>,
    pub status: SolverStatus,
    pub iterations: u64,
    pub factorisations: u64,
    /// Present for a solution that took at least one iteration.
    pub warm_start: Option<WarmStart>,
}
