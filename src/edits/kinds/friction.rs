//! The floor's friction.

use super::prelude::*;
use crate::edits::measure::FORCE_TOLERANCE;

/// The least by which the friction used may pass the coefficient.
const LEAST_TOLERANCE: f64 = 0.005;
/// Seconds.
const LASTING_SLIP: f64 = 0.2;

/// Sets the floor's coefficient of friction, which is 0.9 without this edit.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "World", "x-problem" = "icy-jump"))]
#[schemars(extend("examples" = [{ "value": 0.5 }]))]
#[non_exhaustive]
pub struct FrictionEdit {
    /// The greatest ratio of the force along the floor to the force into it.
    #[schemars(range(min = 0.01, max = 3.0))]
    pub value: f64,
}

impl FrictionEdit {
    /// From its keys.
    pub fn new(value: f64) -> Self {
        Self { value }
    }
}

impl EditKind for FrictionEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: None,
            role: Role::Scalable,
            in_window: InWindow::Allowed,
            in_sections: InSections::Alike,
            in_adapter: true,
            in_audit: true,
            singles_out_a_leg: false,
            moves_footprints: false,
        }
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        true
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        scenario.environment.friction = context.toward(scenario.environment.friction, self.value);
        Ok(Goal::new(measure))
    }
}

/// An approximate clip has the capture's noise, which in one frame can look like any friction. So it misses only by a use that
/// lasts, and a briefer one shows nothing.
fn measure(result: &Comparison<'_>) -> Measure {
    let coefficient = result.after.environment.friction;
    let asked = Quantity::number(coefficient, "at most");
    let greatest_use = |length: usize, unit: &'static str| {
        let inner = result.unblended_frames();
        let intervals = (inner.start..(inner.end + 1).saturating_sub(length)).map(|first| first..first + length);
        let uses = intervals.filter_map(|frames| Some((result.after.friction_used(frames.clone())?, frames)));
        let (used, frames) = uses.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let tolerance = LEAST_TOLERANCE.max(FORCE_TOLERANCE * coefficient);
        Some((used, Deviation { error: (used - coefficient).max(0.0), tolerance, unit, frames }))
    };
    let Some((used, peak)) = greatest_use(1, "over") else {
        return Measure::informative(asked, Quantity::unmeasured("the ground never carries the body"));
    };
    let deviation = if result.playback.is_refined || !result.misses(&peak) {
        Some(peak)
    } else {
        let lasting = greatest_use((LASTING_SLIP / result.after.frame_time).ceil() as usize, "over on average");
        lasting.map(|(_, deviation)| deviation).filter(|deviation| result.misses(deviation))
    };
    Measure { asked, achieved: Quantity::number(used, "used"), deviation }
}
