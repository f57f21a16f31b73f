//! One job of a batch: whether it is done, and doing it.

use std::collections::HashMap;
use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use ballon_core::error::{Error, Result};
use ballon_formats::table::{self, text_cell};
use serde::{Deserialize, Serialize};

use super::BatchOptions;
use crate::jobs::edit::{Options, edit};
use crate::jobs::results::{Extras, Outcome, OutcomeFiles};
use crate::jobs::simulate::simulate_edited;
use crate::output::{Destination, Fingerprint, Location, Lock, Manifest, RunKind, names};
use crate::prepare::Work;
use crate::problem::{CheckedPlan, Job, Problem};
use crate::report::{EditReport, SimulationSummary};

/// The status of a job whose input is wrong. It has no result to keep, so it is tried again in the next run.
const ERROR: &str = "error";

/// A job's cells of the summary, from its status on. Those of any simulation come just before the last, which is the reason.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Row {
    cells: Vec<String>,
    /// Whether an earlier run wrote it.
    pub was_done: bool,
}

impl Row {
    fn refused(reason: &str) -> Self {
        let mut cells = vec![ERROR.to_owned()];
        cells.resize(EditReport::SUMMARY_HEADINGS.len() - 1, String::new());
        cells.push(text_cell(reason));
        Self { cells, was_done: false }
    }

    /// The row for an error in the job's input. Any other error ends the batch.
    fn of_error(error: Error) -> Result<Self> {
        let Error::Input(error) = error else { return Err(error) };
        let line = error.line.map_or(String::new(), |line| format!("line {line}: "));
        Ok(Self::refused(&format!("{line}{}; {}", error.message, error.remedy)))
    }

    pub fn is_solved(&self) -> bool {
        self.cells.first().is_some_and(|status| status == "solved")
    }

    pub fn error(&self) -> Option<&str> {
        match self.cells.as_slice() {
            [status, .., reason] if status == ERROR => Some(reason),
            _ => None,
        }
    }

    fn has_verdict(&self) -> bool {
        self.cells.len() > EditReport::SUMMARY_HEADINGS.len()
    }

    fn to_csv(&self) -> String {
        table::to_string([self.cells.clone()])
    }
}

/// One thread's share of a batch.
pub(super) struct JobRunner<'a> {
    plan: &'a CheckedPlan,
    folder: &'a Path,
    pages: bool,
    solve_options: Options<'a>,
    /// The last job's files. A clip's jobs follow one another, so each clip is read for its fingerprint once.
    known: HashMap<Vec<PathBuf>, Option<Sources>>,
}

/// The files that a job reads.
#[derive(Clone)]
struct Sources {
    paths: Vec<PathBuf>,
    fingerprints: Vec<Fingerprint>,
}

impl<'a> JobRunner<'a> {
    pub fn new(plan: &'a CheckedPlan, folder: &'a Path, options: &'a BatchOptions) -> Self {
        let solve_options = Options { cancel: options.cancel.as_deref(), ..Options::default() };
        Self { plan, folder, pages: options.pages, solve_options, known: HashMap::new() }
    }

    pub fn run(&mut self, job: &Job) -> Result<Row> {
        self.solve_options.go_on()?;
        let problem = self.plan.problem(job);
        let sources = problem.as_ref().ok().and_then(|problem| self.sources(problem));
        let lock = self.folder.join(format!(".{}.lock", job.name));
        if let Some(row) = self.done(job, sources.as_ref())? {
            // A kill may have come between the job's last rename and the release of its lock.
            _ = fs::remove_file(lock);
            return Ok(row);
        }
        let inputs = problem.as_ref().map_or(Vec::new(), Problem::clip_files);
        let own = self.destination(&job.name, inputs);
        if let Err(error) = own.check() {
            return refuse_folder(&own, error);
        }
        let (files, row) = self.solve(problem)?;

        let folder = self.folder.join(&job.name);
        let _lock = Lock::wait(&lock).map_err(|error| Error::output(&folder, error))?;
        // Another shard may have drawn the same values.
        if let Some(row) = self.done(job, sources.as_ref())? {
            return Ok(row);
        }
        let partial_name = format!(".{}.partial", job.name);
        let partial = self.folder.join(&partial_name);
        _ = fs::remove_dir_all(&partial);
        let is_new = !folder.exists();
        let destination = if is_new { self.destination(&partial_name, Vec::new()) } else { own };
        let mut claim = destination.claim()?;
        claim.set_sources(sources.map(|sources| sources.fingerprints).unwrap_or_default());
        if let Some(files) = files {
            files.add_to(&mut claim, "")?;
        }
        claim.add(names::JOB_ROW, row.to_csv())?;
        claim.commit()?;
        if is_new {
            fs::rename(&partial, &folder).map_err(|error| Error::output(&folder, error))?;
        }
        Ok(row)
    }

    fn destination(&self, name: &str, inputs: Vec<PathBuf>) -> Destination {
        let location = Location::Given(self.folder.join(name));
        Destination { location, kind: RunKind::BatchJob, names: names::of_job(), inputs }
    }

