//! Refinement: the whole-body motion that obeys the physics and keeps nearest to the reconstruction.

use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::motion::geometry::Vec3;
use ballon_solver::Ending;

use super::captured_force::captured_force;
use super::{Job, path, pose_weights, yielding};
use crate::gauge::Gauge;
use crate::kinematics::Posed;
use crate::program::{Motion, Runner};
use crate::scene::{Scene, Unknowns};
use crate::terms::{Curve, Curves, DisplacedMass, FootEffort, GroundReaction, Handles, Term};
use crate::{HandleKind, Landmark};

/// For a metre of displaced mass, and of the mass centre's path.
const MASS_WEIGHT: f64 = 20.0;
const PATH_WEIGHT: f64 = 10.0;
/// For a radian from the reconstruction.
const POSE_WEIGHT: f64 = 1.5;
/// For 1 rad/s² of a joint's turn away from the capture.
const SMOOTHNESS_WEIGHT: f64 = 6e-3;
/// For one body weight a second of departure from the edited force.
const FORCE_RATE_WEIGHT: f64 = 0.08;
/// For an interval stretched by a factor of e. The edit has chosen the timing, so it changes here only at need.
const TIMING_WEIGHT: f64 = 12.0;
/// What is left of a loose joint's weights.
const LOOSE_SHARE: f64 = 0.05;

/// With a muscle or tension edit, a second solve lets those joints yield about the course that the first has found.
pub fn refine(job: &Job<'_>, fit: &Motion, edit: &Motion, reconstruction: &Motion, runner: &Runner<'_>) -> Motion {
    let (scene, terms, start) = program(job, fit, edit, reconstruction, &[]);
    let warm = runner.warm.map(|last| last.earlier.as_deref().unwrap_or(last));
    let course = Runner { warm, ..*runner }.solve(scene, &terms, start);
    if course.ending != Ending::Converged || !job.scenario.tones.iter().any(|tone| tone.is_sprung) {
        return course;
    }
    let springs = yielding::springs(job, &course);
    // The body would contort to shake a relaxed arm back onto its captured path, if that still paid.
    let in_an_arm = |dof: &usize| {
        job.scenario
            .body
            .rig
            .arms
            .iter()
            .any(|arm| [arm.root, arm.middle].iter().any(|&joint| job.edited.dofs_of(joint).contains(dof)))
    };
    let loose: Vec<usize> = springs.springs.iter().map(|(dof, _)| *dof).filter(in_an_arm).collect();
    let (scene, mut terms, _) = program(job, fit, edit, reconstruction, &loose);
    terms.push(Box::new(springs));
    let warm = runner.warm.filter(|last| last.earlier.is_some());
    let mut motion = Runner { warm, ..*runner }.solve(scene, &terms, course.x.clone());
    (motion.iterations, motion.rounds) = (motion.iterations + course.iterations, motion.rounds + course.rounds);
    motion.earlier = Some(Box::new(course));
    motion
}

/// The degrees of freedom in `loose`, and all that they move, need not keep to the reconstruction.
pub fn program(
    job: &Job<'_>,
    fit: &Motion,
    edit: &Motion,
    reconstruction: &Motion,
    loose: &[usize],
) -> (Scene, Vec<Box<dyn Term>>, Vec<f64>) {
    let unknowns =
        Unknowns { forces: true, muscles: false, stretch: job.scenario.free_timing && !job.ends_on_a_frame() };
    let Scene { tracked, footprints, environment, steps, .. } = reconstruction.scene.clone();
    let scene = Scene::new(tracked, footprints, environment, steps, unknowns).with_seams(&job.capture.seams);
    let (character, poses, fidelity) = (scene.character(), reconstruction.poses(), job.scenario.fidelity);
    // As with a handle, what the fit missed of the capture is added back.
    let mut forces = edit.ground_forces();
    for (knot, (captured, fitted)) in captured_force(job, &scene).into_iter().zip(fit.ground_forces()).enumerate() {
        forces[knot] +=
            job.carry.body[knot].rotation() * (captured - fitted) * scene.environment.gravity / EARTH_GRAVITY;
    }
    let start = scene.start(&reconstruction.joints(), |knot| forces[knot]);

    let centre_of_mass = Gauge::new(character, HandleKind::Point(Landmark::CentreOfMass));
    let weights = |per_radian: f64| {
        let mut weights = pose_weights(character, per_radian);
        loose.iter().for_each(|&dof| weights[dof] *= LOOSE_SHARE);
        weights
    };
    let carried = |poses: &[Posed]| -> Vec<Vec3> {
        poses.iter().zip(&job.carry.body).map(|(pose, shift)| shift.apply(&pose.centre_of_mass)).collect()
    };
    let slowness = job.timeline.slowness();
    let mut terms = job.laws(&scene, &job.footprints(None, &job.capture.footprints), job.footing(character), Some(fit));
    let reshaped = job.edited.captured_poses();
    terms.extend(job.solidity(&scene, &reshaped, Job::lift(&job.original_poses, &reshaped, &scene)));
    terms.extend(job.demands(&scene, &poses, TIMING_WEIGHT));
    terms.extend(job.pressure(&scene, edit, 0.0));
    terms.extend::<[Box<dyn Term>; _]>([
        Box::new(job.pins(&scene.tracked, |_, _, _, asked, eased| (eased == 1.0).then_some(asked))),
        Box::new(Handles { tracks: vec![(centre_of_mass, PATH_WEIGHT, path(&poses))] }),
        job.edited_ends(&scene, &path(&poses), &carried(&job.original_poses)),
        Box::new(job.kept_ends(&scene, &scene.tracked.captured, &carried(&reshaped))),
        Box::new(
            DisplacedMass::new(character, poses, MASS_WEIGHT * fidelity).ignoring_travel().without(character, loose),
        ),
        Box::new(Curves::near(Curve::Joints, reconstruction.joints(), weights(POSE_WEIGHT * fidelity))),
        Box::new(Curves::smooth(Curve::Joints, None, weights(SMOOTHNESS_WEIGHT * slowness))),
        Box::new(GroundReaction { reference: forces, weight: FORCE_RATE_WEIGHT * slowness }),
        Box::new(FootEffort { reference: None }),
    ]);
    (scene, terms, start)
}
