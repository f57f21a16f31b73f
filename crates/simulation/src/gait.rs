//! Each foot's state machine: in stance, or swinging to where the balance wants it. A step is added when the feet cannot stop the
//! body, and another brings them back together.

use std::f64::consts::{PI, TAU};

use ballon_core::humanoid::{BodySite, Side};
use ballon_core::motion::geometry::{UP, Vec3, level};

use crate::balance::{AddedSteps, Outlook, Plan, slowness};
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
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Gait {
    /// How far each foot is from the reference's, on the level.
    offsets: [Path; 2],
    goals: [Vec3; 2],
    added: AddedSteps,
    /// How far the mass centre is lowered so that the legs reach.
    crouch: Path,
    pub added_count: usize,
}

impl Gait {
    fn phase(&self, playhead: &Playhead, side: Side) -> Phase {
        let (Playhead { reference, time, .. }, rate) = (playhead, playhead.rate());
        if let Some(step) = self.added[side.index()].as_ref().filter(|step| step.contains(time)) {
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
        self.added.iter_mut().for_each(|step| drop(step.take_if(|step| step.end <= playhead.time)));
        for side in Side::BOTH {
            if self.phase(playhead, side) == Phase::Stance {
                let ankle = now.bodies[figure.legs[side.index()].foot].origin();
                let position = level(&(ankle - target.feet[side.index()].ankle.position));
                self.offsets[side.index()] = Path { position, ..Path::default() };
            }
        }
        let (centre, velocity) = (now.centre_of_mass(), now.centre_velocity());
        let outlook = Outlook {
            figure,
            playhead,
            facing: reference.facing(&target),
            error: level(&(centre - target.centre.position)),
            error_rate: level(&(velocity - target.centre.velocity)),
            offsets: self.offsets.map(|own| own.position),
            goals: self.goals,
            straddle: target.feet[0].ankle.position - target.feet[1].ankle.position,
        };
        let mut down = reference.bearing(playhead.time).pads;
        let rests = !down.without(figure.legs[0].pads | figure.legs[1].pads).is_empty();
        let plan = (!rests).then(|| self.plan(&outlook));
        self.goals = plan.map_or(outlook.offsets, |plan| plan.goals);

        let phases = Side::BOTH.map(|side| self.phase(playhead, side));
        let mut crouch: f64 = 0.0;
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
            let trails = to_hip.dot(&outlook.facing) > t("trail", 0.1) * figure.stature;
            if trails && shortfall(reach) + self.crouch.position.y > t("heelup", 0.005) * figure.stature {
                let without_heel = down.without(figure.pads_at(BodySite::Heel(side)));
                down = if without_heel.within(leg.pads).is_empty() { down } else { without_heel };
            }
            crouch = crouch.max(shortfall(reach + if trails { t("heelreach", 0.03) * figure.stature } else { 0.0 }));
        }
        let depth = -crouch.min(t("crouchmax", 0.1) * figure.stature) * UP;
        self.crouch.acceleration = spring(t("crouchw", 14.0), depth - self.crouch.position, -self.crouch.velocity);
        target.centre = target.centre.plus(&self.crouch);
        self.crouch = self.crouch.later(seconds);

        let pulled = target.centre.pull(t("comw", 12.0), &centre, &velocity);
        let acceleration =
            plan.map_or(pulled, |plan| level(&target.centre.acceleration) + plan.acceleration + pulled.y * UP);
        Intent { target, phases, down, acceleration }
    }

    /// The plan, with a step added if one is needed and the reference leaves time for it.
    fn plan(&mut self, outlook: &Outlook<'_>) -> Plan {
        let Playhead { reference, time, .. } = outlook.playhead;
        let (plan, slowness) = (outlook.plan(&self.added), slowness(outlook.figure, reference.gravity));
        let stands_for = |seconds: f64| {
            reference.bearing(*time).feet == [true; 2]
                && Side::BOTH.iter().all(|&side| reference.next_event(side, *time, true, seconds).is_none())
        };
        let with_step = |side: Side, wait: f64, seconds: f64| {
            let mut added = AddedSteps::default();
            added[side.index()] = Some(time + wait * slowness..time + (wait + seconds) * slowness);
            (outlook.plan(&added), added)
        };
        let is_stepping = self.added.iter().flatten().any(|step| step.contains(time));
        let [left, right] = outlook.offsets;
        let choices =
            if !is_stepping && plan.runaway > t("runaway", 1.0) && stands_for(t("stept", 0.3) * 1.3 * slowness) {
                Side::BOTH.map(|side| with_step(side, t("wait", 0.0), t("stept", 0.3))).to_vec()
            } else if self.added == AddedSteps::default()
                && (left - right).norm() > t("close", 0.06) * outlook.figure.stature
                && outlook.error_rate.norm() < t("calm", 0.3)
                && stands_for(1.0 * slowness)
            {
                Side::BOTH.map(|side| with_step(side, t("cwait", 0.4), t("cstept", 0.45))).to_vec()
            } else {
                return plan;
            };
        let best = choices.into_iter().min_by(|a, b| a.0.cost.total_cmp(&b.0.cost));
        let Some((stepping, added)) = best.filter(|best| best.0.runaway < plan.runaway.max(t("runaway", 1.0))) else {
            return plan;
        };
        self.added_count += usize::from(self.added == AddedSteps::default());
        self.added = added;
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
