//! The adapter's error against the optimiser, on given problems or on a sweep of forces.

mod case;
mod errors;
mod files;
mod load;
mod sweep;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use ballon_core::error::{Place, Result};
use ballon_formats::Extent;
use rayon::prelude::*;

use self::case::{CaseMotions, run_case};
#[cfg(feature = "editor")]
pub(crate) use self::files::for_validation;
pub use self::sweep::Sweep;
use self::sweep::SweptForce;
use super::counter::{Count, Counter};
use super::edit::Options;
use crate::output::{Location, names};
use crate::prepare::Work;
use crate::problem::Problem;
use crate::report::{ValidationCase, ValidationReport};

/// How [`validate`] runs. By default each problem is one case, and no error is too great.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct ValidateOptions {
    sweep: Option<Sweep>,
    max_error: Option<f64>,
    counter: Counter,
    cancel: Option<Arc<AtomicBool>>,
}

impl ValidateOptions {
    /// Makes a case of each problem under each force of `sweep`, and finds the adapter's envelope.
    pub fn sweep(self, sweep: Sweep) -> Self {
        Self { sweep: Some(sweep), ..self }
    }

    /// Sets the mean joint error, in metres, within which every case must be for the validation to pass.
    pub fn max_error(self, metres: f64) -> Self {
        Self { max_error: Some(metres), ..self }
    }

    /// Ends the validation with [`Error::Cancelled`](crate::Error::Cancelled) after the iteration in which `flag` is set.
    pub fn cancel_on(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Calls `progress` after each case, from any thread.
    pub fn on_progress(self, progress: impl Fn(Count) + Send + Sync + 'static) -> Self {
        Self { counter: Counter::new(progress), ..self }
    }

    fn check(&self, problems: &[Problem]) -> Result<()> {
        let refuse = |message, remedy| Err(Place::named("the validation").error(message, remedy));
        let sweep = self.sweep.iter().flat_map(|sweep| sweep.newtons.iter().chain([&sweep.tolerance]));
        if problems.is_empty() || self.sweep.as_ref().is_some_and(|sweep| sweep.forces().is_empty()) {
            refuse("there is no case to run", "give a problem, and give a sweep at least one size and one direction")
        } else if !sweep.chain(&self.max_error).all(|value| (0.0..f64::INFINITY).contains(value)) {
            refuse("a force, the tolerance or the greatest error is out of range", "give numbers that are 0 or more")
        } else {
            Ok(())
        }
    }
}

/// What [`validate`] found. It displays as a table of the errors.
#[derive(Debug, Clone)]
pub struct Validation {
    report: ValidationReport,
    /// One for each case. A sweep keeps none.
    motions: Vec<CaseMotions>,
    inputs: Vec<PathBuf>,
}

/// A case that has yet to be run.
struct PendingCase {
    name: String,
    problem: Problem,
    force: Option<SweptForce>,
}

/// Gives each problem to the adapter and to the optimiser, and measures the difference. Nothing is written until
/// [`Validation::write`].
///
/// # Errors
/// As [`adapt`](crate::adapt), for the first problem that has one, and when there is no case or an option is out of range.
pub fn validate(problems: &[Problem], options: &ValidateOptions) -> Result<Validation> {
    options.check(problems)?;
    let mut pending = Vec::new();
    // The number of cases that fit in memory together.
    let mut at_once = usize::MAX;
    for (problem, name) in problems.iter().zip(case_names(problems)) {
        let source = problem.read_clip(Work::Validate)?;
        let extent = Extent::of(&source.file.clip);
        at_once = at_once.min(problem.capacity().most_frames(Work::Validate, &extent) / extent.frames).max(1);
        if let Some(sweep) = &options.sweep {
            for force in sweep.forces() {
                let problem = sweep.apply(force, problem, source.frames.all)?;
                pending.push(PendingCase { name: name.clone(), problem, force: Some(force) });
            }
        } else {
            pending.push(PendingCase { name, problem: problem.clone(), force: None });
        }
    }

    let count_one = options.counter.start(pending.len());
    let solve_options = Options { diagnose: false, cancel: options.cancel.as_deref(), ..Options::default() };
    let run = |PendingCase { name, problem, force }: &PendingCase| {
        solve_options.go_on()?;
        let (case, motions) = run_case(problem, name.clone(), &solve_options)?;
        count_one();
        let newtons = force.map(|force| force.newtons);
        let direction = force.map(|force| force.degrees);
        Ok((ValidationCase { newtons, direction, ..case }, force.is_none().then_some(motions)))
    };
    // All are collected first, so that the error that is returned does not depend on the threads.
    let finished: Vec<Result<_>> =
        pending.chunks(at_once).flat_map(|chunk| chunk.par_iter().map(run).collect::<Vec<_>>()).collect();
    let (cases, motions): (Vec<ValidationCase>, Vec<Option<CaseMotions>>) =
        finished.into_iter().collect::<Result<_>>()?;
    Ok(Validation {
        report: ValidationReport::new(cases, options.sweep.as_ref().map(|sweep| sweep.tolerance), options.max_error),
        motions: motions.into_iter().flatten().collect(),
        inputs: problems.iter().flat_map(Problem::inputs).collect(),
    })
}

/// A name for each problem, from its file's. It names a folder too, so it differs from every other and from the reports'
/// names, in any letter case.
fn case_names(problems: &[Problem]) -> Vec<String> {
    let mut taken: Vec<String> = names::of_reports().iter().map(|name| name.to_lowercase()).collect();
    let name = |problem: &Problem| {
        let input = problem.inputs().into_iter().next().unwrap_or_else(|| problem.clip.value.title().into());
        let name = names::numbered(&names::folder_for(&input)).find(|name| !taken.contains(&name.to_lowercase()));
        let name = name.unwrap_or_default();
        taken.push(name.to_lowercase());
        name
    };
    problems.iter().map(name).collect()
}

impl Validation {
    /// Each case's errors, and a sweep's envelope.
    pub fn report(&self) -> &ValidationReport {
        &self.report
    }

    /// The text of `report.json`.
    pub fn report_json(&self) -> String {
        self.report.to_json()
    }

    /// Writes the reports into `folder` and, but for a sweep, the adapter's and the optimiser's outputs into subfolders.
    ///
    /// # Errors
    /// As [`Outcome::write`](crate::Outcome::write).
    pub fn write(&self, folder: impl AsRef<Path>) -> Result<()> {
        let location = Location::Given(folder.as_ref().to_owned());
        let destination = files::destination(location, &self.subfolders(), self.inputs.clone());
        self.write_to(&destination, false).map(drop)
    }
}

impl fmt::Display for Validation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.report.fmt(f)
    }
}
