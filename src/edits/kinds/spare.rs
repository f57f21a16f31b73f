//! A limp.

use ballon_core::contact::Footprint;
use ballon_core::humanoid::{Extremity, Side};
use ballon_core::motion::filter::runs;
use ballon_core::motion::geometry::{FORWARD, Vec3};
use ballon_spacetime::TimedInterval;

use super::prelude::*;
use crate::edits::LimbChoice;

// For a leg that is wholly spared.
/// The share by which its time alone on the ground is shorter.
const HURRY: f64 = 0.45;
/// The share by which the other leg's is longer.
const LINGER: f64 = 0.5;
/// The share by which the other foot's step is shorter.
const SHORTENING: f64 = 0.25;

/// Spares a leg: it bears less, and for less time. The other foot hurries down, after a shorter step.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Character", "x-problem" = "sore-leg-walk"))]
#[schemars(extend("examples" = [{ "limb": "right_leg", "amount": 0.4 }]))]
#[non_exhaustive]
pub struct SpareEdit {
    /// "left_leg" or "right_leg".
    pub limb: LimbChoice,
    /// How much it is spared.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub amount: f64,
}

impl SpareEdit {
    /// From its keys.
    pub fn new(limb: LimbChoice, amount: f64) -> Self {
        Self { limb, amount }
    }
}

impl EditKind for SpareEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: None,
            role: Role::Scalable,
            in_window: InWindow::CROP_INSTEAD,
            in_sections: InSections::Alike,
            in_adapter: false,
            in_audit: false,
            singles_out_a_leg: true,
            moves_footprints: false,
        }
    }

    fn check(&self, origin: &EditOrigin) -> Result<()> {
        if self.limb.is_leg() && self.limb.sides().len() == 1 {
            return Ok(());
        }
        Err(origin.error("can spare only one leg", "give `limb` as \"left_leg\" or \"right_leg\""))
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        true
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        let (capture, side, amount) = (context.capture, self.limb.sides()[0], context.share * self.amount);
        scenario.spared[side.index()] = amount;
        let is_down = |side: Side, frame: usize| {
            capture.footprints.iter().any(|print| print.limb == Extremity::Foot(side) && print.frames.contains(&frame))
        };
        for (own, stretch) in [(side, 1.0 - HURRY * amount), (side.other(), 1.0 + LINGER * amount)] {
            let alone = (0..=capture.last_frame()).map(|frame| is_down(own, frame) && !is_down(own.other(), frame));
            for run in runs(alone).into_iter().filter(|_| scenario.free_timing) {
                let ends = [run.start.saturating_sub(1), run.end.min(capture.last_frame())];
                let is_timed =
                    |old: &TimedInterval| !old.is_whole_clip && old.ends[0] < ends[1] && ends[0] < old.ends[1];
                if !scenario.durations.iter().any(is_timed) {
                    let seconds = stretch * (ends[1] - ends[0]) as f64 * capture.clip.frame_time;
                    scenario.durations.push(TimedInterval { ends, seconds, is_whole_clip: false });
                }
            }
        }
        let steps: Vec<(usize, Vec3)> = (1..capture.footprints.len())
            .filter(|&index| capture.footprints[index].limb == Extremity::Foot(side.other()))
            .filter(|&index| {
                capture.footprints[index - 1].limb == Extremity::Foot(side)
                    && capture.footprints[index].frames.start > 0
            })
            .map(|index| (index, scenario.footprints[index].position - scenario.footprints[index - 1].position))
            .collect();
        for (index, step) in steps {
            let forward = scenario.footprints[index].placement() * FORWARD;
            scenario.footprints[index].position -= SHORTENING * amount * forward.dot(&step) * forward;
        }
        let asked = self.amount;
        Ok(Goal::new(move |result| {
            let share = |footprints: &[Footprint]| {
                let on_ground = |side: Side| -> f64 {
                    footprints
                        .iter()
                        .filter(|print| print.limb == Extremity::Foot(side))
                        .map(|print| print.frames.len() as f64)
                        .sum()
                };
                on_ground(side) / on_ground(side.other()).max(1.0)
            };
            let change = share(result.after.footprints) / share(result.before.footprints).max(f64::EPSILON);
            Measure::informative(
                Quantity::number(asked, ""),
                Quantity::number(change, "× its captured share of the time on the ground"),
            )
        }))
    }
}
