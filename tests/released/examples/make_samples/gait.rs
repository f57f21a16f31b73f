//! Walking and running. A foot's phase runs from 0 at its landing to 1 at its next.

use std::f64::consts::TAU;

use crate::curve::{Key, keyed};
use crate::figure::{Arm, Foot, Posture, SIDES, Vec3};

pub struct Gait {
    /// Seconds for two steps, and m/s.
    period: f64,
    speed: f64,
    /// The left foot's phase when the clip starts.
    start: f64,
    /// The phase at which a foot lifts.
    lift: f64,
    /// Where a flat foot's ankle is, from the pelvis at its landing: to its own side, and ahead.
    footfall: (f64, f64),
    /// The foot's pitch through its stance.
    roll: &'static [Key],
    /// Through the swing: the phase, the ankle's distance ahead of the pelvis, its height, and the foot's pitch.
    swing: &'static [[f64; 4]],
    /// The pelvis's mean height, its bounce, and the phase at which it is lowest.
    height: (f64, f64, f64),
    sway: f64,
    lean: f64,
    twist: f64,
    /// The upper arm's mean swing and its reach; the same for the elbow; and the phase at which the arm is furthest back.
    arm: [f64; 5],
}

pub const WALK: Gait = Gait {
    period: 1.1,
    speed: 1.3,
    start: 0.25,
    lift: 0.61,
    footfall: (0.07, 0.29),
    roll: &[(-0.03, -21.0), (0.03, -11.0), (0.09, 0.0), (0.33, 0.0), (0.48, 16.0), (0.61, 50.0), (0.68, 62.0)],
    swing: &[[0.7, -0.35, 0.235, 56.0], [0.8, -0.05, 0.155, 17.0], [0.91, 0.27, 0.115, -14.0]],
    height: (0.967, 0.016, 0.03),
    sway: 0.018,
    lean: 3.0,
    twist: 5.0,
    arm: [-3.0, 15.0, 24.0, 10.0, 0.0],
};

pub const RUN: Gait = Gait {
    period: 0.74,
    speed: 3.4,
    start: 0.08,
    lift: 0.26,
    footfall: (0.045, 0.2),
    roll: &[(-0.03, -5.0), (0.03, 0.0), (0.12, 0.0), (0.2, 17.0), (0.26, 44.0), (0.34, 75.0)],
    swing: &[[0.38, -0.53, 0.38, 85.0], [0.55, -0.38, 0.47, 92.0], [0.73, 0.03, 0.32, 40.0], [0.9, 0.32, 0.2, -4.0]],
    height: (0.965, 0.045, 0.125),
    sway: 0.008,
    lean: 9.0,
    twist: 6.0,
    arm: [-14.0, 30.0, 92.0, 14.0, -0.12],
};

impl Gait {
    pub fn posture(&self, time: f64) -> Posture {
        let phase = self.start + time / self.period;
        // Peaks when the left foot's phase is `at`.
        let wave = |at: f64| (TAU * (phase - at)).cos();
        let ([swing, reach, elbow, elbow_reach, back], mid_stance) = (self.arm, self.lift / 2.0);
        let height = self.height.0 - self.height.1 * (2.0 * TAU * (phase - self.height.2)).cos();
        Posture {
            heading: 0.0,
            pelvis: Vec3::new(self.sway * wave(mid_stance), height, self.speed * time),
            pelvis_turn: [self.lean, -self.twist * wave(back), 3.5 * wave(0.15)],
            chest_turn: [self.lean, self.twist * wave(back) * self.speed / 2.0, -wave(0.2)],
            head_turn: [self.lean / 3.0, wave(back), 0.0],
            arms: SIDES.map(|side| Arm {
                swing: swing - side * reach * wave(back),
                out: 5.0 + elbow / 10.0,
                elbow: elbow - side * elbow_reach * wave(back + 0.04),
            }),
            feet: SIDES.map(|side| self.foot(side, (phase + (1.0 - side) / 4.0).fract(), self.speed * time)),
        }
    }

    fn foot(&self, side: f64, phase: f64, pelvis_ahead: f64) -> Foot {
        const NEAR: f64 = 0.02;
        let stride = self.speed * self.period;
        let landed = pelvis_ahead - stride * phase;
        let planted = |phase: f64, strides: f64| {
            let place = Vec3::new(side * self.footfall.0, 0.0, landed + strides * stride + self.footfall.1);
            Foot::planted(side, place, keyed(phase, self.roll))
        };
        if phase <= self.lift {
            return planted(phase, 0.0);
        }
        // Keys from within both stances make the swing leave and arrive at their speeds.
        let leaving = [self.lift - NEAR, self.lift].map(|at| (at, planted(at, 0.0)));
        let arriving = [0.0, NEAR].map(|at| (1.0 + at, planted(at, 1.0)));
        let swinging = self.swing.iter().map(|&[at, ahead, height, pitch]| {
            (
                at,
                Foot {
                    ankle: Vec3::new(side * (self.footfall.0 + 0.025), height, landed + stride * at + ahead),
                    pitch,
                    toes: 4.0,
                },
            )
        });
        let feet: Vec<(f64, Foot)> = leaving.into_iter().chain(swinging).chain(arriving).collect();
        let follow = |part: &dyn Fn(&Foot) -> f64| {
            keyed(phase, &feet.iter().map(|(at, foot)| (*at, part(foot))).collect::<Vec<Key>>())
        };
        Foot {
            ankle: Vec3::from_fn(|axis, _| follow(&|foot| foot.ankle[axis])),
            pitch: follow(&|foot| foot.pitch),
            toes: follow(&|foot| foot.toes),
        }
    }
}
