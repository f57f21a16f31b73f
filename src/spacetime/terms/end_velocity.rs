use super::{At, Term};
use crate::motion::geometry::{Vec3, level};
use crate::solver::{Kind, Rows};
use crate::spacetime::character::Probe;

/// The cost of 1 m/s at an end where the capture stands, and at one where it travels. A traveller's speed has to
/// follow the edit, and so has anyone's rise and fall.
const STANDING_WEIGHT: f64 = 30.0;
const TRAVELLING_WEIGHT: f64 = 1.0;
/// m/s
const STANDING_SPEED: f64 = 0.3;

/// The mass centre enters and leaves the clip at its captured velocity. With free ends, the cheapest way to meet an
/// edit is to be falling over before the first frame.
pub(crate) struct EndVelocity {
    mass_centre: Probe,
    /// For each end: its first knot, the mass centre's path from there to the next, and the weight along each axis.
    ends: [(usize, Vec3, Vec3); 2],
}

impl EndVelocity {
    /// `path` is the mass centre's wanted way through the knots, and `steps` the captured times between them.
    pub fn new(mass_centre: Probe, path: &[Vec3], steps: &[f64]) -> Self {
        let ends = [0, steps.len() - 1].map(|knot| {
            let travel = path[knot + 1] - path[knot];
            let standing = level(&travel).norm() < STANDING_SPEED * steps[knot];
            let level_weight = if standing { STANDING_WEIGHT } else { TRAVELLING_WEIGHT };
            (knot, travel, Vec3::new(level_weight, TRAVELLING_WEIGHT, level_weight) / steps[knot])
        });
        Self { mass_centre, ends }
    }
}

impl Term for EndVelocity {
    fn name(&self) -> &'static str {
        "its speed at the clip's ends"
    }

    fn add_rows(&self, at: &At<'_>, rows: &mut Rows) {
        for &(knot, travel, weight) in self.ends.iter().filter(|end| end.0 == at.knot) {
            let error = at.poses[knot + 1].mass_centre - at.poses[knot].mass_centre - travel;
            let gradients = [(knot, -weight), (knot + 1, weight)].map(|(knot, factor)| {
                (at.scene.layout.joints(knot), factor, at.poses[knot].gradient(at.scene.character(), &self.mass_centre))
            });
            for axis in 0..3 {
                let slopes = gradients.iter().flat_map(|(first, factor, gradient)| {
                    gradient.entries().map(move |(dof, slope)| (first + dof, factor[axis] * slope[axis]))
                });
                rows.push(Kind::Cost, weight[axis] * error[axis], slopes);
            }
        }
    }
}
