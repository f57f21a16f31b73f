//! The accelerations and torques of the joints that bear weight, by a quadratic program in each step.
//!
//! Its unknowns are the accelerations of the root and of those joints, and the force on each pad that touches, per unit of mass.
//! The other joints hang on their springs, so they are eliminated. Each weight is on an error in m/s² or rad/s².

mod feet;
mod trunk;

use ballon_core::contact::Plane;
use ballon_core::humanoid::Side;
use ballon_core::motion::geometry::{FORWARD, LEFT, UP, Vec3};
use nalgebra::{DMatrix, DVector};

use super::gait::{Intent, Phase};
use super::least_squares::LeastSquares;
use crate::dynamics::{Kinematics, Push, Touch};
use crate::figure::{PadSet, ROOT_DOFS, State};
use crate::reference::reaching;
use crate::terrain::Terrain;
use crate::world::Drive;

const EFFORT_WEIGHT: f64 = 300.0;
const FRICTION_WEIGHT: f64 = 100.0;
/// They share the load between the pads, and keep the feet from pushing against each other.
const PRESSURE_WEIGHT: f64 = 0.02;
const SHEAR_WEIGHT: f64 = 0.05;
const POSTURE_WEIGHT: f64 = 0.1;
/// The reference says little of a leg that takes a step of its own.
const STEPPING_POSTURE_WEIGHT: f64 = 0.02;
const RANGE_WEIGHT: f64 = 1.0;
/// In rad/s.
const POSTURE_FREQUENCY: f64 = 15.0;
/// A joint brakes when it would reach the end of its range in this many seconds.
const BRAKING_TIME: f64 = 0.015;
/// The share of the friction that is used.
const FRICTION_SHARE: f64 = 0.95;
/// A pad can bear if it will be within this many metres of the ground, and its foot is due there within this many seconds.
const BEARING_GAP: f64 = 0.004;
const EARLY_LANDING: f64 = 0.06;

/// One step's knowns.
pub(super) struct Situation<'a> {
    pub now: &'a Kinematics<'a>,
    pub state: &'a State,
    pub terrain: &'a Terrain,
    pub gravity: f64,
    pub seconds: f64,
    pub intent: &'a Intent,
    pub foreseen: &'a [Push],
    /// For each degree of freedom: its drive, or `None` if the program is to choose it.
    pub drives: &'a [Option<Drive>],
    /// The factor on the tension of the hips, which hold the pelvis upright.
    pub hip_tension: f64,
}

/// The last answer, which is the next guess.
#[derive(Debug, Clone)]
pub(super) struct WholeBody {
    /// For each degree of freedom that the program chooses.
    pub accelerations: Vec<f64>,
    pub torques: Vec<f64>,
    /// For each pad, per unit of mass.
    forces: Vec<Vec3>,
}

struct Program<'a> {
    situation: &'a Situation<'a>,
    problem: LeastSquares,
    /// The degrees of freedom that it chooses, and the unknown of each degree of freedom.
    chosen: Vec<usize>,
    unknowns: Vec<usize>,
    touches: Vec<Touch>,
    /// The pads that are to be down or have landed early, and those of them that bear weight.
    down: PadSet,
    bearing: Vec<usize>,
}

impl WholeBody {
    pub fn new(dofs: usize, pads: usize) -> Self {
        Self { accelerations: vec![0.0; dofs], torques: vec![0.0; dofs], forces: vec![Vec3::zeros(); pads] }
    }

