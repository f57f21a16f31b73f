//! A carried mass.

use ballon_core::environment::{ExternalLoad, LoadSample};
use ballon_core::motion::geometry::Vec3;

use super::prelude::*;

/// A point mass carried at a joint.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "World", "x-problem" = "suitcase-walk"))]
#[schemars(extend("examples" = [{ "at": "right_hand", "mass": 10 }]))]
#[non_exhaustive]
pub struct LoadEdit {
    /// The joint that carries it.
    #[schemars(extend("format" = "joint"))]
    pub at: String,
    /// Its mass.
    #[schemars(range(min = 0.0, max = 1e5), extend("x-unit" = "kg"))]
    pub mass: f64,
    /// The frames in which it is carried. Default: all.
    pub frames: Option<Frames>,
}

impl LoadEdit {
    /// With the default for every other key.
    pub fn new(at: impl Into<String>, mass: f64) -> Self {
        Self { at: at.into(), mass, frames: None }
    }
}

impl EditKind for LoadEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: self.frames,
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
        false
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        let mass = self.mass;
        let frames =
            context.switched().map(|on| LoadSample { mass: on * context.share * mass, force: Vec3::zeros() }).collect();
        scenario.environment.loads.push(ExternalLoad { joint: context.joint("at", &self.at)?, frames });
        let frames = context.frames.clone();
        Ok(Goal::new(move |result| {
            let carried = result.after.mean_ground_reaction(result.playback.frames_of(&frames)).y;
            Measure::informative(
                Quantity::number(mass, "kg"),
                Quantity::number(carried, "N from the ground on average"),
            )
        }))
    }
}
