//! A game loop: a crowd walks, runs and carries through gusting wind, on every core. One blender and one adapter serve all, and each
//! character has a state for each.
//!
//! `cargo run --release --example crowd`

use std::error::Error;
use std::time::{Duration, Instant};

use ballon::adapter::{Adapter, AdapterError, BlendState, Blender, Force, Group, JointPose, Moment, Priorities, State};
use ballon::edits::{LoopEdit, PinEdit, Vector, VectorSpace};
use ballon::{Options, Problem, Recording};

const CROWD: usize = 1000;
const SECONDS: usize = 8;
const RATE: usize = 60;
const TIME_STEP: f32 = 1.0 / RATE as f32;
// The blender's actions.
const WALK: usize = 0;
const RUN: usize = 1;
const CARRY: usize = 2;

struct Game {
    blender: Blender,
    adapter: Adapter,
    chest: u32,
    /// A box of 10 kg, in both hands.
    load: [Force; 2],
}

struct Character {
    blend: BlendState,
    balance: State,
    pose: Vec<JointPose>,
    /// Metres across the square. A gust reaches each in turn.
    across: f32,
    carries: bool,
    /// The frame in which it breaks into a run. It walks again two seconds later.
    hurries_at: usize,
    is_blown_over: bool,
}

/// Newtons against the crowd.
fn wind(time: f32, across: f32) -> f32 {
    let phase = 1.1 * time - 0.04 * across;
    20.0 + 80.0 * phase.sin().max(0.0).powi(2) + 15.0 * (3.7 * phase).sin()
}

/// One cycle of `problem`'s clip, solved so that it loops.
fn cycle(problem: Problem) -> Result<Recording, Box<dyn Error>> {
    let outcome = ballon::edit(&problem.with_edit(LoopEdit::default())?, &Options::default())?;
    Ok(Recording::read(&Problem::new(outcome.motion().ok_or("the clip does not loop")?))?)
}

/// A walk with both hands held out in front of the chest.
fn carrying() -> Result<Problem, ballon::Error> {
    [("left_hand", 0.2), ("right_hand", -0.2)].into_iter().try_fold(
        Problem::open("sample:walk")?,
        |walk, (hand, left)| {
            let mut pin = PinEdit::new(hand);
            pin.to = Some("chest".to_owned());
            pin.shift = Some(Vector::new(0.3, left, -0.15));
            pin.space = VectorSpace::Heading;
            walk.with_edit(pin)
        },
    )
}

impl Game {
    fn spawn(&self, index: usize, pose: &[JointPose]) -> Result<Character, AdapterError> {
        let (across, carries) = (100.0 * index as f32 / CROWD as f32, index.is_multiple_of(3));
        let (mut blend, mut pose) = (self.blender.state(), pose.to_vec());
        blend.set_place([across, 0.0, 0.0], 0.0)?;
        self.blender.start(&mut blend, WALK, Priorities::all(1.0), 0.0)?;
        if carries {
            let arms = Priorities::all(0.0).with(Group::LeftArm, 100.0).with(Group::RightArm, 100.0);
            self.blender.start(&mut blend, CARRY, arms, 0.0)?;
        }
        // Each is at another point of its stride.
        self.blender.blend(&mut blend, (index % 61) as f32 * TIME_STEP, &mut pose)?;
        let hurries_at = RATE + 4 * RATE * index / CROWD;
        Ok(Character { blend, balance: self.adapter.state(), pose, across, carries, hurries_at, is_blown_over: false })
    }

    fn tick(&self, frame: usize, character: &mut Character) -> Result<(), AdapterError> {
        let Character { blend, balance, pose, .. } = character;
        for (at, from, to) in [(character.hurries_at, WALK, RUN), (character.hurries_at + 2 * RATE, RUN, WALK)] {
            if frame == at {
                self.blender.start(blend, to, Priorities::all(1.0), 0.8)?;
                self.blender.stop(blend, from, 0.8)?;
            }
        }
        let blended = self.blender.blend(blend, TIME_STEP, pose)?;

        let gust = Force::push(self.chest, [0.0, 0.0, -wind(frame as f32 * TIME_STEP, character.across)]);
        let forces = [gust, self.load[0], self.load[1]];
        let mut moment = Moment::new(TIME_STEP, blended.feet_down);
        moment.ground = blended.ground;
        moment.forces = if character.carries { &forces } else { &forces[..1] };
        let adapted = self.adapter.adapt(balance, pose, &moment)?;
        character.is_blown_over = adapted.slips || adapted.topples;
        Ok(())
    }
}

fn letter(character: &Character) -> char {
    let letter = if character.blend.weight(RUN, Group::LeftLeg) > 0.5 { 'r' } else { 'w' };
    match (character.is_blown_over, character.carries) {
        (true, _) => '!',
        (false, true) => letter.to_ascii_uppercase(),
        (false, false) => letter,
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let clips = [cycle(Problem::open("sample:walk")?)?, cycle(Problem::open("sample:run")?)?, cycle(carrying()?)?];
    let adapter = clips[WALK].adapter().clone();
    let joint = |name: &str| adapter.joint(name).ok_or(format!("the skeleton has no {name}"));
    let game = &Game {
        blender: Blender::new(&adapter, &clips.each_ref().map(Recording::action)),
        chest: joint("chest")?,
        load: [Force::load(joint("left_hand")?, 5.0), Force::load(joint("right_hand")?, 5.0)],
        adapter,
    };
    let mut crowd = (0..CROWD).map(|index| game.spawn(index, clips[WALK].pose(0))).collect::<Result<Vec<_>, _>>()?;
    let threads = std::thread::available_parallelism()?.get();
    let mut busy = Duration::ZERO;
    println!(
        "{CROWD} characters across the square, who walk (w) or run (r). A capital carries a box, and ! is blown over."
    );
    for frame in 0..SECONDS * RATE {
        let began = Instant::now();
        std::thread::scope(|scope| {
            let tick = |share: &mut [Character]| share.iter_mut().try_for_each(|character| game.tick(frame, character));
            let workers: Vec<_> =
                crowd.chunks_mut(CROWD.div_ceil(threads)).map(|share| scope.spawn(move || tick(share))).collect();
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })?;
        busy += began.elapsed();
        if frame % (RATE / 2) == 0 {
            let letters: String = crowd.iter().step_by(CROWD / 60).map(letter).collect();
            println!("{:4.1} s  {letters}", frame as f32 * TIME_STEP);
        }
    }
    println!("{:.2} ms a frame on {threads} threads", 1e3 * busy.as_secs_f64() / (SECONDS * RATE) as f64);
    Ok(())
}
