use ballon_core::environment::EARTH_GRAVITY;
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::weights::cost;

/// The total vertical ground reaction stays under a cap, and its excess over the body's weight is a cost.
pub struct Impact {
    /// At each knot: the cap in body weights on Earth, and the softness.
    pub limits: Vec<(Option<f64>, f64)>,
}

impl Term for Impact {
    fn description(&self) -> &'static str {
        "the ground's force under the cap"
    }

    fn cause(&self) -> &'static str {
        "impact"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let ((cap, softness), force) = (self.limits[at.knot], at.transcription.ground_reaction(at.x, at.knot).y);
        if let Some(cap) = cap {
            rows.push(RowKind::Inequality, cap - force, at.force_jacobian(at.knot, 1, -1.0));
        }
        if softness > 0.0 {
            let excess = force - at.transcription.environment.gravity / EARTH_GRAVITY;
            let weight = if excess > 0.0 { cost::SOFT_IMPACT * softness } else { 0.0 };
            rows.push(RowKind::Cost, weight * excess, at.force_jacobian(at.knot, 1, weight));
        }
    }
}
