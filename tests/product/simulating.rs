//! A solved motion followed under servos: the job, its report, and the simulation that a caller steps.

use ballon::edits::JointGroup;
use ballon::{Options, Outcome, Problem, Simulation, Status};
use serde_json::{Value, json};

use crate::reader::{Motion, Vec3};
use crate::run::{Folder, Ran, files, greatest, number, repository};

const HIT: usize = 20;

fn shove(newtons: f64) -> String {
    format!("{{ type = 'shove', at = 'chest', force = {{ forward = {newtons:?} }}, frames = [{HIT}, {}] }}", HIT + 11)
}

fn problem(clip: &str, edits: &str) -> String {
    format!("clip = 'sample:{clip}'\nedit = [{edits}]")
}

fn run(problem: &str, flags: &[&str]) -> (Folder, Ran) {
    let folder = Folder::new();
    folder.write("p.toml", problem);
    let ran = folder.ballon(&[&["simulate", "p.toml", "--out", "out"], flags].concat());
    (folder, ran)
}

fn simulated(problem: &str, flags: &[&str]) -> Folder {
    let (folder, ran) = run(problem, flags);
    assert_eq!((ran.code, &folder.report()["status"]), (0, &json!("simulated")), "{}", ran.stderr);
    folder
}

fn refused(problem: &str, flags: &[&str], expected: &[&str]) {
    let folder = Folder::new();
    folder.write("p.toml", problem);
    folder.refused(&[&["simulate", "p.toml", "--out", "out"], flags].concat(), expected);
}

fn solved(problem: &str) -> Outcome {
    ballon::edit(&Problem::from_toml(problem, repository("")).unwrap(), &Options::default()).unwrap()
}

fn warns(report: &Value, words: &str) -> bool {
    report["warnings"].as_array().unwrap().iter().any(|warning| warning.as_str().unwrap().contains(words))
}

/// The furthest forward that `joint` gets from where it starts.
fn reach(motion: &Motion, joint: &str) -> f64 {
    greatest((0..=motion.last()).map(|frame| motion.at(joint, frame).z - motion.at(joint, 0).z))
}

fn position(figure: &Simulation, joint: &str) -> Vec3 {
    figure.joint_positions()[figure.joint(joint).unwrap()].into()
}

#[test]
fn a_walk_is_followed_and_reported_in_the_same_bytes_on_any_number_of_threads() {
    let folder = Folder::new();
    let summary = folder.succeed(&["simulate", "sample:walk", "--threads", "1"]);
    folder.succeed(&["simulate", "sample:walk", "--threads", "3", "--out", "other"]);
    for name in ["motion.bvh", "forces.csv", "events.csv"] {
        assert!(folder.read(&format!("out/walk/simulate/{name}")) == folder.read(&format!("other/{name}")), "{name}");
    }
    assert!(summary.contains("stayed up") && summary.contains("of its limit"), "{summary}");
    assert!(folder.read("other/report.html").contains("The simulation"));

    let report: Value = serde_json::from_str(&folder.read("other/report.json")).unwrap();
    let simulation = &report["simulation"];
    assert_eq!((&simulation["seconds_up"], &simulation["fall_frame"]), (&report["after"]["duration"], &Value::Null));
    let joints = simulation["joints"].as_array().unwrap();
    assert!((0.1..1.1).contains(&greatest(joints.iter().map(|joint| number(&joint["torque_share"])))));
    assert!(number(&report["after"]["residual_force_percent"]) < 4.0, "{}", report["after"]);

    folder.succeed(&["edit", "sample:walk", "--out", "solved"]);
    let [own, followed] = ["other", "solved"].map(|out| Motion::read(&folder.read(&format!("{out}/motion.bvh"))));
    let (distance, reported) = (own.distance(&followed), number(&simulation["max_error"]));
    assert!((0.7..1.001).contains(&(reported / distance)), "{reported} and {distance}");
    // No touch flickers into a step of its own.
    assert_eq!(folder.read("other/events.csv").lines().count(), folder.read("solved/events.csv").lines().count());
}

#[test]
fn the_samples_are_followed_closely() {
    let errors = [("walk", 0.06), ("run", 0.08), ("jump", 0.1)].map(|(clip, most)| {
        (clip, number(&simulated(&problem(clip, ""), &[]).report()["simulation"]["mean_error"]), most)
    });
    assert!(errors.iter().all(|(_, error, most)| error < most), "{errors:?}");
}

