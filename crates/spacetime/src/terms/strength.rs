use ballon_core::model::{JointId, JointKind, PerJoint};
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::models::TrackedModel;

/// Below this fraction of its limit a joint is taken to stay inactive for one step, and its costly Jacobian is skipped.
const JACOBIAN_THRESHOLD: f64 = 0.6;
/// Power limit = torque limit × this speed in rad/s. It stands in for a muscle's force–velocity curve.
const REVOLUTE_POWER_SPEED: f64 = 4.5;
/// The same in m/s, for the hopper's leg.
const PRISMATIC_POWER_SPEED: f64 = 0.7;

/// No joint gives more than its strength or its power: `1 − |τ| / τ_max ≥ 0` and `1 − τ q̇ / P_max ≥ 0`.
pub struct Strength {
    /// For each joint, the factors on its nominal torque and power limits.
    pub limit_factors: PerJoint<[f64; 2]>,
    /// At each knot, how far the reference turns about each degree of freedom from the knot before to the one after.
    turns: Vec<PerJoint<f64>>,
}

impl Strength {
    pub fn new(tracked: &TrackedModel, limit_factors: Vec<[f64; 2]>) -> Self {
        let reference = &tracked.reference;
        let turns = (0..reference.len()).map(|knot| {
            let (before, after) = (&reference[knot.saturating_sub(1)], &reference[(knot + 1).min(reference.len() - 1)]);
            let about = tracked.model.joints.iter().map(|dof| {
                dof.axis.dot(
                    &(before[dof.link.index()].rotation.inverse() * after[dof.link.index()].rotation).scaled_axis(),
                )
            });
            about.collect()
        });
        Self { limit_factors: limit_factors.into(), turns: turns.collect() }
    }

    /// The rate of `dof`, and the seconds over which it is taken.
    fn rate(&self, at: &KnotState<'_>, dof: JointId) -> (f64, f64) {
        let span = at.transcription.step(at.x, at.knot - 1) + at.transcription.step(at.x, at.knot);
        let [before, after] =
            [at.knot - 1, at.knot + 1].map(|knot| at.x[at.transcription.layout.joints(knot) + dof.index()]);
        ((self.turns[at.knot][dof] + after - before) / span, span)
    }

    fn limits(&self, at: &KnotState<'_>, dof: JointId) -> Option<[f64; 2]> {
        let (own, [torque, power]) = (&at.transcription.model().joints[dof], self.limit_factors[dof]);
        own.effort_limit.map(|strength| {
            [
                torque * strength,
                power
                    * strength
                    * if own.kind == JointKind::Revolute { REVOLUTE_POWER_SPEED } else { PRISMATIC_POWER_SPEED },
            ]
        })
    }

    /// A joint's torque and power, as fractions of their limits.
    pub fn utilisation(&self, at: &KnotState<'_>, dof: JointId) -> Option<[f64; 2]> {
        let (dynamics, [torque, power]) = (at.dynamics()?, self.limits(at, dof)?);
        let effort = dynamics.effort(dof, &dynamics.load(at.transcription.model().joints[dof].link));
        Some([effort.abs() / torque, effort * self.rate(at, dof).0 / power])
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
        let layout = &at.transcription.layout;
        for (index, link) in at.transcription.model().links.iter_enumerated() {
            let (mut load, mut load_jacobian) = (None, None);
            for (dof, [torque, power]) in link.joints.iter().filter_map(|dof| Some((dof, self.limits(at, dof)?))) {
                let load = load.get_or_insert_with(|| dynamics.load(index));
                let (effort, (rate, span)) = (dynamics.effort(dof, load), self.rate(at, dof));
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
                    let by_time = (at.knot - 1..=at.knot).filter_map(|knot| {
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
