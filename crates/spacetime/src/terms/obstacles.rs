use ballon_core::environment::Obstacle;
use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::{LEFT, UP, Vec3, localise};
use ballon_solver::{RowKind, Rows};

use super::{KnotState, PER_METRE, Term};
use crate::kinematics::Kinematics;
use crate::models::CollisionSphere;

// Metres.
/// Kept from an obstacle at the knots, so that a limb does not cut its corner between two.
const MARGIN: f64 = 0.02;
/// The shelter's edge is rounded over this length.
const ROUNDING: f64 = 0.03;
/// Spheres further than this from a shelter need no derivatives.
const WATCHED: f64 = 0.4;
/// How steeply the shelter falls away beside the box.
const STEEPNESS: f64 = 4.0;

/// A box with the way that the body goes around it: over it, or to one side.
///
/// A limb that passes through a thin box is nearest to its front or its back, so plain distance would push half of the
/// knots each way and none over. The body is kept out of a steep-sided shelter over the box instead.
struct KeepOutVolume {
    obstacle: Obstacle,
    /// In the box's frame.
    way: Vec3,
}

impl KeepOutVolume {
    /// How far a sphere is from the shelter along the way out, and the gradient of that.
    fn gap(&self, centre: &Vec3, radius: f64) -> (f64, Vec3) {
        let (local, half, reach) = (localise(&self.obstacle.frame, centre), &self.obstacle.half_size, radius + MARGIN);
        let beside = Vec3::from_fn(|axis, _| {
            if self.way[axis] == 0.0 { local[axis] - local[axis].clamp(-half[axis], half[axis]) } else { 0.0 }
        });
        let past = (beside.norm() - reach).max(0.0);
        let rounded = past.hypot(ROUNDING);
        let gap = self.way.dot(&local) - self.way.abs().dot(half) - reach + STEEPNESS * (rounded - ROUNDING);
        (
            gap,
            self.obstacle.frame.rotation * (self.way + STEEPNESS * past / rounded * beside / beside.norm().max(reach)),
        )
    }
}

/// The body's flesh stays out of each obstacle.
pub struct Obstacles {
    volumes: Vec<KeepOutVolume>,
}

impl Obstacles {
    /// Each is passed on whichever side `poses` of a figure with `flesh` have least far to go.
    pub fn new(obstacles: &[Obstacle], spheres: &[CollisionSphere], poses: &[Kinematics]) -> Self {
        let volume = |&obstacle: &Obstacle| {
            let depth =
                |volume: &KeepOutVolume| {
                    greatest(poses.iter().flat_map(|pose| {
                        spheres.iter().map(|sphere| -volume.gap(&sphere.centre(pose), sphere.radius).0)
                    }))
                };
            let ways = [UP, LEFT, -LEFT, Vec3::z(), -Vec3::z()].map(|way| KeepOutVolume { obstacle, way });
            ways.into_iter().min_by(|a, b| depth(a).total_cmp(&depth(b)))
        };
        Self { volumes: obstacles.iter().filter_map(volume).collect() }
    }
}

impl Term for Obstacles {
    fn name(&self) -> &'static str {
        "its limbs clear of the obstacle"
    }

    fn cause(&self) -> &'static str {
        "reach"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        for (volume, sphere) in self
            .volumes
            .iter()
            .flat_map(|volume| at.transcription.tracked.spheres.iter().map(move |sphere| (volume, sphere)))
        {
            let (gap, gradient) = volume.gap(&sphere.centre(at.pose()), sphere.radius);
            let jacobian =
                (gap < WATCHED).then(|| at.point_jacobian(at.knot, sphere.link, sphere.local, PER_METRE * gradient));
            rows.push(RowKind::Inequality, PER_METRE * gap, jacobian.into_iter().flatten());
        }
    }
}
