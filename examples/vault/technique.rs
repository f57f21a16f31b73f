//! The numbers that make a handspring. `tools/vault/search.py` finds them, and writes `technique.json`.

use ballon_core::motion::geometry::{LEFT, Quat, turn};
use serde::Deserialize;

use crate::athletes::athlete::Anatomy;

/// Radians about the body's left from standing, alike on both sides. Flexion is negative in the shoulder and the hip, and positive
/// in the spine, the knee and the ankle's plantar flexion.
#[derive(Clone, Copy, Deserialize)]
pub struct Posture {
    /// In each of its joints.
    pub spine: f64,
    pub shoulder: f64,
    pub hip: f64,
    pub knee: f64,
    pub ankle: f64,
}

impl Posture {
    /// For each body, the angle of its joint, within its range.
    pub fn angles(&self, anatomy: &Anatomy) -> Vec<f64> {
        let mut angles = vec![0.0; anatomy.figure.bodies.len()];
        anatomy.spine.iter().for_each(|&body| angles[body] = self.spine);
        for (arm, leg) in anatomy.arms.iter().zip(&anatomy.legs) {
            angles[arm.upper] = self.shoulder;
            angles[leg.thigh] = self.hip;
            angles[leg.shin] = self.knee;
            angles[leg.foot] = self.ankle;
        }
        for (body, joint) in anatomy.figure.joints() {
            angles[body] = angles[body].clamp(joint.ranges[0].start, joint.ranges[0].end);
        }
        angles
    }

    pub fn rotations(&self, anatomy: &Anatomy) -> Vec<Quat> {
        self.angles(anatomy).into_iter().map(|angle| turn(&LEFT, angle)).collect()
    }
}

#[derive(Clone, Deserialize)]
pub struct Technique {
    /// In m/s.
    pub run_up: f64,
    /// From the end of the board to the middle of the horse, in metres.
    pub horse_distance: f64,
    /// The pelvis's forward pitch in the hurdle.
    pub lean: f64,
    pub hurdle: Posture,
    /// Seconds before the board at which the legs begin to punch it.
    pub punch_time: f64,
    pub board: Posture,
    /// The arms aim at the horse, and its `shoulder` is added to that.
    pub first_flight: Posture,
    pub horse: Posture,
    /// The time constant in seconds with which the setpoints go to that.
    pub horse_lag: f64,
    pub second_flight: Posture,
    /// Its `ankle` is from a level sole.
    pub reach: Posture,
    /// Seconds before touchdown at which the legs reach for the floor.
    pub reach_time: f64,
    /// Metres by which the capture point should be ahead of the feet at touchdown.
    pub capture_lead: f64,
    /// Radians of each joint for each radian by which the body would turn too far.
    pub hip_gain: f64,
    pub knee_gain: f64,
    pub shoulder_gain: f64,
    pub landing: LandingGains,
}

#[derive(Clone, Copy, Deserialize)]
pub struct LandingGains {
    /// On the height of the mass centre, in 1/s² and 1/s.
    pub stiffness: f64,
    pub damping: f64,
    /// The trunk's pitch in radians for each metre of crouch.
    pub lean: f64,
    /// On the trunk's pitch in N·m/rad, and on the angular momentum in 1/s.
    pub pitch_stiffness: f64,
    pub spin_damping: f64,
    /// The arms' angle until the body is still.
    pub shoulder: f64,
}
