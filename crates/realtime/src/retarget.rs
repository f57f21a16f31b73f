//! Multon's retargeting, one frame at a time.
//!
//! A pose is normalised: the hips' place over the legs' length, a spline of orientations up the trunk, and for each limb the
//! plane of its bend and its end's place over its length. The other skeleton takes that pose with its own lengths. Planted
//! feet and hands that meet then move the limbs' ends, which two-bone inverse kinematics reaches.

use std::collections::BTreeSet;
use std::sync::Arc;

use ballon_core::humanoid::{Limb, Rig};
use ballon_core::model::Sole;
use ballon_core::motion::Pose;
use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::geometry::{LEFT, Quat, Transform, UP, Vec3, level, transform};
use nalgebra::Vector4;

use super::form::NormalisedSkeleton;
use super::limb::TwoBoneIk;
use super::{Adapter, AdapterError, JointPose, Moment, frame};

/// Seconds in which a lifted foot gives up most of what held it in place, and lowered hips rise again.
const RELEASE: f64 = 0.1;
/// Metres between the wrists of the reference adult: under the first they keep their distance, and over the second they do not.
const MEETING: (f64, f64) = (0.2, 0.45);
/// The same for a wrist's height above the ground.
const LOW: (f64, f64) = (0.2, 0.5);

/// Puts the poses of one skeleton on another. It never changes, so threads may share it.
#[derive(Debug, Clone)]
pub struct Retargeter {
    from: Arc<NormalisedSkeleton>,
    to: Arc<NormalisedSkeleton>,
    /// The one's legs over the other's.
    scale: f64,
    is_twin: bool,
    /// For each joint of the target, the source's joints whose orientations it blends, with their weights.
    leaders: Vec<Vec<(usize, f64)>>,
    /// The source's and the target's joints whose places in the world are needed, parents first. Fingers are not.
    placed: [Vec<usize>; 2],
}

/// What a [`Retargeter`] keeps for one character from frame to frame.
#[derive(Debug, Clone)]
pub struct RetargetState {
    given: Pose,
    source: Pose,
    /// Of the source's joints, in the body's axes.
    orientations: Vec<Quat>,
    local: Pose,
    world: Pose,
    /// For each foot: how far it is held from its normalised place, and where its sole's points were if it was down.
    feet: [(Vec3, Option<[Vec3; 3]>); 2],
    sunk: f64,
}

impl RetargetState {
    /// Forgets the earlier frames, as after a cut.
    pub fn reset(&mut self) {
        (self.feet, self.sunk) = Default::default();
    }
}

fn limbs(rig: &Rig) -> [&Limb; 4] {
    [&rig.legs[0], &rig.legs[1], &rig.arms[0], &rig.arms[1]]
}

/// The ground under the heel, the ball and the toe, or the ball again.
fn under(sole: &Sole, world: &[Transform]) -> [Vec3; 3] {
    [&sole.heel, &sole.ball, sole.toe.as_ref().unwrap_or(&sole.ball)]
        .map(|point| point.position(world) - point.flat.y * UP)
}

/// The joints that carry a sole, a hand or one of `others`, parents first.
fn carrying(form: &NormalisedSkeleton, others: impl Iterator<Item = usize>) -> Vec<usize> {
    let soles = form.body.soles.iter().flat_map(|sole| [&sole.heel, &sole.ball].into_iter().chain(&sole.toe));
    let ends = limbs(&form.body.rig).map(|limb| limb.end);
    let tips = soles.map(|point| point.parent).chain(ends).chain(others);
    BTreeSet::from_iter(tips.flat_map(|tip| form.skeleton.lineage(tip))).into_iter().collect()
}

fn lowest(points: &[Vec3; 3]) -> usize {
    Vec3::from(points.map(|point| point.y)).imin()
}

impl Retargeter {
    /// From the skeleton of one adapter to that of another.
    pub fn new(from: &Adapter, to: &Adapter) -> Self {
        Self::between(Arc::clone(&from.form), Arc::clone(&to.form))
    }

