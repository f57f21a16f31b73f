//! Editing: the simplified motion that obeys the changed world and departs least from the fit.
//!
//! Every cost is a departure from the fit, so with no edit the fit is the optimum.

use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::model::ROOT_DOFS;
use ballon_core::motion::AnimationClip;
use ballon_core::motion::geometry::{UP, Vec3};

use super::edit_terms::pin_function;
use super::{StageContext, centre_on, joint_weights, pose_weights};
use crate::handle_function::HandleFunction;
use crate::kinematics::Kinematics;
use crate::knot::{Knot, PerKnot};
use crate::models::TrackedModel;
use crate::solution::{StageSolution, StageSolver};
use crate::terms::{ContactEffort, CurveKind, Curves, GroundReaction, HandleTrack, Handles, Muscles, Term};
use crate::transcription::{CONTACT_VARIABLES, Transcription, Unknowns};
use crate::weights::{cost, edit as weights};
use crate::{Handle, HandleKind, Landmark};

pub fn edit(context: &StageContext<'_>, fit: &StageSolution, solver: &StageSolver<'_>) -> StageSolution {
    let (transcription, terms, start) = program(context, fit);
    solver.solve(transcription, &terms, start)
}

/// The edit stage's initial guess, unsolved: the fit moved onto the new footprints.
pub fn unedited(context: &StageContext<'_>, fit: &StageSolution) -> StageSolution {
    let (transcription, _, x) = program(context, fit);
    StageSolution::unsolved(transcription, x)
}

/// The edit stage's transcription, terms and initial guess.
pub fn program(context: &StageContext<'_>, fit: &StageSolution) -> (Transcription, Vec<Box<dyn Term>>, Vec<f64>) {
    let scenario = context.scenario;
    let path_warp = &context.path_warp;
    let fitted = fit.poses();
    let simplified = |clip: &AnimationClip| {
        TrackedModel::simplified(scenario.simplified_model, &scenario.body, &scenario.reshape(clip)).edited(scenario)
    };
    let mut tracked = simplified(&context.knots);
    // The fit's joint coordinates on the edited body. A longer leg keeps its bend, and so raises the body.
    let (mut joints, mut muscles) = (fit.joints(), fit.muscles());
    if let Some(drafted) = context.draft.as_ref().map(simplified) {
        for (knot, (was, is)) in joints.keys().zip(tracked.captured.iter().zip(&drafted.captured)) {
            let changes = is.iter().zip(was).map(|(is, was)| is - was);
            joints[knot].iter_mut().zip(changes.clone()).for_each(|(q, change)| *q += change);
            muscles[knot].iter_mut().zip(changes.skip(ROOT_DOFS)).for_each(|(q, change)| *q += change);
        }
        tracked = drafted;
    }
    for (q, ranges) in joints.iter_mut().zip(&tracked.ranges) {
        // A locked joint's range is empty, and starts at the value at which it is held.
        for (dof, range) in ranges {
            if range.is_empty() {
                q[dof.index()] = range.start;
            }
        }
    }
    let reshaped: PerKnot<Kinematics> = joints.iter_enumerated().map(|(knot, q)| tracked.pose(knot, q)).collect();
    let lift = StageContext::lift(&fitted, &reshaped, &fit.transcription);
    let wanted_path: PerKnot<Vec3> = reshaped
        .iter()
        .zip(&path_warp.body)
        .map(|(pose, shift)| shift.apply(&pose.centre_of_mass) + lift * UP)
        .collect();

    let unknowns = Unknowns { forces: true, muscles: true, stretch: context.stretches() };
    let tracked = tracked.turned(|knot| path_warp.body[knot].rotation());
    let footprints = context.footprints(Some(scenario.simplified_model), &scenario.footprints);
    let transcription = Transcription::new(
        tracked,
        footprints,
        context.environment(),
        context.timeline.planned_steps.clone(),
        unknowns,
    )
    .with_seams(&context.capture.seams);
    let start = start(&transcription, fit, joints.clone(), &muscles, &wanted_path);
    let model = transcription.model();

    // The simplified model has no arms, so pins on an arm and pins of direction are left to the whole body's stages.
    let pins = context.pins(&transcription.tracked, |pin, function, knot, asked, blend| {
        let in_an_arm = scenario
            .body
            .rig
            .arms
            .iter()
            .any(|arm| context.knots.skeleton.descends(pin.toward.unwrap_or(pin.joint), arm.middle));
        let missed =
            function.value(&fitted[knot]) - pin_function(&context.original, pin).value(&context.original_poses[knot]);
        (blend == 1.0 && !in_an_arm && pin.toward.is_none() && pin.anchor.is_none()).then(|| asked + missed)
    });
    let low_gravity = (EARTH_GRAVITY / transcription.environment.gravity).ln().clamp(0.0, 1.0);
    // A slower motion has smaller accelerations and force rates, so their weights grow with the duration.
    let time_scale = context.timeline.time_scale();
    let smoothness = time_scale * if scenario.must_lean() { weights::LEANING_FACTOR } else { 1.0 };

    let mut terms = context.physics_constraints(
        &transcription,
        &fit.transcription.footprints,
        context.foot_placement(&transcription.tracked).with_heel_swivel_of(&fit.transcription, &fitted),
        Some(fit),
    );
    terms.extend(context.collision_constraints(&transcription, &reshaped, &reshaped, lift));
    terms.extend(context.edit_terms(
        &transcription,
        &transcription.poses(&start),
        [weights::STRETCH + low_gravity * (weights::LOW_GRAVITY_STRETCH - weights::STRETCH), cost::STRETCH_CHANGE],
    ));
    terms.extend(context.pressure(&transcription, fit, scenario.balance));
    terms.extend(context.carriage(&transcription, &joints, &wanted_path));
    terms.extend::<[Box<dyn Term>; _]>([
        Box::new(pins),
        Box::new(context.window_ends(&transcription, &joints, &wanted_path)),
        Box::new(Muscles::of(model)),
        Box::new(handle_costs(context, &transcription, &reshaped, &wanted_path, lift)),
        Box::new(Curves::smooth(
            CurveKind::Muscles,
            Some(muscles),
            joint_weights(model, weights::MUSCLE_ACCELERATION * time_scale),
        )),
        Box::new(Curves::smooth(
            CurveKind::Joints,
            Some(joints.clone()),
            pose_weights(model, weights::JOINT_ACCELERATION * smoothness),
        )),
        Box::new(Curves::near(CurveKind::Joints, joints, pose_weights(model, weights::POSE * scenario.fidelity))),
        Box::new(GroundReaction {
            reference: fit.each_knot(|knot| transcription.ground_reaction(&start, knot)),
            weight: weights::FORCE_RATE * smoothness,
        }),
        Box::new(ContactEffort { reference: Some(start.clone()) }),
        context.edited_ends(&transcription, &wanted_path, &wanted_path),
    ]);
    (transcription, terms, start)
}

