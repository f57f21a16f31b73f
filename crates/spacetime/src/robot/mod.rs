//! A person's motion on a robot, frame by frame. It is the guide of the solve on that robot, and obeys only its ranges.
//!
//! The person is scaled to the robot's legs. The footprints move apart as far as the robot's hips are wider, the feet roll only
//! where the ankles are strong enough, and the hips sink until the legs reach. Inverse kinematics then follows the feet, the
//! orientations of the trunk and the directions of the arms.

mod build;
pub(crate) mod derating;
mod feet;
mod inverse_kinematics;
mod retarget;
mod tempering;

pub(crate) use build::ankles_roll;
pub use derating::Derating;
pub(crate) use retarget::nearest_on_robot;
pub use retarget::retarget_to_robot;
pub use tempering::Pace;
