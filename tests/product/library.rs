//! The library with typed values in and out.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use ballon::edits::{ForceEdit, GravityEdit, Vector};
use ballon::{
    BatchOptions, BatchPlan, BatchQueue, BatchWorker, Clip, ClipArrays, ClipSpace, Error, Fault, Format, HandleSpec,
    Limits, Options, Outcome, OwnedOptions, Problem, ReadOptions, Session, Shard, Status, Sweep, ValidateOptions,
};

use crate::run::{Folder, files, number, repository, sample_text};

fn clip(name: &str) -> Clip {
    Clip::from_bytes(&format!("{name}.bvh"), sample_text(name)).unwrap()
}

fn solved(problem: &Problem) -> Outcome {
    let outcome = ballon::edit(problem, &Options::default()).unwrap();
    assert_eq!(outcome.status(), Status::Solved, "{:?}", outcome.reason());
    outcome
}

fn refusal<T>(result: Result<T, Error>) -> String {
    match result {
        Err(Error::Input(error)) => error.message,
        _ => panic!("the input was not refused"),
    }
}

#[test]
fn a_clip_from_bytes_gives_what_its_file_gives() {
    let from_file = solved(&Problem::open(repository("problems/clips/run.bvh")).unwrap());
    let from_bytes = solved(&Problem::new(clip("run")));
    assert!(from_bytes.motion_bvh() == from_file.motion_bvh());

    let folder = Folder::new();
    from_bytes.write(folder.path("out")).unwrap();
    assert_eq!(number(&folder.report()["after"]["foot_slide"]), from_bytes.report().after.foot_slide);
    assert_eq!(folder.read("out/report.json"), from_bytes.report_json());
}

#[test]
fn a_result_is_audited_and_edited_again_with_no_file() {
    let on_mars = |clip: Clip| Problem::new(clip).with_edit(GravityEdit::new(GravityEdit::MARS)).unwrap();
    let outcome = solved(&on_mars(clip("jump")).with_mass(50.0).unwrap());
    let report = outcome.report();
    assert!(report.after.longest_flight > 1.3 * report.before.longest_flight);

    let arrays = outcome.arrays().unwrap().unwrap();
    let bodies = arrays.labels().find(|(key, _)| *key == "body_names").unwrap().1.len();
    assert_eq!(arrays.get("body_position").unwrap().shape, [report.after.frames, bodies, 3]);
    assert!(arrays.scalars().any(|(key, value)| key == "mass" && (value - 50.0).abs() < 1e-9));

    let motion = outcome.motion().unwrap();
    let falls_wrongly = |problem: &Problem| {
        let audit = ballon::audit(problem, &Limits::default()).unwrap();
        audit.report().findings.iter().any(|finding| finding.fault == Fault::Fall)
    };
    assert!(falls_wrongly(&Problem::new(motion.clone())) && !falls_wrongly(&on_mars(motion)));

    let run = solved(&Problem::new(clip("run"))).motion().unwrap();
    let headwind = ForceEdit::new("chest", Vector::new(-60.0, 0.0, 0.0));
    let again = solved(&Problem::new(run.clone()).with_edit(headwind).unwrap().with_fixed_timing());
    assert_eq!(again.motion().unwrap().frames(), run.frames());
    assert!(again.report().after.pose_change > 0.002);
}

#[test]
fn typed_keys_are_used_and_checked_as_those_of_a_file_are() {
    let problem = || Problem::new(clip("walk"));
    let outcome = solved(&problem().with_frames(10, 130).unwrap().with_window(40, 100).unwrap().with_fixed_timing());
    assert_eq!((outcome.report().window, outcome.report().time_map[0]), (Some((30..=90).into()), 10.0));
    assert!(refusal(problem().with_mass(-1.0)).contains("mass"));
    assert!(problem().with_mass(f64::NAN).is_err() && problem().with_frames(9, 2).is_err());
}

#[test]
fn bytes_are_read_with_options_and_bad_ones_are_refused() {
    let mut options = ReadOptions::default();
    options.fps = Some(30.0);
    let slow = Clip::from_bytes_with("jump.bvh", sample_text("jump"), &options).unwrap();
    assert_eq!((clip("jump").frames(), slow.frames(), slow.frame_time()), (151, 76, 1.0 / 30.0));

    options.fps = Some(f64::NAN);
    assert!(refusal(Clip::from_bytes_with("jump.bvh", sample_text("jump"), &options)).contains("`fps`"));
    assert!(refusal(Clip::from_bytes("empty.bvh", Vec::new())).contains("empty"));
}

/// The same joints level by level, as SMPL lists them, and with no tips.
fn breadth_first(arrays: &ClipArrays) -> ClipArrays {
    let depth = |joint: usize| std::iter::successors(Some(joint), |&own| arrays.parents[own]).count();
    let mut order: Vec<usize> = (0..arrays.names.len()).filter(|&own| !arrays.names[own].ends_with("/end")).collect();
    order.sort_by_key(|&joint| depth(joint));
    let rank = |joint: usize| order.iter().position(|&own| own == joint).unwrap();
    let cells: Vec<usize> = (0..arrays.rotations.len())
        .step_by(arrays.names.len())
        .flat_map(|row| order.iter().map(move |joint| row + joint))
        .collect();
    ClipArrays::new(
        order.iter().map(|&joint| arrays.names[joint].clone()).collect(),
        order.iter().map(|&joint| arrays.parents[joint].map(rank)).collect(),
        arrays.frame_time,
        cells.iter().map(|&cell| arrays.translations[cell]).collect(),
        cells.iter().map(|&cell| arrays.rotations[cell]).collect(),
    )
}

