//! The main job: run the optimiser, judge the written clip, and diagnose a failure.

mod attempt;
mod correction;
mod diagnosis;
mod draft;
mod faults;
mod likeness;
mod long_take;
mod motors;
mod options;
mod owned_options;
mod search;
mod section_logs;
mod session;
mod tempering;
mod verdict;

use std::sync::Arc;
use std::time::Instant;

use ballon_core::error::Result;
use ballon_spacetime::{MAX_ITERATIONS, StageKind, StageSolutions, simplified_clip};

use self::attempt::{Attempt, LastSolve, SolveContext};
use self::diagnosis::diagnose;
pub use self::draft::Draft;
pub use self::options::{Options, Progress};
pub use self::owned_options::OwnedOptions;
pub use self::session::Session;
use self::verdict::Failure;
use crate::edits::Role;
use crate::jobs::results::{JobLog, Outcome, OutputMotion, SimplifiedMotions};
use crate::prepare::{SolvedPart, Source};
use crate::problem::Problem;
use crate::report::{FeasibleShare, HandleSummary, LinkMass, Simplified, Status};

/// Edits a problem's clip. Nothing is written until [`Outcome::write`].
///
/// # Errors
/// When the clip cannot be read, the problem does not fit it, or the job is cancelled. An edit that cannot be made is not an error: see
/// [`Outcome::status`].
pub fn edit(problem: &Problem, options: &Options<'_>) -> Result<Outcome> {
    Ok(Session::new().edit(problem, options)?.outcome())
}

fn refuse_adapter_edits(problem: &Problem) -> Result<()> {
    if let Some(edit) = problem.edits.iter().find(|edit| edit.has_role(Role::AdapterOnly)) {
        let remedy = "use `ballon adapt`, or say the same with `footprint` and `duration` edits";
        return Err(edit
            .origin
            .place
            .error(format!("only the real-time adapter does `{}` edits", edit.origin.name), remedy));
    }
    Ok(())
}

/// Solves `problem` on a `part` of its clip, and diagnoses a failure. The stages' solutions can start the next solve.
fn solve_part(
    problem: &Problem,
    source: &Arc<Source>,
    part: &SolvedPart,
    options: &Options<'_>,
    deadline: Option<Instant>,
    warm_start: Option<&LastSolve>,
) -> Result<(OutputMotion, JobLog, LastSolve)> {
    let context = SolveContext { problem, source, part, options, deadline, max_iterations: MAX_ITERATIONS };
    let Attempt { solves, handle_errors, stages, written, verdict, tempering } =
        search::best_attempt(&context, warm_start)?;

    let mut failure = verdict.failure;
    // A motion that is unlike its source is so whatever the edits are.
    let is_edits_fault = failure.as_ref().is_some_and(|failure| failure.status != Status::Unfaithful);
    // A robot's search has tried milder motions already, and its reason names the joint.
    let is_diagnosed = is_edits_fault && options.diagnose && source.robot.is_none();
    let mut possible = if is_diagnosed { diagnose(&context) } else { None };
    if let Some(cut) = cut_short(&context, &solves, failure.as_ref()) {
        failure = Some(cut);
        possible = None;
    }
    options.go_on()?;

    let failure = failure.as_ref();
    let success = if written.playback.is_refined { Status::Solved } else { Status::Approximate };
    let handles = written.plan.scenario.handles.iter().zip(handle_errors);
    let log = JobLog {
        status: failure.map_or(success, |failure| failure.status),
        reason: failure.map(|failure| explain(problem, failure, possible.as_ref())),
        limit: failure.and_then(|failure| failure.obstacle),
        possible,
        warnings: verdict.warnings,
        stages,
        handles: handles.map(|(handle, error)| HandleSummary::new(handle, Some(error))).collect(),
        simplified: simplified_motions(&written, &solves),
        adapter: None,
        tempering,
        simulation: None,
    };
    let last = LastSolve::new(solves, &written.part);
    Ok((written.swung()?, log, last))
}

fn simplified_motions(written: &OutputMotion, solves: &StageSolutions) -> Option<SimplifiedMotions> {
    let edit = &solves.simplified.as_ref()?.edit;
    let frame_time = written.part.take.written_frame_time;
    let ((fit, fit_masses), (edit, edit_masses)) =
        rayon::join(|| simplified_clip(&solves.fit, frame_time), || simplified_clip(edit, frame_time));
    let summary = Simplified {
        model: written.plan.scenario.simplified_model.name(),
        fit_masses: fit_masses.into_iter().map(LinkMass::new).collect(),
        edit_masses: edit_masses.into_iter().map(LinkMass::new).collect(),
    };
    Some(SimplifiedMotions { fit, edit, summary })
}

/// The failure of a run that the time limit has cut. With more time, a failed attempt might have been mended on other knots,
/// or blamed on another edit, so it proves nothing either.
fn cut_short(context: &SolveContext<'_>, solves: &StageSolutions, failure: Option<&Failure>) -> Option<Failure> {
    let limit = context.options.time_limit?.as_secs_f64();
    let when = match (solves.timed_out_stage(), failure) {
        // A robot's only stage stands for its fit too.
        (Some(_), _) if context.source.robot.is_some() => format!("in the {} stage", StageKind::Refine.name()),
        (Some(stage), _) => format!("in the {} stage", stage.name()),
        (None, Some(failure)) if context.is_out_of_time() => {
            format!("before a failed attempt could be mended or explained ({})", failure.reason)
        }
        _ => return None,
    };
    let reason = format!("the time limit of {limit} s passed {when}");
    Some(Failure { status: Status::TimedOut, reason, obstacle: None })
}

/// The failure in words: the edits to blame, what is in their way, and how much of them solves.
fn explain(problem: &Problem, failure: &Failure, possible: Option<&FeasibleShare>) -> String {
    let cause = failure
        .obstacle
        .filter(|_| failure.status != Status::Unfaithful)
        .map_or(failure.reason.clone(), |(limit, _)| format!("{} (the limit is {limit})", failure.reason));
    let Some(possible) = possible else { return cause };
    let list = |edits: &[usize]| {
        let named = edits
            .iter()
            .map(|&index| &problem.edits[index])
            .map(|edit| format!("`{}` at {}", edit.origin.name, edit.origin.place));
        named.collect::<Vec<String>>().join(" and ")
    };
    let which = if possible.edits.len() == 1 { "cannot be done in full" } else { "cannot be done together" };
    let what = if possible.reduced == possible.edits { "it".to_owned() } else { list(&possible.reduced) };
    let rest = match possible.share {
        0.0 => format!("The clip solves without {what}"),
        share => format!("About {:.0}% of {what} is possible", 100.0 * share),
    };
    format!("{} {which}: {cause}. {rest}", list(&possible.edits))
}
