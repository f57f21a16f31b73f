//! Motions on a robot: its limits, its tempering, and the files for simulators and trainers.

use nalgebra::{Quaternion, UnitQuaternion};
use serde_json::Value;

use crate::reader::Vec3;
use crate::references::Columns;
use crate::run::{Folder, greatest, mean, number, repository};

const KG: f64 = 35.0;

/// The problem of a sample `clip` on the sample robot, with `more` keys and `edits`.
fn problem(clip: &str, more: &str, edits: &str) -> String {
    let robot = repository("problems/robots/biped.urdf");
    format!("clip = 'sample:{clip}'\n{more}\nedit = [{{ type = 'retarget', to = {robot:?} }}, {edits}]")
}

fn on_robot(clip: &str, more: &str, edits: &str, flags: &[&str]) -> (Folder, Columns) {
    let folder = Folder::edited(&problem(clip, more, edits), &[&["--format", "csv"], flags].concat());
    let columns = Columns::read(&folder.read("out/motion.csv"));
    (folder, columns)
}

fn angles<'a>(columns: &'a Columns, hinge: &str) -> &'a [f64] {
    &columns.0[&format!("qpos.{hinge}")]
}

fn peak_speed(columns: &Columns, hinge: &str) -> f64 {
    greatest(angles(columns, hinge).windows(2).map(|pair| (pair[1] - pair[0]).abs())) / columns.0["time"][1]
}

fn travel(columns: &Columns) -> f64 {
    (columns.vector("root_position", columns.frames() - 1) - columns.vector("root_position", 0)).xy().norm()
}

/// How far the feet go, each from where it first bears weight to where it last does.
fn stepped(columns: &Columns) -> f64 {
    let of = |foot: &str| {
        let bears = |frame: &usize| columns.vector(&format!("ground_force.{foot}"), *frame).z > 0.3 * 9.81 * KG;
        let places: Vec<_> = (0..columns.frames())
            .filter(bears)
            .map(|frame| columns.vector(&format!("body_position.{foot}"), frame))
            .collect();
        (places[places.len() - 1] - places[0]).xy().norm()
    };
    of("left_foot") + of("right_foot")
}

fn hinge<'a>(figures: &'a Value, name: &str) -> &'a Value {
    figures["hinges"].as_array().unwrap().iter().find(|hinge| hinge["name"] == name).unwrap()
}

fn audit(folder: &Folder, motion: &str, robot: &str, flags: &[&str]) -> Value {
    folder.succeed(&[&["audit", motion, "--robot", robot, "--out", "audit"], flags].concat());
    serde_json::from_str(&folder.read("audit/report.json")).unwrap()
}

#[test]
fn a_run_keeps_to_tightened_ranges_speeds_and_torques() {
    let limits =
        "robot.limit = [{ joints = '*knee', upper = 1.3, speed = 7 }, { joints = '*ankle_pitch', torque = 30 }]";
    let (free_folder, free) = on_robot("run", "", "", &[]);
    let (folder, held) = on_robot("run", limits, "", &[]);
    let bend = |columns| greatest(angles(columns, "left_knee").iter().copied());
    assert!(bend(&free) > 1.4 && bend(&held) < 1.301, "{} {}", bend(&free), bend(&held));
    assert!(peak_speed(&free, "left_knee") > 8.0 && peak_speed(&held, "left_knee") < 7.0);
    let torque = |folder: &Folder| number(&hinge(&folder.report()["after"], "left_ankle_pitch")["peak_torque"]);
    assert!(torque(&free_folder) > 40.0 && torque(&folder) < 30.6, "{} {}", torque(&free_folder), torque(&folder));

    // The feet carry the robot's own weight, and no hinge gives more than its file allows.
    let support =
        |frame| held.vector("ground_force.left_foot", frame).z + held.vector("ground_force.right_foot", frame).z;
    assert!((mean((0..held.frames()).map(support)) / (9.81 * KG) - 1.0).abs() < 0.1);
    let report = free_folder.report();
    assert!(number(&report["after"]["residual_force_percent"]) < 1.5);
    assert!(number(&report["before"]["residual_force_percent"]) > 5.0);
    assert!(number(&report["tempering"]["stride"]) > 0.95 && report["warnings"] == Value::Array(vec![]), "{report}");
}

