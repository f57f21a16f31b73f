//! The time warp that keeps actions in step.
//!
//! Actions that are stepping share one phase, which advances at their blended cadence, so their feet land together. A walk and a run still
//! lift their feet at different phases. So each leg's stance is warped once more, to the blended duty factor, and they lift together too.

use ballon_core::capture::RootFrame;

use super::Blender;
use super::gait::GaitPosition;
use super::state::BlendState;

/// An action that is out of step catches up at no more than this share of the gait's own rate.
const SLEW: f64 = 0.5;

impl Blender {
    /// The stepping action with the most weight in the legs, and where it is.
    pub(super) fn leader(&self, state: &BlendState) -> Option<(usize, GaitPosition)> {
        let weight = |action: usize| state.playbacks[action].leg_weight();
        self.stepping(state).filter(|(own, _)| weight(*own) > 0.0).max_by(|a, b| weight(a.0).total_cmp(&weight(b.0)))
    }

    fn stepping<'a>(&'a self, state: &'a BlendState) -> impl Iterator<Item = (usize, GaitPosition)> + 'a {
        let position =
            |&action: &usize| Some((action, self.tracks[action].gait.position(state.playbacks[action].time)?));
        state.active.iter().filter_map(position)
    }

    /// Advances every action, and the root by their blended travel.
    pub(super) fn advance_clocks(&self, state: &mut BlendState, time_step: f64) {
        // The leader's phase, and the steps that it takes.
        let pace = self.leader(state).map(|(leader, from)| {
            let (total, step_time) = self.stepping(state).fold((0.0, 0.0), |(total, sum), (action, position)| {
                let weight = state.playbacks[action].leg_weight();
                (total + weight, sum + weight * position.step_time)
            });
            let steps = time_step * total / step_time;
            let to = self.tracks[leader].gait.position(state.playbacks[leader].time + steps * from.step_time);
            (from.phase, to.map_or(steps, |to| to.count() - from.count()))
        });
        let mut travel = RootFrame::default();
        for &action in &state.active {
            let (track, playback) = (&self.tracks[action], &mut state.playbacks[action]);
            let time = match pace.zip(track.gait.position(playback.time)) {
                Some(((phase, steps), position)) => {
                    let lag = (phase - position.phase + 1.0).rem_euclid(2.0) - 1.0;
                    track.gait.time_after(&position, steps + lag.clamp(-SLEW * steps, SLEW * steps))
                }
                None => playback.time + time_step,
            };
            let own = track.travel(playback.time, time);
            travel.position += playback.leg_weight() * own.position;
            travel.yaw += playback.leg_weight() * own.yaw;
            playback.time = track.within(time);
        }
        state.root = state.root.then(&travel);
        (0..2).for_each(|leg| self.warp_leg(state, leg));
    }

    fn warp_leg(&self, state: &mut BlendState, leg: usize) {
        let (mut total, mut duty, mut leading) = (0.0, 0.0, (0.0, 0.0));
        for (action, position) in self.stepping(state) {
            let weight = state.playbacks[action].weights[leg];
            if let Some(stride) = self.tracks[action].gait.stride(&position, leg) {
                (total, duty) = (total + weight, duty + weight * stride.duty);
                leading = if weight > leading.0 { (weight, stride.share) } else { leading };
            }
        }
        // Within a stride the duty factor can only fall. A foot that landed for a run would be left far behind by a walk's stance.
        let (_, share) = leading;
        let stride = (total > 0.0).then(|| match state.legs[leg].stride {
            Some((last, was)) if last <= share => (share, (duty / total).clamp(was - (share - last), was)),
            _ => (share, duty / total),
        });
        state.legs[leg].stride = stride;
        for &action in &state.active {
            let (gait, playback) = (&self.tracks[action].gait, &mut state.playbacks[action]);
            let own = gait.position(playback.time).and_then(|position| gait.stride(&position, leg));
            playback.leg_times[leg] =
                own.zip(stride).map_or(playback.time, |(own, (_, duty))| gait.warped_time(&own, duty));
        }
    }
}
