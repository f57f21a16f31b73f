//! `ballon batch`: its jobs, its summary, and its ways of being split and stopped.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Stdio;

use crate::run::{Folder, files, sample_text};

/// Two clips and a broken one, each with four pairs of values.
fn planned() -> Folder {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("takes")).unwrap();
    folder.write("takes/a.bvh", &sample_text("run"));
    folder.write("takes/=b.bvh", &sample_text("run"));
    folder.write("takes/broken.bvh", "HIERARCHY");
    let edits = "{ type = 'gravity', value = { each = ['mars', 9] } }, { type = 'load', at = 'chest', mass = { from = 2, to = 5, steps = 2 } }";
    folder
        .write("plan.toml", &format!("clips = ['takes/*.bvh']\nframes = [0, 50]\nformats = ['npz']\nedit = [{edits}]"));
    folder
}

fn assert_alike(folder: &Folder, names: [&str; 2]) {
    let [a, b] = names.map(|name| files(&folder.path(name)));
    assert_eq!(a.keys().collect::<Vec<_>>(), b.keys().collect::<Vec<_>>());
    assert_eq!(a.keys().find(|name| a[*name] != b[*name]), None);
}

#[test]
fn a_bad_clip_stops_nothing_and_two_shards_write_what_one_run_does() {
    let folder = planned();
    assert!(
        folder
            .succeed(&["batch", "plan.toml", "--out", "one"])
            .contains("8 solved, 0 with no valid motion, 4 with bad input")
    );
    let summary = folder.read("one/summary.csv");
    let rows: Vec<&str> = summary.lines().collect();
    assert!(rows.len() == 13 && rows[0].contains(",edit1.gravity.value,edit2.load.mass,status"), "{summary}");
    assert!(rows[5].contains(",takes/a.bvh,mars,2,solved") && rows[12].contains("the file ends"), "{summary}");

    // A job is the edit that its own problem file describes.
    let job = format!("one/{}", rows[5].split(',').next().unwrap());
    folder.succeed(&["edit", &format!("{job}/problem.toml"), "--out", "out"]);
    assert_eq!(folder.read("out/motion.bvh"), folder.read(&format!("{job}/motion.bvh")));
    assert!(folder.path(&job).join("motion.npz").exists() && !folder.path(&job).join("report.html").exists());

    std::thread::scope(|scope| {
        for shard in ["0/2", "1/2"] {
            scope.spawn(|| folder.succeed(&["batch", "plan.toml", "--out", "two", "--shard", shard]));
        }
    });
    assert_alike(&folder, ["one", "two"]);
    folder.succeed(&["batch", "plan.toml", "--out", "one", "--shard", "4/12", "--pages"]);
    assert!(folder.path(&job).join("report.html").exists());
}

#[test]
fn a_killed_run_goes_on_without_redoing_a_job() {
    let folder = planned();
    folder.succeed(&["batch", "plan.toml", "--out", "whole"]);
    let done = || -> BTreeMap<PathBuf, std::time::SystemTime> {
        let jobs = std::fs::read_dir(folder.path("cut")).into_iter().flatten().map(|entry| entry.unwrap().path());
        let jobs = jobs.filter(|job| !job.file_name().unwrap().to_string_lossy().starts_with('.'));
        jobs.filter_map(|job| Some((job.clone(), job.join("motion.bvh").metadata().ok()?.modified().unwrap())))
            .collect()
    };
    for wanted in [1, 3] {
        let mut command = folder.command(&["batch", "plan.toml", "--out", "cut"]);
        let mut run = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        while done().len() < wanted && run.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        run.kill().and_then(|()| run.wait()).unwrap();
    }
    let before = done();
    let said = folder.succeed(&["batch", "plan.toml", "--out", "cut"]);
    assert!(said.contains(&format!("{} were done before", before.len())), "{said}");
    assert!(before.iter().all(|(job, time)| done()[job] == *time));
    assert_alike(&folder, ["whole", "cut"]);
}

#[test]
fn a_seeded_sample_keeps_its_jobs_when_it_grows() {
    let folder = Folder::new();
    let gravities = |samples: usize, seed: u32| {
        let edit = "edit = [{ type = 'gravity', value = { from = 6, to = 11 } }]";
        folder.write(
            "plan.toml",
            &format!("clips = 'sample:stand'\nframes = [0, 20]\nsamples = {samples}\nseed = {seed}\n{edit}"),
        );
        let said = folder.succeed(&["batch", "plan.toml", "--out", "out"]);
        let summary = folder.read("out/summary.csv");
        (summary.lines().skip(1).map(|row| row.split(',').nth(2).unwrap().parse().unwrap()).collect::<Vec<f64>>(), said)
    };
    let ((few, _), (more, said), (other, _)) = (gravities(2, 1), gravities(4, 1), gravities(2, 2));
    assert!(few == more[..2] && few != other && said.contains("2 were done before"));
    assert!(more.iter().all(|value| (6.0..=11.0).contains(value)) && more[2] != more[3]);
}

