//! The method from end to end: Popović and Witkin's fit, edit and reconstruction, and then a whole-body refinement.

use std::sync::Arc;

use ballon_core::capture::Capture;
use ballon_core::error::Result;
use ballon_solver::SolverStatus;

use crate::handle::SimplifiedModel;
use crate::playback::{Playback, whole_clip};
use crate::scenario::Scenario;
use crate::settings::{Precision, StageKind, TransformSettings};
use crate::solution::StageSolution;
use crate::stage_log::{StageLog, StageStatistics};
use crate::stages::{self, Guide, StageContext, direct};
use crate::timeline::Timeline;

/// Makes `capture` obey `scenario`. A stage that fails is not an error: each solution has its own status.
///
/// # Errors
/// `Error::Cancelled`, when the observer breaks.
pub fn transform(
    capture: &Capture,
    scenario: &Scenario,
    settings: &TransformSettings<'_>,
    SolveStart { timeline, previous }: SolveStart<'_>,
) -> Result<Transformation> {
    let scenario = &scenario.prepared(capture, settings.refine);
    let context = StageContext::new(capture, scenario, timeline);
    let log = StageLog::new(settings);
    // The simplified models have only feet to stand on, and are fitted at the captured pace.
    if capture.body.robot.is_some() {
        on_robot(context, log, previous)
    } else if capture.can_be_simplified() && scenario.mending_weight.is_none() {
        through_simplified_model(context, settings, log, previous)
    } else {
        let previous = previous.filter(|previous| previous.fit.dofs() == context.edited.model.joints.len());
        on_whole_body(context, log, previous)
    }
}

fn through_simplified_model(
    context: StageContext<'_>,
    settings: &TransformSettings<'_>,
    mut log: StageLog<'_>,
    previous: Option<&StageSolutions>,
) -> Result<Transformation> {
    let warm = previous.and_then(|previous| previous.simplified.as_ref());
    let guiding = if settings.refine { Precision::GUIDE } else { Precision::RESULT };

    // 1. Fit the simplified model to the capture. No edit changes the fit, so an earlier one on these knots is kept.
    log.precision = guiding;
    let fit = match previous {
        Some(previous) => log.reuse(StageKind::Fit, &previous.fit),
        None => Arc::new(log.run(StageKind::Fit, None, |solver| stages::fit(&context, solver))?),
    };

    // 2. Solve the simplified model's motion in the edited world. That also places the free footprints. It chooses the path and
    // the timing, which the refinement keeps.
    log.precision = if context.scenario.is_edited { Precision::RESULT } else { guiding };
    let edit = log.run(StageKind::Edit, warm.map(|warm| &warm.edit), |solver| {
        if settings.simplify { stages::edit(&context, &fit, solver) } else { stages::unedited(&context, &fit) }
    })?;
    let scenario = context.settled(&edit);
    let context = context.with_settled(&scenario);

    // 3. Move the whole body's handles as the edit moved the simplified model's.
    log.precision = guiding;
    let reconstruction = log.run(StageKind::Reconstruct, warm.map(|warm| &warm.reconstruction), |solver| {
        stages::reconstruct(&context, &fit, &edit, solver)
    })?;

    // 4. Make the whole body obey the physics.
    log.precision = Precision::RESULT;
    let refinement = if settings.refine && !edit.is_grossly_infeasible() {
        let guide = Guide::reconstructed(&context, &fit, &edit, &reconstruction);
        let warm = previous.and_then(|previous| previous.refinement.as_ref());
        Some(log.run(StageKind::Refine, warm, |solver| stages::refine(&context, &guide, solver))?)
    } else {
        None
    };

    let handle_errors = context.handle_errors(&fit);
    let fit_departures = context.departures(&fit);
    let (playback, scenario, refinement) = match refinement {
        Some(refinement) => {
            let (playback, scenario, last) = shoved(&context, &fit, refinement, &mut log)?;
            (playback, scenario, Some(last))
        }
        None => (whole_clip(&context, &scenario, &reconstruction, !settings.refine), scenario.clone(), None),
    };
    let simplified = Some(SimplifiedSolutions { model: scenario.simplified_model, edit, reconstruction });
    let solutions = StageSolutions { timeline: context.timeline, fit, simplified, refinement };
    Ok(Transformation { playback, scenario, solutions, statistics: log.statistics, handle_errors, fit_departures })
}

