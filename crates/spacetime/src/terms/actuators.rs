use ballon_core::humanoid::Mechanism;
use ballon_core::model::{JointId, JointSet, PerJoint, ROOT_DOFS};
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::knot::{Knot, PerInterval, PerKnot};
use crate::models::TrackedModel;

/// The share of each limit that the knots may use. The frames between them take a little more.
const USABLE_TORQUE: f64 = 0.95;
const USABLE_SPEED: f64 = 0.97;
/// Below this share of its limit a joint is taken to stay inactive for one step, and its Jacobian is skipped.
const JACOBIAN_THRESHOLD: f64 = 0.45;

/// Over each interval, the reference's rotation about each joint's axis. A hinge turns by that, plus the change in its unknown.
struct ReferenceTurns(PerInterval<PerJoint<f64>>);

impl ReferenceTurns {
    fn new(tracked: &TrackedModel) -> Self {
        let turns =
            |knot: Knot| tracked.model.joints.keys().map(|dof| tracked.reference_turn(dof, knot - 1, knot)).collect();
        Self(tracked.reference.keys().skip(1).map(turns).collect())
    }

    /// The speed of `dof` over the interval that follows `knot`, and its Jacobian times `factor`.
    fn speed(
        &self,
        at: &KnotState<'_>,
        knot: Knot,
        dof: JointId,
        factor: f64,
    ) -> (f64, impl Iterator<Item = (usize, f64)> + use<>) {
        let (layout, step) = (&at.transcription.layout, at.transcription.step(at.x, knot));
        let [from, to] = [knot, knot + 1].map(|knot| layout.joints(knot) + dof.index());
        let speed = (self.0[knot][dof] + at.x[to] - at.x[from]) / step;
        let by_time = layout.stretch(knot).map(|stretch| (stretch, -factor * speed));
        (speed, [(from, -factor / step), (to, factor / step)].into_iter().chain(by_time))
    }
}

/// One value for each joint of a robot's model. The root's have the default.
fn per_joint<T: Default + Clone>(hinges: impl Iterator<Item = T>) -> PerJoint<T> {
    std::iter::repeat_n(T::default(), ROOT_DOFS).chain(hinges).collect()
}

/// No motor gives more than its torque: `1 ∓ (τ + armature · q̈) / τ_max ≥ 0`.
pub struct MotorTorques {
    armatures: PerJoint<f64>,
    /// The joints of each ankle. A planted one's torque follows the centre of pressure at once, so it always has its Jacobian.
    ankles: [JointSet; 2],
    /// The factor on each limit.
    deratings: PerKnot<PerJoint<f64>>,
    turns: ReferenceTurns,
}

impl MotorTorques {
    pub fn new(
        tracked: &TrackedModel,
        robot: &Mechanism,
        ankles: [JointSet; 2],
        deratings: PerKnot<PerJoint<f64>>,
    ) -> Self {
        let armatures = per_joint(robot.solved_hinges().map(|hinge| hinge.armature));
        Self { armatures, ankles, deratings, turns: ReferenceTurns::new(tracked) }
    }

    fn usable(&self, at: &KnotState<'_>, dof: JointId) -> Option<f64> {
        Some(USABLE_TORQUE * self.deratings[at.knot][dof] * at.transcription.model().joints[dof].effort_limit?)
    }

    /// The torque that accelerates the rotor of `dof`, and its Jacobian.
    fn rotor(&self, at: &KnotState<'_>, dof: JointId) -> (f64, impl Iterator<Item = (usize, f64)> + use<>) {
        let intervals = [at.knot - 1, at.knot];
        let steps = intervals.map(|knot| at.transcription.step(at.x, knot));
        let span = steps[0] + steps[1];
        let factor = 2.0 * self.armatures[dof] / span;
        let (before, by_before) = self.turns.speed(at, intervals[0], dof, -factor);
        let (after, by_after) = self.turns.speed(at, intervals[1], dof, factor);
        let torque = factor * (after - before);
        let by_span =
            [0, 1].map(|near| Some((at.transcription.layout.stretch(intervals[near])?, -torque * steps[near] / span)));
        (torque, by_before.chain(by_after).chain(by_span.into_iter().flatten()))
    }

