//! The path warp: how moving the footprints moves the rest of the motion. It gives the initial guess, and the frame in
//! which handles are compared with the fit's.

use ballon_core::contact::Footprint;
use ballon_core::humanoid::{Extremity, Side};
use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::filter::blur;
use ballon_core::motion::geometry::{Quat, Transform, UP, Vec3, place, turn};
use nalgebra::Vector1;

use super::timeline::times;

/// The width in knots of the blur on the body's yaw. The body starts to turn before the feet leave, and goes on after
/// they land.
const TURN_LEAD: f64 = 5.0;

/// A rigid motion: a rotation by `yaw` about the vertical through `from`, and then a translation from there to `to`.
#[derive(Debug, Clone, Copy, Default)]
pub struct Shift {
    from: Vec3,
    to: Vec3,
    yaw: f64,
}

impl Shift {
    fn blend(&self, other: &Self, share: f64) -> Self {
        Self {
            from: self.from.lerp(&other.from, share),
            to: self.to.lerp(&other.to, share),
            yaw: self.yaw + share * (other.yaw - self.yaw),
        }
    }

    pub fn rotation(&self) -> Quat {
        turn(&UP, self.yaw)
    }

    pub fn apply(&self, point: &Vec3) -> Vec3 {
        point + (self.to - self.from) + (self.rotation() * (point - self.from) - (point - self.from))
    }
}

/// A rigid motion at each knot for the body, and one for each foot.
#[derive(Debug, Clone)]
pub struct PathWarp {
    pub body: Vec<Shift>,
    feet: [Vec<Shift>; 2],
}

impl PathWarp {
    /// `before` and `after` are the same footprints before and after the edits. A swinging foot's shift blends from its
    /// last footprint's to its next one's, and the body's is the mean of the two feet's.
    pub fn new(before: &[Footprint], after: &[Footprint], steps: &[f64]) -> Self {
        let times = times(steps);
        let follow = |side: Side| {
            let own: Vec<_> =
                before.iter().zip(after).filter(|(print, _)| print.limb == Extremity::Foot(side)).collect();
            let shift = |(was, is): (&Footprint, &Footprint)| Shift {
                from: was.position,
                to: is.position,
                yaw: is.yaw - was.yaw,
            };
            let at = |knot: usize| {
                let next = own.partition_point(|(print, _)| print.frames.start <= knot).min(own.len() - 1);
                let (last, next) = (own[next.saturating_sub(1)], own[next]);
                let (lifts, lands) = (times[last.0.frames.end - 1], times[next.0.frames.start]);
                shift(last).blend(
                    &shift(next),
                    if lands > lifts { smoothstep((times[knot] - lifts) / (lands - lifts)) } else { 0.0 },
                )
            };
            (!own.is_empty()).then(|| (0..times.len()).map(at).collect::<Vec<Shift>>())
        };
        // A foot with no footprint takes the other foot's shifts.
        let feet = [[Side::Left, Side::Right], [Side::Right, Side::Left]]
            .map(|sides| sides.into_iter().find_map(follow).unwrap_or_else(|| vec![Shift::default(); times.len()]));
        let mut body: Vec<Shift> = feet[0].iter().zip(&feet[1]).map(|(left, right)| left.blend(right, 0.5)).collect();
        let yaws = blur(&body.iter().map(|shift| Vector1::new(shift.yaw)).collect::<Vec<_>>(), TURN_LEAD);
        body.iter_mut().zip(yaws).for_each(|(shift, yaw)| shift.yaw = yaw.x);
        Self { body, feet }
    }

