//! Static equilibrium, and the search for the lean that satisfies it.
//!
//! With no acceleration but the animation's own, the moments about the target centre of pressure `c` must cancel:
//! `Σ f↓ (p − c) + Σ f∥ h = 0`. The sums run over the body's weight and every external force, where `f↓` is a force's downward
//! part, `f∥` its horizontal part, `p` its point of application and `h` that point's height. `c` is under the animation's centre
//! of mass, so the weight of a body that does not lean has no moment. Bracing and a fast stride move `c` from there.

use super::frame::{Force, JointPose};
use super::lean::LeanStrategy;
use super::lumped::{END, LEGS};
use super::pose::{AnimatedPose, LeanedPose, LimbTargets};
use super::single::{Vec3, level};

/// The search has converged when the centre of pressure is within this many metres of its target.
const TOLERANCE: f32 = 1e-3;
const MAX_ITERATIONS: u32 = 12;
/// Bounds on the secant estimate of ∂(centre of pressure) / ∂(lean), which is about 1.
const MIN_GAIN: f32 = 0.25;
const MAX_GAIN: f32 = 3.0;
/// The least normal force, as a share of body weight. It keeps the centre of pressure finite when the body is lifted.
const MIN_SUPPORT: f32 = 0.02;

/// Everything that acts on one frame's pose.
pub(super) struct StaticLoads<'a> {
    pub animated: &'a AnimatedPose<'a>,
    /// The caller's local pose.
    pub pose: &'a [JointPose],
    /// The external forces that act now.
    pub acting: &'a [Force],
    /// The forces that are about to act, and the share of them, from 0 to 1, that the body already leans against.
    pub expected: &'a [Force],
    pub anticipation: f32,
    /// Gravity minus the acceleration that the game adds, in m/s².
    pub effective_gravity: Vec3,
    /// Where the centre of pressure should be.
    pub target: Vec3,
}

/// A secant search for the lean. Its last result is the warm start for the next frame.
#[derive(Debug, Clone, Copy)]
pub(super) struct LeanSearch {
    pub lean: Vec3,
    /// The estimate of ∂(centre of pressure) / ∂(lean).
    gain: f32,
}

impl Default for LeanSearch {
    fn default() -> Self {
        Self { lean: Vec3::ZERO, gain: 1.0 }
    }
}

pub(super) struct LeanResult {
    pub iterations: u32,
    /// The centre of pressure minus its target, in metres.
    pub residual: Vec3,
}

impl LeanResult {
    pub fn converged(&self) -> bool {
        self.residual.length_squared() < TOLERANCE * TOLERANCE
    }
}

impl StaticLoads<'_> {
    /// An external force with the weight of its carried mass, in newtons.
    fn newtons(&self, force: &Force) -> Vec3 {
        Vec3::from(force.force) + force.mass * self.effective_gravity
    }

    fn weight(&self) -> Vec3 {
        self.animated.body.mass * self.effective_gravity
    }

    /// The sum of the weight and the acting forces, which the ground reaction force must cancel.
    pub fn net_force(&self) -> Vec3 {
        self.acting.iter().fold(self.weight(), |total, force| total + self.newtons(force))
    }

    /// The centre of pressure minus its target, for the `leaned` pose or, with `None`, for the animated one.
    pub fn residual(&self, leaned: Option<(&LeanedPose, &LimbTargets)>) -> Vec3 {
        let animated = self.animated;
        let weight = self.weight();
        let moment =
            |point: Vec3, force: Vec3| level((point.y - self.target.y) * force - force.y * (point - self.target));
        let centre_of_mass = match leaned {
            Some((leaned, targets)) => animated.leaned_centre_of_mass(leaned) + targets.com_correction,
            None => animated.centre_of_mass,
        };
        let mut moments = moment(centre_of_mass, weight);
        let mut normal_force = -weight.y;
        for (forces, share) in [(self.acting, 1.0), (self.expected, self.anticipation)] {
            for force in forces {
                let joint = force.joint as usize;
                let newtons = share * self.newtons(force);
                let mut point = animated.world_point(self.pose, joint, Vec3::from(force.offset));
                if let Some((leaned, _)) = leaned {
                    point = animated.leaned_point(leaned, animated.body.lump_of[joint], point);
                }
                moments += moment(point, newtons);
                normal_force -= newtons.y;
            }
        }
        moments / normal_force.max(MIN_SUPPORT * weight.length()).max(1e-9)
    }

    /// Whether `residual` is longer than half of the base of support, measured along it over the feet that are `down`.
    pub fn is_outside_base(&self, residual: Vec3, down: [bool; 2], targets: &LimbTargets) -> bool {
        let body = self.animated.body;
        let direction = residual.normalize_or_zero();
        let mut low = f32::INFINITY;
        let mut high = f32::NEG_INFINITY;
        for leg in LEGS.into_iter().filter(|&leg| down[leg]) {
            let ankle = self.animated.world[body.limbs[leg].joints[END]];
            for point in [body.soles[leg].heel, body.soles[leg].tip] {
                let along = direction.dot(ankle.place(point) + targets.shifts[leg]);
                low = low.min(along);
                high = high.max(along);
            }
        }
        residual.length() > ((high - low) / 2.0).max(body.sole_half_width)
    }
}

impl LeanSearch {
    /// Takes secant steps until the centre of pressure is at its target, or the lean is at its limit.
    pub fn run(&mut self, loads: &StaticLoads<'_>, strategy: &LeanStrategy, targets: &LimbTargets) -> LeanResult {
        let residual_at =
            |lean: Vec3| loads.residual(Some((&loads.animated.leaned(strategy.tilt(lean), targets), targets)));
        let mut result = LeanResult { iterations: 0, residual: residual_at(self.lean) };
        while !result.converged() && result.iterations < MAX_ITERATIONS {
            let step = strategy.clamp(self.lean - result.residual / self.gain) - self.lean;
            if step.length_squared() < 0.01 * TOLERANCE * TOLERANCE {
                break;
            }
            self.lean += step;
            let residual = residual_at(self.lean);
            self.gain = ((residual - result.residual).dot(step) / step.length_squared()).clamp(MIN_GAIN, MAX_GAIN);
            result = LeanResult { iterations: result.iterations + 1, residual };
        }
        result
    }

    /// The lean to aim for. One more step removes the last residual, or the target would move in jumps of the tolerance.
    pub fn target_lean(&self, result: &LeanResult) -> Vec3 {
        if result.converged() { self.lean - result.residual / self.gain } else { self.lean }
    }
}
