//! One motion on differently built rigs is understood, and edited, in the same way.

use crate::reader::Motion;
use crate::run::{Folder, mean, number, sample, sample_text};

/// The sample with `change` applied to each `OFFSET` and to the root's position.
fn with_vectors(text: &str, change: impl Fn([f64; 3], bool) -> [f64; 3]) -> String {
    let line = |line: &str| {
        let mut words: Vec<String> = line.split_whitespace().map(str::to_owned).collect();
        let is_row = words[0].parse::<f64>().is_ok();
        if is_row || words[0] == "OFFSET" {
            let vector = &mut words[usize::from(!is_row)..][..3];
            let changed = change([0, 1, 2].map(|axis| vector[axis].parse().unwrap()), is_row);
            vector.clone_from_slice(&changed.map(|part| part.to_string()));
        }
        words.join(" ") + "\n"
    };
    text.lines().map(line).collect()
}

fn anonymous(text: &str) -> String {
    let line = |(number, line): (usize, &str)| match line.split_whitespace().next() {
        Some(keyword @ ("ROOT" | "JOINT")) => format!("{keyword} j{number}\n"),
        _ => format!("{line}\n"),
    };
    text.lines().enumerate().map(line).collect()
}

#[test]
fn units_up_axis_floor_and_footprints_are_inferred_with_or_without_names() {
    let (folder, run) = (Folder::new(), sample_text("run"));
    let expected = folder.inspect("sample:run");
    assert_eq!(expected["parts"]["left_knee"], "LeftShin");
    let feet: Vec<_> =
        expected["footprints"].as_array().unwrap().iter().map(|print| print["foot"].as_str().unwrap()).collect();
    assert_eq!(feet, ["left", "right", "left", "right", "left"]);
    for (print, stance) in
        expected["footprints"].as_array().unwrap().iter().step_by(2).zip(sample("run").stances("Left"))
    {
        assert!(
            (number(&print["frames"][0]) - stance.start as f64).abs() <= 4.0
                && (number(&print["frames"][1]) - stance.end as f64).abs() <= 3.0
        );
    }

    // Renaming x, y, z as y, z, x turns the whole clip so that z is up.
    let z_up = with_vectors(&run, |[x, y, z], _| [z, x, y])
        .replace("Zrotation Yrotation Xrotation", "Xrotation Zrotation Yrotation");
    for (text, unit, up, floor) in [
        (with_vectors(&run, |v, _| v.map(|part| part / 2.54)), 0.0254, "y", 0.0),
        (with_vectors(&z_up, |v, _| v.map(|part| part * 10.0)), 0.001, "z", 0.0),
        (with_vectors(&run, |[x, y, z], is_root| [x, y - if is_root { 90.0 } else { 0.0 }, z]), 0.01, "y", -0.9),
        (anonymous(&run), 0.01, "y", 0.0),
    ] {
        folder.write("clip.bvh", &text);
        let found = folder.inspect("clip.bvh");
        assert_eq!((number(&found["metres_per_unit"]), &found["up_axis"]), (unit, &up.into()));
        assert!((number(&found["floor"]) - floor).abs() < 0.015);
        assert_eq!(found["footprints"], expected["footprints"]);
        folder.succeed(&["edit", "clip.bvh", "--gravity", "mars"]);
    }
}

#[test]
fn a_still_joint_above_the_hips_changes_nothing() {
    let folder = Folder::edited("clip = 'sample:run'", &["--gravity", "mars"]);
    let above = "ROOT Reference\n{\nOFFSET 0 0 0\nCHANNELS 3 Zrotation Yrotation Xrotation\nJOINT Hips";
    let text = sample_text("run").replace("ROOT Hips", above).replace("MOTION", "}\nMOTION");
    let row = |line: &str| {
        if line.starts_with(|c: char| c == '-' || c.is_ascii_digit()) {
            format!("0 0 0 {line}\n")
        } else {
            format!("{line}\n")
        }
    };
    folder.write("clip.bvh", &text.lines().map(row).collect::<String>());
    folder.succeed(&["edit", "clip.bvh", "--gravity", "mars", "--out", "other"]);
    let mut other = Motion::read(&folder.read("other/motion.bvh"));
    other.frames.iter_mut().for_each(|pose| assert_eq!(pose.remove(0), nalgebra::Isometry3::identity()));
    assert!(other.distance(&folder.motion()) < 1e-4);
}