    fn solve(&self, problem: Result<Problem>) -> Result<(Option<OutcomeFiles>, Row)> {
        let solve = || {
            let mut outcome = edit(&problem?, &self.solve_options)?.without_timings();
            for &format in &self.plan.formats {
                outcome = outcome.with_format(format);
            }
            if let Some(fps) = self.plan.export_fps {
                outcome = outcome.with_export_fps(fps);
            }
            let files = outcome.files(Extras { page: self.pages, simplified_clips: false, gif: false })?;
            let mut cells = outcome.report().summary_cells();
            if self.plan.simulates && outcome.status().is_result() {
                let reason = cells.pop();
                cells.extend(self.verdict(&outcome)?.into_iter().chain(reason));
            }
            Ok((files, Row { cells, was_done: false }))
        };
        match catch_unwind(AssertUnwindSafe(solve)) {
            Ok(Ok((files, row))) => Ok((Some(files), row)),
            Ok(Err(error)) => Ok((None, Row::of_error(error)?)),
            Err(_) => Ok((None, Row::refused("the solve failed from a fault in ballon itself"))),
        }
    }

    /// The cells of a result's simulation. One that blows up does not cost the job its result.
    fn verdict(&self, outcome: &Outcome) -> Result<[String; 4]> {
        match simulate_edited(outcome, &self.solve_options) {
            Ok(own) => Ok(SimulationSummary::verdict_cells(own.status(), own.log.simulation.as_ref())),
            Err(Error::Input(_)) => Ok([ERROR, "", "", ""].map(str::to_owned)),
            Err(error) => Err(error),
        }
    }

    /// `None` if one of them cannot be read.
    fn sources(&mut self, problem: &Problem) -> Option<Sources> {
        let named = problem.clip_files();
        if !self.known.contains_key(&named) {
            let paths = problem.files_read();
            let fingerprints: Option<Vec<_>> = paths.iter().map(|path| Fingerprint::of_file(path).ok()).collect();
            self.known =
                HashMap::from([(named.clone(), fingerprints.map(|fingerprints| Sources { paths, fingerprints }))]);
        }
        self.known[&named].clone()
    }

    /// The job's row, if its folder has all of its outputs, made from its sources as they now are. A source that cannot be
    /// read, as on a disk that is not mounted, is no reason to give up a result.
    fn done(&self, job: &Job, sources: Option<&Sources>) -> Result<Option<Row>> {
        let folder = self.folder.join(&job.name);
        let Ok(cells) = table::read_first_row(&folder.join(names::JOB_ROW)) else { return Ok(None) };
        let row = Row { cells, was_done: true };
        let Ok(Some(manifest)) = Manifest::of(&folder) else { return Ok(None) };
        let mut expected = vec![names::REPORT.to_owned(), names::PROBLEM.to_owned()];
        expected.extend(names::TABLES.map(str::to_owned));
        expected.extend(self.pages.then(|| names::PAGE.to_owned()));
        expected.push(if row.is_solved() { names::MOTION } else { names::FAILED }.to_owned());
        expected.extend(self.plan.formats.iter().filter(|_| row.is_solved()).map(|format| names::motion(*format)));
        let is_whole = manifest.is_complete(&folder) && expected.iter().all(|name| folder.join(name).exists());
        let lacks_verdict = self.plan.simulates && row.is_solved() && !row.has_verdict();
        if row.error().is_some() || !is_whole || lacks_verdict {
            return Ok(None);
        }
        let is_current = match (&manifest.sources, sources) {
            (_, None) => true,
            (Some(read), Some(sources)) => *read == sources.fingerprints,
            (None, Some(sources)) => self.adopt_if_newer(job, sources)?,
        };
        Ok(is_current.then_some(row))
    }

    /// A job of release 0.1 has no record of its sources. If it is newer than they are, they are recorded now.
    fn adopt_if_newer(&self, job: &Job, sources: &Sources) -> Result<bool> {
        let modified = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
        let written = modified(&self.folder.join(&job.name).join(names::JOB_ROW));
        if sources.paths.iter().any(|path| modified(path) > written) || self.has_other_frames(job) {
            return Ok(false);
        }
        let mut claim = Destination { names: Vec::new(), ..self.destination(&job.name, Vec::new()) }.claim()?;
        claim.set_sources(sources.fingerprints.clone());
        claim.adopt().map(|_| true)
    }

    /// Whether the job's written problem names other frames than its clip now has, as after an older take is copied over it.
    fn has_other_frames(&self, job: &Job) -> bool {
        let written = Problem::open(self.folder.join(&job.name).join(names::PROBLEM)).ok();
        let then = written.and_then(|problem| problem.frames).map(|frames| frames.value);
        let now = self.plan.problem(job).and_then(|problem| problem.read_clip(Work::Convert)).ok();
        then.zip(now).is_some_and(|(then, now)| then != now.frames.all)
    }
}

/// The job's folder holds a file of the user's that the job would replace. Only its row changes, to say so.
fn refuse_folder(destination: &Destination, error: Error) -> Result<Row> {
    let Error::Input(fault) = &error else { return Err(error) };
    let name = Path::new(&fault.origin).file_name().unwrap_or_default().to_string_lossy();
    let row = Row::refused(&format!("{name}: {}; {}", fault.message, fault.remedy));
    match destination.amend(names::JOB_ROW, &row.to_csv().into(), |run| run.kind == RunKind::BatchJob) {
        Ok(_) => Ok(row),
        Err(_) => Err(error),
    }
}
