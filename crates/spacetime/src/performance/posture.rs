//! The draft's trunk and legs: pitch, lean, the pelvis's turn, crouch and tuck. The feet stay where they were.

use ballon_core::humanoid::{Humanoid, KNEE_RANGE, Limb, Rig};
use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::filter::quantile;
use ballon_core::motion::geometry::{LEFT, Quat, Transform, UP, Vec3, level, turn, unit_or};
use ballon_core::motion::{AnimationClip, Pose, Skeleton};

use super::{Demand, levelled_off};
use crate::knot::Knot;
use crate::weights::effort;

/// The trunk is at rest at the pitch that it is under for this share of the clip.
const UPRIGHT_SHARE: f64 = 0.2;
/// Radians. A pitch well under this is the sway of a gait, which effort hardly widens.
const SWAY: f64 = 0.15;
/// Radians at which what is added levels off.
const MOST_PITCH: f64 = 0.8;
const MOST_YAW: f64 = 0.15;
/// The share of an added pitch that is the spine's, and not the hips'.
const SPINE_SHARE: f64 = 0.4;
/// The share of it that the neck takes back.
const NECK_SHARE: f64 = 0.5;
/// Seconds of Gaussian blur that leave the heading, and take out the pelvis's turn with each step.
const HEADING_TIME: f64 = 0.5;
/// Seconds of Gaussian blur on a crouch and a tuck.
const LEG_TIME: f64 = 0.05;

/// What the draft adds at one knot.
#[derive(Clone, Copy)]
struct Change {
    /// Radians by which the trunk pitches forward, and the pelvis turns to the left.
    pitch: f64,
    yaw: f64,
    /// Metres by which the pelvis sinks.
    crouch: f64,
    /// Radians by which each knee bends as its foot is drawn up.
    tuck: f64,
}

pub(super) struct Posture<'a> {
    body: &'a Humanoid,
    skeleton: &'a Skeleton,
    world: Vec<Pose>,
    changes: Vec<Change>,
}

impl<'a> Posture<'a> {
    pub fn new(knots: &'a AnimationClip, demand: &Demand<'a>) -> Self {
        let (body, world) = (&demand.capture.body, knots.world());
        let rig = &body.rig;
        let pitch = |pose: &Pose| rig.trunk(pose).dot(&across(rig, pose).cross(&UP)).atan2(rig.trunk(pose).y);
        let upright = quantile(world.iter().map(pitch), UPRIGHT_SHARE);
        let yaw = |pair: &[Pose]| UP * across(rig, &pair[0]).cross(&across(rig, &pair[1])).y;
        let yaws = demand.excursions(&world.windows(2).map(yaw).collect::<Vec<Vec3>>(), HEADING_TIME);

        let of_legs = |(knot, pose): (Knot, &Pose)| {
            let frame = demand.frame(knot);
            let down = demand.capture.footprints.iter().filter(|print| print.frames.contains(&frame)).count();
            let shortening = |leg: &Limb| leg.length(pose) - leg.bones(pose).iter().sum::<Vec3>().norm();
            let crouch = rig.legs.iter().map(shortening).fold(f64::INFINITY, f64::min);
            // Only what both legs do together is a tuck. A runner's one folded leg is not.
            let [left, right] = rig.legs.map(|leg| body.bend(pose, &leg).max(1e-3));
            let tuck = left.min(right) * (left.min(right) / left.max(right)).powi(2);
            Vec3::new(if down == 2 { crouch } else { 0.0 }, if down == 0 { tuck } else { 0.0 }, 0.0)
        };
        let legs = demand.blur(&demand.knots().zip(&world).map(of_legs).collect::<Vec<Vec3>>(), LEG_TIME);
        let change = |knot: Knot| {
            let index = knot.index();
            let more = |power: f64| demand.gain(knot, power) - 1.0;
            let grade = demand.grades[knot];
            let lean = demand.effort[knot] * grade.atan() * if grade > 0.0 { effort::UPHILL } else { effort::DOWNHILL };
            let own = pitch(&world[index]);
            // A body that turns over has no upright to pitch from.
            let is_up = smoothstep((2.4 - own.abs()) / 0.6);
            let bow = (own - upright) * (own - upright).abs() / ((own - upright).abs() + SWAY);
            Change {
                pitch: is_up * levelled_off((more(effort::TRUNK_PITCH) * bow + lean) * UP, MOST_PITCH).y,
                yaw: is_up * levelled_off(more(effort::PELVIS_TURN) * yaws[index], MOST_YAW).y,
                crouch: more(effort::CROUCH) * legs[index].x,
                tuck: more(effort::TUCK) * legs[index].y,
            }
        };
        Self { body, skeleton: &knots.skeleton, changes: demand.knots().map(change).collect(), world }
    }

