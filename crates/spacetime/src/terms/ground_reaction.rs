use ballon_core::humanoid::Extremity;
use ballon_core::motion::geometry::Vec3;
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::knot::{Knot, PerKnot};
use crate::weights::cost;

/// The total ground reaction departs smoothly from a reference: `w d/dt (F − F*)`. The force is zero in flight, so this
/// also smooths landings and lift-offs.
pub struct GroundReaction {
    /// At each knot, in body weights on Earth.
    pub reference: PerKnot<Vec3>,
    /// Per body weight per second.
    pub weight: f64,
}

impl Term for GroundReaction {
    fn description(&self) -> &'static str {
        "the ground's force smooth"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let Some(last) = at.knot.previous() else { return };
        let weight = self.weight / at.transcription.steps[last];
        let departure = |knot: Knot| at.transcription.ground_reaction(at.x, knot) - self.reference[knot];
        let change = departure(at.knot) - departure(last);
        for axis in 0..3 {
            let jacobian = at.force_jacobian(last, axis, -weight).chain(at.force_jacobian(at.knot, axis, weight));
            rows.push(RowKind::Cost, weight * change[axis], jacobian);
        }
    }
}

/// Each contact's force and moment depart little and smoothly from a reference. The dynamics fix only the sum over the
/// contacts. This cost shares that out, and moves the load from one foot to the other without a jump.
pub struct ContactEffort {
    /// A vector in this transcription's layout, whose contact forces are the reference. `None` means zero.
    pub reference: Option<Vec<f64>>,
}

impl Term for ContactEffort {
    fn description(&self) -> &'static str {
        "each foot's force small and smooth"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let departure =
            |variable: usize| at.x[variable] - self.reference.as_ref().map_or(0.0, |reference| reference[variable]);
        let mut push = |scale: f64, terms: &[Option<(usize, f64)>]| {
            for (index, weight) in cost::CONTACT_EFFORT.into_iter().enumerate() {
                let terms = terms.iter().flatten().map(|(first, sign)| (first + index, scale * weight * sign));
                rows.push(
                    RowKind::Cost,
                    terms.clone().map(|(variable, factor)| factor * departure(variable)).sum(),
                    terms,
                );
            }
        };
        at.transcription.contacts(at.knot).for_each(|(_, first)| push(1.0, &[Some((first, 1.0))]));
        let Some(last) = at.knot.previous() else { return };
        for sole in 0..Extremity::COUNT {
            let term = |knot: Knot, sign: f64| {
                at.transcription
                    .contacts(knot)
                    .find(|(contact, _)| contact.sole == sole)
                    .map(|(_, first)| (first, sign))
            };
            let terms = [term(last, -1.0), term(at.knot, 1.0)];
            if terms != [None, None] {
                push(cost::CONTACT_RATE_TIME / at.transcription.steps[last], &terms);
            }
        }
    }
}
