use ballon_core::motion::geometry::Vec3;
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::handle_function::HandleFunction;
use crate::knot::PerKnot;

/// Handles stay near their targets: `w (h(q) − h*)`.
pub struct Handles {
    pub tracks: Vec<HandleTrack>,
}

pub struct HandleTrack {
    pub function: HandleFunction,
    /// `w`, per metre.
    pub weight: f64,
    /// `h*`
    pub targets: PerKnot<Vec3>,
}

impl Term for Handles {
    fn description(&self) -> &'static str {
        "its handles on their paths"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        for HandleTrack { function, weight, targets } in &self.tracks {
            at.add_handle_rows(rows, RowKind::Cost, *weight, function, &targets[at.knot]);
        }
    }
}
