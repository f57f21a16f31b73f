//! Edits to the body, to what it carries, and to what pushes it.

use crate::reader::{Motion, Vec3};
use crate::run::{Folder, greatest, mean, sample};

const RIGHT_KNEE: [&str; 3] = ["RightThigh", "RightShin", "RightFoot"];

/// How far the mass centre is from where the capture has it, on average.
fn shift(result: &Motion, source: &Motion) -> Vec3 {
    assert_eq!(result.last(), source.last());
    (0..=source.last()).map(|frame| result.mass_centre(frame) - source.mass_centre(frame)).sum::<Vec3>()
        / source.frames.len() as f64
}

fn standing(edits: &str) -> Motion {
    Folder::edited(
        &format!("clip = 'sample:stand'\ntiming = 'fixed'\nstage.forward = {{ z = 1 }}\nedit = [{edits}]"),
        &[],
    )
    .motion()
}

#[test]
fn a_locked_knee_keeps_its_angle_and_a_locked_shoulder_its_mean_rotation() {
    let result = Folder::shipped("limp-walk").motion();
    assert!(greatest((0..=result.last()).map(|frame| (result.bend(RIGHT_KNEE, frame) - 15.0).abs())) < 0.5);
    assert!(greatest((0..=result.last()).map(|frame| -result.at("RightToes", frame).y)) < -0.015);

    let result = Folder::result("run", "{ type = 'lock_joint', joint = 'LeftUpperArm' }");
    let turn = |frame: usize| {
        result.frames[frame][result.index("Chest")].rotation.inverse()
            * result.frames[frame][result.index("LeftUpperArm")].rotation
    };
    assert!(greatest((0..=result.last()).map(|frame| turn(frame).angle_to(&turn(0)))) < 0.01);
}

#[test]
fn longer_arms_are_written_into_the_skeleton() {
    let result = Folder::result("run", "{ type = 'limb_length', limb = 'right_arm', scale = 1.3 }");
    let forearm = |side: &str| (result.at(&format!("{side}Hand"), 0) - result.at(&format!("{side}Forearm"), 0)).norm();
    assert!((forearm("Right") / forearm("Left") - 1.3).abs() < 1e-5);
}

#[test]
fn a_steady_push_shifts_the_mass_centre_by_its_moment_over_the_weight() {
    let result = standing("{ type = 'force', at = 'chest', force = { forward = -100 } }");
    let expected = 100.0 * result.at("Chest", 90).y / (70.0 * 9.81);
    assert!((shift(&result, &sample("stand")).z / expected - 1.0).abs() < 0.1);
}

#[test]
fn a_force_acts_only_in_its_frames() {
    let (source, result) =
        (sample("stand"), standing("{ type = 'force', at = 'pelvis', force = { left = 60 }, frames = [100, 180] }"));
    let aside = |frame: usize| result.mass_centre(frame).x - source.mass_centre(frame).x;
    assert!(
        aside(10).abs() < 0.01 && (aside(160) + 60.0 * 0.98 / (70.0 * 9.81)).abs() < 0.015,
        "{} {}",
        aside(10),
        aside(160)
    );
}

#[test]
fn a_load_in_one_hand_is_balanced_by_leaning_the_other_way() {
    let (source, result) = (sample("stand"), standing("{ type = 'load', at = 'right_hand', mass = 20 }"));
    let together = mean((0..=result.last()).map(|k| {
        (70.0 * result.mass_centre(k).x + 20.0 * result.at("RightHand", k).x) / 90.0 - source.mass_centre(k).x
    }));
    assert!(shift(&result, &source).x > 0.03 && together.abs() < 0.01);
}

#[test]
fn mass_moved_forward_is_balanced_by_standing_further_back() {
    let result = standing("{ type = 'segment_mass', segment = 'belly', scale = 3, move = { forward = 0.15 } }");
    // The belly is now 34.3 kg of 92.9.
    let back = -shift(&result, &sample("stand")).z;
    assert!((back - 0.15 * 34.3 / 92.9).abs() < 0.02, "{back}");
}

