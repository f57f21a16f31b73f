//! The exported model against the one that the optimiser solves.

use ballon_core::humanoid::BodySite;
use ballon_core::model::Geometry;
use ballon_core::motion::geometry::{UP, Vec3};
use ballon_formats::arrays::Arrays;
use ballon_spacetime::{StageContext, Timeline};

use super::spacetime::prepare;
use crate::simulator::{ExportedModel, Keyframe, Scene};

/// The numbers in the attribute `key` of each `element` that has it.
fn attributes(xml: &str, element: &str, key: &str) -> Vec<Vec<f64>> {
    let lines = xml.lines().filter(|line| line.trim_start().starts_with(&format!("<{element} ")));
    let values = lines.filter_map(|line| line.split(&format!(" {key}=\"")).nth(1)?.split('"').next());
    values.map(|value| value.split(' ').map(|number| number.parse().unwrap()).collect()).collect()
}

fn assert_near(found: &[f64], expected: &[f64], name: &str) {
    assert_eq!(found.len(), expected.len(), "{name}");
    assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-6), "{name}: {found:?} against {expected:?}");
}

#[test]
fn the_mjcf_has_the_solved_masses_inertias_shapes_and_sites() {
    let (capture, scenario) = prepare(
        r#"clip = "sample:walk"
        edit = [{ type = "limb_length", limb = "left_leg", scale = 0.9 }, { type = "segment_mass", segment = "thighs", scale = 1.5 }]"#,
    );
    let solved = StageContext::new(&capture, &scenario, Timeline::new(&capture, &scenario)).edited.model;
    let exported = ExportedModel::new(&scenario.body, &scenario.reshape(&capture.clip));
    let keyframe = Keyframe::first_of(&Arrays::default());
    let scene =
        Scene { name: "walk", environment: &scenario.environment, solids: &[], origin: capture.floor * UP, keyframe };
    let xml = String::from_utf8(exported.to_mjcf(&scene).unwrap()).unwrap();
    let z_up = |points: &[Vec3]| -> Vec<f64> { points.iter().flat_map(|point| [point.z, point.x, point.y]).collect() };

    assert!(solved.mass > 75.0);
    for (id, link) in solved.links.iter_enumerated().filter(|(_, link)| link.inertia.mass > 0.0) {
        // A body's own elements come before its children.
        let after_name = xml.split(&format!("<body name=\"{}\"", link.name)).nth(1).unwrap();
        let body = after_name.split("<body ").next().unwrap();
        let check = |element: &str, key: &str, expected: &[f64]| {
            assert_near(&attributes(body, element, key).concat(), expected, &link.name);
        };
        let tensor = link.inertia.tensor();
        check("inertial", "mass", &[link.inertia.mass]);
        check("inertial", "pos", &z_up(&[link.inertia.centre]));
        check("inertial", "fullinertia", &[tensor.m33, tensor.m11, tensor.m22, tensor.m31, tensor.m32, tensor.m12]);

        let (mut centres, mut ends, mut radii) = (Vec::new(), Vec::new(), Vec::new());
        for shape in solved.shapes.iter().filter(|shape| shape.parent == id) {
            radii.push(shape.radius);
            match shape.geometry {
                Geometry::Sphere { centre } => centres.push(centre),
                Geometry::Capsule { ends: [knee, ankle], .. } if link.name.ends_with("Shin") => {
                    ends.extend([knee, ankle + shape.radius * (knee - ankle).normalize()]);
                }
                Geometry::Capsule { ends: own, .. } => ends.extend(own),
            }
        }
        for own in solved.feet().flat_map(|sole| sole.points()).filter(|own| own.parent == id) {
            centres.push(own.local);
            radii.push(own.flat.y);
        }
        check("geom type=\"sphere\"", "pos", &z_up(&centres));
        check("geom type=\"capsule\"", "fromto", &z_up(&ends));
        let sizes = attributes(body, "geom", "size").into_iter().filter(|size| size.len() == 1);
        assert_near(&sizes.flatten().collect::<Vec<f64>>(), &radii, &link.name);
    }
    for (site, sphere) in BodySite::ALL.iter().zip(&solved.contact_spheres) {
        let element = format!("site name=\"{}\"", site.name());
        assert_near(&attributes(&xml, &element, "pos").concat(), &z_up(&[sphere.centre]), &element);
    }
    for site in &solved.sites {
        for (part, point) in site.named_points() {
            let element = format!("site name=\"{}.{part}\"", site.name);
            assert_near(&attributes(&xml, &element, "pos").concat(), &z_up(&[point.local]), &element);
        }
    }
}
