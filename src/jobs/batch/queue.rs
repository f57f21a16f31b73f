//! A batch whose jobs are handed out, for a scheduler that runs them in other processes.

use std::collections::HashSet;
use std::path::Path;

use ballon_core::error::Result;
use serde::{Deserialize, Serialize};

use super::job::Row;
use super::{BatchRun, BatchTally};
use crate::jobs::Count;
use crate::output::Location;
use crate::problem::{BatchPlan, JobKey};

/// The jobs of a plan, as an iterator. Give each to a [`BatchWorker`](crate::BatchWorker), on any machine that shares the
/// folder and the clips. The folder ends as [`batch`](crate::batch) would leave it.
///
/// ```no_run
/// use ballon::{BatchOptions, BatchPlan, BatchQueue, BatchWorker};
///
/// let plan = BatchPlan::open("plan.toml")?;
/// let mut queue = BatchQueue::open(&plan, "motions")?;
/// let worker = BatchWorker::new(&plan, "motions")?;
/// while let Some(job) = queue.next() {
///     queue.record(&worker.run(&job, &BatchOptions::default())?);
/// }
/// println!("{}", queue.finish()?);
/// # Ok::<(), ballon::Error>(())
/// ```
#[derive(Debug)]
pub struct BatchQueue {
    run: BatchRun,
    next_index: usize,
    /// The ids of the jobs that have been handed out.
    begun: HashSet<u64>,
    recorded: usize,
    tally: BatchTally,
}

/// One job of a [`BatchQueue`]. It names its clip, so a worker does not search for the plan's clips.
///
/// Its serialised form is only for a worker of the same release.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct BatchJob {
    pub(super) index: usize,
    pub(super) name: String,
    pub(super) key: JobKey,
}

/// How a [`BatchJob`] ended. It is serialised likewise.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct BatchReceipt {
    pub(super) index: usize,
    pub(super) name: String,
    pub(super) row: Row,
}

impl BatchJob {
    /// The name of its folder.
    pub fn name(&self) -> &str {
        &self.name
    }
}

impl BatchQueue {
    /// Checks `plan`, finds its clips and takes `folder`.
    ///
    /// # Errors
    /// As [`batch`](crate::batch).
    pub fn open(plan: &BatchPlan, folder: impl AsRef<Path>) -> Result<Self> {
        let run = BatchRun::open(plan, Location::Given(folder.as_ref().to_owned()))?;
        let tally = BatchTally::new(run.batch.warnings.clone());
        Ok(Self { run, next_index: 0, begun: HashSet::new(), recorded: 0, tally })
    }

    /// Counts a job that has ended.
    pub fn record(&mut self, receipt: &BatchReceipt) {
        self.recorded += 1;
        self.tally.add(receipt.index, &receipt.name, &receipt.row);
    }

    /// How many jobs have been recorded, or passed over as equal to an earlier draw.
    pub fn progress(&self) -> Count {
        Count { done: self.recorded + self.next_index - self.begun.len(), total: self.run.batch.count() }
    }

    /// Writes `summary.csv` for all that the folder now holds, and gives the counts of the recorded jobs.
    ///
    /// # Errors
    /// When the folder cannot be written.
    pub fn finish(&self) -> Result<BatchTally> {
        self.run.summarise(self.tally.clone())
    }
}

impl Iterator for BatchQueue {
    type Item = BatchJob;

    fn next(&mut self) -> Option<BatchJob> {
        let batch = &self.run.batch;
        while self.next_index < batch.count() {
            let index = self.next_index;
            self.next_index += 1;
            let job = batch.job(index);
            // Two draws may make the same job.
            if self.begun.insert(job.id) {
                return Some(BatchJob { index, name: job.name, key: batch.key(index) });
            }
        }
        None
    }
}
