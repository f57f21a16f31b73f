//! Fitting: the simplified motion that obeys the physics and stays nearest to the capture's handles.

use ballon_core::environment::Environment;
use ballon_core::motion::geometry::UP;

use super::captured_force::captured_force;
use super::{StageContext, joint_weights, path, pose_weights};
use crate::Handle;
use crate::handle_function::HandleFunction;
use crate::models::TrackedModel;
use crate::scenario::Scenario;
use crate::solution::{StageSolution, StageSolver};
use crate::terms::{
    ContactEffort, CurveKind, Curves, EndVelocity, GroundReaction, HandleTrack, Handles, Muscles, Term,
};
use crate::transcription::{Transcription, Unknowns};
use crate::weights::fit as weights;

pub fn fit(context: &StageContext<'_>, solver: &StageSolver<'_>) -> StageSolution {
    let capture = context.capture;
    let model = context.scenario.simplified_model;
    let tracked = TrackedModel::simplified(model, &capture.body, &context.knots);
    let unknowns = Unknowns { forces: true, muscles: true, stretch: false };
    let footprints = context.footprints(Some(model), &capture.footprints);
    let transcription = Transcription::new(
        tracked,
        footprints,
        Environment::earth(capture.floor),
        context.timeline.source_steps(),
        unknowns,
    )
    .with_seams(&capture.seams);
    let start = transcription.start(&transcription.tracked.captured, |_| UP);
    let terms = terms(context, &transcription);
    solver.solve(transcription, &terms, start)
}

pub fn terms(context: &StageContext<'_>, transcription: &Transcription) -> Vec<Box<dyn Term>> {
    let (capture, model) = (context.capture, transcription.model());
    let track = |handle: &Handle| HandleTrack {
        function: HandleFunction::new(model, handle.kind),
        weight: weights::HANDLE * handle.weight,
        targets: context.captured(handle),
    };
    let mut terms = context.physics_constraints(
        transcription,
        &transcription.footprints,
        context.foot_placement(&transcription.tracked),
        None,
    );
    terms.extend::<[Box<dyn Term>; _]>([
        Box::new(Muscles::of(model)),
        Box::new(Handles { tracks: context.scenario.handles.iter().map(track).collect() }),
        Box::new(Curves::smooth(CurveKind::Muscles, None, joint_weights(model, weights::MUSCLE_ACCELERATION))),
        Box::new(Curves::near(
            CurveKind::Joints,
            transcription.tracked.captured.clone(),
            pose_weights(model, weights::POSE),
        )),
        Box::new(GroundReaction { reference: captured_force(context, transcription), weight: weights::FORCE_RATE }),
        Box::new(ContactEffort { reference: None }),
        context.ends(
            &Scenario::unedited(capture, false),
            EndVelocity::new(transcription, [&path(&context.original_poses); 2], [&transcription.steps; 2], false),
        ),
    ]);
    terms
}
