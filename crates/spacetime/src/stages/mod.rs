//! The stages. Each builds a transcription, lists its terms, and solves.

mod body_contacts;
mod captured_force;
pub mod compliance;
mod context;
pub mod direct;
pub mod edit;
mod edit_terms;
mod ends;
pub mod fit;
mod meeting;
mod physics;
mod react;
mod reconstruct;
mod recovery;
pub mod refine;
mod upper_body;
mod yielding;

pub use context::StageContext;
pub use edit::{edit, unedited};
pub use fit::fit;
pub use react::react;
pub use reconstruct::reconstruct;
pub use refine::{Guide, refine};

use ballon_core::model::{JointKind, Model, ROOT_DOFS};
use ballon_core::motion::geometry::Vec3;

use crate::kinematics::Kinematics;
use crate::knot::{Knot, PerKnot};
use crate::models::TrackedModel;
use crate::weights::RADIANS_PER_METRE;

/// A weight for each joint after the root's six: `per_radian`, converted to metres for a prismatic joint.
fn joint_weights(model: &Model, per_radian: f64) -> Vec<f64> {
    let weight = |kind: JointKind| per_radian * if kind == JointKind::Prismatic { RADIANS_PER_METRE } else { 1.0 };
    model.joints.iter().skip(ROOT_DOFS).map(|dof| weight(dof.kind)).collect()
}

/// A weight for every joint: as [`joint_weights`], with `per_radian` on the root's rotation and none on its
/// translation.
fn pose_weights(model: &Model, per_radian: f64) -> Vec<f64> {
    [vec![0.0; 3], vec![per_radian; 3], joint_weights(model, per_radian)].concat()
}

/// The centre of mass at each knot.
fn path(poses: &PerKnot<Kinematics>) -> PerKnot<Vec3> {
    poses.iter().map(|pose| pose.centre_of_mass).collect()
}

/// Moves the root so that the centre of mass is at `wanted`.
fn centre_on(tracked: &TrackedModel, knot: Knot, q: &mut [f64], wanted: &Vec3) {
    let shift = wanted - tracked.pose(knot, q).centre_of_mass;
    q.iter_mut().zip(&shift).for_each(|(slide, shift)| *slide += shift);
}
