use ballon_solver::{Kind, Rows};

use super::{At, Term};
use crate::character::Probe;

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

    fn limit(&self) -> &'static str {
        "strength"
    }

    fn add_rows(&self, at: &At<'_>, rows: &mut Rows) {
        for &(knot, height) in self.heights.iter().filter(|(knot, _)| *knot == at.knot) {
            let (gravity, step) = (at.scene.environment.gravity, at.scene.step(at.x, knot));
            let (start, rise) = (
                at.poses[knot].centre_of_mass.y,
                at.poses[knot + 1].centre_of_mass.y - at.poses[knot].centre_of_mass.y,
            );
            let speed = rise / step + gravity * step / 2.0;
            let by_speed = SCALE * speed.abs() / gravity;
            let gradients = [(knot, SCALE - by_speed / step), (knot + 1, by_speed / step)].map(|(knot, factor)| {
                (
                    at.scene.layout.joints(knot),
                    factor,
                    at.poses[knot].gradient(at.scene.character(), &self.centre_of_mass),
                )
            });
            let by_joints = gradients.iter().flat_map(|(first, factor, gradient)| {
                gradient.entries().map(move |(dof, slope)| (first + dof, factor * slope.y))
            });
            let by_time =
                at.scene.layout.stretch(knot).map(|stretch| (stretch, by_speed * (gravity * step / 2.0 - rise / step)));
            rows.push(
                Kind::Equality,
                SCALE * (start + speed * speed.abs() / (2.0 * gravity) - height),
                by_joints.chain(by_time),
            );
        }
    }
}
