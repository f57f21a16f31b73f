//! `ballon adapt` and `ballon validate`, and the `curve` edit that they share with `ballon edit`.

use serde_json::{Value, json};

use crate::reader::{Motion, Vec3};
use crate::run::{Folder, greatest, mean, number, repository, sample};

fn adapted(name: &str) -> Folder {
    let folder = Folder::new();
    let ran = folder.ballon(&["adapt", repository(&format!("problems/{name}.toml")).to_str().unwrap(), "--out", "out"]);
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""), "{name}");
    folder
}

#[test]
fn adapt_writes_an_approximate_result_whose_problem_repeats_it() {
    let (folder, source) = (adapted("headwind-walk"), sample("walk"));
    let (result, report) = (folder.motion(), folder.report());
    assert_eq!(
        [&report["status"], &report["stages"][0]["name"], &report["adapter"]["slips"]],
        [&json!("approximate"), &json!("adapt"), &json!([])]
    );
    assert!(mean((0..=source.last()).map(|frame| result.mass_centre(frame).z - source.mass_centre(frame).z)) > 0.1);
    assert_eq!(folder.read("out/forces.csv").lines().count(), source.frames.len() + 1);
    folder.succeed(&["adapt", "out/problem.toml", "--out", "again"]);
    assert_eq!(folder.read("again/motion.bvh"), folder.read("out/motion.bvh"));
    folder.succeed(&["adapt", "sample:run"]);
    assert!(Motion::read(&folder.read("out/run/adapt/motion.bvh")).distance(&sample("run")) < 1e-5);
}

#[test]
fn on_a_curve_both_methods_keep_to_the_circle_with_planted_feet_and_lean_into_it() {
    let (source, start) = (sample("run"), sample("run").at("Hips", 0));
    let (centre, speed) =
        (Vec3::new(start.x + 5.0, 0.0, start.z), (source.at("Hips", 99).z - start.z) / (99.0 * source.step));
    let radius = |point: Vec3| (point - centre).xz().norm();
    for result in [adapted("curved-run").motion(), Folder::shipped("curved-run").motion()] {
        let prints = [result.footprints("Left"), result.footprints("Right")].concat();
        assert!(prints.len() == 5 && prints.iter().all(|print| (radius(*print) - 5.0).abs() < 0.13), "{prints:?}");
        let lean = mean((20..80).map(|frame| (5.0 - radius(result.mass_centre(frame))) / result.mass_centre(frame).y));
        assert!((lean / (speed * speed / 5.0 / 9.81) - 1.0).abs() < 0.2, "{lean}");
    }
}

#[test]
fn a_walker_braces_over_its_last_three_steps() {
    let (result, source) = (adapted("adapt/braced-walk").motion(), sample("walk"));
    let moved = |joint: &str, frame: usize| result.at(joint, frame) - source.at(joint, frame);
    let steps = [("RightFoot", 35), ("LeftFoot", 70), ("RightFoot", 100), ("LeftFoot", 135), ("RightFoot", 160)]
        .map(|(joint, frame)| moved(joint, frame));
    assert!(steps[..2].iter().all(|step| step.norm() < 1e-3));
    assert!(steps[2].z < -0.02 && steps[3].z < 3.0 * steps[2].z && steps[4].z > 0.02, "{steps:?}");
    assert!(steps[3].x > 0.015 && steps[4].x < -0.015);
    assert_eq!(result.stances("Left").len(), source.stances("Left").len());
}

#[test]
fn pinned_hands_stay_and_an_action_is_retimed() {
    let (result, source) = (adapted("adapt/held-pull-stand").motion(), sample("stand"));
    let moved = |joint: &str, frame: usize| result.at(joint, frame) - source.at(joint, frame);
    assert!(
        greatest((0..=source.last()).map(|frame| (moved("LeftHand", frame) - moved("LeftHand", 0)).norm())) < 0.003
    );
    assert!(moved("Hips", 120).z < -0.08);

    let (result, source) = (adapted("adapt/heavy-swing-jump").motion(), sample("jump"));
    let fastest = |motion: &Motion, frames: usize| {
        let step = |frame: usize| (motion.at("LeftHand", frame + 1) - motion.at("LeftHand", frame)).norm();
        (0..frames).max_by(|&a, &b| step(a).total_cmp(&step(b))).unwrap() as f64
    };
    // 10 kg is about half of the greatest force, so the peak comes 0.1 s later than a plain stretch would put it.
    assert_eq!(result.last(), 62 + 22);
    assert!(
        (fastest(&result, 70) - fastest(&source, 48) * 72.0 / 50.0 - 6.0).abs() < 2.5,
        "{} from {}",
        fastest(&result, 70),
        fastest(&source, 48)
    );
}

