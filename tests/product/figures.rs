//! The reports' figures: an audit agrees with the edit that wrote its clip, and a missed edit is no result.

use serde_json::Value;

use crate::long::long_walk;
use crate::run::{Folder, number};

/// The report of an audit of `out/motion.bvh`, which `edits` describe.
fn audit(folder: &Folder, edits: &str) -> Value {
    folder.write("audit.toml", &format!("clip = 'out/motion.bvh'\nedit = [{edits}]"));
    folder.succeed(&["audit", "audit.toml", "--out", "audit", "--strict"]);
    serde_json::from_str(&folder.read("audit/report.json")).unwrap()
}

#[track_caller]
fn assert_agree(name: &str, edit: &Value, audit: &Value) {
    for (key, tolerance) in [
        ("longest_flight", 0.035),
        ("foot_slide", 0.005),
        ("residual_force_percent", 0.5),
        ("residual_torque_percent", 0.2),
        ("peak_force_body_weights", 0.03),
    ] {
        let (edited, audited) = (number(&edit["after"][key]), number(&audit["figures"][key]));
        assert!((edited - audited).abs() <= tolerance, "{name}: {key} is {edited} and {audited}");
    }
    assert_eq!((&edit["findings"], &edit["warnings"]), (&audit["findings"], &audit["warnings"]), "{name}");
}

#[test]
fn the_audit_of_a_shipped_problems_clip_agrees_with_its_report() {
    for (name, world) in [
        ("moon-run", "{ type = 'gravity', value = 'moon' }"),
        ("uphill-walk", "{ type = 'slope', forward = 12 }"),
        ("suitcase-walk", "{ type = 'load', at = 'right_hand', mass = 20 }"),
        ("limp-walk", ""),
        ("twist-jump", ""),
        ("steady-jump", ""),
    ] {
        let folder = Folder::shipped(name);
        assert_agree(name, &folder.report(), &audit(&folder, world));
    }
}

#[test]
fn a_body_in_a_harness_is_in_flight_though_it_falls_slowly() {
    let harness = "{ type = 'force', at = 'chest', force = { up = 400 } }";
    let folder = Folder::edited(&format!("clip = 'sample:jump'\nedit = [{harness}]"), &[]);
    assert_agree("harness", &folder.report(), &audit(&folder, harness));
}

#[test]
fn inspect_and_convert_can_be_told_the_clips_gravity() {
    let folder = Folder::shipped("moon-run");
    let inspect = |flags: &[&str]| -> Value {
        serde_json::from_str(&folder.succeed(&[&["inspect", "out/motion.bvh", "--json"], flags].concat())).unwrap()
    };
    assert!(inspect(&[])["warnings"][0].as_str().unwrap().contains("does not fall"));
    let (told, source) = (inspect(&["--gravity", "moon"]), folder.inspect("sample:run"));
    assert!(told["warnings"].as_array().unwrap().is_empty());
    for key in ["footprints", "flights"] {
        assert_eq!(told[key].as_array().unwrap().len(), source[key].as_array().unwrap().len());
    }
    folder.succeed(&["convert", "out/motion.bvh", "model.xml", "--gravity", "moon"]);
    assert!(folder.read("model.xml").contains("-1.62"));
}

#[test]
fn a_landing_far_below_or_above_the_floor_has_its_flight_and_no_slide() {
    for up in [-2.0, -0.5, 0.3] {
        let edit = format!("{{ type = 'footprint', foot = 'both', frames = [120, 140], move = {{ up = {up} }} }}");
        let folder = Folder::edited(&format!("clip = 'sample:jump'\nedit = [{edit}]"), &[]);
        let (report, motion) = (folder.report(), folder.motion());
        let flight = motion.flights()[0].len() as f64 * motion.step;
        assert!((number(&report["after"]["longest_flight"]) - flight).abs() < 0.07, "{up}: {}", report["after"]);
        assert!(number(&report["after"]["foot_slide"]) < 0.005, "{up}: {}", report["after"]);
        folder.succeed(&["audit", "out/motion.bvh", "--out", "audit"]);
        let audit: Value = serde_json::from_str(&folder.read("audit/report.json")).unwrap();
        let reported = number(&report["after"]["longest_flight"]);
        assert!((number(&audit["figures"]["longest_flight"]) - reported).abs() < 0.07, "{up}: {}", audit["figures"]);
        assert!(number(&audit["figures"]["foot_slide"]) < 0.005, "{up}: {}", audit["figures"]);
    }
}

#[test]
fn a_run_that_goes_on_under_the_floor_keeps_its_flights() {
    let edit = "{ type = 'footprint', foot = 'both', frames = [25, 70], move = { up = -0.5 } }";
    let report = Folder::edited(&format!("clip = 'sample:run'\nedit = [{edit}]"), &[]).report();
    assert!(number(&report["after"]["longest_flight"]) >= number(&report["before"]["longest_flight"]) - 0.02);
    assert!(number(&report["after"]["foot_slide"]) < 0.005, "{}", report["after"]);
}

#[test]
fn a_curve_has_its_radius_on_a_short_path_and_on_one_that_goes_round_several_times() {
    let folder = Folder::new();
    folder.write("long.bvh", &long_walk(12.0));
    for (command, clip, radius) in
        [("edit", "sample:jump", 10.0), ("edit", "sample:jump", -10.0), ("adapt", "long.bvh", 1.0)]
    {
        folder.write("p.toml", &format!("clip = '{clip}'\nedit = [{{ type = 'curve', radius = {radius} }}]"));
        folder.succeed(&[command, "p.toml", "--out", "out"]);
        let edit = &folder.report()["edits"][0];
        assert!((number(&edit["achieved"]) / radius - 1.0).abs() < 0.03 && edit["outcome"] == "met", "{edit}");
    }
}

#[test]
fn friction_that_the_written_clip_passes_is_no_result() {
    let folder = Folder::new();
    let edits = "{ type = 'friction', value = 0.2 }, { type = 'tension', joints = 'legs', scale = 0.05 }, { type = 'effort', amount = 0 }";
    folder.write("p.toml", &format!("clip = 'sample:run'\nedit = [{edits}]"));
    let ran = folder.ballon(&["edit", "p.toml", "--out", "out"]);
    let report = folder.report();
    let friction = &report["edits"][0];
    assert_eq!((ran.code, friction["outcome"].as_str()), (1, Some("missed")));
    assert!((number(&friction["achieved"]) - 0.2 - number(&friction["error"])).abs() < 1e-3);
    assert!(
        report["reason"].as_str().unwrap().contains(&format!("{:.3} over in frames [", number(&friction["error"])))
    );
    assert_eq!(report["edits"][1]["outcome"], "informative");
}

#[test]
fn the_adapter_gives_no_result_for_a_pin_far_out_of_reach() {
    let folder = Folder::new();
    let pin = "{ type = 'pin', joint = 'left_hand', frames = [60, 90], move = { left = 1.5 } }";
    folder.write("p.toml", &format!("clip = 'sample:stand'\nedit = [{pin}]"));
    assert_eq!(folder.ballon(&["adapt", "p.toml", "--out", "out"]).code, 1);
    assert_eq!(folder.report()["edits"][0]["outcome"], "missed");
}
