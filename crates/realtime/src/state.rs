//! One character from frame to frame.

use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::geometry::{FORWARD, Quat, Transform, UP, Vec3, level, turn, unit_or};

use super::balance::{LeanSearch, StaticLoads};
use super::ease::{SpringFilter, SpringStep};
use super::figure::{ARMS, Carrier, LEGS, LumpedBody};
use super::frame::{Adapted, JointPose, Moment, Settings, to_f32, to_f64};
use super::lean::LeanStrategy;
use super::stance::{AnimatedPose, LimbTargets, place_joints};
use super::steps::{ExpectedForce, FootState, StepOutput, Stepper};

// Seconds.
/// The lag of what should hold steady through a gait cycle.
const GAIT_LAG: f64 = 0.6;
const GRIP_LAG: f64 = 0.12;
/// The hips go down to the deepest that they lately had to with this lag, and that depth is forgotten over the second time.
const CROUCH_TIMES: (f64, f64) = (0.12, 1.2);
/// A lean is carried through a flight this short, as in a run. In a longer one it is let go.
const STRIDE_FLIGHT: f64 = 0.2;
/// The body starts to lean this long before a force that it has been told of.
const ANTICIPATION: f64 = 0.5;
/// Ankles this far apart along the way, in metres for the reference adult, make a full stride.
const STRIDE: f64 = 0.35;
/// A change of under this many metres leaves the pose as it is.
const NOTHING: f64 = 1e-6;

/// What one character remembers between frames. The caller owns it, and makes it with
/// [`Adapter::state`](super::Adapter::state).
#[derive(Debug, Clone)]
pub struct State {
    world: Vec<Transform>,
    memory: FilterState,
}

#[derive(Debug, Clone, Copy, Default)]
struct FilterState {
    has_begun: bool,
    airborne: f64,
    facing: SpringFilter<Vec3>,
    lever: SpringFilter<Vec3>,
    striding: SpringFilter<f64>,
    deepest: f64,
    crouch: SpringFilter<f64>,
    grips: [SpringFilter<f64>; 2],
    held: [Vec3; 2],
    stepper: Stepper,
    search: LeanSearch,
    aim: Vec3,
    bulge: Vec3,
    lean: SpringFilter<Vec3>,
    /// For each hand: its place from the mass centre, and the share of all mass that it carries.
    loads: [(SpringFilter<Vec3>, SpringFilter<f64>); 2],
}

impl State {
    pub(super) fn new(joints: usize) -> Self {
        Self { world: vec![Transform::identity(); joints], memory: FilterState::default() }
    }

    /// Forgets the past frames, as after a cut or for a new character.
    pub fn reset(&mut self) {
        self.memory = FilterState::default();
    }

    pub(super) fn joints(&self) -> usize {
        self.world.len()
    }

    pub(super) fn advance(
        &mut self,
        figure: &LumpedBody,
        settings: &Settings,
        pose: &mut [JointPose],
        moment: &Moment<'_>,
    ) -> Adapted {
        place_joints(figure, pose, &mut self.world);
        let (stance, memory, seconds) =
            (AnimatedPose::new(figure, &self.world), &mut self.memory, f64::from(moment.time_step));
        let has_begun = std::mem::replace(&mut memory.has_begun, true);
        let pace = |lag: f64| if has_begun { SpringStep::new(seconds, lag) } else { SpringStep::INSTANT };
        let (gait, down) = (pace(GAIT_LAG), moment.feet.map(|foot| foot.down));

        let forward = unit_or(&memory.facing.follow(stance.facing(), gait), FORWARD);
        let footing = FootState { down, ankles: LEGS.map(|leg| stance.limbs[leg][2]), forward, size: figure.size };
        let stride = (footing.ankles[0] - footing.ankles[1]).dot(&forward).abs() / (STRIDE * figure.size);
        let striding = memory.striding.follow(if down[0] == down[1] { smoothstep(stride) } else { 1.0 }, gait);
        let strategy = LeanStrategy::new(figure, forward, f64::from(settings.rigidity), striding);

        let field = -f64::from(settings.gravity) * UP - to_f64(moment.acceleration);
        let place = level(&stance.centre_of_mass) + f64::from(moment.ground) * UP;
        let loading = StaticLoads { stance: &stance, pose, forces: [(moment.forces, 1.0), (&[], 0.0)], field, place };
        let warning = moment.interaction.map(|coming| ExpectedForce {
            seconds: f64::from(coming.seconds),
            steps: coming.steps,
            tipping: StaticLoads { forces: [(coming.forces, 1.0), (&[], 0.0)], field: field.y * UP, ..loading }
                .miss(None),
        });
        let stepping = memory.stepper.advance(seconds, &footing, warning);
        let mut goals = memory.goals(&stance, moment, &stepping, [gait, pace(GRIP_LAG)]);

        let coming = moment.interaction.filter(|coming| coming.seconds > 0.0).map_or((&[][..], 0.0), |coming| {
            (coming.forces, smoothstep(2.0 * (1.0 - f64::from(coming.seconds) / ANTICIPATION)))
        });
        let loading = StaticLoads {
            forces: [(moment.forces, 1.0), coming],
            place: place + goals.base + stepping.sway,
            ..loading
        };
        let mut adapted = Adapted {
            converged: true,
            feet_down: stepping.down,
            foot_shifts: stepping.shifts.each_ref().map(to_f32),
            ..Adapted::default()
        };
        memory.airborne = if down == [false; 2] { memory.airborne + seconds } else { 0.0 };
        let is_loaded = moment.forces.iter().any(|force| force.mass > 0.0 || force.force != [0.0; 3])
            || coming.1 > 0.0
            || moment.acceleration != [0.0; 3]
            || stepping.sway != Vec3::zeros();
        if down != [false; 2] && is_loaded {
            if !has_begun {
                memory.search.run(&loading, &strategy, &goals);
                goals.bulge = stance.reach(&stance.leaned(strategy.tilt(&memory.search.lean), &goals), &goals).bulge;
            }
            let (found, total) = (memory.search.run(&loading, &strategy, &goals), loading.total());
            (memory.aim, adapted.converged, adapted.iterations) =
                (memory.search.aim(&found), found.converged(), found.iterations);
            adapted.slips = level(&total).norm() > f64::from(settings.friction) * (-total.y).max(0.0);
            // A force that has not come yet fells no one.
            adapted.topples = total.y >= 0.0
                || coming.1 == 0.0 && !found.converged() && loading.is_past_base(&found.miss, down, &goals);
        } else if down != [false; 2] || memory.airborne > STRIDE_FLIGHT {
            (memory.aim, memory.search) = (Vec3::zeros(), LeanSearch::default());
        }

        let response = pace(f64::from(settings.response));
        let lean = memory.lean.follow(memory.aim, response) + memory.recoil(&stance, moment, response);
        let is_moved = goals.shifts.iter().chain([&lean]).any(|shift| shift.norm_squared() > NOTHING * NOTHING)
            || goals.crouch.max(goals.lifts[0]).max(goals.lifts[1]) > NOTHING
            || moment.feet.iter().any(|foot| foot.turn != 0.0);
        if is_moved {
            let leaned = stance.leaned(strategy.tilt(&lean), &goals);
            memory.deepest = leaned.needed_drop.max(memory.deepest / (1.0 + seconds / CROUCH_TIMES.1));
            memory.crouch.follow(memory.deepest, SpringStep::new(seconds, CROUCH_TIMES.0));
            let reached = stance.reach(&leaned, &goals);
            (memory.bulge, adapted.shortfall) = (reached.bulge, reached.shortfall as f32);
            stance.write(&leaned, &reached, &goals, pose);
        }
        adapted
    }
}