#[test]
fn each_command_refuses_by_name_what_it_cannot_do_and_a_force_too_great_exits_1() {
    let folder = Folder::new();
    for (command, edits, code, expected) in [
        ("adapt", "{ type = 'gravity', value = 3 }", 2, "this `gravity` edit"),
        ("validate", "{ type = 'loop' }", 2, "this `loop` edit"),
        ("adapt", "{ type = 'pin', joint = 'head' }", 2, "`left_hand`"),
        ("adapt", "{ type = 'brace', frames = [9, 20] }", 2, "nothing acts"),
        ("edit", "{ type = 'brace', frames = [9, 20] }", 2, "`ballon adapt`"),
        ("adapt", "{ type = 'force', at = 'chest', force = { left = 500 } }", 1, "(the limit is balance)"),
        (
            "adapt",
            "{ type = 'force', at = 'chest', force = { forward = -200 } }, { type = 'friction', value = 0.2 }",
            1,
            "slip in frames [0, 180]",
        ),
    ] {
        folder.write("p.toml", &format!("clip = 'sample:stand'\nedit = [{edits}]"));
        let ran = folder.ballon(&[command, "p.toml", "--out", "out"]);
        assert!(ran.code == code && ran.stderr.contains(expected), "{edits}: {}", ran.stderr);
    }
    assert!(folder.path("out/failed.bvh").exists() && !folder.path("out/motion.bvh").exists());
}

#[test]
fn validate_measures_against_a_plain_edit_and_fails_past_the_users_limit() {
    let folder = Folder::new();
    folder.write("<b>.toml", "clip = 'sample:stand'\nframes = [0, 60]\nedit = [{ type = 'force', at = 'chest', force = { forward = -150 } }]");
    assert!(folder.succeed(&["validate", "<b>.toml", "--out", "out", "--max-error", "0.03"]).contains("no evidence"));
    folder.succeed(&["edit", "<b>.toml", "--timing", "fixed", "--out", "plain"]);
    assert_eq!(folder.read("out/optimiser/motion.bvh"), folder.read("plain/motion.bvh"));

    let (report, [adapter, truth]) = (
        folder.report(),
        ["adapter", "optimiser"].map(|side| Motion::read(&folder.read(&format!("out/{side}/motion.bvh")))),
    );
    let [error, nothing] = ["adapter_error", "nothing_error"].map(|key| &report["cases"][0][key]);
    let centres =
        |motion: &Motion| mean((0..=60).map(|frame| (motion.mass_centre(frame) - truth.mass_centre(frame)).norm()));
    assert!(
        (number(&error["mass_centre"]) - centres(&adapter)).abs() < 0.003
            && (number(&nothing["mass_centre"]) - centres(&sample("stand"))).abs() < 0.01
    );
    assert!(number(&error["joints"]) < number(&nothing["joints"]) / 3.0 && report["passed"] == true);
    assert!(report["cases"][0]["load_error"].is_null() && !folder.read("out/report.html").contains("1 kg in 6"));
    assert!(!folder.read("out/report.html").contains("<b>"));
    assert_eq!(folder.ballon(&["validate", "<b>.toml", "--out", "out", "--max-error", "0.0001"]).code, 3);
    assert_eq!(folder.report()["passed"], false);
}

