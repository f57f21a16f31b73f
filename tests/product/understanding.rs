//! The up axis and the body parts of clips and rigs that do not give them away.

use nalgebra::Isometry3;
use serde_json::{Value, json};

use crate::puppet::{Bone, Puppet, about};
use crate::reader::{Motion, Vec3};
use crate::run::{Folder, sample};
use crate::scene::Scene;

const ON_ALL_FOURS: [(&str, f64); 5] =
    [("Hips", 80.0), ("Thigh", -80.0), ("Shin", 85.0), ("Foot", 60.0), ("UpperArm", -80.0)];

/// What `inspect` finds in `puppet`, under the further `keys` of a problem.
pub fn inspected(folder: &Folder, puppet: &Puppet, keys: &str) -> Value {
    folder.write("clip.bvh", &puppet.text());
    folder.write("p.toml", &format!("clip = 'clip.bvh'\n{keys}"));
    folder.inspect("p.toml")
}

pub fn warns(found: &Value, words: &str) -> bool {
    found["warnings"].as_array().unwrap().iter().any(|warning| warning.as_str().unwrap().contains(words))
}

fn anonymous(puppet: Puppet) -> Puppet {
    puppet.renamed(|index, _| format!("j{index}"))
}

#[test]
fn a_body_that_lies_crawls_or_stands_keeps_its_files_up() {
    let folder = Folder::new();
    let plank = Puppet::posed(&[("Hips", 72.0), ("UpperArm", -72.0)]);
    let [supine, prone] = [-90.0, 89.0].map(|pitch| Puppet::posed(&[("Hips", pitch), ("Foot", 50.0)]));
    let clips = [supine, prone, plank, Puppet::posed(&ON_ALL_FOURS), Puppet::new("stand"), Puppet::new("jump")];
    for (index, puppet) in clips.into_iter().enumerate() {
        for heading in [0.0, 90.0, 180.0] {
            let y_up = puppet.clone().moved(|_| about(1, heading));
            assert_eq!(inspected(&folder, &y_up, "")["up_axis"], "y", "clip {index} heading {heading}");
            // The rest pose turns with the motion, as in a file that is exported with z up.
            let (mut z_up, turn) = (y_up, about(0, 90.0));
            for bone in &mut z_up.bones {
                bone.offset = turn * bone.offset;
                bone.track.iter_mut().for_each(|local| *local = turn * *local * turn.inverse());
            }
            assert_eq!(inspected(&folder, &z_up, "")["up_axis"], "z", "clip {index} heading {heading}");
        }
    }
    let rests_along_y = Puppet::new("walk").moved(|_| about(0, 90.0));
    assert_eq!(inspected(&folder, &rests_along_y, "")["up_axis"], "z");
}

#[test]
fn a_scene_has_the_up_that_it_states_unless_the_user_gives_another() {
    let folder = Folder::new();
    folder.write("turned.bvh", &Puppet::new("walk").moved(|_| about(0, 90.0)).text());
    folder.succeed(&["convert", "turned.bvh", "turned.glb", "--up-axis", "y"]);
    let found = folder.inspect("turned.glb");
    assert!(found["up_axis"] == "y" && warns(&found, "as if z were"), "{found}");
    folder.write("p.toml", "clip = 'turned.glb'\nup_axis = 'z'");
    let found = folder.inspect("p.toml");
    assert_eq!((&found["up_axis"], &found["warnings"]), (&json!("z"), &json!([])));
}

#[test]
fn plain_names_are_believed_against_the_shape_with_a_warning() {
    let (folder, walk) = (Folder::new(), Puppet::new("walk"));
    let expected = inspected(&folder, &walk, "");
    assert_eq!(expected["warnings"], json!([]));
    let short = walk.clone().reshaped("Hand", |forearm| 0.48 * forearm);
    assert_eq!(
        inspected(&folder, &anonymous(short), "")["parts"]["left_elbow"],
        format!("j{}", walk.index("LeftForearm"))
    );
    let found = inspected(&folder, &walk.clone().reshaped("Hand", |forearm| 0.3 * forearm), "");
    assert!(found["parts"] == expected["parts"] && warns(&found, "as their names say"), "{found}");
    let crossed = walk.renamed(|_, name| name.replace("Left", "@").replace("Right", "Left").replace('@', "Right"));
    let found = inspected(&folder, &crossed, "");
    assert!(found["parts"]["left_knee"] == "LeftShin" && warns(&found, "on the body's right"), "{found}");
}

#[test]
fn an_elbow_alone_names_both_arms_whatever_their_shape() {
    let (folder, walk) = (Folder::new(), Puppet::new("walk"));
    let name = |joint: &str| format!("j{}", walk.index(joint));
    let stubby = walk.clone().reshaped("Hand", |forearm| 0.3 * forearm);
    let longer_than_legs = walk.clone().reshaped("Hand", |bone| 2.0 * bone).reshaped("Forearm", |bone| 2.0 * bone);
    for puppet in [stubby, longer_than_legs] {
        let found = inspected(&folder, &anonymous(puppet), &format!("parts.left_elbow = '{}'", name("LeftForearm")));
        for (part, joint) in [("left_shoulder", "LeftUpperArm"), ("right_hand", "RightHand"), ("left_knee", "LeftShin")]
        {
            assert_eq!(found["parts"][part], name(joint), "{found}");
        }
    }
}

