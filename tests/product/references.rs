//! The arrays and the model for simulators. `tools/simulator` has MuJoCo check their dynamics.

use std::collections::HashMap;
use std::io::Read;

use crate::reader::Vec3;
use crate::run::{Folder, greatest, mean, repository, sample_text};

pub struct Columns(pub HashMap<String, Vec<f64>>);

impl Columns {
    pub fn read(text: &str) -> Self {
        let rows: Vec<Vec<&str>> =
            text.lines().filter(|line| !line.starts_with('#')).map(|line| line.split(',').collect()).collect();
        let column = |(index, name): (usize, &&str)| {
            (name.trim_matches('"').to_owned(), rows[1..].iter().map(|row| row[index].parse().unwrap()).collect())
        };
        Self(rows[0].iter().enumerate().map(column).collect())
    }

    pub fn vector(&self, key: &str, frame: usize) -> Vec3 {
        ["x", "y", "z"].map(|axis| self.0[&format!("{key}.{axis}")][frame]).into()
    }

    pub fn frames(&self) -> usize {
        self.0["time"].len()
    }
}

fn exported(flags: &[&str]) -> (Folder, Columns) {
    let folder =
        Folder::edited("clip = 'sample:jump'\ncharacter.mass = 60", &[&["--format", "npz,csv,xml"], flags].concat());
    let columns = Columns::read(&folder.read("out/motion.csv"));
    (folder, columns)
}

#[test]
fn the_arrays_are_the_written_clip_with_z_up() {
    let (folder, columns) = exported(&[]);
    let motion = folder.motion();
    assert_eq!(columns.frames(), motion.frames.len());
    for (joint, frame) in motion.names.iter().flat_map(|joint| (1..motion.last()).map(move |frame| (joint, frame))) {
        let velocity = (motion.at(joint, frame + 1) - motion.at(joint, frame - 1)) / (2.0 * motion.step);
        assert!(
            (columns.vector(&format!("body_position.{joint}"), frame) - motion.at(joint, frame).zxy()).norm() < 1e-3
        );
        assert!((columns.vector(&format!("body_velocity.{joint}"), frame) - velocity.zxy()).norm() < 1e-2);
    }
    let masses = folder
        .read("out/motion.xml")
        .split(" mass=\"")
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap().parse::<f64>().unwrap())
        .sum::<f64>();
    assert!((masses - 60.0).abs() < 0.01);
}

#[test]
fn at_any_rate_the_feet_push_only_while_down_and_carry_the_weight() {
    for fps in [24.0, 50.0, 200.0] {
        let (_, columns) = exported(&["--export-fps", &fps.to_string()]);
        assert!((columns.0["time"][1] * fps - 1.0).abs() < 1e-6);
        let (frames, up) = (0..columns.frames(), |side: &str| &columns.0[&format!("ground_force.{side}_foot.z")]);
        assert!(
            (mean(frames.clone().map(|frame| up("left")[frame] + up("right")[frame])) / (60.0 * 9.81) - 1.0).abs()
                < 0.03
        );
        let is_down =
            |frame: usize| ["heel", "toe"].iter().any(|part| columns.0[&format!("contact.left.{part}")][frame] == 1.0);
        let airborne: Vec<usize> = frames.clone().filter(|&frame| !is_down(frame)).collect();
        assert!(
            (0.25..0.42).contains(&(airborne.len() as f64 / fps))
                && airborne.iter().all(|&frame| up("left")[frame] == 0.0)
        );
        assert!(greatest(frames.map(|frame| columns.vector("joint_torque.left_knee", frame).norm())) > 60.0);
    }
}

#[test]
fn the_manual_has_every_key_of_the_archive() {
    let (folder, columns) = exported(&[]);
    let manual = std::fs::read_to_string(repository("docs/reference-motions.md")).unwrap();
    let mut archive = zip::ZipArchive::new(std::fs::File::open(folder.path("out/motion.npz")).unwrap()).unwrap();
    for name in archive.file_names() {
        assert!(manual.contains(&format!("`{}`", name.strip_suffix(".npy").unwrap())), "{name}");
    }
    let mut bytes = Vec::new();
    archive.by_name("root_position.npy").unwrap().read_to_end(&mut bytes).unwrap();
    let (header, data) = bytes.split_at(10 + usize::from(u16::from_le_bytes([bytes[8], bytes[9]])));
    assert!(String::from_utf8_lossy(header).contains(&format!("'shape': ({}, 3, )", columns.frames())));
    assert_eq!(data.len(), 24 * columns.frames());
    assert!((f64::from_le_bytes(data[16..24].try_into().unwrap()) - columns.0["root_position.z"][0]).abs() < 1e-8);
}

#[test]
fn a_joints_name_stays_text_in_the_model_and_the_table() {
    let folder = Folder::new();
    folder.write("odd.bvh", &sample_text("stand").replace("JOINT Spine", "JOINT <a b=\"c\">,&"));
    for name in ["odd.xml", "odd.csv"] {
        folder.succeed(&["convert", "odd.bvh", name]);
    }
    assert!(folder.read("odd.xml").contains("<body name=\"&lt;a b=&quot;c&quot;&gt;,&amp;\""));
    assert!(folder.read("odd.csv").contains("\"body_position.<a b=\"\"c\"\">,&.x\""));
}

#[test]
fn a_loop_closes_in_its_velocities_and_forces_too() {
    let problem = "clip = 'sample:run'\nedit = [{ type = 'loop' }]";
    let text = Folder::edited(problem, &["--format", "csv"]).read("out/motion.csv");
    let stated =
        |key: &str| text.split(&format!("# {key}: ")).nth(1).unwrap().lines().next().unwrap().parse::<f64>().unwrap();
    let (columns, period) = (Columns::read(&text), stated("period"));
    let last = columns.frames() - 1;
    assert!((columns.0["time"][last] - period).abs() < 1e-6);
    assert!((columns.0["root_position.x"][last] - columns.0["root_position.x"][0] - stated("stride_x")).abs() < 1e-6);
    for (name, values) in
        columns.0.iter().filter(|(name, _)| name.starts_with("qvel") || name.starts_with("ground_force"))
    {
        assert!((values[last] - values[0]).abs() < 0.01 * (1.0 + values[0].abs()), "{name}");
    }
    let slower =
        Columns::read(&Folder::edited(problem, &["--format", "csv", "--export-fps", "47"]).read("out/motion.csv"));
    assert!((period..period + 1.0 / 47.0).contains(slower.0["time"].last().unwrap()));
}
