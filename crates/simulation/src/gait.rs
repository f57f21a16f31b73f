//! Each foot's state machine: in stance, or swinging to where the balance wants it. A step is added when the feet cannot stop the
//! body, and another brings them back together.

use std::f64::consts::{PI, TAU};

use ballon_core::humanoid::{BodySite, Side};
use ballon_core::motion::geometry::{UP, Vec3, level, place};

use crate::balance::{AddedStep, Outlook, Plan, StepKind, slowness};
use crate::dynamics::Kinematics;
use crate::figure::PadSet;
use crate::playhead::Playhead;
use crate::t;
use crate::target::{Path, Target, spring};

/// No swing is looked at for more than this many seconds, either way.
const LONGEST_SWING: f64 = 2.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Phase {
    Stance,
    /// With the seconds since it lifted, and until it lands.
    Swing {
        since: f64,
        until: f64,
    },
}

/// What the legs and the trunk are to do in one step of time.
#[derive(Debug, Clone)]
pub(crate) struct Intent {
    /// With the feet where they are to be.
    pub target: Target,
    pub phases: [Phase; 2],
    /// Those that are to be on the ground.
    pub down: PadSet,
    /// Of the mass centre.
    pub acceleration: Vec3,
    /// The share of the weight that is to be borne.
    pub load: f64,
    /// The way that the pelvis is to face, on the level.
    pub facing: Vec3,
    /// From 0 to 1: how much the momentum that it has now will count, since a long flight is near.
    pub launch: f64,
    pub hurry: f64,
    pub factor: f64,
    /// Of the mass centre above the ground.
    pub height: f64,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Gait {
    /// How far each foot is from the reference's, on the level.
    offsets: [Path; 2],
    goals: [Vec3; 2],
    added: Vec<AddedStep>,
    /// How far the mass centre is lowered so that the legs reach.
    crouch: Path,
    /// The greatest depth that they have lately needed.
    depth: f64,
    /// For how many seconds the feet have been unable to stop the body.
    toppling: f64,
    /// The integral of a runner's error in velocity, as an acceleration along the loop's axes.
    drift: Vec3,
    pub added_count: usize,
}

impl Gait {
    fn phase(&self, playhead: &Playhead, side: Side) -> Phase {
        let (Playhead { reference, time, .. }, rate) = (playhead, playhead.rate());
        if let Some(AddedStep { swing: step, .. }) = self.added.iter().find(|step| step.lifts(side, *time)) {
            return Phase::Swing { since: (time - step.start) / rate, until: (step.end - time) / rate };
        }
        if reference.bearing(*time).feet[side.index()] {
            return Phase::Stance;
        }
        let [since, until] =
            [false, true].map(|ahead| reference.next_event(side, *time, ahead, LONGEST_SWING).unwrap_or(LONGEST_SWING));
        Phase::Swing { since: since / rate, until: until / rate }
    }

