use ballon_core::environment::Obstacle;
use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::{LEFT, UP, Vec3, localise};
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::kinematics::Kinematics;
use crate::knot::PerKnot;
use crate::models::CollisionSphere;
use crate::weights::scale;

/// The clearance at the knots in metres, so that a limb does not cut a corner between two of them.
const MARGIN: f64 = 0.02;
/// The length in metres over which the keep-out volume's edge is rounded.
const ROUNDING: f64 = 0.03;
/// A sphere more than this many metres from a keep-out volume is taken to stay clear, and its Jacobian is skipped.
const JACOBIAN_RANGE: f64 = 0.4;
/// The slope of the keep-out volume's sides.
const STEEPNESS: f64 = 4.0;

/// A box with the direction in which the body passes it: above, or to one side.
///
/// A limb that passes through a thin box is nearest to its front or its back, so plain distance would push half of the
/// knots each way and none over. The body is kept out of a steep-sided volume around the box instead.
struct KeepOutVolume {
    obstacle: Obstacle,
    /// The unit direction out of the volume, in the box's frame.
    exit: Vec3,
}

impl KeepOutVolume {
    /// A sphere's signed distance from the volume along `exit`, and its gradient.
    fn gap(&self, centre: &Vec3, radius: f64) -> (f64, Vec3) {
        let local = localise(&self.obstacle.frame, centre);
        let half = &self.obstacle.half_size;
        let reach = radius + MARGIN;
        let beside = Vec3::from_fn(|axis, _| {
            if self.exit[axis] == 0.0 { local[axis] - local[axis].clamp(-half[axis], half[axis]) } else { 0.0 }
        });
        let past = (beside.norm() - reach).max(0.0);
        let rounded = past.hypot(ROUNDING);
        let gap = self.exit.dot(&local) - self.exit.abs().dot(half) - reach + STEEPNESS * (rounded - ROUNDING);
        (
            gap,
            self.obstacle.frame.rotation * (self.exit + STEEPNESS * past / rounded * beside / beside.norm().max(reach)),
        )
    }
}

/// The collision spheres stay out of each obstacle.
pub struct Obstacles {
    volumes: Vec<KeepOutVolume>,
}

impl Obstacles {
    /// Each obstacle is passed on the side where `poses` penetrate its keep-out volume least.
    pub fn new(obstacles: &[Obstacle], spheres: &[CollisionSphere], poses: &PerKnot<Kinematics>) -> Self {
        let volume = |&obstacle: &Obstacle| {
            let depth =
                |volume: &KeepOutVolume| {
                    greatest(poses.iter().flat_map(|pose| {
                        spheres.iter().map(|sphere| -volume.gap(&sphere.centre(pose), sphere.radius).0)
                    }))
                };
            let exits = [UP, LEFT, -LEFT, Vec3::z(), -Vec3::z()].map(|exit| KeepOutVolume { obstacle, exit });
            exits.into_iter().min_by(|a, b| depth(a).total_cmp(&depth(b)))
        };
        Self { volumes: obstacles.iter().filter_map(volume).collect() }
    }
}

impl Term for Obstacles {
    fn description(&self) -> &'static str {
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
            let jacobian = (gap < JACOBIAN_RANGE)
                .then(|| at.point_jacobian(at.knot, sphere.link, sphere.local, scale::POSITION * gradient));
            rows.push(RowKind::Inequality, scale::POSITION * gap, jacobian.into_iter().flatten());
        }
    }
}
