//! The adapter as a game calls it.

use ballon::adapter::{Adapted, Adapter, AdapterError, Force, Interaction, Joint, JointPose, Moment, Retiming};
use ballon::{Problem, Recording};
use nalgebra::{Isometry3, Quaternion, UnitQuaternion};

use crate::reader::{Motion, Vec3};
use crate::run::greatest;

const WEIGHT: f64 = 70.0 * 9.81;

fn recording(name: &str) -> Recording {
    Recording::read(&Problem::open(format!("sample:{name}")).unwrap()).unwrap()
}

fn motion(clip: &Recording, poses: &[Vec<JointPose>]) -> Motion {
    let world = |pose: &Vec<JointPose>| {
        let mut world: Vec<Isometry3<f64>> = Vec::new();
        for ((_, parent), joint) in clip.joints().zip(pose) {
            let rotation = UnitQuaternion::from_quaternion(Quaternion::from(joint.rotation.map(f64::from)));
            let local = Isometry3::from_parts(joint.translation.map(f64::from).into(), rotation);
            world.push(parent.map_or(local, |parent| world[parent] * local));
        }
        world
    };
    Motion {
        names: clip.joints().map(|(name, _)| name.to_owned()).collect(),
        step: clip.frame_time().into(),
        frames: poses.iter().map(world).collect(),
    }
}

/// Plays `frames` of the clip through `adapter`, letting `set` fill in each moment.
fn play<'a>(
    clip: &Recording,
    adapter: &Adapter,
    frames: usize,
    set: impl Fn(usize, &mut Moment<'a>),
) -> (Motion, Vec<Adapted>) {
    let mut state = adapter.state();
    let (poses, results): (Vec<_>, Vec<_>) = (0..frames)
        .map(|frame| {
            let (mut pose, mut moment) =
                (clip.pose(frame).to_vec(), Moment::new(clip.frame_time(), clip.feet_down(frame)));
            set(frame, &mut moment);
            let result = adapter.adapt(&mut state, &mut pose, &moment).unwrap();
            (pose, result)
        })
        .unzip();
    (motion(clip, &poses), results)
}

fn played<'a>(clip: &Recording, set: impl Fn(usize, &mut Moment<'a>)) -> Motion {
    play(clip, clip.adapter(), clip.frames(), set).0
}

fn on_chest(clip: &Recording, force: [f32; 3]) -> [Force; 1] {
    [Force::push(clip.adapter().joint("chest").unwrap(), force)]
}

/// The greatest acceleration of any joint, in m/s².
fn jolt(result: &Motion) -> f64 {
    let each = result.names.iter().flat_map(|name| {
        (1..result.last()).map(|k| (result.at(name, k - 1) - 2.0 * result.at(name, k) + result.at(name, k + 1)).norm())
    });
    greatest(each) / result.step.powi(2)
}

#[test]
fn with_no_force_the_pose_is_unchanged_to_the_bit() {
    for name in ["stand", "walk", "run", "jump"] {
        let clip = recording(name);
        let (mut state, idle) = (clip.adapter().state(), on_chest(&clip, [0.0; 3]));
        for frame in 0..clip.frames() {
            let (mut pose, mut moment) =
                (clip.pose(frame).to_vec(), Moment::new(clip.frame_time(), clip.feet_down(frame)));
            (moment.forces, moment.hands[0].holds) = (&idle, true);
            assert!(clip.adapter().adapt(&mut state, &mut pose, &moment).unwrap().converged);
            assert_eq!(pose, clip.pose(frame));
        }
    }
}