    /// `target` is that of `playhead`. The intent is for the next `seconds`.
    pub fn intend(&mut self, playhead: &Playhead, now: &Kinematics<'_>, mut target: Target, seconds: f64) -> Intent {
        let (figure, reference) = (now.figure, &playhead.reference);
        let mut down = reference.bearing(playhead.time).pads;
        if self.added.first().is_some_and(|step| step.swing.end <= playhead.time) {
            // The steps that were to follow are chosen anew, with no time to react.
            self.toppling = if self.added.len() > 1 { t("react", 0.04) - t("double", 0.04) } else { 0.0 };
            self.added.clear();
            self.added_count += 1;
        }
        for side in Side::BOTH {
            if self.phase(playhead, side) == Phase::Stance {
                let (leg, foot) = (&figure.legs[side.index()], &target.feet[side.index()]);
                let on_ball = down.within(leg.pads) != figure.pads_at(BodySite::Heel(side));
                let pivot = leg.pivots[usize::from(on_ball)];
                let wanted = foot.ankle.position + foot.turn.rotation * pivot;
                let position = level(&(place(&now.bodies[leg.foot].frame, &pivot) - wanted));
                self.offsets[side.index()] = Path { position, ..Path::default() };
            }
        }
        let (centre, velocity) = (now.centre_of_mass(), now.centre_velocity());
        let spin_error = now.angular_momentum() / figure.mass - target.momentum.velocity;
        let lowest = target.feet[0].ankle.position.y.min(target.feet[1].ankle.position.y);
        let height = (centre.y - lowest + 0.04 * figure.stature).max(0.2 * figure.stature);
        let outlook = Outlook {
            figure,
            playhead,
            facing: reference.facing(&target),
            error: level(&(centre - target.centre.position)),
            velocity: target.centre.velocity,
            error_rate: level(&(velocity - target.centre.velocity)) + t("alip", 1.0) * spin_error.cross(&UP) / height,
            offsets: self.offsets.map(|own| own.position),
            goals: self.goals,
            drift: playhead.rotation(playhead.time) * self.drift,
            straddle: target.feet[0].ankle.position - target.feet[1].ankle.position,
        };
        if playhead.runner.is_some() {
            self.drift +=
                seconds * t("driftk", 1.5) * (playhead.rotation(playhead.time).inverse() * outlook.error_rate);
            self.drift = self.drift.cap_magnitude(t("driftmax", 0.15) * reference.gravity);
        }
        let rests = !down.without(figure.legs[0].pads | figure.legs[1].pads).is_empty();
        let plan = (!rests).then(|| self.plan(&outlook, seconds));
        self.goals = plan.map_or(outlook.offsets, |plan| plan.goals);

        let phases = Side::BOTH.map(|side| self.phase(playhead, side));
        let mut crouch = self.depth * (1.0 - seconds / t("rise", 1.0));
        for (side, phase) in Side::BOTH.into_iter().zip(phases) {
            let (leg, foot) = (&figure.legs[side.index()], &mut target.feet[side.index()]);
            if let Phase::Swing { since, until } = phase {
                foot.ankle = foot.ankle.plus(&self.swing(side, until, seconds));
                if reference.bearing(playhead.time).feet[side.index()] {
                    foot.ankle = foot.ankle.plus(&lift(t("lift", 0.04) * figure.stature, since, until));
                    down = down.without(leg.pads);
                }
            } else {
                foot.ankle.position += self.offsets[side.index()].position;
            }
            let to_hip = target.centre.position + outlook.error + foot.hip - foot.ankle.position;
            let shortfall = |reach: f64| to_hip.y - (reach * reach - level(&to_hip).norm_squared()).max(0.0).sqrt();
            let reach = foot.reach.max(t("straight", 0.98) * leg.length);
            // A leg that trails lifts its heel to reach further.
            let heel = figure.pads_at(BodySite::Heel(side));
            let trails =
                !down.within(heel).is_empty() && to_hip.dot(&outlook.facing) > t("trail", 0.1) * figure.stature;
            if trails && shortfall(reach) + self.crouch.position.y > t("heelup", 0.005) * figure.stature {
                let without_heel = down.without(heel);
                down = if without_heel.within(leg.pads).is_empty() { down } else { without_heel };
            }
            crouch = crouch.max(shortfall(reach + if trails { t("heelreach", 0.03) * figure.stature } else { 0.0 }));
        }
        self.depth = crouch.min(t("crouchmax", 0.1) * figure.stature);
        let depth = -self.depth * UP;
        self.crouch.acceleration = spring(t("crouchw", 14.0), depth - self.crouch.position, -self.crouch.velocity);
        target.centre = target.centre.plus(&self.crouch);
        self.crouch = self.crouch.later(seconds);

        let pulled = target.centre.pull(t("comw", 12.0), &centre, &velocity);
        // The force keeps its direction when it is made to lift more or less, so that it keeps its line through the mass centre.
        let lift = (reference.gravity + target.centre.acceleration.y).max(0.0);
        let least = t("liftfloor", 0.1) * reference.gravity;
        let factor = (1.0 + (pulled.y - target.centre.acceleration.y) / lift.max(least))
            .clamp(t("liftmin", 0.3), t("liftmax", 2.0));
        let acceleration = plan.map_or(pulled, |plan| {
            factor * (level(&target.centre.acceleration) + plan.acceleration + lift * UP) - reference.gravity * UP
        });
        let flight = reference.next_flight(playhead.time, t("launcht", 0.25));
        let launch = flight.map_or(0.0, |(until, lasts)| {
            (1.0 - until / t("launcht", 0.25)) * (lasts / t("launchl", 0.35)).min(1.0).powf(t("launchp", 3.0))
        });
        Intent {
            target,
            phases,
            down,
            acceleration,
            load: 1.0 + acceleration.y / reference.gravity.max(f64::EPSILON),
            facing: outlook.facing,
            launch,
            factor,
            height,
            hurry: plan.map_or(1.0, |plan| plan.hurry),
        }
    }