#[test]
fn a_leading_rest_pose_is_left_out() {
    let (folder, run) = (Folder::new(), sample_text("run"));
    let (head, rows) = run.split_at(run.find("Frame Time").map(|at| at + run[at..].find('\n').unwrap() + 1).unwrap());
    let rest = "0 ".repeat(rows.lines().next().unwrap().split(' ').count());
    folder.write("clip.bvh", &format!("{}{rest}\n{rows}", head.replace("Frames: 100", "Frames: 101")));
    assert_eq!(folder.inspect("clip.bvh")["frames_used"], serde_json::json!([1, 100]));
}

/// The sample, whose rotations are ZYX, with each joint's as XYZ.
fn reordered(text: &str) -> String {
    let line = |line: &str| {
        let Ok(mut values) = line.split(' ').map(str::parse).collect::<Result<Vec<f64>, _>>() else {
            return line.replace("Zrotation Yrotation Xrotation", "Xrotation Yrotation Zrotation") + "\n";
        };
        for angles in values[3..].chunks_mut(3) {
            let [z, y, x] = [0, 1, 2].map(|index| angles[index].to_radians());
            let (x, y, z) = nalgebra::Rotation3::from_euler_angles(x, y, z).inverse().euler_angles();
            angles.copy_from_slice(&[x, y, z].map(|angle| -angle.to_degrees()));
        }
        values.iter().map(f64::to_string).collect::<Vec<String>>().join(" ") + "\n"
    };
    text.lines().map(line).collect()
}

#[test]
fn other_units_axes_orders_and_rates_give_the_same_edit_within_a_centimetre() {
    let edits = ["--timing", "fixed", "--gravity", "7", "--limb-length", "left_leg=0.93"];
    for clip in ["run", "jump"] {
        let (folder, text) = (Folder::edited(&format!("clip = 'sample:{clip}'"), &edits), sample_text(clip));
        let expected = folder.motion();
        let edited = |text: &str| {
            folder.write("clip.bvh", text);
            folder.succeed(&[&["edit", "clip.bvh", "--out", "out"][..], &edits].concat());
            folder.motion()
        };
        assert!(edited(&reordered(&text)).distance(&expected) < 0.01);
        let z_up = with_vectors(&text, |[x, y, z], _| [z, x, y].map(|part| part / 2.54))
            .replace("Zrotation Yrotation Xrotation", "Xrotation Zrotation Yrotation");
        let mut turned = edited(&z_up).in_units_of(0.0254);
        turned.frames.iter_mut().flatten().for_each(|joint| joint.translation.vector = joint.translation.vector.yzx());
        assert!(turned.distance(&expected) < 0.01);
        for times in [2, 4] {
            folder.converted(&format!("sample:{clip}"), &["--fps", &(60 * times).to_string()]);
            let mut faster = edited(&folder.read("converted.bvh"));
            faster.frames = faster.frames.into_iter().step_by(times).collect();
            // A landing falls on a frame, so a knee or a toe may be briefly further off than the body as a whole.
            let pairs = faster.frames.iter().flatten().zip(expected.frames.iter().flatten());
            let usual = mean(pairs.map(|(a, b)| (a.translation.vector - b.translation.vector).norm()));
            let worst = faster.distance(&expected);
            assert!(usual < 0.012 && worst < 0.04, "{clip} at {times} times the rate: {usual} and {worst} m");
        }
    }
}