/// The cost that keeps the style: each handle of `reshaped`, measured from the centre of mass and moved by the path
/// warp.
fn handle_costs(
    context: &StageContext<'_>,
    transcription: &Transcription,
    reshaped: &PerKnot<Kinematics>,
    path: &PerKnot<Vec3>,
    lift: f64,
) -> Handles {
    let scenario = context.scenario;
    let path_warp = &context.path_warp;
    // A body that must lean moves relative to its feet, so their handles are then measured in the world.
    let leans = scenario.must_lean();
    let has_free_footprints = scenario.footprints.iter().any(|footprint| footprint.free);
    let track = |handle: &Handle| {
        let foot = if let HandleKind::Point(at) = handle.kind { at.foot() } else { None };
        let keeps_path = leans && !has_free_footprints && foot.is_some();
        let function =
            if keeps_path { HandleFunction::new } else { HandleFunction::relative }(transcription.model(), handle.kind);
        let target = |(knot, pose): (Knot, &Kinematics)| match handle.kind {
            HandleKind::Point(Landmark::CentreOfMass) => path[knot],
            HandleKind::Point(_) if keeps_path => path_warp.of(foot, knot).apply(&function.value(pose)) + lift * UP,
            HandleKind::Point(_) => {
                path_warp.of(foot, knot).apply(&(pose.centre_of_mass + function.value(pose)))
                    - path_warp.body[knot].apply(&pose.centre_of_mass)
            }
            _ => function.turned(&function.value(pose), &path_warp.body[knot].rotation()),
        };
        let targets = reshaped.iter_enumerated().map(target).collect();
        let weight = match handle.kind {
            HandleKind::Point(Landmark::UpperBody) if leans => 0.0,
            HandleKind::Point(Landmark::CentreOfMass) if leans || has_free_footprints => 0.0,
            HandleKind::Point(Landmark::CentreOfMass) if scenario.stride_scale != 1.0 => weights::PACED_PATH,
            HandleKind::Point(Landmark::CentreOfMass) => weights::PATH,
            _ => weights::HANDLE * scenario.fidelity,
        };
        HandleTrack { function, weight: weight * handle.weight, targets }
    };
    let trunk = Handle {
        name: String::new(),
        kind: HandleKind::Direction(Landmark::Pelvis, Landmark::Head),
        weight: weights::TRUNK / weights::HANDLE,
    };
    let upright = (!leans).then_some(&trunk);
    Handles { tracks: scenario.handles.iter().chain(upright).map(track).collect() }
}

/// The fit, moved onto `path`, with its forces scaled to the new gravity.
fn start(
    transcription: &Transcription,
    fit: &StageSolution,
    mut joints: PerKnot<Vec<f64>>,
    muscles: &PerKnot<Vec<f64>>,
    path: &PerKnot<Vec3>,
) -> Vec<f64> {
    joints.iter_mut_enumerated().for_each(|(knot, q)| centre_on(&transcription.tracked, knot, q, &path[knot]));
    let mut x = transcription.start(&joints, |_| Vec3::zeros());
    for (knot, muscles) in muscles.iter_enumerated() {
        x[transcription.layout.muscle_range(knot)].copy_from_slice(muscles);
        for ((_, to), (_, from)) in transcription.contacts(knot).zip(fit.transcription.contacts(knot)) {
            (0..CONTACT_VARIABLES).for_each(|index| {
                x[to + index] = fit.x[from + index] * transcription.environment.gravity / EARTH_GRAVITY
            });
        }
    }
    x
}
