//! A force that the body does not see coming.

use ballon_core::environment::{ExternalLoad, LoadSample};
use ballon_core::motion::geometry::{Vec3, level, unit_or};
use ballon_spacetime::Shove;

use super::prelude::*;

/// A force that the body does not see coming. Nothing changes before it. Then the body gives way, steps if it must, and recovers.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "World", "x-problem" = "stumbling-stand"))]
#[schemars(extend("examples" = [{ "at": "chest", "force": { "forward": 100 }, "frames": [20, 25] }]))]
#[non_exhaustive]
pub struct ShoveEdit {
    /// The joint on which it acts.
    #[schemars(extend("format" = "joint"))]
    pub at: String,
    /// Its size and direction.
    #[schemars(extend("x-unit" = "N"))]
    pub force: Vector,
    /// The frames in which it acts.
    pub frames: Frames,
    /// The axes of its vector.
    #[serde(default)]
    pub space: VectorSpace,
}

impl ShoveEdit {
    /// With the default for every other key.
    pub fn new(at: impl Into<String>, force: Vector, frames: impl Into<Frames>) -> Self {
        Self { at: at.into(), force, frames: frames.into(), space: VectorSpace::default() }
    }
}

impl EditKind for ShoveEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: Some(self.frames),
            role: Role::Scalable,
            in_window: InWindow::Refused(
                "remove `window`: all the frames before a shove stay as they would be without it",
            ),
            in_sections: InSections::Never,
            in_adapter: false,
            in_audit: false,
            singles_out_a_leg: false,
            moves_footprints: false,
        }
    }

    fn check(&self, origin: &EditOrigin) -> Result<()> {
        origin.check_axes("force", Some(self.force), self.space)
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        false
    }

    fn changes_the_plan(&self) -> bool {
        false
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        if context.capture.seams.cycle().is_some() {
            return Err(context
                .origin
                .error("cannot be part of a loop, in which the body would expect it", "use a `force`"));
        }
        let frames = context.frames.clone();
        let force = context.rotation(self.space, frames.start) * self.force.parts();
        let in_frame = |frame: usize| LoadSample {
            mass: 0.0,
            force: if frames.contains(&frame) { context.share * force } else { Vec3::zeros() },
        };
        let load = ExternalLoad {
            joint: context.joint("at", &self.at)?,
            frames: (0..context.world.len()).map(in_frame).collect(),
        };
        let later = scenario.shoves.partition_point(|earlier| earlier.frames.start <= frames.start);
        scenario.shoves.insert(later, Shove { load, frames: frames.clone() });
        Ok(Goal::new(move |result| {
            let asked = Quantity::number(force.norm(), "N");
            if !result.playback.is_refined {
                let deviation = Deviation {
                    error: 1.0,
                    tolerance: 0.0,
                    unit: "shove left out",
                    frames: result.playback.frames_of(&frames),
                };
                return Measure {
                    asked,
                    achieved: Quantity::new(serde_json::Value::Null, "no reaction, as --no-refine leaves that out"),
                    deviation: Some(deviation),
                };
            }
            let along = unit_or(&level(&force), Vec3::zeros());
            let moved = |frame: usize| {
                along.dot(&(result.after.centres_of_mass[frame] - result.before.centres_of_mass[result.source(frame)]))
            };
            let hit = result.playback.frames_of(&frames).start.min(result.all_frames().end - 1);
            let furthest = (hit..result.all_frames().end).map(|frame| moved(frame) - moved(hit)).fold(0.0, f64::max);
            Measure::informative(asked, Quantity::number(furthest, "m along it at most"))
        }))
    }
}
