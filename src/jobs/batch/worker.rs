//! Running the jobs that a queue hands out.

use std::path::{Path, PathBuf};

use ballon_core::error::{Place, Result};

use super::job::JobRunner;
use super::{BatchJob, BatchOptions, BatchReceipt};
use crate::output::{Manifest, RunKind};
use crate::problem::{BatchPlan, CheckedPlan};

/// Runs the jobs of a [`BatchQueue`](crate::BatchQueue) that has the same plan and folder.
#[derive(Debug)]
pub struct BatchWorker {
    plan: CheckedPlan,
    folder: PathBuf,
}

impl BatchWorker {
    /// Checks `plan`, which takes time in proportion to its values, so keep a worker for many jobs.
    ///
    /// # Errors
    /// When the plan is wrong, or no queue has taken `folder`, as on a machine that does not share it.
    pub fn new(plan: &BatchPlan, folder: impl AsRef<Path>) -> Result<Self> {
        let folder = folder.as_ref().to_owned();
        if Manifest::of(&folder)?.is_none_or(|run| run.kind != RunKind::Batch) {
            let remedy = "put the folder on a file system that every machine has at the same path";
            return Err(Place::named(folder.display()).error("a worker does not find the batch's folder", remedy));
        }
        Ok(Self { plan: CheckedPlan::new(plan)?, folder })
    }

    /// Does `job` on the current rayon pool, unless the folder holds it. A job whose worker was killed can be run again.
    /// Of `options`, the shard and the progress callback are not used.
    ///
    /// # Errors
    /// When the folder cannot be written, the job is not of this plan, or it is cancelled.
    pub fn run(&self, job: &BatchJob, options: &BatchOptions) -> Result<BatchReceipt> {
        let own = self.plan.job(&job.key);
        if own.name != job.name {
            let remedy = "run the batch again, and leave its plan as it is until it ends";
            return Err(Place::named(&job.name).error("the worker's plan does not have this job", remedy));
        }
        let row = JobRunner::new(&self.plan, &self.folder, options).run(&own)?;
        Ok(BatchReceipt { index: job.index, name: own.name, row })
    }
}
