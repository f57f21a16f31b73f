//! The path warp: how moving the footprints moves the rest of the motion. It gives the initial guess, and the frame in
//! which handles are compared with the fit's.

use std::ops::Range;

use ballon_core::humanoid::{Extremity, Side};
use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::filter::blur;
use ballon_core::motion::geometry::{Quat, Transform, UP, Vec3, place, turn};
use nalgebra::Vector1;

use crate::knot::{Knot, KnotFootprint, PerInterval, PerKnot};
use crate::timeline::times;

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
    pub body: PerKnot<Shift>,
    feet: [PerKnot<Shift>; 2],
}

impl PathWarp {
    /// `before` and `after` are the same footprints before and after the edits. The body's shift is the mean of the two
    /// feet's.
    pub fn new(before: &[KnotFootprint], after: &[KnotFootprint], steps: &PerInterval<f64>) -> Self {
        let times = times(steps);
        let of_foot = |side: Side| foot_shifts(side, before, after, &times);
        // A foot with no footprint takes the other foot's shifts.
        let feet = [[Side::Left, Side::Right], [Side::Right, Side::Left]].map(|sides| {
            sides.into_iter().find_map(of_foot).unwrap_or_else(|| vec![Shift::default(); times.len()].into())
        });
        let mut body: PerKnot<Shift> =
            feet[0].iter().zip(&feet[1]).map(|(left, right)| left.blend(right, 0.5)).collect();
        let yaws: Vec<_> = body.iter().map(|shift| Vector1::new(shift.yaw)).collect();
        for (shift, yaw) in body.iter_mut().zip(blur(&yaws, TURN_LEAD)) {
            shift.yaw = yaw.x;
        }
        Self { body, feet }
    }

    /// `stances` on a curve. `bend` gives the yaw and the rigid motion of the curve at a point.
    pub fn bent(stances: &[KnotFootprint], bend: impl Fn(&Vec3) -> (f64, Transform)) -> Vec<KnotFootprint> {
        let on_curve = |stance: &KnotFootprint| {
            let (yaw, motion) = bend(&stance.footprint.position);
            moved(stance, &motion, yaw)
        };
        stances.iter().map(on_curve).collect()
    }

    /// This warp with a body that follows the curve smoothly from its captured `path`, rather than from footprint to footprint.
    /// `other_edits` is the warp from the [bent](Self::bent) footprints to the edited ones.
    pub fn curved(self, other_edits: Self, path: &PerKnot<Vec3>, bend: impl Fn(&Vec3) -> (f64, Transform)) -> Self {
        let body = path.iter().zip(other_edits.body).map(|(from, other)| {
            let (yaw, motion) = bend(from);
            Shift { from: *from, to: other.apply(&place(&motion, from)), yaw: yaw + other.yaw }
        });
        Self { body: body.collect(), ..self }
    }

    /// The warp for a window. It is the identity at a kept start, and `tail` at a kept end.
    pub fn windowed(
        before: &[KnotFootprint],
        after: &[KnotFootprint],
        steps: &PerInterval<f64>,
        [keeps_start, keeps_end]: [bool; 2],
        tail: &Transform,
    ) -> Self {
        if before.is_empty() {
            return Self::new(before, after, steps);
        }
        let mut before = before.to_vec();
        let mut after = after.to_vec();
        let last = Knot::from(steps.len());
        let latest =
            (0..before.len()).max_by_key(|&index| (before[index].knots.end, before[index].knots.start)).unwrap_or(0);
        let tail_yaw = after[latest].footprint.yaw - before[latest].footprint.yaw;
        let mut ends = Vec::new();
        if keeps_start {
            ends.push(KeptEnd { knot: Knot::FIRST, motion: Transform::identity(), yaw: 0.0 });
        }
        if keeps_end {
            ends.push(KeptEnd { knot: last, motion: *tail, yaw: tail_yaw });
        }
        // A foot that is in the air at a kept end is given a footprint on the two knots there, to swing from or to.
        for end in &ends {
            for limb in Side::BOTH.map(Extremity::Foot) {
                if before.iter().any(|stance| stance.footprint.limb == limb && stance.knots.contains(&end.knot)) {
                    continue;
                }
                let (index, first) = if end.knot == Knot::FIRST { (0, Knot::FIRST) } else { (before.len(), last - 1) };
                let mut stance = before[index.saturating_sub(1)].clone();
                stance.footprint.limb = limb;
                stance.knots = first..first + 2;
                after.insert(index, moved(&stance, &end.motion, end.yaw));
                before.insert(index, stance);
            }
        }
        // The blur on the body's yaw must not reach a kept end.
        let mut warp = Self::new(&before, &after, steps);
        for (knot, shift) in warp.body.iter_mut_enumerated() {
            for end in &ends {
                let distance = knot.index().abs_diff(end.knot.index()) as f64;
                shift.yaw = end.yaw + smoothstep((distance - 1.0) / (2.0 * TURN_LEAD)) * (shift.yaw - end.yaw);
            }
        }
        warp
    }

