//! One edit's words resolved against the capture: its frames, its joints and its vectors.

use std::ops::Range;

use ballon_analysis::Measurement;
use ballon_core::capture::{Capture, Stage};
use ballon_core::environment::Environment;
use ballon_core::error::{Error, Result};
use ballon_core::humanoid::Side;
use ballon_core::motion::Pose;
use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::geometry::{FORWARD, Quat, UP, Vec3, level, turn, yaw_of};

use crate::prepare::Part;
use crate::problem::{Edit, Frames, Located, Vector, suggest};

/// Seconds over which a force or a load comes on. It is centred on the range's end, so the impulse is that of a step.
const SWITCH_TIME: f64 = 0.05;
/// Seconds to each side over which the heading is averaged: the hips swing with every step.
const HEADING_REACH: f64 = 0.25;

pub(super) struct Site<'a> {
    pub edit: &'a Edit,
    /// The user's numbers for the capture's frames.
    pub used: Frames,
    pub capture: &'a Capture,
    /// The smoothed capture.
    pub world: &'a [Pose],
    /// The frames of the cropped clip that the edit covers: all of them by default.
    pub frames: Range<usize>,
    /// How much of the edit is made, from 0 to 1.
    pub share: f64,
}

impl<'a> Site<'a> {
    pub fn new(edit: &'a Edit, part: &'a Part, world: &'a [Pose], share: f64) -> Result<Self> {
        let mut frames = part.frames.within(edit.frames, &edit.place)?;
        // A loop runs on a little past its last frame.
        if frames.end == part.range.len() {
            frames.end = part.capture.clip.frames();
        }
        Ok(Self { edit, used: part.frames, capture: &part.capture, world, frames, share })
    }

    pub fn error(&self, fault: &str, remedy: impl Into<String>) -> Error {
        self.edit.place.error(format!("this `{}` edit {fault}", self.edit.name), remedy)
    }

    /// The value `share` of the way from `captured` to `asked`.
    pub fn toward(&self, captured: f64, asked: f64) -> f64 {
        asked + (1.0 - self.share) * (captured - asked)
    }

    pub fn cap(&self, asked: f64) -> f64 {
        if self.share == 1.0 {
            return asked;
        }
        let (Capture { body, clip, footprints, floor, .. }, frames) = (self.capture, self.frames.clone());
        self.toward(
            Measurement::new(body, clip, footprints, Environment::earth(*floor)).peak_force(frames).max(asked),
            asked,
        )
    }

    /// Those of `candidates` whose frames touch the edit's, or an error that lists them as `what`.
    pub fn touching<T>(&self, what: &str, candidates: Vec<(T, Range<usize>)>) -> Result<Vec<(T, Range<usize>)>> {
        let known: Vec<String> =
            candidates.iter().take(12).map(|(_, frames)| self.used.number(frames).to_string()).collect();
        let touches =
            |(_, frames): &(T, Range<usize>)| frames.start < self.frames.end && self.frames.start < frames.end;
        let chosen: Vec<_> = candidates.into_iter().filter(touches).collect();
        match (chosen.is_empty(), known.is_empty()) {
            (false, _) => Ok(chosen),
            (true, true) => Err(self.error(
                &format!("selects no {what}"),
                "the frames that are used hold no whole one; `ballon inspect` shows what the clip has",
            )),
            (true, false) => {
                let remedy =
                    format!("choose `frames` that touch one; `ballon inspect` lists them: {}", known.join(" "));
                Err(self.error(&format!("selects no {what}"), remedy))
            }
        }
    }

    /// The footprints of `foot` that touch the edit's frames, by index. In a loop, each half of one brings the other.
    pub fn footprints(&self, foot: Option<Side>) -> Result<Vec<(usize, Range<usize>)>> {
        let own = self
            .capture
            .footprints
            .iter()
            .enumerate()
            .filter(|(_, print)| !print.limb.is_hand() && foot.is_none_or(|side| print.limb.side() == side));
        let own: Vec<(usize, Range<usize>)> = own.map(|(index, print)| (index, print.frames.clone())).collect();
        let touched: Vec<usize> =
            self.touching("footprint", own.clone())?.into_iter().map(|(index, _)| index).collect();
        let is_chosen =
            |index: usize| touched.contains(&index) || self.twin(index).is_some_and(|twin| touched.contains(&twin));
        Ok(own.into_iter().filter(|(index, _)| is_chosen(*index)).collect())
    }

