//! `ballon audit`: faults planted in the samples, limits, and what it writes.

use std::ops::Range;

use serde_json::Value;

use crate::run::{Folder, greatest, number, sample, sample_text};

/// The sample with each frame's numbers changed. The first three are the root's place in centimetres.
fn planted(name: &str, change: impl FnOnce(&mut Vec<Vec<f64>>)) -> String {
    let text = sample_text(name);
    let (head, rows) =
        text.split_at(text.find("Frame Time").and_then(|at| Some(at + text[at..].find('\n')? + 1)).unwrap());
    let mut rows: Vec<Vec<f64>> =
        rows.lines().map(|row| row.split(' ').map(|word| word.parse().unwrap()).collect()).collect();
    change(&mut rows);
    let rows: Vec<String> =
        rows.iter().map(|row| row.iter().map(f64::to_string).collect::<Vec<_>>().join(" ")).collect();
    format!("{head}{}\n", rows.join("\n"))
}

/// Moves the root along `axis` by `centimetres`, evenly over `frames`, and leaves it there.
fn ramp(rows: &mut [Vec<f64>], axis: usize, frames: Range<usize>, centimetres: f64) {
    for (frame, row) in rows.iter_mut().enumerate() {
        let share = (frame.saturating_sub(frames.start) as f64 / frames.len() as f64).min(1.0);
        row[axis] += centimetres * share * share * (3.0 - 2.0 * share);
    }
}

fn findings(clip: &str) -> Vec<Value> {
    let folder = Folder::new();
    folder.write("clip.bvh", clip);
    folder.succeed(&["audit", "clip.bvh", "--out", "out"]);
    folder.report()["findings"].as_array().unwrap().clone()
}

/// The worst finding of its kind, which must lie at `frames` to within `slack`. No finding may be far from them.
fn assert_found(clip: &str, kind: &str, frames: [f64; 2], slack: f64) -> Value {
    let all = findings(clip);
    let texts: Vec<&Value> = all.iter().map(|finding| &finding["text"]).collect();
    let found = all.iter().find(|finding| finding["type"] == kind).unwrap_or_else(|| panic!("no {kind} in {texts:?}"));
    assert!((0..2).all(|end| (number(&found["frames"][end]) - frames[end]).abs() <= slack), "{texts:?}");
    assert!(
        all.iter()
            .all(|other| number(&other["frames"][1]) > frames[0] - 25.0
                && number(&other["frames"][0]) < frames[1] + 25.0),
        "{texts:?}"
    );
    assert!(all.is_sorted_by_key(|finding| -number(&finding["value"]) / number(&finding["limit"])));
    found.clone()
}

#[test]
fn the_samples_are_clean() {
    let folder = Folder::new();
    for name in ["run", "walk", "jump", "stand"] {
        assert!(folder.succeed(&["audit", &format!("sample:{name}"), "--strict"]).contains("no findings"));
    }
}

#[test]
fn a_hang_in_the_air_is_found_whether_the_body_freezes_or_floats() {
    let (source, flight) = (sample("jump"), sample("jump").flights().remove(0));
    let apex = flight.clone().max_by(|&a, &b| source.mass_centre(a).y.total_cmp(&source.mass_centre(b).y)).unwrap();
    let frozen = planted("jump", |rows| drop(rows.splice(apex..apex, vec![rows[apex].clone(); 20])));
    assert!(
        assert_found(&frozen, "fall", [apex as f64, apex as f64 + 20.0], 3.0)["text"]
            .as_str()
            .unwrap()
            .contains("hangs in the air")
    );

    // A parabola is taken from the flight, so that it falls at 6.9 m/s².
    let seconds = |frames: usize| frames as f64 * source.step;
    let sag = |frame: usize| 100.0 * 2.91 / 2.0 * seconds(frame - flight.start) * seconds(flight.end - frame);
    let floating = planted("jump", |rows| flight.clone().for_each(|frame| rows[frame][1] -= sag(frame)));
    let found = assert_found(&floating, "fall", [flight.start as f64, flight.end as f64], 5.0);
    assert!((number(&found["value"]) - 2.91).abs() < 0.2 && found["text"].as_str().unwrap().ends_with("should be 9.8"));
}

#[test]
fn a_slide_is_found_slow_or_fast() {
    for (name, frames, centimetres) in [("walk", 60..78, 6.0), ("walk", 60..78, 20.0), ("stand", 60..120, 10.0)] {
        let clip = planted(name, |rows| ramp(rows, 0, frames.clone(), centimetres));
        let found = assert_found(&clip, "slide", [frames.start as f64, frames.end as f64], 5.0);
        assert!(
            (100.0 * number(&found["value"]) / centimetres - 1.0).abs() < 0.15 && found["joint"] == "LeftFoot",
            "{found}"
        );
    }
}

#[test]
fn a_sunk_foot_and_a_hovering_one_are_found() {
    for (kind, centimetres) in [("sunk", -4.0), ("sunk", -8.0), ("hover", 6.0)] {
        let clip = planted("run", |rows| {
            ramp(rows, 1, 30..40, centimetres);
            ramp(rows, 1, 54..64, -centimetres);
        });
        let found = assert_found(&clip, kind, [40.0, 54.0], 4.0);
        assert!(
            (100.0 * number(&found["value"]) - centimetres.abs()).abs() < 1.0 && found["joint"] == "LeftFoot",
            "{found}"
        );
    }
}

