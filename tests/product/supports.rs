//! Supports that the user gives, moves and forbids, and obstacles that bear weight.

use serde_json::Value;

use crate::keyed;
use crate::puppet::Puppet;
use crate::reader::{Motion, Vec3};
use crate::run::{Folder, greatest, number, sample};

/// A box 0.55 m high, where the keyed sit has a seat of 0.45 m.
const STOOL: &str =
    "{ type = 'obstacle', centre = { forward = -0.45 }, size = { forward = 0.4, left = 0.5, up = 0.55 } }";

/// A folder with `clip` and a problem that has `keys`. The stage is the file's.
fn posed(clip: &Puppet, keys: &str) -> Folder {
    let folder = Folder::new();
    folder.write("clip.bvh", &clip.text());
    folder.write(
        "p.toml",
        &format!("clip = 'clip.bvh'\nstage = {{ origin = {{ x = 0 }}, forward = {{ z = 1 }} }}\n{keys}"),
    );
    folder
}

fn solved(clip: &Puppet, keys: &str) -> Folder {
    let folder = posed(clip, keys);
    folder.succeed(&["edit", "p.toml", "--out", "out"]);
    folder
}

fn supports(folder: &Folder, part: &str) -> Vec<Value> {
    folder.report()["supports"].as_array().unwrap().iter().filter(|support| support["part"] == part).cloned().collect()
}

/// The first support of `part`, which must be `on` this `kind`.
#[track_caller]
fn support(folder: &Folder, part: &str, on: &str, kind: &str) -> Value {
    let own = supports(folder, part);
    assert!(
        !own.is_empty() && own.iter().all(|own| own["on"] == on && own["kind"] == kind),
        "{}",
        folder.report()["supports"]
    );
    own[0].clone()
}

/// How far the result's `joint` ends from where it does in `clip`.
fn moved(folder: &Folder, clip: &Puppet, joint: &str) -> Vec3 {
    let end = |motion: Motion| motion.at(joint, motion.last());
    end(folder.motion()) - end(clip.motion())
}

#[track_caller]
fn assert_near(found: f64, wanted: f64, tolerance: f64) {
    assert!((found - wanted).abs() < tolerance, "{found} against {wanted}");
}

#[test]
fn a_higher_seat_lifts_the_sitter_and_leaves_the_feet() {
    let (folder, source) = (Folder::shipped("high-seat"), sample("sit"));
    let result = folder.motion();
    let lowest = |motion: &Motion| -greatest((0..=motion.last()).map(|frame| -motion.at("Hips", frame).y));
    assert_near(lowest(&result) - lowest(&source), 0.1, 0.02);
    assert!((result.at("LeftToes", result.last() / 2) - source.at("LeftToes", 0)).norm() < 0.01);
    support(&folder, "pelvis", "given", "ledge");
    assert_eq!(folder.report()["edits"][0]["outcome"], "met");
}

#[test]
fn hands_that_are_raised_from_the_floor_get_a_ledge() {
    let raise = |side: &str| format!("{{ type = 'support', part = '{side}_hand', move = {{ up = 0.2 }} }}");
    let clip = keyed::plank();
    let folder = solved(&clip, &format!("edit = [{}, {}]", raise("left"), raise("right")));
    assert_near(number(&support(&folder, "left_hand", "given", "ledge")["up"]), 0.2, 0.001);
    assert_near(moved(&folder, &clip, "RightHand").y, 0.2, 0.05);
}

#[test]
fn a_seat_moves_onto_the_obstacle_that_is_through_it() {
    let clip = keyed::chair_sit();
    for contact in ["", "{ limb = 'seat', frames = [110, 180], on = 'obstacle' }"] {
        let folder = solved(&clip, &format!("edit = [{STOOL}]\ncontact = [{contact}]"));
        assert_near(number(&support(&folder, "pelvis", "given", "ledge")["up"]), 0.55, 0.001);
        assert_near(moved(&folder, &clip, "Hips").y, 0.1, 0.025);
        assert!(moved(&folder, &clip, "LeftFoot").norm() < 0.01);
    }
}

#[test]
fn a_lean_bears_on_the_side_of_a_wall() {
    let wall = |forward: f64| {
        format!(
            "edit = [{{ type = 'obstacle', centre = {{ forward = {forward} }}, size = {{ forward = 0.2, left = 2, up = 2.5 }} }}]"
        )
    };
    let hand = |side: &str| format!("{{ limb = '{side}_hand', frames = [0, 90], on = 'obstacle' }}");
    let folder =
        solved(&keyed::hand_lean(), &format!("{}\ncontact = [{}, {}]", wall(1.25), hand("left"), hand("right")));
    assert_near(number(&support(&folder, "left_hand", "given", "wall")["forward"]), 1.15, 0.001);

    let folder = solved(&keyed::back_lean(), &wall(-0.58));
    assert_near(number(&support(&folder, "back", "given", "wall")["forward"]), -0.48, 0.001);
}

