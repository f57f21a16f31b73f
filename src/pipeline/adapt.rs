//! The fast path as a job: the real-time adapter over a problem's clip, and a report on what is written.

use super::Outcome;
use super::drive::{Driven, drive};
use super::script;
use super::written::{Account, Written};
use crate::adapter::Adapted;
use crate::body::Capture;
use crate::error::Result;
use crate::motion::filter::runs;
use crate::problem::{Frames, Problem, Source, Work};
use crate::report::{AdapterSummary, Attainment, StageSummary, Status, rounded};
use crate::spacetime::Plan;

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
pub(super) fn adapt_with<T>(problem: &Problem, look: impl FnOnce(&Driven, &Written<'_>) -> T) -> Result<(Outcome, T)> {
    script::check(problem)?;
    let mut source = problem.read_clip(Work::Adapt)?;
    let take = problem.capture(&mut source)?;
    adapt_take(problem, &source, &take, |driven, written, account| {
        (written.outcome(account, None), look(driven, written))
    })
}

/// What `finish` makes of the run.
pub(super) fn adapt_take<T>(
    problem: &Problem,
    source: &Source,
    take: &Capture,
    finish: impl FnOnce(&Driven, &Written<'_>, Account) -> T,
) -> Result<T> {
    let part = problem.part(source, take)?;
    let plan = Plan::new(problem, &part)?;
    let driven = drive(problem, take, &plan)?;
    let written = Written::new(problem, source, &part, plan, driven.playback.clone())?;

    let spells = |flag: fn(&Adapted) -> bool| -> Vec<Frames> {
        let source = |frame: usize| driven.playback.source_frames[frame].round() as usize;
        runs(driven.frames.iter().map(flag))
            .iter()
            .map(|run| part.frames.number(&(source(run.start)..source(run.end - 1) + 1)))
            .collect()
    };
    let (slips, topples, unconverged) =
        (spells(|frame| frame.slips), spells(|frame| frame.topples), spells(|frame| !frame.converged));
    let mut account = Account::new(Status::Approximate);
    for (spells, limit, what) in [
        (&slips, "friction", "the feet would slip"),
        (&topples, "balance", "even the greatest lean cannot keep the centre of pressure under the feet"),
    ] {
        let Some(longest) = spells.iter().max_by_key(|frames| frames.last - frames.first) else { continue };
        let reason = format!("{what} in frames {longest}");
        if account.reason.is_none() && (longest.last - longest.first + 1) as f64 * take.clip.frame_time > STUMBLE {
            (account.status, account.limit) = (Status::Infeasible, Some((limit, *longest)));
            account.reason = Some(format!("the character cannot hold the force: {reason} (the limit is {limit})"));
        } else {
            account.warnings.push(reason);
        }
    }
    let lasting =
        unconverged.iter().filter(|frames| (frames.last - frames.first + 1) as f64 * take.clip.frame_time > STUMBLE);
    account.warnings.extend(lasting.take(1).filter(|_| account.reason.is_none()).map(|frames| {
        format!("in frames {frames} the body is at its greatest lean, and stands nearer to the edge of its feet than it was captured")
    }));
    let (iterations, frames) =
        (driven.frames.iter().map(|frame| u64::from(frame.iterations)).sum(), driven.frames.len() as f64);
    let list = |spells: &[Frames]| spells.iter().map(|frames| [frames.first, frames.last]).collect();
    let history = driven.frames.iter().map(|frame| f64::from(frame.iterations)).collect();
    account.stages = vec![StageSummary {
        name: "adapt",
        dofs: DOFS,
        knots: driven.frames.len(),
        iterations,
        factorisations: 0,
        seconds: rounded(driven.seconds, 6),
        history,
    }];
    account.adapter = Some(AdapterSummary {
        iterations_per_frame: rounded(iterations as f64 / frames, 3),
        microseconds_per_frame: rounded(1e6 * driven.seconds / frames, 2),
        unconverged: list(&unconverged),
        slips: list(&slips),
        topples: list(&topples),
    });
    for result in written.results() {
        if result.outcome == Attainment::Missed && account.reason.is_none() {
            account.status = Status::Stalled;
            account.reason = result.shortfall;
        } else {
            account.warnings.extend(result.shortfall);
        }
    }
    Ok(finish(&driven, &written, account))
}