#[test]
fn a_slow_robot_is_tempered_and_says_by_how_much() {
    let (_, free) = on_robot("run", "", "", &[]);
    let (folder, slow) = on_robot("run", "robot.limit = [{ joints = '*', speed = 2.5 }]", "", &[]);
    let report = folder.report();
    let (stride, duration) = (number(&report["tempering"]["stride"]), number(&report["tempering"]["duration"]));
    assert!(stride < 0.85 && (stepped(&slow) / stepped(&free) - stride).abs() < 0.08, "{stride}");
    assert!((slow.frames() as f64 / free.frames() as f64 - duration).abs() < 0.03, "{duration}");
    let said = format!("has strides that are {:.0}% shorter", 100.0 * (1.0 - stride));
    assert!(report["warnings"].to_string().contains(&said), "{}", report["warnings"]);
    assert!(["left_hip_pitch", "right_knee"].iter().all(|hinge| peak_speed(&slow, hinge) < 2.55));
}

#[test]
fn a_robot_that_cannot_stand_is_told_its_joint_and_frames() {
    let folder = Folder::new();
    let feeble = "frames = [0, 80]\ntiming = 'fixed'\nrobot.limit = [{ joints = '*knee', lower = 1.2, upper = 1.3, torque = 3 }, { joints = '*ankle_pitch', torque = 3 }]";
    folder.write("p.toml", &problem("stand", feeble, ""));
    let ran = folder.ballon(&["edit", "p.toml", "--out", "out", "--format", "gmr"]);
    let report = folder.report();
    assert_eq!(ran.code, 1, "{}", ran.stderr);
    let reason = report["reason"].as_str().unwrap();
    assert!(
        ["_knee", "_ankle_pitch"].iter().any(|name| reason.contains(name)) && reason.contains("in frames ["),
        "{reason}"
    );
    assert!(!folder.path("out/motion.gmr.pkl").exists());
}

#[test]
fn a_pose_that_its_limits_change_too_far_is_unfaithful() {
    let folder = Folder::new();
    folder.write("p.toml", &problem("run", "frames = [0, 40]\nmax_departure = 0.002\ntiming = 'fixed'", ""));
    assert_eq!(folder.ballon(&["edit", "p.toml", "--out", "out"]).code, 1);
    assert_eq!(folder.report()["status"], "unfaithful");
}

#[test]
fn other_edits_work_on_a_robot() {
    let (_, earth) = on_robot("run", "", "", &[]);
    let edits = "{ type = 'gravity', value = 'mars' }, { type = 'lock_joint', joint = 'left_knee', angle = 40 }";
    let (_, mars) = on_robot("run", "", edits, &[]);
    assert!(mars.frames() as f64 > 1.3 * earth.frames() as f64);
    assert!(angles(&mars, "left_knee").iter().all(|angle| (angle.to_degrees() - 40.0).abs() < 0.5));
    // Over a flight's middle frames, the mass centre falls as on Mars.
    let is_down = |frame: usize| {
        ["left", "right"].iter().any(|side| mars.vector(&format!("ground_force.{side}_foot"), frame).z > 0.0)
    };
    let middle = (20..mars.frames() - 10).find(|&frame| !(frame - 8..=frame + 8).any(is_down)).unwrap();
    let [before, at, after] = [middle - 5, middle, middle + 5].map(|frame| mars.vector("mass_centre", frame).z);
    assert!(((before - 2.0 * at + after) / mars.0["time"][5].powi(2) + 3.71).abs() < 0.1);
}

#[test]
fn limbs_that_would_cross_are_kept_apart() {
    let inward = "{ type = 'footprint', foot = 'left', move = { left = -0.1 } }, { type = 'footprint', foot = 'right', move = { left = 0.1 } }";
    let (folder, columns) = on_robot("walk", "frames = [20, 130]", inward, &[]);
    // Each foot is 8 cm wide, and steps on the line of the other.
    let gap = |frame| {
        (columns.vector("body_position.left_foot", frame) - columns.vector("body_position.right_foot", frame)).norm()
    };
    assert!((0..columns.frames()).all(|frame| gap(frame) > 0.07));
    assert!(number(&folder.report()["after"]["self_collision"]) < 0.003);
}

