//! A path bent onto a circle.

use ballon_core::contact::Footprint;
use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::{Vec3, level, place};

use super::prelude::*;

/// Metres.
const LEAST_RADIUS: f64 = 0.5;
/// The share by which a path's curvature may differ from the curve's, on fixed footprints and on free ones.
const TOLERANCE: f64 = 0.05;
const FREE_TOLERANCE: f64 = 0.2;
/// Metres for the reference adult. A curve that moves no footprint this far sideways cannot be told from a straight line.
const LEAST_BEND: f64 = 0.005;

/// Bends the stage's forward line, or a loop's line of travel, onto a circle, with the footprints and supports on it. The body leans into
/// the turn.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "World", "x-problem" = "curved-run"))]
#[schemars(extend("examples" = [{ "radius": 10 }]))]
#[non_exhaustive]
pub struct CurveEdit {
    /// Positive to the left, and negative to the right. It is at least 0.5 m either way.
    #[schemars(range(min = -1e4, max = 1e4), extend("x-unit" = "m"))]
    pub radius: f64,
}

impl CurveEdit {
    /// From its keys.
    pub fn new(radius: f64) -> Self {
        Self { radius }
    }
}

impl EditKind for CurveEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: None,
            role: Role::Scalable,
            in_window: InWindow::Refused("remove `window`, or turn the window's footprints"),
            in_sections: InSections::Alike,
            in_adapter: true,
            in_audit: false,
            singles_out_a_leg: false,
            moves_footprints: false,
        }
    }

    fn check(&self, origin: &EditOrigin) -> Result<()> {
        if self.radius.abs() < LEAST_RADIUS {
            return Err(origin.error("is too tight", "give a `radius` of at least 0.5 m; a negative one turns right"));
        }
        Ok(())
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        true
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        scenario.curvature = context.share / self.radius;
        let line = context.capture.path_frame();
        for footprint in &mut scenario.footprints {
            let (angle, motion) = line.bend(scenario.curvature, &footprint.position);
            footprint.position = place(&motion, &footprint.position);
            footprint.yaw += angle;
        }
        for index in 0..scenario.body_contacts.len() {
            let surface = scenario.body_contacts[index].surface;
            if let Some(point) = surface.point().filter(|_| !surface.moves()) {
                scenario.move_support(index, &line.bend(scenario.curvature, &point).1);
            }
        }
        Ok(Goal::new(measure))
    }
}

/// The curvature that best fits where the feet stand.
///
/// A curvature κ takes a point that is `l` to the left of the stage's forward line onto the circle of radius 1/κ − l about
/// (1/κ, 0). So the bent point (x, z) has κ·(x² + z² − l²) = 2·(x − l), which is linear in κ and has no angle to wrap.
fn measure(result: &Comparison<'_>) -> Measure {
    let capture = result.capture;
    let (line, curvature) = (capture.path_frame(), result.scenario.curvature);
    let equation = |footprint: &Footprint| {
        let (miss, _) = result.after.footprint_miss(footprint)?;
        let index = captured_footprint(result, footprint)?;
        let captured = capture.footprints[index].position;
        // What `footprint` edits and a brace have added is left out.
        let (_, bend) = line.bend(curvature, &captured);
        let stands = line.localise(&(place(&bend, &captured) + result.scenario.free_shift(index) + miss));
        let left = line.localise(&captured).x;
        Some((level(&stands).norm_squared() - left * left, 2.0 * (stands.x - left)))
    };
    let equations: Vec<(f64, f64)> = result.playback.footprints.iter().filter_map(equation).collect();
    // A change of δ in the curvature moves the furthest footprint by about δ × lever.
    let lever = greatest(equations.iter().map(|(factor, _)| factor.abs() / 2.0));
    let asked = Quantity::number(curvature.recip(), "m radius");
    if curvature.abs() * lever < LEAST_BEND * result.after.body.size() {
        return Measure::informative(asked, Quantity::unmeasured("the path is too short to show the bend"));
    }
    let found = equations.iter().map(|(factor, value)| factor * value).sum::<f64>()
        / equations.iter().map(|(factor, _)| factor * factor).sum::<f64>();
    let is_free = (0..capture.footprints.len()).any(|index| result.scenario.free_shift(index) != Vec3::zeros());
    let share = if is_free { FREE_TOLERANCE } else { TOLERANCE };
    let deviation = Deviation {
        error: (found - curvature).abs(),
        tolerance: (share * curvature.abs()).max(result.length_tolerance() / lever),
        unit: "rad/m off",
        frames: result.all_frames(),
    };
    Measure { asked, achieved: Quantity::number(found.recip(), "m radius"), deviation: Some(deviation) }
}

/// The index of the capture's footprint that a written one shows. The adapter's steps split one into several.
fn captured_footprint(result: &Comparison<'_>, written: &Footprint) -> Option<usize> {
    let frame = result.source((written.frames.start + written.frames.end - 1) / 2);
    result.capture.footprints.iter().position(|print| print.limb == written.limb && print.frames.contains(&frame))
}
