use ballon_core::motion::geometry::Vec3;
use ballon_solver::{Kind, Rows};

use super::{At, Term};
use crate::gauge::Gauge;

/// Handles stay near their targets: `w (h(q) − h*)`.
pub struct Handles {
    /// Each with its weight for a metre, and its target at every knot.
    pub tracks: Vec<(Gauge, f64, Vec<Vec3>)>,
}

impl Term for Handles {
    fn name(&self) -> &'static str {
        "its handles on their paths"
    }

    fn add_rows(&self, at: &At<'_>, rows: &mut Rows) {
        for (gauge, weight, targets) in &self.tracks {
            at.hold(rows, Kind::Cost, *weight, gauge, &targets[at.knot]);
        }
    }
}
