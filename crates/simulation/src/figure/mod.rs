//! The simulated figure: a humanoid's model with the links that hardly move welded to their parents.
//!
//! The time of Rapier's step grows with the number of links times the square of the degrees of freedom, so a rig's every joint
//! cannot be simulated.

mod articulation;
mod build;
#[cfg(test)]
mod chain;
mod pads;
mod role;

use std::ops::Range;

use ballon_core::humanoid::BodySite;
use ballon_core::model::{CollisionShape, Inertia};
use ballon_core::motion::Pose;
use ballon_core::motion::geometry::{LEFT, Quat, Transform, Vec3, transform, turn, unwrap_near};

pub(crate) use pads::{PadSet, behind_ball};
pub use role::{Role, Servo};

/// The root's degrees of freedom: its mass centre's velocity and then its angular velocity, along the world's axes.
pub(crate) const ROOT_DOFS: usize = 6;

#[derive(Debug, Clone)]
pub struct Figure {
    /// The first is the root, and a body comes after its parent.
    pub bodies: Vec<Body>,
    pub shapes: Vec<CollisionShape<usize>>,
    pub pads: Vec<Pad>,
    pub legs: [Leg; 2],
    pub dofs: usize,
    pub mass: f64,
    pub stature: f64,
    /// For each joint of the skeleton, the body that carries it and its frame in that body's.
    pub carriers: Vec<(usize, Transform)>,
    /// For each joint of the skeleton that is welded and moves mass, its transform in its parent.
    welds: Vec<Option<Transform>>,
    parents: Vec<Option<usize>>,
}

/// A rigid body. Its frame is that of its skeleton joint, but that the root's is moved to its mass centre.
#[derive(Debug, Clone)]
pub struct Body {
    /// `None` for toes that the rig lacks.
    pub skeleton_joint: Option<usize>,
    pub inertia: Inertia,
    /// `None` for the root.
    pub joint: Option<Joint>,
}

/// A ball joint, or a hinge about x. Its rotation is the identity when the figure stands, and its velocity is along the axes of
/// `in_parent`.
#[derive(Debug, Clone)]
pub struct Joint {
    pub parent: usize,
    pub in_parent: Transform,
    pub in_child: Quat,
    /// Its indices among the figure's degrees of freedom: one for a hinge, and three for a ball.
    pub dofs: Range<usize>,
    /// The limits of its [angles](Self::angles) on each of its axes.
    pub ranges: [Range<f64>; 3],
    pub servo: Servo,
}

/// A sphere on which the controller may put weight.
#[derive(Debug, Clone, Copy)]
pub struct Pad {
    pub body: usize,
    pub centre: Vec3,
    pub radius: f64,
    pub site: BodySite,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Leg {
    /// The bodies whose origins are at the hip and the ankle.
    pub hip: usize,
    pub foot: usize,
    /// From the hip to the ankle, when straight.
    pub length: f64,
    pub half_width: f64,
    /// The heel and the ball, in the foot's frame.
    pub pivots: [Vec3; 2],
    pub(crate) pads: PadSet,
}

/// A figure's coordinates and velocities.
#[derive(Debug, Clone)]
pub struct State {
    /// Of the root's mass centre.
    pub position: Vec3,
    /// The root's in the world, and then each joint's.
    pub rotations: Vec<Quat>,
    pub velocity: Vec<f64>,
}

impl Joint {
    pub fn is_hinge(&self) -> bool {
        self.dofs.len() == 1
    }

    /// A ball's rotation vector, or a hinge's angle along x.
    pub fn angles(&self, rotation: &Quat) -> Vec3 {
        if !self.is_hinge() {
            return rotation.scaled_axis();
        }
        unwrap_near(2.0 * rotation.i.atan2(rotation.w), self.ranges[0].start.midpoint(self.ranges[0].end)) * LEFT
    }

    /// Its rotation that comes nearest to turning the child by `relative` in the parent.
    pub fn fit(&self, relative: &Quat) -> Quat {
        let rotation = self.in_parent.rotation.inverse() * relative * self.in_child;
        if self.is_hinge() { turn(&LEFT, self.angles(&rotation).x) } else { rotation }
    }

    /// The child's frame in the parent's.
    pub(crate) fn placement(&self, rotation: &Quat) -> Transform {
        transform(self.in_parent.translation.vector, self.in_parent.rotation * rotation * self.in_child.inverse())
    }
}

impl Figure {
    /// At rest with each joint as it stands, and the root at `position`.
    pub fn standing(&self, position: Vec3) -> State {
        State { position, rotations: vec![Quat::identity(); self.bodies.len()], velocity: vec![0.0; self.dofs] }
    }

    /// Its shapes, and then its pads.
    pub fn solids(&self) -> impl Iterator<Item = CollisionShape<usize>> {
        let pads = self.pads.iter().map(|pad| CollisionShape::sphere(pad.body, pad.centre, pad.radius));
        self.shapes.iter().copied().chain(pads)
    }

    /// Each joint with the index of its child.
    pub fn joints(&self) -> impl DoubleEndedIterator<Item = (usize, &Joint)> + Clone {
        self.bodies.iter().enumerate().filter_map(|(index, body)| Some((index, body.joint.as_ref()?)))
    }

    /// The joints from `body` up to the root.
    pub fn joints_above(&self, body: usize) -> impl Iterator<Item = &Joint> {
        std::iter::successors(self.bodies[body].joint.as_ref(), |joint| self.bodies[joint.parent].joint.as_ref())
    }

    /// Puts the figure's joints into `pose`, which has the pelvis in the world. Joints that move next to no mass stay as they are.
    pub fn write_pose(&self, state: &State, pose: &mut Pose) {
        for (local, weld) in pose.iter_mut().zip(&self.welds) {
            *local = weld.unwrap_or(*local);
        }
        for (body, rotation) in self.bodies.iter().zip(&state.rotations) {
            let Some(index) = body.skeleton_joint else { continue };
            pose[index] = match (&body.joint, self.parents[index]) {
                (Some(joint), Some(parent)) => self.carriers[parent].1.inv_mul(&joint.placement(rotation)),
                _ => transform(state.position, *rotation) * self.carriers[index].1,
            };
        }
    }
}
