//! The accelerations and torques of the joints that bear weight, by a quadratic program in each step.
//!
//! Its unknowns are the accelerations of the root and of those joints, and the force on each pad that touches, per unit of mass.
//! The other joints hang on their springs, so they are eliminated. Each weight is on an error in m/s² or rad/s².

use ballon_core::contact::Plane;
use ballon_core::motion::geometry::{FORWARD, LEFT, UP, Vec3, level};
use nalgebra::{DMatrix, DVector};

use crate::dynamics::{Kinematics, Push, Touch};
use crate::figure::{PadSet, ROOT_DOFS, State};
use crate::gait::{Intent, Phase};
use crate::least_squares::LeastSquares;
use crate::t;
use crate::target::{reaching, spring};
use crate::terrain::Terrain;
use crate::world::Drive;

/// One step's knowns.
pub(crate) struct Situation<'a> {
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
pub(crate) struct WholeBody {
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
        program.add_trunk();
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
        if t("qdbg", 0.0) > 0.0 {
            // DEBUG
            let (i, now) = (situation.intent, situation.now);
            let c = now.centre_of_mass();
            let lf = UP.cross(&i.facing); // DEBUG
            let f: Vec3 = self.forces.iter().sum::<Vec3>() - situation.gravity * UP; // DEBUG
            let m: Vec3 = program.touches.iter().zip(&self.forces).map(|(t, f)| (t.point - c).cross(f)).sum(); // DEBUG
            let v = |a: Vec3| format!("{:6.2}{:6.2}", a.dot(&i.facing), a.y); // DEBUG
            eprintln!(
                "   ref{} want{} qp{} | m ref{:6.2} qp{:6.2} err{:6.3} verr{} l{:.1} {}",
                v(i.target.centre.acceleration),
                v(i.acceleration),
                v(f),
                i.target.momentum.acceleration.dot(&lf),
                m.dot(&lf),
                (now.angular_momentum() / now.figure.mass - i.target.momentum.velocity).dot(&lf),
                v(now.centre_velocity() - i.target.centre.velocity),
                i.launch,
                self.forces
                    .iter()
                    .enumerate()
                    .map(|(k, f)| if bearing.contains(&k) {
                        format!("{:4.1} ", f.y)
                    } else if i.down.contains(k) {
                        "   ? ".into()
                    } else {
                        "   - ".into()
                    })
                    .collect::<String>()
            ); // DEBUG
        } // DEBUG
    }
}

impl<'a> Program<'a> {
    fn new(situation: &'a Situation<'a>) -> Self {
        let Situation { now, terrain, drives, intent, seconds, .. } = *situation;
        let chosen: Vec<usize> = (0..drives.len()).filter(|&dof| drives[dof].is_none()).collect();
        let unknowns = (0..drives.len()).map(|dof| chosen.partition_point(|&earlier| earlier < dof)).collect();
        let touches: Vec<Touch> = now.figure.pads.iter().map(|pad| now.touch(pad, terrain)).collect();
        let will_touch =
            |Touch { gap, velocity, normal, .. }: &Touch| gap + seconds * velocity.dot(normal) < t("touch", 0.002);
        let is_landing = |side: &usize| matches!(intent.phases[*side], Phase::Swing { since, until } if until < since.min(t("earlyland", 0.06)));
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
        let weight = t("hard", 300.0);
        let entries = |row: usize| (0..efforts.ncols()).map(move |column| (column, efforts[(row, column)]));
        for row in 0..ROOT_DOFS {
            self.problem.equal(weight / figure.mass, entries(row), -biases[row]);
        }
        for (_, joint) in figure.joints().filter(|(_, joint)| joint.servo.effort_limit.is_finite()) {
            for dof in joint.dofs.clone().filter(|&dof| self.situation.drives[dof].is_none()) {
                let (row, limit) = (self.unknowns[dof], joint.servo.effort_limit);
                self.problem.at_most(weight / figure.mass, entries(row), limit - biases[row]);
                self.problem.at_least(weight / figure.mass, entries(row), -limit - biases[row]);
            }
        }
        for (index, &pad) in self.bearing.iter().enumerate() {
            let (Touch { normal, point, .. }, first) = (self.touches[pad], self.force(index));
            let along = |direction: Vec3| (0..3).map(move |axis| (first + axis, direction[axis]));
            let tilt = Plane { point, normal }.tilt();
            for side in [ahead + left, ahead - left, left - ahead, -ahead - left] {
                self.problem.at_least(t("cone", 100.0), along(t("mu", 0.95) * friction * normal + tilt * side), 0.0);
            }
            self.problem.equal(t("freg", 0.02), along(normal), 0.0);
            for side in [LEFT, FORWARD] {
                self.problem.equal(t("tanreg", 0.05), along(tilt * side), 0.0);
            }
        }
    }

