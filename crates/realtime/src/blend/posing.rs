//! The blended pose: a weighted sum of the actions' rotations, with the legs solved for the weighted sum of their ankles.

use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::geometry::{Quat, Transform, UP, Vec3, transform, turn};
use nalgebra::Vector4;

use super::Blender;
use super::state::{BlendState, Playback};
use crate::ik::TwoBoneIk;
use crate::lumped::{LEGS, hinge_axis};
use crate::planting::{RELEASE_TIME, Release, lowest, moved_sole_points};

/// The time constant with which the root follows the planted feet, in seconds.
const FOLLOWING_TIME: f64 = 0.06;
/// In leg lengths. A planted foot that is further than this from its blended place is dragged.
const LONGEST_HOLD: f64 = 0.6;
/// Metres for the reference adult. A lifted foot starts to catch up as it clears the first, and the hips sink for it within the second.
const CLEARANCE: f64 = 0.01;
const LANDING_HEIGHT: f64 = 0.08;
/// An action with less weight than this in a leg is not seen, and does not lift its foot.
const UNSEEN: f64 = 1e-3;

/// A weighted mean of transforms.
#[derive(Default)]
struct Mean {
    translation: Vec3,
    rotation: Vector4<f64>,
    total: f64,
}

impl Mean {
    #[inline]
    fn add(&mut self, weight: f64, own: &Transform) {
        // q and −q are one rotation, so each takes the sign that is nearer to the sum.
        self.rotation += weight.copysign(self.rotation.dot(&own.rotation.coords)) * own.rotation.coords;
        self.translation += weight * own.translation.vector;
        self.total += weight;
    }

    #[inline]
    fn get(&self) -> Transform {
        transform(self.translation / self.total, Quat::new_normalize(self.rotation.into()))
    }
}

impl Blender {
    /// Sets the state's local pose, and says which feet are down.
    pub(super) fn pose(&self, state: &mut BlendState, time_step: f64) -> [bool; 2] {
        let (skeleton, body) = (&self.skeleton.skeleton, &self.skeleton.body);
        for (group, joints) in self.groups.iter().enumerate() {
            let time = |own: &Playback| own.leg_times.get(group).copied().unwrap_or(own.time);
            self.blend_joints(state, joints, |own| (own.weights[group], time(own)));
        }
        // The root follows the planted feet. Otherwise a change of stride would leave them behind, and the hips would sink to reach them.
        let strains = state.legs.iter().filter_map(|leg| leg.lock.strain());
        let strain = strains.clone().sum::<Vec3>() / strains.count().max(1) as f64;
        state.root.position += (1.0 - (-time_step / FOLLOWING_TIME).exp()) * strain;
        self.blend_joints(state, &[body.rig.pelvis], |own| (own.leg_weight(), own.time));
        let mut pelvis = state.root.transform() * state.local[body.rig.pelvis];
        state.world[body.rig.pelvis] = pelvis;
        for &joint in &self.leg_joints {
            let parent = skeleton.joints[joint].parent.unwrap_or(body.rig.pelvis);
            state.world[joint] = state.world[parent] * state.local[joint];
        }

        // The inertia's time constant is a quarter of the decay's, which damps the release critically.
        let decay = (-time_step / RELEASE_TIME).exp();
        let release = Release { decay, inertia: if time_step > 0.0 { decay.powi(4) } else { 0.0 } };
        let feet = LEGS.map(|leg| self.place_foot(state, leg, release));
        let solvers = LEGS.map(|leg| TwoBoneIk::new(&body.rig.legs[leg], &state.world, &hinge_axis(body, leg)));
        let drops = LEGS.map(|leg| feet[leg].bearing * solvers[leg].easing_drop(&feet[leg].ankle.translation.vector));
        // The greater of the two, with no kink where they are equal.
        let drop = drops[0].hypot(drops[1]);
        // The solvers hold the pose before the drop, so the feet's targets are raised by as much.
        for (solver, foot) in solvers.iter().zip(&feet) {
            solver.solve(skeleton, &mut state.local, &(Transform::from(drop * UP) * foot.ankle));
        }
        pelvis.translation.y -= drop;
        skeleton.lineage(body.rig.pelvis).for_each(|joint| state.local[joint] = self.skeleton.usual[joint]);
        body.rig.place_pelvis(skeleton, &mut state.local, &pelvis, &self.skeleton.usual);
        feet.map(|foot| foot.is_down)
    }

    /// `claim` gives an action's weight in `joints`, and the time at which it is sampled.
    fn blend_joints(&self, state: &mut BlendState, joints: &[usize], claim: impl Fn(&Playback) -> (f64, f64)) {
        /// So many joints are summed at a time, on the stack.
        const BATCH: usize = 8;
        for joints in joints.chunks(BATCH) {
            let mut means: [Mean; BATCH] = Default::default();
            for &action in &state.active {
                let (track, (weight, time)) = (&self.tracks[action], claim(&state.playbacks[action]));
                if weight > 0.0 {
                    for (frame, share) in track.frames_at(time) {
                        let pose = &track.poses[frame];
                        means.iter_mut().zip(joints).for_each(|(mean, &joint)| mean.add(weight * share, &pose[joint]));
                    }
                }
            }
            means.iter().zip(joints).for_each(|(mean, &joint)| state.local[joint] = mean.get());
        }
    }

    /// A foot is down when every action that is seen in its leg has it down.
    fn place_foot(&self, state: &mut BlendState, leg: usize, release: Release) -> PlacedFoot {
        let body = &self.skeleton.body;
        let (mut mean, mut clearance, mut is_down) = (Mean::default(), 0.0, true);
        for &action in &state.active {
            let (track, playback) = (&self.tracks[action], &mut state.playbacks[action]);
            playback.foot_yaws[leg] = 0.0;
            for (frame, share) in track.frames_at(playback.leg_times[leg]) {
                let (foot, weight) = (&track.feet[frame][leg], share * playback.weights[leg]);
                mean.add(weight, &foot.ankle);
                clearance += weight * foot.clearance;
                is_down &= foot.is_down || share == 0.0 || playback.weights[leg] < UNSEEN;
                playback.foot_yaws[leg] += share * foot.yaw;
            }
        }
        let own = &mut state.legs[leg];
        let decay = 1.0 - (1.0 - release.decay) * smoothstep(clearance.abs() / (CLEARANCE * body.size()));
        if !is_down {
            own.swivel *= decay;
        }
        let mut ankle = state.root.transform() * mean.get();
        ankle.rotation = turn(&UP, own.swivel) * ankle.rotation;
        let to_target = ankle * state.world[body.rig.legs[leg].end].inverse();
        let points = moved_sole_points(&body.soles[leg], &state.world, &to_target);
        let lift = (state.root.position.y + clearance - points[lowest(&points)].y) * UP;
        let most = LONGEST_HOLD * self.skeleton.leg_length();
        ankle.translation.vector += lift + own.lock.hold(points, is_down, Release { decay, ..release }, most);
        let bearing = if is_down { 1.0 } else { smoothstep(1.0 - clearance / (LANDING_HEIGHT * body.size())) };
        PlacedFoot { ankle, is_down, bearing }
    }
}

struct PlacedFoot {
    /// In the world.
    ankle: Transform,
    is_down: bool,
    /// How far the hips must come down to reach it: 1 on the ground, and 0 high above it.
    bearing: f64,
}
