//! Each body part's own left, up and forward. They are measured from the motion, because rest poses are not
//! T-poses and hinges are not coordinate axes.

use super::rig::{Limb, Rig};
use crate::motion::Pose;
use crate::motion::geometry::{LEFT, Quat, Vec3, basis, unit_or};

/// The mean of a direction in the world, as seen from `joint`.
pub(super) fn mean_direction(world: &[Pose], joint: usize, direction: impl Fn(&Pose) -> Vec3) -> Vec3 {
    world.iter().map(|pose| pose[joint].rotation.inverse() * direction(pose)).sum::<Vec3>() / world.len() as f64
}

/// The axes of the trunk, the head and the limbs' long bones. A bone's up points toward the body, and its left lies
/// along the limb's hinge. Every other joint keeps its own frame.
pub(crate) fn infer(rig: &Rig, world: &[Pose]) -> Vec<Quat> {
    let mut axes = vec![Quat::identity(); world[0].len()];
    let mut set = |joint: usize, left: &dyn Fn(&Pose) -> Vec3, up: &dyn Fn(&Pose) -> Vec3| {
        axes[joint] = basis(&mean_direction(world, joint, left), &mean_direction(world, joint, up));
    };
    for &joint in rig.spine.iter().chain(&rig.head) {
        let girdle = if joint == rig.pelvis { &rig.legs } else { &rig.arms };
        set(joint, &|pose| Rig::across(girdle, pose), &|pose| rig.trunk(pose));
    }
    for (limbs, bend_sign) in [(&rig.legs, 1.0), (&rig.arms, -1.0)] {
        for limb in limbs {
            let hinge = |pose: &Pose| hinge(limb, pose, bend_sign, &Rig::across(limbs, pose).cross(&rig.trunk(pose)));
            set(limb.root, &hinge, &|pose| -limb.bones(pose)[0]);
            set(limb.middle, &hinge, &|pose| -limb.bones(pose)[1]);
        }
    }
    axes
}

/// The limb's hinge axis, with the length `sin²(bend)` as its weight in a mean. A limb that never bends is taken to bend along
/// `forward`.
fn hinge(limb: &Limb, pose: &Pose, bend_sign: f64, forward: &Vec3) -> Vec3 {
    const FALLBACK_WEIGHT: f64 = 1e-3;
    let [upper, lower] = limb.bones(pose).map(|bone| unit_or(&bone, Vec3::zeros()));
    let normal = bend_sign * upper.cross(&lower);
    normal * normal.norm() + FALLBACK_WEIGHT * forward.try_normalize(1e-9).map_or(LEFT, |forward| forward.cross(&upper))
}
