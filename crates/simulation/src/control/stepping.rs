//! When to leave the reference's timing: a figure that stands adds steps to stop a fall, and one more to bring its feet together.
//! One that walks hurries its next step.

use ballon_core::humanoid::Side;

use super::balance::{Outlook, Plan};
use super::preview::{AddedStep, StepKind};
use crate::reference::Playhead;

/// The feet cannot stop a body whose plan leaves it more than this many m/s.
const RUNAWAY_SPEED: f64 = 1.0;
/// Seconds for which that must be so before a foot lifts. It passes over the jolt of a landing.
const REACTION_TIME: f64 = 0.04;
// Seconds, for the reference adult on Earth.
const CATCHING_TIME: f64 = 0.26;
const CLOSING_TIME: f64 = 0.45;
const DOUBLE_SUPPORT_TIME: f64 = 0.04;
/// The waits that are tried before a closing step, in which the weight moves to the other foot.
const CLOSING_WAITS: [f64; 3] = [0.25, 0.4, 0.6];
/// For how long the reference must stand on, to leave time for a catching step and for a closing one.
const TIME_TO_CATCH: f64 = 0.4;
const TIME_TO_CLOSE: f64 = 1.0;
/// The numbers of catching steps in a row that are tried.
const CATCHING_COUNTS: [u8; 3] = [1, 2, 4];
/// The feet are brought together when their offsets differ by this share of stature, once the body is slower than this many m/s.
const ASTRIDE: f64 = 0.06;
const CALM_SPEED: f64 = 0.6;
/// The hurries that are tried when a plan costs more than this, and the cost of a hurry of 2.
const HURRIES: [f64; 3] = [1.25, 1.55, 1.9];
const HURRY_FROM: f64 = 1.0;
const HURRY_COST: f64 = 2.0;
/// A step is not hurried if a flight starts within this many seconds, since that would not be shorter.
const TIME_TO_FLIGHT: f64 = 0.6;

#[derive(Debug, Clone, Default)]
pub(super) struct Stepping {
    /// Only the first is sure to be taken.
    added: Vec<AddedStep>,
    /// For how many seconds the feet have been unable to stop the body.
    toppling: f64,
    /// The added steps that have been taken.
    pub count: usize,
}

impl Stepping {
    pub fn step_at(&self, side: Side, time: f64) -> Option<&AddedStep> {
        self.added.first().filter(|step| step.lifts(side, time))
    }

    /// Ends a step that has landed by `time`. Those that were to follow it are chosen anew.
    pub fn land(&mut self, time: f64) {
        if self.added.first().is_some_and(|step| step.swing.end <= time) {
            self.added.clear();
            self.count += 1;
        }
    }

    /// The plan for the next `seconds`.
    pub fn plan(&mut self, outlook: &Outlook<'_>, seconds: f64) -> Plan {
        let Playhead { reference, time, runner, .. } = outlook.playhead;
        let stands_for = |seconds: f64| {
            let has_event =
                |side: Side| reference.next_event(side, *time, true, seconds * outlook.slowness()).is_some();
            reference.bearing(*time).feet == [true; 2] && !Side::BOTH.into_iter().any(has_event)
        };
        let (plan, [left, right]) = (outlook.plan(&self.added, 1.0), outlook.offsets);
        let is_committed =
            self.added.first().is_some_and(|step| step.kind == StepKind::Catching || step.swing.contains(time));
        let topples = !is_committed && plan.runaway > RUNAWAY_SPEED && stands_for(TIME_TO_CATCH);
        self.toppling = if topples { self.toppling + seconds } else { 0.0 };
        if self.toppling > REACTION_TIME {
            return self.add_best(outlook, plan, StepKind::Catching, CATCHING_COUNTS.map(|count| (0.0, count)));
        } else if topples || !self.added.is_empty() {
            return plan;
        }
        let is_astride = (left - right).norm() > ASTRIDE * outlook.figure.stature;
        if is_astride && outlook.error_rate.norm() < CALM_SPEED && stands_for(TIME_TO_CLOSE) {
            return self.add_best(outlook, plan, StepKind::Closing, CLOSING_WAITS.map(|wait| (wait, 1)));
        }
        let walks =
            || runner.is_none() && !stands_for(TIME_TO_CATCH) && reference.next_flight(*time, TIME_TO_FLIGHT).is_none();
        if plan.cost < HURRY_FROM || !walks() {
            return plan;
        }
        let cost = |plan: &Plan| plan.cost + HURRY_COST * (plan.hurry - 1.0).powi(2);
        let hurried = HURRIES.into_iter().map(|hurry| outlook.plan(&[], hurry));
        hurried.fold(plan, |best, other| if cost(&other) < cost(&best) { other } else { best })
    }

    /// Adds the cheapest steps, from either foot and any of the waits and counts in `timings`, unless `plan` is safer.
    fn add_best(&mut self, outlook: &Outlook<'_>, plan: Plan, kind: StepKind, timings: [(f64, u8); 3]) -> Plan {
        let lasts = if kind == StepKind::Catching { CATCHING_TIME } else { CLOSING_TIME };
        let choice = |first: Side, (wait, count): (f64, u8)| {
            let step = |index: u8| {
                let start = wait + f64::from(index) * (lasts + DOUBLE_SUPPORT_TIME);
                let [start, end] = [start, start + lasts].map(|own| outlook.playhead.time + own * outlook.slowness());
                AddedStep { side: if index.is_multiple_of(2) { first } else { first.other() }, kind, swing: start..end }
            };
            let steps: Vec<AddedStep> = (0..count).map(step).collect();
            (outlook.plan(&steps, 1.0), steps)
        };
        let choices = Side::BOTH.into_iter().flat_map(|side| timings.map(|timing| choice(side, timing)));
        let best = choices.min_by(|a, b| a.0.cost.total_cmp(&b.0.cost));
        let Some((stepping, steps)) = best.filter(|best| best.0.runaway <= plan.runaway.max(RUNAWAY_SPEED)) else {
            return plan;
        };
        (self.added, self.toppling) = (steps, 0.0);
        stepping
    }
}
