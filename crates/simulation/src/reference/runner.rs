//! A loop made to go at a commanded speed and heading.
//!
//! At `cadence` times the loop's rate and `stride` times its step, the feet keep their paths about the mean path of the mass centre,
//! stretched along it. The ground's forces keep their shape over the cycle, so the mass centre's sway shrinks by cadence².

use ballon_core::motion::geometry::{FORWARD, LEFT, Quat, UP, Vec3, level, turn, unwrap_near, yaw_of};

use super::Reference;
use super::target::{Path, Target};

/// Cadence goes as speed to this power, and stride takes the rest.
const CADENCE_EXPONENT: f64 = 0.6;
/// The least and the most speed, as multiples of the loop's.
const SPEED_RANGE: [f64; 2] = [0.5, 1.7];
/// A loop that is slower than this many m/s, or climbs or turns by more than this in metres or radians, is no style to run in.
const LEAST_SPEED: f64 = 0.3;
const MOST_SKEW: f64 = 0.02;
/// As shares of gravity: how hard the runner speeds up, and how hard it turns.
const MOST_ACCELERATION: f64 = 0.08;
const MOST_CORNERING: f64 = 0.3;
/// Seconds in which an error of speed or heading is made up, and in which the runner starts to do so.
const RESPONSE_TIME: f64 = 0.5;
const ONSET_TIME: f64 = 0.15;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Runner {
    /// The loop's mean path at its start, and its mean velocity.
    start: Vec3,
    own_velocity: Vec3,
    /// The runner's mean path.
    position: Vec3,
    speed: f64,
    heading: f64,
    acceleration: f64,
    turn_rate: f64,
    /// The speed and the heading that are asked for.
    command: (f64, f64),
}

impl Runner {
    /// One that is where `reference` is at `time`. It is `None` unless that is a loop that travels straight, on the level.
    pub fn new(reference: &Reference, time: f64) -> Option<Self> {
        let period =
            reference.period.filter(|own| own.rotation.angle() < MOST_SKEW && own.translation.y.abs() < MOST_SKEW)?;
        let own_velocity = level(&period.translation.vector) / reference.duration();
        let cycle = reference.targets().iter().enumerate().skip(1);
        let starts = cycle.map(|(frame, own)| own.centre.position - frame as f64 * reference.frame_time * own_velocity);
        let start = starts.sum::<Vec3>() / (reference.targets().len() - 1) as f64;
        let (speed, heading) = (own_velocity.norm(), yaw_of(&own_velocity));
        let position = start + time * own_velocity;
        let runner = Self {
            start,
            own_velocity,
            position,
            speed,
            heading,
            acceleration: 0.0,
            turn_rate: 0.0,
            command: (speed, heading),
        };
        (speed > LEAST_SPEED).then_some(runner)
    }

    pub fn steer(&mut self, speed: f64, heading: f64) {
        let [least, most] = SPEED_RANGE.map(|factor| factor * self.own_velocity.norm());
        self.command = (speed.clamp(least, most), unwrap_near(heading, self.heading));
    }

    pub fn advance(&mut self, seconds: f64, gravity: f64) {
        let ease = |rate: &mut f64, error: f64, most: f64| {
            *rate += ((error / RESPONSE_TIME).clamp(-most, most) - *rate) * seconds / ONSET_TIME;
        };
        ease(&mut self.acceleration, self.command.0 - self.speed, MOST_ACCELERATION * gravity);
        ease(&mut self.turn_rate, self.command.1 - self.heading, MOST_CORNERING * gravity / self.speed);
        self.position += seconds * self.path().velocity;
        self.speed += seconds * self.acceleration;
        self.heading += seconds * self.turn_rate;
    }

    pub fn cadence(&self) -> f64 {
        (self.speed / self.own_velocity.norm()).powf(CADENCE_EXPONENT)
    }

    /// From the loop's direction to the runner's.
    pub fn rotation(&self) -> Quat {
        turn(&UP, self.heading - yaw_of(&self.own_velocity))
    }

    pub fn path(&self) -> Path {
        let axes = turn(&UP, self.heading);
        let acceleration = axes * (self.acceleration * FORWARD + self.speed * self.turn_rate * LEFT);
        Path { position: self.position, velocity: self.speed * (axes * FORWARD), acceleration }
    }

    /// `target` is the loop's at `time`.
    pub fn warp(&self, mut target: Target, time: f64, gravity: f64) -> Target {
        let (cadence, rotation, mean, spin) = (self.cadence(), self.rotation(), self.path(), self.turn_rate * UP);
        let (stride, ahead) = (self.speed / self.own_velocity.norm() / cadence, self.own_velocity.normalize());
        let stretch = |own: Vec3| rotation * (own + (stride - 1.0) * ahead.dot(&own) * ahead);
        let about_mean = |path: &Path, size: f64| {
            let position = size * stretch(path.position - self.start - time * self.own_velocity);
            let velocity = size * cadence * stretch(path.velocity - self.own_velocity);
            let acceleration = size * cadence * cadence * stretch(path.acceleration) + 2.0 * spin.cross(&velocity);
            mean.plus(&Path { position, velocity: velocity + spin.cross(&position), acceleration })
        };
        let lean = Quat::rotation_between(&UP, &(gravity * UP + mean.acceleration)).unwrap_or_default() * rotation;
        for own in target.turns_mut() {
            (own.velocity, own.acceleration) = (cadence * own.velocity, cadence * cadence * own.acceleration);
        }
        target.centre = about_mean(&target.centre, cadence.powi(-2));
        target.momentum.velocity = cadence * (rotation * target.momentum.velocity);
        target.momentum.acceleration = cadence * cadence * (rotation * target.momentum.acceleration);
        target.turns[0] = target.turns[0].turned(&lean);
        target.turns[0].velocity += spin;
        for foot in &mut target.feet {
            (foot.ankle, foot.turn, foot.hip) =
                (about_mean(&foot.ankle, 1.0), foot.turn.turned(&rotation), lean * foot.hip);
        }
        target
    }
}
