//! Joints that are no part of the body but move with it: those above its pelvis, root-motion bones and IK targets.

use super::Rig;
use crate::motion::filter::greatest;
use crate::motion::geometry::{Quat, Transform, UP, level, place, transform};
use crate::motion::{Pose, Skeleton};

/// A joint keeps its distance from another, or lies on it, to within this share of a leg's length.
const NEAR: f64 = 0.03;

#[derive(Debug, Clone, Copy)]
pub(super) enum Follower {
    /// It is fixed to the pelvis.
    Attached,
    /// It carries the body's travel along the floor.
    Travelling,
    /// It lies on this joint of the body.
    Target(usize),
}

impl Rig {
    /// Each joint that follows, in rising order. One that stands still in all of `world` stays where it is.
    pub(super) fn find_followers(&self, skeleton: &Skeleton, world: &[Pose]) -> Vec<(usize, Follower)> {
        let near = NEAR * self.legs[0].length(&world[0]);
        let gap = |a: &Transform, b: &Transform| (a.translation.vector - b.translation.vector).norm();
        let gaps = |a: usize, b: usize| world.iter().map(move |pose| gap(&pose[a], &pose[b]));
        let kind = |joint: usize| {
            if !skeleton.descends(self.pelvis, joint) {
                let mut ends = self.legs.iter().chain(&self.arms).map(|limb| limb.end);
                return ends.find(|&end| greatest(gaps(joint, end)) < near).map(Follower::Target);
            }
            let first = gap(&world[0][joint], &world[0][self.pelvis]);
            let moves = world.iter().any(|pose| gap(&pose[joint], &world[0][joint]) > near / 10.0);
            let is_attached =
                first < near / NEAR / 2.0 && gaps(joint, self.pelvis).all(|gap| (gap - first).abs() < near);
            moves.then_some(if is_attached { Follower::Attached } else { Follower::Travelling })
        };
        let is_free = |joint: &usize| {
            let is_outside = !skeleton.descends(*joint, self.carrier);
            skeleton.joints[*joint].moves_freely() && (is_outside || *joint == self.carrier && *joint != self.pelvis)
        };
        (0..skeleton.joints.len())
            .filter(is_free)
            .filter_map(|joint| Some((joint, kind(joint)?)))
            .filter(|(joint, follower)| *joint != self.carrier || matches!(follower, Follower::Attached))
            .collect()
    }

    /// Moves the joints that are fixed to the pelvis, as that moves from where it is in `original` to `wanted`.
    pub(super) fn carry_attached(
        &self,
        skeleton: &Skeleton,
        pose: &mut [Transform],
        wanted: &Transform,
        original: &Pose,
    ) {
        let was = |joint: usize| skeleton.above(original, joint) * original[joint];
        for (joint, _) in self.followers.iter().filter(|(_, follower)| matches!(follower, Follower::Attached)) {
            put(skeleton, pose, *joint, &(wanted * was(self.pelvis).inv_mul(&was(*joint))));
        }
    }

    /// Moves the followers in `pose` as the body has moved from `original`. The body stays where it is.
    pub(super) fn lead(&self, skeleton: &Skeleton, pose: &mut Pose, original: &Pose) {
        if self.followers.is_empty() {
            return;
        }
        let (was, is) = (skeleton.world(original), skeleton.world(pose));
        let motion = is[self.pelvis] * was[self.pelvis].inverse();
        for &(joint, follower) in &self.followers {
            let world = match follower {
                Follower::Attached => motion * was[joint],
                Follower::Travelling => {
                    let yaw = Quat::try_new([0.0, motion.rotation.j, 0.0, motion.rotation.w].into(), 1e-9)
                        .unwrap_or_default();
                    let [from, to] = [&was, &is].map(|world| level(&world[self.pelvis].translation.vector));
                    let own = was[joint].translation.vector;
                    transform(place(&transform(to, yaw), &(level(&own) - from)) + own.y * UP, yaw * was[joint].rotation)
                }
                Follower::Target(end) => transform(
                    is[end].translation.vector,
                    is[end].rotation * was[end].rotation.inverse() * was[joint].rotation,
                ),
            };
            put(skeleton, pose, joint, &world);
        }
        self.place_pelvis(skeleton, pose, &is[self.pelvis], original);
    }
}

/// Puts `joint` at `world`, turning it only if it has the channels.
fn put(skeleton: &Skeleton, pose: &mut [Transform], joint: usize, world: &Transform) {
    let local = skeleton.above(pose, joint).inv_mul(world);
    pose[joint].translation = local.translation;
    if skeleton.joints[joint].turns_freely() {
        pose[joint].rotation = local.rotation;
    }
}
