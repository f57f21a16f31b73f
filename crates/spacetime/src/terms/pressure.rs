use ballon_core::motion::geometry::{FORWARD, LEFT, UP, Vec3};
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::transcription::CONTACT_VARIABLES;

/// The cost of one body weight a metre from its place. It has to outweigh the pose, or a pushed character would stand on
/// the edge of its heels and not lean.
const WEIGHT: f64 = 80.0;

/// The centre of pressure stays near its place: the ground's moment about that point has no level part.
pub struct Pressure {
    /// At each knot. Free footprints count as lying where they were planned.
    pub places: Vec<Vec3>,
}

impl Term for Pressure {
    fn name(&self) -> &'static str {
        "its centre of pressure in place"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        for axis in [LEFT, FORWARD] {
            let jacobian = at.transcription.contacts(at.knot).flat_map(|(contact, first)| {
                let (arm, normal) = (contact.origin - self.places[at.knot], contact.axes * UP);
                let along = WEIGHT * (axis - normal * normal.dot(&axis));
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
