//! AMASS files, built from the samples for subjects of several sizes.

use std::f64::consts::FRAC_PI_2;
use std::io::{Cursor, Write};

use nalgebra::UnitQuaternion;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::reader::{Motion, Vec3};
use crate::run::{Folder, greatest, mean, sample};

/// The joints of a sample, each with its parent and its number in SMPL.
const JOINTS: [(&str, &str, usize); 18] = [
    ("Spine", "Hips", 3),
    ("Chest", "Spine", 6),
    ("Neck", "Chest", 12),
    ("Head", "Neck", 15),
    ("LeftThigh", "Hips", 1),
    ("RightThigh", "Hips", 2),
    ("LeftShin", "LeftThigh", 4),
    ("RightShin", "RightThigh", 5),
    ("LeftFoot", "LeftShin", 7),
    ("RightFoot", "RightShin", 8),
    ("LeftToes", "LeftFoot", 10),
    ("RightToes", "RightFoot", 11),
    ("LeftUpperArm", "Chest", 16),
    ("RightUpperArm", "Chest", 17),
    ("LeftForearm", "LeftUpperArm", 18),
    ("RightForearm", "RightUpperArm", 19),
    ("LeftHand", "LeftForearm", 20),
    ("RightHand", "RightForearm", 21),
];

fn z_up() -> UnitQuaternion<f64> {
    UnitQuaternion::from_scaled_axis(Vec3::x() * FRAC_PI_2)
}

fn npy(dtype: &str, shape: &str, data: impl IntoIterator<Item = u8>) -> Vec<u8> {
    let header = format!("{:117}\n", format!("{{'descr': '{dtype}', 'fortran_order': False, 'shape': ({shape}), }}"));
    b"\x93NUMPY\x01\x00\x76\x00".iter().copied().chain(header.bytes()).chain(data).collect()
}

fn table(rows: &[Vec<f64>]) -> Vec<u8> {
    npy("<f8", &format!("{}, {}", rows.len(), rows[0].len()), rows.concat().into_iter().flat_map(f64::to_le_bytes))
}

