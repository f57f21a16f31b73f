//! What the jobs return. Reports, arrays and files are made on demand, with as many threads as the job had.

use std::path::PathBuf;
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::to_dict;
use crate::background::{Threads, run};
use crate::clip::Clip;
use crate::errors::{bad_argument, exception};

/// A result that background jobs can read.
struct Shared<R> {
    result: Arc<R>,
    threads: Threads,
}

impl<R: Send + Sync + 'static> Shared<R> {
    fn read<T: Send + 'static>(
        &self,
        py: Python<'_>,
        read: impl FnOnce(&R) -> Result<T, ballon::Error> + Send + 'static,
    ) -> PyResult<T> {
        let result = Arc::clone(&self.result);
        run(py, self.threads, move || read(&result))
    }
}

#[pyclass(frozen, module = "ballon._native")]
pub(crate) struct Outcome(Shared<ballon::Outcome>);

impl Outcome {
    pub fn new(outcome: ballon::Outcome, threads: Threads) -> Self {
        Self(Shared { result: Arc::new(outcome), threads })
    }

    fn at_rate(&self, export_fps: Option<f64>) -> PyResult<ballon::Outcome> {
        let outcome = (*self.0.result).clone();
        match export_fps {
            None => Ok(outcome),
            Some(fps) if (1.0..=1e4).contains(&fps) => Ok(outcome.with_export_fps(fps)),
            Some(fps) => Err(bad_argument("export_fps", format!("it cannot be {fps}"), "give a rate from 1 to 10000")),
        }
    }
}

#[pymethods]
impl Outcome {
    fn status(&self) -> String {
        self.0.result.status().to_string()
    }

    fn has_motion(&self) -> bool {
        self.0.result.status().is_result()
    }

    fn reason(&self) -> Option<&str> {
        self.0.result.reason()
    }

    fn warnings(&self) -> &[String] {
        self.0.result.warnings()
    }

    fn iterations(&self) -> u64 {
        self.0.result.iterations()
    }

    fn motion(&self, py: Python<'_>) -> PyResult<Option<Clip>> {
        self.0.read(py, |outcome| Ok(outcome.motion().map(Clip)))
    }

    fn arrays<'py>(&self, py: Python<'py>, export_fps: Option<f64>) -> PyResult<Option<Bound<'py, PyDict>>> {
        let outcome = self.at_rate(export_fps)?;
        run(py, self.0.threads, move || outcome.arrays())?.map(|arrays| to_dict(py, &arrays)).transpose()
    }

    fn report_json(&self, py: Python<'_>) -> PyResult<String> {
        self.0.read(py, |outcome| Ok(outcome.report_json()))
    }

    fn summary(&self, py: Python<'_>) -> PyResult<String> {
        self.0.read(py, |outcome| Ok(outcome.to_string()))
    }

    fn player_html(&self, py: Python<'_>) -> PyResult<String> {
        self.0.read(py, |outcome| Ok(outcome.player_html()))
    }

    fn write(
        &self,
        py: Python<'_>,
        folder: PathBuf,
        formats: Vec<String>,
        export_fps: Option<f64>,
        gif: bool,
    ) -> PyResult<PathBuf> {
        let mut outcome = self.at_rate(export_fps)?;
        for name in formats {
            outcome = outcome.with_format(ballon::parse_format(&name).map_err(exception)?);
        }
        run(py, self.0.threads, move || {
            let motion = outcome.write(&folder)?;
            if gif {
                outcome.write_gif(&folder)?;
            }
            Ok(motion)
        })
    }
}

#[pyclass(frozen, module = "ballon._native")]
pub(crate) struct Audit(Shared<ballon::Audit>);

impl Audit {
    pub fn new(audit: ballon::Audit, threads: Threads) -> Self {
        Self(Shared { result: Arc::new(audit), threads })
    }
}

#[pymethods]
impl Audit {
    fn report_json(&self, py: Python<'_>) -> PyResult<String> {
        self.0.read(py, |audit| Ok(audit.report_json()))
    }

    fn summary(&self, py: Python<'_>) -> PyResult<String> {
        self.0.read(py, |audit| Ok(audit.to_string()))
    }

    fn player_html(&self, py: Python<'_>) -> PyResult<String> {
        self.0.read(py, |audit| Ok(audit.player_html()))
    }

    fn write(&self, py: Python<'_>, folder: PathBuf, gif: bool) -> PyResult<()> {
        self.0.read(py, move |audit| {
            audit.write(&folder)?;
            if gif {
                audit.write_gif(&folder)?;
            }
            Ok(())
        })
    }
}

#[pyclass(frozen, module = "ballon._native")]
pub(crate) struct Validation(Shared<ballon::Validation>);

impl Validation {
    pub fn new(validation: ballon::Validation, threads: Threads) -> Self {
        Self(Shared { result: Arc::new(validation), threads })
    }
}

#[pymethods]
impl Validation {
    fn report_json(&self) -> String {
        self.0.result.report_json()
    }

    fn summary(&self) -> String {
        self.0.result.to_string()
    }

    fn write(&self, py: Python<'_>, folder: PathBuf) -> PyResult<()> {
        self.0.read(py, |validation| validation.write(folder))
    }
}
