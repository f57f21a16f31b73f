//! Inertias from tensors and from solids of even density.

use std::f64::consts::PI;

use ballon_core::model::Inertia;
use ballon_core::motion::geometry::{Mat3, Vec3};

use super::GeomShape;

/// MuJoCo's density for a geom that gives none, in kg/m³.
pub const DEFAULT_DENSITY: f64 = 1000.0;

/// From the six numbers in MJCF's order.
pub fn symmetric([xx, yy, zz, xy, xz, yz]: [f64; 6]) -> Mat3 {
    Mat3::new(xx, xy, xz, xy, yy, yz, xz, yz, zz)
}

/// A body whose centre of mass is at the origin.
pub fn from_tensor(mass: f64, tensor: &Mat3) -> Inertia {
    Inertia { mass, centre: Vec3::zeros(), second_moment: Mat3::identity() * tensor.trace() / 2.0 - tensor }
}

/// The same body with each principal moment raised to `least`.
pub fn with_least_moment(inertia: &Inertia, least: f64) -> Inertia {
    let mut principal = inertia.tensor().symmetric_eigen();
    principal.eigenvalues.apply(|moment| *moment = moment.max(least));
    Inertia { centre: inertia.centre, ..from_tensor(inertia.mass, &principal.recompose()) }
}

/// If the principal moments break the triangle inequality, the body with their mean about every axis, as MuJoCo's
/// `balanceinertia` makes it.
pub fn balanced(inertia: &Inertia) -> Option<Inertia> {
    // A + B ≥ C for all principal moments exactly when the second moment has no negative eigenvalue.
    let trace = inertia.second_moment.trace();
    let is_possible = inertia.second_moment.symmetric_eigenvalues().min() >= -1e-12 * trace.abs();
    (!is_possible).then(|| Inertia { second_moment: Mat3::identity() * trace.max(0.0) / 3.0, ..*inertia })
}

/// A primitive at a density of 1, so that its mass is its volume. `None` for a mesh.
pub fn of_primitive(shape: &GeomShape) -> Option<Inertia> {
    let solid = |volume: f64, mean_squares: Vec3| Inertia {
        mass: volume,
        centre: Vec3::zeros(),
        second_moment: Mat3::from_diagonal(&mean_squares) * volume,
    };
    let ellipsoid = |radii: Vec3| solid(4.0 / 3.0 * PI * radii.product(), radii.component_mul(&radii) / 5.0);
    let cylinder = |radius: f64, half_length: f64| {
        let across = radius * radius / 4.0;
        solid(2.0 * PI * radius * radius * half_length, Vec3::new(across, across, half_length * half_length / 3.0))
    };
    Some(match *shape {
        GeomShape::Sphere { radius } => ellipsoid(Vec3::repeat(radius)),
        GeomShape::Ellipsoid { radii } => ellipsoid(radii),
        GeomShape::Cylinder { radius, half_length } => cylinder(radius, half_length),
        GeomShape::Box { half_sizes } => solid(8.0 * half_sizes.product(), half_sizes.component_mul(&half_sizes) / 3.0),
        GeomShape::Capsule { radius, half_length } => {
            // The caps are the halves of a sphere, each moved out by the half length. A half's centre is 3r/8 from its face.
            let mut caps = ellipsoid(Vec3::repeat(radius));
            caps.second_moment.m33 += caps.mass * half_length * (half_length + 0.75 * radius);
            [cylinder(radius, half_length), caps].into_iter().sum()
        }
        GeomShape::Mesh { .. } => return None,
    })
}

/// The solid inside the triangles at a density of 1. Unless `is_exact`, every face's tetrahedron counts as positive, as
/// in MuJoCo by default. That overstates a concave mesh, but needs no closed surface.
pub fn of_triangles(triangles: &[[Vec3; 3]], is_exact: bool) -> Inertia {
    let area = |[a, b, c]: &[Vec3; 3]| (b - a).cross(&(c - a)).norm();
    let surface: Inertia = triangles.iter().map(|t| Inertia::point(area(t), t.iter().sum::<Vec3>() / 3.0)).sum();
    // The volume, the centroid, and the second moment about the apex.
    let integrate = |apex: Vec3| {
        let mut volume = 0.0;
        let mut first = Vec3::zeros();
        let mut second = Mat3::zeros();
        for triangle in triangles {
            let [a, b, c] = triangle.map(|corner| corner - apex);
            let signed = a.dot(&b.cross(&c)) / 6.0;
            let part = if is_exact { signed } else { signed.abs() };
            volume += part;
            first += part * (a + b + c) / 4.0;
            second += part / 20.0 * [a, b, c, a + b + c].iter().map(|v| v * v.transpose()).sum::<Mat3>();
        }
        // A mirrored mesh is inside out.
        (volume.abs(), if volume == 0.0 { apex } else { apex + first / volume }, second * volume.signum())
    };
    let (_, centre, _) = integrate(surface.centre);
    let (mass, _, second_moment) = integrate(centre);
    Inertia { mass, centre, second_moment }
}
