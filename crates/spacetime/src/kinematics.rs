//! Forward kinematics: each link's frame and each joint's motion axis, at one configuration.

use ballon_core::model::{JointId, JointKind, JointSet, LinkId, Model, PerJoint, PerLink, Probe, SolePoint};
use ballon_core::motion::geometry::{Mat3, Transform, Vec3, turn};

/// A spatial velocity. The point `p` moves at `angular × p + linear`.
#[derive(Debug, Clone, Copy)]
pub struct Twist {
    pub angular: Vec3,
    pub linear: Vec3,
}

impl Twist {
    pub fn velocity(&self, point: &Vec3) -> Vec3 {
        self.angular.cross(point) + self.linear
    }

    /// The same motion for points measured from `origin`.
    pub fn about(&self, origin: &Vec3) -> Self {
        Self { angular: self.angular, linear: self.velocity(origin) }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct LinkFrame {
    pub rotation: Mat3,
    pub origin: Vec3,
}

impl LinkFrame {
    pub fn place(&self, local: &Vec3) -> Vec3 {
        self.origin + self.rotation * local
    }
}

#[derive(Debug, Clone, Default)]
pub struct Kinematics {
    pub frames: PerLink<LinkFrame>,
    /// Each joint's motion axis in the world: the twist of its subtree at unit joint speed.
    pub twists: PerJoint<Twist>,
    pub centre_of_mass: Vec3,
}

/// The Jacobian of a probe's vector: one column for each joint that moves it.
pub struct PointJacobian {
    movers: JointSet,
    by_dof: [Vec3; JointSet::CAPACITY],
}

impl PointJacobian {
    pub fn entries(&self) -> impl Iterator<Item = (JointId, &Vec3)> + Clone {
        self.movers.iter().map(|dof| (dof, &self.by_dof[dof.index()]))
    }
}

impl Kinematics {
    pub fn new(model: &Model, reference: &[Transform], q: &[f64]) -> Self {
        let mut kinematics = Self::default();
        kinematics.set(model, reference, q);
        kinematics
    }

    pub fn set(&mut self, model: &Model, reference: &[Transform], q: &[f64]) {
        let Self { frames, twists, centre_of_mass } = self;
        frames.clear();
        frames.reserve_exact(reference.len());
        twists.clear();
        twists.reserve_exact(q.len());
        *centre_of_mass = Vec3::zeros();
        for (link, reference) in model.links.iter().zip(reference) {
            let above = link
                .parent
                .map_or(LinkFrame { rotation: Mat3::identity(), origin: Vec3::zeros() }, |parent| frames[parent]);
            let mut origin = above.place(&reference.translation.vector);
            let mut local = reference.rotation;
            for id in link.joints {
                let dof = &model.joints[id];
                let value = q[id.index()];
                twists.push(match dof.kind {
                    JointKind::Prismatic => {
                        let linear = above.rotation * dof.axis;
                        origin += value * linear;
                        Twist { angular: Vec3::zeros(), linear }
                    }
                    JointKind::Revolute => {
                        let angular = above.rotation * (local * dof.axis);
                        if value != 0.0 {
                            local *= turn(&dof.axis, value);
                        }
                        Twist { angular, linear: origin.cross(&angular) }
                    }
                });
            }
            let frame = LinkFrame { rotation: above.rotation * local.to_rotation_matrix().matrix(), origin };
            *centre_of_mass += link.inertia.mass / model.mass * frame.place(&link.inertia.centre);
            frames.push(frame);
        }
    }

    pub fn sole_point(&self, point: &SolePoint<LinkId>) -> Vec3 {
        self.frames[point.parent].place(&point.local)
    }

    pub fn value(&self, probe: &Probe) -> Vec3 {
        probe.points.iter().map(|point| point.weight * self.frames[point.link].place(&point.local)).sum()
    }

    pub fn jacobian(&self, model: &Model, probe: &Probe) -> PointJacobian {
        let mut gradient = PointJacobian { movers: JointSet::EMPTY, by_dof: [Vec3::zeros(); JointSet::CAPACITY] };
        // Neighbouring parts with the same movers move as their weighted sum does.
        for parts in probe.points.chunk_by(|a, b| model.links[a.link].movers == model.links[b.link].movers) {
            let mut point = Vec3::zeros();
            let mut total = 0.0;
            let movers = model.links[parts[0].link].movers;
            for part in parts {
                point += part.weight * self.frames[part.link].place(&part.local);
                total += part.weight;
            }
            gradient.movers = gradient.movers.union(movers);
            for dof in movers {
                gradient.by_dof[dof.index()] +=
                    self.twists[dof].angular.cross(&point) + total * self.twists[dof].linear;
            }
        }
        gradient
    }
}
