//! Where a sketch means each foot to be planted. Drawn feet slide and hover, and a drawn body does not fall as a real one
//! does, so height decides here and not speed.

use std::ops::Range;

use super::ContactDetector;
use crate::contact::Footprint;
use crate::humanoid::{Extremity, Side};
use crate::motion::filter::{median_point, runs};
use crate::motion::geometry::{UP, Vec3, level, yaw_of};

/// Metres. In a key pose, a sole this near to the floor is on it.
const KEY_HEIGHT: f64 = 0.06;
/// Metres. The same in a sketch that has all its frames. It is lower, so that a rising foot is released sooner.
const CLIP_HEIGHT: f64 = 0.025;
/// Metres. A drawn foot that strays no further than this is meant to stay.
pub const MAX_DRAWN_SLIP: f64 = 0.25;
/// Metres. A foot above the floor is planted only if two keys hold it as still as this.
const STILL_DISTANCE: f64 = 0.02;
/// Metres. The least distance along the floor between footprints on two steps.
const MIN_TREAD: f64 = 0.2;
/// The share of the time from one key to the next for which both feet are down in a step.
const DOUBLE_SUPPORT: f64 = 0.15;

/// An interval in which a sketch means a foot to be planted.
#[derive(Debug, Clone)]
pub struct DrawnStance {
    pub side: Side,
    pub frames: Range<usize>,
    /// The ground under the ball of the foot.
    pub position: Vec3,
    /// The way that the foot points, in radians to the left.
    pub yaw: f64,
    /// How far the foot is drawn to move meanwhile, in metres.
    pub slide: f64,
}

impl ContactDetector<'_> {
    /// The stances of a sketch over a level floor, in order of landing. `footprints` are [its own](Self::footprints), and
    /// `keys` are the frames that were drawn, unless all were.
    pub fn drawn_stances(&self, footprints: &[Footprint], keys: Option<&[usize]>) -> Vec<DrawnStance> {
        let mut stances = Vec::new();
        for side in Side::BOTH {
            let intervals = match keys {
                Some(keys) => self.down_in_keys(side, keys),
                None => self.down_in_frames(side, footprints),
            };
            stances.extend(intervals.into_iter().map(|frames| self.drawn_stance(side, frames)));
        }
        // There is no step where a foot also stands lower. A foot that is still up there is at the top of a jump.
        let positions: Vec<Vec3> = stances.iter().map(|stance| stance.position).collect();
        stances.retain(|stance| {
            let mut gaps = positions.iter().map(|other| (stance.position - other) / self.body.size());
            !gaps.any(|gap| gap.y > KEY_HEIGHT && level(&gap).norm() < MIN_TREAD)
        });
        add_double_support(&mut stances, keys.unwrap_or_default());
        stances.sort_by_key(|stance| stance.frames.start);
        stances
    }

    /// The ball's position along the floor, with the sole's height above it, both scaled to the reference adult.
    fn foot_at(&self, side: Side, frame: usize) -> Vec3 {
        let ball = self.body.soles[side.index()].ball.position(&self.world[frame]);
        (level(&ball) + self.sole_height(side, frame) * UP) / self.body.size()
    }

    fn down_in_keys(&self, side: Side, keys: &[usize]) -> Vec<Range<usize>> {
        let at = |key: usize| self.foot_at(side, keys[key]);
        let is_still = |key: usize| {
            let mut neighbours = key.saturating_sub(1)..(key + 2).min(keys.len());
            neighbours.any(|near| near != key && (at(near) - at(key)).norm() < STILL_DISTANCE)
        };
        // While the other foot is on the floor, a still one may only be held up.
        let other_stands = |key: usize| self.foot_at(side.other(), keys[key]).y < KEY_HEIGHT;
        let down: Vec<usize> =
            (0..keys.len()).filter(|&key| at(key).y < KEY_HEIGHT || (is_still(key) && !other_stands(key))).collect();
        let stays = |&a: &usize, &b: &usize| a + 1 == b && (at(a) - at(b)).norm() < MAX_DRAWN_SLIP;
        down.chunk_by(stays).map(|own| keys[own[0]]..keys[own[own.len() - 1]] + 1).collect()
    }

    fn down_in_frames(&self, side: Side, footprints: &[Footprint]) -> Vec<Range<usize>> {
        /// Seconds to each side of its middle within which a stance on a step must be level.
        const LEVEL_TIME: f64 = 0.1;
        let count = self.world.len();
        let at = |frame: usize| self.foot_at(side, frame);
        let speed = |side: Side, frame: usize| {
            level(&(self.foot_at(side, (frame + 1).min(count - 1)) - self.foot_at(side, frame.saturating_sub(1))))
                .norm()
        };
        let mut intervals = Vec::new();
        for low in runs((0..count).map(|frame| at(frame).y < CLIP_HEIGHT)) {
            // A foot that skates along the floor is stepping whenever it is much the faster of the two.
            let skates = (at(low.end - 1) - at(low.start)).norm() > MAX_DRAWN_SLIP;
            let stands = |frame: usize| !skates || speed(side, frame) <= 1.5 * speed(side.other(), frame) + 1e-4;
            let standing = runs(low.clone().map(stands));
            intervals.extend(standing.into_iter().map(|run| low.start + run.start..low.start + run.end));
        }
        // The top of a floaty jump is slow, but it is never level.
        let is_level = |frames: &Range<usize>| {
            let middle = frames.start.midpoint(frames.end);
            let reach = (LEVEL_TIME / self.frame_time).ceil() as usize;
            let ends = [middle.saturating_sub(reach), (middle + reach).min(count - 1)];
            ends.iter().any(|&near| (at(near).y - at(middle).y).abs() < STILL_DISTANCE / 10.0)
        };
        let on_steps = footprints.iter().filter(|print| {
            print.limb == Extremity::Foot(side)
                && print.frames.clone().all(|frame| at(frame).y >= CLIP_HEIGHT)
                && is_level(&print.frames)
        });
        intervals.extend(on_steps.map(|print| print.frames.clone()));
        intervals
    }

    fn drawn_stance(&self, side: Side, frames: Range<usize>) -> DrawnStance {
        let sole = &self.body.soles[side.index()];
        let size = self.body.size();
        let place = median_point(frames.clone().map(|frame| self.foot_at(side, frame)));
        let ahead = self.world[frames.clone()].iter().map(|pose| sole.ball.position(pose) - sole.heel.position(pose));
        let slide = size * level(&(self.foot_at(side, frames.end - 1) - self.foot_at(side, frames.start))).norm();
        let height = self.environment.floor.origin.y + if place.y < KEY_HEIGHT { 0.0 } else { size * place.y };
        DrawnStance { side, position: size * level(&place) + height * UP, yaw: yaw_of(&ahead.sum()), slide, frames }
    }
}

/// Where one foot stands from a key to the next, makes the other leave a little after the first and land a little before the
/// second.
fn add_double_support(stances: &mut [DrawnStance], keys: &[usize]) {
    let drawn: Vec<Range<usize>> = stances.iter().map(|stance| stance.frames.clone()).collect();
    for pair in keys.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        if !drawn.iter().any(|frames| frames.start <= from && to < frames.end) {
            continue;
        }
        let overlap = (DOUBLE_SUPPORT * (to - from) as f64) as usize;
        for DrawnStance { frames, .. } in stances.iter_mut() {
            if frames.end == from + 1 {
                frames.end += overlap;
            }
            if frames.start == to {
                frames.start -= overlap;
            }
        }
    }
}
