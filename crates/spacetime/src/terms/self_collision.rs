use ballon_core::model::{JointId, JointSet, LinkId, Model, nearest_points};
use ballon_core::motion::geometry::{UP, Vec3, unit_or};
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::kinematics::Kinematics;
use crate::knot::{Knot, PerKnot, par_map_knots};
use crate::weights::scale;

/// Shapes that are more than this many metres apart in the guide get no constraint.
const NEIGHBOUR_DISTANCE: f64 = 0.15;
/// A pair more than this many metres apart is taken to stay inactive, and its Jacobian is skipped.
const JACOBIAN_RANGE: f64 = 0.04;
/// The least and the most metres that shapes keep between them at the knots, so that they do not touch between two.
const MARGINS: [f64; 2] = [0.003, 0.015];

/// The signed distance between two of a model's collision shapes.
pub struct ShapeGap {
    pub metres: f64,
    links: [LinkId; 2],
    /// The nearest point of each shape's axis, and the direction from the second to the first.
    points: [Vec3; 2],
    direction: Vec3,
}

impl ShapeGap {
    pub fn new(model: &Model, pose: &Kinematics, pair: [usize; 2]) -> Self {
        let shapes = pair.map(|index| &model.shapes[index]);
        let [first, second] = shapes.map(|shape| shape.ends().map(|end| pose.frames[shape.parent].place(&end)));
        let points = nearest_points(first, second);
        let apart = points[0] - points[1];
        Self {
            metres: apart.norm() - shapes[0].radius - shapes[1].radius,
            links: shapes.map(|shape| shape.parent),
            points,
            direction: unit_or(&apart, UP),
        }
    }

    /// The joints that move one of the shapes and not the other.
    pub fn movers(&self, model: &Model) -> JointSet {
        let [first, second] = self.links.map(|link| model.links[link].movers);
        first.difference(second).union(second.difference(first))
    }

    /// Its derivative by one of its [movers](Self::movers).
    pub fn derivative(&self, model: &Model, pose: &Kinematics, dof: JointId) -> f64 {
        let (point, sign) =
            if model.moves(dof, self.links[0]) { (self.points[0], 1.0) } else { (self.points[1], -1.0) };
        sign * self.direction.dot(&pose.twists[dof].velocity(&point))
    }
}

/// A robot's limbs do not overlap each other or its trunk.
pub struct SelfCollision {
    /// Each with its margin.
    pairs: PerKnot<Vec<([usize; 2], f64)>>,
}

impl SelfCollision {
    /// Of the shapes in `pairs`, those are held apart that are near each other in any of the `guides`, or `all`.
    pub fn new(model: &Model, pairs: &[[usize; 2]], guides: &[&PerKnot<Kinematics>], all: bool) -> Self {
        let near = |knot| {
            let is_near = |pair: &[usize; 2]| {
                all || guides.iter().any(|guide| ShapeGap::new(model, &guide[knot], *pair).metres < NEIGHBOUR_DISTANCE)
            };
            pairs.iter().copied().filter(is_near).map(|pair| (pair, margin(model, guides[0], knot, pair))).collect()
        };
        Self { pairs: par_map_knots(guides[0].len(), near) }
    }
}

/// Shapes of the summed radius `r` that pass by `d` from one knot to the next come nearer between them, by `d² / 8r`.
fn margin(model: &Model, guide: &PerKnot<Kinematics>, knot: Knot, pair: [usize; 2]) -> f64 {
    let shapes = pair.map(|index| &model.shapes[index]);
    let apart = |knot: Knot| {
        let [first, second] = shapes.map(|shape| {
            let [from, to] = shape.ends();
            guide[knot].frames[shape.parent].place(&from.lerp(&to, 0.5))
        });
        first - second
    };
    let passed = apart(knot) - apart(knot.previous().unwrap_or(knot + 1));
    (MARGINS[0] + passed.norm_squared() / (8.0 * (shapes[0].radius + shapes[1].radius))).min(MARGINS[1])
}

impl Term for SelfCollision {
    fn description(&self) -> &'static str {
        "its limbs from passing through each other"
    }

    fn cause(&self) -> &'static str {
        "collision"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let (model, pose) = (at.transcription.model(), at.pose());
        for &(pair, margin) in &self.pairs[at.knot] {
            let gap = ShapeGap::new(model, pose, pair);
            let movers = if gap.metres < JACOBIAN_RANGE { gap.movers(model) } else { JointSet::EMPTY };
            let jacobian = movers.iter().map(|dof| (at.joint(dof), scale::POSITION * gap.derivative(model, pose, dof)));
            rows.push(RowKind::Inequality, scale::POSITION * (gap.metres - margin), jacobian);
        }
    }
}
