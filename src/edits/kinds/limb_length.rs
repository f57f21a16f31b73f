//! Longer or shorter limbs.

use std::sync::Arc;

use ballon_core::humanoid::{Humanoid, Limb, Rig, Side};
use ballon_core::model::CollisionShape;
use ballon_core::motion::geometry::UP;
use ballon_spacetime::BoneScale;

use super::prelude::*;
use crate::edits::LimbChoice;
use crate::edits::measure::SIZE_TOLERANCE;
use crate::text::variant_name;

/// Scales both long bones of a limb, keeping their mass. The written skeleton changes too.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Character", "x-problem" = "short-leg-run"))]
#[schemars(extend("examples" = [{ "limb": "left_leg", "scale": 0.92 }]))]
#[non_exhaustive]
pub struct LimbLengthEdit {
    /// The limb, or the pair.
    pub limb: LimbChoice,
    /// Times the captured length.
    #[schemars(range(min = 0.25, max = 4.0), extend("x-unit" = "×"))]
    pub scale: f64,
}

impl LimbLengthEdit {
    /// From its keys.
    pub fn new(limb: LimbChoice, scale: f64) -> Self {
        Self { limb, scale }
    }
}

impl EditKind for LimbLengthEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: None,
            role: Role::Scalable,
            in_window: InWindow::CROP_INSTEAD,
            in_sections: InSections::Alike,
            in_adapter: false,
            in_audit: false,
            singles_out_a_leg: matches!(self.limb, LimbChoice::LeftLeg | LimbChoice::RightLeg),
            moves_footprints: false,
        }
    }

    fn conflicts_with(&self, other: &Self) -> bool {
        self.limb.overlaps(other.limb)
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        let choice = self.limb;
        let scale = context.toward(1.0, self.scale);
        let skeleton = &context.capture.clip.skeleton;
        let Humanoid { rig, segments, axes, palms, robot, .. } = &mut scenario.body;
        if !choice.is_leg() && robot.as_ref().is_some_and(|robot| !robot.has_arms) {
            return Err(context.origin.error("needs arms, and the robot has none", "remove it"));
        }
        for &side in choice.sides() {
            if !choice.is_leg() {
                let palm = &mut palms[side.index()];
                palm.ball.local *= scale;
                palm.heel = palm.ball;
            }
            let limb = limb_of(rig, choice, side);
            // Twist joints may hang beside the limb's own.
            let is_along = |&joint: &usize| {
                skeleton.descends(joint, limb.root) && (joint == limb.end || !skeleton.descends(joint, limb.end))
            };
            let joints = (limb.root + 1..skeleton.joints.len()).filter(is_along);
            scenario.bone_scales.extend(joints.map(|joint| BoneScale { joint, scale }));
            // A robot's bone may be several links.
            let chain = skeleton.chain(limb.root, limb.end);
            let bones = if robot.is_some() { &chain[..chain.len() - 1] } else { &[limb.root, limb.middle] };
            for segment in segments.iter_mut().filter(|segment| bones.contains(&segment.joint)) {
                segment.inertia = segment.inertia.stretched(&(axes[segment.joint] * UP), scale);
            }
            let shapes = robot.iter_mut().flat_map(|robot| &mut Arc::make_mut(robot).shapes);
            for (_, shape) in shapes.filter(|(_, shape)| bones.contains(&shape.parent)) {
                *shape = CollisionShape::capsule(shape.parent, shape.ends().map(|end| scale * end), shape.radius);
            }
        }
        Ok(Goal::new(move |result| measure(result, choice, scale)))
    }
}

fn limb_of(rig: &Rig, choice: LimbChoice, side: Side) -> Limb {
    if choice.is_leg() { rig.legs[side.index()] } else { rig.arms[side.index()] }
}

/// Each limb's mean length over the clip, as a captured bone's length may vary from frame to frame.
fn measure(result: &Comparison<'_>, choice: LimbChoice, scale: f64) -> Measure {
    let samples = choice.sides().iter().map(|&side| {
        let limb = limb_of(&result.after.body.rig, choice, side);
        let written: f64 = result.after.world.iter().map(|pose| limb.length(pose)).sum();
        let captured: f64 =
            result.all_frames().map(|frame| limb.length(&result.before.world[result.source(frame)])).sum();
        Sample { asked: scale, achieved: written / captured, frames: result.all_frames() }
    });
    Measure {
        asked: Quantity::number(scale, &format!("× for {}", variant_name(choice))),
        ..Measure::worst_of(samples, ["×", "off"], SIZE_TOLERANCE * scale)
    }
}
