//! The capture as its actor would have performed it under the edits: a kinematic draft that the stages after the fit track.
//!
//! An actor who must move with more energy winds up deeper, swings the arms further, pitches the trunk further and tucks more.
//! [`demand`] finds that ratio of energies at each knot, and the draft scales the capture's own excursions by powers of it.
//! The scenario's `effort` multiplies every power, so at 0, or where the ratio is 1, the draft is the capture.

mod demand;
mod heel_lift;
mod keys;
mod posture;
mod reach;

use std::f64::consts::PI;

use ballon_core::humanoid::Side;
use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::geometry::{Quat, Vec3};
use ballon_core::motion::{AnimationClip, Pose};
pub use demand::Demand;
pub use heel_lift::lift_heels_earlier;
pub use keys::ease_in_keys;
use nalgebra::Vector4;

use self::posture::Posture;
use crate::knot::Knot;
use crate::path_warp::PathWarp;
use crate::scenario::Scenario;
use crate::weights::effort;

/// Seconds of Gaussian blur that leave an arm's carriage, and take out its swing.
const CARRIAGE_TIME: f64 = 0.8;
/// Radians. What is added to an arm joint's swing levels off at this.
const MOST_ARM_SWING: f64 = 1.1;
/// Radians short of half a turn, over which the change fades.
const DOUBTFUL_TURN: f64 = 0.8;
/// A load of this share of the body's mass halves the swing of the arm that holds it.
const STILLING_LOAD: f64 = 0.1;

/// `knots`, which is the smoothed capture at the knots, as it would be performed for `demand`.
pub fn performed(knots: &AnimationClip, demand: &Demand<'_>, scenario: &Scenario, warp: &PathWarp) -> AnimationClip {
    let mut clip = knots.with_poses(Posture::new(knots, demand).poses());
    for side in Side::BOTH {
        let arm = &scenario.body.rig.arms[side.index()];
        let held = |knot: Knot| -> f64 {
            let loads = scenario.environment.loads.iter();
            let own = loads.filter(|load| knots.skeleton.descends(load.joint, arm.middle));
            own.map(|load| load.frames[demand.frame(knot)].mass).sum()
        };
        let stillness = |knot: Knot| Vec3::x() * (1.0 + held(knot) / (STILLING_LOAD * scenario.body.mass)).ln();
        let stillness = demand.blur(&demand.knots().map(stillness).collect::<Vec<Vec3>>(), CARRIAGE_TIME / 4.0);
        let gains = demand
            .knots()
            .zip(stillness)
            .map(|(knot, stillness)| demand.gain(knot, effort::ARM_SWING) * (-demand.effort[knot] * stillness.x).exp());
        let gains: Vec<f64> = gains.collect();
        // A further rotation of a joint with two channels might not fit them.
        let can_turn = |joint: &usize| knots.skeleton.joints[*joint].rotation_axes().len() % 2 == 1;
        for joint in [arm.root, arm.middle].into_iter().filter(can_turn) {
            let usual = mean_rotation(&knots.poses, joint);
            let turns: Vec<Vec3> =
                knots.poses.iter().map(|pose| (usual.inverse() * pose[joint].rotation).scaled_axis()).collect();
            let carriage = demand.blur(&turns, CARRIAGE_TIME);
            for (knot, (pose, gain)) in clip.poses.iter_mut().zip(&gains).enumerate() {
                // Near half a turn from the usual rotation, the way there is in doubt.
                let is_sure = smoothstep((PI - turns[knot].norm()) / DOUBTFUL_TURN);
                let more = is_sure * (gain - 1.0) * (turns[knot] - carriage[knot]);
                let more = if *gain > 1.0 { levelled_off(more, MOST_ARM_SWING) } else { more };
                pose[joint].rotation = usual * Quat::from_scaled_axis(turns[knot] + more);
            }
        }
    }
    reach::aim_arms(&mut clip, demand, scenario, warp);
    clip
}

fn mean_rotation(poses: &[Pose], joint: usize) -> Quat {
    let first = poses[0][joint].rotation;
    let aligned = poses.iter().map(|pose| pose[joint].rotation).map(|own| own.coords * own.dot(&first).signum());
    Quat::from_quaternion(aligned.sum::<Vector4<f64>>().into())
}

/// `vector` while it is short. Its length tends to `most`.
fn levelled_off(vector: Vec3, most: f64) -> Vec3 {
    vector.try_normalize(1e-12).map_or(vector, |along| most * (vector.norm() / most).tanh() * along)
}
