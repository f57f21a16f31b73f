//! The names of output files and folders.

use std::path::Path;

use ballon_formats::Format;

use crate::samples;

pub(crate) const MOTION: &str = "motion.bvh";
pub(crate) const FAILED: &str = "failed.bvh";
pub(crate) const FAILED_SCENE: &str = "failed.glb";
pub(crate) const GIF: &str = "motion.gif";
pub(crate) const PROBLEM: &str = "problem.toml";
pub(crate) const REPORT: &str = "report.json";
pub(crate) const PAGE: &str = "report.html";
pub(crate) const TABLES: [&str; 3] = ["forces.csv", "analysis.csv", "findings.csv"];
pub(crate) const EVENTS: &str = "events.csv";
pub(crate) const SIMPLIFIED: [&str; 2] = ["simplified-fit.bvh", "simplified-edit.bvh"];
/// The subfolders of a validation.
pub(crate) const SIDES: [&str; 2] = ["adapter", "optimiser"];
/// A batch job's row of the summary.
pub(crate) const JOB_ROW: &str = "result.csv";
pub(crate) const SUMMARY: &str = "summary.csv";
/// A batch's animations in one scene.
pub(crate) const COLLECTION: &str = "motions.glb";
/// Put before the name of each file of a result that a failed run has set aside. They stay in their folder, so the paths in
/// the problem file still hold, and no search for `motion.bvh` takes them for the new run's.
pub(crate) const LAST_GOOD: &str = "last-good-";

pub(crate) fn motion(format: Format) -> String {
    format!("motion.{}", format.ending())
}

/// What `validate` writes at the top of its folder.
pub(crate) fn of_reports() -> Vec<String> {
    [GIF, PAGE, REPORT].map(str::to_owned).into()
}

pub(crate) fn of_audit() -> Vec<String> {
    of_reports().into_iter().chain(TABLES.map(str::to_owned)).collect()
}

/// Every file that `edit` or `adapt` may write or set aside.
pub(crate) fn of_edit() -> Vec<String> {
    let mut names: Vec<String> = Format::NAMES.iter().map(|(_, format)| motion(*format)).collect();
    names.extend(of_audit());
    names.extend(SIMPLIFIED.into_iter().chain([PROBLEM, EVENTS]).map(str::to_owned));
    let aside: Vec<String> = names.iter().map(|name| set_aside(name)).collect();
    names.extend(aside);
    names.extend([FAILED, FAILED_SCENE].map(str::to_owned));
    names
}

pub(crate) fn of_job() -> Vec<String> {
    of_edit().into_iter().chain([JOB_ROW.to_owned()]).collect()
}

/// A name within an output folder, as its subfolder with any `/`, and its file name.
pub(crate) fn split(name: &str) -> (&str, &str) {
    name.split_at(name.rfind('/').map_or(0, |slash| slash + 1))
}

pub(crate) fn set_aside(name: &str) -> String {
    let (subfolder, file) = split(name);
    format!("{subfolder}{LAST_GOOD}{file}")
}

/// The name of an input's own folder. Leading dots are replaced: `..` would leave the output folder, and `.x` be hidden.
pub(crate) fn folder_for(input: &Path) -> String {
    let stem = input.file_stem().unwrap_or_default().to_string_lossy();
    let stem = stem.strip_prefix(samples::PREFIX).unwrap_or(&stem);
    let rest = stem.trim_start_matches('.');
    let dots = (stem.len() - rest.len()).max(usize::from(rest.is_empty()));
    "_".repeat(dots) + rest
}

/// `name`, `name-2`, `name-3` and so on.
pub(crate) fn numbered(name: &str) -> impl Iterator<Item = String> {
    std::iter::once(name.to_owned()).chain((2_u64..).map(move |count| format!("{name}-{count}")))
}
