//! Each axis of a joint as two opposing springs and a damper (Neff and Fiume 2002), and the ligaments of a ball.

use std::f64::consts::PI;

use crate::figure::{Joint, State};
use crate::world::Drive;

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

/// Adds to `drives` the ligaments of the ball `joint` of `body`, on each axis that is past its range. They are as stiff as its servo.
pub(crate) fn add_ligaments(joint: &Joint, body: usize, state: &State, seconds: f64, drives: &mut [Drive]) {
    let angles = joint.angles(&state.rotations[body]);
    for ((dof, range), angle) in joint.dofs.clone().zip(&joint.ranges).zip(&angles) {
        let stretch = angle.clamp(range.start, range.end) - angle;
        if stretch != 0.0 {
            drives[dof].torque += joint.servo.stiffness * stretch;
            drives[dof].damping += joint.servo.damping + seconds * joint.servo.stiffness;
        }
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
