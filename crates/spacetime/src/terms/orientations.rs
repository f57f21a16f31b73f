use ballon_core::model::LinkId;
use ballon_core::motion::geometry::Vec3;
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::knot::PerKnot;

/// Axes of links keep near directions in the world: `w (R a − a*)`. It holds the head steady, and aims it.
pub struct Orientations {
    pub tracks: Vec<AxisTrack>,
}

pub struct AxisTrack {
    pub link: LinkId,
    /// `a`, a unit vector in the link's frame.
    pub axis: Vec3,
    /// `a*` and `w` at each knot. The weight is per radian.
    pub targets: PerKnot<(Vec3, f64)>,
}

impl Term for Orientations {
    fn description(&self) -> &'static str {
        "its head turned as it should be"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        for AxisTrack { link, axis, targets } in &self.tracks {
            let (target, weight) = targets[at.knot];
            let direction = at.pose().frames[*link].rotation * axis;
            let movers = at.transcription.model().links[*link].movers.iter();
            let jacobian =
                movers.map(|dof| (at.joint(dof), (weight * at.pose().twists[dof].angular.cross(&direction)).into()));
            rows.push_block::<3>(RowKind::Cost, (weight * (direction - target)).into(), jacobian);
        }
    }
}
