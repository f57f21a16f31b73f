//! Takes that are solved in sections. A short one is too, if it does not fit in memory at once.

use serde_json::{Value, json};

use crate::long::{repeated, rows};
use crate::reader::Motion;
use crate::run::{Folder, greatest, number};

/// Room for one section, and not for three.
const LITTLE_MEMORY: &str = "max_memory = 0.5";

/// A folder with `long.bvh`, and `problem.toml` with these `keys` for it.
fn take(text: &str, keys: &str) -> Folder {
    let folder = Folder::new();
    folder.write("long.bvh", text);
    folder.write("problem.toml", &format!("clip = 'long.bvh'\n{keys}"));
    folder
}

fn table(folder: &Folder, name: &str) -> Vec<Vec<String>> {
    let cells = |line: &str| line.split(',').map(str::to_owned).collect();
    folder.read(&format!("out/{name}")).lines().skip(1).map(cells).collect()
}

/// The audit of the written clip, which has found nothing.
fn clean_audit(folder: &Folder, flags: &[&str]) -> Value {
    folder.succeed(&[&["audit", "out/motion.bvh", "--out", "audit", "--strict"], flags].concat());
    let audit: Value = serde_json::from_str(&folder.read("audit/report.json")).unwrap();
    assert_eq!(audit["findings"], Value::Array(vec![]));
    audit
}

/// The largest change of any joint's velocity from one of `frames` to the next, in metres a frame.
fn sharpest_kink(motion: &Motion, frames: std::ops::Range<usize>) -> f64 {
    let kink = |frame: usize| {
        let of =
            |joint: &String| motion.at(joint, frame - 1) - 2.0 * motion.at(joint, frame) + motion.at(joint, frame + 1);
        greatest(motion.names.iter().map(|joint| of(joint).norm()))
    };
    greatest(frames.map(kink))
}

#[test]
fn sections_meet_without_a_seam_and_are_the_same_on_any_count_of_threads() {
    let text = repeated("run", 45.0, &[]);
    let edits = "edit = [{ type = 'gravity', value = 6 }, { type = 'limb_length', limb = 'legs', scale = 0.95 }]";
    let [one, three] = ["1", "3"].map(|count| {
        let folder = take(&text, &format!("{LITTLE_MEMORY}\n{edits}"));
        folder.succeed(&["edit", "problem.toml", "--threads", count, "--out", "out"]);
        folder
    });
    for name in ["motion.bvh", "forces.csv", "analysis.csv", "events.csv"] {
        assert!(one.read(&format!("out/{name}")) == three.read(&format!("out/{name}")), "{name}");
    }
    assert!(one.read("out/report.html").contains("solved in sections"));

    let (report, motion, audit) = (one.report(), one.motion(), clean_audit(&one, &["--gravity", "6"]));
    let time_map: Vec<f64> = report["time_map"].as_array().unwrap().iter().map(number).collect();
    assert!(time_map.windows(2).all(|pair| (0.5..1.2).contains(&(pair[1] - pair[0]))));
    let captured = rows(&text).len();
    assert!(time_map[0] == 0.0 && time_map[motion.last()] > (captured - 2) as f64);
    let elsewhere = sharpest_kink(&motion, 100..800);
    for cut in [captured / 3, 2 * captured / 3] {
        let frame = time_map.partition_point(|source| *source < cut as f64);
        let near = sharpest_kink(&motion, frame - 80..frame + 80);
        assert!(near < 1.25 * elsewhere, "{near} against {elsewhere}");
    }

    // The report and the tables are of every frame.
    assert_eq!([&report["before"]["frames"], &report["after"]["frames"]], [captured, motion.frames.len()]);
    for key in ["peak_force_body_weights", "duration", "foot_slide"] {
        assert!((number(&report["after"][key]) - number(&audit["figures"][key])).abs() < 0.05, "{key}");
    }
    assert_eq!(report["edits"][0]["outcome"], "met");
    for name in ["forces.csv", "analysis.csv"] {
        let numbers: Vec<usize> = table(&one, name).iter().map(|row| row[0].parse().unwrap()).collect();
        assert!(numbers.into_iter().eq(0..motion.frames.len()), "{name}");
    }
    let landings = table(&one, "events.csv").len().div_ceil(2);
    assert!(landings.abs_diff(motion.stances("Left").len() + motion.stances("Right").len()) <= 2);
}

