//! ballon's real-time path: the adapter and the retargeter. Use it as `ballon::adapter`, which has the examples.

mod balance;
mod ease;
mod figure;
mod form;
mod frame;
mod lean;
mod limb;
mod retarget;
mod retiming;
mod skeleton;
mod stance;
mod state;
mod steps;

use std::sync::Arc;

pub use ease::Activation;
use figure::LumpedBody;
pub use form::NormalisedSkeleton;
pub use frame::to_f32;
pub use frame::{Adapted, AdapterError, Foot, Force, Hand, Interaction, JointPose, Moment, Settings};
pub use limb::TwoBoneIk;
pub use retarget::{RetargetState, Retargeter};
pub use retiming::Retiming;
pub use skeleton::Joint;
pub use state::State;

use ballon_core::humanoid::Humanoid;
use ballon_core::motion::Clip;

/// What is known of one skeleton. It never changes, so threads may share it.
#[derive(Debug, Clone)]
pub struct Adapter {
    figure: LumpedBody,
    form: Arc<NormalisedSkeleton>,
    settings: Settings,
    /// Body parts' names and then the skeleton's own, each with its joint.
    names: Vec<(String, u32)>,
}

impl Adapter {
    /// For a humanoid of `mass` kilograms, whose `joints` stand upright on flat feet in their rest pose. Body parts are found
    /// from the skeleton's shape and names.
    ///
    /// # Errors
    /// When the joints are no tree in metres with y up, or no humanoid, or the mass is not above 0.
    pub fn new(joints: &[Joint<'_>], mass: f32) -> Result<Self, AdapterError> {
        skeleton::understand(joints, f64::from(mass))
    }

    /// `index` gives the caller's number for each joint of `clip`.
    #[doc(hidden)]
    pub fn of(body: &Humanoid, clip: &Clip, index: &[usize]) -> Self {
        let (skeleton, form) = (&clip.skeleton, Arc::new(NormalisedSkeleton::new(body, clip, index.to_vec())));
        let own = skeleton.joints.iter().enumerate().map(|(joint, own)| (own.name.clone(), joint));
        let names = body.parts().into_iter().chain(own).map(|(name, joint)| (name, index[joint] as u32)).collect();
        Self {
            figure: LumpedBody::new(body, skeleton, &skeleton.world(&clip.poses[0]), index),
            form,
            settings: Settings::default(),
            names,
        }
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
        State::new(self.figure.parents.len())
    }

    /// Corrects `pose`, the animation's for this frame, for what `moment` says.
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
        let joints = self.figure.parents.len();
        if state.joints() != joints {
            return Err(AdapterError::State);
        }
        frame::check(pose, moment, joints)?;
        Ok(state.advance(&self.figure, &self.settings, pose, moment))
    }
}
