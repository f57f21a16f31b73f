//! `mirror`, `join`, `layer`, and a pose from another clip.

use serde_json::json;

use crate::keyed;
use crate::puppet::Puppet;
use crate::reader::{Motion, Vec3};
use crate::run::{Folder, greatest, mean, number, sample, sample_text};

/// The draft of `edits`, which `convert` writes unsolved.
fn draft(folder: &Folder, clip: &str, edits: &str) -> Motion {
    folder.write("draft.toml", &format!("clip = '{clip}'\nedit = [{edits}]"));
    folder.converted("draft.toml", &[])
}

/// A sample on a rig with other names, a longer left shin and a larger size, at half the rate.
fn other_rig(folder: &Folder, name: &str) {
    let text = sample_text(name).replace("JOINT ", "JOINT rig:");
    folder.write("renamed.bvh", &lopsided(&text));
    folder.succeed(&["convert", "renamed.bvh", &format!("{name}.bvh"), "--fps", "30"]);
}

/// With the left thigh 1.5 cm longer than the right.
fn lopsided(text: &str) -> String {
    let (head, tail) = text.split_once("LeftShin").unwrap();
    let (between, tail) = tail.split_once("OFFSET ").unwrap();
    let (offset, tail) = tail.split_once('\n').unwrap();
    let offset: Vec<f64> = offset.split_whitespace().map(|part| part.parse().unwrap()).collect();
    format!("{head}LeftShin{between}OFFSET {} {} {}\n{tail}", offset[0], offset[1] - 1.5, offset[2])
}

fn other_side(joint: &str) -> String {
    joint.replace("Left", "#").replace("Right", "Left").replace('#', "Right")
}

fn reach(motion: &Motion, joint: &str, frame: usize) -> Vec3 {
    motion.at(joint, frame) - motion.at("Hips", frame)
}

fn speed(motion: &Motion, frames: std::ops::Range<usize>) -> f64 {
    (motion.at("Hips", frames.end) - motion.at("Hips", frames.start)).xz().norm() / (frames.len() as f64 * motion.step)
}

#[test]
fn a_mirror_is_exact_on_a_symmetric_rig() {
    let (source, mirrored) = (sample("walk"), draft(&Folder::new(), "sample:walk", "{ type = 'mirror' }"));
    for (frame, name) in (0..=source.last()).flat_map(|frame| source.names.iter().map(move |name| (frame, name))) {
        let image = source.at(&other_side(name), frame).component_mul(&Vec3::new(-1.0, 1.0, 1.0));
        assert!((mirrored.at(name, frame) - image).norm() < 1e-4, "{name} in frame {frame}");
    }
}

#[test]
fn mirroring_twice_gives_the_clip_back_even_with_unequal_legs() {
    for text in [sample_text("run"), lopsided(&sample_text("run"))] {
        let (folder, source) = (Folder::new(), Motion::read(&text));
        folder.write("source.bvh", &text);
        let once = draft(&folder, "source.bvh", "{ type = 'mirror' }");
        assert!(once.distance(&source) > 0.3);
        assert!(
            greatest((0..=source.last()).map(|k| (once.at("LeftToes", k).y - source.at("RightToes", k).y).abs()))
                < 0.02
        );
        folder.write("once.bvh", &folder.read("converted.bvh"));
        let twice = draft(&folder, "once.bvh", "{ type = 'mirror' }").distance(&source);
        assert!(twice < 1e-4, "{twice}");
    }
}

#[test]
fn later_edits_name_the_limbs_of_the_mirrored_motion() {
    let (result, source) = (Folder::shipped("mirrored-walk").motion(), sample("walk"));
    let aside =
        greatest(result.footprints("Left").iter().zip(source.footprints("Right")).map(|(is, was)| is.x + was.x));
    assert!((aside - 0.15).abs() < 0.01, "{aside}");
}

