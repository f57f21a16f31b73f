//! Small robots, written out in each test.

use std::f64::consts::{FRAC_PI_2, PI};
use std::path::Path;

use ballon_core::error::Error;
use ballon_core::motion::geometry::{Mat3, Transform, Vec3, place};

use super::*;

const INERTIAL: &str = r#"<inertial><mass value="2"/><inertia ixx="1" iyy="1" izz="1"/></inertial>"#;
const LIMIT: &str = r#"<limit lower="-1" upper="2" effort="30" velocity="9"/>"#;

fn links(names: &str) -> String {
    names.split(' ').map(|name| format!("<link name='{name}'>{INERTIAL}</link>\n")).collect()
}

fn joint(kind: &str, parent: &str, child: &str, inner: &str) -> String {
    format!(
        "<joint name='{parent}_{child}' type='{kind}'><parent link='{parent}'/><child link='{child}'/>{inner}</joint>\n"
    )
}

fn urdf(parts: &[String]) -> Result<RobotDescription> {
    read(Path::new("bot.urdf"), &format!("<robot>\n{}</robot>", parts.concat()))
}

/// A base with a sphere, then `inner`, and then the `sections` after the world.
fn mjcf_text(inner: &str, sections: &str) -> String {
    format!("<mujoco><worldbody><body name='base'><geom size='.1'/>\n{inner}</body></worldbody>{sections}</mujoco>")
}

fn mjcf(inner: &str, sections: &str) -> Result<RobotDescription> {
    read(Path::new("bot.xml"), &mjcf_text(inner, sections))
}

fn limb(joint: &str) -> String {
    format!("<body name='limb'><joint name='knee' {joint}/><geom size='.1'/></body>")
}

#[track_caller]
pub(super) fn assert_refused<T: std::fmt::Debug>(result: Result<T>, words: &str) {
    let Err(Error::Input(error)) = result else { panic!("expected {words:?}, got {result:?}") };
    assert!(error.to_string().contains(words), "expected {words:?} in: {error}");
}

#[test]
fn urdf_bodies_are_depth_first_in_the_order_of_their_joints() {
    let robot = urdf(&[
        links("world a b c plate base"),
        joint("revolute", "base", "c", &format!("<axis xyz='0 3 4'/>{LIMIT}")),
        joint("fixed", "base", "plate", "<origin xyz='0 0 1' rpy='1.5707963267948966 0 1.5707963267948966'/>"),
        joint("revolute", "base", "a", "<limit lower='0' upper='0' effort='0'/>"),
        joint("continuous", "plate", "b", &format!("<origin xyz='0 1 0'/>{LIMIT}")),
        joint("floating", "world", "base", ""),
    ])
    .unwrap();
    assert_eq!(robot.name, "bot");
    assert_eq!(robot.bodies.iter().map(|body| &body.name).collect::<Vec<_>>(), ["base", "c", "plate", "b", "a"]);
    let limits: Vec<_> =
        robot.hinges().map(|hinge| (hinge.range.clone(), hinge.torque_limit, hinge.speed_limit)).collect();
    assert_eq!(limits, [(Some(-1.0..2.0), Some(30.0), Some(9.0)), (None, Some(30.0), Some(9.0)), (None, None, None)]);
    assert_eq!(robot.bodies[1].hinges[0].axis, Vec3::new(0.0, 0.6, 0.8));
    let frames = robot.body_frames(&Transform::identity(), &[0.0; 3]);
    assert!((frames[3].translation.vector - Vec3::new(0.0, 0.0, 2.0)).norm() < 1e-12);
    assert!(robot.warnings[0].contains("turns freely"));
}

