//! Softer, stiffer, weaker or stronger muscles.

use std::sync::Arc;

use ballon_core::motion::filter::rms;
use ballon_spacetime::MuscleScales;
use serde_json::json;

use super::prelude::*;
use crate::edits::JointGroup;

/// Scales the muscles of a group of joints. A softer muscle sags under its load.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Character", "x-problem" = "soft-knees-jump"))]
#[schemars(extend("examples" = [{ "joints": "knees", "stiffness": 0.6 }]))]
#[non_exhaustive]
pub struct MuscleEdit {
    /// The group of joints.
    pub joints: JointGroup,
    /// Times the usual stiffness.
    #[schemars(range(min = 0.05, max = 20.0), extend("x-unit" = "×", "default" = 1))]
    pub stiffness: Option<f64>,
    /// Times the usual damping.
    #[schemars(range(min = 0.05, max = 20.0), extend("x-unit" = "×", "default" = 1))]
    pub damping: Option<f64>,
    /// Times the usual torque limit.
    #[schemars(range(min = 0.05, max = 20.0), extend("x-unit" = "×", "default" = 1))]
    pub strength: Option<f64>,
}

impl MuscleEdit {
    /// With the default for every other key.
    pub fn new(joints: JointGroup) -> Self {
        Self { joints, stiffness: None, damping: None, strength: None }
    }
}

impl EditKind for MuscleEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: None,
            role: Role::Scalable,
            in_window: InWindow::Allowed,
            in_sections: InSections::Alike,
            in_adapter: false,
            in_audit: false,
            singles_out_a_leg: self.joints.is_one_leg(),
            moves_footprints: false,
        }
    }

    fn check(&self, origin: &EditOrigin) -> Result<()> {
        origin.require_any(&["stiffness", "damping", "strength"])
    }

    fn conflicts_with(&self, other: &Self) -> bool {
        self.joints.overlaps(other.joints)
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        let [stiffness, damping, strength] =
            [self.stiffness, self.damping, self.strength].map(|scale| scale.unwrap_or(1.0));
        let is_robot = scenario.body.robot.is_some();
        let joints = change_muscles(context, scenario, self.joints, |muscle| {
            muscle.stiffness = context.toward(1.0, stiffness);
            muscle.damping = context.toward(1.0, damping);
            muscle.strength = if is_robot { 1.0 } else { context.toward(1.0, strength) };
            muscle.is_compliant |= muscle.stiffness != 1.0 || muscle.damping != 1.0;
        })?;
        // A robot's strength is its motors' limits, against which its result is measured too.
        let hinges = scenario.body.robot.iter_mut().flat_map(|robot| &mut Arc::make_mut(robot).hinges);
        for hinge in hinges.filter(|hinge| joints.contains(&hinge.joint)) {
            hinge.torque_limit = hinge.torque_limit.map(|limit| context.toward(1.0, strength) * limit);
        }
        Ok(Goal::new(move |result| {
            let asked = Quantity::new(
                json!({ "stiffness": stiffness, "damping": damping, "strength": strength }),
                format!("{stiffness} × stiffness, {damping} × damping, {strength} × strength"),
            );
            Measure::informative(asked, rotation_change(result, &joints))
        }))
    }
}

/// Applies `change` to the muscles of each joint of `group`, and gives those joints.
pub(super) fn change_muscles(
    context: &EditContext<'_>,
    scenario: &mut Scenario,
    group: JointGroup,
    change: impl Fn(&mut MuscleScales),
) -> Result<Vec<usize>> {
    let joints = group.joints(&scenario.body);
    if joints.is_empty() {
        let remedy = "choose a group that the body has; `ballon inspect` shows its parts";
        return Err(context.origin.error("selects no joint", remedy));
    }
    let muscles = &mut scenario.muscles;
    for &joint in &joints {
        let index = muscles.iter().position(|muscle| muscle.joint == joint).unwrap_or_else(|| {
            let tension = vec![1.0; context.world.len()];
            muscles.push(MuscleScales {
                joint,
                stiffness: 1.0,
                damping: 1.0,
                strength: 1.0,
                tension,
                is_compliant: false,
            });
            muscles.len() - 1
        });
        change(&mut muscles[index]);
    }
    Ok(joints)
}

/// How far `joints` have turned from their captured rotations.
pub(super) fn rotation_change(result: &Comparison<'_>, joints: &[usize]) -> Quantity {
    let angles = joints.iter().flat_map(|&joint| {
        result.all_frames().map(move |frame| {
            let captured = result.local_rotation(result.before, result.source(frame), joint);
            result.local_rotation(result.after, frame, joint).angle_to(&captured)
        })
    });
    Quantity::number(rms(angles).to_degrees(), "° from the capture, as a root mean square")
}
