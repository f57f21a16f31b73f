//! The stage: the frame in which users say forward, left and up.

use crate::humanoid::Rig;
use crate::motion::Pose;
use crate::motion::geometry::{Transform, UP, Vec3, level, transform, turn, yaw_of};

/// A pelvis that ends nearer than this to where it began, in metres, gives no direction of travel, so its heading is used.
const LEAST_TRAVEL: f64 = 0.5;

#[derive(Debug, Clone, Copy)]
pub struct Stage {
    pub origin: Vec3,
    /// The direction of forward, in radians to the left of the world's.
    pub yaw: f64,
}

impl Stage {
    pub(super) fn infer(rig: &Rig, world: &[Pose], floor: f64) -> Self {
        let [start, end] = [0, world.len() - 1].map(|frame| level(&world[frame][rig.pelvis].translation.vector));
        let yaw =
            if (end - start).norm() < LEAST_TRAVEL { Self::heading(rig, &world[0]) } else { yaw_of(&(end - start)) };
        Self { origin: start + floor * UP, yaw }
    }

    /// The way the hips face, in radians to the left.
    pub fn heading(rig: &Rig, world: &[Transform]) -> f64 {
        yaw_of(&Rig::across(&rig.legs, world).cross(&UP))
    }

    /// The change of yaw and the rigid motion at `point`, when the forward axis is bent to the left by `curvature` radians a
    /// metre.
    pub fn bend(&self, curvature: f64, point: &Vec3) -> (f64, Transform) {
        if curvature == 0.0 {
            return (0.0, Transform::identity());
        }
        let ahead = self.localise(point).z;
        let stage = transform(self.origin, turn(&UP, self.yaw));
        let angle = curvature * ahead;
        let on_arc = transform(Vec3::new(1.0 - angle.cos(), 0.0, angle.sin()) / curvature, turn(&UP, angle));
        (angle, stage * on_arc * Transform::translation(0.0, 0.0, -ahead) * stage.inverse())
    }

    /// A point of the world as left, up and forward of the origin.
    pub fn localise(&self, point: &Vec3) -> Vec3 {
        turn(&UP, -self.yaw) * (point - self.origin)
    }
}
