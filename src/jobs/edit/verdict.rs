//! Whether a motion is a result: the solver must have converged, and the written clip must pass its own measurement.

use ballon_core::environment::{EARTH_GRAVITY, Obstacle};
use ballon_core::motion::filter::runs;
use ballon_solver::SolverStatus;
use ballon_spacetime::{Knot, SimplifiedSolutions, StageSolution, StageSolutions};

use super::attempt::SolveContext;
use crate::edits::{Comparison, Frames};
use crate::report::Status;

/// As shares of the body's weight, on Earth or under the edit's gravity if that is stronger, and of weight × stature.
const MOST_RESIDUAL_FORCE: f64 = 0.03;
const MOST_RESIDUAL_TORQUE: f64 = 0.006;
/// Metres for the reference adult, from a footprint or into the ground.
const MOST_FOOT_ERROR: f64 = 0.015;
/// Unrefined, the capture's own faults carry over. They may grow this many times, on top of this many times the limits.
const UNREFINED_GROWTH: f64 = 3.0;
/// Metres for the reference adult: a body moved this far with no edit is no longer the captured motion.
const FAR_FROM_CAPTURE: f64 = 0.2;

pub(crate) struct Failure {
    pub status: Status,
    pub reason: String,
    /// In a word, what is in the way, and where.
    pub obstacle: Option<(&'static str, Frames)>,
}

pub(crate) struct Verdict {
    pub failure: Option<Failure>,
    /// Whether the refinement held at every knot, and only the written frames fall short.
    pub fails_between_knots: bool,
    pub warnings: Vec<String>,
}

pub(crate) fn judge(context: &SolveContext<'_>, solves: &StageSolutions, comparison: &Comparison<'_>) -> Verdict {
    let frame = |knot: &Knot| solves.timeline.frame(*knot).min(context.part.range.len() - 1);
    let failure = |who: &str, motion: &StageSolution| {
        let violation = motion.violation.as_ref().map(|violation| {
            (violation, context.part.frames.number(&(frame(violation.knots.start())..frame(violation.knots.end()) + 1)))
        });
        let what = violation.map_or("could not be solved".to_owned(), |(violation, frames)| {
            format!("cannot keep {} in frames {frames}", violation.term)
        });
        let (status, reason) = match motion.status {
            SolverStatus::Converged | SolverStatus::Feasible => return None,
            SolverStatus::Infeasible => (Status::Infeasible, format!("{who} {what}")),
            SolverStatus::Stalled => (Status::Stalled, format!("the solver stalled: {who} {what}")),
            SolverStatus::TimedOut | SolverStatus::Stopped => (Status::TimedOut, "the time limit passed".to_owned()),
        };
        Some(Failure {
            status,
            reason,
            obstacle: violation
                .filter(|_| status != Status::TimedOut)
                .map(|(violation, frames)| (violation.cause, frames)),
        })
    };
    let earlier = solves.simplified.as_ref().and_then(|SimplifiedSolutions { model, edit, reconstruction }| {
        failure(&format!("the {}", model.name()), edit)
            .or_else(|| failure(&format!("fitted to the capture, the {}", model.name()), &solves.fit))
            .or_else(|| failure("the reconstruction", reconstruction))
    });
    // The whole body can do things that the simplified one cannot, so where it has been tried only its failure is final.
    let (failure, overcome) = match &solves.refinement {
        Some(refinement) => (failure("the body", refinement), earlier),
        None => (earlier, None),
    };
    let holds_at_knots = failure.is_none() && solves.refinement.is_some();
    let failure =
        failure.or_else(|| fault(comparison).map(|reason| Failure { status: Status::Stalled, reason, obstacle: None }));
    let overcome = overcome.map(|earlier| format!("{}; the whole body managed it", earlier.reason));
    let warnings = overcome
        .into_iter()
        .chain(strayed(context, comparison))
        .chain(idle_obstacle(comparison))
        .filter(|_| failure.is_none())
        .collect();
    Verdict { fails_between_knots: holds_at_knots && failure.is_some(), failure, warnings }
}

/// The first way in which the written clip falls short, if it does.
fn fault(comparison: &Comparison<'_>) -> Option<String> {
    let (plan, figures, refined) = (comparison.scenario, comparison.after.figures(), comparison.playback.is_refined);
    let (weight, foot_error) =
        ((plan.environment.gravity / EARTH_GRAVITY).max(1.0), MOST_FOOT_ERROR * plan.body.size());
    let captured = if refined { figures } else { comparison.before.figures() };
    let [footprint_error, ground_depth] = comparison.after.foot_faults(&comparison.unblended_frames());
    let checks = [
        (
            "an unexplained force",
            figures.residual_force,
            captured.residual_force,
            MOST_RESIDUAL_FORCE * weight,
            "% of weight",
        ),
        (
            "an unexplained torque",
            figures.residual_torque,
            captured.residual_torque,
            MOST_RESIDUAL_TORQUE * weight,
            "% of weight × height",
        ),
        ("a foot off its footprint", footprint_error, captured.footprint_error, foot_error, "cm"),
        ("a foot under the ground", ground_depth, captured.ground_depth, foot_error, "cm"),
    ];
    let unphysical = checks.into_iter().find_map(|(what, found, captured, most, unit)| {
        let (found, most) = (100.0 * found, 100.0 * if refined { most } else { UNREFINED_GROWTH * (captured + most) });
        (found > most || found.is_nan())
            .then(|| format!("the written clip has {what} of {found:.2} {unit}, where {most:.2} is the most allowed"))
    });
    unphysical.or_else(|| comparison.first_miss())
}

/// A warning when making an unedited clip physical has moved it far. Some contact has then been missed.
fn strayed(context: &SolveContext<'_>, comparison: &Comparison<'_>) -> Option<String> {
    let (before, after) = (comparison.before, comparison.after);
    let is_far = |frame: usize| {
        (after.centres_of_mass[frame] - before.centres_of_mass[comparison.source(frame)]).norm()
            > FAR_FROM_CAPTURE * after.body.size()
    };
    let far = runs((0..after.world.len()).map(is_far))
        .into_iter()
        .max_by_key(ExactSizeIterator::len)
        .filter(|_| context.problem.edits.is_empty())?;
    Some(format!(
        "to be physical, the body had to move far from the capture in frames {}; check the footprints with `ballon inspect`",
        context.part.frames.number(&far)
    ))
}

/// A warning for an obstacle that the body never comes near, which is more likely misplaced than meant.
fn idle_obstacle(comparison: &Comparison<'_>) -> Option<String> {
    /// In statures, from the mass centre.
    const FAR: f64 = 1.0;
    let after = comparison.after;
    let nearest = |obstacle: &Obstacle| {
        after.centres_of_mass.iter().map(|centre| obstacle.distance(centre)).fold(f64::INFINITY, f64::min)
    };
    let gap = after.environment.obstacles.iter().map(nearest).find(|gap| *gap > FAR * after.body.stature)?;
    Some(format!("an obstacle is never within {gap:.1} m of the body; check its `centre` and `space`"))
}
