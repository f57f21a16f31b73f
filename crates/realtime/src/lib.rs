//! ballon's real-time path: the adapter, the retargeter and the blender. Use it as `ballon::adapter`, which has the examples.

mod balance;
mod blend;
mod bracing;
mod frame;
mod ik;
mod lean;
mod lumped;
mod mirror;
mod normalised;
mod planting;
mod pose;
mod retarget;
mod retiming;
mod scratch;
mod single;
mod skeleton;
mod smoothing;
mod state;
mod stride;
mod swing;

use std::sync::Arc;

pub use blend::{Action, ActionState, BlendState, Blended, Blender, Ending, Group, Priorities, Transition};
pub use frame::{Adapted, AdapterError, Foot, Force, Hand, Interaction, JointPose, Moment, Settings, to_f32};
pub use ik::TwoBoneIk;
use lumped::LumpedBody;
pub use mirror::Mirror;
pub use normalised::NormalisedSkeleton;
pub use retarget::{RetargetState, Retargeter};
pub use retiming::Retiming;
pub use skeleton::Joint;
pub use smoothing::Activation;
pub use state::State;
pub use swing::Swing;

use ballon_core::humanoid::Humanoid;
use ballon_core::motion::AnimationClip;

/// The real-time adapter for one skeleton. It never changes, so threads may share it.
#[derive(Debug, Clone)]
pub struct Adapter {
    body: LumpedBody,
    normalised: Arc<NormalisedSkeleton>,
    settings: Settings,
    /// The names of the body parts and then of the skeleton's joints, each with its joint's index.
    names: Vec<(String, u32)>,
}

impl Adapter {
    /// For a humanoid of `mass` kilograms, whose `joints` stand upright on flat feet in their rest pose. Body parts are found
    /// from the skeleton's shape and names.
    ///
    /// # Errors
    /// When the joints do not form a humanoid tree in metres with y up, or the mass is not above 0.
    pub fn new(joints: &[Joint<'_>], mass: f32) -> Result<Self, AdapterError> {
        skeleton::build_adapter(joints, f64::from(mass))
    }

    /// `index` gives the caller's index for each joint of `clip`.
    #[doc(hidden)]
    pub fn of(body: &Humanoid, clip: &AnimationClip, index: &[usize]) -> Self {
        let skeleton = &clip.skeleton;
        let normalised = Arc::new(NormalisedSkeleton::new(body, clip, index.to_vec()));
        let joint_names = skeleton.joints.iter().enumerate().map(|(number, joint)| (joint.name.clone(), number));
        let names =
            body.parts().into_iter().chain(joint_names).map(|(name, joint)| (name, index[joint] as u32)).collect();
        Self {
            body: LumpedBody::new(body, skeleton, &skeleton.world(&clip.poses[0]), index),
            normalised,
            settings: Settings::default(),
            names,
        }
    }

    #[doc(hidden)]
    pub fn normalised(&self) -> Arc<NormalisedSkeleton> {
        Arc::clone(&self.normalised)
    }

    /// The same adapter with other settings.
    ///
    /// # Errors
    /// When a setting is out of its range.
    pub fn with_settings(self, settings: Settings) -> Result<Self, AdapterError> {
        settings.check().map(|()| Self { settings, ..self })
    }

    /// The settings in use.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The joint with this name, or the one that plays this body part: `pelvis`, `chest`, `left_hand` and so on.
    pub fn joint(&self, name: &str) -> Option<u32> {
        self.names.iter().find(|(known, _)| known == name).map(|(_, joint)| *joint)
    }

    /// The state of a new character. Its first frame takes the full lean at once.
    pub fn state(&self) -> State {
        State::new(self.body.parents.len())
    }

    /// Corrects this frame's animated `pose` in place, for the contacts and forces in `moment`.
    ///
    /// # Errors
    /// When the pose or the state is another skeleton's, or a number is not finite. The pose and the state are then as
    /// they were.
    pub fn adapt(
        &self,
        state: &mut State,
        pose: &mut [JointPose],
        moment: &Moment<'_>,
    ) -> Result<Adapted, AdapterError> {
        let joints = self.body.parents.len();
        if state.joints() != joints {
            return Err(AdapterError::State);
        }
        frame::check(pose, moment, joints)?;
        Ok(state.advance(&self.body, &self.settings, pose, moment))
    }
}
