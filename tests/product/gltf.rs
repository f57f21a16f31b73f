//! Valid glTF as other programs write it: read right, and written back with nothing lost.

use nalgebra::Matrix4;
use serde_json::{Value, json};

use crate::reader::{Motion, Vec3};
use crate::run::{Folder, number, sample};
use crate::scene::{Scene, assert_near, index};

fn run(folder: &Folder) -> Scene {
    Scene::converted(folder, "sample:run", &[])
}

fn retargeted(folder: &Folder, clip: &str, rig: &str) -> Scene {
    folder.write("retarget.toml", &format!("clip = '{clip}'\nedit = [{{ type = 'retarget', to = '{rig}' }}]"));
    Scene::converted(folder, "retarget.toml", &[])
}

/// The scene with no track but that of the hips' travel, which has a key at each of `times`.
fn keyed_at(folder: &Folder, times: &[f64]) -> Scene {
    let mut scene = run(folder);
    scene.list("/animations/0/channels").clear();
    scene.slide("Hips", times, |time| Vec3::new(0.0, 1.0, time - times[0]));
    scene
}

fn frames_and_rate(folder: &Folder, scene: &Scene) -> (usize, f64) {
    scene.write(folder, "keys.gltf");
    let inspection = folder.inspect("keys.gltf");
    (index(&inspection["frames"]), (100.0 / number(&inspection["frame_time"])).round() / 100.0)
}

fn pointer(to: &str) -> Value {
    json!({ "path": "pointer", "extensions": { "KHR_animation_pointer": { "pointer": to } } })
}

/// The sample run with an IK target as a second root of its skin, a torch in the right hand and a ball that passes by.
fn run_with_props(folder: &Folder) -> Scene {
    let source = run(folder);
    let (mut scene, times) = (source.clone(), source.key_times("Hips", "translation"));
    let target = scene.add_node(json!({ "name": "Target", "translation": [0.19, -0.11, -0.01] }), Some("Armature"));
    scene.push("/skins/0/joints", target.into());
    scene.slide("Target", &times, |time| source.at("LeftHand", time));
    scene.add_node(json!({ "name": "Torch", "mesh": 0 }), None);
    let grip = nalgebra::Vector4::new(0.0, -0.1, 0.1, 1.0);
    scene.slide("Torch", &times, |time| (source.world(source.node("RightHand"), time) * grip).xyz());
    scene.add_node(json!({ "name": "Ball", "mesh": 0 }), None);
    scene.slide("Ball", &[0.0, 1.65], |time| Vec3::new(time, 0.0, 2.0));
    scene
}

#[test]
fn hips_that_are_no_joint_of_the_skin_are_the_root() {
    let folder = Folder::new();
    let mut scene = run(&folder);
    scene.list("/skins/0/joints").remove(0);
    scene.write(&folder, "hero.gltf");
    let (inspection, run) = (folder.inspect("hero.gltf"), sample("run"));
    assert!(inspection["joints"] == 24 && inspection["humanoid"] == true, "{inspection}");
    assert!(folder.converted("hero.gltf", &[]).in_units_of(1.0).like(&run).distance(&run) < 1e-4);

    // With no trunk in the skin and still legs, the search starts from an arm.
    scene.list("/skins/0/joints").drain(..2);
    let legs = scene.node("LeftThigh");
    scene.list("/animations/0/channels").retain(|channel| index(&channel["target"]["node"]) < legs);
    scene.write(&folder, "hero.gltf");
    assert_eq!(folder.inspect("hero.gltf")["joints"], 24);
}

#[test]
fn a_copy_of_the_skeleton_for_another_skin_is_no_part_of_the_body() {
    let folder = Folder::new();
    let mut scene = run(&folder);
    let shift = scene.list("/nodes").len() - 1;
    let shifted = |node: &Value| Value::from(index(node) + shift);
    let bones = scene.list("/nodes")[1..shift].to_vec();
    for mut node in bones {
        node["children"] = node["children"].as_array().into_iter().flatten().map(shifted).collect();
        scene.push("/nodes", node);
    }
    for mut channel in scene.list("/animations/0/channels").clone() {
        channel["target"]["node"] = shifted(&channel["target"]["node"]);
        scene.push("/animations/0/channels", channel);
    }
    let joints: Value = scene.list("/skins/0/joints").iter().map(shifted).collect();
    scene.push("/nodes/0/children", joints[0].clone());
    scene.push("/skins", json!({ "joints": joints }));
    scene.write(&folder, "hero.gltf");
    assert_eq!(folder.inspect("hero.gltf")["joints"], 24);
}

