//! The force and torque that the ground must supply for a motion to happen.

use nalgebra::Vector6;

use crate::body::{Body, Surroundings};
use crate::motion::Pose;
use crate::motion::geometry::{UP, Vec3};

/// A force in newtons, and then its torque about the world's origin.
pub(super) type Wrench = Vector6<f64>;

pub(super) fn wrench(force: &Vec3, torque: &Vec3) -> Wrench {
    Wrench::new(force.x, force.y, force.z, torque.x, torque.y, torque.z)
}

/// For each frame, the change of both momenta less what gravity and outside forces explain. The ends repeat their neighbours.
///
/// Torques about a fixed point can be averaged over time and still be those of forces on the same footprints.
pub(super) fn needed_wrenches(
    body: &Body,
    world: &[Pose],
    centres: &[Vec3],
    surroundings: &Surroundings,
    step: f64,
) -> Vec<Wrench> {
    let spin = |frame: usize| {
        let [before, after] = [frame, frame + 1].map(|frame| (&world[frame], &centres[frame]));
        let sweeps =
            body.segments.iter().map(|s| s.block.sweep((&before.0[s.joint], before.1), (&after.0[s.joint], after.1)));
        sweeps.sum::<Vec3>() / step
    };
    let spins: Vec<Vec3> = (0..world.len() - 1).map(spin).collect();
    let needed = |frame: usize| {
        let k = frame.clamp(1, world.len() - 2);
        let carrying = |mass: f64, [before, here, after]: [Vec3; 3], push: Vec3| {
            let force = mass * ((before - 2.0 * here + after) / (step * step) + surroundings.gravity * UP) - push;
            wrench(&force, &here.cross(&force))
        };
        let burdens = surroundings.burdens.iter().map(|burden| {
            carrying(
                burden.frames[k].0,
                [k - 1, k, k + 1].map(|k| world[k][burden.joint].translation.vector),
                burden.frames[k].1,
            )
        });
        let spinning = wrench(&Vec3::zeros(), &((spins[k] - spins[k - 1]) / step));
        carrying(body.mass, [k - 1, k, k + 1].map(|k| centres[k]), Vec3::zeros()) + spinning + burdens.sum::<Wrench>()
    };
    (0..world.len()).map(needed).collect()
}
