//! Multon's retargeting, one frame at a time.
//!
//! A normalised pose holds the hips' position in leg lengths, a spline of orientations up the trunk, and for each limb its plane
//! of flexion and its end's position in limb lengths. The target skeleton takes that pose with its own lengths. Planted feet and
//! hands that meet then adjust the limbs' ends, which two-bone inverse kinematics reaches.

use std::sync::Arc;

use ballon_core::humanoid::Rig;
use ballon_core::motion::Pose;
use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::geometry::{Quat, Transform, UP, Vec3, place, transform};
use nalgebra::Vector4;

use super::ik::TwoBoneIk;
use super::lumped::{ARMS, LEGS, hinge_axis, joints_of, limbs_of};
use super::normalised::NormalisedSkeleton;
use super::planting::{FootLock, RELEASE_TIME, Release, lowest, sole_points};
use super::scratch::Scratch;
use super::{Adapter, AdapterError, JointPose, Moment, frame};

// Metres for the reference adult.
/// Wrists that are closer than `NEAR` to each other keep their scaled offset, and those as close to the ground their scaled height.
const NEAR: f64 = 0.2;
/// The first constraint fades out at this distance between the wrists.
const HANDS_APART: f64 = 0.45;
/// The second fades out at this height.
const HAND_RAISED: f64 = 0.5;
/// A wrist is held by the pelvis within the first of these distances from it, and not beyond the second.
const AT_PELVIS: f64 = 0.3;
const PELVIS_CLEARED: f64 = 0.6;
// The distance from a shoulder to its wrist, in arm lengths.
const ARM_BENT: f64 = 0.8;
const ARM_STRAIGHT: f64 = 0.97;

/// Puts the poses of one skeleton on another. It never changes, so threads may share it.
#[derive(Debug, Clone)]
pub struct Retargeter {
    from: Arc<NormalisedSkeleton>,
    to: Arc<NormalisedSkeleton>,
    /// The target's leg length over the source's.
    scale: f64,
    /// Whether the skeletons differ only in scale.
    is_twin: bool,
    /// For each joint of the target, the source's joints whose orientations it blends, with their weights.
    blends: Vec<Vec<(usize, f64)>>,
    /// The joints whose world transforms are needed, parents first. Fingers are not among them.
    source_joints: Vec<usize>,
    target_joints: Vec<usize>,
}

/// What a [`Retargeter`] keeps for one character from frame to frame.
#[derive(Debug, Clone)]
pub struct RetargetState {
    /// For the source's and the target's poses, each in its joints' parents and in the world.
    sources: Scratch<Transform>,
    targets: Scratch<Transform>,
    footing: Footing,
}

#[derive(Debug, Clone, Default)]
struct Footing {
    feet: [FootLock; 2],
    /// Metres by which the hips are lowered so that the planted feet are reached.
    hip_drop: f64,
}

/// One frame's poses.
struct Poses<'a> {
    source_local: &'a mut [Transform],
    source_world: &'a mut [Transform],
    local: &'a mut [Transform],
    world: &'a mut [Transform],
}

impl RetargetState {
    /// Forgets the earlier frames, as after a cut.
    pub fn reset(&mut self) {
        self.footing = Footing::default();
    }

    fn with_poses<R>(&mut self, work: impl FnOnce(Poses<'_>, &mut Footing) -> R) -> R {
        // All zeros are the quickest to write.
        let blank = transform(Vec3::zeros(), Quat::new_unchecked(Vector4::zeros().into()));
        self.sources.with(blank, |sources| {
            self.targets.with(blank, |targets| {
                let [(source_local, source_world), (local, world)] =
                    [sources, targets].map(|both| both.split_at_mut(both.len() / 2));
                work(Poses { source_local, source_world, local, world }, &mut self.footing)
            })
        })
    }
}

/// The weighted mean of the `orientation` of some joints, or `None` for an empty `blend`.
fn blended(orientation: impl Fn(usize) -> Quat, blend: &[(usize, f64)]) -> Option<Quat> {
    let first = orientation(blend.first()?.0);
    if blend.len() == 1 {
        return Some(first);
    }
    // q and −q are one rotation, so each quaternion takes the sign nearer to the first.
    let term = |&(joint, weight): &(usize, f64)| {
        let q = orientation(joint).coords;
        q * (weight * q.dot(&first.coords).signum())
    };
    Some(Quat::new_normalize(blend.iter().map(term).sum::<Vector4<f64>>().into()))
}

impl Retargeter {
    /// From the skeleton of one adapter to that of another.
    pub fn new(from: &Adapter, to: &Adapter) -> Self {
        Self::between(Arc::clone(&from.normalised), Arc::clone(&to.normalised))
    }

