//! A tilted floor.

use ballon_core::motion::geometry::{UP, Vec3, turn};
use ballon_formats::decimal::rounded;
use serde_json::json;

use super::prelude::*;

/// Tilts the floor about the stage's origin. Footprints, supports and obstacles rise with it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "World", "x-problem" = "uphill-walk"))]
#[schemars(extend("examples" = [{ "forward": 6 }]))]
#[non_exhaustive]
pub struct SlopeEdit {
    /// The floor's rise toward the stage's forward.
    #[schemars(range(min = -40.0, max = 40.0), extend("x-unit" = "°", "default" = 0))]
    pub forward: Option<f64>,
    /// The floor's rise toward the stage's left.
    #[schemars(range(min = -40.0, max = 40.0), extend("x-unit" = "°", "default" = 0))]
    pub left: Option<f64>,
}

impl EditKind for SlopeEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: None,
            role: Role::Scalable,
            in_window: InWindow::Refused("remove `window`, or move the window's footprints up"),
            in_sections: InSections::Alike,
            in_adapter: false,
            in_audit: true,
            singles_out_a_leg: false,
            moves_footprints: false,
        }
    }

    fn check(&self, origin: &EditOrigin) -> Result<()> {
        origin.require_any(&["forward", "left"])
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        true
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        let forward = self.forward.unwrap_or(0.0);
        let left = self.left.unwrap_or(0.0);
        let stage = &context.capture.stage;
        let gradient = |degrees: f64| (context.share * degrees.to_radians()).tan();
        scenario.environment.floor.origin = stage.origin;
        scenario.environment.floor.incline = turn(&UP, stage.yaw) * Vec3::new(gradient(left), 0.0, gradient(forward));
        Ok(Goal::new(move |result| measure(result, forward, left)))
    }
}

/// The height of each planted foot over its footprint on the slope.
fn measure(result: &Comparison<'_>, forward: f64, left: f64) -> Measure {
    let asked = Quantity::new(
        json!({ "forward": rounded(forward, 2), "left": rounded(left, 2) }),
        format!("{forward:.0}° forward, {left:.0}° left"),
    );
    let deviation = Deviation::worst(result.playback.footprints.iter().filter_map(|footprint| {
        let (miss, _) = result.after.footprint_miss(footprint)?;
        let frames = footprint.frames.clone();
        Some(Deviation { error: miss.y.abs(), tolerance: result.length_tolerance(), unit: "m off", frames })
    }));
    let achieved = match &deviation {
        Some(deviation) => Quantity::number(deviation.error, "m off it at most"),
        None => Quantity::unmeasured("no frame shows a footprint"),
    };
    Measure { asked, achieved, deviation }
}
