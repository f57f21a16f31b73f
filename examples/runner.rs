//! Follows a loop for a minute, and then runs it on command: straight at three speeds, and round a circle.
//!
//! `cargo run --release --example runner -- [CLIP...]` makes a loop of each clip, or of the sample run. Speeds are in m/s.

use std::error::Error;
use std::f64::consts::TAU;

use ballon::edits::LoopEdit;
use ballon::{Options, Outcome, Problem, Simulation};

/// Seconds: of following, of a straight run, and of the start of a run that is not measured.
const FOLLOWING: f64 = 60.0;
const STRAIGHT: f64 = 10.0;
const SETTLING: f64 = 5.0;
/// Metres.
const RADIUS: f64 = 10.0;
/// A slower loop than this many m/s is a walk, and is not asked to run.
const SLOWEST_RUN: f64 = 2.0;

/// A point on the floor, as its x and z.
fn on_floor([x, _, z]: [f64; 3]) -> [f64; 2] {
    [x, z]
}

fn distance(from: [f64; 2], to: [f64; 2]) -> f64 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}

/// The mean speed in what is left of `seconds` after settling, or `None` after a fall. `command` is called before each frame.
fn mean_speed(
    solved: &Outcome,
    seconds: f64,
    mut command: impl FnMut(&mut Simulation) -> Result<(), ballon::Error>,
) -> Result<Option<f64>, ballon::Error> {
    let (mut figure, mut length) = (Simulation::new(solved)?, 0.0);
    while figure.time() < seconds && figure.fell_at().is_none() {
        let before = on_floor(figure.centre_of_mass());
        command(&mut figure)?;
        figure.step()?;
        length += if figure.time() > SETTLING { distance(before, on_floor(figure.centre_of_mass())) } else { 0.0 };
    }
    Ok(figure.fell_at().is_none().then(|| length / (figure.time() - SETTLING)))
}

/// The mean speed over one lap to the left, and the furthest that the runner gets from the circle in it.
fn lap(solved: &Outcome, speed: f64) -> Result<Option<(f64, f64)>, ballon::Error> {
    /// Radians toward the centre for each metre outside the circle, and seconds by which the heading leads.
    const HOMING: f64 = 0.2;
    const LEAD: f64 = 0.5;
    let start = Simulation::new(solved)?;
    let ([x, z], [sideways, ahead]) = (on_floor(start.centre_of_mass()), on_floor(start.velocity()));
    let scale = RADIUS / sideways.hypot(ahead);
    let (centre, mut furthest) = ([x + scale * ahead, z - scale * sideways], 0.0_f64);
    let mean = mean_speed(solved, SETTLING + TAU * RADIUS / speed, |figure| {
        let at = on_floor(figure.centre_of_mass());
        let outside = distance(centre, at) - RADIUS;
        furthest = if figure.time() > SETTLING { furthest.max(outside.abs()) } else { 0.0 };
        let tangent = (at[0] - centre[0]).atan2(at[1] - centre[1]) + TAU / 4.0;
        figure.steer(speed, tangent + LEAD * speed / RADIUS + HOMING * outside)
    })?;
    Ok(mean.map(|mean| (mean, furthest)))
}

fn main() -> Result<(), Box<dyn Error>> {
    let given: Vec<String> = std::env::args().skip(1).collect();
    let sample = ["sample:run".to_owned()];
    let fell = || "fell".to_owned();
    println!("| loop | followed for 60 s | at 2.5 | at 3.5 | at 4.5 | circle at 2.5 | circle at 4.5 |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for name in if given.is_empty() { &sample[..] } else { &given } {
        let solved = ballon::edit(&Problem::open(name)?.with_edit(LoopEdit::default())?, &Options::default())?;
        let own = mean_speed(&solved, FOLLOWING, |_| Ok(()))?;
        let mut cells = vec![
            name.rsplit(['/', '\\']).next().unwrap_or(name).to_owned(),
            own.map_or_else(fell, |speed| format!("{speed:.2}")),
        ];
        let [sideways, ahead] = on_floor(Simulation::new(&solved)?.velocity());
        if sideways.hypot(ahead) > SLOWEST_RUN {
            for speed in [2.5, 3.5, 4.5] {
                let held = mean_speed(&solved, STRAIGHT, |figure| figure.steer(speed, sideways.atan2(ahead)))?;
                cells.push(held.map_or_else(fell, |speed| format!("{speed:.2}")));
            }
            for speed in [2.5, 4.5] {
                cells
                    .push(lap(&solved, speed)?.map_or_else(fell, |(speed, off)| format!("{speed:.2}, {off:.2} m off")));
            }
        }
        cells.resize(7, String::new());
        println!("| {} |", cells.join(" | "));
    }
    Ok(())
}