#[test]
fn a_walk_is_followed_up_and_down_a_slope() {
    for degrees in [10, -10] {
        let folder = simulated(&problem("walk", &format!("{{ type = 'slope', forward = {degrees} }}")), &[]);
        let error = number(&folder.report()["simulation"]["mean_error"]);
        assert!(error < 0.05, "{error} at {degrees}°");
    }
}

#[test]
fn the_frames_before_a_shove_are_the_same_bytes_without_it() {
    for (clip, flags) in [("stand", &[][..]), ("walk", &["--root-motion", "in_place"])] {
        let [with, without] = [shove(80.0), String::new()].map(|edit| {
            let text = simulated(&problem(clip, &edit), flags).read("out/motion.bvh");
            text.lines()
                .skip_while(|line| !line.starts_with("Frame Time"))
                .skip(1)
                .map(str::to_owned)
                .collect::<Vec<_>>()
        });
        assert!(with[..=HIT] == without[..=HIT] && with[HIT + 1] != without[HIT + 1], "{clip}");
    }
}

#[test]
fn a_light_shove_sways_the_body_and_a_relaxed_one_further() {
    let [tense, relaxed] = [2.0, 0.3].map(|scale| {
        let tension = format!("{{ type = 'tension', joints = 'all', scale = {scale:?} }}");
        simulated(&problem("stand", &format!("{}, {tension}", shove(60.0))), &[])
    });
    let sways = [&tense, &relaxed].map(|folder| reach(&folder.motion(), "Neck"));
    assert!(sways[0] > 0.01 && sways[1] > 1.2 * sways[0], "{sways:?}");
    let report = tense.report();
    assert!(reach(&tense.motion(), "LeftFoot") < 0.01 && report["simulation"]["added_steps"] == 0);
    assert_eq!((&report["edits"][0]["type"], &report["edits"][1]["type"]), (&json!("shove"), &json!("tension")));
    assert_eq!(report["warnings"], json!([]));
}

#[test]
fn a_hard_shove_takes_steps_and_is_among_the_forces() {
    let folder = simulated(&problem("stand", &shove(300.0)), &[]);
    let (motion, report) = (folder.motion(), folder.report());
    assert!(reach(&motion, "LeftToes").max(reach(&motion, "RightToes")) > 0.15);
    assert!(number(&report["simulation"]["added_steps"]) >= 1.0 && folder.read("out/events.csv").lines().count() > 2);
    assert!(warns(&report, "strays") && !warns(&report, "off balance"), "{}", report["warnings"]);
    assert!(number(&report["after"]["residual_force_percent"]) < 2.0, "{}", report["after"]);
    assert!(folder.read("out/problem.toml").contains("shove"));

    let (cut, _) = run(&problem("stand", &shove(400.0)), &["--frames", &format!("0:{}", HIT + 13)]);
    assert!(warns(&cut.report(), "off balance"), "{}", cut.report()["warnings"]);
}

#[test]
fn a_huge_shove_is_a_fall_whose_ragdoll_is_written_and_measured() {
    let (folder, ran) = run(&problem("stand", &shove(-1500.0)), &[]);
    assert!(ran.code == 1 && ran.stderr.contains("fell") && ran.stderr.contains("failed.bvh"), "{}", ran.stderr);
    let (report, ragdoll) = (folder.report(), Motion::read(&folder.read("out/failed.bvh")));
    assert!(report["status"] == "fell" && !folder.path("out/motion.bvh").exists());
    let (frame, up) = (number(&report["simulation"]["fall_frame"]), number(&report["simulation"]["seconds_up"]));
    assert!(frame > HIT as f64 && (up - frame * ragdoll.step).abs() < 1e-3);
    assert!((0.0..0.3).contains(&ragdoll.at("Hips", ragdoll.last()).y));
    assert!(!report["supports"].as_array().unwrap().is_empty());
    assert!(number(&report["after"]["residual_force_percent"]) < 10.0, "{}", report["after"]);
}

