use ballon_core::model::Probe;
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};

/// Rows for each metre.
const SCALE: f64 = 3.0;

/// The mass centre leaves the ground fast enough to peak at a given height: `y + v |v| / 2g = y*`. Put so, the whole
/// flight's height needs only its first interval.
pub struct Apexes {
    pub centre_of_mass: Probe,
    /// The last knot on the ground, and the height.
    pub heights: Vec<(usize, f64)>,
}

impl Term for Apexes {
    fn name(&self) -> &'static str {
        "the jump's height"
    }

    fn cause(&self) -> &'static str {
        "strength"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        for &(knot, height) in self.heights.iter().filter(|(knot, _)| *knot == at.knot) {
            let (gravity, step) = (at.transcription.environment.gravity, at.transcription.step(at.x, knot));
            let (start, rise) = (
                at.poses[knot].centre_of_mass.y,
                at.poses[knot + 1].centre_of_mass.y - at.poses[knot].centre_of_mass.y,
            );
            let speed = rise / step + gravity * step / 2.0;
            let by_speed = SCALE * speed.abs() / gravity;
            let gradients = [(knot, SCALE - by_speed / step), (knot + 1, by_speed / step)].map(|(knot, factor)| {
                (
                    at.transcription.layout.joints(knot),
                    factor,
                    at.poses[knot].jacobian(at.transcription.model(), &self.centre_of_mass),
                )
            });
            let by_joints = gradients.iter().flat_map(|(first, factor, gradient)| {
                gradient.entries().map(move |(dof, derivative)| (first + dof.index(), factor * derivative.y))
            });
            let by_time = at
                .transcription
                .layout
                .stretch(knot)
                .map(|stretch| (stretch, by_speed * (gravity * step / 2.0 - rise / step)));
            rows.push(
                RowKind::Equality,
                SCALE * (start + speed * speed.abs() / (2.0 * gravity) - height),
                by_joints.chain(by_time),
            );
        }
    }
}
