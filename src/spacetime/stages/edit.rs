//! Editing: the simplified motion that obeys the changed world and departs least from the fit.
//!
//! Every cost is a departure from the fit, so with no edit the fit is the optimum.

use super::{Job, centre_on, joint_weights, pose_weights};
use crate::body::EARTH_GRAVITY;
use crate::motion::Pose;
use crate::motion::geometry::{UP, Vec3};
use crate::problem::{Handle, HandleKind, Landmark};
use crate::spacetime::figure::Figure;
use crate::spacetime::gauge::Gauge;
use crate::spacetime::kinematics::Posed;
use crate::spacetime::program::{Motion, Runner};
use crate::spacetime::scene::{CONTACT_VARIABLES, Scene, Unknowns};
use crate::spacetime::terms::{Curve, Curves, FootEffort, GroundForce, Handles, Muscles, Term, Timing};

/// For a metre of a handle of weight 1, measured from the mass centre.
const HANDLE_WEIGHT: f64 = 6.0;
/// For a metre of the mass centre's own path, which is the physics' to decide.
const PATH_WEIGHT: f64 = 0.5;
/// For a radian.
const POSE_WEIGHT: f64 = 2.0;
/// For the trunk's direction, as a handle. Rocking the trunk is a cheap way to swing the legs, and the first thing
/// that an eye catches.
const TRUNK_WEIGHT: f64 = 25.0;
/// For 1 rad/s² of a muscle's set point, and of a joint.
const MUSCLE_WEIGHT: f64 = 4e-3;
const JOINT_WEIGHT: f64 = 8e-3;
/// For one body weight a second.
const FORCE_RATE_WEIGHT: f64 = 0.03;
/// For an interval stretched by a factor of e. Under weak gravity the planned pace is the point of the edit, and
/// weighs more: the pose alone would settle for slow motion.
const TIMING_WEIGHT: f64 = 2.5;
const FLOATING_WEIGHT: f64 = 15.0;

pub(crate) fn edit(job: &Job<'_>, fit: &Motion, runner: &Runner<'_>) -> Motion {
    let (scene, terms, start) = program(job, fit);
    runner.solve(scene, &terms, start)
}

pub(in crate::spacetime) fn program(job: &Job<'_>, fit: &Motion) -> (Scene, Vec<Box<dyn Term>>, Vec<f64>) {
    let (plan, carry) = (job.plan, &job.carry);
    let world: Vec<Pose> = job.reshaped.iter().map(|pose| job.capture.clip.skeleton.world(pose)).collect();
    let figure = Figure::simplified(plan.model, &plan.body, &world);
    // The fit's joint values on the edited body: a longer leg keeps its bend, and so lifts the rest.
    let reshaped: Vec<Posed> = fit.joints().iter().enumerate().map(|(knot, q)| figure.pose(knot, q)).collect();
    let lift = lift(fit, &reshaped);
    let wanted_path: Vec<Vec3> =
        reshaped.iter().zip(&carry.body).map(|(pose, shift)| shift.apply(&pose.mass_centre) + lift * UP).collect();

    let unknowns = Unknowns { forces: true, muscles: true, stretch: plan.free_timing };
    let (figure, footprints) =
        (figure.turned(|knot| carry.body[knot].rotation()), job.footprints(Some(plan.model), &plan.footprints));
    let scene = Scene::new(figure, footprints, plan.gravity, job.timeline.planned_steps.clone(), unknowns);
    let start = start(&scene, fit, &wanted_path);

    let character = scene.character();
    let track = |handle: &Handle| {
        let gauge = Gauge::relative(character, handle.kind);
        let target = |(knot, pose): (usize, &Posed)| match handle.kind {
            HandleKind::Point(Landmark::MassCentre) => wanted_path[knot],
            HandleKind::Point(at) => {
                let place = pose.mass_centre + gauge.value(pose);
                carry.of(at.foot(), knot).apply(&place) - carry.body[knot].apply(&pose.mass_centre)
            }
            _ => gauge.turned(&gauge.value(pose), &carry.body[knot].rotation()),
        };
        let targets = reshaped.iter().enumerate().map(target).collect();
        let weight = if handle.kind == HandleKind::Point(Landmark::MassCentre) { PATH_WEIGHT } else { HANDLE_WEIGHT };
        (gauge, weight * handle.weight, targets)
    };
    let trunk = Handle {
        name: String::new(),
        kind: HandleKind::Direction(Landmark::Pelvis, Landmark::Head),
        weight: TRUNK_WEIGHT / HANDLE_WEIGHT,
    };
    let floating = (EARTH_GRAVITY / plan.gravity).ln().clamp(0.0, 1.0);
    let timing = Timing { weight: TIMING_WEIGHT + floating * (FLOATING_WEIGHT - TIMING_WEIGHT) };

    // A slower motion has smaller accelerations and forces, and the same faults show in smaller numbers.
    let slowness = job.timeline.slowness();
    let mut terms = job.laws(&scene, Some(plan.model), job.footing(character).swivelling_as(&fit.scene, &fit.poses()));
    terms.extend::<[Box<dyn Term>; _]>([
        Box::new(Muscles::of(character)),
        Box::new(job.impact_cap()),
        Box::new(Handles { tracks: plan.handles.iter().chain([&trunk]).map(track).collect() }),
        Box::new(Curves::smooth(
            Curve::Muscles,
            Some(fit.muscles()),
            joint_weights(character, MUSCLE_WEIGHT * slowness),
        )),
        Box::new(Curves::smooth(Curve::Joints, Some(fit.joints()), pose_weights(character, JOINT_WEIGHT * slowness))),
        Box::new(Curves::near(Curve::Joints, fit.joints(), pose_weights(character, POSE_WEIGHT))),
        Box::new(GroundForce {
            reference: fit.each_knot(|knot| scene.ground_force(&start, knot)),
            weight: FORCE_RATE_WEIGHT * slowness,
        }),
        Box::new(FootEffort { reference: Some(start.clone()) }),
        Box::new(timing),
        Box::new(job.end_velocity(&scene, &wanted_path)),
    ]);
    (scene, terms, start)
}

/// How much higher the body must be for the planted feet of `reshaped` to be as low as the fit's.
fn lift(fit: &Motion, reshaped: &[Posed]) -> f64 {
    let (poses, scene) = (fit.poses(), &fit.scene);
    let down =
        (0..scene.knots()).flat_map(|knot| scene.feet_down(knot).iter().map(move |contact| (knot, contact.link)));
    let drops: Vec<f64> =
        down.map(|(knot, link)| poses[knot].frames[link].origin.y - reshaped[knot].frames[link].origin.y).collect();
    drops.iter().sum::<f64>() / drops.len().max(1) as f64
}

/// The fit, moved onto `path`, with its forces scaled to the new gravity.
fn start(scene: &Scene, fit: &Motion, path: &[Vec3]) -> Vec<f64> {
    let mut joints = fit.joints();
    joints.iter_mut().enumerate().for_each(|(knot, q)| centre_on(&scene.figure, knot, q, &path[knot]));
    let mut x = scene.start(&joints, |_| Vec3::zeros());
    for (knot, muscles) in fit.muscles().iter().enumerate() {
        x[scene.layout.muscle_range(knot)].copy_from_slice(muscles);
        for ((_, to), (_, from)) in scene.contacts(knot).zip(fit.scene.contacts(knot)) {
            (0..CONTACT_VARIABLES)
                .for_each(|index| x[to + index] = fit.x[from + index] * scene.gravity / EARTH_GRAVITY);
        }
    }
    x
}
