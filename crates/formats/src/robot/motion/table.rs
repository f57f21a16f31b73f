//! The checks that every format's arrays pass on their way to a motion.

use ballon_core::error::{Error, Place, Result};
use ballon_core::motion::geometry::Quat;
use nalgebra::Quaternion;

use crate::limits::{self, FRAME_TIMES};
use crate::numpy::NdArray;
use crate::robot::RobotDescription;

pub struct MotionReader<'a> {
    pub place: &'a Place,
    pub robot: &'a RobotDescription,
}

impl MotionReader<'_> {
    pub fn missing(&self, key: &str) -> Error {
        self.place.error(format!("the file has no `{key}`"), super::FORMATS)
    }

    /// Checks that `table` has finite rows, each of `root_columns` and then an angle for each hinge.
    pub fn check_angles(&self, name: &str, table: &NdArray, root_columns: usize) -> Result<()> {
        let hinges = self.robot.hinges().count();
        if table.shape.len() == 2 && table.frames() > 0 && table.width() != root_columns + hinges {
            let angles = table.width().saturating_sub(root_columns);
            return Err(self.place.error(
                format!("{name} has {angles} joint angles in a frame, but {:?} has {hinges} hinges", self.robot.name),
                "give the file of the robot that the motion was made for",
            ));
        }
        self.check(name, table, [table.frames(), root_columns + hinges])
    }

    /// Checks that `table` has this shape, and finite values.
    pub fn check(&self, name: &str, table: &NdArray, shape: [usize; 2]) -> Result<()> {
        let message = if table.values.is_empty() {
            format!("{name} has no frames")
        } else if table.shape != shape {
            format!("{name} has the shape {:?}, not {shape:?}", table.shape)
        } else if let Some(frame) = table.damaged_frame() {
            format!("{name} has a value that is not a finite number in frame {frame}, counted from 0")
        } else {
            return limits::check_frames(table.frames(), self.robot.bodies.len(), self.place);
        };
        Err(self.place.error(message, "export the motion again"))
    }

    pub fn fps(&self, given: Option<NdArray>) -> Result<Option<f64>> {
        let check = |array: NdArray| {
            let fps = array.scalar().filter(|fps| FRAME_TIMES.contains(&fps.recip()));
            fps.ok_or_else(|| self.place.error("`fps` is not a rate", "make it one number, from 0.1 to 10000"))
        };
        given.map(check).transpose()
    }

    /// The root's rotation in `frame`, from its x, y, z and w.
    pub fn rotation(&self, frame: usize, xyzw: &[f64]) -> Result<Quat> {
        /// Rounding, or a linear blend of two frames, leaves a quaternion's length nearer to 1 than this.
        const LENGTH_TOLERANCE: f64 = 0.1;
        let quaternion = Quaternion::new(xyzw[3], xyzw[0], xyzw[1], xyzw[2]);
        let length = quaternion.norm();
        if (length - 1.0).abs() > LENGTH_TOLERANCE {
            return Err(self.place.error(
                format!("the root's quaternion has a length of {length:.2} in frame {frame}, counted from 0"),
                "check that the root has a position and then a unit quaternion",
            ));
        }
        Ok(Quat::new_normalize(quaternion))
    }
}
