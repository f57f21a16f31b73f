//! The search for the least tempering that keeps a robot within its limits.

use std::ops::Range;

use ballon_core::contact::Footprint;
use ballon_core::error::Result;
use ballon_core::motion::geometry::level;
use ballon_spacetime::{KNOTS_PER_SECOND, SolveStart};

use super::attempt::{Attempt, SolveContext};
use super::motors::{CORRECTED_DEMAND, deratings};
use super::verdict::Verdict;
use crate::jobs::results::OutputMotion;
use crate::prepare::Plan;
use crate::report::{Status, Tempering};

/// A change of the duration or the travel by a smaller share is not worth a warning.
const NOTICEABLE: f64 = 0.05;
/// The most solves that derate the motors of one attempt.
const MOST_CORRECTIONS: usize = 4;

impl SolveContext<'_> {
    /// A cold attempt. While that holds at its knots but not in its frames, it is solved again with the motors derated there,
    /// with every pair of shapes held apart, or on more knots.
    fn corrected(&self, mut plan: Plan) -> Result<Attempt> {
        let (mut attempt, mut best, mut stages) = (self.attempt(&plan)?, None, Vec::new());
        let mut times = 1.0;
        for _ in 0..MOST_CORRECTIONS {
            let Verdict { failure, fails_between_knots, motor_demand, .. } = &attempt.verdict;
            let cause = failure.as_ref().filter(|_| *fails_between_knots).and_then(|failure| failure.obstacle);
            let is_overdriven = match cause {
                Some((cause, _)) => matches!(cause, "strength" | "speed"),
                None => failure.is_none() && *motor_demand > CORRECTED_DEMAND,
            };
            let derated = plan.scenario.deratings.len();
            let next = if self.is_out_of_time() {
                None
            } else if is_overdriven {
                plan.scenario.deratings.extend(attempt.written.compare(|comparison| deratings(comparison, times)));
                self.attempt_near(&plan, &attempt.solves)?
            } else if matches!(cause, Some(("collision", _))) && !plan.scenario.watches_every_pair {
                // Limbs that are through each other would be pushed out on the wrong sides, so this start is cold.
                plan.scenario.watches_every_pair = true;
                Some(self.attempt(&plan)?)
            } else if *fails_between_knots && plan.scenario.knots_per_second == KNOTS_PER_SECOND {
                plan.scenario = plan.scenario.with_retry_knot_rate(self.part.capture.written_frame_time);
                Some(self.attempt(&plan)?)
            } else {
                None
            };
            let Some(mut next) = next else { break };
            stages.append(&mut attempt.stages);
            if is_overdriven && !next.is_result() && !next.verdict.fails_between_knots {
                // The motors had less to spare than was taken.
                stages.append(&mut next.stages);
                plan.scenario.deratings.truncate(derated);
                times /= 2.0;
                continue;
            }
            // A knot may have had some reserve, which the first derating only takes away.
            times *= 1.7;
            best = Some(better(best, std::mem::replace(&mut attempt, next)));
        }
        stages.append(&mut attempt.stages);
        Ok(Attempt { stages, ..better(best, attempt) })
    }

    /// The least tempered attempt that is a result, or else the most tempered.
    pub(super) fn tempered(&self, plan: &Plan) -> Result<Attempt> {
        let capture = &*self.part.capture;
        let mut last: Option<Attempt> = None;
        let mut is_tempered = false;
        for scenario in plan.scenario.tempered(capture) {
            if last.as_ref().is_some_and(|last| last.is_result() || self.is_out_of_time()) {
                break;
            }
            is_tempered = last.is_some();
            let mut attempt = self.corrected(Plan { scenario, edits: plan.edits.clone() })?;
            // The report has the work of every attempt.
            attempt.stages.splice(..0, last.into_iter().flat_map(|last| last.stages));
            last = Some(attempt);
        }
        last.map_or_else(|| self.attempt(plan), |attempt| Ok(self.with_tempering(plan, attempt, is_tempered)))
    }

    /// `attempt`, with how far it is slower and shorter than `plan` asks.
    fn with_tempering(&self, plan: &Plan, mut attempt: Attempt, is_tempered: bool) -> Attempt {
        let tempering = self.tempering(plan, &attempt.written);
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
            Some(failure) if is_tempered && failure.status != Status::TimedOut => {
                failure.reason = format!("{}, even in a motion that {}", failure.reason, changes.join(", and "));
            }
            Some(_) => {}
        }
        Attempt { tempering: Some(tempering), ..attempt }
    }

    /// Measures `written` against `plan`.
    fn tempering(&self, plan: &Plan, written: &OutputMotion) -> Tempering {
        /// In statures. Steps that add up to less are a shuffle.
        const LEAST_TRAVEL: f64 = 0.2;
        let capture = &*self.part.capture;
        let start = SolveStart::cold(capture, &plan.scenario);
        let steps = start.planned_steps();
        let planned: f64 = steps[..steps.len() - usize::from(self.part.is_cycle())].iter().sum();

        let asked = &plan.scenario.footprints;
        let travels = [&asked[..], &written.plan.scenario.footprints[..asked.len()]].map(stepped);
        let stride = if travels[0] > LEAST_TRAVEL * capture.body.stature { travels[1] / travels[0] } else { 1.0 };

        let seconds = |air: &Range<usize>| {
            let [from, to] = [air.start.saturating_sub(1), air.end].map(|frame| written.playback.time_of(frame));
            [(air.len() + 1) as f64 * capture.clip.frame_time, to - from]
        };
        let flights = capture.flights();
        let inner = flights.iter().filter(|air| air.start > 0 && air.end < capture.clip.frames());
        let longest = inner.max_by_key(|air| air.len()).map(seconds);
        let edits_time_flights = self.problem.edits.iter().any(|placed| placed.edit.gravity().is_some())
            || !plan.scenario.apexes.is_empty()
            || !plan.scenario.durations.is_empty();
        let flight = longest.filter(|_| !edits_time_flights).map_or(1.0, |[was, is]| is / was);
        Tempering::new(written.clip.duration() / planned, stride, flight)
    }
}

/// `later`, unless `earlier` is a result and it is none, or one that asks more of a motor.
fn better(earlier: Option<Attempt>, later: Attempt) -> Attempt {
    let is_better = |own: &Attempt| {
        own.is_result() && (!later.is_result() || own.verdict.motor_demand < later.verdict.motor_demand)
    };
    earlier.filter(is_better).unwrap_or(later)
}

/// The level distance that the feet go from footprint to footprint.
fn stepped(footprints: &[Footprint]) -> f64 {
    let step = |print: &Footprint| {
        let earlier = footprints.iter().filter(|own| own.limb == print.limb && own.frames.start < print.frames.start);
        earlier.max_by_key(|own| own.frames.start).map_or(0.0, |last| level(&(print.position - last.position)).norm())
    };
    footprints.iter().filter(|print| !print.limb.is_hand()).map(step).sum()
}
