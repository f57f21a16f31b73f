//! The exported model's joints, servos and keyframe. `tools/simulator/drive.py` has MuJoCo drive it.

use std::collections::HashMap;

use crate::puppet::{Puppet, about};
use crate::reader::Vec3;
use crate::references::Columns;
use crate::run::{Folder, greatest, sample_text};

type Attributes = HashMap<String, String>;

struct Export {
    xml: String,
    columns: Columns,
    headings: Vec<String>,
}

impl Export {
    fn of(bvh: &str) -> Self {
        let folder = Folder::new();
        folder.write("clip.bvh", bvh);
        for name in ["motion.xml", "motion.csv"] {
            folder.succeed(&["convert", "clip.bvh", name]);
        }
        let csv = folder.read("motion.csv");
        let headings = csv.lines().find(|line| !line.starts_with('#')).unwrap().split(',').map(str::to_owned).collect();
        Self { xml: folder.read("motion.xml"), columns: Columns::read(&csv), headings }
    }

    fn elements(&self, tag: &str) -> Vec<Attributes> {
        let attributes = |line: &str| {
            let parts: Vec<&str> = line.split('"').collect();
            parts.chunks_exact(2).map(|pair| (pair[0].trim_matches([' ', '=']).into(), pair[1].into())).collect()
        };
        self.xml.lines().filter_map(|line| line.trim().strip_prefix(&format!("<{tag} "))).map(attributes).collect()
    }

    fn named(&self, tag: &str, name: &str) -> Attributes {
        self.elements(tag).into_iter().find(|element| element["name"] == name).unwrap()
    }

    fn headings_of(&self, key: &str) -> Vec<&str> {
        self.headings.iter().filter_map(|heading| heading.strip_prefix(key)?.strip_prefix('.')).collect()
    }

    /// All that a skeleton's clips share.
    fn mechanism(&self) -> [Vec<Attributes>; 5] {
        let only = |tag: &str, key: &str| {
            let mut elements = self.elements(tag);
            elements.iter_mut().for_each(|element| element.retain(|own, _| own == key));
            elements
        };
        let [bodies, joints, servos] = ["body", "joint", "position"].map(|tag| self.elements(tag));
        let shapes = self.elements("geom").into_iter().filter(|geom| !geom.contains_key("contype"));
        let shapes = shapes.map(|mut geom| {
            let is_limb = geom["type"] == "capsule";
            geom.retain(|key, _| key == "type" || key == "size" && is_limb);
            geom
        });
        [bodies, joints, servos, only("inertial", "mass"), shapes.collect()]
    }
}

fn numbers(text: &str) -> Vec<f64> {
    text.split(' ').map(|number| number.parse().unwrap()).collect()
}

#[test]
fn the_clips_of_one_skeleton_give_one_mechanism() {
    let walk = Export::of(&sample_text("walk"));
    for other in ["stand", "run", "jump"].map(sample_text) {
        assert_eq!(Export::of(&other).mechanism(), walk.mechanism());
    }
    // One clip moves a joint that the other leaves still.
    let mut still = Puppet::posed(&[]);
    still.bone("Neck").slides = true;
    let mut moving = still.clone().turned("Neck", 0..60, about(1, 20.0));
    moving.bone("Neck").track.iter_mut().for_each(|local| local.translation.y += 0.01);
    let [still, moving] = [still, moving].map(|puppet| Export::of(&puppet.text()));
    assert_eq!(still.mechanism(), moving.mechanism());
    assert!(still.headings == moving.headings && (moving.columns.0["qpos.Neck.z"][0] - 0.01).abs() < 1e-6);
}

#[test]
#[ignore = "needs BALLON_CLIPS, a list of BVH files"]
fn the_captures_of_one_subject_give_one_mechanism() {
    const CLIPS_EACH: usize = 4;
    let mut subjects: HashMap<String, Vec<String>> = HashMap::new();
    for path in std::env::var("BALLON_CLIPS").unwrap().lines() {
        let text = std::fs::read_to_string(path).unwrap();
        subjects.entry(text.split("MOTION").next().unwrap().to_owned()).or_default().push(path.to_owned());
    }
    subjects.retain(|_, paths| paths.len() >= CLIPS_EACH);
    assert!(!subjects.is_empty());
    for paths in subjects.values() {
        let mechanism = |path: &String| Export::of(&std::fs::read_to_string(path).unwrap()).mechanism();
        let first = mechanism(&paths[0]);
        paths[1..CLIPS_EACH].iter().for_each(|path| assert_eq!(mechanism(path), first, "{path}"));
    }
}

