//! With no settings, a movement that bears on more than its soles stays the same movement, and its supports are listed.

use std::collections::BTreeSet;

use crate::keyed;
use crate::puppet::Puppet;
use crate::run::Folder;

/// Checks that `clip` is solved with no joint 4 cm from its place. Of its supports, as `part on kind`, one that ends in each of
/// `needed` must be listed, and each that is listed must end in one of `allowed`.
#[track_caller]
fn assert_kept(clip: &Puppet, needed: &[&str], allowed: &[&str]) -> Folder {
    assert_kept_within(0.04, clip, needed, allowed)
}

#[track_caller]
fn assert_kept_within(metres: f64, clip: &Puppet, needed: &[&str], allowed: &[&str]) -> Folder {
    let folder = Folder::new();
    folder.write("clip.bvh", &clip.text());
    folder.succeed(&["edit", "clip.bvh", "--out", "out"]);
    let report = folder.report();
    assert_eq!(report["status"], "solved");
    let distance = folder.motion().distance(&clip.motion());
    assert!(distance < metres, "{distance} m");

    let words =
        |support: &serde_json::Value| ["part", "on", "kind"].map(|key| support[key].as_str().unwrap()).join(" ");
    let listed: BTreeSet<String> = report["supports"].as_array().unwrap().iter().map(words).collect();
    assert!(needed.iter().all(|support| listed.iter().any(|own| own.ends_with(support))), "{listed:?}");
    assert!(listed.iter().all(|own| allowed.iter().any(|ending| own.ends_with(ending))), "{listed:?}");
    folder
}

#[test]
fn a_sit_gets_a_seat() {
    let seat = ["pelvis assumed ledge", "thigh assumed ledge"];
    assert_kept(&keyed::chair_sit(), &seat[..1], &seat);
}

#[test]
fn a_plank_rests_on_its_hands() {
    let hands = ["left_hand floor floor", "right_hand floor floor"];
    assert_kept(&keyed::plank(), &hands, &["hand floor floor", "foot floor floor"]);
}

#[test]
fn a_push_up_keeps_its_depth() {
    let hands = ["left_hand floor floor", "right_hand floor floor"];
    assert_kept(&keyed::push_up(), &hands, &["hand floor floor", "foot floor floor"]);
}

#[test]
fn a_pull_up_gets_a_bar_and_no_step() {
    let hands = ["left_hand assumed grip", "right_hand assumed grip"];
    assert_kept(&keyed::pull_up(), &hands, &hands);
}

#[test]
fn the_completed_problem_of_a_sit_solves_again_with_no_warning() {
    let folder = assert_kept(&keyed::chair_sit(), &[], &["ledge"]);
    folder.succeed(&["edit", "out/problem.toml", "--out", "again"]);
    assert_eq!(folder.read("again/motion.bvh"), folder.read("out/motion.bvh"));
    assert!(!folder.read("again/report.json").contains("simplified character"));
}

#[test]
fn a_kneel_rests_on_its_knees() {
    let knees = ["left_knee floor floor", "right_knee floor floor"];
    assert_kept(&keyed::kneel(), &knees, &["knee floor floor", "foot floor floor"]);
}

#[test]
fn a_crawl_goes_on_hands_and_knees() {
    let limbs = ["left_hand floor floor", "right_hand floor floor", "left_knee floor floor", "right_knee floor floor"];
    assert_kept(&keyed::crawl(), &limbs, &["hand floor floor", "knee floor floor", "foot floor floor"]);
}

#[test]
fn a_floor_sit_rests_on_its_seat() {
    let parts = ["pelvis floor floor", "thigh floor floor", "foot floor floor"];
    assert_kept(&keyed::floor_sit(), &parts[..1], &parts);
}

#[test]
fn a_backward_lean_gets_a_wall() {
    let parts = ["back assumed wall", "pelvis assumed wall", "shoulder assumed wall"];
    assert_kept(&keyed::back_lean(), &parts[..1], &parts);
}

#[test]
fn a_lean_on_the_hands_gets_a_wall() {
    let hands = ["left_hand assumed wall", "right_hand assumed wall"];
    assert_kept(&keyed::hand_lean(), &hands, &hands);
}

#[test]
fn a_swing_gets_a_rope() {
    let hands = ["left_hand assumed rope", "right_hand assumed rope"];
    // The keyed body is rigid on its rope, and a real one lags a little.
    assert_kept_within(0.07, &keyed::rope_swing(), &hands, &hands);
}

/// The clip shows no ground but the deck, so that is taken for the floor.
#[test]
fn a_ride_glides_on_both_feet() {
    let feet = ["left_foot floor floor", "right_foot floor floor"];
    let folder = assert_kept(&keyed::skateboard(), &feet, &feet);
    assert!(folder.report()["supports"].as_array().unwrap().iter().all(|support| support["slides"] == true));
}
