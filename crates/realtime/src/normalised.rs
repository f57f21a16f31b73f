//! A skeleton's proportions, which convert its poses to and from Multon's normalised representation.

use std::collections::BTreeSet;

use ballon_core::humanoid::{Humanoid, Rig};
use ballon_core::motion::curve::Spline;
use ballon_core::motion::filter::median_point;
use ballon_core::motion::geometry::{Quat, Transform, Vec3, basis, transform};
use ballon_core::motion::{AnimationClip, Pose, Skeleton};
use nalgebra::{Vector1, Vector4};

use super::lumped::limbs_of;

/// The mean pose is taken over at most this many frames.
const SAMPLED_POSES: usize = 64;

#[derive(Debug, Clone)]
pub struct NormalisedSkeleton {
    /// Its anatomical axes are extended to the neck, the wrists and the toes.
    pub body: Humanoid,
    pub skeleton: Skeleton,
    /// The clip's mean local pose. A joint with no counterpart in the other skeleton keeps it.
    pub usual: Pose,
    /// The caller's index for each joint.
    pub(super) index: Vec<usize>,
    /// The joints from the pelvis to the head, each with its spline parameter: 0 at the pelvis, 1 at the chest, 2 at the head.
    pub(super) trunk: Vec<(usize, f64)>,
    pub(super) toes: [Option<usize>; 2],
    /// The legs' and then the arms' lengths, in metres.
    pub(super) limb_lengths: [f64; 4],
    /// Metres from the ground to the ankle of a flat foot.
    pub(super) ankle_height: f64,
}

impl NormalisedSkeleton {
    pub fn new(body: &Humanoid, clip: &AnimationClip, index: Vec<usize>) -> Self {
        let skeleton = &clip.skeleton;
        let rig = &body.rig;
        let usual = mean_pose(clip, rig.pelvis);
        let world = skeleton.world(&usual);
        let neck = rig.head.map_or(Vec::new(), |head| skeleton.chain(rig.chest(), head));
        let toes = rig.legs.map(|leg| leg.beyond[0].filter(|&toe| !skeleton.joints[toe].rotation_axes().is_empty()));

        let mut body = body.clone();
        let upright = basis(&Rig::across(&rig.arms, &world), &rig.trunk(&world));
        for &joint in neck.iter().skip(1).filter(|&&joint| Some(joint) != rig.head) {
            body.axes[joint] = world[joint].rotation.inverse() * upright;
        }
        for arm in &rig.arms {
            body.axes[arm.end] = world[arm.end].rotation.inverse() * body.orientation(&world, arm.middle);
        }
        for (side, toe) in toes.into_iter().enumerate() {
            // A toe joint with no child is not part of the sole, so it has no axes yet. It still deforms the skin.
            if let (Some(toe), None) = (toe, body.soles[side].toe) {
                body.axes[toe] = world[toe].rotation.inverse() * body.orientation(&world, rig.legs[side].end);
            }
        }

        let mut trunk = spline_parameters(&rig.spine, &usual, 0.0);
        trunk.extend(spline_parameters(&neck, &usual, 1.0).into_iter().skip(1));
        let ankle_height = |side: usize| {
            body.soles[side].heel.flat.y - (body.axes[rig.legs[side].end].inverse() * body.soles[side].heel.local).y
        };
        Self {
            limb_lengths: limbs_of(rig).map(|limb| limb.length(&world)),
            ankle_height: (ankle_height(0) + ankle_height(1)) / 2.0,
            skeleton: skeleton.clone(),
            body,
            usual,
            index,
            trunk,
            toes,
        }
    }

    pub fn leg_length(&self) -> f64 {
        (self.limb_lengths[0] + self.limb_lengths[1]) / 2.0
    }

    /// The foot of the trunk's spline in the pose `world`: the pelvis's joint, as far as that is inside the pelvis.
    pub(super) fn pelvis_point(&self, world: &[Transform]) -> Vec3 {
        /// Metres from between the hips, for the reference adult.
        const PELVIS_RADIUS: f64 = 0.12;
        let hips = Rig::midpoint(&self.body.rig.legs, world);
        hips + (world[self.body.rig.pelvis].translation.vector - hips).cap_magnitude(PELVIS_RADIUS * self.body.size())
    }

