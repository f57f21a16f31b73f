use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::knot::PerInterval;
use crate::weights::scale;

/// An interval may be up to this many times longer or shorter than planned. Without a bound the solve diverges.
const MAX_STRETCH: f64 = 2.5;
/// On the ground it may be only this many times shorter, or a force cap would be met by hurrying through the clip.
const MAX_STANCE_SPEED_UP: f64 = 1.4;

/// The intervals stretch little and smoothly from their planned lengths. Each has its own cost, so a long phase costs
/// more to change than a short one.
pub struct TimeStretch {
    /// Per unit of log-stretch.
    pub weight: f64,
    /// Per unit of difference in log-stretch between neighbouring intervals.
    pub change_weight: f64,
    /// Each interval's planned length in seconds.
    pub planned: PerInterval<f64>,
    /// For each interval, whether an edit has fixed its length.
    pub is_fixed: PerInterval<bool>,
}

impl Term for TimeStretch {
    fn description(&self) -> &'static str {
        "a pace near the captured one"
    }

    fn cause(&self) -> &'static str {
        "timing"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let Some(stretch) = at.transcription.layout.stretch(at.knot) else { return };
        rows.push(RowKind::Cost, self.weight * at.x[stretch], [(stretch, self.weight)]);
        let from_plan = (at.transcription.step(at.x, at.knot) / self.planned[at.knot]).ln();
        if self.is_fixed[at.knot] {
            rows.push(RowKind::Equality, scale::STRETCH * from_plan, [(stretch, scale::STRETCH)]);
        }
        let on_ground = [at.knot, at.knot + 1].into_iter().all(|knot| !at.transcription.is_airborne(knot));
        for (sign, most) in [(1.0, if on_ground { MAX_STANCE_SPEED_UP } else { MAX_STRETCH }), (-1.0, MAX_STRETCH)] {
            rows.push(
                RowKind::Inequality,
                scale::STRETCH * (most.ln() + sign * from_plan),
                [(stretch, sign * scale::STRETCH)],
            );
        }
        if let Some(next) = at.transcription.layout.stretch(at.knot + 1) {
            rows.push(
                RowKind::Cost,
                self.change_weight * (at.x[next] - at.x[stretch]),
                [(stretch, -self.change_weight), (next, self.change_weight)],
            );
        }
    }
}
