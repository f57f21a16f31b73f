//! What a game engine needs: loops that turn, whole cycles, alignment, root bones, FBX, events, and a set of clips in one file.

use nalgebra::UnitQuaternion;
use serde_json::{Value, json};

use crate::reader::{Motion, Vec3};
use crate::run::{Folder, greatest, number, repository, sample, sample_text};

fn glb_json(folder: &Folder, name: &str) -> Value {
    let bytes = std::fs::read(folder.path(name)).unwrap();
    serde_json::Deserializer::from_slice(&bytes[20..]).into_iter().next().unwrap().unwrap()
}

/// The furthest that a joint is, in the last frame, from its first place beside the hips.
fn seam(motion: &Motion) -> f64 {
    let reach = |name: &str, frame: usize| motion.at(name, frame) - motion.at("Hips", frame);
    greatest(motion.names.iter().map(|name| (reach(name, motion.last()) - reach(name, 0)).norm()))
}

/// How much the hips' height differs between the two halves of a cycle.
fn limp(motion: &Motion) -> f64 {
    let half = motion.last() / 2;
    greatest((0..half).map(|frame| (motion.at("Hips", frame).y - motion.at("Hips", frame + half).y).abs()))
}

/// A folder with `cycle.bvh`: one stride of the run on the spot, which starts in flight, as a game's cycle may.
fn with_game_cycle() -> Folder {
    let source = sample("run");
    let flights = source.flights();
    let [first, last] = [0, 2].map(|flight| (flights[flight].start + flights[flight].end) / 2);
    let problem = format!(
        "clip = 'sample:run'\nroot_motion = 'in_place'\nedit = [{{ type = 'loop', frames = [{first}, {last}] }}]"
    );
    let folder = Folder::edited(&problem, &[]);
    folder.write("cycle.bvh", &folder.read("out/motion.bvh"));
    folder
}

fn edit(folder: &Folder, problem: &str) -> Motion {
    folder.write("p.toml", problem);
    folder.succeed(&["edit", "p.toml", "--out", "again"]);
    Motion::read(&folder.read("again/motion.bvh"))
}

#[test]
fn a_loop_can_turn_and_its_next_cycle_starts_where_it_ends() {
    let problem = "clip = 'sample:run'\nedit = [{ type = 'loop' }, { type = 'curve', radius = 5 }, { type = 'speed', scale = 0.9 }]";
    let folder = Folder::edited(problem, &[]);
    let result = folder.motion();
    let period = result.frames[result.last()][0] * result.frames[0][0].inverse();
    let chord = (result.at("Hips", result.last()) - result.at("Hips", 0)).norm();
    let turn = period.rotation.scaled_axis();
    assert!((turn.y - 2.0 * (chord / 10.0).asin()).abs() < 0.04 && turn.xz().norm() < 1e-4, "{turn}");
    for (joint, last) in result.frames[result.last()].iter().enumerate() {
        assert!(((period * result.frames[0][joint]).translation.vector - last.translation.vector).norm() < 1e-4);
    }
    let step = |from: usize| result.mass_centre(from + 1) - result.mass_centre(from);
    let usual = greatest((1..result.last()).map(|frame| (step(frame) - step(frame - 1)).norm()));
    assert!((period * step(0) - step(result.last() - 1)).norm() < 1.1 * usual);

    for (rest, expected) in [
        ("]\nroot_motion = 'in_place'", "cannot stay in place"),
        (", { type = 'slope', forward = 5 }]", "slope from another side"),
        (", { type = 'force', at = 'chest', force = { left = 9 } }]", "force from another side"),
    ] {
        let folder = Folder::new();
        folder.write(
            "p.toml",
            &format!("clip = 'sample:run'\nedit = [{{ type = 'loop' }}, {{ type = 'curve', radius = 5 }}{rest}"),
        );
        folder.refused(&["edit", "p.toml"], &[expected]);
    }
}

