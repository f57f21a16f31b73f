//! Some parts moved by another clip. `prepare` drafts that before any edit is resolved.

use serde_json::json;

use super::prelude::*;
use crate::edits::{BodyGroup, OneOrMore};

/// Some parts of the body take the motion of another clip, of any rig and rate. If both clips step, they are kept in step.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Assembly", "x-problem" = "striding-walk"))]
#[schemars(extend("examples" = [{ "clip": "sample:walk", "parts": ["arms"] }]))]
#[non_exhaustive]
pub struct LayerEdit {
    /// The file of the other clip, relative to the problem, or a sample.
    #[schemars(extend("format" = "path"))]
    pub clip: String,
    /// The parts that take its motion. The legs bring the pelvis and the travel with them.
    #[serde(deserialize_with = "OneOrMore::list")]
    #[schemars(with = "OneOrMore<BodyGroup>")]
    pub parts: Vec<BodyGroup>,
    /// The name of that file's animation. Default: the first.
    pub animation: Option<String>,
    /// The frames of the other clip to use, by its own numbers. Default: all, less a leading rest pose.
    pub from: Option<Frames>,
    /// The frames of the motion so far in which it acts. Default: all.
    pub frames: Option<Frames>,
    /// Its weight beside the motion so far, which has 1. Default: it replaces that motion.
    #[schemars(range(min = 0.01, max = 1e6))]
    pub priority: Option<f64>,
}

impl LayerEdit {
    /// With the default for every other key.
    pub fn new(clip: impl Into<String>, parts: impl Into<Vec<BodyGroup>>) -> Self {
        Self { clip: clip.into(), parts: parts.into(), animation: None, from: None, frames: None, priority: None }
    }
}

impl EditKind for LayerEdit {
    fn traits(&self) -> Traits {
        Traits::REMAKES_CLIP
    }

    fn check(&self, origin: &EditOrigin) -> Result<()> {
        if self.parts.is_empty() {
            return Err(origin.error("has no `parts`", "name at least one, as in parts = [\"arms\"]"));
        }
        Ok(())
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        false
    }

    fn assembly(&self) -> Option<Assembly<'_>> {
        Some(Assembly::Layer(self))
    }

    fn other_clip(&self) -> Option<OtherClip<'_>> {
        let frames = self.from.map(|frames| ("from", frames));
        Some(OtherClip { name: &self.clip, animation: self.animation.as_deref(), frames })
    }

    fn resolve(&self, _: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        scenario.trusts_captured_arms = false;
        let parts = json!(self.parts);
        Ok(Goal::new(move |result| {
            let asked = Quantity::new(parts.clone(), "another clip's motion");
            Measure::informative(asked, Quantity::number(result.pose_change(), "m from the layered poses"))
        }))
    }
}
