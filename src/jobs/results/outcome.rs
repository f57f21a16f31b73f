//! A finished job, and its output folder.

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ballon_core::error::Result;
use ballon_formats::{Extent, Format, bvh};

use super::folder;
use super::gltf::GltfExport;
use super::motion::OutputMotion;
use super::reference::ReferenceMotion;
use crate::output::{Claim, Destination, Location, Placed, names};
use crate::prepare::Capacity;
use crate::problem::Completed;
use crate::report::{EditReport, PlayerScene, Status};

/// What [`edit`](crate::edit) or [`adapt`](crate::adapt) found. It displays as a short summary.
#[derive(Debug, Clone)]
pub struct Outcome {
    pub(crate) report: EditReport,
    pub(crate) motion: String,
    /// Those beside BVH in which the motion is written.
    pub(crate) formats: BTreeSet<Format>,
    pub(crate) export: GltfExport,
    /// The solved frames with their plan, and the height of the captured floor.
    pub(crate) made: (Arc<OutputMotion>, f64),
    pub(crate) export_fps: Option<f64>,
    pub(crate) capacity: Capacity,
    pub(crate) simplified: Option<[String; 2]>,
    /// The tables and the page, each with its name.
    pub(crate) files: Vec<(&'static str, String)>,
    pub(crate) scene: PlayerScene,
    pub(crate) problem: Completed,
    pub(crate) inputs: Vec<PathBuf>,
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
    pub(crate) fn for_batch(mut self, has_page: bool) -> Self {
        self.report.stages.iter_mut().for_each(|stage| stage.seconds = 0.0);
        self.files.retain(|(name, _)| has_page || *name != "report.html");
        Self { simplified: None, ..self }
    }

    fn reference(&self) -> ReferenceMotion<'_> {
        let (OutputMotion { plan, playback, clip, repeats, .. }, first) =
            (&*self.made.0, self.report.window.map_or(0, |[first, _]| first));
        ReferenceMotion {
            name: &self.export.name,
            body: &plan.body,
            clip,
            footprints: &playback.footprints,
            environment: plan.environment.retimed(&playback.source_frames),
            floor: self.made.1,
            repeats: *repeats,
            source_frames: self.report.time_map[first..][..clip.frames()].to_vec(),
        }
    }

    /// The motion's file in `format`, when there is a result.
    pub(crate) fn motion_in(&self, format: Format) -> Option<Result<Vec<u8>>> {
        let (text, name) = (self.motion_bvh()?, names::motion(format));
        Some(match format {
            Format::Bvh => Ok(text.into()),
            _ if format.is_for_simulators() => {
                let written = Extent::of(&self.made.0.clip);
                let fps = self.export_fps.filter(|_| format.is_arrays());
                let fits = self.capacity.check_export(&written, &written, fps);
                fits.and_then(|()| self.reference().bytes(format, fps, Path::new(&name)))
            }
            _ => bvh::read(text, names::MOTION, &mut Vec::new())
                .and_then(|clip| self.export.bytes(&clip, format, Path::new(&name))),
        })
    }

    /// The motion's file in each of its other formats, and its animation if that is wanted.
    pub(crate) fn exports(&self, with_gif: bool) -> Result<Vec<(String, Vec<u8>)>> {
        let file = |&format: &Format| Some(self.motion_in(format)?.map(|bytes| (names::motion(format), bytes)));
        let gif = with_gif.then(|| folder::gif(&self.scene).map(|bytes| (names::GIF.to_owned(), bytes)));
        self.formats.iter().filter_map(file).chain(gif).collect()
    }

    /// The name of the motion's file.
    pub(crate) fn motion_name(&self) -> &'static str {
        if self.status().is_result() { names::MOTION } else { names::FAILED }
    }

    /// Adds every output to `claim`, with the motion last. `subfolder` is empty, or ends in `/`.
    pub(crate) fn add_to(&self, claim: &mut Claim, subfolder: &str, exports: &[(String, Vec<u8>)]) -> Result<()> {
        let problem = self.problem.to_toml(&claim.folder().join(subfolder));
        let mut add = |name: &str, bytes: &[u8]| claim.add(&format!("{subfolder}{name}"), bytes);
        for (name, text) in names::SIMPLIFIED.into_iter().zip(self.simplified.iter().flatten()) {
            add(name, text.as_bytes())?;
        }
        self.files.iter().try_for_each(|(name, text)| add(name, text.as_bytes()))?;
        add(names::PROBLEM, problem.as_bytes())?;
        add(names::REPORT, self.report.to_json().as_bytes())?;
        exports.iter().try_for_each(|(name, bytes)| add(name, bytes))?;
        add(self.motion_name(), self.motion.as_bytes())
    }

    pub(crate) fn write_to(&self, destination: &Destination, with_gif: bool) -> Result<Placed> {
        let exports = self.exports(with_gif)?;
        let mut claim = destination.claim()?;
        self.add_to(&mut claim, "", &exports)?;
        claim.commit()
    }

    fn destination(&self, folder: &Path) -> Destination {
        folder::for_edit(Location::Given(folder.to_owned()), self.inputs.clone())
    }

    /// Writes every output into `folder` in place of the run that it holds, and gives the path of the motion: `motion.bvh`
    /// for a result, and otherwise `failed.bvh`. No file is replaced until all the new ones are complete. A failure keeps the
    /// last result's files, with `last-good-` before their names.
    ///
    /// # Errors
    /// When a file cannot be written, or would replace an input, a file that ballon did not write, or a result of another
    /// kind of job.
    pub fn write(&self, folder: impl AsRef<Path>) -> Result<PathBuf> {
        self.write_to(&self.destination(folder.as_ref()), false)?;
        Ok(folder.as_ref().join(self.motion_name()))
    }

    /// Writes an animation of the motion beside its source into `folder`, and gives its path. Call it after [`Self::write`].
    ///
    /// # Errors
    /// When the file cannot be written, or the folder holds another run.
    pub fn write_gif(&self, folder: impl AsRef<Path>) -> Result<PathBuf> {
        folder::add_gif(&self.destination(folder.as_ref()), &self.scene, &self.report.to_json())
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.report.fmt(f)
    }
}
