//! A contact of any part of the body: a sphere that may bear on a surface, and may roll and slide on it.

use std::ops::Range;

use crate::environment::Floor;
use crate::humanoid::{BodySite, Humanoid};
use crate::motion::Pose;
use crate::motion::filter::runs;
use crate::motion::geometry::{Quat, Transform, UP, Vec3, place};

// Metres, for the reference adult.
/// A sphere bears weight only while it is at most this far above its surface. The shapes are a slim person's, without clothes.
pub const SKIN: f64 = 0.015;
/// Flesh gives this much, so a shape may be this far inside a surface.
pub const FLESH: f64 = 0.025;
/// In a written clip, a sphere this near to its surface touches it. It allows for the motion between knots.
const TOUCHING: f64 = 0.025;
/// A hand this near to a grip's point holds it.
pub(super) const GRIP_REACH: f64 = 0.08;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Plane {
    pub point: Vec3,
    /// A unit vector toward the body.
    pub normal: Vec3,
}

impl Plane {
    /// The signed distance of `point` from it.
    pub fn height(&self, point: &Vec3) -> f64 {
        self.normal.dot(&(point - self.point))
    }

    /// Its nearest point to `point`.
    pub fn under(&self, point: &Vec3) -> Vec3 {
        point - self.height(point) * self.normal
    }

    /// A rotation that takes up to its normal.
    pub fn tilt(&self) -> Quat {
        Quat::rotation_between(&UP, &self.normal).unwrap_or(Quat::from_euler_angles(std::f64::consts::PI, 0.0, 0.0))
    }
}

/// What a body contact bears on.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Surface {
    Floor,
    /// The face of a seat, a step or a wall, about the plane's point.
    Face(Plane),
    /// A level board that moves with the feet, through the plane's point.
    Board(Plane),
    /// A rail or a rung at this point. It can be pulled as well as pushed.
    Grip(Vec3),
    /// A grip that moves with the hand, as on a rope.
    Rope,
}

impl Surface {
    /// The word that reports use.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Floor => "floor",
            Self::Face(plane) if plane.normal.y > 0.5 => "ledge",
            Self::Face(_) => "wall",
            Self::Board(_) => "board",
            Self::Grip(_) => "grip",
            Self::Rope => "rope",
        }
    }

    /// Its plane, or `None` for one that is gripped.
    pub fn plane(&self, floor: &Floor) -> Option<Plane> {
        match *self {
            Self::Floor => Some(Plane { point: floor.origin, normal: floor.tilt() * UP }),
            Self::Face(plane) | Self::Board(plane) => Some(plane),
            Self::Grip(_) | Self::Rope => None,
        }
    }

    /// The point that places it, if it is neither the floor nor a rope.
    pub fn point(&self) -> Option<Vec3> {
        match *self {
            Self::Floor | Self::Rope => None,
            Self::Face(Plane { point, .. }) | Self::Board(Plane { point, .. }) | Self::Grip(point) => Some(point),
        }
    }

    /// The same after a rigid `motion`.
    pub fn moved(&self, motion: &Transform) -> Self {
        let moved = |plane: Plane| Plane { point: place(motion, &plane.point), normal: motion.rotation * plane.normal };
        match *self {
            Self::Floor | Self::Rope => *self,
            Self::Face(plane) => Self::Face(moved(plane)),
            Self::Board(plane) => Self::Board(moved(plane)),
            Self::Grip(point) => Self::Grip(place(motion, &point)),
        }
    }

    /// Whether it moves with the body, so that nothing slides on it.
    pub fn moves(&self) -> bool {
        matches!(self, Self::Board(_) | Self::Rope)
    }
}

/// An interval in which a site is near enough to a surface to bear on it. Whether it does so in a given frame is for the physics
/// to decide, unless the user has said that it does.
#[derive(Debug, Clone)]
pub struct BodyContact {
    pub site: BodySite,
    pub frames: Range<usize>,
    pub surface: Surface,
    /// Whether the user gave its surface. If not, any surface but the floor is assumed.
    pub is_given: bool,
    /// Whether the site must touch in every frame.
    pub is_required: bool,
    /// Whether it may slide as it does in the capture. If not, it only rolls and pivots.
    pub may_slide: bool,
}

impl BodyContact {
    /// A contact that the capture suggests.
    pub fn inferred(site: BodySite, frames: Range<usize>, surface: Surface) -> Self {
        Self { site, frames, surface, is_given: false, is_required: false, may_slide: true }
    }

    /// The point at which the force acts in the pose `world`, and the distance in metres of the site's sphere from the surface.
    pub fn locate(&self, body: &Humanoid, floor: &Floor, world: &Pose) -> (Vec3, f64) {
        let sphere = body.contact_sphere(self.site);
        let centre = sphere.position(world);
        match (self.surface.plane(floor), self.surface) {
            (Some(plane), _) => (plane.under(&centre), plane.height(&centre) - sphere.radius),
            (None, Surface::Grip(point)) => (centre, ((centre - point).norm() - GRIP_REACH * body.size()).max(0.0)),
            (None, _) => (centre, 0.0),
        }
    }

    /// The parts of it in which the site touches its surface in the motion `world`.
    pub fn touching(&self, body: &Humanoid, floor: &Floor, world: &[Pose]) -> Vec<Self> {
        self.parts(|frame| self.locate(body, floor, &world[frame]).1 < TOUCHING * body.size())
    }

    /// The parts of it in whose frames `holds`.
    pub fn parts(&self, holds: impl Fn(usize) -> bool) -> Vec<Self> {
        let first = self.frames.start;
        let part = |run: Range<usize>| Self { frames: first + run.start..first + run.end, ..*self };
        runs(self.frames.clone().map(holds)).into_iter().map(part).collect()
    }

    /// The displacement along the surface of the point of the site that touches it, from the pose `before` to `after`. It is zero
    /// for a site that rolls or pivots.
    pub fn slip(&self, body: &Humanoid, floor: &Floor, before: &Pose, after: &Pose) -> Vec3 {
        let Some(plane) = self.surface.plane(floor).filter(|_| !self.surface.moves()) else { return Vec3::zeros() };
        let sphere = body.contact_sphere(self.site);
        let turn = (after[sphere.parent].rotation * before[sphere.parent].rotation.inverse()).scaled_axis();
        let step = sphere.position(after) - sphere.position(before) - sphere.radius * turn.cross(&plane.normal);
        step - plane.normal.dot(&step) * plane.normal
    }
}
