//! A problem's robot: the target of a `retarget` edit, or the one whose motion the clip is.

use std::f64::consts::PI;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use ballon_core::capture::Capture;
use ballon_core::contact::Correction;
use ballon_core::error::{Place, Result};
use ballon_core::humanoid::{Mechanism, PARTS, RobotHinge};
use ballon_core::motion::AnimationClip;
use ballon_core::motion::geometry::transform;
use ballon_formats::robot::{is_robot, read_motion};
use ballon_formats::{self as formats, Extent, Format, LoadedFile, Selection, files};
use ballon_spacetime::retarget_to_robot;

use super::Source;
use crate::edits::Role;
use crate::problem::{ClipName, Located, PlacedEdit, Problem, Timing};
use crate::robot::{PartName, Robot, world_pose};

/// Seconds between the frames of a robot's result, whatever its source's rate. Its exports are sampled from those frames.
const WRITTEN_FRAME_TIME: f64 = 1.0 / 120.0;

impl Problem {
    /// The robot of `file`, which is named at `place`. `parts` has the name that is given for each of [`PARTS`].
    pub(crate) fn open_robot(
        &self,
        file: &ClipName,
        place: &Place,
        parts: &[Option<Located<String>>],
    ) -> Result<Robot> {
        let description = match file {
            ClipName::File(path) => {
                if let Err(error) = path.metadata() {
                    let remedy = if self.file.is_some() {
                        "check the path, which is relative to the problem file"
                    } else {
                        "check the path"
                    };
                    return Err(place.error(format!("cannot read {:?}: {error}", path.display().to_string()), remedy));
                }
                formats::robot::open(path)?
            }
            _ => formats::robot::read(Path::new(&file.title()), &files::decode(file.held_bytes().to_vec()))?,
        };
        let named = PARTS.iter().zip(parts).filter_map(|(part, given)| {
            given.as_ref().map(|Located { value, place }| PartName { part, name: value, place })
        });
        Robot::new(description, &named.collect::<Vec<_>>(), &self.amendments, &file.title(), place)
    }

