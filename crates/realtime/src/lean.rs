//! How a lean is shared between the ankles, the hips and the waist.
//!
//! A lean is a level vector: about the metres by which it moves the mass centre. So the centre of pressure moves by about
//! as much, whichever joints take it.

use ballon_core::motion::geometry::{Quat, UP, Vec3};

use super::ease::soft_limit;
use super::figure::LumpedBody;
use super::limb::unit;

// Radians, forward, back and aside.
/// The legs lean freely up to `EASY_SHARE` of this, and never past it.
const ANKLE_LIMITS: [f64; 3] = [0.56, 0.5, 0.36];
const EASY_SHARE: f64 = 0.7;
/// The trunk's greatest tilt.
const TRUNK_LIMITS: [f64; 3] = [1.25, 0.75, 0.65];
// How far the trunk tips for each radian that the legs do, forward, back and aside. These and the shares below were fitted
// to the optimiser's motions.
const STANDING_TRUNK: [f64; 3] = [0.9, 0.9, 0.3];
/// A trailing leg is at full stretch already.
const STRIDING_TRUNK: [f64; 3] = [3.0, 1.3, 0.4];
/// The share of the trunk's tilt that the pelvis takes, along and across, and that a free arm takes.
const PELVIS_SHARES: [f64; 2] = [1.0, 0.4];
const ARM_SHARE: f64 = 0.5;

/// Turns in the world.
#[derive(Debug, Clone, Copy)]
pub(super) struct Tilt {
    pub legs: Quat,
    pub pelvis: Quat,
    pub trunk: Quat,
    /// A free arm's.
    pub arms: Quat,
    /// The legs' angle forward.
    pub forward: f64,
}

pub(super) struct LeanStrategy {
    /// Forward and left.
    axes: [Vec3; 2],
    levers: [f64; 2],
    trunk_leans: [f64; 3],
    pelvis_shares: [f64; 2],
    arm_share: f64,
}

impl LeanStrategy {
    /// `forward` is a level unit vector, and `striding` goes from 0 for a stand to 1 for a walk.
    pub fn new(figure: &LumpedBody, forward: Vec3, rigidity: f64, striding: f64) -> Self {
        let stiffened = |share: f64| share + rigidity * (1.0 - share);
        let trunk_leans = [0, 1, 2]
            .map(|way| stiffened(STANDING_TRUNK[way] + striding * (STRIDING_TRUNK[way] - STANDING_TRUNK[way])));
        let (pelvis_shares, arm_share) =
            (if figure.waist.is_some() { PELVIS_SHARES.map(stiffened) } else { [1.0; 2] }, stiffened(ARM_SHARE));
        Self { axes: [forward, UP.cross(&forward)], levers: figure.levers, trunk_leans, pelvis_shares, arm_share }
    }

    /// The legs' and the trunk's angles for a lean of `metres` along `axis`. The hips take what the ankles cannot.
    fn angles(&self, axis: usize, metres: f64) -> [f64; 2] {
        let ([by_legs, by_trunk], limit) = (self.levers, ANKLE_LIMITS[way(axis, metres)]);
        let wanted = metres.abs() / (by_legs + self.trunk_leans[way(axis, metres)] * by_trunk);
        let legs = metres.signum() * soft_limit(wanted, EASY_SHARE * limit, limit);
        [legs, (metres - by_legs * legs) / by_trunk]
    }

    pub fn tilt(&self, lean: &Vec3) -> Tilt {
        let angles = [0, 1].map(|axis| self.angles(axis, lean.dot(&self.axes[axis])));
        let toward = |angle: &dyn Fn(usize) -> f64| unit(2.0, angle(0) * self.axes[1] - angle(1) * self.axes[0]);
        Tilt {
            legs: toward(&|axis| angles[axis][0]),
            pelvis: toward(&|axis| self.pelvis_shares[axis] * angles[axis][1]),
            trunk: toward(&|axis| angles[axis][1]),
            arms: toward(&|axis| self.arm_share * angles[axis][1]),
            forward: angles[0][0],
        }
    }

    /// `lean`, or as much of it as the body has.
    pub fn limited(&self, lean: &Vec3) -> Vec3 {
        let along = |axis: usize| {
            let metres = lean.dot(&self.axes[axis]);
            let (ankles, trunk) = (ANKLE_LIMITS[way(axis, metres)], TRUNK_LIMITS[way(axis, metres)]);
            let legs = soft_limit(trunk / self.trunk_leans[way(axis, metres)].max(1.0), EASY_SHARE * ankles, ankles);
            let most = self.levers[0] * legs + self.levers[1] * trunk;
            metres.clamp(-most, most) * self.axes[axis]
        };
        along(0) + along(1)
    }
}

/// Forward, back or aside.
fn way(axis: usize, metres: f64) -> usize {
    if axis == 1 { 2 } else { usize::from(metres < 0.0) }
}
