//! Closed forms, on a real body moved as one rigid piece.

use ballon_analysis::{Analysis, Measurement};
use ballon_core::capture::Capture;
use ballon_core::contact::Footprint;
use ballon_core::environment::Environment;
use ballon_core::humanoid::Part;
use ballon_core::model::Inertia;
use ballon_core::motion::geometry::{FORWARD, LEFT, Transform, UP, Vec3, level, transform, turn};

use crate::problem::Problem;

const G: f64 = 9.81;
const MIDDLE: usize = 30;

/// The standing sample's first pose on its first `feet` feet, moved by `motion` of the seconds from the middle frame.
fn analyse(feet: usize, motion: impl Fn(f64) -> Transform, check: impl FnOnce(&Analysis<'_>, &Capture)) {
    let problem = Problem::from_toml("clip = 'sample:stand'\nframes = [0, 60]", "").unwrap();
    let capture = problem.capture(&mut problem.read_clip(crate::prepare::Work::Edit).unwrap()).unwrap();
    let (clip, rig) = (&capture.clip, &capture.body.rig);
    let pose = |frame: usize| {
        rig.moved(&clip.skeleton, &clip.poses[0], &motion((frame as f64 - MIDDLE as f64) * clip.frame_time))
    };
    let footprints: Vec<Footprint> = capture.footprints[..feet].to_vec();
    let measurement = Measurement::new(
        &capture.body,
        &clip.with_poses((0..clip.frames()).map(pose).collect()),
        &footprints,
        &[],
        Environment::earth(0.0),
    );
    check(&Analysis::new(&measurement, &clip.skeleton), &capture);
}

/// The chosen parts as one block, in the middle frame.
fn block(analysis: &Analysis<'_>, chosen: impl Fn(Part) -> bool) -> Inertia {
    let Measurement { body, world, .. } = analysis.measurement;
    body.segments.iter().filter(|s| chosen(s.part)).map(|s| s.inertia.moved(&world[MIDDLE][s.joint])).sum()
}

fn assert_at(analysis: &Analysis<'_>, criterion: usize, expected: Vec3) {
    let (found, margin) = analysis.balance[MIDDLE].points[criterion].unwrap();
    assert!((found - expected).norm() < 3e-4, "criterion {criterion}: {found} against {expected}");
    assert_eq!(margin, analysis.balance[MIDDLE].base.margin(&found));
}

#[test]
fn at_rest_every_criterion_is_under_the_mass_centre_and_inside_both_feet() {
    analyse(
        2,
        |_| Transform::identity(),
        |analysis, _| {
            let (under, balance) = (level(&block(analysis, |_| true).centre), &analysis.balance[MIDDLE]);
            [0, 1, 2, 3, 4, 6].into_iter().for_each(|criterion| assert_at(analysis, criterion, under));
            assert!(balance.points[5].is_none() && (0.03..0.15).contains(&balance.base.margin(&under)));
            assert!((analysis.forces[MIDDLE].total() - 70.0 * G * UP).norm() < 0.1);
            assert!((analysis.forces[MIDDLE].pressure_centre.unwrap() - under).norm() < 1e-3);
        },
    );
}

#[test]
fn a_body_that_is_carried_along_has_the_closed_form_xcom_zmp_and_zram() {
    let (velocity, acceleration) = (Vec3::new(0.03, 0.0, 0.1), Vec3::new(0.3, 0.8, -0.2));
    analyse(
        2,
        |time| (velocity * time + acceleration * time * time / 2.0).into(),
        |analysis, _| {
            let centre = block(analysis, |_| true).centre;
            assert_at(analysis, 0, level(&centre));
            assert_at(analysis, 1, level(&centre) + velocity * (centre.y / G).sqrt());
            let zmp = level(&centre) - centre.y * level(&acceleration) / (G + acceleration.y);
            [2, 3, 4, 6].into_iter().for_each(|criterion| assert_at(analysis, criterion, zmp));
            assert!(
                (analysis.momenta[MIDDLE][0] - 70.0 * velocity).norm() < 1e-6
                    && analysis.momenta[MIDDLE][1].norm() < 1e-6
            );
        },
    );
}

#[test]
fn a_body_that_starts_to_tip_parts_the_three_zmps_by_its_inertia_and_the_fri_by_its_foots() {
    let (rate, pivot) = (7.0, Vec3::new(0.0, 0.9, 0.0));
    // It is held clear of the floor, so that the other foot does not count as sliding.
    let tipped = |time: f64| {
        Transform::from(0.1 * UP) * transform(pivot, turn(&LEFT, rate * time * time / 2.0)) * Transform::from(-pivot)
    };
    analyse(1, tipped, |analysis, capture| {
        // The force and its torque about the origin for a block that turns from rest about the pivot.
        let needs = |block: Inertia, gravity: f64| {
            let force = block.mass * (rate * LEFT.cross(&(block.centre - pivot - 0.1 * UP)) + gravity * UP);
            (force, block.centre.cross(&force) + block.tensor() * LEFT * rate)
        };
        let zmp = |(force, torque): (Vec3, Vec3)| UP.cross(&torque) / force.y;
        let point = |block: Inertia| Inertia { second_moment: Default::default(), ..block };
        let (whole, foot) =
            (block(analysis, |_| true), block(analysis, |part| part == Part::Foot(capture.footprints[0].limb.side())));
        let particles =
            capture.body.segments.iter().map(|segment| point(block(analysis, |part| part == segment.part))).sum();
        let (all, own) = (needs(whole, G), needs(foot, 0.0));
        let expected =
            [zmp(needs(point(whole), G)), zmp(needs(particles, G)), zmp(all), zmp((all.0 - own.0, all.1 - own.1))];
        (2..6).for_each(|criterion| assert_at(analysis, criterion, expected[criterion - 2]));
        assert!(expected.windows(2).all(|pair| (pair[0] - pair[1]).norm() > 1e-3), "{expected:?}");
    });
}

#[test]
fn a_spinning_body_has_the_angular_momentum_of_its_inertia() {
    analyse(
        0,
        |time| transform(Vec3::zeros(), turn(&UP, 1.5 * time)),
        |analysis, _| {
            let expected = block(analysis, |_| true).tensor() * 1.5 * UP;
            assert!((analysis.momenta[MIDDLE][1] - expected).norm() < 1e-3 * expected.norm());
        },
    );
}

#[test]
fn joint_torques_hold_and_accelerate_what_hangs_from_each_joint() {
    let (rate, lift) = (0.05, Vec3::new(0.0, 1.0, 0.3));
    analyse(
        2,
        |time| transform(lift * time * time / 2.0, turn(&FORWARD, rate * time * time / 2.0)),
        |analysis, capture| {
            let (side, spin) = (capture.footprints[0].limb.side(), rate * FORWARD);
            let needed = |name: &str, chosen: &dyn Fn(Part) -> bool| {
                let joint = analysis.torques.iter().find(|joint| joint.name == name).unwrap();
                let (at, block) =
                    (analysis.measurement.world[MIDDLE][joint.joint].translation.vector, block(analysis, chosen));
                let force = block.mass * (lift + spin.cross(&block.centre) + G * UP);
                (joint.torques[MIDDLE], (block.centre - at).cross(&force) + block.tensor() * spin, at)
            };
            let arm = |part: Part| [Part::UpperArm(side), Part::Forearm(side), Part::Hand(side)].contains(&part);
            for (found, expected, _) in [needed("left_shoulder", &arm), needed("waist", &Part::is_upper_body)] {
                assert!(expected.norm() > 0.2 && (found - expected).norm() < 0.02, "{found} against {expected}");
            }
            // A knee also answers for the ground's force under its foot.
            let (found, own, at) = needed("left_knee", &|part| [Part::Shank(side), Part::Foot(side)].contains(&part));
            let forces = &analysis.forces[MIDDLE];
            let pressure = forces.sole_centres[side.index()].unwrap();
            let expected = own - (pressure - at).cross(&forces.limbs[side.index()]);
            assert!(expected.norm() > 5.0 && level(&(found - expected)).norm() < 0.1, "{found} against {expected}");
        },
    );
}
