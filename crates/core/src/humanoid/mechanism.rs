//! What a humanoid that is a robot has in place of a person's joints and shapes.
//!
//! Its skeleton has a joint for each hinge, and one for each welded body. Every joint's frame has the world's axes in the rest
//! pose, so a hinge's local rotation is a turn about its axis and nothing else.

use std::f64::consts::PI;
use std::ops::Range;

use super::{BodySite, Extremity, Humanoid, HumanoidModel, Limb, Part};
use crate::model::{CollisionShape, ContactSphere, JointKind, JointModel, LinkId, Model};
use crate::motion::geometry::{LEFT, Quat, Transform, UP, Vec3, turn, unwrap_near};
use crate::motion::{AnimationClip, Pose};

/// Metres by which the edge of a robot's sole may press into the ground. It lets a foot whose ankle does not roll stand.
pub const SOLE_GIVE: f64 = 0.002;

#[derive(Debug, Clone)]
pub struct Mechanism {
    pub name: String,
    /// In the order of the coordinates of the robot's file.
    pub hinges: Vec<RobotHinge>,
    /// In the order of that file.
    pub bodies: Vec<RobotBody>,
    pub shapes: Vec<(Part, CollisionShape<usize>)>,
    /// The indices of each two shapes that must not overlap.
    pub collision_pairs: Vec<[usize; 2]>,
    /// The hinged joints of each hip, knee, ankle, shoulder, elbow and wrist, and of the waist and the neck.
    pub articulations: Vec<Vec<usize>>,
    /// Without arms, every joint of the rig's arms is the top of the chest.
    pub has_arms: bool,
}

#[derive(Debug, Clone)]
pub struct RobotHinge {
    pub name: String,
    /// The joint of the skeleton.
    pub joint: usize,
    /// A unit vector in that joint's frame.
    pub axis: Vec3,
    /// The file's coordinate in the rest pose. Angles here are measured from that pose.
    pub reference: f64,
    pub range: Option<Range<f64>>,
    /// N·m.
    pub torque_limit: Option<f64>,
    /// rad/s.
    pub speed_limit: Option<f64>,
    /// kg·m².
    pub armature: f64,
    /// Whether a solve moves it. Those of fingers and toes keep their angles.
    pub is_solved: bool,
}

/// A body of the robot's file.
#[derive(Debug, Clone)]
pub struct RobotBody {
    pub name: String,
    pub parent: Option<usize>,
    /// The joint of the skeleton that carries it, and its frame in that joint's.
    pub joint: usize,
    pub frame: Transform,
    /// Its indices in [`Mechanism::hinges`].
    pub hinges: Range<usize>,
}

impl RobotHinge {
    /// Its range or, if it has none, a turn that stops short of the angle at which [`Self::angle`] wraps.
    pub fn travel(&self) -> Range<f64> {
        self.range.clone().unwrap_or(-0.95 * PI..0.95 * PI)
    }

    /// The angle within its range that is nearest to the rest pose's.
    pub fn rest(&self) -> f64 {
        0.0_f64.clamp(self.travel().start, self.travel().end)
    }

    /// The angle of its joint's local `rotation`, within half a turn of the middle of its range.
    pub fn angle(&self, rotation: &Quat) -> f64 {
        let Range { start, end } = self.travel();
        unwrap_near(2.0 * rotation.imag().dot(&self.axis).atan2(rotation.w), (start + end) / 2.0)
    }

    pub fn rotation(&self, angle: f64) -> Quat {
        turn(&self.axis, angle)
    }
}

impl Mechanism {
    pub fn hinge_at(&self, joint: usize) -> Option<&RobotHinge> {
        self.hinges.iter().find(|hinge| hinge.joint == joint)
    }

    /// The hinges that are the joints of its model after the root's six, in order.
    pub fn solved_hinges(&self) -> impl Iterator<Item = &RobotHinge> + Clone {
        self.hinges.iter().filter(|hinge| hinge.is_solved)
    }

    /// Each hinge's angle in each of the local `poses`. It is continuous, however far a hinge turns.
    pub fn angles(&self, poses: &[Pose]) -> Vec<Vec<f64>> {
        let mut frames: Vec<Vec<f64>> = Vec::with_capacity(poses.len());
        for pose in poses {
            let own = self.hinges.iter().enumerate().map(|(index, hinge)| {
                let angle = hinge.angle(&pose[hinge.joint].rotation);
                frames.last().map_or(angle, |last| unwrap_near(angle, last[index]))
            });
            frames.push(own.collect());
        }
        frames
    }

    /// The model of `body`, which has this mechanism. Every joint of the skeleton is a link.
    pub(super) fn model(&self, body: &Humanoid, clip: &AnimationClip) -> HumanoidModel {
        let joints = &clip.skeleton.joints;
        let mut model = Model::new(&joints[0].name, body.inertia_on(0));
        for (index, joint) in joints.iter().enumerate().skip(1) {
            let parent = joint.parent.map_or(LinkId::ROOT, LinkId::from);
            let link =
                model.add_link(&joint.name, parent, clip.poses[0][index].translation.into(), body.inertia_on(index));
            if let Some(hinge) = self.hinge_at(index).filter(|hinge| hinge.is_solved) {
                model.add_joint(JointModel {
                    range: Some(hinge.travel()),
                    effort_limit: hinge.torque_limit,
                    ..JointModel::new(link, JointKind::Revolute, hinge.axis)
                });
            }
        }
        for (_, limb) in Extremity::NAMES {
            model.sites.push(limb.site(body.sole(limb).map_points(|point| point.on_link(point.parent.into()))));
        }
        for site in BodySite::ALL {
            let ContactSphere { parent, centre, radius } = body.contact_sphere(site);
            model.contact_spheres.push(ContactSphere { parent: parent.into(), centre, radius });
        }
        let (shape_parts, shapes): (_, Vec<_>) = self.shapes.iter().copied().unzip();
        model.shapes = shapes.iter().map(|shape| shape.on_link(shape.parent.into(), |point| point)).collect();
        HumanoidModel { model, skeleton_joints: (0..joints.len()).collect(), shape_parts }
    }
}

impl Humanoid {
    /// The joints that turn as `joint` does in a person: itself or, in a robot, all the hinges of its hip, ankle or the like.
    pub fn articulation_of(&self, joint: usize) -> Vec<usize> {
        let Some(robot) = &self.robot else { return vec![joint] };
        robot.articulations.iter().find(|own| own.contains(&joint)).cloned().unwrap_or_default()
    }

    /// The angle between the bones of a robot's `limb`, about the hinge of its middle joint. Each is taken as it is at rest, since
    /// the axes of a hip or an ankle need not meet.
    pub(super) fn hinge_bend(&self, world: &[Transform], limb: &Limb) -> f64 {
        let axis = self.orientation(world, limb.middle) * LEFT;
        let above = self.articulation_of(limb.root).last().copied().unwrap_or(limb.root);
        let [upper, lower] = [above, limb.middle].map(|joint| self.orientation(world, joint) * UP);
        axis.dot(&upper.cross(&lower)).atan2(upper.dot(&lower))
    }
}
