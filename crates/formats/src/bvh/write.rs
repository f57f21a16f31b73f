//! The BVH writer. It keeps order, channels and distinct names, and picks Euler angles that stay continuous.

use std::ops::Range;

use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::{euler_angles, two_angles};
use ballon_core::motion::{AnimationClip, Channel, Skeleton, distinct_names, parallel};

use super::CHANNELS;
use crate::decimal::push_decimal;

/// So many rows are made at a time, so that a long clip's text is in memory only once.
pub(super) const ROWS_AT_ONCE: usize = 4096;

/// The decimals for lengths: six, or more if those are needed to resolve a millionth of the longest bone.
fn decimals(skeleton: &Skeleton) -> i32 {
    let longest = greatest(skeleton.joints.iter().skip(1).map(|joint| joint.offset.norm()));
    (6.0 - longest.log10().floor()).clamp(6.0, 12.0) as i32
}

pub fn write(clip: &AnimationClip) -> String {
    write_near(clip, |_| None)
}

/// As [`Writer::append`] does, for a whole clip.
pub fn write_near<'a>(clip: &AnimationClip, near: impl Fn(usize) -> Option<&'a [f64]> + Sync) -> String {
    let mut writer = Writer::new(clip, clip.frames());
    writer.append(clip, near);
    writer.finish()
}

/// A file that is written a run of frames at a time.
pub struct Writer {
    text: String,
    /// Where the first of the rows that were appended last starts.
    latest: usize,
    /// Each joint's Euler angles in the last row.
    angles: Vec<[f64; 3]>,
}

impl Writer {
    /// For `frames` frames with the skeleton and the rate of `like`.
    pub fn new(like: &AnimationClip, frames: usize) -> Self {
        let mut text = header(like, frames);
        text.reserve(frames * row_bytes(&like.skeleton));
        Self { latest: text.len(), text, angles: vec![[0.0; 3]; like.skeleton.joints.len()] }
    }

    /// Euler angles are not unique. This writes those nearest to the frame's row in `near` or, if it has none, to the last
    /// frame's.
    pub fn append<'a>(&mut self, clip: &AnimationClip, near: impl Fn(usize) -> Option<&'a [f64]> + Sync) {
        self.latest = self.text.len();
        for first in (0..clip.frames()).step_by(ROWS_AT_ONCE) {
            self.push_rows(clip, first..clip.frames().min(first + ROWS_AT_ONCE), &near);
        }
    }

    fn push_rows<'a>(
        &mut self,
        clip: &AnimationClip,
        frames: Range<usize>,
        near: impl Fn(usize) -> Option<&'a [f64]> + Sync,
    ) {
        let joints = &clip.skeleton.joints;
        let (decimals, row_bytes) = (decimals(&clip.skeleton), row_bytes(&clip.skeleton));
        let angles = parallel::map(joints.len(), 1 + 200 / (frames.len() + 1), |joint| {
            angles(clip, frames.clone(), joint, self.angles[joint], &near)
        });
        self.angles.iter_mut().zip(&angles).for_each(|(last, own)| *last = *own.last().unwrap_or(last));
        self.text.extend(parallel::each_frame(frames.len(), |frame| {
            let mut row = String::with_capacity(row_bytes);
            for ((joint, angles), local) in joints.iter().zip(&angles).zip(&clip.poses[frames.start + frame]) {
                let mut turned = 0;
                for channel in &joint.channels {
                    match *channel {
                        Channel::Position(axis) => push_decimal(&mut row, local.translation.vector[axis], decimals),
                        Channel::Rotation(_) => {
                            push_decimal(&mut row, angles[frame][turned].to_degrees(), 6);
                            turned += 1;
                        }
                    }
                    row.push(' ');
                }
            }
            row.pop();
            row + "\n"
        }));
    }

    /// The frames of `clip`, which was appended last, as a file of their own.
    pub fn latest_file(&self, clip: &AnimationClip) -> String {
        header(clip, clip.frames()) + &self.text[self.latest..]
    }

    pub fn finish(self) -> String {
        self.text
    }
}

