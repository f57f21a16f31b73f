//! A stance taken for a coming force. Only the adapter does it.

use ballon_core::motion::geometry::{Transform, level};
use serde_json::Value;

use super::prelude::*;

/// A foot that lands this many seconds into an interaction was already ahead as it began, and makes the last step before it.
pub(crate) const LAST_STEP: f64 = 0.25;

/// Tells the character beforehand of the forces and loads in the frames, so that it takes a wider base.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Adapter only", "x-problem" = "adapt/braced-stand"))]
#[schemars(extend("examples" = [{ "frames": [20, 30] }]))]
#[non_exhaustive]
pub struct BraceEdit {
    /// The frames in which they act.
    pub frames: Frames,
}

impl BraceEdit {
    /// From its keys.
    pub fn new(frames: Frames) -> Self {
        Self { frames }
    }
}

impl EditKind for BraceEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: Some(self.frames),
            role: Role::AdapterOnly,
            in_window: InWindow::Allowed,
            in_sections: InSections::Never,
            in_adapter: true,
            in_audit: false,
            singles_out_a_leg: false,
            moves_footprints: false,
        }
    }

    fn conflicts_with(&self, other: &Self) -> bool {
        self.frames.overlaps(other.frames)
    }

    fn adapter_input(&self) -> AdapterInput<'_> {
        AdapterInput::Interaction
    }

    fn resolve(&self, context: &EditContext<'_>, _: &mut Scenario) -> Result<Goal> {
        let start = context.frames.start;
        Ok(Goal::new(move |result| {
            Measure::informative(Quantity::new(Value::Null, "a wider base"), base_growth(result, start))
        }))
    }
}

/// How much further apart than captured the feet are at the last step before the capture's frame `start`.
fn base_growth(result: &Comparison<'_>, start: usize) -> Quantity {
    let after = result.after;
    let base = |pose: &[Transform]| {
        let [left, right] = after.body.rig.legs.map(|leg| pose[leg.end].translation.vector);
        level(&(left - right)).norm()
    };
    let latest = result.playback.frames_of(&(start..start + 1)).start + (LAST_STEP / after.frame_time) as usize;
    let landings = after.footprints.iter().map(|print| print.frames.start);
    let frame = landings.filter(|landing| *landing <= latest).max().unwrap_or(0).min(after.world.len() - 1);
    let growth = base(&after.world[frame]) - base(&result.before.world[result.source(frame)]);
    Quantity::number(growth, "m more between the feet at the last step")
}
