//! Each foot's state machine: in stance, or swinging to where the balance wants it.

use std::f64::consts::{PI, TAU};

use ballon_core::humanoid::{BodySite, Side};
use ballon_core::motion::geometry::{UP, Vec3, level, place};

use super::balance::{Outlook, Plan};
use super::crouch::Crouch;
use super::stepping::Stepping;
use crate::dynamics::Kinematics;
use crate::figure::PadSet;
use crate::reference::{Path, Playhead, Target};

// Seconds.
/// No swing is looked at for longer than this, either way.
const LONGEST_SWING: f64 = 2.0;
/// A foot is to be over its goal this long before it lands, and takes at least this long to get there.
const SETTLING_TIME: f64 = 0.02;
const SHORTEST_SWING: f64 = 0.06;
/// The momentum counts more and more in this time before a flight, and in full before one of this length.
const LAUNCH_TIME: f64 = 0.25;
const LONG_FLIGHT: f64 = 0.3;
// Shares of stature.
const ADDED_STEP_HEIGHT: f64 = 0.04;
const ANKLE_HEIGHT: f64 = 0.04;
const LEAST_HEIGHT: f64 = 0.2;
/// Of the spring that holds the mass centre, in rad/s.
const CENTRE_FREQUENCY: f64 = 12.0;
/// That spring scales the reference's force by a factor in this range. Under this share of the weight, it does so less.
const FORCE_FACTORS: [f64; 2] = [0.3, 2.0];
const LEAST_FORCE: f64 = 0.1;
/// A runner's drift grows at this many times its error in velocity, up to this share of gravity.
const DRIFT_GAIN: f64 = 1.5;
const MOST_DRIFT: f64 = 0.15;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Phase {
    Stance,
    /// With the seconds since it lifted, and until it lands.
    Swing {
        since: f64,
        until: f64,
    },
}

/// What the legs and the trunk are to do in one step of time.
#[derive(Debug, Clone)]
pub(super) struct Intent {
    /// With the feet where they are to be.
    pub target: Target,
    pub phases: [Phase; 2],
    /// The foot that is in an added step.
    pub stepping: Option<Side>,
    /// Those that are to be on the ground.
    pub down: PadSet,
    /// Of the mass centre.
    pub acceleration: Vec3,
    /// The ground's force as a multiple of the reference's.
    pub force_factor: f64,
    /// Of the mass centre above the ground.
    pub height: f64,
    /// The way that the pelvis is to face, on the level.
    pub facing: Vec3,
    /// From 0 to 1: how much the momentum that it has now will count, since a long flight is near.
    pub launch: f64,
    /// For the [playhead](Playhead::hurry).
    pub hurry: f64,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Gait {
    /// How far each foot is from the reference's on the level, and how far it is to be when it lands.
    offsets: [Path; 2],
    goals: [Vec3; 2],
    pub stepping: Stepping,
    crouch: Crouch,
    /// The integral of a runner's error in velocity, as an acceleration along the loop's axes.
    drift: Vec3,
}

impl Gait {
    fn phase(&self, playhead: &Playhead, side: Side) -> Phase {
        let (Playhead { reference, time, .. }, rate) = (playhead, playhead.rate());
        if let Some(step) = self.stepping.step_at(side, *time) {
            return Phase::Swing { since: (time - step.swing.start) / rate, until: (step.swing.end - time) / rate };
        } else if reference.bearing(*time).feet[side.index()] {
            return Phase::Stance;
        }
        let [since, until] =
            [false, true].map(|ahead| reference.next_event(side, *time, ahead, LONGEST_SWING).unwrap_or(LONGEST_SWING));
        Phase::Swing { since: since / rate, until: until / rate }
    }