#[test]
fn an_edit_of_some_frames_is_made_there_alone_even_where_a_cut_would_fall() {
    let text = repeated("walk", 45.0, &[]);
    let edits = "edit = [
        { type = 'pin', joint = 'right_hand', frames = [880, 920], move = { up = 0.25 } },
        { type = 'load', at = 'chest', mass = 14, frames = [1500, 2400] },
    ]";
    let folder = take(&text, &format!("max_memory = 0.53\ntiming = 'fixed'\n{edits}"));
    folder.succeed(&["edit", "problem.toml", "--out", "out", "--format", "npz"]);
    assert!(folder.read("out/report.html").contains("solved in sections"));
    let (before, after) = (Motion::read(&text), folder.motion());
    assert_eq!(before.frames.len(), after.frames.len());
    let rise = |frame: usize| (after.at("RightHand", frame) - before.at("RightHand", frame)).y;
    assert!((880..=920).all(|frame| (rise(frame) - 0.25).abs() < 0.02) && rise(600).abs() < 0.03);
    let forces = table(&folder, "forces.csv");
    let weight = |frames: std::ops::Range<usize>| {
        let up = |row: &Vec<String>| row[4].parse::<f64>().unwrap() + row[7].parse::<f64>().unwrap();
        forces[frames.clone()].iter().map(up).sum::<f64>() / frames.len() as f64 / 9.81
    };
    let weights = [weight(1000..1400), weight(1550..2350), weight(2450..2650)];
    assert!(weights.iter().zip([70.0, 84.0, 70.0]).all(|(found, mass)| (found - mass).abs() < 1.5), "{weights:?}");
}

#[test]
fn a_take_that_is_run_in_place_stays_in_place() {
    let text = repeated("run", 42.0, &["--root-motion", "in_place"]);
    let folder = take(&text, &format!("{LITTLE_MEMORY}\nedit = [{{ type = 'gravity', value = 8 }}]"));
    folder.succeed(&["edit", "problem.toml", "--out", "out"]);
    assert!(folder.read("out/report.html").contains("solved in sections"));
    let motion = folder.motion();
    assert!(greatest((0..=motion.last()).map(|frame| (motion.at("Hips", frame) - motion.at("Hips", 0)).norm())) < 0.5);
    assert!(number(&folder.report()["ground_speed"]) > 2.0);
    clean_audit(&folder, &["--gravity", "8"]);
}

#[test]
fn a_section_that_fails_fails_the_take_and_is_named() {
    let edit =
        "{ type = 'pin', joint = 'left_ankle', frames = [1300, 1400], position = { up = 3 }, space = 'heading' }";
    let folder = take(&repeated("walk", 42.0, &[]), &format!("{LITTLE_MEMORY}\nedit = [{edit}]"));
    assert_eq!(folder.ballon(&["edit", "problem.toml", "--out", "out"]).code, 1);
    let report = folder.report();
    assert!(report["reason"].as_str().unwrap().contains("frames [830, 1687] fail"), "{}", report["reason"]);
    assert!(!folder.path("out/motion.bvh").exists() && rows(&folder.read("out/failed.bvh")).len() > 2400);
}

#[test]
fn what_any_section_would_refuse_is_refused_before_one_is_solved() {
    let text = repeated("walk", 250.0, &[]);
    for (edit, expected) in [
        ("{ type = 'jump_height', height = 0.3 }", "selects nothing"),
        ("{ type = 'load', at = 'tail', mass = 5, frames = [14000, 14500] }", "tail"),
        ("{ type = 'load', at = 'chest', mass = 5, frames = [90000, 90500] }", "miss those that are used"),
    ] {
        take(&text, &format!("edit = [{edit}]")).refused(&["edit", "problem.toml"], &[expected]);
    }
    let folder = take(&text, "max_memory = 1.5");
    folder.refused(&["edit", "problem.toml", "--format", "glb", "--fps", "550"], &["the scene is too long"]);
    for (edit, expected) in [
        (
            "{ type = 'look', at = { up = 2 }, frames = [10, 14000] }",
            "`look` edit needs frames [0, 14998] solved at once",
        ),
        ("{ type = 'pose', frame = 100, from = 9000 }", "`pose` edit needs the whole take at once"),
    ] {
        take(&text, &format!("max_memory = 0.6\nedit = [{edit}]")).refused(&["edit", "problem.toml"], &[expected]);
    }
    let mut lines: Vec<&str> = text.lines().collect();
    let count = lines.len();
    lines.drain(count - 700..count - 500);
    folder.write("long.bvh", &lines.join("\n"));
    folder.refused(&["edit", "problem.toml"], &["the take has a cut"]);
}

#[test]
fn a_window_in_a_long_take_is_as_in_a_short_one_and_the_other_frames_are_kept() {
    let text = repeated("walk", 250.0, &[]);
    let edit = "edit = [{ type = 'footprint', foot = 'both', frames = [7060, 7160], move = { left = 0.15 } }]";
    let [long, short] = ["", "frames = [6700, 7500]"].map(|frames| {
        let folder = take(&text, &format!("{frames}\nwindow = [7000, 7150]\ntiming = 'fixed'\n{edit}"));
        folder.succeed(&["edit", "problem.toml", "--out", "out"]);
        folder
    });
    let (source, written) = (rows(&text), rows(&long.read("out/motion.bvh")));
    assert_eq!((written.len(), &long.report()["window"]), (source.len(), &serde_json::json!([7000, 7150])));
    let gap = |frame: usize, first: usize| {
        greatest(source[frame].iter().zip(&written[frame]).skip(first).map(|(a, b)| (a - b).abs()))
    };
    assert!(greatest((0..7000).map(|frame| gap(frame, 0))) < 2e-6);
    assert!(greatest((7151..source.len()).map(|frame| gap(frame, 3))) < 2e-6);

    let (whole, part) = (long.motion(), short.motion());
    let apart = |frame: usize| (whole.at("LeftFoot", 6700 + frame) - part.at("LeftFoot", frame)).norm();
    assert!(greatest((0..=800).map(apart)) < 0.005);
    let (all, some) = (table(&long, "forces.csv"), table(&short, "forces.csv"));
    assert_eq!(all.len(), source.len());
    let force = |row: &Vec<String>| row[4].parse::<f64>().unwrap();
    assert!((50..750).map(|frame| (force(&all[6700 + frame]) - force(&some[frame])).abs()).sum::<f64>() < 700.0 * 10.0);
    assert_eq!(table(&long, "analysis.csv")[0][0], "7000");
}

