//! A clip as it was captured, as a motion to follow.

use std::ops::Range;

use ballon_core::contact::Footprint;
use ballon_core::error::Result;
use ballon_core::motion::AnimationClip;
use ballon_spacetime::Playback;

use crate::edits::{Edit, Role};
use crate::jobs::results::OutputMotion;
use crate::prepare::{LoadedClip, Plan, Work};
use crate::problem::{PlacedEdit, Problem};

/// Whether the edit only makes the clip, or acts in the simulation itself.
fn needs_no_solver(placed: &PlacedEdit) -> bool {
    use Edit::{Force, Friction, Load, Muscle, Shove, Swing, Tension};
    placed.has_role(Role::RemakesClip)
        || matches!(placed.edit, Force(_) | Friction(_) | Load(_) | Muscle(_) | Shove(_) | Swing(_) | Tension(_))
}

pub(super) fn motion(problem: &Problem) -> Result<OutputMotion> {
    if let Some(PlacedEdit { origin, .. }) = problem.edits.iter().find(|placed| !needs_no_solver(placed)) {
        let message = format!("a `{}` edit needs the solver, and the clip is to be followed as captured", origin.name);
        return Err(origin.place.error(message, "take out the edit, or simulate without --no-solve"));
    }
    let LoadedClip { source, capture } = LoadedClip::new(problem, Work::Adapt)?;
    let part = problem.aligned(problem.part(&source, &capture)?);
    let plan = Plan::new(problem, &part)?;

    // Retargeting rescales a clip's time, and its result is written at the source's rate.
    let (clip, frame_time) = (&part.capture.clip, part.capture.written_frame_time);
    let frames = 0..=(clip.duration() / frame_time + 1e-6) as usize;
    let source_frames: Vec<f64> = frames.map(|frame| frame as f64 * (frame_time / clip.frame_time)).collect();
    let times: Vec<f64> = source_frames.iter().map(|frame| frame * clip.frame_time).collect();
    let on_frames = |print: &Footprint| {
        let Range { start, end } = print.frames;
        let [start, end] = [start, end].map(|frame| source_frames.partition_point(|own| own.round() < frame as f64));
        let supports = source_frames[start..end].iter().filter_map(|own| print.support(own.round() as usize));
        Footprint { frames: start..end, supports: supports.collect(), ..print.clone() }
    };
    let mut playback = Playback {
        clip: AnimationClip { frame_time, ..clip.with_poses(clip.sample(&times)) },
        footprints: plan.scenario.footprints.iter().map(on_frames).collect(),
        body_contacts: Vec::new(),
        is_refined: false,
        source_frames,
    };
    playback.body_contacts = playback.touching(&plan.scenario);
    OutputMotion::new(problem, &source, &part, plan, playback)
}
