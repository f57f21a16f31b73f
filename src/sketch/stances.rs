//! Where a sketch means each foot to be planted, however it slides or hovers.

use std::ops::Range;

use ballon_core::capture::Capture;
use ballon_core::humanoid::{Extremity, Side};
use ballon_core::motion::Pose;
use ballon_core::motion::filter::{median_point, runs};
use ballon_core::motion::geometry::{UP, Vec3, level, yaw_of};

// Metres for the reference adult.
/// A key's sole this near to the floor is on it. Between keys, or in a clip, a foot that leaves passes the second sooner.
const ON_THE_FLOOR: (f64, f64) = (0.06, 0.025);
/// A foot that strays no further than this is meant to stay.
pub(super) const SLIP: f64 = 0.25;
/// One that is as high as a step is planted only if two keys hold it as still as this.
const STILL: f64 = 0.02;
/// The least distance along the floor between footprints on two steps.
const TREAD: f64 = 0.2;
/// The share of the time to the next key for which both feet are down in a step.
const BOTH_DOWN: f64 = 0.15;

#[derive(Debug, Clone)]
pub(super) struct Stance {
    pub side: Side,
    pub frames: Range<usize>,
    /// The ground under the ball of the foot, and the way that the foot points.
    pub position: Vec3,
    pub yaw: f64,
    /// How far the foot is drawn to move meanwhile.
    pub slide: f64,
}

struct StanceFinder<'a> {
    sketch: &'a Capture,
    world: &'a [Pose],
}

impl StanceFinder<'_> {
    /// The ball's place, at the height of the sole's lowest point above the floor, for the reference adult.
    fn at(&self, side: Side, frame: usize) -> Vec3 {
        let (sole, pose) = (&self.sketch.body.soles[side.index()], &self.world[frame]);
        let height = sole.points().map(|point| point.ground(pose)).fold(f64::INFINITY, f64::min) - self.sketch.floor;
        (level(&sole.ball.position(pose)) + height * UP) / self.sketch.body.size()
    }

    fn in_keys(&self, side: Side, keys: &[usize]) -> Vec<Range<usize>> {
        let at = |key: usize| self.at(side, keys[key]);
        let is_held = |key: usize| {
            (key.max(1) - 1..(key + 2).min(keys.len())).any(|near| near != key && (at(near) - at(key)).norm() < STILL)
        };
        let down: Vec<usize> = (0..keys.len())
            .filter(|&key| at(key).y < ON_THE_FLOOR.0 || is_held(key) && !self.other_stands(side, keys[key]))
            .collect();
        let stays = |&a: &usize, &b: &usize| a + 1 == b && (at(a) - at(b)).norm() < SLIP;
        down.chunk_by(stays).map(|own| keys[own[0]]..keys[own[own.len() - 1]] + 1).collect()
    }

    /// Whether the other foot is on the floor, so that this one may only be held up.
    fn other_stands(&self, side: Side, frame: usize) -> bool {
        self.at(Side::BOTH[1 - side.index()], frame).y < ON_THE_FLOOR.0
    }

    fn in_clip(&self, side: Side) -> Vec<Range<usize>> {
        let (count, other) = (self.world.len(), Side::BOTH[1 - side.index()]);
        let speed = |side: Side, frame: usize| {
            level(&(self.at(side, (frame + 1).min(count - 1)) - self.at(side, frame.max(1) - 1))).norm()
        };
        let stances =
            runs((0..count).map(|frame| self.at(side, frame).y < ON_THE_FLOOR.1)).into_iter().flat_map(|low| {
                // A foot that skates along steps whenever it is much the faster of the two.
                let skates = (self.at(side, low.end - 1) - self.at(side, low.start)).norm() > SLIP;
                let stands = low.clone().map(|frame| !skates || speed(side, frame) <= 1.5 * speed(other, frame) + 1e-4);
                runs(stands).into_iter().map(move |run| low.start + run.start..low.start + run.end)
            });
        // The top of a floaty jump is slow, but it is never level.
        let is_level = |frames: &Range<usize>| {
            let (middle, reach) =
                (frames.start.midpoint(frames.end), (0.1 / self.sketch.clip.frame_time).ceil() as usize);
            let rise = |frame: usize| self.at(side, frame).y - self.at(side, middle).y;
            [middle.saturating_sub(reach), (middle + reach).min(count - 1)]
                .iter()
                .any(|&near| rise(near).abs() < STILL / 10.0)
        };
        let on_steps = self.sketch.footprints.iter().filter(|print| {
            print.limb == Extremity::Foot(side)
                && print.frames.clone().all(|frame| self.at(side, frame).y >= ON_THE_FLOOR.1)
                && is_level(&print.frames)
        });
        stances.chain(on_steps.map(|print| print.frames.clone())).collect()
    }

    fn stance(&self, side: Side, frames: Range<usize>) -> Stance {
        let (sole, size) = (&self.sketch.body.soles[side.index()], self.sketch.body.size());
        let place = median_point(frames.clone().map(|frame| self.at(side, frame)));
        let ahead =
            frames.clone().map(|frame| sole.ball.position(&self.world[frame]) - sole.heel.position(&self.world[frame]));
        let slide = size * level(&(self.at(side, frames.end - 1) - self.at(side, frames.start))).norm();
        let height = self.sketch.floor + if place.y < ON_THE_FLOOR.0 { 0.0 } else { size * place.y };
        Stance { side, position: size * level(&place) + height * UP, yaw: yaw_of(&ahead.sum()), slide, frames }
    }
}

/// In order of landing.
pub(super) fn find(sketch: &Capture, world: &[Pose], keys: Option<&[usize]>) -> Vec<Stance> {
    let feet = StanceFinder { sketch, world };
    let of_foot = |side: Side| {
        keys.map_or_else(|| feet.in_clip(side), |keys| feet.in_keys(side, keys))
            .into_iter()
            .map(move |frames| (side, frames))
    };
    let mut stances: Vec<Stance> =
        Side::BOTH.into_iter().flat_map(of_foot).map(|(side, frames)| feet.stance(side, frames)).collect();
    // No step is where a foot also stands lower. A foot that is still up there is hanging at the top of a jump.
    let all = stances.clone();
    stances.retain(|own| {
        let mut over = all.iter().map(|other| (own.position - other.position) / sketch.body.size());
        !over.any(|gap| gap.y > ON_THE_FLOOR.0 && level(&gap).norm() < TREAD)
    });
    let drawn = stances.clone();
    for pair in keys.unwrap_or_default().windows(2) {
        let (from, to, reach) = (pair[0], pair[1], (BOTH_DOWN * (pair[1] - pair[0]) as f64) as usize);
        for Stance { frames, .. } in
            stances.iter_mut().filter(|_| drawn.iter().any(|own| own.frames.start <= from && to < own.frames.end))
        {
            frames.end += if frames.end == from + 1 { reach } else { 0 };
            frames.start -= if frames.start == to { reach } else { 0 };
        }
    }
    stances.sort_by_key(|stance| stance.frames.start);
    stances
}
