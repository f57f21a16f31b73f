//! The real-time blender.

use std::sync::LazyLock;

use ballon::adapter::{ActionState, BlendState, Blender, Group, JointPose, Priorities};
use ballon::edits::{LoopEdit, RetargetEdit};
use ballon::{Options, Problem, Recording};
use nalgebra::{Isometry3, Quaternion, UnitQuaternion};

use crate::reader::Vec3;
use crate::run::greatest;

const STEP: f32 = 1.0 / 60.0;
const GROUPS: [Group; 6] =
    [Group::LeftLeg, Group::RightLeg, Group::LeftArm, Group::RightArm, Group::Spine, Group::Head];
const WALK: usize = 0;
const RUN: usize = 1;
const STAND: usize = 2;

/// A looped walk, a child's looped run, and a stand.
static CLIPS: LazyLock<[Recording; 3]> = LazyLock::new(|| {
    let looped = |problem: Problem| {
        let outcome = ballon::edit(&problem.with_edit(LoopEdit::default()).unwrap(), &Options::default()).unwrap();
        Problem::new(outcome.motion().unwrap())
    };
    let mut child = RetargetEdit::default();
    child.scale = Some(0.8);
    let [walk, run, stand] = ["walk", "run", "stand"].map(|name| Problem::open(format!("sample:{name}")).unwrap());
    [looped(walk), looped(run.with_edit(child).unwrap()), stand].map(|problem| Recording::read(&problem).unwrap())
});

struct Player {
    blender: Blender,
    state: BlendState,
    pose: Vec<JointPose>,
}

/// The joints in the world, and which feet are down.
struct Frame {
    world: Vec<Isometry3<f64>>,
    down: [bool; 2],
}

impl Frame {
    fn new(pose: &[JointPose], down: [bool; 2]) -> Self {
        let mut world: Vec<Isometry3<f64>> = Vec::new();
        for (JointPose { translation, rotation }, (_, parent)) in pose.iter().zip(CLIPS[WALK].joints()) {
            let rotation = UnitQuaternion::from_quaternion(Quaternion::from(rotation.map(f64::from)));
            let local = Isometry3::from_parts(translation.map(f64::from).into(), rotation);
            world.push(parent.map_or(local, |parent| world[parent] * local));
        }
        Self { world, down }
    }

    fn at(&self, joint: &str) -> Vec3 {
        self.world[CLIPS[WALK].joints().position(|(name, _)| name == joint).unwrap()].translation.vector
    }

    /// The heel, the ball and the tip of a foot. The heel is under the ankle of a flat foot.
    fn sole(&self, side: &str) -> [Vec3; 3] {
        let ankle = self.world[CLIPS[WALK].adapter().joint(&format!("{side}Foot")).unwrap() as usize];
        let ball = self.at(&format!("{side}Toes"));
        let heel = ankle * nalgebra::Point3::new(0.0, (ankle.inverse() * nalgebra::Point3::from(ball)).y, -0.04);
        [heel.coords, ball, self.at(&format!("{side}Toes/end"))]
    }
}

impl Player {
    fn playing(action: usize) -> Self {
        let blender = Blender::new(CLIPS[WALK].adapter(), &CLIPS.each_ref().map(Recording::action));
        let mut state = blender.state();
        blender.start(&mut state, action, Priorities::all(1.0), 0.0).unwrap();
        Self { blender, state, pose: CLIPS[WALK].pose(0).to_vec() }
    }

    fn play(&mut self, frames: usize) -> Vec<Frame> {
        let mut frame = || {
            let blended = self.blender.blend(&mut self.state, STEP, &mut self.pose).unwrap();
            Frame::new(&self.pose, blended.feet_down)
        };
        (0..frames).map(|_| frame()).collect()
    }

    fn change(&mut self, from: usize, to: usize, seconds: f32) {
        self.blender.start(&mut self.state, to, Priorities::all(1.0), seconds).unwrap();
        self.blender.stop(&mut self.state, from, seconds).unwrap();
    }
}

