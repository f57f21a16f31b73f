use ballon_core::model::JointId;
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};

/// The cost of a radian by which a muscle's set point leaves its course. It outweighs the pose, or the joint would
/// track the capture whatever its muscles were.
const WEIGHT: f64 = 20.0;
/// The cost of a radian from the course in the first two knots.
const START_WEIGHT: f64 = 500.0;

/// One degree of freedom's muscles at one knot.
#[derive(Debug, Clone, Copy, Default)]
pub struct Spring {
    /// Where the joint is heading.
    pub reference: f64,
    /// The torque that they give when it is there.
    pub feedforward: f64,
    pub stiffness: f64,
    pub damping: f64,
}

/// Joints of the whole body yield to their muscles: `τ = τ₀ + k (q* − q) + d (q̇* − q̇)`.
///
/// Two opposing springs and a damper come to this. Their summed gain `k` is the tension, and their balance `τ₀` is set
/// apart from it. The row is the error in the set point, so that needs no unknown of its own.
pub struct Springs {
    /// Each degree of freedom, in rising order, with its spring at every knot.
    pub springs: Vec<(JointId, Vec<Spring>)>,
}

impl Term for Springs {
    fn name(&self) -> &'static str {
        "its joints yielding to their muscles"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        // The joints start on their course. A free start would be spent on a swing that the capture never had.
        for (dof, springs) in self.springs.iter().filter(|_| at.knot < 2 && !at.transcription.loops) {
            rows.push(
                RowKind::Cost,
                START_WEIGHT * (at.x[at.joint(*dof)] - springs[at.knot].reference),
                [(at.joint(*dof), START_WEIGHT)],
            );
        }
        let Some(dynamics) = at.dynamics() else { return };
        let (link_of, step) = (
            |dof: JointId| at.transcription.model().joints[dof].link,
            at.transcription.steps[at.knot - 1] + at.transcription.steps[at.knot],
        );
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
                let scale = WEIGHT / stiffness;
                rows.push(
                    RowKind::Cost,
                    scale * (dynamics.effort(*dof, &load) - pull),
                    jacobian.map(|(i, s)| (i, scale * s)),
                );
            }
        }
    }
}
