//! The blender's structures and functions.

use std::ptr::null_mut;

use ballon_realtime::{Action, Adapter, BlendState, Blender, Ending, Group, JointPose, Priorities};

use crate::types::BallonStatus;
use crate::{boxed, catch_panics, free, slice, slice_mut};

#[repr(C)]
pub struct BallonClip {
    skeleton: *const Adapter,
    poses: *const JointPose,
    feet_down: *const [u8; 2],
    joint_count: u32,
    frame_count: u32,
    frame_time: f32,
    ending: u32,
    mirrored: u32,
}

#[repr(C)]
pub struct BallonBlended {
    feet_down: [u32; 2],
    position: [f32; 3],
    heading: f32,
}

#[repr(C)]
pub struct BallonPlayback {
    state: u32,
    time: f32,
    weights: [f32; Group::ALL.len()],
}

unsafe fn read_action(clip: &BallonClip) -> Result<Action, BallonStatus> {
    let skeleton = unsafe { clip.skeleton.as_ref() }.ok_or(BallonStatus::Null)?;
    let count = clip.frame_count.checked_mul(clip.joint_count).ok_or(BallonStatus::Value)?;
    let (poses, down) = unsafe { (slice(clip.poses, count)?, slice(clip.feet_down, clip.frame_count)?) };
    let down: Vec<[bool; 2]> = down.iter().map(|feet| feet.map(|foot| foot != 0)).collect();
    let ending = [Ending::Stops, Ending::Holds, Ending::Loops].get(clip.ending as usize).ok_or(BallonStatus::Value)?;
    let action = Action::new(skeleton, poses, &down, clip.frame_time)?.with_ending(*ending);
    Ok(if clip.mirrored == 0 { action } else { action.mirrored() })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_blender_create(
    skeleton: *const Adapter,
    clips: *const BallonClip,
    clip_count: u32,
    blender: *mut *mut Blender,
) -> BallonStatus {
    catch_panics(|| {
        let blender = unsafe { blender.as_mut() }.ok_or(BallonStatus::Null)?;
        *blender = null_mut();
        let skeleton = unsafe { skeleton.as_ref() }.ok_or(BallonStatus::Null)?;
        let actions = unsafe { slice(clips, clip_count) }?.iter().map(|clip| unsafe { read_action(clip) });
        *blender = Box::into_raw(Box::new(Blender::new(skeleton, &actions.collect::<Result<Vec<_>, _>>()?)));
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_blender_free(blender: *mut Blender) {
    unsafe { free(blender) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_blend_state_create(blender: *const Blender) -> *mut BlendState {
    unsafe { blender.as_ref() }.map_or(null_mut(), |blender| boxed(|| blender.state()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_blend_state_reset(state: *mut BlendState) {
    unsafe { state.as_mut() }.into_iter().for_each(BlendState::reset);
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_blend_state_free(state: *mut BlendState) {
    unsafe { free(state) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_blend_place(
    state: *mut BlendState,
    position: *const [f32; 3],
    heading: f32,
) -> BallonStatus {
    catch_panics(|| {
        let (state, position) = unsafe { state.as_mut().zip(position.as_ref()) }.ok_or(BallonStatus::Null)?;
        Ok(state.set_place(*position, heading)?)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_blend_start(
    blender: *const Blender,
    state: *mut BlendState,
    action: u32,
    priorities: *const [f32; Group::ALL.len()],
    seconds: f32,
) -> BallonStatus {
    catch_panics(|| {
        let (blender, state) = unsafe { blender.as_ref().zip(state.as_mut()) }.ok_or(BallonStatus::Null)?;
        let given = unsafe { priorities.as_ref() }.into_iter().flat_map(|given| Group::ALL.into_iter().zip(*given));
        let priorities = given.fold(Priorities::all(1.0), |all, (group, priority)| all.with(group, priority));
        Ok(blender.start(state, action as usize, priorities, seconds)?)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_blend_stop(
    blender: *const Blender,
    state: *mut BlendState,
    action: u32,
    seconds: f32,
) -> BallonStatus {
    catch_panics(|| {
        let (blender, state) = unsafe { blender.as_ref().zip(state.as_mut()) }.ok_or(BallonStatus::Null)?;
        Ok(blender.stop(state, action as usize, seconds)?)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_blend(
    blender: *const Blender,
    state: *mut BlendState,
    time_step: f32,
    pose: *mut JointPose,
    joint_count: u32,
    blended: *mut BallonBlended,
) -> BallonStatus {
    catch_panics(|| {
        let (blender, state) = unsafe { blender.as_ref().zip(state.as_mut()) }.ok_or(BallonStatus::Null)?;
        let result = blender.blend(state, time_step, unsafe { slice_mut(pose, joint_count) }?)?;
        if !blended.is_null() {
            let (position, heading) = state.place();
            unsafe { blended.write(BallonBlended { feet_down: result.feet_down.map(u32::from), position, heading }) };
        }
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_blend_playback(state: *const BlendState, action: u32) -> BallonPlayback {
    let (state, action) = (unsafe { state.as_ref() }, action as usize);
    BallonPlayback {
        state: state.map_or(0, |state| state.action_state(action) as u32),
        time: state.map_or(0.0, |state| state.time(action)),
        weights: Group::ALL.map(|group| state.map_or(0.0, |state| state.weight(action, group))),
    }
}
