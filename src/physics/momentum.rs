//! The force and torque that the ground must supply for a motion to happen.

use nalgebra::Vector6;

use crate::body::Body;
use crate::motion::Pose;
use crate::motion::geometry::{UP, Vec3};

/// A force in newtons, and then its torque about the world's origin.
pub(super) type Wrench = Vector6<f64>;

pub(super) fn wrench(force: &Vec3, torque: &Vec3) -> Wrench {
    Wrench::new(force.x, force.y, force.z, torque.x, torque.y, torque.z)
}

/// For each frame, the change of both momenta less what gravity explains. The ends repeat their neighbours.
///
/// Torques about a fixed point can be averaged over time and still be those of forces on the same footprints.
pub(super) fn needed_wrenches(body: &Body, world: &[Pose], centres: &[Vec3], gravity: f64, step: f64) -> Vec<Wrench> {
    let spin = |frame: usize| {
        let [before, after] = [frame, frame + 1].map(|frame| (&world[frame], &centres[frame]));
        let sweeps =
            body.segments.iter().map(|s| s.block.sweep((&before.0[s.joint], before.1), (&after.0[s.joint], after.1)));
        sweeps.sum::<Vec3>() / step
    };
    let spins: Vec<Vec3> = (0..world.len() - 1).map(spin).collect();
    let needed = |frame: usize| {
        let k = frame.clamp(1, world.len() - 2);
        let force = body.mass * ((centres[k - 1] - 2.0 * centres[k] + centres[k + 1]) / (step * step) + gravity * UP);
        wrench(&force, &((spins[k] - spins[k - 1]) / step + centres[k].cross(&force)))
    };
    (0..world.len()).map(needed).collect()
}