#[test]
fn a_blow_up_is_an_error_at_its_shove() {
    refused(&problem("stand", &shove(1e5)), &["--no-solve"], &["p.toml:2", "blew up", "smaller `force`"]);
    refused(&problem("stand", &shove(1e9)), &["--no-solve"], &["p.toml:2"]);

    let mut figure = Simulation::new(&solved("clip = 'sample:stand'\nframes = [0, 30]")).unwrap();
    figure.shove(figure.joint("left_hand").unwrap(), [1e6, 0.0, 0.0]).unwrap();
    for _ in 0..2 {
        assert!(figure.step().unwrap_err().to_string().contains("blew up"));
    }
    assert!(figure.joint_positions().as_flattened().iter().all(|part| part.is_finite()));
}

#[test]
fn a_solve_that_fails_keeps_its_status_and_the_whole_problem() {
    let edits = format!("{}, {{ type = 'impact', max_body_weights = 1.0 }}", shove(50.0));
    let (folder, ran) = run(&problem("run", &edits), &[]);
    assert_eq!(ran.code, 1, "{}", ran.stderr);
    let report = folder.report();
    assert!(report["status"] == "infeasible" && report.get("simulation").is_none(), "{}", report["status"]);
    assert!(report["possible"]["edits"] == json!([1]) && folder.read("out/problem.toml").contains("shove"));
}

#[test]
fn a_window_and_a_wrong_shove_are_refused() {
    refused("clip = 'sample:walk'\nwindow = [20, 90]", &[], &["p.toml:2", "`window`"]);
    refused(&problem("stand", &shove(50.0).replace("chest", "chets")), &[], &["p.toml:2", "chets"]);
}

#[test]
fn edits_are_measured_on_the_simulated_motion() {
    let edit = "{ type = 'footprint', foot = 'left', frames = [60, 150], move = { left = 0.05 } }";
    let sideways = shove(250.0).replace("forward", "left");
    let report = simulated(&problem("walk", &format!("{edit}, {sideways}")), &[]).report();
    assert!(report["edits"][0]["outcome"] == "missed" && warns(&report, "misses an edit"), "{}", report["edits"]);

    let uphill = simulated(&problem("walk", "{ type = 'slope', forward = 8 }"), &[]).report();
    assert!(number(&uphill["after"]["ground_depth"]) < 0.01 && uphill["supports"] == json!([]), "{}", uphill["after"]);
}

#[test]
fn a_simulated_cycle_may_be_shoved_and_is_not_exported_as_a_loop() {
    let edits = "{ type = 'loop' }, { type = 'shove', at = 'chest', force = { left = 30 }, frames = [0, 200] }";
    let problem = Problem::from_toml(&problem("walk", edits), "").unwrap();
    let outcome = ballon::simulate(&problem, &Options::default()).unwrap();
    assert!(outcome.warnings().iter().any(|warning| warning.contains("not written as a loop")));
    let period =
        |outcome: &Outcome| outcome.arrays().unwrap().unwrap().scalars().find(|(key, _)| *key == "period").unwrap().1;
    assert!(period(&outcome) == 0.0 && period(&solved("clip = 'sample:walk'\nedit = [{ type = 'loop' }]")) > 0.5);
}

#[test]
fn chains_swing_once_on_the_simulated_body() {
    let clip = "clip = 'problems/clips/ponytail.bvh'";
    let swinging = format!("{clip}\nedit = [{{ type = 'swing', joints = 'Ponytail1' }}]");
    let [still, swung] = [clip, &swinging].map(|text| {
        let outcome = ballon::simulate(&Problem::from_toml(text, repository("")).unwrap(), &Options::default());
        Motion::read(outcome.unwrap().motion_bvh().unwrap())
    });
    let apart = |other: &Motion, joint: &str| {
        greatest((0..=swung.last()).map(|frame| (swung.at(joint, frame) - other.at(joint, frame)).norm()))
    };
    assert!(apart(&still, "Head") == 0.0 && apart(&still, "Ponytail3") > 0.02);

    let mut figure = Simulation::new(&solved(&swinging)).unwrap();
    let mut poses = vec![figure.pose()];
    for _ in 0..swung.last() {
        figure.step().unwrap();
        poses.push(figure.pose());
    }
    assert!(apart(&Motion::read(&figure.to_bvh(&poses).unwrap()), "Ponytail3") < 1e-3);
}

