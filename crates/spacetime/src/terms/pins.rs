use ballon_core::motion::geometry::Vec3;
use ballon_solver::{Kind, Rows};

use super::{At, PER_METRE, Term};
use crate::gauge::Gauge;

/// The cost of a metre from an easing pin's target.
const EASING_WEIGHT: f64 = 100.0;

/// A pin's target at a knot where it acts, and how far it has eased in.
type Target = Option<(Vec3, f64)>;

/// Pinned joints are at their targets. While a pin eases in or out, its target is only a cost.
pub struct Pins {
    pub tracks: Vec<(Gauge, Vec<Target>)>,
}

impl Term for Pins {
    fn name(&self) -> &'static str {
        "a pinned joint at its target"
    }

    fn limit(&self) -> &'static str {
        "reach"
    }

    fn add_rows(&self, at: &At<'_>, rows: &mut Rows) {
        for (gauge, targets) in &self.tracks {
            match targets[at.knot] {
                Some((target, 1.0)) => at.hold(rows, Kind::Equality, PER_METRE, gauge, &target),
                Some((target, eased)) => at.hold(rows, Kind::Cost, EASING_WEIGHT * eased, gauge, &target),
                None => {}
            }
        }
    }
}
