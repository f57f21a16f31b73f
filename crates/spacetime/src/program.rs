//! A scene and its terms as a program for the solver, and the motion that comes back.

use std::ops::RangeInclusive;
use std::sync::OnceLock;
use std::time::Instant;

use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::Vec3;
use ballon_core::motion::parallel::each_frame;
use ballon_solver::{
    IterationObserver, Program, QpSolver, RowValues, Rows, SolverSettings, SolverStatus, Split, WarmStart,
};

use super::kinematics::Kinematics;
use super::terms::{KnotState, Strength, Term};
use super::transcription::Transcription;

/// The largest violation in a solution. Terms are scaled so that this is 0.3% of body weight, or 0.15 mm.
const TOLERANCE: f64 = 3e-3;
/// A violation of 20% of body weight, or of 1 cm, that remains.
const HOPELESS: f64 = 0.2;
const LEAST_GAIN: f64 = 2e-3;

pub struct SpacetimeProgram<'a> {
    pub transcription: &'a Transcription,
    pub terms: &'a [Box<dyn Term>],
}

impl SpacetimeProgram<'_> {
    /// The knots whose rows each half gives, from its end of the clip to the middle.
    fn half(&self, half: usize) -> impl Iterator<Item = usize> + use<> {
        let (count, middle) = (self.transcription.knots(), self.transcription.knots() / 2);
        (0..[middle, count - middle][half]).map(move |rank| if half == 0 { rank } else { count - 1 - rank })
    }

    /// The term that is furthest from holding at `x`, with the knots at which it is at least half that far.
    fn worst_violation(&self, x: &[f64]) -> Option<Violation> {
        let (mut values, mut violations, poses) = (RowValues::default(), Vec::new(), self.transcription.poses(x));
        for at in (0..self.transcription.knots()).map(|knot| KnotState::new(self.transcription, x, &poses, knot)) {
            for term in self.terms {
                term.add_rows(&at, &mut Rows::new(&mut values));
                if values.max_violation() > TOLERANCE {
                    violations.push((values.max_violation(), (term.name(), term.cause()), at.knot));
                }
            }
        }
        let &(worst, term, _) = violations.iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
        violations.retain(|&(violation, name, _)| name == term && violation > worst / 2.0);
        Some(Violation {
            size: worst,
            term: term.0,
            cause: term.1,
            knots: violations.first()?.2..=violations.last()?.2,
        })
    }
}

impl Program for SpacetimeProgram<'_> {
    type Point = Vec<Kinematics>;

    /// No row reaches further than the next knot, so the halves share the two in the middle, and the two that a loop repeats.
    fn split(&self) -> Split {
        let (middle, layout) = (self.transcription.knots() / 2, &self.transcription.layout);
        let is_shared = |knot: &usize| (middle - 1..=middle).contains(knot) || self.transcription.loops && *knot < 2;
        Split {
            own: [0, 1].map(|half| {
                self.half(half).filter(|knot| !is_shared(knot)).flat_map(|knot| layout.range(knot)).collect()
            }),
            shared: (0..=middle.max(1)).filter(is_shared).flat_map(|knot| layout.range(knot)).collect(),
        }
    }

    fn prepare(&self, x: &[f64], poses: &mut Vec<Kinematics>) {
        self.transcription.update_poses(x, poses);
    }

    fn evaluate(&self, x: &[f64], poses: &Vec<Kinematics>, half: usize, rows: &mut Rows) {
        for at in self.half(half).map(|knot| KnotState::new(self.transcription, x, poses, knot)) {
            for term in self.terms {
                term.add_rows(&at, rows);
                rows.end_group();
            }
        }
    }
}

/// A constraint that a motion breaks.
#[derive(Debug, Clone)]
pub struct Violation {
    pub term: &'static str,
    pub cause: &'static str,
    size: f64,
    pub knots: RangeInclusive<usize>,
}

/// How every stage is solved.
pub struct StageSolver<'a> {
    pub qp: QpSolver,
    pub deadline: Option<Instant>,
    pub max_iterations: u64,
    pub observer: IterationObserver<'a>,
    /// The same stage's result for a like problem on the same knots, to start from.
    pub warm: Option<&'a StageSolution>,
}

