//! The forces under the feet that best explain a needed wrench.

use nalgebra::Matrix6;

use super::momentum::{Wrench, wrench};
use crate::body::{Body, EARTH_GRAVITY, Extremity, Footprint};
use crate::motion::geometry::{Quat, UP, Vec3, place};

const CONE_EDGES: usize = 16;
/// Torque is harder to explain than force and so says more of how the feet share it: it weighs as a force on this
/// lever, in statures.
const LEVER: f64 = 1.0 / 3.0;
/// A slight cost on every edge's force, which picks the most even of equally good answers.
const EVENNESS: f64 = 1e-3;
/// Under this share of body weight there is no centre of pressure to speak of.
const LEAST_PRESSURE: f64 = 1e-3;

/// The ground's action in one frame, in world space.
#[derive(Debug, Clone, Default)]
pub(crate) struct GroundForces {
    /// Newtons on each extremity.
    pub limbs: [Vec3; Extremity::COUNT],
    pub pressure_centre: Option<Vec3>,
    /// What no force under the feet explains: newtons, and N·m about the mass centre.
    pub unexplained_force: Vec3,
    pub unexplained_torque: Vec3,
}

/// A point at which the ground can push: which foot, where, and how the ground is tilted there.
pub(super) type Corner = (Extremity, Vec3, Quat);

/// The corners of what is down within `reach` frames of `frame`.
pub(super) fn corners(body: &Body, footprints: &[Footprint], frame: usize, reach: usize) -> Vec<Corner> {
    let mut corners = Vec::new();
    for footprint in
        footprints.iter().filter(|print| print.frames.start <= frame + reach && frame < print.frames.end + reach)
    {
        let sole = body.sole(footprint.limb);
        let patches = (frame.saturating_sub(reach)..=frame + reach)
            .filter_map(|near| footprint.support(near))
            .map(|s| s.patch(sole));
        let Some(patch) = patches.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)) else { continue };
        for ahead in [patch.start, patch.end] {
            let corner = |left: f64| {
                (footprint.limb, place(&footprint.placement(), &Vec3::new(left, 0.0, ahead)), footprint.tilt)
            };
            corners.extend([sole.half_width, -sole.half_width].map(corner));
        }
    }
    corners
}

/// Fits pushes along the edges of a friction cone at each corner to `needed`.
pub(super) fn explain(body: &Body, corners: &[Corner], friction: f64, needed: &Wrench, centre: &Vec3) -> GroundForces {
    let (weight, lever) = (body.mass * EARTH_GRAVITY, LEVER * body.stature);
    let (force, torque) = (needed.xyz(), needed.fixed_rows::<3>(3) - centre.cross(&needed.xyz()));
    let edges: Vec<(Extremity, Vec3, Vec3)> = (0..CONE_EDGES)
        .map(|edge| (edge as f64 * std::f64::consts::TAU / CONE_EDGES as f64).sin_cos())
        .flat_map(|(sin, cos)| {
            corners.iter().map(move |&(limb, at, tilt)| (limb, at, tilt * (UP + friction * Vec3::new(sin, 0.0, cos))))
        })
        .collect();
    let rays: Vec<Wrench> =
        edges.iter().map(|(_, at, edge)| wrench(edge, &((at - centre).cross(edge) / lever))).collect();
    let pushes = non_negative_fit(&rays, &(wrench(&force, &(torque / lever)) / weight));

    let mut forces = GroundForces { unexplained_force: force, unexplained_torque: torque, ..GroundForces::default() };
    let (mut moment, mut total) = (Vec3::zeros(), 0.0);
    for ((limb, at, edge), push) in edges.iter().zip(pushes) {
        forces.limbs[limb.index()] += weight * push * edge;
        forces.unexplained_force -= weight * push * edge;
        forces.unexplained_torque -= weight * push * (at - centre).cross(edge);
        (moment, total) = (moment + push * edge.y * at, total + push * edge.y);
    }
    GroundForces { pressure_centre: (total > LEAST_PRESSURE).then(|| moment / total), ..forces }
}

/// The `λ ≥ 0` that minimises `|Σ λ·ray − target|² + ε|λ|²`.
///
/// At the optimum `λ = max(0, ray·y)/ε`, where `y` is the miss. So Newton's method needs only the six numbers of `y`,
/// however many rays there are.
fn non_negative_fit(rays: &[Wrench], target: &Wrench) -> Vec<f64> {
    const MOST_ROUNDS: usize = 50;
    let push = |ray: &Wrench, miss: &Wrench| ray.dot(miss).max(0.0) / EVENNESS;
    let dual = |miss: &Wrench| {
        (miss.norm_squared() + EVENNESS * rays.iter().map(|ray| push(ray, miss).powi(2)).sum::<f64>()) / 2.0
            - target.dot(miss)
    };
    let mut miss = Wrench::zeros();
    for _ in 0..MOST_ROUNDS {
        let active = rays.iter().filter(|ray| ray.dot(&miss) >= 0.0);
        let matrix = active.fold(Matrix6::identity(), |sum, ray| sum + ray * ray.transpose() / EVENNESS);
        let Some(step) = matrix.cholesky().map(|factor| factor.solve(target) - miss) else { break };
        let before = dual(&miss);
        let better = (0..20).map(|halvings| miss + 0.5_f64.powi(halvings) * step).find(|trial| dual(trial) < before);
        let Some(better) = better.filter(|_| step.norm() > 1e-12) else { break };
        miss = better;
    }
    rays.iter().map(|ray| push(ray, &miss)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_uses_only_pushes_and_leaves_a_pull_unexplained() {
        let rays = [Wrench::new(1.0, 1.0, 0.0, 0.0, 0.0, 0.0), Wrench::new(-1.0, 1.0, 0.0, 0.0, 0.0, 0.0)];
        for (x, y, expected) in [(0.5, 1.0, [0.75, 0.25]), (3.0, 1.0, [2.0, 0.0]), (0.0, -1.0, [0.0, 0.0])] {
            let pushes = non_negative_fit(&rays, &Wrench::new(x, y, 0.0, 0.0, 0.0, 0.0));
            assert!((0..2).all(|ray| (pushes[ray] - expected[ray]).abs() < 2e-3), "{pushes:?}");
        }
    }
}