#[test]
fn every_format_holds_the_same_motion_and_passes_its_audit() {
    let flags = ["--format", "npz,xml,beyondmimic,mimickit,gmr", "--export-fps", "50"];
    let (folder, columns) = on_robot("run", "", "", &flags);
    let rows = folder.read("out/motion.beyondmimic.csv");
    assert_eq!(rows.lines().count(), columns.frames());
    for (frame, row) in rows.lines().enumerate() {
        let row: Vec<f64> = row.split(',').map(|cell| cell.parse().unwrap()).collect();
        assert!((Vec3::from_row_slice(&row[..3]) - columns.vector("body_position.pelvis", frame)).norm() < 1e-6);
        // The fourth hinge of the file is the left knee, and the left hip is to the pelvis's left.
        assert!((row[7 + 3] - angles(&columns, "left_knee")[frame]).abs() < 1e-6);
        let rotation = UnitQuaternion::new_normalize(Quaternion::new(row[6], row[3], row[4], row[5]));
        let across =
            columns.vector("body_position.left_thigh", frame) - columns.vector("body_position.right_thigh", frame);
        assert!((rotation * Vec3::y()).dot(&across.normalize()) > 0.95);
    }

    let urdf = repository("problems/robots/biped.urdf").display().to_string();
    let figures = |motion: &str, robot: &str, flags: &[&str]| {
        let report = audit(&folder, &format!("out/motion.{motion}"), robot, &[&["--strict"], flags].concat());
        let knee = number(&hinge(&report["figures"], "left_knee")["peak_torque"]);
        [knee, number(&report["figures"]["residual_force_percent"]), number(&report["mass"])]
    };
    let expected = figures("npz", &urdf, &[]);
    assert!(expected[0] > 30.0 && expected[1] < 2.0 && expected[2] == KG, "{expected:?}");
    for found in [
        figures("gmr.pkl", &urdf, &[]),
        figures("mimickit.pkl", &urdf, &[]),
        figures("beyondmimic.csv", &urdf, &["--fps", "50"]),
        figures("npz", "out/motion.xml", &[]),
    ] {
        assert!(
            found.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 0.3),
            "{found:?} {expected:?}"
        );
    }
    let unstated = audit(&folder, "out/motion.beyondmimic.csv", &urdf, &[]);
    assert!(unstated["warnings"].to_string().contains("`fps`"), "{}", unstated["warnings"]);

    // The frame-by-frame retarget is not physical.
    folder.succeed(&["convert", "problem.toml", "draft.gmr.pkl", "--export-fps", "50"]);
    folder.succeed(&["convert", "problem.toml", "draft.gmr.pkl", "--export-fps", "50"]);
    assert!(number(&audit(&folder, "draft.gmr.pkl", &urdf, &[])["figures"]["residual_force_percent"]) > 5.0);
}

#[test]
fn a_loop_for_mimickit_ends_in_its_first_pose() {
    let (folder, _) = on_robot("run", "", "{ type = 'loop' }", &["--format", "mimickit", "--export-fps", "47"]);
    let bytes = std::fs::read(folder.path("out/motion.mimickit.pkl")).unwrap();
    let robot = repository("problems/robots/biped.urdf").display().to_string();
    folder.succeed(&["convert", "out/motion.mimickit.pkl", "again.csv", "--robot", &robot]);
    let again = Columns::read(&folder.read("again.csv"));
    for hinge in ["left_knee", "right_hip_pitch", "left_shoulder_pitch"] {
        assert!((angles(&again, hinge)[0] - angles(&again, hinge)[again.frames() - 1]).abs() < 1e-3, "{hinge}");
    }
    assert!(travel(&again) > 0.5 && (again.0["time"][1].recip() - 47.0).abs() < 1.5);
    let mode = bytes.windows(9).position(|key| key == b"loop_mode").unwrap() + 9;
    assert_eq!(bytes[mode + 1], 1);
}

#[test]
fn a_persons_motion_is_no_trainers() {
    let folder = Folder::new();
    folder.refused(&["edit", "sample:run", "--format", "gmr", "--out", "out"], &["this is a person's", "`retarget`"]);
    folder.refused(&["convert", "sample:run", "run.mimickit.pkl"], &["this is a person's"]);
    folder.refused(&["convert", "sample:run", "run.bvh", "--export-fps", "50"], &["own rate"]);
    let ran = folder.ballon(&["audit", "sample:stand", "--limit", "speed=1", "--out", "out"]);
    assert!(ran.stderr.contains("the `speed` limit is for a robot"), "{}", ran.stderr);
}

/// A folder with the sample robot, and in `m.csv` a second of it standing at the height `z`, gliding ahead at `speed`, with its last
/// hinge at `elbow(frame)`.
fn standing(z: f64, speed: f64, elbow: impl Fn(u32) -> f64) -> Folder {
    let folder = Folder::new();
    std::fs::copy(repository("problems/robots/biped.urdf"), folder.path("r.urdf")).unwrap();
    let row =
        |frame: u32| format!("{},0,{z},0,0,0,1,{}{}\n", speed * f64::from(frame) / 30.0, "0,".repeat(20), elbow(frame));
    folder.write("m.csv", &(0..=30).map(row).collect::<String>());
    folder
}

