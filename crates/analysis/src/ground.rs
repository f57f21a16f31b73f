//! The forces under the feet that best explain a needed wrench.

use ballon_core::contact::Footprint;
use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::humanoid::{Extremity, Humanoid};
use ballon_core::motion::geometry::{Quat, Transform, UP, Vec3, place};
use nalgebra::Matrix6;

use super::momentum::{Wrench, wrench, zero_moment_point};

const CONE_EDGES: usize = 16;
/// Under this share of body weight there is no centre of pressure to speak of.
const LEAST_PRESSURE: f64 = 1e-3;

/// The ground's action in one frame, in world space.
#[derive(Debug, Clone, Default)]
pub struct GroundReactions {
    /// Newtons on each extremity, and their torque about the world's origin.
    pub limbs: [Vec3; Extremity::COUNT],
    pub torques: [Vec3; Extremity::COUNT],
    pub pressure_centre: Option<Vec3>,
    /// What no force under the feet explains: newtons, and N·m about the mass centre.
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
        let (turn, limbs) = (motion.rotation, self.limbs.map(|force| motion.rotation * force));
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

/// How a fit weighs its evidence.
#[derive(Debug, Clone, Copy)]
pub(super) struct Weighing {
    /// Torque weighs as a force on this lever, in statures.
    pub lever: f64,
    /// The cost of every edge's force, which draws the answer to an even one.
    pub evenness: f64,
}

impl Weighing {
    /// For finding what can be explained at all. Torque is harder to explain than force and so says more of how the feet
    /// share it, and evenness only picks among equally good answers.
    pub const STRICT: Self = Self { lever: 1.0 / 3.0, evenness: 1e-3 };
}

/// A point at which the ground can push.
#[derive(Debug, Clone, Copy)]
pub(super) struct Corner {
    pub limb: Extremity,
    pub at: Vec3,
    /// The ground's.
    pub tilt: Quat,
    /// How much it is expected to carry, from 0 to 1. Between equally good answers, forces go by this.
    pub expected: f64,
}

/// The corners of what is down within `reach` frames of `frame`.
pub(super) fn corners(body: &Humanoid, footprints: &[Footprint], frame: usize, reach: usize) -> Vec<Corner> {
    let mut corners = Vec::new();
    for footprint in
        footprints.iter().filter(|print| print.frames.start <= frame + reach && frame < print.frames.end + reach)
    {
        let sole = body.sole(footprint.limb);
        let Some(patch) = footprint.patch(sole, frame, reach) else { continue };
        for ahead in [patch.start, patch.end] {
            let corner = |left: f64| Corner {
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

/// Fits pushes along the edges of a friction cone at each corner to `needed`.
pub(super) fn explain(
    body: &Humanoid,
    corners: &[Corner],
    friction: f64,
    needed: &Wrench,
    centre: &Vec3,
    weighing: &Weighing,
) -> GroundReactions {
    let (weight, lever) = (body.mass * EARTH_GRAVITY, weighing.lever * body.stature);
    let (force, torque) = (needed.xyz(), needed.fixed_rows::<3>(3) - centre.cross(&needed.xyz()));
    let edges: Vec<(Extremity, Vec3, Vec3)> = (0..CONE_EDGES)
        .map(|edge| (edge as f64 * std::f64::consts::TAU / CONE_EDGES as f64).sin_cos())
        .flat_map(|(sin, cos)| {
            corners.iter().map(move |&Corner { limb, at, tilt, expected }| {
                (limb, at, expected.sqrt() * (tilt * (UP + friction * Vec3::new(sin, 0.0, cos))))
            })
        })
        .collect();
    let rays: Vec<Wrench> =
        edges.iter().map(|(_, at, edge)| wrench(edge, &((at - centre).cross(edge) / lever))).collect();
    let pushes = non_negative_fit(&rays, &(wrench(&force, &(torque / lever)) / weight), weighing.evenness);

    let mut forces =
        GroundReactions { unexplained_force: force, unexplained_torque: torque, ..GroundReactions::default() };
    let (mut moment, mut total) = (Vec3::zeros(), 0.0);
    for ((limb, at, edge), push) in edges.iter().zip(pushes) {
        forces.limbs[limb.index()] += weight * push * edge;
        forces.torques[limb.index()] += weight * push * at.cross(edge);
        forces.unexplained_force -= weight * push * edge;
        forces.unexplained_torque -= weight * push * (at - centre).cross(edge);
        (moment, total) = (moment + push * edge.y * at, total + push * edge.y);
    }
    GroundReactions { pressure_centre: (total > LEAST_PRESSURE).then(|| moment / total), ..forces }
}

/// The `λ ≥ 0` that minimises `|Σ λ·ray − target|² + ε|λ|²`.
///
/// At the optimum `λ = max(0, ray·y)/ε`, where `y` is the miss. So Newton's method needs only the six numbers of `y`,
/// however many rays there are.
fn non_negative_fit(rays: &[Wrench], target: &Wrench, evenness: f64) -> Vec<f64> {
    const MOST_ROUNDS: usize = 50;
    let gain = evenness.recip();
    let push = |ray: &Wrench, miss: &Wrench| ray.dot(miss).max(0.0) * gain;
    let dual = |miss: &Wrench| {
        (miss.norm_squared() + evenness * rays.iter().map(|ray| push(ray, miss).powi(2)).sum::<f64>()) / 2.0
            - target.dot(miss)
    };
    let mut miss = Wrench::zeros();
    for _ in 0..MOST_ROUNDS {
        let active = rays.iter().filter(|ray| ray.dot(&miss) >= 0.0);
        let matrix = Matrix6::identity()
            + active.fold(Matrix6::zeros(), |mut sum, ray| {
                sum.syger(1.0, ray, ray, 1.0);
                sum
            }) / evenness;
        let Some(step) = matrix.cholesky().map(|factor| factor.solve(target) - miss) else { break };
        // The dual is quadratic while the same rays push, so a step that switches none ends at the optimum.
        let reached = miss + step;
        if rays.iter().all(|ray| (ray.dot(&miss) >= 0.0) == (ray.dot(&reached) >= 0.0)) {
            miss = reached;
            break;
        }
        let before = dual(&miss);
        let Some(better) =
            (0..20).map(|halvings| miss + 0.5_f64.powi(halvings) * step).find(|trial| dual(trial) < before)
        else {
            break;
        };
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
            let pushes = non_negative_fit(&rays, &Wrench::new(x, y, 0.0, 0.0, 0.0, 0.0), 1e-3);
            assert!((0..2).all(|ray| (pushes[ray] - expected[ray]).abs() < 2e-3), "{pushes:?}");
        }
    }
}
