//! A skeleton's proportions: what turns its poses into Multon's normalised ones, and back.

use ballon_core::humanoid::{Humanoid, Rig};
use ballon_core::motion::curve::Spline;
use ballon_core::motion::filter::median_point;
use ballon_core::motion::geometry::{Quat, Vec3, basis, transform};
use ballon_core::motion::{Clip, Pose, Skeleton};
use nalgebra::{Vector1, Vector4};

/// How many poses are enough to tell the usual one.
const SURVEYED_POSES: usize = 64;

#[derive(Debug, Clone)]
pub struct NormalisedSkeleton {
    /// Its axes cover the neck and the wrists too.
    pub body: Humanoid,
    pub skeleton: Skeleton,
    /// Each joint as it usually is in its parent. Those that stand for nothing in the other skeleton stay so.
    pub usual: Pose,
    /// The caller's number for each joint.
    pub(super) index: Vec<usize>,
    /// The joints from the pelvis to the head, each with its place along them: 1 at the chest, and 2 at the head.
    pub(super) trunk: Vec<(usize, f64)>,
    pub(super) toes: [Option<usize>; 2],
    /// Of the legs, and then the arms.
    pub(super) lengths: [f64; 4],
    pub(super) ankle_height: f64,
}

impl NormalisedSkeleton {
    pub fn new(body: &Humanoid, clip: &Clip, index: Vec<usize>) -> Self {
        let (skeleton, rig, mut body) = (&clip.skeleton, &body.rig, body.clone());
        let poses = || clip.poses.iter().step_by(clip.frames().div_ceil(SURVEYED_POSES));
        let usual = |joint: usize| {
            let first = clip.poses[0][joint].rotation.coords;
            let sum: Vector4<f64> =
                poses().map(|pose| pose[joint].rotation.coords).map(|own| own * own.dot(&first).signum()).sum();
            transform(median_point(poses().map(|pose| pose[joint].translation.vector)), Quat::new_normalize(sum.into()))
        };
        let usual: Pose =
            (0..skeleton.joints.len())
                .map(|joint| {
                    if skeleton.descends(joint, rig.pelvis) {
                        usual(joint)
                    } else {
                        skeleton.joints[joint].offset.into()
                    }
                })
                .collect();
        let world = skeleton.world(&usual);

        let neck = rig.head.map_or(Vec::new(), |head| skeleton.chain(rig.chest(), head));
        let upright = basis(&Rig::across(&rig.arms, &world), &rig.trunk(&world));
        for &joint in neck.iter().skip(1).filter(|&&joint| Some(joint) != rig.head) {
            body.axes[joint] = world[joint].rotation.inverse() * upright;
        }
        for arm in &rig.arms {
            body.axes[arm.end] = world[arm.end].rotation.inverse() * body.orientation(&world, arm.middle);
        }
        // A toe joint with nothing beyond it is no part of the sole, but it bends the skin.
        let toes = [0, 1].map(|side| {
            rig.legs[side].beyond[0].filter(|&toe| !skeleton.joints[toe].rotation_axes().is_empty()).inspect(|&toe| {
                if body.soles[side].toe.is_none() {
                    body.axes[toe] = world[toe].rotation.inverse() * body.orientation(&world, rig.legs[side].end);
                }
            })
        });
        let along = |chain: &[usize], start: f64| {
            // An orientation is that of the middle of a bone. Places that nearly met would make the spline overshoot.
            let bones: Vec<f64> = chain.iter().skip(1).map(|&joint| usual[joint].translation.vector.norm()).collect();
            let mean = bones.iter().sum::<f64>() / bones.len().max(1) as f64 + 1e-6;
            let mut places = vec![0.0];
            for (rank, bone) in bones.iter().enumerate() {
                places.push(places[rank] + bone.midpoint(*bones.get(rank + 1).unwrap_or(&mean)).max(0.7 * mean));
            }
            let length = places[places.len() - 1].max(1e-9);
            chain
                .iter()
                .zip(places)
                .map(|(&joint, place)| (joint, start + place / length))
                .collect::<Vec<(usize, f64)>>()
        };
        let trunk = along(&rig.spine, 0.0).into_iter().chain(along(&neck, 1.0).into_iter().skip(1)).collect();
        let ankle = |side: usize| {
            body.soles[side].heel.flat.y - (body.axes[rig.legs[side].end].inverse() * body.soles[side].heel.local).y
        };
        Self {
            lengths: [rig.legs[0], rig.legs[1], rig.arms[0], rig.arms[1]].map(|limb| limb.length(&world)),
            ankle_height: (ankle(0) + ankle(1)) / 2.0,
            skeleton: skeleton.clone(),
            body,
            usual,
            index,
            trunk,
            toes,
        }
    }

    pub fn leg_length(&self) -> f64 {
        (self.lengths[0] + self.lengths[1]) / 2.0
    }

    /// Whether it is `other` again, at some size.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        /// As a share of a leg.
        const ALIKE: f64 = 1e-3;
        let shape = |form: &Self, joint: usize| -> Vec3 { form.skeleton.joints[joint].offset / form.leg_length() };
        let [own, theirs] = [self, other].map(|form| &form.skeleton.joints);
        own.len() == theirs.len()
            && (0..own.len()).all(|joint| {
                let has_shape =
                    joint <= self.body.rig.pelvis || (shape(self, joint) - shape(other, joint)).norm() < ALIKE;
                has_shape && (&own[joint].name, own[joint].parent) == (&theirs[joint].name, theirs[joint].parent)
            })
    }

    /// The weights of its trunk's joints in the spline through their orientations, at `place`.
    pub(super) fn trunk_weights(&self, place: f64) -> Vec<(usize, f64)> {
        let places: Vec<f64> = self.trunk.iter().map(|(_, place)| *place).collect();
        let weight = |rank: usize| {
            Spline::new(&places, (0..places.len()).map(|own| Vector1::new(f64::from(own == rank))).collect())
                .at(place)
                .x
        };
        self.trunk
            .iter()
            .enumerate()
            .map(|(rank, (joint, _))| (*joint, weight(rank)))
            .filter(|(_, weight)| weight.abs() > 1e-9)
            .collect()
    }
}
