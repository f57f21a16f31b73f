//! Skeletons, poses and clips, and the curves through them.

mod clip;
pub mod curve;
pub mod filter;
pub mod geometry;
pub mod parallel;
mod reparenting;
mod skeleton;
mod splice;

pub use clip::{Clip, resample, resample_near};
pub use reparenting::Reparenting;
pub use skeleton::{Channel, Joint, Pose, Skeleton, distinct_names};
pub use splice::Gap;
