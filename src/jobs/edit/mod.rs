//! The main job: fit, edit, reconstruct and refine, and then report on what is written.

mod attempt;
mod diagnosis;
mod draft;
mod options;
mod verdict;

use std::sync::Arc;
use std::time::{Instant, SystemTime};

use ballon_core::error::Result;
use ballon_formats::Extent;
use ballon_spacetime::{MAX_ITERATIONS, StageSolutions};

use self::attempt::{Attempt, LastSolve, SolveContext};
use self::diagnosis::diagnose;
pub use self::draft::Draft;
pub use self::options::{Options, Progress};
use self::verdict::Failure;
use crate::edits::Plan;
use crate::jobs::results::JobLog;
use crate::jobs::results::Outcome;
use crate::prepare::LoadedClip;
use crate::prepare::Work;
use crate::problem::Problem;
use crate::report::{FeasibleShare, HandleSummary, Status};

/// Edits a problem's clip. Nothing is written until [`Outcome::write`].
///
/// # Errors
/// When the clip cannot be read, the problem does not fit it, or the job is cancelled. An edit that cannot be made is not an error: see
/// [`Outcome::status`].
pub fn edit(problem: &Problem, options: &Options<'_>) -> Result<Outcome> {
    Ok(Session::new().edit(problem, options)?.outcome())
}

/// A file's size, and when it was changed.
type Stamp = Option<(u64, SystemTime)>;

/// A series of edits, each of which starts from the last result.
///
/// While only the edits and the timing change, the clip is read and fitted once, and a small change takes a few iterations.
/// A change that is too great for that is solved from cold. The motion is held to the same limits as that of [`edit`], and is
/// near it but not the same: use [`edit`] for one that a problem file must repeat.
///
/// ```
/// use ballon::{Options, Problem, Session};
///
/// let mut session = Session::new();
/// let mut solve = |gravity: f64| {
///     let text = format!("clip = 'sample:run'\nedit = [{{ type = 'gravity', value = {gravity} }}]");
///     session.edit(&Problem::from_toml(&text, ".")?, &Options::default())
/// };
/// let (cold, warm) = (solve(5.0)?, solve(5.1)?);
/// assert!(warm.status().is_result() && 2 * warm.iterations() < cold.iterations());
/// # Ok::<(), ballon::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Session {
    /// The problem for which the clip was read, and its files as they then were.
    read: Option<(Problem, Vec<Stamp>, Arc<LoadedClip>)>,
    last: Option<LastSolve>,
}

impl Session {
    /// One that has no last result.
    pub fn new() -> Self {
        Self::default()
    }

    /// As [`edit`], but for the reports, which [`Draft::outcome`] makes. A solve that fails or is cancelled leaves the last
    /// result to start from.
    ///
    /// # Errors
    /// As [`edit`].
    pub fn edit(&mut self, problem: &Problem, options: &Options<'_>) -> Result<Draft> {
        // From a thread of the pool, handing over half of each step costs no wait.
        rayon::scope(|_| self.solve(problem, options))
    }

    /// About how much memory it holds: its take, and the files, which an upload or a glTF scene keeps.
    pub(crate) fn bytes_held(&self) -> usize {
        /// A joint's transform in one frame of the source, the capture and the smoothed capture, and its channels.
        const BYTES_PER_TRANSFORM: usize = 250;
        let Some((problem, stamps, take)) = &self.read else { return 0 };
        let uploads: usize = problem.uploads().iter().map(|upload| upload.bytes.len()).sum();
        let files: u64 = stamps.iter().flatten().map(|(bytes, _)| bytes).sum();
        BYTES_PER_TRANSFORM * take.source.clip.frames() * take.source.clip.skeleton.joints.len()
            + uploads
            + files as usize
    }

    pub(crate) fn take(&mut self, problem: &Problem, work: Work) -> Result<Arc<LoadedClip>> {
        let stamp = |file: std::fs::Metadata| Some((file.len(), file.modified().ok()?));
        let stamps: Vec<_> = problem.clip_files().iter().map(|path| stamp(path.metadata().ok()?)).collect();
        if let Some((.., take)) =
            self.read.as_ref().filter(|(last, then, _)| last.has_setup_of(problem) && *then == stamps)
        {
            problem.admit(work, &Extent::of(&take.source.clip))?;
            return Ok(Arc::clone(take));
        }
        // Two takes may not fit in memory together.
        *self = Self::default();
        let mut source = problem.read_clip(work)?;
        let take = Arc::new(LoadedClip { capture: problem.capture(&mut source)?, source });
        *self = Self { read: Some((problem.clone(), stamps, Arc::clone(&take))), last: None };
        Ok(take)
    }

    fn solve(&mut self, problem: &Problem, options: &Options<'_>) -> Result<Draft> {
        let deadline = options.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        if let Some(edit) = problem.edits.iter().find(|edit| edit.is_adapters()) {
            let remedy = "use `ballon adapt`, or say the same with `footprint` and `duration` edits";
            return Err(edit.place.error(format!("only the real-time adapter does `{}` edits", edit.name), remedy));
        }
        let take = self.take(problem, Work::Edit)?;
        let part = problem.part(&take.source, &take.capture)?;
        let context = SolveContext {
            problem,
            source: &take.source,
            part: &part,
            options,
            deadline,
            max_iterations: MAX_ITERATIONS,
        };
        let Attempt { solves, handle_errors, stages, written, verdict } =
            context.solve(Plan::new(problem, &part)?, self.last.as_ref())?;
        let (made, solves) = (written.made, Arc::new(solves));
        let mut failure = verdict.failure;
        let mut possible = failure.as_ref().filter(|_| options.diagnose).and_then(|_| diagnose(&context));
        if let Some(cut) = cut_short(&context, &solves, failure.as_ref()) {
            failure = Some(cut);
            possible = None;
        }
        let failure = failure.as_ref();
        options.go_on()?;
        let handles =
            made.plan.handles.iter().zip(handle_errors).map(|(handle, error)| HandleSummary::new(handle, Some(error)));
        let result = if options.refine { Status::Solved } else { Status::Approximate };
        let log = JobLog {
            reason: failure.map(|failure| explain(problem, failure, possible.as_ref())),
            limit: failure.and_then(|failure| failure.obstacle),
            possible,
            warnings: verdict.warnings,
            stages,
            handles: handles.collect(),
            ..JobLog::new(failure.map_or(result, |failure| failure.status))
        };
        if failure.is_none() {
            self.last = Some(context.remember(&solves));
        }
        Ok(Draft { problem: problem.clone(), cut: Arc::new(part.into_cut()), take, solves, made, log })
    }
}

/// The failure of a run that the time limit has cut. With more time, a failed attempt might have been mended on other knots,
/// or blamed on another edit, so it proves nothing either.
fn cut_short(context: &SolveContext<'_>, solves: &StageSolutions, failure: Option<&Failure>) -> Option<Failure> {
    let limit = context.options.time_limit?.as_secs_f64();
    let when = match (solves.timed_out_stage(), failure) {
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
        .map_or(failure.reason.clone(), |(limit, _)| format!("{} (the limit is {limit})", failure.reason));
    let Some(possible) = possible else { return cause };
    let list = |edits: &[usize]| {
        let named =
            edits.iter().map(|&index| &problem.edits[index]).map(|edit| format!("`{}` at {}", edit.name, edit.place));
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
