use ballon_core::model::Probe;
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::knot::Knot;
use crate::weights::scale;

/// The centre of mass leaves the ground fast enough to peak at a given height: `y + v |v| / 2g = y*`. In this form the
/// row depends only on the flight's first interval, and so stays in the band.
pub struct Apexes {
    pub centre_of_mass: Probe,
    pub goals: Vec<ApexGoal>,
}

pub struct ApexGoal {
    /// The last knot on the ground.
    pub lift_off: Knot,
    /// `y*`, in metres.
    pub height: f64,
}

impl Term for Apexes {
    fn description(&self) -> &'static str {
        "the jump's height"
    }

    fn cause(&self) -> &'static str {
        "strength"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        for &ApexGoal { lift_off: knot, height } in self.goals.iter().filter(|goal| goal.lift_off == at.knot) {
            let gravity = at.transcription.environment.gravity;
            let step = at.transcription.step(at.x, knot);
            let start = at.poses[knot].centre_of_mass.y;
            let rise = at.poses[knot + 1].centre_of_mass.y - at.poses[knot].centre_of_mass.y;
            let speed = rise / step + gravity * step / 2.0;
            let by_speed = scale::APEX * speed.abs() / gravity;
            let jacobians =
                [(knot, scale::APEX - by_speed / step), (knot + 1, by_speed / step)].map(|(knot, factor)| {
                    (
                        at.transcription.layout.joints(knot),
                        factor,
                        at.poses[knot].jacobian(at.transcription.model(), &self.centre_of_mass),
                    )
                });
            let by_joints = jacobians.iter().flat_map(|(first, factor, jacobian)| {
                jacobian.entries().map(move |(dof, derivative)| (first + dof.index(), factor * derivative.y))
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
