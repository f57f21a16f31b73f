//! Longer or shorter strides.

use ballon_core::capture::Capture;
use ballon_core::motion::Pose;
use ballon_core::motion::filter::Smoother;
use ballon_core::motion::geometry::{Vec3, level, place};

use crate::scenario::Scenario;

/// Seconds of smoothing that take the sway of the steps out of the path.
const SWAY_TIME: f64 = 0.5;

/// The level path of `pelvis`, without its sway.
pub fn travel(world: &[Pose], pelvis: usize, frame_time: f64) -> Vec<Vec3> {
    let path: Vec<Vec3> = world.iter().map(|pose| level(&pose[pelvis].translation.vector)).collect();
    Smoother::new(SWAY_TIME / frame_time, path.len()).apply(&path)
}

/// The foot of the perpendicular from `point` to the tangent of `path` at `frame`.
fn beside(path: &[Vec3], frame: usize, point: &Vec3) -> Vec3 {
    let frame = frame.min(path.len() - 2);
    let along = (path[frame + 1] - path[frame]).try_normalize(1e-9).unwrap_or_default();
    path[frame] + along * along.dot(&(point - path[frame]))
}

impl Scenario {
    /// Moves the footprints along `path`, which is the capture's [`travel`], as its `stride_scale` says.
    pub fn space_footprints(&mut self, capture: &Capture, path: &[Vec3]) {
        let line = capture.path_frame();
        for (footprint, was) in self.footprints.iter_mut().zip(&capture.footprints) {
            // The width of the steps stays, so a footprint moves as does the point of the path that is beside it.
            let beside = beside(path, (was.frames.start + was.frames.end) / 2, &was.position);
            let further = (self.stride_scale - 1.0) * level(&(beside - capture.stage.origin));
            let bent = |point: Vec3| place(&line.bend(self.curvature, &point).1, &point);
            let yaw = |point: Vec3| line.bend(self.curvature, &point).0;
            footprint.position += bent(was.position + further) - bent(was.position);
            footprint.yaw += yaw(was.position + further) - yaw(was.position);
        }
    }
}