#[test]
fn a_take_that_does_not_fit_is_audited_in_sections_as_it_is_at_once() {
    let text = repeated("run", 62.0, &[]);
    let (head, motion) = text.split_once("Frame Time").unwrap();
    let mut lines: Vec<String> = motion.lines().map(str::to_owned).collect();
    // The root leaps for a frame: once in the last section, and by less in the first.
    for (frame, leap) in [(3000, 0.2), (300, 0.1)] {
        let mut row = rows(&text).swap_remove(frame);
        row[1] *= 1.0 + leap;
        lines[1 + frame] = row.iter().map(f64::to_string).collect::<Vec<String>>().join(" ");
    }
    let folder = take(&format!("{head}Frame Time{}\n", lines.join("\n")), "first_frame = 1");
    let [whole, cut] = [("4", "whole"), ("0.05", "out")].map(|(memory, out)| {
        let flags = ["--gravity", "9", "--strict", "--max-memory", memory, "--out", out];
        assert_eq!(folder.ballon(&[&["audit", "problem.toml"], &flags[..]].concat()).code, 3);
        serde_json::from_str::<Value>(&folder.read(&format!("{out}/report.json"))).unwrap()
    });
    let glitches = |report: &Value| -> Vec<Value> {
        let findings = report["findings"].as_array().unwrap().iter();
        findings.filter(|finding| finding["type"] == "glitch").map(|finding| finding["frames"].clone()).collect()
    };
    assert_eq!([&whole, &cut].map(glitches), [(); 2].map(|()| vec![json!([3001, 3001]), json!([301, 301])]));
    assert_eq!(whole["findings"].as_array().unwrap().len(), cut["findings"].as_array().unwrap().len());
    assert!(cut["gravity"] == 9.0 && cut["figures"]["frames"] == whole["figures"]["frames"]);
    let [force, cut_force] = [&whole, &cut].map(|report| number(&report["figures"]["residual_force_percent"]));
    assert!((cut_force / force - 1.0).abs() < 0.05, "{cut_force} against {force}");
    for key in ["peak_torque_share", "peak_force_body_weights"] {
        assert!((number(&cut["figures"][key]) / number(&whole["figures"][key]) - 1.0).abs() < 0.05, "{key}");
    }
    for name in ["forces.csv", "analysis.csv"] {
        let frames = |out: &str| -> Vec<String> {
            folder.read(&format!("{out}/{name}")).lines().map(|row| row.split(',').take(3).collect()).collect()
        };
        assert!(frames("whole") == frames("out"), "{name}");
    }

    // The page shows the section with the worst finding, and only its findings can be clicked.
    let page = folder.read("out/report.html");
    assert!(page.contains("audited in sections") && !folder.read("whole/report.html").contains("audited in sections"));
    assert!(page.contains("\">frame 3001: ") && page.contains("<li class=\"fails\">frame 301: "));
}

#[test]
fn an_audit_in_sections_warns_of_a_cut_and_names_an_edit_that_needs_the_whole_take() {
    let text = repeated("run", 62.0, &[]);
    let (head, motion) = text.split_once("Frame Time").unwrap();
    let mut lines: Vec<&str> = motion.lines().collect();
    lines[1..].rotate_left(1500);
    let folder = take(&format!("{head}Frame Time{}\n", lines.join("\n")), "max_memory = 0.05");
    folder.write("icy.toml", "clip = 'long.bvh'\nmax_memory = 0.05\nedit = [{ type = 'friction', value = 0.5 }]");
    folder.refused(&["audit", "icy.toml"], &["too many", "this `friction` edit needs the whole take"]);

    let [whole, cut] = ["4", "0.05"].map(|memory| {
        folder.succeed(&["audit", "problem.toml", "--max-memory", memory, "--out", "out"]);
        folder.report()
    });
    let warnings = cut["warnings"].to_string();
    assert!(warnings.contains("has a cut") && warnings.contains("audited in sections"), "{warnings}");
    // Nearly all of the unexplained force is in the cut's few frames, which must count once.
    let [force, cut_force] = [&whole, &cut].map(|report| number(&report["figures"]["residual_force_percent"]));
    assert!((cut_force / force - 1.0).abs() < 0.02, "{cut_force} against {force}");
}
