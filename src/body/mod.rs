//! What a clip means: units, up axis, body parts, masses, floor and contacts.

mod axes;
mod capture;
mod contacts;
mod feet;
mod masses;
mod names;
mod rig;
mod space;
mod stage;

pub(crate) use capture::{Capture, Hints, Misfit, leads_with_rest_pose};
pub(crate) use contacts::{BEARING_HEIGHT, Footprint, Support, flights};
pub(crate) use feet::{Sole, SolePoint};
pub(crate) use masses::{MassBlock, Part, Segment};
pub(crate) use rig::{Limb, Rig};
pub(crate) use space::{Space, UpAxis};
pub(crate) use stage::Stage;

use crate::motion::geometry::{Quat, Transform, Vec3};

/// Gravity on Earth in m/s². Captures are taken to be made in it, and body weights are measured in it.
pub(crate) const EARTH_GRAVITY: f64 = 9.81;

/// The height in metres of the adult to whom this crate's lengths refer; they scale with [`Body::size`].
const REFERENCE_STATURE: f64 = 1.741;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn name(self) -> &'static str {
        ["left", "right"][self.index()]
    }
}

/// A skeleton seen as a human body, in metres and kilograms.
#[derive(Debug, Clone)]
pub(crate) struct Body {
    pub rig: Rig,
    pub stature: f64,
    pub mass: f64,
    pub segments: Vec<Segment>,
    pub soles: [Sole; 2],
    /// For each joint, its left, up and forward directions in its own frame, as they would be when standing.
    pub axes: Vec<Quat>,
}

impl Body {
    /// Stature as a multiple of the reference adult's.
    pub fn size(&self) -> f64 {
        self.stature / REFERENCE_STATURE
    }

    pub fn mass_centre(&self, world: &[Transform]) -> Vec3 {
        self.segments.iter().map(|s| s.block.mass * s.block.moved(&world[s.joint]).centre).sum::<Vec3>() / self.mass
    }

    /// The left, up and forward directions of `joint` in the world.
    pub fn orientation(&self, world: &[Transform], joint: usize) -> Quat {
        world[joint].rotation * self.axes[joint]
    }

    /// How far the middle joint of `limb` is turned about its hinge, in radians: a bent knee is positive, a bent
    /// elbow negative.
    pub fn bend(&self, world: &[Transform], limb: &Limb) -> f64 {
        let lower = self.orientation(world, limb.root).inverse() * limb.bones(world)[1];
        (-lower.z).atan2(-lower.y)
    }
}
