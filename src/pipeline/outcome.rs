//! A finished job, and its output folder.

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::export::Export;
use super::folder::{self, FAILED, GIF, MOTION, check_folder};
use super::reference::Reference;
use super::written::Made;
use crate::error::{Error, Result};
use crate::formats::{Extent, Format, bvh};
use crate::problem::{Capacity, Completed};
use crate::report::{Report, Scene, Status};

const SIMPLIFIED: [&str; 2] = ["simplified-fit.bvh", "simplified-edit.bvh"];

/// What [`edit`](crate::edit) or [`adapt`](crate::adapt) found. It displays as a short summary.
#[derive(Debug, Clone)]
pub struct Outcome {
    pub(super) report: Report,
    pub(super) motion: String,
    /// Those beside BVH in which the motion is written.
    pub(super) formats: BTreeSet<Format>,
    pub(super) export: Export,
    /// The solved frames with their plan, and the height of the captured floor.
    pub(super) made: (Arc<Made>, f64),
    pub(super) export_fps: Option<f64>,
    pub(super) capacity: Capacity,
    pub(super) simplified: Option<[String; 2]>,
    /// The tables and the page, each with its name.
    pub(super) files: Vec<(&'static str, String)>,
    pub(super) scene: Scene,
    pub(super) problem: Completed,
    pub(super) inputs: Vec<PathBuf>,
}

impl Outcome {
    /// How the job ended.
    pub fn status(&self) -> Status {
        self.report.status
    }

    /// Why there is no result, when there is none.
    pub fn reason(&self) -> Option<&str> {
        self.report.reason.as_deref()
    }

    /// What the user should know about the clip or the solve.
    pub fn warnings(&self) -> &[String] {
        &self.report.warnings
    }

    /// The edited motion as BVH, when there is a result.
    pub fn motion_bvh(&self) -> Option<&str> {
        self.status().is_result().then_some(&self.motion)
    }

    /// The text of `report.json`.
    pub fn report_json(&self) -> String {
        self.report.to_json()
    }

    /// Has [`Self::write`] write a result in `format` too. It always writes BVH, and GLB for a glTF or FBX source.
    #[must_use]
    pub fn with_format(mut self, format: Format) -> Self {
        self.formats.extend((format != Format::Bvh).then_some(format));
        self
    }

    /// Has NPZ and CSV written at `fps` frames a second, from 1 to 10,000, and not at the motion's own rate.
    #[must_use]
    pub fn with_export_fps(self, fps: f64) -> Self {
        Self { export_fps: Some(fps.clamp(1.0, 1e4)).filter(|fps| !fps.is_nan()), ..self }
    }

    /// With no timings in its report, so that any run writes the same, and with its page only if that is wanted.
    pub(super) fn for_batch(mut self, has_page: bool) -> Self {
        self.report.stages.iter_mut().for_each(|stage| stage.seconds = 0.0);
        self.files.retain(|(name, _)| has_page || *name != "report.html");
        Self { simplified: None, ..self }
    }

    fn reference(&self) -> Reference<'_> {
        let (Made { plan, playback, clip, repeats, .. }, first) =
            (&*self.made.0, self.report.window.map_or(0, |[first, _]| first));
        Reference {
            name: &self.export.name,
            body: &plan.body,
            clip,
            footprints: &playback.footprints,
            surroundings: plan.surroundings.retimed(&playback.source_frames),
            floor: self.made.1,
            repeats: *repeats,
            source_frames: self.report.time_map[first..][..clip.frames()].to_vec(),
        }
    }

    /// The motion's file in `format`, when there is a result.
    pub(crate) fn motion_in(&self, format: Format) -> Option<Result<Vec<u8>>> {
        let (text, name) = (self.motion_bvh()?, folder::motion_name(format));
        Some(match format {
            Format::Bvh => Ok(text.into()),
            _ if format.is_for_simulators() => {
                let written = Extent::of(&self.made.0.clip);
                let fps = self.export_fps.filter(|_| format.is_arrays());
                let fits = self.capacity.check_export(&written, &written, fps);
                fits.and_then(|()| self.reference().bytes(format, fps, Path::new(&name)))
            }
            _ => bvh::read(text, MOTION, &mut Vec::new())
                .and_then(|clip| self.export.bytes(&clip, format, Path::new(&name))),
        })
    }

    /// The motion's file in each of its other formats.
    fn exports(&self) -> Result<Vec<(String, Vec<u8>)>> {
        let file = |&format: &Format| Some(self.motion_in(format)?.map(|bytes| (folder::motion_name(format), bytes)));
        self.formats.iter().filter_map(file).collect()
    }

    /// Writes every output into `folder`, and gives the path of the motion: `motion.bvh` for a result, and otherwise
    /// `failed.bvh`. The other of the two is removed. No file is replaced until all the new ones are complete.
    ///
    /// # Errors
    /// When a file cannot be written, or would replace one of the problem's inputs.
    pub fn write(&self, folder: impl AsRef<Path>) -> Result<PathBuf> {
        let folder = folder.as_ref();
        check_folder(folder, &self.inputs)?;
        std::fs::create_dir_all(folder).map_err(|error| Error::output(folder, error))?;
        let (problem, report) = (self.problem.to_toml(folder), self.report.to_json());
        let simplified = SIMPLIFIED.into_iter().zip(self.simplified.iter().flatten());
        // The old motion goes first and the new one comes last, so a motion is never found beside another's report.
        let name = if self.status().is_result() { MOTION } else { FAILED };
        let (exports, motions) = (self.exports()?, folder::motion_names());
        let texts = simplified.chain(self.files.iter().map(|(name, text)| (*name, text)));
        let texts = texts
            .chain([("problem.toml", &problem), ("report.json", &report)])
            .map(|(name, text)| (name, text.as_bytes()));
        let files = texts.chain(exports.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())));
        let stale: Vec<&str> = motions.iter().map(String::as_str).chain([FAILED, GIF]).chain(SIMPLIFIED).collect();
        folder::write(folder, files.chain([(name, self.motion.as_bytes())]), &stale)?;
        Ok(folder.join(name))
    }

    /// Writes an animation of the motion beside its source into `folder`, and gives its path. Call it after [`Self::write`].
    ///
    /// # Errors
    /// When the file cannot be written.
    pub fn write_gif(&self, folder: impl AsRef<Path>) -> Result<PathBuf> {
        folder::write_gif(&self.scene, folder.as_ref())
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.report.fmt(f)
    }
}
