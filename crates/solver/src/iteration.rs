//! The outer iteration, which argmin runs: linearise, step, and update the multipliers when steps stop paying.

use std::ops::ControlFlow;
use std::time::Instant;

use argmin::core::{Error, Executor, IterState, KV, Problem, Solver, State, TerminationReason};

use crate::backend::solve_step;
use crate::penalty::Penalty;
use crate::program::{Program, both};
use crate::rows::Rows;
use crate::settings::{
    MERIT_FLOOR, NEGLIGIBLE_COST, NEGLIGIBLE_REDUCTION, STEP_LENGTHS, SolverSettings, damping, infeasibility, weight,
};
use crate::solution::{ProgramSolution, SolverStatus, WarmStart};
use crate::step::Step;
use crate::values::RowValues;

/// Called after each iteration with its number, from 1, and the largest violation. A break stops the solve.
pub type IterationObserver<'a> = &'a dyn Fn(u64, f64) -> ControlFlow<()>;

/// Minimises `program` from `start`. A `warm_start` whose constraint groups are not those of `program` is ignored.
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
    let WarmStart { penalties, damping } =
        warm_start.and_then(|warm_start| current.warm_state(warm_start)).unwrap_or_else(|| current.cold_state());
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
        stuck_updates: 0,
        status: None,
    };
    let mut executor = Executor::new((), solver).configure(|state| state.max_iters(settings.max_iterations));
    if let Some(deadline) = settings.deadline {
        executor = executor.timeout(deadline.saturating_duration_since(Instant::now()));
    }
    let Ok(result) = executor.ctrlc(false).run() else {
        let status = SolverStatus::Stalled;
        return ProgramSolution { x: start, status, iterations: 0, factorisations: 0, warm_start: None };
    };
    let status = result.solver.status.unwrap_or(match result.state.get_termination_reason() {
        Some(TerminationReason::Timeout) => SolverStatus::TimedOut,
        _ if !result.solver.is_solution() => SolverStatus::Stalled,
        Some(TerminationReason::SolverConverged) => SolverStatus::Converged,
        _ => SolverStatus::Feasible,
    });
    let iterations = result.state.get_iter();
    let GaussNewton { current, penalties, damping, step, .. } = result.solver;
    let warm_start = (status.is_solution() && iterations > 0).then_some(WarmStart { penalties, damping });
    ProgramSolution { x: current.x, status, iterations, factorisations: step.factorisations, warm_start }
}

/// argmin is not given the iterate. It would keep the one of lowest merit, and merits at different weights do not compare.
type ArgminState = IterState<(), (), (), (), (), f64>;

/// A point, with the values of each half's rows there.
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

    /// Zero multipliers for this point's constraints, and the initial weight and damping.
    fn cold_state(&self) -> WarmStart {
        let penalties = self.values.each_ref().map(|values| Penalty::new(weight::INITIAL, values));
        WarmStart { penalties, damping: damping::INITIAL }
    }

    /// `previous`, transferred to this point's constraints. The larger their violation, the lower the weight.
    fn warm_state(&self, previous: &WarmStart) -> Option<WarmStart> {
        let [a, b] = [0, 1].map(|half| previous.penalties[half].transferred_to(&self.values[half]));
        let mut penalties = [a?, b?];
        let lowered = (weight::MAX_WARM_PENALTY / self.violation()).clamp(weight::INITIAL, penalties[0].weight);
        for penalty in &mut penalties {
            penalty.set_weight(lowered);
        }
        Some(WarmStart { penalties, damping: previous.damping })
    }
}

struct GaussNewton<'a, P: Program> {
    program: &'a P,
    settings: &'a SolverSettings,
    observer: IterationObserver<'a>,
    current: Iterate<P>,
    /// The largest violation at `current`.
    violation: f64,
    /// The line search's candidate. It is kept to reuse its memory.
    trial: Iterate<P>,
    step: Step,
    penalties: [Penalty; 2],
    damping: f64,
    /// The violation at the last multiplier update.
    last_violation: f64,
    /// How many updates in a row, at the largest weight, have left most of the violation.
    stuck_updates: usize,
    /// Set when an iteration ends the solve.
    status: Option<SolverStatus>,
}

