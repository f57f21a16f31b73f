//! A single output file, at a path that the user names.

use std::path::{Path, PathBuf};

use ballon_core::error::{Error, Place, Result};
use ballon_formats::{Format, files};

use super::content::Content;
use super::folder::{Destination, Location};
use super::manifest::{Fingerprint, Manifest};
use super::staging::{Staging, check_writable};
use super::{names, signature};

/// The extended attribute that holds a file's fingerprint as it was written.
const STAMP: &str = "user.ballon.fingerprint";

fn stamp_of(path: &Path) -> Option<Vec<u8>> {
    serde_json::to_vec(&Fingerprint::of_file(path).ok()?).ok()
}

/// Whether ballon wrote the file at `path`, and it has not been changed since. `new` is the file that would replace it, once there is one.
fn is_replaceable(path: &Path, format: Format, new: Option<&Path>) -> bool {
    match xattr::get(path, STAMP) {
        Ok(Some(stamp)) => Some(stamp) == stamp_of(path),
        // BVH names no writer, so where a stamp could have been kept, only an equal file is safe to replace.
        Ok(None) if format == Format::Bvh && new.is_some() => stamp_of(path) == new.and_then(stamp_of),
        _ => signature::is_motion(path, format),
    }
}

fn not_ours(path: &Path) -> Error {
    Place::named(path.display()).error(
        "this file is not as ballon wrote it, and the output would overwrite it",
        "remove it first, or give the output another name",
    )
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The run in the file's folder, if the file has the name of one of a run's outputs.
fn run_around(path: &Path) -> Result<Option<(Manifest, String)>> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    if !names::of_job().contains(&name) && name != names::SUMMARY {
        return Ok(None);
    }
    let run = Manifest::of(folder_of(path))?.filter(|run| !run.is_gone(folder_of(path)));
    Ok(run.filter(|run| run.files.contains_key(&name) || run.files.contains_key(names::MOTION)).map(|run| (run, name)))
}

/// The format that the ending of `path` names, unless writing there would fail or lose something.
pub(crate) fn check_file(path: &Path, inputs: &[PathBuf]) -> Result<Format> {
    let place = Place::named(path.display());
    if inputs.iter().any(|input| files::is_same(input, path)) {
        return Err(place.error("the output would overwrite its input", "give it another name"));
    }
    let format = Format::of_file(path).ok_or_else(|| {
        let endings = Format::NAMES.map(|(_, format)| format.ending()).join(", .");
        place.error("this ending names no format that is written", format!("end the name in .{endings}"))
    })?;
    check_writable(folder_of(path))?;
    if let Some((run, name)) = run_around(path)? {
        let is_runs_motion = inputs.iter().any(|input| files::is_same(input, &folder_of(path).join(names::MOTION)));
        return if is_runs_motion && name == names::motion(format) {
            Ok(format)
        } else {
            let message = format!("the file would overwrite, or be taken for, a result of {}", run.kind.description());
            Err(place.error(message, "give it another name"))
        };
    }
    match path.symlink_metadata() {
        Ok(file) if file.is_dir() => Err(place.error("the output is a folder", "give the name of a file")),
        Ok(file) if !file.is_file() || (file.len() > 0 && !is_replaceable(path, format, None)) => Err(not_ours(path)),
        _ => Ok(format),
    }
}

/// Writes a motion whole or not at all. Another format of a run's motion, written beside it, joins that run.
pub(crate) fn write_file(path: &Path, content: &Content, inputs: &[PathBuf]) -> Result<()> {
    let format = check_file(path, inputs)?;
    if let Some((run, name)) = run_around(path)? {
        let location = Location::Given(folder_of(path).to_owned());
        let destination = Destination { location, kind: run.kind, names: Vec::new(), inputs: inputs.to_vec() };
        let is_same_run = |now: &Manifest| now.files.get(names::MOTION) == run.files.get(names::MOTION);
        return destination.amend(&name, content, is_same_run).map(drop);
    }
    let name = Path::new(path.file_name().unwrap_or_default());
    let mut staging = Staging::begin(folder_of(path))?;
    let staged = staging.stage(name, |file| content.write_to(file))?;
    if path.metadata().is_ok_and(|file| file.len() > 0) && !is_replaceable(path, format, Some(&staged)) {
        return Err(not_ours(path));
    }
    // Not every file system has extended attributes.
    _ = stamp_of(&staged).map(|stamp| xattr::set(&staged, STAMP, &stamp));
    staging.place(&staged, name)
}
