//! How a batch is run.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::jobs::counter::{Count, Counter};

/// One of several equal shares of a plan's jobs. Shards may run at the same time into one folder.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shard {
    pub(super) index: usize,
    pub(super) count: usize,
}

impl Shard {
    /// Share `index` of `count`, counted from 0. It is `None` unless `index < count`.
    pub fn new(index: usize, count: usize) -> Option<Self> {
        (index < count).then_some(Self { index, count })
    }
}

/// How [`batch`](crate::batch) runs. By default it runs every job, and writes no pages.
#[derive(Debug, Clone)]
#[must_use]
pub struct BatchOptions {
    pub(super) shard: Shard,
    pub(super) pages: bool,
    pub(super) counter: Counter,
    pub(super) cancel: Option<Arc<AtomicBool>>,
}

impl Default for BatchOptions {
    fn default() -> Self {
        Self { shard: Shard { index: 0, count: 1 }, pages: false, counter: Counter::default(), cancel: None }
    }
}

impl BatchOptions {
    /// Runs only the jobs of `shard`.
    pub fn shard(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    /// Sets whether each job also writes `report.html`.
    pub fn pages(self, pages: bool) -> Self {
        Self { pages, ..self }
    }

    /// Ends the run with [`Error::Cancelled`](crate::Error::Cancelled) after the iteration in which `flag` is set. The jobs that
    /// are finished stay.
    pub fn cancel_on(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Calls `progress` after each job, from any thread.
    pub fn on_progress(self, progress: impl Fn(Count) + Send + Sync + 'static) -> Self {
        Self { counter: Counter::new(progress), ..self }
    }
}
