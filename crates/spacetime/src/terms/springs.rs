use ballon_core::model::JointId;
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::knot::PerKnot;
use crate::weights::cost;

/// One joint's spring and damper at one knot.
#[derive(Debug, Clone, Copy, Default)]
pub struct Spring {
    /// `q*`
    pub reference: f64,
    /// `τ₀`
    pub feedforward: f64,
    pub stiffness: f64,
    pub damping: f64,
}

/// Compliant joints of the whole body: `τ = τ₀ + k (q* − q) + d (q̇* − q̇)`.
///
/// This is equivalent to two antagonist springs and a damper, with summed gain `k`. The row is the torque error over
/// `k`, which is the error in the set point, so the set point needs no unknown.
pub struct Springs {
    /// Each compliant joint, in rising order, with its spring at every knot.
    pub springs: Vec<(JointId, PerKnot<Spring>)>,
}

impl Term for Springs {
    fn description(&self) -> &'static str {
        "its joints yielding to their muscles"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        // A compliant joint starts on its reference, unless the motion is a loop.
        if at.knot.index() < 2 && !at.transcription.loops {
            for (dof, springs) in &self.springs {
                let variable = at.joint(*dof);
                let error = at.x[variable] - springs[at.knot].reference;
                rows.push(RowKind::Cost, cost::SPRING_START * error, [(variable, cost::SPRING_START)]);
            }
        }
        let Some(dynamics) = at.dynamics() else { return };
        let link_of = |dof: JointId| at.transcription.model().joints[dof].link;
        let step = at.transcription.steps[at.knot - 1] + at.transcription.steps[at.knot];
        for joint in self.springs.chunk_by(|a, b| link_of(a.0) == link_of(b.0)) {
            let load = dynamics.load(link_of(joint[0].0));
            let load_jacobian =
                if rows.wants_jacobian() { dynamics.load_jacobian(link_of(joint[0].0)) } else { Vec::new() };
            for (dof, springs) in joint {
                let Spring { feedforward, stiffness, damping, .. } = springs[at.knot];
                let gains = [(at.knot - 1, -damping / step), (at.knot, stiffness), (at.knot + 1, damping / step)].map(
                    |(knot, gain)| (at.transcription.layout.joints(knot) + dof.index(), gain, springs[knot].reference),
                );
                let pull = feedforward
                    + gains.iter().map(|(variable, gain, reference)| gain * (reference - at.x[*variable])).sum::<f64>();
                let jacobian = dynamics
                    .effort_jacobian(*dof, &load, &load_jacobian)
                    .chain(gains.map(|(variable, gain, _)| (variable, gain)));
                let scale = cost::SPRING / stiffness;
                rows.push(
                    RowKind::Cost,
                    scale * (dynamics.effort(*dof, &load) - pull),
                    jacobian.map(|(i, s)| (i, scale * s)),
                );
            }
        }
    }
}
