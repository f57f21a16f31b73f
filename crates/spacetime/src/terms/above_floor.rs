use ballon_core::environment::Floor;
use ballon_core::humanoid::Part;
use ballon_core::motion::geometry::UP;
use ballon_solver::{RowKind, Rows};

use super::{KnotState, PER_METRE, Term};
use crate::kinematics::Kinematics;
use crate::models::CollisionSphere;

/// Metres over its bound within which a sphere needs derivatives.
const WATCHED: f64 = 0.1;

/// The rest of the body stays above the floor, or no deeper in it than a reference motion went. The feet have their own
/// term.
pub struct AboveFloor {
    /// Each sphere of flesh, and the least height of its centre.
    bounds: Vec<(usize, f64)>,
}

impl AboveFloor {
    /// `reference` moves over `floor`, and the lowest footprint is `sunk` further under the floor than it was there.
    pub fn new(spheres: &[CollisionSphere], reference: &[Kinematics], floor: &Floor, sunk: f64) -> Self {
        let lowest = |sphere: &CollisionSphere| {
            reference.iter().map(|pose| floor.clearance(&sphere.centre(pose))).fold(sphere.radius, f64::min)
        };
        let is_foot = |sphere: &CollisionSphere| matches!(sphere.part, Part::Foot(_));
        // An ankle's sphere is as low as its foot.
        let at_ankle =
            |index: usize| matches!(spheres[index].part, Part::Shank(_)) && spheres.get(index + 1).is_some_and(is_foot);
        let spheres = spheres.iter().enumerate().filter(|(index, sphere)| !is_foot(sphere) && !at_ankle(*index));
        Self { bounds: spheres.map(|(index, sphere)| (index, lowest(sphere) - sunk)).collect() }
    }
}

impl Term for AboveFloor {
    fn name(&self) -> &'static str {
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
            let jacobian = (gap < WATCHED)
                .then(|| at.point_jacobian(at.knot, sphere.link, sphere.local, PER_METRE * (UP - floor.incline)));
            rows.push(RowKind::Inequality, PER_METRE * gap, jacobian.into_iter().flatten());
        }
    }
}
