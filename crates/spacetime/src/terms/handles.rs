use ballon_core::motion::geometry::Vec3;
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::handle_function::HandleFunction;

/// Handles stay near their targets: `w (h(q) − h*)`.
pub struct Handles {
    /// Each with its weight for a metre, and its target at every knot.
    pub tracks: Vec<(HandleFunction, f64, Vec<Vec3>)>,
}

impl Term for Handles {
    fn description(&self) -> &'static str {
        "its handles on their paths"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        for (function, weight, targets) in &self.tracks {
            at.add_handle_rows(rows, RowKind::Cost, *weight, function, &targets[at.knot]);
        }
    }
}
