//! Each axis of a joint as two opposing springs and a damper (Neff and Fiume 2002), and the ligaments of a ball.

use std::f64::consts::{PI, TAU};

use ballon_core::motion::geometry::{LEFT, Quat, Vec3, unit_or};

use crate::dynamics::{Kinematics, Push};
use crate::figure::{Figure, Joint, State};
use crate::world::{BlowUp, Drive, World};

/// The springs' set points are this many radians to either side of the wanted angle, which is past the joint's range.
const SPAN: f64 = PI;

/// The gains of the spring that pulls the angle down and of the one that pulls it up, in N·m/rad.
#[derive(Debug, Clone, Copy)]
struct Antagonists {
    low: f64,
    high: f64,
}

impl Antagonists {
    /// Those whose sum is `tension`, and whose equilibrium under `load` is the wanted angle. A spring cannot push, so a great load
    /// takes more tension than was asked for.
    fn holding(tension: f64, load: f64) -> Self {
        let difference = load / SPAN;
        let sum = tension.max(difference.abs());
        Self { low: (sum - difference) / 2.0, high: (sum + difference) / 2.0 }
    }

    /// When the angle is `error` short of the wanted one.
    fn torque(&self, error: f64) -> f64 {
        self.low * (error - SPAN) + self.high * (error + SPAN)
    }
}

/// What one axis of a joint is to do by the end of a step.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Aim {
    /// From its angle now to the wanted one.
    pub error: f64,
    pub velocity: f64,
    /// The torque that it needs there.
    pub load: f64,
    /// In N·m/rad and N·m·s/rad.
    pub tension: f64,
    pub damping: f64,
}

impl Aim {
    /// The springs and the damper by backward Euler over `seconds`, which is stable at any gain. If they would pass `limit` at the
    /// `expected` velocity, all three are weakened in proportion.
    pub fn drive(&self, expected: f64, limit: f64, seconds: f64) -> Drive {
        let springs = Antagonists::holding(self.tension, self.load);
        let torque = springs.torque(self.error) + self.damping * self.velocity;
        let damping = self.damping + seconds * (springs.low + springs.high);
        let share = (limit / (torque - damping * expected).abs()).min(1.0);
        Drive { torque: share * torque, damping: share * damping }
    }
}

/// What a plain servo asks of a joint. Its vectors are along the joint's axes.
#[derive(Debug, Clone, Copy)]
pub struct Setpoint {
    pub rotation: Quat,
    pub velocity: Vec3,
    /// A torque that is fed forward.
    pub load: Vec3,
    /// Factors on the gains of the joint's servo.
    pub stiffness: f64,
    pub damping: f64,
}

impl Setpoint {
    pub fn holding(rotation: Quat) -> Self {
        Self { rotation, velocity: Vec3::zeros(), load: Vec3::zeros(), stiffness: 1.0, damping: 1.0 }
    }
}

/// The drives of plain servos, from a setpoint for each body. The root's is ignored. A servo saturates at the share `effort` of its
/// limit.
pub fn servo_drives(figure: &Figure, state: &State, setpoints: &[Setpoint], effort: f64, seconds: f64) -> Vec<Drive> {
    let mut drives = vec![Drive::default(); figure.dofs];
    for (body, joint) in figure.joints() {
        let (setpoint, servo) = (&setpoints[body], joint.servo);
        let error = (setpoint.rotation * state.rotations[body].inverse()).scaled_axis();
        for (axis, dof) in joint.dofs.clone().enumerate() {
            let aim = Aim {
                error: error[axis],
                velocity: setpoint.velocity[axis],
                load: setpoint.load[axis],
                tension: setpoint.stiffness * servo.stiffness,
                damping: setpoint.damping * servo.damping,
            };
            drives[dof] = aim.drive(state.velocity[dof], effort * servo.effort_limit, seconds);
        }
    }
    drives
}

/// `drives` with the ligaments of every ball.
pub fn with_ligaments(figure: &Figure, state: &State, seconds: f64, mut drives: Vec<Drive>) -> Vec<Drive> {
    for (body, joint) in figure.joints().filter(|(_, joint)| !joint.is_hinge()) {
        add_ligaments(joint, body, state, seconds, &mut drives);
    }
    drives
}

/// Adds to `drives` the ligaments of the ball `joint` of `body`, on each axis that is past its range. They are as stiff as its servo.
fn add_ligaments(joint: &Joint, body: usize, state: &State, seconds: f64, drives: &mut [Drive]) {
    let stretches = |angles: Vec3| {
        Vec3::from_fn(|axis, _| angles[axis].clamp(joint.ranges[axis].start, joint.ranges[axis].end) - angles[axis])
    };
    // A rotation vector flips at half a turn, which a raised arm passes. It is then read the long way round.
    let short = joint.angles(&state.rotations[body]);
    let [short, long] = [short, short - TAU * unit_or(&short, LEFT)].map(stretches);
    let nearer = if long.norm() < short.norm() { long } else { short };
    for (dof, &stretch) in joint.dofs.clone().zip(&nearer) {
        if stretch != 0.0 {
            drives[dof].torque += joint.servo.stiffness * stretch;
            drives[dof].damping += joint.servo.damping + seconds * joint.servo.stiffness;
        }
    }
}

/// Steps `world` from `state` under `muscles` and the ligaments. A damper that a jolt takes past its joint's limit is weakened, and
/// the step is taken again, so that no joint gives more than it can.
pub fn step_within_limits(
    world: &mut World,
    now: &Kinematics<'_>,
    state: &State,
    muscles: &mut [Drive],
    pushes: &[Push],
) -> Result<State, BlowUp> {
    const TOLERANCE: f64 = 1.02;
    const MOST_RETRIES: usize = 5;
    let mut retries = 0;
    loop {
        let drives = with_ligaments(now.figure, state, world.seconds(), muscles.to_vec());
        let next = world.step(now, &drives, pushes)?;
        let limits =
            now.figure.joints().flat_map(|(_, joint)| joint.dofs.clone().map(|dof| (dof, joint.servo.effort_limit)));
        let shares = limits.map(|(dof, limit)| (dof, muscles[dof].torque_at(next.velocity[dof]).abs() / limit));
        let excesses: Vec<(usize, f64)> = shares.filter(|(_, share)| *share > TOLERANCE).collect();
        if excesses.is_empty() || retries == MOST_RETRIES {
            return Ok(next);
        }
        for (dof, share) in excesses {
            muscles[dof] = Drive { torque: muscles[dof].torque / share, damping: muscles[dof].damping / share };
        }
        world.rewind(now, state, &next);
        retries += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_springs_bear_their_load_at_the_wanted_angle_and_neither_pushes() {
        for (tension, load, sum) in [(100.0, 30.0, 100.0), (100.0, -30.0, 100.0), (1.0, 10.0 * SPAN, 10.0)] {
            let springs = Antagonists::holding(tension, load);
            assert!(springs.low >= 0.0 && springs.high >= 0.0);
            assert!((springs.torque(0.0) - load).abs() < 1e-9);
            assert!((springs.torque(0.1) - load - 0.1 * sum).abs() < 1e-9);
        }
    }
}
