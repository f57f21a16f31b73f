//! Work on the sections of a long take, of which only so many fit in memory at once.

use std::sync::atomic::{AtomicUsize, Ordering};

use ballon_core::error::Result;
use rayon::prelude::*;

use super::Options;

/// `work` of each index under `count`, in order, with at most `at_once` under way. None is begun after a result that `is_last`.
pub(crate) fn each_in_turn<T: Send>(
    count: usize,
    at_once: usize,
    work: impl Fn(usize) -> T + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let turn = || {
        let index = Some(next.fetch_add(1, Ordering::Relaxed)).filter(|index| *index < count)?;
        let result = work(index);
        if is_last(&result) {
            next.fetch_max(count, Ordering::Relaxed);
        }
        Some((index, result))
    };
    let workers = (0..at_once.clamp(1, rayon::current_num_threads())).into_par_iter().with_max_len(1);
    let mut results: Vec<(usize, T)> = workers.flat_map_iter(|_| std::iter::from_fn(turn)).collect();
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Those of a job that can fail or be cancelled.
#[derive(Clone, Copy)]
pub(crate) struct Workers<'a> {
    pub at_once: usize,
    options: &'a Options<'a>,
}

impl<'a> Workers<'a> {
    /// With room for `at_once` sections.
    pub fn new(at_once: usize, options: &'a Options<'a>) -> Self {
        Self { at_once: at_once.clamp(1, rayon::current_num_threads()), options }
    }

    /// `work` of each index under `count`, or the error of the first that fails.
    pub fn each<T: Send>(self, count: usize, work: impl Fn(usize) -> Result<T> + Sync) -> Result<Vec<T>> {
        let work = |index: usize| self.options.go_on().and_then(|()| work(index));
        each_in_turn(count, self.at_once, work, Result::is_err).into_iter().collect()
    }
}
