//! A robot's bodies as a skeleton, in which every joint has the world's axes at rest.

use ballon_core::humanoid::{RobotBody, RobotHinge};
use ballon_core::model::Inertia;
use ballon_core::motion::geometry::{Quat, Transform, UP, Vec3, place, transform};
use ballon_core::motion::{Channel, Skeleton, SkeletonJoint};
use ballon_formats::robot::{Geom, RobotDescription};

/// Metres from its joint to the end site of a part that has no mass.
const SHORTEST_TIP: f64 = 0.02;

pub(super) struct Tree {
    pub skeleton: Skeleton,
    /// Each joint's position at rest. The root is at the origin.
    pub positions: Vec<Vec3>,
    pub hinges: Vec<RobotHinge>,
    pub bodies: Vec<RobotBody>,
    /// What each joint carries, in its frame.
    pub inertias: Vec<Inertia>,
    pub geoms: Vec<Vec<Geom>>,
}

impl Tree {
    /// `to_world` turns the file's axes into the world's.
    pub fn new(description: &RobotDescription, to_world: &Quat) -> Self {
        let root = transform(Vec3::zeros(), to_world * description.bodies[0].placement.rotation);
        let references: Vec<f64> = description.hinges().map(|hinge| hinge.reference).collect();
        let mut tree = Self {
            skeleton: Skeleton { joints: Vec::new() },
            positions: Vec::new(),
            hinges: Vec::new(),
            bodies: Vec::new(),
            inertias: Vec::new(),
            geoms: Vec::new(),
        };
        // The joints that may still get children, from the root down.
        let mut open: Vec<usize> = Vec::new();
        for (body, frame) in description.bodies.iter().zip(description.body_frames(&root, &references)) {
            let mut joint = body.parent.map(|parent| tree.bodies[parent].joint);
            while let Some(done) = open.pop_if(|last| Some(*last) != joint) {
                tree.close(done);
            }
            let first_hinge = tree.hinges.len();
            for (rank, hinge) in body.hinges.iter().enumerate() {
                let name = if rank + 1 == body.hinges.len() { &body.name } else { &hinge.name };
                let own = tree.add_joint(name, joint, place(&frame, &hinge.anchor));
                open.push(own);
                joint = Some(own);
                tree.hinges.push(RobotHinge {
                    name: hinge.name.clone(),
                    joint: own,
                    axis: frame.rotation * hinge.axis,
                    reference: hinge.reference,
                    range: hinge.range.as_ref().map(|range| range.start - hinge.reference..range.end - hinge.reference),
                    torque_limit: hinge.torque_limit,
                    speed_limit: hinge.speed_limit,
                    armature: hinge.armature,
                    is_solved: false,
                });
            }
            // A welded body with neither mass nor shape, such as a sensor's frame, needs no joint.
            let is_empty = body.inertia.mass == 0.0 && body.geoms.is_empty();
            let joint = joint.filter(|_| is_empty || !body.hinges.is_empty()).unwrap_or_else(|| {
                open.push(tree.add_joint(&body.name, joint, frame.translation.vector));
                open[open.len() - 1]
            });
            let frame = Transform::from(-tree.positions[joint]) * frame;
            tree.inertias[joint] = [tree.inertias[joint], body.inertia.moved(&frame)].into_iter().sum();
            let geoms = body.geoms.iter().map(|geom| Geom { placement: frame * geom.placement, ..geom.clone() });
            tree.geoms[joint].extend(geoms);
            let hinges = first_hinge..tree.hinges.len();
            tree.bodies.push(RobotBody { name: body.name.clone(), parent: body.parent, joint, frame, hinges });
        }
        open.into_iter().rev().for_each(|joint| tree.close(joint));
        tree
    }

    fn add_joint(&mut self, name: &str, parent: Option<usize>, position: Vec3) -> usize {
        let positions = (0..3).filter(|_| parent.is_none()).map(Channel::Position);
        let channels = positions.chain([1, 0, 2].map(Channel::Rotation)).collect();
        let offset = position - parent.map_or(Vec3::zeros(), |parent| self.positions[parent]);
        self.push(SkeletonJoint { name: name.to_owned(), parent, offset, channels, end_site: false }, position)
    }

    fn push(&mut self, joint: SkeletonJoint, position: Vec3) -> usize {
        self.skeleton.joints.push(joint);
        self.positions.push(position);
        self.inertias.push(Inertia::default());
        self.geoms.push(Vec::new());
        self.positions.len() - 1
    }