/// Fits the whole body to the capture and, if there are edits, solves it again under them.
fn on_whole_body(
    context: StageContext<'_>,
    mut log: StageLog<'_>,
    previous: Option<&StageSolutions>,
) -> Result<Transformation> {
    let fit = match previous {
        Some(previous) => log.reuse(StageKind::Fit, &previous.fit),
        None => Arc::new(log.run(StageKind::Fit, None, |solver| direct::fit(&context, solver))?),
    };
    let refinement = if context.scenario.is_edited {
        let guide = direct::guide(&context, Some(&fit));
        let warm = previous.and_then(|previous| previous.refinement.as_ref());
        log.run(StageKind::Refine, warm, |solver| stages::refine(&context, &guide, solver))?
    } else {
        StageSolution::clone(&fit)
    };
    finished(context, log, fit, refinement)
}

/// Solves a robot from its frame-by-frame poses. Its limits are its own, so it is fitted first only if it must lean: the fit then
/// has the centre of pressure that is to be kept.
fn on_robot(
    context: StageContext<'_>,
    mut log: StageLog<'_>,
    previous: Option<&StageSolutions>,
) -> Result<Transformation> {
    let fit =
        context.scenario.must_lean().then(|| log.run(StageKind::Fit, None, |solver| direct::fit(&context, solver)));
    let fit = fit.transpose()?.filter(|fit| fit.status.is_solution());
    let guide = Guide { edit: fit.as_ref(), ..direct::guide(&context, None) };
    let warm = previous.and_then(|previous| previous.refinement.as_ref());
    let refinement = log.run(StageKind::Refine, warm, |solver| stages::refine(&context, &guide, solver))?;
    finished(context, log, Arc::new(refinement.clone()), refinement)
}

/// The result of a whole body's `refinement` that no simplified model has guided, after any shoves.
fn finished(
    context: StageContext<'_>,
    mut log: StageLog<'_>,
    fit: Arc<StageSolution>,
    refinement: StageSolution,
) -> Result<Transformation> {
    let scenario = context.settled(&refinement);
    let context = context.with_settled(&scenario);
    let (playback, scenario, refinement) = shoved(&context, &fit, refinement, &mut log)?;
    let fit_departures = context.departures(&fit);
    let solutions = StageSolutions { timeline: context.timeline, fit, simplified: None, refinement: Some(refinement) };
    Ok(Transformation {
        playback,
        scenario,
        solutions,
        statistics: log.statistics,
        handle_errors: Vec::new(),
        fit_departures,
    })
}

/// `motion` after its reaction to each shove in turn: as frames, with its scenario, and on the knots.
fn shoved(
    context: &StageContext<'_>,
    fit: &StageSolution,
    mut motion: StageSolution,
    log: &mut StageLog<'_>,
) -> Result<(Playback, Scenario, StageSolution)> {
    let mut scenario = context.scenario.clone();
    for shove in &context.scenario.shoves {
        if !motion.status.is_solution() {
            break;
        }
        scenario.body.upper_joints.spine = true;
        let before = scenario.clone();
        let planned = Scenario { body: before.body.clone(), ..context.scenario.clone() };
        let context = StageContext {
            scenario: &before,
            ..StageContext::new(context.capture, &planned, context.timeline.clone())
        };
        motion = log.run(StageKind::React, None, |solver| {
            let reaction;
            (reaction, scenario) = stages::react(&context, fit, &motion, shove, solver);
            reaction
        })?;
    }
    Ok((whole_clip(context, &scenario, &motion, false), scenario, motion))
}

