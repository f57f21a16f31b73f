//! Secondary motion: a ponytail swings on a body that moves as it would without it.

use crate::reader::{Motion, Vec3};
use crate::run::{Folder, greatest, number, repository, sample_text};

const SWING: &str = "{ type = 'swing', joints = 'Ponytail1' }";
/// The ponytail's columns in a frame of the BVH.
const COLUMNS: std::ops::Range<usize> = 18..30;

fn problem(keys: &str, edits: &str) -> String {
    format!("clip = '{}'\n{keys}\nedit = [{edits}]", repository("problems/clips/ponytail.bvh").display())
}

/// Where the ponytail's last joint is on the head, in each frame.
fn tips(motion: &Motion) -> Vec<Vec3> {
    let (head, tip) = (motion.index("Head"), motion.index("Ponytail4"));
    motion.frames.iter().map(|pose| pose[head].inv_mul(&pose[tip]).translation.vector).collect()
}

fn extent(tips: &[Vec3]) -> f64 {
    greatest(tips.iter().map(|tip| (tip - tips[0]).norm()))
}

fn body_values(folder: &Folder) -> Vec<String> {
    let text = folder.read("out/motion.bvh");
    let rows = text.lines().skip_while(|line| !line.starts_with("Frame Time"));
    let values = rows.flat_map(|row| row.split(' ').enumerate().filter(|(column, _)| !COLUMNS.contains(column)));
    values.map(|(_, value)| value.to_owned()).collect()
}

#[test]
fn only_the_chain_changes_in_an_edit_and_in_the_adapter() {
    let load = "{ type = 'load', at = 'chest', mass = 5 },";
    for (command, others) in [("edit", ""), ("edit", "{ type = 'gravity', value = 7 },"), ("adapt", load)] {
        let [plain, swung] = ["", SWING].map(|swing| {
            let folder = Folder::new();
            folder.write("problem.toml", &problem("", &format!("{others}{swing}")));
            folder.succeed(&[command, "problem.toml", "--out", "out"]);
            folder
        });
        assert!(body_values(&plain) == body_values(&swung), "{command} {others}");
        assert!(extent(&tips(&plain.motion())) < 1e-6 && extent(&tips(&swung.motion())) > 0.03);
        let report = swung.report();
        assert_eq!(report["status"], plain.report()["status"]);
        let deflection = number(&report["edits"].as_array().unwrap().last().unwrap()["achieved"]);
        assert!((10.0..=60.0).contains(&deflection), "{deflection}");
    }
}

#[test]
fn a_floaty_clip_is_retimed_as_if_it_had_no_edit() {
    let folder = Folder::new();
    let text = sample_text("ponytail");
    let frame_time = text.lines().find(|line| line.starts_with("Frame Time")).unwrap();
    folder.write("floaty.bvh", &text.replace(frame_time, "Frame Time: 0.04"));
    folder.write("problem.toml", &format!("clip = 'floaty.bvh'\nframes = [0, 45]\nedit = [{SWING}]"));
    folder.succeed(&["edit", "problem.toml", "--out", "out"]);
    let report = folder.report();
    assert!(report["warnings"].to_string().contains("retimed"), "{}", report["warnings"]);
    assert!(number(&report["edits"][0]["achieved"]) > 10.0);
}

#[test]
fn a_loop_still_closes_when_it_turns_stays_in_place_or_has_no_damping() {
    let turning = format!("{SWING}, {{ type = 'curve', radius = 8 }}");
    let undamped = "{ type = 'swing', joints = ['ponytail1'], damping = 0 }";
    let all = [("", SWING), ("root_motion = 'in_place'", SWING), ("", &turning), ("", undamped)];
    let [travelling, in_place, turning, undamped] = all.map(|(keys, edits)| {
        tips(&Folder::edited(&problem(keys, &format!("{{ type = 'loop' }}, {edits}")), &[]).motion())
    });
    for tips in [&travelling, &turning, &undamped] {
        assert!(extent(tips) > 0.03 && (tips[tips.len() - 1] - tips[0]).norm() < 1e-5);
    }
    for tips in [&travelling, &turning] {
        let at_seam = (tips[tips.len() - 2] - 2.0 * tips[0] + tips[1]).norm();
        assert!(at_seam < 1.1 * greatest(tips.windows(3).map(|three| (three[0] - 2.0 * three[1] + three[2]).norm())));
    }
    assert!(greatest(travelling.iter().zip(&in_place).map(|(a, b)| (a - b).norm())) < 1e-5);
}

#[test]
fn the_chain_swings_in_every_format() {
    let folder = Folder::edited(&problem("", SWING), &["--format", "glb,fbx"]);
    let written = tips(&folder.motion());
    for file in ["out/motion.glb", "out/motion.fbx"] {
        let read = tips(&folder.converted(file, &[]));
        let scale = written[0].norm() / read[0].norm();
        assert!(greatest(written.iter().zip(&read).map(|(a, b)| (a - scale * b).norm())) < 1e-3, "{file}");
    }
}

#[test]
fn a_joint_that_cannot_swing_is_refused_with_those_that_can() {
    let folder = Folder::new();
    let swing = |joints: &str| format!("{{ type = 'swing', joints = {joints} }}");
    for (text, expected) in [
        (problem("", &swing("'Ponytial1'")), ["no joint \"Ponytial1\"", "did you mean `Ponytail1`"]),
        (problem("", &swing("'Neck'")), ["is in the trunk, the head or a limb", "`Ponytail1`"]),
        (problem("", &swing("'left_toes'")), ["is in the trunk, the head or a limb", "`Ponytail1`"]),
        (problem("", &swing("'Head/end'")), ["nothing can swing", "three rotation channels"]),
        (problem("", &swing("['Ponytail3', 'Ponytail1']")), ["shares joints", "only the first joint"]),
        (problem("", &swing("[]")), ["changes nothing", "`joints`"]),
        (problem("window = [20, 70]", SWING), ["`swing`", "remove `window`"]),
        (format!("clip = 'sample:run'\nedit = [{SWING}]"), ["no joint", "has no extra joints"]),
    ] {
        folder.write("problem.toml", &text);
        folder.refused(&["edit", "problem.toml", "--out", "out"], &expected);
    }
}
