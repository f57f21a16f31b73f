//! Vectors and rotations. World space is right-handed, in metres, with +y up; a body faces +z with +x to its left.

use nalgebra::{Isometry3, Matrix3, Rotation3, Unit, UnitQuaternion, Vector3};

pub type Vec3 = Vector3<f64>;
pub type Mat3 = Matrix3<f64>;
pub type Quat = UnitQuaternion<f64>;
pub type Transform = Isometry3<f64>;

pub const LEFT: Vec3 = Vec3::new(1.0, 0.0, 0.0);
pub const UP: Vec3 = Vec3::new(0.0, 1.0, 0.0);
pub const FORWARD: Vec3 = Vec3::new(0.0, 0.0, 1.0);

#[inline]
pub fn transform(translation: Vec3, rotation: Quat) -> Transform {
    Transform::from_parts(translation.into(), rotation)
}

/// Where `frame` puts the point `local`.
#[inline]
pub fn place(frame: &Transform, local: &Vec3) -> Vec3 {
    frame.translation.vector + frame.rotation * local
}

/// The point `world` as seen from `frame`.
#[inline]
pub fn localise(frame: &Transform, world: &Vec3) -> Vec3 {
    frame.rotation.inverse() * (world - frame.translation.vector)
}

/// A turn of `angle` radians about the unit vector `axis`.
#[inline]
pub fn turn(axis: &Vec3, angle: f64) -> Quat {
    Quat::from_axis_angle(&Unit::new_unchecked(*axis), angle)
}

/// The part of `v` that lies in the floor's plane.
#[inline]
pub fn level(v: &Vec3) -> Vec3 {
    Vec3::new(v.x, 0.0, v.z)
}

/// The turn about the vertical, positive to the left, that takes [`FORWARD`] to `direction`.
pub fn yaw_of(direction: &Vec3) -> f64 {
    direction.x.atan2(direction.z)
}

/// `angle` brought within half a turn of `near`.
#[inline]
pub fn unwrap_near(angle: f64, near: f64) -> f64 {
    angle - std::f64::consts::TAU * ((angle - near) / std::f64::consts::TAU).round()
}

#[inline]
pub fn unit_or(v: &Vec3, fallback: Vec3) -> Vec3 {
    v.try_normalize(1e-9).unwrap_or(fallback)
}

/// The rotation that takes [`UP`] to `up`, and [`LEFT`] as near to `left` as it can.
pub fn basis(left: &Vec3, up: &Vec3) -> Quat {
    let y = unit_or(up, UP);
    let any_square = y.cross(if y.x.abs() < 0.9 { &LEFT } else { &UP }).normalize();
    let z = unit_or(&left.cross(&y), any_square);
    Quat::from_rotation_matrix(&Rotation3::from_matrix_unchecked(Mat3::from_columns(&[y.cross(&z), y, z])))
}

/// The angles about three different coordinate axes, applied in order to a moving frame, that make `rotation`.
/// Of all the equivalent triples this is the one nearest to `near`, so that a series stays continuous.
pub fn euler_angles(rotation: &Quat, [i, j, k]: [usize; 3], near: [f64; 3]) -> [f64; 3] {
    use std::f64::consts::PI;
    let m = rotation.to_rotation_matrix().into_inner();
    let sign = if (i + 1) % 3 == j { 1.0 } else { -1.0 };
    let cosine = m[(i, i)].hypot(m[(i, j)]);
    let middle = (sign * m[(i, k)]).atan2(cosine);
    // At gimbal lock only the sum of the outer angles matters, so the first stays where it was.
    let first = if cosine < 1e-7 { near[0] } else { (-sign * m[(j, k)]).atan2(m[(k, k)]) };
    let axis = |index: usize| Vec3::ith(index, 1.0);
    let rest = (turn(&axis(i), first) * turn(&axis(j), middle)).inverse() * rotation;
    let last = 2.0 * rest.coords[k].atan2(rest.w);
    let [direct, flipped] = [[first, middle, last], [first + PI, PI - middle, last + PI]]
        .map(|angles| std::array::from_fn(|n| unwrap_near(angles[n], near[n])));
    let distance = |angles: &[f64; 3]| angles.iter().zip(near).map(|(a, b)| (a - b).abs()).sum::<f64>();
    if distance(&direct) <= distance(&flipped) { direct } else { flipped }
}

/// As [`euler_angles`], for a joint that cannot turn about the last axis.
pub fn two_angles(rotation: &Quat, [i, j, k]: [usize; 3], near: [f64; 3]) -> [f64; 3] {
    let (m, sign) = (rotation.to_rotation_matrix().into_inner(), if (i + 1) % 3 == j { 1.0 } else { -1.0 });
    let [first, second] = [(sign * m[(k, j)]).atan2(m[(j, j)]), (sign * m[(i, k)]).atan2(m[(i, i)])];
    [unwrap_near(first, near[0]), unwrap_near(second, near[1]), 0.0]
}

/// `Σ a × b`, given the matrix `Σ a bᵀ`.
#[inline]
pub fn cross_sum(m: &Mat3) -> Vec3 {
    Vec3::new(m[(1, 2)] - m[(2, 1)], m[(2, 0)] - m[(0, 2)], m[(0, 1)] - m[(1, 0)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn euler_angles_rebuild_the_rotation_in_every_order_even_at_gimbal_lock() {
        let mut random = fastrand::Rng::with_seed(1);
        for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
            let compose = |a: [f64; 3]| {
                (0..3).map(|n| turn(&Vec3::ith(order[n], 1.0), a[n])).fold(Quat::identity(), |a, b| a * b)
            };
            for trial in 0..50 {
                let mut angles = [0; 3].map(|_| 14.0 * random.f64() - 7.0);
                if trial % 5 == 0 {
                    angles[1] = std::f64::consts::FRAC_PI_2;
                }
                let found = euler_angles(&compose(angles), order, angles);
                assert!((0..3).all(|n| (found[n] - angles[n]).abs() < 1e-6), "{angles:?} became {found:?}");
                assert!(compose(euler_angles(&compose(angles), order, [0.0; 3])).angle_to(&compose(angles)) < 1e-6);
            }
        }
    }
}
