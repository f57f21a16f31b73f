//! Multon's blending of actions, one frame at a time.
//!
//! Each action is put on the blender's skeleton once, through the normalised one. In a frame, the [`weights`] follow from the actions'
//! priorities and states, the [`clock`] warps their times so that their feet land and lift together, and [`posing`] sums them.

mod action;
mod clock;
mod gait;
mod group;
mod posing;
mod state;
mod track;
mod transition;
mod weights;

use std::sync::Arc;

use ballon_core::motion::Pose;

pub use self::action::{Action, Ending};
use self::group::GROUPS;
pub use self::group::{Group, Priorities};
use self::state::Playback;
pub use self::state::{ActionState, BlendState};
use self::track::Track;
pub use self::transition::Transition;
use crate::frame::{self, require};
use crate::normalised::NormalisedSkeleton;
use crate::{Adapter, AdapterError, JointPose};

/// Plays and blends a set of actions on one skeleton. It never changes, so threads may share it.
#[derive(Debug, Clone)]
pub struct Blender {
    skeleton: Arc<NormalisedSkeleton>,
    /// One for each action, and then one for the rest pose.
    tracks: Vec<Track>,
    /// The joints of each group.
    groups: [Vec<usize>; GROUPS],
    /// The joints below the pelvis that place the soles, parents first.
    leg_joints: Vec<usize>,
}

/// The blender's report on one frame, which has what the adapter's [`Moment`](crate::Moment) needs.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Blended {
    /// Whether the left and the right foot are down.
    pub feet_down: [bool; 2],
    /// The height of the ground under the character.
    pub ground: f32,
}

impl Blender {
    /// For the skeleton of `adapter`. The `actions` may be of any skeletons, and are known by their indices from then on.
    pub fn new(adapter: &Adapter, actions: &[Action]) -> Self {
        Self::on(Arc::clone(&adapter.normalised), actions)
    }

    #[doc(hidden)]
    pub fn on(skeleton: Arc<NormalisedSkeleton>, actions: &[Action]) -> Self {
        let tracks = actions.iter().map(|action| Track::new(action, &skeleton)).chain([Track::at_rest(&skeleton)]);
        let of_joints = skeleton.groups();
        let joints = |group: Group| (0..of_joints.len()).filter(|&joint| of_joints[joint] == Some(group)).collect();
        let mut leg_joints = skeleton.needed_joints(std::iter::empty());
        let tips = skeleton.body.soles.each_ref().map(|sole| sole.toe.as_ref().unwrap_or(&sole.ball).parent);
        leg_joints.retain(|&joint| {
            of_joints[joint].is_some() && tips.iter().any(|&tip| skeleton.skeleton.descends(tip, joint))
        });
        Self { tracks: tracks.collect(), groups: Group::ALL.map(joints), leg_joints, skeleton }
    }

    /// The state of a new character, which stands at the origin in its rest pose, and faces +z.
    pub fn state(&self) -> BlendState {
        BlendState::new(self.tracks.len() - 1, &self.skeleton.usual)
    }

    /// Fades `action` in over `seconds`. It plays from its start or, if it starts with steps, from the first that is in step with the
    /// character. An action that is already playing goes on, and fades to these `priorities`. It allocates nothing.
    ///
    /// # Errors
    /// When there is no such action, the state is another blender's, or a number is out of range.
    pub fn start(
        &self,
        state: &mut BlendState,
        action: usize,
        priorities: Priorities,
        seconds: f32,
    ) -> Result<(), AdapterError> {
        self.check(state, action, seconds)?;
        priorities.check()?;
        self.start_at(state, action, priorities, seconds.into(), None);
        Ok(())
    }

    /// As [`Self::start`], from this `time` of the action if one is given.
    #[doc(hidden)]
    pub fn start_at(
        &self,
        state: &mut BlendState,
        action: usize,
        priorities: Priorities,
        seconds: f64,
        time: Option<f64>,
    ) {
        if state.playbacks[action].state == ActionState::Inactive {
            let track = &self.tracks[action];
            let leader = self.leader(state).filter(|_| track.gait.position(0.0).is_some());
            let in_step = leader.and_then(|(_, position)| track.gait.times_at(position.phase).next());
            let time = track.within(time.or(in_step).unwrap_or(0.0));
            state.playbacks[action] = Playback::starting(time, track.foot_yaws(time));
            state.active.push(action);
        }
        let playback = &mut state.playbacks[action];
        if playback.state != ActionState::Running {
            (playback.state, playback.fade_time) = (ActionState::Starting, seconds);
        }
        playback.fade_to(priorities, seconds);
        if seconds == 0.0 {
            self.weigh(state, 0.0);
        }
    }

