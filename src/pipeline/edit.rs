//! The main job: fit, edit, reconstruct, refine, and then measure what is written.

use std::time::Instant;

use super::{Options, Outcome, Progress, achieved, verdict};
use crate::error::{Place, Result};
use crate::formats::bvh;
use crate::physics::Measurement;
use crate::problem::Problem;
use crate::report::{
    self, HandleSummary, JSON_VERSION, LinkMass, Physics, Report, Simplified, StageSummary, Take, rounded,
};
use crate::spacetime::{self, Job, Motion, Plan, Runner, simplified_clip, whole_clip};

/// Edits a problem's clip. Nothing is written until [`Outcome::write`].
///
/// # Errors
/// When the clip cannot be read, or the problem does not fit it. An edit that cannot be made is not an error: see
/// [`Outcome::status`].
pub fn edit(problem: &Problem, options: &Options<'_>) -> Result<Outcome> {
    let deadline = options.time_limit.and_then(|limit| Instant::now().checked_add(limit));
    let mut source = problem.read_clip()?;
    let capture = problem.capture(&mut source)?;
    let plan = Plan::new(problem, &source, &capture)?;
    let job = Job::new(&capture, &plan);

    let mut stages = Stages { options, deadline, summaries: Vec::new() };
    let fit = stages.run("fit", |runner| spacetime::fit(&job, runner));
    let edit = stages.run("edit", |runner| spacetime::edit(&job, &fit, runner));
    let reconstruction = stages.run("reconstruct", |runner| spacetime::reconstruct(&job, &fit, &edit, runner));
    let refinement = options
        .refine
        .then(|| stages.run("refine", |runner| spacetime::refine(&job, &fit, &edit, &reconstruction, runner)));
    let playback = whole_clip(&job, refinement.as_ref().unwrap_or(&reconstruction), !options.refine);

    // Every figure comes from the text that the user gets, read back.
    let (space, frame_time) = (capture.space, capture.clip.frame_time);
    let motion = bvh::write(&space.clip_to_file(&playback.clip));
    let written = bvh::read(&motion, "the result", &mut Vec::new()).map(|clip| space.clip_to_world(&clip));
    let written = written.ok().filter(|clip| clip.frames() >= 3).ok_or_else(|| {
        Place::named(problem.clip.value.title())
            .error("the edit leaves no motion to write", "use more frames, or a milder edit")
    })?;
    let before = Measurement::new(&capture.body, &capture.clip, &capture.footprints, crate::body::EARTH_GRAVITY);
    let after = Measurement::new(&plan.body, &written, &playback.footprints, plan.gravity);
    let figures = after.figures(capture.floor);

    let solves =
        verdict::Solves { fit: &fit, edit: &edit, reconstruction: &reconstruction, refinement: refinement.as_ref() };
    let verdict = verdict::judge(&job, &source, &solves, verdict::fault(&plan, &playback, &after, &figures));
    let [(fit_clip, fit_masses), (edit_clip, edit_masses)] =
        [&fit, &edit].map(|motion| simplified_clip(motion, frame_time));
    let report = Report {
        version: JSON_VERSION,
        status: verdict.status,
        reason: verdict.reason,
        warnings: source.warnings.iter().cloned().chain(verdict.warning).collect(),
        clip: problem.clip.value.title(),
        stages: stages.summaries,
        edits: problem
            .edits
            .iter()
            .zip(&plan.selections)
            .map(|(e, on)| achieved::measure(&e.change, on, &playback, &before, &after))
            .collect(),
        before: Physics::new(&before, &before.figures(capture.floor)),
        after: Physics::new(&after, &figures),
        handles: plan
            .handles
            .iter()
            .zip(job.handle_errors(&fit))
            .map(|(handle, error)| HandleSummary::new(handle, Some(error)))
            .collect(),
        simplified: Simplified {
            model: plan.model.name(),
            fit_masses: fit_masses.into_iter().map(LinkMass::new).collect(),
            edit_masses: edit_masses.into_iter().map(LinkMass::new).collect(),
        },
        time_map: playback.source_frames.iter().map(|frame| rounded(source.frames.first as f64 + frame, 4)).collect(),
    };

    let (captured_forces, forces) = (before.ground_forces(true), after.ground_forces(!options.refine));
    let captured_frames: Vec<f64> = (0..capture.clip.frames()).map(|frame| frame as f64).collect();
    let takes = [
        Take {
            title: "Before",
            measurement: &before,
            forces: &captured_forces,
            source_frames: &captured_frames,
            stage: capture.stage,
        },
        Take {
            title: "After",
            measurement: &after,
            forces: &forces,
            source_frames: &playback.source_frames,
            stage: capture.stage,
        },
    ];
    Ok(Outcome {
        motion,
        simplified: [fit_clip, edit_clip].map(|clip| bvh::write(&space.clip_to_file(&clip))),
        forces: report::forces_csv(&forces, &report.time_map, frame_time, space),
        page: report::page(&report, &takes),
        problem: problem.completed(&capture, source.frames, plan.model, &plan.handles),
        inputs: problem.inputs(),
        report,
    })
}

/// Runs each stage, timing it and passing its progress on.
struct Stages<'a> {
    options: &'a Options<'a>,
    deadline: Option<Instant>,
    summaries: Vec<StageSummary>,
}

impl Stages<'_> {
    fn run(&mut self, name: &'static str, stage: impl FnOnce(&Runner<'_>) -> Motion) -> Motion {
        let observer = |iteration: u64, violation: f64| {
            if let Some(progress) = self.options.progress {
                progress(Progress { stage: name, iteration, violation });
            }
        };
        let began = Instant::now();
        let motion = stage(&Runner { qp: self.options.qp, deadline: self.deadline, observer: &observer });
        let seconds = rounded(began.elapsed().as_secs_f64(), 4);
        self.summaries.push(StageSummary { name, dofs: motion.dofs(), iterations: motion.iterations, seconds });
        motion
    }
}
