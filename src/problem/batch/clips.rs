//! The clips that a plan's patterns stand for.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use ballon_core::error::Result;
use ballon_formats::files;
use glob::{MatchOptions, Pattern};
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::jobs::is_job_name;
use crate::problem::Document;
use crate::samples;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct BatchClip {
    /// As a problem file beside the plan names it.
    pub name: String,
    /// The file, where its name is not Unicode and so cannot be written in a problem.
    pub(super) path: Option<OsString>,
}

impl BatchClip {
    pub(super) fn named(name: &str) -> Self {
        Self { name: name.to_owned(), path: None }
    }
}

/// A search for clips from the plan's folder.
pub(super) struct Search<'a> {
    pub folder: &'a Path,
    /// The batch's own output folder, whose jobs are never searched.
    pub output: &'a Path,
    /// Whether a file is a result of some other run.
    pub is_result: &'a dyn Fn(&Path) -> bool,
}

impl Search<'_> {
    /// The files that a name with any `*`, `?` or `[…]` stands for. One with none is kept, to fail as a job if it is missing.
    ///
    /// Results of other runs are left out, unless the pattern matches nothing else and so must mean them.
    pub fn expand(&self, given: &Document, warnings: &mut Vec<String>) -> Result<Vec<BatchClip>> {
        let Some(name) = given.value.as_str() else {
            return Err(given.place.error("a clip must be a name in quotes", "write clips = [\"takes/*.bvh\"]"));
        };
        if name.starts_with(samples::PREFIX) || !is_pattern(name) || self.folder.join(name).exists() {
            return Ok(vec![BatchClip::named(name)]);
        }
        let mut paths = vec![self.folder.to_owned()];
        for part in Path::new(&name.replace('\\', "/")).iter().filter_map(|part| part.to_str()) {
            let pattern = Pattern::new(part).map_err(|error| {
                given
                    .place
                    .error(format!("{name:?} is no pattern: {}", error.msg), "write one such as \"takes/**/*.bvh\"")
            })?;
            paths = paths.iter().flat_map(|parent| self.step(parent, &pattern, warnings)).collect();
        }
        paths.retain(|path| path.is_file());
        let (results, mut clips): (Vec<PathBuf>, Vec<PathBuf>) =
            paths.into_iter().partition(|path| (self.is_result)(path));
        if clips.is_empty() {
            clips = results;
        } else if let Some(example) = results.iter().min() {
            warnings.push(format!(
                "{name:?} also matches {} results of other runs, such as {}; they are left out, and a pattern of their own would take them",
                results.len(),
                self.clip(example).name
            ));
        }
        if clips.is_empty() {
            let remedy = "check the pattern, which is relative to the plan";
            return Err(given.place.error(format!("no file matches {name:?}"), remedy));
        }
        Ok(clips.iter().map(|path| self.clip(path)).collect())
    }

    /// The paths under `parent` that one part of a pattern matches.
    fn step(&self, parent: &Path, pattern: &Pattern, warnings: &mut Vec<String>) -> Vec<PathBuf> {
        const OPTIONS: MatchOptions =
            MatchOptions { case_sensitive: false, require_literal_separator: true, require_literal_leading_dot: true };
        if !is_pattern(pattern.as_str()) {
            return vec![parent.join(pattern.as_str())];
        }
        let is_recursive = pattern.as_str() == "**";
        let walk = WalkDir::new(parent).follow_links(true).max_depth(if is_recursive { usize::MAX } else { 1 });
        let entries = walk.into_iter().filter_entry(|entry| {
            let name = entry.file_name().to_string_lossy();
            let matches = match is_recursive {
                true => entry.file_type().is_dir() && !name.starts_with('.'),
                false => pattern.matches_with(&name, OPTIONS),
            };
            entry.depth() == 0 || (matches && !self.is_own_job(entry.path(), &name))
        });
        let mut paths = Vec::new();
        for entry in entries {
            match entry {
                Ok(entry) if is_recursive || entry.depth() == 1 => paths.push(entry.into_path()),
                Ok(_) => {}
                Err(error) => {
                    let name = error.path().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
                    let is_denied = error.io_error().is_some_and(|error| error.kind() == ErrorKind::PermissionDenied);
                    // Past the first level, the error is a broken link.
                    if is_denied || (!is_recursive && error.depth() == 1 && pattern.matches_with(&name, OPTIONS)) {
                        warnings.push(format!("the search for clips leaves out what it cannot read: {error}"));
                    }
                }
            }
        }
        paths
    }

    fn is_own_job(&self, path: &Path, name: &str) -> bool {
        is_job_name(name) && path.parent().is_some_and(|parent| files::is_same(parent, self.output))
    }

    fn clip(&self, path: &Path) -> BatchClip {
        let relative = path.strip_prefix(self.folder).unwrap_or(path);
        BatchClip { name: files::escaped(relative), path: relative.to_str().is_none().then(|| path.into()) }
    }
}

fn is_pattern(name: &str) -> bool {
    name.contains(['*', '?', '['])
}
