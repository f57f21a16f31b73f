//! The outer iteration, which argmin runs: linearise, step, and now and then move the multipliers.

use std::ops::ControlFlow;
use std::time::Instant;

use argmin::core::{Error, Executor, IterState, KV, Problem, Solver, State, TerminationReason};

use super::penalty::Penalty;
use super::step::Step;
use super::{Program, QpSolver, RowValues, Rows, both};

/// A soft start lets the first steps go far, without being held to constraints that are linearised far from home.
const FIRST_WEIGHT: f64 = 3.0;
const WEIGHT_GROWTH: f64 = 3.0;
/// Past this, the band's conditioning is too poor for doubles.
const LAST_WEIGHT: f64 = 1000.0;
/// A warm start keeps its weight while that times its violation is under this.
const WARM_STIFFNESS: f64 = 100.0;
const FIRST_DAMPING: f64 = 1e-2;
const DAMPINGS: (f64, f64) = (1e-6, 1e9);
/// Multipliers move once a step gains less than this share of the merit.
const STAGE_GAIN: f64 = 0.05;
/// At the last weight, the constraints count as impossible after this many moves that each leave most of the violation.
const PATIENCE: usize = 3;
/// They count as impossible at once when, at this weight, a move leaves most of a violation this gross.
const GROSS: (f64, f64) = (80.0, 0.1);

#[derive(Debug, Clone, Copy)]
pub struct SolverSettings {
    pub qp: QpSolver,
    /// The largest violation of a constraint that a solution may have.
    pub tolerance: f64,
    /// A feasible point is the optimum once a step gains less than this share of the merit.
    pub min_relative_reduction: f64,
    pub max_iterations: u64,
    pub deadline: Option<Instant>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SolverStatus {
    /// The point is feasible, and no step would improve it by much.
    Converged,
    /// The iterations ran out at a feasible point, which may not be the optimum.
    Feasible,
    /// The violation no longer falls, however heavily it is weighed.
    Infeasible,
    /// No step makes progress, or the iterations ran out.
    Stalled,
    TimedOut,
    /// The observer asked for it.
    Stopped,
}

impl SolverStatus {
    /// Whether the point obeys the constraints, and so can be used.
    pub fn is_solution(self) -> bool {
        matches!(self, Self::Converged | Self::Feasible)
    }
}

/// What a solve has learnt beside its point, and a solve of a like program can start from.
#[derive(Debug, Clone)]
pub struct WarmStart {
    penalties: [Penalty; 2],
    damping: f64,
}

#[derive(Debug, Clone)]
pub struct ProgramSolution {
    pub x: Vec<f64>,
    pub status: SolverStatus,
    pub iterations: u64,
    pub factorisations: u64,
    pub warm_start: Option<WarmStart>,
}

/// Told each iteration's number and violation.
pub type IterationObserver<'a> = &'a dyn Fn(u64, f64) -> ControlFlow<()>;

pub fn solve<P: Program>(
    program: &P,
    start: Vec<f64>,
    warm_start: Option<&WarmStart>,
    settings: &SolverSettings,
    observer: IterationObserver<'_>,
) -> ProgramSolution {
    let mut current = Iterate::<P>::default();
    current.x.clone_from(&start);
    current.evaluate(program);
    let transferred = warm_start.and_then(|WarmStart { penalties, damping }| {
        let [a, b] = [0, 1].map(|half| penalties[half].transferred_to(&current.values[half]));
        let mut penalties = [a?, b?];
        // A start that is further off needs a softer one.
        let weight = (WARM_STIFFNESS / current.violation()).clamp(FIRST_WEIGHT, penalties[0].weight);
        penalties.iter_mut().for_each(|penalty| penalty.set_weight(weight));
        Some(WarmStart { penalties, damping: *damping })
    });
    let WarmStart { penalties, damping } = transferred.unwrap_or_else(|| WarmStart {
        penalties: current.values.each_ref().map(|values| Penalty::new(FIRST_WEIGHT, values)),
        damping: FIRST_DAMPING,
    });
    let solver = GaussNewton {
        program,
        settings,
        observer,
        violation: current.violation(),
        current,
        trial: Iterate::default(),
        step: Step::new(start.len(), &program.split()),
        penalties,
        damping,
        last_violation: f64::INFINITY,
        idle_moves: 0,
        status: None,
    };
    let mut executor = Executor::new((), solver).configure(|state| state.max_iters(settings.max_iterations));
    if let Some(deadline) = settings.deadline {
        executor = executor.timeout(deadline.saturating_duration_since(Instant::now()));
    }
    let Ok(result) = executor.ctrlc(false).run() else {
        return ProgramSolution {
            x: start,
            status: SolverStatus::Stalled,
            iterations: 0,
            factorisations: 0,
            warm_start: None,
        };
    };
    let status = result.solver.status.unwrap_or(match result.state.get_termination_reason() {
        Some(TerminationReason::Timeout) => SolverStatus::TimedOut,
        _ if !result.solver.is_solution() => SolverStatus::Stalled,
        Some(TerminationReason::SolverConverged) => SolverStatus::Converged,
        _ => SolverStatus::Feasible,
    });
    let (GaussNewton { current, penalties, damping, step, .. }, iterations) = (result.solver, result.state.get_iter());
    let warm_start = (status.is_solution() && iterations > 0).then_some(WarmStart { penalties, damping });
    ProgramSolution { x: current.x, status, iterations, factorisations: step.factorisations, warm_start }
}

/// argmin is not given the point: it would keep that of the lowest merit, which changes its meaning with the weight.
type ArgminState = IterState<(), (), (), (), (), f64>;

/// A point with its rows.
struct Iterate<P: Program> {
    x: Vec<f64>,
    point: P::Point,
    values: [RowValues; 2],
}

impl<P: Program> Default for Iterate<P> {
    fn default() -> Self {
        Self { x: Vec::new(), point: P::Point::default(), values: Default::default() }
    }
}

impl<P: Program> Iterate<P> {
    fn evaluate(&mut self, program: &P) {
        program.prepare(&self.x, &mut self.point);
        let Self { x, point, values } = self;
        both(values, |half, values| program.evaluate(x, point, half, &mut Rows::new(values)));
    }

