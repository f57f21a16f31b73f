//! Files that Python wrote, by `files/make.py`, and round trips.

use std::f64::consts::FRAC_PI_2;

use super::*;
use crate::numpy::pickle::DictWriter;
use crate::robot::tests::assert_refused;

const FROM_PYTHON: [&[u8]; 6] = [
    include_bytes!("files/gmr-numpy1-protocol2.pkl"),
    include_bytes!("files/gmr-numpy1-protocol3.pkl"),
    include_bytes!("files/gmr-numpy2-protocol4.pkl"),
    include_bytes!("files/gmr-numpy2-protocol5.pkl"),
    include_bytes!("files/mimickit-lists.pkl"),
    include_bytes!("files/reordered.npz"),
];

fn leg(hip: &str) -> RobotDescription {
    let text = format!(
        "<mujoco><worldbody><body name='base' pos='0 0 9'><body name='thigh'>{hip}
           <body name='shank' pos='1 0 0'><joint name='knee'/><geom size='1'/></body>
         </body></body></worldbody></mujoco>"
    );
    crate::robot::read(Path::new("leg.xml"), &text).unwrap()
}

fn read(bytes: &[u8]) -> Result<RobotMotion> {
    read_motion(Path::new("walk"), bytes, &leg("<joint name='hip'/>"))
}

fn motion(joint_angles: [&[f64]; 2]) -> RobotMotion {
    RobotMotion {
        fps: Some(50.0),
        root_position: vec![Vec3::new(1.0, 2.0, 3.0), Vec3::new(4.0, 5.0, 6.0)],
        root_rotation: vec![Quat::new_normalize([0.0, 0.0, 0.8, 0.6].into()), Quat::identity()],
        joint_angles: joint_angles.map(<[f64]>::to_vec).into(),
        looping: true,
    }
}

#[track_caller]
fn assert_same(found: &RobotMotion, wanted: &RobotMotion) {
    assert_eq!(found.root_position, wanted.root_position);
    assert!(found.root_rotation.iter().zip(&wanted.root_rotation).all(|(a, b)| a.angle_to(b) < 1e-7));
    let [found, wanted] = [found, wanted].map(|motion| motion.joint_angles.concat());
    assert!(found.len() == wanted.len() && found.iter().zip(&wanted).all(|(a, b)| (a - b).abs() < 1e-9), "{found:?}");
}

#[test]
fn what_python_wrote_is_read() {
    for bytes in FROM_PYTHON {
        let found = read(bytes).unwrap();
        assert_same(&found, &motion([&[0.25, -0.5], &[0.75, -1.0]]));
        assert_eq!(found.fps, Some(50.0));
    }
}

#[test]
fn each_format_reads_back_as_it_was_written() {
    let robot = leg("<joint name='hip'/>");
    let motion = motion([&[0.25, -0.5], &[0.75, -1.0]]);
    assert_eq!(motion.to_beyondmimic(), b"1,2,3,0,0,0.8,0.6,0.25,-0.5\n4,5,6,0,0,0,1,0.75,-1\n");
    for (bytes, fps, looping) in [
        (motion.to_beyondmimic(), None, false),
        (motion.to_gmr(&robot), Some(50.0), false),
        (motion.to_mimickit(&robot), Some(50.0), true),
    ] {
        let found = read(&bytes).unwrap();
        assert_same(&found, &motion);
        assert_eq!((found.fps, found.looping), (fps, looping));
    }
}

#[test]
fn gmr_gets_the_bodies_in_the_frame_of_the_root() {
    let bytes = motion([&[0.0, 0.0], &[FRAC_PI_2, 0.0]]).to_gmr(&leg("<joint name='hip'/>"));
    let positions = Pickle::parse(&bytes, Place::default()).unwrap().numbers("local_body_pos").unwrap().unwrap();
    assert_eq!(positions.shape, [2, 3, 3]);
    assert_eq!(positions.row(0), [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0]);
    assert!((Vec3::from_row_slice(&positions.row(1)[6..]) - Vec3::y()).norm() < 1e-6);
}

#[test]
fn mimickit_gets_an_exponential_map_for_three_hinges() {
    let robot = leg("<joint axis='0 1 0'/><joint axis='1 0 0'/><joint axis='0 0 1'/>");
    let motion = motion([&[FRAC_PI_2, 0.0, FRAC_PI_2, 0.1], &[1.9, -0.4, 0.7, 0.2]]);
    let bytes = motion.to_mimickit(&robot);
    let frames = Pickle::parse(&bytes, Place::default()).unwrap().numbers("frames").unwrap().unwrap();
    let third_of_a_turn = Vec3::repeat(1.0).normalize() * 120f64.to_radians();
    assert!((Vec3::from_row_slice(&frames.row(0)[6..9]) - third_of_a_turn).norm() < 1e-12);
    assert_same(&read_motion(Path::new("walk.pkl"), &bytes, &robot).unwrap(), &motion);
}

#[test]
fn a_pickle_that_names_other_code_is_refused_by_that_name() {
    assert_refused(read(b"\x80\x02cfractions\nFraction\n)R."), "\"fractions.Fraction\"");
    assert_refused(read(b"\x80\x04\x8c\x05numpy\x8c\x04ones\x93)R."), "\"numpy.ones\"");
}

#[test]
fn a_motion_that_does_not_fit_is_refused() {
    assert_refused(read(b"0,0,0,0,0,0,1,0\n"), "1 joint angles in a frame, but \"leg\" has 2 hinges");
    assert_refused(read(b"0,0,0,0,0,0,1,0,0\n0,0\n"), "walk:2: this row has 2 numbers");
    assert_refused(read(b"0,0,0,0,0,0,1,0,nan\n"), "not a finite number in frame 0");
    assert_refused(read(b"0,0,0,0,0,0,0,0,0\n"), "quaternion has a length of 0.00");
    assert_refused(read(b"x,y,z\n"), "column 1 is not a number");
    assert_refused(read(b""), "no frames");
    assert_refused(read(&DictWriter::new().number("frames", 3.0).finish()), "has the shape []");
    assert_refused(read(&DictWriter::new().number("fps", 3.0).finish()), "neither");
    let holds_itself = b"\x80\x04}\x8c\x06frames]\x94h\x00as.";
    assert_refused(read(holds_itself), "not a rectangular array");
    assert_refused(read_motion(Path::new("a.npz"), FROM_PYTHON[5], &leg("<joint name='yaw'/>")), "the hinge \"yaw\"");
}

#[test]
fn a_damaged_file_is_refused_or_read_whole() {
    let robot = leg("<joint name='hip'/>");
    let mut random = fastrand::Rng::with_seed(1);
    for bytes in FROM_PYTHON {
        for index in 0..bytes.len() {
            assert!(read_motion(Path::new("walk"), &bytes[..index], &robot).is_err());
            let mut changed = bytes.to_vec();
            changed[index] = random.u8(..);
            if let Ok(motion) = read_motion(Path::new("walk"), &changed, &robot) {
                assert_eq!(motion.joint_angles.concat().len(), 2 * motion.frames());
            }
        }
    }
}
