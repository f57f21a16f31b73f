//! Each edit's effect, measured on the written clip.

use crate::reader::{Motion, Vec3};
use crate::run::{Folder, greatest, number, repository, sample};

fn assert_footprints(result: &Motion, source: &Motion, side: &str, shift: Vec3) {
    let (found, captured) = (result.footprints(side), source.footprints(side));
    assert_eq!(found.len(), captured.len());
    assert!(
        greatest(found.iter().zip(captured).map(|(found, captured)| (found - captured - shift).norm())) < 0.01,
        "{found:?}"
    );
}

fn airborne_share(motion: &Motion) -> f64 {
    motion.flights().iter().map(ExactSizeIterator::len).sum::<usize>() as f64 / motion.last() as f64
}

#[test]
fn an_empty_edit_without_refinement_returns_the_capture() {
    for name in ["run", "jump", "walk", "stand"] {
        let folder = Folder::edited(&format!("clip = 'sample:{name}'"), &["--no-refine"]);
        assert!(folder.motion().distance(&sample(name)) < 1e-5, "{name}");
        assert_eq!(folder.report()["status"], "approximate");
    }
}

#[test]
fn the_samples_are_physical_and_the_refinement_leaves_them_nearly_alone() {
    for name in ["run", "jump", "walk", "stand"] {
        let folder = Folder::edited(&format!("clip = 'sample:{name}'"), &[]);
        let before = &folder.report()["before"];
        assert!(
            number(&before["residual_force_percent"]) < 1.5 && number(&before["residual_torque_percent"]) < 0.4,
            "{name}: {before}"
        );
        let (source, result) = (sample(name), folder.motion());
        assert!(
            greatest((0..=source.last()).map(|frame| (result.mass_centre(frame) - source.mass_centre(frame)).norm()))
                < 0.05,
            "{name}"
        );
    }
}

#[test]
fn on_the_moon_a_run_falls_slowly_and_spends_more_of_its_time_in_the_air() {
    let (source, result) = (sample("run"), Folder::edited("clip = 'sample:run'", &["--gravity", "moon"]).motion());
    assert_eq!(result.flights().len(), source.flights().len());
    for flight in result.flights() {
        assert!((result.rise((flight.start + flight.end) / 2, 5) + 1.62).abs() < 0.15, "{flight:?}");
    }
    assert!(airborne_share(&result) > 1.2 * airborne_share(&source));
    assert_footprints(&result, &source, "Left", Vec3::zeros());
}

#[test]
fn fixed_timing_keeps_every_frame_and_still_obeys_the_new_gravity() {
    let folder = Folder::edited("clip = 'sample:jump'\ntiming = 'fixed'", &["--gravity", "6"]);
    let (result, map) = (folder.motion(), folder.report()["time_map"].clone());
    assert_eq!(result.last(), sample("jump").last());
    assert!(map.as_array().unwrap().iter().enumerate().all(|(frame, source)| number(source) == frame as f64));
    let flight = result.flights().remove(0);
    assert!((result.rise((flight.start + flight.end) / 2, 8) + 6.0).abs() < 0.25);
}

#[test]
fn a_shorter_leg_is_written_into_the_skeleton_and_keeps_its_footprints() {
    for flags in [&[][..], &["--no-refine"]] {
        let folder = Folder::edited(
            "clip = 'sample:run'\nedit = [{ type = 'limb_length', limb = 'left_leg', scale = 0.88 }]",
            flags,
        );
        let (source, result) = (sample("run"), folder.motion());
        for (from, to, scale) in [
            ("LeftThigh", "LeftShin", 0.88),
            ("LeftShin", "LeftFoot", 0.88),
            ("LeftFoot", "LeftToes", 1.0),
            ("RightThigh", "RightShin", 1.0),
        ] {
            let length = |motion: &Motion| (motion.at(to, 0) - motion.at(from, 0)).norm();
            assert!((length(&result) / length(&source) - scale).abs() < 1e-5);
        }
        let map = folder.report()["time_map"].clone();
        for (stance, footprint) in source.stances("Left").iter().zip(source.footprints("Left")) {
            let frame = map
                .as_array()
                .unwrap()
                .iter()
                .position(|at| number(at) >= (stance.start + stance.end) as f64 / 2.0)
                .unwrap();
            assert!((result.at("LeftToes", frame) - footprint).norm() < 0.01);
        }
    }
}

