//! Times a whole edit on a robot against the time that its result plays: reading, retargeting, every solve, and the verdict.
//!
//! It takes problem files, or uses the shipped one.

use std::path::PathBuf;
use std::time::Instant;

use ballon::{Options, Problem};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const ROUNDS: usize = 3;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut paths: Vec<PathBuf> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).map(PathBuf::from).collect();
    if paths.is_empty() {
        paths.push("problems/robot-run.toml".into());
    }
    println!("| problem | plays, s | iterations | edit, s | edit over play |\n| --- | ---: | ---: | ---: | ---: |");
    for path in paths {
        let problem = Problem::open(&path)?;
        let (mut seconds, mut plays, mut iterations) = (Vec::new(), 0.0, 0);
        for _ in 0..ROUNDS {
            let began = Instant::now();
            let outcome = ballon::edit(&problem, &Options::default())?;
            seconds.push(began.elapsed().as_secs_f64());
            let motion = outcome.motion().ok_or_else(|| outcome.reason().unwrap_or_default().to_owned())?;
            (plays, iterations) = ((motion.frames() - 1) as f64 * motion.frame_time(), outcome.iterations());
        }
        seconds.sort_by(f64::total_cmp);
        let (name, median) = (path.file_stem().unwrap_or_default().display(), seconds[ROUNDS / 2]);
        println!("| {name} | {plays:.2} | {iterations} | {median:.2} | {:.2} |", median / plays);
    }
    Ok(())
}
