//! A cyclist who is tied to a bicycle by springs, and rides it at the speeds and on the headings of a course.
//!
//!     cargo run --release --example cyclist [PICTURE.json]

#[path = "../athletes/mod.rs"]
mod athletes;
mod bicycle;
mod posture;
mod rider;
mod ties;

use std::f64::consts::FRAC_PI_2;

use crate::athletes::Result;
use crate::athletes::athlete::{Anatomy, Athlete, STEP, terrain};
use crate::athletes::goals::{Goal, report};
use crate::athletes::picture::{Moment, Picture, Solid};
use crate::bicycle::Bicycle;
use crate::rider::{Command, Rider};
use crate::ties::Ties;

/// In m/s.
const START_SPEED: f64 = 4.0;
/// The seconds of each command. Its errors are the worst in its last second.
const COURSE: [(f64, Command); 3] = [
    (4.0, Command { speed: 5.0, heading: 0.0 }),
    (6.0, Command { speed: 5.0, heading: FRAC_PI_2 }),
    (7.0, Command { speed: 6.5, heading: 0.0 }),
];
/// Radians of roll.
const FALLEN: f64 = 0.8;
/// Steps from one moment of the picture to the next.
const MOMENT_STEPS: usize = 24;

fn main() -> Result<()> {
    let (anatomy, terrain) = (Anatomy::of_sample()?, terrain(Vec::new()));
    let mut rider = Rider::new(&anatomy);
    let mut athlete = Athlete::new(&anatomy.figure, &terrain, rider.start(START_SPEED));
    let bicycle = Bicycle::new(&mut athlete.world, START_SPEED, terrain.friction);
    let ties = Ties::new(&anatomy, &mut athlete, &bicycle, rider.posture.cleats);

    let (mut goals, mut picture, mut path) = (Vec::new(), Picture::default(), Vec::new());
    let (mut roll, mut stretch, mut slip) = (0.0_f64, 0.0_f64, 0.0_f64);
    for (seconds, command) in COURSE {
        let (mut speed_error, mut heading_error) = (0.0_f64, 0.0_f64);
        for step in 0..(seconds / STEP).round() as usize {
            let reading = bicycle.read(&athlete.world);
            if reading.roll.abs() > FALLEN {
                return Err(format!("the cyclist fell after {:.2} s", athlete.time()).into());
            }
            if step as f64 * STEP >= seconds - 1.0 {
                speed_error = speed_error.max((reading.speed / command.speed - 1.0).abs());
                heading_error = heading_error.max((reading.yaw - command.heading).abs());
            }
            roll = roll.max(reading.roll.abs());
            slip = slip.max(reading.slip.abs());
            stretch = stretch.max(ties.stretch(&athlete, &bicycle));
            if step % MOMENT_STEPS == 0 {
                let focus = athlete.now.centre_of_mass().into();
                let mut solids = Solid::figure(&anatomy.figure, &athlete.now);
                solids.extend(bicycle.solids(&athlete.world));
                let label = format!("{:.1} s, {:.1} m/s", athlete.time(), reading.speed);
                picture.moments.push(Moment { label, focus, heading: reading.yaw, solids });
                path.push(focus);
            }
            let setpoints = rider.setpoints(&athlete, &reading, command);
            bicycle.resist(&mut athlete.world, &reading);
            athlete.step(&setpoints)?;
        }
        let name = format!("at {} m/s and {:.0}°", command.speed, command.heading.to_degrees());
        goals.push(Goal::new(format!("error in speed {name}, %"), 100.0 * speed_error, 0.0..=3.0));
        goals.push(Goal::new(format!("error in heading {name}, degrees"), heading_error.to_degrees(), 0.0..=3.0));
    }
    goals.extend([
        Goal::new("greatest roll, degrees", roll.to_degrees(), 0.0..=25.0),
        Goal::new("greatest slip of the rear tyre, cm/s", 100.0 * slip, 0.0..=5.0),
        Goal::new("greatest stretch of a tie, cm", 100.0 * stretch, 0.0..=3.0),
        Goal::new("greatest torque, × its limit", athlete.peak_effort, 0.0..=1.0),
    ]);
    picture.paths.push(path);
    picture.write_if_asked()?;
    report(&goals)
}