#[test]
fn a_pop_of_one_frame_is_found_at_that_frame_and_nothing_else_is_blamed() {
    for (channel, change) in [(1, 6.0), (7, 25.0), (20, 40.0)] {
        let clip = planted("walk", |rows| rows[70][channel] += change);
        assert_found(&clip, "glitch", [70.0, 70.0], 0.0);
        assert_eq!(findings(&clip).len(), 1);
    }
}

#[test]
fn a_spin_from_nowhere_and_a_torque_past_any_strength_are_found() {
    let flight = sample("jump").flights().remove(0);
    let middle = (flight.start + flight.end) / 2;
    let tumbling =
        planted("jump", |rows| (middle..flight.end).for_each(|frame| rows[frame][4] += 2.0 * (frame - middle) as f64));
    assert_found(&tumbling, "spin", [flight.start as f64, flight.end as f64], 5.0);

    let folder = Folder::new();
    folder.write("p.toml", "clip = 'sample:stand'\nedit = [{ type = 'force', at = 'left_hand', force = { left = 900 }, frames = [60, 90] }]");
    assert_eq!(folder.ballon(&["audit", "p.toml", "--out", "out", "--limit", "torque=2"]).code, 3);
    let findings = folder.report()["findings"].clone();
    let shoulder = findings.as_array().unwrap().iter().find(|finding| finding["joint"] == "LeftUpperArm").unwrap();
    assert!(
        (number(&shoulder["frames"][0]) - 60.0).abs() <= 1.0 && (number(&shoulder["frames"][1]) - 90.0).abs() <= 1.0
    );
}

#[test]
fn only_a_limit_that_was_set_changes_the_exit_status() {
    let folder = Folder::new();
    folder.write("slid.bvh", &planted("walk", |rows| ramp(rows, 0, 60..78, 6.0)));
    for (flags, code) in [
        (&[][..], 0),
        (&["--strict"], 3),
        (&["--limit", "slide=0.05"], 3),
        (&["--limit", "slide=0.08,fall=0.5"], 0),
        (&["--limit", "slyde=1"], 2),
    ] {
        assert_eq!(folder.ballon(&[&["audit", "slid.bvh", "--out", "out"], flags].concat()).code, code, "{flags:?}");
        let badge = if code == 3 { "\"status failure\">failed" } else { "\"status result\">passed" };
        assert!(code == 2 || folder.read("out/report.html").contains(badge), "{flags:?}");
    }
}

#[test]
fn an_edits_forces_are_those_that_an_audit_of_its_clip_finds() {
    let folder = Folder::edited("clip = 'sample:jump'", &["--gravity", "mars"]);
    assert!(
        folder.succeed(&["audit", "out/motion.bvh", "--out", "earth"]).contains("falls at 3.7 m/s², should be 9.8")
    );
    assert!(folder.succeed(&["audit", "out/motion.bvh", "--out", "mars", "--gravity", "mars"]).contains("no findings"));
    let [edited, audited] = ["out", "mars"].map(|name| -> Vec<f64> {
        let lift =
            |row: &str| [4, 7].iter().map(|&column| row.split(',').nth(column).unwrap().parse::<f64>().unwrap()).sum();
        folder.read(&format!("{name}/forces.csv")).lines().skip(1).map(lift).collect()
    });
    assert!(greatest(edited.iter().zip(&audited).map(|(a, b)| (a - b).abs())) < 0.1 * 70.0 * 9.81);
    let table = folder.read("mars/analysis.csv");
    assert!(
        table.lines().all(|row| row.split(',').count() == 3 + 9 + 11 * 3 + 7 * 4)
            && table.lines().count() == edited.len() + 1
    );
    // The audit would take the place of the edit's own report.
    assert_eq!(folder.ballon(&["audit", "out/motion.bvh", "--out", "out"]).code, 2);
}

#[test]
fn names_that_look_like_code_stay_text_in_the_page_and_the_table() {
    let folder = Folder::new();
    let clip = planted("walk", |rows| rows[70][1] += 6.0);
    for (file, joint) in [("=1+1", "<script>alert(\"x\")"), ("<script>", "=1+1")] {
        folder.write(&format!("{file}.bvh"), &clip.replace("ROOT Hips", &format!("ROOT {joint}")));
        folder.succeed(&["audit", &format!("{file}.bvh"), "--out", "out"]);
        let (page, table) = (folder.read("out/report.html"), folder.read("out/findings.csv"));
        assert!(page.contains("&lt;script&gt;") && page.matches("<script>").count() == 1);
        let rows: Vec<csv::StringRecord> =
            csv::Reader::from_reader(table.as_bytes()).records().map(Result::unwrap).collect();
        let cells: Vec<&str> = rows.iter().flatten().collect();
        assert!(cells.iter().any(|cell| cell.starts_with("'=1+1")), "{table}");
        assert!(cells.iter().all(|cell| !cell.starts_with('=')) && !table.contains("(\"x"), "{table}");
    }
}

#[test]
fn a_gif_has_the_clips_length_and_moves() {
    let folder = Folder::new();
    folder.succeed(&["audit", "sample:run", "--frames", "0:23", "--out", "out", "--gif"]);
    let mut decoder =
        gif::DecodeOptions::new().read_info(std::fs::File::open(folder.path("out/motion.gif")).unwrap()).unwrap();
    let frames: Vec<gif::Frame> = std::iter::from_fn(|| decoder.read_next_frame().unwrap().cloned()).collect();
    assert_eq!(frames.iter().map(|frame| frame.delay).sum::<u16>(), 40);
    assert!(frames.windows(2).all(|pair| pair[0].buffer != pair[1].buffer));
}
