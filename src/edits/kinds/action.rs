//! An action that a force slows. Only the adapter does it.

use ballon_spacetime::TimedInterval;

use super::duration::measure_lengths;
use super::prelude::*;

/// Seconds.
const DEFAULT_DELAY: f64 = 0.2;

/// Plays the frames in a given time, with a joint's greatest speed coming later under an external force.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Adapter only", "x-problem" = "adapt/heavy-swing-jump"))]
#[schemars(extend("examples" = [{ "frames": [20, 30] }]))]
#[non_exhaustive]
pub struct ActionEdit {
    /// The action's frames. Default: all.
    pub frames: Option<Frames>,
    /// How long they last. Default: as captured.
    #[schemars(range(min = 0.1, max = 600.0), extend("x-unit" = "s"))]
    pub seconds: Option<f64>,
    /// How much later the joint is fastest when the force is `max_force`.
    #[schemars(range(min = 0.0, max = 60.0), extend("x-unit" = "s", "default" = DEFAULT_DELAY))]
    pub delay: Option<f64>,
    /// The force that gives the whole delay. Default: the body's weight.
    #[schemars(range(min = 1.0, max = 1e6), extend("x-unit" = "N"))]
    pub max_force: Option<f64>,
    /// The joint that does the action. Default: the first on which something acts, or the right hand.
    #[schemars(extend("format" = "joint"))]
    pub joint: Option<String>,
}

impl ActionEdit {
    pub(crate) fn delay(&self) -> f64 {
        self.delay.unwrap_or(DEFAULT_DELAY)
    }
}

impl EditKind for ActionEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: self.frames,
            role: Role::AdapterOnly,
            in_window: InWindow::Allowed,
            in_sections: InSections::Never,
            in_adapter: true,
            in_audit: false,
            singles_out_a_leg: false,
            moves_footprints: false,
        }
    }

    fn conflicts_with(&self, other: &Self) -> bool {
        Frames::are_at_once(self.frames, other.frames)
    }

    fn adapter_input(&self) -> AdapterInput<'_> {
        AdapterInput::Retiming(self)
    }

    fn resolve(&self, context: &EditContext<'_>, _: &mut Scenario) -> Result<Goal> {
        self.joint.iter().try_for_each(|name| context.joint("joint", name).map(drop))?;
        let ends = [context.frames.start, context.frames.end - 1];
        let captured = (ends[1] - ends[0]) as f64 * context.capture.clip.frame_time;
        let interval = [TimedInterval { ends, seconds: self.seconds.unwrap_or(captured), is_whole_clip: false }];
        Ok(Goal::new(move |result| measure_lengths(result, &interval)))
    }
}
