//! A problem's shoves, which are kept from the solver and given to the simulation.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use ballon_core::capture::{Capture, Seams};
use ballon_core::environment::{ExternalLoad, LoadSample};
use ballon_core::error::{Place, Result};
use ballon_core::motion::geometry::Vec3;

use crate::edits::{Edit, ResolvedEdit};
use crate::prepare::{Plan, SolvedPart};
use crate::problem::{PlacedEdit, Problem};

fn is_shove(placed: &PlacedEdit) -> bool {
    matches!(placed.edit, Edit::Shove(_))
}

pub(super) fn are_in(problem: &Problem) -> bool {
    problem.edits.iter().any(is_shove)
}

pub(super) fn without(problem: &Problem) -> Problem {
    let mut unshoved = problem.clone();
    unshoved.edits.retain(|placed| !is_shove(placed));
    unshoved
}

/// The index in `problem` of the edit that has this `index` [`without`] the shoves.
pub(super) fn index_in(problem: &Problem, index: usize) -> usize {
    (0..problem.edits.len()).filter(|&own| !is_shove(&problem.edits[own])).nth(index).unwrap_or(index)
}

/// In the problem's order.
pub(in crate::jobs) struct Shoves(Vec<Shove>);

pub(in crate::jobs) struct Shove {
    pub joint: usize,
    pub place: Place,
    force: Vec3,
    /// From when to when it acts, in frames of the capture.
    span: Range<f64>,
    edit: ResolvedEdit,
}

impl Shove {
    /// Its mean force from `frame` to the next, in a motion whose frames stand for the capture's `source_frames`.
    pub fn force(&self, source_frames: &[f64], frame: usize) -> Vec3 {
        /// The share of a frame that is only the rounding of its source.
        const ROUNDING: f64 = 1e-6;
        let Some(&[from, to]) = source_frames.get(frame..frame + 2) else { return Vec3::zeros() };
        let share = (to.min(self.span.end) - from.max(self.span.start)) / (to - from);
        if share > ROUNDING { share * self.force } else { Vec3::zeros() }
    }
}

impl Shoves {
    /// `part` was made without them.
    pub fn new(problem: &Problem, part: &SolvedPart) -> Result<Self> {
        if !are_in(problem) {
            return Ok(Self(Vec::new()));
        }
        // A simulated cycle does not repeat, so it cannot expect its shove.
        let capture = Arc::new(Capture { seams: Seams::Open, ..Capture::clone(&part.capture) });
        let part =
            SolvedPart { capture, borrowed_poses: BTreeMap::new(), transitions: BTreeMap::new(), ..part.clone() };
        let resolve = |placed: &PlacedEdit| {
            let mut alone = problem.clone();
            alone.edits = vec![placed.clone()];
            let Plan { mut scenario, mut edits } = Plan::partial(&alone, &part, |_| 1.0)?;
            let ballon_spacetime::Shove { load, frames } = scenario.shoves.remove(0);
            // The frames of an added stride all have one number. They do not make a shove last longer.
            let number = |frame: usize| part.frames.fractional(frame as f64);
            let count =
                frames.clone().filter(|&frame| frame == frames.start || number(frame) > number(frame - 1)).count();
            Ok(Shove {
                joint: load.joint,
                place: placed.origin.place.clone(),
                force: load.frames[frames.start].force,
                span: frames.start as f64..(frames.start + count) as f64,
                edit: edits.remove(0),
            })
        };
        problem.edits.iter().filter(|placed| is_shove(placed)).map(resolve).collect::<Result<_>>().map(Self)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Shove> {
        self.0.iter()
    }

    /// Each as a load on the frames. A frame's second difference has half of the step before it and half of the one after.
    pub fn loads(&self, source_frames: &[f64]) -> Vec<ExternalLoad> {
        let load = |shove: &Shove| {
            let sample = |frame: usize| {
                let [before, after] = [frame.saturating_sub(1), frame].map(|step| shove.force(source_frames, step));
                LoadSample { mass: 0.0, force: (before + after) / 2.0 }
            };
            ExternalLoad { joint: shove.joint, frames: (0..source_frames.len()).map(sample).collect() }
        };
        self.iter().map(load).collect()
    }

    /// All the edits of `problem` in its order, given the `others`.
    pub fn among(&self, problem: &Problem, others: &[ResolvedEdit]) -> Vec<ResolvedEdit> {
        let (mut shoves, mut others) = (self.iter().map(|shove| &shove.edit), others.iter());
        let next = |placed: &PlacedEdit| if is_shove(placed) { shoves.next() } else { others.next() };
        problem.edits.iter().filter_map(next).cloned().collect()
    }
}
