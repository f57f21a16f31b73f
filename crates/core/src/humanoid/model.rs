//! The [`Model`] of a humanoid.
//!
//! Every joint of the skeleton on the way from the pelvis to a mass or a sole is a link, with that joint's frame. The
//! waist, shoulders, elbows, hips, knees, ankles and toes have joints of the model: 33 with the root's, on a rig with toes.
//! [`UpperJoints`] add up to 18. The other links move as their reference poses do.

use std::ops::Range;

use super::joints::ELBOW_RANGE;
use super::{BodySite, Extremity, Humanoid, KNEE_RANGE, Muscle, Part, Side};
use crate::model::{
    ContactSite, ContactSphere, Inertia, JointKind, JointModel, LinkId, Model, PerLink, SiteKind, Sole,
};
use crate::motion::geometry::{FORWARD, LEFT, UP, Vec3};
use crate::motion::{AnimationClip, Skeleton, SkeletonJoint};

/// The ball joints that a model has besides the waist and the limbs'. Each makes a solve slower.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct UpperJoints {
    /// The chest, one joint between it and the waist, and the neck.
    pub spine: bool,
    pub head: bool,
    pub wrists: bool,
}

/// A humanoid's model, and how it corresponds to the humanoid.
#[derive(Debug, Clone)]
pub struct HumanoidModel {
    /// Its contact sites are in the order of [`Extremity::index`], and its contact spheres in that of [`BodySite::index`].
    pub model: Model,
    /// The joint of the skeleton that each link stands for, in rising order.
    pub skeleton_joints: PerLink<usize>,
    /// The body part of each of the model's collision shapes.
    pub shape_parts: Vec<Part>,
}

impl HumanoidModel {
    /// The link of a joint of the skeleton that has one.
    pub fn link_of(&self, joint: usize) -> LinkId {
        self.skeleton_joints.partition_point(|&earlier| earlier < joint)
    }
}

/// The revolute joints that stand for one joint of the skeleton.
struct RevoluteJoints {
    /// In the body part's [own axes](Humanoid::axes).
    axes: &'static [Vec3],
    muscle: Option<Muscle>,
    range: Option<Range<f64>>,
}

impl RevoluteJoints {
    /// Flexion, then abduction, then twist. Swing limits bound it.
    fn ball(muscle: Muscle) -> Self {
        Self { axes: &[LEFT, FORWARD, UP], muscle: Some(muscle), range: None }
    }

    fn hinge(muscle: Muscle, range: Range<f64>) -> Self {
        Self { axes: &[LEFT], muscle: Some(muscle), range: Some(range) }
    }
}

impl Humanoid {
    /// The model of this body on the skeleton of `clip`, whose first pose gives the bones' lengths. Each of `extra_joints`
    /// gets a link even if it carries no mass.
    pub fn model(&self, clip: &AnimationClip, extra_joints: &[usize]) -> HumanoidModel {
        if let Some(robot) = &self.robot {
            return robot.model(self, clip);
        }
        let skeleton = &clip.skeleton;
        let pelvis = self.rig.pelvis;
        let mut leaves = extra_joints.to_vec();
        leaves.extend(self.segments.iter().map(|segment| segment.joint));
        leaves.extend(self.soles.iter().flat_map(Sole::points).map(|point| point.parent));
        let skeleton_joints: PerLink<usize> = (pelvis..skeleton.joints.len())
            .filter(|&joint| leaves.iter().any(|&leaf| skeleton.descends(leaf, joint)))
            .collect();
        let link_of = |joint: usize| skeleton_joints.partition_point(|&earlier| earlier < joint);

        let mut model = Model::new(&skeleton.joints[pelvis].name, self.inertia_on(pelvis));
        for &index in skeleton_joints.iter().skip(1) {
            let joint = &skeleton.joints[index];
            let parent = joint.parent.map_or(LinkId::ROOT, link_of);
            let placement = clip.poses[0][index].translation.into();
            let link = model.add_link(&joint.name, parent, placement, self.inertia_on(index));
            let Some(RevoluteJoints { axes, muscle, range }) =
                self.articulation(index).or_else(|| self.upper_joint(skeleton, index))
            else {
                continue;
            };
            for axis in storable_axes(joint, axes.iter().map(|axis| self.axes[index] * axis).collect()) {
                model.add_joint(JointModel {
                    range: range.clone(),
                    effort_limit: muscle.map(|muscle| self.strength(muscle)),
                    ..JointModel::new(link, JointKind::Revolute, axis)
                });
            }
        }
        model.swing_limits = self.swing_limits(link_of);
        for (_, limb) in Extremity::NAMES {
            model.sites.push(limb.site(self.sole(limb).map_points(|point| point.on_link(link_of(point.parent)))));
        }
        for site in BodySite::ALL {
            let ContactSphere { parent, centre, radius } = self.contact_sphere(site);
            model.contact_spheres.push(ContactSphere { parent: link_of(parent), centre, radius });
        }
        let mut shape_parts = Vec::new();
        for (part, shape) in self.collision_shapes(&skeleton.world(&clip.poses[0])) {
            model.shapes.push(shape.on_link(link_of(shape.parent), |point| point));
            shape_parts.push(part);
        }
        HumanoidModel { model, skeleton_joints, shape_parts }
    }

