//! The hopper, with 11 degrees of freedom: a free upper body with its inertia, and one leg for both, which swings and
//! twists at the hip, shortens by sliding, and ends in a hinged foot.

use std::ops::Range;

use ballon_core::contact::{Footprint, Support};
use ballon_core::humanoid::{Extremity, Humanoid, Muscle, Part, Rig, Side};
use ballon_core::model::{JointKind, JointModel, LinkId, Model, Probe, ROOT_DOFS, Sole, SolePoint};
use ballon_core::motion::Pose;
use ballon_core::motion::geometry::{FORWARD, LEFT, Transform, UP, Vec3, basis, euler_angles, transform, unwrap_near};

use super::lumping::{head, hips, lump, mean_position, pitch, rigid_sole, trunk_frame};
use super::{TrackedModel, mark};
use crate::Landmark;

/// How far the leg may shorten, as shares of its length: from nearly straight to a deep squat.
const CROUCH: Range<f64> = 0.005..0.62;
/// The leg's force limit is the knees' torque limit over this moment arm, in metres for the reference adult.
const KNEE_LEVER: f64 = 0.2;

/// Each left footprint with the right one that overlaps it for three quarters of their time, or `None` if any has no such partner.
pub fn pairs(footprints: &[Footprint]) -> Option<Vec<[usize; 2]>> {
    let [left, right] = Side::BOTH
        .map(|side| (0..footprints.len()).filter(|&i| footprints[i].limb == Extremity::Foot(side)).collect::<Vec<_>>());
    let pairs: Vec<[usize; 2]> = left.iter().zip(&right).map(|(&left, &right)| [left, right]).collect();
    let together = |pair: &[usize; 2]| {
        let [a, b] = pair.map(|index| &footprints[index].frames);
        let (shared, either) =
            (a.end.min(b.end).saturating_sub(a.start.max(b.start)), a.end.max(b.end) - a.start.min(b.start));
        4 * shared >= 3 * either
    };
    (2 * pairs.len() == footprints.len() && pairs.iter().all(together)).then_some(pairs)
}

/// One footprint midway between each pair.
pub fn merge(footprints: &[Footprint]) -> Vec<Footprint> {
    let merge = |pair: [usize; 2]| {
        let [a, b] = pair.map(|index| &footprints[index]);
        let frames = a.frames.start.min(b.frames.start)..a.frames.end.max(b.frames.end);
        let support = |frame: usize| match (a.support(frame), b.support(frame)) {
            (Some(a), Some(b)) if a == b => a,
            (Some(Support::Heel), Some(_)) | (Some(_), Some(Support::Heel)) => Support::Flat,
            (Some(only), None) | (None, Some(only)) => only,
            _ => Support::Ball,
        };
        Footprint {
            limb: Extremity::Foot(Side::Left),
            supports: frames.clone().map(support).collect(),
            frames,
            position: (a.position + b.position) / 2.0,
            yaw: (a.yaw + unwrap_near(b.yaw, a.yaw)) / 2.0,
            tilt: a.tilt,
            free: false,
            is_given: false,
        }
    };
    pairs(footprints).unwrap_or_default().into_iter().map(merge).collect()
}

