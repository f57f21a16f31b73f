//! The counts of a batch's jobs.

use std::fmt;

use super::job::Row;

/// How the jobs of a [`batch`](crate::batch), or of its shard, ended. It displays as a line or two.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct BatchTally {
    /// The number that have a motion.
    pub solved: usize,
    /// The number for which no valid motion was found.
    pub failed: usize,
    /// The number with bad input. The next run tries them again.
    pub errors: usize,
    /// How many of the solved and the failed an earlier run did.
    pub kept: usize,
    /// Warnings about the plan's clips, and about their collection.
    pub warnings: Vec<String>,
    /// The rank of the earliest job with bad input, and what is wrong with it.
    first_error: Option<(usize, String)>,
}

impl BatchTally {
    pub(super) fn new(warnings: Vec<String>) -> Self {
        Self { solved: 0, failed: 0, errors: 0, kept: 0, warnings, first_error: None }
    }

    /// Whether there were jobs, and none has a motion.
    pub fn has_only_failures(&self) -> bool {
        self.solved == 0 && self.failed + self.errors > 0
    }

    pub(super) fn add(&mut self, rank: usize, job: &str, row: &Row) {
        self.kept += usize::from(row.was_done);
        if let Some(reason) = row.error() {
            self.errors += 1;
            if self.first_error.as_ref().is_none_or(|(first, _)| rank < *first) {
                self.first_error = Some((rank, format!("{job}: {reason}")));
            }
        } else if row.is_solved() {
            self.solved += 1;
        } else {
            self.failed += 1;
        }
    }
}

impl fmt::Display for BatchTally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { solved, failed, errors, kept, .. } = self;
        write!(f, "{solved} solved, {failed} with no valid motion, {errors} with bad input; {kept} were done before")?;
        if let Some((_, reason)) = &self.first_error {
            write!(f, "\nthe first with bad input is {reason}")?;
        }
        Ok(())
    }
}
