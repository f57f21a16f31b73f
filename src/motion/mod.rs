//! Skeletons, poses and clips, and the curves through them.

mod clip;
pub(crate) mod curve;
pub(crate) mod filter;
pub(crate) mod geometry;
pub(crate) mod parallel;
mod skeleton;
mod splice;

pub(crate) use clip::{Clip, resample, resample_near};
pub(crate) use skeleton::{Channel, Joint, Pose, Skeleton, distinct_names};
pub(crate) use splice::Gap;