#[test]
fn longer_legs_walk_taller_and_do_not_crouch() {
    let (source, result) =
        (sample("walk"), Folder::edited("clip = 'sample:walk'", &["--limb-length", "legs=1.15"]).motion());
    let height = |motion: &Motion| {
        (0..=motion.last()).map(|frame| motion.at("Hips", frame).y).sum::<f64>() / motion.frames.len() as f64
    };
    assert!((height(&result) - height(&source) - 0.15 * 0.86).abs() < 0.02);
}

#[test]
fn an_impact_cap_holds_in_its_frames_and_leaves_the_others_free() {
    let peak = |motion: &Motion, frames: std::ops::Range<usize>| {
        greatest(frames.map(|frame| 1.0 + motion.rise(frame, 2) / 9.81))
    };
    let source = sample("jump");
    assert!(peak(&source, 2..80) > 2.4 && peak(&source, 80..148) > 2.4);
    let problem = "clip = 'sample:jump'\ntiming = 'fixed'\nedit = [{ type = 'impact', max_body_weights = 1.9, frames = [80, 150] }]";
    let result = Folder::edited(problem, &[]).motion();
    assert!(peak(&result, 80..148) < 1.9 * 1.05 && peak(&result, 2..80) > 2.3);
}

#[test]
fn moved_footprints_add_up_and_the_other_foot_stays() {
    let problem = "clip = 'sample:run'
        [stage]
        forward = { z = 1 }
        [[edit]]
        type = 'footprint'
        foot = 'left'
        move = { left = 0.1, forward = -0.05 }
        [[edit]]
        type = 'footprint'
        foot = 'left'
        space = 'clip'
        move = { x = 0.05 }";
    let (source, result) = (sample("run"), Folder::edited(problem, &[]).motion());
    assert_footprints(&result, &source, "Left", Vec3::new(0.15, 0.0, -0.05));
    assert_footprints(&result, &source, "Right", Vec3::zeros());
}

#[test]
fn a_landing_turns_about_its_centre_and_climbs_a_step_on_either_model() {
    for model in ["hopper", "biped"] {
        let problem = format!(
            "clip = 'sample:jump'\ncharacter.model = '{model}'
            edit = [{{ type = 'footprint', foot = 'both', frames = [120, 150], turn = 90, move = {{ up = 0.25 }} }}]"
        );
        let (source, result) = (sample("jump"), Folder::edited(&problem, &[]).motion());
        let [was, is] =
            [&source, &result].map(|motion| ["LeftToes", "RightToes"].map(|toes| motion.at(toes, motion.last())));
        let half_stance = (was[0] - was[1]).norm() / 2.0;
        // After a quarter turn to the left, the left foot is the one behind.
        let left = (was[0] + was[1]) / 2.0 + Vec3::new(0.0, 0.25, -half_stance);
        assert!(
            (is[0] - left).norm() < 0.01 && (is[1] - left - 2.0 * half_stance * Vec3::z()).norm() < 0.01,
            "{model}: {is:?}"
        );
        assert!((result.frames[result.last()][result.index("Chest")].rotation * Vec3::z()).x > 0.95);
        assert!((result.at("LeftToes", 0) - source.at("LeftToes", 0)).norm() < 0.005);
    }
}

#[test]
fn every_shipped_problem_solves() {
    let problems = std::fs::read_dir(repository("problems")).unwrap().map(|entry| entry.unwrap().path());
    let problems: Vec<_> = problems.filter(|path| path.extension().is_some_and(|ending| ending == "toml")).collect();
    assert!(problems.len() >= 5);
    for path in problems {
        let outcome = ballon::edit(&ballon::Problem::open(&path).unwrap(), &ballon::Options::default()).unwrap();
        assert_eq!(outcome.status(), ballon::Status::Solved, "{}: {:?}", path.display(), outcome.reason());
        let stumbles = path.ends_with("stumbling-stand.toml");
        let warnings = outcome.warnings().iter().filter(|text| !text.starts_with("to be within the robot's limits"));
        let added_steps: Vec<_> = warnings.map(|text| text.starts_with("steps were added")).collect();
        assert_eq!(added_steps, vec![true; usize::from(stumbles)], "{}: {:?}", path.display(), outcome.warnings());
    }
}