fn header(clip: &AnimationClip, frames: usize) -> String {
    hierarchy(&clip.skeleton) + &format!("MOTION\nFrames: {frames}\nFrame Time: {}\n", clip.frame_time)
}

/// Room for a usual row: an angle such as `-12.345678` and a space, for each channel.
fn row_bytes(skeleton: &Skeleton) -> usize {
    11 * skeleton.joints.iter().map(|joint| joint.channels.len()).sum::<usize>()
}

/// A joint's Euler angles in each of `frames`, or none if it does not turn. It had `angles` before the first.
fn angles<'a>(
    clip: &AnimationClip,
    frames: Range<usize>,
    index: usize,
    mut angles: [f64; 3],
    near: impl Fn(usize) -> Option<&'a [f64]>,
) -> Vec<[f64; 3]> {
    let joint = &clip.skeleton.joints[index];
    if joint.rotation_axes().is_empty() {
        return Vec::new();
    }
    let first_column: usize = clip.skeleton.joints[..index].iter().map(|joint| joint.channels.len()).sum();
    let order = joint.rotation_order();
    let solve = if joint.turns_freely() { euler_angles } else { two_angles };
    let at = |frame: usize| {
        let row = near(frame).and_then(|row| row.get(first_column..));
        let rotation = &clip.poses[frame][index].rotation;
        if row.is_some() || frame == 0 || *rotation != clip.poses[frame - 1][index].rotation {
            let given = joint
                .channels
                .iter()
                .zip(row.unwrap_or_default())
                .filter(|(channel, _)| matches!(channel, Channel::Rotation(_)));
            angles.iter_mut().zip(given).for_each(|(angle, (_, degrees))| *angle = degrees.to_radians());
            angles = solve(rotation, order, angles);
        }
        angles
    };
    frames.map(at).collect()
}

/// The joints' names, made safe for readers: none is empty, none holds `{` or a line end, and no two are the same to
/// Blender, which joins a name's words with `_`.
fn joint_names(skeleton: &Skeleton) -> Vec<String> {
    let ends_name = |letter: char| letter == '{' || letter.is_control() && letter != '\t';
    let names: Vec<String> = skeleton.joints.iter().map(|joint| joint.name.trim().replace(ends_name, "_")).collect();
    distinct_names(&names, &[], |name| name.split_whitespace().collect::<Vec<&str>>().join("_"))
}

fn hierarchy(skeleton: &Skeleton) -> String {
    let mut text = String::from("HIERARCHY\n");
    let decimals = decimals(skeleton);
    let mut open: Vec<usize> = Vec::new();
    let close = |text: &mut String, open: &mut Vec<usize>, down_to: Option<usize>| {
        while open.last().copied() != down_to && open.pop().is_some() {
            *text += &format!("{}}}\n", "\t".repeat(open.len()));
        }
    };
    for (index, (joint, name)) in skeleton.joints.iter().zip(joint_names(skeleton)).enumerate() {
        close(&mut text, &mut open, joint.parent);
        let indent = "\t".repeat(open.len());
        let title = match joint.parent {
            None => format!("ROOT {name}"),
            Some(_) if joint.end_site => "End Site".to_owned(),
            Some(_) => format!("JOINT {name}"),
        };
        text += &format!("{indent}{title}\n{indent}{{\n{indent}\tOFFSET");
        for &coordinate in &joint.offset {
            text.push(' ');
            push_decimal(&mut text, coordinate, decimals);
        }
        if !joint.end_site {
            text += &format!("\n{indent}\tCHANNELS {}", joint.channels.len());
            for channel in &joint.channels {
                text.extend(CHANNELS.iter().filter(|(_, known)| known == channel).flat_map(|(name, _)| [" ", name]));
            }
        }
        text.push('\n');
        open.push(index);
    }
    close(&mut text, &mut open, None);
    text
}
