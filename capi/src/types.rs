//! The structures of `include/ballon_adapter.h`, which documents their fields.

use std::ffi::c_char;

use ballon_realtime::{self as adapter, AdapterError, Force, JointPose};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(i32)]
pub enum BallonStatus {
    Ok,
    Null,
    Skeleton,
    PoseSize,
    Pose,
    State,
    Value,
    Internal,
}

impl From<AdapterError> for BallonStatus {
    fn from(error: AdapterError) -> Self {
        match error {
            AdapterError::Skeleton(_) => Self::Skeleton,
            AdapterError::PoseSize { .. } => Self::PoseSize,
            AdapterError::Pose(_) => Self::Pose,
            AdapterError::State => Self::State,
            _ => Self::Value,
        }
    }
}

#[repr(C)]
pub struct BallonJoint {
    pub name: *const c_char,
    pub parent: i32,
    pub rest: JointPose,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct BallonSettings {
    gravity: f32,
    friction: f32,
    response: f32,
    rigidity: f32,
}

impl From<adapter::Settings> for BallonSettings {
    fn from(adapter::Settings { gravity, friction, response, rigidity, .. }: adapter::Settings) -> Self {
        Self { gravity, friction, response, rigidity }
    }
}

impl From<BallonSettings> for adapter::Settings {
    fn from(BallonSettings { gravity, friction, response, rigidity }: BallonSettings) -> Self {
        let mut value = Self::default();
        value.gravity = gravity;
        value.friction = friction;
        value.response = response;
        value.rigidity = rigidity;
        value
    }
}

#[repr(C)]
pub struct BallonFoot {
    pub down: u32,
    pub shift: [f32; 3],
    pub turn: f32,
}

#[repr(C)]
pub struct BallonHand {
    pub holds: u32,
    pub shift: [f32; 3],
}

#[repr(C)]
pub struct BallonInteraction {
    pub seconds: f32,
    pub steps: u32,
    pub forces: *const Force,
    pub force_count: u32,
}

#[repr(C)]
pub struct BallonMoment {
    pub time_step: f32,
    pub ground: f32,
    pub acceleration: [f32; 3],
    pub feet: [BallonFoot; 2],
    pub hands: [BallonHand; 2],
    pub forces: *const Force,
    pub force_count: u32,
    pub interaction: *const BallonInteraction,
}

#[repr(C)]
pub struct BallonAdapted {
    converged: u32,
    iterations: u32,
    slips: u32,
    topples: u32,
    shortfall: f32,
    feet_down: [u32; 2],
    foot_shifts: [[f32; 3]; 2],
}

impl From<adapter::Adapted> for BallonAdapted {
    fn from(value: adapter::Adapted) -> Self {
        let [converged, slips, topples] = [value.converged, value.slips, value.topples].map(u32::from);
        Self {
            converged,
            iterations: value.iterations,
            slips,
            topples,
            shortfall: value.shortfall,
            feet_down: value.feet_down.map(u32::from),
            foot_shifts: value.foot_shifts,
        }
    }
}

#[repr(C)]
pub struct BallonAction {
    pub captured: f32,
    pub peak: f32,
    pub seconds: f32,
    pub force: f32,
    pub greatest_force: f32,
    pub delay: f32,
}
