//! The three models that the stages solve on: the biped, the hopper and the whole body. Each is built from the capture, and
//! tracks it at every knot.

mod biped;
mod hopper;
mod lumping;
mod whole;

use std::ops::Range;

use ballon_core::contact::Footprint;
use ballon_core::humanoid::{Humanoid, Part};
use ballon_core::model::{CollisionShape, JointId, JointSet, LinkId, Model, PerLink, Probe, SwingLimit};
use ballon_core::motion::geometry::{Mat3, Quat, Transform, Vec3};
use ballon_core::motion::{AnimationClip, Pose, Skeleton};
pub use hopper::pairs;
pub use whole::whole_body;

use crate::kinematics::{Kinematics, LinkFrame};
use crate::knot::{Knot, PerKnot, par_map_knots};
use crate::scenario::Scenario;
use crate::{Landmark, SimplifiedModel};

/// A model, with all that relates it to the capture at the knots.
#[derive(Debug, Clone)]
pub struct TrackedModel {
    pub model: Model,
    /// At each knot, each link's transform in its parent when every joint coordinate is 0.
    pub reference: PerKnot<Pose>,
    /// At each knot, the joint coordinates that follow the capture.
    pub captured: PerKnot<Vec<f64>>,
    /// At each knot, the bounds on the joint coordinates: the model's, widened to admit the capture.
    pub ranges: PerKnot<Vec<(JointId, Range<f64>)>>,
    /// The model's swing limits, widened to admit the capture.
    pub swing_limits: Vec<SwingLimit>,
    /// The spheres that cover the model's collision shapes.
    pub spheres: Vec<CollisionSphere>,
    /// Joints of the skeleton, each with the link that stands for it.
    pub skeleton_links: Vec<(usize, LinkId)>,
    /// Without arms, a planted hand has no position to hold, and only passes its force to the trunk.
    pub has_arms: bool,
    /// For each joint of the skeleton, the link that carries it, and its mean frame in that link's.
    pub(crate) anchors: Vec<(LinkId, LinkFrame)>,
}

/// One of the spheres that cover a collision shape.
#[derive(Debug, Clone, Copy)]
pub struct CollisionSphere {
    pub part: Part,
    pub link: LinkId,
    /// Its centre in the link's frame.
    pub local: Vec3,
    pub radius: f64,
}

impl CollisionSphere {
    fn covering(part: Part, shape: &CollisionShape) -> impl Iterator<Item = Self> {
        shape.sphere_centres().into_iter().map(move |local| Self {
            part,
            link: shape.parent,
            local,
            radius: shape.radius,
        })
    }

    pub fn centre(&self, pose: &Kinematics) -> Vec3 {
        pose.frames[self.link].place(&self.local)
    }
}

impl Landmark {
    /// Where it is on `model`. One that the model lacks, such as a hopper's knee, gives the empty probe.
    pub fn on(self, model: &Model) -> Probe {
        if self == Self::CentreOfMass {
            return model.centre_of_mass();
        }
        model.marker(self.name()).cloned().unwrap_or_default()
    }
}

/// Adds each landmark to the model's markers.
fn mark(model: &mut Model, landmarks: impl IntoIterator<Item = (Landmark, Probe)>) {
    model.markers.extend(landmarks.into_iter().map(|(landmark, probe)| (landmark.name().to_owned(), probe)));
}

impl TrackedModel {
    /// The biped or the hopper. `knots` is the capture at the knots.
    pub fn simplified(kind: SimplifiedModel, body: &Humanoid, knots: &AnimationClip) -> Self {
        let world = knots.world();
        let mut tracked = match kind {
            SimplifiedModel::Biped => biped::build(body, &world),
            SimplifiedModel::Hopper => hopper::build(body, &world),
        };
        tracked.find_anchors(&knots.skeleton, &world);
        // The arms are lumped with the trunk, and the hopper's leg is a straight line, so neither is where its shapes would be.
        let has_shape = |part: Part| match part {
            Part::UpperArm(_) | Part::Forearm(_) | Part::Hand(_) => false,
            Part::Thigh(_) | Part::Shank(_) => kind == SimplifiedModel::Biped,
            Part::Head | Part::UpperTrunk | Part::MiddleTrunk | Part::LowerTrunk | Part::Foot(_) => true,
        };
        for (part, shape) in body.collision_shapes(&world[0]).into_iter().filter(|(part, _)| has_shape(*part)) {
            let (link, anchor) = tracked.anchors[shape.parent];
            let shape = shape.on_link(link, |point| anchor.place(&point));
            tracked.spheres.extend(CollisionSphere::covering(part, &shape));
            tracked.model.shapes.push(shape);
        }
        tracked
    }

    /// A model whose root has the reference `roots` at the knots, and whose other links keep their placements.
    fn with_fixed_placements(
        model: Model,
        skeleton_links: Vec<(usize, LinkId)>,
        roots: &[Transform],
        captured: Vec<Vec<f64>>,
    ) -> Self {
        let reference = |root: &Transform| {
            [*root].into_iter().chain(model.links.iter().skip(1).map(|link| link.placement)).collect()
        };
        let ranges = |q: &Vec<f64>| {
            let joints = model.joints.iter_enumerated();
            joints.filter_map(|(id, joint)| Some((id, widened(joint.range.as_ref()?, q[id.index()])))).collect()
        };
        Self {
            reference: roots.iter().map(reference).collect(),
            ranges: captured.iter().map(ranges).collect(),
            model,
            captured: captured.into(),
            swing_limits: Vec::new(),
            spheres: Vec::new(),
            skeleton_links,
            has_arms: false,
            anchors: Vec::new(),
        }
    }

