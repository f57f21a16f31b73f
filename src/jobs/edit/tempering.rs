//! The search for the least tempering that keeps a robot within its limits.

use std::ops::Range;

use ballon_core::contact::Footprint;
use ballon_core::error::Result;
use ballon_core::motion::geometry::level;
use ballon_spacetime::SolveStart;

use super::attempt::{Attempt, SolveContext};
use super::correction::within_memory;
use crate::jobs::results::OutputMotion;
use crate::prepare::Plan;
use crate::report::{Status, Tempering};

/// A change of the duration or the travel by a smaller share is not worth a warning.
const NOTICEABLE: f64 = 0.05;

impl SolveContext<'_> {
    /// The least tempered attempt that is a result, or else the most tempered.
    pub(super) fn tempered(&self, plan: &Plan) -> Result<Attempt> {
        let capture = &*self.part.capture;
        let mut last: Option<Attempt> = None;
        let mut is_tempered = false;
        for scenario in plan.scenario.tempered(capture) {
            if last.as_ref().is_some_and(|last| last.is_result() || self.is_out_of_time()) {
                break;
            }
            let attempt = self.corrected(Plan { scenario, edits: plan.edits.clone() });
            let attempt = if last.is_some() { within_memory(attempt) } else { attempt.map(Some) };
            let Some(mut attempt) = attempt? else { break };
            is_tempered = last.is_some();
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

/// The level distance that the feet go from footprint to footprint.
fn stepped(footprints: &[Footprint]) -> f64 {
    let step = |print: &Footprint| {
        let earlier = footprints.iter().filter(|own| own.limb == print.limb && own.frames.start < print.frames.start);
        earlier.max_by_key(|own| own.frames.start).map_or(0.0, |last| level(&(print.position - last.position)).norm())
    };
    footprints.iter().filter(|print| !print.limb.is_hand()).map(step).sum()
}