    /// A pad that is down goes to the ground and stays put. Any other of a foot keeps clear of it.
    fn add_pads(&mut self) {
        let Situation { now, intent, terrain, .. } = *self.situation;
        for (pad, &Touch { body, point, normal, gap, velocity, acceleration }) in self.touches.iter().enumerate() {
            let phase = now.figure.legs.iter().position(|leg| leg.pads.contains(pad)).map(|side| intent.phases[side]);
            let to_gap = |frequency: f64, wanted: f64| {
                spring(frequency, wanted - gap, -velocity.dot(&normal)) - acceleration.dot(&normal)
            };
            let upward = self.row(body, &point, normal, Vec3::zeros());
            if self.down.contains(pad) {
                let bears = self.bearing.contains(&pad);
                let weight = if phase.is_none() {
                    t("restw", 1.0)
                } else if bears {
                    t("padw", 5.0) * intent.load.clamp(t("padmin", 0.1), 1.0)
                } else {
                    t("padw2", 1.0)
                };
                let wanted = if bears { gap.min(0.0) } else { -t("press", 0.001) };
                self.problem.at_least(t("padw", 5.0), upward.clone(), to_gap(t("clearf", 100.0), gap.min(-0.001)));
                self.problem.equal(weight, upward, to_gap(t("padf", 50.0), wanted));
                let tilt = Plane { point, normal }.tilt();
                for side in [LEFT, FORWARD].map(|side| tilt * side) {
                    let still = -t("stick", 60.0) * velocity.dot(&side) - acceleration.dot(&side);
                    self.problem.equal(weight * t("stickw", 0.6), self.row(body, &point, side, Vec3::zeros()), still);
                }
            } else if let Some(phase) = phase.filter(|_| normal.y > 0.9 || normal == terrain.floor.normal) {
                let clearance = match phase {
                    Phase::Swing { since, until } => {
                        t("clear", 0.006) * ((since.min(until) - 0.03) / 0.08).clamp(0.0, 1.0)
                    }
                    Phase::Stance => 0.0,
                };
                self.problem.at_least(
                    t("clearw", 3.0),
                    upward,
                    to_gap(t("clearf", 100.0), clearance * now.figure.stature),
                );
            }
        }
    }

    /// A swinging foot rises in time to pass over the blocks that it is about to cross.
    fn add_hurdles(&mut self) {
        let Situation { now, intent, terrain, .. } = *self.situation;
        for (leg, phase) in now.figure.legs.iter().zip(intent.phases) {
            let Phase::Swing { until, .. } = phase else { continue };
            for pad in leg.pads.iter() {
                let Touch { body, velocity, acceleration, point, normal, .. } = self.touches[pad];
                let radius = now.figure.pads[pad].radius;
                let lowest = point + radius * (normal - UP);
                for seconds in [0.03, 0.06, 0.09].into_iter().filter(|seconds| seconds + 0.06 < until) {
                    let margin = t("hurdle", 0.008) * now.figure.stature;
                    let Some(top) = terrain.top_near(
                        &(lowest + seconds * level(&velocity)),
                        radius + margin,
                        0.1 * now.figure.stature,
                    ) else {
                        continue;
                    };
                    let least = reaching(top + margin - lowest.y, velocity.y, seconds) - acceleration.y;
                    self.problem.at_least(t("hurdlew", 2.0), self.row(body, &point, UP, Vec3::zeros()), least);
                }
            }
        }
    }

    /// The mass centre's acceleration, which is the sum of the forces, and the pelvis's rotation.
    fn add_trunk(&mut self) {
        let Situation { now, intent, gravity, foreseen, hip_tension, .. } = *self.situation;
        let outside = foreseen.iter().map(|push| push.force).sum::<Vec3>() / now.figure.mass - gravity * UP;
        let pelvis = &now.bodies[0];
        let frequency = t("pelf", 14.0) * hip_tension.sqrt().clamp(0.3, 1.5);
        let turning = intent.target.turns[0].pull(frequency, &pelvis.frame.rotation, &pelvis.spin);
        for axis in 0..3 {
            let forces: Vec<(usize, f64)> =
                (0..self.bearing.len()).map(|index| (self.force(index) + axis, 1.0)).collect();
            let weight = if axis == 1 { t("comv", 6.0) + intent.launch * t("comvl", 15.0) } else { t("comh", 0.5) };
            self.problem.equal(weight, forces, intent.acceleration[axis] - outside[axis]);
            let weight = if self.bearing.is_empty() {
                t("pelair", 0.1)
            } else if axis == 1 {
                t("pelyaw", 0.5)
            } else {
                t("pelw", 1.0)
            };
            self.problem.equal(weight, [(3 + axis, 1.0)], turning[axis]);
        }
    }