/// The furthest that a foot goes in one stance, counting in each frame the point of its sole that moves least.
fn slide(frames: &[Frame]) -> f64 {
    let of_foot = |(leg, side): (usize, &str)| {
        let step = |pair: &[Frame]| {
            let steps = pair[1].sole(side).into_iter().zip(pair[0].sole(side)).map(|(is, was)| (is - was).xz());
            steps.min_by(|a, b| a.norm().total_cmp(&b.norm())).unwrap()
        };
        let stances = frames.chunk_by(|a, b| a.down[leg] == b.down[leg]).filter(|run| run[0].down[leg]);
        greatest(stances.map(|stance| stance.windows(2).map(step).sum::<nalgebra::Vector2<f64>>().norm()))
    };
    greatest([(0, "Left"), (1, "Right")].map(of_foot))
}

fn speed(frames: &[Frame]) -> f64 {
    (frames[frames.len() - 1].at("Hips") - frames[0].at("Hips")).norm() / ((frames.len() - 1) as f64 * f64::from(STEP))
}

/// The greatest change in any joint's step from one frame to the next, in metres.
fn roughness(frames: &[Frame]) -> f64 {
    let kink = |own: &[Frame], joint: usize| {
        let [a, b, c] = [0, 1, 2].map(|frame| own[frame].world[joint].translation.vector);
        (a - 2.0 * b + c).norm()
    };
    greatest(frames.windows(3).flat_map(|own| (0..own[0].world.len()).map(move |joint| kink(own, joint))))
}

#[test]
fn one_action_plays_as_it_was_recorded_cycle_after_cycle() {
    let (walk, frames) = (&CLIPS[WALK], Player::playing(WALK).play(200));
    for (frame, played) in (1..).zip(&frames) {
        let own = frame % (walk.frames() - 1);
        let recorded = Frame::new(walk.pose(own), [false; 2]);
        for joint in ["Head", "LeftHand", "LeftToes"] {
            let [is, was] =
                [played, &recorded].map(|own| own.world[0].inverse() * nalgebra::Point3::from(own.at(joint)));
            assert!((is - was).norm() < 0.01, "{joint} in frame {frame}: {}", (is - was).norm());
        }
    }
}

#[test]
fn a_walk_blended_with_a_run_of_another_size_steps_in_turn_and_slides_under_a_centimetre() {
    let speeds = [WALK, RUN].map(|action| speed(&Player::playing(action).play(240)));
    for share in [0.2, 0.5, 0.8] {
        let mut player = Player::playing(WALK);
        player.blender.start(&mut player.state, WALK, Priorities::all(1.0 - share), 0.0).unwrap();
        player.blender.start(&mut player.state, RUN, Priorities::all(share), 0.0).unwrap();
        let frames = player.play(300);
        assert!(slide(&frames) < 0.01, "{share}: {}", slide(&frames));
        let between = (speed(&frames) - speeds[0]) / (speeds[1] - speeds[0]);
        assert!((between - f64::from(share)).abs() < 0.25 && between > 0.05, "{share}: {between}");

        let lands = |pair: &[Frame]| (0..2).find(|&leg| pair[1].down[leg] && !pair[0].down[leg]);
        let landings: Vec<usize> = frames.windows(2).filter_map(lands).collect();
        assert!(landings.len() >= 9 && landings.windows(2).all(|pair| pair[0] != pair[1]), "{landings:?}");
        let lowest = |frame: &Frame| frame.sole("Left").map(|point| point.y).into_iter().fold(1.0, f64::min);
        let highest = greatest(frames.iter().filter(|frame| frame.down[0]).map(lowest));
        // The sole's joints are 2.5 cm above the floor.
        assert!(highest < 0.045, "{share}: {highest}");
        assert!(greatest(frames.iter().map(lowest)) > 0.05);
    }
}

