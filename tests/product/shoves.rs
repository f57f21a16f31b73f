//! A shove is unforeseen: nothing changes before it, and then the body gives way, steps if it must, and recovers.

use crate::reader::{Motion, Vec3};
use crate::run::{Folder, greatest, sample};

const HIT: usize = 40;

fn shoved(clip: &str, force: &str, more: &str) -> Folder {
    let shove = format!("{{ type = 'shove', at = 'chest', force = {{ {force} }}, frames = [{HIT}, {}] }}", HIT + 11);
    Folder::edited(&format!("clip = 'sample:{clip}'\nedit = [{shove}, {more}]"), &[])
}

fn moved(motion: &Motion, joint: &str, frame: usize) -> Vec3 {
    motion.at(joint, frame) - motion.at(joint, 0)
}

fn sway(motion: &Motion) -> f64 {
    greatest((0..=motion.last()).map(|frame| moved(motion, "Neck", frame).z))
}

#[test]
fn nothing_changes_before_a_shove() {
    for (clip, force) in [("stand", "forward = 300"), ("walk", "left = 200")] {
        let (mut with, mut without) = (shoved(clip, force, "").motion(), Folder::result(clip, ""));
        assert!((with.at("Hips", with.last()) - without.at("Hips", without.last())).norm() > 0.15);
        with.frames.truncate(HIT - 2);
        without.frames.truncate(HIT - 2);
        assert!(with.distance(&without) < 5e-4, "{clip}: {}", with.distance(&without));
    }
}

#[test]
fn a_light_shove_sways_the_body_and_a_relaxed_one_further() {
    let [usual, relaxed] =
        ["", "{ type = 'tension', joints = 'waist', scale = 0.4 }"].map(|more| shoved("stand", "forward = 60", more));
    let result = usual.motion();
    assert!(
        sway(&result) > 0.02 && sway(&relaxed.motion()) > 1.2 * sway(&result),
        "{} and {}",
        sway(&result),
        sway(&relaxed.motion())
    );
    assert!(
        moved(&result, "LeftFoot", result.last()).norm() < 0.01 && moved(&result, "Neck", result.last()).norm() < 0.05
    );
    assert_eq!(usual.report()["warnings"], serde_json::json!([]));
}

#[test]
fn a_hard_shove_from_any_side_adds_steps_that_lift_and_says_so() {
    for (force, way) in [("forward = 300", Vec3::z()), ("forward = -250", -Vec3::z()), ("left = 300", Vec3::x())] {
        let folder = shoved("stand", force, "");
        let (source, result) = (sample("stand"), folder.motion());
        for toes in ["LeftToes", "RightToes"] {
            assert!(moved(&result, toes, result.last()).dot(&way) > 0.12, "{force}: {toes}");
            assert!(greatest((0..=result.last()).map(|frame| result.at(toes, frame).y)) > source.at(toes, 0).y + 0.03);
        }
        let speed =
            (result.at("Hips", result.last()) - result.at("Hips", result.last() - 10)).norm() / (10.0 * result.step);
        assert!(speed < 0.2, "{force}: {speed}");
        assert!(folder.report()["warnings"][0].as_str().unwrap().starts_with("steps were added"));
    }
}

#[test]
fn a_second_shove_finds_the_body_where_the_first_left_it() {
    let back = "{ type = 'shove', at = 'chest', force = { forward = -60 }, frames = [120, 126] }";
    let (mut once, mut twice) =
        (shoved("stand", "forward = 300", "").motion(), shoved("stand", "forward = 300", back).motion());
    assert!(moved(&twice, "Neck", 140).z < moved(&once, "Neck", 140).z - 0.01);
    once.frames.truncate(118);
    twice.frames.truncate(118);
    assert!(once.distance(&twice) < 1e-4);
}

#[test]
fn a_shove_keeps_a_fixed_timing_and_says_when_the_clip_ends_too_soon() {
    let shove =
        |frames: &str| format!("{{ type = 'shove', at = 'chest', force = {{ forward = 200 }}, frames = {frames} }}");
    let walk = Folder::edited(&format!("clip = 'sample:walk'\ntiming = 'fixed'\nedit = [{}]", shove("[60, 68]")), &[]);
    assert_eq!(walk.motion().last(), sample("walk").last());
    let late = Folder::edited(&format!("clip = 'sample:stand'\nframes = [0, 60]\nedit = [{}]", shove("[44, 55]")), &[]);
    assert!(late.read("out/report.json").contains("ends before the body has recovered"));
}

#[test]
fn a_shove_that_no_step_catches_or_that_is_not_refined_is_not_solved() {
    for (newtons, flags) in [(3000, &[][..]), (100, &["--no-refine"])] {
        let folder = Folder::new();
        let shove = format!("{{ type = 'shove', at = 'chest', force = {{ forward = {newtons} }}, frames = [10, 22] }}");
        folder.write("p.toml", &format!("clip = 'sample:stand'\nframes = [0, 70]\nedit = [{shove}]"));
        let ran = folder.ballon(&[&["edit", "p.toml", "--out", "out"], flags].concat());
        assert!(ran.code == 1 && ran.stderr.contains("`shove`"), "{}", ran.stderr);
    }
}
