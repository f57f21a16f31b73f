use ballon_core::humanoid::{Part, Side};
use ballon_core::model::{JointId, JointSet};
use ballon_core::motion::geometry::{Quat, Vec3};
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::dynamics::Wrench;
use crate::kinematics::Kinematics;
use crate::knot::{Knot, PerKnot, par_map_knots};
use crate::transcription::Transcription;
use crate::weights::scale;

/// Spheres whose surfaces are more than this many metres apart in the reference get no constraint.
const NEIGHBOUR_DISTANCE: f64 = 0.16;
/// A pair more than this many metres clear of its bound is taken to stay inactive, and its Jacobian is skipped.
const JACOBIAN_RANGE: f64 = 0.08;
/// With both feet planted, the legs may come this many metres closer than in the reference.
const PLANTED_SLACK: f64 = 0.04;

/// The constraint `direction · (centre of the first − centre of the second) ≥ separation`.
pub(super) struct SpherePair {
    /// Indices of collision spheres.
    pub spheres: [usize; 2],
    pub direction: Vec3,
    /// In metres.
    pub separation: f64,
}

impl SpherePair {
    #[inline]
    pub fn add_row(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let ([first, second], centres) = (self.spheres, at.sphere_centres());
        let gap = self.direction.dot(&(centres[first] - centres[second])) - self.separation;
        if gap >= JACOBIAN_RANGE || !rows.wants_jacobian() {
            return rows.push(RowKind::Inequality, scale::POSITION * gap, []);
        }
        let (tracked, direction) = (&at.transcription.tracked, scale::POSITION * self.direction);
        let movers = self.spheres.map(|sphere| tracked.model.links[tracked.spheres[sphere].link].movers);
        let moments = self.spheres.map(|sphere| centres[sphere].cross(&direction));
        let derivative = |dof: JointId| {
            let [own, other] = movers.map(|movers| f64::from(movers.contains(dof)));
            let unit = Wrench { force: (own - other) * direction, torque: own * moments[0] - other * moments[1] };
            (at.joint(dof), unit.power(&at.pose().twists[dof]))
        };
        let changing = movers[0].union(movers[1]).difference(JointSet::ROOT_TRANSLATION);
        rows.push(RowKind::Inequality, scale::POSITION * gap, changing.iter().map(derivative));
    }
}

/// The legs do not pass through each other, or no further than in a reference motion.
///
/// Each pair of spheres is separated along the direction that it had in the reference. A plain distance would let a leg
/// pass through the other between two knots.
pub struct LegsApart {
    pairs: PerKnot<Vec<SpherePair>>,
}

impl LegsApart {
    /// `turn` is how the edit turns `reference` at each knot.
    pub fn new(
        transcription: &Transcription,
        reference: &PerKnot<Kinematics>,
        turn: impl Fn(Knot) -> Quat + Sync,
    ) -> Self {
        let spheres = &transcription.tracked.spheres;
        let leg = |side: Side| -> Vec<usize> {
            (0..spheres.len())
                .filter(|&index| {
                    [Part::Thigh(side), Part::Shank(side), Part::Foot(side)].contains(&spheres[index].part)
                })
                .collect()
        };
        let [left, right] = Side::BOTH.map(leg);
        let at_knot = |knot: Knot| {
            let centres: Vec<Vec3> = spheres.iter().map(|sphere| sphere.centre(&reference[knot])).collect();
            // Two planted feet are where their footprints put them, which may be a little nearer than they were captured.
            let slack =
                if (0..2).all(|sole| transcription.active_contacts(knot).iter().any(|contact| contact.sole == sole)) {
                    PLANTED_SLACK
                } else {
                    0.0
                };
            let pair = |a: usize, b: usize| {
                if slack > 0.0 && [a, b].iter().any(|&sphere| matches!(spheres[sphere].part, Part::Foot(_))) {
                    return None;
                }
                let apart = centres[a] - centres[b];
                let touching = spheres[a].radius + spheres[b].radius;
                let direction = apart.try_normalize(1e-6).filter(|_| apart.norm() < touching + NEIGHBOUR_DISTANCE)?;
                Some(SpherePair {
                    spheres: [a, b],
                    direction: turn(knot) * direction,
                    separation: touching.min(apart.norm() - slack),
                })
            };
            // Each sphere is paired only with the nearest two of the other leg.
            let nearest = |&a: &usize| {
                let nearest_but = |taken: Option<usize>| {
                    let others = right
                        .iter()
                        .filter(|&&b| Some(b) != taken)
                        .map(|&b| (b, (centres[b] - centres[a]).norm_squared()));
                    others.min_by(|b, c| b.1.total_cmp(&c.1)).map(|(b, _)| b)
                };
                let first = nearest_but(None);
                [first, nearest_but(first)].into_iter().flatten().filter_map(move |b| pair(a, b))
            };
            left.iter().flat_map(nearest).collect()
        };
        Self { pairs: par_map_knots(reference.len(), at_knot) }
    }
}

impl Term for LegsApart {
    fn description(&self) -> &'static str {
        "its legs from passing through each other"
    }

    fn cause(&self) -> &'static str {
        "reach"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        self.pairs[at.knot].iter().for_each(|pair| pair.add_row(at, rows));
    }
}
