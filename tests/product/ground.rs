//! Edits to what the character stands on and steps over.

use crate::reader::{Motion, Vec3};
use crate::run::{Folder, greatest, sample};

#[test]
fn every_point_of_the_legs_clears_a_hurdle_that_the_capture_hits() {
    let clearance = |motion: &Motion| {
        let (centre, half) =
            (Vec3::new(0.0, 0.225, sample("jump").at("Hips", 0).z + 0.65), Vec3::new(1.0, 0.225, 0.05));
        let points =
            (0..=motion.last()).flat_map(|frame| [motion.leg("Left", frame), motion.leg("Right", frame)].concat());
        -greatest(points.map(|point| -((point - centre).abs() - half).sup(&Vec3::zeros()).norm()))
    };
    assert_eq!(clearance(&sample("jump")), 0.0);
    assert!(clearance(&Folder::shipped("hurdle-jump").motion()) > 0.025);
}

#[test]
fn a_wall_beside_the_path_is_passed_and_not_climbed() {
    let result = Folder::result(
        "walk",
        "{ type = 'obstacle', centre = { forward = 1.8, left = 0.7 }, size = { forward = 0.6, left = 1, up = 2.5 } }",
    );
    let beside = |motion: &Motion| {
        greatest(
            (0..=motion.last())
                .map(|frame| motion.at("LeftHand", frame))
                .filter(|hand| (hand.z - 1.8).abs() < 0.25)
                .map(|hand| hand.x),
        )
    };
    assert!(beside(&sample("walk")) > 0.22 && beside(&result) < 0.18, "{}", beside(&result));
}

#[test]
fn a_box_turned_a_quarter_is_the_box_with_its_sides_swapped() {
    let walk = |keys: &str| {
        let obstacle = format!("{{ type = 'obstacle', centre = {{ forward = 1.8, left = 0.7 }}, {keys} }}");
        Folder::edited(&format!("clip = 'sample:walk'\ntiming = 'fixed'\nedit = [{obstacle}]"), &[]).motion()
    };
    let plain = walk("size = { forward = 0.6, left = 1, up = 2.5 }");
    assert!(walk("size = { forward = 1, left = 0.6, up = 2.5 }, turn = 90").distance(&plain) < 0.01);
    assert!(walk("size = { forward = 1, left = 0.6, up = 2.5 }").distance(&plain) > 0.03);
}

#[test]
fn on_a_slope_the_footprints_climb_and_the_soles_lie_on_it() {
    let (source, result) = (sample("walk"), Folder::shipped("uphill-walk").motion());
    let (found, captured) = (result.footprints("Left"), source.footprints("Left"));
    assert_eq!(found.len(), 3);
    assert!(((found[2].y - found[0].y) / (found[2].z - found[0].z) - 12_f64.to_radians().tan()).abs() < 0.005);
    assert!((found[2].z - captured[2].z).abs() < 0.02);
    let pitch = |motion: &Motion| (motion.at("LeftToes", 2) - motion.at("LeftFoot", 2)).angle(&Vec3::y()).to_degrees();
    assert!((pitch(&source) - pitch(&result) - 12.0).abs() < 1.5);
}

#[test]
fn on_a_slippery_floor_the_force_stays_within_its_cone() {
    let grip = |motion: &Motion| {
        let force = |k: usize| {
            (motion.mass_centre(k - 2) - 2.0 * motion.mass_centre(k) + motion.mass_centre(k + 2))
                / (2.0 * motion.step).powi(2)
                + 9.81 * Vec3::y()
        };
        greatest(
            (2..motion.last() - 2).map(force).filter(|force| force.y > 8.0).map(|force| force.xz().norm() / force.y),
        )
    };
    assert!(grip(&sample("jump")) > 0.32);
    assert!(grip(&Folder::shipped("icy-jump").motion()) < 0.28);
}

#[test]
fn free_footprints_let_longer_legs_take_a_longer_stride() {
    let stride = |motion: &Motion| motion.footprints("Left")[2].z - motion.footprints("Left")[1].z;
    let growth = stride(&Folder::shipped("giant-walk").motion()) / stride(&sample("walk"));
    assert!((1.15..1.3).contains(&growth), "{growth}");
}

