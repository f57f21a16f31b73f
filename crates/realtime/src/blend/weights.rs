//! Each action's weight in each group, from the priorities and the states.
//!
//! Actions that run share a group in proportion to their priorities: `w_i = P_i / Σ P`. An action that has faded in as far as `a_i` runs for
//! the levels from 0 to `a_i`, and its weight is the mean of its shares over all the levels at which any action runs. So the weights are
//! continuous, and change no faster for a priority of 1,000 than for one of 1. While `Σ a < 1`, the rest pose has the remainder.

use ballon_core::motion::curve::smoothstep;

use super::group::GROUPS;
use super::state::Playback;

/// `active` are the indices of the rest pose and then of the actions that are not inactive.
pub(super) fn update(playbacks: &mut [Playback], active: &[usize]) {
    let (rest, actions) = (active[0], &active[1..]);
    for group in 0..GROUPS {
        actions.iter().for_each(|&action| playbacks[action].weights[group] = 0.0);
        let level = |playback: &Playback| smoothstep(playback.presence[group]);
        let priority = |playback: &Playback| playback.log_priorities[group].exp();
        let mut reached = 0.0;
        loop {
            let running = actions.iter().map(|&action| &playbacks[action]).filter(|own| level(own) > reached);
            let (next, total) =
                running.fold((1.0_f64, 0.0), |(next, total), own| (next.min(level(own)), total + priority(own)));
            if total == 0.0 {
                break;
            }
            for &action in actions {
                let own = &mut playbacks[action];
                if level(own) > reached {
                    own.weights[group] += (next - reached) * priority(own) / total;
                }
            }
            reached = next;
        }
        let claimed = actions.iter().map(|&action| level(&playbacks[action])).sum::<f64>().min(1.0);
        // A cross-fade's two levels add up to 1, but for rounding.
        let claimed = if claimed > 1.0 - 1e-9 { 1.0 } else { claimed };
        if reached > 0.0 {
            actions.iter().for_each(|&action| playbacks[action].weights[group] *= claimed / reached);
        }
        playbacks[rest].weights[group] = 1.0 - claimed;
    }
}
