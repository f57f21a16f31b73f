//! An articulated rigid body: links, joints, inertias, collision shapes and contact sites.
//!
//! A [`Model`] describes a mechanism and nothing else. It holds no motion and no environment, and does not record what
//! it was made from. [`Humanoid::model`](crate::humanoid::Humanoid::model) is one way to make one.

mod index;
mod inertia;
mod joint;
mod probe;
mod shape;
mod site;

use typed_index_collections::TiVec;

pub use index::{JointId, JointSet, LinkId};
pub use inertia::Inertia;
pub use joint::{JointKind, JointModel, SwingLimit};
pub use probe::{Probe, WeightedPoint};
pub use shape::{CollisionShape, Geometry, nearest_points};
pub use site::{ContactSite, ContactSphere, SiteKind, Sole, SolePoint};

use crate::environment::EARTH_GRAVITY;
use crate::motion::Pose;
use crate::motion::geometry::{FORWARD, LEFT, Transform, UP, transform, turn};

/// The root's joints: three prismatic ones along the world's axes, and then three revolute ones.
pub const ROOT_DOFS: usize = 6;

/// One value for each link of a model.
pub type PerLink<T> = TiVec<LinkId, T>;
/// One value for each joint of a model.
pub type PerJoint<T> = TiVec<JointId, T>;

/// A rigid body in the tree.
#[derive(Debug, Clone)]
pub struct Link {
    pub name: String,
    pub parent: Option<LinkId>,
    /// Its frame in its parent's, at rest.
    pub placement: Transform,
    /// In its own frame.
    pub inertia: Inertia,
    /// The joints between its parent and it.
    pub joints: JointSet,
    /// The joints that move it: its own and its ancestors'.
    pub movers: JointSet,
}

/// A kinematic tree with a floating root, in metres and kilograms. A link comes after its parent.
///
/// A configuration has two parts: a reference transform for each link in its parent, and a coordinate `q` for each joint,
/// which displaces the link from that reference. The reference may be the links' placements, or may follow a motion.
#[derive(Debug, Clone)]
pub struct Model {
    pub links: PerLink<Link>,
    pub joints: PerJoint<JointModel>,
    pub swing_limits: Vec<SwingLimit>,
    pub shapes: Vec<CollisionShape>,
    pub sites: Vec<ContactSite>,
    /// The places other than flat soles that can bear weight.
    pub contact_spheres: Vec<ContactSphere>,
    /// Named points, such as a hip or the head's centre of mass.
    pub markers: Vec<(String, Probe)>,
    /// The sum of the links' masses.
    pub mass: f64,
}

impl Model {
    /// A model of one free link, which is [`LinkId::ROOT`].
    pub fn new(root_name: &str, inertia: Inertia) -> Self {
        let root = Link {
            name: root_name.to_owned(),
            parent: None,
            placement: Transform::identity(),
            inertia,
            joints: JointSet::EMPTY,
            movers: JointSet::EMPTY,
        };
        let mut model = Self {
            links: vec![root].into(),
            joints: PerJoint::new(),
            swing_limits: Vec::new(),
            shapes: Vec::new(),
            sites: Vec::new(),
            contact_spheres: Vec::new(),
            markers: Vec::new(),
            mass: inertia.mass,
        };
        for kind in [JointKind::Prismatic, JointKind::Revolute] {
            for axis in [LEFT, UP, FORWARD] {
                model.add_joint(JointModel::new(LinkId::ROOT, kind, axis));
            }
        }
        model
    }

    /// Adds a link that has no joints yet.
    pub fn add_link(&mut self, name: &str, parent: LinkId, placement: Transform, inertia: Inertia) -> LinkId {
        self.mass += inertia.mass;
        self.links.push_and_get_key(Link {
            name: name.to_owned(),
            parent: Some(parent),
            placement,
            inertia,
            joints: JointSet::EMPTY,
            movers: self.links[parent].movers,
        })
    }

