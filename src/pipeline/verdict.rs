//! Whether a motion is a result. The solver's word is not enough: the written clip must pass its own measurement.

use crate::body::EARTH_GRAVITY;
use crate::physics::{Figures, Measurement};
use crate::problem::Source;
use crate::report::Status;
use crate::solver::Ending;
use crate::spacetime::{Job, Motion, Plan, Playback};

/// As shares of the body's weight, on Earth or under the edit's gravity if that is stronger, and of weight × stature.
const MOST_RESIDUAL_FORCE: f64 = 0.03;
const MOST_RESIDUAL_TORQUE: f64 = 0.006;
/// Metres for the reference adult, from a footprint or into the ground.
const MOST_FOOT_ERROR: f64 = 0.015;
/// The share by which a force may pass its cap between knots.
const CAP_SLACK: f64 = 0.03;

pub(super) struct Solves<'a> {
    pub fit: &'a Motion,
    pub edit: &'a Motion,
    pub reconstruction: &'a Motion,
    pub refinement: Option<&'a Motion>,
}

pub(super) struct Verdict {
    pub status: Status,
    pub reason: Option<String>,
    pub warning: Option<String>,
}

/// The first way in which the written clip falls short of being physical, if it does.
pub(super) fn fault(plan: &Plan, playback: &Playback, written: &Measurement<'_>, figures: &Figures) -> Option<String> {
    let (weight, foot_error) = ((plan.gravity / EARTH_GRAVITY).max(1.0), MOST_FOOT_ERROR * plan.body.size());
    let caps = plan.caps.iter().map(|(frames, cap)| {
        ("a ground force", written.peak_force(playback.frames_of(frames)), cap * (1.0 + CAP_SLACK), "body weights")
    });
    let mut checks = [
        ("an unexplained force", 100.0 * figures.residual_force, 100.0 * MOST_RESIDUAL_FORCE * weight, "% of weight"),
        (
            "an unexplained torque",
            100.0 * figures.residual_torque,
            100.0 * MOST_RESIDUAL_TORQUE * weight,
            "% of weight × height",
        ),
        ("a foot off its footprint", 100.0 * figures.footprint_error, 100.0 * foot_error, "cm"),
        ("a foot under the ground", 100.0 * figures.ground_depth, 100.0 * foot_error, "cm"),
    ]
    .into_iter()
    .chain(caps);
    let (what, found, most, unit) = checks.find(|(_, found, most, _)| found > most || found.is_nan())?;
    Some(format!("the written clip has {what} of {found:.2} {unit}, where {most:.2} is the most allowed"))
}

/// `fault` is what [`fault`] found, which counts only against a refined clip.
pub(super) fn judge(job: &Job<'_>, source: &Source, solves: &Solves<'_>, fault: Option<String>) -> Verdict {
    let failure = |who: &str, motion: &Motion| {
        let what = motion.breach.as_ref().map_or("could not be solved".to_owned(), |breach| {
            let frames = source.number(&(job.frame(*breach.knots.start())..job.frame(*breach.knots.end()) + 1));
            format!("cannot keep {} in frames {frames}", breach.term)
        });
        match motion.ending {
            Ending::Converged => None,
            Ending::Infeasible => Some((Status::Infeasible, format!("{who} {what}"))),
            Ending::Stalled => Some((Status::Stalled, format!("the solver stalled: {who} {what}"))),
            Ending::TimedOut => Some((Status::TimedOut, "the time limit passed".to_owned())),
        }
    };
    let simplified = format!("the {}", job.plan.model.name());
    let earlier = failure(&simplified, solves.edit)
        .or_else(|| failure(&format!("fitted to the capture, {simplified}"), solves.fit))
        .or_else(|| failure("the reconstruction", solves.reconstruction));
    let (success, failure, warning) = match solves.refinement {
        None => (Status::Approximate, earlier, None),
        // The whole body can do things that the simplified one cannot, so only the refinement's failure is final.
        Some(refinement) => {
            let failure = failure("the body", refinement).or(fault.map(|fault| (Status::Stalled, fault)));
            let warning =
                earlier.filter(|_| failure.is_none()).map(|(_, why)| format!("{why}; the whole body managed it"));
            (Status::Solved, failure, warning)
        }
    };
    let (status, reason) = failure.map_or((success, None), |(status, reason)| (status, Some(reason)));
    Verdict { status, reason, warning }
}
