//! The fast path as a job: the real-time adapter over a problem's clip, and a report on what is written.

mod inputs;
mod recording;
mod rollout;

pub(crate) use inputs::can_do;
pub use recording::Recording;
pub(crate) use rollout::Rollout;
use rollout::roll_out;

use ballon_core::capture::Capture;
use ballon_core::error::Result;
use ballon_core::motion::filter::runs;
use ballon_realtime::Adapted;

use crate::edits::Plan;
use crate::jobs::results::Outcome;
use crate::jobs::results::{JobLog, OutputContext};
use crate::prepare::{Source, Work};
use crate::problem::{Frames, Problem};
use crate::report::{AdapterSummary, Attainment, StageSummary, Status, rounded};

/// Seconds for which a character may be past its limits before it has fallen. Any less is a stumble.
const STUMBLE: f64 = 0.2;
/// The lean's two.
const DOFS: usize = 2;

/// Runs the [real-time adapter](crate::adapter) over a problem's clip. Nothing is written until [`Outcome::write`].
///
/// # Errors
/// When the clip cannot be read, or the problem does not fit it or has an edit that the adapter cannot do. A force that the
/// character cannot hold is not an error: see [`Outcome::status`].
pub fn adapt(problem: &Problem) -> Result<Outcome> {
    adapt_with(problem, |_, _| ()).map(|(outcome, ())| outcome)
}

/// Also gives what `look` makes of the run.
pub(crate) fn adapt_with<T>(
    problem: &Problem,
    look: impl FnOnce(&Rollout, &OutputContext<'_>) -> T,
) -> Result<(Outcome, T)> {
    inputs::check(problem)?;
    let mut source = problem.read_clip(Work::Adapt)?;
    let take = problem.capture(&mut source)?;
    adapt_capture(problem, &source, &take, |rollout, written, log| (written.outcome(log, None), look(rollout, written)))
}

/// What `finish` makes of the run.
pub(crate) fn adapt_capture<T>(
    problem: &Problem,
    source: &Source,
    take: &Capture,
    finish: impl FnOnce(&Rollout, &OutputContext<'_>, JobLog) -> T,
) -> Result<T> {
    let part = problem.part(source, take)?;
    let plan = Plan::new(problem, &part)?;
    let rollout = roll_out(problem, take, &plan)?;
    let written = OutputContext::new(problem, source, &part, plan, rollout.playback.clone())?;

    let spells = |flag: fn(&Adapted) -> bool| -> Vec<Frames> {
        let source = |frame: usize| rollout.playback.source_frames[frame].round() as usize;
        runs(rollout.frames.iter().map(flag))
            .iter()
            .map(|run| part.frames.number(&(source(run.start)..source(run.end - 1) + 1)))
            .collect()
    };
    let (slips, topples, unconverged) =
        (spells(|frame| frame.slips), spells(|frame| frame.topples), spells(|frame| !frame.converged));
    let mut log = JobLog::new(Status::Approximate);
    for (spells, limit, what) in [
        (&slips, "friction", "the feet would slip"),
        (&topples, "balance", "even the greatest lean cannot keep the centre of pressure under the feet"),
    ] {
        let Some(longest) = spells.iter().max_by_key(|frames| frames.last - frames.first) else { continue };
        let reason = format!("{what} in frames {longest}");
        if log.reason.is_none() && (longest.last - longest.first + 1) as f64 * take.clip.frame_time > STUMBLE {
            (log.status, log.limit) = (Status::Infeasible, Some((limit, *longest)));
            log.reason = Some(format!("the character cannot hold the force: {reason} (the limit is {limit})"));
        } else {
            log.warnings.push(reason);
        }
    }
    let lasting =
        unconverged.iter().filter(|frames| (frames.last - frames.first + 1) as f64 * take.clip.frame_time > STUMBLE);
    log.warnings.extend(lasting.take(1).filter(|_| log.reason.is_none()).map(|frames| {
        format!("in frames {frames} the body is at its greatest lean, and stands nearer to the edge of its feet than it was captured")
    }));
    let (iterations, frames) =
        (rollout.frames.iter().map(|frame| u64::from(frame.iterations)).sum(), rollout.frames.len() as f64);
    let list = |spells: &[Frames]| spells.iter().map(|frames| [frames.first, frames.last]).collect();
    let history = rollout.frames.iter().map(|frame| f64::from(frame.iterations)).collect();
    log.stages = vec![StageSummary {
        name: "adapt",
        dofs: DOFS,
        knots: rollout.frames.len(),
        iterations,
        factorisations: 0,
        seconds: rounded(rollout.seconds, 6),
        history,
    }];
    log.adapter = Some(AdapterSummary {
        iterations_per_frame: rounded(iterations as f64 / frames, 3),
        microseconds_per_frame: rounded(1e6 * rollout.seconds / frames, 2),
        unconverged: list(&unconverged),
        slips: list(&slips),
        topples: list(&topples),
    });
    for result in written.results() {
        if result.outcome == Attainment::Missed && log.reason.is_none() {
            log.status = Status::Stalled;
            log.reason = result.shortfall;
        } else {
            log.warnings.extend(result.shortfall);
        }
    }
    Ok(finish(&rollout, &written, log))
}
