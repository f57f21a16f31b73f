//! The program's tasks for the feet, and for the other pads.

use ballon_core::contact::Plane;
use ballon_core::humanoid::Side;
use ballon_core::model::nearest_points;
use ballon_core::motion::geometry::{FORWARD, LEFT, UP, Vec3, level};

use super::{Program, Situation};
use crate::control::gait::Phase;
use crate::dynamics::{BodyMotion, Touch};
use crate::reference::{reaching, spring};

/// On a pad that is down: a sole's that bears the whole weight, and any other.
const BEARING_WEIGHT: f64 = 5.0;
const REACHING_WEIGHT: f64 = 1.0;
/// A sole that bears little is held down less, so that a take-off is not spoiled to keep it there. This is the least factor.
const LIGHTEST_HOLD: f64 = 0.1;
/// The factor on those along the ground.
const STICKING: f64 = 0.6;
const CLEARANCE_WEIGHT: f64 = 3.0;
const HURDLE_WEIGHT: f64 = 2.0;
const SWING_WEIGHT: f64 = 1.0;
/// On the height of a foot in an added step, which would otherwise be given up for speed.
const LIFTING_WEIGHT: f64 = 4.0;
const SWING_TURN_WEIGHT: f64 = 0.15;
const STANCE_TURN_WEIGHT: f64 = 0.12;
// In rad/s.
const FOOT_FREQUENCY: f64 = 25.0;
const PAD_FREQUENCY: f64 = 50.0;
const STICKING_RATE: f64 = 60.0;
const BARRIER_FREQUENCY: f64 = 100.0;
/// Metres into the ground at which a pad that does not yet bear is aimed, so that it does not brake short of it.
const PRESS: f64 = 0.008;
/// Shares of stature: how far a swinging pad keeps from the ground and from a block, and the highest block that it rises to.
const CLEARANCE: f64 = 0.006;
const HURDLE_CLEARANCE: f64 = 0.008;
const HIGHEST_HURDLE: f64 = 0.1;
/// Seconds after lifting and before landing: with no clearance, and over which that grows.
const NO_CLEARANCE_TIME: f64 = 0.03;
const CLEARING_TIME: f64 = 0.08;
/// The seconds ahead at which blocks are looked for, but for this many before the foot lands.
const LOOK_AHEADS: [f64; 3] = [0.03, 0.06, 0.09];
const LANDING_TIME: f64 = 0.06;
/// The shins' axes keep this share of stature apart, with this weight, looking this many seconds ahead.
const SHIN_GAP: f64 = 0.045;
const SHIN_WEIGHT: f64 = 2.0;
const SHIN_TIME: f64 = 0.025;
/// The least upward part of the normal of a surface that a foot swings over.
const LEVEL_ENOUGH: f64 = 0.9;

