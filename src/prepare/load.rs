//! From a problem to its clip: reading it, cropping it, and inferring its humanoid and contacts.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use ballon_core::capture::{Capture, Hints, Misfit, Space, leading_rest_frames};
use ballon_core::contact::Correction;
use ballon_core::environment::Environment;
use ballon_core::error::{Error, Place, Result};
use ballon_core::humanoid::{Rig, RigFault};
use ballon_formats::{self as formats, Asf, Extent, LoadedFile, ReadRequest, Selection, files};

use super::Work;
use super::parts::NamedParts;
use crate::edits::{Frames, Numbering};
use crate::problem::{ClipName, Contact, Located, Problem};
use crate::robot::Robot;

/// The frames of a problem's clip that it uses, in the file's own space.
#[derive(Debug, Clone)]
pub(crate) struct Source {
    pub file: LoadedFile,
    /// The user's numbers for the frames of the file's clip.
    pub frames: Numbering,
    /// For each `join`, the frames of its transition.
    pub transitions: Vec<Frames>,
    /// In frames, if the whole clip is one cycle.
    pub period: Option<usize>,
    pub frames_in_file: usize,
    /// The job for which the frames were read, which sets their memory limit.
    pub work: Work,
    /// The robot whose skeleton the clip has.
    pub robot: Option<Arc<Robot>>,
    pub warnings: Vec<String>,
}

/// A problem's clip, with the humanoid and the contacts that were inferred from it.
#[derive(Debug, Clone)]
pub(crate) struct LoadedClip {
    pub source: Arc<Source>,
    pub capture: Arc<Capture>,
}

impl LoadedClip {
    pub fn new(problem: &Problem, work: Work) -> Result<Self> {
        Self::of(problem, problem.read_clip(work)?)
    }

    pub fn of(problem: &Problem, mut source: Source) -> Result<Self> {
        let capture = problem.capture(&mut source)?;
        if let Some(format) = problem.array_export.and_then(|export| export.for_trainer) {
            source.robot_for(format)?;
        }
        Ok(Self { source: Arc::new(source), capture })
    }
}

/// How much could be inferred from a clip.
pub(crate) enum Understood {
    /// The skeleton lacks this body part.
    NotHumanoid(String),
    /// A humanoid with too few frames for velocities.
    Still(Space),
    Moving(Arc<Capture>),
}

impl Source {
    /// Warnings of signs that the contacts or the floor of `capture` are wrong.
    pub(super) fn doubts(&self, capture: &Capture) -> Vec<String> {
        /// Metres for the reference adult.
        const OFF_THE_FLOOR: f64 = 0.15;
        let hangs: Vec<String> =
            capture.unsupported.iter().take(5).map(|frames| self.frames.number(frames).to_string()).collect();
        let hangs = (!hangs.is_empty()).then(|| {
            format!(
                "nothing is planted in frames {}, yet the body does not fall; a [[contact]] can add one that was missed",
                hangs.join(" ")
            )
        });
        let heights =
            capture.footprints.iter().map(|print| capture.floor + capture.ground().clearance(&print.position));
        let lowest = heights.reduce(f64::min);
        let adrift = lowest.filter(|lowest| (lowest - capture.floor).abs() > OFF_THE_FLOOR * capture.body.size());
        let adrift = adrift.map(|lowest| {
            format!("the floor is at {:.2} m, but the lowest footprint at {lowest:.2} m; check `floor`", capture.floor)
        });
        hangs.into_iter().chain(adrift).collect()
    }
}

impl Problem {
    pub(super) fn load(
        &self,
        robot: Option<&Robot>,
        select: &dyn Fn(&Extent) -> Result<Range<usize>>,
        warnings: &mut Vec<String>,
    ) -> Result<(LoadedFile, Selection)> {
        let (bytes, origin, path) = match &self.clip.value {
            ClipName::Memory(clip) => {
                warnings.extend_from_slice(clip.warnings());
                return self.fitted_to(robot, clip.select(select)?);
            }
            ClipName::Sample(_, text) => (text.as_bytes().to_vec(), self.clip.value.title(), None),
            #[cfg(feature = "editor")]
            ClipName::Upload(upload, _) => (upload.bytes.clone(), upload.name.clone(), None),
            ClipName::File(path) => {
                let origin = path.display().to_string();
                let remedy = match self.file {
                    Some(_) if origin.contains(char::is_control) => {
                        "write the path with forward slashes: in double quotes, a backslash starts an escape"
                    }
                    Some(_) => "check the path, which is relative to the problem file",
                    None => "check the path, or try `sample:run`",
                };
                let shown = origin.replace(char::is_control, "?");
                let unreadable = |error| self.clip.place.error(format!("cannot read {shown}: {error}"), remedy);
                self.capacity().check_file(path.metadata().map_err(unreadable)?.len())?;
                (files::read_bytes(path).map_err(unreadable)?, origin, Some(path.as_path()))
            }
        };
        if let Some(read) = self.read_as_robots(robot, &bytes, Path::new(&origin), select, warnings) {
            return read;
        }
        let request = ReadRequest {
            origin: &origin,
            path,
            animation: self.animation.as_ref(),
            fps: self.fps.filter(|_| !self.has_key_poses()),
            is_rig: false,
            select,
            admit_stored: &|stored| self.capacity().check(Work::Convert, stored),
            skeleton: self.clip.value.held_skeleton().or(self.skeleton.as_deref().map(Asf::File)),
        };
        self.fitted_to(robot, formats::read(bytes, &request, warnings)?)
    }

