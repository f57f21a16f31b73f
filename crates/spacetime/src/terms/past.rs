use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::knot::PerKnot;
use crate::weights::scale;

/// What has happened before an unforeseen force stays as it was.
pub struct Past {
    /// The joint coordinates at each knot from the first, as far as they are fixed.
    pub joints: PerKnot<Vec<f64>>,
}

impl Term for Past {
    fn description(&self) -> &'static str {
        "its motion before the shove"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let Some(joints) = self.joints.get(at.knot) else { return };
        for (variable, wanted) in at.transcription.layout.joint_range(at.knot).zip(joints) {
            rows.push(
                RowKind::Equality,
                scale::SEAM_POSITION * (at.x[variable] - wanted),
                [(variable, scale::SEAM_POSITION)],
            );
        }
    }
}