#[test]
fn a_named_part_takes_the_place_of_the_guess_unless_it_cannot_be_one() {
    let folder = Folder::new();
    folder.write("p.toml", "clip = 'sample:run'\n[parts]\nleft_knee = 'RightShin'\nhead = 'Neck'");
    let parts = &folder.inspect("p.toml")["parts"];
    assert_eq!([&parts["left_hip"], &parts["right_ankle"], &parts["head"]], ["RightThigh", "LeftFoot", "Neck"]);
    for (line, hint) in [("left_knee = 'LeftShine'", "LeftShin"), ("left_toes = 'Head'", "beyond the ankle")] {
        folder.write("p.toml", &format!("clip = 'sample:run'\n[parts]\n{line}"));
        folder.refused(&["edit", "p.toml"], &["p.toml:3: ", hint]);
    }
}

#[test]
fn a_problem_typed_on_another_system_gives_the_same_result() {
    let folder = Folder::edited("clip = 'sample:run'\n[[edit]]\ntype = 'gravity'\nvalue = 6.0", &[]);
    std::fs::create_dir(folder.path("Clips")).unwrap();
    folder.write("Clips/Cours\u{e9}.bvh", &sample_text("run"));
    for (name, text) in [
        ("p.toml", "\u{feff}Clip = 'clips\\course\u{301}.BVH'\r\n[[Edit]]\r\nTYPE = 'Gravity'\r\nvalue = 6\r\n"),
        (
            "p.JSON",
            "\u{feff}{\"clip\": \"Clips\\\\Cours\u{e9}.bvh\", \"edit\": [{\"type\": \"gravity\", \"value\": 6},]}",
        ),
    ] {
        folder.write(name, text);
        folder.succeed(&["edit", name, "--out", "other"]);
        assert_eq!(folder.read("other/motion.bvh"), folder.read("out/motion.bvh"));
    }
}

#[test]
fn a_root_motion_bone_and_an_ik_target_go_with_the_edited_body() {
    let (folder, run) = (Folder::new(), sample("run"));
    let channels = "OFFSET 0 0 0\nCHANNELS 6 Xposition Yposition Zposition Zrotation Yrotation Xrotation";
    let target = format!("JOINT ik\n{{\n{channels}\nEnd Site\n{{\nOFFSET 0 1 0\n}}\n}}\n}}\nMOTION");
    let text = sample_text("run")
        .replace("ROOT Hips", &format!("ROOT Root\n{{\n{channels}\nJOINT Hips"))
        .replace("MOTION", &target);
    let lines: Vec<&str> = text.lines().collect();
    let (head, rows) = lines.split_at(lines.len() - run.frames.len());
    let row = |(frame, row): (usize, &&str)| {
        let (hips, foot) = (100.0 * run.at("Hips", frame), 100.0 * run.at("LeftFoot", frame));
        let turns = row.splitn(4, ' ').last().unwrap();
        format!(
            "0 0 {} 0 0 0 {} {} 0 {turns} {} {} {} 0 0 0\n",
            hips.z,
            hips.x,
            hips.y,
            foot.x,
            foot.y,
            foot.z - hips.z
        )
    };
    folder.write("rig.bvh", &(head.join("\n") + "\n" + &rows.iter().enumerate().map(row).collect::<String>()));
    for rest in ["root_motion = 'in_place'", "edit = [{ type = 'curve', radius = 8 }]"] {
        folder.write("p.toml", &format!("clip = 'rig.bvh'\n{rest}"));
        folder.succeed(&["edit", "p.toml", "--limb-length", "legs=0.9", "--out", "out"]);
        let motion = folder.motion();
        for frame in 0..=motion.last() {
            let [root, hips, ik, foot] = ["Root", "Hips", "ik", "LeftFoot"].map(|joint| motion.at(joint, frame));
            assert!(
                (root - hips).xz().norm() < 0.06 && root.y.abs() < 1e-4 && (ik - foot).norm() < 1e-4,
                "{rest}: {frame}"
            );
        }
    }
}
