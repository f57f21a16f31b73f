//! A scene and its terms as a program for the solver, and the motion that comes back.

use std::ops::RangeInclusive;
use std::time::Instant;

use super::kinematics::Posed;
use super::scene::Scene;
use super::terms::{At, Term};
use crate::motion::geometry::Vec3;
use crate::solver::{self, Ending, Program, QpSolver, Rows, Settings};

/// The largest violation in a solution. Terms are scaled so that this is 0.3% of body weight, or 0.15 mm.
const TOLERANCE: f64 = 3e-3;
/// A violation of 20% of body weight, or of 1 cm, that remains.
const HOPELESS: f64 = 0.2;
const LEAST_GAIN: f64 = 2e-3;

pub(crate) struct Spacetime<'a> {
    pub scene: &'a Scene,
    pub terms: &'a [Box<dyn Term>],
}

impl Spacetime<'_> {
    /// Calls `visit` for each term at each knot, in the order of the rows.
    fn each_term(&self, x: &[f64], mut visit: impl FnMut(&dyn Term, &At<'_>)) {
        let posed: Vec<Posed> = (0..self.scene.knots()).map(|knot| self.scene.pose(x, knot)).collect();
        for knot in 0..self.scene.knots() {
            let at = At::new(self.scene, x, &posed, knot);
            self.terms.iter().for_each(|term| visit(term.as_ref(), &at));
        }
    }

    /// The term that is furthest from holding at `x`, with the knots at which it is at least half that far.
    fn worst_breach(&self, x: &[f64]) -> Option<Breach> {
        let (mut rows, mut breaches) = (Rows::new(false), Vec::new());
        self.each_term(x, |term, at| {
            rows.clear();
            term.add_rows(at, &mut rows);
            if rows.worst_violation() > TOLERANCE {
                breaches.push((rows.worst_violation(), (term.name(), term.limit()), at.knot));
            }
        });
        let &(worst, term, _) = breaches.iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
        breaches.retain(|&(violation, name, _)| name == term && violation > worst / 2.0);
        Some(Breach { violation: worst, term: term.0, limit: term.1, knots: breaches.first()?.2..=breaches.last()?.2 })
    }
}

impl Program for Spacetime<'_> {
    fn evaluate(&self, x: &[f64], rows: &mut Rows) {
        self.each_term(x, |term, at| term.add_rows(at, rows));
    }
}

/// A constraint that a motion breaks.
#[derive(Debug, Clone)]
pub(crate) struct Breach {
    pub term: &'static str,
    pub limit: &'static str,
    violation: f64,
    pub knots: RangeInclusive<usize>,
}

/// How every stage is solved.
pub(crate) struct Runner<'a> {
    pub qp: QpSolver,
    pub deadline: Option<Instant>,
    pub most_iterations: u64,
    /// Told each iteration's number and violation.
    pub observer: &'a dyn Fn(u64, f64),
}

impl Runner<'_> {
    pub(super) fn solve(&self, scene: Scene, terms: &[Box<dyn Term>], start: Vec<f64>) -> Motion {
        let settings = Settings {
            qp: self.qp,
            tolerance: TOLERANCE,
            least_gain: LEAST_GAIN,
            most_iterations: self.most_iterations,
            deadline: self.deadline,
        };
        let program = Spacetime { scene: &scene, terms };
        let solver::Solution { x, ending, iterations } = solver::solve(&program, start, &settings, self.observer);
        let breach = if ending == Ending::Converged { None } else { program.worst_breach(&x) };
        Motion { scene, x, ending, iterations, breach }
    }
}

/// A stage's result.
#[derive(Debug, Clone)]
pub(crate) struct Motion {
    pub(super) scene: Scene,
    pub(super) x: Vec<f64>,
    pub ending: Ending,
    pub iterations: u64,
    pub breach: Option<Breach>,
}

impl Motion {
    /// Whether it broke its constraints so badly that a more capable character need not try.
    pub fn is_hopeless(&self) -> bool {
        self.breach.as_ref().is_some_and(|breach| breach.violation > HOPELESS)
    }

    pub fn dofs(&self) -> usize {
        self.scene.character().dofs.len()
    }

    pub(super) fn each_knot<T>(&self, value: impl FnMut(usize) -> T) -> Vec<T> {
        (0..self.scene.knots()).map(value).collect()
    }

    pub(super) fn joints(&self) -> Vec<Vec<f64>> {
        self.each_knot(|knot| self.x[self.scene.layout.joint_range(knot)].to_vec())
    }

    pub(super) fn muscles(&self) -> Vec<Vec<f64>> {
        self.each_knot(|knot| self.x[self.scene.layout.muscle_range(knot)].to_vec())
    }

    pub(super) fn poses(&self) -> Vec<Posed> {
        self.each_knot(|knot| self.scene.pose(&self.x, knot))
    }

    pub(super) fn ground_forces(&self) -> Vec<Vec3> {
        self.each_knot(|knot| self.scene.ground_force(&self.x, knot))
    }

    pub(super) fn steps(&self) -> Vec<f64> {
        (0..self.scene.knots() - 1).map(|knot| self.scene.step(&self.x, knot)).collect()
    }
}
