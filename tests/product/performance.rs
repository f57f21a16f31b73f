//! Edits as an actor would do them: effort, the upper body, gaits and key poses.

use serde_json::json;

use crate::puppet::{Puppet, about};
use crate::reader::{Motion, Vec3};
use crate::run::{Folder, greatest, mean, number, sample};

const FURTHER: &str = "{ type = 'footprint', foot = 'both', frames = 120, move = { forward = 0.7 } }";

fn range(motion: &Motion, value: impl Fn(&Motion, usize) -> f64) -> f64 {
    let values = || (0..=motion.last()).map(|frame| value(motion, frame));
    greatest(values()) + greatest(values().map(|value| -value))
}

/// Metres that the right hand goes forward and back from its shoulder.
fn arm_swing(motion: &Motion) -> f64 {
    range(motion, |motion, frame| (motion.at("RightHand", frame) - motion.at("RightUpperArm", frame)).z)
}

fn trunk(motion: &Motion, frame: usize) -> Vec3 {
    (motion.at("Neck", frame) - motion.at("Hips", frame)).normalize()
}

fn pitch(motion: &Motion, frame: usize) -> f64 {
    trunk(motion, frame).z.asin().to_degrees()
}

fn lowest_hips(motion: &Motion) -> f64 {
    -greatest((0..=motion.last()).map(|frame| -motion.at("Hips", frame).y))
}

fn fixed(clip: &str, edits: &str) -> Motion {
    Folder::edited(&format!("clip = 'sample:{clip}'\ntiming = 'fixed'\nedit = [{edits}]"), &[]).motion()
}

#[test]
fn a_longer_jump_pitches_by_its_effort() {
    let [none, usual] =
        [0, 1].map(|amount| Folder::result("jump", &format!("{FURTHER}, {{ type = 'effort', amount = {amount} }}")));
    assert!(range(&usual, pitch) > 1.2 * range(&none, pitch), "{} and {}", range(&usual, pitch), range(&none, pitch));
    assert!((range(&none, pitch) / range(&sample("jump"), pitch) - 1.0).abs() < 0.25);
}

#[test]
fn effort_alone_changes_nothing() {
    let [plain, eager] = ["", "{ type = 'effort', amount = 2 }"].map(|edit| Folder::result("walk", edit));
    assert_eq!(plain.distance(&eager), 0.0);
}

#[test]
fn speed_changes_stride_and_cadence_and_keeps_the_hips_up() {
    let source = sample("walk");
    let travel = |motion: &Motion| (motion.at("Hips", motion.last()) - motion.at("Hips", 0)).z;
    let speed = |motion: &Motion| travel(motion) / (motion.last() as f64 * motion.step);
    for factor in [0.7, 1.4] {
        let result = Folder::result("walk", &format!("{{ type = 'speed', value = {} }}", factor * speed(&source)));
        assert!((speed(&result) / speed(&source) / factor - 1.0).abs() < 0.03, "{}", speed(&result));
        let stride = (travel(&result) / travel(&source)).ln() / f64::ln(factor);
        assert!((0.45..0.75).contains(&stride), "{stride}");
        assert!((arm_swing(&result) / arm_swing(&source)).ln() / f64::ln(factor) > 0.7);
        assert!(lowest_hips(&result) > lowest_hips(&source) - 0.04, "{}", lowest_hips(&result));
    }
}

#[test]
fn a_loop_takes_a_speed_and_a_stand_does_not() {
    let folder = Folder::edited("clip = 'sample:run'\nedit = [{ type = 'loop' }, { type = 'speed', value = 4 }]", &[]);
    let result = folder.motion();
    let reach = |frame: usize| result.at("LeftHand", frame) - result.at("Hips", frame);
    assert!((reach(0) - reach(result.last())).norm() < 0.005);
    let speed = (result.at("Hips", result.last()) - result.at("Hips", 0)).z / (result.last() as f64 * result.step);
    assert!((speed - 4.0).abs() < 0.16, "{speed}");

    let folder = Folder::new();
    folder.write("p.toml", "clip = 'sample:stand'\nedit = [{ type = 'speed', value = 1 }]");
    folder.refused(&["edit", "p.toml", "--out", "out"], &["travels on its feet"]);
}

#[test]
fn a_spared_leg_is_down_for_less_time() {
    let folder = Folder::shipped("sore-leg-walk");
    let result = folder.motion();
    let down = |side: &str| {
        let toes = |frame: usize| result.at(&format!("{side}Toes"), frame);
        (0..result.last()).filter(|&frame| (toes(frame + 1) - toes(frame)).norm() < 0.1 * result.step).count() as f64
    };
    assert!((0.55..0.9).contains(&(down("Right") / down("Left"))), "{}", down("Right") / down("Left"));
}