#[test]
fn a_vault_pushes_on_the_wall_and_its_legs_clear_it() {
    let wall = "{ type = 'obstacle', centre = { forward = 0.75 }, size = { forward = 0.2, left = 2, up = 0.6 } }";
    for on in ["", ", on = 'obstacle'"] {
        let hand = |side: &str| format!("{{ limb = '{side}_hand', frames = [56, 70]{on} }}");
        let folder =
            solved(&keyed::vault(), &format!("edit = [{wall}]\ncontact = [{}, {}]", hand("left"), hand("right")));
        let result = folder.motion();
        let push = support(&folder, "left_hand", "given", "ledge");
        assert!(number(&push["peak_force"]) > 50.0, "{push}");
        let wrist = result.at("LeftHand", (number(&push["frames"][0]) + number(&push["frames"][1])) as usize / 2);
        assert!((0.62..0.76).contains(&wrist.y) && (wrist.z - 0.75).abs() < 0.12, "{wrist}");
        let legs = (0..=result.last()).flat_map(|frame| result.leg("Left", frame));
        assert!(-greatest(legs.filter(|point| (point.z - 0.75).abs() < 0.1).map(|point| -point.y)) > 0.62);
    }
}

#[test]
fn a_given_part_is_listed_as_given_and_a_forbidden_one_bears_nothing() {
    let folder = solved(&keyed::back_lean(), "contact = [{ limb = 'back', frames = [0, 90] }]");
    support(&folder, "back", "given", "wall");

    let hands = |keys: &str| {
        format!(
            "contact = [{{ limb = 'left_hand', frames = [0, 90], {keys} }}, {{ limb = 'right_hand', frames = [0, 90], down = false }}]"
        )
    };
    let folder = solved(&keyed::hand_lean(), &hands("grip = true"));
    support(&folder, "left_hand", "given", "grip");
    assert!(supports(&folder, "right_hand").is_empty());

    // With no seat the sit is another movement, whether or not that is accepted.
    let folder = posed(&keyed::chair_sit(), "contact = [{ limb = 'seat', frames = [0, 180], down = false }]");
    folder.ballon(&["edit", "p.toml", "--out", "out"]);
    assert!(["pelvis", "left_thigh", "right_thigh"].iter().all(|part| supports(&folder, part).is_empty()));
}

#[test]
fn a_curve_and_a_slope_carry_a_seat_along() {
    let clip = keyed::chair_sit().moved(|_| Vec3::new(0.0, 0.0, 2.0).into());
    let seat = |edit: &str| support(&solved(&clip, &format!("edit = [{edit}]")), "pelvis", "assumed", "ledge");
    let level = seat("");
    let ahead = number(&level["forward"]);
    assert_near(
        number(&seat("{ type = 'slope', forward = 5 }")["up"]) - number(&level["up"]),
        ahead * 5_f64.to_radians().tan(),
        0.01,
    );
    assert_near(number(&seat("{ type = 'curve', radius = 4 }")["left"]), 4.0 * (1.0 - (ahead / 4.0).cos()), 0.1);
}

#[test]
fn contradictions_are_refused() {
    let contact = |keys: &str| format!("contact = [{{ frames = [110, 180], {keys} }}]");
    let edit = |keys: &str| format!("{{ type = 'support', {keys} }}");
    let raised = edit("part = 'seat', move = { up = 0.1 }");
    for (keys, expected) in [
        (contact("limb = 'seat', down = false, on = 'floor'"), "is not down"),
        (contact("limb = 'left_knee', grip = true"), "not a hand"),
        (contact("limb = 'left_hand', grip = true, on = 'floor'"), "cannot be pulled"),
        (contact("limb = 'left_hand', grip = true, slide = true, on = 'obstacle'"), "moves with the hand"),
        (contact("limb = 'seat', on = 'obstacle'"), "there is none"),
        (contact("limb = 'seat', on = 'obstacle'") + &format!("\nedit = [{STOOL}, {raised}]"), "an edit moves it off"),
        (format!("edit = [{}]", edit("part = 'head', move = { up = 0.1 }")), "nothing that `head` bears on"),
        (format!("edit = [{}]", edit("part = 'seat', frames = [0, 20], move = { up = 0.1 }")), "selects no support"),
        (format!("window = [20, 150]\nedit = [{raised}]"), "an end of the window"),
    ] {
        posed(&keyed::chair_sit(), &keys).refused(&["edit", "p.toml", "--out", "out"], &[expected]);
    }
    posed(&keyed::chair_sit(), "").refused(&["adapt", "p.toml", "--out", "out"], &["knows only planted feet"]);
}
