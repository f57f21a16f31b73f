//! A footprint: when a foot or a hand is down, on which part, and where.

use std::ops::Range;

use super::Plane;
use crate::humanoid::Extremity;
use crate::model::{Sole, SolePoint};
use crate::motion::Pose;
use crate::motion::filter::median_point;
use crate::motion::geometry::{FORWARD, Quat, Transform, UP, Vec3, place, transform, turn, yaw_of};

/// The part of a foot that is on the ground.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Support {
    Heel,
    Flat,
    /// The ball and the toes, with the heel raised.
    Ball,
    Toe,
}

impl Support {
    pub fn name(self) -> &'static str {
        ["heel", "flat", "ball", "toe"][self as usize]
    }

    /// Where the centre of pressure can lie, in metres ahead of the ball.
    pub fn patch<Parent>(self, sole: &Sole<Parent>) -> Range<f64> {
        let (heel, pad) = (sole.heel.flat.z, sole.pad);
        match self {
            Self::Heel => sole.back_edge()..heel + pad,
            Self::Flat => sole.back_edge()..sole.toe_length,
            Self::Ball => -pad..sole.toe_length,
            Self::Toe => sole.toe_length - pad..sole.toe_length + pad / 4.0,
        }
    }

    /// The point that stays put for as long as this support lasts.
    pub fn pivot<Parent>(self, sole: &Sole<Parent>) -> &SolePoint<Parent> {
        match self {
            Self::Heel => &sole.heel,
            Self::Flat | Self::Ball => &sole.ball,
            Self::Toe => sole.toe.as_ref().unwrap_or(&sole.ball),
        }
    }
}

/// One contact: a site held against a plane over some frames.
#[derive(Debug, Clone)]
pub struct Footprint {
    /// The contact site.
    pub limb: Extremity,
    pub frames: Range<usize>,
    /// One for each of the frames.
    pub supports: Vec<Support>,
    /// The ground under the ball of the foot.
    pub position: Vec3,
    /// The way the foot points, in radians to the left.
    pub yaw: f64,
    /// The rotation from level to the plane, applied after the yaw.
    pub tilt: Quat,
    /// Whether the solver may put it elsewhere on the floor.
    pub free: bool,
    /// Whether the user has put it down.
    pub is_given: bool,
}

impl Footprint {
    /// The frame in which [`SolePoint::flat`] is given.
    pub fn placement(&self) -> Transform {
        transform(self.position, self.tilt * turn(&UP, self.yaw))
    }

    /// The same after a rigid `motion` that keeps the vertical.
    pub fn moved(&self, motion: &Transform) -> Self {
        Self {
            position: place(motion, &self.position),
            yaw: self.yaw + yaw_of(&(motion * FORWARD)),
            tilt: motion.rotation * self.tilt * motion.rotation.inverse(),
            ..self.clone()
        }
    }

    pub fn plane(&self) -> Plane {
        Plane { point: self.position, normal: self.tilt * UP }
    }

    pub fn target<Parent>(&self, point: &SolePoint<Parent>) -> Vec3 {
        place(&self.placement(), &point.flat)
    }

    /// Each frame with its support.
    pub fn steps(&self) -> impl Iterator<Item = (usize, Support)> + Clone + '_ {
        self.frames.clone().zip(self.supports.iter().copied())
    }

    /// The position and the yaw that best fit the foot in `world` during these frames.
    pub fn measure(&self, sole: &Sole, world: &[Pose]) -> (Vec3, f64) {
        let is_firm = |support: Support| matches!(support, Support::Flat | Support::Ball);
        let any_firm = self.supports.iter().copied().any(is_firm);
        let firm = self.steps().filter(|(_, support)| is_firm(*support) || !any_firm);
        let ahead = |pose: &Pose| self.tilt.inverse() * (sole.ball.position(pose) - sole.heel.position(pose));
        let yaw = yaw_of(&firm.clone().map(|(frame, _)| ahead(&world[frame])).sum());
        let position = median_point(firm.map(|(frame, support)| {
            let pivot = support.pivot(sole);
            pivot.position(&world[frame]) - self.tilt * turn(&UP, yaw) * pivot.flat
        }));
        (position, yaw)
    }

    /// The union of the [patches](Support::patch) that are down within `reach` frames of `frame`.
    pub fn patch(&self, sole: &Sole, frame: usize, reach: usize) -> Option<Range<f64>> {
        let supports = (frame.saturating_sub(reach)..=frame + reach).filter_map(|near| self.support(near));
        supports.map(|support| support.patch(sole)).reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))
    }

    pub fn support(&self, frame: usize) -> Option<Support> {
        self.supports.get(frame.checked_sub(self.frames.start)?).copied()
    }
}
