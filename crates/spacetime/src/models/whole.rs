//! The whole body: the [humanoid's model](Humanoid::model), with the smoothed capture as its reference. Its joint
//! coordinates are small rotations away from that.

use std::ops::Range;

use ballon_core::humanoid::{Humanoid, HumanoidModel, Mechanism, Part, Side};
use ballon_core::model::{JointId, Probe, ROOT_DOFS, SwingLimit, WeightedPoint};
use ballon_core::motion::filter::median_point;
use ballon_core::motion::geometry::Vec3;
use ballon_core::motion::{AnimationClip, Pose};

use super::{CollisionSphere, TrackedModel, mark, widened};
use crate::Landmark;

/// The most that a ball joint or a toe may turn from the capture about each axis, in radians.
const MAX_DEVIATION: f64 = 0.9;
/// The same for a shoulder. It is just short of gimbal lock.
const MAX_SHOULDER_DEVIATION: f64 = 1.45;
/// A swing limit lies at least this far past the capture's extreme, as a difference of cosines.
const SWING_MARGIN: f64 = 0.1;
/// Radians that a robot's hinge keeps from the ends of its range at the knots.
const HINGE_MARGIN: f64 = 0.005;

/// `knots` is the capture at the knots.
pub fn whole_body(body: &Humanoid, knots: &AnimationClip) -> TrackedModel {
    let world = knots.world();
    let mut humanoid = body.model(knots, &[]);
    let landmarks = landmarks(body, &humanoid);
    mark(&mut humanoid.model, landmarks);

    let HumanoidModel { model, skeleton_joints, shape_parts } = &humanoid;
    let shapes = shape_parts.iter().zip(&model.shapes);
    let mut tracked = TrackedModel {
        reference: reference(body, &humanoid, knots).into(),
        captured: vec![vec![0.0; model.joints.len()]; knots.frames()].into(),
        ranges: match &body.robot {
            Some(robot) => knots.poses.iter().map(|pose| hinge_ranges(robot, pose)).collect(),
            None => world.iter().map(|pose| ranges(body, &humanoid, pose)).collect(),
        },
        swing_limits: model.swing_limits.iter().map(|limit| admitting(limit, &humanoid, &world)).collect(),
        spheres: shapes.flat_map(|(part, shape)| CollisionSphere::covering(*part, shape)).collect(),
        skeleton_links: skeleton_joints.iter_enumerated().map(|(link, &joint)| (joint, link)).collect(),
        has_arms: true,
        anchors: Vec::new(),
        model: humanoid.model,
    };
    tracked.find_anchors(&knots.skeleton, &world);
    tracked
}

/// The links' captured transforms at each knot.
fn reference(body: &Humanoid, humanoid: &HumanoidModel, knots: &AnimationClip) -> Vec<Pose> {
    let of_links = |pose: &Pose| -> Pose {
        let rooted = body.rig.rooted(&knots.skeleton, pose);
        humanoid.skeleton_joints.iter().map(|&joint| rooted[joint]).collect()
    };
    let mut reference: Vec<Pose> = knots.poses.iter().map(of_links).collect();
    // Position channels can change a foot's length from frame to frame. It must be constant to stay in one footprint.
    for toe in humanoid.model.feet().filter_map(|sole| sole.toe) {
        let link = toe.parent.index();
        let offset = median_point(reference.iter().map(|pose| pose[link].translation.vector));
        for pose in &mut reference {
            pose[link].translation.vector = offset;
        }
    }
    reference
}

/// The bounds on each joint's deviation from the captured pose `world`.
fn ranges(body: &Humanoid, humanoid: &HumanoidModel, world: &Pose) -> Vec<(JointId, Range<f64>)> {
    let mut ranges = Vec::new();
    for (id, joint) in humanoid.model.joints.iter_enumerated().skip(ROOT_DOFS) {
        let skeleton_joint = humanoid.skeleton_joints[joint.link];
        let range = if let (Some(range), Some((limb, _))) = (&joint.range, body.hinge(skeleton_joint)) {
            let bend = body.bend(world, limb);
            widened(&(range.start - bend..range.end - bend), 0.0)
        } else if body.rig.arms.iter().any(|arm| arm.root == skeleton_joint) {
            -MAX_SHOULDER_DEVIATION..MAX_SHOULDER_DEVIATION
        } else {
            -MAX_DEVIATION..MAX_DEVIATION
        };
        ranges.push((id, range));
    }
    ranges
}

/// The same for a robot in the local `pose`. Its ranges are its own, wherever that pose is.
fn hinge_ranges(robot: &Mechanism, pose: &Pose) -> Vec<(JointId, Range<f64>)> {
    let bounds = robot.solved_hinges().map(|hinge| {
        let (Range { start, end }, angle) = (hinge.travel(), hinge.angle(&pose[hinge.joint].rotation));
        let margin = HINGE_MARGIN.min((end - start) / 2.0);
        start + margin - angle..end - margin - angle
    });
    (ROOT_DOFS..).map(JointId::from).zip(bounds).collect()
}

/// `limit`, widened to admit every captured pose of `world`.
fn admitting(limit: &SwingLimit, humanoid: &HumanoidModel, world: &[Pose]) -> SwingLimit {
    let [joint, ancestor] = [limit.link, limit.ancestor].map(|link| humanoid.skeleton_joints[link]);
    let cosine = |pose: &Pose| (pose[joint].rotation * limit.axis).dot(&(pose[ancestor].rotation * limit.toward));
    let max_cosine = world.iter().map(|pose| cosine(pose) + SWING_MARGIN).fold(limit.max_cosine, f64::max);
    SwingLimit { max_cosine, ..*limit }
}

fn landmarks(body: &Humanoid, humanoid: &HumanoidModel) -> Vec<(Landmark, Probe)> {
    let at = |joint: usize| Probe::point(humanoid.link_of(joint), Vec3::zeros());
    let centre = |chosen: fn(Part) -> bool| {
        let segments = body.segments.iter().filter(|segment| chosen(segment.part));
        Probe::centre_of_mass(segments.map(|segment| (humanoid.link_of(segment.joint), &segment.inertia)))
    };
    let hips =
        body.rig.legs.map(|leg| WeightedPoint { link: humanoid.link_of(leg.root), local: Vec3::zeros(), weight: 0.5 });
    let mut landmarks = vec![
        (Landmark::UpperBody, centre(Part::is_upper_body)),
        (Landmark::Head, centre(|part| part == Part::Head)),
        (Landmark::Pelvis, Probe { points: hips.into() }),
    ];
    for (side, sole) in Side::BOTH.into_iter().zip(humanoid.model.feet()) {
        let leg = &body.rig.legs[side.index()];
        landmarks.extend([
            (Landmark::Shoulder(side), at(body.rig.arms[side.index()].root)),
            (Landmark::Hip(side), at(leg.root)),
            (Landmark::Knee(side), at(leg.middle)),
            (Landmark::Ankle(side), at(leg.end)),
            (Landmark::Heel(side), Probe::point(sole.heel.parent, sole.heel.local)),
            (Landmark::Ball(side), Probe::point(sole.ball.parent, sole.ball.local)),
        ]);
    }
    landmarks
}
