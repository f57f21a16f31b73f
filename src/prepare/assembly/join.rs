//! The `join` edit's draft: a cross-fade from the motion so far into another clip, at the moment when they are most alike.

use std::sync::Arc;

use ballon_core::capture::Capture;
use ballon_core::error::Result;
use ballon_core::motion::geometry::Vec3;
use ballon_realtime::{ActionState, Blender, Ending, Group, Priorities, Transition};

use super::{Draft, normalised, own_action, with_followers};
use crate::edits::Numbering;
use crate::prepare::Source;
use crate::problem::{PlacedEdit, Problem};

/// The most by which the two clips may differ in their transition, for the reference adult: metres of mean distance between the body
/// parts, and m/s for each second of the transition.
const MOST_DISTANCE: f64 = 0.28;
const MOST_ACCELERATION: f64 = 5.0;
// The blender's actions.
const FIRST: usize = 0;
const SECOND: usize = 1;

impl Problem {
    /// It also numbers the draft's frames in `source`.
    pub(super) fn joined(&self, source: &mut Source, own: &Capture, placed: &PlacedEdit) -> Result<Draft> {
        let other = self.other_motion(placed, true, &mut source.warnings)?;
        let skeleton = normalised(own);
        // The second clip starts on the step on which the first ends.
        let step = own.contacts().last().map_or(0.0, |(_, ground)| ground - own.floor);
        let ground = other.capture.contacts()[0].1 - step * other.skeleton.leg_length() / skeleton.leg_length();
        let (second, frame_rate) = self.other_action(&other, &other.capture, own, ground)?;
        let actions = [own_action(own, &skeleton), second.with_ending(Ending::Holds)];
        let blender = Blender::on(Arc::clone(&skeleton), &actions);
        let Transition { times, seconds, .. } = matched(&blender, own, placed, &other.title)?;

        let frame_time = own.clip.frame_time;
        let kept = (times[FIRST] / frame_time).round() as usize + 1;
        let mut poses = own.clip.poses[..kept].to_vec();
        let mut down = own.feet_down()[..kept].to_vec();
        let mut numbers: Vec<f64> = source.frames.time_map().take(kept).collect();
        let mut state = blender.state();
        blender.start_at(&mut state, FIRST, Priorities::all(1.0), 0.0, Some(times[FIRST]));
        blender.place_on(&mut state, FIRST, own.floor);
        blender.advance(&mut state, 0.0);
        blender.start_at(&mut state, SECOND, Priorities::all(1.0), seconds, Some(times[SECOND]));
        blender.stop_in(&mut state, FIRST, seconds);

        let (second_starts, last) = (source.frames.all.last.fractional(1.0), other.capture.last_frame() as f64);
        let mut transition = kept - 1..kept;
        while f64::from(state.time(SECOND)) + 0.99 * frame_time <= last / frame_rate {
            let (pose, feet_down) = blender.advance(&mut state, frame_time);
            poses.push(with_followers(own, pose, &own.clip.poses[kept - 1]));
            down.push(feet_down);
            let time = |action: usize| f64::from(state.time(action));
            numbers.push(match state.weight(FIRST, Group::LeftLeg) > 0.5 {
                true => source.frames.fractional(time(FIRST) / frame_time),
                false => second_starts + time(SECOND) * frame_rate,
            });
            if state.action_state(FIRST) != ActionState::Inactive {
                transition.end = poses.len();
            }
        }
        // The next clip is numbered on from this one's last frame, which may lie a little after the draft's.
        numbers.pop();
        numbers.push(second_starts + last);
        source.frames = Numbering::uneven(numbers);
        source.transitions.push(source.frames.number(&transition));
        source.period = None;
        Ok(Draft { poses, feet_down: down, travel: Vec3::zeros() })
    }
}

/// The best transition, or why there is none.
fn matched(blender: &Blender, own: &Capture, placed: &PlacedEdit, title: &str) -> Result<Transition> {
    let refuse = |cause: String, remedy: &str| placed.origin.error(&format!("cannot match {title}: {cause}"), remedy);
    let Some(transition) = blender.best_transition(FIRST, SECOND) else {
        return Err(refuse("one of the clips is too short to blend".to_owned(), "use at least 0.3 s of each"));
    };
    let Transition { distance, speed_gap, seconds, .. } = transition;
    let between = "join a clip between them that goes from the one to the other, or choose other `frames`";
    if distance > MOST_DISTANCE * own.body.size() {
        let cause = format!("where the two are most alike, their poses are {:.0} cm apart on average", 100.0 * distance);
        Err(refuse(cause, between))
    } else if speed_gap > MOST_ACCELERATION * seconds {
        Err(refuse(format!("their velocities differ by {speed_gap:.1} m/s, with {seconds:.1} s to make that up"), between))
    } else {
        Ok(transition)
    }
}
