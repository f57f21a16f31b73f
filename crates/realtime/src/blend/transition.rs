//! The best moment to go from one action to another.

use ballon_core::motion::geometry::Vec3;

use super::Blender;
use super::track::Track;

/// Seconds that are searched at the end of the first action and at the start of the second, and between the moments that are tried.
const SEARCH_TIME: f64 = 2.5;
const SEARCH_STEP: f64 = 1.0 / 30.0;
/// The m/s² at which a transition makes up a difference in speed, and the seconds that it may take.
const ACCELERATION: f64 = 2.0;
const TRANSITION_TIMES: [f64; 2] = [0.35, 1.2];
const SHORTEST_TIME: f64 = 0.15;
// Each cost is in metres of mean distance between the poses.
/// For each second of either action that is left out, or played twice.
const OMISSION_COST: f64 = 0.05;
/// For a transition that has no time at all.
const HURRY_COST: f64 = 0.3;
/// For each m/s of difference in speed.
const SPEED_COST: f64 = 0.02;
/// For two actions that are out of step, and in neither of which the feet are down together all along.
const CONTACT_COST: f64 = 0.15;

#[derive(Debug, Clone, Copy)]
pub struct Transition {
    /// The seconds of the first action and of the second at which it starts.
    pub times: [f64; 2],
    pub seconds: f64,
    /// The mean distance between the two poses during it, in metres.
    pub distance: f64,
    /// The difference between the two velocities, in m/s.
    pub speed_gap: f64,
    cost: f64,
}

impl Blender {
    /// The transition near the end of the action `from` and the start of `to` in which they are most alike. `None` if one is too short.
    /// `spare` are the seconds at that end and at that start which are there only to be blended.
    #[doc(hidden)]
    pub fn best_transition(&self, from: usize, to: usize, spare: [f64; 2]) -> Option<Transition> {
        let tracks = [&self.tracks[from], &self.tracks[to]];
        let shapes = tracks.map(|track| self.shapes(track));
        let grid = || (0..).map(|k| f64::from(k) * SEARCH_STEP).take_while(|time| *time <= SEARCH_TIME);
        let mut candidates = Vec::new();
        for leave in grid().map(|early| tracks[0].duration() - early).filter(|time| *time >= 0.0) {
            let leave = (leave / tracks[0].frame_time).floor() * tracks[0].frame_time;
            let phase = tracks[0].gait.position(leave).map(|position| position.phase);
            let in_step = phase.into_iter().flat_map(|phase| tracks[1].gait.times_at(phase));
            let unsynchronised = grid().filter(|&time| phase.is_none() || tracks[1].gait.position(time).is_none());
            let entries = in_step.take_while(|time| *time <= SEARCH_TIME).chain(unsynchronised);
            candidates.extend(entries.filter_map(|enter| transition(tracks, &shapes, [leave, enter], spare)));
        }
        candidates.into_iter().min_by(|a, b| a.cost.total_cmp(&b.cost))
    }

    /// In each frame, the body parts' positions in the root's frame.
    fn shapes(&self, track: &Track) -> Vec<Vec<Vec3>> {
        let (skeleton, body) = (&self.skeleton.skeleton, &self.skeleton.body);
        let parts = body.parts();
        let shape = |pose: &Vec<_>| {
            let world = skeleton.world(&body.rig.unrooted(skeleton, pose.clone(), &self.skeleton.usual));
            parts.iter().map(|(_, joint)| world[*joint].translation.vector).collect()
        };
        track.poses.iter().map(shape).collect()
    }
}

fn transition(
    tracks: [&Track; 2],
    shapes: &[Vec<Vec<Vec3>>; 2],
    times: [f64; 2],
    spare: [f64; 2],
) -> Option<Transition> {
    const SAMPLES: u32 = 6;
    let room = (tracks[0].duration() - times[0]).min(tracks[1].duration() - times[1]);
    if room < SHORTEST_TIME {
        return None;
    }
    let [before, after] = [0, 1].map(|own| tracks[own].travel(times[own], times[own] + SHORTEST_TIME).position);
    let speed_gap = (after - before).norm() / SHORTEST_TIME;
    let wanted = (speed_gap / ACCELERATION).clamp(TRANSITION_TIMES[0], TRANSITION_TIMES[1]);
    let seconds = wanted.min(room);

    let start = tracks[0].gait.position(times[0]).zip(tracks[1].gait.position(times[1]));
    let (mut distance, mut clashes, mut stands) = (0.0, 0.0, [true; 2]);
    for elapsed in (0..SAMPLES).map(|sample| seconds * f64::from(sample) / f64::from(SAMPLES - 1)) {
        let in_step = start.zip(tracks[0].gait.position(times[0] + elapsed));
        let later = in_step.map(|((from, to), now)| tracks[1].gait.time_after(&to, now.count() - from.count()));
        let at = [times[0] + elapsed, later.unwrap_or(times[1] + elapsed)];
        let frames = [0, 1].map(|own| (tracks[own].within(at[own]) / tracks[own].frame_time).round() as usize);
        let gaps = shapes[0][frames[0]].iter().zip(&shapes[1][frames[1]]).map(|(a, b)| (a - b).norm());
        distance += gaps.sum::<f64>() / (shapes[0][0].len() as f64 * f64::from(SAMPLES));
        let down = [0, 1].map(|own| tracks[own].feet[frames[own]].map(|foot| foot.is_down));
        let is_stepping = later.is_some_and(|time| tracks[1].gait.position(time).is_some());
        clashes += f64::from(!is_stepping && down[0] != down[1]) / f64::from(SAMPLES);
        stands = [0, 1].map(|own| stands[own] && down[own] == [true; 2]);
    }
    // At best it starts as the first action ends, and ends as the second starts.
    let best = [tracks[0].duration() - spare[0].max(seconds), (spare[1] - seconds).max(0.0)];
    let omitted = (times[0] - best[0]).abs() + (times[1] - best[1]).abs();
    let cost = distance
        + OMISSION_COST * omitted
        + HURRY_COST * (1.0 - seconds / wanted)
        + SPEED_COST * speed_gap
        + if stands.contains(&true) { 0.0 } else { CONTACT_COST * clashes };
    Some(Transition { times, seconds, distance, speed_gap, cost })
}
