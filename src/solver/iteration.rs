//! The outer iteration, which argmin runs: linearise, step, and now and then move the multipliers.

use std::time::Instant;

use argmin::core::{Error, Executor, IterState, KV, Problem, Solver, State, TerminationReason};

use super::step::{Penalty, Step};
use super::{Kind, Program, QpSolver, Rows};

/// A soft start lets the first steps go far, without being held to constraints that are linearised far from home.
const FIRST_WEIGHT: f64 = 3.0;
const WEIGHT_GROWTH: f64 = 3.0;
/// Past this, the band's conditioning is too poor for doubles.
const LAST_WEIGHT: f64 = 1000.0;
const FIRST_DAMPING: f64 = 1e-2;
const DAMPINGS: (f64, f64) = (1e-6, 1e9);
/// Multipliers move once a step gains less than this share of the merit.
const STAGE_GAIN: f64 = 0.05;
/// At the last weight, the constraints count as impossible after this many moves that each leave most of the violation.
const PATIENCE: usize = 3;
/// They count as impossible at once when, at this weight, a move leaves most of a violation this gross.
const GROSS: (f64, f64) = (80.0, 0.1);

#[derive(Debug, Clone, Copy)]
pub(crate) struct Settings {
    pub qp: QpSolver,
    /// The largest violation of a constraint that a solution may have.
    pub tolerance: f64,
    /// A feasible point is the optimum once a step gains less than this share of the merit.
    pub least_gain: f64,
    pub most_iterations: u64,
    pub deadline: Option<Instant>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Converged,
    /// The violation no longer falls, however heavily it is weighed.
    Infeasible,
    /// No step makes progress, or the iterations ran out.
    Stalled,
    TimedOut,
}

#[derive(Debug, Clone)]
pub(crate) struct Solution {
    pub x: Vec<f64>,
    pub ending: Ending,
    pub iterations: u64,
}

/// Solves from `start`, and tells `observer` each iteration's number and violation.
pub(crate) fn solve(
    program: &dyn Program,
    start: Vec<f64>,
    settings: &Settings,
    observer: &dyn Fn(u64, f64),
) -> Solution {
    let mut rows = Rows::new(true);
    program.evaluate(&start, &mut rows);
    let solver = GaussNewton {
        program,
        settings,
        observer,
        penalty: Penalty { weight: FIRST_WEIGHT, shifts: vec![0.0; rows.len()] },
        rows,
        trial: Rows::new(false),
        step: Step::default(),
        damping: FIRST_DAMPING,
        last_violation: f64::INFINITY,
        idle_moves: 0,
        ending: None,
    };
    let mut executor =
        Executor::new((), solver).configure(|state| state.param(start.clone()).max_iters(settings.most_iterations));
    if let Some(deadline) = settings.deadline {
        executor = executor.timeout(deadline.saturating_duration_since(Instant::now()));
    }
    let Ok(mut result) = executor.ctrlc(false).run() else {
        return Solution { x: start, ending: Ending::Stalled, iterations: 0 };
    };
    let ending = result.solver.ending.unwrap_or(match result.state.get_termination_reason() {
        Some(TerminationReason::Timeout) => Ending::TimedOut,
        _ => result.solver.verdict(Ending::Stalled),
    });
    // The last point, not argmin's best: that has the lowest merit, which changes its meaning with the weight.
    Solution { x: result.state.take_param().unwrap_or(start), ending, iterations: result.state.get_iter() }
}

type Point = IterState<Vec<f64>, (), (), (), (), f64>;

struct GaussNewton<'a> {
    program: &'a dyn Program,
    settings: &'a Settings,
    observer: &'a dyn Fn(u64, f64),
    /// The rows at the current point, with their derivatives.
    rows: Rows,
    trial: Rows,
    step: Step,
    penalty: Penalty,
    damping: f64,
    /// The violation when the multipliers last moved.
    last_violation: f64,
    idle_moves: usize,
    ending: Option<Ending>,
}

