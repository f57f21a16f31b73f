//! The way for a capture with body contacts. No simplified model can lie, sit or hold on, so the whole body is fitted and edited.

use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::motion::filter::blur;
use ballon_core::motion::geometry::{UP, Vec3};

use super::captured_force::captured_force;
use super::refine::{Guide, refine, unknowns};
use super::{StageContext, centre_on};
use crate::knot::{Knot, PerKnot};
use crate::scenario::Scenario;
use crate::solution::{StageSolution, StageSolver};
use crate::transcription::Transcription;

/// The width in knots of the blur on the body's displacement by its supports.
const CARRY_BLUR: f64 = 12.0;

/// The whole-body motion that obeys the physics with no edit, on the knots of `context`.
pub fn fit(context: &StageContext<'_>, solver: &StageSolver<'_>) -> StageSolution {
    if !context.scenario.is_edited {
        return refine(context, &guide(context, None), solver);
    }
    let mut unedited = Scenario::unedited(context.capture, false);
    unedited.body.upper_joints = context.scenario.body.upper_joints;
    let context = StageContext::new(context.capture, &unedited, context.timeline.as_captured());
    refine(&context, &guide(&context, None), solver)
}

/// The `fit` or, with none, the capture: moved onto the edited footprints and supports, with its forces scaled to the gravity.
pub fn guide<'a>(context: &StageContext<'_>, fit: Option<&'a StageSolution>) -> Guide<'a> {
    let warp = &context.path_warp.body;
    let tracked = context.edited.clone().turned(|knot| warp[knot].rotation());
    let body_contacts = context.body_contacts(&tracked.model);
    let footprints = context.footprints(None, &context.scenario.footprints);
    let steps = context.framed(context.timeline.planned_steps.clone());
    let transcription = Transcription::new(tracked, footprints, context.environment(), steps, unknowns(context))
        .with_body_contacts(body_contacts)
        .with_seams(&context.capture.seams);

    let lift = StageContext::lift(&context.original_poses, &context.edited.captured_poses(), &transcription);
    let mut joints = fit.map_or_else(|| transcription.tracked.captured.clone(), StageSolution::joints);
    for ((knot, q), carried) in joints.iter_mut_enumerated().zip(carried(context, &transcription)) {
        let centre = context.edited.pose(knot, q).centre_of_mass;
        centre_on(&transcription.tracked, knot, q, &(warp[knot].apply(&centre) + lift * UP + carried));
    }
    let forces = fit.map_or_else(|| captured_force(context, &transcription), StageSolution::ground_reactions);
    let gravity = transcription.environment.gravity / EARTH_GRAVITY;
    let forces: PerKnot<Vec3> =
        forces.iter().zip(warp).map(|(force, shift)| gravity * (shift.rotation() * force)).collect();
    context.led(Guide { transcription, joints, forces, fit, edit: None })
}

/// At each knot, how much further than the path warp the supports move the body. Each counts by its share of the load.
fn carried(context: &StageContext<'_>, transcription: &Transcription) -> Vec<Vec3> {
    let at = |knot: Knot| {
        let mut sum = Vec3::zeros();
        let mut total = 0.0;
        for (on_knot, _) in transcription.body_contacts(knot) {
            let contact = &context.capture.body_contacts[on_knot.contact];
            let warped = context.path_warp.body[knot].apply(&context.captured_site(contact, knot));
            sum += contact.site.load_share() * (context.moved_site(on_knot.contact, knot) - warped);
            total += contact.site.load_share();
        }
        sum / total.max(1.0)
    };
    blur(&transcription.knots().map(at).collect::<Vec<Vec3>>(), CARRY_BLUR)
}
