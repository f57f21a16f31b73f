use super::{At, Term};
use crate::solver::{Kind, Rows};

/// The total vertical ground force stays under a cap.
pub(crate) struct ImpactCap {
    /// At each knot, in body weights on Earth.
    pub caps: Vec<Option<f64>>,
}

impl Term for ImpactCap {
    fn name(&self) -> &'static str {
        "the ground's force under the cap"
    }

    fn add_rows(&self, at: &At<'_>, rows: &mut Rows) {
        let Some(cap) = self.caps[at.knot] else { return };
        let slopes = at.scene.contacts(at.knot).map(|(_, first)| (first + 1, -1.0));
        rows.push(Kind::Inequality, cap - at.scene.ground_force(at.x, at.knot).y, slopes);
    }
}
