//! Key poses with no crouch, no push and no flight between them.

use crate::figure::{Arm, Foot, Posture, SIDES, Vec3};

/// Upright `ahead` metres on, with the feet `height` off the floor and drawn up by `tuck` more.
fn key(ahead: f64, heading: f64, [height, tuck]: [f64; 2], arms: Arm) -> Posture {
    Posture {
        heading,
        pelvis: Vec3::new(0.0, 0.98 + height, ahead + 0.035),
        pelvis_turn: [2.0, 0.0, 0.0],
        chest_turn: [2.0, 0.0, 0.0],
        head_turn: [2.0, 0.0, 0.0],
        arms: [arms; 2],
        feet: SIDES.map(|side| Foot::planted(side, Vec3::new(side * 0.11, height + tuck, ahead), 0.0)),
    }
}

const HANGING: Arm = Arm { swing: 0.0, out: 7.0, elbow: 16.0 };
const READY: Arm = Arm { swing: 5.0, out: 12.0, elbow: 55.0 };

pub fn hops() -> Vec<Posture> {
    let places = [(0.0, HANGING), (0.0, READY), (0.6, READY), (1.25, READY), (2.1, READY), (2.1, HANGING)];
    places.map(|(ahead, arms)| key(ahead, 0.0, [0.0; 2], arms)).into()
}

pub fn turning_jump() -> Vec<Posture> {
    vec![
        key(0.0, 0.0, [0.0; 2], HANGING),
        key(0.0, 0.0, [0.0; 2], READY),
        key(0.2, 90.0, [0.3, 0.1], Arm { swing: 20.0, out: 10.0, elbow: 90.0 }),
        key(0.4, 180.0, [0.0; 2], Arm { out: 35.0, ..READY }),
        key(0.4, 180.0, [0.0; 2], HANGING),
    ]
}