#[test]
fn validate_gives_the_arms_velocity_errors_and_a_loads_error_in_kilograms() {
    let folder = Folder::new();
    for mass in [12, 10] {
        let edit = format!("{{ type = 'load', at = 'right_hand', mass = {mass} }}");
        folder.write(&format!("{mass}.toml"), &format!("clip = 'sample:walk'\nframes = [0, 60]\nedit = [{edit}]"));
    }
    let summary = folder.succeed(&["validate", "12.toml", "--out", "out"]);
    folder.succeed(&["edit", "10.toml", "--timing", "fixed", "--out", "lighter"]);
    let [adapter, truth, lighter] =
        ["out/adapter", "out/optimiser", "lighter"].map(|run| Motion::read(&folder.read(&format!("{run}/motion.bvh"))));
    let case = &folder.report()["cases"][0];
    let span = (0.1 / truth.step).round() as usize;
    for (key, joints) in
        [("hand_velocity", ["LeftHand", "RightHand"]), ("elbow_velocity", ["LeftForearm", "RightForearm"])]
    {
        let error = |motion: &Motion| {
            let offset = |joint: &str, frame: usize| motion.at(joint, frame) - truth.at(joint, frame);
            let steps =
                (span..=60).flat_map(|frame| joints.map(|joint| offset(joint, frame) - offset(joint, frame - span)));
            mean(steps.map(|step| step.norm())) / 0.1
        };
        assert!((number(&case["adapter_error"][key]) / error(&adapter) - 1.0).abs() < 0.01, "{key}");
        let kilograms = 2.0 * error(&adapter) / error(&lighter);
        assert!((number(&case["load_error"][key]) / kilograms - 1.0).abs() < 0.02, "{key}");
    }
    assert_eq!([&case["load_error"]["mass"], &case["load_error"]["unseen"]], [12.0, 2.0]);
    for text in [summary, folder.read("out/report.html")] {
        assert!(text.contains("elbows, cm/s") && text.contains("1 kg in 6"));
    }
}

#[test]
fn validate_gives_the_optimiser_the_adapters_own_steps() {
    let folder = Folder::new();
    folder.succeed(&["validate", repository("problems/adapt/braced-stand.toml").to_str().unwrap(), "--out", "out"]);
    let [adapter, truth] =
        ["adapter", "optimiser"].map(|side| Motion::read(&folder.read(&format!("out/{side}/motion.bvh"))));
    assert!((adapter.at("LeftToes", 170) - adapter.at("RightToes", 170)).z.abs() > 0.25);
    assert!(
        ["LeftToes", "RightToes"]
            .iter()
            .all(|toes| [0, 170].iter().all(|&frame| (adapter.at(toes, frame) - truth.at(toes, frame)).norm() < 0.01))
    );
}

#[test]
fn a_sweep_states_its_envelope_from_its_cases() {
    let folder = Folder::new();
    let sweep = [
        "validate",
        "sample:stand",
        "--frames",
        "0:20",
        "--forces",
        "900,40,120",
        "--directions",
        "180,90",
        "--out",
        "out",
    ];
    let envelope = |tolerance: &str| -> Vec<Value> {
        folder.succeed(&[&sweep[..], &["--tolerance", tolerance]].concat());
        folder.report()["envelope"]
            .as_array()
            .unwrap()
            .iter()
            .map(|bound| json!([bound["direction"], bound["newtons"], bound["ended_by"]]))
            .collect()
    };
    assert_eq!(envelope("0.1"), [json!([90.0, 120.0, "optimiser"]), json!([180.0, 120.0, "optimiser"])]);
    let errors = [3, 4].map(|case| number(&folder.report()["cases"][case]["adapter_error"]["joints"]));
    assert_eq!(envelope(&mean(errors).to_string())[1], json!([180.0, 40.0, "error"]));
    assert!(folder.read("out/report.html").contains("\"status mixed\">"));
    assert_eq!(envelope("0.00001")[0], json!([90.0, null, "error"]));
    assert!(folder.read("out/report.html").contains("\"status failure\">failed: 0 of 6 cases"));
}

#[test]
fn an_action_that_nothing_delays_is_warned_of() {
    let folder = Folder::new();
    let action = "{ type = 'action', frames = [60, 120], delay = 0.5 }";
    for (more, is_idle) in [("", true), ("{ type = 'load', at = 'right_hand', mass = 2 }", false)] {
        folder.write("p.toml", &format!("clip = 'sample:stand'\nedit = [{action}, {more}]"));
        assert_eq!(folder.ballon(&["adapt", "p.toml"]).stderr.contains("changes nothing"), is_idle);
    }
}
