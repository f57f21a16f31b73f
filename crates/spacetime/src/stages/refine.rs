//! Refinement: the whole-body motion that obeys the physics and keeps nearest to a guide, which is usually the
//! reconstruction.

use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::model::{JointId, ROOT_DOFS};
use ballon_core::motion::geometry::Vec3;

use super::captured_force::captured_force;
use super::{StageContext, compliance, path, pose_weights};
use crate::handle_function::HandleFunction;
use crate::kinematics::Kinematics;
use crate::knot::{Knot, PerKnot};
use crate::models::TrackedModel;
use crate::solution::{StageSolution, StageSolver};
use crate::terms::{
    ContactEffort, CurveKind, Curves, DisplacedMass, GroundReaction, HandleTrack, Handles, JointRates, Term,
};
use crate::transcription::{Transcription, Unknowns};
use crate::weights::refine as weights;
use crate::{HandleKind, Landmark};

/// What a solve of the whole body starts from and keeps near.
pub struct Guide<'a> {
    pub transcription: Transcription,
    pub joints: PerKnot<Vec<f64>>,
    /// The total ground reaction, in body weights on Earth.
    pub forces: PerKnot<Vec3>,
    /// The solution whose torques set the limits, unless this solve is to be that.
    pub fit: Option<&'a StageSolution>,
    /// The solution whose centre of pressure is kept.
    pub edit: Option<&'a StageSolution>,
}

impl<'a> Guide<'a> {
    /// The reconstruction, with the edit stage's ground reaction plus the part of the captured one that the fit missed.
    pub fn reconstructed(
        context: &StageContext<'_>,
        fit: &'a StageSolution,
        edit: &'a StageSolution,
        reconstruction: &StageSolution,
    ) -> Self {
        let Transcription { tracked, footprints, environment, steps, .. } = reconstruction.transcription.clone();
        let transcription = Transcription::new(tracked, footprints, environment, steps, unknowns(context))
            .with_seams(&context.capture.seams);
        let mut forces = edit.ground_reactions();
        let fitted = fit.ground_reactions();
        for (knot, captured) in captured_force(context, &transcription).into_iter_enumerated() {
            let missed = context.path_warp.body[knot].rotation() * (captured - fitted[knot]);
            forces[knot] += missed * transcription.environment.gravity / EARTH_GRAVITY;
        }
        context.led(Self { transcription, joints: reconstruction.joints(), forces, fit: Some(fit), edit: Some(edit) })
    }
}

pub(super) fn unknowns(context: &StageContext<'_>) -> Unknowns {
    Unknowns { forces: true, muscles: false, stretch: context.stretches() && !context.ends_on_a_frame() }
}

/// With a muscle or tension edit there are two solves. The second makes those joints compliant about the first's
/// result.
pub fn refine(context: &StageContext<'_>, guide: &Guide<'_>, solver: &StageSolver<'_>) -> StageSolution {
    let (transcription, terms, start) = program(context, guide, &[]);
    let warm = solver.warm.map(|last| last.first_solve.as_deref().unwrap_or(last));
    let reference = StageSolver { warm, ..*solver }.solve(transcription, &terms, start);
    if !reference.status.is_solution() || !context.scenario.muscles.iter().any(|scales| scales.is_compliant) {
        return reference;
    }
    let springs = compliance::springs(context, &reference);
    // A compliant arm's pose costs are lowered, or the body would contort to shake the arm back onto its captured path.
    let in_an_arm = |dof: &JointId| {
        context
            .scenario
            .body
            .rig
            .arms
            .iter()
            .any(|arm| [arm.root, arm.middle].iter().any(|&joint| context.edited.dofs_of(joint).contains(*dof)))
    };
    let compliant_arm_dofs: Vec<JointId> = springs.springs.iter().map(|(dof, _)| *dof).filter(in_an_arm).collect();
    let (transcription, mut terms, _) = program(context, guide, &compliant_arm_dofs);
    terms.push(Box::new(springs));
    let warm = solver.warm.filter(|last| last.first_solve.is_some());
    let mut motion = StageSolver { warm, ..*solver }.solve(transcription, &terms, reference.x.clone());
    motion.iterations += reference.iterations;
    motion.factorisations += reference.factorisations;
    motion.first_solve = Some(Box::new(reference));
    motion
}

