//! A finished edit, adaptation or simulation.

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use ballon_core::capture::DeclaredSpace;
use ballon_core::error::Result;
use ballon_core::motion::AnimationClip;
use ballon_core::motion::geometry::UP;
use ballon_formats::{Extent, Format, LoadedFile, bvh};

use super::files::Extras;
use super::reference::ReferenceMotion;
use super::scene::{self, SceneExport, export_name};
use super::{JobLog, MotionArrays, OutputMotion, folder};
use crate::clip::Clip;
use crate::output::{Content, Destination, Location, names};
use crate::report::{EditReport, Status};

/// What [`edit`](crate::edit), [`adapt`](crate::adapt) or [`simulate`](crate::simulate) found. It displays as a short summary.
///
/// The status and the motion are known when the job returns. The report, the arrays and the files are each made when they are
/// asked for.
#[derive(Debug, Clone)]
pub struct Outcome {
    pub(crate) motion: Arc<OutputMotion>,
    pub(crate) log: Arc<JobLog>,
    pub(super) report: OnceLock<EditReport>,
    /// The formats other than BVH in which the motion is written.
    pub(super) formats: BTreeSet<Format>,
    warnings: Vec<String>,
    export_fps: Option<f64>,
}

impl Outcome {
    pub(crate) fn new(motion: OutputMotion, log: JobLog) -> Self {
        Self {
            warnings: [&motion.source.warnings[..], motion.part.warning.as_slice(), &log.warnings].concat(),
            formats: motion.source.file.asset.iter().map(|_| Format::Glb).collect(),
            motion: Arc::new(motion),
            log: Arc::new(log),
            report: OnceLock::new(),
            export_fps: None,
        }
    }

    /// How the job ended.
    pub fn status(&self) -> Status {
        self.log.status
    }

    /// Why there is no result, when there is none.
    pub fn reason(&self) -> Option<&str> {
        self.log.reason.as_deref()
    }

    /// Warnings about the clip or the solve.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The number of solver iterations, over all stages.
    pub fn iterations(&self) -> u64 {
        self.log.stages.iter().map(|stage| stage.iterations).sum()
    }

    /// The edited motion as BVH, when there is a result.
    pub fn motion_bvh(&self) -> Option<&str> {
        self.status().is_result().then_some(&self.motion.text)
    }

    /// The edited motion, when there is a result. It has the frames of [`Self::motion_bvh`], with the unit, the up axis and
    /// any mesh of the source, and can be edited or audited again.
    pub fn motion(&self) -> Option<Clip> {
        let OutputMotion { source, part, root, .. } = &*self.motion;
        // This text has been read once already, so reading it cannot fail.
        let clip = bvh::read(self.motion_bvh()?, names::MOTION, &mut Vec::new()).ok()?;
        let space = part.take.space;
        let file = LoadedFile {
            declared: Some(DeclaredSpace {
                metres_per_unit: space.metres_per_unit,
                up: Some(space.up_axis.direction()),
            }),
            asset: scene::asset(source, root.as_ref()).map(|asset| Arc::new(asset.for_another_motion())),
            ..LoadedFile::plain(clip)
        };
        Some(Clip::new(names::MOTION, file, Vec::new()))
    }

    /// The arrays of `motion.npz`, when there is a result.
    ///
    /// # Errors
    /// When they would not fit in the problem's `max_memory`, or have under three frames at the export rate.
    pub fn arrays(&self) -> Result<Option<MotionArrays>> {
        if !self.status().is_result() {
            return Ok(None);
        }
        self.admit_export(self.export_fps)?;
        let arrays = self.reference().arrays(self.export_fps, Path::new(&self.motion.problem.clip.value.title()))?;
        Ok(Some(MotionArrays::new(arrays)))
    }

    /// The findings, the figures before and after, and what each edit achieved. The first call audits the motion.
    pub fn report(&self) -> &EditReport {
        self.report.get().unwrap_or_else(|| self.analyse(|analysed| self.report_from(analysed)))
    }

    /// The text of `report.json`.
    pub fn report_json(&self) -> String {
        self.report().to_json()
    }

    /// Makes [`Self::write`] write a result in `format` too. It always writes BVH, and GLB for a glTF or FBX source.
    #[must_use]
    pub fn with_format(mut self, format: Format) -> Self {
        if format != Format::Bvh {
            self.formats.insert(format);
        }
        self
    }

