//! Many edits, each into a folder that exists only when it is complete.

mod collection;
mod job;
mod options;
mod queue;
mod summary;
mod tally;
mod worker;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use ballon_core::error::{Error, Result};

use self::job::JobRunner;
pub use self::options::{BatchOptions, Shard};
pub use self::queue::{BatchJob, BatchQueue, BatchReceipt};
pub use self::tally::BatchTally;
pub use self::worker::BatchWorker;
use crate::output::{Destination, Location, RunKind, is_result, names};
use crate::problem::{Batch, BatchPlan, CheckedPlan};

/// Runs the jobs of `plan` that `folder` does not yet hold, each into a subfolder, and writes `summary.csv`.
///
/// It runs one job on each thread of the current rayon pool. A run that is stopped can be run again to finish.
///
/// # Errors
/// When the plan is wrong, `folder` cannot be written, or the run is cancelled. A job that fails, or whose clip is bad, is not an
/// error: it is counted, and has its reason in the summary.
pub fn batch(plan: &BatchPlan, folder: impl AsRef<Path>, options: &BatchOptions) -> Result<BatchTally> {
    BatchRun::open(plan, Location::Given(folder.as_ref().to_owned()))?.run(options)
}

/// A plan with its clips, and the folder that it has taken.
#[derive(Debug)]
pub(crate) struct BatchRun {
    pub batch: Batch,
    pub folder: PathBuf,
    destination: Destination,
}

impl BatchRun {
    pub fn open(plan: &BatchPlan, location: Location) -> Result<Self> {
        let (inputs, plan) = (plan.file.iter().cloned().collect(), CheckedPlan::new(plan)?);
        let names = [names::SUMMARY].into_iter().chain(plan.collects.then_some(names::COLLECTION));
        let mut destination =
            Destination { location, kind: RunKind::Batch, names: names.map(str::to_owned).collect(), inputs };
        let batch = plan.with_clips(&destination.check()?, &is_result)?;
        let folder = destination.claim()?.adopt()?;
        destination.location = Location::Given(folder.clone());
        Ok(Self { batch, folder, destination })
    }

    /// Runs the shard's jobs that the folder lacks, and summarises all that it then holds.
    pub fn run(&self, options: &BatchOptions) -> Result<BatchTally> {
        let shard = options.shard;
        let count = self.batch.count().saturating_sub(shard.index).div_ceil(shard.count);
        let count_one = options.counter.start(count);
        let next = AtomicUsize::new(0);
        let tally = Mutex::new(BatchTally::new(self.batch.warnings.clone()));
        let begun = Mutex::new(HashSet::new());
        let work = || -> Result<()> {
            // A job keeps to one thread. In a shared pool, a thread that waited would start another, and hold the memory of both.
            let pool = rayon::ThreadPoolBuilder::new()
                .num_threads(1)
                .build()
                .map_err(|error| Error::output(&self.folder, std::io::Error::other(error)))?;
            let mut runner = JobRunner::new(&self.batch.plan, &self.folder, options);
            loop {
                let rank = next.fetch_add(1, Ordering::Relaxed);
                if rank >= count {
                    return Ok(());
                }
                let job = self.batch.job(shard.index + rank * shard.count);
                // Two draws may make the same job.
                if begun.lock().unwrap_or_else(PoisonError::into_inner).insert(job.id) {
                    // An error stops the other threads after their current jobs.
                    let row =
                        pool.install(|| runner.run(&job)).inspect_err(|_| next.store(count, Ordering::Relaxed))?;
                    tally.lock().unwrap_or_else(PoisonError::into_inner).add(rank, &job.name, &row);
                }
                count_one();
            }
        };
        std::thread::scope(|scope| {
            let workers: Vec<_> = (0..rayon::current_num_threads()).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })?;
        self.summarise(tally.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    fn summarise(&self, mut tally: BatchTally) -> Result<BatchTally> {
        tally.warnings.extend(summary::write(&self.batch, &self.destination)?);
        Ok(tally)
    }
}
