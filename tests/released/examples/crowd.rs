//! A game loop: a crowd walks through gusting wind, on every core, with one adapter and a state for each character.
//!
//! `cargo run --release --example crowd`

use std::error::Error;
use std::time::{Duration, Instant};

use ballon::adapter::{AdapterError, Force, JointPose, Moment, State};
use ballon::{Problem, Recording};

const CROWD: usize = 2000;
const SECONDS: usize = 8;

struct Character {
    state: State,
    pose: Vec<JointPose>,
    /// Metres across the square. A gust reaches each in turn.
    across: f32,
    frame: usize,
    /// How far its hips are ahead of the animation's, in metres.
    lean: f32,
    is_blown_over: bool,
}

/// Newtons against the walk.
fn wind(time: f32, across: f32) -> f32 {
    let phase = 1.1 * time - 0.04 * across;
    40.0 + 130.0 * phase.sin().max(0.0).powi(2) + 15.0 * (3.7 * phase).sin()
}

fn tick(walk: &Recording, chest: u32, time: f32, character: &mut Character) -> Result<(), AdapterError> {
    // Whoever reaches the end of the clip enters the square again, as a new character.
    character.frame = (character.frame + 1) % walk.frames();
    if character.frame == 0 {
        character.state.reset();
    }
    character.pose.copy_from_slice(walk.pose(character.frame));
    let gust = [Force::push(chest, [0.0, 0.0, -wind(time, character.across)])];
    let mut moment = Moment::new(walk.frame_time(), walk.feet_down(character.frame));
    moment.forces = &gust;
    let adapted = walk.adapter().adapt(&mut character.state, &mut character.pose, &moment)?;
    character.is_blown_over = adapted.slips || adapted.topples;
    character.lean = character.pose[0].translation[2] - walk.pose(character.frame)[0].translation[2];
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let walk = &Recording::read(&Problem::open("sample:walk")?)?;
    let chest = walk.adapter().joint("chest").ok_or("the skeleton has no chest")?;
    let spawn = |index: usize| Character {
        state: walk.adapter().state(),
        pose: walk.pose(0).to_vec(),
        across: 100.0 * index as f32 / CROWD as f32,
        frame: 37 * index % walk.frames(),
        lean: 0.0,
        is_blown_over: false,
    };
    let mut crowd: Vec<Character> = (0..CROWD).map(spawn).collect();
    let (threads, rate) = (std::thread::available_parallelism()?.get(), walk.frame_time().recip().round() as usize);
    let mut busy = Duration::ZERO;
    println!("The lean of {CROWD} characters, from one side of the square to the other:");
    for frame in 0..SECONDS * rate {
        let (time, began) = (frame as f32 * walk.frame_time(), Instant::now());
        std::thread::scope(|scope| {
            let spawn = |share: &'_ mut [Character]| {
                share.iter_mut().try_for_each(|character| tick(walk, chest, time, character))
            };
            let workers: Vec<_> =
                crowd.chunks_mut(CROWD.div_ceil(threads)).map(|share| scope.spawn(move || spawn(share))).collect();
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })?;
        busy += began.elapsed();
        if frame % (rate / 2) == 0 {
            let bar = |character: &Character| match (character.lean / 0.025) as usize {
                _ if character.is_blown_over => '!',
                level => ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][level.min(7)],
            };
            println!("{time:4.1} s  {}", crowd.iter().step_by(CROWD / 60).map(bar).collect::<String>());
        }
    }
    println!("{:.2} ms a frame on {threads} threads", 1e3 * busy.as_secs_f64() / (SECONDS * rate) as f64);
    Ok(())
}
