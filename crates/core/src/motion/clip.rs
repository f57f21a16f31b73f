//! A skeleton's motion, frame by frame.

use std::ops::Range;

use nalgebra::{Quaternion, Vector4};

use super::curve::Spline;
use super::geometry::{Quat, Transform, Vec3, transform};
use super::skeleton::{Pose, Skeleton};
use super::{filter, parallel};

#[derive(Debug, Clone)]
pub struct AnimationClip {
    pub skeleton: Skeleton,
    /// Seconds from one frame to the next.
    pub frame_time: f64,
    pub poses: Vec<Pose>,
}

impl AnimationClip {
    /// One frame, in which no joint is turned.
    pub fn at_rest(skeleton: Skeleton) -> Self {
        Self {
            poses: vec![skeleton.joints.iter().map(|joint| joint.offset.into()).collect()],
            skeleton,
            frame_time: 1.0 / 30.0,
        }
    }

    pub fn frames(&self) -> usize {
        self.poses.len()
    }

    pub fn duration(&self) -> f64 {
        self.frames().saturating_sub(1) as f64 * self.frame_time
    }

    /// Every joint in world space, frame by frame.
    pub fn world(&self) -> Vec<Pose> {
        parallel::each_frame(self.frames(), |frame| self.skeleton.world(&self.poses[frame]))
    }

    /// The pose `offset` frames from the interior `frame`, if each joint keeps the velocity and the acceleration that central
    /// differences give it there.
    pub fn osculating(&self, frame: usize, offset: f64) -> Pose {
        let parabola = |before: Vec3, after: Vec3| offset * (before + after + offset * (after - before)) / 2.0;
        let joint = |joint: usize| {
            let [last, own, next] = [frame - 1, frame, frame + 1].map(|frame| self.poses[frame][joint]);
            let [before, after] = [(last, own), (own, next)];
            let shift = |(from, to): (Transform, Transform)| to.translation.vector - from.translation.vector;
            let turn = |(from, to): (Transform, Transform)| (from.rotation.inverse() * to.rotation).scaled_axis();
            transform(
                own.translation.vector + parabola(shift(before), shift(after)),
                own.rotation * Quat::from_scaled_axis(parabola(turn(before), turn(after))),
            )
        };
        (0..self.skeleton.joints.len()).map(joint).collect()
    }

    pub fn with_poses(&self, poses: Vec<Pose>) -> Self {
        Self { skeleton: self.skeleton.clone(), frame_time: self.frame_time, poses }
    }

    pub fn cropped(&self, frames: &Range<usize>) -> Self {
        self.with_poses(self.poses[frames.clone()].to_vec())
    }

    /// The poses at `times`, in seconds from the first frame.
    ///
    /// A joint that flips from one frame to the next, as a mislabelled finger does, flips in the result too. A curve
    /// through the flip would visit poses that were never captured, and ring on both sides.
    pub fn sample(&self, times: &[f64]) -> Vec<Pose> {
        /// A flip is faster than this, in rad/s, which no real joint is.
        const FLIP_SPEED: f64 = 40.0;
        /// It is also larger than this, in radians, which no noise is.
        const FLIP_ANGLE: f64 = 0.3;
        let frame_times: Vec<f64> = (0..self.frames()).map(|frame| frame as f64 * self.frame_time).collect();
        let least_cosine = (FLIP_ANGLE.max(FLIP_SPEED * self.frame_time) / 2.0).min(std::f64::consts::PI).cos();
        map_tracks(&self.poses, times.len(), |track| {
            let (mut sampled, mut first) = (Vec::with_capacity(times.len()), 0);
            for piece in track.chunk_by(|a, b| a.rotation.coords.dot(&b.rotation.coords).abs() > least_cosine) {
                let end = first + piece.len();
                let wanted =
                    times.partition_point(|&time| end == track.len() || time < (end as f64 - 0.5) * self.frame_time);
                let within = &times[sampled.len()..wanted];
                sampled.extend(resample_track(&frame_times[first..end], piece, within, Passing::Through));
                first = end;
            }
            sampled
        })
    }

    /// The clip without single-frame glitches and without jitter faster than `sigma` seconds.
    pub fn smoothed(&self, sigma: f64) -> Self {
        let smoother = filter::Smoother::new(sigma / self.frame_time, self.frames());
        self.with_poses(map_tracks(&self.with_sound_ends(), self.frames(), |track| {
            let (mut translations, mut rotations) = components(track);
            filter::remove_spikes(&mut translations);
            filter::remove_spikes(&mut rotations);
            let (translations, rotations) = (smoother.apply(&translations), smoother.apply(&rotations));
            translations.iter().zip(&rotations).map(|(t, r)| assemble(*t, *r)).collect()
        }))
    }

    pub fn without_glitches(&self) -> Self {
        self.smoothed(0.0)
    }

