//! What the figure should be doing at one moment.

use ballon_core::motion::geometry::{Quat, Transform, UP, Vec3, place};

use crate::figure::{Figure, State};

/// A point's position, velocity and acceleration.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Path {
    pub position: Vec3,
    pub velocity: Vec3,
    pub acceleration: Vec3,
}

/// A rotation, with its angular velocity and acceleration along the axes in which it is given.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Turn {
    pub rotation: Quat,
    pub velocity: Vec3,
    pub acceleration: Vec3,
}

/// The acceleration of a critically damped spring of this `frequency` in rad/s.
pub(crate) fn spring<T>(frequency: f64, error: T, rate_error: T) -> T
where
    T: std::ops::Mul<f64, Output = T> + std::ops::Add<Output = T>,
{
    error * (frequency * frequency) + rate_error * (2.0 * frequency)
}

/// The constant acceleration that covers `distance` in `seconds`, from `velocity`.
pub(crate) fn reaching(distance: f64, velocity: f64, seconds: f64) -> f64 {
    2.0 * (distance - velocity * seconds) / (seconds * seconds)
}

impl Path {
    /// At the middle one of three positions that are `step` seconds apart.
    pub fn through([before, position, after]: [Vec3; 3], step: f64) -> Self {
        let acceleration = (before - 2.0 * position + after) / (step * step);
        Self { position, velocity: (after - before) / (2.0 * step), acceleration }
    }

    /// The same after `seconds` at its acceleration.
    pub fn later(&self, seconds: f64) -> Self {
        let velocity = self.velocity + seconds * self.acceleration;
        Self { position: self.position + seconds * (self.velocity + velocity) / 2.0, velocity, ..*self }
    }

    /// `share` of the way to `next`, which is `step` seconds later.
    pub fn toward(&self, next: &Self, share: f64, step: f64) -> Self {
        let acceleration = self.acceleration.lerp(&next.acceleration, share);
        let sag = acceleration * (step * step * share * (1.0 - share) / 2.0);
        let velocity = self.velocity.lerp(&next.velocity, share);
        Self { position: self.position.lerp(&next.position, share) - sag, velocity, acceleration }
    }

    pub fn moved(&self, motion: &Transform) -> Self {
        let [velocity, acceleration] = [self.velocity, self.acceleration].map(|own| motion.rotation * own);
        Self { position: place(motion, &self.position), velocity, acceleration }
    }

    /// A level path, laid on a floor with this `incline`.
    pub fn on_slope(&self, incline: &Vec3) -> Self {
        let [position, velocity, acceleration] =
            [self.position, self.velocity, self.acceleration].map(|own| own + incline.dot(&own) * UP);
        Self { position, velocity, acceleration }
    }

    pub fn plus(&self, other: &Self) -> Self {
        Self {
            position: self.position + other.position,
            velocity: self.velocity + other.velocity,
            acceleration: self.acceleration + other.acceleration,
        }
    }

    /// The acceleration that brings a point onto it.
    pub fn pull(&self, frequency: f64, position: &Vec3, velocity: &Vec3) -> Vec3 {
        self.acceleration + spring(frequency, self.position - position, self.velocity - velocity)
    }
}

impl Turn {
    /// At the middle one of three rotations that are `step` seconds apart.
    pub fn through([before, rotation, after]: [Quat; 3], step: f64) -> Self {
        let [into, out_of] =
            [rotation * before.inverse(), after * rotation.inverse()].map(|own| own.scaled_axis() / step);
        Self { rotation, velocity: (into + out_of) / 2.0, acceleration: (out_of - into) / step }
    }

    pub fn later(&self, seconds: f64) -> Self {
        let velocity = self.velocity + seconds * self.acceleration;
        let rotation = Quat::from_scaled_axis(seconds * (self.velocity + velocity) / 2.0) * self.rotation;
        Self { rotation, velocity, ..*self }
    }

    pub fn toward(&self, next: &Self, share: f64) -> Self {
        let sign = self.rotation.dot(&next.rotation).signum();
        Self {
            rotation: Quat::new_normalize(self.rotation.lerp(&Quat::new_unchecked(*next.rotation * sign), share)),
            velocity: self.velocity.lerp(&next.velocity, share),
            acceleration: self.acceleration.lerp(&next.acceleration, share),
        }
    }

