//! The cost of blending a frame, on one core.
//!
//! `cargo bench --bench blend [-- WALK RUN]` prints a Markdown table. One cycle of each clip is solved first, and the two are blended on the
//! first one's skeleton.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use ballon::adapter::{Blender, Force, Moment, Priorities};
use ballon::edits::LoopEdit;
use ballon::{Options, Problem, Recording};

const CROWD: usize = 1500;
const FRAMES: usize = 60;
const ROUNDS: usize = 7;
const TIME_STEP: f32 = 1.0 / 60.0;

fn cycle(input: &str) -> Result<Recording, Box<dyn Error>> {
    let outcome = ballon::edit(&Problem::open(input)?.with_edit(LoopEdit::default())?, &Options::default())?;
    Ok(Recording::read(&Problem::new(outcome.motion().ok_or(format!("{input} does not loop"))?))?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let inputs: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let [walk, run] = if let [walk, run] = &inputs[..] { [&walk[..], run] } else { ["sample:walk", "sample:run"] };
    let (walk, run) = (cycle(walk)?, cycle(run)?);
    let (adapter, blender) = (walk.adapter(), Blender::new(walk.adapter(), &[walk.action(), run.action()]));
    let wind = [Force::push(adapter.joint("chest").ok_or("the skeleton has no chest")?, [0.0, 0.0, -60.0])];

    println!("| each character | joints | ns a frame | characters at 60 Hz |\n| --- | --- | --- | --- |");
    for (title, actions, adapts) in
        [("plays one action", 1, false), ("blends two", 2, false), ("blends two, and is adapted to a wind", 2, true)]
    {
        let mut crowd = vec![(blender.state(), adapter.state(), walk.pose(0).to_vec()); CROWD];
        for (index, (state, _, pose)) in crowd.iter_mut().enumerate() {
            for action in 0..actions {
                blender.start(state, action, Priorities::all(1.0 + (action * index % 7) as f32), 0.0)?;
            }
            blender.blend(state, (index % 97) as f32 * TIME_STEP, pose)?;
        }
        let mut least = Duration::MAX;
        for _ in 0..ROUNDS {
            let began = Instant::now();
            for _ in 0..FRAMES {
                for (state, balance, pose) in &mut crowd {
                    let blended = blender.blend(state, TIME_STEP, black_box(pose))?;
                    if adapts {
                        let mut moment = Moment::new(TIME_STEP, blended.feet_down);
                        moment.forces = &wind;
                        adapter.adapt(balance, pose, &moment)?;
                    }
                }
            }
            least = least.min(began.elapsed() / (FRAMES * CROWD) as u32);
        }
        let characters = f64::from(TIME_STEP) / least.as_secs_f64();
        println!("| {title} | {} | {} | {characters:.0} |", walk.joints().len(), least.as_nanos());
    }
    Ok(())
}