    /// Adds a joint to the newest link. A link's prismatic joints must come before its revolute ones.
    ///
    /// # Panics
    /// If the joint's link is not the newest, or the model already has [`JointSet::CAPACITY`] joints.
    pub fn add_joint(&mut self, joint: JointModel) -> JointId {
        assert_eq!(Some(joint.link), self.links.last_key(), "a joint is added before any later link");
        assert!(self.joints.len() < JointSet::CAPACITY, "too many joints");
        let link = &mut self.links[joint.link];
        let id = self.joints.push_and_get_key(joint);
        link.joints.insert(id);
        link.movers.insert(id);
        id
    }

    /// The model's weight on Earth, in newtons.
    pub fn weight(&self) -> f64 {
        self.mass * EARTH_GRAVITY
    }

    pub fn centre_of_mass(&self) -> Probe {
        Probe::centre_of_mass(self.links.iter_enumerated().map(|(id, link)| (id, &link.inertia)))
    }

    pub fn marker(&self, name: &str) -> Option<&Probe> {
        self.markers.iter().find(|(own, _)| own == name).map(|(_, probe)| probe)
    }

    /// The bearing surface of the contact site with this index.
    pub fn sole(&self, site: usize) -> &Sole<LinkId> {
        &self.sites[site].sole
    }

    /// The soles of the sites that are feet, in order.
    pub fn feet(&self) -> impl Iterator<Item = &Sole<LinkId>> + Clone {
        self.sites.iter().filter(|site| site.kind == SiteKind::Foot).map(|site| &site.sole)
    }

    /// Whether `joint` moves `link`.
    pub fn moves(&self, joint: JointId, link: LinkId) -> bool {
        self.links[link].movers.contains(joint)
    }

    /// Whether the joints of `link` move `other`: that is, whether `link` has joints and `other` is in its subtree.
    pub fn carries(&self, link: LinkId, other: LinkId) -> bool {
        self.links[link].joints.intersects(self.links[other].movers)
    }

    /// Each link's transform in its parent, when the joint coordinates `q` displace it from `reference`.
    pub fn local_pose(&self, reference: &[Transform], q: &[f64]) -> Pose {
        let local = |(link, reference): (&Link, &Transform)| {
            let mut translation = reference.translation.vector;
            let mut rotation = reference.rotation;
            for id in link.joints {
                let joint = &self.joints[id];
                match joint.kind {
                    JointKind::Prismatic => translation += q[id.index()] * joint.axis,
                    JointKind::Revolute => rotation *= turn(&joint.axis, q[id.index()]),
                }
            }
            transform(translation, rotation)
        };
        self.links.iter().zip(reference).map(local).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::FRAC_PI_2;

    use super::*;
    use crate::motion::geometry::Vec3;

    #[test]
    fn a_model_that_is_no_human_has_its_mass_subtrees_and_poses() {
        let mass = |mass: f64| Inertia::point(mass, Vec3::zeros());
        let mut crane = Model::new("base", mass(3.0));
        let boom = crane.add_link("boom", LinkId::ROOT, UP.into(), mass(1.0));
        let slew = crane.add_joint(JointModel::new(boom, JointKind::Revolute, UP));
        let trolley = crane.add_link("trolley", boom, FORWARD.into(), mass(1.0));
        let travel = crane.add_joint(JointModel::new(trolley, JointKind::Prismatic, FORWARD));
        let ballast = crane.add_link("ballast", LinkId::ROOT, LEFT.into(), mass(5.0));

        assert_eq!(crane.mass, 10.0);
        assert!(crane.moves(slew, trolley) && !crane.moves(travel, boom) && !crane.moves(slew, ballast));
        assert!(crane.carries(boom, trolley) && !crane.carries(trolley, boom));
        assert_eq!(crane.links[trolley].movers.iter().skip(ROOT_DOFS).collect::<Vec<_>>(), [slew, travel]);

        let rest: Pose = crane.links.iter().map(|link| link.placement).collect();
        let pose = crane.local_pose(&rest, &[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, FRAC_PI_2, 2.0]);
        let hook = (pose[boom.index()] * pose[trolley.index()]).translation.vector;
        assert!((hook - Vec3::new(3.0, 1.0, 0.0)).norm() < 1e-12);
    }
}
