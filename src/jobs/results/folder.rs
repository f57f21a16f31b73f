//! What the jobs share in writing their output folders.

use std::path::{Path, PathBuf};

use ballon_core::error::{Error, Result};

use crate::output::{Content, Destination, Fingerprint, Location, Manifest, RunKind, names};
use crate::report::PlayerScene;

/// Where `edit`, `adapt` or `simulate` writes.
pub(crate) fn for_edit(location: Location, inputs: Vec<PathBuf>) -> Destination {
    Destination { location, kind: RunKind::Edit, names: names::of_edit(), inputs }
}

pub(crate) fn for_audit(location: Location, inputs: Vec<PathBuf>) -> Destination {
    Destination { location, kind: RunKind::Audit, names: names::of_audit(), inputs }
}

pub(crate) fn gif(scene: &PlayerScene) -> Result<Vec<u8>> {
    let undrawn = || Error::output(Path::new(names::GIF), std::io::Error::other("the motion could not be drawn"));
    scene.to_gif().ok_or_else(undrawn)
}

/// Adds an animation to the run whose `report.json` is `report`, and gives its path.
pub(crate) fn add_gif(destination: &Destination, scene: &PlayerScene, report: &str) -> Result<PathBuf> {
    let own = Fingerprint::of(report.as_bytes()).ok();
    let belongs = |run: &Manifest| run.files.get(names::REPORT).is_none_or(|written| Some(written) == own.as_ref());
    destination.amend(names::GIF, &Content::Bytes(gif(scene)?), belongs)
}
