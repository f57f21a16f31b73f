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
    assert!(stride < 0.85 && (travel(&slow) / travel(&free) - stride).abs() < 0.08, "{stride}");
    assert!((slow.frames() as f64 / free.frames() as f64 - duration).abs() < 0.03, "{duration}");
    let said = format!("has strides that are {:.0}% shorter", 100.0 * (1.0 - stride));
    assert!(report["warnings"][0].as_str().unwrap().contains(&said), "{}", report["warnings"]);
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