#[test]
fn ik_targets_and_held_props_go_with_an_edit_and_other_props_keep_their_paths() {
    let folder = Folder::new();
    run_with_props(&folder).write(&folder, "hero.gltf");
    folder.succeed(&["edit", "hero.gltf", "--gravity", "mars", "--format", "gltf", "--out", "out"]);
    let (edited, time_map) = (Scene::read(&folder, "out/motion.gltf"), &folder.report()["time_map"]);
    for (frame, time) in edited.key_times("Hips", "translation").into_iter().enumerate().step_by(7) {
        assert_near(edited.at("Target", time), edited.at("LeftHand", time));
        assert!(((edited.at("Torch", time) - edited.at("RightHand", time)).norm() - 0.02_f64.sqrt()).abs() < 2e-4);
        assert_near(edited.at("Ball", time), [number(&time_map[frame]) / 60.0, 0.0, 2.0]);
    }
}

#[test]
fn a_target_rigs_ik_target_joins_its_hand() {
    let folder = Folder::new();
    let mut rig = run_with_props(&folder);
    rig.json.as_object_mut().unwrap().remove("animations");
    rig.write(&folder, "rig.gltf");
    let walk = retargeted(&folder, "sample:walk", "rig.gltf");
    assert_near(walk.at("Target", 1.0), walk.at("LeftHand", 1.0));
}

#[test]
fn a_node_above_the_skeleton_keeps_its_motion_and_stops_with_a_clip_put_in_place() {
    let folder = Folder::new();
    let source = run(&folder);
    let (mut scene, times) = (source.clone(), source.key_times("Hips", "translation"));
    let travel = |time: f64| Vec3::new(0.0, 0.0, 3.4 * time);
    scene.add_node(json!({ "name": "Shadow", "mesh": 0 }), Some("Armature"));
    scene.slide("Armature", &times, travel);
    scene.slide("Hips", &times, |time| source.at("Hips", time) - travel(time));
    scene.write(&folder, "hero.gltf");

    let written = Scene::converted(&folder, "hero.gltf", &[]);
    assert_near(written.at("Shadow", 1.5), travel(1.5));
    assert_near(written.at("LeftFoot", 1.5), source.at("LeftFoot", 1.5));
    let cropped = Scene::converted(&folder, "hero.gltf", &["--frames", "60:99"]);
    assert_near(cropped.at("Shadow", 0.5), travel(1.5));
    let in_place = Scene::converted(&folder, "hero.gltf", &["--root-motion", "in_place"]);
    assert!(in_place.at("Shadow", 1.5).norm() < 0.1 && in_place.at("Hips", 1.5).z.abs() < 0.1);
}

#[test]
fn a_target_rig_keeps_its_rest_pose_with_matrices_and_with_no_skin() {
    let folder = Folder::new();
    let mut source = run(&folder);
    source.json.as_object_mut().unwrap().remove("animations");
    let (mut with_matrices, mut with_no_skin) = (source.clone(), source.clone());
    for node in with_matrices.list("/nodes").iter_mut().filter(|node| node.get("mesh").is_none()) {
        let translation = Vec3::from_iterator(node["translation"].as_array().unwrap().iter().map(number));
        node.as_object_mut().unwrap().retain(|key, _| key == "name" || key == "children");
        node["matrix"] = json!(Matrix4::new_translation(&translation).as_slice());
    }
    with_no_skin.json.as_object_mut().unwrap().remove("skins");
    *with_no_skin.list("/nodes").last_mut().unwrap() = json!({ "name": "Bones" });

    source.write(&folder, "rig.gltf");
    let wanted = retargeted(&folder, "sample:walk", "rig.gltf");
    for rig in [with_matrices, with_no_skin] {
        rig.write(&folder, "rig.gltf");
        let mut written = retargeted(&folder, "sample:walk", "rig.gltf");
        assert_near(written.at("LeftFoot", 1.0), wanted.at("LeftFoot", 1.0));
        written.json["animations"] = Value::Null;
        for joint in ["Hips", "LeftHand", "RightToes"] {
            assert_near(written.at(joint, 0.0), source.at(joint, 0.0));
        }
    }
}

#[test]
fn key_times_in_single_precision_give_the_frames_that_were_meant() {
    let folder = Folder::new();
    for (start, step, frames, rate) in [
        (0.0, 1.0 / 120.0, 16_201, 120.0),
        (3600.0, 1.0 / 120.0, 1201, 120.0),
        (36_000.0, 1.0 / 60.0, 200, 60.0),
        (0.0, 0.008_333_3, 3000, 120.0),
        (0.5, 1.001 / 30.0, 900, 29.97),
    ] {
        let times: Vec<f64> = (0..frames).map(|frame| start + frame as f64 * step).collect();
        assert_eq!(frames_and_rate(&folder, &keyed_at(&folder, &times)), (frames, rate), "from {start}");
    }
}

