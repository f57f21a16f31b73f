//! Joints and their limits.

use std::ops::Range;

use super::LinkId;
use crate::motion::geometry::Vec3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum JointKind {
    /// Translation in metres, along an axis that is given in the parent link's frame.
    Prismatic,
    /// Rotation in radians, about an axis that is given in the link's frame as its earlier joints have turned it.
    Revolute,
}

/// One degree of freedom. A ball joint is three revolute joints on one link.
#[derive(Debug, Clone)]
pub struct JointModel {
    /// The link that it moves relative to that link's parent.
    pub link: LinkId,
    pub kind: JointKind,
    /// A unit vector.
    pub axis: Vec3,
    /// The limits of its position. Any bend that a reference pose already gives it counts toward them.
    pub range: Option<Range<f64>>,
    /// The largest torque in N·m, or force in N, that its actuator gives.
    pub effort_limit: Option<f64>,
    /// Its actuator's stiffness, as a multiple of the nominal one.
    pub stiffness_scale: f64,
    /// Its actuator's damping, as a multiple of the nominal one.
    pub damping_scale: f64,
}

impl JointModel {
    /// A joint with no limits and the nominal gains.
    pub fn new(link: LinkId, kind: JointKind, axis: Vec3) -> Self {
        Self { link, kind, axis, range: None, effort_limit: None, stiffness_scale: 1.0, damping_scale: 1.0 }
    }
}

/// A limit on how far an axis of one link tips toward a direction fixed in an ancestor: `axis · toward ≤ max_cosine`.
///
/// It limits a ball joint. Unlike bounds on three angles, it needs no order of rotations and has no gimbal lock.
#[derive(Debug, Clone, Copy)]
pub struct SwingLimit {
    pub link: LinkId,
    /// A unit vector in the frame of `link`.
    pub axis: Vec3,
    pub ancestor: LinkId,
    /// A unit vector in the frame of `ancestor`.
    pub toward: Vec3,
    pub max_cosine: f64,
}
