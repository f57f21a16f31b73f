//! Fitting: the simplified motion that obeys the physics and keeps nearest to the capture's handles.

use ballon_core::environment::Environment;
use ballon_core::motion::geometry::UP;

use super::captured_force::captured_force;
use super::{Job, joint_weights, path, pose_weights};
use crate::Handle;
use crate::gauge::Gauge;
use crate::models::TrackedModel;
use crate::program::{Motion, Runner};
use crate::scene::{Scene, Unknowns};
use crate::terms::{Curve, Curves, EndVelocity, FootEffort, GroundReaction, Handles, Muscles, Term};

/// For a metre of a handle of weight 1.
const HANDLE_WEIGHT: f64 = 15.0;
/// For a radian from the capture's own joint angles. It settles what the handles leave open.
const POSE_WEIGHT: f64 = 1.0;
/// For 1 rad/s² of a muscle's set point.
const MUSCLE_WEIGHT: f64 = 1e-3;
/// For one body weight a second of departure from the captured force.
const FORCE_RATE_WEIGHT: f64 = 0.02;

pub fn fit(job: &Job<'_>, runner: &Runner<'_>) -> Motion {
    let (capture, model) = (job.capture, job.scenario.model);
    let tracked = TrackedModel::simplified(model, &capture.body, &job.knots);
    let unknowns = Unknowns { forces: true, muscles: true, stretch: false };
    let footprints = job.footprints(Some(model), &capture.footprints);
    let scene =
        Scene::new(tracked, footprints, Environment::earth(capture.floor), job.timeline.source_steps(), unknowns)
            .with_seams(&capture.seams);
    let start = scene.start(&scene.tracked.captured, |_| UP);
    let terms = terms(job, &scene);
    runner.solve(scene, &terms, start)
}

pub fn terms(job: &Job<'_>, scene: &Scene) -> Vec<Box<dyn Term>> {
    let character = scene.character();
    let track =
        |handle: &Handle| (Gauge::new(character, handle.kind), HANDLE_WEIGHT * handle.weight, job.captured(handle));
    let mut terms = job.laws(scene, &scene.footprints, job.footing(character), None);
    terms.extend::<[Box<dyn Term>; _]>([
        Box::new(Muscles::of(character)),
        Box::new(Handles { tracks: job.scenario.handles.iter().map(track).collect() }),
        Box::new(Curves::smooth(Curve::Muscles, None, joint_weights(character, MUSCLE_WEIGHT))),
        Box::new(Curves::near(Curve::Joints, scene.tracked.captured.clone(), pose_weights(character, POSE_WEIGHT))),
        Box::new(GroundReaction { reference: captured_force(job, scene), weight: FORCE_RATE_WEIGHT }),
        Box::new(FootEffort { reference: None }),
        job.ends(EndVelocity::new(scene, [&path(&job.original_poses); 2].map(Vec::as_slice), [&scene.steps; 2], false)),
    ]);
    terms
}
