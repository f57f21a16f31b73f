use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};

/// An interval may become this many times longer or shorter than planned. Unbounded ones diverge.
const MOST_STRETCH: f64 = 2.5;
/// On the ground it may not shrink by more than this: a force cap would be met by hurrying through the clip.
const MOST_HURRY: f64 = 1.4;
/// The cost of a change of pace from one interval to the next. Every joint's speed jumps with the pace.
const PACE_WEIGHT: f64 = 12.0;
/// Rows for a factor of e past a bound.
const SCALE: f64 = 10.0;

/// Time stretches little and smoothly from its scenario. Each interval pays for itself, so a long phase costs more to
/// change than a short one.
pub struct TimeStretch {
    /// The cost of an interval stretched by a factor of e.
    pub weight: f64,
    /// For each interval, its planned length, and whether an edit has set that.
    pub planned: Vec<f64>,
    pub set: Vec<bool>,
}

impl Term for TimeStretch {
    fn name(&self) -> &'static str {
        "a pace near the captured one"
    }

    fn cause(&self) -> &'static str {
        "timing"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let Some(stretch) = at.transcription.layout.stretch(at.knot) else { return };
        rows.push(RowKind::Cost, self.weight * at.x[stretch], [(stretch, self.weight)]);
        let from_plan = (at.transcription.step(at.x, at.knot) / self.planned[at.knot]).ln();
        if self.set[at.knot] {
            rows.push(RowKind::Equality, SCALE * from_plan, [(stretch, SCALE)]);
        }
        let on_ground = (at.knot..=at.knot + 1).all(|knot| !at.transcription.feet_down(knot).is_empty());
        for (sign, most) in [(1.0, if on_ground { MOST_HURRY } else { MOST_STRETCH }), (-1.0, MOST_STRETCH)] {
            rows.push(RowKind::Inequality, SCALE * (most.ln() + sign * from_plan), [(stretch, sign * SCALE)]);
        }
        if let Some(next) = at.transcription.layout.stretch(at.knot + 1) {
            rows.push(
                RowKind::Cost,
                PACE_WEIGHT * (at.x[next] - at.x[stretch]),
                [(stretch, -PACE_WEIGHT), (next, PACE_WEIGHT)],
            );
        }
    }
}
