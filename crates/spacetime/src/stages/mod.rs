//! The four stages. Each lists its terms, which read as the method does, and solves.

mod captured_force;
pub mod compliance;
mod context;
pub mod edit;
mod edit_terms;
mod ends;
pub mod fit;
mod physics;
mod reconstruct;
pub mod refine;

pub use context::StageContext;
pub use edit::{edit, unedited};
pub use fit::fit;
pub use reconstruct::reconstruct;
pub use refine::refine;

use ballon_core::model::{JointKind, Model, ROOT_DOFS};
use ballon_core::motion::geometry::Vec3;

use super::kinematics::Kinematics;
use super::models::TrackedModel;

/// A weight for each degree of freedom after the root's: `per_radian`, with a slide counted as the turn of a knee that
/// would shorten a leg as much.
fn joint_weights(model: &Model, per_radian: f64) -> Vec<f64> {
    const RADIANS_PER_METRE: f64 = 4.0;
    let weight = |kind: JointKind| per_radian * if kind == JointKind::Prismatic { RADIANS_PER_METRE } else { 1.0 };
    model.joints.iter().skip(ROOT_DOFS).map(|dof| weight(dof.kind)).collect()
}

/// The same for the root's turns too, but not for its travel.
fn pose_weights(model: &Model, per_radian: f64) -> Vec<f64> {
    [vec![0.0; 3], vec![per_radian; 3], joint_weights(model, per_radian)].concat()
}

fn path(poses: &[Kinematics]) -> Vec<Vec3> {
    poses.iter().map(|pose| pose.centre_of_mass).collect()
}

/// Moves the root so that the mass centre is at `wanted`.
fn centre_on(tracked: &TrackedModel, knot: usize, q: &mut [f64], wanted: &Vec3) {
    let shift = wanted - tracked.pose(knot, q).centre_of_mass;
    q.iter_mut().zip(&shift).for_each(|(slide, shift)| *slide += shift);
}