#[test]
fn a_retarget_takes_the_parts_of_its_target() {
    let (folder, walk) = (Folder::new(), Puppet::new("walk"));
    let elbow = format!("j{}", walk.index("LeftForearm"));
    folder.write("rig.bvh", &anonymous(walk.reshaped("Hand", |forearm| 0.3 * forearm)).text());
    let problem =
        |keys: &str| folder.write("p.toml", &format!("clip = 'sample:run'\n[[edit]]\ntype = 'retarget'\n{keys}"));
    for (keys, words) in [
        ("to = 'rig.bvh'", "this edit's `parts`"),
        ("to = 'rig.bvh'\nparts.left_elbow = 'elbow'", "p.toml:5: the skeleton has no joint"),
        ("to = 'rig.bvh'\nparts.left_elbow = 'j0'", "p.toml:5: `left_elbow` must be"),
        ("scale = 0.5\nparts.head = 'Neck'", "no `to`"),
    ] {
        problem(keys);
        folder.refused(&["edit", "p.toml"], &[words]);
    }
    problem(&format!("to = 'rig.bvh'\nparts.left_elbow = '{elbow}'"));
    assert_eq!(folder.inspect("p.toml")["parts"]["left_elbow"], elbow);
    folder.succeed(&["edit", "p.toml", "--out", "out"]);
    folder.succeed(&["edit", "out/problem.toml", "--out", "again"]);
    assert_eq!(folder.read("again/motion.bvh"), folder.read("out/motion.bvh"));
}

#[test]
fn toes_with_no_tip_are_toes_and_stay_above_the_floor() {
    let folder = Folder::new();
    assert_eq!(inspected(&folder, &Puppet::new("run"), "")["parts"]["left_toes"], "LeftToes");
    folder.succeed(&["edit", "p.toml", "--gravity", "mars", "--out", "out"]);
    let motion = folder.motion();
    let tip = |pose: &Vec<Isometry3<f64>>| (pose[motion.index("LeftToes")] * nalgebra::Point3::new(0.0, 0.0, 0.06)).y;
    assert!(motion.frames.iter().map(tip).all(|height| height > 0.0));
    folder.write("p.toml", "clip = 'sample:run'\nparts.left_toes = 'LeftToes/end'");
    assert!(folder.ballon(&["inspect", "p.toml"]).stderr.contains("that turns"));
}

#[test]
fn a_beast_and_a_bird_are_no_humanoids_and_a_crawling_person_is() {
    let folder = Folder::new();
    let level_back = |puppet: Puppet| {
        let laid = |bone: Vec3| Vec3::new(bone.x, 0.0, bone.y);
        ["Spine", "Chest", "Neck", "UpperArm"].into_iter().fold(puppet, |puppet, bone| puppet.reshaped(bone, laid))
    };
    let beast = level_back(Puppet::new("walk")).reshaped("UpperArm", |bone| Vec3::new(0.4 * bone.x, 0.0, bone.z));
    let bird = level_back(Puppet::posed(&[("Thigh", 25.0), ("Shin", -50.0), ("Foot", 25.0)]));
    for animal in [anonymous(beast.clone()), beast, bird] {
        assert_eq!(inspected(&folder, &animal, "")["humanoid"], false);
        folder.refused(&["edit", "clip.bvh"], &["not a humanoid", "an animal's build"]);
    }
    let long_feet = Puppet::posed(&ON_ALL_FOURS).reshaped("Toes", |foot| 2.5 * foot);
    assert_eq!(inspected(&folder, &long_feet, "")["humanoid"], true);
}

#[test]
fn limbs_that_hang_from_a_still_root_belong_to_the_trunk() {
    let (folder, mut puppet, walk) = (Folder::new(), Puppet::new("walk"), sample("walk"));
    let root = puppet.bones.len();
    for name in ["Hips", "LeftUpperArm", "RightUpperArm", "LeftThigh", "RightThigh"] {
        let track = walk.frames.iter().map(|pose| pose[walk.index(name)]).collect();
        let bone = puppet.bone(name);
        *bone = Bone { parent: Some(root), slides: true, offset: walk.at(name, 0), track, ..bone.clone() };
    }
    let still = vec![Isometry3::identity(); walk.frames.len()];
    puppet.bones.push(Bone {
        name: "root".to_owned(),
        parent: None,
        offset: Vec3::zeros(),
        slides: true,
        track: still,
    });
    // The arms come before the hips, so the joints' order changes too.
    let last = puppet.bones.len();
    puppet.bones.push(puppet.bones[0].clone());
    puppet.bones[0].parent = Some(usize::MAX);
    puppet.bone("Spine").parent = Some(last);

    for keys in ["", "parts.pelvis = 'Hips'"] {
        let parts = &inspected(&folder, &puppet, keys)["parts"];
        assert_eq!([&parts["pelvis"], &parts["chest"]], ["Hips", "Chest"]);
    }
    folder.succeed(&["edit", "p.toml", "--timing", "fixed", "--format", "glb", "--out", "out"]);
    let (source, result) = (puppet.motion(), folder.motion());
    folder.write("whole.bvh", &Puppet::new("walk").text());
    folder.succeed(&["edit", "whole.bvh", "--timing", "fixed", "--out", "whole"]);
    let expected = Motion::read(&folder.read("whole/motion.bvh"));
    assert!(result.names == source.names && result.like(&expected).distance(&expected) < 0.002);
    let scene = Scene::converted(&folder, "out/motion.glb", &[]);
    assert!((scene.at("LeftHand", 1.0) - result.at("LeftHand", 60)).norm() < 1e-3);
}

#[test]
fn blank_frames_before_a_capture_are_left_out() {
    let mut puppet = Puppet::new("run");
    puppet.bones.iter_mut().for_each(|bone| bone.track[..4].fill(Isometry3::identity()));
    assert_eq!(inspected(&Folder::new(), &puppet, "")["frames_used"], json!([4, 99]));
}
