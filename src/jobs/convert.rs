//! A clip read to be written in another format.

use std::path::Path;
use std::sync::Arc;

use ballon_core::capture::{Capture, Ground, Space, UpAxis};
use ballon_core::contact::whole_stances;
use ballon_core::environment::{EARTH_GRAVITY, Environment};
use ballon_core::error::Result;
use ballon_core::motion::AnimationClip;
use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::UP;
use ballon_formats::{Format, bvh};

use crate::edits::Role;
use crate::jobs::results::{InPlaceShifts, ReferenceMotion, RootBone, SceneExport, Terrain};
use crate::output::{self, Content};
use crate::prepare::{Source, Work};
use crate::problem::{Problem, RootMotion};

/// A clip of any skeleton, as its file has it.
#[derive(Debug, Clone)]
pub struct ClipFile {
    problem: Problem,
    source: Source,
    /// The humanoid, if the clip has been changed from its file.
    take: Option<Arc<Capture>>,
    root: Option<RootBone>,
}

impl ClipFile {
    /// Reads a problem's clip: its `frames` or else all of them, with the `root_motion` and `align` that it asks for. A `sketch`,
    /// `mirror`, `join`, `layer` or `retarget` edit is made as far as it goes without the optimiser.
    ///
    /// # Errors
    /// When the clip cannot be read, or the problem has another edit.
    pub fn read(problem: &Problem) -> Result<Self> {
        Self::read_for(problem, Format::Bvh)
    }

    /// As [`Self::read`], but a clip that is too long to be written in `format` is refused before it is read.
    pub(crate) fn read_for(problem: &Problem, format: Format) -> Result<Self> {
        if let Some(edit) = problem.edits.iter().find(|edit| !edit.has_role(Role::RemakesClip)) {
            let message = format!("a conversion solves nothing, so it cannot make this `{}` edit", edit.origin.name);
            return Err(edit.origin.place.error(message, "use `ballon edit` with `--format`"));
        }
        let is_as_read = problem.root_motion == RootMotion::Source
            && problem.hints.ground == Ground::Captured
            && !problem.align
            && problem.edits.is_empty();
        let work = match (format.is_for_simulators(), is_as_read) {
            (true, _) => Work::Export,
            (false, true) if format == Format::Bvh => Work::Convert,
            (false, true) => Work::Animate,
            (false, false) => Work::Keep,
        };
        let mut source = problem.read_frames(work, is_as_read)?;
        if is_as_read {
            return Ok(Self { problem: problem.clone(), source, take: None, root: None });
        }
        let take = problem.aligned_take(&mut source)?;
        let mut clip = AnimationClip { frame_time: source.file.clip.frame_time, ..take.clip.clone() };
        InPlaceShifts::of(&take, problem.root_motion).remove(&take, &mut clip, 0);
        let terrain = Terrain { floor: take.ground(), footprints: &take.footprints, first_frame: 0 };
        let repeats = source.period == Some(clip.frames() - 1);
        let rooted =
            (problem.root_motion == RootMotion::Bone).then(|| RootBone::put_under(&take, &clip, &terrain, repeats));
        let (file_clip, root) = rooted.unzip();
        if root.is_some() {
            source.file.rows = bvh::ChannelRows::default();
        }
        source.file.clip = file_clip.unwrap_or_else(|| source.file.clip.with_poses(take.to_file(&clip).poses));
        Ok(Self { problem: problem.clone(), source, take: Some(take), root })
    }

    /// The number of frames.
    pub fn frames(&self) -> usize {
        self.source.file.clip.frames()
    }

    /// Seconds from one frame to the next.
    pub fn frame_time(&self) -> f64 {
        self.source.file.clip.frame_time
    }

    /// What the user should know about the clip.
    pub fn warnings(&self) -> &[String] {
        &self.source.warnings
    }

    /// Writes the clip, whole or not at all, in the [`Format`] that the path's ending names. Any guess that this needs joins
    /// the [warnings](Self::warnings).
    ///
    /// # Errors
    /// When the ending names no format, or the file cannot be written, is an input, or is one that ballon did not write.
    pub fn write(&mut self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let format = output::check_file(path, &self.problem.inputs())?;
        let content = if format == Format::Bvh {
            bvh::write_near(&self.source.file.clip, |frame| self.source.file.rows.get(0).filter(|_| frame == 0)).into()
        } else if format.is_for_simulators() {
            self.for_simulator(format, path)?
        } else {
            let loops = self.source.period == Some(self.frames() - 1);
            let feet_down = self.take.as_ref().map_or(Vec::new(), |take| take.feet_down());
            let export = SceneExport {
                space: self.space()?,
                problem: &self.problem,
                source: &self.source,
                root: self.root.as_ref(),
                time_map: self.source.frames.time_map().collect(),
                feet_down: whole_stances(feet_down, self.frame_time(), loops),
                loops,
            };
            Content::Bytes(export.bytes(&self.source.file.clip, format, path)?)
        };
        output::write_file(path, &content, &self.problem.inputs())
    }

    /// The clip as an audit measures it, which is without a leading rest pose, and at its own pace whatever its size.
    fn for_simulator(&mut self, format: Format, path: &Path) -> Result<Content> {
        let mut source = self.problem.read_clip(Work::Export)?;
        let Capture { body, clip, footprints, body_contacts, floor, .. } =
            Arc::unwrap_or_clone(self.problem.aligned_take(&mut source)?);
        self.source.warnings.clone_from(&source.warnings);
        let gravity = self.problem.hints.environment.as_ref().map_or(EARTH_GRAVITY, |own| own.gravity);
        let reference = ReferenceMotion {
            source: &source,
            body: &body,
            source_frames: source.frames.time_map().collect(),
            clip: &AnimationClip { frame_time: source.file.clip.frame_time, ..clip },
            footprints: &footprints,
            body_contacts: &body_contacts,
            environment: Environment { gravity, ..Environment::earth(floor) },
            origin: floor * UP,
            period_turn: None,
        };
        let fps = self.problem.array_export.and_then(|export| export.fps);
        reference.content(&self.problem.clip.value.title(), format, fps, path)
    }

    fn space(&mut self) -> Result<Space> {
        /// Metres across, for a creature whose unit nothing tells.
        const USUAL_SPAN: f64 = 1.5;
        let (hints, declared) = (&self.problem.hints, self.source.file.declared);
        if let Some(take) = &self.take {
            return Ok(take.space);
        } else if let Ok((_, space)) = self.problem.survey(&mut self.source)? {
            return Ok(space);
        }
        let metres_per_unit = hints.metres_per_unit.or(declared.map(|own| own.metres_per_unit)).unwrap_or_else(|| {
            let pose = self.source.file.clip.skeleton.world(&self.source.file.clip.poses[0]);
            let span = 2.0 * greatest(pose.iter().map(|joint| (joint.translation.vector - pose[0].translation.vector).norm()));
            let misfit = |unit: f64| (unit * span / USUAL_SPAN).ln().abs();
            let unit = [0.01, 0.001].into_iter().fold(1.0, |best, unit| if misfit(unit) < misfit(best) { unit } else { best });
            self.source.warnings.push(format!("the skeleton is not a humanoid, so its unit is guessed to be {unit} m; set `metres_per_unit` and `up_axis`"));
            unit
        });
        Ok(Space {
            metres_per_unit,
            up_axis: hints.up_axis.unwrap_or(UpAxis::nearest(&declared.and_then(|own| own.up).unwrap_or(UP))),
        })
    }
}
