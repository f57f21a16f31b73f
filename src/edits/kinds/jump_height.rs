//! How high a jump goes.

use ballon_core::motion::filter::greatest;
use ballon_spacetime::Apex;

use super::prelude::*;

/// Sets how far the centre of mass rises in each flight that touches the frames.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Motion", "x-problem" = "high-jump"))]
#[schemars(extend("examples" = [{ "height": 0.15 }]))]
#[non_exhaustive]
pub struct JumpHeightEdit {
    /// The rise from the height of the centre of mass at the captured lift-off.
    #[schemars(range(min = 0.0, max = 100.0), extend("x-unit" = "m"))]
    pub height: f64,
    /// The frames that the flights touch. Default: all.
    pub frames: Option<Frames>,
}

impl JumpHeightEdit {
    /// With the default for every other key.
    pub fn new(height: f64) -> Self {
        Self { height, frames: None }
    }
}

impl EditKind for JumpHeightEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: self.frames,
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
        false
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        let height_at = |frame: usize| context.capture.body.centre_of_mass(&context.world[frame]).y;
        let apex = |ends: [usize; 2]| {
            let lift_off_height = height_at(ends[0]);
            let captured_rise = greatest((ends[0]..=ends[1]).map(|frame| height_at(frame) - lift_off_height));
            Apex { ends, lift_off_height, captured_rise, rise: context.toward(captured_rise, self.height) }
        };
        let apexes: Vec<Apex> = context.flights()?.into_iter().map(apex).collect();
        if apexes.iter().any(|new| scenario.apexes.iter().any(|old| old.ends == new.ends)) {
            return Err(context.origin.error("sets a flight that an earlier one has set", "keep one of the two"));
        }
        scenario.apexes.extend(apexes.iter().cloned());
        Ok(Goal::new(move |result| measure(result, &apexes)))
    }
}

fn measure(result: &Comparison<'_>, apexes: &[Apex]) -> Measure {
    let heights = apexes.iter().map(|apex| {
        let frames = result.frames_between(apex.ends);
        let rises = result.after.centres_of_mass[frames.clone()].iter().map(|centre| centre.y - apex.lift_off_height);
        Sample { asked: apex.rise, achieved: greatest(rises), frames }
    });
    Measure::worst_of(heights, ["m", "m off"], result.length_tolerance())
}
