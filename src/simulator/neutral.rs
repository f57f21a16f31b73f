//! The rotation from which each ball joint's servos measure.
//!
//! MuJoCo's servos on a ball joint measure its rotation vector, and become unstable as its angle nears half a turn. That is no
//! trouble where the skeleton rests in a human pose, but some rigs rest with every bone along one axis.

use std::f64::consts::FRAC_PI_2;

use ballon_core::humanoid::Humanoid;
use ballon_core::motion::AnimationClip;
use ballon_core::motion::geometry::{FORWARD, LEFT, Quat, UP, basis, turn};

/// A joint's rest is neutral if it is within this angle of standing. An A-pose with twisted arms is, and a quarter turn is not.
const NEAR_REST: f64 = 72_f64.to_radians();
/// Servos that measure from the rest work up to this angle.
const MAX_SERVO_ANGLE: f64 = 150_f64.to_radians();

/// For each joint of the skeleton, its neutral rotation in its parent, unless its rest will do. It is rounded to quarter turns, so
/// that the clips of one skeleton mostly agree.
pub(super) fn rotations(body: &Humanoid, clip: &AnimationClip) -> Vec<Option<Quat>> {
    let [t_pose, arms_down] = [FRAC_PI_2, 0.0].map(|abduction| standing(body, clip, abduction));
    let neutral = |joint: usize| {
        let stays_near = || clip.poses.iter().all(|pose| pose[joint].rotation.angle() < MAX_SERVO_ANGLE);
        let rest_will_do = t_pose[joint].angle() < NEAR_REST || arms_down[joint].angle() < NEAR_REST && stays_near();
        (!rest_will_do).then(|| in_quarter_turns(&t_pose[joint]))
    };
    (0..t_pose.len()).map(neutral).collect()
}

/// Each joint's rotation in its parent when the body stands with its arms raised sideways by `abduction` radians.
fn standing(body: &Humanoid, clip: &AnimationClip, abduction: f64) -> Vec<Quat> {
    let mut world: Vec<Quat> = Vec::new();
    let mut local = Vec::new();
    for (index, joint) in clip.skeleton.joints.iter().enumerate() {
        let parent = joint.parent.map_or(Quat::identity(), |parent| world[parent]);
        let own = from_axes(body, index, abduction).unwrap_or_else(|| parent * mean_rotation(clip, index));
        world.push(own);
        local.push(parent.inverse() * own);
    }
    local
}

/// The joint's standing rotation in the world, if its [axes](Humanoid::axes) are measured.
fn from_axes(body: &Humanoid, joint: usize, abduction: f64) -> Option<Quat> {
    let rig = &body.rig;
    let upright = body.axes[joint].inverse();
    let mut arms = rig.arms.iter().zip([abduction, -abduction]);
    if let Some((_, angle)) = arms.find(|(arm, _)| [arm.root, arm.middle].contains(&joint)) {
        return Some(turn(&FORWARD, angle) * upright);
    }
    body.has_measured_axes(joint).then_some(upright)
}

fn mean_rotation(clip: &AnimationClip, joint: usize) -> Quat {
    let [left, up] = [LEFT, UP].map(|axis| clip.poses.iter().map(|pose| pose[joint].rotation * axis).sum());
    basis(&left, &up)
}

/// The nearest of the 24 rotations that take coordinate axes to coordinate axes.
fn in_quarter_turns(rotation: &Quat) -> Quat {
    let directions = [LEFT, UP, FORWARD, -LEFT, -UP, -FORWARD];
    let pairs = directions.iter().flat_map(|left| directions.iter().map(move |up| (left, up)));
    let candidates = pairs.filter(|(left, up)| left.dot(up) == 0.0).map(|(left, up)| basis(left, up));
    candidates.min_by(|a, b| a.angle_to(rotation).total_cmp(&b.angle_to(rotation))).unwrap_or_default()
}
