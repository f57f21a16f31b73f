//! glTF, FBX and ASF/AMC, in and out.

use serde_json::{Value, json};

use crate::reader::{Motion, Vec3};
use crate::run::{Folder, number, sample, sample_text};

fn scene(folder: &Folder, name: &str) -> Value {
    serde_json::from_str(&folder.read(name)).unwrap()
}

#[track_caller]
fn assert_at(motion: &Motion, joint: &str, frame: usize, wanted: [f64; 3]) {
    let found = 100.0 * motion.at(joint, frame);
    assert!((found - Vec3::from(wanted)).norm() < 1e-3, "{joint} is at {found}");
}

#[test]
fn a_clip_comes_back_from_gltf_with_its_poses_names_and_rate() {
    let (folder, run) = (Folder::new(), sample("run"));
    for name in ["run.glb", "run.gltf"] {
        folder.succeed(&["convert", "sample:run", name]);
        let back = folder.converted(name, &[]).in_units_of(1.0);
        assert!(back.like(&run).distance(&run) < 1e-4 && (back.step - run.step).abs() < 1e-6);
    }
    assert_eq!(folder.converted("run.glb", &["--fps", "30"]).frames.len(), 50);
}

#[test]
fn an_edited_gltf_keeps_its_scene_and_its_other_animations() {
    let folder = Folder::new();
    folder.succeed(&["convert", "sample:run", "hero.gltf"]);
    let mut source = scene(&folder, "hero.gltf");
    let mut second = source["animations"][0].clone();
    second["name"] = "Sprint".into();
    source["animations"].as_array_mut().unwrap().push(second);
    source["extras"] = json!({ "studio": "<b>" });
    folder.write("hero.gltf", &source.to_string());

    folder.refused(&["edit", "hero.gltf", "--animation", "walk"], &["no animation \"walk\"", "\"Sprint\""]);
    let edits = ["--gravity", "mars", "--limb-length", "left_leg=0.9", "--format", "gltf", "--out", "out"];
    folder.succeed(&[&["edit", "hero.gltf", "--animation", "sprint"][..], &edits].concat());
    let written = scene(&folder, "out/motion.gltf");
    for kept in ["/nodes", "/meshes", "/skins", "/materials", "/extras", "/animations/0", "/animations/1/name"] {
        assert_eq!(written.pointer(kept).unwrap(), source.pointer(kept).unwrap(), "{kept}");
    }
    let edited = folder.motion().in_units_of(1.0);
    assert!(edited.frames.len() > 110);
    assert!(folder.converted("out/motion.glb", &["--animation", "1"]).in_units_of(1.0).distance(&edited) < 1e-4);

    folder.succeed(&["edit", "out/problem.toml", "--out", "again"]);
    assert_eq!(folder.read("again/motion.bvh"), folder.read("out/motion.bvh"));
}

#[test]
fn an_fbx_file_gives_each_take_and_keeps_its_skin() {
    let folder = Folder::with_files();
    assert_eq!(folder.inspect("arm.fbx")["animations"], json!(["Bend", "Slide"]));
    let bend = folder.converted("arm.fbx", &[]);
    assert_eq!(bend.frames.len(), 31);
    assert_at(&bend, "Hand", 0, [70.0, 100.0, 0.0]);
    assert_at(&bend, "Hand", 10, [40.0 + 15.0 * 3_f64.sqrt(), 115.0, 0.0]);
    assert_at(&folder.converted("arm.fbx", &["--animation", "Slide"]), "Hand", 30, [120.0, 100.0, 0.0]);

    folder.succeed(&["convert", "arm.fbx", "arm.gltf"]);
    assert!(folder.converted("arm.gltf", &[]).in_units_of(1.0).like(&bend).distance(&bend) < 1e-5);
    let written = scene(&folder, "arm.gltf");
    let item = |list: &str, index: &Value| &written[list][number(index) as usize];
    assert_eq!(item("nodes", &written["skins"][0]["joints"][0])["name"], "Lower");
    let corners = item("accessors", &written["meshes"][0]["primitives"][0]["attributes"]["POSITION"]);
    assert!(corners["count"] == 3 && (number(&corners["max"][0]) - 0.7).abs() < 1e-6);
}

