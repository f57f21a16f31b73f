//! A motion followed from its first frame to its last.

use std::time::Instant;

use ballon_analysis::SupportSolid;
use ballon_core::contact::Support;
use ballon_core::error::{Error, Result};
use ballon_core::motion::AnimationClip;
use ballon_core::motion::geometry::Vec3;

use super::setup;
use super::shoves::{Shove, Shoves};
use crate::jobs::results::OutputMotion;
use crate::jobs::{Options, Progress};

pub(super) const STAGE: &str = "simulate";

pub(super) struct Rollout {
    /// In world space. It has fewer frames than the motion if the deadline passed.
    pub clip: AnimationClip,
    /// In each frame, the part of each foot that is on the ground.
    pub feet: Vec<[Option<Support>; 2]>,
    pub supports: Vec<SupportSolid>,
    /// The frame in which the figure went limp.
    pub fall: Option<usize>,
    pub torques: Vec<PeakTorque>,
    pub added_steps: usize,
    /// In the last frame, how far the mass centre's velocity is from the motion's, in m/s.
    pub velocity_error: f64,
    pub dofs: usize,
    /// The time that it took.
    pub seconds: f64,
}

/// In N·m, while the figure is up.
pub(super) struct PeakTorque {
    pub joint: usize,
    pub peak: f64,
    /// Infinite for a motor that has none.
    pub limit: f64,
}

impl Rollout {
    pub fn new(
        reference: &OutputMotion,
        shoves: &Shoves,
        options: &Options<'_>,
        deadline: Option<Instant>,
    ) -> Result<Self> {
        let began = Instant::now();
        let supports = setup::supports(reference);
        let mut figure = setup::figure(reference, &supports);
        let (mut poses, mut feet) = (vec![figure.pose()], vec![figure.supports()]);
        let mut torques: Vec<PeakTorque> =
            figure.torques().map(|(joint, _, limit)| PeakTorque { joint, peak: 0.0, limit }).collect();
        let (mut fall, mut hardest) = (None, None::<(&Shove, f64)>);
        for frame in 1..reference.clip.frames() {
            options.go_on()?;
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                break;
            }
            for shove in shoves.iter() {
                let force = shove.force(&reference.playback.source_frames, frame - 1);
                if force != Vec3::zeros() {
                    figure.shove(shove.joint, force);
                    hardest = hardest.filter(|(_, most)| *most >= force.norm()).or(Some((shove, force.norm())));
                }
            }
            figure.step().map_err(|_| blow_up(reference, frame, hardest.map(|(shove, _)| shove)))?;
            poses.push(figure.pose());
            feet.push(figure.supports());
            if fall.is_none() {
                torques.iter_mut().zip(figure.torques()).for_each(|(own, (_, now, _))| own.peak = own.peak.max(now));
                fall = figure.fell_at().map(|_| frame);
            }
            if let Some(progress) = options.progress {
                progress(Progress { stage: STAGE, iteration: frame as u64, violation: 0.0, total: None });
            }
        }
        Ok(Self {
            clip: reference.clip.with_poses(poses),
            added_steps: figure.added_steps(),
            velocity_error: figure.velocity_error(),
            dofs: figure.state().velocity.len(),
            seconds: began.elapsed().as_secs_f64(),
            feet,
            supports,
            fall,
            torques,
        })
    }
}

/// It blames the hardest `shove` so far, if there has been one.
fn blow_up(reference: &OutputMotion, frame: usize, shove: Option<&Shove>) -> Error {
    let seconds = frame as f64 * reference.clip.frame_time;
    let message =
        format!("the simulation blew up after {seconds:.2} s, in source frame {}", reference.source_of(frame).first);
    match shove {
        Some(shove) => shove.place.error(message, "give this shove a smaller `force`"),
        None => reference.problem.clip.place.error(
            message,
            "look for a glitch there with `ballon audit` and leave it out with `frames`, or use milder edits",
        ),
    }
}
