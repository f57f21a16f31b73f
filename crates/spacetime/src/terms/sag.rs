use ballon_core::model::Probe;
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::knot::PerKnot;

/// The centre of mass does not sink under its wanted height: `w min(0, y − y*)`. Sinking is the cheapest way to a longer step, and
/// no actor takes it.
pub struct Sag {
    pub centre_of_mass: Probe,
    /// `y*` and `w` at each knot. The weight is per metre.
    pub heights: PerKnot<(f64, f64)>,
}

impl Term for Sag {
    fn description(&self) -> &'static str {
        "its hips at their height"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let (height, weight) = self.heights[at.knot];
        if weight == 0.0 {
            return;
        }
        let excess = at.pose().centre_of_mass.y - height;
        let weight = if excess < 0.0 { weight } else { 0.0 };
        let jacobian = at.pose().jacobian(at.transcription.model(), &self.centre_of_mass);
        rows.push(RowKind::Cost, weight * excess, jacobian.entries().map(|(dof, by)| (at.joint(dof), weight * by.y)));
    }
}
