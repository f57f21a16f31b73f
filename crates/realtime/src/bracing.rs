//! Bracing: a wider base of support for an expected force.
//!
//! A walker reaches it through the animation's last three steps. A standing character makes steps of its own. Lengths are in
//! metres and times in seconds, for the reference adult. Lengths scale with the body's size, and a step's times with its root.

use super::single::{UP, Vec3, level, smoothstep};
use super::smoothing::Activation;

/// The base grows with the shift of the centre of pressure that the force would cause, up to this much shift.
const MAX_COP_SHIFT: f32 = 0.4;
// Shares of that shift.
/// The bracing foot moves this far along it.
const BRACING_SHARE: f32 = 0.75;
/// The other foot moves this far against it.
const COUNTER_SHARE: f32 = 0.15;
/// Each foot moves this far outward.
const SPREAD_SHARE: f32 = 0.1;

/// The shortest step that the adapter makes.
const MIN_STEP: f32 = 0.04;
/// Such a step first takes the weight off the foot, and then swings it.
const UNLOADING_TIME: f64 = 0.25;
const SWING_TIME: f64 = 0.4;
const SWING_HEIGHT: f32 = 0.05;
/// The share of the way from mid-stance to the other foot that the weight moves. A quick step needs no static balance.
const UNLOADING_SHARE: f32 = 0.6;
/// The character counts as standing once both feet have been down this long.
const STANDING_TIME: f64 = 0.3;
/// Its own steps start this long before the force.
const LEAD_TIME: f32 = 1.6;
/// In an animated step, a foot's shift changes over this share of the duration of its last swing.
const SWING_SHARE: f64 = 0.85;
/// Two feet that lift within this time of each other are jumping.
const JUMP_WINDOW: f64 = 0.1;

#[derive(Debug, Clone, Copy)]
pub(super) struct ExpectedForce {
    /// The time until it starts.
    pub seconds: f32,
    /// The number of animated footfalls until then.
    pub steps: u32,
    /// How far it would move the centre of pressure of the animated pose.
    pub cop_shift: Vec3,
}

/// The animated feet in one frame.
pub(super) struct FootState {
    pub down: [bool; 2],
    pub ankles: [Vec3; 2],
    /// The body's heading, as a horizontal unit vector.
    pub forward: Vec3,
    /// The stature over that of the reference adult.
    pub size: f32,
}

/// The phase of a step that the adapter makes. `start` is the time at which the phase began.
#[derive(Debug, Clone, Copy)]
enum StepPhase {
    Idle,
    Unloading { foot: usize, start: f64 },
    Swinging { foot: usize, start: f64 },
}

/// One foot's displacement from its animated position over time.
#[derive(Debug, Clone, Copy)]
struct FootShift {
    /// The displacement at the footprint that it leaves and at the next one, each with its weight over time.
    footprints: [(Vec3, Activation); 2],
    was_down: bool,
    lift_off_time: f64,
    /// The duration of its last animated swing.
    swing_time: f64,
}

impl FootShift {
    fn at(&self, time: f64) -> Vec3 {
        self.footprints.iter().map(|(shift, activation)| activation.weight(time) as f32 * shift).sum()
    }

