//! One character's state, and the steps of one frame: track the gait, brace, find the lean, filter it and apply it.

use super::balance::{LeanSearch, StaticLoads};
use super::bracing::{ExpectedForce, FootState, StepOutput, Stepper};
use super::frame::{Adapted, JointPose, Moment, Settings};
use super::lean::LeanStrategy;
use super::lumped::{ARMS, END, LEGS, Lump, LumpedBody, MIDDLE};
use super::pose::{AnimatedPose, LimbTargets, forward_kinematics};
use super::scratch::Scratch;
use super::single::{FORWARD, Quat, Transform, UP, Vec3, level, smoothstep};
use super::smoothing::{SpringFilter, SpringStep, flushed};
use super::stride::Stride;

// Seconds.
/// The lag of the filters that average over a gait cycle.
const GAIT_LAG: f32 = 0.6;
/// The lag with which a hand takes hold or lets go.
const GRIP_LAG: f32 = 0.12;
/// The lag with which the crouch follows the peak of the hips' needed drop.
const CROUCH_LAG: f32 = 0.12;
/// The time constant with which that peak decays.
const PEAK_DROP_DECAY: f32 = 1.2;
/// The lean is held through a flight up to this long, as in a run, and released in a longer one.
const MAX_STRIDE_FLIGHT: f32 = 0.2;
/// The body starts to lean this long before an expected force.
const ANTICIPATION_TIME: f32 = 0.5;

/// The forward distance between the ankles that counts as a full stride, in metres for the reference adult.
const FULL_STRIDE: f32 = 0.35;
/// Displacements in metres, and grips, below this count as 0.
const NEGLIGIBLE: f32 = 1e-6;

/// What one character remembers between frames. The caller owns it, and makes it with
/// [`Adapter::state`](super::Adapter::state).
#[derive(Debug, Clone)]
pub struct State {
    /// For the joints' world transforms.
    world: Scratch<Transform>,
    filters: FilterState,
}

#[derive(Debug, Clone, Copy, Default)]
struct FilterState {
    /// False before the first frame, in which every filter jumps to its target.
    is_started: bool,
    /// Seconds since a foot was last down.
    flight_time: f32,
    facing: SpringFilter<Vec3>,
    ankles_to_hips: SpringFilter<Vec3>,
    /// From 0 for a stand to 1 for a walk.
    striding: SpringFilter<f32>,
    stride: Stride,
    /// The decaying peak of the hips' needed drop, in metres.
    peak_drop: f32,
    crouch: SpringFilter<f32>,
    grips: [SpringFilter<f32>; 2],
    /// Each hand's shift when it last held.
    hand_shifts: [Vec3; 2],
    stepper: Stepper,
    search: LeanSearch,
    target_lean: Vec3,
    lean: SpringFilter<Vec3>,
    com_correction: Vec3,
    hand_loads: [HandLoad; 2],
}

#[derive(Debug, Clone, Copy, Default)]
struct HandLoad {
    /// The wrist's horizontal position relative to the centre of mass.
    offset: SpringFilter<Vec3>,
    /// The hand's carried mass over the mass of the body and all its loads.
    mass_share: SpringFilter<f32>,
}

impl State {
    pub(super) fn new(joints: usize) -> Self {
        Self { world: Scratch::new(joints, Transform::IDENTITY), filters: FilterState::default() }
    }

    /// Forgets the past frames, as after a cut or for a new character.
    pub fn reset(&mut self) {
        self.filters = FilterState::default();
    }

    pub(super) fn joints(&self) -> usize {
        self.world.len()
    }

    pub(super) fn advance(
        &mut self,
        body: &LumpedBody,
        settings: &Settings,
        pose: &mut [JointPose],
        moment: &Moment<'_>,
    ) -> Adapted {
        self.world.with(Transform::IDENTITY, |world| self.filters.advance(body, settings, pose, moment, world))
    }
}