impl StageSolver<'_> {
    pub fn solve(&self, transcription: Transcription, terms: &[Box<dyn Term>], start: Vec<f64>) -> StageSolution {
        let settings = SolverSettings {
            qp: self.qp,
            tolerance: TOLERANCE,
            min_relative_reduction: LEAST_GAIN,
            max_iterations: self.max_iterations,
            deadline: self.deadline,
        };
        let program = SpacetimeProgram { transcription: &transcription, terms };
        let warm =
            self.warm.filter(|last| last.transcription.layout == transcription.layout && last.warm_start.is_some());
        let guess = warm.map_or_else(|| start.clone(), |last| last.carried_to(&start));
        let ballon_solver::ProgramSolution { x, status, iterations, factorisations, warm_start } = ballon_solver::solve(
            &program,
            guess,
            warm.and_then(|last| last.warm_start.as_ref()),
            &settings,
            self.observer,
        );
        let violation = matches!(status, SolverStatus::Infeasible | SolverStatus::Stalled)
            .then(|| program.worst_violation(&x))
            .flatten();
        StageSolution {
            transcription,
            x,
            status,
            iterations,
            factorisations,
            violation,
            guess: start,
            warm_start,
            earlier: None,
            strength_used: OnceLock::new(),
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
    /// How many factorisations its iterations took.
    pub factorisations: u64,
    pub violation: Option<Violation>,
    /// Where a solve from cold starts.
    guess: Vec<f64>,
    warm_start: Option<WarmStart>,
    /// The solve that this one went on from, in a stage that has two.
    pub earlier: Option<Box<StageSolution>>,
    strength_used: OnceLock<Vec<[f64; 2]>>,
}

impl StageSolution {
    /// A first guess taken as it is.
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
            earlier: None,
            strength_used: OnceLock::new(),
        }
    }

    /// This solution with its poses moved as far as the first guess has, which already follows the change. The forces stay,
    /// and so keep to the same edges of their friction cones.
    fn carried_to(&self, guess: &[f64]) -> Vec<f64> {
        let (mut x, layout) = (self.x.clone(), &self.transcription.layout);
        for knot in 0..self.transcription.knots() {
            layout.joint_range(knot).for_each(|variable| x[variable] += guess[variable] - self.guess[variable]);
        }
        x
    }

    /// Whether it broke its constraints so badly that a more capable character need not try.
    pub fn is_grossly_infeasible(&self) -> bool {
        self.violation.as_ref().is_some_and(|violation| violation.size > HOPELESS)
    }

    /// For each degree of freedom, the greatest shares of its usual strength and power that the motion takes.
    pub fn strength_used(&self) -> &[[f64; 2]] {
        self.strength_used.get().unwrap_or_else(|| {
            let (usual, poses) =
                (Strength::new(&self.transcription.tracked, vec![[1.0; 2]; self.dofs()]), self.poses());
            let shares: Vec<Vec<[f64; 2]>> = each_frame(poses.len(), |knot| {
                let at = KnotState::new(&self.transcription, &self.x, &poses, knot);
                (0..self.dofs()).map(|dof| usual.shares(&at, dof).unwrap_or_default()).collect()
            });
            let most = |dof: usize| [0, 1].map(|limit| greatest(shares.iter().map(|knot| knot[dof][limit])));
            self.strength_used.get_or_init(|| (0..self.dofs()).map(most).collect())
        })
    }

    pub fn knots(&self) -> usize {
        self.transcription.knots()
    }

    pub fn dofs(&self) -> usize {
        self.transcription.character().dofs.len()
    }

    pub fn each_knot<T>(&self, value: impl FnMut(usize) -> T) -> Vec<T> {
        (0..self.transcription.knots()).map(value).collect()
    }

    pub fn joints(&self) -> Vec<Vec<f64>> {
        self.each_knot(|knot| self.x[self.transcription.layout.joint_range(knot)].to_vec())
    }

    pub fn muscles(&self) -> Vec<Vec<f64>> {
        self.each_knot(|knot| self.x[self.transcription.layout.muscle_range(knot)].to_vec())
    }

    pub fn poses(&self) -> Vec<Kinematics> {
        self.transcription.poses(&self.x)
    }

    pub fn ground_forces(&self) -> Vec<Vec3> {
        self.each_knot(|knot| self.transcription.ground_reaction(&self.x, knot))
    }

    pub fn steps(&self) -> Vec<f64> {
        (0..self.transcription.knots() - 1).map(|knot| self.transcription.step(&self.x, knot)).collect()
    }
}
