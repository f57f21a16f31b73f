//! Nothing is lost from an output folder, and no folder mixes two runs.

use std::fs;
use std::process::Stdio;

use crate::run::{Folder, files, sample_text};

const MANIFEST: &str = ".written-by-ballon.json";
const QUICK: [&str; 4] = ["edit", "sample:stand", "--frames", "0:20"];
const IMPOSSIBLE: [&str; 2] = ["--time-limit", "1e-6"];

fn edit(out: &'static str, flags: &[&'static str]) -> Vec<&'static str> {
    [&QUICK[..], &["--out", out], flags].concat()
}

/// The run exits 2, names `file`, and changes nothing.
fn assert_refused(folder: &Folder, arguments: &[&str], file: &str) {
    let before = files(&folder.path(""));
    let ran = folder.ballon(arguments);
    assert!(ran.code == 2 && ran.stderr.contains(file), "{arguments:?}: {}", ran.stderr);
    assert!(before == files(&folder.path("")), "{arguments:?} changed a file");
}

fn names(folder: &Folder, name: &str) -> Vec<String> {
    files(&folder.path(name)).into_keys().map(|name| name.to_str().unwrap().to_owned()).collect()
}

#[test]
fn a_file_of_the_users_with_an_outputs_name_is_never_touched() {
    let outputs = [
        "motion.glb",
        "motion.gltf",
        "motion.csv",
        "motion.npz",
        "motion.xml",
        "motion.gif",
        "motion.bvh",
        "failed.bvh",
        "problem.toml",
        "report.json",
        "last-good-motion.bvh",
    ];
    for name in outputs {
        let folder = Folder::new();
        folder.write(name, "mine");
        assert_refused(&folder, &edit(".", &[]), name);
        assert_refused(&folder, &["adapt", "sample:stand", "--out", "."], name);
    }
    let folder = Folder::new();
    fs::create_dir_all(folder.path("v/adapter")).unwrap();
    for name in ["forces.csv", "summary.csv", "mine.glb", "v/adapter/motion.bvh"] {
        folder.write(name, "mine");
    }
    folder.write("mine.bvh", &sample_text("run").replace("OFFSET 0 0 0", "OFFSET 0.00 0.00 0.00"));
    folder.write("plan.toml", "clips = 'sample:stand'");
    assert_refused(&folder, &["audit", "sample:stand", "--out", "."], "forces.csv");
    assert_refused(&folder, &["batch", "plan.toml", "--out", "."], "summary.csv");
    assert_refused(&folder, &["validate", "sample:stand", "--out", "v"], "adapter/motion.bvh");
    assert_refused(&folder, &["convert", "sample:run", "mine.glb"], "mine.glb");
    assert_refused(&folder, &["convert", "sample:run", "mine.bvh"], "mine.bvh");
}

#[test]
fn other_files_stay_beside_the_outputs_and_a_changed_output_is_the_users() {
    let folder = Folder::new();
    folder.write("notes.txt", "mine");
    let hidden = [".ballon-config", ".ballon-Backup", ".ballon-notes1"];
    hidden.iter().for_each(|name| folder.write(name, "mine"));
    for _ in 0..2 {
        folder.succeed(&edit(".", &[]));
    }
    assert!(folder.read("notes.txt") == "mine" && hidden.iter().all(|name| folder.read(name) == "mine"));
    folder.write("problem.toml", &folder.read("problem.toml").replace("mass = 70", "mass = 60"));
    assert_refused(&folder, &edit(".", &[]), "problem.toml");
}

#[test]
fn convert_replaces_its_own_files_and_joins_the_run_that_it_converts() {
    let folder = Folder::with_files();
    for ending in ["bvh", "glb", "gltf", "npz", "csv", "xml"] {
        let name = format!("clip.{ending}");
        folder.succeed(&["convert", "sample:run", &name]);
        let run = fs::read(folder.path(&name)).unwrap();
        folder.succeed(&["convert", "sample:walk", &name]);
        assert_ne!(run, fs::read(folder.path(&name)).unwrap());
    }
    // Without extended attributes, a change that keeps the file's style cannot be seen.
    if xattr::get(folder.path("clip.xml"), "user.ballon.fingerprint").is_ok() {
        folder.write("clip.xml", &(folder.read("clip.xml") + "<!-- mine -->"));
        assert_refused(&folder, &["convert", "sample:run", "clip.xml"], "clip.xml");
        folder.write("copy.bvh", &folder.read("clip.bvh"));
        assert_refused(&folder, &["convert", "sample:run", "copy.bvh"], "copy.bvh");
        folder.succeed(&["convert", "sample:walk", "copy.bvh"]);
    }
    // A scene from another program becomes ballon's when it is written.
    folder.write("other.gltf", &folder.read("clip.gltf").replace("\"generator\":\"ballon\"", "\"generator\":\"x\""));
    assert_refused(&folder, &["convert", "sample:run", "other.gltf"], "other.gltf");
    for _ in 0..2 {
        folder.succeed(&["convert", "other.gltf", "other.glb"]);
    }

    folder.succeed(&edit("out", &[]));
    assert_refused(&folder, &["convert", "sample:run", "out/motion.bvh"], "motion.bvh");
    assert_refused(&folder, &["convert", "sample:run", "out/motion.glb"], "motion.glb");
    folder.succeed(&["convert", "out/motion.bvh", "out/motion.glb"]);
    folder.succeed(&edit("out", &[]));
    assert!(!folder.path("out/motion.glb").exists());
}

