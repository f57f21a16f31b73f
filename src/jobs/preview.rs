//! What the browser editor shows of a capture, of the optimiser's motion and of the adapter's.

use std::collections::BTreeMap;

use ballon_analysis::{Analysis, Limits, Measurement};
use ballon_core::capture::Capture;
use ballon_core::environment::Environment;
use ballon_core::error::Result;
use ballon_spacetime::simplified_clip;
use serde::Serialize;

use super::adapt::adapt_capture;
use super::{Draft, Session, adapt};
use crate::jobs::results::{JobLog, OutputContext};
use crate::prepare::Work;
use crate::problem::{self, Problem};
use crate::report::{self, FindingSummary, Ground, Status, Sticks, View};

#[derive(Debug, Serialize)]
pub(crate) struct Captured {
    motion: View,
    ground: Ground,
    mass: f64,
    animations: Vec<String>,
    choices: BTreeMap<&'static str, Vec<String>>,
    warnings: Vec<String>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Preview {
    status: Status,
    reason: Option<String>,
    limit_frames: Option<[i64; 2]>,
    /// The edits that are to blame.
    culprits: Vec<usize>,
    /// Each edit's index, and what it achieved in words.
    achieved: Vec<(usize, String)>,
    warnings: Vec<String>,
    iterations: u64,
    ground: Ground,
    motion: View,
    simplified: Option<Sticks>,
}

fn view(measurement: &Measurement<'_>, capture: &Capture, first: i64, source_frames: &[f64], pose_change: f64) -> View {
    let (skeleton, limits) = (&capture.clip.skeleton, Limits::default());
    let analysis = Analysis::new(measurement, skeleton);
    let findings = FindingSummary::list(
        analysis.findings(skeleton, &measurement.world, &limits),
        0,
        measurement.frame_time,
        &limits,
    );
    View::new(
        &report::PlottedMotion { title: "", analysis: &analysis, source_frames, stage: capture.stage },
        first,
        findings,
        pose_change,
    )
}

impl Preview {
    /// `indices` are the numbers by which the page knows the problem's edits.
    fn new(written: &OutputContext<'_>, log: &JobLog, indices: &[usize]) -> Self {
        let (plan, part) = (&written.plan, written.part);
        written.compare(|comparison| Self {
            status: log.status,
            reason: log.reason.clone(),
            limit_frames: log.limit.map(|(_, frames)| [frames.first, frames.last]),
            culprits: log.possible.iter().flat_map(|possible| &possible.edits).map(|&edit| indices[edit]).collect(),
            achieved: indices
                .iter()
                .copied()
                .zip(comparison.results(written.problem))
                .map(|(index, edit)| (index, edit.text[1].clone()))
                .collect(),
            warnings: part.warning.iter().chain(&log.warnings).cloned().collect(),
            iterations: log.stages.iter().map(|stage| stage.iterations).sum(),
            ground: Ground::new(&plan.body, &plan.footprints, &plan.environment, &part.take.stage, part.frames),
            motion: view(
                comparison.after,
                part.take,
                part.frames.first,
                &written.playback.source_frames,
                comparison.pose_change(),
            ),
            simplified: None,
        })
    }
}

/// `problem` with only the edits that are `wanted`, and their `indices`.
fn only(problem: &Problem, indices: &[usize], wanted: impl Fn(&problem::Edit) -> bool) -> (Problem, Vec<usize>) {
    let mut kept = problem.clone();
    kept.edits.retain(&wanted);
    (kept, indices.iter().zip(&problem.edits).filter(|(_, edit)| wanted(edit)).map(|(index, _)| *index).collect())
}

/// The part of a problem that the optimiser takes.
pub(crate) fn for_optimiser(problem: &Problem, indices: &[usize]) -> (Problem, Vec<usize>) {
    only(problem, indices, |edit| !edit.is_adapters())
}

impl Draft {
    pub(crate) fn preview(&self, indices: &[usize]) -> Preview {
        let capture = &self.take.capture;
        let (clip, _) = simplified_clip(&self.solves.edit, capture.written_frame_time);
        let preview = self.with_written(|written| Preview::new(written, &self.log, indices));
        Preview { simplified: Some(Sticks::new(&clip, &capture.stage)), ..preview }
    }
}

impl Session {
    /// The problem's clip before any edit.
    pub(crate) fn captured(&mut self, problem: &Problem) -> Result<Captured> {
        let take = self.take(problem, Work::Keep)?;
        let (source, capture @ Capture { body, clip, footprints, floor, stage, .. }) = (&take.source, &take.capture);
        let measurement = Measurement::new(body, clip, footprints, Environment::earth(*floor));
        let frames: Vec<f64> = (0..clip.frames()).map(|frame| frame as f64).collect();
        let names = problem::choices().map(|(key, names)| (key, names.into_iter().map(str::to_owned).collect()));
        Ok(Captured {
            motion: view(&measurement, capture, source.frames.first, &frames, 0.0),
            ground: Ground::new(body, footprints, &measurement.environment, stage, source.frames),
            mass: body.mass,
            animations: source.animations.iter().flat_map(|(names, _)| names.clone()).collect(),
            choices: names
                .into_iter()
                .chain([("joints", body.parts().into_iter().map(|(part, _)| part).collect())])
                .collect(),
            warnings: source.warnings.clone(),
        })
    }

    /// The adapter's answer to those of the problem's edits that it can do, over the whole take.
    pub(crate) fn adapted(&mut self, problem: &Problem, indices: &[usize]) -> Result<Preview> {
        let take = self.take(problem, Work::Adapt)?;
        let (mut problem, indices) =
            only(problem, indices, |edit| adapt::can_do(edit) && !matches!(edit.change, problem::Change::Pin { .. }));
        problem.window = None;
        adapt_capture(&problem, &take.source, &take.capture, |_, written, log| Preview::new(written, &log, &indices))
    }
}
