//! A rough animation made physical. `prepare` drafts its clip before any edit is resolved.

use std::ops::RangeInclusive;

use ballon_core::contact::flights;
use serde_json::{Value, json};

use super::prelude::*;

/// Seconds from one key pose to the next.
const GAPS: RangeInclusive<f64> = 0.05..=60.0;

/// Takes the clip for key poses or a crude animation, and gives it contacts, flights and crouches.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Motion", "x-problem" = "sketched-hops"))]
#[schemars(extend("examples" = [{}]))]
#[non_exhaustive]
pub struct SketchEdit {
    /// Makes each frame a key pose, at these seconds, which are 0.05 to 60 apart. Default: the clip is an animation.
    #[schemars(extend("x-unit" = "s"))]
    pub times: Option<Vec<f64>>,
}

impl EditKind for SketchEdit {
    fn traits(&self) -> Traits {
        Traits::REMAKES_CLIP
    }

    fn check(&self, origin: &EditOrigin) -> Result<()> {
        let is_spaced = |pair: &[f64]| GAPS.contains(&(pair[1] - pair[0] + 1e-9));
        if self.times.as_ref().is_some_and(|times| times.len() < 2 || !times.windows(2).all(is_spaced)) {
            let remedy = "give the second of each key pose, 0.05 to 60 s after the last, as in [0, 0.5, 1.2]";
            return Err(origin.place_of("times").error("`times` cannot be this list", remedy));
        }
        Ok(())
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        true
    }

    fn draft(&self) -> Option<DraftRequest<'_>> {
        Some(DraftRequest { key_times: self.times.as_deref() })
    }

    fn resolve(&self, _: &EditContext<'_>, _: &mut Scenario) -> Result<Goal> {
        Ok(Goal::new(|result| {
            let footprints = result.after.footprints;
            let flights = flights(footprints, result.after.body_contacts, result.after.world.len()).len();
            Measure::informative(
                Quantity::new(Value::Null, "a physical motion"),
                Quantity::new(json!(flights), format!("{} footprints and {flights} flights", footprints.len())),
            )
        }))
    }
}
