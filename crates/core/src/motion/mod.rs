//! Skeletons, poses and clips, and the curves through them.

mod clip;
pub mod curve;
pub mod filter;
pub mod geometry;
pub mod parallel;
mod reparenting;
mod skeleton;
mod splice;
mod spring_chain;

pub use clip::{AnimationClip, resample, resample_near};
pub use reparenting::Reparenting;
pub use skeleton::{Channel, Pose, Skeleton, SkeletonJoint, distinct_names};
pub use splice::Gap;
pub use spring_chain::SpringChain;
