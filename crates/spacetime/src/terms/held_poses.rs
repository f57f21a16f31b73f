use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::knot::PerKnot;
use crate::weights::refine::{HELD_JOINT, HELD_POSITION};

/// Where a section overlaps a neighbour, it has the neighbour's poses. As constraints they would leave no room for the
/// dynamics, which held on other knots.
pub struct HeldPoses {
    pub joints: PerKnot<Option<Vec<f64>>>,
}

impl Term for HeldPoses {
    fn description(&self) -> &'static str {
        "the poses of the sections that it meets"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let Some(joints) = &self.joints[at.knot] else { return };
        for (dof, (variable, wanted)) in at.transcription.layout.joint_range(at.knot).zip(joints).enumerate() {
            let weight = if dof < 3 { HELD_POSITION } else { HELD_JOINT };
            rows.push(RowKind::Cost, weight * (at.x[variable] - wanted), [(variable, weight)]);
        }
    }
}
