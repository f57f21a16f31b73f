//! The job that solves a problem without its shoves, and then runs it forward under servos with them.

mod contacts;
mod rollout;
mod setup;
mod shoves;
mod stepwise;
mod unsolved;
mod verdict;

use std::time::Instant;

use ballon_core::error::Result;
use ballon_spacetime::Playback;

use self::rollout::Rollout;
pub(super) use self::shoves::Shoves;
pub use self::stepwise::Simulation;
use super::results::{JobLog, Outcome, OutputMotion, Simulated};
use super::{Options, Session};
use crate::prepare::{LoadedClip, Plan, Work};
use crate::problem::Problem;
use crate::report::Status;

/// Solves a problem without its shoves, and then follows the result under servos, shoves included. Nothing is written until
/// [`Outcome::write`].
///
/// The status is [`Status::Simulated`] or [`Status::Fell`], unless the solve fails or the time limit passes.
///
/// # Errors
/// As [`edit`](crate::edit), when the problem has a `window`, and when the simulation blows up. A fall is not an error: see
/// [`Outcome::status`].
pub fn simulate(problem: &Problem, options: &Options<'_>) -> Result<Outcome> {
    let deadline = options.deadline();
    refuse_window(problem)?;
    let (unshoved, mut session) = (shoves::without(problem), Session::new());
    if shoves::are_in(problem) {
        // A mistake in a shove is told before the solve. The session keeps the clip.
        let LoadedClip { source, capture } = session.load(&unshoved, Work::Edit)?;
        Shoves::new(problem, &unshoved.part(&source, &capture)?)?;
    }
    let Outcome { motion, log, .. } = session.edit(&unshoved, &options.at_once())?.outcome();
    drop(session);
    let log = JobLog::clone(&log);
    if log.status.is_result() {
        follow(problem, &motion, log, options, deadline)
    } else {
        unfollowed(problem, &motion, log)
    }
}

/// As [`simulate`], but it follows the clip as it was captured, and solves nothing.
///
/// # Errors
/// As [`simulate`], and when an edit needs the solver.
pub fn simulate_unsolved(problem: &Problem, options: &Options<'_>) -> Result<Outcome> {
    let deadline = options.deadline();
    refuse_window(problem)?;
    let captured = unsolved::motion(&shoves::without(problem))?;
    follow(problem, &captured, JobLog::new(Status::Simulated), options, deadline)
}

/// What [`simulate`] gives for a problem of which `edited` is the result. That is solved again only if it has shoves.
pub(super) fn simulate_edited(edited: &Outcome, options: &Options<'_>) -> Result<Outcome> {
    let problem = &edited.motion.problem;
    if shoves::are_in(problem) {
        return simulate(problem, options);
    }
    refuse_window(problem)?;
    follow(problem, &edited.motion, JobLog::clone(&edited.log), options, options.deadline())
}

pub(super) fn refuse_window(problem: &Problem) -> Result<()> {
    let Some(window) = &problem.window else { return Ok(()) };
    Err(window.place.error(
        "a simulation cannot be limited to a `window`, as it would not meet the frames that are kept",
        "remove `window`, and crop with `frames`",
    ))
}

/// Follows `reference`, which was made without the shoves of `problem`, as `log` records.
fn follow(
    problem: &Problem,
    reference: &OutputMotion,
    log: JobLog,
    options: &Options<'_>,
    deadline: Option<Instant>,
) -> Result<Outcome> {
    let shoves = Shoves::new(problem, &reference.part)?;
    let rollout = Rollout::new(reference, &shoves, options, deadline)?;
    if rollout.clip.frames() < reference.clip.frames() {
        return unfollowed(problem, reference, verdict::timed_out(log, options, &rollout));
    }
    let (footprints, body_contacts) = contacts::find(reference, &rollout);
    let simulated = Simulated {
        footprints,
        body_contacts,
        shoves: shoves.loads(&reference.playback.source_frames),
        in_place: reference.in_place.clone(),
    };
    let plan = Plan { scenario: reference.plan.scenario.clone(), edits: shoves.among(problem, &reference.plan.edits) };
    let playback = Playback { clip: rollout.clip.clone(), is_refined: true, ..reference.playback.clone() };
    let motion = reference.simulated(problem, plan, playback, simulated)?;
    let log = verdict::judge(log, reference, &rollout, &motion);
    Ok(Outcome::new(motion.swung()?, log))
}

/// The failure `log` with the motion that was not followed, as an outcome of the whole `problem`.
fn unfollowed(problem: &Problem, reference: &OutputMotion, mut log: JobLog) -> Result<Outcome> {
    for index in log.possible.iter_mut().flat_map(|possible| possible.edits.iter_mut().chain(&mut possible.reduced)) {
        *index = shoves::index_in(problem, *index);
    }
    let OutputMotion { source, part, plan, playback, .. } = reference;
    Ok(Outcome::new(OutputMotion::new(problem, source, part, plan.clone(), playback.clone())?.swung()?, log))
}