    /// `target` is that of `playhead`. The intent is for the next `seconds`.
    pub fn intend(&mut self, playhead: &Playhead, now: &Kinematics<'_>, mut target: Target, seconds: f64) -> Intent {
        let (figure, Playhead { reference, time, .. }) = (now.figure, playhead);
        let (mut down, facing) = (reference.bearing(*time).pads, reference.facing(&target));
        self.stepping.land(*time);
        self.measure_stances(playhead, now, &target);
        let (centre, velocity) = (now.centre_of_mass(), now.centre_velocity());
        let ground =
            target.feet[0].ankle.position.y.min(target.feet[1].ankle.position.y) - ANKLE_HEIGHT * figure.stature;
        let height = (centre.y - ground).max(LEAST_HEIGHT * figure.stature);
        // The pendulum does not describe a body that rests on more than its feet.
        let stands = down.without(figure.legs[0].pads | figure.legs[1].pads).is_empty();
        let plan = stands.then(|| self.plan(playhead, now, &target, height, seconds));
        self.goals = plan.map_or(self.offsets.map(|own| own.position), |plan| plan.goals);

        let phases = Side::BOTH.map(|side| self.phase(playhead, side));
        target.centre.position.y += reference.incline.dot(&(centre - target.centre.position));
        target.centre.velocity.y += reference.incline.dot(&(velocity - target.centre.velocity));
        let at_target_height = level(&centre) + target.centre.position.y * UP;
        for (side, phase) in Side::BOTH.into_iter().zip(phases) {
            let foot = &mut target.feet[side.index()];
            foot.ankle = foot.ankle.plus(&self.advance_offset(side, phase, seconds).on_slope(&reference.incline));
            if let (Phase::Swing { since, until }, Some(_)) = (phase, self.stepping.step_at(side, *time)) {
                foot.ankle = foot.ankle.plus(&lift(ADDED_STEP_HEIGHT * figure.stature, since, until));
                down = down.without(figure.legs[side.index()].pads);
            }
            down = down.without(self.crouch.admit(figure, side, foot, &at_target_height, &facing, down));
        }
        target.centre = target.centre.plus(&self.crouch.advance(seconds));

        // The force keeps its direction when it is made to lift more or less, and so keeps its line through the mass centre.
        let (gravity, usual) = (reference.gravity, target.centre.acceleration);
        let pulled = target.centre.pull(CENTRE_FREQUENCY, &centre, &velocity);
        let lift = (gravity + usual.y).max(0.0);
        let force_factor = 1.0 + (pulled.y - usual.y) / lift.max(LEAST_FORCE * gravity).max(f64::EPSILON);
        let force_factor = force_factor.clamp(FORCE_FACTORS[0], FORCE_FACTORS[1]);
        let planned = |plan: Plan| force_factor * (level(&usual) + plan.acceleration + lift * UP) - gravity * UP;
        let launch = |(until, lasts): (f64, f64)| (1.0 - until / LAUNCH_TIME) * (lasts / LONG_FLIGHT).min(1.0).powi(3);
        Intent {
            target,
            phases,
            stepping: Side::BOTH.into_iter().find(|&side| self.stepping.step_at(side, *time).is_some()),
            down,
            acceleration: plan.map_or(pulled, planned),
            force_factor,
            height,
            facing,
            launch: reference.next_flight(*time, LAUNCH_TIME).map_or(0.0, launch),
            hurry: plan.map_or(1.0, |plan| plan.hurry),
        }
    }

    /// A foot in stance has the offset of the point that it pivots on.
    fn measure_stances(&mut self, playhead: &Playhead, now: &Kinematics<'_>, target: &Target) {
        let down = playhead.reference.bearing(playhead.time).pads;
        for side in Side::BOTH {
            if self.phase(playhead, side) == Phase::Stance {
                let (leg, foot) = (&now.figure.legs[side.index()], &target.feet[side.index()]);
                let pivot = leg.pivots[usize::from(down.within(leg.pads) != now.figure.pads_at(BodySite::Heel(side)))];
                let wanted = foot.ankle.position + foot.turn.rotation * pivot;
                let position = level(&(place(&now.bodies[leg.foot].frame, &pivot) - wanted));
                self.offsets[side.index()] = Path { position, ..Path::default() };
            }
        }
    }

    /// The error's rate is that of the angular momentum about the ground, which a swinging limb does not change.
    fn plan(&mut self, playhead: &Playhead, now: &Kinematics<'_>, target: &Target, height: f64, seconds: f64) -> Plan {
        let spin_error = now.angular_momentum() / now.figure.mass - target.momentum.velocity;
        let error_rate = level(&(now.centre_velocity() - target.centre.velocity)) + spin_error.cross(&UP) / height;
        let axes = playhead.rotation(playhead.time);
        if playhead.runner.is_some() {
            self.drift += seconds * DRIFT_GAIN * (axes.inverse() * error_rate);
            self.drift = self.drift.cap_magnitude(MOST_DRIFT * playhead.reference.gravity);
        }
        let outlook = Outlook {
            figure: now.figure,
            playhead,
            facing: playhead.reference.facing(target),
            velocity: target.centre.velocity,
            error: level(&(now.centre_of_mass() - target.centre.position)),
            error_rate,
            drift: axes * self.drift,
            offsets: self.offsets.map(|own| own.position),
            goals: self.goals,
            straddle: target.feet[0].ankle.position - target.feet[1].ankle.position,
        };
        self.stepping.plan(&outlook, seconds)
    }

    /// A foot's offset now. In a swing it then moves on by `seconds`, along the cubic that stops at its goal.
    fn advance_offset(&mut self, side: Side, phase: Phase, seconds: f64) -> Path {
        let offset = self.offsets[side.index()];
        let Phase::Swing { until, .. } = phase else { return offset };
        let left = (until - SETTLING_TIME).max(SHORTEST_SWING);
        let acceleration =
            6.0 * (self.goals[side.index()] - offset.position) / (left * left) - 4.0 * offset.velocity / left;
        let now = Path { acceleration, ..offset };
        self.offsets[side.index()] = now.later(seconds);
        now
    }
}

/// The rise of a foot in an added step: `height × sin²` of its phase.
fn lift(height: f64, since: f64, until: f64) -> Path {
    let rate = PI / (since + until);
    let (sine, cosine) = (TAU * since / (since + until)).sin_cos();
    let [position, velocity, acceleration] =
        [(1.0 - cosine) / 2.0, rate * sine, 2.0 * rate * rate * cosine].map(|own| height * own * UP);
    Path { position, velocity, acceleration }
}