    #[doc(hidden)]
    pub fn between(from: Arc<NormalisedSkeleton>, to: Arc<NormalisedSkeleton>) -> Self {
        let is_twin = to.is_twin_of(&from);
        let mut blends = vec![Vec::new(); to.usual.len()];
        // A twin copies every local rotation, and needs no blends.
        if !is_twin {
            for &(joint, parameter) in &to.trunk {
                blends[joint] = from.trunk_weights(parameter);
            }
            let [target_limbs, source_limbs] =
                [&to, &from].map(|of| limbs_of(&of.body.rig).into_iter().flat_map(joints_of));
            for (target, source) in target_limbs.zip(source_limbs) {
                blends[target] = vec![(source, 1.0)];
            }
            for leg in LEGS {
                if let Some(toe) = to.toes[leg] {
                    blends[toe] = vec![(from.toes[leg].unwrap_or(from.body.rig.legs[leg].end), 1.0)];
                }
            }
        }
        Self {
            scale: to.leg_length() / from.leg_length(),
            source_joints: from.needed_joints(blends.iter().flatten().map(|&(joint, _)| joint)),
            target_joints: to.needed_joints((0..blends.len()).filter(|&joint| !blends[joint].is_empty())),
            from,
            to,
            is_twin,
            blends,
        }
    }

    /// How many times as far the second skeleton travels: the ratio of the legs' lengths.
    pub fn scale(&self) -> f32 {
        self.scale as f32
    }

    /// The state of a new character.
    pub fn state(&self) -> RetargetState {
        let [sources, targets] =
            [&self.from, &self.to].map(|of| Scratch::new(2 * of.usual.len(), Transform::identity()));
        RetargetState { sources, targets, footing: Footing::default() }
    }

    /// Retargets `source` to the second skeleton, and writes the result into `pose`. Of `moment` it uses the time step, the ground
    /// and which feet are down. Positions are scaled about the point of the ground under the world's origin. It allocates nothing.
    ///
    /// # Errors
    /// When a pose or the state is another skeleton's, or a number is not finite. Nothing has then changed.
    pub fn retarget(
        &self,
        state: &mut RetargetState,
        source: &[JointPose],
        moment: &Moment<'_>,
        pose: &mut [JointPose],
    ) -> Result<(), AdapterError> {
        if state.sources.len() != 2 * self.from.usual.len() || state.targets.len() != 2 * self.to.usual.len() {
            return Err(AdapterError::State);
        }
        frame::check(source, moment, self.from.usual.len())?;
        frame::check_size(pose, self.to.usual.len())?;
        state.with_poses(|mut poses, footing| {
            let convert = |joint: usize| poses.source_local[joint] = source[self.from.index[joint]].transform();
            if self.is_twin {
                (0..source.len()).for_each(convert);
            } else {
                self.source_joints.iter().copied().for_each(convert);
            }
            self.advance(
                &mut poses,
                footing,
                f64::from(moment.time_step),
                f64::from(moment.ground),
                moment.feet.map(|foot| foot.down),
            );
            for (local, &index) in poses.local.iter().zip(&self.to.index) {
                pose[index] = JointPose::of(local);
            }
        });
        Ok(())
    }