    pub fn turned(&self, turn: &Quat) -> Self {
        Self { rotation: turn * self.rotation, velocity: turn * self.velocity, acceleration: turn * self.acceleration }
    }

    /// The rotation vector that takes `rotation` to its own.
    pub fn error(&self, rotation: &Quat) -> Vec3 {
        (self.rotation * rotation.inverse()).scaled_axis()
    }

    /// The angular acceleration that brings a body onto it.
    pub fn pull(&self, frequency: f64, rotation: &Quat, velocity: &Vec3) -> Vec3 {
        self.acceleration + spring(frequency, self.error(rotation), self.velocity - velocity)
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Target {
    /// The root's in the world, and then each joint's.
    pub turns: Vec<Turn>,
    pub centre: Path,
    /// Its velocity is the angular momentum about the mass centre, per unit of mass, and its acceleration that one's rate.
    pub momentum: Path,
    pub feet: [FootTarget; 2],
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct FootTarget {
    pub ankle: Path,
    pub turn: Turn,
    /// From the centre of mass to the leg's hip.
    pub hip: Vec3,
    /// From the hip to the ankle, in the motion as it was given.
    pub reach: f64,
}

impl Target {
    /// `share` of the way to `next`, which is `step` seconds later.
    pub fn toward(&self, next: &Self, share: f64, step: f64) -> Self {
        let foot = |side: usize| {
            let (own, next) = (&self.feet[side], &next.feet[side]);
            FootTarget {
                ankle: own.ankle.toward(&next.ankle, share, step),
                turn: own.turn.toward(&next.turn, share),
                hip: own.hip.lerp(&next.hip, share),
                reach: own.reach + share * (next.reach - own.reach),
            }
        };
        Self {
            turns: self.turns.iter().zip(&next.turns).map(|(own, next)| own.toward(next, share)).collect(),
            centre: self.centre.toward(&next.centre, share, step),
            momentum: self.momentum.toward(&next.momentum, share, step),
            feet: [0, 1].map(foot),
        }
    }

    /// The figure's state in it, with the root at rest at the origin.
    pub fn posture(&self, figure: &Figure) -> State {
        let of_joints =
            figure.joints().flat_map(|(index, joint)| self.turns[index].velocity.iter().take(joint.dofs.len()));
        let velocity = [0.0; 3].iter().chain(&self.turns[0].velocity).chain(of_joints).copied().collect();
        State { position: Vec3::zeros(), rotations: self.turns.iter().map(|own| own.rotation).collect(), velocity }
    }

    pub fn paths_mut(&mut self) -> impl Iterator<Item = &mut Path> {
        self.feet.iter_mut().map(|foot| &mut foot.ankle).chain([&mut self.centre, &mut self.momentum])
    }

    pub fn turns_mut(&mut self) -> impl Iterator<Item = &mut Turn> {
        self.feet.iter_mut().map(|foot| &mut foot.turn).chain(&mut self.turns)
    }

    /// The same after `seconds` at its accelerations.
    pub fn later(mut self, seconds: f64) -> Self {
        self.paths_mut().for_each(|path| *path = path.later(seconds));
        self.turns_mut().for_each(|turn| *turn = turn.later(seconds));
        self
    }

    /// The same with each velocity and acceleration changed by `change`.
    pub fn with_rates(mut self, change: impl Fn(Vec3, Vec3) -> (Vec3, Vec3)) -> Self {
        self.paths_mut().for_each(|own| (own.velocity, own.acceleration) = change(own.velocity, own.acceleration));
        self.turns_mut().for_each(|own| (own.velocity, own.acceleration) = change(own.velocity, own.acceleration));
        self
    }

    pub fn moved(mut self, motion: &Transform) -> Self {
        self.paths_mut().for_each(|path| *path = path.moved(motion));
        self.turns[0] = self.turns[0].turned(&motion.rotation);
        for foot in &mut self.feet {
            (foot.turn, foot.hip) = (foot.turn.turned(&motion.rotation), motion.rotation * foot.hip);
        }
        self
    }
}
