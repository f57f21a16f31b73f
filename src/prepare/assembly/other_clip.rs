//! A clip from which an edit takes motion.

use std::collections::BTreeMap;
use std::sync::Arc;

use ballon_core::capture::Capture;
use ballon_core::error::Result;
use ballon_core::motion::{AnimationClip, Pose};
use ballon_formats::{AnimationChoice, Extent};
use ballon_realtime::{Action, NormalisedSkeleton, Retargeter};
use ballon_spacetime::retarget_to_robot;

use super::normalised;
use crate::edits::Numbering;
use crate::prepare::{Source, Understood, Work};
use crate::problem::{Located, PlacedEdit, Problem, Timing};

pub(super) struct OtherMotion {
    pub title: String,
    pub capture: Arc<Capture>,
    pub skeleton: Arc<NormalisedSkeleton>,
    /// Its own numbers for its frames.
    pub frames: Numbering,
    /// In frames, if it is one whole cycle.
    pub period: Option<usize>,
}

impl Problem {
    /// The clip that `placed` names, cut to the edit's frames of it if `is_cropped`.
    pub(super) fn other_motion(
        &self,
        placed: &PlacedEdit,
        is_cropped: bool,
        warnings: &mut Vec<String>,
    ) -> Result<OtherMotion> {
        let (Some(other), Some(clip)) = (placed.edit.other_clip(), placed.named_clip()?) else {
            return Err(placed.origin.error("has no `clip`", "add one"));
        };
        let mut problem = self.of_other_clip(clip)?;
        let place = |key: &str| placed.origin.place_of(key).clone();
        problem.animation =
            other.animation.map(|name| AnimationChoice { name: name.to_owned(), place: place("animation") });
        let frames = other.frames.filter(|_| is_cropped);
        problem.frames = frames.map(|(key, value)| Located { value, place: place(key) });

        let title = problem.clip.value.title();
        let mut source = problem.read_frames(Work::Keep, !is_cropped)?;
        let refuse = |fault: String, remedy: &str| problem.clip.place.error(format!("{title} {fault}"), remedy);
        let capture = match problem.understand(&mut source)? {
            Understood::Moving(capture) => capture,
            Understood::NotHumanoid(lack) => {
                let fault = format!("cannot be matched: it has {lack}");
                return Err(refuse(fault, "use a clip of a figure with two legs and two arms"));
            }
            Understood::Still(_) if !is_cropped => {
                let poses = &mut source.file.clip.poses;
                poses.resize(Capture::FEWEST_FRAMES, poses[poses.len() - 1].clone());
                problem.person(&mut source)?
            }
            Understood::Still(_) => {
                let fault = format!("has too few frames in {}", source.frames);
                return Err(refuse(fault, &format!("use at least {}", Capture::FEWEST_FRAMES)));
            }
        };
        if is_cropped {
            problem.refuse_breaks(&source, &capture.flaws)?;
        }
        let Source { frames, period, warnings: own, .. } = source;
        warnings.extend(own.into_iter().map(|warning| format!("in {title}, {warning}")));
        Ok(OtherMotion { title, skeleton: normalised(&capture), capture, frames, period })
    }

    /// Each pose that an edit takes from another clip, on the skeleton of `capture`, by the edit's index.
    pub(in crate::prepare) fn borrowed_poses(
        &self,
        source: &Source,
        capture: &Capture,
    ) -> Result<BTreeMap<usize, Pose>> {
        let mut poses = BTreeMap::new();
        for (index, placed) in self.edits.iter().enumerate().filter(|(_, placed)| placed.edit.assembly().is_none()) {
            let Some((key, frames)) = placed.edit.other_clip().and_then(|other| other.frames) else { continue };
            let other = self.other_motion(placed, false, &mut Vec::new())?;
            let frame = other.frames.within(Some(frames), placed.origin.place_of(key))?.start;
            if let Some(robot) = &source.robot {
                let start = frame.min(other.capture.clip.frames() - Capture::FEWEST_FRAMES);
                let around = other.capture.cropped(&(start..start + Capture::FEWEST_FRAMES));
                let mut on_robot = retarget_to_robot(&around, &robot.body, &robot.mechanism, &robot.rest, false);
                poses.insert(index, on_robot.clip.poses.swap_remove(frame - start));
                continue;
            }
            let retargeter = Retargeter::between(other.skeleton, normalised(capture));
            let (pose, floor) = (&other.capture.clip.poses[frame], other.capture.floor);
            poses.insert(index, retargeter.pose(&mut retargeter.state(), pose, 0.0, floor, [false; 2]));
        }
        Ok(poses)
    }

    /// `capture`, which has the skeleton of `other`, as an action at the frame rate of `own`, with its ground at the height `ground`.
    /// It also gives how many of its own frames pass in a second of the action.
    pub(super) fn other_action(
        &self,
        other: &OtherMotion,
        capture: &Capture,
        own: &Capture,
        ground: f64,
    ) -> Result<(Action, f64)> {
        // Dynamic similarity: time scales with the square root of the body's size.
        let pace = if self.timing == Timing::Free { (own.body.stature / capture.body.stature).sqrt() } else { 1.0 };
        let (frame_time, last) = (own.clip.frame_time, capture.last_frame());
        let steps = (last as f64 * capture.clip.frame_time * pace / frame_time).round().max(1.0) as usize;
        self.capacity().check(Work::Keep, &Extent::new(&capture.clip.skeleton, steps + 1, frame_time))?;
        let frames: Vec<f64> = (0..=steps).map(|step| (step * last) as f64 / steps as f64).collect();
        let times: Vec<f64> = frames.iter().map(|frame| frame * capture.clip.frame_time).collect();
        let clip = AnimationClip { frame_time, ..capture.clip.with_poses(capture.clip.sample(&times)) };
        let down = capture.feet_down();
        let down = frames.iter().map(|frame| down[frame.round() as usize]).collect();
        Ok((Action::of(Arc::clone(&other.skeleton), &clip, down, ground), last as f64 / clip.duration()))
    }
}
