//! Joining two motions without a jump in pose or velocity.

use nalgebra::Vector6;

use super::Pose;
use super::curve::smoothstep;
use super::geometry::{Quat, Transform, Vec3};

/// For each joint, a translation and then a rotation vector, both along its parent's axes.
#[derive(Debug, Clone)]
pub struct Gap(Vec<Vector6<f64>>);

impl Gap {
    /// The difference that takes the pose `from` to the pose `to`.
    pub fn between(from: &[Transform], to: &[Transform]) -> Self {
        let gap = |(from, to): (&Transform, &Transform)| {
            let (moved, turned) =
                (to.translation.vector - from.translation.vector, (to.rotation / from.rotation).scaled_axis());
            Vector6::new(moved.x, moved.y, moved.z, turned.x, turned.y, turned.z)
        };
        Self(from.iter().zip(to).map(gap).collect())
    }

    pub fn minus(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(a, b)| a - b).collect())
    }

    /// The same gap, except that closing it leaves `joint` displaced by `kept`.
    pub fn keeping(mut self, joint: usize, kept: &Vec3) -> Self {
        (0..3).for_each(|axis| self.0[joint][axis] += kept[axis]);
        self
    }

    /// Moves `pose` by `share` of the gap.
    pub fn close(&self, pose: &mut [Transform], share: f64) {
        for (joint, gap) in pose.iter_mut().zip(&self.0) {
            joint.translation.vector += share * gap.xyz();
            joint.rotation = Quat::from_scaled_axis(share * gap.fixed_rows::<3>(3)) * joint.rotation;
        }
    }

    /// Moves the first of `poses` by all of the gap, and the next `frames` by less and less.
    pub fn fade(&self, poses: &mut [Pose], frames: usize) {
        for (k, pose) in poses.iter_mut().take(frames).enumerate() {
            self.close(pose, smoothstep(1.0 - k as f64 / frames as f64));
        }
    }

    /// Treats `share` of the gap as a change of velocity at the first of `poses`, and fades that out over `frames`.
    pub fn steer<'a>(&self, poses: impl Iterator<Item = &'a mut Pose>, frames: usize, share: f64) {
        for (k, pose) in poses.take(frames).enumerate() {
            self.close(pose, share * k as f64 * (1.0 - k as f64 / frames as f64).powi(2));
        }
    }
}
