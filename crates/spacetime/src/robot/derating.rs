//! Lower limits for a motor at the knots around frames in which it was found to pass its own.

use std::ops::RangeInclusive;

use ballon_core::model::PerJoint;

use crate::knot::PerKnot;
use crate::models::TrackedModel;
use crate::timeline::Timeline;

/// The factors on one hinge's limits over a part of the capture.
#[derive(Debug, Clone)]
pub struct Derating {
    /// The hinge's joint of the skeleton.
    pub joint: usize,
    /// Frames of the capture, with their fractions. The knots within them are derated, and the next on each side.
    pub frames: RangeInclusive<f64>,
    pub torque: f64,
    pub speed: f64,
}

/// At each knot, the product of the `factor` of every derating on each joint.
pub(crate) fn factors(
    deratings: &[Derating],
    tracked: &TrackedModel,
    timeline: &Timeline,
    factor: impl Fn(&Derating) -> f64,
) -> PerKnot<PerJoint<f64>> {
    let frames = timeline.frames().raw;
    let mut factors: Vec<PerJoint<f64>> = vec![vec![1.0; tracked.model.joints.len()].into(); frames.len()];
    for derating in deratings {
        let first = frames.partition_point(|frame| frame <= derating.frames.start()).saturating_sub(1);
        let last = frames.partition_point(|frame| frame < derating.frames.end());
        for at_knot in factors.iter_mut().take(last + 1).skip(first) {
            tracked.dofs_of(derating.joint).iter().for_each(|dof| at_knot[dof] *= factor(derating));
        }
    }
    factors.into()
}
