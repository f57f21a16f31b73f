use super::{At, Term};
use crate::solver::{Kind, Rows};

/// Rows for each radian, or each metre of a slide.
const SCALE: f64 = 3.0;

/// Each bounded joint stays within its range.
pub(crate) struct JointRange;

impl Term for JointRange {
    fn name(&self) -> &'static str {
        "its joints within their range"
    }

    fn limit(&self) -> &'static str {
        "reach"
    }

    fn add_rows(&self, at: &At<'_>, rows: &mut Rows) {
        for (dof, range) in &at.scene.figure.ranges[at.knot] {
            let variable = at.joint(*dof);
            rows.push(Kind::Inequality, SCALE * (at.x[variable] - range.start), [(variable, SCALE)]);
            rows.push(Kind::Inequality, SCALE * (range.end - at.x[variable]), [(variable, -SCALE)]);
        }
    }
}
