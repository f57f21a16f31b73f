//! The retargeter's functions.

use std::ptr::null_mut;

use ballon_realtime::{Adapter, JointPose, RetargetState, Retargeter};

use crate::types::{BallonMoment, BallonStatus};
use crate::{boxed, catch_panics, free, read_moment, slice, slice_mut};

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_retargeter_create(from: *const Adapter, to: *const Adapter) -> *mut Retargeter {
    unsafe { from.as_ref().zip(to.as_ref()) }.map_or(null_mut(), |(from, to)| boxed(|| Retargeter::new(from, to)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_retargeter_free(retargeter: *mut Retargeter) {
    unsafe { free(retargeter) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_retargeter_scale(retargeter: *const Retargeter) -> f32 {
    unsafe { retargeter.as_ref() }.map_or(0.0, Retargeter::scale)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_retarget_state_create(retargeter: *const Retargeter) -> *mut RetargetState {
    unsafe { retargeter.as_ref() }.map_or(null_mut(), |retargeter| boxed(|| retargeter.state()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_retarget_state_reset(state: *mut RetargetState) {
    unsafe { state.as_mut() }.into_iter().for_each(RetargetState::reset);
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_retarget_state_free(state: *mut RetargetState) {
    unsafe { free(state) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_retarget(
    retargeter: *const Retargeter,
    state: *mut RetargetState,
    source: *const JointPose,
    source_joint_count: u32,
    moment: *const BallonMoment,
    pose: *mut JointPose,
    joint_count: u32,
) -> BallonStatus {
    catch_panics(|| {
        let (retargeter, state) = unsafe { retargeter.as_ref().zip(state.as_mut()) }.ok_or(BallonStatus::Null)?;
        let (source, moment) = unsafe { (slice(source, source_joint_count)?, read_moment(moment)?) };
        Ok(retargeter.retarget(state, source, &moment, unsafe { slice_mut(pose, joint_count) }?)?)
    })
}
