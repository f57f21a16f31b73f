//! How large a clip may be. Each limit is checked before memory is taken for what it bounds.

use ballon_core::error::{Place, Result};
use ballon_core::motion::{AnimationClip, Skeleton};

pub(super) const MAX_BYTES: u64 = 4 << 30;
/// Including end sites. This and the depth bound the cost of the tree searches that are not linear.
pub(super) const MAX_JOINTS: usize = 4000;
pub(super) const MAX_DEPTH: usize = 1500;
/// Over four hours at 120 a second.
pub(super) const MAX_FRAMES: usize = 2_000_000;
/// Frames times joints: an hour of 460 joints at 120 frames a second.
const MAX_TRANSFORMS: usize = 200_000_000;
/// A larger value means that the file is damaged.
pub(super) const MAX_VALUE: f64 = 1e12;
/// Seconds.
pub(super) const FRAME_TIMES: std::ops::RangeInclusive<f64> = 1e-4..=10.0;

/// The size of a clip.
#[derive(Debug, Clone, Copy)]
pub struct Extent {
    pub frames: usize,
    /// The number of joints, including end sites.
    pub joints: usize,
    /// The number of channel values in a frame.
    pub channels: usize,
    pub frame_time: f64,
    /// The animated nodes of its scene that are not joints.
    pub props: usize,
}

impl Extent {
    pub fn new(skeleton: &Skeleton, frames: usize, frame_time: f64) -> Self {
        let channels = skeleton.joints.iter().map(|joint| joint.channels.len()).sum();
        Self { frames, joints: skeleton.joints.len(), channels, frame_time, props: 0 }
    }

    pub fn of(clip: &AnimationClip) -> Self {
        Self::new(&clip.skeleton, clip.frames(), clip.frame_time)
    }

    pub fn duration(&self) -> f64 {
        self.frames.saturating_sub(1) as f64 * self.frame_time
    }

    /// The same skeleton and rate for `seconds`.
    pub fn lasting(&self, seconds: f64) -> Self {
        Self { frames: ((seconds / self.frame_time).round() as usize).saturating_add(1), ..*self }
    }

    /// The same skeleton and duration at `fps` frames a second.
    pub fn at_rate(&self, fps: f64) -> Self {
        Self { frame_time: fps.recip(), ..*self }.lasting(self.duration())
    }
}

/// Checks a clip that was made in memory against the readers' limits.
pub fn check_clip(clip: &AnimationClip, place: &Place) -> Result<()> {
    let mut depths: Vec<usize> = Vec::new();
    for joint in &clip.skeleton.joints {
        depths.push(joint.parent.map_or(1, |parent| depths[parent] + 1));
    }
    check_joints(depths.len(), depths.iter().copied().max().unwrap_or(0), || place.clone())?;
    check_frames(clip.frames(), depths.len(), place)?;
    if !FRAME_TIMES.contains(&clip.frame_time) {
        let remedy = format!("give {} to {} seconds", FRAME_TIMES.start(), FRAME_TIMES.end());
        return Err(place.error(format!("a frame time of {} is out of range", clip.frame_time), remedy));
    }
    for (frame, pose) in clip.poses.iter().enumerate() {
        for (joint, local) in clip.skeleton.joints.iter().zip(pose) {
            if !local.translation.vector.iter().all(|part| part.abs() < MAX_VALUE) {
                let message = format!("the translation of {:?} in frame {frame} is out of range", joint.name);
                return Err(place.error(message, "give finite numbers"));
            }
        }
    }
    Ok(())
}

pub(super) fn check_joints(joints: usize, depth: usize, place: impl FnOnce() -> Place) -> Result<()> {
    let message = if joints > MAX_JOINTS {
        format!("more than {MAX_JOINTS} joints")
    } else if depth > MAX_DEPTH {
        format!("joints nest more than {MAX_DEPTH} deep")
    } else {
        return Ok(());
    };
    Err(place().error(message, "export the body alone"))
}

pub(super) fn check_frames(frames: usize, joints: usize, place: &Place) -> Result<()> {
    let most = MAX_FRAMES.min(MAX_TRANSFORMS / joints.max(1));
    if frames <= most {
        return Ok(());
    }
    Err(place
        .error(format!("the clip has over {most} frames, the most for {joints} joints"), "cut it into shorter takes"))
}

pub(super) fn frame_count(seconds: f64, fps: f64) -> usize {
    let length = seconds * fps;
    // Files round their frame time, as to 0.033333, so a span may fall short of its last frame by 1e-5 of its length.
    let rounding = (0.01 + 1e-5 * length).min(0.25);
    ((length + rounding).floor() as usize).saturating_add(1)
}
