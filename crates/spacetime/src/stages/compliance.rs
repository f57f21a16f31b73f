//! Muscle and tension edits on the whole body, after Neff and Fiume.
//!
//! A first refinement gives each joint a reference trajectory `q*`, and the torque `τ₀` that produces it. A second one
//! drives the joint by `τ = τ₀ + k (q* − q) + d (q̇* − q̇)`.
//!
//! Tension scales `k` and `d`, so a joint still comes to rest on its reference. At a tension below 1, `τ₀` has only
//! that fraction of the inertial torque, so the joint lags and overshoots. `τ₀` never includes an external force.
//! Stiffness scales `τ₀` with `k`, so a softer joint sags.

use ballon_core::model::JointId;

use super::StageContext;
use crate::dynamics::Dynamics;
use crate::knot::PerKnot;
use crate::scenario::MuscleScales;
use crate::solution::StageSolution;
use crate::terms::{Spring, Springs};

// Nominal stiffness in body weights × metres per radian, for the reference adult. Each lets its limb swing at about 1.5
// Hz, or holds the weight above it.
const ELBOW_STIFFNESS: f64 = 0.015;
const SHOULDER_STIFFNESS: f64 = 0.06;
const STIFFNESS: f64 = 0.9;
/// Damping over stiffness, in seconds.
const DAMPING_TIME: f64 = 0.08;

pub fn springs(context: &StageContext<'_>, reference: &StageSolution) -> Springs {
    let transcription = &reference.transcription;
    let body = &context.scenario.body;
    let poses = reference.poses();
    let joints = reference.joints();
    let compliant = context.scenario.muscles.iter().filter(|scales| scales.is_compliant);
    let dofs =
        compliant.flat_map(|scales| transcription.tracked.dofs_of(scales.joint).iter().map(move |dof| (dof, scales)));
    let mut dofs: Vec<(JointId, &MuscleScales)> = dofs.collect();
    dofs.sort_by_key(|(dof, _)| *dof);
    let mut springs: Vec<(JointId, PerKnot<Spring>)> = dofs.iter().map(|(dof, _)| (*dof, PerKnot::new())).collect();
    for (knot, q) in joints.iter_enumerated() {
        let dynamics = transcription
            .is_interior(knot)
            .then(|| Dynamics::new(transcription, (&reference.x).into(), (&poses).into(), knot));
        for (&(dof, scales), (_, springs)) in dofs.iter().zip(&mut springs) {
            let nominal = transcription.model().weight()
                * body.size()
                * match body.rig.arms.iter().find(|arm| [arm.root, arm.middle].contains(&scales.joint)) {
                    Some(arm) if arm.middle == scales.joint => ELBOW_STIFFNESS,
                    Some(_) => SHOULDER_STIFFNESS,
                    None => STIFFNESS,
                };
            let tension = scales.tension[context.frame(knot)];
            let link = transcription.model().joints[dof].link;
            let feedforward = dynamics.as_ref().map_or(0.0, |dynamics| {
                dynamics.effort(
                    dof,
                    &(dynamics.load(link)
                        + dynamics.external(link)
                        + (tension.min(1.0) - 1.0) * dynamics.inertia(link)),
                )
            });
            let stiffness = scales.stiffness * tension * nominal;
            let damping = scales.damping * tension * DAMPING_TIME * nominal;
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
