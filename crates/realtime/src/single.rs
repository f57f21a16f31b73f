//! The adapter's geometry. It is in single precision, so that a vector or a quaternion is one register, and is measured from the
//! character, so that it is as precise far from the world's origin.

use std::ops::Mul;

use ballon_core::motion::{curve, geometry};
pub(super) use glam::{Quat, Vec3A as Vec3};

use super::JointPose;

pub(super) const UP: Vec3 = Vec3::Y;
pub(super) const FORWARD: Vec3 = Vec3::Z;

#[derive(Debug, Clone, Copy)]
pub(super) struct Transform {
    pub translation: Vec3,
    pub rotation: Quat,
}

impl Transform {
    pub const IDENTITY: Self = Self { translation: Vec3::ZERO, rotation: Quat::IDENTITY };

    /// A blended quaternion may be a little short, so one Newton step normalises it.
    #[inline]
    pub fn of(pose: &JointPose) -> Self {
        let rotation = Quat::from_array(pose.rotation);
        Self { translation: pose.translation.into(), rotation: rotation * (1.5 - 0.5 * rotation.length_squared()) }
    }

    /// Where it puts the point `local`.
    #[inline]
    pub fn place(self, local: Vec3) -> Vec3 {
        self.translation + self.rotation * local
    }
}

impl Mul for Transform {
    type Output = Self;

    #[inline]
    fn mul(self, local: Self) -> Self {
        Self { translation: self.place(local.translation), rotation: self.rotation * local.rotation }
    }
}

/// The part of `v` that lies in the floor's plane.
#[inline]
pub(super) fn level(v: Vec3) -> Vec3 {
    v * Vec3::new(1.0, 0.0, 1.0)
}

#[inline]
pub(super) fn smoothstep(x: f32) -> f32 {
    curve::smoothstep(x.into()) as f32
}

/// The rotation with these unnormalised parts. If both are 0 it is the identity.
#[inline]
pub(super) fn normalised_rotation(scalar: f32, vector: Vec3) -> Quat {
    Quat::from_vec4(vector.extend(scalar + 1e-18)).normalize()
}

#[inline]
pub(super) fn narrow(v: &geometry::Vec3) -> Vec3 {
    Vec3::new(v.x as f32, v.y as f32, v.z as f32)
}

#[inline]
pub(super) fn narrow_rotation(q: &geometry::Quat) -> Quat {
    Quat::from_array(q.coords.cast().into())
}

#[inline]
pub(super) fn widen(v: Vec3) -> geometry::Vec3 {
    geometry::Vec3::new(v.x.into(), v.y.into(), v.z.into())
}

#[inline]
pub(super) fn widen_rotation(q: Quat) -> geometry::Quat {
    geometry::Quat::new_unchecked(q.to_array().map(f64::from).into())
}
