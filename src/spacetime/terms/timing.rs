use super::{At, Term};
use crate::solver::{Kind, Rows};

/// An interval may become this many times longer or shorter than planned. Unbounded ones diverge.
const MOST_STRETCH: f64 = 2.5;
/// The cost of a change of pace from one interval to the next. Every joint's speed jumps with the pace.
const PACE_WEIGHT: f64 = 12.0;

/// Time stretches little and smoothly from its plan. Each interval pays for itself, so a long phase costs more to
/// change than a short one.
pub(crate) struct Timing {
    /// The cost of an interval stretched by a factor of e.
    pub weight: f64,
}

impl Term for Timing {
    fn name(&self) -> &'static str {
        "a pace near the captured one"
    }

    fn add_rows(&self, at: &At<'_>, rows: &mut Rows) {
        let Some(stretch) = at.scene.layout.stretch(at.knot) else { return };
        rows.push(Kind::Cost, self.weight * at.x[stretch], [(stretch, self.weight)]);
        for sign in [1.0, -1.0] {
            rows.push(Kind::Inequality, MOST_STRETCH.ln() + sign * at.x[stretch], [(stretch, sign)]);
        }
        if let Some(next) = at.scene.layout.stretch(at.knot + 1) {
            rows.push(
                Kind::Cost,
                PACE_WEIGHT * (at.x[next] - at.x[stretch]),
                [(stretch, -PACE_WEIGHT), (next, PACE_WEIGHT)],
            );
        }
    }
}
