//! The contact forces, within their friction cones, that best fit a required wrench.

use std::sync::LazyLock;

use nalgebra::Matrix6;

use super::{BodyContact, Footprint};
use crate::environment::{EARTH_GRAVITY, Floor};
use crate::humanoid::{Bearer, Humanoid};
use crate::momentum::{WrenchVector, wrench};
use crate::motion::Pose;
use crate::motion::geometry::{FORWARD, LEFT, Quat, UP, Vec3, place};

const CONE_EDGES: usize = 16;
/// The sine and the cosine of each edge's bearing.
static BEARINGS: LazyLock<[(f64, f64); CONE_EDGES]> =
    LazyLock::new(|| std::array::from_fn(|edge| (edge as f64 * std::f64::consts::TAU / CONE_EDGES as f64).sin_cos()));

/// The weights of the least-squares fit.
#[derive(Debug, Clone, Copy)]
pub struct FitWeights {
    /// A torque residual is divided by this moment arm, in statures, to compare it with a force.
    pub moment_arm: f64,
    /// The weight `ε` on the squared force along each cone edge. It spreads the load evenly.
    pub regularisation: f64,
}

impl FitWeights {
    /// For finding the least residual. Torque weighs heavily, as it is what shows how the feet share the load. The
    /// regularisation only breaks ties.
    pub const STRICT: Self = Self { moment_arm: 1.0 / 3.0, regularisation: 1e-3 };
}

/// A point at which the environment can apply a force.
#[derive(Debug, Clone, Copy)]
pub struct ContactPoint {
    pub bearer: Bearer,
    pub at: Vec3,
    /// The rotation from level to the surface's plane. It is `None` at a grip, whose force can have any direction.
    pub tilt: Option<Quat>,
    /// The expected load, from 0 to 1. Where the motion leaves the split open, forces are in proportion to it.
    pub expected: f64,
}

impl ContactPoint {
    /// Directions whose non-negative sums are the forces that it can apply.
    pub fn generators(&self, friction: f64) -> Vec<Vec3> {
        let Some(tilt) = self.tilt else {
            return (0..3).flat_map(|axis| [1.0, -1.0].map(|sign| Vec3::ith(axis, sign))).collect();
        };
        let [left, up, forward] = [friction * LEFT, UP, friction * FORWARD].map(|axis| tilt * axis);
        BEARINGS.iter().map(|&(sin, cos)| up + sin * left + cos * forward).collect()
    }
}

/// The contacts of a motion, as points.
#[derive(Clone, Copy)]
pub struct ContactGeometry<'a> {
    pub body: &'a Humanoid,
    pub world: &'a [Pose],
    pub floor: &'a Floor,
}

impl ContactGeometry<'_> {
    /// The corners of the patches of `footprints` that are down within `reach` frames of `frame`.
    pub fn corners(&self, footprints: &[Footprint], frame: usize, reach: usize) -> Vec<ContactPoint> {
        let mut corners = Vec::new();
        for footprint in
            footprints.iter().filter(|print| print.frames.start <= frame + reach && frame < print.frames.end + reach)
        {
            let sole = self.body.sole(footprint.limb);
            let Some(patch) = footprint.patch(sole, frame, reach) else { continue };
            let placement = footprint.placement();
            for ahead in [patch.start, patch.end] {
                let corner = |left: f64| ContactPoint {
                    bearer: Bearer::Sole(footprint.limb),
                    at: place(&placement, &Vec3::new(left, 0.0, ahead)),
                    tilt: Some(footprint.tilt),
                    expected: 1.0,
                };
                corners.extend([sole.half_width, -sole.half_width].map(corner));
            }
        }
        corners
    }

    /// The points of those `contacts` that are within `reach` frames of `frame`. A point can move, so each contact gives its
    /// first and its last in that time.
    pub fn body_points(&self, contacts: &[BodyContact], frame: usize, reach: usize) -> Vec<ContactPoint> {
        let mut points = Vec::new();
        for contact in contacts {
            let mut near =
                frame.saturating_sub(reach).max(contact.frames.start)..contact.frames.end.min(frame + reach + 1);
            for frame in near.next().into_iter().chain(near.next_back()) {
                points.push(ContactPoint {
                    bearer: Bearer::Site(contact.site),
                    at: contact.locate(self.body, self.floor, &self.world[frame]).0,
                    tilt: contact.surface.plane(self.floor).map(|plane| plane.tilt()),
                    expected: contact.site.load_share(),
                });
            }
        }
        points
    }
}

/// Contact forces, and what they leave of a required wrench.
pub struct WrenchFit {
    /// Newtons at each point.
    pub forces: Vec<Vec3>,
    /// The force in newtons that no contact explains.
    pub unexplained_force: Vec3,
    /// The same for torque, in N·m about the centre of mass.
    pub unexplained_torque: Vec3,
}

