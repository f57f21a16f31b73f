//! The cost of a frame in the real-time adapter, beside that of forward kinematics.
//!
//! `cargo bench --bench adapter [-- CLIP...]` prints a Markdown table, for `sample:walk` by default.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use ballon::adapter::{Force, JointPose, Moment, State};
use ballon::{Problem, Recording};
use nalgebra::{Isometry3, Quaternion, UnitQuaternion};

/// The target at 60 Hz. So many states do not stay in the nearer caches.
const CROWD: usize = 10_000;
const ROUNDS: usize = 7;

/// What an engine does anyway: every joint into the world, in single precision.
fn forward_kinematics(parents: &[Option<usize>], pose: &[JointPose], world: &mut [Isometry3<f32>]) {
    for (joint, (parent, own)) in parents.iter().zip(pose).enumerate() {
        let local = Isometry3::from_parts(
            own.translation.into(),
            UnitQuaternion::new_unchecked(Quaternion::from(own.rotation)),
        );
        world[joint] = parent.map_or(local, |parent| world[parent] * local);
    }
}

/// The time that `work` takes for each character and frame. Characters are at different points of the clip.
fn each_frame(clip: &Recording, mut work: impl FnMut(usize, usize)) -> Duration {
    let (frames, began) = (clip.frames().min(60), Instant::now());
    for tick in 0..frames {
        (0..CROWD).for_each(|character| work(character, tick + character % (clip.frames() - frames + 1)));
    }
    began.elapsed() / (frames * CROWD) as u32
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut inputs: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    if inputs.is_empty() {
        inputs.push("sample:walk".to_owned());
    }
    println!("| clip | joints | case | kinematics, ns | adapter, ns | ratio | characters at 60 Hz |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for input in &inputs {
        let clip = Recording::read(&Problem::open(input)?)?;
        let (adapter, parents) = (clip.adapter(), clip.joints().map(|(_, parent)| parent).collect::<Vec<_>>());
        let joint = |name: &str| adapter.joint(name).ok_or("no such body part");
        let wind = [Force::push(joint("chest")?, [40.0, 0.0, -100.0])];
        let hands = [Force::load(joint("left_hand")?, 10.0), Force::load(joint("right_hand")?, 10.0)];
        for (case, forces, holds) in [("wind", &wind[..], false), ("20 kg, held in place", &hands[..], true)] {
            let (mut world, mut pose) = (vec![Isometry3::identity(); parents.len()], clip.pose(0).to_vec());
            let mut states: Vec<State> = vec![adapter.state(); CROWD];
            let (mut kinematics, mut adapting) = (Duration::MAX, Duration::MAX);
            for _ in 0..ROUNDS {
                kinematics = kinematics.min(each_frame(&clip, |_, frame| {
                    forward_kinematics(&parents, black_box(clip.pose(frame)), &mut world);
                    black_box(&world);
                }));
                states.iter_mut().for_each(State::reset);
                adapting = adapting.min(each_frame(&clip, |character, frame| {
                    pose.copy_from_slice(clip.pose(frame));
                    let mut moment = Moment::new(clip.frame_time(), clip.feet_down(frame));
                    moment.forces = forces;
                    moment.hands.iter_mut().for_each(|hand| hand.holds = holds);
                    assert!(black_box(adapter.adapt(&mut states[character], &mut pose, &moment)).is_ok());
                }));
            }
            let (name, ratio) =
                (input.rsplit(['/', '\\']).next().unwrap_or(input), adapting.div_duration_f64(kinematics));
            let ([kinematics, adapting], crowd) =
                ([kinematics, adapting].map(|time| time.as_nanos()), 1.0 / 60.0 / adapting.as_secs_f64());
            println!("| {name} | {} | {case} | {kinematics} | {adapting} | {ratio:.1} | {crowd:.0} |", parents.len());
        }
    }
    Ok(())
}
