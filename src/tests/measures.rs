//! Each measure can fail: it is shown a clip in which its edit was not made.

use ballon_analysis::Measurement;
use ballon_core::capture::Capture;
use ballon_core::motion::AnimationClip;
use ballon_core::motion::geometry::{UP, transform, turn};
use ballon_spacetime::Playback;

use crate::edits::{Attainment, Comparison, EditResult};
use crate::prepare::{Plan, Work};
use crate::problem::Problem;

/// The result of `edit` on the sample `clip`, if what was written were `written(capture, plan)`, frame for frame.
fn result(clip: &str, edit: &str, is_refined: bool, written: impl Fn(&Capture, &Plan) -> AnimationClip) -> EditResult {
    result_in_section(clip, edit, is_refined, [0; 2], written)
}

/// The same, if the clip were a section with these `margins`.
fn result_in_section(
    clip: &str,
    edit: &str,
    is_refined: bool,
    margins: [usize; 2],
    written: impl Fn(&Capture, &Plan) -> AnimationClip,
) -> EditResult {
    let text = format!("clip = 'problems/clips/{clip}.bvh'\nedit = [{{ {edit} }}]");
    let problem = Problem::from_toml(&text, env!("CARGO_MANIFEST_DIR")).unwrap();
    let mut source = problem.read_clip(Work::Edit).unwrap();
    let take = problem.capture(&mut source).unwrap();
    let part = problem.part(&source, &take).unwrap();
    let (capture, plan) = (part.capture.as_ref(), Plan::new(&problem, &part).unwrap());
    let clip = written(capture, &plan);
    let playback = Playback {
        source_frames: (0..clip.frames()).map(|frame| frame as f64).collect(),
        clip,
        footprints: plan.scenario.footprints.clone(),
        body_contacts: Vec::new(),
        is_refined,
    };
    let before = Measurement::of_capture(capture);
    let after = Measurement::new(
        &plan.scenario.body,
        &playback.clip,
        &playback.footprints,
        &[],
        plan.scenario.environment.clone(),
    );
    let Plan { scenario, edits } = &plan;
    let comparison = Comparison {
        in_place_shifts: &[],
        capture,
        frames: &part.frames,
        scenario,
        edits,
        playback: &playback,
        margins,
        before: &before,
        after: &after,
    };
    comparison.results().next().unwrap()
}

fn unedited(capture: &Capture, _: &Plan) -> AnimationClip {
    capture.clip.clone()
}

#[track_caller]
fn assert_missed_by(result: &EditResult, error: f64, slack: f64) {
    assert_eq!(result.outcome, Attainment::Missed, "{result:?}");
    assert!((result.error.unwrap() - error).abs() <= slack, "{result:?}");
    assert!(result.shortfall.as_ref().unwrap().contains(" in frames ["), "{result:?}");
}

#[test]
fn an_edit_that_was_not_made_is_missed_by_what_it_asked() {
    for (clip, edit, error, slack) in [
        ("jump", "type = 'gravity', value = 3.71", 6.1, 0.1),
        ("run", "type = 'footprint', foot = 'left', move = { left = 0.1 }", 0.1, 0.005),
        ("stand", "type = 'footprint', foot = 'left', turn = 20", 20.0, 0.5),
        ("jump", "type = 'footprint', foot = 'both', frames = [120, 140], turn = 360", 360.0, 0.5),
        ("stand", "type = 'footprint', foot = 'left', free = true, move = { up = 0.2 }", 0.2, 0.005),
        ("sit", "type = 'support', part = 'pelvis', move = { up = 0.1 }", 0.1, 0.005),
        ("walk", "type = 'curve', radius = -4", 0.25, 0.005),
        ("walk", "type = 'limb_length', limb = 'left_arm', scale = 1.2", 0.2, 1e-3),
        ("stand", "type = 'pin', joint = 'left_hand', move = { up = 0.3 }", 0.3, 0.005),
        ("stand", "type = 'pin', joint = 'left_elbow', direction = { up = 1 }", 170.0, 15.0),
        ("stand", "type = 'lock_joint', joint = 'left_knee', angle = 90", 75.0, 5.0),
        ("jump", "type = 'duration', of = 'flight', scale = 2", 0.42, 0.05),
        ("jump", "type = 'action', frames = [30, 90], seconds = 1.5", 0.5, 1e-3),
        ("stand", "type = 'impact', max_body_weights = 0.8", 0.2, 0.02),
    ] {
        assert_missed_by(&result(clip, edit, true, unedited), error, slack);
    }
}