    /// The warp for a curved path. `bend` gives the yaw and the rigid motion of the curve at a point. The body follows
    /// the curve smoothly from its captured `path`, rather than from footprint to footprint.
    pub fn curved(
        before: &[Footprint],
        after: &[Footprint],
        steps: &[f64],
        path: &[Vec3],
        bend: impl Fn(&Vec3) -> (f64, Transform),
    ) -> Self {
        let on_curve = |print: &Footprint| {
            let (angle, motion) = bend(&print.position);
            Footprint { position: place(&motion, &print.position), yaw: print.yaw + angle, ..print.clone() }
        };
        let further = Self::new(&before.iter().map(on_curve).collect::<Vec<Footprint>>(), after, steps);
        let body = path.iter().zip(further.body).map(|(from, further)| {
            let (angle, motion) = bend(from);
            Shift { from: *from, to: further.apply(&place(&motion, from)), yaw: angle + further.yaw }
        });
        Self { body: body.collect(), ..Self::new(before, after, steps) }
    }

    /// The warp for a window. It is the identity at a kept start, and `tail` at a kept end.
    pub fn windowed(
        before: &[Footprint],
        after: &[Footprint],
        steps: &[f64],
        kept: [bool; 2],
        tail: &Transform,
    ) -> Self {
        let (mut before, mut after, last) = (before.to_vec(), after.to_vec(), steps.len());
        let latest =
            (0..before.len()).max_by_key(|&index| (before[index].frames.end, before[index].frames.start)).unwrap_or(0);
        let tail_yaw = after[latest].yaw - before[latest].yaw;
        let ends = [(0..2, Transform::identity(), 0.0), (last - 1..last + 1, *tail, tail_yaw)];
        // A foot in the air at a seam is given a footprint there, to swing from or to.
        for ((frames, motion, yaw), _) in ends.iter().zip(kept).filter(|(_, kept)| *kept) {
            for limb in Side::BOTH.map(Extremity::Foot) {
                let seam = if frames.start == 0 { 0 } else { last };
                if !before.iter().any(|print| print.limb == limb && print.frames.contains(&seam)) {
                    let at = if seam == 0 { 0 } else { before.len() };
                    let was = Footprint { limb, frames: frames.clone(), ..before[at.saturating_sub(1)].clone() };
                    after.insert(
                        at,
                        Footprint { position: place(motion, &was.position), yaw: was.yaw + yaw, ..was.clone() },
                    );
                    before.insert(at, was);
                }
            }
        }
        let mut path_warp = Self::new(&before, &after, steps);
        for (knot, shift) in path_warp.body.iter_mut().enumerate() {
            for (((_, _, yaw), away), _) in ends.iter().zip([knot, last - knot]).zip(kept).filter(|(_, kept)| *kept) {
                shift.yaw = yaw + smoothstep((away as f64 - 1.0) / (2.0 * TURN_LEAD)) * (shift.yaw - yaw);
            }
        }
        path_warp
    }

    /// The warp for a loop, whose last interval repeats its first. `travels` are the displacements over one period,
    /// before and after the edits.
    pub fn looped(before: &[Footprint], after: &[Footprint], steps: &[f64], travels: [Vec3; 2]) -> Self {
        let period = steps.len() - 1;
        let [before, after] = [(before, travels[0]), (after, travels[1])].map(|(prints, travel)| {
            let copy = |tile: usize| {
                prints.iter().map(move |print| Footprint {
                    frames: print.frames.start + tile * period..print.frames.end + tile * period,
                    position: print.position + (tile as f64 - 1.0) * travel,
                    ..print.clone()
                })
            };
            let mut tiled: Vec<Footprint> = (0..3).flat_map(copy).collect();
            tiled.sort_by_key(|print| print.frames.start);
            tiled
        });
        let Self { body, feet } = Self::new(&before, &after, &[&steps[..period], &steps[..period], steps].concat());
        let middle = |shifts: Vec<Shift>| shifts[period..2 * period + 2].to_vec();
        Self { body: middle(body), feet: feet.map(middle) }
    }

    /// The shift of `foot` or, given `None`, of the body.
    pub fn of(&self, foot: Option<Side>, knot: usize) -> &Shift {
        foot.map_or(&self.body[knot], |side| &self.feet[side.index()][knot])
    }
}
