//! A chain's joints as rigid links: their masses, their springs, and the points that keep out of the body.

use std::f64::consts::TAU;

use ballon_core::model::{CollisionShape, nearest_points};
use ballon_core::motion::geometry::{Transform, Vec3, place};
use ballon_core::motion::{Skeleton, SpringChain};

/// Metres. A shorter bone has no length.
const SHORTEST_BONE: f64 = 1e-4;
/// Metres between the points of a bone that collide. It is well under the radius of a head.
const POINT_SPACING: f64 = 0.04;
const MAX_POINTS: f64 = 16.0;

/// One joint of a chain, with the bones that start at it. Each is a rod of 1 kg/m; the density cancels out of the motion.
#[derive(Debug, Clone)]
pub(super) struct Link {
    pub joint: usize,
    /// The skeleton's index of its parent.
    pub parent_joint: usize,
    /// The parent's index among the links. `None` if the body carries this one.
    pub parent: Option<usize>,
    pub mass: f64,
    /// The centre of mass, in the joint's frame.
    pub centre: Vec3,
    /// About the centre of mass. It is taken to be the same about every axis, so that a rod has inertia in twist too.
    pub inertia: f64,
    /// `None` if the joint keeps its animated rotation.
    pub spring: Option<Spring>,
    pub clearances: Vec<Clearance>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Spring {
    /// N·m/rad.
    pub stiffness: f64,
    /// N·m·s/rad.
    pub damping: f64,
    pub max_angle: f64,
    /// The mass of all that the joint turns.
    pub carried_mass: f64,
    /// The moment of inertia of that about the joint.
    pub carried_inertia: f64,
}

/// A `point` in a link's frame stays `distance` metres from the axis of the collision shape with the index `shape`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Clearance {
    pub point: Vec3,
    pub shape: usize,
    pub distance: f64,
}

/// The vector to `point` from the nearest point of the axis of `shape`, whose joint is at `frame`.
pub(super) fn from_axis(shape: &CollisionShape<usize>, frame: &Transform, point: &Vec3) -> Vec3 {
    point - nearest_points(shape.ends().map(|end| place(frame, &end)), [*point; 2])[0]
}

/// The far end of each bone that starts at `joint`, in its frame. A last joint with no length beyond it still moves some skin, so
/// it gets a bone like the one that leads to it.
fn bones(skeleton: &Skeleton, pose: &[Transform], joint: usize) -> Vec<Vec3> {
    let offset = |joint: usize| pose[joint].translation.vector;
    let has_length = |bone: &Vec3| bone.norm() >= SHORTEST_BONE;
    let beyond = (joint + 1..pose.len()).filter(|&below| skeleton.descends(below, joint));
    if beyond.map(offset).any(|bone| has_length(&bone)) {
        skeleton.children(joint).map(offset).filter(has_length).collect()
    } else {
        Some(offset(joint)).filter(has_length).into_iter().collect()
    }
}

/// The links of `chain`, parents first, measured in the local `pose`.
pub(super) fn links(
    skeleton: &Skeleton,
    pose: &[Transform],
    chain: &SpringChain,
    shapes: &[CollisionShape<usize>],
) -> Vec<Link> {
    let (world, rest) = (skeleton.world(pose), skeleton.at_rest());
    let mut links: Vec<Link> = Vec::new();
    for (joint, own) in skeleton.joints.iter().enumerate() {
        let is_in_chain = !own.end_site && skeleton.descends(joint, chain.first);
        let Some(parent_joint) = own.parent.filter(|_| is_in_chain) else { continue };
        let bones = bones(skeleton, pose, joint);
        let mass: f64 = bones.iter().map(Vec3::norm).sum();
        let centre = bones.iter().map(|bone| bone.norm() * bone / 2.0).sum::<Vec3>() / mass.max(SHORTEST_BONE);
        let about_centre =
            |bone: &Vec3| bone.norm() * (bone.norm_squared() / 12.0 + (bone / 2.0 - centre).norm_squared());
        let points = bones.iter().flat_map(|bone| {
            let count = (bone.norm() / POINT_SPACING).ceil().min(MAX_POINTS);
            (1..=count as u32).map(move |k| f64::from(k) / count * bone)
        });
        let mut clearances = Vec::new();
        for point in points {
            for (index, shape) in shapes.iter().enumerate() {
                // The shapes are not the character's own, so a point that is rigged inside one may stay as deep as that.
                let [posed, rigged] = [&world, &rest]
                    .map(|world| from_axis(shape, &world[shape.parent], &place(&world[joint], &point)).norm());
                clearances.push(Clearance { point, shape: index, distance: shape.radius.min(posed.max(rigged)) });
            }
        }
        links.push(Link {
            joint,
            parent_joint,
            parent: links.iter().position(|link| link.joint == parent_joint),
            mass,
            centre,
            inertia: bones.iter().map(about_centre).sum(),
            spring: None,
            clearances,
        });
    }
    add_springs(&mut links, skeleton, &world, chain);
    links
}

/// Gives a spring to each joint that can turn freely and has something to turn.
///
/// By Dunkerley's formula, a strand's slowest mode has `1/ω² ≈ Σ Iⱼ/kⱼ`, where `Iⱼ` is the inertia that joint `j` carries. Each
/// joint gets `k = ω² Σ Iⱼ`, so the frequency hardly depends on the number of bones. At a fork, the sum follows the heavier branch.
fn add_springs(links: &mut [Link], skeleton: &Skeleton, world: &[Transform], chain: &SpringChain) {
    let carried = |top: &Link| {
        let pivot = world[top.joint].translation.vector;
        let (mut mass, mut inertia) = (0.0, 0.0);
        if skeleton.joints[top.joint].turns_freely() {
            for link in links.iter().filter(|link| skeleton.descends(link.joint, top.joint)) {
                mass += link.mass;
                inertia += link.inertia + link.mass * (place(&world[link.joint], &link.centre) - pivot).norm_squared();
            }
        }
        (mass, inertia)
    };
    let (masses, inertias): (Vec<f64>, Vec<f64>) = links.iter().map(carried).unzip();
    let mut below = vec![0.0_f64; links.len()];
    for (index, link) in links.iter().enumerate().rev() {
        if let Some(parent) = link.parent {
            below[parent] = below[parent].max(below[index] + inertias[index]);
        }
    }
    let omega = TAU * chain.frequency;
    let mut from_top = vec![0.0; links.len()];
    for (index, link) in links.iter_mut().enumerate() {
        from_top[index] = inertias[index] + link.parent.map_or(0.0, |parent| from_top[parent]);
        let strand = from_top[index] + below[index];
        link.spring = (masses[index] > 0.0).then_some(Spring {
            stiffness: omega * omega * strand,
            damping: 2.0 * chain.damping * omega * strand,
            max_angle: chain.max_angle,
            carried_mass: masses[index],
            carried_inertia: inertias[index],
        });
    }
}
