//! Times one simulated character on one core, against the time that passes for it. The solve is not counted.
//!
//! It takes problem files, or uses loops of the sample walk and run, and of the run on the sample robot.

use std::hint::black_box;
use std::time::Instant;

use ballon::edits::LoopEdit;
use ballon::{Options, Problem, Simulation};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const ROUNDS: usize = 5;
/// Simulated seconds in a round. It ends sooner at a fall, since a ragdoll has no controller to time.
const SECONDS: f64 = 10.0;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let given: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let shipped = ["sample:walk", "sample:run", "problems/robot-run.toml"].map(str::to_owned);
    println!("| problem | stays up, s | a frame, µs | times real time |\n| --- | ---: | ---: | ---: |");
    for name in if given.is_empty() { &shipped[..] } else { &given } {
        let problem = Problem::open(name)?;
        let problem = if given.is_empty() { problem.with_edit(LoopEdit::default())? } else { problem };
        let solved = ballon::edit(&problem, &Options::default())?;
        let (mut seconds, mut plays, mut frame_time) = (Vec::new(), 0.0, 0.0);
        for _ in 0..ROUNDS {
            let mut figure = Simulation::new(&solved)?;
            let began = Instant::now();
            while figure.time() < SECONDS && figure.fell_at().is_none() {
                figure.step()?;
                black_box(figure.pose());
            }
            seconds.push(began.elapsed().as_secs_f64());
            (plays, frame_time) = (figure.time(), figure.frame_time());
        }
        seconds.sort_by(f64::total_cmp);
        let ratio = plays / seconds[ROUNDS / 2];
        println!("| {name} | {plays:.2} | {:.0} | {ratio:.1} |", 1e6 * frame_time / ratio);
    }
    Ok(())
}
