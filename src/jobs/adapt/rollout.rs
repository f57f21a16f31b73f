//! The adapter run over a clip, one frame after another, through the interface that a game uses.

use std::time::Instant;

use ballon_core::capture::Capture;
use ballon_core::contact::Footprint;
use ballon_core::error::Result;
use ballon_core::humanoid::{Extremity, Side};
use ballon_core::motion::filter::runs;
use ballon_core::motion::geometry::Vec3;
use ballon_core::motion::{AnimationClip, Pose};
use ballon_formats::Extent;
use ballon_realtime::{Adapted, AdapterError, Force, Interaction, JointPose, Moment, to_f32};
use ballon_spacetime::Playback;

use super::inputs::{AdapterInputs, force};
use super::recording::adapter;
use crate::prepare::{Plan, Work};
use crate::problem::Problem;

pub(crate) struct Rollout {
    /// What the adapter was given: the capture, retimed and bent onto its curve.
    pub animation: AnimationClip,
    pub frames: Vec<Adapted>,
    /// The time spent in the adapter's calls.
    pub seconds: f64,
}

pub(crate) fn roll_out(problem: &Problem, capture: &Capture, plan: &Plan) -> Result<(Playback, Rollout)> {
    let (inputs, clip, rig) = (AdapterInputs::new(problem, capture, plan)?, &capture.clip, &capture.body.rig);
    let refuse = |error: AdapterError| {
        problem
            .clip
            .place
            .error(format!("the adapter cannot take this clip: {error}"), "check its units and the edits' values")
    };
    let adapter = adapter(capture);
    let mut settings = adapter.settings();
    settings.friction = plan.scenario.environment.friction as f32;
    let adapter = adapter.with_settings(settings).map_err(refuse)?;

    let source_frames = inputs.source_frames();
    problem.admit(Work::Adapt, &Extent { frames: source_frames.len(), ..Extent::of(clip) })?;
    let (loads, contacts) = (plan.scenario.environment.retimed(&source_frames).loads, capture.contacts());
    let captured = clip.sample(&source_frames.iter().map(|frame| frame * clip.frame_time).collect::<Vec<f64>>());
    let (mut state, mut seconds) = (adapter.state(), 0.0);
    let (mut animation, mut poses, mut frames) = (Vec::new(), Vec::new(), Vec::new());
    for (frame, (&source, unbent)) in source_frames.iter().zip(captured).enumerate() {
        let (nearest, (_, bend)) = (source.round() as usize, inputs.bend(source));
        let (world, (down, ground)) = (clip.skeleton.world(&unbent), contacts[nearest]);
        let forces: Vec<Force> = loads.iter().map(|load| force(load.joint, &load.frames[frame])).collect();
        let interaction = inputs.interaction(nearest).map(|(start, steps, forces)| {
            let starts = source_frames.partition_point(|source| source.round() < start as f64);
            Interaction::new(((starts as f64 - frame as f64) * clip.frame_time) as f32, steps, forces)
        });
        let mut moment = Moment::new(clip.frame_time as f32, down);
        moment.feet = Side::BOTH.map(|side| {
            inputs.foot(side, source, &world[rig.legs[side.index()].end].translation.vector, down[side.index()])
        });
        moment.hands = inputs.hands(nearest, rig.arms.map(|arm| (bend * world[arm.end]).translation.vector));
        moment.ground = ground as f32;
        moment.forces = &forces;
        moment.acceleration = to_f32(&inputs.acceleration(source));
        moment.interaction = interaction;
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
    let mut playback = Playback {
        clip: clip.with_poses(poses),
        source_frames,
        footprints,
        body_contacts: Vec::new(),
        is_refined: false,
    };
    playback.body_contacts = playback.touching(&plan.scenario);
    Ok((playback, Rollout { animation: clip.with_poses(animation), frames, seconds }))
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
    let mut footprints: Vec<Footprint> = plan.scenario.footprints.iter().flat_map(pieces).collect();
    footprints.sort_by_key(|print| print.frames.start);
    footprints
}
