//! Bracing: a wider base for a coming force, reached through the animation's last three steps, or by steps of its own.

use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::geometry::{UP, Vec3, level};

use super::ease::Activation;

// Metres and seconds, for the reference adult.
/// The base grows with the lean that the force needs, up to this much lean.
const GREATEST_BRACE: f64 = 0.4;
/// As shares of that lean: how far one foot goes the way that the force would tip the body, the other goes against it, and
/// each goes outward.
const PROP: f64 = 0.75;
const COUNTER: f64 = 0.15;
const SPREAD: f64 = 0.1;
/// A smaller change is not worth a step.
const LEAST_STEP: f64 = 0.04;
/// A step of its own: moving the weight off the foot, and then swinging it this high.
const UNLOADING_TIME: f64 = 0.25;
const SWING_TIME: f64 = 0.4;
const SWING_HEIGHT: f64 = 0.05;
/// The share of the way to the other foot that the weight goes. A quick step is a short fall, and needs no more.
const UNLOADING: f64 = 0.6;
/// Both feet have been down this long before the character counts as standing.
const STANDING_TIME: f64 = 0.3;
/// Its own steps start this long before the interaction.
const LEAD_TIME: f64 = 1.6;
/// A foot is on its way for this share of the time that its last swing took.
const SWING_SHARE: f64 = 0.85;

/// A coming interaction.
#[derive(Debug, Clone, Copy)]
pub(super) struct ExpectedForce {
    pub seconds: f64,
    pub steps: u32,
    /// How far the force would move the centre of pressure.
    pub tipping: Vec3,
}

/// What the feet are doing in one frame.
pub(super) struct FootState {
    pub down: [bool; 2],
    pub ankles: [Vec3; 2],
    pub forward: Vec3,
    pub size: f64,
}

#[derive(Debug, Clone, Copy)]
enum StepPhase {
    Idle,
    /// A foot, and when the phase began.
    Unloading(usize, f64),
    Swinging(usize, f64),
}

/// One foot's shift, as the footprint that it leaves and the one that it goes to.
#[derive(Debug, Clone, Copy)]
struct FootShift {
    prints: [(Vec3, Activation); 2],
    was_down: bool,
    lifted: f64,
    swing_time: f64,
}

impl FootShift {
    fn shift(&self, now: f64) -> Vec3 {
        self.prints.iter().map(|(shift, fade)| fade.weight(now) * shift).sum()
    }