    fn merit(&self, penalties: &[Penalty; 2]) -> f64 {
        penalties.iter().zip(&self.values).map(|(penalty, values)| penalty.merit(values)).sum()
    }

    fn violation(&self) -> f64 {
        self.values.iter().map(RowValues::max_violation).fold(0.0, f64::max)
    }
}

struct GaussNewton<'a, P: Program> {
    program: &'a P,
    settings: &'a SolverSettings,
    observer: IterationObserver<'a>,
    current: Iterate<P>,
    violation: f64,
    trial: Iterate<P>,
    step: Step,
    penalties: [Penalty; 2],
    damping: f64,
    /// The violation when the multipliers last moved.
    last_violation: f64,
    idle_moves: usize,
    status: Option<SolverStatus>,
}

impl<P: Program> Solver<(), ArgminState> for GaussNewton<'_, P> {
    fn name(&self) -> &str {
        "damped Gauss–Newton on an augmented Lagrangian"
    }

    fn init(&mut self, _: &mut Problem<()>, state: ArgminState) -> Result<(ArgminState, Option<KV>), Error> {
        // A feasible start that costs nothing cannot be bettered.
        let is_done = self.is_feasible() && self.current.values.iter().all(|values| values.squared_costs < 1e-16);
        Ok((if is_done { state.terminate_with(TerminationReason::SolverConverged) } else { state }, None))
    }

    fn next_iter(&mut self, _: &mut Problem<()>, mut state: ArgminState) -> Result<(ArgminState, Option<KV>), Error> {
        let merit = self.current.merit(&self.penalties);
        let gain = if merit.is_finite() { self.advance(merit) } else { None };
        self.status = gain.map_or(Some(SolverStatus::Stalled), |gain| self.review(gain));
        if (self.observer)(state.get_iter() + 1, self.violation).is_break() {
            self.status = Some(SolverStatus::Stopped);
        }
        if let Some(status) = self.status {
            state = state.terminate_with(TerminationReason::SolverExit(format!("{status:?}")));
        }
        Ok((state.cost(merit), None))
    }
}