#[test]
fn drawn_frames_are_whole_and_equal_draws_are_one_job() {
    let folder = Folder::new();
    folder.write("plan.toml", "clips = 'sample:stand'\nsamples = 12\nframes = [0, { from = 20, to = 21 }]");
    assert!(folder.succeed(&["batch", "plan.toml", "--out", "out"]).starts_with("2 solved"));
    assert_eq!(folder.read("out/summary.csv").lines().count(), 3);
}

#[test]
fn a_mistake_in_the_plan_is_told_before_any_job() {
    let folder = Folder::new();
    for (plan, cause) in [
        ("clips = ['none/*.bvh']", "no file matches"),
        ("clip = 'sample:run'", "clips"),
        ("clips = 'sample:run'\nformat = 'npz'", "did you mean `formats`"),
        ("clips = 'sample:run'\nedit = [{ type = 'gravity', value = { from = 3, to = 9 } }]", "steps"),
        ("clips = 'sample:run'\nedit = [{ type = 'gravity', value = { each = [3, -9] } }]", "-9"),
    ] {
        folder.write("plan.toml", plan);
        folder.refused(&["batch", "plan.toml"], &[cause]);
    }
}

#[test]
fn jobs_keep_the_names_and_the_draws_that_release_0_1_gave_them() {
    let folder = Folder::new();
    let grid = "formats = ['npz']\nexport_fps = 50\nedit = [{ type = 'gravity', value = { each = ['mars', 9] } }, { type = 'load', at = 'chest', mass = { from = 2, to = 5, steps = 2 } }]";
    let draws = "samples = 2\nseed = 7\nmax_memory = 8\nedit = [{ type = 'gravity', value = { from = 6, to = 11 } }]";
    for (plan, ids) in [
        (grid, &["f97ded45fae86a57", "1d52feb719502130", "8bbd9b53183653f3", "b240fee558d328cf"][..]),
        (draws, &["5f4bb981302399a8", "f9edba00fcffc394"]),
    ] {
        folder.write("plan.toml", &format!("clips = 'sample:stand'\nframes = [0, 20]\n{plan}"));
        folder.succeed(&["batch", "plan.toml", "--out", "out"]);
        assert_eq!(jobs(&folder), ids.iter().map(|id| format!("out/stand-{id}")).collect::<Vec<_>>());
    }
}

/// The folders of the jobs in `out/summary.csv`.
fn jobs(folder: &Folder) -> Vec<String> {
    folder
        .read("out/summary.csv")
        .lines()
        .skip(1)
        .map(|row| format!("out/{}", row.split(',').next().unwrap()))
        .collect()
}

fn short_plan(clips: &str) -> Folder {
    let folder = Folder::new();
    folder.write("a.bvh", &sample_text("stand"));
    folder.write("plan.toml", &format!("clips = ['{clips}']\nframes = [0, 20]\nformats = ['xml']"));
    folder
}

#[test]
fn a_pattern_takes_no_results_for_clips_unless_it_can_mean_nothing_else() {
    let folder = short_plan("**/*.bvh");
    folder.succeed(&["edit", "a.bvh", "--frames", "0:30", "--out", "edited"]);
    for out in ["out", "out", "other", "out"] {
        assert!(folder.succeed(&["batch", "plan.toml", "--out", out]).starts_with("1 solved"));
    }
    folder.write("plan.toml", "clips = ['other/*/motion.bvh']");
    assert!(folder.succeed(&["batch", "plan.toml", "--out", "out"]).starts_with("1 solved"));
    assert!(folder.ballon(&["batch", "plan.toml", "--out", "other"]).stderr.contains("no file matches"));
}

