//! The solved motions before and after a section of a long take, and how the section meets them.
//!
//! The section's first and last frames overlap its neighbours'. There it has their timing and their footprints, and a stiff cost
//! holds it to their poses. They obey the same physics, so little is left, and a crossfade takes that out.

use std::sync::Arc;

use ballon_core::contact::Footprint;
use ballon_core::motion::curve::{TimeWarp, smoothstep};
use ballon_core::motion::geometry::unwrap_near;
use ballon_core::motion::{AnimationClip, Gap, Pose};

use crate::knot::{Knot, PerInterval, PerKnot};

/// In frames.
const ROUNDING: f64 = 1e-6;

/// Frames of a solved section. Their sources are counted in the frames of the section that meets it.
#[derive(Debug)]
pub struct Neighbour {
    clip: AnimationClip,
    source_frames: Vec<f64>,
    /// From a source frame to its own frame.
    clock: TimeWarp,
    footprints: Vec<Footprint>,
}

impl Neighbour {
    /// Seconds of the capture, from the section's end: it has the neighbour's very frames,
    pub const SHARED: f64 = 0.3;
    /// it is held to the neighbour,
    pub const HELD: f64 = 0.6;
    /// and its guide passes from the neighbour's motion to its own.
    pub const REACH: f64 = 1.0;

    /// `clip` is in world space, and runs on a little past the section's end and past [`Self::REACH`].
    pub fn new(clip: AnimationClip, source_frames: Vec<f64>, footprints: Vec<Footprint>) -> Self {
        let clock = TimeWarp::new(source_frames.clone(), (0..source_frames.len()).map(|frame| frame as f64).collect());
        Self { clip, source_frames, clock, footprints }
    }
}

/// The neighbour before a section and that after it.
#[derive(Debug, Clone, Default)]
pub struct Neighbours(pub [Option<Arc<Neighbour>>; 2]);

/// The neighbours at the knots of one timeline.
#[derive(Clone, Copy)]
pub(crate) struct Meeting<'a> {
    pub neighbours: &'a Neighbours,
    /// The capture's clip.
    pub capture: &'a AnimationClip,
    pub source_times: &'a PerKnot<f64>,
}

/// A neighbour's pose at a knot.
pub(crate) struct Lead {
    pub knot: Knot,
    pub pose: Pose,
    /// Its share of the guide.
    pub share: f64,
}

impl Neighbours {
    /// Puts each of `footprints` that a neighbour has too where the neighbour stands. One that both have goes between.
    pub fn place(&self, footprints: &mut [Footprint]) {
        for print in footprints {
            let is_same = |other: &&Footprint| {
                other.limb == print.limb
                    && other.frames.start < print.frames.end
                    && print.frames.start < other.frames.end
            };
            let mut same = self.0.iter().flatten().filter_map(|neighbour| neighbour.footprints.iter().find(is_same));
            if let Some(first) = same.next() {
                let last = same.next().unwrap_or(first);
                let turn = unwrap_near(last.yaw - first.yaw, 0.0);
                print.position = first.position.lerp(&last.position, 0.5);
                print.yaw = unwrap_near(first.yaw + turn / 2.0, print.yaw);
                print.free = false;
            }
        }
    }

    pub(crate) fn are_there(&self) -> [bool; 2] {
        self.0.each_ref().map(Option::is_some)
    }
}

impl<'a> Meeting<'a> {
    /// Each neighbour, with a function for the seconds by which a time in the capture is inside its end.
    fn each(self) -> impl Iterator<Item = (&'a Neighbour, impl Fn(f64) -> f64)> {
        let ends = self.neighbours.0.iter().zip([0.0, self.capture.duration()]);
        ends.filter_map(|(neighbour, end)| Some((neighbour.as_deref()?, move |time: f64| (time - end).abs())))
    }

    fn frame_of(self, neighbour: &Neighbour, knot: Knot) -> f64 {
        neighbour.clock.at(self.source_times[knot] / self.capture.frame_time)
    }

    fn share(depth: f64) -> f64 {
        smoothstep((Neighbour::REACH - depth) / (Neighbour::REACH - Neighbour::HELD))
    }

    pub fn is_held(self, knot: Knot) -> bool {
        self.each().any(|(_, depth)| depth(self.source_times[knot]) <= Neighbour::HELD)
    }

