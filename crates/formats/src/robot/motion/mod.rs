//! A robot's motion, in the files that trainers read.

mod beyondmimic;
mod gmr;
mod mimickit;
mod npz;
mod table;
#[cfg(test)]
mod tests;

use std::path::Path;

use ballon_core::error::{Place, Result};
use ballon_core::motion::geometry::{Quat, Vec3};

use super::RobotDescription;
use crate::files;
use crate::numpy::npz::is_npz;
use crate::numpy::pickle::{Pickle, is_pickle};

/// In the axes of the robot's file, with z up. Each list has an entry for each frame.
#[derive(Debug, Clone, Default)]
pub struct RobotMotion {
    /// `None` if its file states no rate, as a BeyondMimic CSV never does.
    pub fps: Option<f64>,
    pub root_position: Vec<Vec3>,
    pub root_rotation: Vec<Quat>,
    /// Radians, in the order of `qpos`.
    pub joint_angles: Vec<Vec<f64>>,
    /// Whether it is one cycle, whose last frame has the pose of its first. Only MimicKit's files say so.
    pub looping: bool,
}

impl RobotMotion {
    /// The rate that BeyondMimic and mjlab assume unless they are told another.
    pub const DEFAULT_FPS: f64 = 30.0;

    pub fn frames(&self) -> usize {
        self.root_position.len()
    }

    pub fn fps_or_default(&self) -> f64 {
        self.fps.unwrap_or(Self::DEFAULT_FPS)
    }

    /// The root's rotations as x, y, z, w, each with the sign nearer to the one before, so that they can be interpolated.
    fn root_quaternions(&self) -> impl Iterator<Item = [f64; 4]> {
        self.root_rotation.iter().scan(Quat::identity().coords, |last, rotation| {
            *last = if last.dot(&rotation.coords) < 0.0 { -rotation.coords } else { rotation.coords };
            Some((*last).into())
        })
    }
}

/// Reads a BeyondMimic CSV, a MimicKit or GMR pickle, or an NPZ with `qpos`. The format is told from the contents, and
/// `path` is for messages.
pub fn read_motion(path: &Path, bytes: &[u8], robot: &RobotDescription) -> Result<RobotMotion> {
    let place = Place::named(path.display());
    let reader = table::MotionReader { place: &place, robot };
    if is_npz(bytes) {
        npz::read(bytes, &reader)
    } else if is_pickle(bytes) {
        let pickle = Pickle::parse(bytes, place.clone())?;
        if let Some(root_position) = pickle.numbers("root_pos")? {
            gmr::read(&pickle, &root_position, &reader)
        } else if let Some(frames) = pickle.numbers("frames")? {
            mimickit::read(&pickle, &frames, &reader)
        } else {
            Err(place.error("the pickle has neither GMR's `root_pos` nor MimicKit's `frames`", FORMATS))
        }
    } else if matches!(files::extension(path).as_str(), "pkl" | "pickle" | "npz") {
        Err(place.error("this is neither an NPZ archive nor a pickle of protocol 2 to 5", FORMATS))
    } else {
        beyondmimic::read(&files::decode(bytes.to_vec()), &reader)
    }
}

const FORMATS: &str = "give a BeyondMimic CSV, a MimicKit or GMR pickle, or an NPZ with `qpos`";
