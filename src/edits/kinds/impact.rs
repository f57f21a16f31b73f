//! A bound or a cost on the ground reaction force.

use std::ops::Range;

use ballon_analysis::Measurement;
use ballon_spacetime::{ForceCap, SoftImpact};

use super::prelude::*;
use crate::edits::FootChoice;
use crate::edits::measure::FORCE_TOLERANCE;

/// The share by which a force may pass its cap in a clip that keeps the capture's jitter.
const UNREFINED_TOLERANCE: f64 = 0.1;

/// Caps the total vertical ground reaction force, or softens it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Motion", "x-problem" = "quiet-run"))]
#[schemars(extend("examples" = [{ "softness": 1 }]))]
#[non_exhaustive]
pub struct ImpactEdit {
    /// The cap. The weight is that on Earth.
    #[schemars(range(min = 0.01, max = 100.0), extend("x-unit" = "body weights"))]
    pub max_body_weights: Option<f64>,
    /// The cost of all force above the body's weight. From 0.3 to 3 is usual.
    #[schemars(range(min = 0.0, max = 20.0), extend("default" = 0))]
    pub softness: Option<f64>,
    /// The frames in which it acts. Default: all.
    pub frames: Option<Frames>,
}

impl EditKind for ImpactEdit {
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

    fn check(&self, origin: &EditOrigin) -> Result<()> {
        origin.require_any(&["max_body_weights", "softness"])
    }

    fn conflicts_with(&self, other: &Self) -> bool {
        Frames::are_at_once(self.frames, other.frames)
            && self.max_body_weights.is_some() == other.max_body_weights.is_some()
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        let is_in_frames = |own: &Range<usize>| own.start < context.frames.end && context.frames.start < own.end;
        if !context.capture.body_contacts.iter().any(|contact| is_in_frames(&contact.frames)) {
            context.footprints(FootChoice::Both)?;
        }
        let frames = context.frames.clone();
        let softness = self.softness.unwrap_or(0.0);
        scenario.soft_impacts.push(SoftImpact { frames: frames.clone(), weight: context.share * softness });
        if let Some(asked) = self.max_body_weights {
            let cap = ForceCap { frames, body_weights: share_of_cap(context, asked) };
            scenario.force_caps.push(cap.clone());
            return Ok(Goal::new(move |result| measure(result, &cap)));
        }
        Ok(Goal::new(move |result| {
            let peak = result.after.peak_force(result.playback.frames_of(&frames));
            Measure::informative(Quantity::number(softness, "softness"), Quantity::number(peak, "body weights"))
        }))
    }
}

/// The cap that lies the context's share of the way from the captured peak to `asked`.
fn share_of_cap(context: &EditContext<'_>, asked: f64) -> f64 {
    if context.share == 1.0 {
        return asked;
    }
    let peak = Measurement::of_capture(context.capture).peak_force(context.frames.clone());
    context.toward(peak.max(asked), asked)
}

fn measure(result: &Comparison<'_>, cap: &ForceCap) -> Measure {
    let asked = Quantity::number(cap.body_weights, "body weights at most");
    let forces = result.playback.frames_of(&cap.frames).map(|frame| (frame, result.after.peak_force(frame..frame + 1)));
    let Some((frame, peak)) = forces.max_by(|a, b| a.1.total_cmp(&b.1)) else {
        return Measure::informative(asked, Quantity::unmeasured("no frame shows it"));
    };
    let deviation = Deviation {
        error: (peak - cap.body_weights).max(0.0),
        tolerance: cap.body_weights * if result.playback.is_refined { FORCE_TOLERANCE } else { UNREFINED_TOLERANCE },
        unit: "body weights over",
        frames: frame..frame + 1,
    };
    Measure { asked, achieved: Quantity::number(peak, "body weights"), deviation: Some(deviation) }
}
