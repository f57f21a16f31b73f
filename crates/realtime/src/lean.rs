//! How a lean is shared between the ankles, the hips, the waist and the neck.
//!
//! A lean is a horizontal vector in metres: to first order, the displacement of the centre of mass. So the centre of pressure
//! moves by about as much, whichever joints produce it.

use super::lumped::{LeverArms, LumpedBody};
use super::single::{Quat, UP, Vec3, normalised_rotation};
use super::smoothing::soft_limit;

// Arrays of three are for a lean forward, backward and sideways. Arrays of two are for the forward and the sideways axis.
/// The legs' greatest tilt, in radians.
const ANKLE_LIMITS: [f32; 3] = [0.56, 0.5, 0.36];
/// The share of a limit at which a tilt starts to saturate.
const SATURATION_START: f32 = 0.7;
/// The trunk's greatest tilt, in radians.
const TRUNK_LIMITS: [f32; 3] = [1.25, 0.75, 0.65];
/// The neck's greatest turn against the trunk's tilt, in radians.
const NECK_LIMIT: f32 = 0.75;

// The ratios and shares below were fitted to the optimiser's motions.
/// Trunk tilt over leg tilt, when standing.
const STANDING_TRUNK_RATIOS: [f32; 3] = [0.9, 1.0, 0.3];
/// The same when walking. It is greater because the leg that the body leans away from is already fully extended.
const STRIDING_TRUNK_RATIOS: [f32; 3] = [2.8, 3.9, 0.55];
/// Pelvis tilt over trunk tilt.
const PELVIS_SHARES: [f32; 2] = [1.0, 0.7];
/// A free arm's tilt over trunk tilt.
const ARM_SHARE: f32 = 0.42;
/// Metres by which the reference adult sinks in a walk, for each radian that the legs tilt forward, and backward.
const SINK_RATES: [f32; 2] = [0.1, 0.45];

/// The rotation that a lean adds to each part, about the world's axes.
#[derive(Debug, Clone, Copy)]
pub(super) struct Tilt {
    pub legs: Quat,
    pub pelvis: Quat,
    pub trunk: Quat,
    pub head: Quat,
    /// For an arm whose hand holds nothing.
    pub arms: Quat,
    /// The forward part of the legs' tilt, in radians.
    pub legs_forward: f32,
    /// Metres by which a walker's knees let the hips down.
    pub sink: f32,
}

/// Radians of tilt along one horizontal axis.
struct TiltAngles {
    legs: f32,
    trunk: f32,
}

/// The map from a lean to a [`Tilt`], for one frame.
pub(super) struct LeanStrategy {
    /// Unit vectors forward and to the left.
    axes: [Vec3; 2],
    lever_arms: LeverArms,
    trunk_ratios: [f32; 3],
    pelvis_shares: [f32; 2],
    neck_share: f32,
    arm_share: f32,
    sink_rates: [f32; 2],
}

impl LeanStrategy {
    /// `forward` is a horizontal unit vector, and `striding` goes from 0 for a stand or a stroll to 1 for a full walk.
    pub fn new(body: &LumpedBody, forward: Vec3, rigidity: f32, striding: f32) -> Self {
        // A rigid body has every ratio at 1.
        let stiffened = |ratio: f32| ratio + rigidity * (1.0 - ratio);
        let trunk_ratio = |direction: usize| {
            let standing = STANDING_TRUNK_RATIOS[direction];
            stiffened(standing + striding * (STRIDING_TRUNK_RATIOS[direction] - standing))
        };
        Self {
            axes: [forward, UP.cross(forward)],
            lever_arms: body.lever_arms,
            trunk_ratios: std::array::from_fn(trunk_ratio),
            pelvis_shares: if body.waist.is_some() { PELVIS_SHARES.map(stiffened) } else { [1.0; 2] },
            neck_share: 1.0 - rigidity,
            arm_share: stiffened(ARM_SHARE),
            sink_rates: SINK_RATES.map(|rate| (1.0 - rigidity) * striding * rate * body.size),
        }
    }

    /// Solves `metres = lever_arms.legs · legs + lever_arms.trunk · trunk`. Each takes what the other's limit leaves.
    fn angles(&self, axis: usize, metres: f32) -> TiltAngles {
        let arms = self.lever_arms;
        let direction = direction(axis, metres);
        let ratio = self.trunk_ratios[direction];
        let trunk = saturated(ratio * metres.abs() / (arms.legs + ratio * arms.trunk), TRUNK_LIMITS[direction]);
        let legs =
            metres.signum() * saturated((metres.abs() - arms.trunk * trunk) / arms.legs, ANKLE_LIMITS[direction]);
        TiltAngles { legs, trunk: (metres - arms.legs * legs) / arms.trunk }
    }

    pub fn tilt(&self, lean: Vec3) -> Tilt {
        let [forward, sideways] = [0, 1].map(|axis| self.angles(axis, lean.dot(self.axes[axis])));
        // The quaternion (2, θ) has the rotation vector θ to second order, and needs no sine.
        let rotation =
            |forward: f32, sideways: f32| normalised_rotation(2.0, forward * self.axes[1] - sideways * self.axes[0]);
        // The head keeps its animated orientation, and so its gaze, as far as the neck allows.
        let head = |trunk: f32| trunk - self.neck_share * saturated(trunk.abs(), NECK_LIMIT).copysign(trunk);
        Tilt {
            legs: rotation(forward.legs, sideways.legs),
            pelvis: rotation(self.pelvis_shares[0] * forward.trunk, self.pelvis_shares[1] * sideways.trunk),
            trunk: rotation(forward.trunk, sideways.trunk),
            head: rotation(head(forward.trunk), head(sideways.trunk)),
            arms: rotation(self.arm_share * forward.trunk, self.arm_share * sideways.trunk),
            legs_forward: forward.legs,
            sink: self.sink_rates[direction(0, forward.legs)] * forward.legs.abs(),
        }
    }

    /// `lean`, clamped on each axis to what the ankles' and the trunk's limits allow.
    pub fn clamp(&self, lean: Vec3) -> Vec3 {
        let along = |axis: usize| {
            let metres = lean.dot(self.axes[axis]);
            let direction = direction(axis, metres);
            let trunk = TRUNK_LIMITS[direction];
            let legs = saturated(trunk, ANKLE_LIMITS[direction]);
            let limit = self.lever_arms.legs * legs + self.lever_arms.trunk * trunk;
            metres.clamp(-limit, limit) * self.axes[axis]
        };
        along(0) + along(1)
    }
}

fn saturated(radians: f32, limit: f32) -> f32 {
    soft_limit(radians, SATURATION_START * limit, limit)
}

/// The index for a lean of `metres` along `axis`: 0 is forward, 1 backward and 2 sideways.
fn direction(axis: usize, metres: f32) -> usize {
    if axis == 1 { 2 } else { usize::from(metres < 0.0) }
}
