//! A motion and its character for a simulator: in metres, with z up, and with the floor at 0.

mod arrays;
mod mjcf;
mod model;

pub(crate) use model::Model;

use ballon_core::motion::geometry::{Quat, Vec3};

/// The world's left, up and forward are the simulator's y, z and x. The same turn takes each joint's frame to its body's.
fn vector(world: &Vec3) -> Vec3 {
    world.zxy()
}

/// As w, x, y and z.
fn quaternion(world: &Quat) -> [f64; 4] {
    [world.w, world.k, world.i, world.j]
}
