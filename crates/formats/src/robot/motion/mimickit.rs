//! MimicKit's pickle: `loop_mode`, `fps` and `frames`. A frame has the root's position and exponential map, and then the
//! joints depth first.
//!
//! MimicKit takes a body with three hinges for a ball joint. Its three values are the exponential map of its rotation,
//! not the hinges' angles.

use ballon_core::error::Result;
use ballon_core::motion::geometry::{Mat3, Quat, Vec3, euler_angles, turn};
use nalgebra::Rotation3;

use super::RobotMotion;
use super::table::MotionReader;
use crate::numpy::NdArray;
use crate::numpy::pickle::{DictWriter, Pickle};
use crate::robot::{Hinge, RobotDescription};

const CLAMP: f64 = 0.0;
const WRAP: f64 = 1.0;

impl RobotMotion {
    pub fn to_mimickit(&self, robot: &RobotDescription) -> Vec<u8> {
        let mut values = Vec::new();
        for frame in 0..self.frames() {
            values.extend(&self.root_position[frame]);
            values.extend(&self.root_rotation[frame].scaled_axis());
            let mut angles = self.joint_angles[frame].iter();
            for body in &robot.bodies {
                let turns =
                    body.hinges.iter().zip(&mut angles).map(|(hinge, angle)| (hinge.axis, angle - hinge.reference));
                if body.hinges.len() == 3 {
                    let rotation =
                        turns.fold(Quat::identity(), |rotation, (axis, angle)| rotation * turn(&axis, angle));
                    values.extend(&rotation.scaled_axis());
                } else {
                    values.extend(turns.map(|(_, angle)| angle));
                }
            }
        }
        DictWriter::new()
            .number("loop_mode", if self.looping { WRAP } else { CLAMP })
            .number("fps", self.fps_or_default())
            .float64s("frames", &[self.frames(), 6 + robot.hinges().count()], values)
            .finish()
    }
}

pub fn read(pickle: &Pickle<'_>, table: &NdArray, reader: &MotionReader<'_>) -> Result<RobotMotion> {
    reader.check_angles("`frames`", table, 6)?;
    let mut motion = RobotMotion {
        fps: reader.fps(pickle.numbers("fps")?)?,
        looping: pickle.numbers("loop_mode")?.and_then(|mode| mode.scalar()) == Some(WRAP),
        ..RobotMotion::default()
    };
    let middle = |hinge: &Hinge| hinge.range.as_ref().map_or(hinge.reference, |range| range.start.midpoint(range.end));
    let middles: Vec<f64> = reader.robot.hinges().map(middle).collect();
    for frame in 0..table.frames() {
        let (root, joints) = table.row(frame).split_at(6);
        let near = motion.joint_angles.last().unwrap_or(&middles);
        let mut angles = Vec::with_capacity(joints.len());
        for body in &reader.robot.bodies {
            let values = &joints[angles.len()..];
            if let Ok(hinges) = body.hinges.as_slice().try_into() {
                let found = ball_angles(hinges, &exponential(&values[..3]), &near[angles.len()..]);
                angles.extend(found.ok_or_else(|| {
                    reader.place.error(
                        format!("MimicKit takes the three hinges of {:?} for a ball joint, but their axes are not at right angles", body.name),
                        "give the robot's file that MimicKit was given",
                    )
                })?);
            } else {
                angles.extend(body.hinges.iter().zip(values).map(|(hinge, value)| value + hinge.reference));
            }
        }
        motion.root_position.push(Vec3::from_row_slice(&root[..3]));
        motion.root_rotation.push(exponential(&root[3..]));
        motion.joint_angles.push(angles);
    }
    Ok(motion)
}

fn exponential(map: &[f64]) -> Quat {
    Quat::from_scaled_axis(Vec3::from_row_slice(map))
}

/// Of the angles at which the hinges make `rotation`, those nearest to `near`. `None` unless their axes are at right angles.
fn ball_angles(hinges: &[Hinge; 3], rotation: &Quat, near: &[f64]) -> Option<[f64; 3]> {
    let [first, second, third] = hinges.each_ref().map(|hinge| hinge.axis);
    let handedness = first.cross(&second).dot(&third);
    if handedness.abs() < 1.0 - 1e-6 {
        return None;
    }
    let signs = [1.0, 1.0, handedness.signum()];
    let axes = Quat::from(Rotation3::from_matrix_unchecked(Mat3::from_columns(&[first, second, signs[2] * third])));
    let near = std::array::from_fn(|n| signs[n] * (near[n] - hinges[n].reference));
    let angles = euler_angles(&(axes.inverse() * rotation * axes), [0, 1, 2], near);
    Some(std::array::from_fn(|n| signs[n] * angles[n] + hinges[n].reference))
}