impl Program<'_> {
    /// A pad that is down goes to the ground and stays put. Any other of a foot keeps clear of it.
    pub(super) fn add_pads(&mut self) {
        let Situation { now, intent, terrain, gravity, .. } = *self.situation;
        let load = (1.0 + intent.acceleration.y / gravity.max(f64::EPSILON)).clamp(LIGHTEST_HOLD, 1.0);
        for (pad, &Touch { body, point, normal, gap, velocity, acceleration }) in self.touches.iter().enumerate() {
            let phase = now.figure.legs.iter().position(|leg| leg.pads.contains(pad)).map(|side| intent.phases[side]);
            let to_gap = |frequency: f64, wanted: f64| {
                spring(frequency, wanted - gap, -velocity.dot(&normal)) - acceleration.dot(&normal)
            };
            let upward = self.row(body, &point, normal, Vec3::zeros());
            if self.down.contains(pad) {
                let bears = self.bearing.contains(&pad);
                let weight = if bears && phase.is_some() { load * BEARING_WEIGHT } else { REACHING_WEIGHT };
                self.problem.at_least(BEARING_WEIGHT, upward.clone(), to_gap(BARRIER_FREQUENCY, gap.min(-PRESS)));
                self.problem.equal(weight, upward, to_gap(PAD_FREQUENCY, if bears { gap.min(0.0) } else { -PRESS }));
                for side in [LEFT, FORWARD].map(|side| Plane { point, normal }.tilt() * side) {
                    let still = -STICKING_RATE * velocity.dot(&side) - acceleration.dot(&side);
                    self.problem.equal(STICKING * weight, self.row(body, &point, side, Vec3::zeros()), still);
                }
            } else if let Some(phase) = phase.filter(|_| normal.y > LEVEL_ENOUGH || normal == terrain.floor.normal) {
                let share = match phase {
                    Phase::Swing { since, until } => {
                        ((since.min(until) - NO_CLEARANCE_TIME) / CLEARING_TIME).clamp(0.0, 1.0)
                    }
                    Phase::Stance => 0.0,
                };
                let least = to_gap(BARRIER_FREQUENCY, share * CLEARANCE * now.figure.stature);
                self.problem.at_least(CLEARANCE_WEIGHT, upward, least);
            }
        }
    }

    /// A swinging foot rises in time to pass over the blocks that it is about to cross.
    pub(super) fn add_hurdles(&mut self) {
        let Situation { now, intent, terrain, .. } = *self.situation;
        let [margin, highest] = [HURDLE_CLEARANCE, HIGHEST_HURDLE].map(|share| share * now.figure.stature);
        for (leg, phase) in now.figure.legs.iter().zip(intent.phases) {
            let Phase::Swing { until, .. } = phase else { continue };
            for pad in leg.pads.iter() {
                let Touch { body, velocity, acceleration, point, normal, .. } = self.touches[pad];
                let radius = now.figure.pads[pad].radius;
                let lowest = point + radius * (normal - UP);
                for seconds in LOOK_AHEADS.into_iter().filter(|seconds| seconds + LANDING_TIME < until) {
                    let ahead = lowest + seconds * level(&velocity);
                    let Some(top) = terrain.top_near(&ahead, radius + margin, highest) else { continue };
                    let least = reaching(top + margin - lowest.y, velocity.y, seconds) - acceleration.y;
                    self.problem.at_least(HURDLE_WEIGHT, self.row(body, &point, UP, Vec3::zeros()), least);
                }
            }
        }
    }

    /// The shins keep out of each other, so that a foot that crosses goes round the other leg.
    pub(super) fn add_leg_gap(&mut self) {
        let now = self.situation.now;
        let [left, right] =
            now.figure.legs.map(|leg| now.figure.bodies[leg.foot].joint.as_ref().map_or(0, |own| own.parent));
        let shin = |side: usize, body: usize| [body, now.figure.legs[side].foot].map(|own| now.bodies[own].origin());
        let [on_left, on_right] = nearest_points(shin(0, left), shin(1, right));
        let Some(apart) = (on_left - on_right).try_normalize(f64::EPSILON) else { return };
        let [velocity, acceleration] = [BodyMotion::velocity_at, BodyMotion::acceleration_at]
            .map(|at| (at(&now.bodies[left], &on_left) - at(&now.bodies[right], &on_right)).dot(&apart));
        let room = (on_left - on_right).norm() - SHIN_GAP * now.figure.stature;
        let mut row = self.row(left, &on_left, apart, Vec3::zeros());
        row.extend(self.row(right, &on_right, -apart, Vec3::zeros()));
        self.problem.at_least(SHIN_WEIGHT, row, reaching(-room, velocity, SHIN_TIME) - acceleration);
    }

    /// Each foot turns as its target does, and one that swings follows that one's ankle.
    pub(super) fn add_feet(&mut self) {
        let Situation { now, intent, .. } = *self.situation;
        for side in Side::BOTH {
            let (leg, target) = (&now.figure.legs[side.index()], &intent.target.feet[side.index()]);
            let (foot, swings) = (&now.bodies[leg.foot], self.down.within(leg.pads).is_empty());
            let moving = target.ankle.pull(FOOT_FREQUENCY, &foot.origin(), &foot.velocity) - foot.acceleration;
            let turning = target.turn.pull(FOOT_FREQUENCY, &foot.frame.rotation, &foot.spin) - foot.spin_rate;
            for axis in [LEFT, UP, FORWARD] {
                let weight = if swings { SWING_TURN_WEIGHT } else { STANCE_TURN_WEIGHT };
                self.problem.equal(weight, self.row(leg.foot, &foot.origin(), Vec3::zeros(), axis), turning.dot(&axis));
                if swings {
                    let along = self.row(leg.foot, &foot.origin(), axis, Vec3::zeros());
                    let weight =
                        if axis == UP && intent.stepping == Some(side) { LIFTING_WEIGHT } else { SWING_WEIGHT };
                    self.problem.equal(weight, along, moving.dot(&axis));
                }
            }
        }
    }
}
