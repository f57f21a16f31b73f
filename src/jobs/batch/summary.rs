//! A batch's `summary.csv`.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use ballon_core::error::{Error, Result};
use ballon_formats::table::{self, text_cell};

use super::collection;
use crate::output::{Destination, names};
use crate::problem::Batch;
use crate::report::{EditReport, SimulationSummary};

/// Lists the plan's jobs that the folder holds, and collects them if it asks for that, which may give a warning. Shards take turns at this, so the last to finish sees the jobs of all.
pub(super) fn write(batch: &Batch, destination: &Destination) -> Result<Option<String>> {
    let mut claim = destination.claim()?;
    let folder = claim.folder().to_owned();
    // Release 0.1 left these.
    for name in [".summary.lock", ".summary.partial"] {
        _ = fs::remove_file(folder.join(name));
    }
    let entries = fs::read_dir(&folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let entries = entries.map_err(|error| Error::output(&folder, error))?;
    let present: HashSet<String> = entries.iter().filter_map(|entry| entry.file_name().into_string().ok()).collect();
    let warning = if batch.plan.collects { collection::write(batch.jobs_named(&present), &mut claim)? } else { None };
    claim.add_with(names::SUMMARY, |file| write_rows(batch, &folder, &present, file))?;
    claim.commit().map(|_| warning)
}

fn write_rows(batch: &Batch, folder: &Path, present: &HashSet<String>, file: &mut dyn Write) -> io::Result<()> {
    let mut summary = table::writer(file);
    let mut headings = vec!["job".to_owned(), "clip".to_owned()];
    headings.extend(batch.plan.variables().map(text_cell));
    let verdict: &[&str] = if batch.plan.simulates { &SimulationSummary::VERDICT_HEADINGS } else { &[] };
    let (figures, reason) = EditReport::SUMMARY_HEADINGS.split_at(EditReport::SUMMARY_HEADINGS.len() - 1);
    headings.extend([figures, verdict, reason].concat().into_iter().map(str::to_owned));
    summary.write_record(&headings)?;

    for job in batch.jobs_named(present) {
        let Ok(result) = table::read_first_row(&folder.join(&job.name).join(names::JOB_ROW)) else { continue };
        let mut row = vec![job.name.clone(), text_cell(&job.clip.name)];
        row.extend(job.values.iter().map(|value| value_cell(value)));
        row.extend(padded(result, figures.len() + verdict.len()));
        summary.write_record(&row)?;
    }
    summary.flush()
}

/// With `count` cells before `reason`. A job of an earlier release, or one that was not simulated, lacks the last of them, and one
/// that another plan has simulated has more.
fn padded(mut cells: Vec<String>, count: usize) -> Vec<String> {
    let reason = cells.pop();
    cells.resize(count, String::new());
    cells.extend(reason);
    cells
}

/// A negative number must not get the guard against formulas.
fn value_cell(value: &str) -> String {
    if value.parse::<f64>().is_ok() { value.to_owned() } else { text_cell(value) }
}
