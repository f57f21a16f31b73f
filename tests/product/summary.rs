//! The figures by which a batch's `summary.csv` is filtered.

use std::collections::HashMap;

use crate::puppet::{Puppet, about};
use crate::reader::Vec3;
use crate::run::{Folder, number, repository};

const FIGURES: [&str; 5] = ["ground_depth", "body_depth", "self_collision", "peak_joint_speed", "peak_torque_share"];

/// Runs `plan.toml`, and gives what it said with the summary's rows.
fn summarised(folder: &Folder) -> (String, Vec<HashMap<String, String>>) {
    let said = folder.succeed(&["batch", "plan.toml", "--out", "out"]);
    let mut table = csv::Reader::from_path(folder.path("out/summary.csv")).unwrap();
    (said, table.deserialize().map(Result::unwrap).collect())
}

#[test]
fn the_summary_has_each_reports_figures_and_supports() {
    let folder = Folder::new();
    folder.write("sit.bvh", &Puppet::posed(&[("Thigh", -90.0), ("Shin", 90.0)]).text());
    folder.write("plan.toml", "clips = ['sample:run', 'sit.bvh']\nframes = [0, 50]");
    let (_, rows) = summarised(&folder);
    let manual = std::fs::read_to_string(repository("docs/reference-motions.md")).unwrap();
    assert_eq!(rows[0].keys().find(|heading| !manual.contains(&format!("`{heading}`"))), None);
    let cell = |row: usize, key: &str| rows[row][key].parse::<f64>().unwrap();
    for (index, row) in rows.iter().enumerate() {
        let report: serde_json::Value =
            serde_json::from_str(&folder.read(&format!("out/{}/report.json", row["job"]))).unwrap();
        assert_eq!(FIGURES.map(|key| cell(index, key)), FIGURES.map(|key| number(&report["after"][key])));
        assert_eq!(cell(index, "source_distance"), number(&report["source_distance"]));
        assert_eq!(cell(index, "supports"), report["supports"].as_array().unwrap().len() as f64);
    }
    let (run, sit) = if rows[0]["clip"] == "sample:run" { (0, 1) } else { (1, 0) };
    assert!(
        cell(run, "supports") == 0.0 && cell(run, "assumed_supports") == 0.0 && cell(sit, "assumed_supports") > 0.0
    );
    assert!((0.5..2.0).contains(&cell(run, "peak_torque_share")) && cell(sit, "peak_torque_share") < 0.3);
    assert!((1e-4..0.04).contains(&cell(run, "source_distance")));
}

#[test]
fn each_figure_measures_its_own_fault() {
    let figure = |puppet: Puppet, key: &str| {
        let folder = Folder::new();
        folder.write("clip.bvh", &puppet.text());
        folder.ballon(&["audit", "clip.bvh", "--floor", "0", "--out", "out"]);
        number(&folder.report()["figures"][key])
    };
    let standing = || Puppet::posed(&[]);
    assert!(figure(standing(), "body_depth") == 0.0 && figure(standing(), "peak_joint_speed") < 1e-6);

    // An elbow bends by 1° in each frame, at 60 frames a second.
    let bending = (1..60).fold(standing(), |puppet, frame| puppet.turned("LeftForearm", frame..60, about(0, -1.0)));
    assert!((figure(bending, "peak_joint_speed") - 60_f64.to_radians()).abs() < 0.01);

    let crossed = standing().turned("LeftThigh", 0..60, about(2, -14.0));
    assert!(figure(crossed, "self_collision") > figure(standing(), "self_collision") + 0.04);

    let lying = |height: f64| Puppet::posed(&[("Hips", -90.0)]).moved(|_| Vec3::new(0.0, height, 0.0).into());
    assert!((figure(lying(0.0), "body_depth") - figure(lying(0.03), "body_depth") - 0.03).abs() < 1e-3);
}

#[test]
fn a_job_of_release_0_1_is_kept_with_empty_cells_for_the_figures_that_it_lacks() {
    let folder = Folder::new();
    let gravities = |values: &str| {
        let edit = format!("edit = [{{ type = 'gravity', value = {{ each = [{values}] }} }}]");
        folder.write("plan.toml", &format!("clips = 'sample:stand'\nframes = [0, 20]\n{edit}"));
    };
    gravities("9");
    let job = format!("out/{}", summarised(&folder).1[0]["job"]);
    std::fs::remove_file(folder.path(&job).join(".written-by-ballon.json")).unwrap();
    folder.write(&format!("{job}/result.csv"), "solved,21,0.3333,0.1,0.2,1,0,0.003,1,\"a, b\",why\n");

    gravities("9, 8");
    let (said, rows) = summarised(&folder);
    assert!(said.contains("1 were done before"), "{said}");
    let kept = ["status", "pose_change", "findings", "worst_finding", "reason"];
    assert_eq!(kept.map(|key| rows[0][key].as_str()), ["solved", "0.003", "1", "a, b", "why"]);
    for key in FIGURES.into_iter().chain(["source_distance", "supports", "assumed_supports"]) {
        assert!(rows[0][key].is_empty() && !rows[1][key].is_empty(), "{key}");
    }
}
