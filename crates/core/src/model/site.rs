//! Contact sites: the parts of a model that can bear on a surface.

use crate::motion::geometry::{Transform, Vec3, place};

#[derive(Debug, Clone, Copy)]
pub struct SolePoint {
    pub joint: usize,
    pub local: Vec3,
    /// Its place when the foot stands flat: left, up and forward of the ground under the ball.
    pub flat: Vec3,
}

impl SolePoint {
    pub fn position(&self, world: &[Transform]) -> Vec3 {
        place(&world[self.joint], &self.local)
    }

    /// The height of the ground that it would rest on.
    pub fn ground(&self, world: &[Transform]) -> f64 {
        self.position(world).y - self.flat.y
    }
}

#[derive(Debug, Clone)]
pub struct Sole {
    pub heel: SolePoint,
    pub ball: SolePoint,
    /// The tip of the toes, on rigs whose toes bend.
    pub toe: Option<SolePoint>,
    /// How far the foot reaches ahead of its ball.
    pub toe_length: f64,
    pub half_width: f64,
    /// The length of the pads under the heel and the ball.
    pub pad: f64,
}

impl Sole {
    /// The corners of its print, in the frame of [`SolePoint::flat`].
    pub fn outline(&self) -> [Vec3; 6] {
        let (heel, tip) = (self.heel.flat.z - self.pad / 4.0, self.toe_length);
        [(0.7, heel), (1.0, 0.0), (0.5, tip), (-0.5, tip), (-1.0, 0.0), (-0.7, heel)]
            .map(|(left, ahead)| Vec3::new(left * self.half_width, 0.0, ahead))
    }

    pub fn points(&self) -> impl Iterator<Item = &SolePoint> {
        [&self.heel, &self.ball].into_iter().chain(&self.toe)
    }
}