#[test]
fn the_sample_robot_follows_its_run() {
    let folder = Folder::new();
    let problem = repository("problems/robot-run.toml");
    folder.succeed(&["simulate", problem.to_str().unwrap(), "--out", "out", "--format", "gmr,npz,xml"]);
    let report = folder.report();
    let hinges = report["after"]["hinges"].as_array().unwrap();
    for joint in report["simulation"]["joints"].as_array().unwrap() {
        assert!(hinges.iter().any(|hinge| hinge["name"] == joint["name"]), "{joint}");
    }
    assert!(folder.path("out/motion.gmr.pkl").exists());
    assert!(number(&report["simulation"]["mean_error"]) < 0.08, "{}", report["simulation"]["mean_error"]);
}

#[test]
fn a_capture_can_be_followed_without_solving() {
    let report = simulated(&problem("stand", &shove(60.0)), &["--no-solve"]).report();
    assert!(report["stages"].as_array().unwrap().len() == 1 && report["stages"][0]["name"] == "simulate");
    assert!(number(&report["edits"][0]["achieved"]) > 0.005, "{}", report["edits"]);
    refused("clip = 'sample:run'", &["--no-solve", "--gravity", "moon"], &["`gravity` edit needs the solver"]);
}

#[test]
fn a_simulation_reports_its_frames_and_can_be_cancelled_or_run_out_of_time() {
    use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

    let problem = Problem::open("sample:stand").unwrap();
    let (flag, frames) = (AtomicBool::new(false), AtomicU64::new(0));
    let watch = |step: ballon::Progress| {
        frames.store(step.iteration, Relaxed);
        flag.store(step.stage == "simulate" && step.iteration == 5, Relaxed);
    };
    let cancelled = ballon::simulate(&problem, &Options::default().on_progress(&watch).cancel_on(&flag));
    assert!(matches!(cancelled, Err(ballon::Error::Cancelled)) && frames.load(Relaxed) == 5);

    let late = ballon::simulate_unsolved(&problem, &Options::default().time_limit(std::time::Duration::from_nanos(1)));
    let late = late.unwrap();
    assert!(late.status() == Status::TimedOut && late.reason().unwrap().contains("simulate stage"));
    assert!(Simulation::new(&late).unwrap_err().to_string().contains("timed_out"));
}

#[test]
fn a_batch_adds_the_verdict_and_keeps_its_files() {
    let folder = Folder::new();
    let plan = "clips = ['sample:stand']\nframes = [0, 60]\n[[edit]]\ntype = 'force'\nat = 'chest'\nforce.forward = 20";
    let batch = |plan: &str| {
        folder.write("plan.toml", plan);
        let told = folder.succeed(&["batch", "plan.toml", "--out", "out"]);
        let mut kept = files(&folder.path("out"));
        kept.retain(|path, _| {
            !["result.csv", "summary.csv", ".written-by-ballon.json"].iter().any(|own| path.ends_with(own))
        });
        (told, folder.read("out/summary.csv"), kept)
    };
    let (_, plain, solved) = batch(plan);
    let (_, summary, kept) = batch(&format!("simulate = true\n{plan}"));
    assert!(kept == solved);
    let rows: Vec<Vec<&str>> = summary.lines().map(|line| line.rsplit(',').take(5).collect()).collect();
    assert_eq!(rows[0], ["reason", "simulation_torque_share", "simulation_error", "seconds_up", "simulation"]);
    assert!(rows[1][3..] == ["1", "simulated"] && rows[1][2].parse::<f64>().unwrap() < 0.03, "{summary}");
    assert!(batch(&format!("simulate = true\n{plan}")).0.contains("1 were done before"));
    let (told, again, _) = batch(plan);
    assert!(told.contains("1 were done before") && again == plain);
}

