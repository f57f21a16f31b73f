//! One stage's solve, and its solution.

use std::sync::OnceLock;
use std::time::Instant;

use ballon_core::model::{JointId, PerJoint};
use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::Vec3;
use ballon_solver::{IterationObserver, ProgramSolution, QpSolver, SolverSettings, SolverStatus, WarmStart};

use crate::kinematics::Kinematics;
use crate::knot::{Knot, PerInterval, PerKnot, par_map_knots};
use crate::program::{SpacetimeProgram, Violation};
use crate::segmented::{MOST_KNOTS_AT_ONCE, SegmentedSolve};
use crate::settings::{GROSS_VIOLATION, Precision};
use crate::terms::{KnotState, Strength, Term, TorqueAndPower};
use crate::transcription::Transcription;

/// The solver's settings for one stage.
pub struct StageSolver<'a> {
    pub qp: QpSolver,
    pub deadline: Option<Instant>,
    pub max_iterations: u64,
    pub precision: Precision,
    pub observer: IterationObserver<'a>,
    /// The same stage's solution of a similar problem on the same knots, as a warm start.
    pub warm: Option<&'a StageSolution>,
}

impl StageSolver<'_> {
    pub fn solve(&self, transcription: Transcription, terms: &[Box<dyn Term>], start: Vec<f64>) -> StageSolution {
        let settings = SolverSettings {
            qp: self.qp,
            tolerance: self.precision.tolerance,
            min_relative_reduction: self.precision.min_relative_reduction,
            max_iterations: self.max_iterations,
            deadline: self.deadline,
        };
        // A loop's seam borders the whole band, which makes each factorisation three times the work.
        let is_long = transcription.knot_count() > MOST_KNOTS_AT_ONCE / if transcription.loops { 2 } else { 1 };
        // Segments keep no multipliers.
        let can_start = |last: &StageSolution| last.warm_start.is_some() || is_long && last.was_solved();
        let warm = self.warm.filter(|last| last.transcription.layout == transcription.layout && can_start(last));
        let guess = warm.map_or_else(|| start.clone(), |last| last.warm_guess(&start));
        let (solution, violation) = if is_long {
            SegmentedSolve { transcription: &transcription, terms, settings: &settings }.run(guess, self.observer)
        } else {
            let program = SpacetimeProgram::new(&transcription, terms);
            let multipliers = warm.and_then(|last| last.warm_start.as_ref());
            let solution = ballon_solver::solve(&program, guess, multipliers, &settings, self.observer);
            let violation = program.violation_of(&solution);
            (solution, violation)
        };
        let ProgramSolution { x, status, iterations, factorisations, warm_start } = solution;
        StageSolution {
            transcription,
            x,
            status,
            iterations,
            factorisations,
            violation,
            guess: start,
            warm_start,
            first_solve: None,
            peak_utilisation: OnceLock::new(),
        }
    }
}

/// A stage's result.
#[derive(Debug, Clone)]
pub struct StageSolution {
    pub transcription: Transcription,
    pub x: Vec<f64>,
    pub status: SolverStatus,
    pub iterations: u64,
    pub factorisations: u64,
    /// The worst violated constraint, if the solve stalled or was infeasible.
    pub violation: Option<Violation>,
    /// The stage's initial guess for a cold start.
    guess: Vec<f64>,
    warm_start: Option<WarmStart>,
    /// In a stage that solves twice, the solution from which this one started.
    pub first_solve: Option<Box<StageSolution>>,
    peak_utilisation: OnceLock<PerJoint<TorqueAndPower>>,
}

impl StageSolution {
    /// An initial guess, treated as a solution.
    pub fn unsolved(transcription: Transcription, x: Vec<f64>) -> Self {
        Self {
            transcription,
            x,
            status: SolverStatus::Converged,
            iterations: 0,
            factorisations: 0,
            violation: None,
            guess: Vec::new(),
            warm_start: None,
            first_solve: None,
            peak_utilisation: OnceLock::new(),
        }
    }

    fn was_solved(&self) -> bool {
        self.status.is_solution() && self.iterations > 0
    }

    /// This solution, with its joints moved by the difference between the new initial `guess` and its own. The forces
    /// are not moved, so the same faces of the friction cones stay active.
    fn warm_guess(&self, guess: &[f64]) -> Vec<f64> {
        let mut x = self.x.clone();
        let layout = &self.transcription.layout;
        for knot in self.transcription.knots() {
            layout.joint_range(knot).for_each(|variable| x[variable] += guess[variable] - self.guess[variable]);
        }
        x
    }

    /// Whether the violation is so large that a model with more joints could not remove it either.
    pub fn is_grossly_infeasible(&self) -> bool {
        self.violation.as_ref().is_some_and(|violation| violation.size > GROSS_VIOLATION)
    }

    /// For each joint, the largest torque and power in the motion, as fractions of the nominal limits.
    pub fn peak_utilisation(&self) -> &PerJoint<TorqueAndPower> {
        // The parallel work is outside `get_or_init`: a pool thread that waits there can take up another caller, and deadlock.
        self.peak_utilisation.get().unwrap_or_else(|| {
            let joints = &self.transcription.model().joints;
            let nominal = Strength::uniform(&self.transcription.tracked, 1.0);
            let poses = self.poses();
            let utilisation: PerKnot<PerJoint<TorqueAndPower>> = par_map_knots(poses.len(), |knot| {
                let at = KnotState::new(&self.transcription, (&self.x).into(), (&poses).into(), knot);
                joints.keys().map(|dof| nominal.utilisation(&at, dof).unwrap_or_default()).collect()
            });
            let peak = |dof: JointId| TorqueAndPower {
                torque: greatest(utilisation.iter().map(|at| at[dof].torque)),
                power: greatest(utilisation.iter().map(|at| at[dof].power)),
            };
            self.peak_utilisation.get_or_init(|| joints.keys().map(peak).collect())
        })
    }

    pub fn dofs(&self) -> usize {
        self.transcription.model().joints.len()
    }

    pub fn each_knot<T>(&self, value: impl FnMut(Knot) -> T) -> PerKnot<T> {
        self.transcription.knots().map(value).collect()
    }

    pub fn joints(&self) -> PerKnot<Vec<f64>> {
        self.each_knot(|knot| self.x[self.transcription.layout.joint_range(knot)].to_vec())
    }

    pub fn muscles(&self) -> PerKnot<Vec<f64>> {
        self.each_knot(|knot| self.x[self.transcription.layout.muscle_range(knot)].to_vec())
    }

    pub fn poses(&self) -> PerKnot<Kinematics> {
        self.transcription.poses(&self.x)
    }

    pub fn ground_reactions(&self) -> PerKnot<Vec3> {
        self.each_knot(|knot| self.transcription.ground_reaction(&self.x, knot))
    }

    pub fn steps(&self) -> PerInterval<f64> {
        self.transcription.steps.keys().map(|knot| self.transcription.step(&self.x, knot)).collect()
    }
}