    /// [`Self::retarget`] in double precision, for poses in the skeletons' own joint order.
    #[doc(hidden)]
    pub fn pose(&self, state: &mut RetargetState, source: &Pose, time_step: f64, ground: f64, down: [bool; 2]) -> Pose {
        state.with_poses(|mut poses, footing| {
            poses.source_local.copy_from_slice(source);
            self.advance(&mut poses, footing, time_step, ground, down);
            poses.local.to_vec()
        })
    }

    fn advance(&self, poses: &mut Poses<'_>, footing: &mut Footing, time_step: f64, ground: f64, down: [bool; 2]) {
        if self.is_twin {
            for (local, source) in poses.local.iter_mut().zip(&*poses.source_local) {
                *local = transform(self.scale * source.translation.vector, source.rotation);
            }
            if (self.scale - 1.0).abs() < 1e-6 {
                return;
            }
        } else {
            poses.local.copy_from_slice(&self.to.usual);
        }
        let decay = (-time_step / RELEASE_TIME).exp();
        self.source_kinematics(poses);
        self.copy_orientations(poses, ground);
        let mut ends = self.limb_ends(poses, ground);
        self.lock_feet(poses, footing, &mut ends, decay, down);
        self.solve_limbs(poses, &mut footing.hip_drop, ends, decay, down);
    }

    fn source_kinematics(&self, poses: &mut Poses<'_>) {
        for &joint in &self.source_joints {
            let local = poses.source_local[joint];
            let parent = self.from.skeleton.joints[joint].parent;
            poses.source_world[joint] = parent.map_or(local, |parent| poses.source_world[parent] * local);
        }
    }

    /// Gives the target the source's orientations, and puts its hips at their normalised position.
    fn copy_orientations(&self, poses: &mut Poses<'_>, ground: f64) {
        let Poses { source_world, local, world, .. } = poses;
        let Self { from, to, .. } = self;
        for &joint in &self.target_joints {
            let parent = to.skeleton.joints[joint].parent.map_or(Transform::identity(), |parent| world[parent]);
            let own = &mut local[joint];
            let rotation = match blended(|joint| from.body.orientation(source_world, joint), &self.blends[joint]) {
                Some(orientation) => {
                    let rotation = orientation * to.body.axes[joint].inverse();
                    own.rotation = parent.rotation.inverse() * rotation;
                    rotation
                }
                None => parent.rotation * own.rotation,
            };
            world[joint] = transform(place(&parent, &own.translation.vector), rotation);
        }
        let hips = Rig::midpoint(&from.body.rig.legs, source_world) - (ground + from.ankle_height) * UP;
        let shift = self.scale * hips + (ground + to.ankle_height) * UP - Rig::midpoint(&to.body.rig.legs, world);
        for &joint in &self.target_joints {
            world[joint].translation.vector += shift;
        }
    }

