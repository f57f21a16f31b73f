//! A batch on this machine, and the queue and the worker of one on many. Jobs and receipts travel as JSON.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ballon::{BatchOptions, BatchTally};
use pyo3::prelude::*;

use crate::background::{Threads, run, run_with_progress};
use crate::errors::internal;
use crate::inputs::Plan;

/// The fields of `ballon.BatchTally`.
#[derive(IntoPyObject)]
pub(crate) struct Tally {
    solved: usize,
    failed: usize,
    errors: usize,
    kept: usize,
    warnings: Vec<String>,
}

impl From<BatchTally> for Tally {
    fn from(BatchTally { solved, failed, errors, kept, warnings, .. }: BatchTally) -> Self {
        Self { solved, failed, errors, kept, warnings }
    }
}

#[pyfunction]
pub(crate) fn batch(
    py: Python<'_>,
    plan: &Plan,
    folder: PathBuf,
    pages: bool,
    progress: Option<&Bound<'_, PyAny>>,
    threads: Option<i64>,
) -> PyResult<Tally> {
    let plan = plan.0.clone();
    run_with_progress(py, Threads::new(threads)?, progress, move |caller| {
        let options = BatchOptions::default().pages(pages).on_progress(caller.on_count());
        ballon::batch(&plan, folder, &options.cancel_on(Arc::clone(&caller.cancel))).map(Tally::from)
    })
}

fn unreadable(error: serde_json::Error) -> PyErr {
    internal(format!("a message between a batch and its worker cannot be read: {error}; do both have one release?"))
}

#[pyclass(frozen, module = "ballon._native")]
pub(crate) struct BatchQueue(Arc<Mutex<ballon::BatchQueue>>);

fn lock(queue: &Mutex<ballon::BatchQueue>) -> MutexGuard<'_, ballon::BatchQueue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

#[pymethods]
impl BatchQueue {
    #[new]
    fn new(py: Python<'_>, plan: &Plan, folder: PathBuf) -> PyResult<Self> {
        let plan = plan.0.clone();
        let queue = run(py, Threads::ONE, move || ballon::BatchQueue::open(&plan, folder))?;
        Ok(Self(Arc::new(Mutex::new(queue))))
    }

    /// The next job's name, and the job.
    fn next_job(&self, py: Python<'_>) -> PyResult<Option<(String, String)>> {
        let Some(job) = py.detach(|| lock(&self.0).next()) else { return Ok(None) };
        Ok(Some((job.name().to_owned(), serde_json::to_string(&job).map_err(unreadable)?)))
    }

    fn record(&self, receipt: &str) -> PyResult<()> {
        lock(&self.0).record(&serde_json::from_str(receipt).map_err(unreadable)?);
        Ok(())
    }

    /// The number of jobs that are done, and the number in all.
    fn progress(&self) -> (usize, usize) {
        let count = lock(&self.0).progress();
        (count.done, count.total)
    }

    fn finish(&self, py: Python<'_>) -> PyResult<Tally> {
        let queue = Arc::clone(&self.0);
        run(py, Threads::ONE, move || lock(&queue).finish().map(Tally::from))
    }
}

#[pyclass(frozen, module = "ballon._native")]
pub(crate) struct BatchWorker(Arc<ballon::BatchWorker>);

#[pymethods]
impl BatchWorker {
    #[new]
    fn new(py: Python<'_>, plan: &Plan, folder: PathBuf) -> PyResult<Self> {
        let plan = plan.0.clone();
        run(py, Threads::ONE, move || ballon::BatchWorker::new(&plan, folder)).map(|worker| Self(Arc::new(worker)))
    }

    /// Runs a job on one thread, as `ballon batch` does, and gives its receipt.
    fn run(&self, py: Python<'_>, job: &str, pages: bool) -> PyResult<String> {
        let (worker, job) = (Arc::clone(&self.0), serde_json::from_str(job).map_err(unreadable)?);
        let receipt = run_with_progress(py, Threads::ONE, None, move |caller| {
            worker.run(&job, &BatchOptions::default().pages(pages).cancel_on(Arc::clone(&caller.cancel)))
        })?;
        serde_json::to_string(&receipt).map_err(unreadable)
    }
}