impl<P: Program> Solver<(), ArgminState> for GaussNewton<'_, P> {
    fn name(&self) -> &str {
        "damped Gauss–Newton on an augmented Lagrangian"
    }

    fn init(&mut self, _: &mut Problem<()>, state: ArgminState) -> Result<(ArgminState, Option<KV>), Error> {
        let costs_nothing = self.current.values.iter().all(|values| values.squared_costs < NEGLIGIBLE_COST);
        let is_optimal = self.is_feasible() && costs_nothing;
        Ok((if is_optimal { state.terminate_with(TerminationReason::SolverConverged) } else { state }, None))
    }

    fn next_iter(&mut self, _: &mut Problem<()>, mut state: ArgminState) -> Result<(ArgminState, Option<KV>), Error> {
        let merit = self.current.merit(&self.penalties);
        let reduction = if merit.is_finite() { self.take_step(merit) } else { None };
        self.status = match reduction {
            None => Some(SolverStatus::Stalled),
            Some(reduction) if self.is_feasible() => {
                // Heavy damping makes any step small, so a small one then shows a stall and not an optimum.
                let status =
                    if self.damping < damping::STALLED { SolverStatus::Converged } else { SolverStatus::Feasible };
                (reduction < self.settings.min_relative_reduction).then_some(status)
            }
            Some(reduction) if reduction > weight::UPDATE_BELOW_REDUCTION => None,
            Some(_) => self.update_multipliers(),
        };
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
        let Iterate { x, point, values: [first, second] } = &mut self.current;
        let [a, b] = &mut self.step.halves;
        let program = self.program;
        let penalties = &self.penalties;
        both(&mut [(a, first), (b, second)], |half, (part, values)| {
            part.linearisation.rebuild(|linearisation| {
                program.evaluate(x, point, half, &mut Rows::new(values).linearised(linearisation, &penalties[half]))
            });
        });
    }

    /// Takes one step, raising the damping until one is accepted, and returns `None` if none is.
    ///
    /// The result is the step's predicted reduction as a fraction of the merit, or the estimate of the next step's if that
    /// is less. So the multipliers can be updated, or the solve can end, without linearising once more.
    fn take_step(&mut self, merit: f64) -> Option<f64> {
        self.linearise();
        while self.damping < damping::MAX {
            if let Some(predicted) = solve_step(&mut self.step, self.settings.qp, self.damping) {
                let relative = predicted / (merit + MERIT_FLOOR);
                if self.is_feasible() && relative.abs() < self.settings.min_relative_reduction {
                    return Some(relative);
                }
                match self.line_search(merit, predicted) {
                    Some(actual) => {
                        let remaining = (predicted - actual).abs() + self.step.remaining_reduction;
                        return Some(relative.min(remaining / (merit - actual + MERIT_FLOOR)));
                    }
                    None if relative.abs() < NEGLIGIBLE_REDUCTION => return Some(relative),
                    None => {}
                }
            }
            self.damping = (damping::REJECTED_FACTOR * self.damping).max(damping::INITIAL);
        }
        None
    }

    /// Moves by the longest fraction of the step that lowers the merit, adapts the damping, and returns the reduction.
    fn line_search(&mut self, merit: f64, predicted: f64) -> Option<f64> {
        for length in STEP_LENGTHS {
            self.trial.x.clear();
            self.trial.x.extend(self.current.x.iter().zip(&self.step.change).map(|(x, dx)| x + length * dx));
            self.trial.evaluate(self.program);
            let actual = merit - self.trial.merit(&self.penalties);
            if actual > 0.0 {
                let factor = if length < 1.0 || actual < damping::POOR_RATIO * predicted {
                    damping::POOR_FACTOR
                } else if actual > damping::GOOD_RATIO * predicted {
                    damping::GOOD_FACTOR
                } else {
                    1.0
                };
                self.damping = (factor * self.damping).max(damping::MIN);
                std::mem::swap(&mut self.current, &mut self.trial);
                self.violation = self.current.violation();
                return Some(actual);
            }
        }
        None
    }

    fn is_feasible(&self) -> bool {
        self.violation <= self.settings.tolerance
    }

    /// `f64::max` drops a NaN, so the violation alone does not show that the rows are finite.
    fn is_solution(&self) -> bool {
        self.is_feasible() && self.current.values.iter().all(RowValues::are_finite)
    }

    /// Updates the multipliers, and raises the weight if the violation is falling slowly. If the violation has stopped
    /// falling, it returns `Infeasible` instead.
    fn update_multipliers(&mut self) -> Option<SolverStatus> {
        let old_weight = self.penalties[0].weight;
        let exceeds = |ratio: f64| self.violation > ratio * self.last_violation;
        let is_stuck = old_weight == weight::MAX && exceeds(infeasibility::STUCK_RATIO);
        let is_gross = old_weight >= infeasibility::GROSS_WEIGHT
            && self.violation > infeasibility::GROSS_VIOLATION
            && exceeds(infeasibility::GROSS_RATIO);
        let must_raise = exceeds(weight::RAISE_ABOVE_RATIO) || self.last_violation.is_infinite();

        self.stuck_updates = if is_stuck { self.stuck_updates + 1 } else { 0 };
        if is_gross || self.stuck_updates == infeasibility::STUCK_UPDATES {
            return Some(SolverStatus::Infeasible);
        }
        let new_weight = if must_raise { (weight::GROWTH * old_weight).min(weight::MAX) } else { old_weight };
        for (penalty, values) in self.penalties.iter_mut().zip(&self.current.values) {
            penalty.update_multipliers(values, new_weight);
        }
        self.last_violation = self.violation;
        None
    }
}