    /// Whether it has the joints and the proportions of `other`, at any scale.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        /// The tolerance on a joint's offset, in leg lengths.
        const TOLERANCE: f64 = 1e-3;
        let offset = |of: &Self, joint: usize| -> Vec3 { of.skeleton.joints[joint].offset / of.leg_length() };
        let [ours, theirs] = [self, other].map(|of| &of.skeleton.joints);
        ours.len() == theirs.len()
            && (0..ours.len()).all(|joint| {
                let is_in_proportion =
                    joint <= self.body.rig.pelvis || (offset(self, joint) - offset(other, joint)).norm() < TOLERANCE;
                is_in_proportion && ours[joint].name == theirs[joint].name && ours[joint].parent == theirs[joint].parent
            })
    }

    /// The soles' joints, the limbs' ends and `others`, with all their ancestors, parents first.
    pub(super) fn needed_joints(&self, others: impl Iterator<Item = usize>) -> Vec<usize> {
        let soles = self.body.soles.iter().flat_map(|sole| [&sole.heel, &sole.ball].into_iter().chain(&sole.toe));
        let ends = limbs_of(&self.body.rig).map(|limb| limb.end);
        let tips = soles.map(|point| point.parent).chain(ends).chain(others);
        BTreeSet::from_iter(tips.flat_map(|tip| self.skeleton.lineage(tip))).into_iter().collect()
    }

    /// The trunk's joints, each with its weight in the spline through their orientations at `parameter`.
    pub(super) fn trunk_weights(&self, parameter: f64) -> Vec<(usize, f64)> {
        let knots: Vec<f64> = self.trunk.iter().map(|(_, knot)| *knot).collect();
        let basis_function = |rank: usize| {
            let values = (0..knots.len()).map(|knot| Vector1::new(f64::from(knot == rank))).collect();
            Spline::new(&knots, values).at(parameter).x
        };
        let weights = self.trunk.iter().enumerate().map(|(rank, (joint, _))| (*joint, basis_function(rank)));
        weights.filter(|(_, weight)| weight.abs() > 1e-9).collect()
    }
}

/// The median translation and the mean rotation of each joint from the pelvis down. Other joints are at rest.
fn mean_pose(clip: &AnimationClip, pelvis: usize) -> Pose {
    let samples = || clip.poses.iter().step_by(clip.frames().div_ceil(SAMPLED_POSES));
    let mean = |joint: usize| {
        if !clip.skeleton.descends(joint, pelvis) {
            return clip.skeleton.joints[joint].offset.into();
        }
        // q and −q are one rotation, so each quaternion takes the sign nearer to the first.
        let first = clip.poses[0][joint].rotation.coords;
        let sum: Vector4<f64> =
            samples().map(|pose| pose[joint].rotation.coords).map(|q| q * q.dot(&first).signum()).sum();
        transform(median_point(samples().map(|pose| pose[joint].translation.vector)), Quat::new_normalize(sum.into()))
    };
    (0..clip.skeleton.joints.len()).map(mean).collect()
}

/// Each joint of `chain` with a parameter from `start` to `start + 1`, spaced as the midpoints of their bones are.
fn spline_parameters(chain: &[usize], pose: &Pose, start: f64) -> Vec<(usize, f64)> {
    /// The least spacing, in mean bone lengths. Knots that nearly meet would make the spline overshoot.
    const MIN_SPACING: f64 = 0.7;
    let bones: Vec<f64> = chain.iter().skip(1).map(|&joint| pose[joint].translation.vector.norm()).collect();
    let mean = bones.iter().sum::<f64>() / bones.len().max(1) as f64 + 1e-6;
    let mut distances = vec![0.0];
    for (rank, bone) in bones.iter().enumerate() {
        let next = *bones.get(rank + 1).unwrap_or(&mean);
        distances.push(distances[rank] + bone.midpoint(next).max(MIN_SPACING * mean));
    }
    let length = distances[distances.len() - 1].max(1e-9);
    chain.iter().zip(distances).map(|(&joint, distance)| (joint, start + distance / length)).collect()
}
