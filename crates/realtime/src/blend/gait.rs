//! An action's steps, by which actions are kept in time with each other.
//!
//! A step lasts from one foot's touchdown to the other's. A gait's position counts steps, and its phase runs from 0 at a left touchdown,
//! through 1 at a right one, to 2. A stride is one foot's two steps, and its duty factor the share of them for which that foot is down.

use std::ops::RangeInclusive;

use ballon_core::motion::filter::runs;

/// Seconds. Touchdowns that are closer are a landing on both feet, and those further apart have a pause between them.
const STEP_TIMES: RangeInclusive<f64> = 0.12..=1.3;
/// A gait whose outermost touchdown is within this many steps of the clip's end is taken to go on beyond it.
const OPEN_END: f64 = 1.15;
/// A loop's contacts are laid end to end this many times, of which the second is at time 0.
const TILES: usize = 4;

#[derive(Debug, Clone, Copy)]
struct Step {
    /// The leg that lands at its start.
    leg: usize,
    start: f64,
    seconds: f64,
    /// Whether the next step starts where this one ends.
    continues: bool,
    /// Of the stride that it starts.
    duty: Option<f64>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Gait {
    steps: Vec<Step>,
}

/// A moment of a gait.
#[derive(Debug, Clone, Copy)]
pub(super) struct GaitPosition {
    step: usize,
    /// Of that step, from 0 to 1.
    share: f64,
    pub phase: f64,
    /// The step's length in seconds.
    pub step_time: f64,
}

impl GaitPosition {
    /// In steps, from the gait's first.
    pub fn count(&self) -> f64 {
        self.step as f64 + self.share
    }
}

/// A moment of one leg's stride.
#[derive(Debug, Clone, Copy)]
pub(super) struct StridePosition {
    step: usize,
    /// Of the stride, from 0 at its touchdown to 1 at the next.
    pub share: f64,
    pub duty: f64,
}

impl Gait {
    pub fn new(feet_down: &[[bool; 2]], frame_time: f64, loops: bool) -> Self {
        let period = feet_down.len() - 1;
        let (frames, first) = if loops { (TILES * period, period) } else { (feet_down.len(), 0) };
        let time = |frame: usize| (frame as f64 - first as f64) * frame_time;
        let down = |leg: usize, frame: usize| feet_down[if loops { frame % period } else { frame }][leg];
        let stances = [0, 1].map(|leg| runs((0..frames).map(|frame| down(leg, frame))));
        let landings =
            |leg: usize| stances[leg].iter().filter(|own| own.start > 0).map(move |own| (time(own.start), leg));
        let mut touchdowns: Vec<(f64, usize)> = landings(0).chain(landings(1)).collect();
        touchdowns.sort_by(|a, b| a.0.total_cmp(&b.0));

        let is_step = |a: &(f64, usize), b: &(f64, usize)| a.1 != b.1 && STEP_TIMES.contains(&(b.0 - a.0));
        let mut steps = Vec::new();
        for run in touchdowns.chunk_by(is_step).filter(|run| run.len() > 2) {
            let run = extended(run, time(0)..=time(frames - 1));
            let first = steps.len();
            for (rank, pair) in run.windows(2).enumerate() {
                let (start, leg) = pair[0];
                let lifts = stances[leg].iter().filter(|own| own.end < frames).map(|own| time(own.end - 1));
                let lift = { lifts }.find(|lift| *lift >= start);
                let seconds = pair[1].0 - start;
                let duty = lift.zip(run.get(rank + 2)).filter(|(lift, next)| *lift < next.0).map(|(lift, next)| {
                    ((lift - start).min(seconds) / seconds + (lift - pair[1].0).max(0.0) / (next.0 - pair[1].0)) / 2.0
                });
                steps.push(Step { leg, start, seconds, continues: rank + 2 < run.len(), duty });
            }
            // A stride whose lift-off the clip does not show is like the same foot's last or next.
            for step in first..steps.len() - 1 {
                let like = [step.checked_sub(2).filter(|&last| last >= first), Some(step + 2)];
                steps[step].duty = steps[step].duty.or(like.into_iter().find_map(|other| steps.get(other?)?.duty));
            }
        }
        Self { steps }
    }

    /// `None` where the action is not stepping.
    pub fn position(&self, time: f64) -> Option<GaitPosition> {
        let step = self.steps.partition_point(|step| step.start <= time).checked_sub(1)?;
        let Step { leg, start, seconds, .. } = self.steps[step];
        let share = (time - start) / seconds;
        (share <= 1.0).then_some(GaitPosition { step, share, phase: leg as f64 + share, step_time: seconds })
    }