#[test]
fn keys_that_start_late_keep_their_values_and_their_times() {
    let folder = Folder::new();
    let times: Vec<f64> = (0..121).map(|frame| 3600.0 + f64::from(frame) / 120.0).collect();
    keyed_at(&folder, &times).write(&folder, "late.gltf");
    let motion = folder.converted("late.gltf", &[]).in_units_of(1.0);
    assert!((0..121).all(|frame| (motion.at("Hips", frame).z - frame as f64 / 120.0).abs() < 2e-6));
    let written = Scene::converted(&folder, "late.gltf", &[]).key_times("Hips", "translation");
    assert_eq!(written, times.iter().map(|&time| f64::from(time as f32)).collect::<Vec<f64>>());
    assert_eq!(retargeted(&folder, "late.gltf", "sample:walk").key_times("Hips", "translation")[0], 3600.0);
}

#[test]
fn keys_that_are_not_frames_are_sampled_at_60_a_second() {
    let folder = Folder::new();
    let at_frames = |frames: &[u32], rate: f64| {
        keyed_at(&folder, &frames.iter().map(|&frame| f64::from(frame) / rate).collect::<Vec<f64>>())
    };
    assert_eq!(frames_and_rate(&folder, &at_frames(&[0, 4, 8, 12, 13, 16, 20, 24], 60.0)), (25, 60.0));
    // These are frames, of which one has no key.
    assert_eq!(frames_and_rate(&folder, &at_frames(&[0, 1, 2, 3, 5, 6], 30.0)), (7, 30.0));

    let mut cubic = at_frames(&[0, 1, 2], 10.0);
    // Each key is a tangent in, a value and a tangent out. All leave upward at 1 m/s and arrive level.
    let output = cubic.add_floats(&[0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0].repeat(3), 3);
    let sampler = cubic.list("/animations/0/samplers").last_mut().unwrap();
    sampler["output"] = output.into();
    sampler["interpolation"] = "CUBICSPLINE".into();
    assert_eq!(frames_and_rate(&folder, &cubic), (13, 60.0));
    assert_near(folder.converted("keys.gltf", &[]).in_units_of(1.0).at("Hips", 3), [0.0, 1.0125, 0.0]);
}

#[test]
fn animation_pointers_move_nodes_and_keep_their_other_targets() {
    let folder = Folder::new();
    let source = run(&folder);
    let mut scene = source.clone();
    for channel in scene.list("/animations/0/channels") {
        let target = &channel["target"];
        channel["target"] = pointer(&format!("/nodes/{}/{}", target["node"], target["path"].as_str().unwrap()));
    }
    let colour = pointer("/materials/0/pbrMetallicRoughness/baseColorFactor");
    let output = scene.add_floats(&[0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0], 4);
    scene.add_channel(colour.clone(), &[0.0, 10.0], output);
    let visible = pointer("/nodes/25/extensions/KHR_node_visibility/visible");
    let view = scene.add_view(&[1, 0]);
    let output =
        scene.push("/accessors", json!({ "bufferView": view, "componentType": 5121, "count": 2, "type": "SCALAR" }));
    scene.add_channel(visible.clone(), &[0.0, 0.51], output)["interpolation"] = "STEP".into();
    scene.write(&folder, "hero.gltf");

    let written = Scene::converted(&folder, "hero.gltf", &[]);
    assert_near(written.at("LeftFoot", 1.0), source.at("LeftFoot", 1.0));
    let colours = written.numbers(&written.sampler(&colour).unwrap()["output"]);
    assert!(colours.len() == 400 && (colours[4 * 60] - 0.1).abs() < 1e-5);
    let visible = written.sampler(&visible).unwrap();
    assert_eq!(written.numbers(&visible["output"])[30..32], [1.0, 0.0]);
    assert!(visible["interpolation"] == "STEP");
    assert_eq!(written.json["accessors"][index(&visible["output"])]["componentType"], 5121);
}

#[test]
fn an_accessor_with_no_view_holds_zeros_but_for_its_sparse_values() {
    let folder = Folder::new();
    let mut scene = keyed_at(&folder, &[0.0, 0.1, 0.2]);
    let indices = scene.add_view(&[1]);
    let values = scene.add_view(&[1_f32, 2.0, 3.0].map(f32::to_le_bytes).concat());
    let sparse = json!({
        "count": 1, "indices": { "bufferView": indices, "componentType": 5121 }, "values": { "bufferView": values },
    });
    *scene.list("/accessors").iter_mut().nth_back(1).unwrap() =
        json!({ "componentType": 5126, "count": 3, "type": "VEC3", "sparse": sparse });
    scene.write(&folder, "hero.gltf");
    let written = Scene::converted(&folder, "hero.gltf", &[]);
    assert_near(written.at("Hips", 0.1), [1.0, 2.0, 3.0]);
    assert_near(written.at("Hips", 0.2), [0.0; 3]);
}

