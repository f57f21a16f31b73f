use ballon_core::model::{JointId, JointKind, PerJoint};
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::models::TrackedModel;

/// Under this share of a limit a joint is taken to be out of reach of it in one step, and its costly derivatives are
/// left out.
const WATCHED_SHARE: f64 = 0.6;
/// A muscle gives less the faster it shortens. Its greatest power is its strength at this rate: in rad/s for a turn, and
/// in m/s for the hopper's leg.
const TURN_RATE: f64 = 4.5;
const SLIDE_RATE: f64 = 0.7;

/// No joint gives more than its strength or its power: `1 − |τ| / τ_max ≥ 0` and `1 − τ q̇ / P_max ≥ 0`.
pub struct Strength {
    /// For each degree of freedom, the factors on its usual strength and power.
    pub allowances: PerJoint<[f64; 2]>,
    /// At each knot, how far the reference turns about each degree of freedom from the knot before to the one after.
    turns: Vec<PerJoint<f64>>,
}

impl Strength {
    pub fn new(tracked: &TrackedModel, allowances: Vec<[f64; 2]>) -> Self {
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
        Self { allowances: allowances.into(), turns: turns.collect() }
    }

    /// The rate of `dof`, and the seconds over which it is taken.
    fn rate(&self, at: &KnotState<'_>, dof: JointId) -> (f64, f64) {
        let span = at.transcription.step(at.x, at.knot - 1) + at.transcription.step(at.x, at.knot);
        let [before, after] =
            [at.knot - 1, at.knot + 1].map(|knot| at.x[at.transcription.layout.joints(knot) + dof.index()]);
        ((self.turns[at.knot][dof] + after - before) / span, span)
    }

    fn limits(&self, at: &KnotState<'_>, dof: JointId) -> Option<[f64; 2]> {
        let (own, [torque, power]) = (&at.transcription.model().joints[dof], self.allowances[dof]);
        own.effort_limit.map(|strength| {
            [torque * strength, power * strength * if own.kind == JointKind::Revolute { TURN_RATE } else { SLIDE_RATE }]
        })
    }

    /// The shares of its strength and of its power that `dof` uses.
    pub fn shares(&self, at: &KnotState<'_>, dof: JointId) -> Option<[f64; 2]> {
        let (dynamics, [torque, power]) = (at.dynamics()?, self.limits(at, dof)?);
        let effort = dynamics.effort(dof, &dynamics.load(at.transcription.model().joints[dof].link));
        Some([effort.abs() / torque, effort * self.rate(at, dof).0 / power])
    }
}

impl Term for Strength {
    fn name(&self) -> &'static str {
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
                // Each share is the effort times a factor, and also changes with the rate.
                for (factor, by_rate) in [(effort.signum() / torque, 0.0), (rate / power, effort / power)] {
                    if factor * effort < WATCHED_SHARE || !rows.wants_jacobian() {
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
