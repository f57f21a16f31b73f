//! Poses that wait while the rest of a long take is solved, in a little over half of their usual memory.

use ballon_core::motion::Pose;
use ballon_core::motion::geometry::{Quat, Vec3, transform};

/// Metres. A spline through equal translations is off them by less.
const ROUNDING: f64 = 1e-12;

pub(super) struct PackedPoses {
    frames: usize,
    joints: Vec<Track>,
}

struct Track {
    rotations: Vec<Quat>,
    /// Only one, if it is the same in every frame.
    translations: Vec<Vec3>,
}

impl PackedPoses {
    pub fn new(poses: &[Pose]) -> Self {
        let track = |joint: usize| {
            let translations = poses.iter().map(|pose| pose[joint].translation.vector);
            let moves = translations.clone().any(|own| (own - poses[0][joint].translation.vector).norm() > ROUNDING);
            Track {
                rotations: poses.iter().map(|pose| pose[joint].rotation).collect(),
                translations: translations.take(if moves { poses.len() } else { 1 }).collect(),
            }
        };
        Self { frames: poses.len(), joints: (0..poses.first().map_or(0, Vec::len)).map(track).collect() }
    }

    pub fn len(&self) -> usize {
        self.frames
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Pose> {
        (0..self.frames).map(|frame| {
            let joints = self.joints.iter();
            joints
                .map(|own| {
                    transform(*own.translations.get(frame).unwrap_or(&own.translations[0]), own.rotations[frame])
                })
                .collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn poses_come_back_as_they_were_whether_a_joint_slides_or_not() {
        let pose = |time: f64| {
            let turn = Quat::from_euler_angles(time, 0.2, -time);
            vec![transform(Vec3::new(0.0, 1.0, time), turn), transform(Vec3::new(0.1, -0.4, 0.0), turn.inverse())]
        };
        let poses = [0.0, 0.0, 0.5].map(pose);
        let packed = PackedPoses::new(&poses);
        assert_eq!(packed.iter().collect::<Vec<Pose>>(), poses);

        let mut rounded = poses.clone();
        rounded[2][1].translation.x += 1e-15;
        assert_eq!(PackedPoses::new(&rounded).joints[1].translations.len(), 1);
        assert_eq!(PackedPoses::new(&[]).iter().count(), 0);
    }
}
