//! How a shoved body recovers, as a linear inverted pendulum: where its centre of mass goes, and where it steps.
//!
//! Everything here is a level offset from the motion without the shove. With `ω = √(g / height)`, the offset `x` of the centre of mass
//! and its capture point `ξ = x + ẋ / ω` obey
//!
//! `ξ̇ = ω (ξ − p) + F / (m ω)`, `ẋ = ω (ξ − x)`
//!
//! where `p` is the offset of the centre of pressure. That stays 0 for a reaction time. Then it drives `ξ` back over the feet, as far
//! as the soles allow. A foot that lands is put at `ξ`, and a standing body lifts one when `ξ` has left its soles.

use std::ops::Range;

use ballon_core::contact::{Footprint, LOWEST_STEP, Support};
use ballon_core::humanoid::Extremity;
use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::geometry::{FORWARD, LEFT, Vec3, level};

use crate::kinematics::Kinematics;
use crate::knot::{Knot, KnotFootprint, PerInterval, PerKnot};
use crate::timeline::times;
use crate::transcription::Transcription;

// Seconds, for the reference adult on Earth.
/// From the hit until the centre of pressure answers, at the usual tension.
const REACTION_TIME: f64 = 0.12;
const SWING_TIME: f64 = 0.25;
/// A foot that has just landed bears for this long before the other lifts.
const DOUBLE_SUPPORT_TIME: f64 = 0.08;
/// A foot that lands sooner than this after the reaction cannot be put elsewhere.
const AIMING_TIME: f64 = 0.1;
/// The pressure is put this many times as far beyond the capture point as that is from the feet, at the usual tension.
const GAIN: f64 = 1.0;
/// m/s. A slower body stands.
const WALKING_SPEED: f64 = 0.3;
/// A walker steps at most this many times as quickly as without the shove.
const MOST_HURRY: f64 = 1.7;
// Metres, for the reference adult.
/// A walker whose capture point is this far from its feet would step twice as quickly.
const HURRYING_DISTANCE: f64 = 0.4;
/// The most that a step is moved from the other foot's offset.
const LONGEST_STEP: f64 = 0.6;
/// The same toward the other foot's side, where the legs would cross.
const LONGEST_CROSSING: f64 = 0.45;
/// Feet whose offsets differ by more than this are brought together again.
const SHORTEST_STEP: f64 = 0.1;
/// The room that the pressure has on a seat or a wall.
const SUPPORTED_MARGIN: f64 = 0.3;

/// A footprint of the recovery.
pub(super) struct Stance {
    pub stance: KnotFootprint,
    /// The index of the footprint that it is, or is a later part of.
    pub source: usize,
    pub offset: Vec3,
    /// The knots of the step that was added to reach it.
    pub step: Option<Range<Knot>>,
}

pub(super) struct Recovery {
    /// The transcription's footprints in their order, and then those that are added.
    pub stances: Vec<Stance>,
    /// `x` at each knot.
    pub offsets: PerKnot<Vec3>,
    /// The ground's further force at each knot, as an acceleration.
    pub pushes: PerKnot<Vec3>,
    /// The length of each interval. A walker who is off balance hurries.
    pub steps: PerInterval<f64>,
    /// Whether the body is over its feet again by the end.
    pub is_complete: bool,
}

/// The body without the shove.
pub(super) struct Pendulum<'a> {
    pub transcription: &'a Transcription,
    pub poses: &'a PerKnot<Kinematics>,
    pub size: f64,
    /// The muscles' tension, as a multiple of the usual one.
    pub tension: f64,
    pub may_hurry: bool,
}

