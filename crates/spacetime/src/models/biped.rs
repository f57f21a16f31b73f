//! The biped, with 19 degrees of freedom: a free pelvis, a ball joint at the waist under one rigid upper body, and on
//! each side a ball joint at the hip and hinges at the knee and the ankle.

use std::ops::Range;

use ballon_core::humanoid::{Humanoid, KNEE_RANGE, Muscle, Part, Rig, Side};
use ballon_core::model::{Sole, SolePoint};
use ballon_core::motion::Pose;
use ballon_core::motion::geometry::{FORWARD, LEFT, Quat, Transform, UP, Vec3, euler_angles, place, transform};

use super::{TrackedModel, head, hips, lump, mean_place, pitch, stiff_sole, trunk_frame};
use crate::Landmark;
use crate::character::{Character, JointKind, Probe, ROOT_DOFS};

/// The waist's height above the hips, in metres for the reference adult.
const WAIST_HEIGHT: f64 = 0.11;
/// Radians, toes up to toes down.
const ANKLE_RANGE: Range<f64> = -1.0..1.2;
/// Flexion, then sideways, then twist: the order that locks only with a leg straight out to the side.
const BALL_JOINT: [Vec3; 3] = [LEFT, FORWARD, UP];

pub fn build(body: &Humanoid, world: &[Pose]) -> TrackedModel {
    let rig = &body.rig;
    let frames = |frame: &dyn Fn(&Pose) -> Transform| world.iter().map(frame).collect::<Vec<Transform>>();
    let of_joint =
        |joint: usize| frames(&|pose| transform(pose[joint].translation.vector, body.orientation(pose, joint)));
    let place_of =
        |joint: usize, frames: &[Transform]| mean_place(world, frames, |pose| pose[joint].translation.vector);

    let waist = WAIST_HEIGHT * body.size() * UP;
    let pelvis_frame = |pose: &Pose| transform(hips(body, pose), body.orientation(pose, rig.pelvis));
    let pelvis = frames(&pelvis_frame);
    let torso =
        frames(&|pose| trunk_frame(body, pose, place(&pelvis_frame(pose), &waist), Rig::across(&rig.arms, pose)));

    let (mut character, mut offsets, mut bounds) = (Character::default(), vec![waist], Vec::new());
    let root = character.add_link("Pelvis", None, lump(body, world, &pelvis, |part| part == Part::LowerTrunk));
    let upper = character.add_link("Torso", Some(root), lump(body, world, &torso, Part::is_upper_body));
    BALL_JOINT
        .into_iter()
        .for_each(|axis| character.add_dof(JointKind::Revolute, axis, Some(body.strength(Muscle::Waist))));
    character.landmarks.extend([
        (Landmark::Pelvis, Probe::point(root, Vec3::zeros())),
        (Landmark::UpperBody, Probe::point(upper, character.links[upper].inertia.centre)),
        (Landmark::Head, Probe::point(upper, mean_place(world, &torso, |pose| head(body, pose)))),
    ]);
    let mut joints: Vec<(usize, usize)> = rig.waist().map(|waist| (waist, upper)).into_iter().collect();
    for side in Side::BOTH {
        let (leg, title) = (&rig.legs[side.index()], ["Left", "Right"][side.index()]);
        let (mut parent, mut above) = (root, pelvis.clone());
        for (name, joint, part, landmark, axes, muscle, range) in [
            ("Thigh", leg.root, Part::Thigh(side), Landmark::Hip(side), &BALL_JOINT[..], Muscle::Hip, None),
            ("Shank", leg.middle, Part::Shank(side), Landmark::Knee(side), &[LEFT], Muscle::Knee, Some(KNEE_RANGE)),
            ("Foot", leg.end, Part::Foot(side), Landmark::Ankle(side), &[LEFT], Muscle::Ankle, Some(ANKLE_RANGE)),
        ] {
            offsets.push(place_of(joint, &above));
            above = of_joint(joint);
            parent =
                character.add_link(&format!("{title}{name}"), Some(parent), lump(body, world, &above, |p| p == part));
            joints.push((joint, parent));
            bounds.extend(range.map(|range| (character.dofs.len(), range)));
            axes.iter().for_each(|&axis| character.add_dof(JointKind::Revolute, axis, Some(body.strength(muscle))));
            character.landmarks.push((landmark, Probe::point(parent, Vec3::zeros())));
        }
        let sole = stiff_sole(body, side.index(), parent);
        character.landmarks.extend([
            (Landmark::Heel(side), Probe::point(parent, sole.heel.local)),
            (Landmark::Ball(side), Probe::point(parent, sole.ball.local)),
            (Landmark::Shoulder(side), Probe::point(upper, place_of(rig.arms[side.index()].root, &torso))),
        ]);
        character.soles.push(sole);
        let palm = &body.palms[side.index()];
        let wrist = SolePoint { joint: upper, ..palm.ball };
        character.palms.push(Sole { heel: wrist, ball: wrist, ..palm.clone() });
    }

    let mut balls = [[0.0; 3]; 3];
    let follow = |((pose, pelvis), torso): ((&Pose, &Transform), &Transform)| {
        let mut ball_joint = |index: usize, rotation: Quat| {
            balls[index] = euler_angles(&(pelvis.rotation.inverse() * rotation), [0, 2, 1], balls[index]);
            balls[index]
        };
        let mut q = vec![0.0; ROOT_DOFS];
        q.extend(ball_joint(2, torso.rotation));
        for (side, leg) in rig.legs.iter().enumerate() {
            q.extend(ball_joint(side, body.orientation(pose, leg.root)));
            q.extend([
                body.bend(pose, leg),
                pitch(&body.orientation(pose, leg.middle), &body.orientation(pose, leg.end)),
            ]);
        }
        q
    };
    let captured = world.iter().zip(&pelvis).zip(&torso).map(follow).collect();
    TrackedModel::rigid(character, joints, &offsets, &pelvis, captured, &bounds)
}
