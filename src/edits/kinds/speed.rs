//! The speed of travel.

use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::motion::geometry::Vec3;
use ballon_spacetime::{TimedInterval, travel};

use super::prelude::*;

/// The stride grows as this power of the speed, and the cadence as the rest of it.
const STRIDE_POWER: f64 = 0.6;
/// m/s². A lower gravity lengthens the stride no further.
const LEAST_GRAVITY: f64 = 1.0;
/// As a multiple of the captured stride.
const LONGEST_WALKING_STRIDE: f64 = 1.2;
/// m/s for the reference adult.
const SLOWEST_TRAVEL: f64 = 0.2;
/// The most by which the speed may be multiplied or divided.
const WIDEST_RATIO: f64 = 4.0;
/// The share by which the speed may be off.
const SPEED_TOLERANCE: f64 = 0.05;

/// Sets the mean speed of travel. Stride and cadence both change, as a person's do. With fixed timing only the stride does.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Motion", "x-problem" = "brisk-walk"))]
#[schemars(extend("examples" = [{ "value": 2.8 }]))]
#[non_exhaustive]
pub struct SpeedEdit {
    /// The pelvis's mean speed along the floor.
    #[schemars(range(min = 0.05, max = 50.0), extend("x-unit" = "m/s"))]
    pub value: Option<f64>,
    /// That speed as a multiple of the captured one, instead.
    #[schemars(range(min = 1.0 / WIDEST_RATIO, max = WIDEST_RATIO), extend("x-unit" = "×"))]
    pub scale: Option<f64>,
}

impl SpeedEdit {
    /// From its `value`.
    pub fn new(value: f64) -> Self {
        Self { value: Some(value), scale: None }
    }

    /// From its `scale`.
    pub fn scaled(scale: f64) -> Self {
        Self { value: None, scale: Some(scale) }
    }
}

impl EditKind for SpeedEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: None,
            role: Role::Scalable,
            in_window: InWindow::CROP_INSTEAD,
            in_sections: InSections::Never,
            in_adapter: false,
            in_audit: false,
            singles_out_a_leg: false,
            moves_footprints: false,
        }
    }

    fn check(&self, origin: &EditOrigin) -> Result<()> {
        if self.value.is_some() && self.scale.is_some() {
            return Err(origin.error("has both a `value` and a `scale`", "keep one of the two"));
        }
        origin.require_any(&["value", "scale"])
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        true
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        let capture = context.capture;
        let last = capture.last_frame();
        let path = travel(&context.world[..=last], capture.body.rig.pelvis, capture.clip.frame_time);
        let seconds = last as f64 * capture.clip.frame_time;
        let captured = length(&path) / seconds;
        if captured < SLOWEST_TRAVEL * capture.body.size().sqrt() || capture.footprints.is_empty() {
            let remedy =
                "use `frames` in which the character walks or runs, or give the `ground_speed` of a clip run in place";
            return Err(context.origin.error("needs a clip that travels on its feet", remedy));
        }
        let asked = self.value.unwrap_or(self.scale.unwrap_or(1.0) * captured);
        let ratio = context.toward(captured, asked) / captured;
        if !(1.0 / WIDEST_RATIO..=WIDEST_RATIO).contains(&ratio) {
            let remedy = format!("ask for {:.2} to {:.2} m/s", captured / WIDEST_RATIO, captured * WIDEST_RATIO);
            return Err(context.origin.error(&format!("is far from the captured {captured:.2} m/s"), remedy));
        }
        // Gaits are alike at the same Froude number, so under a lower gravity the same speed takes a longer stride.
        let froude_ratio = ratio * (EARTH_GRAVITY / context.gravity.max(LEAST_GRAVITY)).sqrt();
        scenario.stride_scale = if scenario.free_timing { froude_ratio.powf(STRIDE_POWER) } else { ratio };
        // A walker cannot leap, and so has a longest stride.
        if scenario.free_timing && capture.flights().is_empty() {
            scenario.stride_scale = scenario.stride_scale.min(ratio.powf(STRIDE_POWER).max(LONGEST_WALKING_STRIDE));
        }
        scenario.space_footprints(capture, &path);
        if scenario.free_timing {
            if scenario.durations.iter().any(|interval| interval.is_whole_clip) {
                return Err(context
                    .origin
                    .error("sets the clip's duration, as an earlier edit has", "keep one of the two"));
            }
            let seconds = seconds * scenario.stride_scale / ratio;
            scenario.durations.push(TimedInterval { ends: [0, last], seconds, is_whole_clip: true });
        }
        Ok(Goal::new(move |result| {
            let after = result.after;
            let path = travel(&after.world, after.body.rig.pelvis, after.frame_time);
            let achieved = length(&path) / ((path.len() - 1) as f64 * after.frame_time);
            let sample = Sample { asked, achieved, frames: result.all_frames() };
            Measure::worst_of([sample].into_iter(), ["m/s", "m/s off"], SPEED_TOLERANCE * asked)
        }))
    }
}

fn length(path: &[Vec3]) -> f64 {
    path.windows(2).map(|pair| (pair[1] - pair[0]).norm()).sum()
}