    /// Anchors each joint of the skeleton to the link of its nearest ancestor that has one. `world` is the capture.
    fn find_anchors(&mut self, skeleton: &Skeleton, world: &[Pose]) {
        let poses = self.captured_poses();
        let share = 1.0 / world.len() as f64;
        let anchor = |joint: usize| {
            let link = skeleton.lineage(joint).find_map(|above| self.link_of(above)).unwrap_or(LinkId::ROOT);
            let mut mean = LinkFrame { rotation: Mat3::zeros(), origin: Vec3::zeros() };
            for (pose, captured) in poses.iter().zip(world) {
                let host = &pose.frames[link];
                let own = &captured[joint];
                mean.rotation += share * host.rotation.tr_mul(own.rotation.to_rotation_matrix().matrix());
                mean.origin += share * host.rotation.tr_mul(&(own.translation.vector - host.origin));
            }
            (link, mean)
        };
        self.anchors = (0..skeleton.joints.len()).map(anchor).collect();
    }

    /// Applies the scenario's joint locks, and its scales on the muscles. A locked joint is held at its captured mean.
    pub fn edited(mut self, scenario: &Scenario) -> Self {
        for lock in &scenario.joint_locks {
            for dof in self.dofs_of(lock.joint) {
                let value = self.captured.iter().map(|q| q[dof.index()]).sum::<f64>() / self.captured.len() as f64;
                for ranges in &mut self.ranges {
                    ranges.retain(|(other, _)| *other != dof);
                    ranges.push((dof, value..value));
                }
            }
        }
        // The hopper's one leg stands for two, so a joint can be named twice. The later scale replaces the earlier.
        let nominal = self.model.joints.clone();
        for scales in &scenario.muscles {
            for dof in self.dofs_of(scales.joint) {
                let joint = &mut self.model.joints[dof];
                joint.effort_limit = nominal[dof].effort_limit.map(|limit| scales.strength * limit);
                joint.stiffness_scale = scales.stiffness;
                joint.damping_scale = scales.damping;
            }
        }
        self
    }

    /// Rotates the root's reference at each knot, so that the unknown rotations stay small.
    pub fn turned(mut self, rotation: impl Fn(Knot) -> Quat) -> Self {
        for (knot, pose) in self.reference.iter_mut_enumerated() {
            pose[0].rotation = rotation(knot) * pose[0].rotation;
        }
        self
    }

    /// For each link, whether it is too light to affect the dynamics. It is not solved, and keeps its unsmoothed captured motion.
    pub(crate) fn light_links(&self) -> PerLink<bool> {
        /// Of the body's mass, with all that hangs from the link.
        const LIGHT_SHARE: f64 = 0.01;
        let links = &self.model.links;
        let mut masses: PerLink<f64> = links.iter().map(|link| link.inertia.mass).collect();
        for (index, link) in links.iter_enumerated().rev() {
            link.parent.into_iter().for_each(|parent| masses[parent] += masses[index]);
        }
        links
            .iter()
            .zip(masses)
            .map(|(link, mass)| link.joints.is_empty() && mass < LIGHT_SHARE * self.model.mass)
            .collect()
    }

    fn link_of(&self, joint: usize) -> Option<LinkId> {
        self.skeleton_links.iter().find(|(own, _)| *own == joint).map(|(_, link)| *link)
    }

    /// The model's joints that stand for the skeleton's `joint`.
    pub fn dofs_of(&self, joint: usize) -> JointSet {
        self.link_of(joint).map_or(JointSet::EMPTY, |link| self.model.links[link].joints)
    }

    /// The same for the whole hip, ankle or the like that the `joint` of `body` is in.
    pub fn articulation_dofs(&self, body: &Humanoid, joint: usize) -> JointSet {
        body.articulation_of(joint).iter().fold(JointSet::EMPTY, |all, &own| all.union(self.dofs_of(own)))
    }

    /// The link that carries the point at `local` on the skeleton's `joint`, and its mean position in that link's frame.
    pub fn carry(&self, joint: usize, local: &Vec3) -> (LinkId, Vec3) {
        let (link, anchor) = &self.anchors[joint];
        (*link, anchor.place(local))
    }

    pub fn pose(&self, knot: Knot, q: &[f64]) -> Kinematics {
        Kinematics::new(&self.model, &self.reference[knot], q)
    }

    /// How far the reference turns about the axis of `dof` from one knot to another, in radians.
    pub fn reference_turn(&self, dof: JointId, from: Knot, to: Knot) -> f64 {
        let joint = &self.model.joints[dof];
        let [from, to] = [from, to].map(|knot| self.reference[knot][joint.link.index()].rotation);
        joint.axis.dot(&(from.inverse() * to).scaled_axis())
    }

    pub fn captured_poses(&self) -> PerKnot<Kinematics> {
        par_map_knots(self.captured.len(), |knot| self.pose(knot, &self.captured[knot]))
    }

    /// The footprints that a simplified model makes. The hopper makes one for each pair.
    pub fn footprints(kind: SimplifiedModel, footprints: &[Footprint]) -> Vec<Footprint> {
        match kind {
            SimplifiedModel::Biped => footprints.to_vec(),
            SimplifiedModel::Hopper => hopper::merge(footprints),
        }
    }
}

/// The smallest range that contains both `range` and `value`.
fn widened(range: &Range<f64>, value: f64) -> Range<f64> {
    range.start.min(value)..range.end.max(value)
}
