//! Robots' files.

mod description;

pub use description::{Geom, GeomShape, Hinge, RobotBody, RobotDescription};
