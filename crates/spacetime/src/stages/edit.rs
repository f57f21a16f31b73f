//! Editing: the simplified motion that obeys the changed world and departs least from the fit.
//!
//! Every cost is a departure from the fit, so with no edit the fit is the optimum.

use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::motion::geometry::{UP, Vec3};

use super::demands::pin_gauge;
use super::{Job, centre_on, joint_weights, pose_weights};
use crate::gauge::Gauge;
use crate::kinematics::Posed;
use crate::models::TrackedModel;
use crate::program::{Motion, Runner};
use crate::scene::{CONTACT_VARIABLES, Scene, Unknowns};
use crate::terms::{Curve, Curves, FootEffort, GroundReaction, Handles, Muscles, Term};
use crate::{Handle, HandleKind, Landmark};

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
/// The factor on the last two under a burden. A steady lean costs neither, and the body would otherwise bounce and
/// flail to spare itself some of it.
const BURDENED_STEADINESS: f64 = 5.0;
/// For an interval stretched by a factor of e. Under weak gravity the planned pace is the point of the edit, and
/// weighs more: the pose alone would settle for slow motion.
const TIMING_WEIGHT: f64 = 2.5;
const FLOATING_WEIGHT: f64 = 15.0;

pub fn edit(job: &Job<'_>, fit: &Motion, runner: &Runner<'_>) -> Motion {
    let (scene, terms, start) = program(job, fit);
    runner.solve(scene, &terms, start)
}

/// Where the edit would start: the fit carried onto the new footprints, and no more physical than that leaves it.
pub fn unedited(job: &Job<'_>, fit: &Motion) -> Motion {
    let (scene, _, x) = program(job, fit);
    Motion::unsolved(scene, x)
}

pub fn program(job: &Job<'_>, fit: &Motion) -> (Scene, Vec<Box<dyn Term>>, Vec<f64>) {
    let (scenario, carry, fitted) = (job.scenario, &job.carry, fit.poses());
    let tracked =
        TrackedModel::simplified(scenario.model, &scenario.body, &scenario.reshape(&job.knots)).edited(scenario);
    // The fit's joint values on the edited body: a longer leg keeps its bend, and so lifts the rest.
    let mut joints = fit.joints();
    joints.iter_mut().zip(&tracked.ranges).for_each(|(q, ranges)| {
        ranges.iter().filter(|(_, range)| range.is_empty()).for_each(|(dof, locked)| q[*dof] = locked.start)
    });
    let reshaped: Vec<Posed> = joints.iter().enumerate().map(|(knot, q)| tracked.pose(knot, q)).collect();
    let lift = Job::lift(&fitted, &reshaped, &fit.scene);
    let wanted_path: Vec<Vec3> =
        reshaped.iter().zip(&carry.body).map(|(pose, shift)| shift.apply(&pose.centre_of_mass) + lift * UP).collect();

    let unknowns = Unknowns { forces: true, muscles: true, stretch: scenario.free_timing };
    let (tracked, footprints) = (
        tracked.turned(|knot| carry.body[knot].rotation()),
        job.footprints(Some(scenario.model), &scenario.footprints),
    );
    let scene = Scene::new(tracked, footprints, job.environment(), job.timeline.planned_steps.clone(), unknowns)
        .with_seams(&job.capture.seams);
    let start = start(&scene, fit, joints.clone(), &wanted_path);
    let character = scene.character();

    // An arm is part of the simplified trunk, so its pins wait for the whole body.
    let pins = job.pins(&scene.tracked, |pin, gauge, knot, asked, eased| {
        let in_an_arm = scenario
            .body
            .rig
            .arms
            .iter()
            .any(|arm| job.knots.skeleton.descends(pin.toward.unwrap_or(pin.joint), arm.middle));
        let missed = gauge.value(&fitted[knot]) - pin_gauge(&job.original, pin).value(&job.original_poses[knot]);
        (eased == 1.0 && !in_an_arm && pin.toward.is_none()).then(|| asked + missed)
    });
    let floating = (EARTH_GRAVITY / scene.environment.gravity).ln().clamp(0.0, 1.0);
    // A slower motion has smaller accelerations and forces, and the same faults show in smaller numbers.
    let slowness = job.timeline.slowness();
    let steadiness = slowness * if scenario.leans() { BURDENED_STEADINESS } else { 1.0 };

    let mut terms =
        job.laws(&scene, &fit.scene.footprints, job.footing(character).swivelling_as(&fit.scene, &fitted), Some(fit));
    terms.extend(job.solidity(&scene, &reshaped, lift));
    terms.extend(job.demands(
        &scene,
        &scene.poses(&start),
        TIMING_WEIGHT + floating * (FLOATING_WEIGHT - TIMING_WEIGHT),
    ));
    terms.extend(job.pressure(&scene, fit, scenario.balance));
    terms.extend::<[Box<dyn Term>; _]>([
        Box::new(pins),
        Box::new(job.kept_ends(&scene, &joints, &wanted_path)),
        Box::new(Muscles::of(character)),
        Box::new(style(job, &scene, &reshaped, &wanted_path, lift)),
        Box::new(Curves::smooth(
            Curve::Muscles,
            Some(fit.muscles()),
            joint_weights(character, MUSCLE_WEIGHT * slowness),
        )),
        Box::new(Curves::smooth(
            Curve::Joints,
            Some(joints.clone()),
            pose_weights(character, JOINT_WEIGHT * steadiness),
        )),
        Box::new(Curves::near(Curve::Joints, joints, pose_weights(character, POSE_WEIGHT * scenario.fidelity))),
        Box::new(GroundReaction {
            reference: fit.each_knot(|knot| scene.ground_reaction(&start, knot)),
            weight: FORCE_RATE_WEIGHT * steadiness,
        }),
        Box::new(FootEffort { reference: Some(start.clone()) }),
        job.edited_ends(&scene, &wanted_path, &wanted_path),
    ]);
    (scene, terms, start)
}