impl FilterState {
    fn advance(
        &mut self,
        body: &LumpedBody,
        settings: &Settings,
        pose: &mut [JointPose],
        moment: &Moment<'_>,
        world: &mut [Transform],
    ) -> Adapted {
        let origin = forward_kinematics(body, pose, world);
        let animated = AnimatedPose::new(body, world);
        let time_step = moment.time_step;
        let gait_step = self.spring_step(time_step, GAIT_LAG);

        let feet = self.track_gait(&animated, moment, gait_step);
        let extension = self.striding.value * self.stride.extension();
        let strategy = LeanStrategy::new(body, feet.forward, settings.rigidity, extension);
        let mut loads = StaticLoads {
            animated: &animated,
            pose,
            acting: moment.forces,
            expected: &[],
            anticipation: 0.0,
            effective_gravity: -settings.gravity * UP - Vec3::from(moment.acceleration),
            target: level(animated.centre_of_mass) + (moment.ground - origin.y) * UP,
        };

        let steps = self.stepper.advance(time_step, &feet, expected_force(&loads, moment));
        let mut targets = self.limb_targets(&animated, moment, &steps, gait_step);
        loads.target = loads.target + targets.base_shift + steps.weight_shift;
        if let Some(interaction) = moment.interaction.filter(|interaction| interaction.seconds > 0.0) {
            loads.expected = interaction.forces;
            loads.anticipation = smoothstep(2.0 * (1.0 - interaction.seconds / ANTICIPATION_TIME));
        }

        let is_grounded = feet.down != [false; 2];
        let is_loaded = moment.forces.iter().any(|force| force.mass > 0.0 || force.force != [0.0; 3])
            || loads.anticipation > 0.0
            || moment.acceleration != [0.0; 3]
            || steps.weight_shift != Vec3::ZERO;
        self.flight_time = if is_grounded { 0.0 } else { self.flight_time + time_step };
        let mut adapted = Adapted { converged: true, ..Adapted::default() };
        if is_grounded && is_loaded {
            adapted = self.find_lean(loads, &strategy, &mut targets, &feet, settings.friction);
        } else if is_grounded || self.flight_time > MAX_STRIDE_FLIGHT {
            self.target_lean = Vec3::ZERO;
            self.search = LeanSearch::default();
        }
        adapted.feet_down = steps.down;
        adapted.foot_shifts = steps.shifts.map(Vec3::into);

        let response = self.spring_step(time_step, settings.response);
        let lean = self.lean.follow(self.target_lean, response) + self.recoil(&animated, moment, response);
        let is_changed =
            targets.shifts.iter().chain([&lean]).any(|shift| shift.length_squared() > NEGLIGIBLE * NEGLIGIBLE)
                || targets.crouch.max(targets.lifts[0]).max(targets.lifts[1]) > NEGLIGIBLE
                || moment.feet.iter().any(|foot| foot.turn != 0.0);
        if is_changed {
            let leaned = animated.leaned(strategy.tilt(lean), &targets);
            self.peak_drop = leaned.needed_drop.max(flushed(self.peak_drop / (1.0 + time_step / PEAK_DROP_DECAY)));
            self.crouch.follow(self.peak_drop, SpringStep::new(time_step, CROUCH_LAG));
            let solved = animated.solve_limbs(&leaned, &targets);
            self.com_correction = solved.com_correction;
            adapted.shortfall = solved.shortfall;
            animated.apply(&leaned, &solved, &targets, pose);
        }
        self.is_started = true;
        adapted
    }

    fn spring_step(&self, time_step: f32, lag: f32) -> SpringStep {
        if self.is_started { SpringStep::new(time_step, lag) } else { SpringStep::INSTANT }
    }

    /// Updates the heading, `stride` and `striding`.
    fn track_gait(&mut self, animated: &AnimatedPose<'_>, moment: &Moment<'_>, gait_step: SpringStep) -> FootState {
        let size = animated.body.size;
        let down = moment.feet.map(|foot| foot.down);
        let ankles = LEGS.map(|leg| animated.limbs[leg][END]);
        let forward = self.facing.follow(animated.facing(), gait_step).normalize_or(FORWARD);
        let stride = (ankles[0] - ankles[1]).dot(forward).abs() / (FULL_STRIDE * size);
        self.striding.follow(if down[0] == down[1] { smoothstep(stride) } else { 1.0 }, gait_step);
        let feet = FootState { down, ankles, forward, size };
        self.stride.track(animated.hips, &feet, moment.time_step, gait_step);
        feet
    }

