//! The mass distribution of a rigid body.

use std::iter::Sum;

use crate::motion::geometry::{Mat3, Quat, Transform, Vec3, cross_sum, place};

/// A rigid lump of mass.
#[derive(Debug, Clone, Copy, Default)]
pub struct Inertia {
    pub mass: f64,
    pub centre: Vec3,
    /// `∫ r rᵀ dm`, with `r` measured from the centre.
    pub second_moment: Mat3,
}

impl Inertia {
    /// A block with the radii of gyration `radii` about the three `axes`.
    pub fn new(mass: f64, centre: Vec3, axes: Quat, radii: Vec3) -> Self {
        let inertia = mass * radii.component_mul(&radii);
        let second_moment = Mat3::from_diagonal(&inertia.map(|about| (inertia.sum() / 2.0 - about).max(0.0)));
        Self { centre, ..Self { mass, centre, second_moment }.moved(&Transform::from_parts(Default::default(), axes)) }
    }

    pub fn moved(&self, frame: &Transform) -> Self {
        let rotation = frame.rotation.to_rotation_matrix().into_inner();
        Self {
            mass: self.mass,
            centre: place(frame, &self.centre),
            second_moment: rotation * self.second_moment * rotation.transpose(),
        }
    }

    pub fn scaled(&self, factor: f64) -> Self {
        Self { mass: factor * self.mass, centre: self.centre, second_moment: factor * self.second_moment }
    }

    /// The block made `scale` times as long along the unit vector `axis` through the origin, with the same mass.
    pub fn stretched(&self, axis: &Vec3, scale: f64) -> Self {
        let stretch = Mat3::identity() + (scale - 1.0) * axis * axis.transpose();
        Self { mass: self.mass, centre: stretch * self.centre, second_moment: stretch * self.second_moment * stretch }
    }

    /// The inertia tensor about the centre.
    pub fn tensor(&self) -> Mat3 {
        Mat3::identity() * self.second_moment.trace() - self.second_moment
    }

    /// `∫ p × p′ dm` for the block placed by `before` and by `after`, each about its own origin. Divided by the time
    /// between them, it is the angular momentum.
    pub fn sweep(&self, before: (&Transform, &Vec3), after: (&Transform, &Vec3)) -> Vec3 {
        let [from, to] = [before, after].map(|(frame, _)| frame.rotation.to_rotation_matrix().into_inner());
        let [start, end] = [before, after].map(|(frame, origin)| place(frame, &self.centre) - origin);
        self.mass * start.cross(&end) + cross_sum(&(from * self.second_moment * to.transpose()))
    }
}

impl Sum for Inertia {
    fn sum<I: Iterator<Item = Self>>(blocks: I) -> Self {
        let (mut mass, mut first, mut second) = (0.0, Vec3::zeros(), Mat3::zeros());
        for block in blocks {
            mass += block.mass;
            first += block.mass * block.centre;
            second += block.second_moment + block.mass * block.centre * block.centre.transpose();
        }
        let centre = if mass > 0.0 { first / mass } else { first };
        Self { mass, centre, second_moment: second - mass * centre * centre.transpose() }
    }
}
