//! Captures with a known flaw put into them: it is mended or named, and a sound capture is left alone.

use nalgebra::Isometry3;
use serde_json::json;

use crate::puppet::{Puppet, about};
use crate::reader::{Motion, Vec3};
use crate::run::Folder;
use crate::understanding::{inspected, warns};

/// What an edit that asks for nothing makes of `puppet`, and its warnings.
fn solved(puppet: &Puppet, keys: &str) -> (Motion, String) {
    let folder = Folder::new();
    folder.write("clip.bvh", &puppet.text());
    folder.write("p.toml", &format!("clip = 'clip.bvh'\ntiming = 'fixed'\n{keys}"));
    folder.succeed(&["edit", "p.toml", "--out", "out"]);
    (folder.motion(), folder.report()["warnings"].to_string())
}

fn lifted(height: f64) -> Isometry3<f64> {
    (height * Vec3::y()).into()
}

#[test]
fn a_tilt_or_a_drift_is_named_and_a_level_ground_takes_it_out() {
    let (folder, walk) = (Folder::new(), Puppet::new("walk"));
    let cases = [
        (walk.clone().moved(|frame| lifted(0.3 * frame as f64 / 165.0)), "drift"),
        (walk.clone().moved(|frame| lifted(0.15 * (frame as f64 / 50.0).sin())), "drift"),
        (walk.clone().moved(|_| about(0, -8.0)), "lean by 8°"),
        (walk.clone().moved(|_| about(2, 7.0)), "lean by 7°"),
    ];
    for degrees in [-8.0, 8.0] {
        assert!(warns(&inspected(&folder, &Puppet::new("run").moved(|_| about(0, degrees)), ""), "lean by 8°"));
    }
    for (puppet, words) in cases {
        let found = inspected(&folder, &puppet, "");
        assert!(warns(&found, words) && warns(&found, "`ground = \"level\"`"), "{words}: {}", found["warnings"]);
        assert!(folder.converted("clip.bvh", &[]).distance(&puppet.motion()) < 1e-4);
        assert_eq!(inspected(&folder, &puppet, "ground = 'level'")["warnings"], json!([]));
        let distance = folder.converted("clip.bvh", &["--ground", "level"]).distance(&walk.motion());
        assert!(distance < 0.03, "{words}: {distance}");
    }
}

#[test]
fn the_completed_problem_keeps_a_level_ground() {
    let folder = Folder::new();
    folder.write("clip.bvh", &Puppet::new("walk").moved(|_| about(0, -8.0)).text());
    folder.succeed(&["edit", "clip.bvh", "--ground", "level", "--out", "out"]);
    assert!(folder.motion().footprints("Left").iter().all(|ball| ball.y.abs() < 0.04));
    folder.succeed(&["edit", "out/problem.toml", "--out", "again"]);
    assert_eq!(folder.read("again/motion.bvh"), folder.read("out/motion.bvh"));
}

#[test]
fn a_real_slope_and_sound_clips_have_no_flaw() {
    let folder = Folder::edited("clip = 'sample:walk'\nedit = [{ type = 'slope', forward = 8 }]", &[]);
    for clip in ["out/motion.bvh", "sample:run", "sample:jump", "sample:stand"] {
        assert_eq!(folder.inspect(clip)["warnings"], json!([]), "{clip}");
    }
}

#[test]
fn pops_and_a_flipped_wrist_are_mended_and_named() {
    let walk = Puppet::new("walk");
    let flawed = (walk.clone().turned("LeftShin", 40..43, about(0, 40.0)).turned("Spine", 70..72, about(2, 20.0)))
        .turned("RightHand", 90..130, about(1, 180.0))
        .moved(|frame| lifted(if (110..113).contains(&frame) { 0.4 } else { 0.0 }));
    let ((result, warnings), (expected, _)) = (solved(&flawed, ""), solved(&walk, ""));
    for words in ["LeftShin\\\" in frames [40, 42]", "[70, 71]", "[110, 112]", "RightHand\\\" in frames [90, 129]"] {
        assert!(warnings.contains(words), "no {words} in {warnings}");
    }
    let hand = |motion: &Motion| motion.frames[100][motion.index("RightHand")].rotation;
    assert!(result.distance(&expected) < 0.015 && hand(&result).angle_to(&hand(&expected)) < 0.05);
}

