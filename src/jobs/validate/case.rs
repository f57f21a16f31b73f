//! One problem given to the adapter and to the optimiser, and the error between them.

use ballon_core::capture::Capture;
use ballon_core::error::{Place, Result};
use ballon_core::motion::AnimationClip;
use ballon_core::motion::filter::runs;
use ballon_core::motion::geometry::Vec3;

use super::errors::MeasuredCase;
use super::load::LighterLoads;
use crate::edits::ContactLimb;
use crate::edits::{AdapterInput, FootChoice, FootprintEdit, Role, Vector, VectorSpace};
use crate::jobs::adapt::{Rollout, adapt_with_rollout};
use crate::jobs::edit::{Options, edit};
use crate::jobs::results::{Outcome, OutputMotion};
use crate::problem::{Contact, Problem, RootMotion, Timing};
use crate::report::{SolverRun, ValidationCase, rounded};

#[derive(Debug, Clone)]
pub(super) struct CaseMotions {
    /// What the adapter was given.
    animation: AnimationClip,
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
pub(super) fn run_case(
    problem: &Problem,
    name: String,
    options: &Options<'_>,
) -> Result<(ValidationCase, CaseMotions)> {
    let mut problem = problem.clone();
    problem.timing = Timing::Fixed;
    problem.root_motion = RootMotion::Travel;
    let mut warnings = Vec::new();
    for action in problem.edits.extract_if(.., |edit| matches!(edit.edit.adapter_input(), AdapterInput::Retiming(_))) {
        warnings.push(format!(
            "the `action` edit at {} is left out, as both sides keep the captured timing",
            action.origin.place
        ));
    }
    let (adapted, rollout) = adapt_with_rollout(&problem)?;
    warnings.extend_from_slice(adapted.warnings());

    let mut truth = same_footprints(problem.clone(), &rollout, &adapted.motion)?;
    truth.edits.retain(|edit| !edit.has_role(Role::AdapterOnly));
    // First, so that only its clip is in memory during the other solve.
    let lighter = LighterLoads::solve(&truth, options)?;
    let optimised = edit(&truth, &options.at_once())?;

    let motions = CaseMotions { animation: rollout.animation, adapted, optimised };
    let measured = motions.measure();
    let adapter_error = measured.as_ref().map(|case| case.mean_errors(&case.adapter));
    let load_error = || Some(lighter?.error(measured.as_ref()?, &adapter_error?));
    let case = ValidationCase {
        name,
        clip: problem.clip.value.title(),
        newtons: None,
        direction: None,
        adapter: solver_run(&motions.adapted),
        optimiser: solver_run(&motions.optimised),
        iterations_per_frame: motions.adapted.log.adapter.as_ref().map_or(0.0, |calls| calls.iterations_per_frame),
        nothing_error: measured.as_ref().map(|case| case.mean_errors(&case.unadapted)),
        adapter_error,
        load_error: load_error(),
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
fn same_footprints(mut problem: Problem, rollout: &Rollout, written: &OutputMotion) -> Result<Problem> {
    let Capture { footprints, space, .. } = &*written.part.take;
    let used = &written.part.frames;
    for print in footprints.iter().filter(|print| !print.limb.is_hand()) {
        let side = print.limb.side();
        let first = print.frames.start;
        let down = |is_down: bool| {
            runs(rollout.frames[print.frames.clone()].iter().map(move |frame| frame.feet_down[side.index()] == is_down))
        };
        for step in down(false) {
            let frames = used.number(&(first + step.start..first + step.end));
            problem = problem.with_contact(Contact::new(ContactLimb::foot(side), frames, false))?;
        }
        // A scrap of one frame is no footprint to the optimiser.
        for start in down(true).into_iter().filter(|piece| piece.len() > 1).map(|piece| first + piece.start) {
            let shift = space.direction_to_file(&rollout.frames[start].foot_shifts[side.index()].map(f64::from).into());
            if shift != Vec3::zeros() {
                let [x, y, z] = [0, 1, 2].map(|axis| rounded(shift[axis], 5));
                let mut edit = FootprintEdit::new(FootChoice::of(side));
                edit.frames = Some(used.number(&(start..start + 1)));
                edit.space = VectorSpace::Clip;
                edit.shift = Some(Vector::xyz(x, y, z));
                problem = problem.with_edit_at(edit.into(), &Place::named("the adapter's footprints"))?;
            }
        }
    }
    Ok(problem)
}
