use ballon_core::model::LinkId;
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::dynamics::Wrench;
use crate::weights::scale;

/// Nothing but gravity and the ground acts on the body: the load on the root is zero.
pub struct NewtonEuler;

impl Term for NewtonEuler {
    fn description(&self) -> &'static str {
        "its momentum in step with gravity and the ground's force"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let Some(dynamics) = at.dynamics() else { return };
        let load = dynamics.load(LinkId::ROOT);
        let jacobian = if rows.wants_jacobian() { dynamics.root_jacobian(&load) } else { Vec::new() };
        let force_scale = at.transcription.model().weight().recip();
        let torque_scale = scale::ROOT_TORQUE * force_scale;
        let scaled = |Wrench { force: f, torque: t }: &Wrench| {
            [
                force_scale * f.x,
                force_scale * f.y,
                force_scale * f.z,
                torque_scale * t.x,
                torque_scale * t.y,
                torque_scale * t.z,
            ]
        };
        rows.push_block(
            RowKind::Equality,
            scaled(&load),
            jacobian.iter().map(|(variable, derivative)| (*variable, scaled(derivative))),
        );
    }
}
