//! A heavier, lighter, wider or displaced segment.

use std::sync::Arc;

use ballon_core::humanoid::{Humanoid, Part};
use ballon_core::motion::geometry::{FORWARD, Mat3, UP};

use super::prelude::*;
use crate::edits::SegmentChoice;

/// Scales or moves a segment's mass, or widens the segment. The body's mass, and so its weight, changes with it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Character", "x-problem" = "heavy-belly-walk"))]
#[schemars(extend("examples" = [{ "segment": "belly", "scale": 2 }]))]
#[non_exhaustive]
pub struct SegmentMassEdit {
    /// The segment, or several.
    pub segment: SegmentChoice,
    /// Times its mass.
    #[schemars(range(min = 0.05, max = 20.0), extend("x-unit" = "×", "default" = 1))]
    pub scale: Option<f64>,
    /// Times its width and its depth. Its mass grows with the square of that, and its shape with it.
    #[schemars(range(min = 0.3, max = 3.0), extend("x-unit" = "×", "default" = 1))]
    pub girth: Option<f64>,
    /// How far its centre of mass moves, along the segment's own forward, left and up.
    #[serde(rename = "move")]
    #[schemars(extend("x-unit" = "m"))]
    pub shift: Option<Vector>,
}

impl SegmentMassEdit {
    /// With the default for every other key.
    pub fn new(segment: SegmentChoice) -> Self {
        Self { segment, scale: None, girth: None, shift: None }
    }
}

impl EditKind for SegmentMassEdit {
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

    fn check(&self, origin: &EditOrigin) -> Result<()> {
        origin.require_any(&["scale", "girth", "move"])?;
        origin.check_axes("move", self.shift, VectorSpace::Stage)
    }

    fn conflicts_with(&self, other: &Self) -> bool {
        self.segment.overlaps(other.segment)
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        let asked = self.scale.unwrap_or(1.0) * self.girth.unwrap_or(1.0).powi(2);
        let girth = context.toward(1.0, self.girth.unwrap_or(1.0));
        let scale = context.toward(1.0, self.scale.unwrap_or(1.0)) * girth * girth;
        let shift = context.share * self.shift.unwrap_or_default().parts();
        scenario.has_mass_edit = true;
        let Humanoid { segments, axes, mass, robot, .. } = &mut scenario.body;
        if segments.iter().all(|segment| !self.segment.parts().contains(&segment.part)) {
            return Err(context
                .origin
                .error("selects no link of the robot", "choose another `segment`, or add a `load`"));
        }
        let shapes = robot.iter_mut().flat_map(|robot| &mut Arc::make_mut(robot).shapes);
        shapes.filter(|(part, _)| self.segment.parts().contains(part)).for_each(|(_, shape)| shape.radius *= girth);
        for segment in segments.iter_mut().filter(|segment| self.segment.parts().contains(&segment.part)) {
            *mass += (scale - 1.0) * segment.inertia.mass;
            segment.inertia = segment.inertia.scaled(scale);
            segment.girth *= girth;
            // A foot is long toward its toes, and every other segment along its own up.
            let along = axes[segment.joint] * if matches!(segment.part, Part::Foot(_)) { FORWARD } else { UP };
            let widen = girth * Mat3::identity() + (1.0 - girth) * along * along.transpose();
            segment.inertia.second_moment = widen * segment.inertia.second_moment * widen;
            segment.inertia.centre += axes[segment.joint] * shift;
        }
        Ok(Goal::new(move |result| {
            Measure::informative(
                Quantity::number(asked, "× its mass"),
                Quantity::number(result.after.body.mass, "kg in all"),
            )
        }))
    }
}