    pub fn solve(&mut self, situation: &Situation<'_>) {
        let mut program = Program::new(situation);
        let (efforts, biases) = program.equations_of_motion();
        program.add_limits(&efforts, &biases);
        program.add_pads();
        program.add_hurdles();
        program.add_leg_gap();
        program.add_pelvis();
        program.add_momentum();
        program.add_feet();
        program.add_joints();

        let Program { problem, chosen, bearing, .. } = &program;
        let guess = chosen.iter().map(|&dof| self.accelerations[dof]);
        let guess = guess.chain(bearing.iter().flat_map(|&pad| <[f64; 3]>::from(self.forces[pad])));
        let found = problem.solve(DVector::from_vec(guess.collect()));
        let torques = efforts * &found + biases;
        for (index, &dof) in chosen.iter().enumerate() {
            (self.accelerations[dof], self.torques[dof]) = (found[index], torques[index]);
        }
        self.forces.fill(Vec3::zeros());
        for (index, &pad) in bearing.iter().enumerate() {
            self.forces[pad] = found.fixed_rows::<3>(program.force(index)).into();
        }
    }
}

impl<'a> Program<'a> {
    fn new(situation: &'a Situation<'a>) -> Self {
        let Situation { now, terrain, drives, intent, seconds, .. } = *situation;
        let chosen: Vec<usize> = (0..drives.len()).filter(|&dof| drives[dof].is_none()).collect();
        let unknowns = (0..drives.len()).map(|dof| chosen.partition_point(|&earlier| earlier < dof)).collect();
        let touches: Vec<Touch> = now.figure.pads.iter().map(|pad| now.touch(pad, terrain)).collect();
        let will_touch =
            |Touch { gap, velocity, normal, .. }: &Touch| gap + seconds * velocity.dot(normal) < BEARING_GAP;
        let is_landing = |side: &usize| match intent.phases[*side] {
            Phase::Swing { since, until } => until < since.min(EARLY_LANDING),
            Phase::Stance => false,
        };
        let landing = (0..2).filter(is_landing).flat_map(|side| now.figure.legs[side].pads.iter());
        let down = intent.down | landing.filter(|&pad| will_touch(&touches[pad])).collect();
        let bearing = down.iter().filter(|&pad| will_touch(&touches[pad])).collect();
        Self { situation, down, problem: LeastSquares::default(), chosen, unknowns, touches, bearing }
    }

    /// The first unknown of the force on a pad, by its index among those that bear.
    fn force(&self, index: usize) -> usize {
        self.chosen.len() + 3 * index
    }

    /// The row that gives the acceleration of a point of `body` along `linear`, plus the body's about `angular`.
    fn row(&self, body: usize, point: &Vec3, linear: Vec3, angular: Vec3) -> Vec<(usize, f64)> {
        let entries = self.situation.now.generalised(body, point, linear, angular);
        entries.map(|(dof, value)| (self.unknowns[dof], value)).collect()
    }

    /// The matrix and the vector that give, from the unknowns, the effort that each chosen degree of freedom needs.
    fn equations_of_motion(&self) -> (DMatrix<f64>, DVector<f64>) {
        let Situation { now, state, drives, gravity, seconds, foreseen, .. } = *self.situation;
        let (mut mass, mut bias) = (now.mass_matrix(), DVector::from_vec(now.bias(gravity)));
        for Push { body, point, force } in foreseen {
            now.generalised(*body, point, *force, Vec3::zeros()).for_each(|(dof, own)| bias[dof] -= own);
        }
        // Gaussian elimination from the leaves changes only a joint's ancestors.
        for (body, joint) in now.figure.joints().rev() {
            for dof in joint.dofs.clone().rev() {
                let Some(drive) = drives[dof] else { continue };
                let pivot = mass[(dof, dof)] + seconds * drive.damping;
                let unbalanced = bias[dof] - drive.torque + drive.damping * state.velocity[dof];
                let movers = now.figure.joints_above(body).flat_map(|joint| joint.dofs.clone()).chain(0..ROOT_DOFS);
                let above: Vec<(usize, f64)> =
                    movers.filter(|&own| own < dof).map(|own| (own, mass[(own, dof)])).collect();
                for &(column, coupling) in &above {
                    bias[column] -= coupling / pivot * unbalanced;
                    above.iter().for_each(|&(row, other)| mass[(row, column)] -= coupling / pivot * other);
                }
            }
        }
        let count = self.chosen.len();
        let of_mass =
            |row: usize, column: usize| self.chosen.get(column).map_or(0.0, |&dof| mass[(self.chosen[row], dof)]);
        let mut efforts = DMatrix::from_fn(count, self.force(self.bearing.len()), of_mass);
        for (index, touch) in self.bearing.iter().map(|&pad| &self.touches[pad]).enumerate() {
            for axis in 0..3 {
                for (row, value) in self.row(touch.body, &touch.point, Vec3::ith(axis, now.figure.mass), Vec3::zeros())
                {
                    efforts[(row, self.force(index) + axis)] = -value;
                }
            }
        }
        (efforts, bias.select_rows(&self.chosen))
    }

