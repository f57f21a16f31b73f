use ballon_core::environment::EARTH_GRAVITY;
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::knot::PerKnot;
use crate::weights::cost;

/// The total vertical ground reaction stays under a cap, and its excess over the body's weight is a cost.
pub struct Impact {
    pub limits: PerKnot<ImpactLimits>,
}

#[derive(Clone, Copy)]
pub struct ImpactLimits {
    /// In body weights on Earth.
    pub cap: Option<f64>,
    /// The factor on the cost. 0 leaves it out.
    pub softness: f64,
}

impl Term for Impact {
    fn description(&self) -> &'static str {
        "the ground's force under the cap"
    }

    fn cause(&self) -> &'static str {
        "impact"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let ImpactLimits { cap, softness } = self.limits[at.knot];
        let force = at.transcription.ground_reaction(at.x, at.knot).y;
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
