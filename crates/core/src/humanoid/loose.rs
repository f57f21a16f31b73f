//! Limbs that hang from the root and keep up with the trunk by their position channels, as a Rigify export's do.

use super::rig::{Rig, between};
use crate::motion::filter::greatest;
use crate::motion::geometry::localise;
use crate::motion::{Pose, Reparenting, Skeleton};

// Shares of a leg's length.
/// A joint that slides less than this in another's frame is fixed to it.
const FIXED: f64 = 0.005;
/// The trunk starts this near to the middle of the hips.
const NEAR_THE_HIPS: f64 = 0.35;
/// A joint belongs to another in whose frame it slides this many times less than in its parent's.
const STEADIER: f64 = 5.0;

/// Hangs such limbs, and the other bones that go with the trunk, from the joints that really carry them. `rig` is the body
/// as the file's own tree has it, with the root for a pelvis.
pub(super) fn reparenting(rig: &Rig, skeleton: &Skeleton, world: &[Pose]) -> Option<Reparenting> {
    let (root, leg) = (rig.pelvis, rig.legs[0].length(&world[0]));
    let limbs = [rig.legs, rig.arms].concat();
    let slide = |joint: usize, holder: usize| {
        let place = |pose: &Pose| localise(&pose[holder], &pose[joint].translation.vector);
        greatest(world.iter().map(|pose| (place(pose) - place(&world[0])).norm())) / leg
    };
    let mut loose: Vec<usize> = skeleton
        .children(root)
        .filter(|&child| skeleton.joints[child].moves_freely() && slide(child, root) > FIXED)
        .collect();
    let outside_limbs = |top: usize| {
        let subtree = (top..skeleton.joints.len()).take_while(|&joint| skeleton.descends(joint, top));
        let is_in_limb = |joint: usize| limbs.iter().any(|limb| skeleton.descends(joint, limb.root));
        subtree.filter(|&joint| !skeleton.joints[joint].end_site && !is_in_limb(joint)).collect::<Vec<usize>>()
    };
    let is_at_hips = |&joint: &usize| {
        let gap = |pose: &Pose| (pose[joint].translation.vector - Rig::midpoint(&rig.legs, pose)).norm();
        world.iter().all(|pose| gap(pose) < NEAR_THE_HIPS * leg) && skeleton.joints[joint].turns_freely()
    };
    let holds_a_leg = |joint: usize| rig.legs.iter().any(|leg| leg.root != joint && skeleton.descends(leg.root, joint));
    let trunk = (loose.iter().copied().filter(is_at_hips))
        .max_by_key(|&joint| (holds_a_leg(joint), outside_limbs(joint).len()))?;
    loose.retain(|&joint| joint != trunk);

    let mut holders = outside_limbs(trunk);
    let mut moves: Vec<(usize, usize)> = Vec::new();
    // The first pass takes what is fixed to the trunk, such as a collar bone, and the second what hangs from that.
    for most in [FIXED, f64::INFINITY] {
        let holder_of = |joint: usize| {
            let rank = |holder: usize| (slide(joint, holder).max(FIXED), between(&world[0], holder, joint).norm());
            let ranked = holders.iter().map(|&holder| (rank(holder), holder));
            let (_, holder) = ranked.min_by(|(a, _), (b, _)| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)))?;
            let is_in_body = limbs.iter().any(|limb| skeleton.descends(limb.root, joint));
            let most = if is_in_body { most } else { FIXED };
            (slide(joint, holder) <= most.min(slide(joint, root) / STEADIER)).then_some((joint, holder))
        };
        let found: Vec<(usize, usize)> = loose.iter().copied().filter_map(holder_of).collect();
        loose.retain(|joint| found.iter().all(|(moved, _)| moved != joint));
        holders.extend(found.iter().flat_map(|&(joint, _)| outside_limbs(joint)));
        moves.extend(found);
    }
    let is_held = |joint: usize| joint == trunk || moves.iter().any(|&(moved, _)| moved == joint);
    limbs.iter().all(|limb| skeleton.lineage(limb.root).any(is_held)).then(|| Reparenting::new(skeleton, &moves))
}
