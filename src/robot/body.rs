//! A robot's tree and parts as a humanoid.

use std::sync::Arc;

use ballon_core::humanoid::{Humanoid, Limb, Mechanism, Rig, Segment, palm, stature};
use ballon_core::model::Sole;
use ballon_core::motion::geometry::{LEFT, Quat, Vec3, basis};
use ballon_formats::robot::RobotDescription;

use super::parts::Parts;
use super::shapes;
use super::tree::Tree;

/// The sine of the least angle between an arm's bones that shows which way its elbow bends.
const PLAIN_BEND: f64 = 0.5;

pub(super) fn assemble(
    description: &RobotDescription,
    tree: &Tree,
    parts: &Parts,
    soles: [Sole; 2],
) -> (Humanoid, Arc<Mechanism>) {
    let rest = tree.skeleton.at_rest();
    let top = tree.tip(parts.chest);
    let arms = parts.arms.unwrap_or([Limb { root: top, middle: top, end: top, beyond: [None; 2] }; 2]);
    let spine = [vec![0], tree.hinges_between(0, parts.chest)].concat();
    let rig = Rig::of_parts(spine, parts.articulations[0].first().copied(), parts.head, parts.legs, arms);

    let mut axes = vec![Quat::identity(); rest.len()];
    for (leg, sole) in parts.legs.iter().zip(&soles) {
        let hinge = tree.hinge_at(leg.middle).map_or(LEFT, |hinge| hinge.axis * hinge.axis.x.signum());
        set_axes(tree, leg, &hinge, &mut axes);
        axes[leg.end] = sole.ball.axes;
    }
    for arm in parts.arms.iter().flatten() {
        set_axes(tree, arm, &-flexion(tree, arm), &mut axes);
    }

    let shapes = shapes::find(tree, parts);
    let mechanism = Arc::new(Mechanism {
        name: description.name.clone(),
        hinges: tree.hinges.clone(),
        bodies: tree.bodies.clone(),
        collision_pairs: shapes::pairs(description, tree, parts, &shapes),
        shapes,
        articulations: parts.articulations.clone(),
        has_arms: parts.arms.is_some(),
    });
    let massive = tree.inertias.iter().enumerate().filter(|(_, inertia)| inertia.mass > 0.0);
    let segments =
        massive.map(|(joint, &inertia)| Segment { part: parts.part_of(tree, joint), joint, inertia, girth: 1.0 });
    let mut body = Humanoid {
        stature: stature(&rig, std::slice::from_ref(&rest)),
        mass: tree.inertias.iter().map(|inertia| inertia.mass).sum(),
        segments: segments.collect(),
        palms: soles.clone(),
        soles,
        axes,
        rig,
        upper_joints: Default::default(),
        robot: Some(Arc::clone(&mechanism)),
    };
    body.palms = arms.map(|arm| palm(&arm, &rest, body.size()));
    (body, mechanism)
}

/// Gives each joint of a limb's two bones the `left` of its hinge, and an up that points toward the body.
fn set_axes(tree: &Tree, limb: &Limb, left: &Vec3, axes: &mut [Quat]) {
    for [from, to] in [[limb.root, limb.middle], [limb.middle, limb.end]] {
        let bone = tree.offset(to, from);
        let square = basis(left, &(bone - left * left.dot(&bone)));
        tree.skeleton.chain(from, to).into_iter().filter(|&joint| joint != to).for_each(|joint| axes[joint] = square);
    }
}

/// The axis about which an elbow bends: the way that it is bent at rest, or else the way that its range goes further.
fn flexion(tree: &Tree, arm: &Limb) -> Vec3 {
    let Some(hinge) = tree.hinge_at(arm.middle) else { return -LEFT };
    let [upper, lower] = [tree.offset(arm.root, arm.middle), tree.offset(arm.middle, arm.end)];
    let bend = hinge.axis.dot(&upper.cross(&lower)) / (upper.norm() * lower.norm());
    let range = hinge.travel();
    let fallback = if range.start + range.end == 0.0 { hinge.axis.cross(&lower).z } else { range.start + range.end };
    hinge.axis * if bend.abs() > PLAIN_BEND { bend.signum() } else { fallback.signum() }
}
