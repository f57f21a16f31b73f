use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::handle_function::HandleFunction;
use crate::knot::PerKnot;
use crate::scenario::PinSample;
use crate::weights::{cost, scale};

/// Pinned joints are at their targets. While a pin eases in or out, its target is only a cost.
pub struct Pins {
    pub tracks: Vec<PinTrack>,
}

pub struct PinTrack {
    pub function: HandleFunction,
    /// `None` where the pin does not act.
    pub targets: PerKnot<Option<PinSample>>,
}

impl Term for Pins {
    fn description(&self) -> &'static str {
        "a pinned joint at its target"
    }

    fn cause(&self) -> &'static str {
        "reach"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        for PinTrack { function, targets } in &self.tracks {
            match targets[at.knot] {
                Some(PinSample { value, blend: 1.0 }) => {
                    at.add_handle_rows(rows, RowKind::Equality, scale::POSITION, function, &value)
                }
                Some(PinSample { value, blend }) => {
                    at.add_handle_rows(rows, RowKind::Cost, cost::EASING_PIN * blend, function, &value)
                }
                None => {}
            }
        }
    }
}
