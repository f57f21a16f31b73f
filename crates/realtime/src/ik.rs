//! Closed-form inverse kinematics for two bones.
//!
//! By the law of cosines, the distance `d` from a limb's root to its end is `d² = offset + amplitude · cos(flexion)`.

use ballon_core::humanoid::Limb;
use ballon_core::motion::Skeleton;
use ballon_core::motion::geometry::{Quat, Transform, Vec3};
use nalgebra::Quaternion;

use super::lumped::{END, MIDDLE, ROOT};
use super::smoothing::soft_limit;

/// A limb extends at most this share of the way from its animated length to straight, where the flexion is singular in `d`.
const MAX_EXTENSION: f64 = 0.9;
/// The share of its length by which a straight limb may miss a nearer target, so that it starts to flex smoothly.
const COMPLIANCE: f64 = 0.002;
/// The cosine of the greatest flexion.
const MIN_FLEXION_COS: f64 = -0.9;

/// A limb in its animated pose, in the world.
#[derive(Debug, Clone, Copy)]
pub(super) struct TwoBones {
    /// The root, middle and end joints.
    pub points: [Vec3; 3],
    /// The unit axis of flexion.
    hinge: Vec3,
    /// The terms of the law of cosines, in m².
    offset: f64,
    amplitude: f64,
    flexion_cos: f64,
    /// Never negative.
    flexion_sin: f64,
    /// The animated distance from the root to the end, and the greatest that a solution may have.
    length: f64,
    max_length: f64,
}

/// Rotations about the world's axes: `bend` at the middle joint, and then `swing` at the root.
#[derive(Debug, Clone, Copy)]
pub(super) struct IkSolution {
    pub bend: Quat,
    pub swing: Quat,
    /// The middle joint relative to the root.
    pub middle: Vec3,
    /// The distance from the root to the end.
    pub length: f64,
}

impl TwoBones {
    /// The axis of flexion is `default_hinge` for a straight limb, and blends into the normal of a bent limb's plane.
    #[inline(always)]
    pub fn new(points: [Vec3; 3], default_hinge: Vec3) -> Self {
        /// The sine of the flexion at which the two have equal weight.
        const CROSSOVER: f64 = 0.2;
        let upper = points[MIDDLE] - points[ROOT];
        let lower = points[END] - points[MIDDLE];
        let [upper_squared, lower_squared] = [upper, lower].map(|bone| bone.norm_squared());
        let normal = upper.cross(&lower);
        let alignment = normal.dot(&default_hinge);
        let weighted_normal =
            normal * (alignment.abs() / (upper_squared * lower_squared * CROSSOVER * CROSSOVER + 1e-18));
        let hinge = (default_hinge + weighted_normal * alignment.signum()).normalize();

        // Flexion leaves the bones' components along the hinge as they are.
        let axial = upper.dot(&hinge) * lower.dot(&hinge);
        let cos = upper.dot(&lower) - axial;
        let sin = normal.dot(&hinge).abs();
        let planar = (cos * cos + sin * sin).sqrt().max(1e-12);
        let offset = upper_squared + lower_squared + 2.0 * axial;
        let amplitude = 2.0 * planar;
        let length = (upper + lower).norm();
        let max_length = length + MAX_EXTENSION * ((offset + amplitude).sqrt() - length).max(0.0);
        Self {
            points,
            hinge,
            offset,
            amplitude,
            flexion_cos: cos / planar,
            flexion_sin: sin / planar,
            length,
            max_length,
        }
    }

    /// `sin(flexion / 2)`, which is about half of the flexion in radians.
    pub fn half_flexion(&self) -> f64 {
        ((1.0 - self.flexion_cos) / 2.0).max(0.0).sqrt()
    }

    /// `length`, softly limited from the animated length on. For a leg, whose hip comes down to make up the rest.
    pub fn limit_length(&self, length: f64) -> f64 {
        soft_limit(length, self.length, self.max_length)
    }

    /// `target`, softly limited only near full extension. For an arm, whose shoulder does not move to help.
    pub fn limit_target(&self, target: Vec3) -> Vec3 {
        let length = target.norm();
        let start = self.length.max(0.97 * self.max_length);
        if length > start { target * (soft_limit(length, start, self.max_length) / length) } else { target }
    }

    /// Puts the end at `target`, relative to the root, or as near as it goes. The limb is first rotated by `twist`.
    #[inline(always)]
    pub fn solve(&self, target: &Vec3, twist: &Quat) -> IkSolution {
        let distance = target.norm().max(1e-9);
        let shortening = self.length - distance;
        let wanted = if shortening > 0.0 {
            // A straight limb's flexion grows as √shortening, at an infinite rate. Squaring small shortenings makes it linear.
            let compliance = (COMPLIANCE * self.length - (self.max_length - self.length)).max(0.0);
            self.length - shortening * shortening / (shortening + compliance)
        } else {
            distance.min(self.max_length)
        };
        let cos = ((wanted * wanted - self.offset) / self.amplitude).clamp(MIN_FLEXION_COS.min(self.flexion_cos), 1.0);
        let sin = (1.0 - cos * cos).sqrt();
        let change_cos = cos * self.flexion_cos + sin * self.flexion_sin;
        let change_sin = sin * self.flexion_cos - cos * self.flexion_sin;
        let bend = normalised_rotation(1.0 + change_cos, change_sin * self.hinge);

        let upper = self.points[MIDDLE] - self.points[ROOT];
        // Neither of these waits for the bend to be normalised: the first is Rodrigues' formula, and the second the law of cosines.
        let lower = self.points[END] - self.points[MIDDLE];
        let axial = self.hinge.dot(&lower) * self.hinge;
        let end = upper + axial + change_cos * (lower - axial) + change_sin * self.hinge.cross(&lower);
        let length = (self.offset + self.amplitude * cos).max(0.0).sqrt();
        let twisted = twist * end;
        // The shortest rotation from the twisted end to the target.
        let swing = normalised_rotation(length * distance + twisted.dot(target), twisted.cross(target)) * twist;
        IkSolution { bend, swing, middle: swing * upper, length }
    }
}

