//! What is written of a body that sits, lies, hangs or steps up: its wrenches, its supports' solids, its lists and its pictures.

use serde_json::Value;

use crate::puppet::{Puppet, about};
use crate::reader::Vec3;
use crate::references::Columns;
use crate::run::{Folder, number};

const WEIGHT: f64 = 70.0 * 9.81;
const MIDDLE: usize = 30;

fn sitter() -> Puppet {
    Puppet::posed(&[("Thigh", -90.0), ("Shin", 90.0)])
}

fn on_all_fours() -> Puppet {
    Puppet::posed(&[("Hips", 80.0), ("Thigh", -80.0), ("Shin", 85.0), ("Foot", 60.0), ("UpperArm", -80.0)])
}

fn supine() -> Puppet {
    Puppet::posed(&[("Hips", -90.0), ("Foot", 20.0)]).moved(|_| Vec3::new(0.0, 0.06, 0.0).into())
}

fn hanging() -> Puppet {
    Puppet::posed(&[("UpperArm", 180.0)]).moved(|_| Vec3::new(0.0, 0.6, 0.0).into())
}

/// A folder with `clip.bvh`, and with `problem.toml`, which has `more` keys.
fn with_clip(puppet: &Puppet, more: &str) -> Folder {
    let folder = Folder::new();
    folder.write("clip.bvh", &puppet.text());
    folder.write("problem.toml", &format!("clip = 'clip.bvh'\nfloor = 0\n{more}"));
    folder
}

fn exported(puppet: &Puppet, more: &str) -> (Folder, Columns) {
    let folder = with_clip(puppet, more);
    folder.succeed(&["edit", "problem.toml", "--out", "out", "--format", "csv,xml"]);
    let columns = Columns::read(&folder.read("out/motion.csv"));
    (folder, columns)
}

fn contact_names(columns: &Columns) -> Vec<&str> {
    columns.0.keys().filter_map(|name| name.strip_prefix("contact_force.")?.strip_suffix(".z")).collect()
}

/// A named box of the MJCF's world.
struct Block {
    name: String,
    frame: nalgebra::Isometry3<f64>,
    half_size: Vec3,
    collides: bool,
}

impl Block {
    fn all(folder: &Folder) -> Vec<Self> {
        let read = |line: &str| {
            let text = |key: &str| line.split(&format!(" {key}=\"")).nth(1)?.split('"').next();
            let numbers =
                |key: &str| -> Vec<f64> { text(key).unwrap().split(' ').map(|own| own.parse().unwrap()).collect() };
            let name = text("name").filter(|_| text("type") == Some("box"))?.to_owned();
            let [w, x, y, z] = numbers("quat")[..] else { panic!("{line}") };
            let rotation = nalgebra::UnitQuaternion::new_normalize(nalgebra::Quaternion::new(w, x, y, z));
            let frame = nalgebra::Isometry3::from_parts(Vec3::from_vec(numbers("pos")).into(), rotation);
            Some(Self {
                name,
                frame,
                half_size: Vec3::from_vec(numbers("size")),
                collides: text("contype") != Some("0"),
            })
        };
        folder.read("out/motion.xml").lines().filter_map(read).collect()
    }

    /// Negative inside.
    fn distance(&self, point: Vec3) -> f64 {
        let outside = self.frame.inverse_transform_point(&point.into()).coords.abs() - self.half_size;
        outside.sup(&Vec3::zeros()).norm() + outside.max().min(0.0)
    }

    fn top(&self) -> f64 {
        self.frame.translation.z + self.half_size.z
    }
}

/// What the page's player is given.
fn scene(folder: &Folder) -> Value {
    let page = folder.read("out/report.html");
    let json = page.split("<script type=\"application/json\">").nth(1).unwrap().split("</script>").next().unwrap();
    serde_json::from_str(json).unwrap()
}