    /// Fades `action` out over `seconds`. It allocates nothing.
    ///
    /// # Errors
    /// As [`Self::start`].
    pub fn stop(&self, state: &mut BlendState, action: usize, seconds: f32) -> Result<(), AdapterError> {
        self.check(state, action, seconds)?;
        self.stop_in(state, action, seconds.into());
        Ok(())
    }

    #[doc(hidden)]
    pub fn stop_in(&self, state: &mut BlendState, action: usize, seconds: f64) {
        state.playbacks[action].stop(seconds);
    }

    /// Sets how long `action` takes to fade out at its end, which is otherwise as long as it took to fade in.
    #[doc(hidden)]
    pub fn stop_at_end_in(&self, state: &mut BlendState, action: usize, seconds: f64) {
        state.playbacks[action].fade_time = seconds;
    }

    fn check(&self, state: &BlendState, action: usize, seconds: f32) -> Result<(), AdapterError> {
        self.check_state(state)?;
        require(action < self.tracks.len() - 1, "an action must be one of the blender's")?;
        require((0.0..=1e6).contains(&seconds), "a fade's time must be finite, and 0 or more")
    }

    fn check_state(&self, state: &BlendState) -> Result<(), AdapterError> {
        let fits = state.playbacks.len() == self.tracks.len() && state.local.len() == self.skeleton.usual.len();
        if fits { Ok(()) } else { Err(AdapterError::State) }
    }

    /// Advances the character by `time_step` seconds, and writes its pose. It allocates nothing.
    ///
    /// # Errors
    /// When the pose or the state is another skeleton's, or the time step is not from 0 to 10. Nothing has then changed.
    pub fn blend(
        &self,
        state: &mut BlendState,
        time_step: f32,
        pose: &mut [JointPose],
    ) -> Result<Blended, AdapterError> {
        self.check_state(state)?;
        frame::check_size(pose, state.local.len())?;
        require((0.0..=10.0).contains(&time_step), "the time step must be from 0 to 10 s")?;
        let (local, feet_down) = self.advance(state, time_step.into());
        for (local, &index) in local.iter().zip(&self.skeleton.index) {
            pose[index] = JointPose::of(local);
        }
        Ok(Blended { feet_down, ground: state.root.position.y as f32 })
    }

    /// [`Self::blend`] in double precision, for a pose in the skeleton's own joint order.
    #[doc(hidden)]
    pub fn advance<'a>(&self, state: &'a mut BlendState, time_step: f64) -> (&'a Pose, [bool; 2]) {
        for &action in &state.active[1..] {
            let (track, playback) = (&self.tracks[action], &mut state.playbacks[action]);
            let remaining = track.duration() - playback.time;
            if track.ending == Ending::Stops && remaining <= playback.fade_time.min(track.duration() / 2.0) {
                playback.stop(remaining);
            }
        }
        self.weigh(state, time_step);
        self.advance_clocks(state, time_step);
        let feet_down = self.pose(state, time_step);
        (&state.local, feet_down)
    }

    /// Puts the character where `action` has its own root at the present time, on ground at the height `ground`.
    #[doc(hidden)]
    pub fn place_on(&self, state: &mut BlendState, action: usize, ground: f64) {
        state.root = self.tracks[action].root(state.playbacks[action].time);
        state.root.position.y += ground;
    }

    /// Advances the fades, and finds the weights. A planted foot does not turn for a change in them.
    fn weigh(&self, state: &mut BlendState, time_step: f64) {
        let BlendState { playbacks, active, legs, .. } = state;
        let yaw = |playbacks: &[Playback], active: &[usize], leg: usize| -> f64 {
            active.iter().map(|&action| playbacks[action].weights[leg] * playbacks[action].foot_yaws[leg]).sum()
        };
        let before = [0, 1].map(|leg| yaw(playbacks, active, leg));
        active[1..].iter().for_each(|&action| playbacks[action].fade(time_step));
        weights::update(playbacks, active);
        for (leg, own) in legs.iter_mut().enumerate().filter(|(_, own)| own.lock.is_planted()) {
            own.swivel += before[leg] - yaw(playbacks, active, leg);
        }
        let rest = active[0];
        active.retain(|&action| action == rest || playbacks[action].state != ActionState::Inactive);
    }
}
