//! `solved` covers the whole written clip, and is never said of a motion that is no longer the user's.

use nalgebra::Isometry3;

use crate::keyed;
use crate::puppet::Puppet;
use crate::reader::{Motion, Vec3};
use crate::run::{Folder, greatest, number, sample};

fn with_clip(clip: &Puppet, keys: &str) -> Folder {
    let folder = Folder::new();
    folder.write("clip.bvh", &clip.text());
    folder.write("p.toml", &format!("clip = 'clip.bvh'\n{keys}"));
    folder
}

fn lifted(metres: f64) -> Isometry3<f64> {
    Vec3::new(0.0, metres, 0.0).into()
}

fn lowest(motion: &Motion, joint: &str) -> f64 {
    -greatest((0..=motion.last()).map(|frame| -motion.at(joint, frame).y))
}

#[test]
fn a_result_far_from_its_source_fails_with_its_frames_unless_it_is_accepted() {
    let forbidden = ["seat", "back", "left_shoulder", "right_shoulder", "left_hand", "right_hand"]
        .map(|part| format!("{{ limb = '{part}', frames = [0, 180], down = false }}"));
    let folder = with_clip(&keyed::chair_sit(), &format!("contact = [{}]", forbidden.join(", ")));
    let ran = folder.ballon(&["edit", "p.toml", "--out", "out"]);
    assert_eq!((ran.code, &folder.report()["status"]), (1, &"unfaithful".into()), "{}", ran.stderr);
    assert!(ran.stderr.contains("in frames [1") && ran.stderr.contains("lean on something"), "{}", ran.stderr);
    assert!(!folder.path("out/motion.bvh").exists());

    folder.succeed(&["edit", "p.toml", "--out", "out", "--max-departure", "0.5"]);
    assert!(folder.motion().distance(&keyed::chair_sit().motion()) > 0.15);
}

#[test]
fn a_floaty_jump_gets_no_support() {
    let (source, flight) = (sample("jump"), sample("jump").flights().remove(0));
    let apex = flight.max_by(|&a, &b| source.mass_centre(a).y.total_cmp(&source.mass_centre(b).y)).unwrap();
    for frames in [20, 45] {
        let mut clip = Puppet::new("jump");
        for bone in &mut clip.bones {
            bone.track.splice(apex..apex, vec![bone.track[apex]; frames]);
        }
        let folder = with_clip(&clip, "");
        folder.ballon(&["edit", "p.toml", "--out", "out"]);
        let report = folder.report();
        assert_eq!(report["supports"], serde_json::json!([]), "{frames} frames");
        assert!(number(&report["after"]["residual_force_percent"]) < 3.0 || report["status"] != "solved");
    }
}

#[test]
fn a_window_on_a_level_floor_assumes_no_step() {
    let clip = Puppet::new("walk").moved(|frame| lifted(0.004 * (frame as f64 / 15.0).sin()));
    let folder = with_clip(&clip, "window = [35, 135]");
    folder.succeed(&["edit", "p.toml", "--out", "out"]);
    assert_eq!(folder.report()["supports"], serde_json::json!([]));
}

#[test]
fn feet_that_sink_are_put_on_the_floor() {
    let source = sample("walk");
    let dip = |frame: usize| -0.06 * (std::f64::consts::PI * frame as f64 / source.last() as f64).sin().powi(4);
    let clip = Puppet::new("walk").moved(|frame| lifted(dip(frame)));
    let folder = with_clip(&clip, "floor = 0");
    folder.succeed(&["edit", "p.toml", "--out", "out"]);
    assert!(number(&folder.report()["before"]["ground_depth"]) > 0.04);
    for joint in ["LeftToes", "RightToes", "LeftFoot", "RightFoot"] {
        assert!(lowest(&folder.motion(), joint) > lowest(&source, joint) - 0.015, "{joint}");
    }
}

#[test]
fn arms_long_enough_to_reach_under_it_stay_out_of_the_ground() {
    let source = sample("jump");
    let wrist = |frame: usize| source.at("LeftUpperArm", frame).lerp(&source.at("LeftHand", frame), 2.5);
    assert!((0..=source.last()).any(|frame| wrist(frame).y < -0.05));
    let result = Folder::result("jump", "{ type = 'limb_length', limb = 'arms', scale = 2.5 }");
    assert!(lowest(&result, "LeftHand") > 0.01 && lowest(&result, "RightHand") > 0.01);
}

#[test]
fn a_foot_that_jitters_alone_on_the_ground_keeps_one_footprint() {
    let count = |clip: &Puppet| with_clip(clip, "").inspect("clip.bvh")["footprints"].as_array().unwrap().len();
    let jitter = |frame: usize| if (30..37).contains(&frame) { 0.012 * (frame as f64 * 1.3).sin() } else { 0.0 };
    let clip = Puppet::new("stand").moved(|frame| Vec3::new(3.0 * jitter(frame), jitter(frame), 0.0).into());
    assert_eq!(count(&clip), count(&Puppet::new("stand")));
}
