//! A pinned arm is swung toward its target at the shoulder, so that the nearest joint does most of the work.

use ballon_core::motion::AnimationClip;
use ballon_core::motion::geometry::{Quat, Vec3};

use super::Demand;
use crate::path_warp::PathWarp;
use crate::scenario::Scenario;

pub(super) fn aim_arms(clip: &mut AnimationClip, demand: &Demand<'_>, scenario: &Scenario, warp: &PathWarp) {
    let skeleton = &clip.skeleton;
    for pin in &scenario.pins {
        // The direction of a forearm or a hand says little of where the arm should point.
        let mut arms = scenario.body.rig.arms.iter().filter(|arm| skeleton.joints[arm.root].turns_freely());
        let Some(arm) = arms.find(|arm| match pin.toward {
            Some(_) => pin.joint == arm.root,
            None => skeleton.descends(pin.joint, arm.middle),
        }) else {
            continue;
        };
        for (knot, pose) in demand.knots().zip(&mut clip.poses) {
            let sample = pin.targets[demand.frame(knot)];
            if sample.blend == 0.0 {
                continue;
            }
            let (world, shift) = (skeleton.world(pose), &warp.body[knot]);
            let [shoulder, end] =
                [arm.root, pin.toward.unwrap_or(pin.joint)].map(|joint| world[joint].translation.vector);
            let origin = pin.anchor.map_or(Vec3::zeros(), |anchor| shift.apply(&world[anchor].translation.vector));
            let wanted =
                if pin.toward.is_some() { sample.value } else { origin + sample.value - shift.apply(&shoulder) };
            let unturn = (shift.rotation() * world[arm.root].rotation).inverse();
            let swing = Quat::rotation_between(&(unturn * (shift.rotation() * (end - shoulder))), &(unturn * wanted));
            pose[arm.root].rotation *= swing.unwrap_or_default().powf(sample.blend * demand.effort[knot].min(1.0));
        }
    }
}