impl Pendulum<'_> {
    /// `forces` are the shove's at each knot, in newtons, and `hit` is the first knot that has one.
    pub fn recover(&self, forces: &PerKnot<Vec3>, hit: Knot) -> Recovery {
        let transcription = self.transcription;
        let times = times(&transcription.steps);
        let omega = (transcription.environment.gravity / (0.96 * self.size)).sqrt();
        // Every time scales as the pendulum's period does, as far as legs need it to.
        let pace = (3.2 / omega).min(1.5);
        let reacts = times[hit] + pace * REACTION_TIME / self.tension.clamp(0.25, 2.0).sqrt();
        let own = |(source, stance): (usize, &KnotFootprint)| Stance {
            stance: stance.clone(),
            source,
            offset: Vec3::zeros(),
            step: None,
        };
        let mut stances: Vec<Stance> = transcription.footprints.iter().enumerate().map(own).collect();
        let (mut x, mut capture_point) = (Vec3::zeros(), Vec3::zeros());
        let (mut offsets, mut pushes) = (PerKnot::new(), PerKnot::new());
        let mut steps = transcription.steps.clone();
        for knot in transcription.knots() {
            if times[knot] > reacts + pace * AIMING_TIME {
                self.land(&mut stances, knot, &capture_point);
            }
            let down = feet_down(&stances, knot);
            let mut pressure = x;
            if !down.is_empty() || !transcription.is_airborne(knot) && transcription.active_contacts(knot).is_empty() {
                let base = down.iter().map(|&index| stances[index].offset).sum::<Vec3>() / down.len().max(1) as f64;
                let wanted = capture_point + GAIN * self.tension.min(2.0).sqrt() * (capture_point - base);
                let answer = smoothstep((times[knot] - reacts) / (pace * REACTION_TIME) + 0.5);
                pressure = base.lerp(&self.within_soles(&stances, &down, knot, &wanted), answer);
                let is_safe = (self.within_soles(&stances, &down, knot, &capture_point) - capture_point).norm() < 1e-9;
                if self.may_hurry
                    && times[knot] > reacts
                    && forces[knot] == Vec3::zeros()
                    && self.speed(knot) > WALKING_SPEED
                {
                    let hurry = (1.0 + (capture_point - base).norm() / (HURRYING_DISTANCE * self.size)).min(MOST_HURRY);
                    steps.get_mut(knot).into_iter().for_each(|step| *step /= hurry);
                }
                if times[knot] > reacts {
                    self.add_step(&mut stances, &down, knot, &capture_point, is_safe, |from| {
                        let after = |seconds: f64| times.partition_point(|time| *time < times[from] + pace * seconds);
                        [after(DOUBLE_SUPPORT_TIME), after(SWING_TIME), after(2.0 * SWING_TIME)]
                    });
                }
            }
            offsets.push(x);
            pushes.push(omega * omega * (x - pressure));
            let seconds = steps.get(knot).copied().unwrap_or_default();
            let shove = level(&forces[knot]) / (transcription.model().mass * omega);
            capture_point += seconds * (omega * (capture_point - pressure) + shove);
            // A body that no step catches is left for the solver to refuse.
            capture_point = x + (capture_point - x).cap_magnitude(2.0 * self.size);
            x += seconds * omega * (capture_point - x);
        }
        let last = stances.iter().max_by_key(|own| own.stance.knots.start).map_or(Vec3::zeros(), |own| own.offset);
        let is_complete = (capture_point - last).norm() < SHORTEST_STEP * self.size;
        Recovery { stances, offsets, pushes, steps, is_complete }
    }

    /// Puts each foot that lands at `knot` at the capture point, as far as it can reach.
    fn land(&self, stances: &mut [Stance], knot: Knot, capture_point: &Vec3) {
        for index in feet_down(stances, knot) {
            // A step or a stair stays where it is.
            let KnotFootprint { footprint, knots, .. } = &stances[index].stance;
            if knots.start != knot
                || self.transcription.environment.floor.clearance(&footprint.position).abs() > LOWEST_STEP * self.size
            {
                continue;
            }
            let earlier =
                stances.iter().filter(|own| own.stance.knots.start < knot && !own.stance.footprint.limb.is_hand());
            let last = earlier.max_by_key(|own| own.stance.knots.start).map_or(Vec3::zeros(), |own| own.offset);
            let Footprint { limb, .. } = stances[index].stance.footprint;
            let inward = stances[index].stance.footprint.placement() * LEFT * [-1.0, 1.0][limb.side().index()];
            let step = (capture_point - last).cap_magnitude(LONGEST_STEP * self.size);
            let own = &mut stances[index];
            own.offset = last + step - (inward.dot(&step) - LONGEST_CROSSING * self.size).max(0.0) * inward;
            own.stance.footprint.position += own.offset;
        }
    }

    /// The nearest to `wanted` that the pressure can be moved at `knot`, along the line from the feet's mean offset.
    fn within_soles(&self, stances: &[Stance], down: &[usize], knot: Knot, wanted: &Vec3) -> Vec3 {
        let base = down.iter().map(|&index| stances[index].offset).sum::<Vec3>() / down.len().max(1) as f64;
        let Some(along) = (wanted - base).try_normalize(1e-9) else { return *wanted };
        let reach = |index: usize| {
            let Stance { stance, offset, .. } = &stances[index];
            let sole = self.transcription.model().sole(stance.footprint.limb.index());
            let placement = stance.footprint.placement();
            let (ahead, aside) = (along.dot(&(placement * FORWARD)), along.dot(&(placement * LEFT)));
            let edge = (ahead * sole.toe_length).max(ahead * sole.heel.flat.z) + aside.abs() * sole.half_width / 2.0;
            let from_centre = along.dot(&(stance.footprint.position - base - self.poses[knot].centre_of_mass)) + edge;
            // A walker's pressure already goes from heel to toe, and has little more room.
            let is_standing = self.transcription.active_contacts(knot).len() == 2 && self.speed(knot) < WALKING_SPEED;
            if is_standing { from_centre } else { along.dot(&(offset - base)) + sole.half_width / 2.0 }
        };
        let is_supported = self.transcription.body_contacts(knot).next().is_some();
        let margin = down
            .iter()
            .map(|&index| reach(index))
            .fold(if is_supported { SUPPORTED_MARGIN * self.size } else { 0.0 }, f64::max);
        base + (wanted - base).cap_magnitude(margin)
    }

    fn speed(&self, knot: Knot) -> f64 {
        let from = knot.min(self.transcription.last_knot() - 1);
        level(&(self.poses[from + 1].centre_of_mass - self.poses[from].centre_of_mass)).norm()
            / self.transcription.steps[from]
    }

    /// Lifts a foot after `knot`, if both would stay down and either the capture point has left them or they are far apart. `after`
    /// gives the knots that are a double support, a swing and two swings later than another.
    fn add_step(
        &self,
        stances: &mut Vec<Stance>,
        down: &[usize],
        knot: Knot,
        capture_point: &Vec3,
        is_safe: bool,
        after: impl Fn(Knot) -> [Knot; 3],
    ) {
        let &[first, second] = down else { return };
        let [_, lands, settles] = after(knot);
        let stays = |index: usize| {
            let knots = &stances[index].stance.knots;
            after(knots.start)[0] <= knot && settles < knots.end
        };
        let is_astride = (stances[first].offset - stances[second].offset).norm() > SHORTEST_STEP * self.size;
        if !stays(first) || !stays(second) || is_safe && !is_astride {
            return;
        }
        // The foot that has been left behind steps. Of two that are level, it is the one on the side to which the body goes.
        let lag = |index: usize| {
            let Stance { stance, offset, .. } = &stances[index];
            if is_astride {
                (capture_point - offset).norm()
            } else {
                (capture_point - offset).dot(&stance.footprint.position)
            }
        };
        let (lifted, other) = if lag(first) > lag(second) { (first, second) } else { (second, first) };
        let own = &mut stances[lifted];
        let mut later = own.stance.clone();
        later.knots.start = lands;
        later.supports.drain(..lands.index() - own.stance.knots.start.index());
        later.footprint.position -= own.offset;
        own.stance.knots.end = knot + 1;
        own.stance.supports.truncate(knot.index() + 1 - own.stance.knots.start.index());
        let source = own.source;
        stances.push(Stance { stance: later, source, offset: Vec3::zeros(), step: Some(knot + 1..lands) });

        // A foot that is left behind rolls onto its ball from the middle of the swing until it follows.
        let Stance { stance, offset, .. } = &mut stances[other];
        if (capture_point - *offset).dot(&(stance.footprint.placement() * FORWARD)) > 2.0 * SHORTEST_STEP * self.size {
            let rolling = (knot.index() + lands.index()) / 2..after(lands)[0].index() + 1;
            let supports = stance.supports.iter_mut().zip(stance.knots.start.index()..);
            supports.filter(|(_, knot)| rolling.contains(knot)).for_each(|(support, _)| *support = Support::Ball);
        }
    }
}

/// The indices of the feet's stances that are down at `knot`.
fn feet_down(stances: &[Stance], knot: Knot) -> Vec<usize> {
    let is_down =
        |own: &Stance| matches!(own.stance.footprint.limb, Extremity::Foot(_)) && own.stance.knots.contains(&knot);
    (0..stances.len()).filter(|&index| is_down(&stances[index])).collect()
}
