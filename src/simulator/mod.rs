//! A motion and its model for a simulator: in metres, with z up, and with the floor at 0.

mod arrays;
mod contacts;
mod mjcf;
mod model;

pub(crate) use arrays::Period;
use ballon_core::motion::geometry::{Quat, Vec3};
pub(crate) use model::ExportedModel;

/// A vector along the simulator's axes. Left, up and forward become its y, z and x, in the world and in each link's frame.
fn vector(world: &Vec3) -> Vec3 {
    world.zxy()
}

/// A rotation along the simulator's axes, as w, x, y and z.
fn quaternion(world: &Quat) -> [f64; 4] {
    [world.w, world.k, world.i, world.j]
}