#[test]
fn a_walk_runs_on_into_a_run_of_another_rig_and_rate_whose_frames_are_numbered_on() {
    let folder = Folder::new();
    other_rig(&folder, "run");
    let wide = "{ type = 'footprint', foot = 'both', frames = [200, 215], move = { left = 0.1 } }";
    folder.write("p.toml", &format!("clip = 'sample:walk'\nedit = [{{ type = 'join', clip = 'run.bvh' }}, {wide}]"));
    folder.succeed(&["edit", "p.toml", "--out", "out"]);
    let (result, report, [walk, run]) = (folder.motion(), folder.report(), ["walk", "run"].map(sample));
    assert!((speed(&result, 10..80) - speed(&walk, 10..80)).abs() < 0.1);
    assert!((speed(&result, result.last() - 40..result.last()) - speed(&run, 50..90)).abs() < 0.4);
    assert!(result.flights().len() >= run.flights().len() && number(&report["after"]["foot_slide"]) < 0.01);
    assert!((result.at("Hips", result.last()).x - 0.1).abs() < 0.15);

    // The walk has the frames 0 to 165, and the run's 50 follow.
    let map: Vec<f64> = report["time_map"].as_array().unwrap().iter().map(number).collect();
    assert!(map.is_sorted() && map[0] == 0.0 && (map[map.len() - 1] - 215.0).abs() < 1.0, "{map:?}");
    let at = map.partition_point(|frame| *frame < 166.0 + 30.0);
    assert!((reach(&result, "LeftToes", at) - reach(&run, "LeftToes", 60)).norm() < 0.15);
    assert_eq!(report["edits"][1]["outcome"], "met");

    let again = Folder::new();
    again.succeed(&["edit", folder.path("out/problem.toml").to_str().unwrap(), "--out", "out"]);
    assert_eq!(again.read("out/motion.bvh"), folder.read("out/motion.bvh"));
}

#[test]
fn a_join_matches_place_and_heading_and_can_start_or_end_standing() {
    let folder = Folder::new();
    folder.write("p.toml", "clip = 'sample:walk'\nalign = true\nstage.forward = { x = 1, z = -1 }");
    folder.succeed(&["convert", "p.toml", "turned.bvh"]);
    let edits = "{ type = 'join', clip = 'turned.bvh' }, { type = 'join', clip = 'sample:jump' }";
    folder.write("p.toml", &format!("clip = 'sample:stand'\nframes = [0, 50]\nedit = [{edits}]"));
    folder.succeed(&["edit", "p.toml", "--out", "out"]);
    let result = folder.motion();
    let way = result.at("Hips", result.last()) - result.at("Hips", 0);
    assert!(way.z > 4.0 && way.x.abs() < 0.1 * way.z, "{way}");
    assert_eq!(result.flights().len(), 1);
    assert!(greatest((0..result.last()).map(|frame| speed(&result, frame..frame + 1))) < 3.0);
}

#[test]
fn a_layer_moves_only_its_parts_in_its_frames_in_step_with_the_walk() {
    let folder = Folder::new();
    other_rig(&folder, "run");
    let layer = |more: &str| draft(&folder, "sample:walk", &format!("{{ type = 'layer', clip = 'run.bvh', {more} }}"));
    let (walk, whole, late) =
        (sample("walk"), layer("parts = ['arms']"), layer("parts = 'left_arm', frames = [90, 165]"));
    let change = |motion: &Motion, joint: &str, frames: std::ops::Range<usize>| {
        greatest(frames.map(|frame| (motion.at(joint, frame) - walk.at(joint, frame)).norm()))
    };
    assert!(change(&whole, "LeftToes", 0..166) + change(&whole, "Head", 0..166) < 1e-4);
    assert!(change(&late, "LeftHand", 0..60) + change(&late, "RightHand", 0..166) < 1e-4);
    assert!(change(&late, "LeftHand", 90..166) > 0.15);

    let elbow = |motion: &Motion| mean((0..166).map(|k| motion.bend(["LeftUpperArm", "LeftForearm", "LeftHand"], k)));
    let half = elbow(&layer("parts = ['arms'], priority = 1"));
    assert!(elbow(&whole) > elbow(&walk) + 40.0 && (half - elbow(&whole).midpoint(elbow(&walk))).abs() < 5.0);
    // The run is shorter than the walk and has a quicker cadence, yet each arm still swings with the other side's leg.
    let swing = |joint: &str, frame: usize| {
        reach(&whole, &format!("Left{joint}"), frame).z - reach(&whole, &format!("Right{joint}"), frame).z
    };
    let product = |a: &str, b: &str| mean((0..166).map(|frame| swing(a, frame) * swing(b, frame)));
    let correlation = product("Shin", "Forearm") / (product("Shin", "Shin") * product("Forearm", "Forearm")).sqrt();
    assert!(correlation < -0.7, "{correlation}");
}

