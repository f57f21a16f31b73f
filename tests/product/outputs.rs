//! The output folder.

use crate::run::{Folder, greatest, number, sample, sample_text};

#[test]
fn a_sample_edits_in_an_empty_folder_into_the_default_place() {
    let folder = Folder::new();
    let ran = folder.ballon(&["edit", "sample:run", "--gravity", "moon"]);
    assert_eq!(ran.code, 0);
    assert!(ran.stdout.contains("solved") && ran.stdout.contains("motion.bvh"));
    let mut names: Vec<_> =
        std::fs::read_dir(folder.path("out/run/edit")).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(
        names,
        [
            ".written-by-ballon.json",
            "analysis.csv",
            "events.csv",
            "findings.csv",
            "forces.csv",
            "motion.bvh",
            "problem.toml",
            "report.html",
            "report.json",
            "simplified-edit.bvh",
            "simplified-fit.bvh"
        ]
    );
    let header = |text: &str| text.split("Frames:").next().unwrap().to_owned();
    assert_eq!(header(&folder.read("out/run/edit/motion.bvh")), header(&sample_text("run")));
}

#[test]
fn the_report_and_the_forces_describe_the_written_frames() {
    let folder = Folder::edited(
        "clip = 'sample:jump'\nfirst_frame = 1\nframes = [11, 151]\ncharacter.mass = 50",
        &["--gravity", "mars"],
    );
    let (report, motion, table) = (folder.report(), folder.motion(), folder.read("out/forces.csv"));
    let stages: Vec<_> = report["stages"]
        .as_array()
        .unwrap()
        .iter()
        .map(|s| (s["name"].as_str().unwrap(), number(&s["dofs"])))
        .collect();
    assert_eq!(stages, [("fit", 11.0), ("edit", 11.0), ("reconstruct", 39.0), ("refine", 39.0)]);
    assert_eq!(
        (&report["version"], &report["status"], number(&report["edits"][0]["asked"])),
        (&1.into(), &"solved".into(), 3.71)
    );
    assert!((number(&report["edits"][0]["achieved"]) - 3.71).abs() < 0.02);
    let map: Vec<f64> = report["time_map"].as_array().unwrap().iter().map(number).collect();
    assert!(map.len() == motion.frames.len() && map[0] == 11.0 && map[motion.last()] > 150.0 && map.is_sorted());
    assert!((motion.at("LeftToes", 0) - sample("jump").at("LeftToes", 10)).norm() < 0.005);

    let mut lines = table.lines();
    assert!(
        lines.next().unwrap().starts_with(
            "frame,time,source_frame,left_fx,left_fy,left_fz,right_fx,right_fy,right_fz,cop_x,cop_y,cop_z,"
        )
    );
    let rows: Vec<Vec<Option<f64>>> =
        lines.map(|line| line.split(',').map(|cell| cell.parse().ok()).collect()).collect();
    assert_eq!(rows.len(), motion.frames.len());
    let lift = |frame: usize| rows[frame][4].unwrap() + rows[frame][7].unwrap();
    let mean = (0..rows.len()).map(lift).sum::<f64>() / rows.len() as f64;
    assert!((mean / (50.0 * 3.71) - 1.0).abs() < 0.03, "{mean} N");
    assert!(
        greatest((3..rows.len() - 3).map(|frame| (lift(frame) - 50.0 * (motion.rise(frame, 1) + 3.71)).abs()))
            < 0.35 * 50.0 * 9.81
    );
    let flight = motion.flights().remove(0);
    assert!((flight.start + 3..flight.end - 3).all(|frame| lift(frame) == 0.0 && rows[frame][9..12] == [None; 3]));
    assert!((-0.07..0.2).contains(&(rows[0][11].unwrap() - motion.at("LeftFoot", 0).z)));
}

#[test]
fn the_written_problem_repeats_the_run_and_json_says_the_same_as_toml() {
    let folder = Folder::new();
    folder.write("my clip.bvh", &sample_text("run"));
    folder.write(
        "a.json",
        r#"{ "clip": "my clip.bvh", "frames": [5, 60], "handle": [{ "name": "hips", "weight": 2 }], "edit": [
            { "type": "footprint", "foot": "right", "frames": [20, 25], "space": "heading", "move": { "left": -0.1 }, "turn": -10 },
            { "type": "impact", "max_body_weights": 2 }, { "type": "limb_length", "limb": "arms", "scale": 1.2 }] }"#,
    );
    folder.succeed(&["edit", "a.json", "--out", "deep/first", "--gravity", "8"]);
    folder.succeed(&["edit", "deep/first/problem.toml", "--out", "out"]);
    assert!(folder.read("deep/first/problem.toml").contains("clip = \"../../my clip.bvh\""));
    assert!(folder.motion().distance(&crate::reader::Motion::read(&folder.read("deep/first/motion.bvh"))) < 1e-6);
    folder.succeed(&["edit", "a.json", "--out", "again", "--gravity", "8"]);
    assert_eq!(folder.read("again/motion.bvh"), folder.read("deep/first/motion.bvh"));
}

#[test]
fn a_flag_replaces_the_files_edit_of_the_same_thing() {
    let folder = Folder::edited(
        "clip = 'sample:run'\nedit = [{ type = ' Gravity ', value = 'moon' }]",
        &["--gravity", "7", "--no-refine"],
    );
    assert_eq!(
        folder.report()["edits"].as_array().unwrap().iter().map(|edit| number(&edit["asked"])).collect::<Vec<_>>(),
        [7.0]
    );
}

#[test]
fn the_page_stands_alone_and_keeps_the_users_text_as_text() {
    let folder = Folder::edited(
        "clip = 'sample:stand'\nframes = [0, 20]\nhandle = [{ name = '<script>', type = 'point', at = 'head' }]",
        &[],
    );
    let page = folder.read("out/report.html");
    assert!(page.contains("&lt;script&gt;") && page.matches("<script>").count() == 1 && !page.contains("src="));
    assert_eq!(page.matches("<svg").count(), 6);
    assert!(page.contains("Before: vertical force") && !page.contains("NaN"));
}

#[test]
fn the_library_reports_each_stages_progress() {
    let seen = std::sync::Mutex::new(Vec::new());
    let note = |progress: ballon::Progress| seen.lock().unwrap().push(progress.stage);
    let problem =
        ballon::Problem::from_toml("clip = 'sample:run'\nedit = [{ type = 'gravity', value = 8 }]", "").unwrap();
    ballon::edit(&problem, &ballon::Options::default().on_progress(&note)).unwrap();
    let mut seen = seen.into_inner().unwrap();
    seen.dedup();
    assert_eq!(seen, ["fit", "edit", "reconstruct", "refine"]);
}