    #[doc(hidden)]
    pub fn between(from: Arc<NormalisedSkeleton>, to: Arc<NormalisedSkeleton>) -> Self {
        let (is_twin, mut leaders) = (to.is_twin_of(&from), vec![Vec::new(); to.usual.len()]);
        // A twin takes every joint as it is.
        if !is_twin {
            to.trunk.iter().for_each(|&(joint, place)| leaders[joint] = from.trunk_weights(place));
            let joints = |limb: &Limb| [limb.root, limb.middle, limb.end];
            let pairs = limbs(&to.body.rig)
                .into_iter()
                .flat_map(joints)
                .zip(limbs(&from.body.rig).into_iter().flat_map(joints));
            let toes = (0..2)
                .filter_map(|side| Some((to.toes[side]?, from.toes[side].unwrap_or(from.body.rig.legs[side].end))));
            pairs.chain(toes).for_each(|(own, theirs)| leaders[own] = vec![(theirs, 1.0)]);
        }
        let placed = [
            carrying(&from, leaders.iter().flatten().map(|&(leader, _)| leader)),
            carrying(&to, (0..leaders.len()).filter(|&joint| !leaders[joint].is_empty())),
        ];
        Self { scale: to.leg_length() / from.leg_length(), from, to, is_twin, leaders, placed }
    }

    /// How many times as far the second skeleton travels: the ratio of the legs' lengths.
    pub fn scale(&self) -> f32 {
        self.scale as f32
    }

    /// The state of a new character.
    pub fn state(&self) -> RetargetState {
        let (given, local) = (self.from.usual.clone(), self.to.usual.clone());
        let (source, world, orientations) = (given.clone(), local.clone(), vec![Quat::identity(); given.len()]);
        RetargetState { given, source, orientations, local, world, feet: Default::default(), sunk: 0.0 }
    }

