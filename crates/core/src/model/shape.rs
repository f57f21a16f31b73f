//! Collision shapes.

use super::LinkId;
use crate::motion::geometry::Vec3;

/// The spheres that cover a capsule are at most this many radii apart, so that neighbours overlap.
const SPHERE_SPACING: f64 = 1.8;
const MAX_INTERVALS: f64 = 32.0;

#[derive(Debug, Clone, Copy)]
pub enum Geometry {
    Sphere {
        centre: Vec3,
    },
    Capsule {
        ends: [Vec3; 2],
        /// The number of intervals between the spheres that cover it.
        intervals: u32,
    },
}

/// A solid in the frame of its `parent`: a link of a model, or a joint of a skeleton.
#[derive(Debug, Clone, Copy)]
pub struct CollisionShape<Parent = LinkId> {
    pub parent: Parent,
    pub geometry: Geometry,
    pub radius: f64,
}

impl<Parent> CollisionShape<Parent> {
    pub fn sphere(parent: Parent, centre: Vec3, radius: f64) -> Self {
        Self { parent, geometry: Geometry::Sphere { centre }, radius }
    }

    pub fn capsule(parent: Parent, ends: [Vec3; 2], radius: f64) -> Self {
        let length = (ends[1] - ends[0]).norm();
        let intervals = (length / (SPHERE_SPACING * radius)).ceil().clamp(1.0, MAX_INTERVALS) as u32;
        Self { parent, geometry: Geometry::Capsule { ends, intervals }, radius }
    }

    /// The same shape on `link`. `to_link` takes a point from the old parent's frame to the link's.
    pub fn on_link(&self, link: LinkId, to_link: impl Fn(Vec3) -> Vec3) -> CollisionShape {
        let geometry = match self.geometry {
            Geometry::Sphere { centre } => Geometry::Sphere { centre: to_link(centre) },
            Geometry::Capsule { ends, intervals } => Geometry::Capsule { ends: ends.map(to_link), intervals },
        };
        CollisionShape { parent: link, geometry, radius: self.radius }
    }

    /// The centres of overlapping spheres of the shape's radius that cover it, from one end to the other.
    pub fn sphere_centres(&self) -> Vec<Vec3> {
        match self.geometry {
            Geometry::Sphere { centre } => vec![centre],
            Geometry::Capsule { ends: [from, to], intervals } => {
                (0..=intervals).map(|k| from.lerp(&to, f64::from(k) / f64::from(intervals))).collect()
            }
        }
    }
}
