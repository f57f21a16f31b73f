//! The program's tasks for the pelvis, and for the whole body's momentum.

use ballon_core::motion::geometry::{FORWARD, LEFT, UP, Vec3};

use super::{Program, Situation};

/// On the pelvis's rotation about each axis, and in flight, where it can only be traded against the legs'.
const PELVIS_WEIGHTS: Vec3 = Vec3::new(1.0, 0.5, 1.0);
const AIRBORNE_WEIGHT: f64 = 0.1;
/// In rad/s, at the usual tension.
const PELVIS_FREQUENCY: f64 = 14.0;
/// On the centre of pressure, the level force, the vertical force and the moment about the mass centre.
const PRESSURE_WEIGHT: f64 = 10.0;
const LEVEL_WEIGHT: f64 = 0.5;
const LIFT_WEIGHT: f64 = 6.0;
const MOMENT_WEIGHT: f64 = 6.0;
/// What the last two gain at the launch of a long flight.
const LAUNCH_LIFT_WEIGHT: f64 = 15.0;
const LAUNCH_MOMENT_WEIGHT: f64 = 100.0;
/// In 1/s: how fast an error of angular momentum is made up, how much faster at such a launch, and how fast one of attitude is.
const MOMENTUM_RATE: f64 = 10.0;
const LAUNCH_MOMENTUM_RATE: f64 = 30.0;
const RIGHTING_RATE: f64 = 3.0;
/// An upright body's squared radii of gyration, as shares of its squared stature.
const GYRATION: Vec3 = Vec3::new(0.055, 0.007, 0.055);

impl Program<'_> {
    pub(super) fn add_pelvis(&mut self) {
        let Situation { now, intent, hip_tension, .. } = *self.situation;
        let (pelvis, frequency) = (&now.bodies[0], PELVIS_FREQUENCY * hip_tension.sqrt().clamp(0.3, 1.5));
        let turning = intent.target.turns[0].pull(frequency, &pelvis.frame.rotation, &pelvis.spin);
        for axis in 0..3 {
            let weight = if self.down.is_empty() { AIRBORNE_WEIGHT } else { PELVIS_WEIGHTS[axis] };
            self.problem.equal(weight, [(3 + axis, 1.0)], turning[axis]);
        }
    }

    /// The pads' forces and their moment about the mass centre. Nothing can mend the angular momentum in flight.
    pub(super) fn add_momentum(&mut self) {
        let Situation { now, intent, foreseen, gravity, .. } = *self.situation;
        let (centre, mass, wanted) = (now.centre_of_mass(), now.figure.mass, &intent.target.momentum);
        let outside_force = foreseen.iter().map(|push| push.force).sum::<Vec3>() / mass;
        let outside_moment = foreseen.iter().map(|push| (push.point - centre).cross(&push.force)).sum::<Vec3>() / mass;
        let force = intent.acceleration + gravity * UP - outside_force;

        let attitude = intent.target.turns[0].error(&now.bodies[0].frame.rotation);
        let righting = RIGHTING_RATE * now.figure.stature.powi(2) * attitude.component_mul(&GYRATION);
        let error = wanted.velocity + righting - now.angular_momentum() / mass;
        let moment =
            wanted.acceleration + (MOMENTUM_RATE + intent.launch * LAUNCH_MOMENTUM_RATE) * error - outside_moment;

        self.add_wrench(LIFT_WEIGHT + intent.launch * LAUNCH_LIFT_WEIGHT, &centre, UP, Vec3::zeros(), force.y);
        for along in [LEFT, FORWARD] {
            self.add_wrench(LEVEL_WEIGHT, &centre, along, Vec3::zeros(), force.dot(&along));
            // The moment about the ground, over the height, is what the centre of pressure sets.
            let about = UP.cross(&along) / intent.height;
            let usual = (intent.force_factor * wanted.acceleration - outside_moment).dot(&about);
            self.add_wrench(PRESSURE_WEIGHT, &centre, along, about, force.dot(&along) + usual);
        }
        for about in [LEFT, UP, FORWARD] {
            let weight = MOMENT_WEIGHT + intent.launch * LAUNCH_MOMENT_WEIGHT;
            self.add_wrench(weight, &centre, Vec3::zeros(), about, moment.dot(&about));
        }
    }

    /// Asks that the pads' force `along` one vector, plus their moment at `centre` `about` another, be `value`.
    fn add_wrench(&mut self, weight: f64, centre: &Vec3, along: Vec3, about: Vec3, value: f64) {
        let levers = self.bearing.iter().map(|&pad| along + about.cross(&(self.touches[pad].point - centre)));
        let first = self.force(0);
        self.problem.equal(weight, (first..).zip(levers.flat_map(<[f64; 3]>::from)), value);
    }
}
