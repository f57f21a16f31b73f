//! The static equations, and the search for the lean that meets them.
//!
//! With no acceleration but the animation's own, the moments about the captured centre of pressure `c` must cancel:
//! `Σ f↓ (p − c) + Σ f∥ h = 0`, over the body's weight and every outside force, where `f↓` is a force's downward part, `f∥` its
//! level part and `h` its height. `c` is under the animation's mass centre, so an unleaned body's weight has no moment.

use ballon_core::motion::geometry::{Vec3, level, place};

use super::figure::LEGS;
use super::frame::{Force, JointPose, to_f64};
use super::lean::LeanStrategy;
use super::stance::{AnimatedPose, LeanedPose, LimbTargets};

/// Metres from its place within which the centre of pressure counts as there.
const TOLERANCE: f64 = 1e-3;
const MOST_ITERATIONS: u32 = 12;
/// The bounds on how far the centre of pressure is taken to move for a metre of lean.
const SLOPES: (f64, f64) = (0.25, 3.0);
/// A body with less than this share of its weight on the ground has been lifted off it.
const LEAST_SUPPORT: f64 = 0.02;

/// Everything that acts on one frame's pose.
pub(super) struct StaticLoads<'a> {
    pub stance: &'a AnimatedPose<'a>,
    pub pose: &'a [JointPose],
    /// The forces that act and those that are coming, each with the share of them that counts.
    pub forces: [(&'a [Force], f64); 2],
    /// Gravity less the game's acceleration.
    pub field: Vec3,
    /// Where the centre of pressure should be.
    pub place: Vec3,
}

/// The search's last answer, from which the next frame's starts.
#[derive(Debug, Clone, Copy)]
pub(super) struct LeanSearch {
    pub lean: Vec3,
    slope: f64,
}

impl Default for LeanSearch {
    fn default() -> Self {
        Self { lean: Vec3::zeros(), slope: 1.0 }
    }
}

pub(super) struct LeanResult {
    pub iterations: u32,
    /// From its place to the centre of pressure.
    pub miss: Vec3,
}

impl LeanResult {
    pub fn converged(&self) -> bool {
        self.miss.norm_squared() < TOLERANCE * TOLERANCE
    }
}

impl StaticLoads<'_> {
    fn outside(&self) -> impl Iterator<Item = (&Force, Vec3)> {
        self.forces.iter().flat_map(move |(forces, share)| {
            forces.iter().map(move |force| (force, *share * (to_f64(force.force) + f64::from(force.mass) * self.field)))
        })
    }

    /// What the ground has to hold now, in newtons.
    pub fn total(&self) -> Vec3 {
        self.outside()
            .take(self.forces[0].0.len())
            .fold(self.stance.figure.mass * self.field, |total, (_, force)| total + force)
    }

    /// From its place to the centre of pressure, with the body leaned for some goals or else as animated.
    pub fn miss(&self, leaned: Option<(&LeanedPose, &LimbTargets)>) -> Vec3 {
        let (stance, weight) = (self.stance, self.stance.figure.mass * self.field);
        let moment =
            |point: Vec3, force: Vec3| level(&((point.y - self.place.y) * force - force.y * (point - self.place)));
        let centre =
            leaned.map_or(stance.centre_of_mass, |(leaned, goals)| stance.leaned_centre_of_mass(leaned) + goals.bulge);
        let (mut sum, mut support) = (moment(centre, weight), -weight.y);
        for (Force { joint, offset, .. }, force) in self.outside() {
            let (point, carrier) =
                (stance.point(self.pose, *joint as usize, to_f64(*offset)), stance.figure.carriers[*joint as usize]);
            sum += moment(leaned.map_or(point, |(leaned, _)| stance.carried(leaned, carrier, &point)), force);
            support -= force.y;
        }
        sum / support.max(LEAST_SUPPORT * weight.norm()).max(1e-9)
    }

    /// Whether `miss` takes the centre of pressure from the middle of the feet that are `down` to beyond their edge.
    pub fn is_past_base(&self, miss: &Vec3, down: [bool; 2], goals: &LimbTargets) -> bool {
        let (figure, direction) = (self.stance.figure, miss.normalize());
        let ends = LEGS.into_iter().filter(|&leg| down[leg]).flat_map(|leg| {
            let ankle = &self.stance.world[figure.limbs[leg].joints[2]];
            figure.soles[leg].ends.map(|end| direction.dot(&(place(ankle, &end) + goals.shifts[leg])))
        });
        let (low, high) =
            ends.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), end| (low.min(end), high.max(end)));
        miss.norm() > ((high - low) / 2.0).max(figure.half_width)
    }
}

impl LeanSearch {
    /// Takes linear steps until the centre of pressure is in its place, or the body has no more lean.
    pub fn run(&mut self, loading: &StaticLoads<'_>, strategy: &LeanStrategy, goals: &LimbTargets) -> LeanResult {
        let miss_at = |lean: &Vec3| loading.miss(Some((&loading.stance.leaned(strategy.tilt(lean), goals), goals)));
        let mut found = LeanResult { iterations: 0, miss: miss_at(&self.lean) };
        while !found.converged() && found.iterations < MOST_ITERATIONS {
            let step = strategy.limited(&(self.lean - found.miss / self.slope)) - self.lean;
            if step.norm_squared() < 0.01 * TOLERANCE * TOLERANCE {
                break;
            }
            self.lean += step;
            let miss = miss_at(&self.lean);
            self.slope = ((miss - found.miss).dot(&step) / step.norm_squared()).clamp(SLOPES.0, SLOPES.1);
            found = LeanResult { iterations: found.iterations + 1, miss };
        }
        found
    }

    /// The lean to aim for. What is left of the miss is stepped out too, or the aim would move in jumps of the tolerance.
    pub fn aim(&self, found: &LeanResult) -> Vec3 {
        if found.converged() { self.lean - found.miss / self.slope } else { self.lean }
    }
}