#[test]
fn an_audit_finds_a_robot_that_skates_or_floats() {
    let faults = |z: f64, speed: f64| {
        let report = audit(&standing(z, speed, |_| -0.2), "m.csv", "r.urdf", &[]);
        let findings = report["findings"].as_array().unwrap().iter();
        findings.map(|own| (own["type"].as_str().unwrap().to_owned(), number(&own["value"]))).collect::<Vec<_>>()
    };
    assert_eq!(faults(0.73, 0.0), []);
    for speed in [0.2, 1.0] {
        assert!(faults(0.73, speed).iter().any(|(kind, metres)| kind == "slide" && *metres > 0.8 * speed), "{speed}");
    }
    for height in [0.05, 0.3] {
        assert!(
            faults(0.73 + height, 0.0).iter().any(|(kind, metres)| kind == "hover" && (metres - height).abs() < 0.005),
            "{height}"
        );
    }
}

#[test]
fn an_angle_that_is_a_whole_turn_out_is_refused() {
    let folder = standing(0.73, 0.0, |frame| if frame < 12 { -0.2 } else { std::f64::consts::TAU - 0.2 });
    folder.refused(&["audit", "m.csv", "--robot", "r.urdf", "--out", "out"], &["frame 12, right_elbow is at 6.08 rad"]);
}

#[test]
fn a_sole_ends_at_hinged_toes_and_an_arm_needs_an_elbow() {
    let folder = Folder::new();
    let urdf = std::fs::read_to_string(repository("problems/robots/biped.urdf")).unwrap();
    let toes = |side: &str| {
        format!(
            r#"<link name="{side}_toes"><collision><origin xyz="0.03 0 0"/><geometry><box size="0.06 0.08 0.02"/></geometry></collision></link>
            <joint name="{side}_toe" type="revolute"><parent link="{side}_foot"/><child link="{side}_toes"/><origin xyz="0.135 0 -0.04"/>
            <axis xyz="0 1 0"/><limit lower="-1.2" upper="0.2" effort="3" velocity="40"/></joint>"#
        )
    };
    folder.write("toes.urdf", &urdf.replace("</robot>", &format!("{}{}</robot>", toes("left"), toes("right"))));
    assert_eq!(folder.inspect("toes.urdf")["robot"]["soles"][0]["front"], 0.135);
    folder.succeed(&["edit", "sample:run", "--retarget", "toes.urdf", "--format", "csv", "--out", "out"]);
    let columns = Columns::read(&folder.read("out/motion.csv"));
    assert!(greatest(angles(&columns, "left_toe").iter().map(|angle| -angle)) > 0.5);
    let tip = |frame: usize| {
        let [w, x, y, z] =
            ["w", "x", "y", "z"].map(|part| columns.0[&format!("body_rotation.left_toes.{part}")][frame]);
        let rotation = UnitQuaternion::new_normalize(Quaternion::new(w, x, y, z));
        (columns.vector("body_position.left_toes", frame) + rotation * Vec3::new(0.06, 0.0, -0.01)).z
    };
    assert!((0..columns.frames()).all(|frame| tip(frame) > -0.005));

    folder.write("stiff.urdf", &urdf.replace(r#"_elbow" type="revolute""#, r#"_weld" type="fixed""#));
    let stiff = folder.inspect("stiff.urdf");
    assert!(
        stiff["parts"].get("left_elbow").is_none() && stiff["warnings"].to_string().contains("left_shoulder_pitch"),
        "{stiff}"
    );

    folder.write(
        "p.toml",
        "clip = 'toes.urdf'\nrobot.sole = { back = 0.065, front = 0.135, width = 0.08, depth = 0.03 }",
    );
    assert!(folder.inspect("p.toml")["warnings"].to_string().contains("reach 2.0 cm past the `sole`"));
}

#[test]
fn on_stairs_a_foot_bears_only_on_a_tread() {
    let (_, columns) = on_robot("walk", "", "{ type = 'stairs', rise = 0.15, frames = [50, 160] }", &[]);
    let mut highest = 0.0_f64;
    for sole in ["left_sole", "right_sole"] {
        let bears = |frame: &usize| columns.vector(&format!("contact_force.{sole}"), *frame).z > 0.05 * 9.81 * KG;
        for frame in (0..columns.frames()).filter(bears) {
            let height = columns.vector(&format!("contact_point.{sole}"), frame).z;
            assert!((height - 0.15 * (height / 0.15).round()).abs() < 0.025, "{sole} at {height} in {frame}");
            highest = highest.max(height);
        }
    }
    assert!(highest > 0.4, "{highest}");
}
