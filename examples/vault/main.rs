//! A handspring vault: from the hurdle onto a springboard, over the horse on the hands, to a stand with no step.
//!
//!     cargo run --release --example vault [PICTURE.json]
//!
//! With `--try`, it reads a technique from each line of its input and prints what came of it, for `tools/vault/search.py`.

mod apparatus;
#[path = "../athletes/mod.rs"]
mod athletes;
mod attempt;
mod gymnast;
mod landing;
mod technique;

use ballon_core::motion::geometry::{LEFT, Vec3};

use crate::athletes::Result;
use crate::athletes::athlete::Anatomy;
use crate::athletes::goals::{Goal, report};
use crate::athletes::picture::{Moment, Paint, Picture, Solid};
use crate::attempt::Attempt;
use crate::gymnast::Phase;
use crate::technique::Technique;

/// Seconds for which the landing is held, and the fewer that tell a search how it will end.
const STANDING: f64 = 3.0;
const TRIAL_STANDING: f64 = 0.9;
/// Steps from one moment of the picture to the next.
const MOMENT_STEPS: usize = 4;
const PHASE_NAMES: [&str; 6] = ["hurdle", "board", "first flight", "horse", "second flight", "landing"];

fn main() -> Result<()> {
    let anatomy = Anatomy::of_sample()?;
    if std::env::args().nth(1).as_deref() == Some("--try") {
        for line in std::io::stdin().lines() {
            let attempt = Attempt::run(&anatomy, &serde_json::from_str(&line?)?, TRIAL_STANDING, |_, _, _| ());
            println!("{}", serde_json::to_string(&attempt.unwrap_or_default())?);
        }
        return Ok(());
    }
    let technique: Technique = serde_json::from_str(include_str!("technique.json"))?;
    let mut picture = Picture { scenery: horse_solids(&technique), ..Picture::default() };
    let attempt = Attempt::run(&anatomy, &technique, STANDING, |athlete, phase, plank| {
        if athlete.steps.is_multiple_of(MOMENT_STEPS) {
            let focus = athlete.now.centre_of_mass().into();
            let mut solids = Solid::figure(&anatomy.figure, &athlete.now);
            solids.push(Solid::block(plank, Paint::Support));
            picture.moments.push(Moment {
                label: format!("{:.2} s, {}", athlete.time(), PHASE_NAMES[phase as usize]),
                focus,
                heading: 0.0,
                solids,
            });
        }
    })?;
    picture.write_if_asked()?;
    let [_, board, first_flight, horse, second_flight, landing] = attempt.began[..] else {
        return Err(format!("the vault ended after {:.2} s, before its landing", attempt.ended).into());
    };
    report(&[
        Goal::new(
            "upward speed from the board, m/s",
            attempt.velocities[Phase::FirstFlight as usize - 1][1],
            3.0..=4.5,
        ),
        Goal::new("on the board, s", first_flight - board, 0.08..=0.2),
        Goal::new("first flight, s", horse - first_flight, 0.1..=0.4),
        Goal::new("on the hands, s", attempt.hand_time, 0.1..=0.4),
        Goal::new("impulse through the hands, m/s", attempt.hand_impulse, 1.5..=4.0),
        Goal::new("pitch on leaving the horse, degrees", attempt.release_pitch.to_degrees(), 140.0..=220.0),
        Goal::new("second flight, s", landing - second_flight, 0.5..=1.0),
        Goal::new("pitch at the end, degrees", attempt.pitches[Phase::Landing as usize].to_degrees(), 355.0..=365.0),
        Goal::new("standing after touchdown, s", attempt.ended - landing, STANDING..=STANDING + 0.1),
        Goal::new("travel of the soles after touchdown, cm", 100.0 * attempt.slide, 0.0..=10.0),
        Goal::new("deepest press into the horse or the floor, cm", 100.0 * attempt.sinking, 0.0..=2.0),
        Goal::new("speed at the end, cm/s", 100.0 * attempt.final_speed, 0.0..=2.0),
        Goal::new("greatest torque, × its limit", attempt.peak_effort, 0.0..=1.0),
    ])
}

/// The horse, and the legs that it is drawn with.
fn horse_solids(technique: &Technique) -> Vec<Solid> {
    let horse = apparatus::horse(technique.horse_distance);
    let leg = |side: f64| {
        let top = horse.frame.translation.vector + side * 0.7 * horse.half_size.x * LEFT;
        Solid::new([top, Vec3::new(top.x, 0.0, top.z)], 0.03, Paint::Metal)
    };
    vec![leg(-1.0), leg(1.0), Solid::block(&horse, Paint::Support)]
}
