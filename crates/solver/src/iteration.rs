//! The outer iteration, which argmin runs: linearise, step, and now and then move the multipliers.

use std::ops::ControlFlow;
use std::time::Instant;

use argmin::core::{Error, Executor, IterState, KV, Problem, Solver, State, TerminationReason};

use super::penalty::Penalty;
use super::step::Step;
use super::{Program, QpSolver, Rows, Values, both};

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
pub struct Settings {
    pub qp: QpSolver,
    /// The largest violation of a constraint that a solution may have.
    pub tolerance: f64,
    /// A feasible point is the optimum once a step gains less than this share of the merit.
    pub least_gain: f64,
    pub most_iterations: u64,
    pub deadline: Option<Instant>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Converged,
    /// The violation no longer falls, however heavily it is weighed.
    Infeasible,
    /// No step makes progress, or the iterations ran out.
    Stalled,
    TimedOut,
    /// The observer asked for it.
    Stopped,
}

/// What a solve has learnt beside its point, and a solve of a like program can start from.
#[derive(Debug, Clone)]
pub struct Memory {
    penalties: [Penalty; 2],
    damping: f64,
}

#[derive(Debug, Clone)]
pub struct Solution {
    pub x: Vec<f64>,
    pub ending: Ending,
    pub iterations: u64,
    pub rounds: u64,
    pub memory: Option<Memory>,
}

/// Told each iteration's number and violation.
pub type Observer<'a> = &'a dyn Fn(u64, f64) -> ControlFlow<()>;

pub fn solve<P: Program>(
    program: &P,
    start: Vec<f64>,
    memory: Option<&Memory>,
    settings: &Settings,
    observer: Observer<'_>,
) -> Solution {
    let mut here = Trial::<P>::default();
    here.x.clone_from(&start);
    here.evaluate(program);
    let carried = memory.and_then(|Memory { penalties, damping }| {
        let [a, b] = [0, 1].map(|half| penalties[half].carried_to(&here.values[half]));
        let mut penalties = [a?, b?];
        // A start that is further off needs a softer one.
        let weight = (WARM_STIFFNESS / here.violation()).clamp(FIRST_WEIGHT, penalties[0].weight);
        penalties.iter_mut().for_each(|penalty| penalty.reweigh(weight));
        Some(Memory { penalties, damping: *damping })
    });
    let Memory { penalties, damping } = carried.unwrap_or_else(|| Memory {
        penalties: here.values.each_ref().map(|values| Penalty::new(FIRST_WEIGHT, values)),
        damping: FIRST_DAMPING,
    });
    let solver = GaussNewton {
        program,
        settings,
        observer,
        violation: here.violation(),
        here,
        trial: Trial::default(),
        step: Step::new(start.len(), &program.split()),
        penalties,
        damping,
        last_violation: f64::INFINITY,
        idle_moves: 0,
        ending: None,
    };
    let mut executor = Executor::new((), solver).configure(|state| state.max_iters(settings.most_iterations));
    if let Some(deadline) = settings.deadline {
        executor = executor.timeout(deadline.saturating_duration_since(Instant::now()));
    }
    let Ok(result) = executor.ctrlc(false).run() else {
        return Solution { x: start, ending: Ending::Stalled, iterations: 0, rounds: 0, memory: None };
    };
    let ending = result.solver.ending.unwrap_or(match result.state.get_termination_reason() {
        Some(TerminationReason::Timeout) => Ending::TimedOut,
        _ => result.solver.verdict(Ending::Stalled),
    });
    let (GaussNewton { here, penalties, damping, step, .. }, iterations) = (result.solver, result.state.get_iter());
    let memory = (ending == Ending::Converged && iterations > 0).then_some(Memory { penalties, damping });
    Solution { x: here.x, ending, iterations, rounds: step.rounds, memory }
}

/// argmin is not given the point: it would keep that of the lowest merit, which changes its meaning with the weight.
type Progress = IterState<(), (), (), (), (), f64>;

/// A point with its rows.
struct Trial<P: Program> {
    x: Vec<f64>,
    point: P::Point,
    values: [Values; 2],
}

impl<P: Program> Default for Trial<P> {
    fn default() -> Self {
        Self { x: Vec::new(), point: P::Point::default(), values: Default::default() }
    }
}

impl<P: Program> Trial<P> {
    fn evaluate(&mut self, program: &P) {
        program.prepare(&self.x, &mut self.point);
        let Self { x, point, values } = self;
        both(values, |half, values| program.evaluate(x, point, half, &mut Rows::new(values)));
    }

    fn merit(&self, penalties: &[Penalty; 2]) -> f64 {
        penalties.iter().zip(&self.values).map(|(penalty, values)| penalty.merit(values)).sum()
    }

    fn violation(&self) -> f64 {
        self.values.iter().map(Values::worst_violation).fold(0.0, f64::max)
    }
}

struct GaussNewton<'a, P: Program> {
    program: &'a P,
    settings: &'a Settings,
    observer: Observer<'a>,
    here: Trial<P>,
    violation: f64,
    trial: Trial<P>,
    step: Step,
    penalties: [Penalty; 2],
    damping: f64,
    /// The violation when the multipliers last moved.
    last_violation: f64,
    idle_moves: usize,
    ending: Option<Ending>,
}

