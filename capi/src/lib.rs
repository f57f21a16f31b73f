//! The C interface of ballon's real-time adapter, retargeter and blender. `include/ballon_adapter.h` documents it.
//!
//! Every function is sound when each pointer is null, or valid for what the header says it points to.

#![allow(clippy::missing_safety_doc, reason = "the one condition is stated above")]

mod blend;
mod retarget;
mod types;

use std::borrow::Cow;
use std::ffi::{CStr, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::null_mut;

use ballon_realtime::{self as adapter, Adapter, AdapterError, JointPose, Retiming, State};
use types::{BallonAction, BallonAdapted, BallonJoint, BallonMoment, BallonSettings, BallonStatus};

/// A panic must not unwind into C.
fn catch_panics(work: impl FnOnce() -> Result<(), BallonStatus>) -> BallonStatus {
    catch_unwind(AssertUnwindSafe(work))
        .map_or(BallonStatus::Internal, |result| result.err().unwrap_or(BallonStatus::Ok))
}

unsafe fn slice<'a, T>(first: *const T, count: u32) -> Result<&'a [T], BallonStatus> {
    match count {
        0 => Ok(&[]),
        _ if first.is_null() => Err(BallonStatus::Null),
        _ => Ok(unsafe { std::slice::from_raw_parts(first, count as usize) }),
    }
}

unsafe fn slice_mut<'a, T>(first: *mut T, count: u32) -> Result<&'a mut [T], BallonStatus> {
    if first.is_null() {
        Err(BallonStatus::Null)
    } else {
        Ok(unsafe { std::slice::from_raw_parts_mut(first, count as usize) })
    }
}

/// What `make` gives, for the caller to own. It is null after a panic.
fn boxed<T>(make: impl FnOnce() -> T) -> *mut T {
    catch_unwind(AssertUnwindSafe(make)).map_or(null_mut(), |made| Box::into_raw(Box::new(made)))
}

unsafe fn free<T>(owned: *mut T) {
    if !owned.is_null() {
        drop(unsafe { Box::from_raw(owned) });
    }
}

unsafe fn text<'a>(first: *const c_char) -> Cow<'a, str> {
    if first.is_null() { Cow::Borrowed("") } else { unsafe { CStr::from_ptr(first) }.to_string_lossy() }
}

/// Copies as much of `text` as fits, in whole characters and with its terminating NUL.
unsafe fn write_message(text: &str, buffer: *mut c_char, size: u32) {
    if let Some(room) = (size as usize).checked_sub(1).filter(|_| !buffer.is_null()) {
        let length = (0..=room.min(text.len())).rfind(|&length| text.is_char_boundary(length)).unwrap_or(0);
        unsafe {
            buffer.copy_from_nonoverlapping(text.as_ptr().cast(), length);
            buffer.add(length).write(0);
        }
    }
}

unsafe fn read_moment<'a>(given: *const BallonMoment) -> Result<adapter::Moment<'a>, BallonStatus> {
    let given = unsafe { given.as_ref() }.ok_or(BallonStatus::Null)?;
    let mut moment = adapter::Moment::new(given.time_step, given.feet.each_ref().map(|foot| foot.down != 0));
    moment.ground = given.ground;
    moment.acceleration = given.acceleration;
    moment.forces = unsafe { slice(given.forces, given.force_count) }?;
    for side in 0..2 {
        moment.feet[side].shift = given.feet[side].shift;
        moment.feet[side].turn = given.feet[side].turn;
        moment.hands[side].holds = given.hands[side].holds != 0;
        moment.hands[side].shift = given.hands[side].shift;
    }
    if let Some(interaction) = unsafe { given.interaction.as_ref() } {
        let forces = unsafe { slice(interaction.forces, interaction.force_count) }?;
        moment.interaction = Some(adapter::Interaction::new(interaction.seconds, interaction.steps, forces));
    }
    Ok(moment)
}

#[unsafe(no_mangle)]
pub extern "C" fn ballon_status_text(status: i32) -> *const c_char {
    const TEXTS: [&CStr; 8] = [
        c"no error",
        c"a pointer that is needed is null",
        c"the joints are no humanoid standing in metres with y up",
        c"the pose has another number of joints than the skeleton",
        c"a joint needs a finite translation and a quaternion of length 1",
        c"the state is another skeleton's",
        c"a force, a time or a setting is not finite, or out of range",
        c"a fault in the library; reset the state",
    ];
    usize::try_from(status).ok().and_then(|status| TEXTS.get(status).copied()).unwrap_or(c"unknown status").as_ptr()
}

#[unsafe(no_mangle)]
pub extern "C" fn ballon_default_settings() -> BallonSettings {
    adapter::Settings::default().into()
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_adapter_create(
    joints: *const BallonJoint,
    joint_count: u32,
    mass: f32,
    settings: *const BallonSettings,
    adapter: *mut *mut Adapter,
    message: *mut c_char,
    message_size: u32,
) -> BallonStatus {
    catch_panics(|| {
        unsafe { write_message("", message, message_size) };
        if adapter.is_null() {
            return Err(BallonStatus::Null);
        }
        unsafe { adapter.write(null_mut()) };
        let given = unsafe { slice(joints, joint_count) }?;
        let names: Vec<Cow<'_, str>> = given.iter().map(|joint| unsafe { text(joint.name) }).collect();
        let joints = given
            .iter()
            .zip(&names)
            .map(|(joint, name)| adapter::Joint::new(name, joint.parent.try_into().ok(), joint.rest));
        let settings = unsafe { settings.as_ref() }.map_or_else(adapter::Settings::default, |given| (*given).into());
        let built = Adapter::new(&joints.collect::<Vec<_>>(), mass).and_then(|built| built.with_settings(settings));
        let built = built
            .inspect_err(|error: &AdapterError| unsafe { write_message(&error.to_string(), message, message_size) })?;
        unsafe { adapter.write(Box::into_raw(Box::new(built))) };
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_adapter_free(adapter: *mut Adapter) {
    unsafe { free(adapter) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_adapter_joint(adapter: *const Adapter, name: *const c_char) -> i32 {
    let adapter = unsafe { adapter.as_ref() }.filter(|_| !name.is_null());
    adapter.and_then(|adapter| adapter.joint(&unsafe { text(name) })?.try_into().ok()).unwrap_or(-1)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_state_create(adapter: *const Adapter) -> *mut State {
    unsafe { adapter.as_ref() }.map_or(null_mut(), |adapter| boxed(|| adapter.state()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_state_reset(state: *mut State) {
    unsafe { state.as_mut() }.into_iter().for_each(State::reset);
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_state_free(state: *mut State) {
    unsafe { free(state) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_adapt(
    adapter: *const Adapter,
    state: *mut State,
    pose: *mut JointPose,
    joint_count: u32,
    moment: *const BallonMoment,
    adapted: *mut BallonAdapted,
) -> BallonStatus {
    catch_panics(|| {
        let adapter = unsafe { adapter.as_ref() }.ok_or(BallonStatus::Null)?;
        let state = unsafe { state.as_mut() }.ok_or(BallonStatus::Null)?;
        let moment = unsafe { read_moment(moment) }?;
        let result = adapter.adapt(state, unsafe { slice_mut(pose, joint_count) }?, &moment)?;
        if !adapted.is_null() {
            unsafe { adapted.write(result.into()) };
        }
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ballon_action_time(
    action: *const BallonAction,
    time: f32,
    source_time: *mut f32,
) -> BallonStatus {
    catch_panics(|| {
        let action = unsafe { action.as_ref() }.filter(|_| !source_time.is_null()).ok_or(BallonStatus::Null)?;
        let clock = Retiming::new(action.captured, action.peak, action.seconds)?.under(
            action.force,
            action.greatest_force,
            action.delay,
        )?;
        let found = Some(clock.source_time(time)).filter(|found| found.is_finite()).ok_or(BallonStatus::Value)?;
        unsafe { source_time.write(found) };
        Ok(())
    })
}
