//! The real-time adapter as a job: run over a problem's clip, and judged on what is written.

mod inputs;
mod recording;
mod rollout;

use ballon_core::error::Result;
use ballon_core::motion::filter::runs;
use ballon_realtime::Adapted;

pub use self::recording::Recording;
pub(crate) use self::rollout::Rollout;
use self::rollout::roll_out;
use crate::edits::{AdapterInput, Attainment, Frames};
use crate::jobs::results::{JobLog, Outcome, OutputMotion};
use crate::prepare::{LoadedClip, Plan, Work};
use crate::problem::Problem;
use crate::report::{AdapterSummary, StageSummary, Status, rounded};

/// Seconds. A character that is past its limits for longer has fallen, and for less has only stumbled.
const LONGEST_STUMBLE: f64 = 0.2;
/// The adapter's unknowns: forward and sideways lean.
const DOFS: usize = 2;

/// Runs the [real-time adapter](crate::adapter) over a problem's clip. Nothing is written until [`Outcome::write`].
///
/// # Errors
/// When the clip cannot be read, or the problem does not fit it or has an edit that the adapter cannot do. A force that the
/// character cannot hold is not an error: see [`Outcome::status`].
pub fn adapt(problem: &Problem) -> Result<Outcome> {
    adapt_with_rollout(problem).map(|(outcome, _)| outcome)
}

pub(crate) fn adapt_with_rollout(problem: &Problem) -> Result<(Outcome, Rollout)> {
    inputs::check(problem)?;
    adapt_loaded(problem, &LoadedClip::new(problem, Work::Adapt)?)
}

pub(crate) fn adapt_loaded(problem: &Problem, loaded: &LoadedClip) -> Result<(Outcome, Rollout)> {
    if loaded.source.robot.is_some() {
        return Err(problem
            .clip
            .place
            .error("the real-time adapter knows nothing of a robot's limits", "use `ballon edit`"));
    }
    inputs::check_contacts(problem, loaded)?;
    let part = problem.aligned(problem.part(&loaded.source, &loaded.capture)?);
    let plan = Plan::new(problem, &part)?;
    let (playback, rollout) = roll_out(problem, &part.take, &plan)?;
    let motion = OutputMotion::new(problem, &loaded.source, &part, plan, playback)?;
    let log = judge(&motion, &rollout);
    Ok((Outcome::new(motion.swung()?, log), rollout))
}

/// The intervals in which the adapter raised `flag`, in the user's frame numbers.
fn intervals(motion: &OutputMotion, rollout: &Rollout, flag: fn(&Adapted) -> bool) -> Vec<Frames> {
    let source = |frame: usize| motion.playback.source_frames[frame].round() as usize;
    runs(rollout.frames.iter().map(flag))
        .iter()
        .map(|run| motion.part.frames.number(&(source(run.start)..source(run.end - 1) + 1)))
        .collect()
}

/// A warning for each `action` that sets no length and meets no force, and so changes nothing.
fn idle_actions(motion: &OutputMotion) -> impl Iterator<Item = String> {
    motion.problem.edits.iter().zip(&motion.plan.edits).filter_map(|(placed, resolved)| {
        let AdapterInput::Retiming(action) = placed.edit.adapter_input() else { return None };
        let mut loads = motion.plan.scenario.environment.loads.iter().flat_map(|load| &load.frames[resolved.frames.clone()]);
        let is_idle = action.seconds.is_none() && loads.all(|load| load.mass == 0.0 && load.force.norm() == 0.0);
        let place = &placed.origin.place;
        is_idle.then(|| format!("the `action` edit at {place} changes nothing: it has no `seconds`, and no force or load acts in its frames"))
    })
}

/// The job fails if the character falls, or if the written clip misses an edit.
fn judge(motion: &OutputMotion, rollout: &Rollout) -> JobLog {
    let slips = intervals(motion, rollout, |frame| frame.slips);
    let topples = intervals(motion, rollout, |frame| frame.topples);
    let unconverged = intervals(motion, rollout, |frame| !frame.converged);
    let frame_time = motion.part.take.clip.frame_time;
    let lasts = |frames: &Frames| frames.count() as f64 * frame_time > LONGEST_STUMBLE;

    let mut log = JobLog::new(Status::Approximate);
    log.warnings.extend(idle_actions(motion));
    for (intervals, limit, what) in [
        (&slips, "friction", "the feet would slip"),
        (&topples, "balance", "even the greatest lean cannot keep the centre of pressure under the feet"),
    ] {
        let Some(longest) = intervals.iter().max_by_key(|frames| frames.count()) else { continue };
        let reason = format!("{what} in frames {longest}");
        if log.reason.is_none() && lasts(longest) {
            log.status = Status::Infeasible;
            log.limit = Some((limit, *longest));
            log.reason = Some(format!("the character cannot hold the force: {reason} (the limit is {limit})"));
        } else {
            log.warnings.push(reason);
        }
    }
    if let Some(frames) = unconverged.iter().find(|frames| lasts(frames))
        && log.reason.is_none()
    {
        log.warnings.push(format!(
            "in frames {frames} the body is at its greatest lean, and stands nearer to the edge of its feet than it was captured"
        ));
    }
    for result in motion.results() {
        if result.outcome == Attainment::Missed && log.reason.is_none() {
            log.status = Status::Stalled;
            log.reason = result.shortfall;
        } else {
            log.warnings.extend(result.shortfall);
        }
    }

    let iterations = rollout.frames.iter().map(|frame| u64::from(frame.iterations)).sum();
    let frame_count = rollout.frames.len() as f64;
    log.stages = vec![StageSummary {
        status: "",
        name: "adapt",
        dofs: DOFS,
        knots: rollout.frames.len(),
        iterations,
        factorisations: 0,
        seconds: rounded(rollout.seconds, 6),
        history: rollout.frames.iter().map(|frame| f64::from(frame.iterations)).collect(),
    }];
    log.adapter = Some(AdapterSummary {
        iterations_per_frame: rounded(iterations as f64 / frame_count, 3),
        microseconds_per_frame: rounded(1e6 * rollout.seconds / frame_count, 2),
        unconverged,
        slips,
        topples,
    });
    log
}