#[test]
fn the_contact_wrenches_carry_a_still_body_once_and_the_limbs_keep_their_own() {
    for puppet in [sitter(), on_all_fours(), supine(), hanging()] {
        let (_, columns) = exported(&puppet, "");
        let names = contact_names(&columns);
        let at = |key: &str, name: &str| columns.vector(&format!("{key}.{name}"), MIDDLE);
        let sum = |parts: &[&str], about: Vec3| {
            let wrench = |name: &&str| {
                let force = at("contact_force", name);
                (force, at("contact_torque", name) + (at("contact_point", name) - about).cross(&force))
            };
            let own = names.iter().filter(|name| parts.iter().any(|part| name.starts_with(part)));
            own.map(wrench).fold((Vec3::zeros(), Vec3::zeros()), |sum, own| (sum.0 + own.0, sum.1 + own.1))
        };
        let (force, torque) = sum(&[""], columns.vector("mass_centre", MIDDLE));
        assert!(
            (force - WEIGHT * Vec3::z()).norm() < 0.03 * WEIGHT && torque.norm() < 0.01 * WEIGHT,
            "{names:?}: {force}{torque}"
        );
        for (limb, parts) in [
            ("left_foot", &["left_sole", "left_heel", "left_ball", "left_toe"][..]),
            ("right_hand", &["right_palm", "right_wrist", "right_hand"]),
        ] {
            let (force, torque) = sum(parts, Vec3::zeros());
            assert!(
                (force - at("ground_force", limb)).norm() + (torque - at("ground_torque", limb)).norm() < 1e-4,
                "{limb}"
            );
        }
    }
}

#[test]
fn an_upright_clip_has_only_its_soles_and_no_solid() {
    let folder = Folder::edited("clip = 'sample:walk'", &["--format", "csv,xml"]);
    let text = folder.read("out/motion.csv");
    assert_eq!(contact_names(&Columns::read(&text)).len(), 2);
    assert!(text.contains("\n# contact_body_names: ,LeftFoot,RightFoot\n"));
    assert!(Block::all(&folder).is_empty() && scene(&folder)["supports"] == serde_json::json!([]));
    assert_eq!(folder.inspect("sample:walk")["supports"], serde_json::json!([]));
}

#[test]
fn a_seat_is_a_box_under_the_points_that_bear_and_clear_of_the_shins() {
    let (folder, columns) = exported(&sitter(), "");
    let [seat] = &Block::all(&folder)[..] else { panic!("one solid") };
    assert!(seat.name == "ledge.0.assumed" && seat.collides);
    let mut borne = 0.0;
    for name in contact_names(&columns).into_iter().filter(|name| !name.ends_with("sole")) {
        let [point, force] = ["point", "force"].map(|key| columns.vector(&format!("contact_{key}.{name}"), MIDDLE));
        borne += force.z;
        assert!(force.z == 0.0 || seat.distance(point).abs() < 1e-4, "{name}");
    }
    assert!(borne > 0.5 * WEIGHT, "{borne} N");
    let joint = |name: &str| columns.vector(&format!("body_position.{name}"), MIDDLE);
    assert!((0.03..0.15).contains(&(joint("LeftThigh").z - seat.top())) && seat.top() < 2.0 * seat.half_size.z + 1e-6);
    assert!(seat.distance(joint("LeftShin").lerp(&joint("LeftFoot"), 0.5)) > 0.04);
    assert_eq!(scene(&folder)["supports"][0]["is_assumed"], true);
}

#[test]
fn a_grip_is_a_box_in_each_hand_that_collides_with_nothing() {
    let (folder, columns) = exported(&hanging(), "");
    let blocks = Block::all(&folder);
    assert!(blocks.len() == 2 && blocks.iter().all(|block| block.name.starts_with("grip.") && !block.collides));
    for hand in ["left_hand", "right_hand"] {
        let point = columns.vector(&format!("contact_point.{hand}"), MIDDLE);
        assert!(point.z > 2.0 && blocks.iter().any(|block| block.distance(point) < 0.0), "{hand}");
    }
}

#[test]
fn a_rope_is_drawn_in_each_frame_and_marked_in_the_arrays() {
    let mut puppet = hanging();
    puppet.bones.iter_mut().for_each(|bone| bone.track = vec![bone.track[0]; 120]);
    // A pendulum about a point 4 m over the centre of mass.
    let pivot = nalgebra::Isometry3::from(Vec3::new(0.4, 5.6, 0.0));
    let angle = |frame: usize| 25.0 * ((9.81_f64 / 4.0).sqrt() * (frame as f64 / 60.0 - 1.0)).sin();
    let (folder, columns) = exported(&puppet.moved(|frame| pivot * about(0, angle(frame)) * pivot.inverse()), "");
    assert_eq!(folder.report()["supports"][0]["kind"], "rope");
    assert!(Block::all(&folder).is_empty());
    assert_eq!(
        ["left_hand", "left_sole"].map(|name| columns.0[&format!("contact_support_moves.{name}")][60]),
        [1.0, 0.0]
    );
    let scene = scene(&folder);
    let heights =
        scene["frames"][60]["supports"][0]["corners"].as_array().unwrap().iter().map(|corner| number(&corner[1]));
    assert!(heights.fold(0.0, f64::max) > 1e3 * columns.0["contact_point.left_hand.z"][60] + 1e3);
}

