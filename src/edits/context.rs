//! The capture as one edit sees it: its frames, its joints and the axes of its vectors.

use std::cell::Cell;
use std::ops::Range;

use ballon_core::capture::{Capture, Stage};
use ballon_core::error::Result;
use ballon_core::motion::Pose;
use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::geometry::{FORWARD, Quat, UP, Vec3, level, turn, yaw_of};

use super::{EditOrigin, FootChoice, Numbering, Vector, VectorSpace};

/// Seconds over which a pin or a change of tension comes on and goes off.
pub(super) const DEFAULT_EASE: f64 = 0.25;
/// Seconds over which a force or a load comes on. It is centred on the range's end, so the impulse is that of a step.
const SWITCH_TIME: f64 = 0.05;
/// Seconds to each side over which the heading is averaged: the hips swing with every step.
const HEADING_REACH: f64 = 0.25;

pub(crate) struct EditContext<'a> {
    pub origin: &'a EditOrigin,
    /// The user's numbers for the capture's frames.
    pub used: &'a Numbering,
    pub capture: &'a Capture,
    /// The smoothed capture.
    pub world: &'a [Pose],
    /// The frames of the cropped clip that the edit covers: all of them by default.
    pub frames: Range<usize>,
    /// The pose that the edit takes from another clip, on the capture's skeleton.
    pub borrowed_pose: Option<&'a Pose>,
    /// The m/s² that the problem asks for, wherever among its edits that is.
    pub gravity: f64,
    /// How much of the edit is made, from 0 to 1.
    pub share: f64,
    /// Set when the edit is refused because its frames touch nothing that it could change.
    pub selects_nothing: Cell<bool>,
}