#[test]
fn the_link_that_carries_the_belly_does_not_depend_on_the_pose() {
    // This chest joint is just too high to carry the belly, until a shrug lengthens the trunk by 1 cm.
    let puppet = |shrug: f64| {
        let mut puppet = Puppet::posed(&[]);
        let pose = &puppet.motion().frames[0];
        let height = |name: &str| pose[puppet.motion().names.iter().position(|own| own == name).unwrap()].translation.y;
        let (hips, chest, shoulders) = (height("LeftThigh"), height("Chest"), height("LeftUpperArm"));
        let drop = chest - hips - 0.565 * (shoulders - hips);
        for (name, rise) in [("Chest", -drop), ("LeftUpperArm", drop), ("RightUpperArm", drop)] {
            let bone = puppet.bone(name);
            bone.offset.y += rise;
            bone.slides = name != "Chest";
            bone.track.iter_mut().for_each(|local| local.translation.y += rise + shrug);
        }
        let masses = Export::of(&puppet.text()).elements("inertial");
        masses.into_iter().map(|inertial| inertial["mass"].clone()).collect::<Vec<String>>()
    };
    assert_eq!(puppet(0.0), puppet(0.01));
}

#[test]
fn ctrl_is_in_the_order_of_the_servos_and_the_keyframe_is_the_first_frame() {
    let export = Export::of(&sample_text("walk"));
    let servos = export.elements("position");
    assert_eq!(export.headings_of("ctrl"), servos.iter().map(|servo| &servo["name"]).collect::<Vec<_>>());
    let keyframe = export.named("key", "start");
    for key in ["qpos", "qvel", "ctrl"] {
        let (names, values) = (export.headings_of(key), numbers(&keyframe[key]));
        assert_eq!(names.len(), values.len());
        for (name, value) in names.iter().zip(values) {
            assert!((export.columns.0[&format!("{key}.{name}")][0] - value).abs() < 1e-8, "{key}.{name}");
        }
    }
    for joint in export.elements("joint") {
        assert!(numbers(&joint["armature"])[0] > 0.0 && numbers(&joint["range"])[1] < 3.0, "{joint:?}");
    }
}

#[test]
fn in_a_held_crouch_a_knees_servo_gives_the_knees_torque() {
    let crouch = Puppet::posed(&[("Hips", 25.0), ("Thigh", -65.0), ("Shin", 70.0), ("Foot", -30.0)]);
    let export = Export::of(&crouch.text());
    let servo = export.named("position", "LeftShin.y");
    let given = numbers(&servo["kp"])[0] * (export.columns.0["ctrl.LeftShin.y"][30] - 70_f64.to_radians());
    let needed = export.columns.vector("joint_torque.left_knee", 30).y;
    assert!(needed.abs() > 20.0 && (given - needed).abs() < 0.1, "{given} against {needed}");
}

#[test]
fn a_range_is_widened_only_for_a_motion_that_passes_it() {
    let limit = |degrees: f64| {
        let export = Export::of(&Puppet::posed(&[]).turned("Head", 20..40, about(1, degrees)).text());
        numbers(&export.named("joint", "Head")["range"])[1].to_degrees().round()
    };
    assert_eq!([limit(0.0), limit(80.0), limit(100.0)], [90.0, 90.0, 120.0]);
}

#[test]
fn a_joint_that_works_half_a_turn_from_its_rest_has_servos_that_measure_from_there() {
    // The head's frame is upside down, and nothing hangs from it.
    let export = Export::of(&Puppet::new("stand").turned("Head", 0..181, about(2, 180.0)).text());
    assert_eq!(export.named("position", "Head.x")["refsite"], "Head.neutral");
    assert_eq!(export.named("position", "Neck.x")["joint"], "Neck");
    assert!(export.columns.vector("ctrl.Head", 90).norm() < 0.3);
    assert_eq!(export.columns.0["qpos.Head.qx"], export.columns.0["joint_rotation.Head.x"]);
}

#[test]
fn a_foot_without_toes_gets_some_that_lie_flat_while_it_rolls_on_its_ball() {
    let mut puppet = Puppet::new("walk");
    assert!(!Export::of(&puppet.text()).xml.contains(".toes"));
    for side in ["Left", "Right"] {
        let toes = puppet.bones.iter().position(|bone| bone.name.starts_with(&format!("{side}Toe"))).unwrap();
        puppet.bones[toes].parent = Some(toes);
    }
    let Export { columns, .. } = Export::of(&puppet.text());
    let is_rolling = |frame: &usize| columns.0["contact.left.toe"][*frame] > columns.0["contact.left.heel"][*frame];
    let angles = &columns.0["qpos.LeftFoot.toes"];
    assert!(greatest((0..columns.frames()).filter(is_rolling).map(|frame| angles[frame])) > 0.3);
    for frame in (0..columns.frames()).filter(is_rolling) {
        let [w, x, y, z] = ["w", "x", "y", "z"].map(|part| columns.0[&format!("body_rotation.LeftFoot.{part}")][frame]);
        let pitch = -(nalgebra::UnitQuaternion::new_normalize([x, y, z, w].into()) * Vec3::x()).z.asin();
        assert!((angles[frame] - pitch).abs() < 0.1, "{frame}: {} against {pitch}", angles[frame]);
    }
}