    /// Writes into `pose` what `source` is on the second skeleton. Of `moment` it takes the time step, the ground and which feet
    /// are down. Places are scaled about the point of the ground that is under the world's origin. It allocates nothing.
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
        if [state.given.len(), state.local.len()] != [self.from.usual.len(), self.to.usual.len()] {
            return Err(AdapterError::State);
        }
        frame::check(source, moment, state.given.len()).and_then(|()| frame::check_size(pose, state.local.len()))?;
        state.given.iter_mut().zip(&self.from.index).for_each(|(own, &index)| *own = source[index].transform());
        self.advance(state, f64::from(moment.time_step), f64::from(moment.ground), moment.feet.map(|foot| foot.down));
        state.local.iter().zip(&self.to.index).for_each(|(own, &index)| pose[index] = JointPose::of(own));
        Ok(())
    }

    /// The same for a pose in the skeletons' own order.
    #[doc(hidden)]
    pub fn pose(&self, state: &mut RetargetState, source: &Pose, step: f64, ground: f64, down: [bool; 2]) -> Pose {
        state.given.clone_from(source);
        self.advance(state, step, ground, down);
        state.local.clone()
    }

    fn advance(&self, state: &mut RetargetState, step: f64, ground: f64, down: [bool; 2]) {
        let (to, rig) = (&*self.to, &self.to.body.rig);
        if self.is_twin {
            state
                .local
                .iter_mut()
                .zip(&state.given)
                .for_each(|(own, given)| *own = transform(self.scale * given.translation.vector, given.rotation));
            if (self.scale - 1.0).abs() < 1e-6 {
                return;
            }
        } else {
            state.local.copy_from_slice(&to.usual);
        }
        self.place_source(state);
        self.orient(state, ground);
        let mut ends = self.ends(state, ground);
        self.plant(state, &mut ends, step, down);

        let RetargetState { local, world, sunk, .. } = state;
        let hinge = |limb: usize| to.body.axes[limbs(rig)[limb].root] * if limb < 2 { LEFT } else { -LEFT };
        let reaches = [0, 1, 2, 3].map(|limb| TwoBoneIk::new(limbs(rig)[limb], world, &hinge(limb)));
        let short =
            (0..2).filter(|&foot| down[foot]).map(|foot| reaches[foot].shortfall(&ends[foot].translation.vector));
        *sunk = short.fold(*sunk * (-step / RELEASE).exp(), f64::max);
        for (limb, (reach, end)) in reaches.iter().zip(&mut ends).enumerate() {
            end.translation.y += if limb < 2 { *sunk } else { 0.0 };
            reach.solve(&to.skeleton, local, end);
        }
        let pelvis = transform(world[rig.pelvis].translation.vector - *sunk * UP, world[rig.pelvis].rotation);
        rig.place_pelvis(&to.skeleton, local, &pelvis, &to.usual);
    }

    fn place_source(&self, RetargetState { given, source, orientations, .. }: &mut RetargetState) {
        for &joint in &self.placed[0] {
            let parent = self.from.skeleton.joints[joint].parent;
            source[joint] = parent.map_or(given[joint], |parent| source[parent] * given[joint]);
            orientations[joint] = self.from.body.orientation(source, joint);
        }
    }

    /// Gives the target the source's orientations, with its hips at their normalised place.
    fn orient(&self, RetargetState { source, orientations, local, world, .. }: &mut RetargetState, ground: f64) {
        let (from, to) = (&*self.from, &*self.to);
        for &index in &self.placed[1] {
            let (joint, leaders) = (&to.skeleton.joints[index], &self.leaders[index]);
            let above = joint.parent.map_or(Transform::identity(), |parent| world[parent]);
            let led = match leaders[..] {
                [] => None,
                [(leader, _)] => Some(orientations[leader]),
                [(first, _), ..] => {
                    let first = orientations[first].coords;
                    let parts = leaders.iter().map(|&(leader, weight)| (orientations[leader].coords, weight));
                    let sum: Vector4<f64> = parts.map(|(own, weight)| own * (weight * own.dot(&first).signum())).sum();
                    Some(Quat::new_normalize(sum.into()))
                }
            };
            if let Some(led) = led {
                local[index].rotation = above.rotation.inverse() * led * to.body.axes[index].inverse();
            }
            world[index] = above * local[index];
        }
        let hips = Rig::midpoint(&from.body.rig.legs, source) - (ground + from.ankle_height) * UP;
        let shift = self.scale * hips + (ground + to.ankle_height) * UP - Rig::midpoint(&to.body.rig.legs, world);
        self.placed[1].iter().for_each(|&joint| world[joint].translation.vector += shift);
    }

    /// Each limb's end at its normalised place, with soles and low hands as high as the source's, and hands that meet as near.
    fn ends(&self, RetargetState { source, world, .. }: &RetargetState, ground: f64) -> [Transform; 4] {
        let (from, to) = (&*self.from, &*self.to);
        let at = |pose: &Pose, joint: usize| pose[joint].translation.vector;
        let mut ends = [0, 1, 2, 3].map(|limb| {
            let (theirs, own) = (limbs(&from.body.rig)[limb], limbs(&to.body.rig)[limb]);
            let normalised = (at(source, theirs.end) - at(source, theirs.root)) / from.lengths[limb];
            transform(at(world, own.root) + to.lengths[limb] * normalised, world[own.end].rotation)
        });
        for (foot, end) in ends[..2].iter_mut().enumerate() {
            let [theirs, own] = [(from, source), (to, world)].map(|(form, pose)| under(&form.body.soles[foot], pose));
            let wanted = ground + self.scale * (theirs[lowest(&theirs)].y - ground);
            end.translation.y = at(world, to.body.rig.legs[foot].end).y + wanted - own[lowest(&own)].y;
        }
        for (arm, end) in from.body.rig.arms.iter().zip(&mut ends[2..]) {
            let height = at(source, arm.end).y - ground;
            let nearness = smoothstep((LOW.1 - height / from.body.size()) / (LOW.1 - LOW.0));
            end.translation.y += nearness * (ground + self.scale * height - end.translation.y);
        }
        let apart = at(source, from.body.rig.arms[0].end) - at(source, from.body.rig.arms[1].end);
        let nearness = smoothstep((MEETING.1 - apart.norm() / from.body.size()) / (MEETING.1 - MEETING.0));
        let closing = nearness * (self.scale * apart - (ends[2].translation.vector - ends[3].translation.vector)) / 2.0;
        ends[2].translation.vector += closing;
        ends[3].translation.vector -= closing;
        ends
    }

    /// Holds the lowest point of each planted sole where it was in the last frame.
    fn plant(
        &self,
        RetargetState { world, feet, .. }: &mut RetargetState,
        ends: &mut [Transform; 4],
        step: f64,
        down: [bool; 2],
    ) {
        for (foot, (held, was)) in feet.iter_mut().enumerate() {
            let shift = ends[foot].translation.vector - world[self.to.body.rig.legs[foot].end].translation.vector;
            let points = under(&self.to.body.soles[foot], world).map(|point| point + shift);
            *held = match was.filter(|_| down[foot]) {
                Some(was) => level(&(was[lowest(&points)] - points[lowest(&points)])),
                None => *held * (-step / RELEASE).exp(),
            };
            *was = down[foot].then(|| points.map(|point| point + *held));
            ends[foot].translation.vector += *held;
        }
    }
}
