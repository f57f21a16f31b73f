//! Tests whose answers are known beforehand, on the optimiser's own terms.

use ballon_core::capture::Capture;
use ballon_core::contact::flights;
use ballon_core::model::{Inertia, JointKind, ROOT_DOFS};
use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::{Mat3, Vec3};
use ballon_solver::{QpSolver, RowValues, SolverStatus, check};
use ballon_spacetime::program::SpacetimeProgram;
use ballon_spacetime::terms::{DisplacedMass, MuscleGains, Muscles, NewtonEuler, Term};
use ballon_spacetime::transcription::{CONTACT_VARIABLES, Transcription};
use ballon_spacetime::*;

use crate::prepare::Plan;
use crate::problem::{Problem, SCHEMA};

const SOLVER: StageSolver<'static> = StageSolver {
    qp: QpSolver::Banded,
    deadline: None,
    max_iterations: 100,
    precision: ballon_spacetime::Precision::RESULT,
    observer: &|_, _| std::ops::ControlFlow::Continue(()),
    warm: None,
};

/// A stride with edits together and every kind of handle, and a leap onto a step for the hopper.
const STRIDE: &str = r#"
clip = "sample:run"
frames = [8, 24]
handle = [{ name = "span", type = "distance", from = "left_knee", to = "head" }]
edit = [
    { type = "gravity", value = 8 },
    { type = "impact", max_body_weights = 2 },
    { type = "limb_length", limb = "left_leg", scale = 0.95 },
    { type = "footprint", foot = "right", turn = 10 },
]"#;
/// The terms that those two leave out.
const LADEN: &str = r#"
clip = "sample:run"
frames = [4, 26]
edit = [
    { type = "slope", forward = 5, left = -3 },
    { type = "obstacle", centre = { forward = 0.6 }, size = { forward = 0.1, left = 1, up = 0.1 } },
    { type = "footprint", foot = "both", free = true },
    { type = "load", at = "left_hand", mass = 4, frames = [12, 26] },
    { type = "force", at = "chest", force = { forward = -40, left = 20 } },
    { type = "impact", softness = 0.3 },
    { type = "jump_height", height = 0.05 },
    { type = "pin", joint = "right_elbow", frames = 15, direction = { forward = 1, up = -0.5 } },
    { type = "tension", joints = "all", scale = 1.5 },
]"#;
const WINDOW: &str = "clip = 'sample:run'\nwindow = [8, 26]\nedit = [{ type = 'gravity', value = 9 }]";
const CYCLE: &str = "clip = 'sample:run'\nedit = [{ type = 'loop' }, { type = 'slope', forward = 4 }]";
const LEAP: &str = r#"
clip = "sample:jump"
frames = [58, 102]
edit = [{ type = "footprint", foot = "both", frames = [95, 102], move = { up = 0.2 }, turn = 20 }]"#;

/// A seat that is an obstacle, a hand that grips, and a foot that slides on the floor.
const SEATED: &str = r#"
clip = "problems/clips/sit.bvh"
frames = [100, 140]
contact = [
    { limb = "seat", frames = [100, 140], on = "obstacle" },
    { limb = "left_hand", frames = [105, 135], grip = true },
    { limb = "right_foot", frames = [100, 140], slide = true },
]
edit = [{ type = "obstacle", centre = { forward = -0.05 }, size = { forward = 0.4, left = 0.5, up = 0.5 } }]"#;
/// A foot and a hand that slide as fast as a run.
const SKIDDING: &str = r#"
clip = "sample:run"
frames = [8, 24]
contact = [
    { limb = "left_foot", frames = [8, 24], on = "floor", slide = true },
    { limb = "right_hand", frames = [8, 24], slide = true },
]
edit = [{ type = "slope", forward = 5 }]"#;

pub(super) fn prepare(text: &str) -> (Capture, Scenario) {
    let problem = Problem::from_toml(text, env!("CARGO_MANIFEST_DIR")).unwrap();
    let mut source = problem.read_clip(crate::prepare::Work::Edit).unwrap();
    let capture = problem.capture(&mut source).unwrap();
    let part = problem.part(&source, &capture).unwrap();
    let scenario = Plan::new(&problem, &part).unwrap().scenario;
    (std::sync::Arc::unwrap_or_clone(part.capture), scenario)
}

