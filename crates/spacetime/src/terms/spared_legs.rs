use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};

/// A spared foot bears little: `w f_n`.
pub struct SparedLegs {
    /// For the left and the right foot, per body weight.
    pub weights: [f64; 2],
}

impl Term for SparedLegs {
    fn description(&self) -> &'static str {
        "its weight off the spared leg"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        for (contact, first) in at.transcription.contacts(at.knot).filter(|(contact, _)| !contact.is_hand) {
            let weight = self.weights[contact.sole];
            if weight > 0.0 {
                rows.push(RowKind::Cost, weight * at.x[first + 1], [(first + 1, weight)]);
            }
        }
    }
}
