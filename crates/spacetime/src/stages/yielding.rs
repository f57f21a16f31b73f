//! Muscle and tension edits on the whole body, after Neff and Fiume.
//!
//! A refined motion says where each joint is heading, and what torque takes it there. Its muscles then give that torque
//! again, with springs and a damper about that course. Tension scales the springs and leaves the course, so a joint still
//! comes to rest in the same place. But a relaxed joint does not drive its own acceleration, so it lags and overshoots,
//! and no joint foresees an outside force. Stiffness scales the whole muscle, so a softer one sags.

use super::Job;
use crate::dynamics::Dynamics;
use crate::program::Motion;
use crate::scenario::Tone;
use crate::terms::{Spring, Springs};

// The usual stiffness in body weights × metres for each radian, for the reference adult. Each lets its limb swing at about
// 1.5 Hz, or holds the weight above it.
const ELBOW_STIFFNESS: f64 = 0.015;
const SHOULDER_STIFFNESS: f64 = 0.06;
const STIFFNESS: f64 = 0.9;
/// Damping over stiffness, in seconds.
const LAG: f64 = 0.08;

pub fn springs(job: &Job<'_>, course: &Motion) -> Springs {
    let (scene, body, poses, joints) = (&course.scene, &job.scenario.body, course.poses(), course.joints());
    let sprung = job.scenario.tones.iter().filter(|tone| tone.is_sprung);
    let dofs = sprung.flat_map(|tone| scene.tracked.dofs_of(tone.joint).map(move |dof| (dof, tone)));
    let mut dofs: Vec<(usize, &Tone)> = dofs.collect();
    dofs.sort_by_key(|(dof, _)| *dof);
    let mut springs: Vec<(usize, Vec<Spring>)> = dofs.iter().map(|(dof, _)| (*dof, Vec::new())).collect();
    for (knot, q) in joints.iter().enumerate() {
        let dynamics = scene.is_inner(knot).then(|| Dynamics::new(scene, &course.x, &poses, knot));
        for (&(dof, tone), (_, springs)) in dofs.iter().zip(&mut springs) {
            let usual = scene.character().weight()
                * body.size()
                * match body.rig.arms.iter().find(|arm| [arm.root, arm.middle].contains(&tone.joint)) {
                    Some(arm) if arm.middle == tone.joint => ELBOW_STIFFNESS,
                    Some(_) => SHOULDER_STIFFNESS,
                    None => STIFFNESS,
                };
            let (tension, link) = (tone.tension[job.frame(knot)], scene.character().dofs[dof].link);
            let drive = dynamics.as_ref().map_or(0.0, |dynamics| {
                dynamics.effort(
                    dof,
                    &(dynamics.load(link) + dynamics.outside(link) + (tension.min(1.0) - 1.0) * dynamics.inertia(link)),
                )
            });
            let (stiffness, damping) = (tone.stiffness * tension * usual, tone.damping * tension * LAG * usual);
            springs.push(Spring { course: q[dof], drive: tone.stiffness * drive, stiffness, damping });
        }
    }
    Springs { springs }
}