impl EditContext<'_> {
    /// The value `share` of the way from `captured` to `asked`.
    pub(super) fn toward(&self, captured: f64, asked: f64) -> f64 {
        asked + (1.0 - self.share) * (captured - asked)
    }

    /// Those of `candidates` whose frames touch the edit's, or an error that lists them as `what`.
    pub(super) fn touching<T>(&self, what: &str, candidates: Vec<(T, Range<usize>)>) -> Result<Vec<(T, Range<usize>)>> {
        let known: Vec<String> =
            candidates.iter().take(12).map(|(_, frames)| self.used.number(frames).to_string()).collect();
        let touches =
            |(_, frames): &(T, Range<usize>)| frames.start < self.frames.end && self.frames.start < frames.end;
        let chosen: Vec<_> = candidates.into_iter().filter(touches).collect();
        self.selects_nothing.set(chosen.is_empty());
        match (chosen.is_empty(), known.is_empty()) {
            (false, _) => Ok(chosen),
            (true, true) => Err(self.origin.error(
                &format!("selects no {what}"),
                "the frames that are used hold no whole one; `ballon inspect` shows what the clip has",
            )),
            (true, false) => {
                let remedy =
                    format!("choose `frames` that touch one; `ballon inspect` lists them: {}", known.join(" "));
                Err(self.origin.error(&format!("selects no {what}"), remedy))
            }
        }
    }

    /// The footprints of `foot` that touch the edit's frames, by index. In a loop, each half of one brings the other.
    pub(super) fn footprints(&self, foot: FootChoice) -> Result<Vec<(usize, Range<usize>)>> {
        let own = self
            .capture
            .footprints
            .iter()
            .enumerate()
            .filter(|(_, print)| !print.limb.is_hand() && foot.includes(print.limb.side()));
        let own: Vec<(usize, Range<usize>)> = own.map(|(index, print)| (index, print.frames.clone())).collect();
        let touched: Vec<usize> =
            self.touching("footprint", own.clone())?.into_iter().map(|(index, _)| index).collect();
        let is_chosen =
            |index: usize| touched.contains(&index) || self.twin(index).is_some_and(|twin| touched.contains(&twin));
        Ok(own.into_iter().filter(|(index, _)| is_chosen(*index)).collect())
    }

    /// The other half of a footprint that a loop's seam cuts.
    pub(super) fn twin(&self, index: usize) -> Option<usize> {
        let twins = self.capture.seams.cycle()?.twins.iter().find(|twins| twins.contains(&index))?;
        Some(twins[0] + twins[1] - index)
    }

    /// The last frame on the ground before each flight that touches the edit's frames, and the first after it. A flight that
    /// an end of the clip cuts is left out.
    pub(super) fn flights(&self) -> Result<Vec<[usize; 2]>> {
        let flights = self.capture.flights();
        let whole = flights.into_iter().filter(|air| air.start > 0 && air.end < self.world.len());
        let touched = self.touching("flight", whole.map(|air| ([air.start - 1, air.end], air)).collect())?;
        Ok(touched.into_iter().map(|(ends, _)| ends).collect())
    }

    /// The joint that the edit's `key` names.
    pub(super) fn joint(&self, key: &str, name: &str) -> Result<usize> {
        self.origin.joint(self.capture, key, name)
    }

    /// The rotation from `space` to the world's, at `frame`.
    pub(super) fn rotation(&self, space: VectorSpace, frame: usize) -> Quat {
        match space {
            VectorSpace::Stage => turn(&UP, self.capture.stage.yaw),
            VectorSpace::Clip => self.capture.placement.rotation * self.capture.space.up_axis.to_world(),
            VectorSpace::Heading => {
                let reach = (HEADING_REACH / self.capture.clip.frame_time) as usize;
                // A cycle's heading is taken across its seam, so that it repeats.
                let (near, period) = match self.capture.seams.cycle() {
                    Some(cycle) => {
                        (frame + reach * (cycle.period - 1)..frame + reach * (cycle.period + 1) + 1, cycle.period)
                    }
                    None => (frame.saturating_sub(reach)..self.world.len().min(frame + reach + 1), self.world.len()),
                };
                let heading = |own: usize| Stage::heading(&self.capture.body.rig, &self.world[own % period]);
                turn(&UP, yaw_of(&near.map(|own| turn(&UP, heading(own)) * FORWARD).sum()))
            }
        }
    }

    /// `vector` as a point in the world. The heading's origin is on the floor under the pelvis at `frame`.
    pub(super) fn point(&self, space: VectorSpace, vector: Vector, frame: usize) -> Vec3 {
        let origin = match space {
            VectorSpace::Stage => self.capture.stage.origin,
            VectorSpace::Clip => self.capture.placement.translation.vector,
            VectorSpace::Heading => {
                level(&self.world[frame][self.capture.body.rig.pelvis].translation.vector) + self.capture.floor * UP
            }
        };
        origin + self.rotation(space, frame) * vector.parts()
    }

    /// For each frame, how many seconds it lies outside the edit's frames; within them, minus those to the nearer end.
    /// An end that is the clip's own does not count, but in a loop the edit goes on from the other end.
    fn distances(&self) -> impl Iterator<Item = f64> + '_ {
        let ends = [self.frames.start, self.frames.end - 1];
        let is_whole = self.frames.len() == self.world.len();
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
    pub(super) fn eased(&self, ease: Option<f64>) -> impl Iterator<Item = f64> + '_ {
        let ease = ease.unwrap_or(DEFAULT_EASE);
        self.distances().map(move |outside| if outside <= 0.0 { 1.0 } else { smoothstep(1.0 - outside / ease) })
    }

    /// For each frame, how much of something that is switched on for the edit's frames is there.
    pub(super) fn switched(&self) -> impl Iterator<Item = f64> + '_ {
        let step = self.capture.clip.frame_time;
        let length = self.frames.len() as f64 * step;
        self.distances().map(move |outside| smoothstep(0.5 - (outside - step / 2.0) / SWITCH_TIME.min(length)))
    }
}
