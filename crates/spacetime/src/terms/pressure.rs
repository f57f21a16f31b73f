use ballon_core::motion::geometry::{FORWARD, LEFT, UP, Vec3};
use ballon_solver::{Kind, Rows};

use super::{At, Term};
use crate::scene::CONTACT_VARIABLES;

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

    fn add_rows(&self, at: &At<'_>, rows: &mut Rows) {
        for axis in [LEFT, FORWARD] {
            let slopes = at.scene.contacts(at.knot).flat_map(|(contact, first)| {
                let (arm, normal) = (contact.origin - self.places[at.knot], contact.axes * UP);
                let along = WEIGHT * (axis - normal * normal.dot(&axis));
                (0..CONTACT_VARIABLES).map(move |index| {
                    let own = contact.axes.column(index % 3).into_owned();
                    (first + index, along.dot(&if index < 3 { arm.cross(&own) } else { own }))
                })
            });
            rows.push(Kind::Cost, slopes.clone().map(|(variable, slope)| slope * at.x[variable]).sum(), slopes);
        }
    }
}