fn solve(context: &StageContext<'_>, solver: &StageSolver<'_>) -> [StageSolution; 4] {
    let fitted = fit(context, solver);
    let edited = edit(context, &fitted, solver);
    let reconstruction = reconstruct(context, &fitted, &edited, solver);
    let refined = refine(context, &Guide::reconstructed(context, &fitted, &edited, &reconstruction), solver);
    [fitted, edited, reconstruction, refined]
}

fn values(transcription: &Transcription, terms: &[Box<dyn Term>], x: &[f64]) -> [RowValues; 2] {
    check::values(&SpacetimeProgram::new(transcription, terms), x)
}

/// Compares each term's derivatives with central differences, along sparse and dense random directions.
fn check_derivatives(mut transcription: Transcription, terms: &[Box<dyn Term>], x: &[f64], random: &mut fastrand::Rng) {
    // Joints this weak are nearly all at their limit.
    transcription.tracked.model.joints.iter_mut().for_each(|dof| dof.effort_limit = dof.effort_limit.map(|_| 2.0));
    let x: Vec<f64> = x.iter().map(|value| value + 0.06 * (random.f64() - 0.5)).collect();
    for term in terms.chunks(1) {
        let (program, mut largest) = (SpacetimeProgram::new(&transcription, term), 0.0_f64);
        for density in [0.01, 0.01, 0.03, 0.1, 1.0] {
            let direction: Vec<f64> =
                x.iter().map(|_| f64::from(random.f64() < density) * (random.f64() - 0.5)).collect();
            for [analytic, numeric] in check::rates(&program, &x, &direction, 0.3) {
                assert!(
                    (analytic - numeric).abs() < 1e-5 * (1.0 + analytic.abs()),
                    "{}: {analytic} against {numeric}",
                    term[0].description()
                );
                largest = largest.max(analytic.abs());
            }
        }
        let is_idle = values(&transcription, term, &x).iter().all(|own| own.squared_costs + own.max_violation() == 0.0);
        assert!(is_idle || largest > 1e-6, "{} has no derivatives", term[0].description());
    }
}

/// Checks every term of every stage of the problem `text`, and gives the simplified character's degrees of freedom.
fn check_stages(text: &str, solver: &StageSolver<'_>, random: &mut fastrand::Rng) -> usize {
    let (capture, scenario) = prepare(text);
    let scenario = scenario.prepared(&capture, true);
    let context = StageContext::new(&capture, &scenario, Timeline::new(&capture, &scenario));
    let [fitted, edited, reconstruction, refined] = solve(&context, solver);
    let terms = stages::fit::terms(&context, &fitted.transcription);
    check_derivatives(fitted.transcription.clone(), &terms, &fitted.x, random);
    let (transcription, terms, start) = stages::edit::program(&context, &fitted);
    check_derivatives(transcription, &terms, &start, random);
    let guide = Guide::reconstructed(&context, &fitted, &edited, &reconstruction);
    let (transcription, mut terms, start) = stages::refine::program(&context, &guide, &[]);
    terms.push(Box::new(stages::compliance::springs(&context, &refined)));
    terms.push(Box::new(DisplacedMass::new(transcription.model(), reconstruction.poses(), 1.0)));
    check_derivatives(transcription, &terms, &start, random);
    assert!(refined.dofs() >= 33 || !scenario.joint_locks.is_empty());
    fitted.dofs()
}

/// Checks every term of the whole body's solve of the problem `text`, which has body contacts, and gives their surfaces' names.
fn check_body_contacts(text: &str, random: &mut fastrand::Rng) -> Vec<&'static str> {
    let (capture, scenario) = prepare(text);
    let context = StageContext::new(&capture, &scenario, Timeline::new(&capture, &scenario));
    let (transcription, terms, start) = stages::refine::program(&context, &stages::direct::guide(&context, None), &[]);
    check_derivatives(transcription, &terms, &start, random);
    let mut surfaces: Vec<&str> = scenario.body_contacts.iter().map(|contact| contact.surface.name()).collect();
    surfaces.sort_unstable();
    surfaces.dedup();
    surfaces
}