/// The refinement's transcription, terms and initial guess. The joints in `compliant_arm_dofs`, and the links that they
/// move, are only weakly held to the reconstruction.
pub fn program(
    context: &StageContext<'_>,
    guide: &Guide<'_>,
    compliant_arm_dofs: &[JointId],
) -> (Transcription, Vec<Box<dyn Term>>, Vec<f64>) {
    let transcription = guide.transcription.clone();
    let model = transcription.model();
    let is_robot = context.scenario.body.robot.is_some();
    let own = context
        .scenario
        .mending_weight
        .map_or(if is_robot { weights::ROBOT } else { weights::USUAL }, weights::mending);
    let fidelity = context.scenario.fidelity;
    let start = transcription.start(&guide.joints, |knot| guide.forces[knot]);
    let poses = transcription.poses(&start);

    let centre_of_mass = HandleFunction::new(model, HandleKind::Point(Landmark::CentreOfMass));
    let joint_weights = |per_radian: f64| {
        let mut weights = pose_weights(model, per_radian);
        compliant_arm_dofs.iter().for_each(|&dof| weights[dof.index()] *= weights::COMPLIANT_FACTOR);
        weights
    };
    let warped_path = |poses: &PerKnot<Kinematics>| -> PerKnot<Vec3> {
        poses.iter().zip(&context.path_warp.body).map(|(pose, shift)| shift.apply(&pose.centre_of_mass)).collect()
    };
    let time_scale = context.timeline.time_scale();
    let mut terms = context.physics_constraints(
        &transcription,
        &context.footprints(None, &context.capture.footprints),
        context.foot_placement(&transcription.tracked),
        guide.fit,
    );
    let reshaped = &context.reshaped_poses;
    terms.extend(context.collision_constraints(
        &transcription,
        reshaped,
        &poses,
        StageContext::lift(&context.original_poses, reshaped, &transcription),
    ));
    if context.scenario.body.upper_joints.spine {
        terms.push(Box::new(context.arms_apart(&transcription, &poses)));
        terms.push(Box::new(context.head(&transcription.tracked, &poses)));
    }
    terms.extend(context.carriage(&transcription, &guide.joints, &path(&poses)));
    terms.extend(context.edit_terms(&transcription, &poses, [own.stretch, own.stretch_change]));
    // A simplified model's edit has the balance already.
    let balance = if is_robot { context.scenario.balance } else { 0.0 };
    terms.extend(guide.edit.and_then(|edit| context.pressure(&transcription, edit, balance)));
    terms.extend(context.body_contact_terms(&transcription, &poses));
    if is_robot {
        let mut smoothing = joint_weights(weights::ROBOT_ACCELERATION * time_scale);
        smoothing[..ROOT_DOFS].fill(0.0);
        terms.push(Box::new(Curves::smooth(CurveKind::Joints, Some(rest_offsets(&transcription.tracked)), smoothing)));
    }
    if context.scenario.neighbours.are_there() != [false; 2] {
        terms.push(Box::new(context.held_poses(guide)));
    }
    if context.scenario.limits_joint_rates {
        terms.push(Box::new(JointRates::new(&transcription.tracked, context.capture.written_frame_time)));
    }
    let mut kept_pose = context.stiffening_the_spine(&transcription.tracked, joint_weights(weights::POSE * fidelity));
    for dof in context.robots_arms(&transcription.tracked).iter().filter(|dof| !compliant_arm_dofs.contains(dof)) {
        kept_pose[dof.index()] *= weights::ROBOT_ARM_FACTOR;
    }
    terms.extend::<[Box<dyn Term>; _]>([
        Box::new(context.key_poses(&transcription.tracked)),
        Box::new(context.pins(&transcription.tracked, |_, _, _, asked, blend| (blend == 1.0).then_some(asked))),
        Box::new(Handles {
            tracks: vec![HandleTrack { function: centre_of_mass, weight: own.path, targets: path(&poses) }],
        }),
        context.edited_ends(&transcription, &path(&poses), &warped_path(&context.original_poses)),
        Box::new(context.window_ends(&transcription, &transcription.tracked.captured, &warped_path(reshaped))),
        Box::new(
            DisplacedMass::new(model, poses, weights::DISPLACED_MASS * fidelity)
                .ignoring_travel()
                .without(model, compliant_arm_dofs),
        ),
        Box::new(Curves::near(CurveKind::Joints, guide.joints.clone(), kept_pose)),
        Box::new(Curves::smooth(CurveKind::Joints, None, joint_weights(own.joint_acceleration * time_scale))),
        Box::new(GroundReaction { reference: guide.forces.clone(), weight: own.force_rate * time_scale }),
        Box::new(ContactEffort { reference: None }),
    ]);
    (transcription, terms, start)
}

/// At each knot, the joint coordinates at which a robot's hinges would be where they are at the first.
fn rest_offsets(tracked: &TrackedModel) -> PerKnot<Vec<f64>> {
    let mut offsets = vec![0.0; tracked.model.joints.len()];
    let at = |knot: Knot| {
        for (dof, offset) in tracked.model.joints.keys().zip(&mut offsets).skip(ROOT_DOFS) {
            *offset -= tracked.reference_turn(dof, knot.previous().unwrap_or(knot), knot);
        }
        offsets.clone()
    };
    tracked.reference.keys().map(at).collect()
}
