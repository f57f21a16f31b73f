//! The cost of retargeting a frame.
//!
//! `cargo bench --bench retarget [-- CLIP RIG...]` prints a Markdown table. By default it puts `sample:run` on a copy of its
//! skeleton whose joints have other names, which takes the same path as any other skeleton.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use ballon::adapter::{Moment, Retargeter};
use ballon::{Problem, Recording};

/// The target at 60 Hz.
const CROWD: usize = 5000;
const ROUNDS: usize = 7;

fn main() -> Result<(), Box<dyn Error>> {
    let mut inputs: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let folder = tempfile::tempdir()?;
    if inputs.len() < 2 {
        let path = folder.path().join("renamed.bvh");
        std::fs::write(&path, include_str!("../problems/clips/stand.bvh").replace("JOINT ", "JOINT rig:"))?;
        inputs = vec!["sample:run".to_owned(), path.display().to_string()];
    }
    let clip = Recording::read(&Problem::open(&inputs[0])?)?;
    println!("| skeleton | joints | ns a frame | characters at 60 Hz |\n| --- | --- | --- | --- |");
    for input in &inputs[1..] {
        let rig = Recording::read(&Problem::open(input)?)?;
        let (retargeter, frames) = (Retargeter::new(clip.adapter(), rig.adapter()), clip.frames().min(60));
        let (mut crowd, mut least) = (vec![(retargeter.state(), rig.pose(0).to_vec()); CROWD], Duration::MAX);
        for _ in 0..ROUNDS {
            crowd.iter_mut().for_each(|(state, _)| state.reset());
            let began = Instant::now();
            for tick in 0..frames {
                for (character, (state, pose)) in crowd.iter_mut().enumerate() {
                    let frame = tick + character % (clip.frames() - frames + 1);
                    let moment = Moment::new(clip.frame_time(), clip.feet_down(frame));
                    retargeter.retarget(state, clip.pose(frame), &moment, black_box(pose))?;
                }
            }
            least = least.min(began.elapsed() / (frames * CROWD) as u32);
        }
        let (name, joints) = (input.rsplit(['/', '\\']).next().unwrap_or(input), rig.joints().len());
        println!("| {name} | {joints} | {} | {:.0} |", least.as_nanos(), 1.0 / 60.0 / least.as_secs_f64());
    }
    Ok(())
}