#[test]
fn the_jacobians_of_body_contacts_agree_with_finite_differences() {
    let mut random = fastrand::Rng::with_seed(7);
    assert_eq!(check_body_contacts(SEATED, &mut random), ["floor", "grip", "ledge"]);
    assert_eq!(check_body_contacts(SKIDDING, &mut random), ["floor", "ledge"]);
}

#[test]
fn the_jacobians_of_a_retimed_clip_agree_with_finite_differences() {
    let (capture, scenario) = prepare("clip = 'sample:run'\nframes = [0, 20]");
    let mut scenario = scenario.with_mended_timings().next().unwrap();
    scenario.limits_joint_rates = true;
    let context = StageContext::new(&capture, &scenario, Timeline::new(&capture, &scenario));
    let (transcription, terms, start) = stages::refine::program(&context, &stages::direct::guide(&context, None), &[]);
    assert!(terms.iter().any(|term| term.description().contains("smooth from frame to frame")));
    check_derivatives(transcription, &terms, &start, &mut fastrand::Rng::with_seed(8));
}

#[test]
fn the_jacobians_of_a_robot_agree_with_finite_differences() {
    // The MJCF has armatures, and no speed limits of its own.
    let (capture, scenario) = prepare(
        r#"clip = "sample:run"
        frames = [4, 30]
        edit = [{ type = "retarget", to = "problems/robots/biped.xml" }]
        robot.limit = [{ joints = "*", speed = 3 }]"#,
    );
    let mut scenario = scenario.tempered(&capture).nth(1).unwrap().prepared(&capture, true);
    let knee = scenario.body.rig.legs[0].middle;
    scenario.deratings.push(Derating { joint: knee, frames: 5.0..=12.0, torque: 0.8, speed: 0.7 });
    let context = StageContext::new(&capture, &scenario, Timeline::new(&capture, &scenario));
    let (transcription, terms, start) = stages::refine::program(&context, &stages::direct::guide(&context, None), &[]);
    assert!(["strength", "speed", "collision"].iter().all(|cause| terms.iter().any(|term| term.cause() == *cause)));
    check_derivatives(transcription, &terms, &start, &mut fastrand::Rng::with_seed(9));
}

#[test]
fn every_terms_jacobian_agrees_with_finite_differences() {
    let mut random = fastrand::Rng::with_seed(4);
    for (text, dofs) in [(STRIDE, 19), (LEAP, 11), (LADEN, 19), (WINDOW, 19), (CYCLE, 19)] {
        assert_eq!(check_stages(text, &SOLVER, &mut random), dofs);
    }
}

#[test]
fn the_jacobians_agree_under_the_example_of_every_kind_of_edit() {
    let mut random = fastrand::Rng::with_seed(6);
    // Derivatives are checked at any point, so the stages need not converge.
    let solver = StageSolver { max_iterations: 2, ..SOLVER };
    let kinds = SCHEMA["properties"]["edit"]["items"]["oneOf"].as_array().unwrap();
    assert!(kinds.len() >= 25);
    for kind in kinds {
        let example = toml::Value::try_from(&kind["examples"][0]);
        let example = example.unwrap_or_else(|_| panic!("the {} edit has no example", kind["title"]));
        println!("{example}");
        // A run has no support to move.
        if kind["title"] == "support" {
            let sit = format!("clip = 'problems/clips/sit.bvh'\nframes = [100, 140]\nedit = [{example}]");
            assert_eq!(check_body_contacts(&sit, &mut random), ["ledge"]);
            continue;
        }
        // A loop needs a whole stride.
        let last = if kind["title"] == "loop" { 99 } else { 34 };
        // Only extra joints can swing.
        let clip = if kind["title"] == "swing" { "problems/clips/ponytail.bvh" } else { "sample:run" };
        check_stages(&format!("clip = '{clip}'\nframes = [0, {last}]\nedit = [{example}]"), &solver, &mut random);
    }
}

