//! Makes the sample clips: keyframed drafts, which the solver then makes physical, and the key poses of the sketches.
//!
//!     cargo run --release --example make_samples

mod curve;
mod figure;
mod gait;
mod in_place;
mod ponytail;
mod sketches;

use std::error::Error;
use std::path::Path;

use ballon::{Options, Problem};
use figure::Posture;

/// A name, a length in seconds, and the posture at each time.
type Draft = (&'static str, f64, fn(f64) -> Posture);

const DRAFTS: [Draft; 5] = [
    ("run", 1.65, |time| gait::RUN.posture(time)),
    ("walk", 2.75, |time| gait::WALK.posture(time)),
    ("jump", 2.5, in_place::jump),
    ("stand", 3.0, in_place::stand),
    ("sit", 4.5, in_place::sit),
];

fn main() -> Result<(), Box<dyn Error>> {
    let (scratch, clips) = (tempfile::tempdir()?, Path::new(env!("CARGO_MANIFEST_DIR")).join("problems/clips"));
    for (name, keys) in [("hop-keys", sketches::hops()), ("turn-keys", sketches::turning_jump())] {
        std::fs::write(clips.join(format!("{name}.bvh")), figure::bvh(keys))?;
    }
    for (name, seconds, posture) in DRAFTS {
        let file = format!("{name}.bvh");
        let draft = scratch.path().join(&file);
        std::fs::write(&draft, figure::bvh(figure::sampled(seconds, posture)))?;
        let outcome = ballon::edit(&Problem::open(&draft)?, &Options::default())?;
        println!("{outcome}");
        let motion = outcome.motion_bvh().ok_or_else(|| format!("{name}: {}", outcome.reason().unwrap_or_default()))?;
        std::fs::write(clips.join(file), motion)?;
    }
    let run = std::fs::read_to_string(clips.join("run.bvh"))?;
    std::fs::write(clips.join("ponytail.bvh"), ponytail::added_to(&run).ok_or("the run has another skeleton")?)?;
    Ok(())
}
