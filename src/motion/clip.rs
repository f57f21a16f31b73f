//! A skeleton's motion, frame by frame.

use nalgebra::{Quaternion, Vector4};

use super::curve::Spline;
use super::filter;
use super::geometry::{Quat, Transform, Vec3, transform};
use super::skeleton::{Pose, Skeleton};

#[derive(Debug, Clone)]
pub(crate) struct Clip {
    pub skeleton: Skeleton,
    /// Seconds from one frame to the next.
    pub frame_time: f64,
    pub poses: Vec<Pose>,
}

impl Clip {
    pub fn frames(&self) -> usize {
        self.poses.len()
    }

    pub fn duration(&self) -> f64 {
        self.frames().saturating_sub(1) as f64 * self.frame_time
    }

    /// Every joint in world space, frame by frame.
    pub fn world(&self) -> Vec<Pose> {
        self.poses.iter().map(|pose| self.skeleton.world(pose)).collect()
    }

    pub fn with_poses(&self, poses: Vec<Pose>) -> Self {
        Self { skeleton: self.skeleton.clone(), frame_time: self.frame_time, poses }
    }

    /// The poses at `times`, in seconds from the first frame.
    pub fn sample(&self, times: &[f64]) -> Vec<Pose> {
        let frame_times: Vec<f64> = (0..self.frames()).map(|frame| frame as f64 * self.frame_time).collect();
        resample(&frame_times, &self.poses, times)
    }

    /// The clip without single-frame glitches and without jitter faster than `sigma` seconds.
    pub fn smoothed(&self, sigma: f64) -> Self {
        let smoother = filter::Smoother::new(sigma / self.frame_time, self.frames());
        self.with_poses(map_tracks(&self.poses, self.frames(), |track| {
            let (mut translations, mut rotations) = components(track);
            filter::remove_spikes(&mut translations);
            filter::remove_spikes(&mut rotations);
            let (translations, rotations) = (smoother.apply(&translations), smoother.apply(&rotations));
            translations.iter().zip(&rotations).map(|(t, r)| assemble(*t, *r)).collect()
        }))
    }

    /// Multiplies the length of the bone that ends at `joint`.
    pub fn scale_bone(&mut self, joint: usize, scale: f64) {
        self.skeleton.joints[joint].offset *= scale;
        for pose in &mut self.poses {
            pose[joint].translation.vector *= scale;
        }
    }
}

/// Reads `poses`, given at `times`, at each of `wanted` along cubic splines.
pub(crate) fn resample(times: &[f64], poses: &[Pose], wanted: &[f64]) -> Vec<Pose> {
    map_tracks(poses, wanted.len(), |track| {
        let (translations, rotations) = components(track);
        let (translations, rotations) = (Spline::new(times, translations), Spline::new(times, rotations));
        wanted.iter().map(|&time| assemble(translations.at(time), rotations.at(time))).collect()
    })
}

/// Replaces each joint's track by `change(track)`, which has `frames` entries.
fn map_tracks(poses: &[Pose], frames: usize, change: impl Fn(&[Transform]) -> Vec<Transform>) -> Vec<Pose> {
    let joints = poses.first().map_or(0, Vec::len);
    let mut changed: Vec<Pose> = (0..frames).map(|_| Pose::with_capacity(joints)).collect();
    for joint in 0..joints {
        let track: Vec<Transform> = poses.iter().map(|pose| pose[joint]).collect();
        if track.iter().all(|frame| *frame == track[0]) {
            changed.iter_mut().for_each(|pose| pose.push(track[0]));
        } else {
            changed.iter_mut().zip(change(&track)).for_each(|(pose, frame)| pose.push(frame));
        }
    }
    changed
}

/// A track as plain vectors that can be filtered: each quaternion takes the sign nearer to the one before.
fn components(track: &[Transform]) -> (Vec<Vec3>, Vec<Vector4<f64>>) {
    let mut rotations: Vec<Vector4<f64>> = Vec::with_capacity(track.len());
    for frame in track {
        let q = frame.rotation.coords;
        rotations.push(if rotations.last().is_some_and(|last| last.dot(&q) < 0.0) { -q } else { q });
    }
    (track.iter().map(|frame| frame.translation.vector).collect(), rotations)
}

fn assemble(translation: Vec3, rotation: Vector4<f64>) -> Transform {
    transform(translation, Quat::try_new(Quaternion::from(rotation), 1e-12).unwrap_or_default())
}