#[test]
fn a_rigid_body_leans_by_the_closed_form() {
    let clip = recording("stand");
    let mut settings = clip.adapter().settings();
    settings.rigidity = 1.0;
    let (adapter, source) = (clip.adapter().clone().with_settings(settings).unwrap(), played(&clip, |_, _| {}));
    let ankles = (source.at("LeftFoot", 0) + source.at("RightFoot", 0)) / 2.0;
    let [centre, chest] = [source.mass_centre(0), source.at("Chest", 0)].map(|point| point - ankles);
    for newtons in [-120.0, -40.0, 60.0, 150.0] {
        let push = on_chest(&clip, [0.0, 0.0, -newtons as f32]);
        let (result, adapted) = play(&clip, &adapter, 1, |_, moment| moment.forces = &push);
        // W (y sin θ + z cos θ − z) = F (a + h cos θ − d sin θ), for the mass centre (y, z) and the chest (h, d) from the
        // ankles, which are a above the ground.
        let (by_sine, by_cosine) = (WEIGHT * centre.y + newtons * chest.z, WEIGHT * centre.z - newtons * chest.y);
        let expected =
            ((WEIGHT * centre.z + newtons * ankles.y) / by_sine.hypot(by_cosine)).asin() - by_cosine.atan2(by_sine);
        for joint in ["Hips", "Chest", "Head"] {
            let [was, is] =
                [&source, &result].map(|motion| motion.at(joint, 0) - ankles).map(|point| point.z.atan2(point.y));
            assert!(
                (is - was - expected).abs() < 0.025 * expected.abs(),
                "{joint} at {newtons} N: {} against {expected}",
                is - was
            );
        }
        assert!(adapted[0].converged);
    }
}

#[test]
fn the_head_keeps_its_orientation_while_the_trunk_leans() {
    let clip = recording("walk");
    let wind = on_chest(&clip, [30.0, 0.0, -100.0]);
    let (source, result) = (played(&clip, |_, _| {}), played(&clip, |_, moment| moment.forces = &wind));
    let turned = |name: &str| {
        let joint = source.names.iter().position(|own| own == name).unwrap();
        source.frames[80][joint].rotation.angle_to(&result.frames[80][joint].rotation)
    };
    assert!(turned("Chest") > 0.2 && turned("Head") < 1e-3);
}

#[test]
fn an_acceleration_tips_the_mass_centre_by_its_share_of_gravity() {
    let clip = recording("stand");
    let (source, result) = (played(&clip, |_, _| {}), played(&clip, |_, moment| moment.acceleration = [1.5, 0.0, 0.0]));
    let tipped = (result.mass_centre(90).x - source.mass_centre(90).x) / result.mass_centre(90).y;
    assert!((tipped * 9.81 / 1.5 - 1.0).abs() < 0.05, "{tipped}");
}

#[test]
fn cutting_off_later_frames_changes_no_earlier_output_and_threads_change_none() {
    let clip = recording("walk");
    let (wind, gale) = (on_chest(&clip, [20.0, 0.0, -90.0]), on_chest(&clip, [0.0, 0.0, 200.0]));
    let run = |frames: usize| {
        play(&clip, clip.adapter(), frames, |frame, moment| moment.forces = if frame < 70 { &wind } else { &gale }).0
    };
    let [short, long] = std::thread::scope(|scope| {
        [70, 160].map(|frames| scope.spawn(move || run(frames))).map(|thread| thread.join().unwrap())
    });
    assert_eq!(short.frames, long.frames[..70]);
    assert_eq!(long.frames, run(160).frames);
}