    /// The robot whose file is in the clip's place, in a problem that asks for no motion.
    pub(crate) fn lone_robot(&self) -> Result<Option<Robot>> {
        match &self.clip.value {
            ClipName::File(path) if is_robot(path) && self.robot_file.is_none() && self.edits.is_empty() => {
                self.open_robot(&self.clip.value, &self.clip.place, &self.parts).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// The robot whose motion the clip is.
    pub(super) fn own_robot(&self) -> Result<Option<Arc<Robot>>> {
        let Some(Located { value: path, place }) = &self.robot_file else {
            let has_target =
                self.edits.iter().filter_map(PlacedEdit::file_name).any(|name| is_robot(Path::new(name.value)));
            let unused = || {
                self.setup
                    .place_of(&["robot"])
                    .error("[robot] is for no robot", "give its `file`, or `retarget` to one")
            };
            return if self.setup.get("robot").is_none() || has_target { Ok(None) } else { Err(unused()) };
        };
        if let Some(edit) = self.edits.iter().find(|edit| edit.has_role(Role::RemakesClip)) {
            return Err(edit.origin.error(
                "needs a person's clip, and this one is a robot's",
                "make it on the capture, and `retarget` that",
            ));
        } else if let Some(window) = &self.window {
            return Err(window
                .place
                .error("a robot's motion is solved whole", "remove `window`, and crop with `frames`"));
        }
        self.open_robot(&ClipName::File(path.clone()), place, &self.parts).map(|robot| Some(Arc::new(robot)))
    }

    /// The frames that `select` chooses of the file at `path`, if that is for a robot.
    pub(super) fn read_as_robots(
        &self,
        robot: Option<&Robot>,
        bytes: &[u8],
        path: &Path,
        select: &dyn Fn(&Extent) -> Result<Range<usize>>,
        warnings: &mut Vec<String>,
    ) -> Option<Result<(LoadedFile, Selection)>> {
        let refuse = |message: &str, remedy: &str| Some(Err(Place::named(path.display()).error(message, remedy)));
        if is_robot(path) {
            return refuse(
                "this is a robot, and not a motion",
                "give a clip, and this file as `--retarget` or `--robot`",
            );
        }
        let Some(Robot { description, mechanism, rest, .. }) = robot else {
            let is_for_a_robot = matches!(files::extension(path).as_str(), "pkl" | "csv");
            return refuse(
                "a file of this kind holds a robot's motion",
                "name the robot's URDF or MJCF file with `--robot`, or as `file` under [robot]",
            )
            .filter(|_| is_for_a_robot);
        };
        if files::extension(path) == "bvh" || matches!(self.clip.value, ClipName::Sample(..)) {
            return None;
        }
        Some(read_motion(path, bytes, description).and_then(|motion| {
            let frame_time = self.fps.unwrap_or(motion.fps_or_default()).recip();
            if self.fps.or(motion.fps).is_none() {
                let usual = motion.fps_or_default();
                warnings.push(format!("the file states no rate, so {usual} frames a second is assumed; `fps` sets it"));
            }
            let whole = Extent::new(&rest.skeleton, motion.frames(), frame_time);
            let frames = select(&whole)?;
            let pose = |frame: usize| {
                let root = transform(motion.root_position[frame], motion.root_rotation[frame]);
                world_pose(mechanism, &rest.poses[0], &root, &motion.joint_angles[frame])
            };
            let clip = AnimationClip { frame_time, ..rest.with_poses(frames.clone().map(pose).collect()) };
            if let Some((frame, hinge, angle)) = wrapped(mechanism, &clip, &motion.joint_angles[frames.clone()]) {
                let (frame, name) = (frames.start + frame, &hinge.name);
                return Err(Place::named(path.display()).error(
                    format!("in frame {frame}, {name} is at {angle:.2} rad, a whole turn from its range or from the frame before"),
                    "unwrap that hinge's angles, and check that they are in radians",
                ));
            }
            Ok((LoadedFile::plain(clip), Selection { whole, frames }))
        }))
    }

    /// A clip that was read with a skeleton of its own, on that of `robot` if there is one.
    pub(super) fn fitted_to(
        &self,
        robot: Option<&Robot>,
        (file, selection): (LoadedFile, Selection),
    ) -> Result<(LoadedFile, Selection)> {
        let Some(robot) = robot else { return Ok((file, selection)) };
        let clip = robot.own_clip(&file.clip).map_err(|misfit| {
            self.clip.place.error(
                format!("this clip is not a motion of the robot: {misfit}"),
                "give a result that was made for this robot, or `retarget` a person's clip to it",
            )
        })?;
        Ok((LoadedFile::plain(clip), selection))
    }

    /// The clip of `source`, which is a motion of `robot`, with its contacts.
    pub(super) fn own_robots_capture(
        &self,
        source: &Source,
        robot: &Robot,
        corrections: &[Correction],
    ) -> Result<Capture> {
        let capture = Capture::of_robot(source.file.clip.clone(), robot.body.clone(), &self.hints, corrections);
        let capture = capture.map_err(|misfit| self.misfit(misfit))?;
        Ok(Capture { written_frame_time: WRITTEN_FRAME_TIME, ..capture })
    }

    /// Replaces `source` by the motion of `capture` on `robot`, frame for frame.
    pub(super) fn on_robot(
        &self,
        source: &mut Source,
        capture: &Capture,
        robot: Robot,
        edit: &PlacedEdit,
    ) -> Result<Capture> {
        let fixed =
            ["scale", "metres_per_unit"].into_iter().find(|key| edit.origin.keys.iter().any(|(own, _)| own == key));
        if let Some(key) = fixed {
            let message = format!("a robot has the size that its file gives, so it takes no `{key}`");
            return Err(edit.origin.place_of(key).error(message, "remove it"));
        }
        let remade = Extent::new(&robot.rest.skeleton, capture.clip.frames(), capture.clip.frame_time);
        self.admit(source.work, &remade)?;
        let is_similar = self.timing == Timing::Free;
        let made = retarget_to_robot(capture, &robot.body, &robot.mechanism, &robot.rest, is_similar);
        source.file = LoadedFile::plain(made.clip.clone());
        source.warnings.extend(robot.warnings.iter().cloned());
        if self.hints.mass.is_some() {
            source.warnings.push("a robot has the masses of its file, so `character.mass` is not used".to_owned());
        }
        source.robot = Some(Arc::new(robot));
        Ok(Capture { written_frame_time: WRITTEN_FRAME_TIME, ..made })
    }
}

/// The first of the file's `angles` that the rotations of `clip` cannot stand for: its frame, its hinge and its value.
fn wrapped<'a>(
    robot: &'a Mechanism,
    clip: &AnimationClip,
    angles: &[Vec<f64>],
) -> Option<(usize, &'a RobotHinge, f64)> {
    let kept = robot.angles(&clip.poses);
    let turns = |frame: usize, index: usize| angles[frame][index] - robot.hinges[index].reference - kept[frame][index];
    (0..angles.len()).find_map(|frame| {
        // A hinge with no range may be any number of turns from its rest.
        let is_wrapped = |&(index, hinge): &(usize, &RobotHinge)| {
            (turns(frame, index) - f64::from(hinge.range.is_none()) * turns(0, index)).abs() > PI
        };
        robot.hinges.iter().enumerate().find(is_wrapped).map(|(index, hinge)| (frame, hinge, angles[frame][index]))
    })
}

impl Source {
    /// The robot whose motion a trainer's `format` would hold.
    pub fn robot_for(&self, format: Format) -> Result<&Robot> {
        self.robot.as_deref().ok_or_else(|| {
            Place::named(format!("the format {}", format.name())).error(
                "it holds a robot's motion, and this is a person's",
                "`retarget` to a URDF or MJCF file, or use npz",
            )
        })
    }
}
