//! A solve's progress: a spinner in a terminal, and a line every few seconds anywhere else.

use std::io::IsTerminal;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::pipeline::Progress;

const SECONDS_BETWEEN_LINES: u64 = 2;

pub(super) enum Meter {
    Quiet,
    Spinner(ProgressBar),
    /// When the work began, and the second at which the next line is due.
    Lines(Instant, AtomicU64),
}

impl Meter {
    pub fn new(quiet: bool) -> Self {
        if quiet {
            Self::Quiet
        } else if std::io::stderr().is_terminal() {
            let spinner = ProgressBar::new_spinner().with_message("reading the clip");
            spinner.enable_steady_tick(Duration::from_millis(100));
            Self::Spinner(spinner)
        } else {
            Self::Lines(Instant::now(), AtomicU64::new(SECONDS_BETWEEN_LINES))
        }
    }

    pub fn show(&self, Progress { stage, iteration, violation }: Progress) {
        let line = || format!("{stage}: iteration {iteration}, violation {violation:.3}");
        match self {
            Self::Quiet => {}
            Self::Spinner(spinner) => spinner.set_message(line()),
            Self::Lines(began, due) => {
                let second = began.elapsed().as_secs();
                if second >= due.load(Ordering::Relaxed) {
                    due.store(second + SECONDS_BETWEEN_LINES, Ordering::Relaxed);
                    super::tell(line());
                }
            }
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if let Self::Spinner(spinner) = self {
            spinner.finish_and_clear();
        }
    }
}
