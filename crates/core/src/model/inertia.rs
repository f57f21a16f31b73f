//! The mass distribution of a rigid body.

use std::iter::Sum;

use crate::motion::geometry::{Mat3, Quat, Transform, Vec3, cross_sum, place};

/// A rigid body's mass in kg, its centre of mass in metres, and its second moment of mass.
#[derive(Debug, Clone, Copy, Default)]
pub struct Inertia {
    pub mass: f64,
    pub centre: Vec3,
    /// `∫ r rᵀ dm` in kg·m², with `r` measured from the centre. Unlike the [tensor](Self::tensor), it transforms linearly
    /// under a stretch.
    pub second_moment: Mat3,
}

impl Inertia {
    pub fn point(mass: f64, centre: Vec3) -> Self {
        Self { mass, centre, second_moment: Mat3::zeros() }
    }

    /// A body whose principal `axes` have the radii of gyration `radii`.
    pub fn from_gyration(mass: f64, centre: Vec3, axes: Quat, radii: Vec3) -> Self {
        let moments = mass * radii.component_mul(&radii);
        let principal = Mat3::from_diagonal(&moments.map(|moment| (moments.sum() / 2.0 - moment).max(0.0)));
        let rotation = axes.to_rotation_matrix().into_inner();
        Self { mass, centre, second_moment: rotation * principal * rotation.transpose() }
    }

    /// The same body, displaced by `frame`.
    pub fn moved(&self, frame: &Transform) -> Self {
        let rotation = frame.rotation.to_rotation_matrix().into_inner();
        Self {
            mass: self.mass,
            centre: place(frame, &self.centre),
            second_moment: rotation * self.second_moment * rotation.transpose(),
        }
    }

    /// The same shape at `factor` times the density.
    pub fn scaled(&self, factor: f64) -> Self {
        Self { mass: factor * self.mass, centre: self.centre, second_moment: factor * self.second_moment }
    }

    /// The body made `scale` times as long along the unit vector `axis` through the origin, with the same mass.
    pub fn stretched(&self, axis: &Vec3, scale: f64) -> Self {
        let stretch = Mat3::identity() + (scale - 1.0) * axis * axis.transpose();
        Self { mass: self.mass, centre: stretch * self.centre, second_moment: stretch * self.second_moment * stretch }
    }

    /// The inertia tensor about the centre of mass.
    pub fn tensor(&self) -> Mat3 {
        Mat3::identity() * self.second_moment.trace() - self.second_moment
    }

    /// `∫ p × p′ dm`, where `p` and `p′` are a particle's positions `before` and `after`. Each is a frame for the body, and
    /// the origin from which positions are measured. Divided by the time between them, it is the angular momentum.
    pub fn sweep(&self, before: (&Transform, &Vec3), after: (&Transform, &Vec3)) -> Vec3 {
        let [from, to] = [before, after].map(|(frame, _)| frame.rotation.to_rotation_matrix().into_inner());
        let [start, end] = [before, after].map(|(frame, origin)| place(frame, &self.centre) - origin);
        self.mass * start.cross(&end) + cross_sum(&(from * self.second_moment * to.transpose()))
    }
}

/// The composite of bodies that are all given in one frame.
impl Sum for Inertia {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        let mut mass = 0.0;
        let mut first = Vec3::zeros();
        let mut second = Mat3::zeros();
        for part in parts {
            mass += part.mass;
            first += part.mass * part.centre;
            second += part.second_moment + part.mass * part.centre * part.centre.transpose();
        }
        let centre = if mass > 0.0 { first / mass } else { first };
        Self { mass, centre, second_moment: second - mass * centre * centre.transpose() }
    }
}