    /// Sets the rate of the arrays, NPZ and CSV, from 1 to 10,000 frames a second. Default: the motion's own rate.
    #[must_use]
    pub fn with_export_fps(self, fps: f64) -> Self {
        Self { export_fps: Some(fps.clamp(1.0, 1e4)).filter(|fps| !fps.is_nan()), ..self }
    }

    /// Zeroes the report's timings, so that every run writes the same bytes.
    pub(crate) fn without_timings(mut self) -> Self {
        for stage in &mut Arc::make_mut(&mut self.log).stages {
            stage.seconds = 0.0;
        }
        Self { report: OnceLock::new(), ..self }
    }

    fn reference(&self) -> ReferenceMotion<'_> {
        let motion = &*self.motion;
        let aligning = motion.in_place.shifts().first().filter(|_| motion.problem.align);
        let joined = motion.all_sections();
        let solved = joined.map_or(motion.solved.clone(), |all| 0..all.clip.frames());
        ReferenceMotion {
            source: &motion.source,
            body: &motion.plan.scenario.body,
            clip: self.solved_clip(),
            footprints: joined.map_or(motion.footprints(), |all| &all.contacts.footprints),
            body_contacts: joined.map_or(motion.body_contacts(), |all| &all.contacts.body_contacts),
            environment: joined.map_or_else(|| motion.environment(), |all| all.environment.clone()),
            origin: motion.part.take.floor * UP + aligning.copied().unwrap_or_default(),
            period_turn: motion.period_turn(),
            source_frames: motion.time_map()[solved].to_vec(),
        }
    }

    fn solved_clip(&self) -> &AnimationClip {
        self.motion.all_sections().map_or(&self.motion.clip, |all| &all.clip)
    }

    fn admit_export(&self, fps: Option<f64>) -> Result<()> {
        let OutputMotion { problem, source, .. } = &*self.motion;
        let solved = Extent::of(self.solved_clip());
        let held = if self.motion.is_one_of_sections() { solved } else { Extent::of(&source.file.clip) };
        problem.capacity().check_export(&held, &solved, fps)
    }

    /// The motion's file in `format`, when there is a result.
    pub(crate) fn motion_in(&self, format: Format) -> Option<Result<Content>> {
        self.status().is_result().then(|| self.encode(format))
    }

    pub(crate) fn encode(&self, format: Format) -> Result<Content> {
        let OutputMotion { problem, source, part, text, root, .. } = &*self.motion;
        let path = PathBuf::from(names::motion(format));
        if format == Format::Bvh {
            Ok(text.clone().into())
        } else if format.is_for_simulators() {
            let fps = self.export_fps.filter(|_| format.is_arrays());
            self.admit_export(fps)?;
            self.reference().content(&export_name(problem), format, fps, &path)
        } else {
            let clip = bvh::read(text, names::MOTION, &mut Vec::new())?;
            let export = SceneExport {
                problem,
                source,
                space: part.take.space,
                root: root.as_ref(),
                time_map: self.motion.time_map(),
                feet_down: self.motion.feet_down(),
                loops: self.motion.loops(),
            };
            export.bytes(&clip, format, &path).map(Content::Bytes)
        }
    }

    /// The name of the motion's file.
    pub(crate) fn motion_name(&self) -> &'static str {
        if self.status().is_result() { names::MOTION } else { names::FAILED }
    }

    fn destination(&self, folder: &Path) -> Destination {
        folder::for_edit(Location::Given(folder.to_owned()), self.motion.problem.inputs())
    }

    /// Writes every output into `folder` in place of the run that it holds, and gives the path of the motion: `motion.bvh`
    /// for a result, and otherwise `failed.bvh`, with `failed.glb` for a glTF or FBX source. No file is replaced until all the new ones are complete. A failure keeps the
    /// last result's files, with `last-good-` before their names.
    ///
    /// # Errors
    /// When a file cannot be written, or would replace an input, a file that ballon did not write, or a result of another
    /// kind of job.
    pub fn write(&self, folder: impl AsRef<Path>) -> Result<PathBuf> {
        self.files(Extras::USUAL)?.write(&self.destination(folder.as_ref()))?;
        Ok(folder.as_ref().join(self.motion_name()))
    }

    /// Writes an animation of the motion beside its source into `folder`, and gives its path. Call it after [`Self::write`].
    ///
    /// # Errors
    /// When the file cannot be written, or the folder holds another run.
    pub fn write_gif(&self, folder: impl AsRef<Path>) -> Result<PathBuf> {
        let scene = self.analyse(|analysed| analysed.scene());
        folder::add_gif(&self.destination(folder.as_ref()), &scene, &self.report_json())
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.report().fmt(f)
    }
}