#[test]
fn a_ready_made_cycle_is_taken_whole_and_still_loops_evenly_after_any_edit() {
    let folder = with_game_cycle();
    let source = Motion::read(&folder.read("cycle.bvh"));
    assert_eq!(edit(&folder, "clip = 'cycle.bvh'\nedit = [{ type = 'loop' }]").last(), source.last());
    for edits in
        ["", "{ type = 'gravity', value = 6 }", "{ type = 'load', at = 'chest', mass = 15 }", "{ type = 'mirror' }"]
    {
        let result = edit(&folder, &format!("clip = 'cycle.bvh'\nedit = [{edits}]"));
        assert!(
            seam(&result) < 1e-4 && (result.at("Hips", 0) - result.at("Hips", result.last())).norm() < 1e-4,
            "{edits}"
        );
        assert!(limp(&result) < limp(&source) + 0.01, "{edits}: {} against {}", limp(&result), limp(&source));
    }
    // An edit that holds to the end alone asks for an open clip.
    let reaching = "{ type = 'pin', joint = 'left_hand', frames = [30, 99], move = { up = 0.2 } }";
    assert!(seam(&edit(&folder, &format!("clip = 'cycle.bvh'\nedit = [{reaching}]"))) > 0.1);
}

#[test]
fn a_hand_that_is_pinned_along_the_heading_repeats_with_its_loop() {
    let pin =
        "{ type = 'pin', joint = 'left_hand', to = 'chest', move = { forward = 0.3, left = 0.2 }, space = 'heading' }";
    let result = Folder::result("walk", &format!("{pin}, {{ type = 'loop' }}"));
    assert!(seam(&result) < 1e-4 && (result.at("LeftHand", 20) - result.at("Hips", 20)).z > 0.25);
}

#[test]
fn a_cycle_without_its_last_frame_gains_it_and_one_can_start_on_either_foot() {
    let folder = with_game_cycle();
    let last = Motion::read(&folder.read("cycle.bvh")).last();
    let result =
        edit(&folder, &format!("clip = 'cycle.bvh'\nframes = [0, {}]\nedit = [{{ type = 'loop' }}]", last - 1));
    assert!(result.last() == last && seam(&result) < 1e-4);
    for (foot, other) in [("Left", "Right"), ("Right", "Left")] {
        let result = edit(&folder, &format!("clip = 'cycle.bvh'\nedit = [{{ type = 'loop', foot = '{foot}' }}]"));
        assert!(
            result.last() == last
                && result.at(&format!("{foot}Toes"), 0).y + 0.1 < result.at(&format!("{other}Foot"), 0).y
        );
    }
}

#[test]
fn an_aligned_result_starts_above_the_origin_along_z_and_its_clip_space_is_still_the_files() {
    let folder = Folder::new();
    folder.write("p.toml", "clip = 'sample:walk'\nframes = [40, 165]\nalign = true\nstage.forward = { x = -1 }");
    folder.succeed(&["convert", "p.toml", "turned.bvh"]);
    // That walk goes along +x, so this wind is from ahead.
    let wind = "{ type = 'force', at = 'chest', force = { x = -90 }, space = 'clip' }";
    let result = edit(&folder, &format!("clip = 'turned.bvh'\nframes = [20, 125]\nalign = true\nedit = [{wind}]"));
    let way = result.at("Hips", result.last());
    assert!(result.at("Hips", 0).xz().norm() < 1e-4 && way.x.abs() < 0.03 * way.z, "{way}");
    let lean = result.at("Neck", 50) - result.at("Hips", 50);
    assert!(lean.z > 0.06 && lean.x.abs() < 0.03, "{lean}");
    let text = folder.read("again/motion.bvh");
    folder.succeed(&["edit", "again/problem.toml", "--out", "third"]);
    assert!(Motion::read(&folder.read("third/motion.bvh")).distance(&Motion::read(&text)) < 1e-3);
}