    /// The draft's poses, with each joint in its parent.
    pub fn poses(&self) -> Vec<Pose> {
        self.world
            .iter()
            .zip(&self.changes)
            .map(|(pose, change)| self.skeleton.local(&self.changed(pose, change)))
            .collect()
    }

    fn changed(&self, captured: &Pose, &Change { pitch, yaw, crouch, tuck }: &Change) -> Pose {
        let rig = &self.body.rig;
        let mut pose = captured.clone();
        let turns_freely = |joint: &usize| self.skeleton.joints[*joint].turns_freely();
        if !rig.legs.iter().all(|leg| turns_freely(&leg.root) && turns_freely(&leg.end)) {
            return pose;
        }
        let pitched = |radians: f64| turn(&across(rig, captured), radians);
        let spine: Vec<usize> = rig.spine[1..].iter().copied().filter(turns_freely).collect();
        let in_spine = if spine.is_empty() { 0.0 } else { SPINE_SHARE };
        let hips = Rig::midpoint(&rig.legs, captured);
        let tilt = turn(&UP, yaw) * pitched((1.0 - in_spine) * pitch);
        self.carry(
            &mut pose,
            rig.pelvis,
            &(Transform::from(-crouch * UP) * Transform::rotation_wrt_point(tilt, hips.into())),
        );
        for &joint in &spine {
            let count = spine.len() as f64;
            self.rotate(&mut pose, joint, pitched(in_spine * pitch / count) * turn(&UP, -yaw / count));
        }
        if let Some(joint) = self.body.neck(self.skeleton).filter(turns_freely) {
            self.rotate(&mut pose, joint, pitched(-NECK_SHARE * pitch));
        }
        for leg in &rig.legs {
            let [hip, ankle] = [leg.root, leg.end].map(|joint| captured[joint].translation.vector);
            let bend = self.body.bend(captured, leg).max(0.0);
            let tucked = (bend + tuck).clamp(0.0, KNEE_RANGE.end.max(bend));
            self.reach(&mut pose, leg, &hip.lerp(&ankle, (tucked / 2.0).cos() / (bend / 2.0).cos()));
            let level_again = captured[leg.end].rotation * pose[leg.end].rotation.inverse();
            self.rotate(&mut pose, leg.end, level_again);
        }
        pose
    }

    /// Bends the knee and turns the hip so that the ankle is at `target`, or as near as the leg's length allows.
    fn reach(&self, pose: &mut Pose, leg: &Limb, target: &Vec3) {
        let [upper, lower] = leg.bones(pose).map(|bone| bone.norm());
        let bend_for =
            |span: f64| ((span * span - upper * upper - lower * lower) / (2.0 * upper * lower)).clamp(-1.0, 1.0).acos();
        let span = |pose: &Pose| leg.bones(pose).iter().sum::<Vec3>();
        let wanted = target - pose[leg.root].translation.vector;
        let bend = bend_for(span(pose).norm());
        let more = bend_for(wanted.norm()).max(KNEE_RANGE.start.min(bend)) - bend;
        let hinge = self.body.orientation(pose, leg.middle) * LEFT;
        self.rotate(pose, leg.middle, turn(&hinge, more));
        let swing = Quat::rotation_between(&span(pose), &wanted).unwrap_or_default();
        self.rotate(pose, leg.root, swing);
    }

    /// Turns `joint` about its own place, along the world's axes.
    fn rotate(&self, pose: &mut Pose, joint: usize, rotation: Quat) {
        let motion = Transform::rotation_wrt_point(rotation, pose[joint].translation.vector.into());
        self.carry(pose, joint, &motion);
    }

    /// Moves `joint`, and all that hangs from it, in the world.
    fn carry(&self, pose: &mut Pose, joint: usize, motion: &Transform) {
        for below in (joint..pose.len()).take_while(|&below| self.skeleton.descends(below, joint)) {
            pose[below] = motion * pose[below];
        }
    }
}

/// The level direction from the right hip to the left.
fn across(rig: &Rig, pose: &Pose) -> Vec3 {
    unit_or(&level(&Rig::across(&rig.legs, pose)), LEFT)
}
