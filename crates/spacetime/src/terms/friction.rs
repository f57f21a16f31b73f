use std::f64::consts::PI;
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
            let [left, up, _, pitch, twist, roll] = std::array::from_fn(|index| first + index);
            // Pressure `d` ahead of the ball and `s` to its left gives a pitch of `−d·up` and a roll of `s·up`.
            let sole = at.transcription.model().sole(contact.sole);
            let patch = contact.support.patch(sole);
            at_least_zero(scale::CONTACT_MOMENT, &[(up, patch.end), (pitch, 1.0)]);
            at_least_zero(scale::CONTACT_MOMENT, &[(up, -patch.start), (pitch, -1.0)]);
            let middle = (patch.start + patch.end) / 2.0;
            let radius = sole.half_width.hypot((patch.end - patch.start) / 2.0);
            for sign in [1.0, -1.0] {
                at_least_zero(scale::CONTACT_MOMENT, &[(up, sole.half_width), (roll, sign)]);
                // Sideways force uses the same friction, so the twist gets only half of what the corners could give.
                at_least_zero(
                    scale::CONTACT_MOMENT,
                    &[(left, -sign * middle), (up, friction * radius / 2.0), (twist, sign)],
                );
            }
        }
    }
}
