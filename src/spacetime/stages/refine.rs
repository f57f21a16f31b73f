//! Refinement: the whole-body motion that obeys the physics and keeps nearest to the reconstruction.

use super::{Job, path, pose_weights};
use crate::problem::{HandleKind, Landmark};
use crate::spacetime::gauge::Gauge;
use crate::spacetime::program::{Motion, Runner};
use crate::spacetime::scene::{Scene, Unknowns};
use crate::spacetime::terms::{Curve, Curves, DisplacedMass, FootEffort, GroundForce, Handles, Strength, Term, Timing};

/// For a metre of displaced mass, and of the mass centre's path.
const MASS_WEIGHT: f64 = 20.0;
const PATH_WEIGHT: f64 = 4.0;
/// For a radian from the reconstruction.
const POSE_WEIGHT: f64 = 1.5;
/// For 1 rad/s² of a joint's turn away from the capture.
const SMOOTHNESS_WEIGHT: f64 = 8e-3;
/// For one body weight a second of departure from the simplified character's force.
const FORCE_RATE_WEIGHT: f64 = 0.03;
/// For an interval stretched by a factor of e. The edit has chosen the timing, so it changes here only at need.
const TIMING_WEIGHT: f64 = 12.0;

pub(crate) fn refine(job: &Job<'_>, edit: &Motion, reconstruction: &Motion, runner: &Runner<'_>) -> Motion {
    let (scene, terms, start) = program(job, edit, reconstruction);
    runner.solve(scene, &terms, start)
}

pub(in crate::spacetime) fn program(
    job: &Job<'_>,
    edit: &Motion,
    reconstruction: &Motion,
) -> (Scene, Vec<Box<dyn Term>>, Vec<f64>) {
    let unknowns = Unknowns { forces: true, muscles: false, stretch: job.plan.free_timing };
    let Scene { figure, footprints, gravity, steps, .. } = reconstruction.scene.clone();
    let scene = Scene::new(figure, footprints, gravity, steps, unknowns);
    let (character, poses, forces) = (scene.character(), reconstruction.poses(), edit.ground_forces());
    let start = scene.start(&reconstruction.joints(), |knot| forces[knot]);

    let mass_centre = Gauge::new(character, HandleKind::Point(Landmark::MassCentre));
    let mut terms = job.laws(&scene, None);
    terms.extend::<[Box<dyn Term>; _]>([
        Box::new(Strength),
        Box::new(job.impact_cap()),
        Box::new(Handles { tracks: vec![(mass_centre, PATH_WEIGHT, path(&poses))] }),
        Box::new(job.end_velocity(&scene, &path(&poses))),
        Box::new(DisplacedMass::new(character, poses, MASS_WEIGHT).ignoring_travel()),
        Box::new(Curves::near(Curve::Joints, reconstruction.joints(), pose_weights(character, POSE_WEIGHT))),
        Box::new(Curves::smooth(Curve::Joints, None, pose_weights(character, SMOOTHNESS_WEIGHT))),
        Box::new(GroundForce { reference: forces, weight: FORCE_RATE_WEIGHT }),
        Box::new(FootEffort { reference: None }),
        Box::new(Timing { weights: vec![TIMING_WEIGHT; scene.steps.len()] }),
    ]);
    (scene, terms, start)
}
