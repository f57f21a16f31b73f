use ballon_core::motion::geometry::Vec3;
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::handle_function::HandleFunction;
use crate::weights::{cost, scale};

/// A pin's target at a knot where it acts, and how far it has eased in.
type PinGoal = Option<(Vec3, f64)>;

/// Pinned joints are at their targets. While a pin eases in or out, its target is only a cost.
pub struct Pins {
    pub tracks: Vec<(HandleFunction, Vec<PinGoal>)>,
}

impl Term for Pins {
    fn description(&self) -> &'static str {
        "a pinned joint at its target"
    }

    fn cause(&self) -> &'static str {
        "reach"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        for (function, targets) in &self.tracks {
            match targets[at.knot] {
                Some((target, 1.0)) => at.add_handle_rows(rows, RowKind::Equality, scale::POSITION, function, &target),
                Some((target, blend)) => {
                    at.add_handle_rows(rows, RowKind::Cost, cost::EASING_PIN * blend, function, &target)
                }
                None => {}
            }
        }
    }
}
