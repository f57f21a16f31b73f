//! GMR's pickle: `fps`, `root_pos`, `root_rot` as x, y, z, w, `dof_pos`, `local_body_pos` and `link_body_list`.

use ballon_core::error::Result;
use ballon_core::motion::geometry::{Transform, Vec3};

use super::RobotMotion;
use super::table::MotionReader;
use crate::numpy::NdArray;
use crate::numpy::pickle::{DictWriter, Pickle};
use crate::robot::RobotDescription;

impl RobotMotion {
    /// `local_body_pos` has the origin of each body, welded ones too, with the root at the origin and not turned.
    pub fn to_gmr(&self, robot: &RobotDescription) -> Vec<u8> {
        let frames = self.frames();
        let bodies = self.joint_angles.iter().flat_map(|angles| robot.body_frames(&Transform::identity(), angles));
        let local_positions = bodies.flat_map(|body| <[f64; 3]>::from(body.translation.vector));
        DictWriter::new()
            .number("fps", self.fps_or_default())
            .float64s("root_pos", &[frames, 3], self.root_position.iter().flatten().copied())
            .float64s("root_rot", &[frames, 4], self.root_quaternions().flatten())
            .float64s("dof_pos", &[frames, robot.hinges().count()], self.joint_angles.iter().flatten().copied())
            .float32s("local_body_pos", &[frames, robot.bodies.len(), 3], local_positions)
            .texts("link_body_list", robot.bodies.iter().map(|body| body.name.as_str()))
            .finish()
    }
}

pub fn read(pickle: &Pickle<'_>, positions: &NdArray, reader: &MotionReader<'_>) -> Result<RobotMotion> {
    let rotations = pickle.numbers("root_rot")?.ok_or_else(|| reader.missing("root_rot"))?;
    let angles = pickle.numbers("dof_pos")?.ok_or_else(|| reader.missing("dof_pos"))?;
    let frames = angles.frames();
    reader.check_angles("`dof_pos`", &angles, 0)?;
    reader.check("`root_pos`", positions, [frames, 3])?;
    reader.check("`root_rot`", &rotations, [frames, 4])?;
    Ok(RobotMotion {
        fps: reader.fps(pickle.numbers("fps")?)?,
        root_position: (0..frames).map(|frame| Vec3::from_row_slice(positions.row(frame))).collect(),
        root_rotation: (0..frames).map(|frame| reader.rotation(frame, rotations.row(frame))).collect::<Result<_>>()?,
        joint_angles: (0..frames).map(|frame| angles.row(frame).to_vec()).collect(),
        looping: false,
    })
}
