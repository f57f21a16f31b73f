//! A character in one pose: where its links are, and how they move with each degree of freedom.

use super::character::{Character, Freedom, MOST_DOFS, Probe, members};
use crate::body::SolePoint;
use crate::motion::geometry::{Mat3, Quat, Transform, Vec3, turn};

/// A rigid motion, in which the point `p` moves at `angular × p + linear`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Twist {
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
pub(crate) struct Frame {
    pub rotation: Mat3,
    pub origin: Vec3,
}

impl Frame {
    pub fn place(&self, local: &Vec3) -> Vec3 {
        self.origin + self.rotation * local
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Posed {
    pub frames: Vec<Frame>,
    /// The motion that a unit rate of each degree of freedom gives to all that it moves.
    pub twists: Vec<Twist>,
    pub mass_centre: Vec3,
}

/// A vector's derivative by each degree of freedom that moves it.
pub(crate) struct Gradient {
    movers: u64,
    by_dof: [Vec3; MOST_DOFS],
}

impl Gradient {
    pub fn entries(&self) -> impl Iterator<Item = (usize, &Vec3)> + Clone {
        members(self.movers).map(|dof| (dof, &self.by_dof[dof]))
    }
}

impl Posed {
    pub fn new(character: &Character, reference: &[Transform], q: &[f64]) -> Self {
        let mut posed = Self {
            frames: Vec::with_capacity(reference.len()),
            twists: Vec::with_capacity(q.len()),
            mass_centre: Vec3::zeros(),
        };
        let mut rotations: Vec<Quat> = Vec::with_capacity(reference.len());
        for (link, reference) in character.links.iter().zip(reference) {
            let (above, mut origin) =
                link.parent.map_or_else(Default::default, |p| (rotations[p], posed.frames[p].origin));
            origin += above * reference.translation.vector;
            let mut rotation = above * reference.rotation;
            for (dof, &value) in character.dofs[link.dofs.clone()].iter().zip(&q[link.dofs.clone()]) {
                posed.twists.push(match dof.freedom {
                    Freedom::Slide => {
                        let linear = above * dof.axis;
                        origin += value * linear;
                        Twist { angular: Vec3::zeros(), linear }
                    }
                    Freedom::Turn => {
                        let angular = rotation * dof.axis;
                        rotation *= turn(&dof.axis, value);
                        Twist { angular, linear: origin.cross(&angular) }
                    }
                });
            }
            let frame = Frame { rotation: rotation.to_rotation_matrix().into_inner(), origin };
            posed.mass_centre += link.block.mass / character.mass * frame.place(&link.block.centre);
            posed.frames.push(frame);
            rotations.push(rotation);
        }
        posed
    }

    pub fn sole_point(&self, point: &SolePoint) -> Vec3 {
        self.frames[point.joint].place(&point.local)
    }

    pub fn value(&self, probe: &Probe) -> Vec3 {
        probe.parts.iter().map(|(link, local, share)| *share * self.frames[*link].place(local)).sum()
    }

    pub fn gradient(&self, character: &Character, probe: &Probe) -> Gradient {
        let mut gradient = Gradient { movers: 0, by_dof: [Vec3::zeros(); MOST_DOFS] };
        for (link, local, share) in &probe.parts {
            let (point, movers) = (self.frames[*link].place(local), character.links[*link].movers);
            gradient.movers |= movers;
            members(movers).for_each(|dof| gradient.by_dof[dof] += *share * self.twists[dof].velocity(&point));
        }
        gradient
    }
}
