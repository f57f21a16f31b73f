use ballon_core::model::Probe;
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::weights::scale;

/// The centre of mass leaves the ground fast enough to peak at a given height: `y + v |v| / 2g = y*`. In this form the
/// row depends only on the flight's first interval, and so stays in the band.
pub struct Apexes {
    pub centre_of_mass: Probe,
    /// For each flight, the last knot on the ground and `y*` in metres.
    pub heights: Vec<(usize, f64)>,
}

impl Term for Apexes {
    fn description(&self) -> &'static str {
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
            let by_speed = scale::APEX * speed.abs() / gravity;
            let gradients =
                [(knot, scale::APEX - by_speed / step), (knot + 1, by_speed / step)].map(|(knot, factor)| {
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
                scale::APEX * (start + speed * speed.abs() / (2.0 * gravity) - height),
                by_joints.chain(by_time),
            );
        }
    }
}
