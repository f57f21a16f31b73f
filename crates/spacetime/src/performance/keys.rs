//! Key poses, eased into the draft.

use ballon_core::motion::AnimationClip;

use crate::scenario::KeyPose;
use crate::timeline::Timeline;

/// Turns the joints of `knots` so that they have the rotations of each of `keys` at its knot. The captured movement goes on around it.
pub fn ease_in_keys(knots: &mut AnimationClip, keys: &[KeyPose], timeline: &Timeline) {
    /// Keys whose eases overlap move each other, so they are met in turn this many times.
    const ROUNDS: usize = 8;
    let frames = timeline.frames();
    for key in keys.iter().cycle().take(ROUNDS * keys.len()) {
        let at_key = timeline.knot(key.frame).index();
        for &(joint, rotation) in &key.rotations {
            let change = knots.poses[at_key][joint].rotation.inverse() * rotation;
            for (pose, frame) in knots.poses.iter_mut().zip(&frames) {
                let [before, after] =
                    [frame.floor(), frame.ceil()].map(|own| key.blends[(own as usize).min(key.blends.len() - 1)]);
                pose[joint].rotation *= change.powf(before + frame.fract() * (after - before));
            }
        }
    }
}
