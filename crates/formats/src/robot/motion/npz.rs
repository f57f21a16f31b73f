//! An NPZ with MuJoCo's `qpos`, as `motion.npz` has it: the root's position, its quaternion as w, x, y, z, and the hinges.

use ballon_core::error::Result;
use ballon_core::motion::geometry::Vec3;

use super::RobotMotion;
use super::table::MotionReader;
use crate::numpy::npz::Npz;
use crate::robot::Hinge;

pub fn read(bytes: &[u8], reader: &MotionReader<'_>) -> Result<RobotMotion> {
    let mut archive = Npz::new(bytes, reader.place.clone())?;
    let qpos = archive.numbers("qpos")?.ok_or_else(|| reader.missing("qpos"))?;
    reader.check_angles("`qpos`", &qpos, 7)?;
    let hinges = qpos.width() - 7;
    let names = archive.texts("joint_names")?;
    let column = |(index, hinge): (usize, &Hinge)| {
        let Some(names) = &names else { return Ok(7 + index) };
        let found = names.iter().position(|name| *name == hinge.name).filter(|_| names.len() == hinges);
        found.map(|index| 7 + index).ok_or_else(|| {
            reader.place.error(
                format!("`joint_names` does not give the column of the hinge {:?}", hinge.name),
                "give the file of the robot that the motion was made for",
            )
        })
    };
    let columns: Vec<usize> = reader.robot.hinges().enumerate().map(column).collect::<Result<_>>()?;
    let mut motion = RobotMotion { fps: reader.fps(archive.numbers("fps")?)?, ..RobotMotion::default() };
    for frame in 0..qpos.frames() {
        let row = qpos.row(frame);
        motion.root_position.push(Vec3::from_row_slice(&row[..3]));
        motion.root_rotation.push(reader.rotation(frame, &[row[4], row[5], row[6], row[3]])?);
        motion.joint_angles.push(columns.iter().map(|&column| row[column]).collect());
    }
    Ok(motion)
}