#[test]
fn a_root_bone_carries_the_travel_and_the_heading_and_leaves_the_body_where_it_was() {
    let problem = "clip = 'sample:walk'\nalign = true\nedit = [{ type = 'loop' }, { type = 'curve', radius = -3 }]";
    let plain = Folder::edited(problem, &[]).motion();
    let folder = Folder::edited(problem, &["--root-motion", "bone"]);
    let result = folder.motion();
    assert!(result.names[0] == "root" && result.like(&plain).distance(&plain) < 1e-4);
    let root = |frame: usize| result.frames[frame][0];
    assert!(root(0).translation.vector.norm() < 0.005 && root(0).rotation.angle() < 0.02);
    let step = root(0).inverse() * root(1);
    for frame in 0..result.last() {
        assert!(((root(frame) * step).translation.vector - root(frame + 1).translation.vector).norm() < 1e-4);
        assert!((result.at("Hips", frame) - root(frame).translation.vector).xz().norm() < 0.08);
    }
    let [first, last] = [0, result.last()].map(|frame| root(frame).inverse() * result.frames[frame][1]);
    assert!(
        (first.translation.vector - last.translation.vector).norm() < 1e-4
            && first.rotation.angle_to(&last.rotation) < 1e-3
    );
    let turned = UnitQuaternion::from_scaled_axis(-root(result.last()).translation.vector.norm() / 3.0 * Vec3::y());
    assert!(root(result.last()).rotation.angle_to(&turned) < 0.04);

    // A rig that has a root bone gets no second one, in any format.
    folder.succeed(&["convert", "sample:walk", "bare.glb"]);
    folder.succeed(&["convert", "bare.glb", "rooted.glb", "--root-motion", "bone"]);
    folder.succeed(&["convert", "rooted.glb", "twice.fbx", "--root-motion", "bone"]);
    let twice = folder.converted("twice.fbx", &[]).in_units_of(1.0);
    assert_eq!(twice.names[..2], ["root", "Hips"]);
    assert!(twice.like(&sample("walk")).distance(&sample("walk")) < 1e-3 && twice.at("root", 100).y.abs() < 0.01);
    assert!((twice.at("root", 100) - twice.at("Hips", 100)).xz().norm() < 0.06);
    let scene = glb_json(&folder, "rooted.glb");
    let joints = scene["skins"][0]["joints"].as_array().unwrap();
    assert!(joints.iter().any(|joint| scene["nodes"][number(joint) as usize]["name"] == "root"));
}

#[test]
fn a_joint_above_the_pelvis_that_is_part_of_the_body_turns_with_it_and_stays_off_the_floor() {
    let walk = sample_text("walk");
    let (head, rows) = walk.split_once("MOTION").unwrap();
    let channels = "Zrotation Yrotation Xrotation";
    let hips = format!("{channels}\nJOINT Hips\n{{\nOFFSET 0 0 3\nCHANNELS 3 {channels}");
    let head = head.replace("ROOT Hips", "ROOT Base").replacen(channels, &hips, 1);
    let with_hips = |row: &str| {
        let mut values: Vec<&str> = row.split_whitespace().collect();
        if values.len() > 6 {
            values.splice(6..6, ["0"; 3]);
        }
        values.join(" ") + "\n"
    };
    let folder = Folder::new();
    folder.write("biped.bvh", &format!("{head}}}\nMOTION{}", rows.lines().map(with_hips).collect::<String>()));
    for root_motion in ["travel", "bone"] {
        let edits = "[{ type = 'loop' }, { type = 'curve', radius = 2 }]";
        let result = edit(&folder, &format!("clip = 'biped.bvh'\nroot_motion = '{root_motion}'\nedit = {edits}"));
        let base = result.names.iter().position(|name| name == "Base").unwrap();
        for frame in &result.frames {
            let hips = frame[base].inverse() * frame[base + 1];
            assert!((hips.translation.vector - 0.03 * Vec3::z()).norm() < 1e-3 && hips.rotation.angle() < 1e-3);
        }
    }
}