#[test]
fn a_raised_footprint_is_a_step_that_the_feet_do_not_go_through() {
    let problem =
        "clip = 'sample:walk'\nedit = [{ type = 'footprint', foot = 'left', frames = 70, move = { up = 0.15 } }]";
    let folder = Folder::edited(problem, &["--format", "csv,xml"]);
    let columns = Columns::read(&folder.read("out/motion.csv"));
    let [step] = &Block::all(&folder)[..] else { panic!("one solid") };
    assert!(step.name == "ledge.0.given" && (step.top() - 0.15).abs() < 1e-3);
    let pressure = |frame: usize| columns.vector("contact_point.left_sole", frame);
    let on_step: Vec<usize> = (0..columns.frames())
        .filter(|&frame| columns.0["contact_force.left_sole.z"][frame] > 0.0 && pressure(frame).z > 0.1)
        .collect();
    assert!(on_step.len() > 20 && on_step.iter().all(|&frame| step.distance(pressure(frame)).abs() < 5e-3));
    for (joint, frame) in
        ["RightToes", "RightFoot"].into_iter().flat_map(|joint| (0..columns.frames()).map(move |frame| (joint, frame)))
    {
        assert!(step.distance(columns.vector(&format!("body_position.{joint}"), frame)) > 0.02, "{joint} in {frame}");
    }
    assert_eq!(scene(&folder)["supports"][0]["is_assumed"], false);
}

#[test]
fn an_audit_and_an_inspection_list_a_seat_as_assumed() {
    let folder = with_clip(&sitter(), "first_frame = 1");
    let printed = [&["audit", "problem.toml", "--out", "out"][..], &["inspect", "problem.toml"]]
        .map(|words| folder.succeed(words));
    assert!(
        printed.iter().all(|text| text.contains("frames 1–60: the pelvis bears on the assumed ledge")),
        "{printed:?}"
    );
    for report in [folder.report(), folder.inspect("problem.toml")] {
        let seat = report["supports"].as_array().unwrap().iter().find(|own| own["part"] == "pelvis").unwrap();
        assert!(seat["on"] == "assumed" && seat["frames"] == serde_json::json!([1, 60]) && seat["slides"] == false);
    }
    assert!(folder.read("out/report.html").contains("<td>pelvis</td><td>1–60</td><td>assumed ledge</td>"));
}

#[test]
fn the_table_and_the_plots_account_for_a_lying_body() {
    let folder = with_clip(&supine(), "");
    folder.succeed(&["audit", "problem.toml", "--out", "out"]);
    let table = Columns::read(&folder.read("out/forces.csv"));
    let lift = |names: &[&str]| names.iter().map(|name| table.0[&format!("{name}_fy")][MIDDLE]).sum::<f64>();
    assert!((lift(&["left", "right", "left_hand", "right_hand", "body"]) - WEIGHT).abs() < 0.02 * WEIGHT);
    assert!(lift(&["body"]) > lift(&["pelvis", "chest"]) && lift(&["pelvis", "chest"]) > 0.2 * WEIGHT);
    let page = folder.read("out/report.html");
    assert!(["back", "pelvis", "rest of the body"].iter().all(|label| page.contains(&format!(">\n{label}\n</text>"))));
}

#[test]
fn a_lying_body_is_seen_from_its_side_and_in_the_middle_of_the_picture() {
    for (forward, yaw) in [("z", 0.0), ("x", std::f64::consts::FRAC_PI_2)] {
        let folder = with_clip(&supine(), &format!("stage.forward = {{ {forward} = 1 }}"));
        folder.succeed(&["audit", "problem.toml", "--out", "out"]);
        let scene = scene(&folder);
        assert!((number(&scene["yaw"]) - yaw).abs() < 0.4 && number(&scene["frames"][0]["aim"]) < 500.0, "{forward}");
    }
}