#[test]
fn a_job_is_redone_in_its_own_folder_when_its_clip_changes_or_an_output_is_gone() {
    let folder = short_plan("*.bvh");
    let is_redone = || folder.succeed(&["batch", "plan.toml", "--out", "out"]).contains("; 0 were done before");
    assert!(is_redone() && !is_redone());
    let job = jobs(&folder).remove(0);
    let path = |name: &str| folder.path(&job).join(name);
    let standing = std::fs::read(path("motion.bvh")).unwrap();
    std::fs::write(path("notes.txt"), "mine").unwrap();
    for name in ["motion.bvh", "motion.xml", "forces.csv", "result.csv"] {
        std::fs::remove_file(path(name)).unwrap();
        assert!(is_redone() && path(name).exists());
    }
    std::fs::write(path("motion.bvh"), standing[..standing.len() / 2].trim_ascii_end()).unwrap();
    assert!(is_redone() && std::fs::read(path("motion.bvh")).unwrap() == standing);
    // Saving a clip again changes nothing.
    folder.write("a.bvh", &sample_text("stand"));
    assert!(!is_redone());
    folder.write("a.bvh", &sample_text("walk"));
    assert!(is_redone() && std::fs::read(path("motion.bvh")).unwrap() != standing);
    assert!(jobs(&folder) == [job.clone()] && path("notes.txt").exists());

    // With no manifest, as release 0.1 left it, a job is as new as its files.
    let unlist = || std::fs::remove_file(path(".written-by-ballon.json")).unwrap();
    unlist();
    assert!(!is_redone());
    unlist();
    folder.write("a.bvh", &sample_text("stand"));
    let later = std::time::SystemTime::now() + std::time::Duration::from_secs(5);
    std::fs::File::options().write(true).open(folder.path("a.bvh")).unwrap().set_modified(later).unwrap();
    assert!(is_redone() && std::fs::read(path("motion.bvh")).unwrap() == standing);

    folder.write("a.bvh", "HIERARCHY");
    assert_eq!(folder.ballon(&["batch", "plan.toml", "--out", "out"]).code, 1);
    assert!(!path("motion.bvh").exists() && std::fs::read(path("last-good-motion.bvh")).unwrap() == standing);
    std::fs::write(path("motion.glb"), "mine").unwrap();
    folder.write("a.bvh", &sample_text("stand"));
    assert_eq!(folder.ballon(&["batch", "plan.toml", "--out", "out"]).code, 1);
    assert!(folder.read("out/summary.csv").contains("motion.glb: this file is not") && path("motion.glb").exists());
}

#[test]
fn a_job_is_redone_when_a_file_that_its_clip_refers_to_changes() {
    let folder = short_plan("*.gltf");
    folder.succeed(&["convert", "a.bvh", "a.gltf"]);
    let mut scene: serde_json::Value = serde_json::from_str(&folder.read("a.gltf")).unwrap();
    scene["images"] = serde_json::json!([{ "uri": "skin%201.png" }]);
    folder.write("a.gltf", &scene.to_string());
    for (skin, kept) in [("red", 0), ("red", 1), ("blue", 0)] {
        folder.write("skin 1.png", skin);
        assert!(folder.succeed(&["batch", "plan.toml"]).contains(&format!("; {kept} were done before")));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_are_not_unicode_are_clips_like_any_other() {
    use std::os::unix::ffi::OsStrExt;

    let folder = short_plan("**/*.bvh");
    let path = |name: &[u8]| folder.path("").join(std::ffi::OsStr::from_bytes(name));
    std::fs::create_dir(path(b"\xff")).unwrap();
    for name in [&b"caf\xe9.bvh"[..], b"caf\xe8.bvh", b"\xff/b.bvh", b"\xe9.txt"] {
        std::fs::write(path(name), sample_text("stand")).unwrap();
    }
    assert!(folder.succeed(&["batch", "plan.toml", "--out", "out"]).starts_with("4 solved"));
    assert!(folder.read("out/summary.csv").contains(",caf%E9.bvh,"));
}

#[test]
fn shards_of_a_million_jobs_sum_up_one_another() {
    let folder = Folder::new();
    let edits = "{ type = 'gravity', value = { from = 9, to = 10, steps = 1000 } }, { type = 'load', at = 'chest', mass = { from = 1, to = 2, steps = 1000 } }";
    folder.write("plan.toml", &format!("clips = 'sample:stand'\nframes = [0, 20]\nedit = [{edits}]"));
    for shard in ["999999/1000000", "999/1000000"] {
        folder.succeed(&["batch", "plan.toml", "--out", "out", "--shard", shard]);
    }
    let summary = folder.read("out/summary.csv");
    let values: Vec<Vec<&str>> = summary.lines().skip(1).map(|row| row.split(',').skip(2).take(3).collect()).collect();
    assert_eq!(values, [["9", "2", "solved"], ["10", "2", "solved"]]);
}

#[test]
fn shards_from_separate_disks_can_be_copied_together() {
    let folder = short_plan("*.bvh");
    folder.write("b.bvh", &sample_text("walk"));
    for (shard, out) in [("0/2", "out"), ("1/2", "other")] {
        folder.succeed(&["batch", "plan.toml", "--shard", shard, "--out", out]);
    }
    for entry in std::fs::read_dir(folder.path("other")).unwrap().map(Result::unwrap) {
        if !entry.file_name().to_string_lossy().starts_with('.') {
            std::fs::rename(entry.path(), folder.path("out").join(entry.file_name())).unwrap();
        }
    }
    assert!(folder.succeed(&["batch", "plan.toml", "--out", "out"]).contains("2 were done before"));
    folder.write("out/summary.csv", &(folder.read("out/summary.csv") + "my own row\n"));
    assert!(folder.ballon(&["batch", "plan.toml", "--out", "out"]).stderr.contains("summary.csv"));
}
