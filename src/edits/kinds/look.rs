//! The head aimed at a point.

use ballon_core::motion::geometry::FORWARD;
use ballon_spacetime::{Look, PinSample};

use super::prelude::*;

/// Seconds.
const TURN_TIME: f64 = 0.4;
/// Degrees by which the head may be off. The eyes do the rest.
const GAZE_TOLERANCE: f64 = 10.0;

/// Turns the head toward a point. The neck does most of it, and the spine the rest.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Motion", "x-problem" = "glancing-walk"))]
#[schemars(extend("examples" = [{ "at": { "forward": 8, "left": 3, "up": 1.6 } }]))]
#[non_exhaustive]
pub struct LookEdit {
    /// The point.
    #[schemars(extend("x-unit" = "m"))]
    pub at: Vector,
    /// The frames in which the head faces it. Default: all.
    pub frames: Option<Frames>,
    /// How long the head takes to turn before those frames, and to turn back after them.
    #[schemars(range(min = 0.0, max = 10.0), extend("x-unit" = "s", "default" = TURN_TIME))]
    pub ease: Option<f64>,
    /// The axes of its vectors.
    #[serde(default)]
    pub space: VectorSpace,
}

impl LookEdit {
    /// With the default for every other key.
    pub fn new(at: Vector) -> Self {
        Self { at, frames: None, ease: None, space: VectorSpace::default() }
    }
}

impl EditKind for LookEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: self.frames,
            role: Role::Scalable,
            in_window: InWindow::Allowed,
            in_sections: InSections::WithinOne,
            in_adapter: false,
            in_audit: false,
            singles_out_a_leg: false,
            moves_footprints: false,
        }
    }

    fn check(&self, origin: &EditOrigin) -> Result<()> {
        origin.check_axes("at", Some(self.at), self.space)
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        false
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        let body = &context.capture.body;
        let no_head = || context.origin.error("needs a head, and the skeleton has none", "name it under [parts]");
        let head = body.rig.head.ok_or_else(no_head)?;
        let sample = |(frame, blend): (usize, f64)| PinSample {
            value: context.point(self.space, self.at, frame),
            blend: context.share * blend,
        };
        let targets: Vec<PinSample> = context.eased(self.ease.or(Some(TURN_TIME))).enumerate().map(sample).collect();
        scenario.looks.push(Look { targets: targets.clone() });
        let (frames, share) = (context.frames.clone(), context.share);
        Ok(Goal::new(move |result| {
            let samples = result
                .playback
                .frames_of(&frames)
                .filter(|frame| result.unblended_frames().contains(frame))
                .map(|frame| {
                    let pose = &result.after.world[frame];
                    let toward = targets[result.source(frame)].value - pose[head].translation.vector;
                    let achieved = (result.after.body.orientation(pose, head) * FORWARD).angle(&toward).to_degrees();
                    Sample { asked: 0.0, achieved, frames: frame..frame + 1 }
                });
            Measure::worst_of(samples, ["° off", "degrees off"], GAZE_TOLERANCE + (1.0 - share) * 180.0)
        }))
    }
}
