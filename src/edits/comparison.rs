//! What each edit asked for, beside what the written clip shows, and whether that meets it.

use std::ops::Range;

use ballon_analysis::Measurement;
use ballon_core::capture::{Capture, Seams};
use ballon_core::humanoid::Rig;
use ballon_core::motion::geometry::{Quat, Transform, UP, Vec3, turn, yaw_of};
use ballon_formats::decimal::rounded;
use ballon_spacetime::{Playback, Scenario};

use super::Numbering;
use super::kind::Goal;
use super::measure::{Attainment, Deviation, EditResult, LENGTH_TOLERANCE, Measure};

/// An unrefined or adapted clip may miss a target by this many tolerances.
const APPROXIMATE_TOLERANCES: f64 = 5.0;

/// An edit that has been applied to a scenario.
#[derive(Debug, Clone)]
pub(crate) struct ResolvedEdit {
    pub name: &'static str,
    /// The frames of the capture that it covers.
    pub frames: Range<usize>,
    /// `None` if no share of it is made.
    pub goal: Option<Goal>,
}

/// The capture and the written clip, side by side.
pub(crate) struct Comparison<'a> {
    pub capture: &'a Capture,
    /// The user's numbers for the capture's frames.
    pub frames: &'a Numbering,
    pub scenario: &'a Scenario,
    pub edits: &'a [ResolvedEdit],
    /// Its footprints are the planned ones. After a simulation, those of `after` are others.
    pub playback: &'a Playback,
    /// How far each written frame is moved back to keep it in place. Empty for a motion that travels.
    pub in_place_shifts: &'a [Vec3],
    /// The capture's frames at the start and at the end of a section that are judged as part of another.
    pub margins: [usize; 2],
    pub before: &'a Measurement<'a>,
    pub after: &'a Measurement<'a>,
}

