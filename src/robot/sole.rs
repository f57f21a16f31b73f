//! A robot's sole: the rectangle under its foot's collision shapes.

use ballon_core::model::{Sole, SolePoint};
use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::{LEFT, Quat, Vec3, place, turn};
use ballon_formats::robot::GeomShape;

use super::SoleSize;
use super::tree::Tree;

/// Metres. A corner that is this little above the lowest is in the sole.
const FLATNESS: f64 = 0.002;
/// Metres. Anything shorter is a point foot.
const SHORTEST_SOLE: f64 = 0.02;
/// Radians from level, in the rest pose.
const STEEPEST_SOLE: f64 = 0.5;
/// As shares of its length: the part at each end whose width counts, and the strip on which a rolling foot bears.
const END_SHARE: f64 = 0.3;
const PAD_SHARE: f64 = 0.04;

/// A ball that a shape's surface touches from inside. A sharp corner has the radius 0.
#[derive(Clone, Copy)]
struct Corner {
    centre: Vec3,
    radius: f64,
}

/// The sole of the joint `foot`: as given, or else from the shapes that are welded to that joint. Hinged toes bear no weight.
pub(super) fn find(tree: &Tree, foot: usize, given: Option<&SoleSize>) -> Option<Sole> {
    let corners = match given {
        Some(&SoleSize { back, front, width, depth }) => [-back, front]
            .into_iter()
            .flat_map(|ahead| {
                [0.5, -0.5].map(|side| Corner { centre: Vec3::new(side * width, -depth, ahead), radius: 0.0 })
            })
            .collect(),
        None => corners(tree, foot),
    };
    // The sole is the longest side of the foot's profile that is about level.
    let pitches = corners.iter().flat_map(|a| corners.iter().map(move |b| b.centre - a.centre));
    let pitches = pitches.filter(|along| along.z > SHORTEST_SOLE).map(|along| (-along.y).atan2(along.z));
    let candidates = pitches.filter(|pitch| pitch.abs() < STEEPEST_SOLE).chain([0.0]).map(|pitch| {
        let axes = turn(&LEFT, pitch);
        (axes, lowest(&corners, &axes))
    });
    let (axes, bottom) = candidates.max_by(|a, b| length(&a.1).total_cmp(&length(&b.1)))?;
    (length(&bottom) > SHORTEST_SOLE).then(|| rectangle(foot, axes, &bottom))
}

/// The metres by which the foot's own shapes go into the ground when `sole` lies flat or stands on an edge, at most.
pub(super) fn overhang(tree: &Tree, foot: usize, sole: &Sole) -> f64 {
    let beyond = |corner: Corner| {
        let at = sole.ball.axes.inverse() * (corner.centre - sole.ball.local) + sole.ball.flat;
        let is_low = at.y - corner.radius < FLATNESS;
        (corner.radius - at.y).max(f64::from(is_low) * at.z.max(sole.heel.flat.z - at.z))
    };
    greatest(corners(tree, foot).into_iter().map(beyond))
}

fn corners(tree: &Tree, foot: usize) -> Vec<Corner> {
    let mut corners = Vec::new();
    for joint in tree.welded_to(foot) {
        for geom in tree.geoms[joint].iter().filter(|geom| geom.collides) {
            let along = |half_length: f64| vec![half_length * Vec3::z(), -half_length * Vec3::z()];
            let (points, radius) = match &geom.shape {
                GeomShape::Sphere { radius } => (vec![Vec3::zeros()], *radius),
                GeomShape::Capsule { radius, half_length } | GeomShape::Cylinder { radius, half_length } => {
                    (along(*half_length), *radius)
                }
                GeomShape::Ellipsoid { radii } => (vec![Vec3::zeros()], radii.min()),
                GeomShape::Box { half_sizes } => {
                    let sign = |index: usize| Vec3::from_fn(|axis, _| if index >> axis & 1 == 1 { 1.0 } else { -1.0 });
                    ((0..8).map(|index| half_sizes.component_mul(&sign(index))).collect(), 0.0)
                }
                GeomShape::Mesh { hull, .. } => (hull.clone(), 0.0),
            };
            let centres = points.iter().map(|point| tree.offset(foot, joint) + place(&geom.placement, point));
            corners.extend(centres.map(|centre| Corner { centre, radius }));
        }
    }
    corners
}

/// The corners that would touch a level floor, along the sole's `axes`.
fn lowest(corners: &[Corner], axes: &Quat) -> Vec<Corner> {
    let mut turned: Vec<Corner> =
        corners.iter().map(|own| Corner { centre: axes.inverse() * own.centre, ..*own }).collect();
    let floor = turned.iter().map(|own| own.centre.y - own.radius).fold(f64::INFINITY, f64::min);
    turned.retain(|own| own.centre.y - own.radius < floor + FLATNESS);
    turned
}

/// The least and the greatest coordinate of `corners` along `axis`.
fn extent<'a>(corners: impl IntoIterator<Item = &'a Corner>, axis: usize) -> [f64; 2] {
    let empty = [f64::INFINITY, f64::NEG_INFINITY];
    corners.into_iter().fold(empty, |[low, high], own| [low.min(own.centre[axis]), high.max(own.centre[axis])])
}

fn length(corners: &[Corner]) -> f64 {
    let [back, front] = extent(corners, 2);
    front - back
}

/// The rectangle that is as long as `bottom`, and as wide as its narrower end.
fn rectangle(foot: usize, axes: Quat, bottom: &[Corner]) -> Sole {
    let [back, front] = extent(bottom, 2);
    let near = |end: f64| bottom.iter().filter(move |own| (own.centre.z - end).abs() < END_SHARE * (front - back));
    let [at_back, at_front] = [back, front].map(|end| extent(near(end), 0));
    let (right, left) = (at_back[0].max(at_front[0]), at_back[1].min(at_front[1]));
    let floor = bottom.iter().map(|own| own.centre.y - own.radius).fold(f64::INFINITY, f64::min);
    let point = |ahead: f64| {
        let radius = greatest(near(ahead).map(|own| own.radius));
        let local = axes * Vec3::new((left + right) / 2.0, floor + radius, ahead);
        SolePoint { parent: foot, local, axes, flat: Vec3::new(0.0, radius, ahead - front) }
    };
    Sole {
        heel: point(back),
        ball: point(front),
        toe: None,
        toe_length: 0.0,
        half_width: ((left - right) / 2.0).max(FLATNESS),
        pad: PAD_SHARE * (front - back),
    }
}
