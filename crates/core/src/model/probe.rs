//! Points and vectors that are linear in the links' frames.

use super::{Inertia, LinkId};
use crate::motion::geometry::Vec3;

#[derive(Debug, Clone, Copy)]
pub struct WeightedPoint {
    pub link: LinkId,
    /// In the link's frame.
    pub local: Vec3,
    pub weight: f64,
}

/// `Σ weight · point` over points fixed to links: one point, a centre of mass, or the vector between two of those.
#[derive(Debug, Clone, Default)]
pub struct Probe {
    pub points: Vec<WeightedPoint>,
}

impl Probe {
    pub fn point(link: LinkId, local: Vec3) -> Self {
        Self { points: vec![WeightedPoint { link, local, weight: 1.0 }] }
    }

    /// The centre of mass of `inertias`, each of which is in its link's frame.
    pub fn centre_of_mass<'a>(inertias: impl Iterator<Item = (LinkId, &'a Inertia)>) -> Self {
        let mut points: Vec<WeightedPoint> = inertias
            .filter(|(_, inertia)| inertia.mass > 0.0)
            .map(|(link, inertia)| WeightedPoint { link, local: inertia.centre, weight: inertia.mass })
            .collect();
        let mass: f64 = points.iter().map(|point| point.weight).sum();
        for point in &mut points {
            point.weight /= mass;
        }
        Self { points }
    }

    pub fn minus(&self, other: &Self) -> Self {
        let negated = other.points.iter().map(|point| WeightedPoint { weight: -point.weight, ..*point });
        Self { points: self.points.iter().copied().chain(negated).collect() }
    }
}
