//! What a blender keeps for one character.

use ballon_core::capture::RootFrame;
use ballon_core::motion::Pose;
use ballon_core::motion::geometry::unwrap_near;

use super::group::{GROUPS, Group, Priorities};
use crate::AdapterError;
use crate::frame::{is_valid, require, to_f32, to_f64};
use crate::planting::FootLock;

/// Where an action is in its life.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ActionState {
    /// It has no weight.
    #[default]
    Inactive,
    /// It is fading in.
    Starting,
    /// It has faded in.
    Running,
    /// It is fading out.
    Stopping,
}

/// One action of one character.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Playback {
    pub state: ActionState,
    /// Seconds into the action.
    pub time: f64,
    /// The same for each leg, whose stance is warped further.
    pub leg_times: [f64; 2],
    /// Each foot's yaw at those times.
    pub foot_yaws: [f64; 2],
    /// How long it took to fade in.
    pub fade_time: f64,
    /// For each group, how far it has faded in, from 0 to 1.
    pub presence: [f64; GROUPS],
    /// For each group in which it is present, the logarithm of its priority.
    pub log_priorities: [f64; GROUPS],
    pub weights: [f64; GROUPS],
    /// The priorities that it is fading to, and the seconds that are left for that.
    wanted: [f32; GROUPS],
    remaining: f64,
}

impl Playback {
    pub fn starting(time: f64, foot_yaws: [f64; 2]) -> Self {
        Self { state: ActionState::Starting, time, foot_yaws, ..Self::default() }
    }

    pub fn stop(&mut self, seconds: f64) {
        if self.state != ActionState::Inactive {
            self.state = ActionState::Stopping;
            self.fade_to(Priorities::all(0.0), seconds);
        }
    }

    /// Begins to fade to `priorities`. A fade to the same ones that would end no later is left to run.
    pub fn fade_to(&mut self, priorities: Priorities, seconds: f64) {
        if self.wanted != priorities.0 || seconds < self.remaining {
            (self.wanted, self.remaining) = (priorities.0, seconds);
        }
    }

    pub fn fade(&mut self, time_step: f64) {
        let share = if self.remaining > time_step { time_step / self.remaining } else { 1.0 };
        self.remaining = (self.remaining - time_step).max(0.0);
        for (group, wanted) in self.wanted.into_iter().map(f64::from).enumerate() {
            let (presence, priority) = (&mut self.presence[group], &mut self.log_priorities[group]);
            if wanted > 0.0 {
                *priority += if *presence > 0.0 { share } else { 1.0 } * (wanted.ln() - *priority);
            }
            *presence += share * (f64::from(wanted > 0.0) - *presence);
        }
        self.state = match self.state {
            ActionState::Starting if self.remaining == 0.0 => ActionState::Running,
            ActionState::Stopping if self.remaining == 0.0 => ActionState::Inactive,
            state => state,
        };
    }

    /// Its weight in the pelvis, the travel and the cadence.
    pub fn leg_weight(&self) -> f64 {
        self.weights[0].midpoint(self.weights[1])
    }
}

/// One leg of one character.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct LegState {
    pub lock: FootLock,
    /// The radians that are added to the foot's blended yaw, to keep it from swivelling.
    pub swivel: f64,
    /// The share of its stride that has passed, and the duty factor to which the actions are warped.
    pub stride: Option<(f64, f64)>,
}

/// What a [`Blender`](super::Blender) keeps for one character from frame to frame.
#[derive(Debug)]
pub struct BlendState {
    /// One for each action, and then one for the rest pose.
    pub(super) playbacks: Vec<Playback>,
    /// The indices of those that are not inactive, with the rest pose's first. It has room for all.
    pub(super) active: Vec<usize>,
    pub(super) root: RootFrame,
    pub(super) legs: [LegState; 2],
    // Scratch space, so that a frame allocates nothing.
    pub(super) local: Pose,
    pub(super) world: Pose,
}

impl Clone for BlendState {
    fn clone(&self) -> Self {
        // A cloned vector has no spare room, and starting an action would then allocate.
        let mut active = Vec::with_capacity(self.playbacks.len());
        active.extend(&self.active);
        Self {
            playbacks: self.playbacks.clone(),
            active,
            local: self.local.clone(),
            world: self.world.clone(),
            ..*self
        }
    }
}

impl BlendState {
    pub(super) fn new(actions: usize, usual: &Pose) -> Self {
        let mut state = Self {
            playbacks: vec![Playback::default(); actions + 1],
            active: Vec::with_capacity(actions + 1),
            root: RootFrame::default(),
            legs: Default::default(),
            local: usual.clone(),
            world: usual.clone(),
        };
        state.reset();
        state
    }

    /// Stops every action at once and forgets the earlier frames, as after a cut. The character stays where it is.
    pub fn reset(&mut self) {
        self.playbacks.fill(Playback::default());
        self.active.clear();
        self.active.push(self.playbacks.len() - 1);
        self.legs = Default::default();
    }

    /// The point on the ground under the character, and its heading in radians to the left of +z.
    pub fn place(&self) -> ([f32; 3], f32) {
        (to_f32(&self.root.position), self.root.yaw as f32)
    }

    /// Puts the character at `position` on the ground, with that `heading`. Planted feet stay where they are, so small changes steer it.
    /// For a leap to another place, [reset](Self::reset) it first.
    ///
    /// # Errors
    /// When a number is not finite.
    pub fn set_place(&mut self, position: [f32; 3], heading: f32) -> Result<(), AdapterError> {
        require(is_valid(&position) && heading.is_finite(), "a place and a heading must be finite")?;
        let turned = unwrap_near(f64::from(heading) - self.root.yaw, 0.0);
        self.legs.iter_mut().filter(|leg| leg.lock.is_planted()).for_each(|leg| leg.swivel -= turned);
        self.root = RootFrame { position: to_f64(position), yaw: heading.into() };
        Ok(())
    }

    /// The state of the action with this index. One that the blender does not have is inactive.
    pub fn action_state(&self, action: usize) -> ActionState {
        self.playback(action).state
    }

    /// How many seconds of that action have been played, or of its present cycle.
    pub fn time(&self, action: usize) -> f32 {
        self.playback(action).time as f32
    }

    /// That action's share of `group` in the last frame. The shares add up to 1, unless the rest pose has some.
    pub fn weight(&self, action: usize, group: Group) -> f32 {
        self.playback(action).weights[group as usize] as f32
    }

    /// The rest pose's share of `group`: what no action claims.
    pub fn rest_weight(&self, group: Group) -> f32 {
        self.playbacks[self.active[0]].weights[group as usize] as f32
    }

    fn playback(&self, action: usize) -> Playback {
        self.playbacks[..self.playbacks.len() - 1].get(action).copied().unwrap_or_default()
    }
}