    /// Treats the `gravity` edit as the gravity under which the clip was made, instead of a change to it.
    pub(crate) fn in_its_gravity(mut self) -> Self {
        if let Some(gravity) = self.edits.iter().rev().find_map(|placed| placed.edit.gravity()) {
            self.hints.environment = Some(Environment { gravity, ..Environment::earth(0.0) });
        }
        self.edits.retain(|placed| placed.edit.gravity().is_none());
        self
    }

    fn has_key_poses(&self) -> bool {
        self.sketch().is_some_and(|(_, times)| times.is_some())
    }

    /// The frames that the problem uses, unless they are too many for `work`.
    pub(crate) fn read_clip(&self, work: Work) -> Result<Source> {
        self.read_frames(work, false)
    }

    /// The user's numbers for a file's frames.
    pub(super) fn numbered(&self, frames_in_file: usize) -> Frames {
        self.first_frame.number(&(0..frames_in_file))
    }

    /// Which of a file's frames to read for `work`.
    pub(super) fn select(&self, work: Work, file: &Extent) -> Result<Range<usize>> {
        /// The frames that are needed to tell whether the first is a rest pose.
        const LEADING_FRAMES: usize = 8;
        let all = self.numbered(file.frames);
        let used = match &self.frames {
            Some(given) if !all.contains(given.value) => {
                let message = format!("frames {} are not all in the clip", given.value);
                return Err(given.place.error(message, format!("choose frames within {all}")));
            }
            Some(given) => all.indices(given.value),
            None => 0..file.frames,
        };
        // Key poses are not frames: their draft is admitted when it is made.
        let work = if self.has_key_poses() { Work::Convert } else { work };
        self.admit(work, &Extent { frames: used.len(), ..*file })?;
        Ok(used.start..used.end.max(LEADING_FRAMES).min(file.frames))
    }

    /// Unless the problem has `frames`, a leading rest pose is left out, or kept with `keeps_rest_pose`.
    pub(crate) fn read_frames(&self, work: Work, keeps_rest_pose: bool) -> Result<Source> {
        let robot = self.own_robot()?;
        let mut warnings = robot.iter().flat_map(|robot| robot.warnings.clone()).collect();
        let (mut file, selection) = self.load(robot.as_deref(), &|file| self.select(work, file), &mut warnings)?;
        let (frames_in_file, first_read) = (selection.whole.frames, selection.frames.start);
        let all = self.numbered(frames_in_file);
        let may_skip = first_read == 0 && !keeps_rest_pose && !self.has_key_poses();
        let rest_frames = if may_skip { leading_rest_frames(&file.clip) } else { 0 };
        let frames = match &self.frames {
            Some(given) => given.value,
            None => Frames { first: all.first.after(rest_frames), ..all },
        };
        if rest_frames > 0 && frames.first == all.first {
            warnings.push(format!("frame {} looks like a rest pose; start `frames` after it", all.first));
        }
        if let Some(((names, chosen), name)) = file.animations.as_ref().zip(self.name.as_ref())
            && names.contains(name)
            && names[*chosen] != *name
        {
            warnings.push(format!("another animation of the scene is called {name:?} too; give another `name`"));
        }
        let used = self.first_frame.number(&selection.frames).indices(frames);
        file.clip.poses.truncate(used.end);
        file.clip.poses.drain(..used.start);
        file.rows.drop_first(used.start);
        Ok(Source {
            file,
            frames: frames.into(),
            transitions: Vec::new(),
            period: None,
            frames_in_file,
            work,
            robot,
            warnings,
        })
    }

    pub(super) fn corrections(&self, source: &Source) -> Result<Vec<Correction>> {
        let correction = |Located { value, place }: &Located<Contact>| {
            Ok(value.correction(source.frames.within(Some(value.frames), place)?))
        };
        self.contacts.iter().map(correction).collect()
    }

    /// What the user and the file say of the clip.
    fn hints_for(&self, source: &Source) -> Result<Hints> {
        let parts = NamedParts(&self.parts).joints(&source.file.clip.skeleton)?;
        Ok(Hints { parts, declared: source.file.declared, ..self.hints.clone() })
    }