impl Solver<(), Point> for GaussNewton<'_> {
    fn name(&self) -> &str {
        "damped Gauss–Newton on an augmented Lagrangian"
    }

    fn init(&mut self, _: &mut Problem<()>, state: Point) -> Result<(Point, Option<KV>), Error> {
        // A feasible start that costs nothing cannot be bettered.
        let costs_nothing = self
            .rows
            .kinds
            .iter()
            .zip(&self.rows.values)
            .all(|(kind, value)| *kind != Kind::Cost || value.abs() < 1e-9);
        Ok((
            if costs_nothing && self.is_feasible() {
                state.terminate_with(TerminationReason::SolverConverged)
            } else {
                state
            },
            None,
        ))
    }

    fn next_iter(&mut self, _: &mut Problem<()>, mut state: Point) -> Result<(Point, Option<KV>), Error> {
        let mut x = state.take_param().ok_or_else(|| Error::msg("no starting point"))?;
        let merit = self.penalty.merit(&self.rows.kinds, self.rows.values.iter().copied());
        let gain = if merit.is_finite() { self.advance(&mut x, merit) } else { None };
        self.ending = match gain {
            Some(gain) => self.review(gain),
            None => Some(Ending::Stalled),
        };
        (self.observer)(state.get_iter() + 1, self.rows.worst_violation());
        state = state.param(x).cost(merit);
        if let Some(ending) = self.ending {
            state = state.terminate_with(TerminationReason::SolverExit(format!("{ending:?}")));
        }
        Ok((state, None))
    }
}

impl GaussNewton<'_> {
    /// Takes one step, and gives the share of the merit that the linearised program promised from it.
    fn advance(&mut self, x: &mut Vec<f64>, merit: f64) -> Option<f64> {
        /// A merit this small is zero but for rounding.
        const NOTHING: f64 = 1e-3;
        self.step.linearise(x.len(), &self.rows, &self.penalty);
        while self.damping < DAMPINGS.1 {
            if let Some(step) = self.step.solve(self.settings.qp, &self.rows, self.damping) {
                let linear = (0..self.rows.len()).map(|row| self.rows.values[row] + self.rows.along(row, &step));
                let promised = merit - self.penalty.merit(&self.rows.kinds, linear);
                let share = promised / (merit + NOTHING);
                if self.is_feasible() && share.abs() < self.settings.least_gain {
                    return Some(share);
                }
                for length in [1.0, 0.5, 0.25] {
                    let moved: Vec<f64> = x.iter().zip(&step).map(|(x, dx)| x + length * dx).collect();
                    self.trial.clear();
                    self.program.evaluate(&moved, &mut self.trial);
                    let gained = merit - self.penalty.merit(&self.trial.kinds, self.trial.values.iter().copied());
                    if gained > 0.0 {
                        let factor = if length < 1.0 || gained < 0.25 * promised {
                            4.0
                        } else if gained > 0.6 * promised {
                            0.25
                        } else {
                            1.0
                        };
                        self.damping = (factor * self.damping).max(DAMPINGS.0);
                        *x = moved;
                        self.rows.clear();
                        self.program.evaluate(x, &mut self.rows);
                        return Some(share);
                    }
                }
                if share.abs() < 1e-9 {
                    return Some(share);
                }
            }
            self.damping = (10.0 * self.damping).max(FIRST_DAMPING);
        }
        None
    }

    fn is_feasible(&self) -> bool {
        self.rows.worst_violation() <= self.settings.tolerance
    }

    /// A feasible point is a result even when it could not be improved to the end.
    fn verdict(&self, otherwise: Ending) -> Ending {
        if self.is_feasible() && self.rows.values.iter().all(|value| value.is_finite()) {
            Ending::Converged
        } else {
            otherwise
        }
    }

    /// Decides whether to stop, to go on stepping, or first to move the multipliers.
    fn review(&mut self, gain: f64) -> Option<Ending> {
        let violation = self.rows.worst_violation();
        if self.is_feasible() && gain < self.settings.least_gain {
            return Some(Ending::Converged);
        }
        if gain > STAGE_GAIN || self.is_feasible() {
            return None;
        }
        let slow = violation > 0.25 * self.last_violation;
        let stuck = slow && self.penalty.weight == LAST_WEIGHT && violation > 0.8 * self.last_violation;
        self.idle_moves = if stuck { self.idle_moves + 1 } else { 0 };
        let (weight, gross) = GROSS;
        if self.idle_moves == PATIENCE
            || self.penalty.weight >= weight && violation > gross.max(0.6 * self.last_violation)
        {
            return Some(Ending::Infeasible);
        }
        let raise = slow || self.last_violation.is_infinite();
        let weight = if raise { (WEIGHT_GROWTH * self.penalty.weight).min(LAST_WEIGHT) } else { self.penalty.weight };
        let rescale = (self.penalty.weight / weight).powi(2);
        for (row, &kind) in self.rows.kinds.iter().enumerate().filter(|(_, kind)| **kind != Kind::Cost) {
            self.penalty.shifts[row] = rescale * self.penalty.excess(kind, row, self.rows.values[row]);
        }
        (self.penalty.weight, self.last_violation) = (weight, violation);
        None
    }
}
