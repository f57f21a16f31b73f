use ballon_core::contact::FLESH;
use ballon_core::environment::Obstacle;
use ballon_core::motion::filter::{greatest, runs};
use ballon_core::motion::geometry::{LEFT, UP, Vec3, level, localise};
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::kinematics::Kinematics;
use crate::knot::{Knot, PerKnot};
use crate::models::CollisionSphere;
use crate::scenario::Scenario;
use crate::weights::scale;

/// The clearance at the knots in metres, so that a limb does not cut a corner between two of them.
const MARGIN: f64 = 0.02;
/// The length in metres over which the keep-out volume's edge is rounded.
const ROUNDING: f64 = 0.03;
/// A sphere more than this many metres from a keep-out volume is taken to stay clear, and its Jacobian is skipped.
const JACOBIAN_RANGE: f64 = 0.4;
/// The slope of the keep-out volume's sides.
const STEEPNESS: f64 = 4.0;
/// Metres. A sphere's pass over a box lasts while it is this near to it, as seen from above.
const PASS_RANGE: f64 = 0.25;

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
    /// The signed distance along `exit` from the volume of a sphere with the radius `reach`, and its gradient.
    fn gap(&self, centre: &Vec3, reach: f64) -> (f64, Vec3) {
        let local = localise(&self.obstacle.frame, centre);
        let half = &self.obstacle.half_size;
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

/// The signed distance of `centre` from a box that goes on down through the floor, and its gradient.
fn distance(obstacle: &Obstacle, centre: &Vec3) -> (f64, Vec3) {
    let local = localise(&obstacle.frame, centre);
    let outward = Vec3::new(local.x.signum(), 1.0, local.z.signum());
    let beyond = local.component_mul(&outward) - obstacle.half_size;
    let outside = beyond.sup(&Vec3::zeros());
    let direction = outside.try_normalize(0.0).unwrap_or(Vec3::ith(beyond.imax(), 1.0));
    (outside.norm() + beyond.max().min(0.0), obstacle.frame.rotation * direction.component_mul(&outward))
}

/// At each knot, whether `sphere` is on its way across `obstacle`: in over one side, and out over the opposite one.
fn crossings(obstacle: &Obstacle, sphere: &CollisionSphere, poses: &PerKnot<Kinematics>) -> PerKnot<bool> {
    let half = obstacle.half_size;
    let beside = |pose: &Kinematics| {
        let local = localise(&obstacle.frame, &sphere.centre(pose));
        level(&(local - local.sup(&-half).inf(&half)))
    };
    let path: Vec<Vec3> = poses.iter().map(beside).collect();
    let mut crosses = vec![false; path.len()];
    for pass in runs(path.iter().map(|beside| beside.norm() < PASS_RANGE)) {
        let is_over = path[pass.clone()].iter().any(|beside| beside.norm() < sphere.radius);
        crosses[pass.clone()].fill(is_over && path[pass.start].dot(&path[pass.end - 1]) < 0.0);
    }
    crosses.into()
}

/// How one sphere is kept out of one obstacle.
struct SphereClearance {
    /// The metres that it keeps from the keep-out volume. They are negative for a part that rests on the obstacle.
    margin: f64,
    /// At each knot, whether the keep-out volume holds. If not, the sphere may touch the box itself. `None` is at every knot.
    crosses: Option<PerKnot<bool>>,
}

impl SphereClearance {
    fn is_kept_out(&self, knot: Knot) -> bool {
        self.crosses.as_ref().is_none_or(|crosses| crosses[knot])
    }
}

/// The collision spheres stay out of each obstacle. Where the body rests on one, they may touch it unless they cross it: the
/// keep-out volume would push a sitter's shanks up.
pub struct Obstacles {
    /// Each with a clearance for every sphere.
    volumes: Vec<(KeepOutVolume, Vec<SphereClearance>)>,
    /// How far a sphere that may touch an obstacle may be inside it, in metres.
    flesh: f64,
}

impl Obstacles {
    /// Each of the scenario's obstacles is passed on the side where `poses` penetrate its keep-out volume least.
    pub fn new(scenario: &Scenario, spheres: &[CollisionSphere], poses: &PerKnot<Kinematics>) -> Self {
        let flesh = FLESH * scenario.body.size();
        let volume = |(index, &obstacle): (usize, &Obstacle)| {
            let is_support = scenario.resting.iter().any(|(own, _)| *own == index);
            let clearance = |sphere: &CollisionSphere| SphereClearance {
                margin: if scenario.resting.contains(&(index, sphere.part)) { -flesh } else { MARGIN },
                crosses: is_support.then(|| crossings(&obstacle, sphere, poses)),
            };
            let clearances: Vec<SphereClearance> = spheres.iter().map(clearance).collect();
            let depth = |volume: &KeepOutVolume| {
                greatest(poses.iter_enumerated().flat_map(|(knot, pose)| {
                    let kept_out = spheres.iter().zip(&clearances).filter(move |(_, own)| own.is_kept_out(knot));
                    kept_out.map(|(sphere, own)| -volume.gap(&sphere.centre(pose), sphere.radius + own.margin).0)
                }))
            };
            let exits = [UP, LEFT, -LEFT, Vec3::z(), -Vec3::z()].map(|exit| KeepOutVolume { obstacle, exit });
            Some((exits.into_iter().min_by(|a, b| depth(a).total_cmp(&depth(b)))?, clearances))
        };
        Self { volumes: scenario.environment.obstacles.iter().enumerate().filter_map(volume).collect(), flesh }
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
        for (volume, clearances) in &self.volumes {
            for (sphere, clearance) in at.transcription.tracked.spheres.iter().zip(clearances) {
                let centre = sphere.centre(at.pose());
                let (gap, gradient) = if clearance.is_kept_out(at.knot) {
                    volume.gap(&centre, sphere.radius + clearance.margin)
                } else {
                    let (distance, gradient) = distance(&volume.obstacle, &centre);
                    (distance - sphere.radius + self.flesh, gradient)
                };
                let jacobian = (gap < JACOBIAN_RANGE)
                    .then(|| at.point_jacobian(at.knot, sphere.link, sphere.local, scale::POSITION * gradient));
                rows.push(RowKind::Inequality, scale::POSITION * gap, jacobian.into_iter().flatten());
            }
        }
    }
}