#[test]
fn layered_legs_bring_their_travel_and_a_layer_is_made_physical() {
    let result = draft(&Folder::new(), "sample:stand", "{ type = 'layer', clip = 'sample:walk', parts = ['legs'] }");
    assert!((speed(&result, 20..140) - speed(&sample("walk"), 20..140)).abs() < 0.1);
    let folder = Folder::shipped("striding-walk");
    assert!(number(&folder.report()["after"]["residual_force_percent"]) < 1.0);
    assert_eq!(folder.report()["findings"], json!([]));
}

#[test]
fn legs_that_are_replaced_take_their_contacts_from_the_layer_alone() {
    let folder = Folder::new();
    folder.write("p.toml", "clip = 'sample:jump'\nedit = [{ type = 'layer', clip = 'sample:walk', parts = ['legs'] }]");
    let seen = folder.inspect("p.toml");
    assert!(seen["flights"] == json!([]) && seen["supports"] == json!([]), "{seen}");
}

#[test]
fn a_blend_keeps_its_way_however_the_other_actor_carries_their_hips() {
    let folder = Folder::new();
    // Its hips are turned by 12°.
    let run = sample_text("run").replace("OFFSET 9 -6 0", "OFFSET 9 -6 2").replace("OFFSET -9 -6 0", "OFFSET -9 -6 -2");
    folder.write("crab.bvh", &run);
    for edit in ["type = 'join'", "type = 'layer', parts = ['legs']"] {
        let result = draft(&folder, "sample:walk", &format!("{{ {edit}, clip = 'crab.bvh' }}"));
        let way = result.at("Hips", result.last()) - result.at("Hips", result.last() - 60);
        assert!(way.x.abs() < 0.05 * way.z, "{edit}: {way}");
    }
}

#[test]
fn a_key_pose_can_come_from_a_clip_of_another_rig() {
    let folder = Folder::new();
    other_rig(&folder, "run");
    folder.write(
        "p.toml",
        "clip = 'sample:stand'\nedit = [{ type = 'pose', frame = 90, clip = 'run.bvh', from = 10, parts = ['arms'] }]",
    );
    folder.succeed(&["edit", "p.toml", "--out", "out"]);
    let elbow = |motion: &Motion, frame: usize| motion.bend(["LeftUpperArm", "LeftForearm", "LeftHand"], frame);
    let result = folder.motion();
    assert!((elbow(&result, 90) - elbow(&sample("run"), 20)).abs() < 8.0 && elbow(&result, 10) < 30.0);
}

#[test]
fn clips_that_cannot_be_matched_and_parts_that_a_rig_lacks_are_refused_with_the_cause() {
    let folder = Folder::with_files();
    folder.write("plank.bvh", &keyed::plank().text());
    let mut headless = Puppet::new("stand");
    let neck = headless.index("Neck");
    headless.bones.drain(neck..neck + 2);
    headless
        .bones
        .iter_mut()
        .for_each(|bone| bone.parent = bone.parent.map(|parent| if parent > neck { parent - 2 } else { parent }));
    folder.write("headless.bvh", &headless.text());
    for (edit, expected) in [
        ("type = 'join', clip = 'plank.bvh'", "cannot match plank.bvh: where the two are most alike, their poses are"),
        ("type = 'join', clip = 'arm.fbx'", "arm.fbx cannot be matched: it has"),
        ("type = 'join', clip = 'gone.bvh'", "cannot read gone.bvh"),
        ("type = 'join', clip = 'sample:run', frames = [10, 15]", "too short to blend"),
        ("type = 'join', clip = 'sample:run', frames = [10, 900]", "not all in the clip"),
        ("type = 'layer', clip = 'headless.bvh', parts = ['head']", "the rig of headless.bvh has no joint in its head"),
        ("type = 'layer', clip = 'sample:run', parts = ['tail']", "`parts` cannot be \"tail\""),
        ("type = 'layer', clip = 'sample:run', parts = []", "has no `parts`"),
        ("type = 'pose', frame = 9, clip = 'sample:run', from = 500", "miss those that are used"),
    ] {
        folder.write("p.toml", &format!("clip = 'sample:walk'\nedit = [{{ {edit} }}]"));
        folder.refused(&["edit", "p.toml", "--out", "out"], &["p.toml:", expected]);
    }
}