    /// The body parts, the unit and the up axis, or what the skeleton lacks.
    pub(crate) fn survey(&self, source: &mut Source) -> Result<std::result::Result<(Rig, Space), String>> {
        if let Some(robot) = &source.robot {
            return Ok(Ok((robot.body.rig.clone(), Space::WORLD)));
        }
        match Capture::survey(&source.file.clip, &self.hints_for(source)?, &mut source.warnings) {
            Err(Misfit::Rig(RigFault::Lack(lack))) => Ok(Err(lack)),
            surveyed => surveyed.map(Ok).map_err(|misfit| self.misfit(misfit)),
        }
    }

    pub(crate) fn understand(&self, source: &mut Source) -> Result<Understood> {
        let (rig, space) = match self.survey(source)? {
            Err(lack) => return Ok(Understood::NotHumanoid(lack)),
            Ok(surveyed) => surveyed,
        };
        let mut corrections = self.draft(source, &rig, space)?;
        // The user's corrections are of the assembled clip.
        if self.assemblies().next().is_none() {
            corrections.extend(self.corrections(source)?);
        }
        if source.file.clip.frames() < Capture::FEWEST_FRAMES {
            return Ok(Understood::Still(space));
        }
        let hints = Hints { mended_frames: self.mended_frames(source), ..self.hints.clone() };
        if let Some(robot) = &source.robot {
            return Ok(Understood::Moving(Arc::new(self.own_robots_capture(source, robot, &corrections)?)));
        }
        let capture =
            Capture::new(&source.file.clip, rig, space, &hints, &corrections).map_err(|misfit| self.misfit(misfit))?;
        source.warnings.extend(source.flaw_warnings(&capture));
        source.warnings.extend(NamedParts(&self.parts).unused(&capture.body));
        source.period = capture.own_period().filter(|_| self.sketch().is_none());
        let capture = self.assembled(source, capture)?;
        let is_performed =
            self.sketch().is_none() && self.edits.iter().all(|placed| placed.edit.target_rig().is_none());
        let capture = Capture { is_performed, flaws: capture.flaws.clone(), ..self.retargeted(source, capture)? };
        source.warnings.extend(source.doubts(&capture));
        Ok(Understood::Moving(Arc::new(capture)))
    }

    pub(super) fn misfit(&self, misfit: Misfit) -> Error {
        let given = |place: &Option<Place>| place.clone().unwrap_or_else(|| self.clip.place.clone());
        match misfit {
            Misfit::Rig(RigFault::Lack(lack)) => self.clip_error(
                format!("the skeleton is not a humanoid: it has {lack}"),
                "use a figure with two legs and two arms, or name its joints in [parts]; `ballon convert` takes any skeleton",
            ),
            Misfit::Rig(RigFault::Part(part, wanted)) => NamedParts(&self.parts).misfit(part, wanted, &self.clip.place),
            Misfit::Stature(stature) => given(&self.unit_place).error(
                format!("this unit makes the character {stature:.3} m tall"),
                "correct `metres_per_unit` (0.01 for centimetres), or leave it out to have it inferred",
            ),
            Misfit::StageForwardIsVertical => given(&self.forward_place)
                .error("the stage's `forward` has no level part", "give a direction along the floor, as in { z = 1 }"),
        }
    }

    /// The clip as a humanoid with at least one contact.
    pub(crate) fn capture(&self, source: &mut Source) -> Result<Arc<Capture>> {
        let capture = self.person(source)?;
        self.refuse_breaks(source, &capture.flaws)?;
        self.require_contact(&capture, "these frames").map(|()| capture)
    }

    /// `frames` names those of `capture`.
    pub(super) fn require_contact(&self, capture: &Capture, frames: &str) -> Result<()> {
        capture.has_contact().then_some(()).ok_or_else(|| {
            self.clip_error(
                format!("no foot is ever planted in {frames}"),
                "use frames in which the character stands or steps, or give the `ground_speed` of a clip run in place",
            )
        })
    }

    /// The clip as a moving humanoid, or the reason why it is not one.
    pub(crate) fn person(&self, source: &mut Source) -> Result<Arc<Capture>> {
        match self.understand(source)? {
            Understood::Moving(capture) => Ok(capture),
            Understood::Still(_) => Err(self.frames.as_ref().map_or(&self.clip.place, |frames| &frames.place).error(
                format!("frames {} are too few to measure", source.frames),
                format!("use at least {}", Capture::FEWEST_FRAMES),
            )),
            Understood::NotHumanoid(lack) => Err(self.misfit(Misfit::Rig(RigFault::Lack(lack)))),
        }
    }

    fn clip_error(&self, message: impl Into<String>, remedy: &str) -> Error {
        self.clip.place.error(message, remedy)
    }
}
