//! `edit`, `simulate`, `adapt`, `audit`, `validate` and `inspect`.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use ballon::{Limits, Options, Sweep, ValidateOptions};
use pyo3::prelude::*;

use crate::background::{Threads, run, run_with_progress};
use crate::errors::{bad_argument, exception};
use crate::inputs::Problem;
use crate::results::{Audit, Outcome, Validation};

#[pyclass(frozen, module = "ballon._native")]
#[derive(Default)]
pub(crate) struct Session(Arc<Mutex<ballon::Session>>);

#[pymethods]
impl Session {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    fn edit(
        &self,
        py: Python<'_>,
        problem: &Problem,
        refine: bool,
        time_limit: Option<f64>,
        progress: Option<&Bound<'_, PyAny>>,
        threads: Option<i64>,
    ) -> PyResult<Outcome> {
        let threads = Threads::new(threads)?;
        let options = options(refine, time_limit)?;
        let (shared, problem) = (Arc::clone(&self.0), problem.0.clone());
        let outcome = run_with_progress(py, threads, progress, move |caller| {
            // A session changes its state only by whole values, so a panic leaves it usable.
            let mut session = shared.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
            let on_iteration = caller.on_iteration();
            Ok(session.edit(&problem, &options.on_progress(&on_iteration).cancel_on(&caller.cancel))?.outcome())
        })?;
        Ok(Outcome::new(outcome, threads))
    }
}

#[pyfunction]
pub(crate) fn simulate(
    py: Python<'_>,
    problem: &Problem,
    solve: bool,
    refine: bool,
    time_limit: Option<f64>,
    progress: Option<&Bound<'_, PyAny>>,
    threads: Option<i64>,
) -> PyResult<Outcome> {
    let (problem, threads, options) = (problem.0.clone(), Threads::new(threads)?, options(refine, time_limit)?);
    let job = if solve { ballon::simulate } else { ballon::simulate_unsolved };
    let outcome = run_with_progress(py, threads, progress, move |caller| {
        let on_iteration = caller.on_iteration();
        job(&problem, &options.on_progress(&on_iteration).cancel_on(&caller.cancel))
    })?;
    Ok(Outcome::new(outcome, threads))
}

fn options(refine: bool, time_limit: Option<f64>) -> PyResult<Options<'static>> {
    let options = Options::default().refine(refine);
    time_limit.map_or(Ok(options), |seconds| Ok(options.time_limit(duration(seconds)?)))
}

fn duration(seconds: f64) -> PyResult<Duration> {
    Duration::try_from_secs_f64(seconds).ok().filter(|limit| !limit.is_zero()).ok_or_else(|| {
        bad_argument("time_limit", format!("it cannot be {seconds}"), "give a number of seconds above 0, or None")
    })
}

#[pyfunction]
pub(crate) fn adapt(py: Python<'_>, problem: &Problem, threads: Option<i64>) -> PyResult<Outcome> {
    let (problem, threads) = (problem.0.clone(), Threads::new(threads)?);
    Ok(Outcome::new(run(py, threads, move || ballon::adapt(&problem))?, threads))
}

#[pyfunction]
pub(crate) fn audit(
    py: Python<'_>,
    problem: &Problem,
    limits: BTreeMap<String, f64>,
    strict: bool,
    threads: Option<i64>,
) -> PyResult<Audit> {
    let (problem, threads) = (problem.0.clone(), Threads::new(threads)?);
    let mut checked = if strict { Limits::default().strict() } else { Limits::default() };
    for (name, most) in limits {
        if !(0.0..f64::INFINITY).contains(&most) {
            return Err(bad_argument("limits", format!("`{name}` cannot be {most}"), "give a number, 0 or more"));
        }
        checked = checked.with(ballon::parse_fault(&name).map_err(exception)?, most);
    }
    let audit = run(py, threads, move || {
        let audit = ballon::audit(&problem, &checked)?;
        // The first call measures the clip, which must be done on this pool.
        audit.report();
        Ok(audit)
    })?;
    Ok(Audit::new(audit, threads))
}

/// The attributes of `ballon.Sweep`. One that is `None` has the library's default.
#[derive(FromPyObject)]
pub(crate) struct SweepKeys {
    forces: Option<Vec<f64>>,
    directions: Option<Vec<f64>>,
    at: Option<String>,
    sudden: bool,
    tolerance: Option<f64>,
}

impl From<SweepKeys> for Sweep {
    fn from(keys: SweepKeys) -> Self {
        let mut sweep = Self::default();
        sweep.newtons = keys.forces.unwrap_or(sweep.newtons);
        sweep.directions = keys.directions.unwrap_or(sweep.directions);
        sweep.at = keys.at.unwrap_or(sweep.at);
        sweep.sudden = keys.sudden;
        sweep.tolerance = keys.tolerance.unwrap_or(sweep.tolerance);
        sweep
    }
}

#[pyfunction]
pub(crate) fn validate(
    py: Python<'_>,
    problems: Vec<PyRef<'_, Problem>>,
    sweep: Option<SweepKeys>,
    max_error: Option<f64>,
    progress: Option<&Bound<'_, PyAny>>,
    threads: Option<i64>,
) -> PyResult<Validation> {
    let threads = Threads::new(threads)?;
    let problems: Vec<_> = problems.iter().map(|problem| problem.0.clone()).collect();
    let mut options = ValidateOptions::default();
    if let Some(sweep) = sweep {
        options = options.sweep(sweep.into());
    }
    if let Some(metres) = max_error {
        options = options.max_error(metres);
    }
    let validation = run_with_progress(py, threads, progress, move |caller| {
        ballon::validate(&problems, &options.on_progress(caller.on_count()).cancel_on(Arc::clone(&caller.cancel)))
    })?;
    Ok(Validation::new(validation, threads))
}

/// The text of `ballon inspect --json`.
#[pyfunction]
pub(crate) fn inspect(py: Python<'_>, problem: &Problem, threads: Option<i64>) -> PyResult<String> {
    let problem = problem.0.clone();
    run(py, Threads::new(threads)?, move || Ok(ballon::inspect(&problem)?.to_json()))
}
