use ballon_core::model::{JointId, JointKind, PerJoint};
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::knot::PerKnot;
use crate::models::TrackedModel;

/// Below this fraction of its limit a joint is taken to stay inactive for one step, and its costly Jacobian is skipped.
const JACOBIAN_THRESHOLD: f64 = 0.6;
/// Power limit = torque limit × this speed in rad/s. It stands in for a muscle's force–velocity curve.
const REVOLUTE_POWER_SPEED: f64 = 4.5;
/// The same in m/s, for the hopper's leg.
const PRISMATIC_POWER_SPEED: f64 = 0.7;

/// A value for a joint's torque, and one for its power.
#[derive(Debug, Clone, Copy, Default)]
pub struct TorqueAndPower {
    pub torque: f64,
    pub power: f64,
}

/// No joint gives more than its strength or its power: `1 − |τ| / τ_max ≥ 0` and `1 − τ q̇ / P_max ≥ 0`.
pub struct Strength {
    /// For each joint, the factors on its nominal torque and power limits.
    pub limit_factors: PerJoint<TorqueAndPower>,
    /// At each knot, the reference's rotation about each joint's axis, from the previous knot to the next.
    turns: PerKnot<PerJoint<f64>>,
}

impl Strength {
    /// Every limit is `factor` times the nominal one.
    pub fn uniform(tracked: &TrackedModel, factor: f64) -> Self {
        let limit_factors = vec![TorqueAndPower { torque: factor, power: factor }; tracked.model.joints.len()].into();
        let turns = tracked.reference.keys().map(|knot| {
            let (before, after) = (knot.previous().unwrap_or(knot), (knot + 1).min(tracked.reference.next_key() - 1));
            tracked.model.joints.keys().map(|dof| tracked.reference_turn(dof, before, after)).collect()
        });
        Self { limit_factors, turns: turns.collect() }
    }

    /// The joint's speed by central differences, which span so many seconds.
    #[inline]
    fn rate(&self, at: &KnotState<'_>, dof: JointId, span: f64) -> f64 {
        let [before, after] =
            [at.knot - 1, at.knot + 1].map(|knot| at.x[at.transcription.layout.joints(knot) + dof.index()]);
        (self.turns[at.knot][dof] + after - before) / span
    }

    fn limits(&self, at: &KnotState<'_>, dof: JointId) -> Option<TorqueAndPower> {
        let own = &at.transcription.model().joints[dof];
        let TorqueAndPower { torque, power } = self.limit_factors[dof];
        let nominal = own.effort_limit?;
        let speed = if own.kind == JointKind::Revolute { REVOLUTE_POWER_SPEED } else { PRISMATIC_POWER_SPEED };
        Some(TorqueAndPower { torque: torque * nominal, power: power * nominal * speed })
    }

    /// A joint's torque and power, as fractions of their limits.
    pub fn utilisation(&self, at: &KnotState<'_>, dof: JointId) -> Option<TorqueAndPower> {
        let dynamics = at.dynamics()?;
        let TorqueAndPower { torque, power } = self.limits(at, dof)?;
        let effort = dynamics.effort(dof, &dynamics.load(at.transcription.model().joints[dof].link));
        Some(TorqueAndPower {
            torque: effort.abs() / torque,
            power: effort * self.rate(at, dof, dynamics.span()) / power,
        })
    }
}

impl Term for Strength {
    fn description(&self) -> &'static str {
        "its joints within their strength"
    }

    fn cause(&self) -> &'static str {
        "strength"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let Some(dynamics) = at.dynamics() else { return };
        let (layout, span) = (&at.transcription.layout, dynamics.span());
        for (index, link) in at.transcription.model().links.iter_enumerated() {
            let mut load = None;
            let mut load_jacobian = None;
            for (dof, TorqueAndPower { torque, power }) in
                link.joints.iter().filter_map(|dof| Some((dof, self.limits(at, dof)?)))
            {
                let load = load.get_or_insert_with(|| dynamics.load(index));
                let effort = dynamics.effort(dof, load);
                let rate = self.rate(at, dof, span);
                // Both utilisations are `factor × τ`. That of power also depends on the joint's speed.
                for (factor, by_rate) in [(effort.signum() / torque, 0.0), (rate / power, effort / power)] {
                    if factor * effort < JACOBIAN_THRESHOLD || !rows.wants_jacobian() {
                        rows.push(RowKind::Inequality, 1.0 - factor * effort, []);
                        continue;
                    }
                    let by_effort = dynamics.effort_jacobian(
                        dof,
                        load,
                        load_jacobian.get_or_insert_with(|| dynamics.load_jacobian(index)),
                    );
                    let by_joint = [(at.knot - 1, by_rate / span), (at.knot + 1, -by_rate / span)]
                        .map(|(knot, derivative)| (layout.joints(knot) + dof.index(), derivative));
                    let by_time = [at.knot - 1, at.knot].into_iter().filter_map(|knot| {
                        Some((layout.stretch(knot)?, by_rate * rate * at.transcription.step(at.x, knot) / span))
                    });
                    rows.push(
                        RowKind::Inequality,
                        1.0 - factor * effort,
                        by_effort.map(|(i, s)| (i, -factor * s)).chain(by_joint).chain(by_time),
                    );
                }
            }
        }
    }
}
