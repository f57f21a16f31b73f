use ballon_core::model::{JointId, JointSet};
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};

/// Rows for each radian, or each metre of a slide.
const SCALE: f64 = 3.0;
/// A joint further than this from a stop needs no derivatives.
const WATCHED: f64 = 0.5;

/// Each bounded joint stays within its range.
pub struct JointRange;

impl Term for JointRange {
    fn name(&self) -> &'static str {
        "its joints within their range"
    }

    fn cause(&self) -> &'static str {
        "reach"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        for (dof, range) in &at.transcription.tracked.ranges[at.knot] {
            let variable = at.joint(*dof);
            rows.push(RowKind::Inequality, SCALE * (at.x[variable] - range.start), [(variable, SCALE)]);
            rows.push(RowKind::Inequality, SCALE * (range.end - at.x[variable]), [(variable, -SCALE)]);
        }
        let (links, pose) = (&at.transcription.model().links, at.pose());
        for stop in &at.transcription.tracked.swing_limits {
            let (axis, toward) =
                (pose.frames[stop.link].rotation * stop.axis, pose.frames[stop.ancestor].rotation * stop.toward);
            let room = stop.max_cosine - axis.dot(&toward);
            let between = if room < WATCHED {
                links[stop.link].movers.difference(links[stop.ancestor].movers)
            } else {
                JointSet::EMPTY
            };
            let derivative =
                |dof: JointId| (at.joint(dof), -SCALE * pose.twists[dof].angular.dot(&axis.cross(&toward)));
            rows.push(RowKind::Inequality, SCALE * room, between.iter().map(derivative));
        }
    }
}
