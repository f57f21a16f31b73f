use ballon_core::model::{JointKind, Model, ROOT_DOFS};
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::knot::Knot;

/// Body weights × metres for each radian, about 700 N·m/rad in an adult: the order of a running leg's joints.
const REVOLUTE_STIFFNESS: f64 = 1.0;
/// Body weights for each metre, about 20 kN/m in an adult: the order of two legs as one spring.
const PRISMATIC_STIFFNESS: f64 = 30.0;
/// Damping over stiffness, in seconds.
const DAMPING_TIME: f64 = 0.03;

/// Each joint is driven by a spring and a damper toward a set point: `τ = k_s (q_m − q) + k_d (q̇_m − q̇)`.
///
/// The rates are backward differences. Central ones would let the set points zigzag unseen.
pub struct Muscles {
    /// One for each joint after the root's six.
    pub gains: Vec<MuscleGains>,
}

/// In N·m and radians, or in newtons and metres for a prismatic joint.
#[derive(Debug, Clone, Copy)]
pub struct MuscleGains {
    /// `k_s`
    pub stiffness: f64,
    /// `k_d`
    pub damping: f64,
}

impl Muscles {
    pub fn of(model: &Model) -> Self {
        let gains = model.joints.iter().skip(ROOT_DOFS).map(|dof| {
            let stiffness =
                model.weight() * if dof.kind == JointKind::Revolute { REVOLUTE_STIFFNESS } else { PRISMATIC_STIFFNESS };
            MuscleGains {
                stiffness: dof.stiffness_scale * stiffness,
                damping: dof.damping_scale * DAMPING_TIME * stiffness,
            }
        });
        Self { gains: gains.collect() }
    }
}

impl Term for Muscles {
    fn description(&self) -> &'static str {
        "its joints' torques equal to their muscles'"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let Some(dynamics) = at.dynamics() else { return };
        let model = at.transcription.model();
        let layout = &at.transcription.layout;
        let scale = model.weight().recip();
        let step = at.transcription.step(at.x, at.knot - 1);
        for (index, link) in model.links.iter_enumerated().skip(1).filter(|(_, link)| !link.joints.is_empty()) {
            let load = dynamics.load(index);
            let load_jacobian = if rows.wants_jacobian() { dynamics.load_jacobian(index) } else { Vec::new() };
            for dof in link.joints {
                let MuscleGains { stiffness, damping } = self.gains[dof.index() - ROOT_DOFS];
                let variables = |knot: Knot| {
                    (layout.muscle_range(knot).start + dof.index() - ROOT_DOFS, layout.joints(knot) + dof.index())
                };
                let (set, joint) = variables(at.knot);
                let (last_set, last_joint) = variables(at.knot - 1);
                let gap = at.x[set] - at.x[joint];
                let last_gap = at.x[last_set] - at.x[last_joint];
                let rate = damping / step;
                let pull = stiffness * gap + rate * (gap - last_gap);
                let own = [(set, -stiffness - rate), (joint, stiffness + rate), (last_set, rate), (last_joint, -rate)];
                let by_time = layout.stretch(at.knot - 1).map(|stretch| (stretch, rate * (gap - last_gap)));
                let jacobian = dynamics.effort_jacobian(dof, &load, &load_jacobian).chain(own).chain(by_time);
                rows.push(
                    RowKind::Equality,
                    scale * (dynamics.effort(dof, &load) - pull),
                    jacobian.map(|(i, s)| (i, scale * s)),
                );
            }
        }
    }
}
