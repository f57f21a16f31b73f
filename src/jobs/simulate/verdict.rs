//! How well a motion was followed: the status, the figures and the warnings.

use std::collections::BTreeSet;

use ballon_core::motion::Pose;
use ballon_core::motion::filter::greatest;

use super::rollout::{PeakTorque, Rollout, STAGE};
use crate::jobs::Options;
use crate::jobs::results::{JobLog, OutputMotion};
use crate::report::{ServoUse, SimulationSummary, StageSummary, Status, rounded};

/// Metres for the reference adult. A figure whose joints are this far from the motion's on average has strayed.
const STRAYED: f64 = 0.15;
/// A figure whose mass centre ends this many m/s off the motion's has not recovered.
const OFF_BALANCE: f64 = 0.5;

/// Adds the `rollout` of `reference` to the `log` of its solve. `written` is the simulated motion.
pub(super) fn judge(mut log: JobLog, reference: &OutputMotion, rollout: &Rollout, written: &OutputMotion) -> JobLog {
    let distances = distances(reference, rollout);
    let means: Vec<f64> = distances.iter().map(|joints| joints.iter().sum::<f64>() / joints.len() as f64).collect();
    let summary = SimulationSummary {
        seconds_up: rounded((means.len() - 1) as f64 * rollout.clip.frame_time, 4),
        duration: rounded(rollout.clip.duration(), 4),
        fall_frame: rollout.fall,
        mean_error: rounded(means.iter().sum::<f64>() / means.len() as f64, 5),
        max_error: rounded(greatest(distances.into_iter().flatten()), 5),
        added_steps: rollout.added_steps,
        joints: servos(reference, &rollout.torques),
    };
    log.stages.push(stage(rollout));
    log.warnings.extend(unsimulated_supports(reference));
    if reference.period_turn().is_some() {
        log.warnings.push("the simulated cycle does not end as it began, so it is not written as a loop".to_owned());
    }
    if let Some(frame) = rollout.fall {
        let SimulationSummary { seconds_up, duration, .. } = summary;
        let source = reference.source_of(frame);
        log.status = Status::Fell;
        log.reason =
            Some(format!("the figure fell after {seconds_up:.2} s of {duration:.2}, in source frame {}", source.first));
        log.limit = Some(("balance", source));
    } else {
        log.status = Status::Simulated;
        log.warnings.extend(strayed(reference, &means).into_iter().chain(off_balance(rollout)));
        let misses = written.results().into_iter().filter_map(|result| result.shortfall);
        log.warnings.extend(misses.map(|miss| format!("the simulation misses an edit: {miss}")));
    }
    JobLog { simulation: Some(summary), ..log }
}

/// `log` after a `rollout` that the time limit has cut.
pub(super) fn timed_out(mut log: JobLog, options: &Options<'_>, rollout: &Rollout) -> JobLog {
    let limit = options.time_limit.unwrap_or_default().as_secs_f64();
    log.stages.push(stage(rollout));
    let reason = Some(format!("the time limit of {limit} s passed in the {STAGE} stage"));
    JobLog { status: Status::TimedOut, reason, ..log }
}

fn stage(rollout: &Rollout) -> StageSummary {
    let (dofs, knots, seconds) = (rollout.dofs, rollout.clip.frames(), rounded(rollout.seconds, 4));
    StageSummary { name: STAGE, dofs, knots, seconds, ..StageSummary::default() }
}

/// In each frame until any fall, the distance of each body part from where `reference` has it.
fn distances(reference: &OutputMotion, rollout: &Rollout) -> Vec<Vec<f64>> {
    let (parts, skeleton) = (reference.plan.scenario.body.parts(), &reference.clip.skeleton);
    let in_frame = |(own, followed): (&Pose, &Pose)| {
        let [own, followed] = [own, followed].map(|pose| skeleton.world(pose));
        parts
            .iter()
            .map(|&(_, joint)| (own[joint].translation.vector - followed[joint].translation.vector).norm())
            .collect()
    };
    let frames = rollout.fall.map_or(usize::MAX, |frame| frame + 1);
    rollout.clip.poses.iter().zip(&reference.clip.poses).take(frames).map(in_frame).collect()
}

fn servos(reference: &OutputMotion, torques: &[PeakTorque]) -> Vec<ServoUse> {
    let labels = reference.clip.skeleton.labels();
    let hinges = reference.plan.scenario.body.robot.as_ref().map_or(&[][..], |robot| &robot.hinges);
    let servo = |&PeakTorque { joint, peak, limit }: &PeakTorque| ServoUse {
        name: hinges.iter().find(|hinge| hinge.joint == joint).map_or(&labels[joint], |hinge| &hinge.name).clone(),
        peak_torque: rounded(peak, 2),
        torque_share: limit.is_normal().then(|| rounded(peak / limit, 3)),
    };
    torques.iter().map(servo).collect()
}

fn unsimulated_supports(reference: &OutputMotion) -> impl Iterator<Item = String> {
    let floor = &reference.plan.scenario.environment.floor;
    let surfaces = reference.body_contacts().iter().map(|contact| contact.surface);
    let missing = surfaces.filter(|surface| surface.moves() || surface.plane(floor).is_none());
    let names: BTreeSet<&str> = missing.map(|surface| surface.name()).collect();
    names.into_iter().map(|name| format!("the motion bears on a {name}, which is not simulated"))
}

/// `means` has the joints' mean distance from the motion in each frame.
fn strayed(reference: &OutputMotion, means: &[f64]) -> Option<String> {
    let first = means.iter().position(|mean| *mean > STRAYED * reference.plan.scenario.body.size())?;
    let furthest = 100.0 * greatest(means.iter().copied());
    let frame = reference.source_of(first).first;
    Some(format!(
        "the figure stays up, but from source frame {frame} it strays from the motion, until its joints average {furthest:.0} cm off"
    ))
}

fn off_balance(rollout: &Rollout) -> Option<String> {
    let error = rollout.velocity_error;
    (error > OFF_BALANCE).then(|| {
        format!(
            "the figure ends off balance, {error:.1} m/s from the motion's velocity, and might fall in a longer clip"
        )
    })
}