    /// Starts a blend from the displacement at `now` to `goal`.
    fn move_to(&mut self, goal: Vec3, now: f64, duration: f64) {
        let landing = now + duration;
        self.footprints = [
            (self.at(now), Activation([f64::NEG_INFINITY, f64::NEG_INFINITY, now, landing])),
            (goal, Activation([now, landing, f64::INFINITY, f64::INFINITY])),
        ];
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Stepper {
    /// In double precision, as it runs on for days.
    time: f64,
    shifts: [FootShift; 2],
    phase: StepPhase,
    standing_since: f64,
    /// The foot on the side toward which the force would tip the body. It is chosen once for each interaction.
    bracing_foot: Option<usize>,
}

/// What bracing does to the feet in one frame.
pub(super) struct StepOutput {
    /// Each foot's horizontal displacement.
    pub shifts: [Vec3; 2],
    /// Each foot's added height.
    pub lifts: [f32; 2],
    pub down: [bool; 2],
    /// How far the centre of pressure should move to unload the stepping foot.
    pub weight_shift: Vec3,
}

impl Default for Stepper {
    fn default() -> Self {
        let shift = FootShift {
            footprints: [(Vec3::ZERO, Activation::ALWAYS); 2],
            was_down: true,
            lift_off_time: 0.0,
            swing_time: SWING_TIME,
        };
        Self {
            time: 0.0,
            shifts: [shift; 2],
            phase: StepPhase::Idle,
            standing_since: f64::NEG_INFINITY,
            bracing_foot: None,
        }
    }
}

impl Stepper {
    pub fn advance(&mut self, time_step: f32, feet: &FootState, force: Option<ExpectedForce>) -> StepOutput {
        self.time += f64::from(time_step);
        if force.is_none() {
            self.bracing_foot = None;
        }
        if feet.down != [true; 2] {
            self.standing_since = self.time;
        }
        for foot in 0..2 {
            let was_down = std::mem::replace(&mut self.shifts[foot].was_down, feet.down[foot]);
            match (was_down, feet.down[foot]) {
                (false, true) => self.on_touchdown(foot),
                (true, false) => self.on_lift_off(foot, feet, force),
                _ => {}
            }
        }
        self.phase = self.next_phase(feet, force);
        self.output(feet)
    }

    fn output(&self, feet: &FootState) -> StepOutput {
        let shifts = self.shifts.each_ref().map(|shift| shift.at(self.time));
        let mut output = StepOutput { shifts, lifts: [0.0; 2], down: feet.down, weight_shift: Vec3::ZERO };
        let (foot, unloading) = match self.phase {
            StepPhase::Idle => return output,
            StepPhase::Unloading { foot, .. } => (foot, UNLOADING_SHARE),
            StepPhase::Swinging { foot, start } => {
                let progress = ((self.time - start) / SWING_TIME) as f32 / feet.size.sqrt();
                output.lifts[foot] = SWING_HEIGHT * feet.size * smoothstep(1.0 - (2.0 * progress - 1.0).abs());
                output.down[foot] = false;
                (foot, UNLOADING_SHARE * (1.0 - progress))
            }
        };
        let [stepping, supporting] = [foot, 1 - foot].map(|foot| feet.ankles[foot] + shifts[foot]);
        output.weight_shift = unloading * level(supporting - stepping) / 2.0;
        output
    }

    /// Freezes the shift of a foot that the animation puts down.
    fn on_touchdown(&mut self, foot: usize) {
        let shift = &mut self.shifts[foot];
        shift.swing_time = (self.time - shift.lift_off_time).clamp(SWING_TIME / 2.0, 2.0 * SWING_TIME);
        shift.move_to(shift.at(self.time), self.time, 0.0);
    }

    /// Sends a foot that the animation lifts to its next shift, which is 0 when no force is expected.
    fn on_lift_off(&mut self, foot: usize, feet: &FootState, force: Option<ExpectedForce>) {
        let goal = force.map_or(Vec3::ZERO, |force| self.walking_goal(foot, feet, &force));
        let shift = &mut self.shifts[foot];
        shift.lift_off_time = self.time;
        shift.move_to(goal, self.time, SWING_SHARE * shift.swing_time);
    }

    /// The shift with which `foot` should end the animated swing that it is starting.
    fn walking_goal(&mut self, foot: usize, feet: &FootState, force: &ExpectedForce) -> Vec3 {
        // If the other foot is already in the air, it takes the next footfall, unless the two jump together.
        let other = self.shifts[1 - foot];
        let other_lands_first = !other.was_down && self.time - other.lift_off_time > JUMP_WINDOW;
        let steps_left = force.steps.saturating_sub(u32::from(other_lands_first));
        let goal = match steps_left {
            // The walk goes on under the force, and staggered shifts would make it limp.
            0 => symmetric_shift(foot, feet, force),
            1 | 2 => {
                // The foot that lands last will stand ahead.
                let last = if steps_left == 1 { foot } else { 1 - foot };
                let layout =
                    [0, 1].map(|foot| outward(foot, feet) + feet.forward * if foot == last { 0.5 } else { -0.5 });
                self.braced_shift(foot, feet, force, layout)
            }
            3 => symmetric_shift(foot, feet, force) / 2.0,
            _ => Vec3::ZERO,
        };
        // The shifts must not bring the feet closer together than they are animated, even after a turn.
        let outward = outward(foot, feet);
        goal + (other.at(self.time) - goal).dot(outward).max(0.0) * outward
    }

    fn next_phase(&mut self, feet: &FootState, force: Option<ExpectedForce>) -> StepPhase {
        let now = self.time;
        let time_scale = f64::from(feet.size.sqrt());
        let is_standing = now - self.standing_since > STANDING_TIME;
        match self.phase {
            StepPhase::Swinging { start, .. } if now - start < SWING_TIME * time_scale => self.phase,
            _ if !is_standing => StepPhase::Idle,
            StepPhase::Unloading { start, .. } if now - start < UNLOADING_TIME * time_scale => self.phase,
            StepPhase::Unloading { foot, .. } => {
                let Some(goal) = self.standing_goal(foot, feet, force) else { return StepPhase::Idle };
                self.shifts[foot].move_to(goal, now, SWING_TIME * time_scale);
                StepPhase::Swinging { foot, start: now }
            }
            StepPhase::Idle | StepPhase::Swinging { .. } => {
                // The foot that is further from its goal steps next.
                let errors = [0, 1].map(|foot| {
                    self.standing_goal(foot, feet, force)
                        .map_or(0.0, |goal| (goal - self.shifts[foot].at(now)).length())
                });
                let foot = usize::from(errors[1] > errors[0]);
                if errors[foot] > MIN_STEP * feet.size {
                    StepPhase::Unloading { foot, start: now }
                } else {
                    StepPhase::Idle
                }
            }
        }
    }

    /// The shift to which a standing `foot` should step, or `None` if it is too early to step.
    fn standing_goal(&mut self, foot: usize, feet: &FootState, force: Option<ExpectedForce>) -> Option<Vec3> {
        let Some(force) = force else { return Some(Vec3::ZERO) };
        let is_due = force.steps == 0 && force.seconds < LEAD_TIME * feet.size.sqrt();
        is_due.then(|| self.braced_shift(foot, feet, &force, feet.ankles))
    }

    /// The shift of `foot` in the braced stance. The bracing foot is the one whose point of `layout` is further along the
    /// shift of the centre of pressure.
    fn braced_shift(&mut self, foot: usize, feet: &FootState, force: &ExpectedForce, layout: [Vec3; 2]) -> Vec3 {
        let bracing =
            *self.bracing_foot.get_or_insert(usize::from((layout[1] - layout[0]).dot(force.cop_shift) >= 0.0));
        foot_shift(foot, feet, force, if foot == bracing { BRACING_SHARE } else { -COUNTER_SHARE })
    }
}

/// The unit vector from the body's midline toward `foot`.
fn outward(foot: usize, feet: &FootState) -> Vec3 {
    UP.cross(feet.forward) * if foot == 0 { 1.0 } else { -1.0 }
}

/// The shift for a base with the braced stance's width and centre, but with neither foot ahead.
fn symmetric_shift(foot: usize, feet: &FootState, force: &ExpectedForce) -> Vec3 {
    foot_shift(foot, feet, force, (BRACING_SHARE - COUNTER_SHARE) / 2.0)
}

fn foot_shift(foot: usize, feet: &FootState, force: &ExpectedForce, share: f32) -> Vec3 {
    let cop_shift = force.cop_shift.clamp_length_max(MAX_COP_SHIFT * feet.size);
    share * cop_shift + SPREAD_SHARE * cop_shift.length() * outward(foot, feet)
}
