//! A batch's `summary.csv`.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use ballon_core::error::Result;
use ballon_formats::arrays::cell;

use super::job::HEADINGS;
use crate::output::{Destination, names};
use crate::problem::Batch;

/// Lists the plan's jobs that the folder holds. Shards take turns at this, so the last to finish sees the jobs of all.
pub(super) fn write(batch: &Batch, destination: &Destination) -> Result<()> {
    let mut claim = destination.claim()?;
    let folder = claim.folder().to_owned();
    // Release 0.1 left these.
    for name in [".summary.lock", ".summary.partial"] {
        _ = fs::remove_file(folder.join(name));
    }
    claim.add_with(names::SUMMARY, |file| write_rows(batch, &folder, file))?;
    claim.commit().map(drop)
}

fn write_rows(batch: &Batch, folder: &Path, file: &mut dyn Write) -> io::Result<()> {
    writeln!(file, "job,clip,{}{HEADINGS}", batch.plan.variables().map(|name| cell(name) + ",").collect::<String>())?;
    let entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    let present: HashSet<String> = entries.iter().filter_map(|entry| entry.file_name().into_string().ok()).collect();
    for job in batch.jobs_named(&present) {
        let value = |value: &String| if value.parse::<f64>().is_ok() { format!("{value},") } else { cell(value) + "," };
        if let Ok(row) = fs::read_to_string(folder.join(&job.name).join(names::JOB_ROW)) {
            write!(
                file,
                "{},{},{}{row}",
                job.name,
                cell(&job.clip.name),
                job.values.iter().map(value).collect::<String>()
            )?;
        }
    }
    Ok(())
}
