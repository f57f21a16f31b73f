//! The adapter, the retargeter and the blender allocate nothing in a call. A counting allocator has to be the whole program's, so this is its own.

#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use ballon::adapter::{Blender, Force, Group, Interaction, Moment, Priorities, Retargeter};
use ballon::{Problem, Recording};

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static COUNTING: Counting = Counting;

#[test]
fn no_call_allocates_whatever_it_does_and_whether_or_not_it_fails() {
    for name in ["sample:stand", "sample:walk", "sample:jump"] {
        let clip = Recording::read(&Problem::open(name).unwrap()).unwrap();
        let (adapter, joint) = (clip.adapter(), |name: &str| clip.adapter().joint(name).unwrap());
        let forces = [Force::push(joint("head"), [30.0, 0.0, -150.0]), Force::load(joint("left_hand"), 9.0)];
        let before_state = ALLOCATIONS.get();
        let (mut state, mut pose) = (adapter.state(), clip.pose(0).to_vec());
        let before = ALLOCATIONS.get();
        assert!(before > before_state);
        for frame in 0..clip.frames() {
            pose.copy_from_slice(clip.pose(frame));
            let mut moment = Moment::new(clip.frame_time(), clip.feet_down(frame));
            (moment.forces, moment.hands[0].holds) = (&forces, true);
            moment.interaction = Some(Interaction::new(1.0 - frame as f32 / 60.0, 0, &forces));
            assert!(adapter.adapt(&mut state, &mut pose, &moment).is_ok() && pose != clip.pose(frame));
            assert!(adapter.adapt(&mut state, &mut pose[1..], &moment).is_err());
            moment.ground = f32::NAN;
            assert!(adapter.adapt(&mut state, &mut pose, &moment).is_err());
        }
        state.reset();
        assert_eq!(ALLOCATIONS.get(), before);
    }
}

#[test]
fn retargeting_a_frame_allocates_nothing() {
    let clip = Recording::read(&Problem::open("sample:run").unwrap()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let renamed = include_str!("../problems/clips/stand.bvh").replace("LeftFoot", "LeftAnkle");
    std::fs::write(folder.path().join("other.bvh"), renamed).unwrap();
    let other = Recording::read(&Problem::open(folder.path().join("other.bvh")).unwrap()).unwrap();
    let retargeter = Retargeter::new(clip.adapter(), other.adapter());
    let (mut state, mut pose) = (retargeter.state(), other.pose(0).to_vec());
    let before = ALLOCATIONS.get();
    for frame in 0..clip.frames() {
        let moment = Moment::new(clip.frame_time(), clip.feet_down(frame));
        assert!(retargeter.retarget(&mut state, clip.pose(frame), &moment, &mut pose).is_ok() && pose != other.pose(0));
        assert!(retargeter.retarget(&mut state, clip.pose(frame), &moment, &mut pose[1..]).is_err());
    }
    assert_eq!(ALLOCATIONS.get(), before);
}

#[test]
fn starting_stopping_and_blending_actions_allocates_nothing_even_in_a_cloned_state() {
    let clips = ["walk", "run", "stand", "jump"].map(|name| Problem::open(format!("sample:{name}")).unwrap());
    let clips = clips.map(|problem| Recording::read(&problem).unwrap());
    let blender = Blender::new(clips[0].adapter(), &clips.each_ref().map(Recording::action));
    let (original, mut pose) = (blender.state(), clips[0].pose(0).to_vec());
    let mut state = original.clone();
    let before = ALLOCATIONS.get();
    for frame in 0..400 {
        if frame % 20 == 0 {
            blender.start(&mut state, frame / 20 % 4, Priorities::all(1.0).with(Group::Head, 3.0), 0.3).unwrap();
        } else if frame % 70 == 0 {
            blender.stop(&mut state, frame / 70 % 4, 0.2).unwrap();
        }
        state.set_place(state.place().0, 0.01 * frame as f32).unwrap();
        assert!(blender.blend(&mut state, 1.0 / 60.0, &mut pose).is_ok() && pose != clips[0].pose(0));
        assert!(blender.blend(&mut state, f32::NAN, &mut pose).is_err() && blender.stop(&mut state, 4, 0.0).is_err());
    }
    state.reset();
    assert_eq!(ALLOCATIONS.get(), before);
}
