//! One problem given to the adapter and to the optimiser, and the error between them.

use std::fmt::Write;

use ballon_analysis::{Analysis, Measurement};
use ballon_core::capture::Capture;
use ballon_core::error::Result;
use ballon_core::humanoid::Rig;
use ballon_core::motion::filter::runs;
use ballon_core::motion::geometry::{FORWARD, LEFT, UP, Vec3, level, turn};
use ballon_formats::bvh;

use crate::jobs::adapt::{Rollout, adapt_with};
use crate::jobs::edit::{Options, edit};
use crate::jobs::results::Outcome;
use crate::jobs::results::OutputContext;
use crate::problem::{Change, Problem, RootMotion, Timing};
use crate::report::{self, ErrorTraces, MeanErrors, PlayerScene, PlottedMotion, ValidationCase, rounded};

pub(crate) struct CaseRun {
    pub case: ValidationCase,
    /// The adapter's and the optimiser's.
    pub outcomes: [Outcome; 2],
}

/// With `pictures`, the case keeps its filmstrips and its errors frame by frame.
pub(crate) fn run_case(problem: &Problem, name: String, pictures: bool) -> Result<CaseRun> {
    let (mut problem, mut warnings) = (problem.clone(), Vec::new());
    (problem.timing, problem.root_motion) = (Timing::Fixed, RootMotion::Travel);
    for action in problem.edits.extract_if(.., |edit| matches!(edit.change, Change::Action { .. })) {
        warnings
            .push(format!("the `action` edit at {} is left out, as both sides keep the captured timing", action.place));
    }
    let (adapted, compared) = adapt_with(&problem, |rollout, written| -> Result<_> {
        let mut truth = problem.with(&same_footprints(rollout, written), "the adapter's footprints")?;
        truth.edits.retain(|edit| !edit.is_adapters());
        let solved = edit(&truth, &Options { diagnose: false, ..Options::default() })?;
        let clip =
            solved.motion_bvh().map(|text| bvh::read(text, "the optimiser's result", &mut Vec::new())).transpose()?;
        let compared = clip.map(|clip| {
            let clips = [&rollout.animation, &written.clip, &written.part.take.space.clip_to_world(&clip)];
            compare(&clips.map(|clip| written.measure(clip)), written, pictures)
        });
        Ok((solved, compared))
    })?;
    let (solved, compared) = compared?;
    let (errors, traces) = compared.unzip();
    let seconds = |outcome: &Outcome| rounded(outcome.report.stages.iter().map(|stage| stage.seconds).sum(), 6);
    warnings.extend(adapted.warnings().iter().cloned());
    let case = ValidationCase {
        name,
        clip: adapted.report.clip.clone(),
        newtons: None,
        direction: None,
        adapter: report::SolverRun {
            status: adapted.status(),
            reason: adapted.report.reason.clone(),
            seconds: seconds(&adapted),
        },
        optimiser: report::SolverRun {
            status: solved.status(),
            reason: solved.report.reason.clone(),
            seconds: seconds(&solved),
        },
        iterations_per_frame: adapted.report.adapter.as_ref().map_or(0.0, |calls| calls.iterations_per_frame),
        nothing_error: errors.map(|[nothing, _]| nothing),
        adapter_error: errors.map(|[_, adapter]| adapter),
        warnings,
        traces: traces.flatten(),
    };
    Ok(CaseRun { case, outcomes: [adapted, solved] })
}

/// The contacts and edits that give the optimiser the footprints that the adapter made.
fn same_footprints(rollout: &Rollout, written: &OutputContext<'_>) -> String {
    let (Capture { footprints, space, .. }, used, mut text) = (written.part.take, written.part.frames, String::new());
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

/// The errors of the first two of `motions`, which are the animation and the adapter's, against the third.
fn compare(
    motions: &[Measurement<'_>; 3],
    written: &OutputContext<'_>,
    pictures: bool,
) -> ([MeanErrors; 2], Option<ErrorTraces>) {
    let (truth, stage) = (&motions[2], written.part.take.stage);
    let (parts, frames) = (truth.body.parts(), 0..truth.world.len().min(motions[0].world.len()));
    let lean = |motion: &Measurement<'_>, frame: usize| {
        motion.centres_of_mass[frame]
            - motion.body.rig.legs.iter().map(|leg| motion.world[frame][leg.end].translation.vector).sum::<Vec3>() / 2.0
    };
    let distances = |motion: &Measurement<'_>, frame: usize| -> Vec<f64> {
        let [own, true_pose] = [motion, truth].map(|motion| &motion.world[frame]);
        parts
            .iter()
            .map(|(_, joint)| (own[*joint].translation.vector - true_pose[*joint].translation.vector).norm())
            .collect()
    };
    let joints =
        [0, 1].map(|which| frames.clone().map(|frame| mean(distances(&motions[which], frame))).collect::<Vec<f64>>());
    let errors = [0, 1].map(|which| {
        let motion = &motions[which];
        let pressures = frames
            .clone()
            .filter_map(|frame| Some(level(&(motion.needed_pressure(frame)? - truth.needed_pressure(frame)?)).norm()));
        MeanErrors {
            joints: rounded(mean(joints[which].iter().copied()), 5),
            worst_frame_joints: rounded(joints[which].iter().copied().fold(0.0, f64::max), 5),
            mass_centre: rounded(
                mean(frames.clone().map(|frame| (motion.centres_of_mass[frame] - truth.centres_of_mass[frame]).norm())),
                5,
            ),
            pressure_centre: rounded(mean(pressures), 5),
            lean_degrees: rounded(
                mean(frames.clone().map(|frame| lean(motion, frame).angle(&lean(truth, frame)).to_degrees())),
                3,
            ),
        }
    });
    let traces = pictures.then(|| {
        let captured = written.part.take.smooth.world();
        let heading = |frame: usize| {
            turn(
                &UP,
                stage.yaw
                    + stage.bend(written.plan.curvature, &Rig::midpoint(&truth.body.rig.legs, &captured[frame])).0,
            )
        };
        let toward = |axis: Vec3| {
            motions.each_ref().map(|motion| {
                frames
                    .clone()
                    .map(|frame| {
                        lean(motion, frame).dot(&(heading(frame) * axis)).atan2(lean(motion, frame).y).to_degrees()
                    })
                    .collect()
            })
        };
        let analyses = motions.each_ref().map(|motion| Analysis::new(motion, &written.clip.skeleton));
        let takes = [("Doing nothing", 0), ("Adapter", 1), ("Optimiser", 2)].map(|(title, which)| PlottedMotion {
            title,
            analysis: &analyses[which],
            source_frames: &written.playback.source_frames,
            stage,
        });
        let scene = PlayerScene::new(&takes[1], Some(&takes[2]), 0);
        let pictures = report::case_pictures(&takes, &scene);
        ErrorTraces { frame_time: truth.frame_time, leans: [FORWARD, LEFT].map(toward), joints, pictures, scene }
    });
    (errors, traces)
}

fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) = values.into_iter().fold((0.0, 0_u32), |(sum, count), value| (sum + value, count + 1));
    sum / f64::from(count.max(1))
}
