//! Takes that are long enough to be solved in segments.

use serde_json::Value;

use crate::run::{Folder, number};

/// The numbers of each frame of a BVH `text`.
pub fn rows(text: &str) -> Vec<Vec<f64>> {
    let numbers = |row: &str| row.split_whitespace().map(|word| word.parse().unwrap()).collect();
    text.split_once("Frame Time").unwrap().1.lines().skip(1).map(numbers).collect()
}

/// One cycle of the sample walk, repeated for about `seconds`.
pub fn long_walk(seconds: f64) -> String {
    repeated("walk", seconds, &[])
}

/// The same for any sample that loops, edited with these `flags`.
pub fn repeated(sample: &str, seconds: f64, flags: &[&str]) -> String {
    let folder = Folder::edited(&format!("clip = 'sample:{sample}'\nedit = [{{ type = 'loop' }}]"), flags);
    let (text, step) = (folder.read("out/motion.bvh"), folder.motion().step);
    let (head, rows) = (text.split_once("Frames:").unwrap().0, rows(&text));
    let period = rows.len() - 1;
    let row = |frame: usize| {
        let mut row = rows[frame % period].clone();
        // The first three numbers are the root's place.
        (0..3).for_each(|axis| row[axis] += (frame / period) as f64 * (rows[period][axis] - rows[0][axis]));
        row.iter().map(f64::to_string).collect::<Vec<String>>().join(" ") + "\n"
    };
    let frames = (seconds / step) as usize;
    format!("{head}Frames: {frames}\nFrame Time: {step}\n{}", (0..frames).map(row).collect::<String>())
}

/// The report, once an audit of the written clip has found nothing, at a cut or anywhere else.
fn assert_seamless(folder: &Folder, flags: &[&str]) -> Value {
    let report = folder.report();
    let knots = number(&report["stages"][0]["knots"]);
    assert!(knots > ballon_spacetime::MOST_KNOTS_AT_ONCE as f64, "{knots}");
    folder.succeed(&[&["audit", "out/motion.bvh", "--out", "audit", "--strict"], flags].concat());
    let audit: Value = serde_json::from_str(&folder.read("audit/report.json")).unwrap();
    assert_eq!(audit["findings"], Value::Array(vec![]));
    assert!(number(&audit["figures"]["residual_force_percent"]) < 0.2, "{}", audit["figures"]);
    report
}

#[test]
fn a_long_take_has_no_seam_and_is_the_same_on_any_count_of_threads() {
    let text = long_walk(31.3);
    let [one, three] = ["1", "3"].map(|count| {
        let folder = Folder::new();
        folder.write("long.bvh", &text);
        folder.succeed(&["edit", "long.bvh", "--gravity", "7", "--threads", count, "--out", "out"]);
        folder
    });
    assert!(one.read("out/motion.bvh") == three.read("out/motion.bvh"));
    assert_seamless(&three, &["--gravity", "7"]);
}

#[test]
fn a_long_loop_still_closes() {
    let folder = Folder::new();
    let cycle = Folder::edited("clip = 'sample:walk'\nedit = [{ type = 'loop' }]", &[]).motion();
    folder.write("long.bvh", &long_walk((29.0 * (cycle.frames.len() - 1) as f64 + 1.5) * cycle.step));
    folder.succeed(&["edit", "long.bvh", "--limb-length", "legs=0.95", "--out", "out"]);
    assert_eq!(assert_seamless(&folder, &[])["warnings"], Value::Array(vec![]));
    let rows = rows(&folder.read("out/motion.bvh"));
    let gaps = rows[0].iter().zip(&rows[rows.len() - 1]).skip(3).map(|(first, last)| (first - last).abs());
    assert!(gaps.fold(0.0, f64::max) < 0.01);
}