#[test]
fn changing_gait_at_any_moment_neither_slides_nor_jerks() {
    let run = Player::playing(RUN).play(100);
    let (usual, lowest) = (roughness(&run), run.iter().map(|frame| frame.at("Hips").y).fold(1.0, f64::min));
    for moment in (20..85).step_by(8) {
        let mut player = Player::playing(STAND);
        let mut frames = player.play(10);
        for (from, to, wait) in
            [(STAND, WALK, moment + 40), (WALK, RUN, moment + 30), (RUN, WALK, moment + 40), (WALK, STAND, 70)]
        {
            player.change(from, to, 0.7);
            frames.extend(player.play(wait));
        }
        assert!(slide(&frames) < 0.01, "{moment}: {}", slide(&frames));
        assert!(roughness(&frames) < 2.5 * usual, "{moment}: {} against {usual}", roughness(&frames));
        let dip = lowest - frames.iter().map(|frame| frame.at("Hips").y).fold(1.0, f64::min);
        assert!(dip < 0.02, "{moment}: the hips go {dip} lower than in the run");
        assert!(speed(&frames[frames.len() - 10..]) < 0.05);
    }
}

#[test]
fn weights_add_up_to_one_and_never_jump_whatever_is_started_or_stopped() {
    let (mut random, mut player) = (fastrand::Rng::with_seed(5), Player::playing(WALK));
    let weights = |state: &BlendState| {
        GROUPS.map(|group| {
            [state.weight(WALK, group), state.weight(RUN, group), state.weight(STAND, group), state.rest_weight(group)]
        })
    };
    let (mut last, mut states) = (weights(&player.state), Vec::new());
    for _ in 0..20_000 {
        let (action, seconds) = (random.usize(0..3), 0.5 + random.f32());
        match random.u32(0..300) {
            0 => {
                let priority =
                    |all: Priorities, group: Group| all.with(group, [0.0, 1.0, 2.0, 50.0][random.usize(0..4)]);
                let priorities = GROUPS.into_iter().fold(Priorities::all(0.0), priority);
                player.blender.start(&mut player.state, action, priorities, seconds).unwrap();
            }
            1 => player.blender.stop(&mut player.state, action, seconds).unwrap(),
            _ => {}
        }
        // In a short step, a steep fade is still a small change, and a jump is not.
        player.blender.blend(&mut player.state, STEP / 10.0, &mut player.pose).unwrap();
        assert!(
            player.pose.iter().all(|joint| joint
                .translation
                .iter()
                .chain(&joint.rotation)
                .all(|part| part.abs() < 200.0))
        );
        let now = weights(&player.state);
        assert!(
            now.iter()
                .all(|group| (group.iter().sum::<f32>() - 1.0).abs() < 1e-5 && group.iter().all(|own| *own >= 0.0))
        );
        let jump = greatest(now.iter().flatten().zip(last.iter().flatten()).map(|(is, was)| (is - was).abs().into()));
        assert!(jump < 0.03, "{last:?} became {now:?}");
        last = now;
        states.push(player.state.action_state(action));
    }
    use ActionState::{Inactive, Running, Starting, Stopping};
    assert!([Inactive, Starting, Running, Stopping].iter().all(|state| states.contains(state)));
}

#[test]
fn an_action_takes_only_the_groups_in_which_it_has_priority() {
    let (mut plain, mut layered) = (Player::playing(WALK), Player::playing(WALK));
    layered.blender.start(&mut layered.state, RUN, Priorities::all(0.0).with(Group::LeftArm, 3.0), 0.2).unwrap();
    let (plain_frames, frames) = (plain.play(90), layered.play(90));
    let change =
        |joint: &str| greatest(plain_frames.iter().zip(&frames).map(|(a, b)| (a.at(joint) - b.at(joint)).norm()));
    assert!(change("LeftHand") > 0.1 && change("RightHand") < 1e-5 && change("LeftToes") < 1e-5);
    assert!((layered.state.weight(RUN, Group::LeftArm) - 0.75).abs() < 1e-6);
}

#[test]
fn a_steered_character_goes_round_a_bend_on_planted_feet() {
    let mut player = Player::playing(WALK);
    let mut steered = || {
        let (position, heading) = player.state.place();
        player.state.set_place(position, heading + 0.5 * STEP).unwrap();
        player.play(1).remove(0)
    };
    let frames: Vec<Frame> = (0..200).map(|_| steered()).collect();
    let way = frames[199].at("Hips") - frames[169].at("Hips");
    assert!(way.x > 0.9 * way.norm() && slide(&frames) < 0.01, "{way} {}", slide(&frames));
}