#[test]
fn legs_go_around_each_other_when_the_footprints_cross() {
    let edits = "{ type = 'footprint', foot = 'left', move = { left = -0.14 } }, { type = 'footprint', foot = 'right', move = { left = 0.14 } }";
    let result = Folder::result("walk", edits);
    assert!(result.footprints("Left")[1].x < result.footprints("Right")[1].x - 0.08);
    let nearest = (0..=result.last()).flat_map(|frame| {
        let right = result.leg("Right", frame);
        result.leg("Left", frame).into_iter().map(move |a| greatest(right.iter().map(|b| -(a - b).norm())))
    });
    let nearest = -greatest(nearest);
    assert!(nearest > 0.055, "{nearest}");
}

#[test]
fn contacts_can_be_retimed_removed_and_added() {
    let contacts =
        "{ limb = 'left_foot', frames = [50, 96] }, { limb = 'right_foot', frames = [140, 165], down = false }";
    let folder = Folder::edited(&format!("clip = 'sample:walk'\nframes = [0, 152]\ncontact = [{contacts}]"), &[]);
    let frames = |input: &str, foot: &str| {
        let footprints = folder.inspect(input)["footprints"].as_array().unwrap().clone();
        footprints
            .into_iter()
            .filter(|print| print["foot"] == foot)
            .map(|print| print["frames"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (frames("out/problem.toml", "left")[1].to_string(), frames("out/problem.toml", "right").len()),
        ("[50,96]".to_owned(), 2)
    );
    assert_eq!(frames("sample:walk", "right").len(), 3);
    let gone = |motion: &Motion| (motion.at("LeftToes", 96) - motion.at("LeftToes", 70)).norm();
    assert!(gone(&sample("walk")) > 0.15 && gone(&folder.motion()) < 0.1);

    let again = "{ limb = 'left_foot', frames = [40, 100], down = false }, { limb = 'left_foot', frames = [55, 80] }";
    folder.write("added.toml", &format!("clip = 'sample:walk'\ncontact = [{again}]"));
    assert_eq!(frames("added.toml", "left")[1].to_string(), "[55,80]");
}

#[test]
fn a_hand_that_is_put_down_stays_and_takes_weight_when_the_feet_cannot() {
    let contacts = "{ limb = 'left_hand', frames = [0, 60] }, { limb = 'right_hand', frames = [0, 60] }, \
        { limb = 'left_foot', frames = [25, 35], down = false }, { limb = 'right_foot', frames = [25, 35], down = false }";
    let folder = Folder::edited(&format!("clip = 'sample:stand'\nframes = [0, 60]\ncontact = [{contacts}]"), &[]);
    let result = folder.motion();
    assert!(greatest((0..=60).map(|frame| (result.at("LeftHand", frame) - result.at("LeftHand", 0)).norm())) < 0.002);
    let row: Vec<f64> =
        folder.read("out/forces.csv").lines().nth(31).unwrap().split(',').map(|cell| cell.parse().unwrap()).collect();
    assert!(row[4] + row[7] == 0.0 && row[13] + row[16] > 0.5 * 70.0 * 9.81, "{row:?}");
    assert_eq!(folder.inspect("out/problem.toml")["handprints"][1]["hand"], "right");
}

#[test]
fn a_long_arm_is_lifted_clear_of_a_floor_that_rises_under_it() {
    let clearance = |degrees: f64| {
        let problem = format!(
            "clip = 'sample:stand'\nframes = [0, 40]\nstage.forward = {{ z = 1 }}\nedit = [\
            {{ type = 'limb_length', limb = 'left_arm', scale = 2.55 }}, {{ type = 'slope', left = {degrees} }}]"
        );
        let result = Folder::edited(&problem, &[]).motion();
        let hand = result.at("LeftHand", 20);
        hand.y - (hand.x - sample("stand").at("Hips", 0).x) * 25_f64.to_radians().tan()
    };
    let [level, sloping] = [0.0, 25.0].map(clearance);
    assert!(level < 0.0 && sloping > 0.035, "{level} and {sloping} m over the slope");
}