#[test]
fn a_clip_from_arrays_is_the_same_motion_in_any_order_of_joints() {
    let arrays = clip("run").to_arrays();
    let again = Clip::from_arrays("run", &arrays).unwrap();
    assert_eq!((&again.to_arrays().names, &again.to_arrays().translations), (&arrays.names, &arrays.translations));
    let figures = |clip: Clip| ballon::audit(&Problem::new(clip), &Limits::default()).unwrap().report().figures.clone();
    assert_eq!(figures(again).peak_force_body_weights, figures(clip("run")).peak_force_body_weights);

    let reordered = Clip::from_arrays("run", &breadth_first(&arrays)).unwrap();
    assert_eq!((reordered.to_arrays().names, reordered.to_arrays().parents), (arrays.names, arrays.parents));
    solved(&Problem::new(reordered));
}

#[test]
fn arrays_that_are_no_clip_are_refused() {
    type Damage = fn(&mut ClipArrays);
    let cases: [(Damage, &str); 8] = [
        (|arrays| arrays.names.clear(), "0 names"),
        (|arrays| arrays.parents[3] = Some(3), "after a parent"),
        (|arrays| arrays.parents[3] = None, "after a parent"),
        (|arrays| _ = arrays.rotations.pop(), "rotations for"),
        (|arrays| arrays.rotations[1] = [0.0; 4], "unit quaternion"),
        (|arrays| arrays.translations[1][0] = f64::NAN, "translation of"),
        (|arrays| arrays.frame_time = 0.0, "frame time"),
        (|arrays| arrays.space = Some(ClipSpace { metres_per_unit: 1.0, up: [0.0; 3] }), "`space`"),
    ];
    let sound = clip("stand").to_arrays();
    for (damage, expected) in cases {
        let mut arrays = sound.clone();
        damage(&mut arrays);
        let message = refusal(Clip::from_arrays("stand", &arrays));
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_session_tells_two_clips_of_one_name_apart() {
    let mut session = Session::new();
    for (name, frames) in [("run", 100), ("jump", 151)] {
        let problem = Problem::new(Clip::from_bytes("take.bvh", sample_text(name)).unwrap());
        assert_eq!(session.edit(&problem, &Options::default()).unwrap().motion().unwrap().frames(), frames);
    }
}

#[test]
fn owned_options_report_and_cancel_on_another_thread() {
    let flag = Arc::new(AtomicBool::new(false));
    let options = OwnedOptions::default().cancel_on(Arc::clone(&flag));
    let options = options.on_progress(move |step| flag.store(step.stage == "refine", Ordering::Relaxed));
    let worker = std::thread::spawn(move || ballon::edit(&Problem::new(clip("run")), &options.as_options()));
    assert!(matches!(worker.join().unwrap(), Err(Error::Cancelled)));
}

#[test]
fn validate_sweeps_a_clip_in_memory() {
    let mut sweep = Sweep::default();
    sweep.newtons = vec![60.0, 30.0];
    sweep.directions = vec![180.0];
    let counted = Arc::new(AtomicUsize::new(0));
    let seen = Arc::clone(&counted);
    let options = ValidateOptions::default().sweep(sweep).max_error(0.05);
    let options = options.on_progress(move |count| _ = seen.fetch_max(count.done, Ordering::Relaxed));
    let validation = ballon::validate(&[Problem::new(clip("stand"))], &options).unwrap();

    let report = validation.report();
    assert_eq!(
        (report.passed, report.envelope[0].newtons, counted.load(Ordering::Relaxed)),
        (Some(true), Some(60.0), 2)
    );
    let [weak, strong] = [0, 1].map(|case| report.cases[case].nothing_error.unwrap().joints);
    assert!(strong > 1.5 * weak && report.cases[1].adapter_error.unwrap().joints < strong, "{weak} and {strong}");
    let folder = Folder::new();
    validation.write(folder.path("out")).unwrap();
    assert_eq!(folder.report()["cases"][0]["name"], "stand");
    assert!(refusal(ballon::validate(&[], &options)).contains("no case"));
}

#[test]
fn batch_writes_what_the_command_writes_and_resumes() {
    let folder = Folder::new();
    folder.write("plan.toml", "clips = ['sample:run']\nedit = [{ type = 'gravity', value = { each = [6, 8] } }]");
    folder.succeed(&["batch", "plan.toml", "--out", "command"]);
    let run = |options: BatchOptions| {
        ballon::batch(&BatchPlan::open(folder.path("plan.toml")).unwrap(), folder.path("library"), &options).unwrap()
    };
    let first = run(BatchOptions::default().shard(Shard::new(1, 2).unwrap()));
    let rest = run(BatchOptions::default());
    assert_eq!([first.solved, first.kept, rest.solved, rest.kept], [1, 0, 2, 1]);
    assert!(files(&folder.path("library")) == files(&folder.path("command")));
}

#[test]
fn a_queue_and_a_worker_write_what_the_command_writes() {
    let folder = Folder::new();
    folder.write("stand.bvh", &sample_text("stand"));
    let keys = |most: f64| {
        serde_json::json!({
            "clips": "*.bvh", "frames": [0, 20], "samples": 5, "character": { "mass": { "each": [60.0, most] } }
        })
    };
    folder.write("plan.json", &keys(80.0).to_string());
    folder.succeed(&["batch", "plan.json", "--out", "command"]);

    let plan = |most: f64| BatchPlan::from_keys(keys(most), folder.path("")).unwrap();
    let worker = |most: f64| BatchWorker::new(&plan(most), folder.path("queue"));
    assert!(refusal(worker(80.0)).contains("does not find the batch's folder"));
    let mut queue = BatchQueue::open(&plan(80.0), folder.path("queue")).unwrap();
    let jobs: Vec<_> = queue.by_ref().collect();
    assert_eq!(jobs.len(), 2, "equal draws are one job");

    let cancelled = BatchOptions::default().cancel_on(Arc::new(AtomicBool::new(true)));
    assert!(matches!(worker(80.0).unwrap().run(&jobs[0], &cancelled), Err(Error::Cancelled)));
    let mut of_other_plan = jobs.iter().map(|job| worker(90.0).unwrap().run(job, &cancelled));
    assert!(of_other_plan.any(|ended| matches!(ended, Err(Error::Input(error)) if error.message.contains("this job"))));

    for job in &jobs {
        queue.record(&worker(80.0).unwrap().run(job, &BatchOptions::default()).unwrap());
    }
    assert_eq!([queue.progress().done, queue.finish().unwrap().solved], [5, 2]);
    assert_eq!(folder.read("queue/summary.csv"), folder.read("command/summary.csv"));
}

#[test]
fn a_plan_from_values_makes_the_jobs_that_its_file_makes() {
    let folder = Folder::new();
    let file = "clips = 'sample:stand'\nformats = 'npz'\nsamples = 2\nseed = 7\nframes = [0, 20]\n\
        character.mass = { from = 50, to = 90 }\nedit = [{ type = 'gravity', value = { each = ['mars', 'earth'] } }]\ntiming = 'free'";
    folder.write("plan.toml", file);
    folder.succeed(&["batch", "plan.toml", "--out", "command"]);

    let problem = Problem::new(clip("run")).with_frames(0, 20).unwrap().with_mass(70.0).unwrap();
    let plan = BatchPlan::new(&problem.with_edit(GravityEdit::new(9.0)).unwrap(), &["sample:stand"]);
    let run = |plan: BatchPlan| ballon::batch(&plan, folder.path("library"), &BatchOptions::default());
    assert!(refusal(plan.clone().with_each("edit1.load.mass", &[1.0])).contains("no value `edit1.load.mass`"));
    assert!(refusal(run(plan.clone().with_each("edit1.gravity.value", &[-9.0]).unwrap())).contains("-9"));

    let plan = plan.with_each("edit1.gravity.value", &["mars", "earth"]).unwrap().with_formats(&[Format::Npz]);
    let plan = plan.with_range("character.mass", 50.0, 90.0, None).unwrap().with_samples(2, 7);
    assert_eq!(run(plan).unwrap().solved, 2);
    assert_eq!(folder.read("library/summary.csv"), folder.read("command/summary.csv"));
}

#[test]
fn the_floor_parts_and_handles_are_set_as_their_keys_set_them() {
    let text = "clip = 'sample:run'\nfloor = 0.004\nparts.left_knee = 'LeftShin'\nhandle = [\
        { name = 'mass_centre', weight = 3 }, { name = 'stride', type = 'distance', from = 'left_heel', to = 'right_heel' }]";
    let problem = || Problem::open("sample:run").unwrap();
    let typed = problem().with_floor(0.004).unwrap().with_part("left_knee", "LeftShin").unwrap();
    let typed = typed.with_handle(HandleSpec::existing("mass_centre").with_weight(3.0)).unwrap();
    let typed = typed.with_handle(HandleSpec::distance("stride", "left_heel", "right_heel")).unwrap();
    let inspected = |problem: &Problem| ballon::inspect(problem).unwrap().to_json();
    assert_eq!(inspected(&typed), inspected(&Problem::from_toml(text, "").unwrap()));
    assert!(inspected(&typed).contains("stride") && inspected(&typed).contains("0.004"));

    assert!(refusal(problem().with_floor(f64::INFINITY)).contains("`floor` cannot be inf"));
    assert!(refusal(problem().with_part("left_nee", "LeftShin")).contains("`left_nee`"));
    assert!(refusal(ballon::inspect(&problem().with_part("left_knee", "Shin").unwrap())).contains("no joint \"Shin\""));
    assert!(refusal(problem().with_handle(HandleSpec::point("nose", "nose"))).contains("`at` cannot be"));
}
