use ballon_core::model::{JointId, JointSet};
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::weights::scale;

/// A swing limit whose cosine has more than this to spare is taken to stay inactive, and its Jacobian is skipped.
const JACOBIAN_RANGE: f64 = 0.5;
/// The same for a bound on a coordinate, in radians.
const BOUND_RANGE: f64 = 0.6;

/// Each bounded joint stays within its range.
pub struct JointRange;

impl Term for JointRange {
    fn description(&self) -> &'static str {
        "its joints within their range"
    }

    fn cause(&self) -> &'static str {
        "reach"
    }

    fn worst_joint(&self, at: &KnotState<'_>) -> Option<JointId> {
        let excesses = at.transcription.tracked.ranges[at.knot].iter().map(|(dof, range)| {
            let value = at.x[at.joint(*dof)];
            (*dof, (range.start - value).max(value - range.end))
        });
        excesses.filter(|(_, excess)| *excess > 0.0).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(dof, _)| dof)
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        for (dof, range) in &at.transcription.tracked.ranges[at.knot] {
            let variable = at.joint(*dof);
            for (room, sign) in [(at.x[variable] - range.start, 1.0), (range.end - at.x[variable], -1.0)] {
                let jacobian = (room < BOUND_RANGE).then_some((variable, sign * scale::JOINT_LIMIT));
                rows.push(RowKind::Inequality, scale::JOINT_LIMIT * room, jacobian);
            }
        }
        let links = &at.transcription.model().links;
        let pose = at.pose();
        for stop in &at.transcription.tracked.swing_limits {
            let axis = pose.frames[stop.link].rotation * stop.axis;
            let toward = pose.frames[stop.ancestor].rotation * stop.toward;
            let room = stop.max_cosine - axis.dot(&toward);
            let between = if room < JACOBIAN_RANGE {
                links[stop.link].movers.difference(links[stop.ancestor].movers)
            } else {
                JointSet::EMPTY
            };
            let derivative = |dof: JointId| {
                (at.joint(dof), -scale::JOINT_LIMIT * pose.twists[dof].angular.dot(&axis.cross(&toward)))
            };
            rows.push(RowKind::Inequality, scale::JOINT_LIMIT * room, between.iter().map(derivative));
        }
    }
}