/// Whether the first two stages alone find a motion for `scenario`: a cheap test of whether [`transform`] would. The capture must
/// have no body contacts.
///
/// # Errors
/// As [`transform`].
pub fn is_feasible_when_simplified(
    capture: &Capture,
    scenario: &Scenario,
    settings: &TransformSettings<'_>,
) -> Result<bool> {
    let scenario = &scenario.prepared(capture, settings.refine);
    let context = StageContext::new(capture, scenario, Timeline::new(capture, scenario));
    let mut log = StageLog::new(settings);
    let fit = log.run(StageKind::Fit, None, |solver| stages::fit(&context, solver))?;
    let edit = log.run(StageKind::Edit, None, |solver| stages::edit(&context, &fit, solver))?;
    Ok(edit.status.is_solution())
}

/// The knots of a solve and, for a warm start, the earlier solutions on those knots.
pub struct SolveStart<'a> {
    timeline: Timeline,
    previous: Option<&'a StageSolutions>,
}

impl<'a> SolveStart<'a> {
    /// New knots for `scenario`, and no earlier solutions.
    pub fn cold(capture: &Capture, scenario: &Scenario) -> Self {
        Self { timeline: Timeline::new(capture, scenario), previous: None }
    }

    /// A knot on each frame of `playback`, which was solved for the same capture, and no earlier solutions.
    pub fn on_frames(capture: &Capture, playback: &Playback) -> Self {
        Self { timeline: Timeline::on_frames(capture, &playback.source_frames), previous: None }
    }

    /// A start from `previous`, which was solved for the same capture. It is `None` when `scenario` has another simplified
    /// model, or timing too different for the same knots.
    pub fn warm(capture: &Capture, scenario: &Scenario, previous: &'a StageSolutions) -> Option<Self> {
        let model = capture.can_be_simplified().then_some(scenario.simplified_model);
        if previous.simplified.as_ref().map(|simplified| simplified.model) != model {
            return None;
        }
        Some(Self { timeline: previous.timeline.retimed(capture, scenario)?, previous: Some(previous) })
    }

    /// The planned length in seconds of each interval between knots. A caller can size the solve by them beforehand.
    pub fn planned_steps(&self) -> &[f64] {
        &self.timeline.planned_steps.raw
    }
}

/// The result of [`transform`].
pub struct Transformation {
    /// The last stage's motion, as frames.
    pub playback: Playback,
    /// The scenario, with its free footprints fixed where the edit stage put them.
    pub scenario: Scenario,
    pub solutions: StageSolutions,
    /// One for each stage that ran, in order.
    pub statistics: Vec<StageStatistics>,
    /// For each of the scenario's handles, the fit's root mean square distance from the capture, in metres.
    pub handle_errors: Vec<f64>,
    /// For each frame of the capture, the distance of the fit's centre of mass from the captured one, in metres.
    pub fit_departures: Vec<f64>,
}

/// Each stage's solution. A solve of a similar scenario can start from them.
#[derive(Debug, Clone)]
pub struct StageSolutions {
    pub timeline: Timeline,
    /// Of the simplified model if there is one, and otherwise of the whole body.
    pub fit: Arc<StageSolution>,
    /// `None` for a capture with body contacts.
    pub simplified: Option<SimplifiedSolutions>,
    /// `None` when the settings leave it out, or the edit was grossly infeasible.
    pub refinement: Option<StageSolution>,
}

/// The stages between a simplified model's fit and the refinement.
#[derive(Debug, Clone)]
pub struct SimplifiedSolutions {
    pub model: SimplifiedModel,
    pub edit: StageSolution,
    pub reconstruction: StageSolution,
}

impl StageSolutions {
    /// The first stage that the deadline cut short.
    pub fn timed_out_stage(&self) -> Option<StageKind> {
        let simplified = self.simplified.as_ref();
        let stages = [
            (StageKind::Fit, Some(&*self.fit)),
            (StageKind::Edit, simplified.map(|own| &own.edit)),
            (StageKind::Reconstruct, simplified.map(|own| &own.reconstruction)),
            (StageKind::Refine, self.refinement.as_ref()),
        ];
        stages.into_iter().find_map(|(stage, solution)| (solution?.status == SolverStatus::TimedOut).then_some(stage))
    }
}