    /// The plan, with a step added if one is needed and the reference leaves time for it.
    fn plan(&mut self, outlook: &Outlook<'_>, seconds: f64) -> Plan {
        let Playhead { reference, time, runner, .. } = outlook.playhead;
        let (plan, slowness) = (outlook.plan(&self.added, 1.0), slowness(outlook.figure, reference.gravity));
        let stands_for = |seconds: f64| {
            reference.bearing(*time).feet == [true; 2]
                && Side::BOTH.iter().all(|&side| reference.next_event(side, *time, true, seconds * slowness).is_none())
        };
        let is_stepping =
            self.added.first().is_some_and(|step| step.kind == StepKind::Catching || step.swing.contains(time));
        let topples = !is_stepping && plan.runaway > t("runaway", 1.0) && stands_for(0.4);
        self.toppling = if topples { self.toppling + seconds } else { 0.0 };
        let [left, right] = outlook.offsets;
        let (kind, lasts, timings) = if self.toppling > t("react", 0.04) {
            (StepKind::Catching, t("stept", 0.26), [(0.0, 1), (0.0, 2), (0.0, 4)])
        } else if self.added.is_empty()
            && !topples
            && (left - right).norm() > t("close", 0.06) * outlook.figure.stature
            && outlook.error_rate.norm() < t("calm", 0.6)
            && stands_for(1.0)
        {
            (StepKind::Closing, t("cstept", 0.45), [(0.25, 1), (0.4, 1), (0.6, 1)])
        } else if plan.cost > t("hurryat", 1.0)
            && self.added.is_empty()
            && runner.is_none()
            && !stands_for(0.4)
            && reference.next_flight(*time, 0.6).is_none()
        {
            let hurried = [1.25, 1.55, 1.9].map(|hurry| outlook.plan(&[], hurry));
            let cost = |plan: &Plan| plan.cost + t("hurryw", 2.0) * (plan.hurry - 1.0).powi(2);
            return hurried.into_iter().fold(plan, |best, other| if cost(&other) < cost(&best) { other } else { best });
        } else {
            return plan;
        };
        let choice = |first: Side, (wait, count): (f64, u8)| {
            let step = |index: u8| {
                let start = time + (wait + f64::from(index) * (lasts + t("double", 0.04))) * slowness;
                AddedStep {
                    side: if index % 2 == 0 { first } else { first.other() },
                    kind,
                    swing: start..start + lasts * slowness,
                }
            };
            let steps: Vec<AddedStep> = (0..count).map(step).collect();
            (outlook.plan(&steps, 1.0), steps)
        };
        let choices = Side::BOTH.into_iter().flat_map(|side| timings.map(|timing| choice(side, timing)));
        let Some((stepping, steps)) = choices.min_by(|a, b| a.0.cost.total_cmp(&b.0.cost)) else { return plan };
        if stepping.runaway > plan.runaway.max(t("runaway", 1.0)) {
            return plan;
        }
        self.added = steps;
        self.toppling = 0.0;
        stepping
    }

    /// The offset of a swinging foot, which moves on by `seconds` along the cubic that stops at its goal just before it lands.
    fn swing(&mut self, side: Side, until: f64, seconds: f64) -> Path {
        let (offset, left) = (&mut self.offsets[side.index()], (until - t("early", 0.02)).max(t("tmin", 0.06)));
        offset.acceleration =
            6.0 * (self.goals[side.index()] - offset.position) / (left * left) - 4.0 * offset.velocity / left;
        let now = *offset;
        *offset = now.later(seconds);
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
impl Gait {
    pub fn dbg(&self, p: &Playhead, fw: Vec3) -> String {
        let v = |a: Vec3| format!("{:4.0}{:4.0}", 100.0 * a.dot(&fw), 100.0 * a.dot(&UP.cross(&fw)));
        format!(
            "{} g{}{} c{:3.0} ",
            Side::BOTH.map(|s| if self.phase(p, s) == Phase::Stance { "_" } else { "^" }).concat(),
            v(self.goals[0]),
            v(self.goals[1]),
            self.crouch.position.y * 100.0
        )
    }
} // DEBUG