    fn go(&mut self, goal: Vec3, now: f64, seconds: f64) {
        let (never, [leaves, lands]) = (f64::INFINITY, [now, now + seconds]);
        self.prints = [
            (self.shift(now), Activation([-never, -never, leaves, lands])),
            (goal, Activation([leaves, lands, never, never])),
        ];
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Stepper {
    clock: f64,
    tracks: [FootShift; 2],
    phase: StepPhase,
    standing_since: f64,
    /// The foot that props the body up, once that is chosen.
    prop: Option<usize>,
}

/// The stepper's part in one frame.
pub(super) struct StepOutput {
    pub shifts: [Vec3; 2],
    pub lifts: [f64; 2],
    pub down: [bool; 2],
    /// How far the weight should move to free a foot.
    pub sway: Vec3,
}

impl Default for Stepper {
    fn default() -> Self {
        let track = FootShift {
            prints: [(Vec3::zeros(), Activation::ALWAYS); 2],
            was_down: true,
            lifted: 0.0,
            swing_time: SWING_TIME,
        };
        Self { clock: 0.0, tracks: [track; 2], phase: StepPhase::Idle, standing_since: f64::NEG_INFINITY, prop: None }
    }
}

impl Stepper {
    pub fn advance(&mut self, seconds: f64, footing: &FootState, warning: Option<ExpectedForce>) -> StepOutput {
        self.clock += seconds;
        self.prop = self.prop.filter(|_| warning.is_some());
        if footing.down != [true; 2] {
            self.standing_since = self.clock;
        }
        (0..2).for_each(|foot| self.follow(foot, footing, warning));
        self.phase = self.next_phase(footing, warning);

        let (now, shifts) = (self.clock, self.tracks.map(|track| track.shift(self.clock)));
        let mut stepping = StepOutput { shifts, lifts: [0.0; 2], down: footing.down, sway: Vec3::zeros() };
        let (StepPhase::Unloading(foot, began) | StepPhase::Swinging(foot, began)) = self.phase else {
            return stepping;
        };
        let mut unloading = UNLOADING;
        if let StepPhase::Swinging(..) = self.phase {
            let share = (now - began) / (SWING_TIME * footing.size.sqrt());
            stepping.lifts[foot] = SWING_HEIGHT * footing.size * smoothstep(1.0 - (2.0 * share - 1.0).abs());
            (stepping.down[foot], unloading) = (false, UNLOADING * (1.0 - share));
        }
        let [own, other] = [foot, 1 - foot].map(|foot| footing.ankles[foot] + shifts[foot]);
        StepOutput { sway: unloading * level(&(other - own)) / 2.0, ..stepping }
    }

    /// Sends `foot` to its next shift as the animation lifts it, and stops it as the animation puts it down.
    fn follow(&mut self, foot: usize, footing: &FootState, warning: Option<ExpectedForce>) {
        let (now, is_down) = (self.clock, footing.down[foot]);
        if std::mem::replace(&mut self.tracks[foot].was_down, is_down) == is_down {
            return;
        }
        if is_down {
            let track = &mut self.tracks[foot];
            track.swing_time = (now - track.lifted).clamp(SWING_TIME / 2.0, 2.0 * SWING_TIME);
            return track.go(track.shift(now), now, 0.0);
        }
        let goal = warning.map_or(Vec3::zeros(), |warning| {
            // A foot that is already in the air lands first, unless the two jump together.
            let other = &self.tracks[1 - foot];
            let left = warning.steps.saturating_sub(u32::from(!other.was_down && now - other.lifted > 0.1));
            let last = if left % 2 == 1 { foot } else { 1 - foot };
            let ahead = |foot: usize| footing.forward * if foot == last { 0.5 } else { -0.5 };
            match left {
                // A walk that goes on would limp if its feet were staggered.
                0 => even(foot, footing, &warning),
                1 | 2 => self.braced(foot, footing, &warning, [0, 1].map(|foot| outward(foot, footing) + ahead(foot))),
                3 => even(foot, footing, &warning) / 2.0,
                _ => Vec3::zeros(),
            }
        });
        // Shifts never bring the feet nearer together than they are animated, however the body has turned.
        let outward = outward(foot, footing);
        let goal = goal
            + (self.tracks[1 - foot].shift(now) - goal).dot(&outward).max(0.0) * outward * f64::from(warning.is_some());
        let track = &mut self.tracks[foot];
        track.lifted = now;
        track.go(goal, now, SWING_SHARE * track.swing_time);
    }

    fn next_phase(&mut self, footing: &FootState, warning: Option<ExpectedForce>) -> StepPhase {
        let (now, slowness) = (self.clock, footing.size.sqrt());
        let stands = now - self.standing_since > STANDING_TIME;
        match self.phase {
            StepPhase::Swinging(_, began) if now - began < SWING_TIME * slowness => self.phase,
            _ if !stands => StepPhase::Idle,
            StepPhase::Unloading(_, began) if now - began < UNLOADING_TIME * slowness => self.phase,
            StepPhase::Unloading(foot, _) => self.wanted(foot, footing, warning).map_or(StepPhase::Idle, |goal| {
                self.tracks[foot].go(goal, now, SWING_TIME * slowness);
                StepPhase::Swinging(foot, now)
            }),
            _ => {
                let errors = [0, 1].map(|foot| {
                    self.wanted(foot, footing, warning).map_or(0.0, |goal| (goal - self.tracks[foot].shift(now)).norm())
                });
                let foot = usize::from(errors[1] > errors[0]);
                if errors[foot] > LEAST_STEP * footing.size { StepPhase::Unloading(foot, now) } else { StepPhase::Idle }
            }
        }
    }

    /// Where a standing `foot` should step to, if this is a time to step.
    fn wanted(&mut self, foot: usize, footing: &FootState, warning: Option<ExpectedForce>) -> Option<Vec3> {
        let Some(warning) = warning else { return Some(Vec3::zeros()) };
        let is_time = warning.steps == 0 && warning.seconds < LEAD_TIME * footing.size.sqrt();
        is_time.then(|| self.braced(foot, footing, &warning, footing.ankles))
    }

    /// The shift of `foot` in the braced base. The prop is the foot whose place is furthest the way the body would tip.
    fn braced(&mut self, foot: usize, footing: &FootState, warning: &ExpectedForce, places: [Vec3; 2]) -> Vec3 {
        let prop = *self.prop.get_or_insert(usize::from((places[1] - places[0]).dot(&warning.tipping) >= 0.0));
        shift(foot, footing, warning, if foot == prop { PROP } else { -COUNTER })
    }
}

fn outward(foot: usize, footing: &FootState) -> Vec3 {
    UP.cross(&footing.forward) * if foot == 0 { 1.0 } else { -1.0 }
}

/// The base as wide as when braced, and moved as far, with neither foot ahead.
fn even(foot: usize, footing: &FootState, warning: &ExpectedForce) -> Vec3 {
    shift(foot, footing, warning, (PROP - COUNTER) / 2.0)
}

fn shift(foot: usize, footing: &FootState, warning: &ExpectedForce, share: f64) -> Vec3 {
    let tipping = warning.tipping.cap_magnitude(GREATEST_BRACE * footing.size);
    share * tipping + SPREAD * tipping.norm() * outward(foot, footing)
}
