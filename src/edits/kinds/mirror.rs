//! Left and right exchanged. `prepare` makes that clip before any edit is resolved.

use serde_json::Value;

use super::prelude::*;

/// Left and right change places, in the motion so far. Later edits name the limbs of the mirrored motion.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Assembly", "x-problem" = "mirrored-walk"))]
#[schemars(extend("examples" = [{}], "properties" = {}))]
#[non_exhaustive]
pub struct MirrorEdit {}

impl EditKind for MirrorEdit {
    fn traits(&self) -> Traits {
        Traits::REMAKES_CLIP
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        false
    }

    fn changes_the_plan(&self) -> bool {
        false
    }

    fn assembly(&self) -> Option<Assembly<'_>> {
        Some(Assembly::Mirror)
    }

    fn resolve(&self, _: &EditContext<'_>, _: &mut Scenario) -> Result<Goal> {
        Ok(Goal::new(|result| {
            let asked = Quantity::new(Value::Null, "left and right exchanged");
            Measure::informative(asked, Quantity::number(result.pose_change(), "m from the mirrored poses"))
        }))
    }
}