#[test]
fn softer_legs_sink_deeper_and_weaker_ones_fail_a_jump() {
    let [usual, soft] = [1.0, 0.4].map(|scale| {
        Folder::result("run", &format!("{{ type = 'muscle', joints = 'legs', stiffness = {scale}, damping = 1.01 }}"))
    });
    let lowest = |motion: &Motion| -greatest((0..=motion.last()).map(|frame| -motion.at("Hips", frame).y));
    assert!(lowest(&soft) < lowest(&usual) - 0.01, "{} {}", lowest(&soft), lowest(&usual));

    let folder = Folder::new();
    folder.write("p.toml", "clip = 'sample:jump'\nedit = [{ type = 'muscle', joints = 'legs', strength = 0.05 }]");
    assert_eq!(folder.ballon(&["edit", "p.toml", "--out", "out"]).code, 1);
}

/// The right upper arm's swing forward of the chest's down, in radians.
fn swing(motion: &Motion) -> Vec<f64> {
    let in_chest = |k: usize| {
        motion.frames[k][motion.index("Chest")].rotation.inverse()
            * (motion.at("RightForearm", k) - motion.at("RightUpperArm", k))
    };
    (0..=motion.last()).map(in_chest).map(|arm| arm.z.atan2(-arm.y)).collect()
}

#[test]
fn a_relaxed_arm_lags_and_overshoots_and_a_tense_one_tracks() {
    // The arm is swung forward and held there from frame 60.
    let raise = "{ type = 'pin', joint = 'right_shoulder', frames = [60, 180], direction = { forward = 0.6, up = -1, left = -0.1 }, ease = 0.4 }";
    // A pin holds whatever the muscles do, so its result becomes the capture for the edits under test.
    let folder = Folder::edited(&format!("clip = 'sample:stand'\ntiming = 'fixed'\nedit = [{raise}]"), &[]);
    let course = swing(&folder.motion());
    let again = |edits: &str| {
        folder.write("again.toml", &format!("clip = 'out/motion.bvh'\ntiming = 'fixed'\nedit = [{edits}]"));
        folder.succeed(&["edit", "again.toml", "--out", "again"]);
        swing(&Motion::read(&folder.read("again/motion.bvh")))
    };
    let [relaxed, tense] =
        [0.2, 3.0].map(|scale| again(&format!("{{ type = 'tension', joints = 'right_arm', scale = {scale} }}")));
    let halfway = |angles: &[f64]| angles.iter().position(|angle| *angle > (course[0] + course[100]) / 2.0).unwrap();
    let overshoot =
        |angles: &[f64]| greatest(angles.iter().zip(&course).skip(60).map(|(angle, course)| angle - course));
    assert!(
        halfway(&relaxed) >= halfway(&course) + 2 && overshoot(&relaxed) > 0.08,
        "{} {}",
        halfway(&relaxed),
        overshoot(&relaxed)
    );
    assert!(greatest(tense.iter().zip(&course).map(|(angle, course)| (angle - course).abs())) < 0.02);
    // Tension does not change where the arm is heading.
    assert!((mean(relaxed[120..].iter().copied()) - mean(course[120..].iter().copied())).abs() < 0.05);

    let damped = again(
        "{ type = 'tension', joints = 'right_arm', scale = 0.2 }, { type = 'muscle', joints = 'right_arm', damping = 6 }",
    );
    assert!(overshoot(&damped) < 0.5 * overshoot(&relaxed));
}

#[test]
fn a_shove_moves_a_relaxed_body_more() {
    let bent = |scale: f64| {
        let result = standing(&format!(
            "{{ type = 'force', at = 'head', force = {{ forward = 150 }}, frames = [80, 95] }}, {{ type = 'tension', joints = 'waist', scale = {scale} }}"
        ));
        let bend = |k: usize| {
            (result.frames[k][0].rotation.inverse() * result.frames[k][result.index("Spine")].rotation).scaled_axis().x
        };
        greatest((80..120).map(|frame| bend(frame) - bend(70)))
    };
    let [relaxed, tense] = [0.4, 4.0].map(bent);
    assert!(relaxed > 0.1 && relaxed > 2.5 * tense, "{relaxed} {tense}");
}
