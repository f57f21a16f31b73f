//! A character in one pose: where its links are, and how they move with each degree of freedom.

use ballon_core::model::SolePoint;
use ballon_core::motion::geometry::{Mat3, Transform, Vec3, turn};

use super::character::{Character, JointKind, MOST_DOFS, Probe, members};

/// A rigid motion, in which the point `p` moves at `angular × p + linear`.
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
    pub frames: Vec<LinkFrame>,
    /// The motion that a unit rate of each degree of freedom gives to all that it moves.
    pub twists: Vec<Twist>,
    pub centre_of_mass: Vec3,
}

/// A vector's derivative by each degree of freedom that moves it.
pub struct PointJacobian {
    movers: u64,
    by_dof: [Vec3; MOST_DOFS],
}

impl PointJacobian {
    pub fn entries(&self) -> impl Iterator<Item = (usize, &Vec3)> + Clone {
        members(self.movers).map(|dof| (dof, &self.by_dof[dof]))
    }
}

impl Kinematics {
    pub fn new(character: &Character, reference: &[Transform], q: &[f64]) -> Self {
        let mut kinematics = Self::default();
        kinematics.set(character, reference, q);
        kinematics
    }

    pub fn set(&mut self, character: &Character, reference: &[Transform], q: &[f64]) {
        let Self { frames, twists, centre_of_mass } = self;
        frames.clear();
        frames.reserve_exact(reference.len());
        twists.clear();
        twists.reserve_exact(q.len());
        *centre_of_mass = Vec3::zeros();
        for (link, reference) in character.links.iter().zip(reference) {
            let above = link
                .parent
                .map_or(LinkFrame { rotation: Mat3::identity(), origin: Vec3::zeros() }, |parent| frames[parent]);
            let (mut origin, mut local) = (above.place(&reference.translation.vector), reference.rotation);
            for (dof, &value) in character.dofs[link.dofs.clone()].iter().zip(&q[link.dofs.clone()]) {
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
            *centre_of_mass += link.inertia.mass / character.mass * frame.place(&link.inertia.centre);
            frames.push(frame);
        }
    }

    pub fn sole_point(&self, point: &SolePoint) -> Vec3 {
        self.frames[point.joint].place(&point.local)
    }

    pub fn value(&self, probe: &Probe) -> Vec3 {
        probe.parts.iter().map(|(link, local, share)| *share * self.frames[*link].place(local)).sum()
    }

    pub fn jacobian(&self, character: &Character, probe: &Probe) -> PointJacobian {
        let mut gradient = PointJacobian { movers: 0, by_dof: [Vec3::zeros(); MOST_DOFS] };
        // Neighbouring parts with the same movers move as their weighted sum does.
        for parts in probe.parts.chunk_by(|a, b| character.links[a.0].movers == character.links[b.0].movers) {
            let (mut point, mut total, movers) = (Vec3::zeros(), 0.0, character.links[parts[0].0].movers);
            for (link, local, share) in parts {
                (point, total) = (point + *share * self.frames[*link].place(local), total + share);
            }
            gradient.movers |= movers;
            for dof in members(movers) {
                gradient.by_dof[dof] += self.twists[dof].angular.cross(&point) + total * self.twists[dof].linear;
            }
        }
        gradient
    }
}
