//! Edits to timing, height, pinned joints and the objective.

use crate::reader::{Motion, Vec3};
use crate::run::{Folder, greatest, mean, number, sample};

/// The seconds that the written clip takes over the capture's frames `from` to `to`.
fn seconds(folder: &Folder, from: f64, to: f64) -> f64 {
    let map: Vec<f64> = folder.report()["time_map"].as_array().unwrap().iter().map(number).collect();
    map.iter().filter(|frame| (from..to).contains(frame)).count() as f64 / 60.0
}

#[test]
fn a_flight_and_the_whole_clip_take_their_set_times() {
    let (source, result) = (sample("jump"), Folder::shipped("retimed-jump").motion());
    assert!((179..=180).contains(&result.last()));
    let longer = result.flights()[0].len() as f64 - source.flights()[0].len() as f64;
    assert!((6.0..=11.0).contains(&longer), "{longer} frames");
    assert!((result.rise((result.flights()[0].start + result.flights()[0].end) / 2, 8) + 9.81).abs() < 0.3);
}

#[test]
fn one_footprint_lasts_longer_and_its_neighbours_do_not() {
    let folder = Folder::edited(
        "clip = 'sample:walk'\nedit = [{ type = 'duration', of = 'footprint', foot = 'left', frames = 70, scale = 1.4 }]",
        &[],
    );
    let [before, after] = [sample("walk"), folder.motion()].map(|motion| motion.stances("Left")[1].len() as f64);
    assert!((after / before - 1.4).abs() < 0.12, "{after} against {before}");
    assert!((seconds(&folder, 115.0, 160.0) / 0.75 - 1.0).abs() < 0.1);
}

#[test]
fn a_jump_peaks_at_the_asked_height_above_its_captured_lift_off() {
    let (source, folder) = (sample("jump"), Folder::shipped("high-jump"));
    let lift_off = number(&folder.inspect("sample:jump")["flights"][0][0]) as usize - 1;
    let rise = |motion: &Motion| {
        greatest((0..=motion.last()).map(|frame| motion.mass_centre(frame).y)) - source.mass_centre(lift_off).y
    };
    assert!(rise(&source) < 0.25 && (rise(&folder.motion()) - 0.45).abs() < 0.015);
}

#[test]
fn pins_hold_in_their_frames_and_ease_in_and_out() {
    let (source, folder) = (sample("stand"), Folder::shipped("reaching-stand"));
    let (result, pelvis) = (folder.motion(), source.at("Hips", 0));
    for frame in 72..109 {
        assert!((result.at("RightHand", frame) - Vec3::new(pelvis.x - 0.2, 1.25, pelvis.z + 0.45)).norm() < 0.005);
        assert!(
            (result.at("LeftForearm", frame) - result.at("LeftUpperArm", frame)).angle(&Vec3::new(0.6, -1.0, 0.0))
                < 0.02
        );
    }
    assert!(
        [10, 175].iter().all(|&frame| (result.at("RightHand", frame) - source.at("RightHand", frame)).norm() < 0.02)
    );
    let jerk = (1..result.last()).map(|k| {
        (result.at("RightHand", k - 1) - 2.0 * result.at("RightHand", k) + result.at("RightHand", k + 1)).norm()
            * 3600.0
    });
    assert!(greatest(jerk) < 15.0);
}

#[test]
fn a_pin_can_lower_the_pelvis_at_one_frame_or_hold_a_hand_still() {
    let folder = Folder::edited(
        "clip = 'sample:stand'\ntiming = 'fixed'\nedit = [{ type = 'pin', joint = 'pelvis', frames = 90, move = { up = -0.2 }, ease = 0.6 }]",
        &[],
    );
    assert!((folder.motion().at("Hips", 90).y - sample("stand").at("Hips", 90).y + 0.2).abs() < 0.003);
    let folder = Folder::edited("clip = 'sample:stand'\nedit = [{ type = 'pin', joint = 'left_hand' }]", &[]);
    let wander = |motion: &Motion| {
        greatest((0..=motion.last()).map(|frame| (motion.at("LeftHand", frame) - motion.at("LeftHand", 0)).norm()))
    };
    assert!(wander(&sample("stand")) > 0.03 && wander(&folder.motion()) < 0.002);
}

#[test]
fn softness_lowers_the_peak_force_by_degrees() {
    let peak = |motion: &Motion| greatest((2..motion.last() - 2).map(|frame| 1.0 + motion.rise(frame, 2) / 9.81));
    let [some, much] = [0.4, 2.0]
        .map(|softness| peak(&Folder::result("jump", &format!("{{ type = 'impact', softness = {softness} }}"))));
    assert!(much < some - 0.15 && some < peak(&sample("jump")) - 0.15, "{much} {some}");
}

#[test]
fn balance_draws_a_swaying_body_over_the_middle_of_its_feet() {
    let sway = |motion: &Motion| greatest((0..=motion.last()).map(|frame| motion.mass_centre(frame).x.abs()));
    assert!(sway(&Folder::result("stand", "{ type = 'balance', amount = 1 }")) < 0.4 * sway(&sample("stand")));
}

#[test]
fn more_fidelity_keeps_nearer_to_the_captured_poses() {
    let source = sample("run");
    let departure = |weight: f64| {
        let edits = format!("{{ type = 'gravity', value = 6 }}, {{ type = 'fidelity', weight = {weight} }}");
        let result = Folder::edited(&format!("clip = 'sample:run'\ntiming = 'fixed'\nedit = [{edits}]"), &[]).motion();
        let shape =
            |motion: &Motion, k: usize, joint: usize| motion.frames[k][joint].translation.vector - motion.at("Hips", k);
        mean(
            (0..=source.last())
                .flat_map(|k| (0..source.names.len()).map(move |joint| (k, joint)))
                .map(|(k, j)| (shape(&result, k, j) - shape(&source, k, j)).norm()),
        )
    };
    assert!(departure(5.0) < 0.7 * departure(0.3));
}