#[test]
fn feet_and_holding_hands_stay_and_nothing_jolts_as_forces_switch() {
    for name in ["stand", "walk", "run"] {
        let clip = recording(name);
        let (source, push) = (played(&clip, |_, _| {}), on_chest(&clip, [40.0, 0.0, -90.0]));
        let result = played(&clip, |frame, moment| moment.forces = if (20..65).contains(&frame) { &push } else { &[] });
        let moved = |joint: &str| {
            greatest((0..=source.last()).map(|frame| (result.at(joint, frame) - source.at(joint, frame)).norm()))
        };
        assert!(
            moved("Head") > 0.15 && ["LeftToes", "LeftToes/end", "RightToes"].iter().all(|joint| moved(joint) < 2e-3)
        );
        assert!(moved("LeftFoot") < if name == "stand" { 2e-3 } else { 0.08 });
        assert!(jolt(&result) < 1.25 * jolt(&source) + 20.0, "{name}: {}", jolt(&result));
    }
    let clip = recording("stand");
    let (source, push) = (played(&clip, |_, _| {}), on_chest(&clip, [0.0, 0.0, -60.0]));
    let result = played(&clip, |_, moment| {
        (moment.forces, moment.hands[0].holds, moment.hands[0].shift) = (&push, true, [0.0, 0.1, 0.05])
    });
    let moved = |joint: &str| result.at(joint, 100) - source.at(joint, 100);
    assert!((moved("LeftHand") - Vec3::new(0.0, 0.1, 0.05)).norm() < 1e-3 && moved("RightHand").z > 0.08);
    let (result, adapted) = play(&clip, clip.adapter(), 100, |frame, moment| {
        if frame < 50 {
            (moment.hands[0].holds, moment.hands[0].shift) = (true, [0.0, 0.3, 0.7]);
        }
    });
    assert!(adapted[0].shortfall > 0.1 && adapted[99].shortfall < 1e-3);
    assert!((0..99).all(|frame| (result.at("LeftHand", frame + 1) - result.at("LeftHand", frame)).norm() < 0.1));
}

#[test]
fn the_hips_bend_where_the_ankles_do_not_suffice_and_a_force_too_great_is_flagged() {
    let clip = recording("stand");
    let source = played(&clip, |_, _| {});
    let pushed = |newtons: f32| {
        let push = on_chest(&clip, [0.0, 0.0, -newtons]);
        let (result, adapted) = play(&clip, clip.adapter(), 1, |_, moment| moment.forces = &push);
        let tilt = |from: &str, to: &str| {
            let [was, is] =
                [&source, &result].map(|motion| motion.at(to, 0) - motion.at(from, 0)).map(|bone| bone.z.atan2(bone.y));
            is - was
        };
        (tilt("Hips", "Neck") - tilt("LeftFoot", "LeftThigh"), adapted[0])
    };
    let [(light, held), (heavy, strained), (_, lost)] = [100.0, 400.0, 900.0].map(pushed);
    assert!(light.abs() < 0.05 && heavy > 0.2, "{light} and {heavy}");
    assert!([held, strained].iter().all(|frame| frame.converged && !frame.slips && !frame.topples));
    assert!(!lost.converged && lost.slips && lost.topples);
}

#[test]
fn no_lean_starts_in_flight() {
    let clip = recording("jump");
    let (source, push) = (played(&clip, |_, _| {}), on_chest(&clip, [0.0, 0.0, -200.0]));
    assert!((0..clip.frames()).any(|frame| clip.feet_down(frame) == [false; 2]));
    let result =
        played(&clip, |frame, moment| moment.forces = if clip.feet_down(frame) == [false; 2] { &push } else { &[] });
    assert_eq!(result.distance(&source), 0.0);
}

