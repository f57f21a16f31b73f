//! The base of support: the convex hull of the contact points, seen from above.

use ballon_core::motion::geometry::{Vec3, level};

/// Its corners in order, at the height of the lowest.
#[derive(Debug, Clone, Default)]
pub struct SupportPolygon(pub Vec<Vec3>);

/// Positive when `point` is on the inner side of the edge from `from` to `to`.
fn side(from: &Vec3, to: &Vec3, point: &Vec3) -> f64 {
    (to - from).cross(&(point - from)).y
}

impl SupportPolygon {
    pub fn around(points: impl Iterator<Item = Vec3>) -> Self {
        let mut points: Vec<Vec3> = points.collect();
        let ground = points.iter().map(|point| point.y).fold(f64::INFINITY, f64::min);
        points.iter_mut().for_each(|point| point.y = ground);
        points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.z.total_cmp(&b.z)));
        let mut hull: Vec<Vec3> = Vec::new();
        for _ in 0..2 {
            let start = hull.len();
            for point in &points {
                while hull.len() >= start + 2 && side(&hull[hull.len() - 2], &hull[hull.len() - 1], point) <= 0.0 {
                    hull.pop();
                }
                hull.push(*point);
            }
            hull.pop();
            points.reverse();
        }
        Self(hull)
    }

    pub fn ground(&self) -> Option<f64> {
        self.0.first().map(|corner| corner.y)
    }

    /// The horizontal distance from `point` to the edge: positive inside, and negative outside.
    pub fn margin(&self, point: &Vec3) -> f64 {
        let edges = self.0.iter().zip(self.0.iter().cycle().skip(1));
        let distance = |(from, to): (&Vec3, &Vec3)| {
            let (edge, offset) = (to - from, level(&(point - from)));
            (offset - edge * (offset.dot(&edge) / edge.norm_squared().max(1e-18)).clamp(0.0, 1.0)).norm()
        };
        let nearest = edges.clone().map(distance).fold(f64::INFINITY, f64::min);
        if edges.into_iter().all(|(from, to)| side(from, to, point) >= 0.0) { nearest } else { -nearest }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_margin_is_the_signed_distance_to_the_hull() {
        let corners = [(0.0, 0.0), (2.0, 0.0), (1.0, 0.5), (2.0, 1.0), (0.0, 1.0), (1.0, 0.0)];
        let base = SupportPolygon::around(corners.into_iter().map(|(x, z)| Vec3::new(x, 0.3 + x, z)));
        assert_eq!((base.0.len(), base.ground()), (4, Some(0.3)));
        for (x, z, expected) in [(1.0, 0.4, 0.4), (1.9, 0.5, 0.1), (1.0, -0.2, -0.2), (5.0, 5.0, -5.0)] {
            assert!((base.margin(&Vec3::new(x, 9.0, z)) - expected).abs() < 1e-12);
        }
    }
}