#[test]
fn stairs_raise_each_footprint_and_the_climber_leans() {
    let (source, result) = (sample("walk"), Folder::shipped("stair-walk").motion());
    let climbed = |toes: &str, frame: usize| result.at(toes, frame).y - source.at(toes, frame).y;
    assert!((climbed("LeftToes", 132) - 0.3).abs() < 0.01 && (climbed("RightToes", 100) - 0.15).abs() < 0.01);
    let steepest = |motion: &Motion| greatest((0..=motion.last()).map(|frame| pitch(motion, frame)));
    assert!(steepest(&result) > steepest(&source) + 3.0, "{} and {}", steepest(&result), steepest(&source));

    let down = Folder::result("walk", "{ type = 'stairs', rise = -0.1, frames = [50, 160] }");
    assert!(down.at("Hips", 0).y > source.at("Hips", 0).y + 0.15);
    assert!((down.at("Hips", down.last()).y - source.at("Hips", source.last()).y).abs() < 0.05);
}

#[test]
fn a_heavy_case_stills_the_arm_that_holds_it() {
    let result = Folder::result("walk", "{ type = 'load', at = 'right_hand', mass = 20 }");
    assert!(arm_swing(&result) < 0.65 * arm_swing(&sample("walk")));
}

#[test]
fn the_neck_aims_the_head_and_the_trunk_hardly_turns() {
    let (source, point) = (sample("stand"), Vec3::new(3.0, 2.2, 3.0));
    let result =
        fixed("stand", "{ type = 'look', at = { x = 3, y = 2.2, z = 3 }, space = 'clip', frames = [60, 100] }");
    let gaze = result.frames[80][result.index("Head")].rotation * Vec3::z();
    assert!(gaze.angle(&(point - result.at("Head", 80))).to_degrees() < 6.0, "{gaze}");
    assert!(trunk(&result, 80).angle(&trunk(&source, 80)).to_degrees() < 5.0);
}

#[test]
fn the_head_does_not_turn_further_than_a_human_one() {
    let folder = Folder::new();
    let pose = "{ type = 'pose', frame = 20, rotations = [{ joint = 'head', degrees = [0, 150, 0] }] }";
    folder.write("p.toml", &format!("clip = 'sample:stand'\nframes = [0, 40]\nedit = [{pose}]"));
    folder.refused(&["edit", "p.toml", "--out", "out"], &["more than 80°"]);

    let look = "{ type = 'look', at = { forward = -2, left = 3, up = 1.6 }, frames = [40, 50] }";
    let result = fixed("stand", look);
    let face = |joint: &str| result.frames[45][result.index(joint)].rotation * Vec3::z();
    assert!(face("Head").z < -0.3 && face("Head").angle(&face("Chest")).to_degrees() < 90.0);
}

#[test]
fn on_the_moon_the_same_speed_is_a_lope() {
    let result = Folder::result("run", "{ type = 'speed', value = 3 }, { type = 'gravity', value = 'moon' }");
    let stride = |motion: &Motion| (motion.footprints("Left")[1] - motion.footprints("Left")[0]).norm();
    assert!(stride(&result) > 1.4 * stride(&sample("run")), "{}", stride(&result));
    assert!(result.flights()[0].len() > 2 * sample("run").flights()[0].len());
}

#[test]
fn a_raised_arm_leaves_the_trunk_upright() {
    let result = fixed(
        "stand",
        "{ type = 'pin', joint = 'right_shoulder', frames = [60, 100], direction = { left = -1, up = 0.6 } }",
    );
    assert!(trunk(&result, 80).angle(&trunk(&sample("stand"), 80)).to_degrees() < 5.0);
}

#[test]
fn a_hand_is_held_to_the_other_and_to_a_moving_point() {
    let carry = "{ type = 'pin', joint = 'left_hand', to = 'chest', move = { forward = 0.35, left = 0.2, up = -0.1 } }, \
        { type = 'pin', joint = 'right_hand', to = 'left_hand', move = { left = -0.4 } }";
    let result = fixed("walk", carry);
    assert!((0..=result.last()).all(|frame| {
        (result.at("LeftHand", frame) - result.at("RightHand", frame) - Vec3::new(0.4, 0.0, 0.0)).norm() < 0.02
    }));

    let result = fixed(
        "stand",
        "{ type = 'pin', joint = 'left_hand', frames = [40, 100], velocity = { forward = 0.3, up = 0.3 } }",
    );
    assert!((result.at("LeftHand", 100) - result.at("LeftHand", 40) - Vec3::new(0.0, 0.3, 0.3)).norm() < 0.02);
}

