use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::knot::Knot;
use crate::transcription::BODY_CONTACT_VARIABLES;
use crate::weights::cost;

/// Each body contact's force is small and smooth. The dynamics fix only the sum over the contacts, and this cost shares it out.
pub struct BodyEffort {
    /// For each of the scenario's body contacts, the weight on each component of its force.
    pub weights: Vec<[f64; BODY_CONTACT_VARIABLES]>,
}

impl Term for BodyEffort {
    fn description(&self) -> &'static str {
        "the force on each body part small and smooth"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let transcription = at.transcription;
        for (contact, first) in transcription.body_contacts(at.knot) {
            let earlier = |last: Knot| {
                let (_, first) =
                    transcription.body_contacts(last).find(|(other, _)| other.contact == contact.contact)?;
                Some((first, cost::CONTACT_RATE_TIME / transcription.steps[last]))
            };
            let earlier = at.knot.previous().and_then(earlier);
            for (index, weight) in self.weights[contact.contact].into_iter().enumerate() {
                let own = first + index;
                rows.push(RowKind::Cost, weight * at.x[own], [(own, weight)]);
                if let Some((last, rate)) = earlier {
                    let (last, weight) = (last + index, rate * weight);
                    rows.push(RowKind::Cost, weight * (at.x[own] - at.x[last]), [(last, -weight), (own, weight)]);
                }
            }
        }
    }
}
