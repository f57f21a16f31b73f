//! Whether a motion is a result: the solver must have met its constraints, the written clip must pass its own measurement, and it
//! must still be the user's movement.

use std::ops::RangeInclusive;

use ballon_core::environment::Obstacle;
use ballon_solver::SolverStatus;
use ballon_spacetime::{Knot, SimplifiedSolutions, StageSolution, StageSolutions};

use super::attempt::SolveContext;
use super::{faults, likeness, motors};
use crate::edits::{Comparison, Frames};
use crate::report::Status;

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
    /// Whether they fall short by a torque that is past a joint's strength.
    pub overexerts: bool,
    /// In a robot's result, the greatest share of its torque limit that a motor needs. Otherwise 0.
    pub motor_demand: f64,
    /// If it is too far from its source: by how many times the limit.
    pub unlikeness: Option<f64>,
    /// Whether it is a result, but one that a simulator cannot replay at its frame rate.
    pub is_abrupt: bool,
    /// Whether it is abrupt and keyed. An actor's own pace is kept, however few frames show it.
    pub must_slow: bool,
    pub warnings: Vec<String>,
}

pub(crate) fn judge(
    context: &SolveContext<'_>,
    solves: &StageSolutions,
    fit_departures: &[f64],
    comparison: &Comparison<'_>,
) -> Verdict {
    let frame = |knot: &Knot| solves.timeline.frame(*knot).min(context.part.range.len() - 1);
    let failure = |who: &str, motion: &StageSolution| {
        let captured = |knots: &RangeInclusive<Knot>| frame(knots.start())..frame(knots.end()) + 1;
        let violation = motion.violation.as_ref().map(|own| (own, context.part.frames.number(&captured(&own.knots))));
        let what = violation.map_or("could not be solved".to_owned(), |(violation, frames)| {
            let robot = comparison.after.body.robot.as_ref();
            let hinge = robot.zip(violation.link).and_then(|(robot, link)| robot.hinge_at(link.index()));
            let term = violation.term;
            if let Some(hinge) = hinge {
                return format!("cannot keep {term}, at {}, in frames {frames}", hinge.name);
            }
            let motors = motors::saturated(comparison, &captured(&violation.knots)).unwrap_or_default();
            format!("cannot keep {term} in frames {frames}{motors}")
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
        Some(refinement) => {
            (failure(if comparison.after.body.robot.is_some() { "the robot" } else { "the body" }, refinement), earlier)
        }
        None => (earlier, None),
    };
    let holds_at_knots = failure.is_none() && solves.refinement.is_some();
    let fault = failure.is_none().then(|| faults::first(comparison)).flatten();
    let fails_between_knots = holds_at_knots && fault.is_some();
    let overexerts = fault.as_ref().is_some_and(|fault| fault.is_of_strength);
    let unlike = likeness::judge(context, comparison, fit_departures);
    let unlikeness = unlike.as_ref().map(|unlike| unlike.severity);
    let unlike = unlike.map(|unlike| Failure {
        status: Status::Unfaithful,
        reason: unlike.reason,
        obstacle: Some(("likeness", comparison.frames.number(&unlike.frames))),
    });
    let fault = fault.map(|own| Failure {
        status: Status::Stalled,
        reason: own.reason,
        obstacle: own.limit.map(|(word, frames)| (word, comparison.frames.number(&frames))),
    });
    let failure = failure.or(unlike).or(fault);
    let overcome = overcome.map(|earlier| format!("{}; the whole body managed it", earlier.reason));
    let abruptness = failure.is_none().then(|| faults::abruptness(comparison)).flatten();
    let is_abrupt = abruptness.is_some();
    let must_slow = is_abrupt && likeness::is_keyed(context, comparison);
    let warnings = overcome
        .into_iter()
        .chain(abruptness)
        .chain(unconverged(solves))
        .chain(mended_timing(comparison))
        .chain(added_steps(comparison))
        .chain(
            comparison
                .scenario
                .ends_off_balance
                .then(|| "the clip ends before the body has recovered from the shove".to_owned()),
        )
        .chain(unsimplified(context))
        .chain(rebuilt_robot(comparison))
        .chain(likeness::brief_departure(context, comparison))
        .chain(idle_obstacle(comparison))
        .filter(|_| failure.is_none())
        .collect();
    let motor_demand = if failure.is_none() { motors::demand(comparison) } else { 0.0 };
    Verdict { failure, fails_between_knots, overexerts, motor_demand, unlikeness, is_abrupt, must_slow, warnings }
}

fn unconverged(solves: &StageSolutions) -> Option<String> {
    let text =
        "the solver stopped before it converged: the motion is physical, but one nearer to the capture may exist";
    solves.refinement.as_ref().filter(|last| last.status == SolverStatus::Feasible).map(|_| text.to_owned())
}

fn mended_timing(comparison: &Comparison<'_>) -> Option<String> {
    let [before, after] =
        [comparison.before, comparison.after].map(|own| (own.world.len() - 1) as f64 * own.frame_time);
    comparison.scenario.mending_weight.map(|_| {
        format!(
            "the poses are not possible at the source's pace, so it was retimed from {before:.2} s to {after:.2} s; \
             `timing = \"fixed\"` forbids that"
        )
    })
}

fn added_steps(comparison: &Comparison<'_>) -> Option<String> {
    let steps = comparison.scenario.added_steps.iter();
    let steps: Vec<String> = steps
        .map(|(side, frames)| format!("the {} foot in frames {}", side.name(), comparison.frames.number(frames)))
        .collect();
    (!steps.is_empty()).then(|| format!("steps were added to keep the body up: {}", steps.join(", ")))
}

/// A warning when options of the simplified model have had no effect.
fn unsimplified(context: &SolveContext<'_>) -> Option<String> {
    let problem = context.problem;
    let is_asked_for = !context.options.refine || problem.model.is_some() || !problem.handles.is_empty();
    let text =
        "more than the soles bears weight, which no simplified character can do, so the whole body was solved instead";
    let text = if context.part.capture.body.robot.is_some() {
        "a robot is solved whole, with no simplified character"
    } else {
        text
    };
    (is_asked_for && !context.part.capture.can_be_simplified()).then(|| text.to_owned())
}

/// A warning when the edits have made a robot other than the one of its file.
fn rebuilt_robot(comparison: &Comparison<'_>) -> Option<String> {
    let scenario = comparison.scenario;
    let (own, edited) = comparison.before.body.robot.as_ref().zip(scenario.body.robot.as_ref())?;
    let is_stronger = own.hinges.iter().zip(&edited.hinges).any(|(own, edited)| edited.torque_limit > own.torque_limit);
    let text = "the edits change the robot itself, so the motion fits the model of `--format xml`, and not the robot's own file";
    (is_stronger || scenario.has_mass_edit || !scenario.bone_scales.is_empty()).then(|| text.to_owned())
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