#[test]
fn a_standing_character_steps_into_its_brace_leans_in_time_and_steps_back() {
    let clip = recording("stand");
    let (source, push) = (play(&clip, clip.adapter(), 400, |_, _| {}).0, on_chest(&clip, [0.0, 0.0, -200.0]));
    let (result, adapted) = play(&clip, clip.adapter(), 400, |frame, moment| {
        moment.interaction = (frame < 220).then(|| Interaction::new((120.0 - frame as f32) / 60.0, 0, &push));
        moment.forces = if (120..220).contains(&frame) { &push } else { &[] };
    });
    let apart = |frame: usize| (result.at("LeftFoot", frame) - result.at("RightFoot", frame)).abs();
    assert!(apart(120).z > 0.25 && apart(120).x > apart(0).x + 0.04);
    assert!(result.mass_centre(120).z - result.mass_centre(80).z > 0.08);
    for (side, foot) in ["LeftFoot", "RightFoot"].into_iter().enumerate() {
        let step = |k: usize| {
            (result.at(foot, k + 1) - source.at(foot, k + 1) - result.at(foot, k) + source.at(foot, k)).norm()
        };
        assert!(
            (0..399).filter(|&k| adapted[k].feet_down[side] && adapted[k + 1].feet_down[side]).all(|k| step(k) < 1e-3)
        );
        assert!((result.at(foot, 399) - source.at(foot, 399)).norm() < 2e-3);
    }
    assert!(adapted.iter().all(|frame| frame.feet_down != [false; 2]) && jolt(&result) < 40.0, "{}", jolt(&result));
}

#[test]
fn bad_input_is_an_error_that_leaves_the_pose_and_the_adapter_as_they_were() {
    let clip = recording("walk");
    let (adapter, wind) = (clip.adapter(), on_chest(&clip, [0.0, 0.0, -90.0]));
    let faulty = [
        on_chest(&clip, [f32::NAN, 0.0, 0.0]),
        on_chest(&clip, [0.0, f32::INFINITY, 0.0]),
        [Force::load(999, 1.0)],
        [Force::load(0, -1.0)],
    ];
    let (mut state, mut untroubled) = (adapter.state(), adapter.state());
    for frame in 0..40 {
        let (mut pose, mut moment) = (clip.pose(frame).to_vec(), Moment::new(clip.frame_time(), clip.feet_down(frame)));
        for forces in &faulty {
            moment.forces = forces;
            assert!(matches!(adapter.adapt(&mut state, &mut pose, &moment), Err(AdapterError::Value(_))));
        }
        moment.forces = &wind;
        assert!(matches!(
            adapter.adapt(&mut state, &mut pose[..5], &moment),
            Err(AdapterError::PoseSize { given: 5, .. })
        ));
        let mut broken = pose.clone();
        broken[3].rotation = [0.0; 4];
        assert_eq!(adapter.adapt(&mut state, &mut broken, &moment).unwrap_err(), AdapterError::Pose(3));
        assert_eq!(pose, clip.pose(frame));
        let mut expected = pose.clone();
        adapter.adapt(&mut untroubled, &mut expected, &moment).unwrap();
        adapter.adapt(&mut state, &mut pose, &moment).unwrap();
        assert_eq!(pose, expected);
    }
}

#[test]
fn wild_but_finite_input_gives_a_finite_pose() {
    let (clip, mut random) = (recording("run"), fastrand::Rng::with_seed(8));
    let mut state = clip.adapter().state();
    for _ in 0..5000 {
        let size = 10_f32.powi(random.i32(-2..7));
        let mut vector = || [0; 3].map(|_| size * (random.f32() - 0.5));
        let (force, acceleration, foot, hand) = (vector(), vector(), vector(), vector());
        let forces = [Force { mass: size, ..Force::push(random.u32(..clip.joints().len() as u32), force) }];
        let mut pose = clip.pose(random.usize(..clip.frames())).to_vec();
        let mut moment = Moment::new(random.f32() * size.min(2.0), [random.bool(), random.bool()]);
        (moment.forces, moment.acceleration, moment.feet[0].shift, moment.feet[1].turn) =
            (&forces, acceleration, foot, size);
        (moment.hands[1].holds, moment.hands[1].shift) = (random.bool(), hand);
        moment.interaction = random.bool().then(|| Interaction::new(random.f32(), random.u32(..5), &forces));
        clip.adapter().adapt(&mut state, &mut pose, &moment).unwrap();
        let length = |joint: &JointPose| joint.rotation.iter().map(|part| part * part).sum::<f32>();
        assert!(
            pose.iter().all(
                |joint| joint.translation.iter().all(|part| part.is_finite()) && (length(joint) - 1.0).abs() < 1e-3
            )
        );
    }
}