    /// The other half of a footprint that a loop's seam cuts.
    pub fn twin(&self, index: usize) -> Option<usize> {
        let twins = self.capture.seams.cycle()?.twins.iter().find(|twins| twins.contains(&index))?;
        Some(twins[0] + twins[1] - index)
    }

    /// The joint of that name, or the one that plays that body part.
    pub fn joint(&self, name: &Located<String>) -> Result<usize> {
        let (skeleton, parts) = (&self.capture.clip.skeleton, self.capture.body.parts());
        let labels = skeleton.labels();
        let of_body = |joint: &usize| skeleton.descends(*joint, self.capture.body.rig.pelvis);
        let own = (0..skeleton.joints.len()).filter(of_body).map(|joint| (labels[joint].as_str(), joint));
        let known: Vec<(&str, usize)> = parts.iter().map(|(part, joint)| (part.as_str(), *joint)).chain(own).collect();
        let exact = known.iter().find(|(known, _)| *known == name.value);
        let found = exact.or_else(|| known.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name.value)));
        found.map(|(_, joint)| *joint).ok_or_else(|| {
            let remedy = suggest(&name.value, &parts.iter().map(|(part, _)| part.as_str()).collect::<Vec<_>>());
            name.place.error(
                format!("the body has no joint {:?}", name.value),
                format!("{remedy}, or a joint's name in the clip"),
            )
        })
    }

    /// The rotation from the space of `vector` to the world's, at `frame`.
    pub fn space(&self, vector: Vector, frame: usize) -> Quat {
        let reach = (HEADING_REACH / self.capture.clip.frame_time) as usize;
        let near = &self.world[frame.saturating_sub(reach)..self.world.len().min(frame + reach + 1)];
        match vector {
            Vector::Stage(_) => turn(&UP, self.capture.stage.yaw),
            Vector::Clip(_) => self.capture.space.up_axis.to_world(),
            Vector::Heading(_) => {
                let facing = near.iter().map(|pose| turn(&UP, Stage::heading(&self.capture.body.rig, pose)) * FORWARD);
                turn(&UP, yaw_of(&facing.sum()))
            }
        }
    }

    /// `vector` as a point in the world. The heading's origin is on the floor under the pelvis at `frame`.
    pub fn point(&self, vector: Vector, frame: usize) -> Vec3 {
        let origin = match vector {
            Vector::Stage(_) => self.capture.stage.origin,
            Vector::Clip(_) => Vec3::zeros(),
            Vector::Heading(_) => {
                level(&self.world[frame][self.capture.body.rig.pelvis].translation.vector) + self.capture.floor * UP
            }
        };
        origin + self.space(vector, frame) * vector.parts()
    }

    /// For each frame, how many seconds it lies outside the edit's frames; within them, minus those to the nearer end.
    /// An end that is the clip's own does not count, but in a loop the edit goes on from the other end.
    fn distances(&self) -> impl Iterator<Item = f64> + '_ {
        let (ends, is_whole) = ([self.frames.start, self.frames.end - 1], self.frames.len() == self.world.len());
        let period = self.capture.seams.cycle().filter(|_| !is_whole).map(|cycle| cycle.period as f64);
        let first = if ends[0] == 0 && period.is_none() { f64::NEG_INFINITY } else { ends[0] as f64 };
        let last = if ends[1] + 1 == self.world.len() && period.is_none() {
            f64::INFINITY
        } else {
            ends[1].min(self.capture.last_frame()) as f64
        };
        (0..self.world.len()).map(move |frame| {
            let repeats = [-1.0, 0.0, 1.0].map(|turns| frame as f64 + turns * period.unwrap_or(0.0));
            repeats.iter().map(|frame| (first - frame).max(frame - last)).fold(f64::INFINITY, f64::min)
                * self.capture.clip.frame_time
        })
    }

    /// For each frame, 1 in the edit's frames, falling to 0 over `ease` seconds outside them.
    pub fn eased(&self, ease: f64) -> impl Iterator<Item = f64> + '_ {
        self.distances().map(move |outside| if outside <= 0.0 { 1.0 } else { smoothstep(1.0 - outside / ease) })
    }

    /// For each frame, how much of something that is switched on for the edit's frames is there.
    pub fn switched(&self) -> impl Iterator<Item = f64> + '_ {
        let (step, length) = (self.capture.clip.frame_time, self.frames.len() as f64 * self.capture.clip.frame_time);
        self.distances().map(move |outside| smoothstep(0.5 - (outside - step / 2.0) / SWITCH_TIME.min(length)))
    }
}