#[test]
fn a_punch_is_no_pop_and_a_window_keeps_the_pops_outside_it() {
    let mut punch = Puppet::new("stand");
    for (frame, degrees) in (20..).zip([5.0, 25.0, 60.0, 90.0, 60.0, 25.0, 5.0]) {
        punch = punch.turned("LeftUpperArm", frame..frame + 1, about(0, -degrees));
    }
    assert_eq!(inspected(&Folder::new(), &punch, "")["warnings"], json!([]));
    let lunge = Puppet::new("stand").reshaped("Shin", |bone| 0.4 * bone).reshaped("Foot", |bone| 0.4 * bone);
    let lunge = lunge.moved(|frame| Vec3::new(0.0, 0.0, if frame < 30 { 0.0 } else { 0.1 }).into());
    assert!(!warns(&inspected(&Folder::new(), &lunge, "metres_per_unit = 0.01"), "a cut"));
    let popped = Puppet::new("walk").turned("LeftForearm", 10..12, about(0, -40.0));
    let (result, _) = solved(&popped, "window = [60, 140]");
    assert!((result.at("LeftHand", 10) - popped.motion().at("LeftHand", 10)).norm() < 1e-4);
}

fn with_legs_swapped(mut puppet: Puppet, frames: std::ops::Range<usize>) -> Puppet {
    let sound = puppet.clone();
    for (own, other) in [("Left", "Right"), ("Right", "Left")] {
        for bone in ["Thigh", "Shin", "Foot", "Toes"] {
            let from = &sound.bones[sound.index(&format!("{other}{bone}"))].track;
            frames
                .clone()
                .for_each(|frame| puppet.bone(&format!("{own}{bone}")).track[frame].rotation = from[frame].rotation);
        }
    }
    puppet
}

#[test]
fn swapped_legs_are_put_back_or_refused() {
    let (folder, walk) = (Folder::new(), Puppet::new("walk"));
    let (expected, _) = solved(&walk, "");
    for frames in [50..51, 79..85, 50..68] {
        let (result, warnings) = solved(&with_legs_swapped(walk.clone(), frames.clone()), "");
        assert!(warnings.contains(&format!("swapped in frames [{}, {}]", frames.start, frames.end - 1)), "{warnings}");
        assert!(result.distance(&expected) < 0.015, "{frames:?}: {}", result.distance(&expected));
    }
    // With legs that are splayed at rest, an exchange of angles is no exchange of places.
    let mut splayed = walk.clone();
    for (side, degrees) in [("Left", 20.0), ("Right", -20.0)] {
        let turn = about(2, degrees);
        splayed = splayed.reshaped(&format!("{side}Shin"), |bone| turn * bone);
        splayed = splayed.turned(&format!("{side}Thigh"), 0..166, turn.inverse());
        splayed.bone(&format!("{side}Shin")).track.iter_mut().for_each(|knee| *knee = turn * *knee);
    }
    assert!(warns(&inspected(&folder, &with_legs_swapped(splayed, 64..76), ""), "swapped in frames [64, 75]"));
    folder.write("clip.bvh", &with_legs_swapped(walk, 79..166).text());
    folder.refused(&["edit", "clip.bvh"], &["change places from frame 78 to frame 79"]);
}

#[test]
fn a_squat_with_a_pinned_root_gets_its_travel_back() {
    let mut pinned = Puppet::posed(&[]);
    for frame in 0..60 {
        let degrees = 50.0 * (std::f64::consts::PI * frame as f64 / 59.0).sin().powi(2);
        for (bone, share) in [("Thigh", -1.2), ("Shin", 1.8), ("Foot", -0.6)] {
            for side in ["Left", "Right"] {
                pinned = pinned.turned(&format!("{side}{bone}"), frame..frame + 1, about(0, share * degrees));
            }
        }
        pinned = pinned.turned("Spine", frame..frame + 1, about(0, 0.7 * degrees));
    }
    let (raw, folder) = (pinned.motion(), Folder::new());
    let truth = pinned.clone().moved(|frame| (raw.at("LeftFoot", 0) - raw.at("LeftFoot", frame)).into());
    assert!(warns(&inspected(&folder, &pinned, ""), "the root has no translation"));
    assert!(solved(&pinned, "").0.distance(&solved(&truth, "").0) < 0.01);
}

#[test]
fn a_cut_is_refused_by_its_frames_unless_it_is_left_out() {
    let folder = Folder::new();
    let cut = Puppet::new("walk").moved(|frame| Vec3::new(if frame < 83 { 0.0 } else { 3.0 }, 0.0, 0.0).into());
    assert!(warns(&inspected(&folder, &cut, ""), "from frame 82 to frame 83"));
    for command in ["edit", "adapt"] {
        folder.refused(&[command, "clip.bvh"], &["has a cut", "from frame 82 to frame 83"]);
    }
    folder.succeed(&["edit", "clip.bvh", "--frames", "83:165", "--out", "out"]);
}
