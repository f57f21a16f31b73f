//! A problem's robot: the target of a `retarget` edit, or the one whose motion the clip is.

use std::path::Path;
use std::sync::Arc;

use ballon_core::capture::Capture;
use ballon_core::error::{Place, Result};
use ballon_core::humanoid::PARTS;
use ballon_formats::{self as formats, Extent, LoadedFile};
use ballon_spacetime::retarget_to_robot;

use super::Source;
use crate::problem::{Located, PlacedEdit, Problem, Timing};
use crate::robot::{PartName, Robot};

/// Seconds between the frames of a robot's result, whatever its source's rate. Its exports are sampled from those frames.
const WRITTEN_FRAME_TIME: f64 = 1.0 / 120.0;

impl Problem {
    /// The robot of the file at `path`, which is named at `place`. `parts` has the name that is given for each of [`PARTS`].
    pub(crate) fn open_robot(&self, path: &Path, place: &Place, parts: &[Option<Located<String>>]) -> Result<Robot> {
        if let Err(error) = path.metadata() {
            let remedy = if self.file.is_some() {
                "check the path, which is relative to the problem file"
            } else {
                "check the path"
            };
            return Err(place.error(format!("cannot read {:?}: {error}", path.display().to_string()), remedy));
        }
        let named = PARTS.iter().zip(parts).filter_map(|(part, given)| {
            given.as_ref().map(|Located { value, place }| PartName { part, name: value, place })
        });
        let title = path.file_name().unwrap_or_default().to_string_lossy();
        Robot::new(formats::robot::open(path)?, &named.collect::<Vec<_>>(), &self.amendments, &title, place)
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
