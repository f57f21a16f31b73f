//! Linear and angular momentum, and the wrenches that a motion requires, by finite differences.

use nalgebra::Vector6;

use crate::environment::{Environment, LoadSample};
use crate::humanoid::Humanoid;
use crate::motion::Pose;
use crate::motion::geometry::{UP, Vec3, place};
use crate::motion::parallel::each_frame;

/// A force in newtons, and then its torque about the world's origin.
pub type WrenchVector = Vector6<f64>;

pub fn wrench(force: &Vec3, torque: &Vec3) -> WrenchVector {
    WrenchVector::new(force.x, force.y, force.z, torque.x, torque.y, torque.z)
}

/// The point at the height `ground` about which `wrench` has no horizontal moment.
pub fn zero_moment_point(wrench: &WrenchVector, ground: f64) -> Vec3 {
    let (force, origin) = (wrench.xyz(), ground * UP);
    origin + UP.cross(&(wrench.fixed_rows::<3>(3) - origin.cross(&force))) / force.y
}

/// The wrench that one segment or external load requires from the rest of the body: `m(a − g) − f` at its centre of mass, for an
/// external force `f`.
#[derive(Debug, Clone, Copy)]
pub struct SegmentWrench {
    pub centre: Vec3,
    pub force: Vec3,
    /// The rate of change of its angular momentum about its centre.
    pub spin_rate: Vec3,
}

impl SegmentWrench {
    pub fn torque_about(&self, point: &Vec3) -> Vec3 {
        (self.centre - point).cross(&self.force) + self.spin_rate
    }

    /// About the world's origin. Wrenches about a fixed point can be averaged over time, and stay within the same contact cones.
    pub fn wrench(&self) -> WrenchVector {
        wrench(&self.force, &self.torque_about(&Vec3::zeros()))
    }
}

/// The wrench of each segment and then of each external load, at the middle one of three `poses` that are `step` seconds apart.
/// The loads are those of `frame`.
pub fn segment_wrenches(
    body: &Humanoid,
    poses: [&Pose; 3],
    environment: &Environment,
    frame: usize,
    step: f64,
) -> Vec<SegmentWrench> {
    let carrying = |mass: f64, [before, centre, after]: [Vec3; 3], push: Vec3| {
        let force = mass * ((before - 2.0 * centre + after) / (step * step) + environment.gravity * UP) - push;
        SegmentWrench { centre, force, spin_rate: Vec3::zeros() }
    };
    let segments = body.segments.iter().map(|segment| {
        let frames = poses.map(|pose| &pose[segment.joint]);
        let centres = frames.map(|frame| place(frame, &segment.inertia.centre));
        let spin =
            |near: usize| segment.inertia.sweep((frames[near], &centres[near]), (frames[near + 1], &centres[near + 1]));
        SegmentWrench {
            spin_rate: (spin(1) - spin(0)) / (step * step),
            ..carrying(segment.inertia.mass, centres, Vec3::zeros())
        }
    });
    let loads = environment.loads.iter().map(|load| {
        let LoadSample { mass, force } = load.frames[frame];
        carrying(mass, poses.map(|pose| pose[load.joint].translation.vector), force)
    });
    segments.chain(loads).collect()
}

/// For each frame, the body's linear momentum and then its angular momentum about the centre of mass.
pub fn momenta(body: &Humanoid, world: &[Pose], centres: &[Vec3], step: f64) -> Vec<Vector6<f64>> {
    let over_step = |frame: usize| {
        let [before, after] = [frame, frame + 1].map(|frame| (&world[frame], &centres[frame]));
        let sweeps =
            body.segments.iter().map(|s| s.inertia.sweep((&before.0[s.joint], before.1), (&after.0[s.joint], after.1)));
        wrench(&(body.mass * (after.1 - before.1)), &sweeps.sum()) / step
    };
    let steps: Vec<Vector6<f64>> = each_frame(world.len() - 1, over_step);
    (0..world.len()).map(|frame| (steps[frame.saturating_sub(1)] + steps[frame.min(steps.len() - 1)]) / 2.0).collect()
}