    /// Each limited joint, with its torque as a signed share of what it may use.
    fn shares<'a>(&'a self, at: &'a KnotState<'_>) -> impl Iterator<Item = (JointId, f64)> + 'a {
        at.transcription.model().joints.iter_enumerated().filter_map(move |(dof, joint)| {
            let (dynamics, limit) = (at.dynamics()?, self.usable(at, dof)?);
            Some((dof, (dynamics.effort(dof, &dynamics.load(joint.link)) + self.rotor(at, dof).0) / limit))
        })
    }
}

impl Term for MotorTorques {
    fn description(&self) -> &'static str {
        "its motors within their torque"
    }

    fn cause(&self) -> &'static str {
        "strength"
    }

    fn worst_joint(&self, at: &KnotState<'_>) -> Option<JointId> {
        self.shares(at).max_by(|a, b| a.1.abs().total_cmp(&b.1.abs())).map(|(dof, _)| dof)
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let Some(dynamics) = at.dynamics() else { return };
        let planted = at.transcription.active_contacts(at.knot).iter().filter(|contact| !contact.is_hand);
        let sensitive = planted.fold(JointSet::EMPTY, |all, contact| all.union(self.ankles[contact.sole]));
        for (dof, share) in self.shares(at) {
            let joint = &at.transcription.model().joints[dof];
            let scale = self.usable(at, dof).map_or(0.0, f64::recip);
            let is_near = |sign: f64| sensitive.contains(dof) || sign * share > JACOBIAN_THRESHOLD;
            let mut jacobian = Vec::new();
            if rows.wants_jacobian() && is_near(share.signum()) {
                let (load, by_load) = (dynamics.load(joint.link), dynamics.load_jacobian(joint.link));
                jacobian.extend(dynamics.effort_jacobian(dof, &load, &by_load).chain(self.rotor(at, dof).1));
            }
            for sign in [1.0, -1.0] {
                let entries = if is_near(sign) { &jacobian[..] } else { &[] };
                let entries = entries.iter().map(|&(variable, derivative)| (variable, -sign * scale * derivative));
                rows.push(RowKind::Inequality, 1.0 - sign * share, entries);
            }
        }
    }
}

/// No motor turns faster than it can: `1 − |q̇| / q̇_max ≥ 0`.
pub struct MotorSpeeds {
    limits: PerJoint<Option<f64>>,
    /// The factor on each limit.
    deratings: PerKnot<PerJoint<f64>>,
    turns: ReferenceTurns,
}

impl MotorSpeeds {
    pub fn new(tracked: &TrackedModel, robot: &Mechanism, deratings: PerKnot<PerJoint<f64>>) -> Self {
        let limits = per_joint(robot.solved_hinges().map(|hinge| Some(USABLE_SPEED * hinge.speed_limit?)));
        Self { limits, deratings, turns: ReferenceTurns::new(tracked) }
    }

    /// Each limited joint with its limit, and its signed speed over the interval that follows the knot.
    fn speeds<'a>(&'a self, at: &'a KnotState<'_>) -> impl Iterator<Item = (JointId, f64, f64)> + 'a {
        let limits = self.limits.iter_enumerated().filter(|_| at.knot < at.transcription.last_knot());
        limits.filter_map(|(dof, limit)| {
            Some((dof, (*limit)? * self.deratings[at.knot][dof], self.turns.speed(at, at.knot, dof, 1.0).0))
        })
    }
}

impl Term for MotorSpeeds {
    fn description(&self) -> &'static str {
        "its motors within their speed"
    }

    fn cause(&self) -> &'static str {
        "speed"
    }

    fn worst_joint(&self, at: &KnotState<'_>) -> Option<JointId> {
        self.speeds(at).max_by(|a, b| (a.2.abs() / a.1).total_cmp(&(b.2.abs() / b.1))).map(|(dof, ..)| dof)
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        for (dof, limit, speed) in self.speeds(at) {
            let (_, jacobian) = self.turns.speed(at, at.knot, dof, -speed.signum() / limit);
            rows.push(RowKind::Inequality, 1.0 - speed.abs() / limit, jacobian);
        }
    }
}
