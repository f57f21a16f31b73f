//! A job's progress: a spinner or a bar in a terminal, and a line every few seconds anywhere else.

use std::io::IsTerminal;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::jobs::{Count, Progress};

const SECONDS_BETWEEN_LINES: u64 = 2;

pub(super) struct Meter {
    style: Style,
}

enum Style {
    Quiet,
    Spinner(ProgressBar),
    /// When the work began, and the second at which the next line is due.
    Lines(Instant, AtomicU64),
}

impl Meter {
    pub fn new(quiet: bool) -> Self {
        let style = if quiet {
            Style::Quiet
        } else if std::io::stderr().is_terminal() {
            let spinner = ProgressBar::new_spinner().with_message("reading the clip");
            spinner.enable_steady_tick(Duration::from_millis(100));
            Style::Spinner(spinner)
        } else {
            Style::Lines(Instant::now(), AtomicU64::new(SECONDS_BETWEEN_LINES))
        };
        Self { style }
    }

    pub fn show(&self, Progress { stage, iteration, violation, total }: Progress) {
        if let Some(total) = total {
            return self.count(Count { done: iteration as usize, total: total as usize }, stage);
        }
        self.say(match stage {
            "simulate" => format!("{stage}: frame {iteration}"),
            _ => format!("{stage}: iteration {iteration}, violation {violation:.3}"),
        });
    }

    /// Shows that one more of the `things` is done.
    pub fn count(&self, Count { done, total }: Count, things: &str) {
        if let (Style::Spinner(bar), Ok(style)) =
            (&self.style, ProgressStyle::with_template("{wide_bar} {msg}, {eta} left"))
        {
            bar.set_style(style);
            bar.set_length(total as u64);
            bar.inc(1);
        }
        self.say(format!("{done} of {total} {things}"));
    }

    fn say(&self, line: String) {
        match &self.style {
            Style::Quiet => {}
            Style::Spinner(spinner) => spinner.set_message(line),
            Style::Lines(began, due) => {
                let second = began.elapsed().as_secs();
                if second >= due.load(Ordering::Relaxed) {
                    due.store(second + SECONDS_BETWEEN_LINES, Ordering::Relaxed);
                    super::tell(line);
                }
            }
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if let Style::Spinner(spinner) = &self.style {
            spinner.finish_and_clear();
        }
    }
}
