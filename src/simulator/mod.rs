//! A motion and its model for a simulator: in metres, with z up, and with the floor at 0.

mod arrays;
mod contacts;
mod control;
mod coordinates;
mod geoms;
mod joints;
mod mjcf;
mod model;
mod neutral;
mod path;
mod robot;
mod scene;
mod toes;
mod xml;

pub(crate) use arrays::{Period, Sampling};
use ballon_core::motion::geometry::{Quat, Vec3};
pub(crate) use model::ExportedModel;
pub(crate) use robot::ExportedRobot;
pub(crate) use scene::{Keyframe, Scene};

const AXES: [&str; 3] = ["x", "y", "z"];
/// The components of a rotation in `qpos`, and in `qvel`.
const QUATERNION: [&str; 4] = ["qw", "qx", "qy", "qz"];
const ANGULAR_VELOCITY: [&str; 3] = ["wx", "wy", "wz"];

/// A vector along the simulator's axes. Left, up and forward become its y, z and x, in the world and in each link's frame.
fn vector(world: &Vec3) -> Vec3 {
    world.zxy()
}

/// A rotation along the simulator's axes, as w, x, y and z.
fn quaternion(world: &Quat) -> [f64; 4] {
    [world.w, world.k, world.i, world.j]
}
