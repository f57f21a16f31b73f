//! Keeping a planted foot from sliding.

use ballon_core::model::{Sole, SolePoint};
use ballon_core::motion::geometry::{Transform, UP, Vec3, level, place};

/// The time constant with which a lifted foot's correction and the hips' drop decay, in seconds.
pub(super) const RELEASE_TIME: f64 = 0.1;

/// The underside of the heel, the ball and the toe. A foot with no toe has its ball twice.
#[inline]
pub(super) fn sole_points(sole: &Sole, world: &[Transform]) -> [Vec3; 3] {
    let under = |point: &SolePoint| point.position(world) - point.flat.y * UP;
    [under(&sole.heel), under(&sole.ball), under(sole.toe.as_ref().unwrap_or(&sole.ball))]
}

/// The same after a rigid `motion` of the foot.
#[inline]
pub(super) fn moved_sole_points(sole: &Sole, world: &[Transform], motion: &Transform) -> [Vec3; 3] {
    [&sole.heel, &sole.ball, sole.toe.as_ref().unwrap_or(&sole.ball)]
        .map(|point| place(motion, &point.position(world)) - point.flat.y * UP)
}

/// The index of the lowest of `points`.
pub(super) fn lowest(points: &[Vec3; 3]) -> usize {
    Vec3::from(points.map(|point| point.y)).imin()
}

/// How a lifted foot's correction goes, in one frame.
#[derive(Debug, Clone, Copy)]
pub(super) struct Release {
    /// The factor toward which it is multiplied.
    pub decay: f64,
    /// The share of its last change that it keeps up, so that the foot's velocity does not jump as it lifts.
    pub inertia: f64,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct FootLock {
    /// The foot's horizontal displacement from its animated position.
    correction: Vec3,
    /// That displacement's change in the last frame.
    change: Vec3,
    /// Its [`sole_points`] in the last frame, if it was down.
    planted: Option<[Vec3; 3]>,
}

impl FootLock {
    /// How far it is held from its animated position, if it is planted.
    pub fn strain(&self) -> Option<Vec3> {
        self.planted.map(|_| self.correction)
    }

    pub fn is_planted(&self) -> bool {
        self.planted.is_some()
    }

    /// The displacement that holds the lowest of a planted sole's `points` where it was in the last frame, up to `most` metres.
    pub fn hold(&mut self, points: [Vec3; 3], is_down: bool, release: Release, most: f64) -> Vec3 {
        let correction = match self.planted {
            Some(planted) if is_down => {
                level(&(planted[lowest(&points)] - points[lowest(&points)])).cap_magnitude(most)
            }
            _ => self.correction + ((release.decay - 1.0) * self.correction).lerp(&self.change, release.inertia),
        };
        (self.change, self.correction) = (correction - self.correction, correction);
        self.planted = is_down.then(|| points.map(|point| point + self.correction));
        self.correction
    }
}
