//! A scene and its terms as a program for the solver, and the motion that comes back.

use std::ops::RangeInclusive;
use std::sync::OnceLock;
use std::time::Instant;

use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::Vec3;
use ballon_core::motion::parallel::each_frame;
use ballon_solver::{Ending, Memory, Observer, Program, QpSolver, Rows, Settings, Split, Values};

use super::kinematics::Posed;
use super::scene::Scene;
use super::terms::{At, Strength, Term};

/// The largest violation in a solution. Terms are scaled so that this is 0.3% of body weight, or 0.15 mm.
const TOLERANCE: f64 = 3e-3;
/// A violation of 20% of body weight, or of 1 cm, that remains.
const HOPELESS: f64 = 0.2;
const LEAST_GAIN: f64 = 2e-3;

pub struct Spacetime<'a> {
    pub scene: &'a Scene,
    pub terms: &'a [Box<dyn Term>],
}

impl Spacetime<'_> {
    /// The knots whose rows each half gives, from its end of the clip to the middle.
    fn half(&self, half: usize) -> impl Iterator<Item = usize> + use<> {
        let (count, middle) = (self.scene.knots(), self.scene.knots() / 2);
        (0..[middle, count - middle][half]).map(move |rank| if half == 0 { rank } else { count - 1 - rank })
    }

    /// The term that is furthest from holding at `x`, with the knots at which it is at least half that far.
    fn worst_breach(&self, x: &[f64]) -> Option<Breach> {
        let (mut values, mut breaches, poses) = (Values::default(), Vec::new(), self.scene.poses(x));
        for at in (0..self.scene.knots()).map(|knot| At::new(self.scene, x, &poses, knot)) {
            for term in self.terms {
                term.add_rows(&at, &mut Rows::new(&mut values));
                if values.worst_violation() > TOLERANCE {
                    breaches.push((values.worst_violation(), (term.name(), term.limit()), at.knot));
                }
            }
        }
        let &(worst, term, _) = breaches.iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
        breaches.retain(|&(violation, name, _)| name == term && violation > worst / 2.0);
        Some(Breach { violation: worst, term: term.0, limit: term.1, knots: breaches.first()?.2..=breaches.last()?.2 })
    }
}

impl Program for Spacetime<'_> {
    type Point = Vec<Posed>;

    /// No row reaches further than the next knot, so the halves share the two in the middle, and the two that a loop repeats.
    fn split(&self) -> Split {
        let (middle, layout) = (self.scene.knots() / 2, &self.scene.layout);
        let is_shared = |knot: &usize| (middle - 1..=middle).contains(knot) || self.scene.loops && *knot < 2;
        Split {
            own: [0, 1].map(|half| {
                self.half(half).filter(|knot| !is_shared(knot)).flat_map(|knot| layout.range(knot)).collect()
            }),
            shared: (0..=middle.max(1)).filter(is_shared).flat_map(|knot| layout.range(knot)).collect(),
        }
    }

    fn prepare(&self, x: &[f64], poses: &mut Vec<Posed>) {
        self.scene.repose(x, poses);
    }

    fn evaluate(&self, x: &[f64], poses: &Vec<Posed>, half: usize, rows: &mut Rows) {
        for at in self.half(half).map(|knot| At::new(self.scene, x, poses, knot)) {
            for term in self.terms {
                term.add_rows(&at, rows);
                rows.end_group();
            }
        }
    }
}

/// A constraint that a motion breaks.
#[derive(Debug, Clone)]
pub struct Breach {
    pub term: &'static str,
    pub limit: &'static str,
    violation: f64,
    pub knots: RangeInclusive<usize>,
}

/// How every stage is solved.
pub struct Runner<'a> {
    pub qp: QpSolver,
    pub deadline: Option<Instant>,
    pub most_iterations: u64,
    pub observer: Observer<'a>,
    /// The same stage's result for a like problem on the same knots, to start from.
    pub warm: Option<&'a Motion>,
}