    /// Gives an end site to a joint whose children are all there, unless it only leads on to one. The end site is twice as far
    /// as the centre of the mass that moves with the joint: at a forearm's hand, or at the top of a chest.
    fn close(&mut self, joint: usize) {
        if joint > 0 && self.skeleton.children(joint).count() == 1 {
            return;
        }
        let rigid = self.welded_to(joint).map(|own| self.inertias[own].moved(&self.offset(joint, own).into()));
        let centre = rigid.sum::<Inertia>().centre;
        let tip = if centre.norm() > SHORTEST_TIP { 2.0 * centre } else { SHORTEST_TIP * UP };
        self.push(SkeletonJoint::end_site(&self.skeleton.joints[joint].name, joint, tip), self.positions[joint] + tip);
    }

    pub fn hinge_at(&self, joint: usize) -> Option<&RobotHinge> {
        self.hinges.iter().find(|hinge| hinge.joint == joint)
    }

    /// From one joint to another, at rest.
    pub fn offset(&self, from: usize, to: usize) -> Vec3 {
        self.positions[to] - self.positions[from]
    }

    /// `joint` and all that hangs from it.
    pub fn subtree(&self, joint: usize) -> impl Iterator<Item = usize> + '_ {
        (joint..self.positions.len()).take_while(move |&own| self.skeleton.descends(own, joint))
    }

    /// Those of them that no hinge parts from it.
    pub fn welded_to(&self, joint: usize) -> impl Iterator<Item = usize> + '_ {
        self.subtree(joint).filter(move |&own| self.hinges_between(joint, own).is_empty())
    }

    /// The hinged joints after `ancestor`, down to `joint`.
    pub fn hinges_between(&self, ancestor: usize, joint: usize) -> Vec<usize> {
        self.skeleton.chain(ancestor, joint).into_iter().skip(1).filter(|&own| self.hinge_at(own).is_some()).collect()
    }

    /// The nearest joint at or above `joint` that is hinged, or else the root.
    pub fn mover(&self, joint: usize) -> usize {
        self.skeleton.lineage(joint).find(|&own| self.hinge_at(own).is_some()).unwrap_or(0)
    }

    /// The hinged joints that hang from `joint` with no other between.
    pub fn next_hinges(&self, joint: usize) -> impl Iterator<Item = usize> + '_ {
        self.subtree(joint).filter(move |&own| self.hinges_between(joint, own) == [own])
    }

    /// The furthest of the end sites that are welded to `joint`.
    pub fn tip(&self, joint: usize) -> usize {
        let ends = self.welded_to(joint).filter(|&own| self.skeleton.joints[own].end_site);
        ends.max_by(|&a, &b| self.offset(joint, a).norm().total_cmp(&self.offset(joint, b).norm())).unwrap_or(joint)
    }

    /// The joint that carries the body or is the hinge called `name`.
    pub fn joint_named(&self, name: &str) -> Option<usize> {
        let names = self.names();
        let exact = names.iter().find(|(own, _)| *own == name);
        exact.or_else(|| names.iter().find(|(own, _)| own.eq_ignore_ascii_case(name))).map(|(_, joint)| *joint)
    }

    pub fn names(&self) -> Vec<(&str, usize)> {
        let bodies = self.bodies.iter().map(|body| (body.name.as_str(), body.joint));
        bodies.chain(self.hinges.iter().map(|hinge| (hinge.name.as_str(), hinge.joint))).collect()
    }

    /// The names of a joint's body and of its hinge, in lower case.
    pub fn label(&self, joint: usize) -> String {
        let hinge = self.hinge_at(joint).map_or("", |hinge| &hinge.name);
        format!("{} {hinge}", self.skeleton.joints[joint].name).to_lowercase()
    }

    /// Of the hinges `chain`, the index of the one that best folds the limb from the first to `tip`: the one whose axis is furthest
    /// from the nearer of the two. One that has any of `words` in its name counts double.
    pub fn fold(&self, chain: &[usize], tip: usize, words: &[&str]) -> Option<usize> {
        let leverage = |index: &usize| {
            let joint = chain[*index];
            let axis = self.hinge_at(joint).map_or(UP, |hinge| hinge.axis);
            let [above, below] = [chain[0], tip].map(|end| self.offset(joint, end).cross(&axis).norm());
            above.min(below) * if words.iter().any(|word| self.label(joint).contains(word)) { 2.0 } else { 1.0 }
        };
        (1..chain.len()).rev().max_by(|a, b| leverage(a).total_cmp(&leverage(b)))
    }
}