    /// The root has no effort, a joint no more than its limit, and a pad's force is within its friction pyramid.
    fn add_limits(&mut self, efforts: &DMatrix<f64>, biases: &DVector<f64>) {
        let (figure, friction) = (self.situation.now.figure, self.situation.terrain.friction);
        let (ahead, left) = (self.situation.intent.facing, UP.cross(&self.situation.intent.facing));
        let weight = EFFORT_WEIGHT / figure.mass;
        let entries = |row: usize| (0..efforts.ncols()).map(move |column| (column, efforts[(row, column)]));
        for row in 0..ROOT_DOFS {
            self.problem.equal(weight, entries(row), -biases[row]);
        }
        for (_, joint) in figure.joints().filter(|(_, joint)| joint.servo.effort_limit.is_finite()) {
            for dof in joint.dofs.clone().filter(|&dof| self.situation.drives[dof].is_none()) {
                let (row, limit) = (self.unknowns[dof], joint.servo.effort_limit);
                self.problem.at_most(weight, entries(row), limit - biases[row]);
                self.problem.at_least(weight, entries(row), -limit - biases[row]);
            }
        }
        for (index, &pad) in self.bearing.iter().enumerate() {
            let (Touch { normal, point, .. }, first) = (self.touches[pad], self.force(index));
            let along = |direction: Vec3| (0..3).map(move |axis| (first + axis, direction[axis]));
            let tilt = Plane { point, normal }.tilt();
            for side in [ahead + left, ahead - left, left - ahead, -ahead - left] {
                self.problem.at_least(FRICTION_WEIGHT, along(FRICTION_SHARE * friction * normal + tilt * side), 0.0);
            }
            self.problem.equal(PRESSURE_WEIGHT, along(normal), 0.0);
            for side in [LEFT, FORWARD] {
                self.problem.equal(SHEAR_WEIGHT, along(tilt * side), 0.0);
            }
        }
    }

    /// Each joint follows the reference as far as the other tasks leave it free, and stays within its range.
    fn add_joints(&mut self) {
        let Situation { now, state, intent, drives, .. } = *self.situation;
        for (body, joint) in now.figure.joints().filter(|(_, joint)| drives[joint.dofs.start].is_none()) {
            let velocity = Vec3::from_fn(|axis, _| joint.dofs.clone().nth(axis).map_or(0.0, |dof| state.velocity[dof]));
            let wanted = intent.target.turns[body].pull(POSTURE_FREQUENCY, &state.rotations[body], &velocity);
            let moves = |side: Side| {
                now.figure.joints_above(now.figure.legs[side.index()].foot).any(|own| own.dofs == joint.dofs)
            };
            let weight = if intent.stepping.is_some_and(moves) { STEPPING_POSTURE_WEIGHT } else { POSTURE_WEIGHT };
            let angles = joint.angles(&state.rotations[body]);
            for (axis, (dof, range)) in joint.dofs.clone().zip(&joint.ranges).enumerate() {
                let entry = [(self.unknowns[dof], 1.0)];
                let stop_at = |end: f64| reaching(end - angles[axis], velocity[axis], BRAKING_TIME);
                self.problem.equal(weight, entry, wanted[axis]);
                self.problem.at_least(RANGE_WEIGHT, entry, stop_at(range.start));
                self.problem.at_most(RANGE_WEIGHT, entry, stop_at(range.end));
            }
        }
    }
}
