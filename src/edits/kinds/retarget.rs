//! The motion on another skeleton. `prepare` makes that clip before any edit is resolved.

use std::collections::BTreeMap;

use ballon_core::humanoid::stature;

use super::prelude::*;
use crate::edits::measure::SIZE_TOLERANCE;
use crate::edits::part_names;

/// Puts the motion on another skeleton, on a robot, or on its own skeleton at another size. A child, a giant or a robot then
/// moves by its own physics.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Character", "x-problem" = "child-run"))]
#[schemars(extend("examples" = [{ "scale": 0.6 }]))]
#[non_exhaustive]
pub struct RetargetEdit {
    /// The file that has the skeleton, or a robot's URDF or MJCF file, relative to the problem. Default: the clip's own skeleton.
    #[schemars(extend("format" = "path"))]
    pub to: Option<String>,
    /// Times that skeleton's height.
    #[schemars(range(min = 0.2, max = 5.0), extend("x-unit" = "×", "default" = 1))]
    pub scale: Option<f64>,
    /// The unit of the file `to`. Default: inferred.
    #[schemars(range(min = 1e-6, max = 1e3), extend("x-unit" = "m"))]
    pub metres_per_unit: Option<f64>,
    /// The joint of the file `to` that plays each body part, as in the problem's own `parts`. Default: inferred.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[schemars(schema_with = "part_names::<String>")]
    pub parts: BTreeMap<String, String>,
}

impl RetargetEdit {
    pub(crate) fn scale(&self) -> f64 {
        self.scale.unwrap_or(1.0)
    }
}

impl EditKind for RetargetEdit {
    fn traits(&self) -> Traits {
        Traits::REMAKES_CLIP
    }

    fn check(&self, origin: &EditOrigin) -> Result<()> {
        if self.to.is_none() && !self.parts.is_empty() {
            return Err(origin.error("has `parts` and no `to`", "name the clip's own joints in the problem's [parts]"));
        }
        origin.require_any(&["to", "scale"])
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        true
    }

    fn target_rig(&self) -> Option<&Self> {
        Some(self)
    }

    fn resolve(&self, _: &EditContext<'_>, _: &mut Scenario) -> Result<Goal> {
        let scale = self.scale();
        Ok(Goal::new(move |result| measure(result, scale)))
    }
}

/// The written body's height, less what `limb_length` edits have added to it.
fn measure(result: &Comparison<'_>, scale: f64) -> Measure {
    let capture = result.capture;
    if let Some(robot) = &result.after.body.robot {
        let asked = Quantity::new(robot.name.as_str().into(), format!("the robot {}", robot.name.escape_debug()));
        return Measure::informative(
            asked,
            Quantity::number(result.after.body.mass, &format!("kg on {} hinges", robot.hinges.len())),
        );
    }
    let rig = &result.after.body.rig;
    let lengthened =
        stature(rig, &result.scenario.reshape(&capture.clip).world()) - stature(rig, &capture.clip.world());
    let height = stature(rig, &result.after.world) - lengthened;
    Measure {
        asked: Quantity::number(scale, "× the skeleton's height"),
        achieved: Quantity::number(height, "m tall"),
        deviation: capture.target_stature.map(|target| Deviation {
            error: (height - target).abs(),
            tolerance: SIZE_TOLERANCE * target,
            unit: "m off",
            frames: result.all_frames(),
        }),
    }
}