pub struct Take {
    poses: Vec<Vec<f64>>,
    trans: Vec<Vec<f64>>,
    others: Vec<(&'static str, Vec<u8>)>,
    compression: CompressionMethod,
}

impl Take {
    /// A sample as SMPL-H, performed by a subject of `scale` times its size.
    pub fn of(name: &str, scale: f64) -> Self {
        let source = sample(name);
        // The samples rest with their arms down, and SMPL with its arms out.
        let world = |frame: usize, joint: &str| {
            let is_arm = ["Arm", "arm", "Hand"].iter().any(|part| joint.ends_with(part));
            let lowered = f64::from(is_arm) * if joint.starts_with("Left") { -FRAC_PI_2 } else { FRAC_PI_2 };
            z_up()
                * source.frames[frame][source.index(joint)].rotation
                * UnitQuaternion::from_scaled_axis(Vec3::z() * lowered)
        };
        let pose = |frame: usize| {
            let mut vectors = [Vec3::zeros(); 52];
            vectors[0] = world(frame, "Hips").scaled_axis();
            for (joint, parent, number) in JOINTS {
                vectors[number] = (world(frame, parent).inverse() * world(frame, joint)).scaled_axis();
            }
            vectors.iter().flatten().copied().collect()
        };
        let pelvis = |frame: usize| (z_up() * source.at("Hips", frame) * scale).as_slice().to_vec();
        Self {
            poses: (0..=source.last()).map(pose).collect(),
            trans: (0..=source.last()).map(pelvis).collect(),
            others: vec![("mocap_framerate", npy("<f8", "", source.step.recip().round().to_le_bytes()))],
            compression: CompressionMethod::Stored,
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (key, array) in [("poses", table(&self.poses)), ("trans", table(&self.trans))].iter().chain(&self.others) {
            archive
                .start_file(format!("{key}.npy"), SimpleFileOptions::default().compression_method(self.compression))
                .unwrap();
            archive.write_all(array).unwrap();
        }
        archive.finish().unwrap().into_inner()
    }

    fn folder(&self) -> Folder {
        let folder = Folder::new();
        std::fs::write(folder.path("take.npz"), self.bytes()).unwrap();
        folder
    }

    fn converted(&self, flags: &[&str]) -> Motion {
        self.folder().converted("take.npz", flags).in_units_of(1.0)
    }
}

fn leg_length(motion: &Motion) -> f64 {
    (motion.at("left_hip", 0) - motion.at("left_knee", 0)).norm()
        + (motion.at("left_knee", 0) - motion.at("left_ankle", 0)).norm()
}

#[test]
fn the_feet_stay_on_the_floor_whatever_the_subjects_size() {
    for (name, scale) in [("walk", 0.86), ("walk", 1.12), ("run", 0.9), ("run", 1.08), ("jump", 1.1), ("stand", 0.88)] {
        let source = sample(name);
        let made = Take::of(name, scale).converted(&[]);
        for (side, ball) in [("Left", "left_foot"), ("Right", "right_foot")] {
            let stances = source.stances(side);
            assert!(!stances.is_empty());
            for stance in stances {
                let slide =
                    greatest(stance.clone().map(|frame| (made.at(ball, frame) - made.at(ball, stance.start)).norm()));
                let height = mean(stance.map(|frame| made.at(ball, frame).z));
                assert!(
                    slide < 0.012 && (height - 0.018 * scale).abs() < 0.006,
                    "{name} at {scale}: {slide}, {height}"
                );
            }
        }
        let error = leg_length(&made) / (0.86 * scale) - 1.0;
        assert!(error.abs() < 0.05, "{name} at {scale}: {error}");
    }
}

#[test]
fn a_treadmill_does_not_shrink_the_legs_and_a_raised_floor_does_not_stretch_them() {
    let wanted = leg_length(&Take::of("walk", 1.0).converted(&[]));
    let mut treadmill = Take::of("walk", 1.0);
    let speed = treadmill.trans.last().unwrap()[1] / treadmill.trans.len() as f64;
    treadmill.trans.iter_mut().enumerate().for_each(|(frame, pelvis)| pelvis[1] -= speed * frame as f64);
    let mut raised = Take::of("walk", 1.0);
    raised.trans.iter_mut().for_each(|pelvis| pelvis[2] += 0.5);
    for take in [treadmill, raised] {
        assert!((leg_length(&take.converted(&[])) / wanted - 1.0).abs() < 0.04);
    }
}

#[test]
fn gender_gives_the_size_when_the_feet_do_not() {
    let length = |gender: Vec<u8>| {
        let mut take = Take::of("stand", 1.0);
        take.trans.fill(vec![0.0, 0.0, 3.0]);
        take.others.push(("gender", gender));
        leg_length(&take.converted(&[]))
    };
    let female = length(npy("|S6", "", *b"female"));
    let male = length(npy("<U4", "", "male".chars().flat_map(|letter| u32::from(letter).to_le_bytes())));
    assert!((female / male - 1.65 / 1.78).abs() < 1e-4);
}

#[test]
fn smpl_x_compressed_and_with_pickles_is_the_same_clip() {
    let mut take = Take::of("run", 1.0);
    // The first joint of the right index finger bends.
    take.poses.iter_mut().for_each(|pose| pose[3 * 37 + 2] = 1.0);
    let wanted = take.converted(&[]);
    let bend = |joint: &str| {
        let [wrist, finger] = ["right_wrist", joint].map(|name| wanted.frames[0][wanted.index(name)].rotation);
        wrist.angle_to(&finger)
    };
    assert!((bend("right_index1") - 1.0).abs() < 1e-5 && bend("right_middle1") < 1e-5);

    take.poses.iter_mut().for_each(|pose| drop(pose.splice(66..66, [0.3; 9])));
    take.others[0].0 = "mocap_frame_rate";
    take.others.extend(["gender", "markers_latent_vids"].map(|key| (key, npy("|O", "", *b"not even a pickle"))));
    take.compression = CompressionMethod::Deflated;
    assert!(take.converted(&[]).distance(&wanted) < 1e-9);
    assert_eq!(take.converted(&["--fps", "30"]).last(), wanted.last() / 2);
    let clip = ballon::Clip::from_bytes("take", take.bytes()).unwrap();
    assert_eq!(clip.frames(), wanted.frames.len());
}

#[test]
fn an_amass_clip_is_edited() {
    let folder = Take::of("jump", 1.0).folder();
    folder.write("p.toml", "clip = 'take.npz'\nedit = [{ type = 'gravity', value = 'mars' }]");
    folder.succeed(&["edit", "p.toml", "--out", "out"]);
    assert_eq!(folder.report()["status"], "solved");
    assert_eq!(folder.report()["warnings"], serde_json::json!([]));
    assert!(folder.motion().last() > sample("jump").last());
}

#[test]
fn an_amass_file_is_a_rig_and_a_clip_to_join_or_layer() {
    let folder = Take::of("walk", 1.0).folder();
    let converted = |edit: &str| {
        folder.write("p.toml", &format!("clip = 'sample:walk'\nedit = [{{ {edit} }}]"));
        folder.converted("p.toml", &[])
    };
    let source = sample("walk");
    let retargeted = converted("type = 'retarget', to = 'take.npz'").in_units_of(1.0);
    let own = Take::of("walk", 1.0).converted(&[]);
    let from_pelvis = |motion: &Motion, joint: &str| motion.at(joint, 40) - motion.at("pelvis", 40);
    for joint in ["left_ankle", "right_wrist", "head"] {
        let error = (from_pelvis(&retargeted, joint) - from_pelvis(&own, joint)).norm();
        assert!(error < 0.08, "{joint}: {error}");
    }
    assert!(converted("type = 'join', clip = 'take.npz'").last() > 3 * source.last() / 2);
    assert!(converted("type = 'layer', clip = 'take.npz', parts = ['arms']").distance(&source) < 0.12);
}

#[test]
fn an_npz_that_is_no_sound_amass_motion_is_refused() {
    let refused = |change: &dyn Fn(&mut Take), words: &[&str]| {
        let mut take = Take::of("run", 1.0);
        change(&mut take);
        take.folder().refused(&["inspect", "take.npz"], words);
    };
    refused(&|take| take.poses[3][7] = f64::NAN, &["`poses`", "frame 3"]);
    refused(&|take| take.poses.iter_mut().for_each(|pose| pose.truncate(100)), &["`poses` has the shape", "156"]);
    refused(&|take| drop(take.trans.pop()), &["`poses` has the shape"]);
    refused(&|take| take.others.clear(), &["mocap_framerate", "`fps`"]);

    let folder = Folder::new();
    folder.succeed(&["convert", "sample:run", "motion.npz"]);
    folder.refused(&["inspect", "motion.npz"], &["not an AMASS motion", "motion.bvh"]);
    std::fs::write(folder.path("cut.npz"), &Take::of("run", 1.0).bytes()[..5000]).unwrap();
    folder.refused(&["inspect", "cut.npz"], &["the NPZ archive cannot be read"]);
}
