//! The whole body. Its reference is the smoothed capture, and its unknowns are small turns away from that.
//!
//! Every joint that carries mass is a link and so counts in the dynamics, but only the waist, the shoulders, the elbows
//! and the legs' joints have degrees of freedom: 33 with the root's, on a rig with toes.

use std::ops::Range;

use ballon_core::humanoid::{ELBOW_RANGE, Humanoid, KNEE_RANGE, Limb, Muscle, Part, Side, SwingLimit};
use ballon_core::model::{Sole, SolePoint};
use ballon_core::motion::filter::median_point;
use ballon_core::motion::geometry::{FORWARD, LEFT, UP, Vec3};
use ballon_core::motion::{Clip, Joint, Pose};

use super::{TrackedModel, widened};
use crate::Landmark;
use crate::character::{Character, JointKind, Probe};

/// How far a ball joint or a toe may turn from the capture about each axis, in radians, whatever its stops allow.
const MOST_TURN: f64 = 0.9;
/// A shoulder may go nearly to where its three turns would lock.
const MOST_SHOULDER_TURN: f64 = 1.45;

/// What the solve may do with a joint.
enum Role<'a> {
    Ball(Option<f64>),
    /// A knee or an elbow, with its range.
    Hinge(Option<f64>, &'a Limb, Range<f64>),
    Toe,
}

fn role(body: &Humanoid, joint: usize) -> Option<Role<'_>> {
    let rig = &body.rig;
    let of_side = |side: usize| match (&rig.legs[side], &rig.arms[side]) {
        (leg, _) if joint == leg.root => Some(Role::Ball(Some(body.strength(Muscle::Hip)))),
        (leg, _) if joint == leg.middle => Some(Role::Hinge(Some(body.strength(Muscle::Knee)), leg, KNEE_RANGE)),
        (leg, _) if joint == leg.end => Some(Role::Ball(Some(body.strength(Muscle::Ankle)))),
        (_, arm) if joint == arm.root => Some(Role::Ball(Some(body.strength(Muscle::Shoulder)))),
        (_, arm) if joint == arm.middle => Some(Role::Hinge(Some(body.strength(Muscle::Elbow)), arm, ELBOW_RANGE)),
        _ => body.soles[side].toe.filter(|toe| toe.joint == joint).map(|_| Role::Toe),
    };
    if Some(joint) == rig.waist() {
        Some(Role::Ball(Some(body.strength(Muscle::Waist))))
    } else {
        (0..2).find_map(of_side)
    }
}

/// The axes among `wanted` that the joint's channels can store. Of fewer than three channels only the last can take a
/// further turn.
fn storable(joint: &Joint, wanted: Vec<Vec3>) -> Vec<Vec3> {
    if joint.turns_freely() {
        return wanted;
    }
    let last = joint.rotation_axes().last().map(|&axis| Vec3::ith(axis, 1.0));
    last.map(|axis| axis * axis.dot(&wanted[0]).signum()).into_iter().collect()
}

