use ballon_core::model::{JointKind, PerJoint};
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::knot::{Knot, PerInterval};
use crate::models::TrackedModel;

/// Radians that a joint may turn from one frame to the next.
const MOST_TURN: f64 = 0.4;
/// Radians by which that turn may differ from the last.
const MOST_KINK: f64 = 0.2;
/// Seconds. A clip with longer frames gets the limits of this one, or it could not move at a person's speed.
const LONGEST_FRAME: f64 = 1.0 / 30.0;

/// No joint moves more abruptly than frames can show: `1 − |q̇| / q̇_max ≥ 0` and `1 − |q̈| / q̈_max ≥ 0`, where `q` includes the
/// reference's rotation. A keyed clip's joints can snap, and its forces then depend on how its frames are differenced.
pub struct JointRates {
    /// In rad/s.
    fastest: f64,
    /// In rad/s².
    sharpest: f64,
    /// Over each interval, the reference's rotation about each joint's axis.
    turns: PerInterval<PerJoint<f64>>,
}

impl JointRates {
    /// Frames are `frame_time` seconds apart.
    pub fn new(tracked: &TrackedModel, frame_time: f64) -> Self {
        let frame_time = frame_time.min(LONGEST_FRAME);
        let turns =
            |knot: Knot| tracked.model.joints.keys().map(|dof| tracked.reference_turn(dof, knot - 1, knot)).collect();
        Self {
            fastest: MOST_TURN / frame_time,
            sharpest: MOST_KINK / frame_time.powi(2),
            turns: tracked.reference.keys().skip(1).map(turns).collect(),
        }
    }
}

impl Term for JointRates {
    fn description(&self) -> &'static str {
        "its joints smooth from frame to frame"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let (transcription, knot) = (at.transcription, at.knot);
        if !transcription.is_interior(knot) {
            return;
        }
        let [before, after] = [knot - 1, knot].map(|knot| transcription.step(at.x, knot));
        for (dof, _) in
            transcription.model().joints.iter_enumerated().filter(|(_, own)| own.kind == JointKind::Revolute)
        {
            let [last, own, next] =
                [knot - 1, knot, knot + 1].map(|knot| transcription.layout.joints(knot) + dof.index());
            let speed_before = (self.turns[knot - 1][dof] + at.x[own] - at.x[last]) / before;
            let speed_after = (self.turns[knot][dof] + at.x[next] - at.x[own]) / after;
            let factor = (speed_after - speed_before).signum() * 2.0 / (before + after) / self.sharpest;
            let used = factor * (speed_after - speed_before);
            let by_joint = [(last, -factor / before), (own, factor / before + factor / after), (next, -factor / after)];
            let by_time = [(knot - 1, -speed_before, before), (knot, speed_after, after)].into_iter().filter_map(
                |(knot, speed, step)| {
                    Some((transcription.layout.stretch(knot)?, factor * speed + used * step / (before + after)))
                },
            );
            rows.push(RowKind::Inequality, 1.0 - used, by_joint.into_iter().chain(by_time));
            let used = speed_after.abs() / self.fastest;
            let by_joint = speed_after.signum() / self.fastest / after;
            let by_time = transcription.layout.stretch(knot).map(|stretch| (stretch, used));
            rows.push(RowKind::Inequality, 1.0 - used, [(own, by_joint), (next, -by_joint)].into_iter().chain(by_time));
        }
    }
}
