//! Reconstruction: at each knot, the whole-body pose of least displaced mass from the captured one whose handles have
//! moved as the simplified model's did: `h(q) = h(q_t) + R (h(q_o) − h(q_s))`, with `R` the edit's turn.

use ballon_core::motion::geometry::Vec3;

use super::{StageContext, centre_on, pose_weights};
use crate::handle_function::HandleFunction;
use crate::kinematics::Kinematics;
use crate::knot::{Knot, PerKnot};
use crate::scenario::Pin;
use crate::settings::FAILED_EDIT_ITERATIONS;
use crate::solution::{StageSolution, StageSolver};
use crate::terms::{CurveKind, Curves, DisplacedMass, HandleTrack, Handles, JointRange, Term};
use crate::transcription::{Transcription, Unknowns};
use crate::weights::reconstruct as weights;
use crate::{Handle, HandleKind, Landmark};

pub fn reconstruct(
    context: &StageContext<'_>,
    fit: &StageSolution,
    edit: &StageSolution,
    solver: &StageSolver<'_>,
) -> StageSolution {
    let footprints = context.footprints(None, &context.scenario.footprints);
    let tracked = context.edited.clone().turned(|knot| context.path_warp.body[knot].rotation());
    let transcription = Transcription::new(
        tracked,
        footprints,
        context.environment(),
        context.framed(edit.steps()),
        Unknowns::default(),
    )
    .with_seams(&context.capture.seams);
    let fitted = fit.poses();
    let edited = edit.poses();
    let targets = |handle: &Handle| -> PerKnot<Vec3> {
        let [before, after] = [fit, edit].map(|motion| HandleFunction::new(motion.transcription.model(), handle.kind));
        let foot = if let HandleKind::Point(at) = handle.kind { at.foot() } else { None };
        let target = |(knot, captured): (Knot, Vec3)| {
            let detail = captured - before.value(&fitted[knot]);
            after.value(&edited[knot]) + after.turned(&detail, &context.path_warp.of(foot, knot).rotation())
        };
        context.captured(handle).into_iter_enumerated().map(target).collect()
    };

    // The captured pose is first moved to the new centre of mass, so that only a change of shape displaces mass.
    let path = targets(&Handle { name: String::new(), kind: HandleKind::Point(Landmark::CentreOfMass), weight: 1.0 });
    let tracked = &transcription.tracked;
    let model = transcription.model();
    let mut joints = tracked.captured.clone();
    joints.iter_mut_enumerated().for_each(|(knot, q)| centre_on(tracked, knot, q, &path[knot]));
    let captured: PerKnot<Kinematics> = joints.iter_enumerated().map(|(knot, q)| tracked.pose(knot, q)).collect();
    // While a pin eases in or out, its target is the captured value plus `blend` times the offset at its nearest held
    // knot.
    let pins = context.pins(tracked, |pin, function, knot, asked, blend| {
        let holding = context.timeline.knot(context.frame(knot).clamp(pin.frames.start, pin.frames.end - 1));
        Some(if blend == 1.0 {
            asked
        } else {
            function.value(&captured[knot]) + blend * (asked - function.value(&captured[holding]))
        })
    });

    // The trunk would lean away from a pinned arm to keep the upper body's centre of mass, so its direction is kept instead.
    let scenario = context.scenario;
    let in_an_arm =
        |pin: &Pin| scenario.body.rig.arms.iter().any(|arm| context.knots.skeleton.descends(pin.joint, arm.root));
    let keeps_trunk = scenario.body.upper_joints.spine && scenario.pins.iter().any(in_an_arm);
    let track = |handle: &Handle| {
        let kind = match handle.kind {
            HandleKind::Point(Landmark::UpperBody) if keeps_trunk => {
                HandleKind::Direction(Landmark::Pelvis, Landmark::Head)
            }
            kind => kind,
        };
        HandleTrack {
            function: HandleFunction::new(model, kind),
            weight: weights::HANDLE * handle.weight,
            targets: targets(&Handle { kind, ..handle.clone() }),
        }
    };
    let terms: [Box<dyn Term>; _] = [
        Box::new(context.head(tracked, &captured)),
        Box::new(Handles { tracks: context.scenario.handles.iter().map(track).collect() }),
        Box::new(DisplacedMass::new(model, captured, weights::DISPLACED_MASS)),
        Box::new(Curves::near(
            CurveKind::Joints,
            tracked.captured.clone(),
            context.stiffening_the_spine(tracked, pose_weights(model, weights::POSE)),
        )),
        Box::new(JointRange),
        Box::new(pins),
    ];
    let start = transcription.start(&joints, |_| Vec3::zeros());
    let max_iterations = if edit.is_grossly_infeasible() { FAILED_EDIT_ITERATIONS } else { solver.max_iterations };
    StageSolver { max_iterations, ..*solver }.solve(transcription, &terms, start)
}