impl FilterState {
    /// A body moves against a load that it swings, and at once: only its answer to a change of load may lag. This is what the
    /// lag has taken from the first.
    fn recoil(&mut self, stance: &AnimatedPose<'_>, moment: &Moment<'_>, response: SpringStep) -> Vec3 {
        let (mut masses, mut total) = ([0.0; 2], stance.figure.mass);
        for force in moment.forces {
            total += f64::from(force.mass);
            if let Carrier::Limb(arm @ 2.., 2) = stance.figure.carriers[force.joint as usize] {
                masses[arm - 2] += f64::from(force.mass);
            }
        }
        let of_hand = |(side, (place, share)): (usize, &mut (SpringFilter<Vec3>, SpringFilter<f64>))| {
            let wrist = level(&(stance.limbs[ARMS[side]][2] - stance.centre_of_mass));
            share.follow(masses[side] / total, response) * (place.follow(wrist, response) - wrist)
        };
        self.loads.iter_mut().enumerate().map(of_hand).sum()
    }

    fn goals(
        &mut self,
        stance: &AnimatedPose<'_>,
        moment: &Moment<'_>,
        stepping: &StepOutput,
        [gait, grip]: [SpringStep; 2],
    ) -> LimbTargets {
        let [left, right] = LEGS.map(|leg| stance.limbs[leg][2]);
        let pivot = level(&(left + right)) / 2.0 + left.y.min(right.y) * UP;
        let [left, right] = LEGS.map(|leg| to_f64(moment.feet[leg].shift) + stepping.shifts[leg]);
        let grips = [0, 1].map(|side| self.grips[side].follow(f64::from(moment.hands[side].holds), grip));
        let grips = grips.map(|grip| if grip > NOTHING { grip } else { 0.0 });
        // A hand that lets go starts from where it held.
        for (shift, hand) in self.held.iter_mut().zip(&moment.hands).filter(|(_, hand)| hand.holds) {
            *shift = to_f64(hand.shift);
        }
        let [left_hand, right_hand] = [0, 1].map(|side| f64::from(grips[side] > 0.0) * self.held[side]);
        let shanks: Vec3 = LEGS.map(|leg| stance.limbs[leg][1] - stance.limbs[leg][2]).iter().sum();
        LimbTargets {
            shifts: [left, right, left_hand, right_hand],
            foot_turns: moment
                .feet
                .map(|foot| if foot.turn == 0.0 { Quat::identity() } else { turn(&UP, f64::from(foot.turn)) }),
            lifts: stepping.lifts,
            grips,
            base: (stepping.shifts[0] + stepping.shifts[1]) / 2.0,
            lever: self.lever.follow(stance.hips - pivot, gait),
            crouch: self.crouch.value,
            bulge: self.bulge,
            standing: 1.0 - self.striding.value,
            shank: shanks.dot(&unit_or(&self.facing.value, FORWARD)) / shanks.norm().max(1e-9),
        }
    }
}
