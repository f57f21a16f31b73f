//! What human joints can do: how far they turn, and how hard. `docs/method.md` gives the sources.

use std::ops::Range;

use super::{Humanoid, Side};
use crate::motion::geometry::{FORWARD, LEFT, Transform, UP, Vec3};

/// Radians. A knee stops short of straight, where it would lose its say over the leg's length.
pub const KNEE_RANGE: Range<f64> = 0.08..130_f64.to_radians();
/// Radians; a bent elbow is negative.
pub const ELBOW_RANGE: Range<f64> = -(160_f64.to_radians())..0.0;

/// A joint whose strength is known.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Muscle {
    Hip,
    Knee,
    Ankle,
    Waist,
    Shoulder,
    Elbow,
}

/// How far one axis of a joint may tip toward a direction of the part that carries it: `axis · toward ≤ most`.
///
/// Unlike bounds on three angles, this has no order of turns to choose and no pose in which it locks.
#[derive(Debug, Clone, Copy)]
pub struct SwingLimit {
    pub joint: usize,
    pub axis: Vec3,
    pub parent: usize,
    pub toward: Vec3,
    pub most: f64,
}

impl SwingLimit {
    fn reach(&self, world: &[Transform]) -> f64 {
        (world[self.joint].rotation * self.axis).dot(&(world[self.parent].rotation * self.toward))
    }

    /// The stop moved out to let every pose of `world` through, and a little more.
    pub fn widened(self, world: &[Vec<Transform>]) -> Self {
        const MARGIN: f64 = 0.1;
        Self { most: world.iter().map(|pose| self.reach(pose) + MARGIN).fold(self.most, f64::max), ..self }
    }
}

impl Humanoid {
    /// The most torque that a joint of this body gives, in N·m.
    pub fn strength(&self, muscle: Muscle) -> f64 {
        /// The mass of the gymnast who was measured, who is as tall as the reference adult.
        const GYMNAST_MASS: f64 = 70.0;
        // The stronger direction's isometric torque, and the factor on that while the muscle is stretched.
        let (isometric, stretched) = match muscle {
            Muscle::Hip => (175.7, 1.1),
            Muscle::Knee => (285.6, 1.13),
            Muscle::Ankle => (127.6, 1.16),
            Muscle::Waist => (687.9, 1.1),
            Muscle::Shoulder => (127.4, 1.1),
            Muscle::Elbow => (101.4, 1.37),
        };
        isometric * stretched * self.mass / GYMNAST_MASS * self.size()
    }

    /// The stops of the trunk, the shoulders, the hips, the ankles and the toes.
    pub fn swing_limits(&self) -> Vec<SwingLimit> {
        let (rig, mut swing_limits) = (&self.rig, Vec::new());
        let mut add = |joint: usize, parent: usize, table: &[(Vec3, Vec3, f64)]| {
            swing_limits.extend(table.iter().filter(|_| joint != parent).map(|(axis, toward, degrees)| SwingLimit {
                joint,
                axis: self.axes[joint] * axis,
                parent,
                toward: self.axes[parent] * toward,
                most: degrees.to_radians().sin(),
            }));
        };
        add(rig.chest(), rig.pelvis, &[(UP, FORWARD, 75.0), (UP, -FORWARD, 30.0), (UP, LEFT, 35.0), (UP, -LEFT, 35.0)]);
        for (side, out) in Side::BOTH.into_iter().zip([LEFT, -LEFT]) {
            let (leg, arm) = (&rig.legs[side.index()], &rig.arms[side.index()]);
            add(arm.root, rig.chest(), &[(-UP, -FORWARD, 60.0)]);
            // Flexion is 35° past level. Then come extension, the two ways aside, and the two ways of twisting.
            let swings = [(-UP, UP, 35.0), (-UP, -FORWARD, 30.0), (-UP, out, 45.0), (-UP, -out, 45.0)];
            add(leg.root, rig.pelvis, &[&swings[..], &[(FORWARD, out, 45.0), (FORWARD, -out, 45.0)]].concat());
            add(leg.end, leg.middle, &[(FORWARD, UP, 38.0), (FORWARD, -UP, 50.0), (UP, out, 35.0), (UP, -out, 25.0)]);
            if let Some(toe) = self.soles[side.index()].toe {
                add(toe.joint, leg.end, &[(FORWARD, UP, 80.0), (FORWARD, -UP, 30.0)]);
            }
        }
        swing_limits
    }
}
