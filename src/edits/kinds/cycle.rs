//! One cycle that repeats. `prepare` cuts it out of the clip before any edit is resolved.

use ballon_core::humanoid::Side;
use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::{Quat, UP, turn};
use ballon_formats::decimal::rounded;
use serde_json::json;

use super::prelude::*;
use crate::edits::FootChoice;

/// The change of velocity at the seam may be this many times the greatest elsewhere, and these m/s more.
const SEAM_RATIO: f64 = 1.25;
const SEAM_SPEED_TOLERANCE: f64 = 0.01;

/// Makes one cycle that repeats without a seam.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Motion", "x-problem" = "looped-run"))]
#[schemars(extend("examples" = [{}]))]
#[non_exhaustive]
pub struct LoopEdit {
    /// The cycle. Default: the whole clip if that already loops, and otherwise the best that is found.
    pub frames: Option<Frames>,
    /// The foot in the middle of whose stance the cycle starts, so that a set of loops are in step. Default: whichever has the best seam.
    pub foot: Option<FootChoice>,
}

impl EditKind for LoopEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: self.frames,
            role: Role::ChoosesCycle,
            in_window: InWindow::CROP_INSTEAD,
            in_sections: InSections::Never,
            in_adapter: false,
            in_audit: false,
            singles_out_a_leg: false,
            moves_footprints: false,
        }
    }

    fn check(&self, origin: &EditOrigin) -> Result<()> {
        if self.frames.is_some() && self.foot.is_some() {
            return Err(origin.error("has both `frames` and a `foot`", "keep one of the two"));
        }
        Ok(())
    }

    fn starting_foot(&self) -> Option<Side> {
        self.foot?.side()
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        true
    }

    fn resolve(&self, _: &EditContext<'_>, _: &mut Scenario) -> Result<Goal> {
        Ok(Goal::new(measure))
    }
}

/// The last pose should be the first, further on, and the change in a joint's velocity from the last step to the first should
/// be like those between other steps.
fn measure(result: &Comparison<'_>) -> Measure {
    let world = &result.after.world;
    let parts = result.after.body.parts();
    let last = world.len() - 1;
    let moved = |joint: usize, from: usize, to: usize| {
        world[to][joint].translation.vector - world[from][joint].translation.vector
    };
    let turned = turn(&UP, result.scenario.period_turn(result.capture));
    let change = |from: usize, to: usize, rotation: Quat| {
        let changes =
            parts.iter().map(|&(_, joint)| rotation * moved(joint, to, to + 1) - moved(joint, from, from + 1));
        greatest(changes.map(|change| change.norm())) / result.after.frame_time
    };
    let seam = change(last - 1, 0, turned);
    let elsewhere = greatest((1..last).map(|frame| change(frame - 1, frame, Quat::identity())));
    let centres = &result.after.centres_of_mass;
    let travel = centres[last] - centres[0];
    let from_centre = |joint: usize, frame: usize| world[frame][joint].translation.vector - centres[frame];
    let gap =
        greatest(parts.iter().map(|&(_, joint)| (from_centre(joint, last) - turned * from_centre(joint, 0)).norm()));
    let at_seam = |error, tolerance, unit| Deviation { error, tolerance, unit, frames: last..last + 1 };
    let cycle = result.frames.all;
    let stride = travel.norm();
    Measure {
        asked: Quantity::new(json!({ "frames": cycle }), format!("frames {cycle} with no seam")),
        achieved: Quantity::new(
            json!({ "travel": rounded(stride, 4), "seam_velocity_change": rounded(seam, 4) }),
            format!("{stride:.2} m a cycle; {seam:.2} m/s change at the seam, and up to {elsewhere:.2} elsewhere"),
        ),
        deviation: Deviation::worst([
            at_seam(seam, SEAM_RATIO * elsewhere + SEAM_SPEED_TOLERANCE, "m/s of change"),
            at_seam(gap, result.length_tolerance(), "m from the first pose"),
        ]),
    }
}
