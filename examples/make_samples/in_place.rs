//! The movements that start from standing on both feet.

use crate::curve::{Key, keyed};
use crate::figure::{Arm, Foot, Posture, SIDES, Vec3};

const STANDING_HEIGHT: f64 = 0.988;
const HALF_STANCE: f64 = 0.11;

/// Shifts weight from one foot to the other, breathes, and glances to each side.
pub fn stand(time: f64) -> Posture {
    let sway = keyed(time, &[(0.2, 0.0), (1.1, 0.03), (2.3, -0.022), (2.9, -0.01)]);
    let glance = keyed(time, &[(0.4, 0.0), (0.9, 22.0), (1.5, 22.0), (2.2, -12.0), (2.9, -4.0)]);
    let breath = (2.0 * time).sin();
    Posture {
        heading: 0.0,
        pelvis: Vec3::new(sway, STANDING_HEIGHT - 0.004, 0.035 + 0.004 * breath),
        pelvis_turn: [2.0, glance / 12.0, 50.0 * sway],
        chest_turn: [1.0 - 0.8 * breath, glance / 5.0, -20.0 * sway],
        head_turn: [2.0, glance, 0.0],
        arms: SIDES.map(|side| Arm {
            swing: -2.0 + 1.5 * (2.0 * time + side).sin(),
            out: 6.0,
            elbow: 16.0 + 2.0 * breath,
        }),
        feet: SIDES.map(|side| Foot::planted(side, Vec3::new(side * HALF_STANCE, 0.0, 0.0), 0.0)),
    }
}

/// Sits down on a chair that is not in the clip, rests, and stands up.
pub fn sit(time: f64) -> Posture {
    const TALL: f64 = STANDING_HEIGHT;
    // Time; the pelvis's distance and height; the trunk's bend; the upper arm's swing and the elbow's bend.
    const BODY: [[f64; 6]; 11] = [
        [0.2, 0.035, TALL, 2.0, -2.0, 15.0],
        [0.75, -0.1, 0.84, 26.0, 22.0, 28.0],
        [1.3, -0.29, 0.6, 42.0, 45.0, 45.0],
        [1.5, -0.33, 0.575, 36.0, 38.0, 50.0],
        [2.0, -0.35, 0.575, 4.0, 12.0, 62.0],
        [2.5, -0.35, 0.575, 4.0, 12.0, 62.0],
        [2.95, -0.33, 0.575, 36.0, 38.0, 50.0],
        [3.15, -0.27, 0.61, 44.0, 48.0, 42.0],
        [3.6, -0.08, 0.84, 26.0, 24.0, 28.0],
        [4.1, 0.03, 0.98, 4.0, 0.0, 16.0],
        [4.4, 0.035, TALL, 2.0, -2.0, 15.0],
    ];
    let body = |column: usize| keyed(time, &BODY.map(|key| (key[0], key[column])));
    Posture {
        heading: 0.0,
        pelvis: Vec3::new(0.0, body(2), body(1)),
        pelvis_turn: [0.7 * body(3), 0.0, 0.0],
        chest_turn: [1.15 * body(3), 0.0, 0.0],
        head_turn: [0.4 * body(3), 0.0, 0.0],
        arms: SIDES.map(|side| Arm { swing: body(4), out: 8.0, elbow: body(5) - 3.0 * side }),
        feet: SIDES.map(|side| Foot::planted(side, Vec3::new(side * HALF_STANCE, 0.0, 0.0), 0.0)),
    }
}

/// A standing broad jump.
pub fn jump(time: f64) -> Posture {
    const LENGTH: f64 = 1.2;
    const LIFTS: f64 = 1.1;
    const LANDS: f64 = 1.52;
    const TALL: f64 = STANDING_HEIGHT;
    // Time; the pelvis's distance and height; the trunk's bend; the upper arm's swing and the elbow's bend.
    const BODY: [[f64; 6]; 13] = [
        [0.15, 0.035, TALL, 2.0, -2.0, 15.0],
        [0.4, 0.025, 0.96, 8.0, 18.0, 22.0],
        [0.62, -0.03, 0.83, 32.0, -20.0, 14.0],
        [0.8, 0.0, 0.72, 48.0, -42.0, 12.0],
        [0.96, 0.15, 0.78, 40.0, 20.0, 22.0],
        [LIFTS, 0.39, 0.99, 20.0, 105.0, 42.0],
        [1.27, 0.68, 1.14, 12.0, 118.0, 45.0],
        [1.4, 0.88, 1.08, 15.0, 85.0, 38.0],
        [LANDS, 1.05, 0.92, 22.0, 55.0, 32.0],
        [1.69, 1.12, 0.74, 36.0, 60.0, 32.0],
        [1.9, 1.17, 0.83, 24.0, 40.0, 28.0],
        [2.15, LENGTH + 0.025, 0.965, 6.0, 8.0, 20.0],
        [2.4, LENGTH + 0.035, TALL, 2.0, -2.0, 15.0],
    ];
    let body = |column: usize| keyed(time, &BODY.map(|key| (key[0], key[column])));
    let pitch =
        keyed(time, &[(0.9, 0.0), (1.02, 14.0), (LIFTS, 48.0), (1.22, 66.0), (1.4, 18.0), (LANDS, 0.0), (2.0, 0.0)]);
    let foot = |side: f64| {
        let planted = |ahead: f64, pitch: f64| Foot::planted(side, Vec3::new(side * HALF_STANCE, 0.0, ahead), pitch);
        if !(LIFTS..LANDS).contains(&time) {
            return planted(if time < LIFTS { 0.0 } else { LENGTH }, pitch);
        }
        let (from, to) = (planted(0.0, 48.0).ankle, planted(LENGTH, 0.0).ankle);
        let ahead: [Key; 6] =
            [(LIFTS - 0.05, 0.02), (LIFTS, from.z), (1.24, 0.3), (1.38, 0.82), (1.48, 1.16), (LANDS, to.z)];
        let height: [Key; 6] =
            [(LIFTS - 0.05, 0.12), (LIFTS, from.y), (1.24, 0.39), (1.38, 0.37), (1.48, 0.16), (LANDS, to.y)];
        let toes = keyed(time, &[(LIFTS, 48.0), (1.2, 3.0), (LANDS, 0.0)]);
        Foot { ankle: Vec3::new(from.x, keyed(time, &height), keyed(time, &ahead)), pitch, toes }
    };
    Posture {
        heading: 0.0,
        pelvis: Vec3::new(0.0, body(2), body(1)),
        pelvis_turn: [0.7 * body(3), 0.0, 0.0],
        chest_turn: [1.15 * body(3), 0.0, 0.0],
        head_turn: [0.4 * body(3), 0.0, 0.0],
        // No one is quite symmetric.
        arms: SIDES.map(|side| Arm { swing: body(4) * (1.0 + 0.05 * side), out: 8.0, elbow: body(5) - 3.0 * side }),
        feet: SIDES.map(foot),
    }
}
