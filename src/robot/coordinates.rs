//! Between a pose of the skeleton and the coordinates of the robot's own file, whose world has z up.

use ballon_core::humanoid::{Mechanism, RobotBody};
use ballon_core::motion::Pose;
use ballon_core::motion::geometry::{Quat, Transform, Vec3, basis};

/// The rotation that takes a simulator's x, y and z to the world's forward, left and up.
fn to_world() -> Quat {
    basis(&Vec3::y(), &Vec3::z()).inverse()
}

/// In the frame of its joint, the frame that the file gives `body`, with its x, y and z as forward, left and up.
pub(crate) fn body_frame(body: &RobotBody) -> Transform {
    body.frame * to_world().inverse()
}

/// In a simulator's world, the frame of the file's root body when the skeleton's root is at `root`.
pub(crate) fn root_in_file(robot: &Mechanism, root: &Transform) -> Transform {
    to_world().inverse() * root * robot.bodies[0].frame
}

/// `rest` with the root body at `root` in a simulator's world, and the hinges at the file's `angles`.
pub(crate) fn world_pose(robot: &Mechanism, rest: &Pose, root: &Transform, angles: &[f64]) -> Pose {
    let mut pose = rest.clone();
    pose[0] = to_world() * root * robot.bodies[0].frame.inverse();
    for (hinge, angle) in robot.hinges.iter().zip(angles) {
        pose[hinge.joint].rotation = hinge.rotation(angle - hinge.reference);
    }
    pose
}
