//! From a target and a state to the drive of each degree of freedom.

mod balance;
mod crouch;
mod gait;
mod least_squares;
mod preview;
mod stepping;
mod whole_body;

use ballon_core::motion::geometry::{UP, Vec3};

use self::gait::{Gait, Intent};
use self::whole_body::{Situation, WholeBody};
use crate::dynamics::{Kinematics, Push};
use crate::figure::{Figure, ROOT_DOFS, State};
use crate::muscles::Aim;
use crate::reference::{Playhead, Target};
use crate::terrain::Terrain;
use crate::world::Drive;

/// A bearing joint's gains leave it room, under its limit, for a jolt of this many rad/s. They keep this share of their value.
const JOLT: f64 = 4.0;
const LEAST_GAIN_SHARE: f64 = 0.05;
/// A joint that bears no weight is given the torque that it needs, so it has only this share of its servo's stiffness, at the same
/// damping ratio. The arms and the back then give in a stumble.
const EASE: f64 = 0.3;
/// A joint under a top-heavy load keeps this many times the stiffness at which that would topple, since several are in series.
const TOPPLING_MARGIN: f64 = 4.0;
/// A limp joint's damping, as a share of its usual one.
const LIMP_DAMPING: f64 = 0.03;

pub(crate) struct Controller {
    pub playhead: Playhead,
    gait: Gait,
    whole_body: WholeBody,
    /// For each body, a factor on the tension of its joint.
    pub tensions: Vec<f64>,
    /// Of one step.
    seconds: f64,
}

impl Controller {
    pub fn new(figure: &Figure, playhead: Playhead, seconds: f64) -> Self {
        let whole_body = WholeBody::new(figure.dofs, figure.pads.len());
        Self { playhead, gait: Gait::default(), whole_body, tensions: vec![1.0; figure.bodies.len()], seconds }
    }

    /// The playhead's target. A state's velocity is the mean over the step before, so the target's is made so too.
    pub fn target(&self) -> Target {
        let half = self.seconds / 2.0;
        self.playhead.target().with_rates(|velocity, acceleration| (velocity - half * acceleration, acceleration))
    }

    pub fn added_steps(&self) -> usize {
        self.gait.stepping.count
    }

    pub fn foreseen(&self, now: &Kinematics<'_>) -> Vec<Push> {
        self.playhead.reference.forces(self.playhead.time).map(|(joint, force)| now.push(joint, force)).collect()
    }

    /// The factors on the stiffness and the damping of the joint of `body`.
    fn gains(&self, figure: &Figure, body: usize) -> (f64, f64) {
        let Playhead { reference, time, .. } = &self.playhead;
        let (stiffness, damping) =
            figure.bodies[body].skeleton_joint.map_or((1.0, 1.0), |own| reference.gains(own, *time));
        (self.tensions[body] * stiffness, self.tensions[body] * damping)
    }

    pub fn drives(&mut self, now: &Kinematics<'_>, state: &State, terrain: &Terrain) -> Vec<Drive> {
        let (figure, seconds) = (now.figure, self.seconds);
        let intent = self.gait.intend(&self.playhead, now, self.target(), seconds);
        self.playhead.hurry = intent.hurry;
        let mut drives = self.sprung_drives(now, state, &intent);
        let bearing = figure.legs.iter().fold(intent.down, |pads, leg| pads | leg.pads);
        let joints = bearing.iter().flat_map(|pad| figure.joints_above(figure.pads[pad].body));
        joints.flat_map(|joint| joint.dofs.clone()).for_each(|dof| drives[dof] = None);

        let [left, right] = figure.legs.map(|leg| self.gains(figure, leg.hip).0);
        self.whole_body.solve(&Situation {
            now,
            state,
            terrain,
            gravity: self.playhead.reference.gravity,
            seconds,
            intent: &intent,
            foreseen: &self.foreseen(now),
            drives: &drives,
            hip_tension: left.midpoint(right),
        });
        for (body, joint) in figure.joints() {
            let (servo, (stiffness, damping)) = (joint.servo, self.gains(figure, body));
            for dof in joint.dofs.clone() {
                let velocity = state.velocity[dof] + seconds * self.whole_body.accelerations[dof];
                let headroom = (servo.effort_limit - self.whole_body.torques[dof].abs()) / JOLT;
                let share = (headroom / (damping * servo.damping)).clamp(LEAST_GAIN_SHARE, 1.0);
                let aim = Aim {
                    error: seconds * velocity,
                    velocity,
                    load: self.whole_body.torques[dof],
                    tension: share * stiffness * servo.stiffness,
                    damping: share * damping * servo.damping,
                };
                drives[dof].get_or_insert_with(|| aim.drive(velocity, servo.effort_limit, seconds));
            }
        }
        drives.into_iter().map(Option::unwrap_or_default).collect()
    }

    /// Each joint's drive if it bears no weight. Its springs hold the target against gravity. They also give the target its
    /// acceleration, but less so the more relaxed they are, so that a relaxed limb lags and overshoots.
    fn sprung_drives(&self, now: &Kinematics<'_>, state: &State, Intent { target, .. }: &Intent) -> Vec<Option<Drive>> {
        let (figure, seconds, gravity) = (now.figure, self.seconds, self.playhead.reference.gravity);
        let wanted = Kinematics::accelerating(figure, &target.posture(figure), |body| target.turns[body].acceleration);
        let (mut holding, turning) = (wanted.weight(&(gravity * UP)), wanted.bias(0.0));
        for Push { body, point, force } in self.foreseen(&wanted) {
            wanted.generalised(body, &point, force, Vec3::zeros()).for_each(|(dof, own)| holding[dof] -= own);
        }
        let carrying =
            wanted.weight(&(target.centre.acceleration - Vec3::from_column_slice(&turning[..3]) / figure.mass));
        let top_heaviness = wanted.top_heaviness();

        let mut drives = vec![None; ROOT_DOFS];
        for (body, joint) in figure.joints() {
            let (servo, turn, (stiffness, damping)) = (joint.servo, &target.turns[body], self.gains(figure, body));
            let error = turn.error(&state.rotations[body]);
            let tension = (EASE * stiffness * servo.stiffness).max(TOPPLING_MARGIN * gravity * top_heaviness[body]);
            for (axis, dof) in joint.dofs.clone().enumerate() {
                let velocity = turn.velocity[axis] + seconds * turn.acceleration[axis];
                let moving = turning[dof] + carrying[dof] + servo.armature * turn.acceleration[axis];
                let aim = Aim {
                    error: error[axis] + seconds * velocity,
                    velocity,
                    load: holding[dof] + self.tensions[body].min(1.0) * moving,
                    tension,
                    damping: damping / stiffness * tension / servo.stiffness * servo.damping / EASE.sqrt(),
                };
                drives.push(Some(aim.drive(state.velocity[dof], servo.effort_limit, seconds)));
            }
        }
        drives
    }
}

/// The drives of a ragdoll, which has only a little damping.
pub fn limp_drives(figure: &Figure) -> Vec<Drive> {
    let dampings =
        figure.joints().flat_map(|(_, joint)| joint.dofs.clone().map(|_| LIMP_DAMPING * joint.servo.damping));
    [0.0; ROOT_DOFS].into_iter().chain(dampings).map(|damping| Drive { torque: 0.0, damping }).collect()
}