#[test]
fn an_amc_clip_turns_each_bone_about_its_own_axes() {
    let folder = Folder::with_files();
    let arm = folder.converted("arm_01.amc", &[]);
    assert!((arm.step - 1.0 / 120.0).abs() < 1e-6);
    assert_at(&arm, "hand", 0, [4.0, 0.0, -3.0]);
    assert_at(&arm, "hand", 1, [1.0, 2.0, -4.0]);

    folder.write("cut.amc", &folder.read("arm_01.amc").replace("upper 0 90 90", "upper 0 90"));
    folder.refused(&["inspect", "cut.amc"], &["cut.amc:9: ", "2 numbers for 3"]);
    std::fs::rename(folder.path("arm.asf"), folder.path("arm.txt")).unwrap();
    folder.refused(&["inspect", "arm_01.amc"], &["`skeleton`"]);
    folder.succeed(&["inspect", "arm_01.amc", "--skeleton", "arm.txt"]);
}

#[test]
fn convert_refuses_an_unknown_ending_its_own_input_and_an_edit() {
    let folder = Folder::new();
    folder.write("run.bvh", &sample_text("run"));
    folder.write("p.toml", "clip = 'run.bvh'\nedit = [{ type = 'gravity', value = 3 }]");
    folder.refused(&["convert", "run.bvh", "run.usd"], &[".glb"]);
    folder.refused(&["convert", "run.bvh", "./run.bvh"], &["overwrite"]);
    folder.refused(&["convert", "p.toml", "run.glb"], &["p.toml:2: ", "ballon edit"]);
}

#[test]
fn a_thousand_joints_are_read_and_a_clip_past_a_limit_is_refused() {
    let folder = Folder::new();
    let joint = "JOINT j\n{ OFFSET 0 1 0 CHANNELS 0\n";
    let clip = |body: String, rows: usize| {
        let head = "HIERARCHY\nROOT a\n{ OFFSET 0 0 0 CHANNELS 1 Xrotation\n";
        folder.write("c.bvh", &format!("{head}{body}}}\nMOTION\nFrames: 1\nFrame Time: 0.1\n{}", "0\n".repeat(rows)));
    };
    let chain = |depth: usize| joint.repeat(depth) + &"}\n".repeat(depth);
    clip(chain(1000), 2);
    folder.succeed(&["convert", "c.bvh", "c.glb"]);
    for (body, rows, limit) in
        [(chain(2000), 1, "1500 deep"), (chain(1).repeat(5000), 1, "4000 joints"), (chain(1), 2_000_001, "2000000")]
    {
        clip(body, rows);
        folder.refused(&["inspect", "c.bvh"], &[limit]);
    }
}

#[test]
#[ignore = "needs BALLON_CLIPS, a list of BVH files"]
fn bvh_anim_sees_the_same_poses_in_converted_captures() {
    let (folder, mut compared) = (Folder::new(), 0);
    for path in std::env::var("BALLON_CLIPS").unwrap().lines() {
        let text = std::fs::read_to_string(path).unwrap();
        if std::panic::catch_unwind(|| bvh_anim::from_str(&text).is_ok()).unwrap_or(false) {
            let source = Motion::read(&text);
            let reach = |joint: &String| (source.at(joint, 0) - source.frames[0][0].translation.vector).norm();
            let height = source.names.iter().map(reach).fold(0.0, f64::max);
            folder.write("source.bvh", &text);
            assert!(folder.converted("source.bvh", &[]).distance(&source) < 1e-5 * height, "{path}");
            compared += 1;
        }
    }
    println!("bvh_anim reads {compared}");
    assert!(compared > 0);
}
