//! The weight of the captured poses in the objective.

use super::prelude::*;

/// Sets how closely the captured poses are kept, against smooth forces and the planned timing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Motion", "x-problem" = "faithful-run"))]
#[schemars(extend("examples" = [{ "weight": 2 }]))]
#[non_exhaustive]
pub struct FidelityEdit {
    /// Times the usual weight.
    #[schemars(range(min = 0.05, max = 20.0), extend("x-unit" = "×"))]
    pub weight: f64,
}

impl FidelityEdit {
    /// From its keys.
    pub fn new(weight: f64) -> Self {
        Self { weight }
    }
}

impl EditKind for FidelityEdit {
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
        let weight = self.weight;
        scenario.fidelity = context.toward(1.0, weight);
        Ok(Goal::new(move |result| {
            let change = Quantity::number(result.pose_change(), "m from the captured pose");
            Measure::informative(Quantity::number(weight, "×"), change)
        }))
    }
}
