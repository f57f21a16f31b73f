//! Tense or relaxed joints.

use super::muscle::{change_muscles, rotation_change};
use super::prelude::*;
use crate::edits::JointGroup;
use crate::edits::context::DEFAULT_EASE;

/// Scales how firmly joints follow their reference motion, and leaves that motion. Under 1 they lag, overshoot and give
/// way to a shove; over 1 they track.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Character", "x-problem" = "relaxed-arms-run"))]
#[schemars(extend("examples" = [{ "joints": "arms", "scale": 0.4 }]))]
#[non_exhaustive]
pub struct TensionEdit {
    /// The group of joints.
    pub joints: JointGroup,
    /// Times the usual tension.
    #[schemars(range(min = 0.05, max = 20.0), extend("x-unit" = "×"))]
    pub scale: f64,
    /// The frames in which it acts. Default: all.
    pub frames: Option<Frames>,
    /// How long it takes to come on before its frames, and to go off after them.
    #[schemars(range(min = 0.0, max = 10.0), extend("x-unit" = "s", "default" = DEFAULT_EASE))]
    pub ease: Option<f64>,
}

impl TensionEdit {
    /// With the default for every other key.
    pub fn new(joints: JointGroup, scale: f64) -> Self {
        Self { joints, scale, frames: None, ease: None }
    }
}

impl EditKind for TensionEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: self.frames,
            role: Role::Scalable,
            in_window: InWindow::Allowed,
            in_sections: InSections::Alike,
            in_adapter: false,
            in_audit: false,
            singles_out_a_leg: self.joints.is_one_leg(),
            moves_footprints: false,
        }
    }

    fn conflicts_with(&self, other: &Self) -> bool {
        Frames::are_at_once(self.frames, other.frames) && self.joints.overlaps(other.joints)
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        let scale = self.scale;
        let joints = change_muscles(context, scenario, self.joints, |muscle| {
            let factors = context.eased(self.ease).map(|on| context.toward(1.0, scale).powf(on));
            muscle.tension.iter_mut().zip(factors).for_each(|(tension, factor)| *tension *= factor);
            muscle.is_compliant = true;
        })?;
        Ok(Goal::new(move |result| {
            Measure::informative(Quantity::number(scale, "×"), rotation_change(result, &joints))
        }))
    }
}