#[test]
fn momentum_is_conserved_in_flight() {
    let mut figure = Simulation::new(&solved("clip = 'sample:jump'")).unwrap();
    let feet: Vec<usize> =
        ["left_toes", "right_toes", "left_ankle", "right_ankle"].map(|name| figure.joint(name).unwrap()).into();
    let heights =
        |figure: &Simulation| feet.iter().map(|&joint| figure.joint_positions()[joint][1]).collect::<Vec<f64>>();
    let standing = heights(&figure);
    let mut flight: Vec<(f64, Vec3, Vec3)> = Vec::new();
    while figure.time() < 2.0 {
        figure.step().unwrap();
        if heights(&figure).iter().zip(&standing).all(|(now, standing)| *now > standing + 0.08) {
            flight.push((figure.time(), figure.velocity().into(), figure.angular_momentum().into()));
        } else if !flight.is_empty() {
            break;
        }
    }
    let (start, velocity, spin) = flight[0];
    let linear =
        greatest(flight.iter().map(|(time, own, _)| (own + 9.81 * (time - start) * Vec3::y() - velocity).norm()));
    let angular = greatest(flight.iter().map(|(.., own)| (own - spin).norm()));
    let drift = format!(
        "{linear:.4} m/s of {:.2}, and {angular:.4} kg·m²/s of {:.2}, in {} frames",
        velocity.norm(),
        spin.norm(),
        flight.len()
    );
    // The integrator is of first order. This much would turn the body, of about 12 kg·m², by 2° a second.
    assert!(flight.len() > 10 && linear < 0.02 && angular < 0.4, "{drift}");
}

#[test]
fn a_relaxed_arm_overshoots_and_comes_to_rest_where_a_tense_one_does() {
    let raise = "{ type = 'pin', joint = 'left_shoulder', frames = [45, 60], direction = { forward = 1, up = -1 }, ease = 0.4 }";
    let raised = solved(&format!("frames = [0, 60]\n{}", problem("stand", raise)));
    let [tense, relaxed] = [2.0, 0.05].map(|tension| {
        let mut figure = Simulation::new(&raised).unwrap();
        figure.set_tension(JointGroup::LeftArm, tension).unwrap();
        let mut angles = Vec::new();
        while figure.time() < 16.0 {
            figure.step().unwrap();
            let arm = position(&figure, "left_elbow") - position(&figure, "left_shoulder");
            angles.push(arm.z.atan2(-arm.y).to_degrees());
        }
        let rest = angles[angles.len() - 1];
        assert!(angles[angles.len() - 60..].iter().all(|angle| (angle - rest).abs() < 0.1), "it still swings");
        (rest, greatest(angles) - rest)
    });
    assert!((tense.0 - 45.0).abs() < 0.5 && (relaxed.0 - tense.0).abs() < 0.1, "{tense:?} and {relaxed:?}");
    assert!(relaxed.1 > tense.1 + 10.0, "{tense:?} and {relaxed:?}");
}

#[test]
fn wrong_arguments_are_errors_and_change_nothing() {
    let stand = solved("clip = 'sample:stand'\nframes = [0, 30]");
    let [mut figure, mut other] = [(); 2].map(|()| Simulation::new(&stand).unwrap());
    let joints = figure.joint_names().len();
    for (refusal, words) in [
        (figure.shove(joints, [0.0; 3]), "no joint"),
        (figure.shove(0, [f64::NAN, 0.0, 0.0]), "cannot be NaN"),
        (figure.shove(0, [1e9, 0.0, 0.0]), "the force"),
        (figure.set_tension(JointGroup::All, 0.0), "from 0.05 to 20"),
        (figure.steer(-1.0, 0.0), "the speed"),
        (figure.steer(1.0, f64::INFINITY), "the heading"),
        (figure.steer(1.0, 0.0), "only a loop"),
        (figure.to_bvh(&[]).map(drop), "no poses"),
        (figure.to_bvh(&[figure.pose()[1..].to_vec()]).map(drop), "pose 0"),
    ] {
        let text = refusal.unwrap_err().to_string();
        assert!(text.starts_with("Simulation::") && text.contains(words), "{text}");
    }
    figure.step().unwrap();
    // A simulation can be stepped on another thread.
    let pose = std::thread::spawn(move || other.step().map(|()| other.pose())).join().unwrap().unwrap();
    assert!(figure.pose() == pose);
}

#[test]
fn a_grip_is_not_simulated_and_a_warning_says_so() {
    let grip = "contact = [{ limb = 'left_hand', frames = [0, 40], down = true, grip = true }]";
    let report = simulated(&format!("clip = 'sample:stand'\nframes = [0, 40]\n{grip}"), &["--no-solve"]).report();
    assert!(warns(&report, "grip, which is not simulated"), "{}", report["warnings"]);
}
