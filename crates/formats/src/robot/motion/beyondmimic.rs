//! The CSV that `csv_to_npz` of BeyondMimic and of mjlab reads. It has no header, and a row for each frame: the root's
//! position, its quaternion as x, y, z, w, and the joint angles.

use ballon_core::error::{Place, Result};
use ballon_core::motion::geometry::Vec3;

use super::RobotMotion;
use super::table::MotionReader;
use crate::decimal::rounded;
use crate::numpy::NdArray;
use crate::table;

const DECIMALS: i32 = 9;

impl RobotMotion {
    /// The file cannot state its rate, which its reader takes as `input_fps`.
    pub fn to_beyondmimic(&self) -> Vec<u8> {
        let rows = self.root_quaternions().enumerate().map(|(frame, rotation)| {
            let values = self.root_position[frame].iter().chain(&rotation).chain(&self.joint_angles[frame]);
            values.map(|&value| rounded(value, DECIMALS).to_string()).collect()
        });
        table::to_string(rows).into_bytes()
    }
}

pub fn read(text: &str, reader: &MotionReader<'_>) -> Result<RobotMotion> {
    let table = parse(text, reader.place)?;
    reader.check_angles("the table", &table, 7)?;
    let mut motion = RobotMotion::default();
    for frame in 0..table.frames() {
        let row = table.row(frame);
        motion.root_position.push(Vec3::from_row_slice(&row[..3]));
        motion.root_rotation.push(reader.rotation(frame, &row[3..7])?);
        motion.joint_angles.push(row[7..].to_vec());
    }
    Ok(motion)
}

/// As `numpy.loadtxt` reads it: `#` starts a comment, and nothing is quoted.
fn parse(text: &str, file: &Place) -> Result<NdArray> {
    let mut values = Vec::new();
    let mut rows = 0;
    let mut width = None;
    for (index, line) in text.lines().enumerate() {
        let cells = line.split('#').next().unwrap_or_default().trim();
        if cells.is_empty() {
            continue;
        }
        let place = || Place::line(&file.to_string(), index + 1, line);
        let start = values.len();
        for (column, cell) in cells.split(',').enumerate() {
            values.push(cell.trim().parse().map_err(|_| {
                let remedy = if rows == 0 { super::FORMATS } else { "mend that line" };
                place()
                    .error(format!("column {} is not a number, and the CSV may hold nothing else", column + 1), remedy)
            })?);
        }
        let count = values.len() - start;
        let first = *width.get_or_insert(count);
        if count != first {
            return Err(
                place().error(format!("this row has {count} numbers, and the first has {first}"), "mend that line")
            );
        }
        rows += 1;
    }
    Ok(NdArray { shape: vec![rows, width.unwrap_or(0)], values })
}
