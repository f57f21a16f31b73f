//! The adapter run over a clip, one frame after another, through the interface that a game uses.

use std::time::Instant;

use super::recording::adapter;
use super::script::{Script, force};
use crate::adapter::{Adapted, AdapterError, Force, Interaction, JointPose, Moment, narrow};
use crate::body::{Capture, Extremity, Footprint, Side};
use crate::error::Result;
use crate::formats::Extent;
use crate::motion::filter::runs;
use crate::motion::geometry::Vec3;
use crate::motion::{Clip, Pose};
use crate::problem::{Problem, Work};
use crate::spacetime::{Plan, Playback};

pub(super) struct Driven {
    /// What the adapter was given: the capture, retimed and bent onto its curve.
    pub animation: Clip,
    pub playback: Playback,
    pub frames: Vec<Adapted>,
    /// Within the adapter's calls.
    pub seconds: f64,
}

pub(super) fn drive(problem: &Problem, capture: &Capture, plan: &Plan) -> Result<Driven> {
    let (script, clip, rig) = (Script::new(problem, capture, plan)?, &capture.clip, &capture.body.rig);
    let refuse = |error: AdapterError| {
        problem
            .clip
            .place
            .error(format!("the adapter cannot take this clip: {error}"), "check its units and the edits' values")
    };
    let adapter = adapter(capture);
    let mut settings = adapter.settings();
    settings.friction = plan.surroundings.friction as f32;
    let adapter = adapter.with_settings(settings).map_err(refuse)?;

    let source_frames = script.source_frames();
    problem.admit(Work::Adapt, &Extent { frames: source_frames.len(), ..Extent::of(clip) })?;
    let (burdens, contacts) = (plan.surroundings.retimed(&source_frames).burdens, capture.contacts());
    let captured = clip.sample(&source_frames.iter().map(|frame| frame * clip.frame_time).collect::<Vec<f64>>());
    let (mut state, mut seconds) = (adapter.state(), 0.0);
    let (mut animation, mut poses, mut frames) = (Vec::new(), Vec::new(), Vec::new());
    for (frame, (&source, unbent)) in source_frames.iter().zip(captured).enumerate() {
        let (nearest, (_, bend)) = (source.round() as usize, script.bend(source));
        let (world, (down, ground)) = (clip.skeleton.world(&unbent), contacts[nearest]);
        let forces: Vec<Force> = burdens.iter().map(|burden| force(burden.joint, &burden.frames[frame])).collect();
        let interaction = script.interaction(nearest).map(|(start, steps, forces)| {
            let starts = source_frames.partition_point(|source| source.round() < start as f64);
            Interaction::new(((starts as f64 - frame as f64) * clip.frame_time) as f32, steps, forces)
        });
        let moment = Moment {
            time_step: clip.frame_time as f32,
            feet: Side::BOTH.map(|side| {
                script.foot(side, source, &world[rig.legs[side.index()].end].translation.vector, down[side.index()])
            }),
            hands: script.hands(nearest, rig.arms.map(|arm| (bend * world[arm.end]).translation.vector)),
            ground: ground as f32,
            forces: &forces,
            acceleration: narrow(&script.acceleration(source)),
            interaction,
        };
        let given = rig.moved(&clip.skeleton, &unbent, &bend);
        let mut pose: Vec<JointPose> = given.iter().map(JointPose::of).collect();
        let began = Instant::now();
        frames.push(adapter.adapt(&mut state, &mut pose, &moment).map_err(refuse)?);
        seconds += began.elapsed().as_secs_f64();
        // A joint that was left alone keeps all its digits.
        let changed = given
            .iter()
            .zip(&pose)
            .map(|(given, new)| if JointPose::of(given) == *new { *given } else { new.transform() });
        poses.push(changed.collect::<Pose>());
        animation.push(given);
    }
    let footprints = footprints(plan, &source_frames, &frames);
    let playback = Playback { clip: clip.with_poses(poses), source_frames, footprints, is_refined: false };
    Ok(Driven { animation: clip.with_poses(animation), playback, frames, seconds })
}

/// The plan's footprints on the written frames, split by the adapter's own steps and moved by its bracing.
fn footprints(plan: &Plan, source_frames: &[f64], frames: &[Adapted]) -> Vec<Footprint> {
    let pieces = |print: &Footprint| {
        let foot = if let Extremity::Foot(side) = print.limb { Some(side.index()) } else { None };
        let [start, end] = [print.frames.start, print.frames.end]
            .map(|frame| source_frames.partition_point(|source| source.round() < frame as f64));
        let piece = |run: std::ops::Range<usize>| {
            let run = start + run.start..start + run.end;
            let shift = foot.map_or([0.0; 3], |foot| frames[run.start].foot_shifts[foot]);
            Footprint {
                supports: source_frames[run.clone()]
                    .iter()
                    .filter_map(|source| print.support(source.round() as usize))
                    .collect(),
                frames: run,
                position: print.position + Vec3::from(shift.map(f64::from)),
                ..print.clone()
            }
        };
        runs(frames[start..end].iter().map(|frame| foot.is_none_or(|foot| frame.feet_down[foot])))
            .into_iter()
            .map(piece)
            .collect::<Vec<_>>()
    };
    let mut footprints: Vec<Footprint> = plan.footprints.iter().flat_map(pieces).collect();
    footprints.sort_by_key(|print| print.frames.start);
    footprints
}