    /// The time that is `steps` after `position`.
    pub fn time_after(&self, position: &GaitPosition, steps: f64) -> f64 {
        self.time_from(position.step, position.share + steps)
    }

    fn time_from(&self, mut step: usize, mut steps: f64) -> f64 {
        while steps > 1.0 && self.steps[step].continues {
            (step, steps) = (step + 1, steps - 1.0);
        }
        self.steps[step].start + steps * self.steps[step].seconds
    }

    /// The times from 0 on at which the gait has `phase`, in rising order.
    pub fn times_at(&self, phase: f64) -> impl Iterator<Item = f64> + '_ {
        let own = self.steps.iter().filter(move |step| step.leg == phase as usize % 2);
        own.map(move |step| step.start + phase.fract() * step.seconds).filter(|time| *time >= 0.0)
    }

    pub fn stride(&self, position: &GaitPosition, leg: usize) -> Option<StridePosition> {
        let is_own = self.steps[position.step].leg == leg;
        let step = position.step.checked_sub(usize::from(!is_own))?;
        let duty = self.steps[step].duty.filter(|_| self.steps[step].continues)?;
        Some(StridePosition { step, share: (position.count() - step as f64) / 2.0, duty })
    }

    /// The time at which the leg shows `stride`, when its stance is stretched to the duty factor `duty`.
    pub fn warped_time(&self, stride: &StridePosition, duty: f64) -> f64 {
        let share = if stride.share < duty {
            stride.share * stride.duty / duty
        } else {
            stride.duty + (stride.share - duty) * (1.0 - stride.duty) / (1.0 - duty)
        };
        self.time_from(stride.step, 2.0 * share)
    }
}

/// A gait's touchdowns, with a stride more at each end at which the `clip` cuts it.
fn extended(touchdowns: &[(f64, usize)], clip: RangeInclusive<f64>) -> Vec<(f64, usize)> {
    let (head, tail) = (&touchdowns[..3], &touchdowns[touchdowns.len() - 3..]);
    let shifted = |own: &[(f64, usize)], by: f64| [0, 1].map(|rank| (own[rank].0 + by, own[rank].1));
    let starts_open = head[0].0 - clip.start() < OPEN_END * (head[2].0 - head[1].0);
    let ends_open = clip.end() - tail[2].0 < OPEN_END * (tail[1].0 - tail[0].0);
    let before = starts_open.then(|| shifted(head, head[0].0 - head[2].0));
    let after = ends_open.then(|| shifted(&tail[1..], tail[2].0 - tail[0].0));
    before.into_iter().flatten().chain(touchdowns.iter().copied()).chain(after.into_iter().flatten()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A loop of `period` frames, each foot being down for `stance` of them, with the left landing in frame `landing`.
    fn contacts(period: usize, stance: usize, landing: usize) -> Vec<[bool; 2]> {
        let down = |frame: usize, leg: usize| (frame + 2 * period - landing - leg * period / 2) % period <= stance;
        (0..=period).map(|frame| [down(frame, 0), down(frame, 1)]).collect()
    }

    #[test]
    fn a_walk_and_a_run_that_are_warped_to_one_duty_factor_lift_and_land_together() {
        let gaits = [(60, 38, 7), (40, 12, 31)].map(|(period, stance, landing)| {
            (Gait::new(&contacts(period, stance, landing), 0.02, true), period, stance, landing)
        });
        for (gait, period, stance, landing) in &gaits {
            for share in (0..50).map(|k| 0.01 + f64::from(k) / 50.0) {
                let position = gait.position(gait.times_at(2.0 * share).next().unwrap()).unwrap();
                let frame = gait.warped_time(&gait.stride(&position, 0).unwrap(), 0.46) / 0.02;
                let since_landing = (frame - *landing as f64).rem_euclid(*period as f64);
                assert_eq!(since_landing <= *stance as f64, share < 0.46, "{share} of a period of {period}");
            }
        }
    }

    #[test]
    fn hopping_on_both_feet_is_no_gait() {
        let hops: Vec<[bool; 2]> = (0..200).map(|frame| [frame % 30 < 12, (frame + 29) % 30 < 12]).collect();
        assert!(Gait::new(&hops, 0.02, false).steps.is_empty());
    }
}
