//! A step under each footprint.

use super::prelude::*;

/// Metres for the reference adult. A foot that lands nearer than this to the other shares its step.
const SHORTEST_TREAD: f64 = 0.3;

/// Raises each footprint that lands in the frames by `rise` more than the one before. Later ones stay at the height of the last.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "World", "x-problem" = "stair-walk"))]
#[schemars(extend("examples" = [{ "rise": 0.08 }]))]
#[non_exhaustive]
pub struct StairsEdit {
    /// The height of one step. A negative one goes down.
    #[schemars(range(min = -2.0, max = 2.0), extend("x-unit" = "m"))]
    pub rise: f64,
    /// The frames in which the feet land on the stairs. Default: all.
    pub frames: Option<Frames>,
}

impl StairsEdit {
    /// With the default for every other key.
    pub fn new(rise: f64) -> Self {
        Self { rise, frames: None }
    }
}

impl EditKind for StairsEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: self.frames,
            role: Role::Scalable,
            in_window: InWindow::Allowed,
            in_sections: InSections::Never,
            in_adapter: false,
            in_audit: false,
            singles_out_a_leg: false,
            moves_footprints: true,
        }
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        false
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        let capture = context.capture;
        if capture.seams.cycle().is_some() {
            return Err(context.origin.error("cannot be part of a loop", "remove one of the two"));
        }
        let mut climbed: Vec<usize> = Vec::new();
        // The footprints are in order of landing.
        for (index, print) in capture.footprints.iter().enumerate().filter(|(_, print)| print.frames.start > 0) {
            let is_beside = |last: &usize| {
                let last = &capture.footprints[*last];
                last.limb != print.limb
                    && (last.position - print.position).norm() < SHORTEST_TREAD * capture.body.size()
            };
            if !print.limb.is_hand()
                && context.frames.contains(&print.frames.start)
                && !climbed.last().is_some_and(is_beside)
            {
                climbed.push(index);
            }
            scenario.footprints[index].position.y += context.share * self.rise * climbed.len() as f64;
        }
        if climbed.is_empty() {
            return Err(context.origin.error("has no landing in its frames", "`ballon inspect` lists the footprints"));
        }
        // Stairs that go down end on the floor.
        if self.rise < 0.0 && capture.seams.kept() == [false; 2] {
            let top = -context.share * self.rise * climbed.len() as f64;
            scenario.footprints.iter_mut().for_each(|print| print.position.y += top);
        }
        let asked = self.rise;
        Ok(Goal::new(move |result| {
            let samples = climbed.iter().filter_map(|&index| {
                let print = &result.playback.footprints[index];
                Some(Sample {
                    asked,
                    achieved: asked + result.after.footprint_miss(print)?.0.y,
                    frames: print.frames.clone(),
                })
            });
            Measure::worst_of(samples, ["m", "m off"], result.length_tolerance())
        }))
    }
}
