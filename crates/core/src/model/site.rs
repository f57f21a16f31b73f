//! Contact sites: the places on a model that can bear on a surface.

use super::LinkId;
use crate::motion::geometry::{Quat, Transform, Vec3, place};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SiteKind {
    /// It rolls from heel to toe, and is kept clear of the ground between contacts.
    Foot,
    /// It bears weight on a pad under one point.
    Hand,
}

/// A place on a model's links that can push on a surface. A [`Footprint`](crate::contact::Footprint) says when and where it does.
#[derive(Debug, Clone)]
pub struct ContactSite {
    pub name: String,
    pub kind: SiteKind,
    pub sole: Sole<LinkId>,
}

impl ContactSite {
    /// The distinct points of its sole, each with a name.
    pub fn named_points(&self) -> Vec<(&'static str, &SolePoint<LinkId>)> {
        match self.kind {
            SiteKind::Foot => ["heel", "ball", "toe"].into_iter().zip(self.sole.points()).collect(),
            SiteKind::Hand => vec![("wrist", &self.sole.ball)],
        }
    }
}

/// A point about which a sole can pivot, fixed to its `parent`: a joint of a skeleton, or a link of a model.
#[derive(Debug, Clone, Copy)]
pub struct SolePoint<Parent = usize> {
    pub parent: Parent,
    /// Its position in the parent's frame.
    pub local: Vec3,
    /// The sole's left, up and forward directions in the parent's frame.
    pub axes: Quat,
    /// Its position when the sole lies flat: left, up and forward of the ground under the ball.
    pub flat: Vec3,
}

impl SolePoint {
    /// Its position when the skeleton's joints are at `world`.
    #[inline]
    pub fn position(&self, world: &[Transform]) -> Vec3 {
        place(&world[self.parent], &self.local)
    }

    /// The height of the level ground on which it would rest.
    pub fn ground(&self, world: &[Transform]) -> f64 {
        self.position(world).y - self.flat.y
    }

    /// The same point on a link that has its joint's frame.
    pub fn on_link(&self, link: LinkId) -> SolePoint<LinkId> {
        SolePoint { parent: link, local: self.local, axes: self.axes, flat: self.flat }
    }
}

/// The bearing surface of a contact site. Lengths are in metres.
#[derive(Debug, Clone)]
pub struct Sole<Parent = usize> {
    pub heel: SolePoint<Parent>,
    pub ball: SolePoint<Parent>,
    /// The tip of the toes, if they bend.
    pub toe: Option<SolePoint<Parent>>,
    /// How far the sole reaches ahead of its ball.
    pub toe_length: f64,
    pub half_width: f64,
    /// The length of the pads under the heel and the ball.
    pub pad: f64,
}

impl Sole {
    /// The height of the level ground on which its lowest point would rest.
    pub fn ground(&self, world: &[Transform]) -> f64 {
        self.points().map(|point| point.ground(world)).fold(f64::INFINITY, f64::min)
    }
}

impl<Parent> Sole<Parent> {
    /// How far ahead of the ball the back edge is. It is negative.
    pub fn back_edge(&self) -> f64 {
        self.heel.flat.z - self.pad / 4.0
    }

    /// The corners of its print, in the frame of [`SolePoint::flat`].
    pub fn outline(&self) -> [Vec3; 6] {
        let (heel, tip) = (self.back_edge(), self.toe_length);
        [(0.7, heel), (1.0, 0.0), (0.5, tip), (-0.5, tip), (-1.0, 0.0), (-0.7, heel)]
            .map(|(left, ahead)| Vec3::new(left * self.half_width, 0.0, ahead))
    }

    /// The heel, the ball and any toe, in that order.
    pub fn points(&self) -> impl Iterator<Item = &SolePoint<Parent>> {
        [&self.heel, &self.ball].into_iter().chain(&self.toe)
    }

    /// A sole of the same size, with each point replaced by `change(point)`.
    pub fn map_points<Other>(&self, change: impl Fn(&SolePoint<Parent>) -> SolePoint<Other>) -> Sole<Other> {
        Sole {
            heel: change(&self.heel),
            ball: change(&self.ball),
            toe: self.toe.as_ref().map(change),
            toe_length: self.toe_length,
            half_width: self.half_width,
            pad: self.pad,
        }
    }
}

/// A sphere that can bear on a surface, in the frame of its `parent`: a link of a model, or a joint of a skeleton.
#[derive(Debug, Clone, Copy)]
pub struct ContactSphere<Parent = LinkId> {
    pub parent: Parent,
    pub centre: Vec3,
    pub radius: f64,
}

impl ContactSphere<usize> {
    /// Its centre when the skeleton's joints are at `world`.
    #[inline]
    pub fn position(&self, world: &[Transform]) -> Vec3 {
        place(&world[self.parent], &self.centre)
    }
}
