//! The ground reaction forces, within their friction cones, that best fit a required wrench.

use ballon_core::contact::Footprint;
use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::humanoid::{Extremity, Humanoid};
use ballon_core::motion::geometry::{Quat, Transform, UP, Vec3, place};
use nalgebra::Matrix6;

use super::momentum::{WrenchVector, wrench, zero_moment_point};

const CONE_EDGES: usize = 16;
/// Under this share of body weight the centre of pressure is ill-conditioned, and is left out.
const LEAST_PRESSURE: f64 = 1e-3;

/// The ground reaction forces in one frame, in world space.
#[derive(Debug, Clone, Default)]
pub struct GroundReactions {
    /// Newtons on each extremity, and their torque about the world's origin.
    pub limbs: [Vec3; Extremity::COUNT],
    pub torques: [Vec3; Extremity::COUNT],
    pub pressure_centre: Option<Vec3>,
    /// The residual that no ground reaction explains: newtons, and N·m about the centre of mass.
    pub unexplained_force: Vec3,
    pub unexplained_torque: Vec3,
}

impl GroundReactions {
    pub fn total(&self) -> Vec3 {
        self.limbs.iter().sum()
    }

    /// The centre of pressure under one extremity, on ground at the height `ground`, if it bears any weight.
    pub fn place_of(&self, limb: Extremity, ground: f64) -> Option<Vec3> {
        let (force, torque) = (&self.limbs[limb.index()], &self.torques[limb.index()]);
        (force.y > 1.0).then(|| zero_moment_point(&wrench(force, torque), ground))
    }

    /// The same under a body that has been moved by `motion`.
    pub fn moved(&self, motion: &Transform) -> Self {
        let turn = motion.rotation;
        let limbs = self.limbs.map(|force| turn * force);
        Self {
            limbs,
            torques: std::array::from_fn(|limb| {
                turn * self.torques[limb] + motion.translation.vector.cross(&limbs[limb])
            }),
            pressure_centre: self.pressure_centre.map(|centre| place(motion, &centre)),
            unexplained_force: turn * self.unexplained_force,
            unexplained_torque: turn * self.unexplained_torque,
        }
    }
}

/// The weights of the least-squares fit.
#[derive(Debug, Clone, Copy)]
pub(super) struct FitWeights {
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

/// A point at which the ground can push.
#[derive(Debug, Clone, Copy)]
pub(super) struct ContactPoint {
    pub limb: Extremity,
    pub at: Vec3,
    /// The rotation from level to the ground's plane.
    pub tilt: Quat,
    /// The expected load, from 0 to 1. Where the motion leaves the split open, forces are in proportion to it.
    pub expected: f64,
}

/// The corners of the patches that are down within `reach` frames of `frame`.
pub(super) fn corners(body: &Humanoid, footprints: &[Footprint], frame: usize, reach: usize) -> Vec<ContactPoint> {
    let mut corners = Vec::new();
    for footprint in
        footprints.iter().filter(|print| print.frames.start <= frame + reach && frame < print.frames.end + reach)
    {
        let sole = body.sole(footprint.limb);
        let Some(patch) = footprint.patch(sole, frame, reach) else { continue };
        for ahead in [patch.start, patch.end] {
            let corner = |left: f64| ContactPoint {
                limb: footprint.limb,
                at: place(&footprint.placement(), &Vec3::new(left, 0.0, ahead)),
                tilt: footprint.tilt,
                expected: 1.0,
            };
            corners.extend([sole.half_width, -sole.half_width].map(corner));
        }
    }
    corners
}

/// Fits non-negative forces along the edges of a friction cone at each corner to `required`.
pub(super) fn fit_reactions(
    body: &Humanoid,
    corners: &[ContactPoint],
    friction: f64,
    required: &WrenchVector,
    centre: &Vec3,
    weights: &FitWeights,
) -> GroundReactions {
    let weight = body.mass * EARTH_GRAVITY;
    let moment_arm = weights.moment_arm * body.stature;
    let force = required.xyz();
    let torque = required.fixed_rows::<3>(3) - centre.cross(&force);
    let edges: Vec<(Extremity, Vec3, Vec3)> = (0..CONE_EDGES)
        .map(|edge| (edge as f64 * std::f64::consts::TAU / CONE_EDGES as f64).sin_cos())
        .flat_map(|(sin, cos)| {
            corners.iter().map(move |&ContactPoint { limb, at, tilt, expected }| {
                (limb, at, expected.sqrt() * (tilt * (UP + friction * Vec3::new(sin, 0.0, cos))))
            })
        })
        .collect();
    let rays: Vec<WrenchVector> =
        edges.iter().map(|(_, at, edge)| wrench(edge, &((at - centre).cross(edge) / moment_arm))).collect();
    let pushes = non_negative_fit(&rays, &(wrench(&force, &(torque / moment_arm)) / weight), weights.regularisation);

    let mut forces =
        GroundReactions { unexplained_force: force, unexplained_torque: torque, ..GroundReactions::default() };
    let mut moment = Vec3::zeros();
    let mut total = 0.0;
    for ((limb, at, edge), push) in edges.iter().zip(pushes) {
        forces.limbs[limb.index()] += weight * push * edge;
        forces.torques[limb.index()] += weight * push * at.cross(edge);
        forces.unexplained_force -= weight * push * edge;
        forces.unexplained_torque -= weight * push * (at - centre).cross(edge);
        moment += push * edge.y * at;
        total += push * edge.y;
    }
    GroundReactions { pressure_centre: (total > LEAST_PRESSURE).then(|| moment / total), ..forces }
}

/// The `λ ≥ 0` that minimises `|Σ λ·ray − target|² + ε|λ|²`.
///
/// At the optimum `λ = max(0, ray·y)/ε`, where `y` is the residual. So Newton's method needs only the six numbers of `y`,
/// however many rays there are.
fn non_negative_fit(rays: &[WrenchVector], target: &WrenchVector, regularisation: f64) -> Vec<f64> {
    const MOST_ROUNDS: usize = 50;
    let gain = regularisation.recip();
    let push = |ray: &WrenchVector, residual: &WrenchVector| ray.dot(residual).max(0.0) * gain;
    let dual = |residual: &WrenchVector| {
        (residual.norm_squared() + regularisation * rays.iter().map(|ray| push(ray, residual).powi(2)).sum::<f64>())
            / 2.0
            - target.dot(residual)
    };
    let mut residual = WrenchVector::zeros();
    for _ in 0..MOST_ROUNDS {
        let active = rays.iter().filter(|ray| ray.dot(&residual) >= 0.0);
        let matrix = Matrix6::identity()
            + active.fold(Matrix6::zeros(), |mut sum, ray| {
                sum.syger(1.0, ray, ray, 1.0);
                sum
            }) / regularisation;
        let Some(step) = matrix.cholesky().map(|factor| factor.solve(target) - residual) else { break };
        // The dual is quadratic while the same rays push, so a step that switches none ends at the optimum.
        let reached = residual + step;
        if rays.iter().all(|ray| (ray.dot(&residual) >= 0.0) == (ray.dot(&reached) >= 0.0)) {
            residual = reached;
            break;
        }
        let before = dual(&residual);
        let Some(better) =
            (0..20).map(|halvings| residual + 0.5_f64.powi(halvings) * step).find(|trial| dual(trial) < before)
        else {
            break;
        };
        residual = better;
    }
    rays.iter().map(|ray| push(ray, &residual)).collect()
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
