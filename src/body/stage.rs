//! The stage: the frame in which users say forward, left and up.

use super::rig::Rig;
use crate::motion::Pose;
use crate::motion::geometry::{Transform, UP, Vec3, level, turn, yaw_of};

/// A pelvis that ends nearer than this to where it began, in metres, has gone nowhere.
const LEAST_TRAVEL: f64 = 0.5;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Stage {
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

    /// A point of the world as left, up and forward of the origin.
    pub fn localise(&self, point: &Vec3) -> Vec3 {
        turn(&UP, -self.yaw) * (point - self.origin)
    }
}