#[test]
fn a_failure_sets_the_last_result_aside_until_the_next_one() {
    let folder = Folder::new();
    folder.write("take.bvh", &sample_text("stand"));
    let run =
        |flags: &[&str]| folder.ballon(&[&["edit", "take.bvh", "--frames", "0:20", "--out", "out"], flags].concat());
    assert_eq!(run(&["--format", "glb"]).code, 0);
    let mut good = files(&folder.path("out"));
    good.remove(std::path::Path::new(MANIFEST));
    for _ in 0..2 {
        let ran = run(&IMPOSSIBLE);
        assert!(ran.code == 1 && ran.stderr.contains("last-good-motion.bvh"), "{}", ran.stderr);
        assert!(!folder.path("out/motion.bvh").exists() && !folder.path("out/motion.glb").exists());
        for (name, bytes) in &good {
            assert_eq!(&fs::read(folder.path(&format!("out/last-good-{}", name.display()))).unwrap(), bytes);
        }
    }
    folder.succeed(&["edit", "out/last-good-problem.toml", "--out", "again"]);
    assert_eq!(run(&[]).code, 0);
    assert!(names(&folder, "out").iter().all(|name| !name.starts_with("last-good") && name != "failed.bvh"));
}

#[test]
fn a_folder_takes_no_run_of_another_kind_unless_it_holds_only_an_audit() {
    let folder = Folder::new();
    folder.succeed(&["audit", "sample:stand", "--out", "out"]);
    folder.succeed(&edit("out", &[]));
    assert_eq!(folder.report()["status"], "solved");
    folder.write("plan.toml", "clips = 'sample:stand'");
    for command in [["audit", "sample:run"], ["validate", "sample:stand"], ["batch", "plan.toml"]] {
        assert_refused(&folder, &[&command[..], &["--out", "out"]].concat(), "results of an edit");
    }
    for name in names(&folder, "out").iter().filter(|name| *name != MANIFEST) {
        fs::remove_file(folder.path("out").join(name)).unwrap();
    }
    folder.succeed(&["audit", "sample:stand", "--out", "out"]);
}

#[test]
fn a_folder_with_no_manifest_is_known_by_its_files() {
    let folder = Folder::new();
    let unlist = || fs::remove_file(folder.path("out").join(MANIFEST)).unwrap();
    folder.succeed(&edit("out", &["--format", "glb,gltf,npz,csv,xml", "--gif"]));
    unlist();
    assert_refused(&folder, &["audit", "sample:run", "--out", "out"], "results of an edit");
    for (name, text) in [
        ("motion.glb", "glTF of mine".to_owned()),
        ("motion.bvh", sample_text("run")),
        ("problem.toml", folder.read("out/problem.toml") + "# mine\n"),
    ] {
        let path = folder.path("out").join(name);
        fs::rename(&path, folder.path("kept")).unwrap();
        fs::write(&path, text).unwrap();
        assert_refused(&folder, &edit("out", &[]), name);
        fs::rename(folder.path("kept"), &path).unwrap();
    }
    folder.succeed(&edit("out", &[]));
    folder.succeed(&edit("fresh", &[]));
    assert_eq!(names(&folder, "out"), names(&folder, "fresh"));

    let good = folder.read("out/motion.bvh");
    unlist();
    assert_eq!(folder.ballon(&edit("out", &IMPOSSIBLE)).code, 1);
    assert_eq!(folder.read("out/last-good-motion.bvh"), good);
}

#[test]
fn runs_at_once_leave_the_whole_of_one() {
    let folder = Folder::new();
    let flags: [&[&str]; 4] =
        [&["--mass", "50", "--format", "npz"], &["--mass", "60"], &["--mass", "80"], &["--mass", "90"]];
    std::thread::scope(|scope| {
        for flags in flags {
            scope.spawn(|| folder.succeed(&edit("out", flags)));
        }
    });
    let last = flags.iter().find(|flags| folder.read("out/problem.toml").contains(&format!("mass = {}", flags[1])));
    folder.succeed(&edit("alone", last.unwrap()));
    assert_eq!(names(&folder, "out"), names(&folder, "alone"));
    for name in ["forces.csv", "analysis.csv", "motion.bvh"] {
        assert_eq!(folder.read(&format!("out/{name}")), folder.read(&format!("alone/{name}")));
    }
}

