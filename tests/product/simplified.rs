//! The simplified character really carries the edit: its written clip obeys the physics under its own masses.

use nalgebra::{Matrix3, Point3};
use serde_json::Value;

use crate::reader::{Motion, Vec3};
use crate::run::{Folder, greatest, number, sample};

/// The ground force in body weights, and the centre of pressure, that each inner frame needs.
struct Need {
    frame: usize,
    force: Vec3,
    /// About the mass centre, in body weights × metres.
    torque: Vec3,
    centre: Vec3,
}

fn needs(motion: &Motion, masses: &Value, gravity: f64) -> Vec<Need> {
    let links: Vec<(usize, f64, Point3<f64>, Matrix3<f64>)> = (masses.as_array().unwrap().iter())
        .map(|link| {
            let centre = Point3::from(Vec3::from_fn(|axis, _| number(&link["centre"][axis])));
            (
                motion.index(link["joint"].as_str().unwrap()),
                number(&link["mass"]),
                centre,
                Matrix3::from_fn(|i, j| number(&link["inertia"][i][j])),
            )
        })
        .collect();
    let mass: f64 = links.iter().map(|link| link.1).sum();
    assert!((mass - 70.0).abs() < 1e-6);
    let centre = |frame: usize| {
        links.iter().map(|(joint, m, local, _)| *m * (motion.frames[frame][*joint] * local).coords).sum::<Vec3>() / mass
    };
    // Between a frame and the next.
    let momentum = |frame: usize| -> Vec3 {
        let of_link = |(joint, m, local, inertia): &(usize, f64, Point3<f64>, Matrix3<f64>)| {
            let [from, to] = [frame, frame + 1]
                .map(|k| (motion.frames[k][*joint].rotation, (motion.frames[k][*joint] * local).coords - centre(k)));
            let (middle, spin) = (from.0.slerp(&to.0, 0.5), (to.0 * from.0.inverse()).scaled_axis());
            (*m * from.1.cross(&to.1) + middle * (inertia * (middle.inverse() * spin))) / motion.step
        };
        links.iter().map(of_link).sum()
    };
    let need = |frame: usize| Need {
        frame,
        force: ((centre(frame - 1) - 2.0 * centre(frame) + centre(frame + 1)) / motion.step.powi(2)
            + gravity * Vec3::y())
            / 9.81,
        torque: (momentum(frame) - momentum(frame - 1)) / (motion.step * mass * 9.81),
        centre: centre(frame),
    };
    (1..motion.last()).map(need).collect()
}

#[test]
fn the_edited_simplified_motion_obeys_the_dynamics_and_the_force_cap() {
    for (name, model, feet, gravity, cap) in
        [("run", "biped", &["LeftFoot", "RightFoot"][..], 9.0, 1.7), ("jump", "hopper", &["Foot"], 7.0, 1.5)]
    {
        let flags =
            ["--no-refine", "--timing", "fixed", "--gravity", &gravity.to_string(), "--impact", &cap.to_string()];
        let folder = Folder::edited(&format!("clip = 'sample:{name}'"), &flags);
        let simplified = &folder.report()["simplified"];
        assert_eq!(simplified["model"], model);
        let [fit, edit] =
            ["fit", "edit"].map(|stage| Motion::read(&folder.read(&format!("out/simplified-{stage}.bvh"))));
        let (before, after) =
            (needs(&fit, &simplified["fit_masses"], 9.81), needs(&edit, &simplified["edit_masses"], gravity));
        assert!(greatest(before.iter().map(|need| need.force.y)) > 1.2 * cap);
        assert!(greatest(after.iter().map(|need| need.force.y)) < 1.01 * cap);

        let footprints = folder.inspect("problem.toml")["footprints"].clone();
        let is_down = |frame: usize| {
            footprints
                .as_array()
                .unwrap()
                .iter()
                .any(|p| (number(&p["frames"][0])..=number(&p["frames"][1])).contains(&(frame as f64)))
        };
        assert!(after.iter().filter(|need| !is_down(need.frame)).count() > 15);
        for Need { frame, force, torque, centre } in after {
            if !is_down(frame) {
                assert!(
                    force.norm() < 0.01 && torque.norm() < 0.005,
                    "{model} in the air at {frame}: {force} {torque}"
                );
            } else if force.y > 0.3 {
                assert!(force.xz().norm() < 0.91 * force.y);
                let pressure = Vec3::y().cross(&(torque + centre.cross(&force))) / force.y;
                let under_a_foot = |foot: &&str| {
                    let ankle = edit.at(foot, frame);
                    (-0.08..0.23).contains(&(pressure.z - ankle.z)) && (pressure.x - ankle.x).abs() < 0.07
                };
                assert!(feet.iter().any(under_a_foot), "{model} at {frame}: {pressure}");
            }
        }
    }
}

#[test]
fn without_refinement_the_body_follows_the_simplified_edit() {
    let problem = "clip = 'sample:jump'\nedit = [{ type = 'footprint', foot = 'both', frames = [120, 150], move = { forward = 0.4 } }]";
    let folder = Folder::edited(problem, &["--no-refine", "--gravity", "mars"]);
    let (result, report) = (folder.motion(), folder.report());
    assert!((result.at("LeftToes", result.last()).z - sample("jump").at("LeftToes", 150).z - 0.4).abs() < 0.01);
    let hopper =
        needs(&Motion::read(&folder.read("out/simplified-edit.bvh")), &report["simplified"]["edit_masses"], 3.71);
    let flight = result.flights().remove(0);
    assert!(flight.len() > 40);
    assert!(greatest(flight.map(|frame| (result.mass_centre(frame) - hopper[frame - 1].centre).norm())) < 0.04);
    assert_eq!(report["stages"].as_array().unwrap().len(), 3);
}

#[test]
fn handles_are_listed_and_a_heavier_or_added_one_fits_better() {
    let error = |handles: &str, name: &str| {
        let report = Folder::edited(&format!("clip = 'sample:run'\nhandle = [{handles}]"), &["--no-refine"]).report();
        number(
            &report["handles"].as_array().unwrap().iter().find(|handle| handle["name"] == name).unwrap()["fit_error"],
        )
    };
    assert_eq!(Folder::new().inspect("sample:run")["handles"][0]["name"], "mass_centre");
    assert!(error("{ name = 'shoulders', weight = 10 }", "shoulders") < 0.5 * error("", "shoulders"));
    for kind in [
        "type = 'point', at = 'left_knee'",
        "type = 'direction', from = 'pelvis', to = 'head'",
        "type = 'distance', from = 'left_knee', to = 'right_knee'",
    ] {
        let [idle, heavy] =
            [0, 10].map(|weight| error(&format!("{{ name = 'mine', {kind}, weight = {weight} }}"), "mine"));
        assert!(heavy < 0.6 * idle, "{kind}: {heavy} against {idle}");
    }
}
