//! A part of a capture, and the boundary conditions at its ends.

use std::ops::Range;

use super::{Capture, Stage};
use crate::contact::{Contacts, overlap};
use crate::motion::Gap;
use crate::motion::geometry::{UP, Vec3, level, yaw_of};

/// Seconds over which a seam's velocity is taken.
const SEAM_TIME: f64 = 1.0 / 60.0;

#[derive(Debug, Clone, Default)]
pub enum Seams {
    /// Nothing comes before the clip, or after it.
    #[default]
    Open,
    /// Whether the start and the end meet frames that are kept as captured.
    Window([bool; 2]),
    /// The end meets the start.
    Loop(Cycle),
}

/// A clip that repeats. It runs on past one period by [`Capture::seam_frames`].
#[derive(Debug, Clone)]
pub struct Cycle {
    /// Frames.
    pub period: usize,
    /// How far the body goes in one period.
    pub travel: Vec3,
    /// Each footprint that the seam cuts, and its repeat one period later.
    pub twins: Vec<[usize; 2]>,
}

impl Seams {
    /// Seconds over which a window blends from the captured frames at a seam, with their faults, into the solved motion.
    pub const BLEND_TIME: f64 = 0.15;

    /// Whether other frames come after the last: a loop's own, or those that are kept after a window.
    pub fn is_followed(&self) -> bool {
        !matches!(self, Self::Open | Self::Window([_, false]))
    }

    pub fn cycle(&self) -> Option<&Cycle> {
        if let Self::Loop(cycle) = self { Some(cycle) } else { None }
    }

    /// Whether the start and the end meet kept frames.
    pub fn kept(&self) -> [bool; 2] {
        if let Self::Window(kept) = self { *kept } else { [false; 2] }
    }
}

impl Capture {
    /// The frames in the interval at a seam.
    pub fn seam_frames(&self) -> usize {
        (SEAM_TIME / self.clip.frame_time).round().max(1.0) as usize
    }

    /// The frame at which the motion ends, or starts to repeat.
    pub fn last_frame(&self) -> usize {
        self.seams.cycle().map_or(self.clip.frames() - 1, |cycle| cycle.period)
    }

    /// The frame whose forward line the path follows. It is the stage, except for a cycle that travels, which has its own line.
    pub fn path_frame(&self) -> Stage {
        let travel = self.seams.cycle().and_then(|cycle| level(&cycle.travel).try_normalize(1e-3));
        travel.map_or(self.stage, |travel| {
            let pelvis = self.clip.skeleton.world(&self.clip.poses[0])[self.body.rig.pelvis].translation.vector;
            Stage { origin: level(&pelvis) + self.floor * UP, yaw: yaw_of(&travel) }
        })
    }

    /// The capture cut to `frames`. It keeps the body, the floor and the stage that were inferred from the whole clip.
    pub fn cropped(&self, frames: &Range<usize>) -> Self {
        let [clip, smooth] = [&self.clip, &self.smooth].map(|clip| clip.cropped(frames));
        let Contacts { footprints, body_contacts } = Contacts::within(&self.footprints, &self.body_contacts, frames);
        Self {
            flaws: Vec::new(),
            clip,
            smooth,
            body: self.body.clone(),
            footprints,
            body_contacts,
            unsupported: self.unsupported.iter().filter_map(|hang| overlap(hang, frames)).collect(),
            seams: Seams::Open,
            ..*self
        }
    }

    /// The capture cut to `frames`, which will be spliced back. At a seam the smoothed clip is blended to meet the captured one.
    /// A captured foot drifts, so a footprint that a seam cuts is moved to where the foot is at the seam.
    pub fn windowed(&self, frames: &Range<usize>) -> Self {
        let kept = [frames.start > 0, frames.end < self.clip.frames()];
        let mut window = Self { seams: Seams::Window(kept), ..self.cropped(frames) };
        let reach = ((Seams::BLEND_TIME / self.clip.frame_time).round() as usize).min(frames.len() / 2);
        for (seam, kept) in [frames.start, frames.end - 1].into_iter().zip(kept) {
            if kept {
                let poses = &mut window.smooth.poses;
                Gap::between(&poses[0], &self.clip.poses[seam]).fade(poses, reach);
            }
            window.smooth.poses.reverse();
        }
        let ends = [0, frames.len() - 1].map(|frame| (frame, self.smooth.skeleton.world(&window.smooth.poses[frame])));
        for print in &mut window.footprints {
            let seen = ends.iter().zip(kept).filter(|(_, kept)| *kept).filter_map(|((frame, pose), _)| {
                let pivot = print.support(*frame)?.pivot(self.body.sole(print.limb));
                Some(pivot.position(pose) - print.target(pivot))
            });
            let seen: Vec<Vec3> = seen.collect();
            print.position += seen.iter().sum::<Vec3>() / seen.len().max(1) as f64;
        }
        window
    }
}
