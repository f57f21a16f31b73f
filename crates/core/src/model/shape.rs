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

    /// The ends of the segment about which it lies. A sphere's are both its centre.
    pub fn ends(&self) -> [Vec3; 2] {
        match self.geometry {
            Geometry::Sphere { centre } => [centre; 2],
            Geometry::Capsule { ends, .. } => ends,
        }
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

/// The point of each of two segments that is nearest to the other.
pub fn nearest_points([a, a_end]: [Vec3; 2], [b, b_end]: [Vec3; 2]) -> [Vec3; 2] {
    /// It picks one pair of points where the segments are parallel, or have no length.
    const TINY: f64 = 1e-12;
    let (u, v, w) = (a_end - a, b_end - b, a - b);
    let (uu, uv, vv) = (u.dot(&u) + TINY, u.dot(&v), v.dot(&v) + TINY);
    let on_lines = ((uv * v.dot(&w) - vv * u.dot(&w)) / (uu * vv - uv * uv)).clamp(0.0, 1.0);
    let t = ((on_lines * uv + v.dot(&w)) / vv).clamp(0.0, 1.0);
    let s = ((t * uv - u.dot(&w)) / uu).clamp(0.0, 1.0);
    [a + s * u, b + t * v]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_points_are_found_of_crossed_parallel_and_empty_segments() {
        let at = Vec3::new;
        let along_x = [at(-1.0, 0.0, 0.0), at(1.0, 0.0, 0.0)];
        for (other, distance) in [
            ([at(0.5, 2.0, -1.0), at(0.5, 2.0, 3.0)], 2.0),
            ([at(0.0, 1.0, 0.0), at(5.0, 1.0, 0.0)], 1.0),
            ([at(4.0, 4.0, 0.0), at(9.0, 4.0, 0.0)], 5.0),
            ([at(0.3, 0.0, 3.0); 2], 3.0),
        ] {
            for [a, b] in [nearest_points(along_x, other), nearest_points(other, along_x)] {
                assert!(((a - b).norm() - distance).abs() < 1e-9, "{other:?}");
            }
        }
    }
}
