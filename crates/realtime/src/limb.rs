//! Closed-form inverse kinematics for two bones.

use ballon_core::humanoid::Limb;
use ballon_core::motion::Skeleton;
use ballon_core::motion::geometry::{Quat, Transform, Vec3};
use nalgebra::Quaternion;

use super::ease::soft_limit;

/// A limb stops this share of the way from its animated reach to straight. Near there a millimetre is many degrees.
const STRAIGHTENING: f64 = 0.9;
/// Metres for each of its length by which a straight limb gives before it bends in earnest.
const GIVE: f64 = 0.002;
/// The cosine of the sharpest bend.
const FOLDED: f64 = -0.9;

/// A limb as the animation has it, in the world.
#[derive(Debug, Clone, Copy)]
pub(super) struct TwoBones {
    /// The root, the middle and the end.
    pub points: [Vec3; 3],
    hinge: Vec3,
    /// The squared reach is `square + swing · cos(bend)`.
    square: f64,
    swing: f64,
    /// The cosine of the bend, and the size of its sine.
    bend: (f64, f64),
    reach: f64,
    longest: f64,
}

/// How a limb takes a new reach: a further bend at its middle, and then a swing about its root.
#[derive(Debug, Clone, Copy)]
pub(super) struct IkSolution {
    pub bend: Quat,
    pub swing: Quat,
    /// From the root to the middle.
    pub middle: Vec3,
    /// The distance to the end.
    pub reach: f64,
}

impl TwoBones {
    /// `hinge` says how a straight limb bends. A bent one shows that itself.
    #[inline(always)]
    pub fn new(points: [Vec3; 3], hinge: Vec3) -> Self {
        /// The sine of the bend from which the limb's own plane counts for more.
        const TELLING: f64 = 0.2;
        let (upper, lower) = (points[1] - points[0], points[2] - points[1]);
        let (squares, normal) = ([upper, lower].map(|bone| bone.norm_squared()), upper.cross(&lower));
        let seen = normal * (normal.dot(&hinge).abs() / (squares[0] * squares[1] * TELLING * TELLING + 1e-18));
        let hinge = (hinge + seen * normal.dot(&hinge).signum()).normalize();
        let along = upper.dot(&hinge) * lower.dot(&hinge);
        let (cos, sin) = (upper.dot(&lower) - along, normal.dot(&hinge).abs());
        let across = (cos * cos + sin * sin).sqrt().max(1e-12);
        let (square, reach) = (squares[0] + squares[1] + 2.0 * along, (upper + lower).norm());
        let longest = reach + STRAIGHTENING * ((square + 2.0 * across).sqrt() - reach).max(0.0);
        Self { points, hinge, square, swing: 2.0 * across, bend: (cos / across, sin / across), reach, longest }
    }

    /// About half of its bend, in radians.
    pub fn half_bend(&self) -> f64 {
        ((1.0 - self.bend.0) / 2.0).max(0.0).sqrt()
    }

    /// How much of `wanted` it will reach.
    pub fn allowed(&self, wanted: f64) -> f64 {
        soft_limit(wanted, self.reach, self.longest)
    }

    /// The same for a hand's `target`. Nothing else brings that nearer, so it falls short only at the last.
    pub fn within_reach(&self, target: Vec3) -> Vec3 {
        let (length, easy) = (target.norm(), self.reach.max(0.97 * self.longest));
        if length > easy { target * (soft_limit(length, easy, self.longest) / length) } else { target }
    }

    /// Puts the end at `target` from the root, or as near as it goes. The limb is turned by `twist` first.
    #[inline(always)]
    pub fn solve(&self, target: &Vec3, twist: &Quat) -> IkSolution {
        let distance = target.norm().max(1e-9);
        let reach = match self.reach - distance {
            // A straight limb would bend by the root of its shortening, and so start with a jerk.
            shorter if shorter > 0.0 => {
                let give = (GIVE * self.reach - (self.longest - self.reach)).max(0.0);
                self.reach - shorter * shorter / (shorter + give)
            }
            _ => distance.min(self.longest),
        };
        let cos = ((reach * reach - self.square) / self.swing).clamp(FOLDED.min(self.bend.0), 1.0);
        let sin = (1.0 - cos * cos).sqrt();
        let (more_cos, more_sin) = (cos * self.bend.0 + sin * self.bend.1, sin * self.bend.0 - cos * self.bend.1);
        let bend = unit(1.0 + more_cos, more_sin * self.hinge);
        let upper = self.points[1] - self.points[0];
        let end = upper + bend * (self.points[2] - self.points[1]);
        let (from, length) = (twist * end, end.norm());
        let swing = unit(length * distance + from.dot(target), from.cross(target)) * twist;
        IkSolution { bend, swing, middle: swing * upper, reach: length }
    }
}

/// A limb of a posed skeleton.
pub struct TwoBoneIk<'a> {
    limb: &'a Limb,
    world: &'a [Transform],
    bones: TwoBones,
}

impl<'a> TwoBoneIk<'a> {
    /// `hinge` is in the frame of the limb's root.
    #[inline]
    pub fn new(limb: &'a Limb, world: &'a [Transform], hinge: &Vec3) -> Self {
        let points = [limb.root, limb.middle, limb.end].map(|joint| world[joint].translation.vector);
        Self { limb, world, bones: TwoBones::new(points, world[limb.root].rotation * hinge) }
    }

    /// How far its root must sink for its end to get to `target`, if sinking helps.
    pub fn shortfall(&self, target: &Vec3) -> f64 {
        let way = self.bones.points[0] - target;
        (way.y - (self.bones.longest.powi(2) - way.xz().norm_squared()).max(self.bones.longest.powi(2) / 4.0).sqrt())
            .max(0.0)
    }

    /// Changes the `local` pose so that the limb's end is at `target` in the world, or as near as it goes.
    #[inline]
    pub fn solve(&self, skeleton: &Skeleton, local: &mut [Transform], target: &Transform) {
        let (Limb { root, middle, end, .. }, world) = (*self.limb, self.world);
        let IkSolution { bend, swing, .. } =
            self.bones.solve(&(target.translation.vector - self.bones.points[0]), &Quat::identity());
        let above =
            |joint: usize| skeleton.joints[joint].parent.map_or(Quat::identity(), |parent| world[parent].rotation);
        local[root].rotation = above(root).inverse() * swing * world[root].rotation;
        local[middle].rotation = above(middle).inverse() * bend * world[middle].rotation;
        local[end].rotation = (swing * bend * above(end)).inverse() * target.rotation;
    }
}

/// The rotation whose quaternion lies along these parts.
pub(super) fn unit(scalar: f64, vector: Vec3) -> Quat {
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