impl WrenchFit {
    /// Fits forces at `points` to `required`. `centre` is the centre of mass.
    pub fn new(
        body: &Humanoid,
        points: &[ContactPoint],
        friction: f64,
        required: &WrenchVector,
        centre: &Vec3,
        weights: &FitWeights,
    ) -> Self {
        let weight = body.mass * EARTH_GRAVITY;
        let moment_arm = weights.moment_arm * body.stature;
        let force = required.xyz();
        let torque = required.fixed_rows::<3>(3) - centre.cross(&force);
        let mut edges: Vec<(usize, Vec3)> = Vec::with_capacity(CONE_EDGES * points.len());
        for (index, point) in points.iter().enumerate() {
            edges.extend(point.generators(friction).into_iter().map(|edge| (index, point.expected.sqrt() * edge)));
        }
        let ray =
            |(index, edge): &(usize, Vec3)| wrench(edge, &((points[*index].at - centre).cross(edge) / moment_arm));
        let rays: Vec<WrenchVector> = edges.iter().map(ray).collect();
        let target = wrench(&force, &(torque / moment_arm)) / weight;

        let mut forces = vec![Vec3::zeros(); points.len()];
        for ((index, edge), push) in edges.iter().zip(non_negative_fit(&rays, &target, weights.regularisation)) {
            forces[*index] += weight * push * edge;
        }
        let applied: Vec3 = points.iter().zip(&forces).map(|(point, force)| (point.at - centre).cross(force)).sum();
        Self { unexplained_force: force - forces.iter().sum::<Vec3>(), unexplained_torque: torque - applied, forces }
    }
}

/// The `λ ≥ 0` that minimises `|Σ λ·ray − target|² + ε|λ|²`.
///
/// At the optimum `λ = max(0, ray·y)/ε`, where `y` is the residual. So Newton's method needs only the six numbers of `y`,
/// however many rays there are.
fn non_negative_fit(rays: &[WrenchVector], target: &WrenchVector, regularisation: f64) -> Vec<f64> {
    const MOST_ROUNDS: usize = 50;
    let gain = regularisation.recip();
    let outer = |mut sum: Matrix6<f64>, (sign, ray): (f64, &WrenchVector)| {
        sum += (sign * gain * ray) * ray.transpose();
        sum
    };
    // Each ray's product with the residual, and with the step. A ray pushes while the first is not negative.
    let (mut along, mut rates) = (vec![0.0; rays.len()], vec![0.0; rays.len()]);
    let mut matrix = rays.iter().map(|ray| (1.0, ray)).fold(Matrix6::identity(), outer);
    let mut residual = WrenchVector::zeros();
    for _ in 0..MOST_ROUNDS {
        let Some(step) = matrix.cholesky().map(|factor| factor.solve(target) - residual) else { break };
        rates.iter_mut().zip(rays).for_each(|(rate, ray)| *rate = ray.dot(&step));
        let reached = |length: f64| along.iter().zip(&rates).map(move |(own, rate)| (*own, own + length * rate));
        let switches = |(before, after): (f64, f64)| (before >= 0.0) != (after >= 0.0);
        // The dual is quadratic while the same rays push, so a step that switches none ends at the optimum.
        if !reached(1.0).any(switches) {
            return reached(1.0).map(|(_, after)| gain * after.max(0.0)).collect();
        }
        let dual = |length: f64| {
            let (trial, pushes) = (residual + length * step, reached(length).map(|(_, after)| after.max(0.0).powi(2)));
            (trial.norm_squared() + gain * pushes.sum::<f64>()) / 2.0 - target.dot(&trial)
        };
        let before = dual(0.0);
        let Some(length) = (0..20).map(|halvings| 0.5_f64.powi(halvings)).find(|length| dual(*length) < before) else {
            break;
        };
        let switched = reached(length).zip(rays).filter(|(own, _)| switches(*own));
        matrix = switched.map(|((_, after), ray)| (if after >= 0.0 { 1.0 } else { -1.0 }, ray)).fold(matrix, outer);
        along.iter_mut().zip(&rates).for_each(|(own, rate)| *own += length * rate);
        residual += length * step;
    }
    along.iter().map(|own| gain * own.max(0.0)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_uses_only_pushes_and_leaves_a_pull_unexplained() {
        let rays = [WrenchVector::new(1.0, 1.0, 0.0, 0.0, 0.0, 0.0), WrenchVector::new(-1.0, 1.0, 0.0, 0.0, 0.0, 0.0)];
        for (x, y, expected) in [(0.5, 1.0, [0.75, 0.25]), (3.0, 1.0, [2.0, 0.0]), (0.0, -1.0, [0.0, 0.0])] {
            let pushes = non_negative_fit(&rays, &WrenchVector::new(x, y, 0.0, 0.0, 0.0, 0.0), 1e-3);
            assert!((0..2).all(|ray| (pushes[ray] - expected[ray]).abs() < 2e-3), "{pushes:?}");
        }
    }
}