/// The solver for one limb of a posed skeleton.
pub struct TwoBoneIk<'a> {
    limb: &'a Limb,
    world: &'a [Transform],
    bones: TwoBones,
}

impl<'a> TwoBoneIk<'a> {
    /// `hinge` is the axis of flexion, in the frame of the limb's root.
    #[inline]
    pub fn new(limb: &'a Limb, world: &'a [Transform], hinge: &Vec3) -> Self {
        let points = [limb.root, limb.middle, limb.end].map(|joint| world[joint].translation.vector);
        Self { limb, world, bones: TwoBones::new(points, world[limb.root].rotation * hinge) }
    }

    /// How far the root must come down for the end to reach `target`. It stays at least half of the limb's length above it.
    pub(super) fn needed_drop(&self, target: &Vec3) -> f64 {
        self.drop_to_reach(target, self.bones.max_length)
    }

    /// As [`Self::needed_drop`], but it sets in smoothly as the limb is asked to be longer than it is.
    pub(super) fn easing_drop(&self, target: &Vec3) -> f64 {
        self.drop_to_reach(target, self.bones.limit_length((self.bones.points[ROOT] - target).norm()))
    }

    fn drop_to_reach(&self, target: &Vec3, length: f64) -> f64 {
        let span = self.bones.points[ROOT] - target;
        let height = (length * length - span.xz().norm_squared()).max(length * length / 4.0).sqrt();
        (span.y - height).max(0.0)
    }

    /// Changes the `local` pose so that the limb's end is at `target` in the world, or as near as it goes.
    #[inline]
    pub fn solve(&self, skeleton: &Skeleton, local: &mut [Transform], target: &Transform) {
        let Limb { root, middle, end, .. } = *self.limb;
        let world = self.world;
        let IkSolution { bend, swing, .. } =
            self.bones.solve(&(target.translation.vector - self.bones.points[ROOT]), &Quat::identity());
        let parent_rotation =
            |joint: usize| skeleton.joints[joint].parent.map_or(Quat::identity(), |parent| world[parent].rotation);
        local[root].rotation = parent_rotation(root).inverse() * swing * world[root].rotation;
        local[middle].rotation = parent_rotation(middle).inverse() * bend * world[middle].rotation;
        local[end].rotation = (swing * bend * parent_rotation(end)).inverse() * target.rotation;
    }
}

/// The quaternion with these parts, normalised. All zeros give the identity.
pub(super) fn normalised_rotation(scalar: f64, vector: Vec3) -> Quat {
    let parts = Quaternion::from_parts(scalar + 1e-30, vector);
    Quat::new_unchecked(parts * parts.norm().recip())
}

#[cfg(test)]
mod tests {
    use super::*;
    use ballon_core::motion::geometry::{LEFT, UP, turn};

    fn leg(bend: f64) -> TwoBones {
        let knee = -0.45 * UP;
        TwoBones::new([Vec3::zeros(), knee, knee + turn(&LEFT, bend) * (-0.42 * UP)], LEFT)
    }

    #[test]
    fn a_bent_limb_reaches_its_target_with_its_bones_whole() {
        let (mut random, bones) = (fastrand::Rng::with_seed(2), leg(0.7));
        for _ in 0..100 {
            let target = bones.points[2] + 0.2 * Vec3::new(random.f64() - 0.5, random.f64(), random.f64() - 0.5);
            let IkSolution { bend, swing, middle, .. } = bones.solve(&target, &turn(&UP, random.f64() - 0.5));
            assert!((middle + swing * bend * (bones.points[2] - bones.points[1]) - target).norm() < 1e-9);
            assert!((middle.norm() - 0.45).abs() < 1e-12);
        }
    }

    #[test]
    fn a_knee_moves_in_step_with_its_target_through_straight_and_never_bends_backward() {
        for bend in [-0.05, 0.0, 0.02, 0.2] {
            let bones = leg(bend);
            let angle = |micrometres: i32| {
                let target = bones.points[2] * (1.0 + f64::from(micrometres) * 1e-6);
                bend + bones.solve(&target, &Quat::identity()).bend.scaled_axis().x
            };
            for k in (-20_000..20_000).step_by(10) {
                assert!((angle(k + 10) - angle(k)).abs() < 0.004, "at {k} from {bend}");
                assert!(angle(k) >= 1.7 * bend.min(0.0) - 1e-9);
            }
        }
    }
}
