//! The `join` edit's draft: a cross-fade from the motion so far into another clip, at the moment when they are most alike.
//!
//! A steady gait at the first clip's end or the second's start is given one more stride, so that the cross-fade need use up neither clip.

use std::borrow::Cow;
use std::sync::Arc;

use ballon_core::capture::Capture;
use ballon_core::contact::Footprint;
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
/// A stride is steady if its ends are this many metres apart in pose, and its stances last under this many seconds.
const STEADY_MISMATCH: f64 = 0.04;
const LONGEST_STANCE: f64 = 1.2;
// The blender's actions.
const FIRST: usize = 0;
const SECOND: usize = 1;

impl Problem {
    /// It also numbers the draft's frames in `source`.
    pub(super) fn joined(&self, source: &mut Source, so_far: &Capture, placed: &PlacedEdit) -> Result<Draft> {
        let other = self.other_motion(placed, true, &mut source.warnings)?;
        let skeleton = normalised(so_far);
        let own = &*with_spare_stride(so_far, source.period, so_far.footprints.iter().rev());
        let next = &*with_spare_stride(&other.capture, other.period, other.capture.footprints.iter());
        let spare =
            [(own, so_far), (next, &other.capture)].map(|(is, was)| (is.clip.frames() - was.clip.frames()) as f64);

        // The second clip starts on the step on which the first ends.
        let step = own.contacts().last().map_or(0.0, |(_, ground)| ground - own.floor);
        let ground = next.contacts()[0].1 - step * other.skeleton.leg_length() / skeleton.leg_length();
        let (second, frame_rate) = self.other_action(&other, next, own, ground)?;
        let actions = [own_action(own, &skeleton), second.with_ending(Ending::Holds)];
        let blender = Blender::on(Arc::clone(&skeleton), &actions);
        let best =
            blender.best_transition(FIRST, SECOND, [spare[FIRST] * own.clip.frame_time, spare[SECOND] / frame_rate]);
        let Transition { times, seconds, .. } = matched(best, own, placed, &other.title)?;

        let frame_time = own.clip.frame_time;
        let kept = (times[FIRST] / frame_time).round() as usize + 1;
        let mut poses = own.clip.poses[..kept].to_vec();
        let mut down = own.feet_down()[..kept].to_vec();
        // The numbers stand still in the spare strides.
        let second_starts = source.frames.all.last.fractional(1.0);
        let first_number = |frame: f64| source.frames.fractional(frame).min(second_starts - 1.0);
        let second_number = |frame: f64| second_starts + (frame - spare[SECOND]).max(0.0);
        let mut numbers: Vec<f64> = (0..kept).map(|frame| first_number(frame as f64)).collect();
        let mut state = blender.state();
        blender.start_at(&mut state, FIRST, Priorities::all(1.0), 0.0, Some(times[FIRST]));
        blender.place_on(&mut state, FIRST, own.floor);
        blender.advance(&mut state, 0.0);
        blender.start_at(&mut state, SECOND, Priorities::all(1.0), seconds, Some(times[SECOND]));
        blender.stop_in(&mut state, FIRST, seconds);

        let last = next.last_frame() as f64;
        let mut transition = kept - 1..kept;
        while f64::from(state.time(SECOND)) + 0.99 * frame_time <= last / frame_rate {
            let (pose, feet_down) = blender.advance(&mut state, frame_time);
            poses.push(with_followers(own, pose, &own.clip.poses[kept - 1]));
            down.push(feet_down);
            let time = |action: usize| f64::from(state.time(action));
            numbers.push(match state.weight(FIRST, Group::LeftLeg) > 0.5 {
                true => first_number(time(FIRST) / frame_time),
                false => second_number(time(SECOND) * frame_rate),
            });
            if state.action_state(FIRST) != ActionState::Inactive {
                transition.end = poses.len();
            }
        }
        // The next clip is numbered on from this one's last frame, which may lie a little after the draft's.
        numbers.pop();
        numbers.push(second_number(last));
        source.frames = Numbering::uneven(numbers);
        source.transitions.push(source.frames.number(&transition));
        source.period = None;
        Ok(Draft { poses, feet_down: down, travel: Vec3::zeros() })
    }
}

/// `capture` with one more stride, if it loops or has a steady one at the first of `footprints`, which are its own from one end.
fn with_spare_stride<'a>(
    capture: &'a Capture,
    period: Option<usize>,
    footprints: impl Iterator<Item = &'a Footprint>,
) -> Cow<'a, Capture> {
    if let Some(period) = period {
        return Cow::Owned(capture.twice(period));
    }
    let (frames, size) = (capture.clip.frames(), capture.body.size());
    let outermost: Vec<&Footprint> = footprints.take(3).collect();
    let is_brief = |print: &&Footprint| print.frames.len() as f64 * capture.clip.frame_time < LONGEST_STANCE;
    let whole = outermost.iter().filter(|print| 0 < print.frames.start && print.frames.end < frames);
    let strides = whole.filter_map(|print| capture.stride_at(print.limb, (print.frames.start + print.frames.end) / 2));
    let best = strides.min_by(|a, b| a.mismatch.total_cmp(&b.mismatch));
    match best.filter(|stride| stride.mismatch < STEADY_MISMATCH * size && outermost.iter().all(is_brief)) {
        Some(stride) => Cow::Owned(capture.with_repeat(&stride.frames, &stride.travel)),
        None => Cow::Borrowed(capture),
    }
}

/// The `best` transition, or why there is none.
fn matched(best: Option<Transition>, own: &Capture, placed: &PlacedEdit, title: &str) -> Result<Transition> {
    let refuse = |cause: String, remedy: &str| placed.origin.error(&format!("cannot match {title}: {cause}"), remedy);
    let Some(transition) = best else {
        return Err(refuse("one of the clips is too short to blend".to_owned(), "use at least 0.3 s of each"));
    };
    let Transition { distance, speed_gap, seconds, .. } = transition;
    let between = "join a clip between them that goes from the one to the other, or choose other `frames`";
    if distance > MOST_DISTANCE * own.body.size() {
        let cause =
            format!("where the two are most alike, their poses are {:.0} cm apart on average", 100.0 * distance);
        Err(refuse(cause, between))
    } else if speed_gap > MOST_ACCELERATION * seconds {
        Err(refuse(
            format!("their velocities differ by {speed_gap:.1} m/s, with {seconds:.1} s to make that up"),
            between,
        ))
    } else {
        Ok(transition)
    }
}