    /// The warp for a loop, whose last interval repeats its first. `motions` are the yaw and the rigid motion of one period,
    /// before and after the edits. It is the middle one of three periods laid end to end.
    pub fn looped(
        before: &[KnotFootprint],
        after: &[KnotFootprint],
        steps: &PerInterval<f64>,
        motions: [(f64, Transform); 2],
    ) -> Self {
        let period = steps.len() - 1;
        let three_periods = |stances: &[KnotFootprint], (yaw, motion): (f64, Transform)| {
            let mut tiled = Vec::new();
            for (tile, motion) in [motion.inverse(), Transform::identity(), motion].iter().enumerate() {
                for stance in stances {
                    let mut copy = moved(stance, motion, (tile as f64 - 1.0) * yaw);
                    copy.knots = stance.knots.start + tile * period..stance.knots.end + tile * period;
                    tiled.push(copy);
                }
            }
            tiled.sort_by_key(|stance| stance.knots.start);
            tiled
        };
        let steps = [&steps.raw[..period], &steps.raw[..period], &steps.raw].concat().into();
        let Self { body, feet } =
            Self::new(&three_periods(before, motions[0]), &three_periods(after, motions[1]), &steps);
        let middle = |shifts: PerKnot<Shift>| shifts.raw[period..2 * period + 2].to_vec().into();
        Self { body: middle(body), feet: feet.map(middle) }
    }

    /// The shift of `foot` or, given `None`, of the body.
    pub fn of(&self, foot: Option<Side>, knot: Knot) -> &Shift {
        foot.map_or(&self.body[knot], |side| &self.feet[side.index()][knot])
    }
}

/// A window's first or last knot, and the rigid motion of the kept frames that it meets.
struct KeptEnd {
    knot: Knot,
    motion: Transform,
    yaw: f64,
}

/// `stance` moved by `motion`, which turns it by `yaw`.
fn moved(stance: &KnotFootprint, motion: &Transform, yaw: f64) -> KnotFootprint {
    let mut moved = stance.clone();
    moved.footprint.position = place(motion, &stance.footprint.position);
    moved.footprint.yaw += yaw;
    moved
}

/// One foot's shift at each knot, or `None` if it has no footprint. In a swing, the shift blends from that of the last
/// footprint to that of the next.
fn foot_shifts(
    side: Side,
    before: &[KnotFootprint],
    after: &[KnotFootprint],
    times: &PerKnot<f64>,
) -> Option<PerKnot<Shift>> {
    let own = before.iter().zip(after).filter(|(was, _)| was.footprint.limb == Extremity::Foot(side));
    let stances: Vec<(&Range<Knot>, Shift)> = own
        .map(|(was, is)| {
            let yaw = is.footprint.yaw - was.footprint.yaw;
            (&was.knots, Shift { from: was.footprint.position, to: is.footprint.position, yaw })
        })
        .collect();
    let last_index = stances.len().checked_sub(1)?;
    let at = |knot: Knot| {
        let next = stances.partition_point(|(knots, _)| knots.start <= knot).min(last_index);
        let (last_knots, last_shift) = stances[next.saturating_sub(1)];
        let (next_knots, next_shift) = stances[next];
        let lifts = times[last_knots.end - 1];
        let lands = times[next_knots.start];
        let progress = if lands > lifts { smoothstep((times[knot] - lifts) / (lands - lifts)) } else { 0.0 };
        last_shift.blend(&next_shift, progress)
    };
    Some(times.keys().map(at).collect())
}