#[test]
fn a_solution_scaled_in_gravity_force_stiffness_damping_and_time_still_obeys_the_dynamics() {
    for (text, k) in [(STRIDE, 4.0_f64), (LEAP, 1.0 / 6.0)] {
        let (capture, scenario) = prepare(text);
        let context = StageContext::new(&capture, &scenario, Timeline::new(&capture, &scenario));
        let StageSolution { transcription, x, status, .. } = edit(&context, &fit(&context, &SOLVER), &SOLVER);
        assert_eq!(status, SolverStatus::Converged);
        // The largest residual, in the scaled world's own body weights.
        let residual = |gravity: f64, force: f64, stiffness: f64, damping: f64, time: f64| {
            let (mut transcription, mut x) = (transcription.clone(), x.clone());
            transcription.environment.gravity *= gravity;
            transcription.steps.iter_mut().for_each(|step| *step *= time);
            for (_, first) in transcription.knots().flat_map(|knot| transcription.contacts(knot)) {
                x[first..first + CONTACT_VARIABLES].iter_mut().for_each(|value| *value *= force);
            }
            let gains = Muscles::of(transcription.model())
                .gains
                .iter()
                .map(|gains| MuscleGains { stiffness: gains.stiffness * stiffness, damping: gains.damping * damping })
                .collect();
            greatest(
                values(&transcription, &[Box::new(NewtonEuler), Box::new(Muscles { gains })], &x)
                    .map(|half| half.max_violation()),
            ) / gravity
        };
        let (unscaled, root) = (residual(1.0, 1.0, 1.0, 1.0, 1.0), k.sqrt());
        assert!(unscaled < 3e-3);
        assert!((residual(k, k, k, root, 1.0 / root) - unscaled).abs() < 1e-9);
        for left_out in [
            residual(k, 1.0, k, root, 1.0 / root),
            residual(k, k, 1.0, root, 1.0 / root),
            residual(k, k, k, 1.0, 1.0 / root),
            residual(k, k, k, root, 1.0),
        ] {
            assert!(left_out > 0.02, "{left_out}");
        }
    }
}

/// The block as a lattice of particles that fills the uniform box with its mass and inertia.
fn particles(block: &Inertia) -> impl Iterator<Item = (f64, Vec3)> {
    const SIDE: usize = 24;
    let spread = (block.second_moment / block.mass.max(1e-12)).symmetric_eigen();
    let edges = spread.eigenvectors
        * Mat3::from_diagonal(&spread.eigenvalues.map(|variance| (12.0 * variance.max(0.0)).sqrt()));
    (0..SIDE.pow(3)).map(move |index| {
        let cell = Vec3::from_fn(|axis, _| ((index / SIDE.pow(axis as u32) % SIDE) as f64 + 0.5) / SIDE as f64 - 0.5);
        (block.mass / SIDE.pow(3) as f64, block.centre + edges * cell)
    })
}

#[test]
fn displaced_mass_agrees_with_brute_force_integration() {
    let (capture, scenario) = prepare(STRIDE);
    let [.., StageSolution { transcription, x, .. }, _] =
        solve(&StageContext::new(&capture, &scenario, Timeline::new(&capture, &scenario)), &SOLVER);
    let mut random = fastrand::Rng::with_seed(5);
    let moved: Vec<f64> = x.iter().map(|value| value + 0.4 * (random.f64() - 0.5)).collect();
    let [from, to] = [&x, &moved].map(|x| transcription.poses(x));
    let mut integral = 0.0;
    for (index, link) in transcription.model().links.iter_enumerated() {
        for (mass, local) in particles(&link.inertia) {
            integral += mass
                * from
                    .iter()
                    .zip(&to)
                    .map(|(a, b)| (a.frames[index].place(&local) - b.frames[index].place(&local)).norm_squared())
                    .sum::<f64>();
        }
    }
    let term = DisplacedMass::new(transcription.model(), from, transcription.model().mass.sqrt());
    let terms: [Box<dyn Term>; 1] = [Box::new(term)];
    let squared = |x: &[f64]| values(&transcription, &terms, x).iter().map(|half| half.squared_costs).sum::<f64>();
    let closed_form = squared(&moved);
    // Only with the right matrix does one step undo a small move.
    let near: Vec<f64> = x.iter().zip(&moved).map(|(x, moved)| x + 1e-4 * (moved - x)).collect();
    let step = check::step(&SpacetimeProgram::new(&transcription, &terms), &near, 1e-9).unwrap();
    assert!(squared(&near.iter().zip(step).map(|(x, dx)| x + dx).collect::<Vec<_>>()) < 1e-6 * squared(&near));
    assert!(integral > 1.0 && (closed_form / integral - 1.0).abs() < 1e-4, "{closed_form} against {integral}");
}

