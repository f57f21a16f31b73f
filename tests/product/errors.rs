//! Bad input exits 2 with its place and a remedy; a solve that fails exits 1 and leaves no result.

use crate::run::{Folder, sample_text};

#[test]
fn a_faulty_problem_file_is_refused_at_its_line() {
    let folder = Folder::new();
    for (rest, line, hint) in [
        ("tming = 'free'", 2, "did you mean `timing`"),
        ("version = 2\nnew_key = 1", 2, "upgrade"),
        ("frames = [0, 500]", 2, "within [0, 99]"),
        ("frames = [9, 3]", 2, "rising order"),
        ("frames = [3, 4]", 2, "at least 5"),
        ("metres_per_unit = 1", 2, "0.01 for centimetres"),
        ("timing = free", 2, "quotes"),
        ("timing = “free”", 2, "curly quotes"),
        ("[character]\nmass = -70", 3, "from 0.1"),
        ("[character]\nmass = nan", 3, "from 0.1"),
        ("[character]\nmodel = 'hopper'", 3, "biped"),
        ("[stage]\nforward = { y = 1 }", 3, "along the floor"),
        ("[edit]\ntype = 'gravity'", 2, "[[edit]]"),
        ("[[edit]]\nvalue = 3", 2, "no `type`"),
        ("[[edit]]\ntype = 'gravty'", 3, "did you mean `gravity`"),
        ("[[edit]]\ntype = 'gravity'\nvalu = 3", 4, "did you mean `value`"),
        ("[[edit]]\ntype = 'gravity'\nvalue = -9.81", 4, "from 0.1 to 100"),
        ("[[edit]]\ntype = 'gravity'\nvalue = 3\n[[edit]]\ntype = 'gravity'\nvalue = 4", 5, "earlier"),
        ("[[edit]]\ntype = 'limb_length'\nlimb = 'legs'\nscale = 0", 5, "from 0.25"),
        ("[[edit]]\ntype = 'impact'\nmax_body_weights = 2\nframes = [200, 300]", 2, "within [0, 99]"),
        ("[[edit]]\ntype = 'footprint'\nfoot = 'left'\nmove = { x = 1 }", 5, "`forward`"),
        ("[[edit]]\ntype = 'footprint'\nfoot = 'left'\nturn = 5\nframes = [24, 26]", 2, "selects no footprint"),
        ("mass = 60", 2, "[character]"),
        ("[[edit]]\ntype = 'load'\nat = 'left_hnd'\nmass = 2", 4, "did you mean `left_hand`"),
        ("[[edit]]\ntype = 'lock_joint'\njoint = 'left_hip'\nangle = 2", 2, "a knee or an elbow"),
        ("[[edit]]\ntype = 'jump_height'\nheight = 0.2\nframes = [22, 25]", 2, "selects no flight"),
        ("[[edit]]\ntype = 'impact'\nmax_body_weights = 2\nframes = [13, 14]", 2, "selects no footprint"),
        ("timing = 'fixed'\n[[edit]]\ntype = 'duration'\nof = 'clip'\nscale = 2", 3, "free timing"),
        ("[[edit]]\ntype = 'pin'\njoint = 'head'\nmove = {}\nposition = {}", 2, "one of `position`"),
        ("[[handle]]\nname = 'mass_center'\nweight = 2", 2, "did you mean `mass_centre`"),
        ("[[handle]]\nname = 'a'\ntype = 'point'\nfrom = 'head'", 5, "unknown key `from` in a point handle"),
        ("[[handle]]\nname = 'a'\ntype = 'distance'\nfrom = 'head'", 2, "has no `to`"),
        ("[[handle]]\nname = 'a'\nat = 'head'", 4, "a handle with no `type`"),
        ("floor = 0\nFLOOR = 1", 3, "`floor` is given twice"),
        ("floor = 2020-01-01", 2, "2 | floor = 2020-01-01"),
    ] {
        folder.write("p.toml", &format!("clip = 'sample:run'\n{rest}\n"));
        folder.refused(&["edit", "p.toml"], &[&format!("p.toml:{line}: "), hint]);
    }
    let deep = format!(r#""floor": {}"#, "[".repeat(100_000));
    for (rest, line, hint) in [
        (r#""frame": [1, 9]"#, 3, "did you mean `frames`"),
        (r#""floor": null"#, 3, "`floor` cannot be null"),
        (r#""clip": "sample:walk""#, 3, "given twice"),
        ("\"edit\": [{ \"type\": \"footprint\", \"foot\": \"left\", \"move\": {\n\"x\": 1 } }]", 4, "unknown key `x`"),
        (&deep, 3, "nesting"),
    ] {
        folder.write("p.json", &format!("{{\n\"clip\": \"sample:run\",\n{rest}\n}}"));
        folder.refused(&["edit", "p.json"], &[&format!("p.json:{line}: "), hint]);
    }
    // What a flag replaces is not checked.
    let edit = r#"{ "type": "gravity", "value": 3, "value": null }"#;
    folder.write("p.json", &format!(r#"{{ "clip": "sample:stand", "floor": null, "edit": [{edit}] }}"#));
    folder.succeed(&["edit", "p.json", "--floor", "0", "--gravity", "9", "--no-refine", "--out", "replaced"]);
    // A flag takes the place of the first edit, and the second keeps its line.
    let edits = "[[edit]]\ntype = 'gravity'\nvalue = 3\n[[edit]]\ntype = 'load'\nat = 'chest'\nmass = -1";
    folder.write("p.toml", &format!("clip = 'sample:run'\n{edits}"));
    folder.refused(&["edit", "p.toml", "--gravity", "5"], &["p.toml:8: "]);
}

#[test]
fn a_missing_or_broken_clip_is_refused_by_name() {
    let folder = Folder::new();
    folder.refused(&["edit", "none.toml"], &["none.toml"]);
    folder.refused(&["inspect", "none.bvh"], &["none.bvh"]);
    folder.refused(&["edit", "sample:hop"], &["sample:jump"]);
    folder.refused(&["edit", "sample:run", "--gravity", "pluto"], &["--gravity", "`moon`"]);
    folder.write("p.toml", "\nclip = 'cut.bvh'");
    folder.refused(&["edit", "p.toml"], &["p.toml:2: ", "cut.bvh"]);
    let text = sample_text("run");
    folder.write("cut.bvh", &text[..text.len() - 200]);
    folder.refused(&["edit", "p.toml"], &[&format!("cut.bvh:{}: ", text.lines().count()), "channels"]);
}

#[test]
fn a_skeleton_that_is_no_humanoid_can_be_inspected_but_not_edited() {
    let folder = Folder::new();
    let stick = "HIERARCHY ROOT a\n{ OFFSET 0 0 0 CHANNELS 1 Xrotation End Site\n{ OFFSET 0 1 0 } }\nMOTION\nFrames: 2\nFrame Time: 0.1\n0\n1\n";
    folder.write("stick.bvh", stick);
    assert_eq!(folder.inspect("stick.bvh")["humanoid"], false);
    folder.refused(&["edit", "stick.bvh"], &["stick.bvh", "no two legs"]);
}

#[test]
fn an_input_is_never_overwritten() {
    let folder = Folder::new();
    folder.write("motion.bvh", &sample_text("run"));
    folder.refused(&["edit", "motion.bvh", "--out", "."], &["overwrite"]);
    folder.refused(&["edit", "sample:run", "--out", "motion.bvh"], &["is a file"]);
    assert_eq!(folder.read("motion.bvh"), sample_text("run"));
}

#[test]
fn a_failed_solve_exits_1_and_takes_away_the_earlier_result() {
    let folder = Folder::edited("clip = 'sample:run'\ntiming = 'fixed'", &[]);
    for (flags, status) in [
        (&["--impact", "0.5"][..], "infeasible"),
        (&["--impact", "0.5", "--no-refine"], "infeasible"),
        (&["--time-limit", "1e-6"], "timed_out"),
    ] {
        let ran = folder.ballon(&[&["edit", "problem.toml", "--out", "out"], flags].concat());
        assert_eq!((ran.code, &folder.report()["status"]), (1, &status.into()), "{}", ran.stderr);
        assert!(ran.stderr.contains(folder.report()["reason"].as_str().unwrap()));
        assert!(folder.path("out/failed.bvh").exists() && !folder.path("out/motion.bvh").exists());
    }
    folder.succeed(&["edit", "problem.toml", "--out", "out"]);
    assert!(!folder.path("out/failed.bvh").exists());
}