/// `world` is the capture at the knots.
pub fn build(body: &Humanoid, world: &[Pose]) -> TrackedModel {
    let (rig, legs) = (&body.rig, &body.rig.legs);
    let frames = |frame: &dyn Fn(&Pose) -> Transform| world.iter().map(frame).collect::<Vec<Transform>>();
    let position_of =
        |joint: usize, frames: &[Transform]| mean_position(world, frames, |pose| pose[joint].translation.vector);
    let ankles = |pose: &Pose| legs.iter().map(|leg| pose[leg.end].translation.vector).sum::<Vec3>() / 2.0;
    let feet = |pose: &Pose, axis: Vec3| legs.iter().map(|leg| body.orientation(pose, leg.end) * axis).sum::<Vec3>();
    let leg_axes = |pose: &Pose| basis(&feet(pose, LEFT), &(hips(body, pose) - ankles(pose)));

    let trunk = frames(&|pose| trunk_frame(body, pose, hips(body, pose), Rig::across(legs, pose)));
    let upper = frames(&|pose| transform(hips(body, pose), leg_axes(pose)));
    let lower = frames(&|pose| transform(ankles(pose), leg_axes(pose)));
    let foot = frames(&|pose| transform(ankles(pose), basis(&feet(pose, LEFT), &feet(pose, UP))));
    let length = legs.iter().map(|leg| leg.length(&world[0])).sum::<f64>() / 2.0;

    let mut model = Model::new("Body", lump(body, world, &trunk, |part| !part.is_leg()));
    let root = LinkId::ROOT;
    let both_legs = |muscle: Muscle| 2.0 * body.strength(muscle);
    let revolute = |link: LinkId, axis: Vec3, muscle: Muscle| JointModel {
        effort_limit: Some(both_legs(muscle)),
        ..JointModel::new(link, JointKind::Revolute, axis)
    };

    let inertia = lump(body, world, &upper, |part| matches!(part, Part::Thigh(_)));
    let thighs = model.add_link("Leg", root, Transform::identity(), inertia);
    for axis in [LEFT, FORWARD, UP] {
        model.add_joint(revolute(thighs, axis, Muscle::Hip));
    }
    let inertia = lump(body, world, &lower, |part| matches!(part, Part::Shank(_)));
    let shanks = model.add_link("Slider", thighs, (-length * UP).into(), inertia);
    model.add_joint(JointModel {
        range: Some(CROUCH.start * length..CROUCH.end * length),
        effort_limit: Some(both_legs(Muscle::Knee) / (KNEE_LEVER * body.size())),
        ..JointModel::new(shanks, JointKind::Prismatic, UP)
    });
    let inertia = lump(body, world, &foot, |part| matches!(part, Part::Foot(_)));
    let link = model.add_link("Foot", shanks, Transform::identity(), inertia);
    model.add_joint(revolute(link, LEFT, Muscle::Ankle));

    // One sole, midway between the two and as wide as the stance.
    let [left, right] = body.soles.each_ref().map(|sole| rigid_sole(sole, link));
    let midway = |a: &SolePoint<LinkId>, b: &SolePoint<LinkId>| SolePoint {
        local: (a.local + b.local) / 2.0,
        flat: (a.flat + b.flat) / 2.0,
        ..*a
    };
    model.sites.push(Extremity::Foot(Side::Left).site(Sole {
        heel: midway(&left.heel, &right.heel),
        ball: midway(&left.ball, &right.ball),
        half_width: left.half_width + position_of(legs[0].end, &foot).x.abs(),
        ..left
    }));

    let mut landmarks = vec![
        (Landmark::Pelvis, Probe::point(root, Vec3::zeros())),
        (Landmark::UpperBody, Probe::point(root, lump(body, world, &trunk, Part::is_upper_body).centre)),
        (Landmark::Head, Probe::point(root, mean_position(world, &trunk, |pose| head(body, pose)))),
    ];
    for side in Side::BOTH {
        let (leg, sole) = (&legs[side.index()], &body.soles[side.index()]);
        let on_foot = |point: &SolePoint| Probe::point(link, mean_position(world, &foot, |pose| point.position(pose)));
        landmarks.extend([
            (Landmark::Shoulder(side), Probe::point(root, position_of(rig.arms[side.index()].root, &trunk))),
            (Landmark::Hip(side), Probe::point(root, position_of(leg.root, &trunk))),
            (Landmark::Ankle(side), Probe::point(link, position_of(leg.end, &foot))),
            (Landmark::Heel(side), on_foot(&sole.heel)),
            (Landmark::Ball(side), on_foot(&sole.ball)),
        ]);
    }
    mark(&mut model, landmarks);

    let mut swing = [0.0; 3];
    let follow = |knot: usize| {
        swing = euler_angles(&(trunk[knot].rotation.inverse() * upper[knot].rotation), [0, 2, 1], swing);
        let shortening = length - (upper[knot].translation.vector - lower[knot].translation.vector).norm();
        [&[0.0; ROOT_DOFS][..], &swing, &[shortening, pitch(&lower[knot].rotation, &foot[knot].rotation)]].concat()
    };
    let captured = (0..world.len()).map(follow).collect();
    let skeleton_links =
        legs.iter().flat_map(|leg| [(leg.root, thighs), (leg.middle, shanks), (leg.end, link)]).collect();
    TrackedModel::with_fixed_placements(model, skeleton_links, &trunk, captured)
}
