//! One problem given to the adapter and to the optimiser, and the error between them.

use std::fmt::Write;

use ballon_core::capture::Capture;
use ballon_core::error::Result;
use ballon_core::motion::Clip;
use ballon_core::motion::filter::runs;
use ballon_core::motion::geometry::Vec3;

use super::errors::MeasuredCase;
use crate::jobs::adapt::{Rollout, adapt_with_rollout};
use crate::jobs::edit::{Options, edit};
use crate::jobs::results::{Outcome, OutputMotion};
use crate::problem::{Change, Problem, RootMotion, Timing};
use crate::report::{SolverRun, ValidationCase, rounded};

#[derive(Debug, Clone)]
pub(super) struct CaseMotions {
    /// What the adapter was given.
    animation: Clip,
    pub adapted: Outcome,
    pub optimised: Outcome,
}

impl CaseMotions {
    /// `None` if the optimiser found no motion to compare with.
    pub fn measure(&self) -> Option<MeasuredCase<'_>> {
        let measure = || MeasuredCase::new(&self.animation, &self.adapted.motion, &self.optimised.motion.clip);
        self.optimised.status().is_result().then(measure)
    }
}

/// Both sides keep the captured timing, and the optimiser gets the footprints that the adapter made.
pub(super) fn run_case(problem: &Problem, name: String) -> Result<(ValidationCase, CaseMotions)> {
    let mut problem = problem.clone();
    problem.timing = Timing::Fixed;
    problem.root_motion = RootMotion::Travel;
    let mut warnings = Vec::new();
    for action in problem.edits.extract_if(.., |edit| matches!(edit.change, Change::Action { .. })) {
        warnings
            .push(format!("the `action` edit at {} is left out, as both sides keep the captured timing", action.place));
    }
    let (adapted, rollout) = adapt_with_rollout(&problem)?;
    warnings.extend_from_slice(adapted.warnings());

    let mut truth = problem.with(&same_footprints(&rollout, &adapted.motion), "the adapter's footprints")?;
    truth.edits.retain(|edit| !edit.is_adapters());
    let optimised = edit(&truth, &Options { diagnose: false, ..Options::default() })?;

    let motions = CaseMotions { animation: rollout.animation, adapted, optimised };
    let measured = motions.measure();
    let case = ValidationCase {
        name,
        clip: problem.clip.value.title(),
        newtons: None,
        direction: None,
        adapter: solver_run(&motions.adapted),
        optimiser: solver_run(&motions.optimised),
        iterations_per_frame: motions.adapted.log.adapter.as_ref().map_or(0.0, |calls| calls.iterations_per_frame),
        nothing_error: measured.as_ref().map(|case| case.mean_errors(&case.unadapted)),
        adapter_error: measured.as_ref().map(|case| case.mean_errors(&case.adapter)),
        warnings,
        traces: None,
    };
    drop(measured);
    Ok((case, motions))
}

fn solver_run(outcome: &Outcome) -> SolverRun {
    let seconds = outcome.log.stages.iter().map(|stage| stage.seconds).sum();
    SolverRun { status: outcome.status(), reason: outcome.log.reason.clone(), seconds: rounded(seconds, 6) }
}

/// The contacts and edits that give the optimiser the footprints that the adapter made.
fn same_footprints(rollout: &Rollout, written: &OutputMotion) -> String {
    let (Capture { footprints, space, .. }, used, mut text) = (&*written.part.take, written.part.frames, String::new());
    for print in footprints.iter().filter(|print| !print.limb.is_hand()) {
        let (foot, first) = (print.limb.index(), print.frames.start);
        let down = |is_down: bool| {
            runs(rollout.frames[print.frames.clone()].iter().map(move |frame| frame.feet_down[foot] == is_down))
        };
        for step in down(false) {
            let frames = used.number(&(first + step.start..first + step.end));
            _ = writeln!(text, "[[contact]]\nlimb = \"{}\"\nframes = {frames}\ndown = false", print.limb.name());
        }
        // A scrap of one frame is no footprint to the optimiser.
        for piece in down(true).into_iter().filter(|piece| piece.len() > 1) {
            let shift =
                space.direction_to_file(&rollout.frames[first + piece.start].foot_shifts[foot].map(f64::from).into());
            if shift != Vec3::zeros() {
                let (side, frame) = (print.limb.side().name(), used.first + (first + piece.start) as i64);
                let [x, y, z] = [0, 1, 2].map(|axis| rounded(shift[axis], 5));
                _ = writeln!(
                    text,
                    "[[edit]]\ntype = \"footprint\"\nfoot = \"{side}\"\nframes = {frame}\nspace = \"clip\"\nmove = {{ x = {x}, y = {y}, z = {z} }}"
                );
            }
        }
    }
    text
}
