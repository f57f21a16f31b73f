//! How far the performance follows the edits.

use super::prelude::*;

/// Sets how far wind-up, arm swing, tuck and lean follow what the other edits demand. Alone, it changes nothing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Motion", "x-problem" = "eager-jump"))]
#[schemars(extend("examples" = [{ "amount": 1.5 }]))]
#[non_exhaustive]
pub struct EffortEdit {
    /// At 0 the captured poses are kept as far as the physics allows. The default is 1.
    #[schemars(range(min = 0.0, max = 3.0), extend("x-unit" = "×"))]
    pub amount: f64,
}

impl EffortEdit {
    /// From its keys.
    pub fn new(amount: f64) -> Self {
        Self { amount }
    }
}

impl EditKind for EffortEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: None,
            role: Role::Scalable,
            in_window: InWindow::Allowed,
            in_sections: InSections::Alike,
            in_adapter: false,
            in_audit: false,
            singles_out_a_leg: false,
            moves_footprints: false,
        }
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        true
    }

    fn changes_the_plan(&self) -> bool {
        false
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        let amount = self.amount;
        scenario.effort = context.toward(1.0, amount);
        Ok(Goal::new(move |result| {
            let change = Quantity::number(result.pose_change(), "m from the captured pose");
            Measure::informative(Quantity::number(amount, "×"), change)
        }))
    }
}
