//! The environment of a motion: gravity, the floor, obstacles and external loads.

use std::borrow::Cow;

use crate::motion::Pose;
use crate::motion::filter::median;
use crate::motion::geometry::{Quat, Transform, UP, Vec3, localise, place};

/// Gravity on Earth in m/s². Captures are taken to be made in it, and body weights are measured in it.
pub const EARTH_GRAVITY: f64 = 9.81;

/// The coefficient of friction of rubber on a dry floor.
const USUAL_FRICTION: f64 = 0.9;

#[derive(Debug, Clone)]
pub struct Environment {
    /// m/s², downward.
    pub gravity: f64,
    /// The coefficient of friction of every contact.
    pub friction: f64,
    pub floor: Floor,
    pub obstacles: Vec<Obstacle>,
    pub loads: Vec<ExternalLoad>,
}

impl Environment {
    /// Earth's gravity over a level floor at the height `floor`, and nothing else. Captures are assumed to be made in it.
    pub fn earth(floor: f64) -> Self {
        let floor = Floor::level(floor);
        Self { gravity: EARTH_GRAVITY, friction: USUAL_FRICTION, floor, obstacles: Vec::new(), loads: Vec::new() }
    }

    /// The kilograms that are carried in `frame`.
    pub fn carried_mass(&self, frame: usize) -> f64 {
        self.loads.iter().map(|load| load.frames[frame].mass).sum()
    }

    /// The downward acceleration in `frame`, in m/s², of a body of `mass` that does not touch the ground.
    pub fn free_fall(&self, mass: f64, frame: usize) -> f64 {
        let lift: f64 = self.loads.iter().map(|load| load.frames[frame].force.y).sum();
        self.gravity - lift / (mass + self.carried_mass(frame))
    }

    /// `√(g / g_Earth)`, where `g` is the median [free fall](Self::free_fall) over `frames`. The speeds of dynamically similar
    /// motions scale with it.
    pub fn pace(&self, mass: f64, frames: usize) -> f64 {
        /// m/s². It keeps the pace real and above 0 when an external force cancels the weight.
        const LEAST_FALL: f64 = 0.1;
        let usual = median((0..frames).map(|frame| self.free_fall(mass, frame)));
        (usual.max(LEAST_FALL) / EARTH_GRAVITY).sqrt()
    }

    /// The same environment with its loads interpolated at `frames`, which may be fractional.
    pub fn retimed(&self, frames: &[f64]) -> Self {
        let retime = |load: &ExternalLoad| {
            let at = |&frame: &f64| {
                let last = load.frames.len() - 1;
                let index = frame.max(0.0) as usize;
                let [from, to] = [index, index + 1].map(|index| load.frames[index.min(last)]);
                LoadSample {
                    mass: from.mass + frame.fract() * (to.mass - from.mass),
                    force: from.force.lerp(&to.force, frame.fract()),
                }
            };
            ExternalLoad { joint: load.joint, frames: frames.iter().map(at).collect() }
        };
        Self { loads: self.loads.iter().map(retime).collect(), obstacles: self.obstacles.clone(), ..*self }
    }
}

/// A plane through `origin`.
#[derive(Debug, Clone, Copy)]
pub struct Floor {
    pub origin: Vec3,
    /// The rise for each metre along x and z.
    pub incline: Vec3,
}

impl Floor {
    pub fn level(height: f64) -> Self {
        Self { origin: height * UP, incline: Vec3::zeros() }
    }

    /// How far `point` is above it, measured straight up.
    #[inline]
    pub fn clearance(&self, point: &Vec3) -> f64 {
        (UP - self.incline).dot(&(point - self.origin))
    }

    /// How much higher it is under `point` than at its origin.
    pub fn rise(&self, point: &Vec3) -> f64 {
        self.incline.dot(&(point - self.origin))
    }

    /// The rotation from level to its plane.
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
pub struct Obstacle {
    /// At its middle, with y up.
    pub frame: Transform,
    pub half_size: Vec3,
}

impl Obstacle {
    /// Bit `k` of a corner's index is set if it is on the positive side of the box's axis `k`.
    pub fn corners(&self) -> [Vec3; 8] {
        std::array::from_fn(|index| {
            let signs = Vec3::from_fn(|axis, _| if index >> axis & 1 == 1 { 1.0 } else { -1.0 });
            place(&self.frame, &signs.component_mul(&self.half_size))
        })
    }

    /// The signed distance from its surface, negative inside.
    pub fn distance(&self, point: &Vec3) -> f64 {
        let outside = localise(&self.frame, point).abs() - self.half_size;
        outside.sup(&Vec3::zeros()).norm() + outside.max().min(0.0)
    }
}

/// A point mass that a joint carries, and an external force on it.
#[derive(Debug, Clone)]
pub struct ExternalLoad {
    pub joint: usize,
    pub frames: Vec<LoadSample>,
}

/// An external load in one frame.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct LoadSample {
    /// Kilograms.
    pub mass: f64,
    /// Newtons, along the world's axes.
    pub force: Vec3,
}
