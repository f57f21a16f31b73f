//! Many edits, each into a folder that exists only when it is complete.

mod job;
mod summary;

use std::collections::HashSet;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use ballon_core::error::{Error, Result};
use job::{Row, Worker};

use crate::output::{Destination, Location, RunKind, is_result, names};
use crate::problem::{Batch, BatchPlan};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Shard {
    pub index: usize,
    pub count: usize,
}

/// How one shard's jobs stand.
#[derive(Debug, Default)]
pub(crate) struct Tally {
    solved: usize,
    failed: usize,
    errors: usize,
    /// Of those, how many an earlier run did.
    kept: usize,
    /// The earliest job with bad input, and what is wrong with it.
    first_error: Option<(usize, String)>,
}

impl Tally {
    pub fn has_only_failures(&self) -> bool {
        self.solved == 0 && self.failed + self.errors > 0
    }

    fn add(&mut self, rank: usize, job: &str, row: &Row) {
        self.kept += usize::from(row.was_done);
        if let Some(reason) = row.error() {
            self.errors += 1;
            self.first_error = self.first_error.take().into_iter().chain([(rank, format!("{job}: {reason}"))]).min();
        } else if row.is_solved() {
            self.solved += 1;
        } else {
            self.failed += 1;
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { solved, failed, errors, kept, first_error } = self;
        write!(f, "{solved} solved, {failed} with no valid motion, {errors} with bad input; {kept} were done before")?;
        first_error.iter().try_for_each(|(_, reason)| write!(f, "\nthe first with bad input is {reason}"))
    }
}

/// A plan with its clips, and the folder that it has taken.
pub(crate) struct BatchRun {
    pub batch: Batch,
    pub folder: PathBuf,
    destination: Destination,
}

impl BatchRun {
    pub fn open(plan: &Path, location: Location) -> Result<Self> {
        let names = vec![names::SUMMARY.to_owned()];
        let mut destination = Destination { location, kind: RunKind::Batch, names, inputs: vec![plan.to_owned()] };
        let plan = BatchPlan::open(plan)?;
        let batch = plan.with_clips(&destination.check()?, &is_result)?;
        let folder = destination.claim()?.adopt()?;
        destination.location = Location::Given(folder.clone());
        Ok(Self { batch, folder, destination })
    }

    /// Runs the jobs of `shard` that the folder lacks, and sums up all that it then holds. `progress` is told of each, and how
    /// many there are.
    pub fn run(&self, shard: Shard, pages: bool, progress: &(dyn Fn(usize) + Sync)) -> Result<Tally> {
        let count = self.batch.count().saturating_sub(shard.index).div_ceil(shard.count);
        let next = AtomicUsize::new(0);
        let tally = Mutex::new(Tally::default());
        let begun = Mutex::new(HashSet::new());
        let work = || -> Result<()> {
            // A job keeps to one thread. In a shared pool, a thread that waited would start another, and hold the memory of both.
            let pool = rayon::ThreadPoolBuilder::new()
                .num_threads(1)
                .build()
                .map_err(|error| Error::output(&self.folder, std::io::Error::other(error)))?;
            let mut worker = Worker::new(&self.batch.plan, &self.folder, pages);
            while let Some(rank) = Some(next.fetch_add(1, Ordering::Relaxed)).filter(|rank| *rank < count) {
                let job = self.batch.job(shard.index + rank * shard.count);
                // Two draws may make the same job.
                if begun.lock().unwrap_or_else(PoisonError::into_inner).insert(job.id) {
                    let row =
                        pool.install(|| worker.run(&job)).inspect_err(|_| next.store(count, Ordering::Relaxed))?;
                    tally.lock().unwrap_or_else(PoisonError::into_inner).add(rank, &job.name, &row);
                }
                progress(count);
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            let workers: Vec<_> = (0..rayon::current_num_threads()).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })?;
        summary::write(&self.batch, &self.destination)?;
        Ok(tally.into_inner().unwrap_or_default())
    }
}
