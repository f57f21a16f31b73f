//! A link's transforms over time, and its velocities.

use ballon_core::motion::geometry::{Quat, Transform, Vec3};

use super::{quaternion, vector};

/// The frames of a central difference at `frame` of `count`, or of a one-sided one at either end.
pub(super) fn neighbours(frame: usize, count: usize) -> [usize; 2] {
    [frame.saturating_sub(1), (frame + 1).min(count - 1)]
}

/// A link's transform in each frame. Each quaternion has the sign that is nearer to the one before.
#[derive(Clone)]
pub(super) struct LinkPath {
    pub poses: Vec<Transform>,
    frame_time: f64,
}

/// Along the simulator's axes.
pub(super) struct LinkVelocity {
    /// In the frame in which the path is given.
    pub linear: [f64; 3],
    pub angular: [f64; 3],
    /// In the link's own frame.
    pub local_angular: [f64; 3],
}

impl LinkPath {
    pub fn new(poses: impl Iterator<Item = Transform>, frame_time: f64) -> Self {
        let mut last = Quat::identity();
        let continuous = poses.map(|mut pose| {
            last = Quat::new_unchecked(pose.rotation.into_inner() * pose.rotation.dot(&last).signum());
            pose.rotation = last;
            pose
        });
        Self { poses: continuous.collect(), frame_time }
    }

    pub fn position(&self, frame: usize) -> [f64; 3] {
        vector(&self.poses[frame].translation.vector).into()
    }

    pub fn rotation(&self, frame: usize) -> [f64; 4] {
        quaternion(&self.poses[frame].rotation)
    }

    pub fn velocity(&self, frame: usize) -> LinkVelocity {
        let [first, last] = neighbours(frame, self.poses.len());
        let (from, to) = (&self.poses[first], &self.poses[last]);
        let seconds = (last - first) as f64 * self.frame_time;
        let rate = |change: Vec3| (vector(&change) / seconds).into();
        let turned = (to.rotation * from.rotation.inverse()).scaled_axis();
        LinkVelocity {
            linear: rate(to.translation.vector - from.translation.vector),
            angular: rate(turned),
            local_angular: rate(self.poses[frame].rotation.inverse() * turned),
        }
    }
}
