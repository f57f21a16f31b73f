use ballon_core::contact::FLESH;
use ballon_core::humanoid::{Part, Side};
use ballon_core::motion::geometry::{Quat, Vec3};
use ballon_solver::Rows;

use super::legs_apart::SpherePair;
use super::{KnotState, Term};
use crate::kinematics::Kinematics;
use crate::knot::{Knot, PerKnot, par_map_knots};
use crate::scenario::Scenario;
use crate::transcription::Transcription;

/// Spheres whose surfaces are more than this many metres apart in the guide get no constraint.
const NEIGHBOUR_DISTANCE: f64 = 0.12;
/// Each sphere of an arm is paired with this many of the nearest others.
const NEIGHBOURS: usize = 2;
/// Metres by which spheres that overlap in the capture may overlap further. The legs move under a hand that rests on one.
const SLACK: f64 = 0.01;

/// The forearms and the hands do not pass through the trunk, the head, the legs or each other, or no further than in the capture.
pub struct ArmsApart {
    pairs: PerKnot<Vec<SpherePair>>,
}

impl ArmsApart {
    /// Each pair is separated along the direction that it has in `guide` or, where it is deep inside there or the scenario says so,
    /// that it had in `captured`, which the edits turn by `turn`. A pinned hand and its wrist go wherever they are put.
    pub fn new(
        transcription: &Transcription,
        guide: &PerKnot<Kinematics>,
        captured: &PerKnot<Kinematics>,
        scenario: &Scenario,
        turn: impl Fn(Knot) -> Quat + Sync,
        is_pinned: impl Fn(Side, Knot) -> bool + Sync,
    ) -> Self {
        let (body, spheres) = (&scenario.body, &transcription.tracked.spheres);
        let is_lower_arm =
            |index: usize, side: Side| [Part::Forearm(side), Part::Hand(side)].contains(&spheres[index].part);
        let growth = |index: usize| spheres[index].radius * (1.0 - body.girth(spheres[index].part).recip());
        let is_wrist = |index: usize, side: Side| {
            spheres[index].part == Part::Forearm(side)
                && spheres.get(index + 1).is_none_or(|next| next.part != Part::Forearm(side))
        };
        let at_knot = |knot: Knot| {
            let centres: Vec<Vec3> = spheres.iter().map(|sphere| sphere.centre(&guide[knot])).collect();
            let gap = |a: usize, b: usize| (centres[a] - centres[b]).norm() - spheres[a].radius - spheres[b].radius;
            let pair = |a: usize, b: usize| {
                let was = turn(knot) * (spheres[a].centre(&captured[knot]) - spheres[b].centre(&captured[knot]));
                let touching = spheres[a].radius + spheres[b].radius;
                let is_deep = gap(a, b) < -touching / 2.0;
                let direction =
                    if is_deep || scenario.keeps_arms_on_captured_sides { was } else { centres[a] - centres[b] }
                        .try_normalize(1e-6)?;
                let trusted = was.norm() + growth(a) + growth(b) - SLACK;
                let least = if scenario.trusts_captured_arms { 0.0 } else { touching - FLESH * body.size() };
                Some(SpherePair { spheres: [a, b], direction, separation: touching.min(trusted.max(least)) })
            };
            let is_placed = |index: usize| {
                let is_hand = |side: Side| spheres[index].part == Part::Hand(side) || is_wrist(index, side);
                Side::BOTH.into_iter().any(|side| is_hand(side) && is_pinned(side, knot))
            };
            let mut pairs = Vec::new();
            // A robot's arms are kept clear with the rest of it, by its own shapes.
            for side in Side::BOTH.into_iter().filter(|_| body.robot.is_none()) {
                let is_other =
                    |b: &usize| !is_lower_arm(*b, side) && spheres[*b].part != Part::UpperArm(side) && !is_placed(*b);
                let others: Vec<usize> = (0..spheres.len()).filter(is_other).collect();
                for a in (0..spheres.len()).filter(|&a| is_lower_arm(a, side) && !is_placed(a)) {
                    let mut near: Vec<usize> =
                        others.iter().copied().filter(|&b| gap(a, b) < NEIGHBOUR_DISTANCE).collect();
                    near.sort_by(|b, c| gap(a, *b).total_cmp(&gap(a, *c)));
                    pairs.extend(near.into_iter().take(NEIGHBOURS).filter_map(|b| pair(a, b)));
                }
            }
            pairs
        };
        Self { pairs: par_map_knots(guide.len(), at_knot) }
    }
}

impl Term for ArmsApart {
    fn description(&self) -> &'static str {
        "its arms from passing through its body"
    }

    fn cause(&self) -> &'static str {
        "collision"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        self.pairs[at.knot].iter().for_each(|pair| pair.add_row(at, rows));
    }
}