#[test]
fn an_fbx_has_the_sources_names_unit_and_axes_and_the_poses_of_the_bvh() {
    let folder = Folder::edited("clip = 'sample:jump'\nname = 'Hop & \"skip\"'", &["--format", "fbx,glb"]);
    let written = folder.motion();
    assert!(folder.converted("out/motion.fbx", &[]).like(&written).distance(&written) < 1e-4);
    let seen = folder.inspect("out/motion.fbx");
    assert_eq!((number(&seen["metres_per_unit"]), &seen["up_axis"]), (0.01, &json!("y")));
    folder.succeed(&["convert", "out/motion.fbx", "named.bvh", "--animation", "Hop & \"skip\""]);
    assert_eq!(glb_json(&folder, "out/motion.glb")["animations"][0]["name"], "Hop & \"skip\"");

    // Its nodes have pivots, pre-rotations and another rotation order.
    let folder = Folder::with_files();
    let source = folder.converted("arm.fbx", &[]);
    for _ in 0..2 {
        folder.succeed(&["convert", "arm.fbx", "again.fbx"]);
    }
    assert!(folder.converted("again.fbx", &[]).distance(&source) < 1e-4);
    folder.refused(&["convert", "again.fbx", "arm.fbx"], &["arm.fbx"]);
}

#[test]
fn footsteps_are_written_as_events_at_the_frames_in_which_feet_land() {
    let folder =
        Folder::edited("clip = 'sample:run'\nedit = [{ type = 'gravity', value = 'mars' }]", &["--format", "glb"]);
    let (result, table) = (folder.motion(), folder.read("out/events.csv"));
    let events = glb_json(&folder, "out/motion.glb")["animations"][0]["extras"]["events"].clone();
    assert_eq!(table.lines().count(), events.as_array().unwrap().len() + 1);
    for side in ["Left", "Right"] {
        let own = events
            .as_array()
            .unwrap()
            .iter()
            .filter(|own| own["name"] == "footstep" && own["foot"] == side.to_lowercase());
        let frames: Vec<f64> = own.map(|event| number(&event["time"]) / result.step).collect();
        let stances: Vec<_> = result.stances(side).into_iter().filter(|stance| stance.start > 0).collect();
        assert_eq!(frames.len(), stances.len());
        assert!(
            frames.iter().zip(stances).all(|(frame, stance)| (frame - stance.start as f64).abs() < 4.5),
            "{frames:?}"
        );
    }
}

#[test]
fn a_batch_collects_a_set_of_aligned_loops_that_start_on_one_foot_into_one_file() {
    let folder = Folder::new();
    let plan = std::fs::read_to_string(repository("problems/batch/locomotion.toml")).unwrap();
    let plan = plan
        .replace("../clips/walk.bvh", "sample:walk")
        .replace("../clips/run.bvh", "sample:run")
        .replace("0.8, 1, 1.2", "0.8");
    let plan: Vec<&str> = plan.lines().filter(|line| !line.contains("= -") && !line.contains("forward = 8")).collect();
    folder.write("plan.toml", &plan.join("\n"));
    for _ in 0..2 {
        assert!(folder.succeed(&["batch", "plan.toml", "--out", "set"]).starts_with("4 solved"));
    }
    let scene = glb_json(&folder, "set/motions.glb");
    let names: Vec<&str> =
        scene["animations"].as_array().unwrap().iter().map(|own| own["name"].as_str().unwrap()).collect();
    let expected =
        ["run_0.8_slope_forward_0", "run_0.8_curve_radius_6", "walk_0.8_slope_forward_0", "walk_0.8_curve_radius_6"];
    assert_eq!(names, expected);
    let summary = folder.read("set/summary.csv");
    for (name, row) in names.iter().zip(summary.lines().skip(1)) {
        let own = Motion::read(&folder.read(&format!("set/{}/motion.bvh", row.split(',').next().unwrap())));
        let collected = folder.converted("set/motions.glb", &["--animation", name]).in_units_of(1.0);
        assert!(collected.like(&own).distance(&own) < 1e-3, "{name}");
        assert!(
            own.at("Hips", 0).xz().norm() < 1e-4 && own.at("LeftToes", 0).y + 0.02 < own.at("RightFoot", 0).y,
            "{name}"
        );
    }
    assert_eq!(scene["animations"][0]["extras"]["loop"], true);
}
