//! What `inspect` and the reports say of a robot.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::run::{Folder, number, repository};

const HINGES: usize = 21;

fn sample_robot(ending: &str) -> String {
    std::fs::read_to_string(repository(&format!("problems/robots/biped.{ending}"))).unwrap()
}

fn with_robots() -> Folder {
    let folder = Folder::new();
    ["urdf", "xml"].into_iter().for_each(|ending| folder.write(&format!("biped.{ending}"), &sample_robot(ending)));
    folder
}

fn named<'a>(hinges: &'a Value, name: &str) -> &'a Value {
    hinges.as_array().unwrap().iter().find(|hinge| hinge["name"] == name).unwrap()
}

/// A second of the sample robot standing at 30 frames a second, while its last hinge, the right elbow, bends at 2 rad/s.
fn bending_an_elbow() -> String {
    let mut rows = String::new();
    for frame in 0..=30 {
        let elbow = -0.2 - 2.0 * f64::from(frame) / 30.0;
        writeln!(rows, "0,0,0.73,0,0,0,1,{}{elbow}", "0,".repeat(HINGES - 1)).unwrap();
    }
    rows
}

#[test]
fn a_robots_file_is_shown_with_its_sizes_and_limits() {
    let folder = with_robots();
    let [urdf, mjcf] = ["biped.urdf", "biped.xml"].map(|file| folder.inspect(file));
    for seen in [&urdf, &mjcf] {
        assert_eq!((number(&seen["mass"]), number(&seen["robot"]["height"])), (35.0, 1.3));
        assert_eq!((&seen["parts"]["right_knee"], &seen["parts"]["chest"]), (&json!("right_shin"), &json!("torso")));
        assert_eq!(seen["robot"]["hinges"].as_array().unwrap().len(), HINGES);
        assert_eq!(
            seen["robot"]["soles"][0],
            json!({ "foot": "left", "link": "left_foot", "from": "shapes", "back": 0.065, "front": 0.135, "width": 0.08, "depth": 0.05 })
        );
        assert!(seen.get("frames").is_none() && seen.get("handles").is_none());
    }
    let knee = |speed: Value, armature: f64| json!({ "name": "left_knee", "part": "left_knee", "range": [-0.05, 2.6], "speed": speed, "torque": 140.0, "armature": armature });
    assert_eq!(*named(&urdf["robot"]["hinges"], "left_knee"), knee(json!(22.0), 0.0));
    assert_eq!(*named(&mjcf["robot"]["hinges"], "left_knee"), knee(Value::Null, 0.025));
    assert_eq!(named(&urdf["robot"]["hinges"], "right_hip_yaw")["part"], "right_hip");
    assert_eq!(urdf["warnings"], json!([]));

    let ran = folder.ballon(&["inspect", "biped.xml"]);
    let lines: Vec<String> =
        ran.stdout.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    for line in [
        "robot \"biped\", 1.30 m, 35.0 kg",
        "left_ankle left_foot",
        "left 0.065 0.135 0.080 0.050 the collision shapes of left_foot",
        "left_knee left_knee -0.05 to 2.60 none 140.0 0.0250",
    ] {
        assert!(lines.iter().any(|own| own == line), "no `{line}` in: {}", ran.stdout);
    }
    assert!(ran.stderr.contains("no speed limit for any hinge"), "{}", ran.stderr);

    folder.write(
        "meshed.urdf",
        &sample_robot("urdf").replace(r#"<sphere radius="0.09"/>"#, r#"<mesh filename="head.stl"/>"#),
    );
    assert_eq!(folder.inspect("meshed.urdf")["robot"]["absent_meshes"], json!(["head.stl"]));
}

#[test]
fn the_parts_that_are_shown_can_be_given_back() {
    let folder = with_robots();
    let retargeted = |parts: &Value| {
        let edit = json!({ "type": "retarget", "to": "biped.urdf", "parts": parts });
        folder.write("p.json", &json!({ "clip": "sample:run", "edit": [edit] }).to_string());
        folder.inspect("p.json")
    };
    let found = retargeted(&json!({}));
    assert_eq!(found["parts"].as_object().unwrap().len(), 16);
    assert_eq!(retargeted(&found["parts"]), found);
}

#[test]
fn a_problem_shows_its_robot_as_amended_and_no_handles() {
    let folder = with_robots();
    let amended = "[robot]\nsole = { back = 0.04, front = 0.1, width = 0.06, depth = 0.055 }\n\
        limit = [{ joints = '*knee', torque = 90, lower = 0.1 }]";
    folder.write("alone.toml", &format!("clip = 'biped.urdf'\n{amended}"));
    folder.write(
        "run.toml",
        &format!("clip = 'sample:run'\nedit = [{{ type = 'retarget', to = 'biped.urdf' }}]\n{amended}"),
    );
    let [alone, run] = ["alone.toml", "run.toml"].map(|file| folder.inspect(file));
    assert_eq!(
        alone["robot"]["soles"][1],
        json!({ "foot": "right", "link": "right_foot", "from": "given", "back": 0.04, "front": 0.1, "width": 0.06, "depth": 0.055 })
    );
    let knee = named(&alone["robot"]["hinges"], "right_knee");
    assert_eq!((&knee["torque"], &knee["range"]), (&json!(90.0), &json!([0.1, 2.6])));
    assert_eq!((&run["robot"], &run["parts"]), (&alone["robot"], &alone["parts"]));
    assert_eq!((&run["model"], &run["handles"]), (&Value::Null, &json!([])));
    let text = folder.succeed(&["inspect", "run.toml"]);
    assert!(text.contains("torque N·m") && text.contains("footprints") && !text.contains("handles"), "{text}");
    assert!(folder.inspect("sample:run").get("robot").is_none());
}

#[test]
fn a_robots_motion_needs_its_robot() {
    let folder = with_robots();
    folder.write("motion.csv", &bending_an_elbow());
    let seen = folder.succeed(&["inspect", "motion.csv", "--robot", "biped.urdf", "--json"]);
    let seen: Value = serde_json::from_str(&seen).unwrap();
    assert_eq!((&seen["frames"], &seen["robot"]), (&json!(31), &folder.inspect("biped.urdf")["robot"]));
    assert_eq!(seen["footprints"].as_array().unwrap().len(), 2);

    folder.succeed(&["convert", "motion.csv", "motion.npz", "--robot", "biped.urdf"]);
    for motion in ["motion.csv", "motion.npz"] {
        folder.refused(&["inspect", motion], &[motion, "`--robot`"]);
    }
    folder.refused(&["edit", "biped.urdf", "--out", "out"], &["this is a robot, and not a motion"]);
}

#[test]
fn a_robots_written_clip_is_read_back_as_its_own_and_no_other_clip_is() {
    let folder = with_robots();
    folder.write("motion.csv", &bending_an_elbow());
    folder.succeed(&["convert", "motion.csv", "motion.bvh", "--robot", "biped.urdf"]);
    folder.write("long.urdf", &sample_robot("urdf").replace("0 0 -0.3\"", "0 0 -0.35\""));
    folder.write(
        "turned.urdf",
        &sample_robot("urdf").replace("0 1 0\"/> <limit lower=\"-2.5", "1 0 0\"/> <limit lower=\"-2.5"),
    );
    for (clip, robot, cause) in [
        ("sample:run", "biped.urdf", "other joints"),
        ("motion.bvh", "long.urdf", "left_shin is elsewhere"),
        ("motion.bvh", "turned.urdf", "right_forearm turns"),
    ] {
        folder.refused(&["audit", clip, "--robot", robot, "--out", "out"], &["not a motion of the robot", cause]);
    }
    folder.succeed(&["audit", "motion.bvh", "--robot", "biped.urdf", "--out", "out"]);
    assert_eq!(named(&folder.report()["figures"]["hinges"], "right_elbow")["peak_speed"], 2.0);
}

#[test]
fn a_file_that_is_no_sound_humanoid_is_refused_with_its_cause() {
    let (folder, urdf) = (Folder::new(), sample_robot("urdf"));
    let from = |name: &str| urdf.find(&format!("<joint name=\"{name}\"")).unwrap();
    let strut = r#"<joint name="strut" type="fixed"><parent link="pelvis"/><child link="left_shin"/></joint></robot>"#;
    for (text, cause) in [
        (format!("{}</robot>", &urdf[..from("right_hip_pitch")]), "is not a humanoid"),
        (urdf.replace("</robot>", strut), "closed loop"),
        (urdf[..from("left_knee") + 20].to_owned(), "the XML is damaged"),
        (urdf.replacen("effort=\"140\"", "effort=\"strong\"", 1), "effort"),
    ] {
        folder.write("robot.urdf", &text);
        folder.refused(&["inspect", "robot.urdf"], &["robot.urdf", cause]);
    }
    folder.refused(&["inspect", "absent.urdf"], &["cannot read", "absent.urdf"]);
}

#[test]
fn a_report_has_each_hinges_share_of_its_limits() {
    let folder = Folder::new();
    folder.write("biped.urdf", &sample_robot("urdf").replace("right_elbow", "&lt;i&gt;right_elbow"));
    folder.write("motion.csv", &bending_an_elbow());
    folder.write(
        "p.toml",
        "clip = 'motion.csv'\n[robot]\nfile = 'biped.urdf'\nlimit = [{ joints = '*elbow', speed = 1.6 }]",
    );
    let printed = folder.succeed(&["audit", "p.toml", "--out", "out"]);
    assert!(printed.lines().any(|line| line.contains("peak speed") && line.ends_with(" 1.25")), "{printed}");

    let report = folder.report();
    let [bent, still] = ["<i>right_elbow", "left_elbow"].map(|name| named(&report["figures"]["hinges"], name));
    assert_eq!([&bent["peak_speed"], &bent["speed_share"], &still["speed_share"]].map(number), [2.0, 1.25, 0.0]);
    // It holds the forearm's 1 kg, 0.11 m away, with a motor of 30 N·m.
    assert!((number(&bent["torque_share"]) - 9.81 * 0.11 / 30.0).abs() < 0.002, "{bent}");
    assert_eq!([&bent["range_margin"], &still["range_margin"]].map(number), [0.25, 0.05]);
    let page = folder.read("out/report.html");
    assert!(page.contains("<td>&lt;i&gt;right_elbow</td>") && page.contains(">125%<") && !page.contains("<i>"));
}

#[test]
fn a_knee_that_is_given_on_the_wrong_leg_is_blamed_on_parts() {
    let folder = with_robots();
    folder.write("p.toml", "clip = 'biped.urdf'\n[parts]\nleft_knee = 'right_shin'");
    folder.refused(&["inspect", "p.toml"], &["p.toml:3", "with these `parts`"]);
}
