//! Which joints of a skeleton are simulated, and as what.

use ballon_core::humanoid::{Humanoid, HumanoidModel, UpperJoints};
use ballon_core::model::{LinkId, PerLink};
use ballon_core::motion::AnimationClip;
use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::{LEFT, Quat, Transform, UP, Vec3, basis, transform, unit_or};

use super::ROOT_DOFS;

/// A joint that moves less than this share of the mass is written as its reference has it.
const LIGHT_SHARE: f64 = 0.015;
/// A joint that leaves its weld or its hinge by more than this many radians becomes a ball.
const LOOSE_ANGLE: f64 = 0.14;
/// Joints become balls, the loosest first, until the figure has this many degrees of freedom.
const MOST_DOFS: usize = 57;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Articulation {
    /// It has no say in the dynamics.
    Light,
    Welded,
    /// About this axis in its own frame.
    Hinge(Vec3),
    Ball,
}

impl Articulation {
    pub fn dofs(self) -> usize {
        match self {
            Self::Light | Self::Welded => 0,
            Self::Hinge(_) => 1,
            Self::Ball => 3,
        }
    }
}

/// The optimiser's model of `body`, with the joints of its spine.
pub(super) fn model(body: &Humanoid, clip: &AnimationClip) -> HumanoidModel {
    let upper_joints = UpperJoints { spine: true, ..UpperJoints::default() };
    Humanoid { upper_joints, ..body.clone() }.model(clip, &[])
}

/// The mean of `transforms`.
pub(super) fn mean(transforms: impl Iterator<Item = Transform>) -> Transform {
    let (mut position, mut left, mut up, mut count) = (Vec3::zeros(), Vec3::zeros(), Vec3::zeros(), 0.0);
    for own in transforms {
        position += own.translation.vector;
        left += own.rotation * LEFT;
        up += own.rotation * UP;
        count += 1.0;
    }
    transform(position / count, basis(&left, &up))
}

/// One for each joint of the skeleton: as the model has it, or a ball if `clip` needs that. `means` are its mean local transforms.
pub(super) fn choose(humanoid: &HumanoidModel, clip: &AnimationClip, means: &[Transform]) -> Vec<Articulation> {
    let HumanoidModel { model, skeleton_joints, .. } = humanoid;
    let mut moved: PerLink<f64> = model.links.iter().map(|link| link.inertia.mass / model.mass).collect();
    for (id, link) in model.links.iter_enumerated().rev() {
        link.parent.into_iter().for_each(|parent| moved[parent] += moved[id]);
    }
    let mut articulations = vec![Articulation::Light; means.len()];
    let mut loose = Vec::new();
    for (id, link) in model.links.iter_enumerated().filter(|(id, _)| *id != LinkId::ROOT) {
        let index = skeleton_joints[id];
        let rotations = clip.poses.iter().map(|pose| pose[index].rotation);
        let axes: Vec<Vec3> = link.joints.iter().map(|joint| model.joints[joint].axis).collect();
        let leads_to_a_joint =
            model.joints.iter().any(|joint| clip.skeleton.descends(skeleton_joints[joint.link], index));
        let (articulation, looseness) = match axes[..] {
            [] if moved[id] < LIGHT_SHARE && !leads_to_a_joint => (Articulation::Light, 0.0),
            [] => (Articulation::Welded, greatest(rotations.map(|own| own.angle_to(&means[index].rotation)))),
            [axis] => (Articulation::Hinge(axis), wobble(rotations, &axis)),
            _ => (Articulation::Ball, 0.0),
        };
        articulations[index] = articulation;
        if looseness > LOOSE_ANGLE && moved[id] >= LIGHT_SHARE && clip.skeleton.joints[index].turns_freely() {
            loose.push((looseness * moved[id], index));
        }
    }
    loose.sort_by(|a, b| b.0.total_cmp(&a.0));
    for (_, index) in loose {
        if ROOT_DOFS + articulations.iter().map(|own| own.dofs()).sum::<usize>() < MOST_DOFS {
            articulations[index] = Articulation::Ball;
        }
    }
    articulations
}

/// The greatest angle by which `rotations` take `axis` from its mean direction.
fn wobble(rotations: impl Iterator<Item = Quat> + Clone, axis: &Vec3) -> f64 {
    let usual = unit_or(&rotations.clone().map(|own| own * axis).sum(), *axis);
    greatest(rotations.map(|own| (own * axis).angle(&usual)))
}
