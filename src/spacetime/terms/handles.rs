use super::{At, Term};
use crate::motion::geometry::Vec3;
use crate::solver::{Kind, Rows};
use crate::spacetime::gauge::Gauge;

/// Handles stay near their targets: `w (h(q) − h*)`.
pub(crate) struct Handles {
    /// Each with its weight for a metre, and its target at every knot.
    pub tracks: Vec<(Gauge, f64, Vec<Vec3>)>,
}

impl Term for Handles {
    fn name(&self) -> &'static str {
        "its handles on their paths"
    }

    fn add_rows(&self, at: &At<'_>, rows: &mut Rows) {
        for (gauge, weight, targets) in &self.tracks {
            let (value, by_probe) = gauge.measure(at.pose());
            let gradient = rows.wants_slopes().then(|| at.pose().gradient(at.scene.character(), &gauge.probe));
            for axis in 0..3 {
                let along = *weight * by_probe.row(axis).transpose();
                let slopes = gradient
                    .iter()
                    .flat_map(|gradient| gradient.entries())
                    .map(|(dof, slope)| (at.joint(dof), along.dot(slope)));
                rows.push(Kind::Cost, weight * (value[axis] - targets[at.knot][axis]), slopes);
            }
        }
    }
}