/// The handles of `reshaped`, measured from the mass centre and carried along with the footprints.
fn style(job: &Job<'_>, scene: &Scene, reshaped: &[Posed], path: &[Vec3], lift: f64) -> Handles {
    let (scenario, carry) = (job.scenario, &job.carry);
    // A body under a burden has to lean over its feet, so they keep to their own paths and do not follow it.
    let (leans, roams) = (scenario.leans(), scenario.footprints.iter().any(|footprint| footprint.free));
    let track = |handle: &Handle| {
        let foot = if let HandleKind::Point(at) = handle.kind { at.foot() } else { None };
        let keeps_path = leans && !roams && foot.is_some();
        let gauge = if keeps_path { Gauge::new } else { Gauge::relative }(scene.character(), handle.kind);
        let target = |(knot, pose): (usize, &Posed)| match handle.kind {
            HandleKind::Point(Landmark::CentreOfMass) => path[knot],
            HandleKind::Point(_) if keeps_path => carry.of(foot, knot).apply(&gauge.value(pose)) + lift * UP,
            HandleKind::Point(_) => {
                carry.of(foot, knot).apply(&(pose.centre_of_mass + gauge.value(pose)))
                    - carry.body[knot].apply(&pose.centre_of_mass)
            }
            _ => gauge.turned(&gauge.value(pose), &carry.body[knot].rotation()),
        };
        let targets = reshaped.iter().enumerate().map(target).collect();
        let weight = match handle.kind {
            HandleKind::Point(Landmark::UpperBody) if leans => 0.0,
            HandleKind::Point(Landmark::CentreOfMass) if leans || roams => 0.0,
            HandleKind::Point(Landmark::CentreOfMass) => PATH_WEIGHT,
            _ => HANDLE_WEIGHT * scenario.fidelity,
        };
        (gauge, weight * handle.weight, targets)
    };
    let trunk = Handle {
        name: String::new(),
        kind: HandleKind::Direction(Landmark::Pelvis, Landmark::Head),
        weight: TRUNK_WEIGHT / HANDLE_WEIGHT,
    };
    let upright = (!leans).then_some(&trunk);
    Handles { tracks: scenario.handles.iter().chain(upright).map(track).collect() }
}

/// The fit, moved onto `path`, with its forces scaled to the new gravity.
fn start(scene: &Scene, fit: &Motion, mut joints: Vec<Vec<f64>>, path: &[Vec3]) -> Vec<f64> {
    joints.iter_mut().enumerate().for_each(|(knot, q)| centre_on(&scene.tracked, knot, q, &path[knot]));
    let mut x = scene.start(&joints, |_| Vec3::zeros());
    for (knot, muscles) in fit.muscles().iter().enumerate() {
        x[scene.layout.muscle_range(knot)].copy_from_slice(muscles);
        for ((_, to), (_, from)) in scene.contacts(knot).zip(fit.scene.contacts(knot)) {
            (0..CONTACT_VARIABLES)
                .for_each(|index| x[to + index] = fit.x[from + index] * scene.environment.gravity / EARTH_GRAVITY);
        }
    }
    x
}