impl Comparison<'_> {
    /// The result of each edit that is made.
    pub fn results(&self) -> impl Iterator<Item = EditResult> {
        self.results_by_edit().flatten()
    }

    /// The same, with `None` for each of the problem's edits that is not made.
    pub fn results_by_edit(&self) -> impl Iterator<Item = Option<EditResult>> {
        self.edits.iter().map(|edit| Some(self.result(edit.name, edit.goal.as_ref()?)))
    }

    /// The first edit that the written clip misses, in a sentence.
    pub fn first_miss(&self) -> Option<String> {
        self.results().find(|result| result.outcome == Attainment::Missed)?.shortfall
    }

    fn result(&self, name: &'static str, goal: &Goal) -> EditResult {
        let Measure { asked, achieved, deviation } = goal.measure(self);
        let looseness = self.looseness();
        let outcome = match &deviation {
            None => Attainment::Informative,
            Some(deviation) if self.misses(deviation) => Attainment::Missed,
            Some(_) => Attainment::Met,
        };
        let describe = |Deviation { error, tolerance, unit, frames }: &Deviation| {
            let allowed = if outcome == Attainment::Missed { looseness * tolerance } else { *tolerance };
            let source = self.sources(frames);
            format!(
                "the `{}` edit asked for {}, and the written clip has {}: {} {unit} in frames {}, \
                 where the tolerance is {}",
                name,
                asked.text,
                achieved.text,
                rounded(*error, 3),
                self.frames.number(&source),
                rounded(allowed, 4),
            )
        };
        EditResult {
            kind: name,
            outcome,
            error: deviation.as_ref().map(|deviation| rounded(deviation.error, 4)),
            tolerance: deviation.as_ref().map(|deviation| rounded(looseness * deviation.tolerance, 4)),
            shortfall: deviation.as_ref().filter(|deviation| deviation.severity() > 1.0).map(describe),
            asked: asked.value,
            achieved: achieved.value,
            text: [asked.text, achieved.text + if outcome == Attainment::Missed { " (missed)" } else { "" }],
        }
    }

    /// How many tolerances this clip is allowed.
    fn looseness(&self) -> f64 {
        if self.playback.is_refined { 1.0 } else { APPROXIMATE_TOLERANCES }
    }

    pub(super) fn misses(&self, deviation: &Deviation) -> bool {
        deviation.severity() > self.looseness()
    }

    /// The mean distance in metres between matching joints, with travel, heading and timing taken out.
    pub fn pose_change(&self) -> f64 {
        self.pose_changes().iter().sum::<f64>() / self.after.world.len() as f64
    }

    /// The same in each written frame.
    pub fn pose_changes(&self) -> Vec<f64> {
        let (rig, parts) = (&self.after.body.rig, self.after.body.parts());
        let shape = |pose: &[Transform]| -> Vec<Vec3> {
            let unturn = turn(&UP, -yaw_of(&Rig::across(&rig.legs, pose)));
            parts
                .iter()
                .map(|(_, joint)| unturn * (pose[*joint].translation.vector - pose[rig.pelvis].translation.vector))
                .collect()
        };
        let at = |(frame, pose): (usize, &Vec<Transform>)| {
            let pairs = shape(pose).into_iter().zip(shape(&self.before.world[self.source(frame)]));
            pairs.map(|(a, b)| (a - b).norm()).sum::<f64>() / parts.len() as f64
        };
        self.after.world.iter().enumerate().map(at).collect()
    }

    /// For each written frame, the mean distance in metres of the body parts from where they are in the capture. A clip that came
    /// and goes in place is compared in place.
    pub fn departures(&self) -> Vec<f64> {
        let parts = self.after.body.parts();
        let at = |(frame, pose): (usize, &Vec<Transform>)| {
            let captured = &self.before.world[self.source(frame)];
            let lead = match self.in_place_shifts {
                [first, ..] if self.capture.travel != Vec3::zeros() => {
                    self.in_place_shifts[frame]
                        - first
                        - self.source(frame) as f64 * self.before.frame_time * self.capture.travel
                }
                _ => Vec3::zeros(),
            };
            let distance =
                |joint: usize| (pose[joint].translation.vector - lead - captured[joint].translation.vector).norm();
            parts.iter().map(|(_, joint)| distance(*joint)).sum::<f64>() / parts.len() as f64
        };
        self.after.world.iter().enumerate().map(at).collect()
    }

    /// The capture's frame nearest to the written `frame`, or to the last if that is past the end.
    pub fn source(&self, frame: usize) -> usize {
        let frames = &self.playback.source_frames;
        (frames[frame.min(frames.len() - 1)].round() as usize).min(self.before.world.len() - 1)
    }

    /// The capture's frames that the written `frames` stand for: at least one.
    pub fn sources(&self, frames: &Range<usize>) -> Range<usize> {
        self.source(frames.start)..self.source(frames.end.max(frames.start + 1) - 1) + 1
    }

    /// The written frames, less those in which a window blends into the kept frames and so has their faults, and those
    /// of a section's margins.
    pub fn unblended_frames(&self) -> Range<usize> {
        let count = self.after.world.len();
        let blend = ((Seams::BLEND_TIME / self.after.frame_time).ceil() as usize).min(count / 2);
        match (self.capture.seams.kept().map(|is_kept| usize::from(is_kept) * blend), self.margins) {
            ([start, end], [0, 0]) => start..count - end,
            (_, [start, end]) => self.playback.frames_of(&(start..self.capture.clip.frames() - end)),
        }
    }

    pub(super) fn all_frames(&self) -> Range<usize> {
        0..self.after.world.len()
    }

    /// Metres.
    pub(super) fn length_tolerance(&self) -> f64 {
        LENGTH_TOLERANCE * self.after.body.size()
    }

    /// The written frames from one frame of the capture to another.
    pub(super) fn frames_between(&self, ends: [usize; 2]) -> Range<usize> {
        self.playback.frames_of(&(ends[0]..ends[1] + 1))
    }

    /// A joint's rotation relative to its parent, in a frame of `before` or `after`.
    pub(super) fn local_rotation(&self, measurement: &Measurement<'_>, frame: usize, joint: usize) -> Quat {
        let pose = &measurement.world[frame];
        let parent = self.playback.clip.skeleton.joints[joint].parent;
        parent.map_or(pose[joint].rotation, |parent| pose[parent].rotation.inverse() * pose[joint].rotation)
    }
}