#[test]
fn a_key_that_is_not_a_number_names_its_node() {
    let folder = Folder::new();
    let mut scene = run(&folder);
    scene.slide("LeftShin", &[0.0, 1.0], |_| Vec3::repeat(f64::NAN));
    scene.write(&folder, "hero.gltf");
    folder.refused(&["inspect", "hero.gltf"], &["translation of \"LeftShin\"", "not a number"]);
}

#[test]
fn a_replaced_animation_leaves_the_file_and_what_shares_its_data_stays() {
    let folder = Folder::new();
    run(&folder).write(&folder, "hero.gltf");
    // Read from glTF, the tips of the limbs are joints, and get tracks too.
    let mut scene = Scene::converted(&folder, "hero.gltf", &[]);
    let size = scene.buffer.len();
    let hips = scene.json["animations"][0]["samplers"][0].clone();
    let channel = scene.json["animations"][0]["channels"][0].clone();
    scene.push("/animations", json!({ "name": "Slide", "samplers": [hips], "channels": [channel] }));
    let shared = scene.json["animations"][0]["samplers"][1]["output"].clone();
    scene.json["extensions"] = json!({ "STUDIO_curves": { "curve": shared } });
    // Some exporters put every track in one view.
    let mut in_one_view = scene.clone();
    in_one_view.json["bufferViews"] = json!([{ "buffer": 0, "byteOffset": 0, "byteLength": size }]);
    for accessor in in_one_view.list("/accessors") {
        accessor["byteOffset"] = scene.json["bufferViews"][index(&accessor["bufferView"])]["byteOffset"].clone();
        accessor["bufferView"] = 0.into();
    }

    for source in [scene, in_one_view] {
        source.write(&folder, "hero.gltf");
        let mut sizes = Vec::new();
        for _ in 0..3 {
            let written = Scene::converted(&folder, "hero.gltf", &[]);
            for kept in [&shared, &hips["input"], &hips["output"], &source.json["skins"][0]["inverseBindMatrices"]] {
                assert_eq!(written.numbers(kept), source.numbers(kept));
            }
            assert_near(written.vertices("Bones", 1.0)[100], source.vertices("Bones", 1.0)[100]);
            sizes.push((written.buffer.len(), written.json["accessors"].as_array().unwrap().len()));
            written.write(&folder, "hero.gltf");
        }
        // The three tracks that are shared have 100 keys of 1, 3 and 4 floats. The extension's number may also be a view's.
        assert!(sizes[1].0 <= size + 3300 && sizes[2] == sizes[1], "{size} {sizes:?}");
    }
}

#[test]
fn skin_weights_in_bytes_and_shorts_add_up_to_one() {
    let folder = Folder::new();
    let bytes = [100_u8, 50, 50, 0].to_vec();
    let shorts = [100_u16, 100, 100, 100].map(u16::to_le_bytes).concat();
    for (component_type, stored, wanted) in
        [(5121, bytes, [127.0, 64.0, 64.0, 0.0]), (5123, shorts, [16384.0, 16384.0, 16384.0, 16383.0])]
    {
        let mut scene = run(&folder);
        let accessor = scene.json["meshes"][0]["primitives"][0]["attributes"]["WEIGHTS_0"].clone();
        let count = index(&scene.json["accessors"][index(&accessor)]["count"]);
        let view = scene.add_view(&stored.repeat(count));
        scene.json["accessors"][index(&accessor)] = json!({
            "bufferView": view, "componentType": component_type, "normalized": true, "count": count, "type": "VEC4",
        });
        scene.write(&folder, "hero.gltf");
        assert_eq!(Scene::converted(&folder, "hero.gltf", &[]).numbers(&accessor), wanted.repeat(count));
    }
}

#[test]
fn a_failed_solve_writes_its_attempt_into_the_scene() {
    let folder = Folder::new();
    run(&folder).write(&folder, "hero.gltf");
    assert_eq!(folder.ballon(&["edit", "hero.gltf", "--impact", "0.5", "--no-refine", "--out", "out"]).code, 1);
    let attempt = Motion::read(&folder.read("out/failed.bvh")).in_units_of(1.0);
    assert!(folder.converted("out/failed.glb", &[]).in_units_of(1.0).distance(&attempt) < 1e-3);
    assert!(!folder.path("out/motion.glb").exists());
    folder.succeed(&["edit", "hero.gltf", "--out", "out"]);
    assert!(!folder.path("out/failed.glb").exists());
}
