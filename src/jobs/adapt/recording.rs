//! A clip in the form that the real-time adapter takes.

use ballon_core::capture::Capture;
use ballon_core::environment::Environment;
use ballon_core::error::Result;
use ballon_realtime::{Action, Adapter, Ending, JointPose};

use crate::prepare::Work;
use crate::problem::Problem;

/// A clip as a game would hold it: local poses in metres with y up, contacts, and an [`Adapter`] for its skeleton.
#[derive(Debug, Clone)]
pub struct Recording {
    adapter: Adapter,
    action: Action,
    joints: Vec<(String, Option<usize>)>,
    poses: Vec<Vec<JointPose>>,
    contacts: Vec<([bool; 2], f64)>,
    frame_time: f64,
}

impl Recording {
    /// Reads a problem's clip, with its `frames`, mass and contacts. Its edits are not applied.
    ///
    /// # Errors
    /// When the clip cannot be read, or is not of a person moving.
    pub fn read(problem: &Problem) -> Result<Self> {
        let mut source = problem.read_clip(Work::Audit)?;
        let capture = problem.capture(&mut source)?;
        let adapter = adapter(&capture);
        let last = capture.clip.frames() - 1;
        // The contacts of a loop are found across its seam.
        let (mut firm, ending) = match source.period == Some(last) {
            true => (capture.looped(&(0..last + 1), &[]), Ending::Loops),
            false => (Capture::clone(&capture), Ending::Stops),
        };
        // A foot that is held while it is still landing, or already lifting, would jerk.
        firm.footprints = firm.audited_footprints(&Environment::earth(firm.floor), false);
        let feet_down = firm.feet_down()[..=last].to_vec();
        Ok(Self {
            action: Action::of(adapter.normalised(), &capture.clip, feet_down, capture.floor).with_ending(ending),
            adapter,
            joints: capture.clip.skeleton.joints.iter().map(|joint| (joint.name.clone(), joint.parent)).collect(),
            poses: capture.clip.poses.iter().map(|pose| pose.iter().map(JointPose::of).collect()).collect(),
            contacts: capture.contacts(),
            frame_time: capture.clip.frame_time,
        })
    }

    /// An adapter for this skeleton, with the body as the whole clip shows it.
    pub fn adapter(&self) -> &Adapter {
        &self.adapter
    }

    /// The clip as an action for a [`Blender`](crate::adapter::Blender). It loops if its last frame repeats its first, and otherwise stops.
    pub fn action(&self) -> Action {
        self.action.clone()
    }

    /// Each joint's name and parent. The tips of chains count as joints.
    pub fn joints(&self) -> impl ExactSizeIterator<Item = (&str, Option<usize>)> {
        self.joints.iter().map(|(name, parent)| (name.as_str(), *parent))
    }

    /// The number of frames.
    pub fn frames(&self) -> usize {
        self.poses.len()
    }

    /// Seconds from one frame to the next.
    pub fn frame_time(&self) -> f32 {
        self.frame_time as f32
    }

    /// The pose in `frame`. Past the end, it is that of the last frame.
    pub fn pose(&self, frame: usize) -> &[JointPose] {
        &self.poses[frame.min(self.frames() - 1)]
    }

    /// Whether the left and the right foot are down in `frame`, or in the last if that is past the end.
    pub fn feet_down(&self, frame: usize) -> [bool; 2] {
        self.contacts[frame.min(self.frames() - 1)].0
    }

    /// The height of the ground that the character last stood on, in `frame` or in the last if that is past the end.
    pub fn ground(&self, frame: usize) -> f32 {
        self.contacts[frame.min(self.frames() - 1)].1 as f32
    }
}

pub(crate) fn adapter(capture: &Capture) -> Adapter {
    let joints: Vec<usize> = (0..capture.smooth.skeleton.joints.len()).collect();
    Adapter::of(&capture.body, &capture.smooth, &joints)
}