impl<P: Program> GaussNewton<'_, P> {
    fn linearise(&mut self) {
        let (Iterate { x, point, values: [first, second] }, [a, b]) = (&mut self.current, &mut self.step.halves);
        let (program, penalties) = (self.program, &self.penalties);
        both(&mut [(a, first), (b, second)], |half, (part, values)| {
            part.linearisation.rebuild(|linearisation| {
                program.evaluate(x, point, half, &mut Rows::new(values).linearised(linearisation, &penalties[half]))
            });
        });
    }

    /// Takes one step, and gives the share of the merit that the linearised program promised from it. At a feasible
    /// point, where the step kept its promise and so left little to gain, it gives what was left.
    fn advance(&mut self, merit: f64) -> Option<f64> {
        /// A merit this small is zero but for rounding.
        const NOTHING: f64 = 1e-3;
        self.linearise();
        while self.damping < DAMPINGS.1 {
            if let Some(predicted) = self.step.solve(self.settings.qp, self.damping) {
                let share = predicted / (merit + NOTHING);
                let is_optimum = self.is_feasible() && share.abs() < self.settings.min_relative_reduction;
                let reduction = if is_optimum { None } else { self.try_step(merit, predicted) };
                if let Some(reduction) = reduction.filter(|_| self.is_feasible()) {
                    return Some(
                        share.min(((predicted - reduction).abs() + self.step.left) / (merit - reduction + NOTHING)),
                    );
                } else if is_optimum || reduction.is_some() || share.abs() < 1e-9 {
                    return Some(share);
                }
            }
            self.damping = (10.0 * self.damping).max(FIRST_DAMPING);
        }
        None
    }

    /// Moves along the step if any of a few lengths lowers the merit, and gives by how much. The damping follows how far
    /// the promise held.
    fn try_step(&mut self, merit: f64, predicted: f64) -> Option<f64> {
        [1.0, 0.5, 0.25].into_iter().find_map(|length| {
            self.trial.x.clear();
            self.trial.x.extend(self.current.x.iter().zip(&self.step.change).map(|(x, dx)| x + length * dx));
            self.trial.evaluate(self.program);
            let reduction = merit - self.trial.merit(&self.penalties);
            if reduction > 0.0 {
                let is_poor = length < 1.0 || reduction < 0.25 * predicted;
                let factor = if is_poor {
                    4.0
                } else if reduction > 0.6 * predicted {
                    0.25
                } else {
                    1.0
                };
                self.damping = (factor * self.damping).max(DAMPINGS.0);
                std::mem::swap(&mut self.current, &mut self.trial);
                self.violation = self.current.violation();
            }
            (reduction > 0.0).then_some(reduction)
        })
    }

    fn is_feasible(&self) -> bool {
        self.violation <= self.settings.tolerance
    }

    /// `f64::max` drops a NaN, so the violation alone does not show that the rows are numbers.
    fn is_solution(&self) -> bool {
        self.is_feasible() && self.current.values.iter().all(RowValues::are_finite)
    }

    /// Decides whether to stop, to go on stepping, or first to move the multipliers.
    fn review(&mut self, gain: f64) -> Option<SolverStatus> {
        let (violation, weight) = (self.violation, self.penalties[0].weight);
        if self.is_feasible() && gain < self.settings.min_relative_reduction {
            return Some(SolverStatus::Converged);
        }
        if gain > STAGE_GAIN || self.is_feasible() {
            return None;
        }
        let slow = violation > 0.25 * self.last_violation;
        let stuck = slow && weight == LAST_WEIGHT && violation > 0.8 * self.last_violation;
        self.idle_moves = if stuck { self.idle_moves + 1 } else { 0 };
        if self.idle_moves == PATIENCE || weight >= GROSS.0 && violation > GROSS.1.max(0.6 * self.last_violation) {
            return Some(SolverStatus::Infeasible);
        }
        let raise = slow || self.last_violation.is_infinite();
        let weight = if raise { (WEIGHT_GROWTH * weight).min(LAST_WEIGHT) } else { weight };
        self.penalties
            .iter_mut()
            .zip(&self.current.values)
            .for_each(|(penalty, values)| penalty.update_multipliers(values, weight));
        self.last_violation = violation;
        None
    }
}
