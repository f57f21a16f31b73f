use std::f64::consts::{PI, SQRT_2};
use std::sync::LazyLock;

use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::weights::scale;

/// The friction cone is replaced by an inscribed pyramid with this many faces, so that every row is linear.
const FACES: usize = 8;
static NORMALS: LazyLock<[(f64, f64); FACES]> =
    LazyLock::new(|| std::array::from_fn(|face| ((2 * face + 1) as f64 * PI / FACES as f64).sin_cos()));

/// The contact wrench cone. The force is within the friction pyramid, the centre of pressure is under the part of the
/// foot that is down, and the twisting moment is within what friction on that patch can give. A body contact has the pyramid alone.
pub struct Friction;

impl Term for Friction {
    fn description(&self) -> &'static str {
        "the ground's force within friction and under its soles"
    }

    fn cause(&self) -> &'static str {
        "friction"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let mut at_least_zero = |scale: f64, terms: &[(usize, f64)]| {
            let value: f64 = terms.iter().map(|&(variable, factor)| factor * at.x[variable]).sum();
            rows.push(
                RowKind::Inequality,
                scale * value,
                terms.iter().map(|&(variable, factor)| (variable, scale * factor)),
            );
        };
        let friction = at.transcription.environment.friction;
        let grip = friction * (PI / FACES as f64).cos();
        let on_soles = at.transcription.contacts(at.knot).map(|(_, first)| first);
        let on_planes = at.transcription.body_contacts(at.knot).filter(|(contact, _)| contact.plane.is_some());
        for first in on_soles.chain(on_planes.map(|(_, first)| first)) {
            for (sin, cos) in *NORMALS {
                at_least_zero(1.0, &[(first, -sin), (first + 1, grip), (first + 2, -cos)]);
            }
        }
        for (contact, first) in at.transcription.contacts(at.knot) {
            let [left, up, forward, pitch, twist, roll] = std::array::from_fn(|index| first + index);
            // Pressure `d` ahead of the ball and `s` to its left gives a pitch of `−d·up` and a roll of `s·up`.
            let sole = at.transcription.model().sole(contact.sole);
            let patch = contact.support.patch(sole);
            at_least_zero(scale::CONTACT_MOMENT, &[(up, patch.end), (pitch, 1.0)]);
            at_least_zero(scale::CONTACT_MOMENT, &[(up, -patch.start), (pitch, -1.0)]);
            // About the patch's middle, for half sides `a` and `b` (Caron, Pham and Nakamura, 2015):
            // `±√2·twist ≤ μ(a + b)·up − |b·forward ± μ·roll| − |a·left ± μ·pitch|`. That is for square cones, whose
            // corners are √2 times too far out.
            let (middle, a, b) = ((patch.start + patch.end) / 2.0, (patch.end - patch.start) / 2.0, sole.half_width);
            for sign in [1.0, -1.0] {
                at_least_zero(scale::CONTACT_MOMENT, &[(up, b), (roll, sign)]);
                for (along, across) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
                    let turning = sign * grip;
                    at_least_zero(
                        scale::CONTACT_MOMENT,
                        &[
                            (left, sign * SQRT_2 * middle + across * a),
                            (up, grip * (a + b) + across * turning * middle),
                            (forward, along * b),
                            (pitch, across * turning),
                            (twist, -sign * SQRT_2),
                            (roll, along * turning),
                        ],
                    );
                }
            }
        }
    }
}
