//! What the browser editor needs to know of a clip before it takes memory for its frames.

use ballon_core::capture::{Misfit, leading_rest_frames};
use ballon_core::error::Result;
use ballon_core::humanoid::RigFault;
use ballon_formats::Extent;
use serde::Serialize;

use super::{Source, Work};
use crate::edits::Frames;
use crate::problem::Problem;

/// Enough frames to identify a humanoid's body parts.
const SAMPLED_FRAMES: usize = 600;
/// The share of a job's capacity that the editor gives to a solve, and again to the take around it. The rest is for uploads,
/// the last result and other tabs.
const EDITOR_SHARE: f64 = 0.45;

#[derive(Debug, Serialize)]
pub(crate) struct Outline {
    /// The file's first and last frame, without a leading rest pose.
    frames: Frames,
    step: f64,
    most_solved: usize,
    most_held: usize,
    #[serde(skip)]
    pub animations: Vec<String>,
}

impl Problem {
    /// The most frames of such a clip that the editor gives to `work`.
    pub(crate) fn most_in_editor(&self, work: Work, extent: &Extent) -> usize {
        (EDITOR_SHARE * self.capacity().most_frames(work, extent) as f64) as usize
    }

    /// It reads only the first frames. A clip that is no humanoid's, or lacks the problem's `frames`, is refused.
    pub(crate) fn outline(&self) -> Result<Outline> {
        let select = |file: &Extent| {
            if self.frames.is_some() {
                self.select(Work::Convert, file)?;
            }
            Ok(0..file.frames.min(SAMPLED_FRAMES))
        };
        let robot = self.own_robot()?;
        let (mut file, selection) = self.load(robot.as_deref(), &select, &mut Vec::new())?;
        let extent = selection.whole;
        let outline = Outline {
            frames: self.first_frame.number(&(leading_rest_frames(&file.clip)..extent.frames)),
            step: file.clip.frame_time,
            most_solved: self.most_in_editor(Work::Edit, &extent),
            most_held: self.most_in_editor(Work::Keep, &extent),
            animations: file.animations.take().map(|(names, _)| names).unwrap_or_default(),
        };
        let mut sample = Source {
            frames: self.numbered(file.clip.frames()).into(),
            transitions: Vec::new(),
            period: None,
            frames_in_file: extent.frames,
            file,
            work: Work::Convert,
            robot,
            warnings: Vec::new(),
        };
        self.survey(&mut sample)?.map_err(|lack| self.misfit(Misfit::Rig(RigFault::Lack(lack))))?;
        Ok(outline)
    }
}
