//! Refinement: the whole-body motion that obeys the physics and keeps nearest to the reconstruction.

use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::model::JointId;
use ballon_core::motion::geometry::Vec3;

use super::captured_force::captured_force;
use super::{StageContext, compliance, path, pose_weights};
use crate::handle_function::HandleFunction;
use crate::kinematics::Kinematics;
use crate::solution::{StageSolution, StageSolver};
use crate::terms::{ContactEffort, CurveKind, Curves, DisplacedMass, GroundReaction, Handles, Term};
use crate::transcription::{Transcription, Unknowns};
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
pub fn refine(
    context: &StageContext<'_>,
    fit: &StageSolution,
    edit: &StageSolution,
    reconstruction: &StageSolution,
    solver: &StageSolver<'_>,
) -> StageSolution {
    let (transcription, terms, start) = program(context, fit, edit, reconstruction, &[]);
    let warm = solver.warm.map(|last| last.earlier.as_deref().unwrap_or(last));
    let reference = StageSolver { warm, ..*solver }.solve(transcription, &terms, start);
    if !reference.status.is_solution() || !context.scenario.muscles.iter().any(|scales| scales.is_compliant) {
        return reference;
    }
    let springs = compliance::springs(context, &reference);
    // The body would contort to shake a relaxed arm back onto its captured path, if that still paid.
    let in_an_arm = |dof: &JointId| {
        context
            .scenario
            .body
            .rig
            .arms
            .iter()
            .any(|arm| [arm.root, arm.middle].iter().any(|&joint| context.edited.dofs_of(joint).contains(*dof)))
    };
    let loose: Vec<JointId> = springs.springs.iter().map(|(dof, _)| *dof).filter(in_an_arm).collect();
    let (transcription, mut terms, _) = program(context, fit, edit, reconstruction, &loose);
    terms.push(Box::new(springs));
    let warm = solver.warm.filter(|last| last.earlier.is_some());
    let mut motion = StageSolver { warm, ..*solver }.solve(transcription, &terms, reference.x.clone());
    (motion.iterations, motion.factorisations) =
        (motion.iterations + reference.iterations, motion.factorisations + reference.factorisations);
    motion.earlier = Some(Box::new(reference));
    motion
}

/// The degrees of freedom in `loose`, and all that they move, need not keep to the reconstruction.
pub fn program(
    context: &StageContext<'_>,
    fit: &StageSolution,
    edit: &StageSolution,
    reconstruction: &StageSolution,
    loose: &[JointId],
) -> (Transcription, Vec<Box<dyn Term>>, Vec<f64>) {
    let unknowns =
        Unknowns { forces: true, muscles: false, stretch: context.scenario.free_timing && !context.ends_on_a_frame() };
    let Transcription { tracked, footprints, environment, steps, .. } = reconstruction.transcription.clone();
    let transcription =
        Transcription::new(tracked, footprints, environment, steps, unknowns).with_seams(&context.capture.seams);
    let (model, poses, fidelity) = (transcription.model(), reconstruction.poses(), context.scenario.fidelity);
    // As with a handle, what the fit missed of the capture is added back.
    let mut forces = edit.ground_forces();
    for (knot, (captured, fitted)) in
        captured_force(context, &transcription).into_iter().zip(fit.ground_forces()).enumerate()
    {
        forces[knot] +=
            context.path_warp.body[knot].rotation() * (captured - fitted) * transcription.environment.gravity
                / EARTH_GRAVITY;
    }
    let start = transcription.start(&reconstruction.joints(), |knot| forces[knot]);

    let centre_of_mass = HandleFunction::new(model, HandleKind::Point(Landmark::CentreOfMass));
    let weights = |per_radian: f64| {
        let mut weights = pose_weights(model, per_radian);
        loose.iter().for_each(|&dof| weights[dof.index()] *= LOOSE_SHARE);
        weights
    };
    let carried = |poses: &[Kinematics]| -> Vec<Vec3> {
        poses.iter().zip(&context.path_warp.body).map(|(pose, shift)| shift.apply(&pose.centre_of_mass)).collect()
    };
    let time_scale = context.timeline.time_scale();
    let mut terms = context.physics_constraints(
        &transcription,
        &context.footprints(None, &context.capture.footprints),
        context.foot_placement(&transcription.tracked),
        Some(fit),
    );
    let reshaped = context.edited.captured_poses();
    terms.extend(context.collision_constraints(
        &transcription,
        &reshaped,
        StageContext::lift(&context.original_poses, &reshaped, &transcription),
    ));
    terms.extend(context.edit_terms(&transcription, &poses, TIMING_WEIGHT));
    terms.extend(context.pressure(&transcription, edit, 0.0));
    terms.extend::<[Box<dyn Term>; _]>([
        Box::new(context.pins(&transcription.tracked, |_, _, _, asked, eased| (eased == 1.0).then_some(asked))),
        Box::new(Handles { tracks: vec![(centre_of_mass, PATH_WEIGHT, path(&poses))] }),
        context.edited_ends(&transcription, &path(&poses), &carried(&context.original_poses)),
        Box::new(context.window_ends(&transcription, &transcription.tracked.captured, &carried(&reshaped))),
        Box::new(DisplacedMass::new(model, poses, MASS_WEIGHT * fidelity).ignoring_travel().without(model, loose)),
        Box::new(Curves::near(CurveKind::Joints, reconstruction.joints(), weights(POSE_WEIGHT * fidelity))),
        Box::new(Curves::smooth(CurveKind::Joints, None, weights(SMOOTHNESS_WEIGHT * time_scale))),
        Box::new(GroundReaction { reference: forces, weight: FORCE_RATE_WEIGHT * time_scale }),
        Box::new(ContactEffort { reference: None }),
    ]);
    (transcription, terms, start)
}