    /// The angular momentum's rate, which is the sum of the forces' moments. Nothing can mend it in flight.
    fn add_momentum(&mut self) {
        let Situation { now, intent, foreseen, .. } = *self.situation;
        let (centre, mass, wanted) = (now.centre_of_mass(), now.figure.mass, &intent.target.momentum);
        let outside = foreseen.iter().map(|push| (push.point - centre).cross(&push.force)).sum::<Vec3>() / mass;
        let attitude = intent.target.turns[0].error(&now.bodies[0].frame.rotation);
        let righting =
            t("right", 3.0) * now.figure.stature.powi(2) * attitude.component_mul(&Vec3::new(0.055, 0.007, 0.055));
        let error = wanted.velocity + righting - now.angular_momentum() / mass;
        let rate = wanted.acceleration + (t("momf", 10.0) + intent.launch * t("momfl", 30.0)) * error - outside;
        for along in [LEFT, FORWARD] {
            let about = UP.cross(&along) / intent.height;
            let levers =
                self.bearing.iter().map(|&pad| along + about.cross(&(self.touches[pad].point - centre))).enumerate();
            let row: Vec<(usize, f64)> =
                levers.flat_map(|(index, lever)| [0, 1, 2].map(|own| (self.force(index) + own, lever[own]))).collect();
            let pushed = foreseen.iter().map(|push| push.force).sum::<Vec3>() / mass;
            let scale = intent.factor;
            self.problem.equal(
                t("copw", 10.0),
                row,
                (intent.acceleration - pushed).dot(&along) + (scale * wanted.acceleration - outside).dot(&about),
            );
        }
        for (axis, scale) in [(LEFT, 1.0), (UP, t("momy", 1.0)), (FORWARD, 1.0)] {
            let levers = self.bearing.iter().map(|&pad| axis.cross(&(self.touches[pad].point - centre))).enumerate();
            let row: Vec<(usize, f64)> =
                levers.flat_map(|(index, lever)| [0, 1, 2].map(|own| (self.force(index) + own, lever[own]))).collect();
            self.problem.equal(scale * (t("momw", 3.0) + intent.launch * t("momwl", 100.0)), row, rate.dot(&axis));
        }
    }

    fn add_feet(&mut self) {
        let Situation { now, intent, .. } = *self.situation;
        for (leg, target) in now.figure.legs.iter().zip(&intent.target.feet) {
            let (foot, swings) = (&now.bodies[leg.foot], self.down.within(leg.pads).is_empty());
            let moving = target.ankle.pull(t("footf", 25.0), &foot.origin(), &foot.velocity) - foot.acceleration;
            let turning = target.turn.pull(t("footrf", 25.0), &foot.frame.rotation, &foot.spin) - foot.spin_rate;
            for axis in [LEFT, UP, FORWARD] {
                let weight = if swings { t("footrw", 0.15) } else { t("stancerw", 0.2) };
                self.problem.equal(weight, self.row(leg.foot, &foot.origin(), Vec3::zeros(), axis), turning.dot(&axis));
                if swings {
                    self.problem.equal(
                        t("footw", 1.0),
                        self.row(leg.foot, &foot.origin(), axis, Vec3::zeros()),
                        moving.dot(&axis),
                    );
                }
            }
        }
    }

    /// Each joint follows the reference as far as the other tasks leave it free, and stays within its range.
    fn add_joints(&mut self) {
        let Situation { now, state, intent, drives, .. } = *self.situation;
        for (body, joint) in now.figure.joints().filter(|(_, joint)| drives[joint.dofs.start].is_none()) {
            let velocity = Vec3::from_fn(|axis, _| joint.dofs.clone().nth(axis).map_or(0.0, |dof| state.velocity[dof]));
            let wanted = intent.target.turns[body].pull(t("jointf", 15.0), &state.rotations[body], &velocity);
            let angles = joint.angles(&state.rotations[body]);
            for (axis, (dof, range)) in joint.dofs.clone().zip(&joint.ranges).enumerate() {
                let entry = [(self.unknowns[dof], 1.0)];
                let stop_at = |end: f64| reaching(end - angles[axis], velocity[axis], t("ranget", 0.015));
                self.problem.equal(t("jointw", 0.1), entry, wanted[axis]);
                self.problem.at_least(t("rangew", 1.0), entry, stop_at(range.start));
                self.problem.at_most(t("rangew", 1.0), entry, stop_at(range.end));
            }
        }
    }
}
