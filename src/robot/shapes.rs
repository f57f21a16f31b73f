//! A robot's collision shapes, as spheres and capsules, and which of them must not overlap.

use ballon_core::humanoid::{Part, Side};
use ballon_core::model::{CollisionShape, Inertia, nearest_points};
use ballon_core::motion::geometry::{Mat3, Vec3, place};
use ballon_formats::robot::{Geom, GeomShape, RobotDescription};

use super::parts::Parts;
use super::tree::Tree;

/// Metres. A smaller shape marks a point, such as a sensor or a corner of a sole.
const LEAST_RADIUS: f64 = 0.01;
/// A link with under this share of the mass gets no shape from its inertia.
const LEAST_MASS_SHARE: f64 = 0.004;
/// Metres. Shapes that are nearer than this at rest are made to fit each other.
const LEAST_GAP: f64 = 0.015;
/// The most capsules that lie side by side in a box.
const MOST_CAPSULES: f64 = 4.0;

/// A link whose meshes are absent, or that has no shape, gets the box that has its inertia.
pub(super) fn find(tree: &Tree, parts: &Parts) -> Vec<(Part, CollisionShape<usize>)> {
    let mass: f64 = tree.inertias.iter().map(|inertia| inertia.mass).sum();
    let mut shapes = Vec::new();
    for (joint, (geoms, inertia)) in tree.geoms.iter().zip(&tree.inertias).enumerate() {
        let mut own: Vec<_> = geoms.iter().filter(|geom| geom.collides).flat_map(|geom| of_geom(joint, geom)).collect();
        let is_absent = |geom: &Geom| matches!(&geom.shape, GeomShape::Mesh { hull, .. } if hull.is_empty());
        if (own.is_empty() || geoms.iter().any(is_absent)) && inertia.mass > LEAST_MASS_SHARE * mass {
            own.extend(of_inertia(joint, inertia));
        }
        let part = parts.part_of(tree, joint);
        shapes.extend(own.into_iter().filter(|shape| shape.radius >= LEAST_RADIUS).map(|shape| (part, shape)));
    }
    shapes
}

fn of_geom(joint: usize, Geom { placement, shape, .. }: &Geom) -> Vec<CollisionShape<usize>> {
    let (centre, axes) = (placement.translation.vector, placement.rotation.to_rotation_matrix().into_inner());
    match shape {
        GeomShape::Sphere { radius } => vec![CollisionShape::sphere(joint, centre, *radius)],
        GeomShape::Capsule { radius, half_length } => {
            let ends = [1.0, -1.0].map(|sign| place(placement, &(sign * half_length * Vec3::z())));
            vec![CollisionShape::capsule(joint, ends, *radius)]
        }
        GeomShape::Cylinder { radius, half_length } => {
            in_box(joint, &centre, &axes, &Vec3::new(*radius, *radius, *half_length))
        }
        GeomShape::Ellipsoid { radii: half_sizes } | GeomShape::Box { half_sizes } => {
            in_box(joint, &centre, &axes, half_sizes)
        }
        GeomShape::Mesh { hull, .. } => {
            let points: Vec<Vec3> = hull.iter().map(|point| place(placement, point)).collect();
            let spread: Inertia = points.iter().map(|point| Inertia::point(1.0, *point)).sum();
            let axes = spread.second_moment.symmetric_eigen().eigenvectors;
            let bounds = points.iter().map(|point| [axes.tr_mul(point); 2]);
            let bounds = bounds.reduce(|[low, high], [point, _]| [low.inf(&point), high.sup(&point)]);
            bounds.map_or(Vec::new(), |[low, high]| {
                in_box(joint, &(axes * (low + high) / 2.0), &axes, &((high - low) / 2.0))
            })
        }
    }
}

/// A uniform box with the half size `h` has the second moment `m h² / 3`.
fn of_inertia(joint: usize, inertia: &Inertia) -> Vec<CollisionShape<usize>> {
    let principal = inertia.second_moment.symmetric_eigen();
    let half_sizes = principal.eigenvalues.map(|moment| (3.0 * moment.max(0.0) / inertia.mass).sqrt());
    in_box(joint, &inertia.centre, &principal.eigenvectors, &half_sizes)
}

/// Capsules side by side that fill a box, but for its edges. The columns of `axes` are the box's.
fn in_box(joint: usize, centre: &Vec3, axes: &Mat3, half_sizes: &Vec3) -> Vec<CollisionShape<usize>> {
    let mut order = [0, 1, 2];
    order.sort_by(|a, b| half_sizes[*a].total_cmp(&half_sizes[*b]));
    let [thin, wide, long] = order.map(|axis| half_sizes[axis]);
    let count = (wide / thin.max(LEAST_RADIUS) + 0.2).round().clamp(1.0, MOST_CAPSULES);
    let radius = if count == 1.0 { (thin + wide) / 2.0 } else { thin };
    let along = (long - radius) * axes.column(order[2]);
    let capsule = |rank: usize| {
        let aside = if count == 1.0 { 0.0 } else { (wide - radius) * (2.0 * rank as f64 / (count - 1.0) - 1.0) };
        let middle = centre + aside * axes.column(order[1]);
        CollisionShape::capsule(joint, [middle - along, middle + along], radius)
    };
    (0..count as usize).map(capsule).collect()
}

/// The limb that `part` is in, as its side and whether it is a leg. The trunk is none.
fn limb(part: Part) -> Option<(Side, bool)> {
    part.side().map(|side| (side, part.is_leg()))
}

/// Each two of `shapes` that are in different limbs, or in a limb and the trunk, unless they are joined, touch at rest, or the file
/// excludes them.
pub(super) fn pairs(
    description: &RobotDescription,
    tree: &Tree,
    parts: &Parts,
    shapes: &[(Part, CollisionShape<usize>)],
) -> Vec<[usize; 2]> {
    let limbs = parts.legs.iter().chain(parts.arms.iter().flatten());
    let long_bones: Vec<usize> =
        limbs.filter_map(|limb| tree.skeleton.joints[limb.middle].parent).map(|own| tree.mover(own)).collect();
    // The links within a hip or a shoulder are set into the trunk, and a thigh into the pelvis.
    let is_set_into = |(part, shape): &(Part, CollisionShape<usize>), other: Part| match part {
        Part::Thigh(_) if other == Part::LowerTrunk => true,
        Part::Thigh(_) | Part::UpperArm(_) => limb(other).is_none() && !long_bones.contains(&tree.mover(shape.parent)),
        _ => false,
    };
    let is_excluded = |a: usize, b: usize| {
        let joints = description.excluded_pairs.iter().map(|pair| pair.map(|body| tree.bodies[body].joint));
        joints.into_iter().any(|pair| pair == [a, b] || pair == [b, a])
    };
    let can_meet = |&[a, b]: &[usize; 2]| {
        let (first, second) = (&shapes[a], &shapes[b]);
        let [ends, other_ends] =
            [first.1, second.1].map(|shape| shape.ends().map(|end| tree.positions[shape.parent] + end));
        let [from, to] = nearest_points(ends, other_ends);
        limb(first.0) != limb(second.0)
            && !is_set_into(first, second.0)
            && !is_set_into(second, first.0)
            && !is_excluded(first.1.parent, second.1.parent)
            && (from - to).norm() - first.1.radius - second.1.radius > LEAST_GAP
    };
    (0..shapes.len()).flat_map(|a| (0..a).map(move |b| [a, b])).filter(can_meet).collect()
}
