//! A steadier stance.

use super::prelude::*;

/// Draws the centre of pressure from its captured place to the middle of the support.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Motion", "x-problem" = "steady-jump"))]
#[schemars(extend("examples" = [{ "amount": 0.6 }]))]
#[non_exhaustive]
pub struct BalanceEdit {
    /// The share of that way.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub amount: f64,
}

impl BalanceEdit {
    /// From its keys.
    pub fn new(amount: f64) -> Self {
        Self { amount }
    }
}

impl EditKind for BalanceEdit {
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

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        let amount = self.amount;
        scenario.balance = context.share * amount;
        Ok(Goal::new(move |result| {
            let offset = Quantity::number(result.after.pressure_offset(), "m from the middle of the support");
            Measure::informative(Quantity::number(amount, ""), offset)
        }))
    }
}