#[test]
fn flight_is_a_parabola_with_constant_angular_momentum() {
    let (capture, scenario) = prepare(
        r#"clip = "sample:jump"
        edit = [{ type = "gravity", value = "mars" }, { type = "footprint", foot = "both", frames = [120, 150], turn = 90 }]"#,
    );
    let context = StageContext::new(&capture, &scenario, Timeline::new(&capture, &scenario));
    let Playback { clip, footprints, .. } = whole_clip(&context, &scenario, &solve(&context, &SOLVER)[3], false);
    let flight = flights(&footprints, &[], clip.frames()).remove(0);
    // A force reaches a little past the knot that carries it.
    let (world, step) = (&clip.world()[flight.start + 3..flight.end - 3], clip.frame_time);
    assert!(world.len() > 30);

    let centres: Vec<Vec3> = world.iter().map(|pose| scenario.body.centre_of_mass(pose)).collect();
    let duration = (centres.len() - 1) as f64 * step;
    let off_parabola = centres.iter().enumerate().map(|(frame, centre)| {
        let time = frame as f64 * step;
        (centre
            - centres[0].lerp(&centres[centres.len() - 1], time / duration)
            - 3.71 / 2.0 * time * (duration - time) * Vec3::y())
        .norm()
    });
    assert!(greatest(off_parabola) < 5e-4);

    let momentum = |frame: usize| -> Vec3 {
        let of_particle = |joint: usize, mass: f64, local: Vec3| {
            let [before, here, after] = [frame - 1, frame, frame + 1]
                .map(|k| (world[k][joint] * nalgebra::Point3::from(local)).coords - centres[k]);
            mass * here.cross(&(after - before)) / (2.0 * step)
        };
        scenario
            .body
            .segments
            .iter()
            .flat_map(|s| particles(&s.inertia).map(move |(mass, local)| of_particle(s.joint, mass, local)))
            .sum()
    };
    let first = momentum(1);
    assert!(first.y > 1.5, "a quarter turn to the left needs spin: {first}");
    assert!(
        greatest((2..world.len() - 1).step_by(3).map(|frame| (momentum(frame) - first).norm())) < 0.03 * first.norm()
    );
}

#[test]
fn a_standing_hoppers_leg_spring_is_pressed_by_the_weight_above_it() {
    let (capture, scenario) = prepare("clip = 'sample:stand'\nframes = [0, 30]\ncharacter.model = 'hopper'");
    let fitted = fit(&StageContext::new(&capture, &scenario, Timeline::new(&capture, &scenario)), &SOLVER);
    let model = fitted.transcription.model();
    let (slide, above) = (
        model.joints.iter().rposition(|joint| joint.kind == JointKind::Prismatic).unwrap(),
        model.links.iter().take(2).map(|link| link.inertia.mass).sum::<f64>(),
    );
    let MuscleGains { stiffness, .. } = Muscles::of(model).gains[slide - ROOT_DOFS];
    let pressed = fitted.joints()[Knot::from(15)][slide] - fitted.muscles()[Knot::from(15)][slide - ROOT_DOFS];
    assert!((stiffness * pressed / (above * 9.81) - 1.0).abs() < 0.02, "{pressed} m");
}

#[cfg(feature = "osqp")]
#[test]
fn osqp_and_the_banded_solver_reach_the_same_optimum() {
    let (capture, scenario) = prepare(STRIDE);
    let context = StageContext::new(&capture, &scenario, Timeline::new(&capture, &scenario));
    let [ours, theirs] = [QpSolver::Banded, QpSolver::Osqp].map(|qp| solve(&context, &StageSolver { qp, ..SOLVER }));
    for (ours, theirs) in ours.iter().zip(&theirs) {
        assert_eq!([ours.status, theirs.status], [SolverStatus::Converged; 2]);
        assert!(theirs.iterations > 1 && ours.x != theirs.x);
        let apart =
            greatest(ours.joints().raw.concat().iter().zip(theirs.joints().raw.concat()).map(|(a, b)| (a - b).abs()));
        let force_apart =
            greatest(ours.ground_reactions().iter().zip(theirs.ground_reactions()).map(|(a, b)| (a - b).norm()));
        assert!(apart < 5e-3 && force_apart < 0.01, "{apart} rad or m, {force_apart} body weights");
    }
}