impl<P: Program> Solver<(), Progress> for GaussNewton<'_, P> {
    fn name(&self) -> &str {
        "damped Gauss–Newton on an augmented Lagrangian"
    }

    fn init(&mut self, _: &mut Problem<()>, state: Progress) -> Result<(Progress, Option<KV>), Error> {
        // A feasible start that costs nothing cannot be bettered.
        let is_done = self.is_feasible() && self.here.values.iter().all(|values| values.squared_costs < 1e-16);
        Ok((if is_done { state.terminate_with(TerminationReason::SolverConverged) } else { state }, None))
    }

    fn next_iter(&mut self, _: &mut Problem<()>, mut state: Progress) -> Result<(Progress, Option<KV>), Error> {
        let merit = self.here.merit(&self.penalties);
        let gain = if merit.is_finite() { self.advance(merit) } else { None };
        self.ending = gain.map_or(Some(Ending::Stalled), |gain| self.review(gain));
        if (self.observer)(state.get_iter() + 1, self.violation).is_break() {
            self.ending = Some(Ending::Stopped);
        }
        if let Some(ending) = self.ending {
            state = state.terminate_with(TerminationReason::SolverExit(format!("{ending:?}")));
        }
        Ok((state.cost(merit), None))
    }
}

impl<P: Program> GaussNewton<'_, P> {
    fn linearise(&mut self) {
        let (Trial { x, point, values: [first, second] }, [a, b]) = (&mut self.here, &mut self.step.sides);
        let (program, penalties) = (self.program, &self.penalties);
        both(&mut [(a, first), (b, second)], |half, (side, values)| {
            side.model.rebuild(|model| {
                program.evaluate(x, point, half, &mut Rows::new(values).linearised(model, &penalties[half]))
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
            if let Some(promised) = self.step.solve(self.settings.qp, self.damping) {
                let share = promised / (merit + NOTHING);
                let is_optimum = self.is_feasible() && share.abs() < self.settings.least_gain;
                let gained = if is_optimum { None } else { self.try_step(merit, promised) };
                if let Some(gained) = gained.filter(|_| self.is_feasible()) {
                    return Some(share.min(((promised - gained).abs() + self.step.left) / (merit - gained + NOTHING)));
                } else if is_optimum || gained.is_some() || share.abs() < 1e-9 {
                    return Some(share);
                }
            }
            self.damping = (10.0 * self.damping).max(FIRST_DAMPING);
        }
        None
    }

    /// Moves along the step if any of a few lengths lowers the merit, and gives by how much. The damping follows how far
    /// the promise held.
    fn try_step(&mut self, merit: f64, promised: f64) -> Option<f64> {
        [1.0, 0.5, 0.25].into_iter().find_map(|length| {
            self.trial.x.clear();
            self.trial.x.extend(self.here.x.iter().zip(&self.step.change).map(|(x, dx)| x + length * dx));
            self.trial.evaluate(self.program);
            let gained = merit - self.trial.merit(&self.penalties);
            if gained > 0.0 {
                let is_poor = length < 1.0 || gained < 0.25 * promised;
                let factor = if is_poor {
                    4.0
                } else if gained > 0.6 * promised {
                    0.25
                } else {
                    1.0
                };
                self.damping = (factor * self.damping).max(DAMPINGS.0);
                std::mem::swap(&mut self.here, &mut self.trial);
                self.violation = self.here.violation();
            }
            (gained > 0.0).then_some(gained)
        })
    }

    fn is_feasible(&self) -> bool {
        self.violation <= self.settings.tolerance
    }

    /// A feasible point is a result even when it could not be improved to the end.
    fn verdict(&self, otherwise: Ending) -> Ending {
        if self.is_feasible() && self.here.values.iter().all(Values::are_finite) {
            Ending::Converged
        } else {
            otherwise
        }
    }

    /// Decides whether to stop, to go on stepping, or first to move the multipliers.
    fn review(&mut self, gain: f64) -> Option<Ending> {
        let (violation, weight) = (self.violation, self.penalties[0].weight);
        if self.is_feasible() && gain < self.settings.least_gain {
            return Some(Ending::Converged);
        }
        if gain > STAGE_GAIN || self.is_feasible() {
            return None;
        }
        let slow = violation > 0.25 * self.last_violation;
        let stuck = slow && weight == LAST_WEIGHT && violation > 0.8 * self.last_violation;
        self.idle_moves = if stuck { self.idle_moves + 1 } else { 0 };
        if self.idle_moves == PATIENCE || weight >= GROSS.0 && violation > GROSS.1.max(0.6 * self.last_violation) {
            return Some(Ending::Infeasible);
        }
        let raise = slow || self.last_violation.is_infinite();
        let weight = if raise { (WEIGHT_GROWTH * weight).min(LAST_WEIGHT) } else { weight };
        self.penalties.iter_mut().zip(&self.here.values).for_each(|(penalty, values)| penalty.advance(values, weight));
        self.last_violation = violation;
        None
    }
}
