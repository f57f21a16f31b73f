//! Further solves of a robot's motion that holds at its knots and not in its frames.

use ballon_core::error::{Error, Result};
use ballon_spacetime::KNOTS_PER_SECOND;

use super::attempt::{Attempt, SolveContext};
use super::motors::{CORRECTED_DEMAND, deratings};
use super::verdict::Verdict;
use crate::prepare::Plan;

const MOST_CORRECTIONS: usize = 4;

impl SolveContext<'_> {
    /// A cold attempt. While that holds at its knots but not in its frames, it is solved again with the motors derated there,
    /// with every pair of shapes held apart, or on more knots.
    pub(super) fn corrected(&self, mut plan: Plan) -> Result<Attempt> {
        let (mut attempt, mut best, mut stages) = (self.attempt(&plan)?, None, Vec::new());
        let mut exponent = 1.0;
        for _ in 0..MOST_CORRECTIONS {
            let Verdict { failure, fails_between_knots, motor_demand, .. } = &attempt.verdict;
            let cause = failure.as_ref().filter(|_| *fails_between_knots).and_then(|failure| failure.obstacle);
            let is_overdriven = match cause {
                Some((cause, _)) => matches!(cause, "strength" | "speed"),
                None => *motor_demand > CORRECTED_DEMAND,
            };
            let derated = plan.scenario.deratings.len();
            let next = if self.is_out_of_time() {
                None
            } else if is_overdriven {
                plan.scenario.deratings.extend(attempt.written.compare(|comparison| deratings(comparison, exponent)));
                self.attempt_near(&plan, &attempt.solves)?
            } else if matches!(cause, Some(("collision", _))) && !plan.scenario.watches_every_pair {
                // Limbs that are through each other would be pushed out on the wrong sides, so this start is cold.
                plan.scenario.watches_every_pair = true;
                Some(self.attempt(&plan)?)
            } else if *fails_between_knots && plan.scenario.knots_per_second == KNOTS_PER_SECOND {
                plan.scenario = plan.scenario.with_retry_knot_rate(self.part.capture.written_frame_time);
                within_memory(self.attempt(&plan))?
            } else {
                None
            };
            let Some(mut next) = next else { break };
            stages.append(&mut attempt.stages);
            if is_overdriven && !next.is_result() && !next.verdict.fails_between_knots {
                // The motors had less to spare than was taken.
                stages.append(&mut next.stages);
                plan.scenario.deratings.truncate(derated);
                exponent /= 2.0;
                continue;
            }
            // A knot may have had some reserve, which the first derating only takes away.
            exponent *= 1.7;
            best = Some(better(best, std::mem::replace(&mut attempt, next)));
        }
        stages.append(&mut attempt.stages);
        Ok(Attempt { stages, ..better(best, attempt) })
    }
}

/// `later`, unless `earlier` is a result and it is none, or one that asks more of a motor.
fn better(earlier: Option<Attempt>, later: Attempt) -> Attempt {
    let is_better = |own: &Attempt| {
        own.is_result() && (!later.is_result() || own.verdict.motor_demand < later.verdict.motor_demand)
    };
    earlier.filter(is_better).unwrap_or(later)
}

/// `None` if a further `attempt` was refused. More knots or a longer motion may not fit in memory, which is no fault of the problem.
pub(super) fn within_memory(attempt: Result<Attempt>) -> Result<Option<Attempt>> {
    match attempt {
        Err(Error::Input(_)) => Ok(None),
        attempt => attempt.map(Some),
    }
}
