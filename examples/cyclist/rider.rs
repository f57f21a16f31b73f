//! The rider's control (Hodgins, Wooten, Brogan and O'Brien 1995): the legs give the crank a torque by the error in speed, and the
//! arms turn the fork by the errors in roll and yaw. Only the rider's joints are driven.

use std::f64::consts::PI;

use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::motion::geometry::{FORWARD, LEFT, UP, Vec3, place, turn, unwrap_near};
use ballon_simulation::figure::State;
use ballon_simulation::muscles::Setpoint;

use crate::athletes::athlete::{Anatomy, Athlete, STEP, add_loads};
use crate::bicycle::{CRANK_LENGTH, RAKE, Reading, WHEELBASE, crank_rate};
use crate::posture::Posture;

/// The crank's torque in N·m for each m/s of error in speed, for each metre of its integral, and at most.
const SPEED_GAIN: f64 = 80.0;
const LAG_GAIN: f64 = 30.0;
const MOST_TORQUE: f64 = 50.0;
/// The factor on the servos of the hips and the knees, which the pedals guide.
const LEG_TENSION: f64 = 0.15;
/// The rate of turn for each radian of error in yaw, in 1/s, and the greatest roll that it may ask for.
const YAW_GAIN: f64 = 0.65;
const MOST_ROLL: f64 = 0.3;
/// Of the roll's spring: its frequency in rad/s, and its damping ratio.
const ROLL_FREQUENCY: f64 = 3.5;
const ROLL_DAMPING: f64 = 0.8;
const MOST_STEER: f64 = 0.5;
/// Time constants in seconds, which keep a new command from jerking the handlebars.
const ROLL_LAG: f64 = 0.2;
const STEER_LAG: f64 = 0.04;

/// In m/s, and in radians to the left of +z.
#[derive(Clone, Copy)]
pub struct Command {
    pub speed: f64,
    pub heading: f64,
}

pub struct Rider<'a> {
    anatomy: &'a Anatomy,
    pub posture: Posture<'a>,
    /// The integral of the error in speed, in metres.
    lag: f64,
    /// The angles that it asks of the bicycle and of the fork.
    roll: f64,
    steer: f64,
}

impl<'a> Rider<'a> {
    pub fn new(anatomy: &'a Anatomy) -> Self {
        Self { anatomy, posture: Posture::new(anatomy), lag: 0.0, roll: 0.0, steer: 0.0 }
    }

    /// Seated and pedalling at `speed`.
    pub fn start(&self, speed: f64) -> State {
        let mut state = self.posture.at(0.0, 0.0);
        let rates = rates(&state, &self.posture.at(STEP * crank_rate(speed), 0.0));
        for (body, joint) in self.anatomy.figure.joints() {
            joint.dofs.clone().zip(&rates[body]).for_each(|(dof, rate)| state.velocity[dof] = *rate);
        }
        state.velocity[2] = speed;
        state
    }

    pub fn setpoints(&mut self, athlete: &Athlete<'_>, reading: &Reading, command: Command) -> Vec<Setpoint> {
        let (figure, now) = (&self.anatomy.figure, &athlete.now);
        let before = self.posture.at(reading.crank, self.steer);
        self.update_steering(now.centre_of_mass().y, reading, command.heading);
        let after = self.posture.at(reading.crank + STEP * reading.crank_rate, self.steer);
        let follow = |(&rotation, velocity)| Setpoint { velocity, ..Setpoint::holding(rotation) };
        let mut setpoints: Vec<Setpoint> = after.rotations.iter().zip(rates(&before, &after)).map(follow).collect();

        // In a balanced turn, weight and inertia act along the bicycle's own vertical.
        let mut forces = now.weight(&(EARTH_GRAVITY / reading.roll.cos() * (reading.rotation * UP)));
        let torque = self.crank_torque(command.speed - reading.speed);
        for (side, leg) in self.anatomy.legs.iter().enumerate() {
            // Each leg gives most when its pedal is in front.
            let angle = reading.crank + PI * side as f64;
            let push =
                (1.0 + angle.sin()) / 2.0 * torque / CRANK_LENGTH * (reading.rotation * turn(&LEFT, angle) * FORWARD);
            let cleat = place(&now.bodies[leg.foot].frame, &self.posture.cleats[side]);
            now.generalised(leg.foot, &cleat, push, Vec3::zeros()).for_each(|(dof, own)| forces[dof] += own);
            for body in [leg.thigh, leg.shin] {
                (setpoints[body].stiffness, setpoints[body].damping) = (LEG_TENSION, LEG_TENSION);
            }
        }
        add_loads(figure, &mut setpoints, &forces);
        setpoints
    }

    fn crank_torque(&mut self, error: f64) -> f64 {
        let wanted = SPEED_GAIN * error + LAG_GAIN * self.lag;
        if wanted.abs() < MOST_TORQUE {
            self.lag += STEP * error;
        }
        wanted.clamp(-MOST_TORQUE, MOST_TORQUE)
    }

    /// A bicycle whose mass centre is at the height h rolls by h φ̈ = g φ − v² δ / L, and turns at v δ / L. So the error in yaw sets
    /// the roll of a turn, and δ is what makes the roll a damped spring about that. It steers away from a turn to begin it.
    fn update_steering(&mut self, height: f64, reading: &Reading, heading: f64) {
        let Reading { speed, yaw, roll, roll_rate, .. } = *reading;
        let turning = YAW_GAIN * (unwrap_near(heading, yaw) - yaw);
        let lean = (speed * turning / EARTH_GRAVITY).atan().clamp(-MOST_ROLL, MOST_ROLL);
        self.roll += STEP * (lean - self.roll) / ROLL_LAG;
        let rolling = ROLL_FREQUENCY.powi(2) * (self.roll - roll) - 2.0 * ROLL_DAMPING * ROLL_FREQUENCY * roll_rate;
        let on_the_ground = (EARTH_GRAVITY * roll.tan() - height * rolling) * WHEELBASE / (speed * speed);
        let steer = (on_the_ground * roll.cos() / RAKE.cos()).clamp(-MOST_STEER, MOST_STEER);
        self.steer += STEP * (steer - self.steer) / STEER_LAG;
    }
}

/// Each joint's velocity in a step from `before` to `after`.
fn rates(before: &State, after: &State) -> Vec<Vec3> {
    before.rotations.iter().zip(&after.rotations).map(|(from, to)| (to * from.inverse()).scaled_axis() / STEP).collect()
}
