use ballon_core::environment::Floor;
use ballon_core::humanoid::Part;
use ballon_core::motion::geometry::UP;
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::kinematics::Kinematics;
use crate::knot::PerKnot;
use crate::models::CollisionSphere;
use crate::weights::scale;

/// A sphere more than this many metres above its bound is taken to stay inactive, and its Jacobian is skipped.
const JACOBIAN_RANGE: f64 = 0.1;

/// Collision spheres stay above the floor. One that is in it in a reference motion may stay so, as far as flesh gives. The feet
/// have their own term.
pub struct AboveFloor {
    bounds: Vec<SphereBound>,
    /// At each knot, the share of a sphere's `excess` that it may keep.
    kept: PerKnot<f64>,
}

struct SphereBound {
    sphere: usize,
    /// The least height of its centre.
    least: f64,
    /// How much lower than that the reference goes.
    excess: f64,
}

impl AboveFloor {
    /// `reference` moves over `floor`, and the lowest footprint is `sunk` further under the floor than it was there. `flesh` is how
    /// deep a sphere may be. Near a window's end it must meet kept frames, and may keep the share `kept` of any greater depth.
    pub fn new(
        spheres: &[CollisionSphere],
        reference: &PerKnot<Kinematics>,
        floor: &Floor,
        sunk: f64,
        flesh: f64,
        kept: PerKnot<f64>,
    ) -> Self {
        let bound = |(index, sphere): (usize, &CollisionSphere)| {
            let heights = reference.iter().map(|pose| floor.clearance(&sphere.centre(pose)));
            let lowest = heights.fold(sphere.radius, f64::min);
            let least = lowest.max(sphere.radius - flesh);
            SphereBound { sphere: index, least: least - sunk, excess: least - lowest }
        };
        let is_foot = |sphere: &CollisionSphere| matches!(sphere.part, Part::Foot(_));
        // The sphere at the ankle is left out, as it is as low as the foot.
        let at_ankle =
            |index: usize| matches!(spheres[index].part, Part::Shank(_)) && spheres.get(index + 1).is_some_and(is_foot);
        let spheres = spheres.iter().enumerate().filter(|(index, sphere)| !is_foot(sphere) && !at_ankle(*index));
        Self { bounds: spheres.map(bound).collect(), kept }
    }
}

impl Term for AboveFloor {
    fn description(&self) -> &'static str {
        "its limbs above the floor"
    }

    fn cause(&self) -> &'static str {
        "reach"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let (floor, centres) = (&at.transcription.environment.floor, at.sphere_centres());
        for SphereBound { sphere, least, excess } in &self.bounds {
            let gap = floor.clearance(&centres[*sphere]) - least + self.kept[at.knot] * excess;
            let sphere = &at.transcription.tracked.spheres[*sphere];
            let jacobian = (gap < JACOBIAN_RANGE)
                .then(|| at.point_jacobian(at.knot, sphere.link, sphere.local, scale::POSITION * (UP - floor.incline)));
            rows.push(RowKind::Inequality, scale::POSITION * gap, jacobian.into_iter().flatten());
        }
    }
}