    /// The composite of the segments that `joint` carries, in its frame.
    pub fn inertia_on(&self, joint: usize) -> Inertia {
        self.segments.iter().filter(|segment| segment.joint == joint).map(|segment| segment.inertia).sum()
    }

    fn upper_joint(&self, skeleton: &Skeleton, joint: usize) -> Option<RevoluteJoints> {
        let UpperJoints { spine, head, wrists } = self.upper_joints;
        let rig = &self.rig;
        let upper: Vec<usize> = rig.spine.iter().copied().skip_while(|own| Some(*own) != rig.waist()).collect();
        let is_spine = upper.last() == Some(&joint) || upper.get(upper.len() / 2) == Some(&joint);
        let is_light = spine && self.neck(skeleton) == Some(joint)
            || head && rig.head == Some(joint)
            || wrists && rig.arms.iter().any(|arm| arm.end == joint);
        let muscle = (spine && is_spine).then_some(Muscle::Waist);
        (muscle.is_some() || is_light).then_some(RevoluteJoints { muscle, ..RevoluteJoints::ball(Muscle::Waist) })
    }

    fn articulation(&self, joint: usize) -> Option<RevoluteJoints> {
        if Some(joint) == self.rig.waist() {
            return Some(RevoluteJoints::ball(Muscle::Waist));
        }
        Side::BOTH.into_iter().find_map(|side| {
            let leg = &self.rig.legs[side.index()];
            let arm = &self.rig.arms[side.index()];
            let toes = self.soles[side.index()].toe.map(|toe| toe.parent);
            match joint {
                _ if joint == leg.root => Some(RevoluteJoints::ball(Muscle::Hip)),
                _ if joint == leg.middle => Some(RevoluteJoints::hinge(Muscle::Knee, KNEE_RANGE)),
                _ if joint == leg.end => Some(RevoluteJoints::ball(Muscle::Ankle)),
                _ if joint == arm.root => Some(RevoluteJoints::ball(Muscle::Shoulder)),
                _ if joint == arm.middle => Some(RevoluteJoints::hinge(Muscle::Elbow, ELBOW_RANGE)),
                _ if Some(joint) == toes => Some(RevoluteJoints { axes: &[LEFT], muscle: None, range: None }),
                _ => None,
            }
        })
    }
}

impl Extremity {
    /// This extremity's contact site, on `sole`.
    pub fn site(self, sole: Sole<LinkId>) -> ContactSite {
        let kind = if self.is_hand() { SiteKind::Hand } else { SiteKind::Foot };
        ContactSite { name: self.name().to_owned(), kind, sole }
    }
}

/// The axes about which a further rotation of `joint` can be written to its channels. With three rotation channels, those
/// are the `wanted` ones. With fewer, it is only the last channel's axis, given the sign of the first wanted one.
fn storable_axes(joint: &SkeletonJoint, wanted: Vec<Vec3>) -> Vec<Vec3> {
    if joint.turns_freely() {
        return wanted;
    }
    let last = joint.rotation_axes().last().map(|&axis| Vec3::ith(axis, 1.0));
    last.map(|axis| axis * axis.dot(&wanted[0]).signum()).into_iter().collect()
}
