//! One clip after another. `prepare` drafts the whole before any edit is resolved.

use serde_json::json;

use super::prelude::*;

/// Another clip follows, from wherever the motion so far ends. It may have any rig and rate. Its frames are numbered on from the last so far.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Assembly", "x-problem" = "walk-into-run"))]
#[schemars(extend("examples" = [{ "clip": "sample:run" }]))]
#[non_exhaustive]
pub struct JoinEdit {
    /// The file of the clip that follows, relative to the problem, or a sample.
    #[schemars(extend("format" = "path"))]
    pub clip: String,
    /// The name of that file's animation. Default: the first.
    pub animation: Option<String>,
    /// The frames of that clip to use, by its own numbers. Default: all, less a leading rest pose.
    pub frames: Option<Frames>,
}

impl JoinEdit {
    /// With the default for every other key.
    pub fn new(clip: impl Into<String>) -> Self {
        Self { clip: clip.into(), animation: None, frames: None }
    }
}

impl EditKind for JoinEdit {
    fn traits(&self) -> Traits {
        Traits::REMAKES_CLIP
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        false
    }

    fn assembly(&self) -> Option<Assembly<'_>> {
        Some(Assembly::Join)
    }

    fn other_clip(&self) -> Option<OtherClip<'_>> {
        let frames = self.frames.map(|frames| ("frames", frames));
        Some(OtherClip { name: &self.clip, animation: self.animation.as_deref(), frames })
    }

    fn resolve(&self, context: &EditContext<'_>, _: &mut Scenario) -> Result<Goal> {
        let (clip, frames) = (self.clip.clone(), context.used.number(&context.frames));
        Ok(Goal::new(move |_| {
            Measure::informative(
                Quantity::new(json!(clip), "another clip to follow"),
                Quantity::new(json!({ "frames": frames }), format!("a transition in frames {frames}")),
            )
        }))
    }
}
