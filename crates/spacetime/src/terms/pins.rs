use ballon_core::motion::geometry::Vec3;
use ballon_solver::{RowKind, Rows};

use super::{KnotState, PER_METRE, Term};
use crate::handle_function::HandleFunction;

/// The cost of a metre from an easing pin's target.
const EASING_WEIGHT: f64 = 100.0;

/// A pin's target at a knot where it acts, and how far it has eased in.
type PinGoal = Option<(Vec3, f64)>;

/// Pinned joints are at their targets. While a pin eases in or out, its target is only a cost.
pub struct Pins {
    pub tracks: Vec<(HandleFunction, Vec<PinGoal>)>,
}

impl Term for Pins {
    fn name(&self) -> &'static str {
        "a pinned joint at its target"
    }

    fn cause(&self) -> &'static str {
        "reach"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        for (function, targets) in &self.tracks {
            match targets[at.knot] {
                Some((target, 1.0)) => at.hold(rows, RowKind::Equality, PER_METRE, function, &target),
                Some((target, eased)) => at.hold(rows, RowKind::Cost, EASING_WEIGHT * eased, function, &target),
                None => {}
            }
        }
    }
}
