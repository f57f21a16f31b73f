//! How the stages are solved: what a caller chooses, and the tolerances and iteration limits that are fixed.

use std::ops::ControlFlow;
use std::time::Instant;

use ballon_solver::QpSolver;

/// The largest constraint violation in a solution. Rows are scaled so that this is 0.3% of body weight, or 0.15 mm.
pub(crate) const TOLERANCE: f64 = 3e-3;
/// An edit that is left with a larger violation (20% of body weight, or 1 cm) is not refined.
pub(crate) const GROSS_VIOLATION: f64 = 0.2;
/// The iteration limit of the reconstruction after such an edit. Its result only shows the user what was tried.
pub(crate) const FAILED_EDIT_ITERATIONS: u64 = 8;
/// The usual iteration limit of each stage. Most stages take 10 to 20.
pub const MAX_ITERATIONS: u64 = 100;

/// When a stage ends.
#[derive(Debug, Clone, Copy)]
pub struct Precision {
    /// The largest constraint violation.
    pub(crate) tolerance: f64,
    /// A further step would take less than this fraction off the merit.
    pub(crate) min_relative_reduction: f64,
}

impl Precision {
    /// For a motion that may be written.
    pub const RESULT: Self = Self { tolerance: TOLERANCE, min_relative_reduction: 2e-3 };
    /// For one that only guides the refinement, which differs from it by more than this anyway: 2% of body weight, or 1 mm.
    pub(crate) const GUIDE: Self = Self { tolerance: 2e-2, min_relative_reduction: 2e-2 };
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StageKind {
    Fit,
    Edit,
    Reconstruct,
    Refine,
    /// Once for each shove.
    React,
}

impl StageKind {
    /// The name that reports use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fit => "fit",
            Self::Edit => "edit",
            Self::Reconstruct => "reconstruct",
            Self::Refine => "refine",
            Self::React => "react",
        }
    }
}

/// Called after each iteration with its stage, its number from 1, and the largest violation. A break cancels the solve.
pub type StageObserver<'a> = &'a dyn Fn(StageKind, u64, f64) -> ControlFlow<()>;

#[derive(Clone, Copy)]
pub struct TransformSettings<'a> {
    /// Whether the edit stage is solved. If not, later stages start from the fit, moved onto the new footprints.
    pub simplify: bool,
    /// Whether the refinement runs.
    pub refine: bool,
    pub qp: QpSolver,
    /// The limit for each stage after the fit. The fit depends on no edit, and always gets [`MAX_ITERATIONS`].
    pub max_iterations: u64,
    pub deadline: Option<Instant>,
    pub observer: StageObserver<'a>,
}