#[test]
fn inputs_of_one_name_keep_default_folders_of_their_own() {
    let folder = Folder::new();
    for (name, clip) in [("a", "stand"), ("b", "walk")] {
        fs::create_dir(folder.path(name)).unwrap();
        folder.write(&format!("{name}/take.bvh"), &sample_text(clip));
    }
    let wrote = |input: &str| folder.succeed(&["adapt", input, "--frames", "0:30"]);
    assert!(wrote("a/take.bvh").contains("out/take/adapt/motion.bvh"));
    let first = folder.read("out/take/adapt/motion.bvh");
    for _ in 0..2 {
        assert!(wrote("b/take.bvh").contains("out/take-2/adapt/motion.bvh"));
        assert_eq!(folder.read("out/take/adapt/motion.bvh"), first);
        _ = fs::remove_file(folder.path("out/take/adapt").join(MANIFEST));
    }
    assert!(wrote("b/../a/take.bvh").contains("out/take/adapt/motion.bvh"));
}

#[test]
fn a_validation_leaves_no_earlier_case_and_stays_in_its_folder() {
    let folder = Folder::new();
    let odd = ["...bvh", "..bvh", "report.json.bvh"];
    odd.iter().for_each(|name| folder.write(name, &sample_text("stand")));
    let validate = |inputs: &[&str], out: &str| {
        folder.succeed(&[&["validate", "--frames", "0:20", "--out", out], inputs].concat());
    };
    validate(&odd, "deep/out");
    assert!(names(&folder, "deep").iter().all(|name| name.starts_with("out/")));
    assert_eq!(names(&folder, "deep").iter().filter(|name| name.ends_with("optimiser/motion.bvh")).count(), 3);

    validate(&odd[..1], "fresh");
    validate(&odd[..1], "deep/out");
    assert_eq!(names(&folder, "deep/out"), names(&folder, "fresh"));
    assert_eq!(fs::read_dir(folder.path("deep/out")).unwrap().count(), 5);
    fs::remove_file(folder.path("deep/out").join(MANIFEST)).unwrap();
    validate(&["...bvh", "--forces", "10", "--directions", "0"], "deep/out");
    assert_eq!(names(&folder, "deep/out"), [MANIFEST, "report.html", "report.json"]);

    folder.succeed(&["audit", "...bvh"]);
    assert!(folder.path("out/__/audit/report.json").exists());
}

#[test]
fn what_a_killed_run_left_is_cleared_by_the_next() {
    let folder = Folder::new();
    folder.succeed(&edit("fresh", &[]));
    fs::create_dir_all(folder.path("out/.ballon-x1Y2z3.partial")).unwrap();
    for name in [".ballon-x1Y2z3.partial/1", ".ballon-lock", ".ballon-Qr7xAb"] {
        folder.write(&format!("out/{name}"), "half");
    }
    folder.succeed(&edit("out", &[]));
    assert_eq!(names(&folder, "out"), names(&folder, "fresh"));
}

#[test]
fn a_folder_that_cannot_be_written_is_found_before_the_clip_is_read() {
    let folder = Folder::new();
    folder.write("broken.bvh", "HIERARCHY");
    folder.write("file", "");
    let long = format!("new/{}", "x".repeat(300));
    for out in ["file/deeper", &long] {
        for command in ["edit", "adapt", "audit", "validate"] {
            assert_refused(&folder, &[command, "broken.bvh", "--out", out], out);
        }
        assert_refused(&folder, &["convert", "broken.bvh", &format!("{out}/a.glb")], out);
    }
    assert!(!folder.path("new").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_to_stdout_exits_2() {
    let folder = Folder::new();
    for arguments in [&["inspect", "sample:run", "--json"][..], &["--help"], &["audit", "sample:stand"], &QUICK] {
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        let output = folder.command(arguments).stdout(full).stderr(Stdio::piped()).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments:?}");
        assert!(String::from_utf8(output.stderr).unwrap().contains("stdout: cannot write"));
    }
}

#[test]
fn the_library_adds_an_animation_only_to_its_own_run() {
    let folder = Folder::new();
    let audit = |frames: &str| {
        let problem = ballon::Problem::from_toml(&format!("clip = 'sample:stand'\nframes = {frames}"), "").unwrap();
        ballon::audit(&problem, &ballon::Limits::default()).unwrap()
    };
    let (first, second) = (audit("[0, 8]"), audit("[0, 9]"));
    first.write(folder.path("out")).unwrap();
    assert!(second.write_gif(folder.path("out")).is_err());
    assert!(first.write_gif(folder.path("out")).unwrap().exists());
    second.write(folder.path("out")).unwrap();
    assert!(!folder.path("out/motion.gif").exists());
}