#[test]
fn a_skeleton_given_breadth_first_in_its_rest_pose_leans_as_the_clips_own() {
    let clip = recording("stand");
    let own: Vec<(&str, Option<usize>)> = clip.joints().collect();
    let mut order: Vec<usize> = (0..own.len()).collect();
    order.sort_by_key(|&joint| std::iter::successors(Some(joint), |&joint| own[joint].1).count());
    let place = |joint: usize| order.iter().position(|&other| other == joint).unwrap();
    let rest = |joint: usize| JointPose { rotation: [0.0, 0.0, 0.0, 1.0], ..clip.pose(0)[joint] };
    let joints: Vec<Joint> =
        order.iter().map(|&joint| Joint::new(own[joint].0, own[joint].1.map(place), rest(joint))).collect();
    let adapter = Adapter::new(&joints, 70.0).unwrap();
    let mut pose: Vec<JointPose> = order.iter().map(|&joint| clip.pose(0)[joint]).collect();
    let (mut moment, force) = (Moment::new(0.0, [true; 2]), [60.0, 0.0, -150.0]);
    let push = [Force::push(adapter.joint("chest").unwrap(), force)];
    moment.forces = &push;
    adapter.adapt(&mut adapter.state(), &mut pose, &moment).unwrap();
    let push = on_chest(&clip, force);
    let expected = play(&clip, clip.adapter(), 1, |_, moment| moment.forces = &push).0;
    assert!(motion(&clip, &[(0..own.len()).map(|joint| pose[place(joint)]).collect()]).distance(&expected) < 0.02);

    let refused = |joints: &[Joint], cause: &str| {
        assert!(Adapter::new(joints, 70.0).unwrap_err().to_string().contains(cause), "{cause}")
    };
    refused(&[], "no joints");
    refused(&joints[..6], "not a humanoid");
    refused(&joints[1..], "no parent before it");
    let in_centimetres =
        |joint: &Joint<'_>| JointPose { translation: joint.rest.translation.map(|part| 100.0 * part), ..joint.rest };
    refused(
        &joints.iter().map(|joint| Joint::new(joint.name, joint.parent, in_centimetres(joint))).collect::<Vec<_>>(),
        "in metres",
    );
}

#[test]
fn an_action_takes_its_set_time_and_peaks_later_as_the_force_grows_up_to_the_delay() {
    // A reach of least jerk, fastest halfway through its 1.2 s.
    let reach = |time: f32| {
        (f64::from(time) / 1.2).powi(3) * (10.0 - 15.0 * f64::from(time) / 1.2 + 6.0 * (f64::from(time) / 1.2).powi(2))
    };
    for (force, expected) in [(0.0, 1.0), (100.0, 1.1), (300.0, 1.3), (900.0, 1.3)] {
        let clock = Retiming::new(1.2, 0.6, 2.0).unwrap().under(force, 300.0, 0.3).unwrap();
        let step = |k: u16| {
            reach(clock.source_time(f32::from(k + 1) / 100.0)) - reach(clock.source_time(f32::from(k) / 100.0))
        };
        let fastest = (0..200).max_by(|&a, &b| step(a).total_cmp(&step(b))).unwrap();
        assert!((f32::from(fastest) / 100.0 - expected).abs() < 0.015 && (clock.peak() - expected).abs() < 1e-5);
        assert!(
            (0..200).all(|k| step(k) >= 0.0)
                && clock.source_time(0.0).abs() < 1e-6
                && (clock.source_time(2.5) - 1.7).abs() < 1e-6
        );
    }
    assert!(
        Retiming::new(1.0, 1.0, 1.0).is_err()
            && Retiming::new(1.0, 0.5, 1.0).unwrap().under(f32::NAN, 1.0, 1.0).is_err()
    );
}