    /// Updates `target_lean`, and reports on the search and on whether the stance can hold the loads.
    fn find_lean(
        &mut self,
        mut loads: StaticLoads<'_>,
        strategy: &LeanStrategy,
        targets: &mut LimbTargets,
        feet: &FootState,
        friction: f32,
    ) -> Adapted {
        let unleaned = loads.residual(None).dot(feet.forward);
        let pressure_shift = self.striding.value * self.stride.pressure_shift(unleaned, feet.size) * feet.forward;
        loads.target += pressure_shift;
        if !self.is_started {
            // No earlier frame supplies the IK's correction to the centre of mass, so a first search estimates it.
            self.search.run(&loads, strategy, targets);
            let leaned = loads.animated.leaned(strategy.tilt(self.search.lean), targets);
            targets.com_correction = loads.animated.solve_limbs(&leaned, targets).com_correction;
        }
        let result = self.search.run(&loads, strategy, targets);
        self.target_lean = self.search.target_lean(&result);

        let net_force = loads.net_force();
        let is_lifted = net_force.y >= 0.0;
        // The residual includes anticipated forces, which cannot topple the body before they act.
        let is_unbalanced = loads.anticipation == 0.0
            && !result.converged()
            && loads.is_outside_base(result.residual + pressure_shift, feet.down, targets);
        Adapted {
            converged: result.converged(),
            iterations: result.iterations,
            slips: level(net_force).length() > friction * (-net_force.y).max(0.0),
            topples: is_lifted || is_unbalanced,
            ..Adapted::default()
        }
    }

    /// The lean that cancels the filter's lag for masses that the hands swing: `Σ mass share · (filtered offset − offset)`.
    /// Momentum is conserved only if the body moves against such a mass at once.
    fn recoil(&mut self, animated: &AnimatedPose<'_>, moment: &Moment<'_>, response: SpringStep) -> Vec3 {
        let mut hand_masses = [0.0; 2];
        let mut total_mass = animated.body.mass;
        for force in moment.forces {
            total_mass += force.mass;
            if let Lump::Limb { limb, joint: END } = animated.body.lump_of[force.joint as usize]
                && ARMS.contains(&limb)
            {
                hand_masses[limb - ARMS[0]] += force.mass;
            }
        }
        let of_hand = |(side, load): (usize, &mut HandLoad)| {
            let offset = level(animated.limbs[ARMS[side]][END] - animated.centre_of_mass);
            let mass_share = load.mass_share.follow(hand_masses[side] / total_mass, response);
            mass_share * (load.offset.follow(offset, response) - offset)
        };
        self.hand_loads.iter_mut().enumerate().map(of_hand).sum()
    }

    fn limb_targets(
        &mut self,
        animated: &AnimatedPose<'_>,
        moment: &Moment<'_>,
        steps: &StepOutput,
        gait_step: SpringStep,
    ) -> LimbTargets {
        let grip_step = self.spring_step(moment.time_step, GRIP_LAG);
        let grips = [0, 1].map(|side| {
            let grip = self.grips[side].follow(f32::from(moment.hands[side].holds), grip_step);
            if grip > NEGLIGIBLE { grip } else { 0.0 }
        });
        // A hand that lets go keeps its last shift while its grip decays.
        for (shift, hand) in self.hand_shifts.iter_mut().zip(&moment.hands) {
            if hand.holds {
                *shift = Vec3::from(hand.shift);
            }
        }
        let [left_hand, right_hand] = [0, 1].map(|side| f32::from(grips[side] > 0.0) * self.hand_shifts[side]);
        let [left_foot, right_foot] = LEGS.map(|leg| Vec3::from(moment.feet[leg].shift) + steps.shifts[leg]);

        let [left_ankle, right_ankle] = LEGS.map(|leg| animated.limbs[leg][END]);
        let pivot = level(left_ankle + right_ankle) / 2.0 + left_ankle.y.min(right_ankle.y) * UP;
        let shanks: Vec3 = LEGS.map(|leg| animated.limbs[leg][MIDDLE] - animated.limbs[leg][END]).iter().sum();
        LimbTargets {
            shifts: [left_foot, right_foot, left_hand, right_hand],
            foot_turns: moment
                .feet
                .map(|foot| if foot.turn == 0.0 { Quat::IDENTITY } else { Quat::from_rotation_y(foot.turn) }),
            lifts: steps.lifts,
            grips,
            base_shift: (steps.shifts[0] + steps.shifts[1]) / 2.0,
            ankles_to_hips: self.ankles_to_hips.follow(animated.hips - pivot, gait_step),
            crouch: self.crouch.value,
            com_correction: self.com_correction,
            standing: 1.0 - self.striding.value,
            shank_tilt: shanks.dot(self.facing.value.normalize_or(FORWARD)) / shanks.length().max(1e-9),
        }
    }
}

/// The moment's interaction, with the shift of the centre of pressure that its forces alone would cause.
fn expected_force(loads: &StaticLoads<'_>, moment: &Moment<'_>) -> Option<ExpectedForce> {
    let interaction = moment.interaction?;
    let alone = StaticLoads { acting: interaction.forces, effective_gravity: loads.effective_gravity.y * UP, ..*loads };
    Some(ExpectedForce { seconds: interaction.seconds, steps: interaction.steps, cop_shift: alone.residual(None) })
}
