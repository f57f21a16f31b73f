//! BVH, ASF/AMC and JSON as people and programs write them.

use crate::reader::Motion;
use crate::run::{Folder, number, sample, sample_text};

/// `arm_01.amc` with these numbers on its frames, which all have the pose of its second.
fn numbered(folder: &Folder, numbers: &[&str]) {
    let frame = |number: &&str| format!("{number}\nroot 1 2 3 0 0 0\nupper 0 90 90 # raised\nlower 0\n");
    folder.write("arm_02.amc", &numbers.iter().map(frame).collect::<String>());
}

#[test]
fn amc_frame_numbers_must_rise_in_even_steps() {
    let folder = Folder::with_files();
    for (numbers, cause) in [
        (["1", "2", "5"], "frame 5 follows frame 2"),
        (["1", "2", "1"], "start again"),
        (["1", "2", "2"], "repeat"),
        (["1", "5", "6"], "rise by 4"),
    ] {
        numbered(&folder, &numbers);
        folder.refused(&["inspect", "arm_02.amc"], &["arm_02.amc:9: ", cause]);
    }
    numbered(&folder, &["100", "104", "108"]);
    let inspection = folder.inspect("arm_02.amc");
    assert!((number(&inspection["frame_time"]) - 1.0 / 30.0).abs() < 1e-6);
    assert!(inspection["warnings"][0].as_str().unwrap().contains("rise by 4"));
}

#[test]
fn comments_in_asf_and_amc_files_mean_nothing() {
    let folder = Folder::with_files();
    let wanted = folder.converted("arm_01.amc", &[]).at("hand", 1);
    let skeleton = folder.read("arm.asf");
    assert!(skeleton.contains("angle deg"));
    folder.write("arm.asf", &skeleton.replace('\n', " # not radians\n"));
    numbered(&folder, &["1 # first", "2#second"]);
    assert!((folder.converted("arm_02.amc", &[]).at("hand", 1) - wanted).norm() < 1e-9);

    folder.write("arm.asf", &skeleton.replace("angle deg", "angle turns"));
    folder.refused(&["inspect", "arm_02.amc"], &["`angle deg`"]);
}

#[test]
fn empty_repeated_and_reserved_names_are_made_distinct() {
    let folder = Folder::new();
    let renamed = [
        ("ROOT Hips", "ROOT world"),
        ("JOINT Spine", "JOINT"),
        ("JOINT Chest", "JOINT Back bone"),
        ("JOINT Neck", "JOINT Back_bone"),
        ("JOINT LeftHand", "JOINT Hand"),
        ("JOINT RightHand", "JOINT Hand"),
        ("JOINT RightToes", "JOINT Hand#2"),
    ];
    folder.write("run.bvh", &renamed.iter().fold(sample_text("run"), |text, (from, to)| text.replace(from, to)));
    folder.succeed(&["convert", "run.bvh", "written.bvh"]);
    let text = folder.read("written.bvh");
    let names: Vec<&str> = text.lines().filter_map(|line| line.trim().strip_prefix("JOINT ")).collect();
    assert_eq!(names[..3], ["#1", "Back bone", "Back_bone#2"]);
    assert_eq!(
        names.iter().filter(|name| name.starts_with("Hand")).collect::<Vec<_>>(),
        [&"Hand", &"Hand#3", &"Hand#2"]
    );
    assert!(Motion::read(&text.replace("Back bone", "Back")).distance(&sample("run")) < 1e-5);

    folder.succeed(&["convert", "run.bvh", "run.xml"]);
    folder.succeed(&["convert", "run.bvh", "run.csv"]);
    assert!(folder.read("run.xml").contains("<body name=\"world#1\""));
    assert!(folder.read("run.csv").contains(".world#1."));
}

#[test]
fn a_bvh_value_that_is_not_a_number_names_its_joint() {
    let folder = Folder::new();
    let text = sample_text("run");
    let (kept, _) = text.trim_end().rsplit_once(' ').unwrap();
    folder.write("run.bvh", &format!("{kept} -nan(ind)"));
    folder.refused(&["inspect", "run.bvh"], &["frame 99", "rotation of joint `RightToes`"]);
}

#[test]
fn a_rounded_frame_time_loses_no_frame_at_its_own_rate() {
    let folder = Folder::new();
    let head =
        "HIERARCHY\nROOT a\n{\nOFFSET 0 0 0\nCHANNELS 1 Xrotation\n}\nMOTION\nFrames: 3000\nFrame Time: 0.0083333\n";
    folder.write("long.bvh", &format!("{head}{}", "0\n".repeat(3000)));
    folder.succeed(&["convert", "long.bvh", "written.bvh", "--fps", "120"]);
    assert!(folder.read("written.bvh").contains("Frames: 3000\n"));
}

#[test]
fn json_may_hold_surrogate_pairs() {
    let folder = Folder::new();
    folder.write("🏃.bvh", &sample_text("run"));
    folder.write("problem.json", r#"{ "clip": "\ud83c\udfc3.bvh" }"#);
    assert_eq!(folder.inspect("problem.json")["frames"], 100);
    folder.write("problem.json", r#"{ "clip": "\ud83c.bvh" }"#);
    folder.refused(&["inspect", "problem.json"], &["problem.json:1: ", "surrogate"]);
}
