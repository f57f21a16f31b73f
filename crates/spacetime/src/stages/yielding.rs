//! How the upper body gives way to a shove, as critically damped springs. Tension scales their stiffness (Neff and Fiume).

use ballon_core::humanoid::Humanoid;
use ballon_core::model::{JointId, LinkId};
use ballon_core::motion::geometry::{UP, Vec3};

use crate::kinematics::Kinematics;
use crate::knot::{Knot, PerKnot};
use crate::transcription::Transcription;

// At the usual tension.
/// In body weights × metres per radian.
const TRUNK_STIFFNESS: f64 = 0.45;
/// The share by which an arm follows the direction in which a plumb line would hang from its shoulder.
const ARM_COMPLIANCE: f64 = 1.0;
/// Seconds by which the trunk and the arms lag.
const TRUNK_LAG: f64 = 0.15;
const ARM_LAG: f64 = 0.2;
/// Radians by which either gives way at most.
const MOST_GIVE: f64 = 0.7;

/// The body without the shove.
pub(super) struct Yielding<'a> {
    pub body: &'a Humanoid,
    pub transcription: &'a Transcription,
    pub poses: &'a PerKnot<Kinematics>,
    pub tension: f64,
}

impl Yielding<'_> {
    /// Bends the spine in `joints` by the moment about the pelvis of `forces`, which act on the skeleton's `joint`.
    pub fn bend_spine(&self, joints: &mut PerKnot<Vec<f64>>, joint: usize, forces: &PerKnot<Vec3>) {
        let tracked = &self.transcription.tracked;
        let (link, local) = tracked.carry(joint, &Vec3::zeros());
        let spine = self.body.rig.spine[1..].iter().flat_map(|&joint| tracked.dofs_of(joint));
        let spine: Vec<JointId> = spine.filter(|dof| tracked.model.moves(*dof, link)).collect();
        let stiffness = self.tension * TRUNK_STIFFNESS * tracked.model.weight() * self.body.size();
        self.follow(joints, &spine, TRUNK_LAG, |knot| {
            let frames = &self.poses[knot].frames;
            (frames[link].place(&local) - frames[LinkId::ROOT].origin).cross(&forces[knot]) / stiffness
        });
    }

    /// Lets the arms in `joints` trail behind the body's further `accelerations`.
    pub fn swing_arms(&self, joints: &mut PerKnot<Vec<f64>>, accelerations: &PerKnot<Vec3>) {
        let gravity = self.transcription.environment.gravity;
        for arm in &self.body.rig.arms {
            let shoulder: Vec<JointId> = self.transcription.tracked.dofs_of(arm.root).iter().collect();
            self.follow(joints, &shoulder, ARM_LAG, |knot| {
                ARM_COMPLIANCE / self.tension * UP.cross(&accelerations[knot]) / gravity
            });
        }
    }

    /// Shares among the ball joints `dofs` a rotation vector that follows `rest`, `lag` seconds behind.
    fn follow(&self, joints: &mut PerKnot<Vec<f64>>, dofs: &[JointId], lag: f64, rest: impl Fn(Knot) -> Vec3) {
        // Two lags in a row are a critically damped spring.
        let (mut driven, mut angle) = (Vec3::zeros(), Vec3::zeros());
        for (knot, seconds) in self.transcription.steps.iter_enumerated() {
            let share = 1.0 - (-2.0 * seconds * self.tension.sqrt() / lag).exp();
            driven += share * (rest(knot) - driven);
            angle += share * (driven - angle);
            for &dof in dofs {
                let along = self.poses[knot + 1].twists[dof].angular.dot(&angle.cap_magnitude(MOST_GIVE));
                joints[knot + 1][dof.index()] += along * 3.0 / dofs.len().max(3) as f64;
            }
        }
    }
}
