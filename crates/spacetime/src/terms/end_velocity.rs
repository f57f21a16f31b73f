use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::model::Probe;
use ballon_core::motion::geometry::{FORWARD, LEFT, UP, Vec3, level, unit_or};
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::knot::{Knot, PerInterval, PerKnot};
use crate::transcription::Transcription;
use crate::weights::cost;

/// Below this speed in m/s, the capture is taken to be standing.
const STANDING_SPEED: f64 = 0.3;
/// The allowed error in horizontal velocity, in m/s, for a body that stands or must lean.
const HELD_SLACK: f64 = 0.03;
/// The allowed error in a standing body's vertical velocity, in m/s.
const STANDING_SLACK: f64 = 0.15;
/// The allowed error in a moving body's velocity is this many m/s, plus `SPEED_SLACK` times its own speed.
const MOVING_SLACK: f64 = 0.4;
const SPEED_SLACK: f64 = 0.3;

struct EndCondition {
    knot: Knot,
    /// The wanted displacement of the centre of mass from that knot to the next.
    travel: Vec3,
    weights: Vec3,
    /// Directions, each with the upper bound on the velocity along it.
    bounds: Vec<(Vec3, f64)>,
}

/// The centre of mass enters and leaves the clip at about its captured velocity. With free ends, the cheapest way to meet
/// an edit is to be falling over, or flying upward, before the first frame.
pub struct EndVelocity {
    centre_of_mass: Probe,
    ends: Vec<EndCondition>,
}

impl EndVelocity {
    /// The centre of mass is drawn to the end velocities of the path `wanted`, and bounded about those of `path`.
    /// `planned` are the intervals' lengths after the edits, and `steps` are their captured lengths.
    pub fn new(
        transcription: &Transcription,
        [wanted, path]: [&PerKnot<Vec3>; 2],
        [planned, steps]: [&PerInterval<f64>; 2],
        must_lean: bool,
    ) -> Self {
        let other_gravity = (transcription.environment.gravity / EARTH_GRAVITY - 1.0).abs();
        let ends = [Knot::FIRST, transcription.last_knot() - 1].map(|knot| {
            let travel = path[knot + 1] - path[knot];
            let velocity = travel / planned[knot];
            let speed = level(&travel).norm() / steps[knot];
            let stands = travel.norm() < STANDING_SPEED * steps[knot] && !transcription.is_airborne(knot);
            let slack = if stands {
                STANDING_SLACK
            } else {
                MOVING_SLACK * (1.0 + other_gravity) + SPEED_SLACK * velocity.y.abs()
            };
            let around =
                |axis: Vec3, slack: f64| [axis, -axis].map(|direction| (direction, direction.dot(&velocity) + slack));
            let mut bounds = around(UP, slack).to_vec();
            let is_paced_as_captured = (planned[knot] / steps[knot] - 1.0).abs() < 1e-6;
            if stands || is_paced_as_captured && must_lean {
                bounds.extend([LEFT, FORWARD].into_iter().flat_map(|axis| around(axis, HELD_SLACK)));
            } else {
                bounds.push((
                    unit_or(&level(&travel), FORWARD),
                    (1.0 + SPEED_SLACK) * speed.max(level(&velocity).norm()) + MOVING_SLACK,
                ));
            }
            let level_weight = if speed < STANDING_SPEED { cost::STANDING_END_VELOCITY } else { cost::END_VELOCITY };
            EndCondition {
                knot,
                travel: wanted[knot + 1] - wanted[knot],
                weights: Vec3::new(level_weight, cost::END_VELOCITY, level_weight) / steps[knot],
                bounds,
            }
        });
        Self { centre_of_mass: transcription.model().centre_of_mass(), ends: ends.into() }
    }

    /// Without the first or the last end, where that `is_free`.
    pub fn except(mut self, is_free: [bool; 2]) -> Self {
        self.ends.retain(|end| !is_free[usize::from(end.knot != Knot::FIRST)]);
        self
    }
}

impl Term for EndVelocity {
    fn description(&self) -> &'static str {
        "its captured velocity at the clip's ends"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let knot = at.knot;
        for EndCondition { travel, weights, bounds, .. } in self.ends.iter().filter(|end| end.knot == knot) {
            let moved = at.poses[knot + 1].centre_of_mass - at.poses[knot].centre_of_mass;
            let step = at.transcription.step(at.x, knot);
            let jacobians = [(knot, -1.0), (knot + 1, 1.0)].map(|(knot, sign)| {
                (
                    at.transcription.layout.joints(knot),
                    sign,
                    at.poses[knot].jacobian(at.transcription.model(), &self.centre_of_mass),
                )
            });
            let jacobian = |along: Vec3| {
                jacobians.iter().flat_map(move |(first, sign, by_dof)| {
                    by_dof.entries().map(move |(dof, derivative)| (first + dof.index(), sign * along.dot(derivative)))
                })
            };
            for along in (0..3).map(|axis| Vec3::ith(axis, weights[axis])) {
                rows.push(RowKind::Cost, along.dot(&(moved - travel)), jacobian(along));
            }
            for (direction, most) in bounds {
                let speed = direction.dot(&moved) / step;
                let by_time = at.transcription.layout.stretch(knot).map(|stretch| (stretch, speed));
                rows.push(RowKind::Inequality, most - speed, jacobian(-direction / step).chain(by_time));
            }
        }
    }
}