    /// Gives the intervals near the ends the neighbours' lengths, and fixes those that are held.
    pub fn time(self, steps: &mut PerInterval<f64>, is_fixed: &mut PerInterval<bool>) {
        for (neighbour, depth) in self.each() {
            for (knot, step) in steps.iter_mut_enumerated() {
                let share = Self::share(depth(self.source_times[knot]).min(depth(self.source_times[knot + 1])));
                if share > 0.0 {
                    let frames = self.frame_of(neighbour, knot + 1) - self.frame_of(neighbour, knot);
                    *step *= (frames * neighbour.clip.frame_time / *step).powf(share);
                    is_fixed[knot] |= share == 1.0;
                }
            }
        }
    }

    /// The neighbours' poses at the knots within their reach.
    pub fn leads(self) -> Vec<Lead> {
        let mut leads = Vec::new();
        for (neighbour, depth) in self.each() {
            let shares = self.source_times.iter_enumerated().map(|(knot, time)| (knot, Self::share(depth(*time))));
            let reached: Vec<(Knot, f64)> = shares.filter(|(_, share)| *share > 0.0).collect();
            let time = |&(knot, _): &(Knot, f64)| self.frame_of(neighbour, knot) * neighbour.clip.frame_time;
            let poses = neighbour.clip.sample(&reached.iter().map(time).collect::<Vec<f64>>());
            leads.extend(reached.into_iter().zip(poses).map(|((knot, share), pose)| Lead { knot, pose, share }));
        }
        leads
    }

    /// Of each neighbour, the outermost frame that the knots cover, and its distance in frames from the outermost knot.
    fn end_frames(self) -> [Option<(usize, f64)>; 2] {
        let [before, after] = &self.neighbours.0;
        let first = before.as_ref().map(|own| self.frame_of(own, Knot::FIRST));
        let last = after.as_ref().map(|own| self.frame_of(own, Knot::from(self.source_times.len() - 1)));
        [first.map(|at| ((at - ROUNDING).ceil(), at)), last.map(|at| ((at + ROUNDING).floor(), at))]
            .map(|end| end.map(|(frame, at)| (frame as usize, (frame - at).abs())))
    }

    /// The time from the first knot to the first frame, which falls on one of the neighbour's. So does the last frame, for which
    /// the `steps` that are not held are scaled, by at most half a frame in all.
    pub fn align(self, steps: &mut PerInterval<f64>, frame_time: f64) -> f64 {
        let [lead, lag] = self.end_frames().map(|end| end.map(|(_, frames)| frames * frame_time));
        let lead = lead.unwrap_or_default();
        if let Some(lag) = lag {
            let span = steps.iter().sum::<f64>() - lead - lag;
            let is_own = |knot: &Knot| !self.is_held(*knot) && !self.is_held(*knot + 1);
            let own: Vec<Knot> = steps.keys().filter(is_own).collect();
            let total: f64 = own.iter().map(|&knot| steps[knot]).sum();
            let factor = 1.0 + ((span / frame_time).round() * frame_time - span) / total;
            own.into_iter().for_each(|knot| steps[knot] *= factor);
        }
        lead
    }

    /// Makes the outermost of the aligned `frames` and of their `sources` the neighbours', and fades into the section's own.
    pub fn crossfade(self, frames: &mut [Pose], sources: &mut [f64]) {
        let last = frames.len() - 1;
        for ((neighbour, depth), (side, (end, _))) in
            self.each().zip(self.end_frames().into_iter().enumerate().filter_map(|(side, end)| Some((side, end?))))
        {
            for inward in 0..=last {
                let (own, theirs) = if side == 0 { (inward, end + inward) } else { (last - inward, end - inward) };
                let depth = depth(neighbour.source_frames[theirs] * self.capture.frame_time);
                let share = smoothstep((Neighbour::HELD - depth) / (Neighbour::HELD - Neighbour::SHARED));
                if share == 0.0 {
                    break;
                }
                Gap::between(&frames[own], &neighbour.clip.poses[theirs]).close(&mut frames[own], share);
                sources[own] += share * (neighbour.source_frames[theirs] - sources[own]);
            }
        }
    }
}
