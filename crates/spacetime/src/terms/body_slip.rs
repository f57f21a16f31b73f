use ballon_core::motion::geometry::Vec3;
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::knot::PerKnot;

/// Where one body contact's sphere should be at one knot.
#[derive(Debug, Clone, Copy)]
pub struct SiteTrack {
    /// The wanted place of its centre, and the weight per metre from it.
    pub place: Vec3,
    pub place_weight: f64,
    /// Its centre's wanted displacement from the previous knot, and the weight per metre of error along the surface.
    pub step: Vec3,
    pub step_weight: f64,
}

/// A site on a surface rolls and slides as it did in the capture, and stays at its place on a seat or a grip.
pub struct BodySlip {
    /// For each knot and each of its body contacts.
    pub tracks: PerKnot<Vec<SiteTrack>>,
}

impl Term for BodySlip {
    fn description(&self) -> &'static str {
        "the parts that bear its weight from sliding"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        for ((contact, _), track) in at.transcription.body_contacts(at.knot).zip(&self.tracks[at.knot]) {
            let sphere = &contact.sphere;
            let centre = contact.centre(at.pose());
            if track.place_weight > 0.0 {
                for axis in contact.axes.column_iter() {
                    let along = track.place_weight * axis;
                    let jacobian = at.point_jacobian(at.knot, sphere.parent, sphere.centre, along);
                    rows.push(RowKind::Cost, along.dot(&(centre - track.place)), jacobian);
                }
            }
            let Some(last) = at.knot.previous().filter(|_| track.step_weight > 0.0) else { continue };
            let error = centre - contact.centre(&at.poses[last]) - track.step;
            for along in [0, 2].map(|axis| track.step_weight * contact.axes.column(axis)) {
                let jacobian = at.point_jacobian(last, sphere.parent, sphere.centre, -along).chain(at.point_jacobian(
                    at.knot,
                    sphere.parent,
                    sphere.centre,
                    along,
                ));
                rows.push(RowKind::Cost, along.dot(&error), jacobian);
            }
        }
    }
}
