//! A foot's steps, as distinct from its slips.

use crate::humanoid::Side;
use crate::motion::filter::runs;

/// Seconds. A foot that is down again sooner has only slipped or rocked.
const SHORTEST_STEP: f64 = 0.16;

/// `feet_down` without the lifts that are too brief to be steps. In a motion that `loops`, the last frame repeats the first.
pub fn whole_stances(mut feet_down: Vec<[bool; 2]>, frame_time: f64, loops: bool) -> Vec<[bool; 2]> {
    let frames = feet_down.len();
    let (period, span) = if loops && frames > 1 { (frames - 1, 2 * frames) } else { (frames, frames) };
    for foot in Side::BOTH.map(Side::index) {
        for lift in runs((0..span).map(|frame| !feet_down[frame % period][foot])) {
            if lift.start > 0 && lift.end < span && (lift.len() as f64) * frame_time < SHORTEST_STEP {
                lift.for_each(|frame| feet_down[frame % period][foot] = true);
            }
        }
    }
    if period < frames {
        feet_down[period] = feet_down[0];
    }
    feet_down
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_brief_lift_is_no_step_even_across_a_loops_seam() {
        let marks = |text: &str| text.chars().map(|mark| [mark == '#', false]).collect::<Vec<[bool; 2]>>();
        assert_eq!(whole_stances(marks(".##.#......##."), 0.05, false), marks(".####......##."));
        assert_eq!(whole_stances(marks(".###......##.."), 0.05, true), marks("####......####"));
    }
}
