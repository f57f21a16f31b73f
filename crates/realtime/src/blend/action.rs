//! A stored motion that a blender can play.

use std::sync::Arc;

use ballon_core::motion::{AnimationClip, Pose};

use crate::frame::{self, require};
use crate::mirror::Mirror;
use crate::normalised::NormalisedSkeleton;
use crate::{Adapter, AdapterError, JointPose};

/// What an action does at its last frame.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It has faded out by then, as quickly as it faded in.
    #[default]
    Stops,
    /// It keeps its last pose until it is stopped.
    Holds,
    /// It starts again. Its last frame must repeat its first, as that of a `loop` edit does.
    Loops,
}

/// A motion on its own skeleton, with its foot contacts.
#[derive(Debug, Clone)]
#[must_use]
pub struct Action {
    pub(super) skeleton: Arc<NormalisedSkeleton>,
    pub(super) poses: Vec<Pose>,
    pub(super) feet_down: Vec<[bool; 2]>,
    pub(super) frame_time: f64,
    pub(super) ending: Ending,
    pub(super) is_mirrored: bool,
}

impl Action {
    /// A motion of the skeleton of `adapter`, on ground at height 0. `poses` holds its frames one after another, and `feet_down` the left
    /// and the right foot's contact in each.
    ///
    /// # Errors
    /// When there are under two frames, the two lists differ in frames, or a number is not finite.
    pub fn new(
        adapter: &Adapter,
        poses: &[JointPose],
        feet_down: &[[bool; 2]],
        frame_time: f32,
    ) -> Result<Self, AdapterError> {
        let index = &adapter.normalised.index;
        require((1e-4..=1.0).contains(&frame_time), "an action's frame time must be from 0.0001 to 1 s")?;
        require(feet_down.len() >= 2, "an action needs at least two frames")?;
        frame::check_size(poses, feet_down.len() * index.len())?;
        if let Some(joint) = poses.iter().position(|joint| !joint.is_valid()) {
            return Err(AdapterError::Pose(joint % index.len()));
        }
        let own = |pose: &[JointPose]| index.iter().map(|&joint| pose[joint].transform()).collect();
        Ok(Self {
            skeleton: Arc::clone(&adapter.normalised),
            poses: poses.chunks(index.len()).map(own).collect(),
            feet_down: feet_down.to_vec(),
            frame_time: frame_time.into(),
            ending: Ending::default(),
            is_mirrored: false,
        })
    }

    /// As [`Self::new`] in double precision, for a clip in the skeleton's own joint order whose ground is at the height `ground`.
    #[doc(hidden)]
    pub fn of(skeleton: Arc<NormalisedSkeleton>, clip: &AnimationClip, feet_down: Vec<[bool; 2]>, ground: f64) -> Self {
        let mut clip = clip.clone();
        skeleton.body.rig.shift(&mut clip, |_| [0.0, -ground, 0.0].into());
        Self {
            skeleton,
            poses: clip.poses,
            feet_down,
            frame_time: clip.frame_time,
            ending: Ending::default(),
            is_mirrored: false,
        }
    }

    /// The same action with another ending.
    pub fn with_ending(self, ending: Ending) -> Self {
        Self { ending, ..self }
    }

    /// The same action with its left and right exchanged.
    pub fn mirrored(&self) -> Self {
        let mirror = Mirror::new(&self.skeleton, &self.poses[0]);
        Self {
            skeleton: Arc::clone(&self.skeleton),
            poses: self.poses.iter().map(|pose| mirror.pose(pose)).collect(),
            feet_down: self.feet_down.iter().map(|&[left, right]| [right, left]).collect(),
            is_mirrored: true,
            ..*self
        }
    }
}
