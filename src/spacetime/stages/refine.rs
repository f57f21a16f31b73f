//! Refinement: the whole-body motion that obeys the physics and keeps nearest to the reconstruction.

use super::captured_force::captured_force;
use super::{Job, path, pose_weights};
use crate::body::EARTH_GRAVITY;
use crate::problem::{HandleKind, Landmark};
use crate::spacetime::gauge::Gauge;
use crate::spacetime::program::{Motion, Runner};
use crate::spacetime::scene::{Scene, Unknowns};
use crate::spacetime::terms::{Curve, Curves, DisplacedMass, FootEffort, GroundForce, Handles, Term, Timing};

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

pub(crate) fn refine(
    job: &Job<'_>,
    fit: &Motion,
    edit: &Motion,
    reconstruction: &Motion,
    runner: &Runner<'_>,
) -> Motion {
    let (scene, terms, start) = program(job, fit, edit, reconstruction);
    runner.solve(scene, &terms, start)
}

pub(in crate::spacetime) fn program(
    job: &Job<'_>,
    fit: &Motion,
    edit: &Motion,
    reconstruction: &Motion,
) -> (Scene, Vec<Box<dyn Term>>, Vec<f64>) {
    let unknowns = Unknowns { forces: true, muscles: false, stretch: job.plan.free_timing };
    let Scene { figure, footprints, gravity, steps, .. } = reconstruction.scene.clone();
    let scene = Scene::new(figure, footprints, gravity, steps, unknowns);
    let (character, poses) = (scene.character(), reconstruction.poses());
    // As with a handle, what the fit missed of the capture is added back.
    let mut forces = edit.ground_forces();
    for (knot, (captured, fitted)) in captured_force(job, &scene).into_iter().zip(fit.ground_forces()).enumerate() {
        forces[knot] += job.carry.body[knot].rotation() * (captured - fitted) * gravity / EARTH_GRAVITY;
    }
    let start = scene.start(&reconstruction.joints(), |knot| forces[knot]);

    let mass_centre = Gauge::new(character, HandleKind::Point(Landmark::MassCentre));
    let slowness = job.timeline.slowness();
    let mut terms = job.laws(&scene, None, job.footing(character));
    terms.extend::<[Box<dyn Term>; _]>([
        Box::new(job.impact_cap()),
        Box::new(Handles { tracks: vec![(mass_centre, PATH_WEIGHT, path(&poses))] }),
        Box::new(job.end_velocity(&scene, &path(&poses))),
        Box::new(DisplacedMass::new(character, poses, MASS_WEIGHT).ignoring_travel()),
        Box::new(Curves::near(Curve::Joints, reconstruction.joints(), pose_weights(character, POSE_WEIGHT))),
        Box::new(Curves::smooth(Curve::Joints, None, pose_weights(character, SMOOTHNESS_WEIGHT * slowness))),
        Box::new(GroundForce { reference: forces, weight: FORCE_RATE_WEIGHT * slowness }),
        Box::new(FootEffort { reference: None }),
        Box::new(Timing { weight: TIMING_WEIGHT }),
    ]);
    (scene, terms, start)
}