#[test]
fn a_key_pose_is_met_and_left() {
    let pose = "{ type = 'pose', frame = 80, rotations = [{ joint = 'left_shoulder', degrees = [60, 0, 0] }, \
        { joint = 'head', degrees = [0, 30, 0] }] }";
    let (source, result) = (sample("stand"), fixed("stand", pose));
    let local = |joint: &str, parent: &str| {
        result.frames[80][result.index(parent)].rotation.inverse() * result.frames[80][result.index(joint)].rotation
    };
    assert!(local("LeftUpperArm", "Chest").angle_to(&about(2, 60.0).rotation).to_degrees() < 3.0);
    assert!(local("Head", "Neck").angle_to(&about(1, 30.0).rotation).to_degrees() < 3.0);
    assert!([20, 140].iter().all(|&frame| (result.at("LeftHand", frame) - source.at("LeftHand", frame)).norm() < 0.03));

    let folder = Folder::new();
    folder
        .write("p.toml", "clip = 'sample:stand'\nedit = [{ type = 'pose', frame = 80, rotations = [{ joint = 'head', degrees = [30] }] }]");
    folder.refused(&["edit", "p.toml", "--out", "out"], &["3 angles"]);
}

#[test]
fn a_wider_trunk_pushes_the_arms_out() {
    let gap = |motion: &Motion| {
        mean(
            (0..=motion.last())
                .map(|frame| (motion.at("LeftForearm", frame) - motion.at("RightForearm", frame)).norm()),
        )
    };
    let folder =
        Folder::edited("clip = 'sample:walk'\nedit = [{ type = 'segment_mass', segment = 'belly', girth = 1.9 }]", &[]);
    assert!(
        gap(&folder.motion()) > gap(&sample("walk")) + 0.06,
        "{} and {}",
        gap(&folder.motion()),
        gap(&sample("walk"))
    );
    assert!(
        (number(&folder.report()["edits"][0]["achieved"]) - 70.0 * (1.0 + 0.1633 * (1.9 * 1.9 - 1.0))).abs() < 0.01
    );
}

#[test]
fn a_female_body_has_heavier_thighs() {
    let thigh = |keys: &str| {
        let folder = Folder::edited(
            &format!("clip = 'sample:stand'\nframes = [0, 30]\ncharacter = {{ model = 'biped'{keys} }}"),
            &[],
        );
        let masses = folder.report()["simplified"]["fit_masses"].as_array().unwrap().clone();
        number(&masses.iter().find(|link| link["joint"] == "LeftThigh").unwrap()["mass"]) / 70.0
    };
    assert!((thigh("") - 0.1416).abs() < 1e-4 && (thigh(", body = 'female'") - 0.1478).abs() < 1e-4);
}

#[test]
fn a_runner_raises_a_hand_without_the_forearm_entering_the_waist() {
    let edit = "{ type = 'pin', joint = 'right_hand', frames = 40, move = { up = 0.15 } }";
    let folder = Folder::edited(&format!("clip = 'sample:run'\nedit = [{edit}]"), &[]);
    assert_eq!(folder.report()["status"], "solved");
    let text = folder.succeed(&["audit", "out/motion.bvh", "--out", "audit"]);
    assert!(!text.contains("inside the"), "{text}");
}

#[test]
fn the_audit_finds_an_arm_through_the_trunk() {
    let clip = Puppet::new("stand").turned("LeftUpperArm", 0..150, about(2, -35.0));
    let folder = Folder::new();
    folder.write("clip.bvh", &clip.text());
    let text = folder.succeed(&["audit", "clip.bvh", "--out", "out"]);
    assert!(
        folder.report()["findings"].as_array().unwrap().iter().any(|finding| finding["type"] == "collision"),
        "{text}"
    );
}

#[test]
fn a_curve_is_not_taken_for_a_step_out_of_reach() {
    let edits = "{ type = 'footprint', foot = 'right', frames = 102, move = { forward = 0.07 } }, { type = 'curve', radius = 3 }";
    assert_eq!(Folder::edited(&format!("clip = 'sample:walk'\nedit = [{edits}]"), &[]).report()["warnings"], json!([]));
}

#[test]
fn a_footprint_out_of_reach_gets_more_steps_that_lift_and_a_warning() {
    let source = sample("walk");
    for (shift, way) in [("forward = 1.1", Vec3::z()), ("left = 1.0", Vec3::x())] {
        let edit = format!("{{ type = 'footprint', foot = 'both', frames = [125, 165], move = {{ {shift} }} }}");
        let folder = Folder::edited(&format!("clip = 'sample:walk'\nedit = [{edit}]"), &[]);
        let (result, report) = (folder.motion(), folder.report());
        assert!(report["warnings"][0].as_str().unwrap().starts_with("steps were added to reach"), "{report}");
        assert!((result.at("Hips", result.last()) - source.at("Hips", source.last())).dot(&way) > 0.7);
        for side in ["Left", "Right"] {
            let (stances, prints) = (result.stances(side), result.footprints(side));
            assert!(
                prints.len() > source.footprints(side).len() && (prints[0] - source.footprints(side)[0]).norm() < 0.01
            );
            assert!(prints.windows(2).all(|pair| (pair[1] - pair[0]).norm() < 1.6));
            let ankle = |frame: usize| result.at(&format!("{side}Foot"), frame).y;
            assert!(
                stances
                    .windows(2)
                    .all(|pair| greatest((pair[0].end..pair[1].start).map(ankle)) > ankle(pair[1].start) + 0.04)
            );
        }
    }
}
