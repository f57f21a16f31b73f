//! Limits on memory and on time.

use crate::reader::Motion;
use crate::run::{Folder, sample_text};

/// Ten minutes of standing, of which only the first frames are numbers: a job that reads the rest fails on them.
fn long_take() -> Folder {
    let folder = Folder::new();
    let text = sample_text("stand");
    let frames = Motion::read(&text).frames.len();
    let text = text.replace(&format!("Frames: {frames}"), "Frames: 36000") + &"unread\n".repeat(36_000 - frames);
    folder.write("long.bvh", &text);
    folder
}

#[test]
fn a_job_that_would_not_fit_in_memory_is_refused_before_its_frames_are_read() {
    let folder = long_take();
    folder.refused(&["simulate", "long.bvh"], &["36000 frames are too many", "solved in 4 GB", "`frames`", "`window`"]);
    folder.refused(&["edit", "long.bvh", "--fps", "2000"], &["too many", "solved in 4 GB", "`frames`"]);
    folder.refused(&["edit", "long.bvh", "--align"], &["too many", "`align` needs the whole take at once"]);
    folder.refused(&["validate", "long.bvh"], &["too many", "`frames`"]);
    folder.refused(&["audit", "long.bvh", "--fps", "10000"], &["too many", "`frames`"]);
    folder.refused(&["convert", "long.bvh", "out/a.npz", "--fps", "600"], &["can be exported", "`frames`"]);
    folder.refused(&["adapt", "long.bvh", "--format", "csv", "--export-fps", "10000"], &["export", "`frames`"]);
    folder.refused(&["inspect", "long.bvh", "--max-memory", "0.1"], &["0.1 GB"]);
    // With room for them, they are read.
    folder.refused(&["edit", "long.bvh"], &["unread"]);
    folder.refused(&["edit", "long.bvh", "--align", "--max-memory", "16"], &["unread"]);
    folder.write("window.toml", "clip = 'long.bvh'\nwindow = [10, 130]");
    folder.refused(&["edit", "window.toml"], &["unread"]);
    folder.write("window.toml", "clip = 'long.bvh'\nwindow = [10, 35000]");
    folder.refused(&["edit", "window.toml"], &["too long", "`window`"]);
    folder.succeed(&["edit", "long.bvh", "--frames", "10:40"]);
}

#[test]
fn the_limit_that_a_refusal_states_is_the_one_that_holds() {
    let folder = Folder::new();
    let audit = |frames: &str| {
        folder.ballon(&["audit", "sample:walk", "--fps", "600", "--max-memory", "0.01", "--frames", frames])
    };
    let refusal = audit("0:1000").stderr;
    let most: usize = refusal.split("at most ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    assert_eq!([audit(&format!("1:{most}")).code, audit(&format!("0:{most}")).code], [0, 2]);
}

#[test]
fn an_edit_that_makes_a_short_clip_long_is_refused_too() {
    let folder = Folder::new();
    for (command, edit) in
        [("edit", "{ type = 'duration', of = 'clip', scale = 10 }"), ("adapt", "{ type = 'action', seconds = 600 }")]
    {
        folder.write("p.toml", &format!("clip = 'sample:stand'\nmax_memory = 0.08\nedit = [{edit}]"));
        folder.refused(&[command, "p.toml"], &["0.08", "GB of memory", "`frames`"]);
        folder.write("p.toml", "clip = 'sample:stand'\nmax_memory = 0.08");
        folder.succeed(&[command, "p.toml", "--out", "plain"]);
    }
    folder.write(
        "p.toml",
        "clip = 'sample:stand'\nframes = [0, 1]\nmax_memory = 0.1\nedit = [{ type = 'sketch', times = [0, 59] }]",
    );
    folder.refused(&["edit", "p.toml"], &["GB of memory"]);
}

#[test]
fn chosen_frames_are_those_of_the_whole_clip_at_any_rate() {
    let folder = Folder::new();
    for (fps, first, last) in [("60", 100, 120), ("25", 40, 58), ("250", 400, 450)] {
        let whole = folder.converted("sample:walk", &["--fps", fps]);
        let part = folder.converted("sample:walk", &["--fps", fps, "--frames", &format!("{first}:{last}")]);
        assert_eq!(part.frames.len(), last - first + 1);
        for frame in first..=last {
            assert!((part.at("LeftToes", frame - first) - whole.at("LeftToes", frame)).norm() < 1e-6);
        }
    }
}

#[test]
fn a_run_that_the_time_limit_cuts_is_timed_out_wherever_it_is_cut() {
    use std::sync::atomic::{AtomicUsize, Ordering};
    use std::time::Duration;

    let text =
        "clip = 'sample:run'\nframes = [0, 50]\ntiming = 'fixed'\nedit = [{ type = 'impact', max_body_weights = 0.5 }]";
    let problem = ballon::Problem::from_toml(text, "").unwrap();
    let iterations = AtomicUsize::new(0);
    let count = |_| _ = iterations.fetch_add(1, Ordering::Relaxed);
    let whole = ballon::edit(&problem, &ballon::Options::default().on_progress(&count)).unwrap();
    assert_eq!(whole.status(), ballon::Status::Infeasible);
    // The limit passes in the first stage, or in the last iteration of the diagnosis.
    for cut in [1, iterations.into_inner()] {
        let limit = Duration::from_secs(2);
        let seen = AtomicUsize::new(0);
        let wait = |_| {
            if seen.fetch_add(1, Ordering::Relaxed) + 1 == cut {
                std::thread::sleep(limit);
            }
        };
        let outcome = ballon::edit(&problem, &ballon::Options::default().time_limit(limit).on_progress(&wait)).unwrap();
        assert_eq!(outcome.status(), ballon::Status::TimedOut);
        assert!(outcome.reason().unwrap().starts_with("the time limit of 2 s passed"));
    }
    let ran = Folder::new().ballon(&["edit", "sample:run", "--time-limit", "1e-6"]);
    assert!(ran.stderr.contains("longer --time-limit") && !ran.stderr.contains("milder"), "{}", ran.stderr);
}
