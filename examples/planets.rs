//! Edits one jump for several gravities, and audits each result again, with typed values and no file.
//!
//!     cargo run --release --example planets

use ballon::edits::GravityEdit;
use ballon::{Clip, Limits, Options, Problem};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let jump = Clip::from_bytes("jump.bvh", include_bytes!("../problems/clips/jump.bvh"))?;
    for (planet, gravity) in [("Earth", 9.81), ("Mars", GravityEdit::MARS), ("the Moon", GravityEdit::MOON)] {
        let problem = Problem::new(jump.clone()).with_edit(GravityEdit::new(gravity))?;
        let outcome = ballon::edit(&problem, &Options::default())?;
        let (Some(motion), Some(arrays)) = (outcome.motion(), outcome.arrays()?) else {
            return Err(outcome.reason().unwrap_or_default().into());
        };

        // Frames × 3, in metres with z up.
        let centre = arrays.get("mass_centre").ok_or("the arrays have no centre of mass")?;
        let peak = centre.values.chunks(3).map(|position| position[2]).fold(0.0, f64::max);
        let flight = outcome.report().after.longest_flight;
        println!("On {planet}, the flight lasts {flight:.2} s, and the centre of mass rises to {peak:.2} m.");

        let on_earth = ballon::audit(&Problem::new(motion), &Limits::default())?;
        if let Some(worst) = on_earth.report().findings.first() {
            println!("  Audited as if on Earth: {}", worst.text);
        }
    }
    Ok(())
}
