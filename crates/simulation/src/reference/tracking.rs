//! A frame of a motion as a figure's target.

use ballon_core::model::Inertia;
use ballon_core::motion::Pose;
use ballon_core::motion::geometry::{Quat, Vec3};

use super::target::{FootTarget, Path, Target, Turn};
use crate::figure::Figure;
use crate::motion::Motion;

/// At the middle one of three `poses`. The mass centre, the momentum and the feet are the whole body's, so the welds do not move them.
pub(super) fn target(motion: &Motion<'_>, figure: &Figure, poses: [&Pose; 3]) -> Target {
    let (body, step) = (motion.body, motion.clip.frame_time);
    let joint_of = |index: usize| figure.bodies[index].skeleton_joint;
    let centre = |pose: &Pose| {
        let carried = motion.carried_masses().map(|(joint, mass)| (mass * pose[joint].translation.vector, mass));
        let own = (body.mass * body.centre_of_mass(pose), body.mass);
        let (moment, mass) = carried.fold(own, |sum, load| (sum.0 + load.0, sum.1 + load.1));
        moment / mass
    };
    let rotation = |index: usize, pose: &Pose| match (&figure.bodies[index].joint, joint_of(index)) {
        (None, _) => pose[body.rig.pelvis].rotation,
        (Some(joint), Some(own)) => {
            joint.fit(&(pose[joint_of(joint.parent).unwrap_or_default()].rotation.inverse() * pose[own].rotation))
        }
        (Some(_), None) => Quat::identity(),
    };
    let centres = poses.map(centre);
    let momentum = |from: usize| {
        let segments = body.segments.iter().map(|segment| (segment.joint, segment.inertia));
        let parts =
            segments.chain(motion.carried_masses().map(|(joint, mass)| (joint, Inertia::point(mass, Vec3::zeros()))));
        let [before, after] = [from, from + 1].map(|near| (poses[near], &centres[near]));
        let sweeps = parts.map(|(joint, own)| own.sweep((&before.0[joint], before.1), (&after.0[joint], after.1)));
        sweeps.sum::<Vec3>() / figure.mass
    };
    let momentum = Path::through([-momentum(0), Vec3::zeros(), momentum(1)], step);
    let centre = Path::through(centres, step);
    let feet = figure.legs.map(|leg| {
        let [hip, foot] = [leg.hip, leg.foot].map(|index| joint_of(index).unwrap_or_default());
        let ankle = Path::through(poses.map(|pose| pose[foot].translation.vector), step);
        let hip = poses[1][hip].translation.vector;
        let turn = Turn::through(poses.map(|pose| pose[foot].rotation), step);
        FootTarget { ankle, turn, hip: hip - centre.position, reach: (hip - ankle.position).norm() }
    });
    let turns = (0..figure.bodies.len()).map(|index| Turn::through(poses.map(|pose| rotation(index, pose)), step));
    Target { turns: turns.collect(), centre, momentum, feet }
}