#[test]
fn an_impossible_inertia_is_balanced_with_a_warning() {
    let thin = links("foot").replace(r#"izz="1""#, r#"izz="4""#);
    let robot = urdf(&[links("base"), thin, joint("revolute", "base", "foot", LIMIT)]).unwrap();
    assert!((robot.bodies[1].inertia.tensor() - Mat3::identity() * 2.0).norm() < 1e-12);
    assert!(robot.warnings[0].starts_with("bot.urdf:3: no solid has the inertia of \"foot\""), "{:?}", robot.warnings);
}

#[test]
fn a_urdf_that_is_no_tree_of_hinges_is_refused() {
    let hinge = |parent, child| joint("revolute", parent, child, LIMIT);
    assert_refused(
        urdf(&[links("a b c"), hinge("a", "b"), hinge("a", "c"), hinge("b", "c")]),
        "bot.urdf:7: the robot has a closed loop",
    );
    assert_refused(urdf(&[links("a b"), hinge("a", "b"), hinge("b", "a")]), "closed loop");
    assert_refused(urdf(&[links("a b c d"), hinge("a", "b"), hinge("c", "d")]), "two robots");
    assert_refused(urdf(&[links("a"), hinge("a", "b")]), "the name of a link");
    assert_refused(urdf(&[links("a b"), joint("fixed", "a", "b", "")]), "no body with a hinge");
    assert_refused(urdf(&[links("a b"), joint("prismatic", "a", "b", "")]), "\"a_b\" is prismatic");
    assert_refused(urdf(&[links("a"), "<link name='b'/>".into(), hinge("a", "b")]), "\"b\" has no mass");
    for (inner, words) in [
        ("<mimic joint='x'/>", "\"a_b\" mimics"),
        ("<axis xyz='0 0 0'/>", "length is not zero"),
        ("<origin xyz='0 nan 0'/>", "finite"),
        ("<origin xyz='0 ${hip} 0'/>", "run xacro first"),
    ] {
        assert_refused(urdf(&[links("a b"), joint("revolute", "a", "b", inner)]), words);
    }
    assert!(is_robot(Path::new("a.URDF")) && !is_robot(Path::new("a.bvh")));
    assert_refused(read(Path::new("a.urdf.xacro"), "<robot/>"), "run xacro first");
}

#[test]
fn mjcf_classes_frames_and_references_place_the_bodies() {
    let robot = mjcf(
        "<frame euler='0 0 90' childclass='leg'><body name='shin' pos='1 0 0'>
           <joint name='knee' ref='90' pos='1 0 0'/><joint name='twist' class='loose'/><geom size='.2' contype='0' conaffinity='0'/>
         </body></frame>",
        "<default><joint armature='.5'/><default class='leg'><joint range='0 180'/><geom type='cylinder' size='.1 .5' density='10'/>
           <default class='loose'><joint limited='false'/></default></default></default>
         <worldbody><light/><geom type='plane' size='0 0 1'/><body name='ball'><freejoint/><geom size='1'/></body></worldbody>
         <contact><exclude body1='base' body2='shin'/></contact>",
    )
    .unwrap();
    let [_, shin] = &robot.bodies[..] else { panic!("{robot:?}") };
    assert_eq!((shin.hinges[0].range.clone(), shin.hinges[1].range.clone()), (Some(0.0..PI), None));
    assert_eq!((shin.hinges[0].reference, shin.hinges[1].armature), (FRAC_PI_2, 0.5));
    assert!((shin.inertia.mass - 10.0 * PI * 0.04).abs() < 1e-12 && !shin.geoms[0].collides);
    assert_eq!(robot.excluded_pairs, [[0, 1]]);
    let origin = |knee: f64| robot.body_frames(&Transform::identity(), &[knee, 0.0])[1].translation.vector;
    assert!((origin(FRAC_PI_2) - Vec3::y()).norm() < 1e-12);
    assert!((origin(PI) - Vec3::new(1.0, 2.0, 0.0)).norm() < 1e-12);
}

#[test]
fn every_form_of_orientation_gives_the_same_turn() {
    for (form, compiler) in [
        ("quat='1 1 1 1'", ""),
        ("axisangle='1 1 1 120'", ""),
        ("xyaxes='0 2 0 0 1 1'", ""),
        ("euler='90 90 0'", ""),
        ("euler='1.5707963267948966 0 1.5707963267948966'", "<compiler angle='radian' eulerseq='XYZ'/>"),
    ] {
        let robot = mjcf(&limb("").replace("<body", &format!("<body {form}")), compiler).unwrap();
        assert!(
            (place(&robot.bodies[1].placement, &Vec3::new(1.0, 2.0, 3.0)) - Vec3::new(3.0, 1.0, 2.0)).norm() < 1e-12,
            "{form}"
        );
    }
}

#[test]
fn a_capsule_between_two_points_has_the_inertia_of_its_volume() {
    let robot = mjcf("<body><joint/><geom type='capsule' size='.2' fromto='0 0 0 .6 0 0'/></body>", "").unwrap();
    let step = 0.01;
    let cells = (0..100 * 40 * 40)
        .map(|n| Vec3::from([n / 1600, n / 40 % 40, n % 40].map(|i| (f64::from(i) + 0.5) * step - 0.2)));
    let inside = cells.filter(|point| (point - Vec3::x() * point.x.clamp(0.0, 0.6)).norm() < 0.2);
    let summed: ballon_core::model::Inertia = inside.map(|point| ballon_core::model::Inertia::point(1e-3, point)).sum();
    let inertia = robot.bodies[1].inertia;
    assert!((inertia.mass / summed.mass - 1.0).abs() < 0.01 && (inertia.centre - summed.centre).norm() < 1e-6);
    assert!((inertia.tensor() - summed.tensor()).norm() < 0.01 * summed.tensor().norm());
}

#[test]
fn the_compiler_chooses_where_mass_comes_from() {
    let body = "<body><joint/><inertial pos='0 0 0' mass='3' diaginertia='1 1 1'/><geom size='.1'/></body>";
    let mass = |compiler| mjcf(body, compiler).unwrap().bodies[1].inertia.mass;
    assert_eq!(mass(""), 3.0);
    assert!((mass("<compiler inertiafromgeom='true' settotalmass='10'/>") - 5.0).abs() < 1e-12);
}

#[test]
fn the_tightest_torque_limit_holds() {
    for (joint, actuator, limit) in [
        ("", "<motor joint='knee'/>", None),
        ("actuatorfrcrange='-50 50'", "<motor joint='knee' gear='-20' ctrlrange='-2 2'/>", Some(40.0)),
        ("actuatorfrcrange='-30 30'", "<motor joint='knee' gear='20' ctrlrange='-2 2'/>", Some(30.0)),
        ("", "<motor joint='knee' gear='20' ctrlrange='-2 2' forcerange='-1 1'/>", Some(20.0)),
        ("", "<position joint='knee' ctrlrange='-2 2' forcerange='-70 70'/>", Some(70.0)),
        ("", "<general joint='knee' ctrlrange='-2 2' gainprm='5'/>", Some(10.0)),
        ("", "<general joint='knee' ctrlrange='-2 2' gainprm='5' biastype='affine'/>", None),
    ] {
        let robot = mjcf(&limb(joint), &format!("<actuator>{actuator}</actuator>")).unwrap();
        assert_eq!(robot.bodies[1].hinges[0].torque_limit, limit, "{actuator}");
    }
}

#[test]
fn an_mjcf_that_is_no_tree_of_hinges_is_refused() {
    assert_refused(mjcf(&limb("type='ball'"), ""), "bot.xml:2: the joint \"knee\" is a ball joint");
    assert_refused(mjcf(&limb("type='slide'"), ""), "\"knee\" slides");
    assert_refused(mjcf(&limb("class='absent'"), ""), "no default class");
    assert_refused(mjcf(&format!("<joint/>{}", limb("")), ""), "ties the robot to the world");
    assert_refused(mjcf(&limb(""), "<worldbody><body><body><joint/></body></body></worldbody>"), "two robots");
    let connect = "<equality><connect body1='base' body2='limb' anchor='0 0 0'/></equality>";
    assert_refused(mjcf(&limb(""), connect), "closed loop");
    assert!(mjcf(&limb(""), &format!("{connect}<default><equality active='false'/></default>")).is_ok());
    assert_refused(mjcf(&"<body>".repeat(100_000), ""), "deep");
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    let text = mjcf_text(&limb("range='0 1'"), "<!-- é -- ü -->");
    assert!(read(Path::new("bot.xml"), &text).is_ok());
    for (end, _) in text.char_indices() {
        assert_refused(read(Path::new("bot.xml"), &text[..end]), "XML");
    }
}

#[test]
fn includes_and_meshes_are_found_from_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, bytes).unwrap();
        path
    };
    let assets = "<compiler meshdir='meshes'/><asset><mesh file='wedge.obj' scale='2 1 1'/></asset>";
    write("bot.xml", mjcf_text("<body name='foot'><joint/><geom type='mesh' mesh='wedge'/></body>", assets).as_bytes());
    let scene = write("scene.xml", b"<mujoco><include file='bot.xml'/></mujoco>");
    assert_refused(open(&scene), "bot.xml:2: the mass of \"foot\" can only come from the mesh \"wedge.obj\"");
    write("meshes/wedge.obj", b"v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n");
    let foot = open(&scene).unwrap().bodies.remove(1);
    assert!((foot.inertia.mass - 1000.0 / 3.0).abs() < 1e-9);
    assert!((foot.inertia.centre - Vec3::new(0.5, 0.25, 0.25)).norm() < 1e-12);
    assert_refused(open(&write("self.xml", b"<mujoco><include file='self.xml'/></mujoco>")), "in itself");

    let mut stl = format!("{:80}\x01\0\0\0", "solid binary").into_bytes();
    stl.extend([0f32, 0., 1., 0., 0., 0., 1., 0., 0., 0., 1., 0.].iter().flat_map(|value| value.to_le_bytes()));
    write("meshes/sole.STL", &[&stl[..], &[0, 0]].concat());
    let meshes = ["sole", "absent"].map(|name| {
        format!("<collision><geometry><mesh filename='package://bot/meshes/{name}.STL' scale='3 3 3'/></geometry></collision>")
    });
    let foot = links("foot").replace("</link>", &(meshes.concat() + "</link>"));
    let text = format!("<robot>{}{foot}{}</robot>", links("base"), joint("revolute", "base", "foot", LIMIT));
    let robot = open(&write("urdf/bot.urdf", text.as_bytes())).unwrap();
    let hull = |index: usize| match &robot.bodies[1].geoms[index].shape {
        GeomShape::Mesh { hull, .. } => hull,
        shape => panic!("{shape:?}"),
    };
    assert!(hull(0).len() == 3 && hull(0).contains(&Vec3::new(3.0, 0.0, 0.0)));
    assert!(hull(1).is_empty() && robot.warnings.is_empty());
}
