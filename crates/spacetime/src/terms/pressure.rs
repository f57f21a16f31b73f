use ballon_core::motion::geometry::{FORWARD, LEFT, UP, Vec3};
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::knot::PerKnot;
use crate::transcription::CONTACT_VARIABLES;
use crate::weights::cost;

/// The centre of pressure stays near a target: the ground reaction's moment about that point has no horizontal part.
pub struct Pressure {
    /// The target at each knot. A free footprint is taken to be at its planned position.
    pub places: PerKnot<Vec3>,
}

impl Term for Pressure {
    fn description(&self) -> &'static str {
        "its centre of pressure in place"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        for axis in [LEFT, FORWARD] {
            let jacobian = at.transcription.contacts(at.knot).flat_map(|(contact, first)| {
                let arm = contact.origin - self.places[at.knot];
                let normal = contact.axes * UP;
                let along = cost::CENTRE_OF_PRESSURE * (axis - normal * normal.dot(&axis));
                (0..CONTACT_VARIABLES).map(move |index| {
                    let own = contact.axes.column(index % 3).into_owned();
                    (first + index, along.dot(&if index < 3 { arm.cross(&own) } else { own }))
                })
            });
            rows.push(
                RowKind::Cost,
                jacobian.clone().map(|(variable, derivative)| derivative * at.x[variable]).sum(),
                jacobian,
            );
        }
    }
}
