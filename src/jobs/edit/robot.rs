//! A robot's result: its limits measured on the written frames, and the search for the least tempering within them.

use ballon_analysis::{Analysis, Fault, Limits};
use ballon_core::error::Result;
use ballon_core::motion::filter::{greatest, runs};
use ballon_spacetime::{Derating, SolveStart};

use super::attempt::{Attempt, SolveContext};
use crate::edits::Comparison;
use crate::prepare::Plan;
use crate::report::{Status, Tempering};

/// The faults that no written motion of a robot has, each with the word for its limit.
const HARD_LIMITS: [(Fault, &str); 6] = [
    (Fault::Range, "reach"),
    (Fault::Speed, "speed"),
    (Fault::Torque, "strength"),
    (Fault::Collision, "collision"),
    (Fault::Sunk, "reach"),
    (Fault::Slide, "friction"),
];
/// A change of the duration or the travel by a smaller share is not worth a warning.
const NOTICEABLE: f64 = 0.05;
/// The most solves that derate the motors of one attempt.
const MOST_CORRECTIONS: usize = 4;

/// The worst finding that breaks a hard limit: its words, the word for that limit, and its written frames.
pub(super) fn broken_limit(
    comparison: &Comparison<'_>,
    after: &Analysis<'_>,
) -> Option<(String, &'static str, std::ops::Range<usize>)> {
    let limits = HARD_LIMITS.iter().fold(Limits::default(), |limits, &(fault, _)| {
        limits.with(fault, Limits::default().for_body(fault, after.measurement.body))
    });
    let findings = after.findings(&comparison.playback.clip.skeleton, &after.measurement.world, &limits);
    findings.into_iter().find_map(|finding| {
        let (_, word) = HARD_LIMITS.iter().find(|(fault, _)| *fault == finding.fault)?;
        Some((finding.text, *word, finding.frames))
    })
}

/// For each run of written frames in which a motor is past a limit, the derating that would take the excess off it.
fn deratings(comparison: &Comparison<'_>) -> Vec<Derating> {
    /// A derated motor is to use this share of its limit.
    const AIM: f64 = 0.97;
    let (after, sources) = (comparison.after, &comparison.playback.source_frames);
    let Some((robot, actuation)) = after.body.robot.as_ref().zip(after.actuation()) else { return Vec::new() };
    let mut deratings = Vec::new();
    for (index, hinge) in robot.hinges.iter().enumerate() {
        let [torques, speeds, _] = actuation.demands(robot, index);
        for run in runs(torques.iter().zip(&speeds).map(|(torque, speed)| torque.max(*speed) > 1.0)) {
            let peaks = [&torques, &speeds].map(|shares| greatest(shares[run.clone()].iter().copied()));
            let [torque, speed] = peaks.map(|peak| if peak > 1.0 { AIM / peak } else { 1.0 });
            deratings.push(Derating {
                joint: hinge.joint,
                frames: sources[run.start]..=sources[run.end - 1],
                torque,
                speed,
            });
        }
    }
    deratings
}

impl SolveContext<'_> {
    /// A cold attempt. While that holds at its knots but not in its frames, it is solved again with the motors derated there.
    fn corrected(&self, mut plan: Plan) -> Result<Attempt> {
        let mut attempt = self.attempt(&plan)?;
        for _ in 0..MOST_CORRECTIONS {
            if !attempt.verdict.fails_between_knots || self.is_out_of_time() {
                break;
            }
            eprintln!("CORRECT {:?}", attempt.verdict.failure.as_ref().map(|f| &f.reason));
            let found = attempt.written.compare(deratings);
            if found.is_empty() {
                break;
            }
            plan.scenario.deratings.extend(found);
            let Some(next) = self.attempt_near(&plan, &attempt.solves)? else { break };
            attempt = next.after(attempt);
        }
        eprintln!("END {:?}", attempt.verdict.failure.as_ref().map(|f| &f.reason));
        Ok(attempt)
    }

    /// The least tempered attempt that is a result, or else the most tempered.
    pub(super) fn tempered(&self, plan: &Plan) -> Result<Attempt> {
        let capture = &*self.part.capture;
        let mut last: Option<Attempt> = None;
        for scenario in plan.scenario.tempered(capture) {
            if last.as_ref().is_some_and(|last| last.is_result() || self.is_out_of_time()) {
                break;
            }
            let attempt = self.corrected(Plan { scenario, edits: plan.edits.clone() })?;
            last = Some(last.into_iter().fold(attempt, Attempt::after));
        }
        last.map_or_else(|| self.attempt(plan), |attempt| Ok(self.with_tempering(plan, attempt)))
    }

    /// `attempt`, with how far it is slower and shorter than `plan` asks.
    fn with_tempering(&self, plan: &Plan, mut attempt: Attempt) -> Attempt {
        let (capture, written) = (&*self.part.capture, &attempt.written);
        let start = SolveStart::cold(capture, &plan.scenario);
        let steps = start.planned_steps();
        let planned: f64 = steps[..steps.len() - usize::from(self.part.is_cycle())].iter().sum();
        let longest = |flights: Vec<std::ops::Range<usize>>, step: f64| {
            greatest(flights.iter().map(|air| (air.len() + 1) as f64 * step))
        };
        let flights = ballon_core::contact::flights(
            &written.playback.footprints,
            &written.playback.body_contacts,
            written.clip.frames(),
        );
        let (was, is) =
            (longest(capture.flights(), capture.clip.frame_time), longest(flights, written.clip.frame_time));
        let keeps_flights = was == 0.0
            || self.problem.edits.iter().any(|placed| placed.edit.gravity().is_some())
            || !plan.scenario.apexes.is_empty();
        let tempering = Tempering::new(
            written.clip.duration() / planned,
            written.plan.scenario.stride_scale / plan.scenario.stride_scale,
            if keeps_flights { 1.0 } else { is / was },
        );
        let changes = [
            (tempering.duration - 1.0, "takes", "longer"),
            (1.0 - tempering.stride, "has strides that are", "shorter"),
            (1.0 - tempering.flight, "has flights that are", "shorter"),
        ];
        let changes = changes.iter().filter(|(share, ..)| *share > NOTICEABLE);
        let changes: Vec<String> =
            changes.map(|(share, has, how)| format!("{has} {:.0}% {how}", 100.0 * share)).collect();
        match &mut attempt.verdict.failure {
            _ if changes.is_empty() => {}
            None => attempt
                .verdict
                .warnings
                .push(format!("to be within the robot's limits, the motion {}", changes.join(", and "))),
            Some(failure) if failure.status != Status::TimedOut => {
                failure.reason = format!("{}, even in a motion that {}", failure.reason, changes.join(", and "));
            }
            Some(_) => {}
        }
        Attempt { tempering: Some(tempering), ..attempt }
    }
}
