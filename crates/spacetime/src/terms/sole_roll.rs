use ballon_core::humanoid::SOLE_GIVE;
use ballon_core::motion::geometry::{LEFT, UP};
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::weights::scale;

/// A robot's planted sole is level from side to side: neither edge presses further into the ground than a sole gives. A person's
/// foot is soft, and needs no such term.
pub struct SoleRoll {
    /// Per radian of roll. It is 0 for an ankle that does not roll, whose foot tips as its leg leans.
    pub weight: f64,
}

impl Term for SoleRoll {
    fn description(&self) -> &'static str {
        "its soles flat on the ground"
    }

    fn cause(&self) -> &'static str {
        "reach"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let model = at.transcription.model();
        for contact in at.transcription.active_contacts(at.knot).iter().filter(|contact| !contact.is_hand) {
            let sole = model.sole(contact.sole);
            let left = at.pose().frames[contact.link].rotation * (sole.ball.axes * LEFT);
            let normal = contact.axes * UP;
            let sine = left.dot(&normal);
            let jacobian = |factor: f64| {
                let movers = model.links[contact.link].movers.iter();
                movers.map(move |dof| (at.joint(dof), factor * at.pose().twists[dof].angular.dot(&left.cross(&normal))))
            };
            rows.push(RowKind::Cost, self.weight * sine, jacobian(self.weight));
            for edge in [sole.half_width, -sole.half_width] {
                let room = scale::POSITION * (SOLE_GIVE + edge * sine);
                rows.push(RowKind::Inequality, room, jacobian(scale::POSITION * edge));
            }
        }
    }
}
