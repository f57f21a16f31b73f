//! Telling an animal from a person. Both have four limbs, and a person may go on all of them, so the build counts too.

use super::names;
use super::rig::{Limb, Rig, between};
use crate::motion::filter::median;
use crate::motion::geometry::{Transform, Vec3, unit_or};
use crate::motion::{Pose, Skeleton};

/// Radians between the trunk and the legs. A rest pose that is folded further only lays its bones along one axis.
const STOOP: std::ops::Range<f64> = 0.7..2.3;
/// A person has at most two points' worth of the signs, as a cartoon with long feet has when it crawls.
const ANIMAL_POINTS: i32 = 3;

/// The signs by which `rig` is an animal's, if it is one.
pub(super) fn signs(rig: &Rig, skeleton: &Skeleton, world: &[Pose]) -> Option<Vec<&'static str>> {
    /// A foot's length from ankle to ball, as a share of the shank's. A person's is a third.
    const LONG_FOOT: f64 = 0.65;
    // Shares of the trunk's length. A person's are about 0.7 and 0.4.
    const NARROW_SHOULDERS: f64 = 0.4;
    const LONG_NECK: f64 = 0.75;
    /// The product of the sines of the bends at the knee and the ankle, when both are the same way.
    const BENT_BACKWARD: f64 = 0.15;

    let usual = |of: &dyn Fn(&Pose) -> f64| median(world.iter().map(of));
    let in_both_legs = |of: &dyn Fn([Vec3; 3]) -> f64, least: f64| {
        rig.legs.iter().all(|leg| usual(&|pose| of(leg_bones(leg, pose))) > least)
    };
    let bends = |bones: [Vec3; 3]| {
        let [thigh, shank, foot] = bones.map(|bone| unit_or(&bone, Vec3::zeros()));
        thigh.cross(&shank).dot(&shank.cross(&foot))
    };
    let trunk = usual(&|pose| rig.trunk(pose).norm());
    let neck = |head: usize| usual(&|pose| (pose[head].translation.vector - Rig::midpoint(&rig.arms, pose)).norm());
    let at_rest = stoop(rig, &skeleton.at_rest());
    let signs = [
        ("a level back at rest", 1, STOOP.contains(&at_rest)),
        ("legs square to its back as it moves", 1, usual(&|pose| stoop(rig, pose)) > STOOP.start),
        ("knees that bend backward", 3, in_both_legs(&bends, BENT_BACKWARD)),
        ("a third long bone in each leg", 1, in_both_legs(&|[_, shank, foot]| foot.norm() / shank.norm(), LONG_FOOT)),
        ("narrow shoulders", 1, usual(&|pose| Rig::across(&rig.arms, pose).norm()) < NARROW_SHOULDERS * trunk),
        ("a long neck", 1, rig.head.is_some_and(|head| neck(head) > LONG_NECK * trunk)),
        ("a tail or wings", 1, skeleton.joints.iter().any(|joint| names::is_tail_or_wing(&joint.name))),
    ];
    let shown = signs.iter().filter(|(_, _, holds)| *holds);
    // A figure that stands upright at rest may have a tail and a beast's legs, and still move as a person does.
    let points = shown.clone().map(|(_, points, _)| points).sum::<i32>() - 2 * i32::from(at_rest < STOOP.start);
    (points >= ANIMAL_POINTS).then(|| shown.map(|(sign, ..)| *sign).collect())
}

/// The angle between the trunk and the line from the ankles to the hips.
fn stoop(rig: &Rig, world: &[Transform]) -> f64 {
    rig.trunk(world).angle(&rig.legs.iter().map(|leg| between(world, leg.end, leg.root)).sum::<Vec3>())
}

/// The thigh, the shank and the foot.
fn leg_bones(leg: &Limb, world: &[Transform]) -> [Vec3; 3] {
    let [thigh, shank] = leg.bones(world);
    [thigh, shank, leg.beyond[0].map_or(Vec3::zeros(), |ball| between(world, leg.end, ball))]
}
