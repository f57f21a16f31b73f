//! The solved model, with joints that can replay any clip of its skeleton.
//!
//! The optimiser's joint coordinates are rotations away from the capture, which a simulator does not have. So every exported link
//! gets a ball joint, and slides wherever it has position channels.

use ballon_core::humanoid::{Humanoid, HumanoidModel, Part, Rig, Side};
use ballon_core::model::{CollisionShape, Geometry, LinkId, Model, PerLink};
use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::{Transform, UP, basis, transform};
use ballon_core::motion::{AnimationClip, Channel, Skeleton, distinct_names};
use ballon_formats::arrays::Arrays;
use ballon_simulation::figure::Role;

use super::arrays::{ModelMotion, Sampling};
use super::contacts::ExportedContacts;
use super::control::Controls;
use super::coordinates::Coordinates;
use super::joints::ExportedJoint;
use super::path::LinkPath;
use super::{ANGULAR_VELOCITY, AXES, QUATERNION, neutral};

/// A link without position channels still gets slides if it is this many metres from its offset in any frame.
const MIN_TRAVEL: f64 = 1e-4;

pub(crate) struct ExportedModel {
    /// Its links are placed as in the skeleton's rest pose.
    pub(super) model: Model,
    /// The joint of the skeleton that each link stands for.
    pub(super) skeleton_joints: PerLink<usize>,
    /// In MuJoCo's order.
    pub(super) joints: Vec<ExportedJoint>,
    /// For each joint of the skeleton, a name that MuJoCo accepts.
    pub(super) names: Vec<String>,
}

impl ExportedModel {
    /// `clip` is in world space.
    pub fn new(body: &Humanoid, clip: &AnimationClip) -> Self {
        let skeleton = &clip.skeleton;
        // The arrays always list the wrists, even on a rig whose hands' mass is on the forearms.
        let HumanoidModel { mut model, skeleton_joints, shape_parts } =
            body.model(clip, &body.rig.arms.map(|arm| arm.end));
        for (shape, _) in model.shapes.iter_mut().zip(shape_parts).filter(|(_, part)| matches!(part, Part::Shank(_))) {
            end_above_ankle(shape);
        }
        let neutrals = neutral::rotations(body, clip);
        let names = mujoco_names(skeleton);
        let mut joints = Vec::new();
        for (id, &index) in skeleton_joints.iter_enumerated().skip(1) {
            let (link, joint, name) = (&mut model.links[id], &skeleton.joints[index], &names[index]);
            let peak = |size: &dyn Fn(&Transform) -> f64| greatest(clip.poses.iter().map(|pose| size(&pose[index])));
            let travel = peak(&|pose| (pose.translation.vector - joint.offset).norm());
            if travel > MIN_TRAVEL || joint.channels.iter().any(|channel| matches!(channel, Channel::Position(_))) {
                let slide = |(axis, label)| ExportedJoint::slide(format!("{name}.{label}"), id, body, axis, travel);
                joints.extend(AXES.into_iter().enumerate().map(slide));
            }
            link.placement = joint.offset.into();
            let (role, angle) = (Role::of(body, skeleton, index), peak(&|pose| pose.rotation.angle()));
            joints.push(ExportedJoint::ball(name, id, body, role, neutrals[index], angle));
            for (side, sole) in Side::BOTH.into_iter().zip(&body.soles) {
                if sole.toe.is_none() && sole.ball.parent == index {
                    joints.push(ExportedJoint::toes(format!("{name}.toes"), id, body, side));
                }
            }
        }
        model.links[LinkId::ROOT].placement = upright_root(body, skeleton, &skeleton_joints);
        Self { model, skeleton_joints, joints, names }
    }

    /// `sampling` is that of `clip`.
    pub fn to_arrays(&self, clip: &AnimationClip, sampling: &Sampling<'_>) -> Arrays {
        let Sampling { replay, origin, .. } = *sampling;
        let in_world = |&joint: &usize| {
            let poses = replay.measurement.world.iter().map(|pose| Transform::from(-origin) * pose[joint]);
            LinkPath::new(poses, clip.frame_time)
        };
        let world: Vec<LinkPath> = self.skeleton_joints.iter().map(in_world).collect();
        let coordinates = Coordinates::new(self, &world[0], clip, replay);
        let contacts = ExportedContacts::new(replay);
        let controls = Controls { coordinates: &coordinates, skeleton: &clip.skeleton, replay, contacts: &contacts };
        ModelMotion {
            bodies: self.model.links.keys().map(|link| self.name(link).to_owned()).collect(),
            world: &world,
            local: &coordinates.local.raw,
            body_of: &|joint| self.names[joint].clone(),
            qpos: (coordinates.names(&QUATERNION), &|frame| coordinates.qpos(frame)),
            qvel: (coordinates.names(&ANGULAR_VELOCITY), &|frame| coordinates.qvel(frame)),
            ctrl: (self.joints.iter().flat_map(ExportedJoint::actuator_names).collect(), &|frame| controls.ctrl(frame)),
        }
        .into_arrays(sampling)
    }

    pub(super) fn name(&self, link: LinkId) -> &str {
        &self.names[self.skeleton_joints[link]]
    }
}

/// Shortens a shank's capsule by its radius. Its round end would otherwise reach under the sole of a foot with a low ankle.
fn end_above_ankle(shank: &mut CollisionShape) {
    if let Geometry::Capsule { ends: [knee, ankle], .. } = &mut shank.geometry {
        *ankle += (*knee - *ankle).cap_magnitude(shank.radius);
    }
}

/// Where the root is in `qpos0`: upright over the origin, with every link clear of the floor.
fn upright_root(body: &Humanoid, skeleton: &Skeleton, links: &PerLink<usize>) -> Transform {
    /// Metres from the floor to the lowest joint, for the reference adult.
    const CLEARANCE: f64 = 0.1;
    let (rig, rest) = (&body.rig, skeleton.at_rest());
    let upright = basis(&Rig::across(&rig.legs, &rest), &rig.trunk(&rest)).inverse();
    let drop = |&joint: &usize| (upright * (rest[rig.pelvis].translation.vector - rest[joint].translation.vector)).y;
    transform((greatest(links.iter().map(drop)) + CLEARANCE * body.size()) * UP, upright)
}

/// MuJoCo keeps `world` for itself, and slides and added toes are named after their links.
fn mujoco_names(skeleton: &Skeleton) -> Vec<String> {
    let labels: Vec<String> = skeleton.labels().iter().map(|label| label.replace(char::is_control, "_")).collect();
    let is_derived = |label: &&String| {
        label.rsplit_once('.').is_some_and(|(link, ending)| {
            (AXES.contains(&ending) || ending == "toes") && labels.iter().any(|other| other == link)
        })
    };
    let reserved: Vec<String> = labels.iter().filter(is_derived).cloned().chain(["world".to_owned()]).collect();
    distinct_names(&labels, &reserved, str::to_owned)
}