    /// The poses, with any glitch in the first or last few replaced by linear extrapolation. Captures often freeze or
    /// leap there. All joints are replaced together, or a planted foot would move.
    fn with_sound_ends(&self) -> Vec<Pose> {
        const END: usize = 3;
        /// Metres, as a mean over the joints.
        const SMALLEST_GLITCH: f64 = 0.003;
        let mut poses = self.poses.clone();
        if poses.len() <= 3 * END {
            return poses;
        }
        // Each pass repairs the start and then reverses the poses.
        for _ in 0..2 {
            let world: Vec<Pose> = poses[..3 * END].iter().map(|pose| self.skeleton.world(pose)).collect();
            let paths: Vec<Vec<Vec3>> = (0..world[0].len())
                .map(|joint| world.iter().map(|pose| pose[joint].translation.vector).collect())
                .collect();
            let kink = |k: usize| paths.iter().map(|path| filter::kink(path, k)).sum::<f64>() / paths.len() as f64;
            let usual = filter::median((END + 1..3 * END - 1).map(kink));
            let sound_from =
                (1..=END).rfind(|&k| kink(k) > SMALLEST_GLITCH.max(filter::GLITCH_RATIO * usual)).unwrap_or(0);
            for k in (0..sound_from).rev() {
                let carried_on = poses[k + 1].iter().zip(&poses[k + 2]).map(|(near, far)| {
                    transform(
                        2.0 * near.translation.vector - far.translation.vector,
                        near.rotation * far.rotation.inverse() * near.rotation,
                    )
                });
                poses[k] = carried_on.collect();
            }
            poses.reverse();
        }
        poses
    }

    pub fn scaled(&self, scale: f64) -> Self {
        let mut clip = self.clone();
        clip.skeleton.joints.iter_mut().for_each(|joint| joint.offset *= scale);
        clip.poses.iter_mut().flatten().for_each(|joint| joint.translation.vector *= scale);
        clip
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
pub fn resample(times: &[f64], poses: &[Pose], wanted: &[f64]) -> Vec<Pose> {
    map_tracks(poses, wanted.len(), |track| resample_track(times, track, wanted, Passing::Through))
}

/// As [`resample`], but keeping the poses' second differences rather than the poses themselves.
pub fn resample_near(times: &[f64], poses: &[Pose], wanted: &[f64]) -> Vec<Pose> {
    map_tracks(poses, wanted.len(), |track| resample_track(times, track, wanted, Passing::Near))
}

/// How a curve meets the values that it is made from.
#[derive(Clone, Copy)]
enum Passing {
    Through,
    Near,
}

fn resample_track(times: &[f64], track: &[Transform], wanted: &[f64], passing: Passing) -> Vec<Transform> {
    let (translations, rotations) = components(track);
    let (translations, rotations) = match passing {
        Passing::Through => (Spline::new(times, translations), Spline::new(times, rotations)),
        Passing::Near => (Spline::near(times, translations), Spline::near(times, rotations)),
    };
    wanted.iter().map(|&time| assemble(translations.at(time), rotations.at(time))).collect()
}

/// Replaces each joint's track by `change(track)`, which has `frames` entries.
fn map_tracks(poses: &[Pose], frames: usize, change: impl Fn(&[Transform]) -> Vec<Transform> + Sync) -> Vec<Pose> {
    let tracks = parallel::map(poses.first().map_or(0, Vec::len), 1 + 200 / (frames + 1), |joint| {
        let track: Vec<Transform> = poses.iter().map(|pose| pose[joint]).collect();
        if track.iter().all(|frame| *frame == track[0]) { vec![track[0]] } else { change(&track) }
    });
    parallel::each_frame(frames, |frame| tracks.iter().map(|track| track[frame.min(track.len() - 1)]).collect())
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::motion::SkeletonJoint;
    use crate::motion::geometry::{UP, turn};

    fn clip(pose: impl Fn(f64) -> Transform) -> AnimationClip {
        let joint = SkeletonJoint {
            name: String::new(),
            parent: None,
            offset: Vec3::zeros(),
            channels: Vec::new(),
            end_site: false,
        };
        AnimationClip {
            skeleton: Skeleton { joints: vec![joint] },
            frame_time: 0.01,
            poses: (0..30).map(|k| vec![pose(f64::from(k))]).collect(),
        }
    }

    #[test]
    fn frames_that_freeze_or_leap_at_the_ends_are_carried_on() {
        let smooth = clip(|k| (if k == 0.0 { 0.5 } else { 0.03 * k.min(27.0) } * UP).into()).smoothed(0.02);
        assert!(
            smooth.poses.iter().enumerate().all(|(k, pose)| (pose[0].translation.y - 0.03 * k as f64).abs() < 1e-9)
        );
    }

    #[test]
    fn sampling_does_not_pass_through_a_flip() {
        let flipped = clip(|k| transform(Vec3::zeros(), turn(&UP, if k < 10.0 { 0.0 } else { 2.0 })));
        let angles: Vec<f64> =
            flipped.sample(&[0.085, 0.094, 0.096, 0.105]).iter().map(|pose| pose[0].rotation.angle()).collect();
        assert!(
            angles.iter().zip([0.0, 0.0, 2.0, 2.0]).all(|(found, wanted)| (found - wanted).abs() < 1e-9),
            "{angles:?}"
        );
    }
}
