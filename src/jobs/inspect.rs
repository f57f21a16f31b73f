//! What ballon understands of a clip or a robot.

use ballon_analysis::{Analysis, Measurement};
use ballon_core::capture::Capture;
use ballon_core::contact::Footprint;
use ballon_core::error::Result;

use crate::edits::FrameNumber;
use crate::prepare::{Plan, Understood, Work};
use crate::problem::Problem;
use crate::report::{Inspection, SupportSummary};

/// Says what is understood of a problem's clip, and which simplified character an edit would use. In place of a clip, the
/// problem may have a robot's URDF or MJCF file.
///
/// # Errors
/// When the clip cannot be read, or the problem does not fit it. A skeleton that is not a humanoid is no error, but such a
/// robot is.
pub fn inspect(problem: &Problem) -> Result<Inspection> {
    if let Some(robot) = problem.lone_robot()? {
        return Ok(Inspection::of_robot(problem.clip.value.title(), &robot));
    }
    let mut source = problem.read_clip(Work::Inspect)?;
    let understood = problem.understand(&mut source)?;
    let (plan, supports) = match &understood {
        Understood::Moving(capture) => {
            let part = problem.part(&source, capture)?;
            source.warnings.extend(part.warning.clone());
            (Some(Plan::new(problem, &part)?), supports(capture, source.frames.all.first))
        }
        _ => (None, Vec::new()),
    };
    let plan = plan.filter(|_| source.robot.is_none());
    let simplified = plan.as_ref().map(|plan| (plan.scenario.simplified_model, plan.scenario.handles.as_slice()));
    Ok(Inspection::new(problem.clip.value.title(), &source, &understood, simplified, supports))
}

fn supports(capture: &Capture, first_frame: FrameNumber) -> Vec<SupportSummary> {
    // Most clips have only soles on the floor, and are spared the fit of their forces.
    let is_plain = |print: &Footprint| !print.limb.is_hand() && print.position.y == capture.floor;
    if capture.body_contacts.is_empty() && capture.footprints.iter().all(is_plain) {
        return Vec::new();
    }
    let measurement = Measurement::of_capture(capture);
    SupportSummary::list(&Analysis::new(&measurement, &capture.clip.skeleton), &capture.stage, first_frame)
}
