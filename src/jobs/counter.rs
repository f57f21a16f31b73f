//! The progress of a job that is made of many solves.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// How many of a validation's cases, or of a batch's jobs, are finished.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Count {
    /// The number that are finished.
    pub done: usize,
    /// The number in all.
    pub total: usize,
}

/// The user's callback, if there is one.
#[derive(Clone, Default)]
pub(super) struct Counter(Option<Arc<dyn Fn(Count) + Send + Sync>>);

impl Counter {
    pub fn new(progress: impl Fn(Count) + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(progress)))
    }

    /// A function to call as each of `total` things is finished.
    pub fn start(&self, total: usize) -> impl Fn() + Sync + '_ {
        let done = AtomicUsize::new(0);
        move || {
            if let Some(progress) = &self.0 {
                progress(Count { done: done.fetch_add(1, Ordering::Relaxed) + 1, total });
            }
        }
    }
}

impl fmt::Debug for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Counter").finish_non_exhaustive()
    }
}