    /// The IK target of each limb's end, before the feet are locked.
    fn limb_ends(&self, poses: &Poses<'_>, ground: f64) -> [Transform; 4] {
        let Poses { source_world, world, .. } = poses;
        let Self { from, to, .. } = self;
        let at = |pose: &[Transform], joint: usize| pose[joint].translation.vector;
        let mut ends: [Transform; 4] = std::array::from_fn(|limb| {
            let source = limbs_of(&from.body.rig)[limb];
            let target = limbs_of(&to.body.rig)[limb];
            let normalised = (at(source_world, source.end) - at(source_world, source.root)) / from.limb_lengths[limb];
            transform(at(world, target.root) + to.limb_lengths[limb] * normalised, world[target.end].rotation)
        });

        // Each sole's lowest point takes the scaled height of the source's.
        for leg in LEGS {
            let source = sole_points(&from.body.soles[leg], source_world);
            let target = sole_points(&to.body.soles[leg], world);
            let height = ground + self.scale * (source[lowest(&source)].y - ground);
            ends[leg].translation.y = at(world, to.body.rig.legs[leg].end).y + height - target[lowest(&target)].y;
        }

        // A wrist that a bent arm holds near the pelvis keeps its scaled height up the trunk, however high the shoulders are.
        let up = to.body.orientation(world, to.body.rig.pelvis) * UP;
        for (arm, limb) in ARMS.into_iter().zip(&from.body.rig.arms) {
            let offset = at(source_world, limb.end) - from.pelvis_point(source_world);
            let extension = (at(source_world, limb.end) - at(source_world, limb.root)).norm() / from.limb_lengths[arm];
            let weight = smoothstep((PELVIS_CLEARED - offset.norm() / from.body.size()) / (PELVIS_CLEARED - AT_PELVIS))
                * smoothstep((ARM_STRAIGHT - extension) / (ARM_STRAIGHT - ARM_BENT));
            let miss = to.pelvis_point(world) + self.scale * offset - ends[arm].translation.vector;
            ends[arm].translation.vector += weight * up.dot(&miss) * up;
        }

        // A wrist that is near the ground keeps its scaled height above that.
        let wrists = from.body.rig.arms.map(|arm| at(source_world, arm.end));
        for (arm, wrist) in ARMS.into_iter().zip(wrists) {
            let height = wrist.y - ground;
            let weight = smoothstep((HAND_RAISED - height / from.body.size()) / (HAND_RAISED - NEAR));
            ends[arm].translation.y += weight * (ground + self.scale * height - ends[arm].translation.y);
        }

        // Wrists that are near each other keep their scaled offset.
        let [left, right] = ARMS;
        let offset = wrists[0] - wrists[1];
        let weight = smoothstep((HANDS_APART - offset.norm() / from.body.size()) / (HANDS_APART - NEAR));
        let correction =
            weight * (self.scale * offset - (ends[left].translation.vector - ends[right].translation.vector)) / 2.0;
        ends[left].translation.vector += correction;
        ends[right].translation.vector -= correction;
        ends
    }

    /// Holds the lowest point of each planted sole where it was in the last frame. A lifted foot's correction decays.
    fn lock_feet(
        &self,
        poses: &Poses<'_>,
        footing: &mut Footing,
        ends: &mut [Transform; 4],
        decay: f64,
        down: [bool; 2],
    ) {
        for (leg, lock) in footing.feet.iter_mut().enumerate() {
            let shift = ends[leg].translation.vector - poses.world[self.to.body.rig.legs[leg].end].translation.vector;
            let points = sole_points(&self.to.body.soles[leg], poses.world).map(|point| point + shift);
            ends[leg].translation.vector +=
                lock.hold(points, down[leg], Release { decay, inertia: 0.0 }, f64::INFINITY);
        }
    }

    /// Lowers the hips until the planted feet are in reach, and runs the IK for all four limbs.
    fn solve_limbs(
        &self,
        poses: &mut Poses<'_>,
        hip_drop: &mut f64,
        mut ends: [Transform; 4],
        decay: f64,
        down: [bool; 2],
    ) {
        let Poses { local, world, .. } = poses;
        let to = &self.to;
        let rig = &to.body.rig;
        let solvers: [TwoBoneIk<'_>; 4] =
            std::array::from_fn(|limb| TwoBoneIk::new(limbs_of(rig)[limb], world, &hinge_axis(&to.body, limb)));
        *hip_drop *= decay;
        for leg in LEGS {
            if down[leg] {
                *hip_drop = hip_drop.max(solvers[leg].needed_drop(&ends[leg].translation.vector));
            }
        }
        // The solvers hold the pose before the drop, so the feet's targets are raised by as much.
        for leg in LEGS {
            ends[leg].translation.y += *hip_drop;
        }
        for (solver, end) in solvers.iter().zip(&ends) {
            solver.solve(&to.skeleton, local, end);
        }
        let pelvis = transform(world[rig.pelvis].translation.vector - *hip_drop * UP, world[rig.pelvis].rotation);
        rig.place_pelvis(&to.skeleton, local, &pelvis, &to.usual);
    }
}