/// `knots` is the capture at the knots.
pub fn whole_body(body: &Humanoid, knots: &Clip) -> TrackedModel {
    let (rig, skeleton, poses) = (&body.rig, &knots.skeleton, &knots.poses);
    let needed: Vec<usize> = (body.segments.iter().map(|segment| segment.joint))
        .chain(body.soles.iter().flat_map(Sole::points).map(|point| point.joint))
        .collect();
    let joints: Vec<usize> = (rig.pelvis..skeleton.joints.len())
        .filter(|&joint| needed.iter().any(|&below| skeleton.descends(below, joint)))
        .collect();
    let link_of = |joint: usize| joints.partition_point(|&earlier| earlier < joint);
    let world = knots.world();

    let (mut character, mut ranges) = (Character::default(), vec![Vec::new(); poses.len()]);
    for &index in &joints {
        let joint = &skeleton.joints[index];
        let block = body.segments.iter().filter(|segment| segment.joint == index).map(|segment| segment.inertia).sum();
        character.add_link(&joint.name, joint.parent.filter(|_| index != rig.pelvis).map(link_of), block);
        let Some(role) = role(body, index) else { continue };
        let (axes, strength) = match role {
            Role::Ball(strength) => (&[LEFT, FORWARD, UP][..], strength),
            Role::Hinge(strength, ..) => (&[LEFT][..], strength),
            Role::Toe => (&[LEFT][..], None),
        };
        for axis in storable(joint, axes.iter().map(|axis| body.axes[index] * axis).collect()) {
            for (ranges, pose) in ranges.iter_mut().zip(&world) {
                let range = match &role {
                    Role::Hinge(_, limb, range) => {
                        let bend = body.bend(pose, limb);
                        widened(&(range.start - bend..range.end - bend), 0.0)
                    }
                    _ if rig.arms.iter().any(|arm| arm.root == index) => -MOST_SHOULDER_TURN..MOST_SHOULDER_TURN,
                    _ => -MOST_TURN..MOST_TURN,
                };
                ranges.push((character.dofs.len(), range));
            }
            character.add_dof(JointKind::Revolute, axis, strength);
        }
    }

    let on_link = |point: &SolePoint| SolePoint { joint: link_of(point.joint), ..*point };
    let carry = |sole: &Sole| Sole {
        heel: on_link(&sole.heel),
        ball: on_link(&sole.ball),
        toe: sole.toe.as_ref().map(on_link),
        ..sole.clone()
    };
    character.soles = body.soles.iter().map(carry).collect();
    (character.palms, character.has_arms) = (body.palms.iter().map(carry).collect(), true);
    character.landmarks = landmarks(body, &character, link_of);

    let mut reference: Vec<Pose> = poses
        .iter()
        .map(|pose| rig.rooted(skeleton, pose))
        .map(|pose| joints.iter().map(|&joint| pose[joint]).collect())
        .collect();
    // A foot whose length wavered with its position channels could not stay in one footprint.
    for toe in character.soles.iter().filter_map(|sole| sole.toe) {
        let steady = median_point(reference.iter().map(|pose| pose[toe.joint].translation.vector));
        reference.iter_mut().for_each(|pose| pose[toe.joint].translation.vector = steady);
    }
    let on_links = |stop: SwingLimit| SwingLimit {
        joint: link_of(stop.joint),
        parent: link_of(stop.parent),
        ..stop.widened(&world)
    };
    let swing_limits = body.swing_limits().into_iter().map(on_links).collect();
    let (captured, joints) =
        (vec![vec![0.0; character.dofs.len()]; poses.len()], joints.into_iter().zip(0..).collect());
    TrackedModel {
        character,
        reference,
        captured,
        ranges,
        swing_limits,
        joints,
        spheres: Vec::new(),
        anchors: Vec::new(),
    }
    .clothed(body, skeleton, &world, |_| true)
}

fn landmarks(body: &Humanoid, character: &Character, link_of: impl Fn(usize) -> usize) -> Vec<(Landmark, Probe)> {
    let at = |joint: usize| Probe::point(link_of(joint), Vec3::zeros());
    let centre = |chosen: fn(Part) -> bool| {
        Probe::centre_of_mass(body.segments.iter().filter(|s| chosen(s.part)).map(|s| (link_of(s.joint), &s.inertia)))
    };
    let mut landmarks = vec![
        (Landmark::UpperBody, centre(Part::is_upper_body)),
        (Landmark::Head, centre(|part| part == Part::Head)),
        (
            Landmark::Pelvis,
            Probe { parts: body.rig.legs.iter().map(|leg| (link_of(leg.root), Vec3::zeros(), 0.5)).collect() },
        ),
    ];
    for (side, sole) in Side::BOTH.into_iter().zip(&character.soles) {
        let leg = &body.rig.legs[side.index()];
        landmarks.extend([
            (Landmark::Shoulder(side), at(body.rig.arms[side.index()].root)),
            (Landmark::Hip(side), at(leg.root)),
            (Landmark::Knee(side), at(leg.middle)),
            (Landmark::Ankle(side), at(leg.end)),
            (Landmark::Heel(side), Probe::point(sole.heel.joint, sole.heel.local)),
            (Landmark::Ball(side), Probe::point(sole.ball.joint, sole.ball.local)),
        ]);
    }
    landmarks
}
