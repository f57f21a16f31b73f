//! What a body moves in: gravity, the ground, what stands on it, and what presses on the body.

use std::borrow::Cow;

use super::EARTH_GRAVITY;
use crate::motion::Pose;
use crate::motion::filter::median;
use crate::motion::geometry::{Quat, Transform, UP, Vec3, localise};

/// Rubber on a dry floor.
const USUAL_FRICTION: f64 = 0.9;

#[derive(Debug, Clone)]
pub(crate) struct Surroundings {
    pub gravity: f64,
    pub friction: f64,
    pub floor: Floor,
    pub obstacles: Vec<Obstacle>,
    pub burdens: Vec<Burden>,
}

impl Surroundings {
    /// As a clip is taken to be captured.
    pub fn plain(floor: f64) -> Self {
        let floor = Floor::level(floor);
        Self { gravity: EARTH_GRAVITY, friction: USUAL_FRICTION, floor, obstacles: Vec::new(), burdens: Vec::new() }
    }

    /// The kilograms that are carried in `frame`.
    pub fn load(&self, frame: usize) -> f64 {
        self.burdens.iter().map(|burden| burden.frames[frame].0).sum()
    }

    /// The downward acceleration in `frame`, in m/s², of a body of `mass` that does not touch the ground.
    pub fn free_fall(&self, mass: f64, frame: usize) -> f64 {
        let lift: f64 = self.burdens.iter().map(|burden| burden.frames[frame].1.y).sum();
        self.gravity - lift / (mass + self.load(frame))
    }

    /// The speed of a motion here over that of a like one on Earth: the root of the ratio of their free falls.
    pub fn pace(&self, mass: f64, frames: usize) -> f64 {
        /// m/s². A body that is lifted off the ground has no pace of its own.
        const LEAST_FALL: f64 = 0.1;
        let usual = median((0..frames).map(|frame| self.free_fall(mass, frame)));
        (usual.max(LEAST_FALL) / EARTH_GRAVITY).sqrt()
    }

    /// The same on other frames, each given as a frame of these with its fraction.
    pub fn retimed(&self, frames: &[f64]) -> Self {
        let retime = |burden: &Burden| {
            let at = |&frame: &f64| {
                let (index, last) = (frame.max(0.0) as usize, burden.frames.len() - 1);
                let ((a, push), (b, next_push)) =
                    (burden.frames[index.min(last)], burden.frames[(index + 1).min(last)]);
                (a + frame.fract() * (b - a), push.lerp(&next_push, frame.fract()))
            };
            Burden { joint: burden.joint, frames: frames.iter().map(at).collect() }
        };
        Self { burdens: self.burdens.iter().map(retime).collect(), obstacles: self.obstacles.clone(), ..*self }
    }
}

/// A plane through `origin`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Floor {
    pub origin: Vec3,
    /// The rise for each metre along x and z.
    pub incline: Vec3,
}

impl Floor {
    pub fn level(height: f64) -> Self {
        Self { origin: height * UP, incline: Vec3::zeros() }
    }

    /// How far `point` is above it, measured straight up.
    pub fn clearance(&self, point: &Vec3) -> f64 {
        (UP - self.incline).dot(&(point - self.origin))
    }

    /// The turn that lays a level foot on it.
    pub fn tilt(&self) -> Quat {
        Quat::rotation_between(&UP, &(UP - self.incline)).unwrap_or_default()
    }

    /// The rigid motion that takes the level floor through its origin onto it.
    pub fn tilting(&self) -> Transform {
        Transform::rotation_wrt_point(self.tilt(), self.origin.into())
    }

    /// The poses of `world` as they would be if it were level.
    pub fn levelled<'a>(&self, world: &'a [Pose]) -> Cow<'a, [Pose]> {
        if self.incline == Vec3::zeros() {
            return Cow::Borrowed(world);
        }
        let levelling = self.tilting().inverse();
        world.iter().map(|pose| pose.iter().map(|joint| levelling * joint).collect()).collect()
    }
}

/// A box.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Obstacle {
    /// At its middle, with y up.
    pub frame: Transform,
    pub half_size: Vec3,
}

impl Obstacle {
    /// From its surface; negative inside.
    pub fn distance(&self, point: &Vec3) -> f64 {
        let outside = localise(&self.frame, point).abs() - self.half_size;
        outside.sup(&Vec3::zeros()).norm() + outside.max().min(0.0)
    }
}

/// A point mass that a joint carries, and an outside force on it.
#[derive(Debug, Clone)]
pub(crate) struct Burden {
    pub joint: usize,
    /// Kilograms and newtons in each frame.
    pub frames: Vec<(f64, Vec3)>,
}