impl Runner<'_> {
    pub fn solve(&self, scene: Scene, terms: &[Box<dyn Term>], start: Vec<f64>) -> Motion {
        let settings = Settings {
            qp: self.qp,
            tolerance: TOLERANCE,
            least_gain: LEAST_GAIN,
            most_iterations: self.most_iterations,
            deadline: self.deadline,
        };
        let program = Spacetime { scene: &scene, terms };
        let warm = self.warm.filter(|last| last.scene.layout == scene.layout && last.memory.is_some());
        let guess = warm.map_or_else(|| start.clone(), |last| last.carried_to(&start));
        let ballon_solver::Solution { x, ending, iterations, rounds, memory } =
            ballon_solver::solve(&program, guess, warm.and_then(|last| last.memory.as_ref()), &settings, self.observer);
        let breach = matches!(ending, Ending::Infeasible | Ending::Stalled).then(|| program.worst_breach(&x)).flatten();
        Motion {
            scene,
            x,
            ending,
            iterations,
            rounds,
            breach,
            guess: start,
            memory,
            earlier: None,
            strength_used: OnceLock::new(),
        }
    }
}

/// A stage's result.
#[derive(Debug, Clone)]
pub struct Motion {
    pub scene: Scene,
    pub x: Vec<f64>,
    pub ending: Ending,
    pub iterations: u64,
    /// How many factorisations its iterations took.
    pub rounds: u64,
    pub breach: Option<Breach>,
    /// Where a solve from cold starts.
    guess: Vec<f64>,
    memory: Option<Memory>,
    /// The solve that this one went on from, in a stage that has two.
    pub earlier: Option<Box<Motion>>,
    strength_used: OnceLock<Vec<[f64; 2]>>,
}

impl Motion {
    /// A first guess taken as it is.
    pub fn unsolved(scene: Scene, x: Vec<f64>) -> Self {
        Self {
            scene,
            x,
            ending: Ending::Converged,
            iterations: 0,
            rounds: 0,
            breach: None,
            guess: Vec::new(),
            memory: None,
            earlier: None,
            strength_used: OnceLock::new(),
        }
    }

    /// This solution with its poses moved as far as the first guess has, which already follows the change. The forces stay,
    /// and so keep to the same edges of their friction cones.
    fn carried_to(&self, guess: &[f64]) -> Vec<f64> {
        let (mut x, layout) = (self.x.clone(), &self.scene.layout);
        for knot in 0..self.scene.knots() {
            layout.joint_range(knot).for_each(|variable| x[variable] += guess[variable] - self.guess[variable]);
        }
        x
    }

    /// Whether it broke its constraints so badly that a more capable character need not try.
    pub fn is_hopeless(&self) -> bool {
        self.breach.as_ref().is_some_and(|breach| breach.violation > HOPELESS)
    }

    /// For each degree of freedom, the greatest shares of its usual strength and power that the motion takes.
    pub fn strength_used(&self) -> &[[f64; 2]] {
        self.strength_used.get().unwrap_or_else(|| {
            let (usual, poses) = (Strength::new(&self.scene.tracked, vec![[1.0; 2]; self.dofs()]), self.poses());
            let shares: Vec<Vec<[f64; 2]>> = each_frame(poses.len(), |knot| {
                let at = At::new(&self.scene, &self.x, &poses, knot);
                (0..self.dofs()).map(|dof| usual.shares(&at, dof).unwrap_or_default()).collect()
            });
            let most = |dof: usize| [0, 1].map(|limit| greatest(shares.iter().map(|knot| knot[dof][limit])));
            self.strength_used.get_or_init(|| (0..self.dofs()).map(most).collect())
        })
    }

    pub fn knots(&self) -> usize {
        self.scene.knots()
    }

    pub fn dofs(&self) -> usize {
        self.scene.character().dofs.len()
    }

    pub fn each_knot<T>(&self, value: impl FnMut(usize) -> T) -> Vec<T> {
        (0..self.scene.knots()).map(value).collect()
    }

    pub fn joints(&self) -> Vec<Vec<f64>> {
        self.each_knot(|knot| self.x[self.scene.layout.joint_range(knot)].to_vec())
    }

    pub fn muscles(&self) -> Vec<Vec<f64>> {
        self.each_knot(|knot| self.x[self.scene.layout.muscle_range(knot)].to_vec())
    }

    pub fn poses(&self) -> Vec<Posed> {
        self.scene.poses(&self.x)
    }

    pub fn ground_forces(&self) -> Vec<Vec3> {
        self.each_knot(|knot| self.scene.ground_reaction(&self.x, knot))
    }

    pub fn steps(&self) -> Vec<f64> {
        (0..self.scene.knots() - 1).map(|knot| self.scene.step(&self.x, knot)).collect()
    }
}
