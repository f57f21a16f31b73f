//! The biped, with 19 degrees of freedom: a free pelvis, a ball joint at the waist under one rigid upper body, and on
//! each side a ball joint at the hip and hinges at the knee and the ankle.

use std::ops::Range;

use ballon_core::humanoid::{Extremity, Humanoid, KNEE_RANGE, Muscle, Part, Rig, Side};
use ballon_core::model::{JointKind, JointModel, LinkId, Model, Probe, ROOT_DOFS};
use ballon_core::motion::Pose;
use ballon_core::motion::geometry::{FORWARD, LEFT, Quat, Transform, UP, Vec3, euler_angles, place, transform};

use super::lumping::{head, hips, lump, mean_position, pitch, rigid_sole, trunk_frame};
use super::{TrackedModel, mark};
use crate::Landmark;

/// The waist's height above the hips, in metres for the reference adult.
const WAIST_HEIGHT: f64 = 0.11;
/// Radians, from toes up to toes down.
const ANKLE_RANGE: Range<f64> = -1.0..1.2;
/// Flexion, then abduction, then twist. This order has gimbal lock only with a leg straight out to the side.
const BALL_JOINT: [Vec3; 3] = [LEFT, FORWARD, UP];

/// `world` is the capture at the knots.
pub fn build(body: &Humanoid, world: &[Pose]) -> TrackedModel {
    let rig = &body.rig;
    let position_of =
        |joint: usize, frames: &[Transform]| mean_position(world, frames, |pose| pose[joint].translation.vector);
    let revolute = |link: LinkId, axis: Vec3, muscle: Muscle| JointModel {
        effort_limit: Some(body.strength(muscle)),
        ..JointModel::new(link, JointKind::Revolute, axis)
    };

    let waist = WAIST_HEIGHT * body.size() * UP;
    let pelvis: Vec<Transform> =
        world.iter().map(|pose| transform(hips(body, pose), body.orientation(pose, rig.pelvis))).collect();
    let torso: Vec<Transform> = (world.iter().zip(&pelvis))
        .map(|(pose, pelvis)| trunk_frame(body, pose, place(pelvis, &waist), Rig::across(&rig.arms, pose)))
        .collect();

    let mut model = Model::new("Pelvis", lump(body, world, &pelvis, |part| part == Part::LowerTrunk));
    let upper = model.add_link("Torso", LinkId::ROOT, waist.into(), lump(body, world, &torso, Part::is_upper_body));
    for axis in BALL_JOINT {
        model.add_joint(revolute(upper, axis, Muscle::Waist));
    }
    let mut landmarks = vec![
        (Landmark::Pelvis, Probe::point(LinkId::ROOT, Vec3::zeros())),
        (Landmark::UpperBody, Probe::point(upper, model.links[upper].inertia.centre)),
        (Landmark::Head, Probe::point(upper, mean_position(world, &torso, |pose| head(body, pose)))),
    ];
    let mut skeleton_links: Vec<(usize, LinkId)> = rig.waist().map(|waist| (waist, upper)).into_iter().collect();
    for side in Side::BOTH {
        let leg = &rig.legs[side.index()];
        let title = ["Left", "Right"][side.index()];
        let mut link = LinkId::ROOT;
        let mut frames = pelvis.clone();
        for (name, joint, part, landmark, axes, muscle, range) in [
            ("Thigh", leg.root, Part::Thigh(side), Landmark::Hip(side), &BALL_JOINT[..], Muscle::Hip, None),
            ("Shank", leg.middle, Part::Shank(side), Landmark::Knee(side), &[LEFT], Muscle::Knee, Some(KNEE_RANGE)),
            ("Foot", leg.end, Part::Foot(side), Landmark::Ankle(side), &[LEFT], Muscle::Ankle, Some(ANKLE_RANGE)),
        ] {
            let offset = position_of(joint, &frames);
            frames = world
                .iter()
                .map(|pose| transform(pose[joint].translation.vector, body.orientation(pose, joint)))
                .collect();
            let inertia = lump(body, world, &frames, |own| own == part);
            link = model.add_link(&format!("{title}{name}"), link, offset.into(), inertia);
            for &axis in axes {
                model.add_joint(JointModel { range: range.clone(), ..revolute(link, axis, muscle) });
            }
            skeleton_links.push((joint, link));
            landmarks.push((landmark, Probe::point(link, Vec3::zeros())));
        }
        let sole = rigid_sole(&body.soles[side.index()], link);
        landmarks.extend([
            (Landmark::Heel(side), Probe::point(link, sole.heel.local)),
            (Landmark::Ball(side), Probe::point(link, sole.ball.local)),
            (Landmark::Shoulder(side), Probe::point(upper, position_of(rig.arms[side.index()].root, &torso))),
        ]);
        model.sites.push(Extremity::Foot(side).site(sole));
    }
    for hand in Side::BOTH.map(Extremity::Hand) {
        model.sites.push(hand.site(body.sole(hand).map_points(|point| point.on_link(upper))));
    }
    mark(&mut model, landmarks);
    TrackedModel::with_fixed_placements(model, skeleton_links, &pelvis, captured_joints(body, world, &pelvis, &torso))
}

/// The joint coordinates that follow the capture, given the frames of the `pelvis` and the `torso`.
fn captured_joints(body: &Humanoid, world: &[Pose], pelvis: &[Transform], torso: &[Transform]) -> Vec<Vec<f64>> {
    // Each ball joint's angles are the ones nearest to those at the knot before.
    let mut waist_angles = [0.0; 3];
    let mut hip_angles = [[0.0; 3]; 2];
    let at_knot = |(knot, pose): (usize, &Pose)| {
        let angles = |rotation: Quat, near: [f64; 3]| {
            euler_angles(&(pelvis[knot].rotation.inverse() * rotation), [0, 2, 1], near)
        };
        let mut q = vec![0.0; ROOT_DOFS];
        waist_angles = angles(torso[knot].rotation, waist_angles);
        q.extend(waist_angles);
        for (leg, hip) in body.rig.legs.iter().zip(&mut hip_angles) {
            *hip = angles(body.orientation(pose, leg.root), *hip);
            q.extend(*hip);
            q.push(body.bend(pose, leg));
            q.push(pitch(&body.orientation(pose, leg.middle), &body.orientation(pose, leg.end)));
        }
        q
    };
    world.iter().enumerate().map(at_knot).collect()
}
