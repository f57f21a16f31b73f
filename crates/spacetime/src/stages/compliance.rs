//! Muscle and tension edits on the whole body, after Neff and Fiume.
//!
//! A refined motion says where each joint is heading, and what torque takes it there. Its muscles then give that torque
//! again, with springs and a damper about that course. Tension scales the springs and leaves the course, so a joint still
//! comes to rest in the same place. But a relaxed joint does not drive its own acceleration, so it lags and overshoots,
//! and no joint foresees an outside force. Stiffness scales the whole muscle, so a softer one sags.

use ballon_core::model::JointId;

use super::StageContext;
use crate::dynamics::Dynamics;
use crate::scenario::MuscleScales;
use crate::solution::StageSolution;
use crate::terms::{Spring, Springs};

// The usual stiffness in body weights × metres for each radian, for the reference adult. Each lets its limb swing at about
// 1.5 Hz, or holds the weight above it.
const ELBOW_STIFFNESS: f64 = 0.015;
const SHOULDER_STIFFNESS: f64 = 0.06;
const STIFFNESS: f64 = 0.9;
/// Damping over stiffness, in seconds.
const LAG: f64 = 0.08;

pub fn springs(context: &StageContext<'_>, reference: &StageSolution) -> Springs {
    let (transcription, body, poses, joints) =
        (&reference.transcription, &context.scenario.body, reference.poses(), reference.joints());
    let compliant = context.scenario.muscles.iter().filter(|scales| scales.is_compliant);
    let dofs =
        compliant.flat_map(|scales| transcription.tracked.dofs_of(scales.joint).iter().map(move |dof| (dof, scales)));
    let mut dofs: Vec<(JointId, &MuscleScales)> = dofs.collect();
    dofs.sort_by_key(|(dof, _)| *dof);
    let mut springs: Vec<(JointId, Vec<Spring>)> = dofs.iter().map(|(dof, _)| (*dof, Vec::new())).collect();
    for (knot, q) in joints.iter().enumerate() {
        let dynamics = transcription.is_inner(knot).then(|| Dynamics::new(transcription, &reference.x, &poses, knot));
        for (&(dof, scales), (_, springs)) in dofs.iter().zip(&mut springs) {
            let usual = transcription.model().weight()
                * body.size()
                * match body.rig.arms.iter().find(|arm| [arm.root, arm.middle].contains(&scales.joint)) {
                    Some(arm) if arm.middle == scales.joint => ELBOW_STIFFNESS,
                    Some(_) => SHOULDER_STIFFNESS,
                    None => STIFFNESS,
                };
            let (tension, link) = (scales.tension[context.frame(knot)], transcription.model().joints[dof].link);
            let feedforward = dynamics.as_ref().map_or(0.0, |dynamics| {
                dynamics.effort(
                    dof,
                    &(dynamics.load(link) + dynamics.outside(link) + (tension.min(1.0) - 1.0) * dynamics.inertia(link)),
                )
            });
            let (stiffness, damping) = (scales.stiffness * tension * usual, scales.damping * tension * LAG * usual);
            springs.push(Spring {
                reference: q[dof.index()],
                feedforward: scales.stiffness * feedforward,
                stiffness,
                damping,
            });
        }
    }
    Springs { springs }
}