#[test]
fn a_bound_is_missed_by_as_much_as_the_clip_passes_it() {
    let measured = |clip: &str, edit: &str| {
        let result = result(clip, edit, true, unedited);
        (result.achieved.as_f64().unwrap(), result)
    };
    let (used, friction) = measured("run", "type = 'friction', value = 0.1");
    assert_missed_by(&friction, used - 0.1, 1e-3);
    assert_eq!(measured("run", &format!("type = 'friction', value = {used}")).1.outcome, Attainment::Met);
    let (rise, height) = measured("jump", "type = 'jump_height', height = 0.8");
    assert_missed_by(&height, 0.8 - rise, 1e-3);
    let (gap, obstacle) =
        measured("walk", "type = 'obstacle', centre = { forward = 1 }, size = { forward = 0.3, left = 1, up = 1 }");
    assert_missed_by(&obstacle, -gap, 1e-3);
    let (off, slope) = measured("walk", "type = 'slope', forward = 10");
    assert_missed_by(&slope, off, 1e-3);
    assert!(used > 0.2 && rise < 0.5 && gap < -0.1 && off > 0.3);
}

#[test]
fn a_retargeted_clip_of_another_height_is_missed() {
    let edit = "type = 'retarget', scale = 0.5";
    let made = result("run", edit, true, unedited);
    assert_eq!(made.outcome, Attainment::Met);
    let height = made.achieved.as_f64().unwrap();
    assert_missed_by(&result("run", edit, true, |capture, _| capture.clip.scaled(2.0)), height, 1e-3);
}

#[test]
fn a_loop_that_does_not_close_is_missed() {
    let cut_short = |capture: &Capture, _: &Plan| {
        let mut clip = capture.clip.clone();
        let held = clip.frames() * 3 / 4;
        let pose = clip.poses[held].clone();
        clip.poses[held..].fill(pose);
        clip
    };
    assert_eq!(result("walk", "type = 'loop'", true, cut_short).outcome, Attainment::Missed);
}

#[test]
fn a_whole_turn_is_met_only_by_a_body_that_spins_that_way() {
    let spun = |degrees: f64| {
        move |capture: &Capture, _: &Plan| {
            let (clip, rig) = (&capture.clip, &capture.body.rig);
            let pose = |frame: usize| {
                let share = (frame.saturating_sub(72) as f64 / 16.0).min(1.0);
                let spin = transform(Default::default(), turn(&UP, share * degrees.to_radians()));
                rig.moved(&clip.skeleton, &clip.poses[frame], &spin)
            };
            clip.with_poses((0..clip.frames()).map(pose).collect())
        }
    };
    let edit = "type = 'footprint', foot = 'both', frames = [120, 140], turn = 360";
    assert_eq!(result("jump", edit, true, spun(360.0)).outcome, Attainment::Met);
    assert_missed_by(&result("jump", edit, true, spun(-360.0)), 720.0, 0.5);
}

#[test]
fn an_approximate_clip_has_looser_limits() {
    let outcome = |metres: f64, is_refined: bool| {
        let edit = format!("type = 'pin', joint = 'left_hand', move = {{ up = {metres} }}");
        result("stand", &edit, is_refined, unedited).outcome
    };
    assert_eq!([outcome(0.01, true), outcome(0.05, true)], [Attainment::Met, Attainment::Missed]);
    assert_eq!([outcome(0.05, false), outcome(0.3, false)], [Attainment::Met, Attainment::Missed]);
}

#[test]
fn an_approximate_clip_misses_its_friction_only_by_a_use_that_lasts() {
    let outcome = |value: f64| result("jump", &format!("type = 'friction', value = {value}"), false, unedited).outcome;
    assert_eq!([0.05, 0.4, 0.8].map(outcome), [Attainment::Missed, Attainment::Informative, Attainment::Met]);
}

#[test]
fn an_edit_with_no_target_or_one_that_the_clip_cannot_show_is_informative() {
    for (clip, edit) in [
        ("run", "type = 'tension', joints = 'arms', scale = 0.5"),
        ("run", "type = 'footprint', foot = 'both', free = true"),
        ("walk", "type = 'gravity', value = 'mars'"),
        ("stand", "type = 'curve', radius = 50"),
    ] {
        let result = result(clip, edit, true, unedited);
        assert_eq!((result.outcome, result.error), (Attainment::Informative, None), "{edit}");
    }
}

#[test]
fn what_is_wrong_in_a_sections_margin_is_left_to_its_neighbour() {
    let look = "type = 'look', at = { forward = 20, up = 1.6 }";
    let turned_away_at_the_end = |capture: &Capture, _: &Plan| {
        let mut clip = capture.clip.clone();
        for pose in clip.poses.iter_mut().rev().take(20) {
            pose[0].rotation = turn(&UP, 1.0) * pose[0].rotation;
        }
        clip
    };
    let error = |margins| result_in_section("stand", look, true, margins, turned_away_at_the_end).error.unwrap();
    assert!(error([0, 0]) > 45.0 && error([20, 19]) > 45.0);
    assert_eq!(error([0, 20]), result_in_section("stand", look, true, [0, 20], unedited).error.unwrap());
}
