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

/// Collision spheres stay above the floor, or no deeper in it than in a reference motion. The feet have their own term.
pub struct AboveFloor {
    /// Each collision sphere, and the least height of its centre.
    bounds: Vec<(usize, f64)>,
}

impl AboveFloor {
    /// `reference` moves over `floor`, and the lowest footprint is `sunk` further under the floor than it was there.
    pub fn new(spheres: &[CollisionSphere], reference: &PerKnot<Kinematics>, floor: &Floor, sunk: f64) -> Self {
        let lowest = |sphere: &CollisionSphere| {
            reference.iter().map(|pose| floor.clearance(&sphere.centre(pose))).fold(sphere.radius, f64::min)
        };
        let is_foot = |sphere: &CollisionSphere| matches!(sphere.part, Part::Foot(_));
        // The sphere at the ankle is left out, as it is as low as the foot.
        let at_ankle =
            |index: usize| matches!(spheres[index].part, Part::Shank(_)) && spheres.get(index + 1).is_some_and(is_foot);
        let spheres = spheres.iter().enumerate().filter(|(index, sphere)| !is_foot(sphere) && !at_ankle(*index));
        Self { bounds: spheres.map(|(index, sphere)| (index, lowest(sphere) - sunk)).collect() }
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
        let floor = &at.transcription.environment.floor;
        for (sphere, least) in
            self.bounds.iter().map(|(index, least)| (&at.transcription.tracked.spheres[*index], least))
        {
            let gap = floor.clearance(&sphere.centre(at.pose())) - least;
            let jacobian = (gap < JACOBIAN_RANGE)
                .then(|| at.point_jacobian(at.knot, sphere.link, sphere.local, scale::POSITION * (UP - floor.incline)));
            rows.push(RowKind::Inequality, scale::POSITION * gap, jacobian.into_iter().flatten());
        }
    }
}
