//! The BVH reader: lenient about layout, strict about anything that could shift a channel.

use std::ops::Range;

use ballon_core::error::{Error, Place, Result};
use ballon_core::motion::geometry::{Quat, Vec3, transform, turn};
use ballon_core::motion::parallel::each_frame;
use ballon_core::motion::{AnimationClip, Channel, Pose, Skeleton, SkeletonJoint};

use super::{CHANNELS, ChannelRows};
use crate::limits::{self, Extent, FRAME_TIMES, MAX_VALUE};

const EXPORT_AGAIN: &str = "mend that line, or export the clip again";

/// Reads `text`, calling it `origin` in errors and in what it adds to `warnings`.
pub fn read(text: &str, origin: &str, warnings: &mut Vec<String>) -> Result<AnimationClip> {
    read_selected(text, origin, false, |extent| Ok(0..extent.frames), warnings).map(|(clip, _)| clip)
}

/// Reads the frames that `select` chooses, and also returns their channel values as written. A file that `is_rig` may
/// have no frames.
pub(super) fn read_selected(
    text: &str,
    origin: &str,
    is_rig: bool,
    select: impl FnOnce(&Extent) -> Result<Range<usize>>,
    warnings: &mut Vec<String>,
) -> Result<(AnimationClip, ChannelRows)> {
    if text.trim().is_empty() {
        return Err(Place::named(origin).error("the file is empty", "export the clip again as BVH"));
    }
    let mut reader = BvhReader { origin, later: text, number: 0, line: "", rest: "" };
    let skeleton = reader.hierarchy()?;
    if is_rig && !reader.skip_blanks() {
        return Ok((AnimationClip::at_rest(skeleton), ChannelRows::default()));
    }
    reader.motion()?;
    reader.expect("Frames")?;
    let declared = reader.number("the number of frames")?;
    if is_rig && declared == 0.0 {
        return Ok((AnimationClip::at_rest(skeleton), ChannelRows::default()));
    }
    match reader.word("`Frame Time`")? {
        word if word.eq_ignore_ascii_case("Frame") => reader.expect("Time")?,
        word if word.replace('_', "").eq_ignore_ascii_case("FrameTime") => {}
        word => return Err(reader.unexpected(word, "`Frame Time`", EXPORT_AGAIN)),
    }
    let frame_time = reader.number("the frame time")?;
    if !FRAME_TIMES.contains(&frame_time) {
        let remedy = "give the seconds between frames, from 0.0001 to 10: 0.0333333 is 30 frames a second";
        return Err(reader.error(format!("a frame time of {frame_time} is out of range"), remedy));
    }
    let lines = reader.frame_lines(&skeleton)?;
    if lines.len() as f64 != declared {
        warnings.push(format!("{origin} declares {declared} frames and holds {}; all are used", lines.len()));
    }
    let selected = select(&Extent::new(&skeleton, lines.len(), frame_time))?;
    let (rows, poses) = reader.rows(&skeleton, &lines, selected)?;
    Ok((AnimationClip { skeleton, frame_time, poses }, ChannelRows(rows)))
}

/// A line of the `MOTION` section.
struct FrameLine<'a> {
    number: usize,
    text: &'a str,
    /// The part of `text` that holds the frame's values.
    values: &'a str,
}

struct BvhReader<'a> {
    origin: &'a str,
    /// The text after `line`.
    later: &'a str,
    number: usize,
    line: &'a str,
    /// What is still unread of `line`.
    rest: &'a str,
}

impl<'a> BvhReader<'a> {
    fn error(&self, message: impl Into<String>, remedy: &str) -> Error {
        self.place().error(message, remedy)
    }

    fn place(&self) -> Place {
        Place::line(self.origin, self.number, self.line)
    }

    /// Skips to the next word, and returns false at the end of the file.
    fn skip_blanks(&mut self) -> bool {
        loop {
            self.rest = self.rest.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, ':' | '\0' | '\x1a'));
            if !self.rest.is_empty() {
                return true;
            }
            if self.later.is_empty() {
                return false;
            }
            (self.line, self.later) = self.later.split_once('\n').unwrap_or((self.later, ""));
            self.rest = self.line;
            self.number += 1;
        }
    }

    fn word(&mut self, wanted: &str) -> Result<&'a str> {
        if !self.skip_blanks() {
            return Err(self.error(format!("the file ends where {wanted} should be"), "export the clip again"));
        }
        let end = self.rest.find(|c: char| c.is_whitespace() || matches!(c, '{' | '}' | ':'));
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()).max(1));
        self.rest = rest;
        Ok(word)
    }

    fn unexpected(&self, word: &str, wanted: &str, remedy: &str) -> Error {
        let word: String = word.chars().take(40).flat_map(char::escape_debug).collect();
        self.error(format!("found `{word}` where {wanted} should be"), remedy)
    }

    fn expect(&mut self, keyword: &str) -> Result<()> {
        let wanted = format!("`{keyword}`");
        let word = self.word(&wanted)?;
        let remedy = if keyword == "HIERARCHY" {
            "this is not BVH; give a BVH, FBX, glTF, GLB, AMC or AMASS file"
        } else {
            EXPORT_AGAIN
        };
        if word.eq_ignore_ascii_case(keyword) { Ok(()) } else { Err(self.unexpected(word, &wanted, remedy)) }
    }

    fn number(&mut self, wanted: &str) -> Result<f64> {
        let word = self.word(wanted)?;
        parse_number(word).ok_or_else(|| self.unexpected(word, wanted, EXPORT_AGAIN))
    }

    /// The rest of the line up to a brace: names may hold spaces and colons.
    fn name(&mut self) -> String {
        let (name, rest) = self.rest.split_at(self.rest.find('{').unwrap_or(self.rest.len()));
        self.rest = rest;
        name.trim().to_owned()
    }

    /// Everything before `MOTION`.
    fn hierarchy(&mut self) -> Result<Skeleton> {
        self.expect("HIERARCHY")?;
        self.expect("ROOT")?;
        let mut joints = vec![self.joint(None)?];
        let mut open = vec![0];
        while let Some(&current) = open.last() {
            let word = self.word("a closing brace")?;
            let within_joint = !joints[current].end_site;
            match word.to_ascii_uppercase().as_str() {
                "}" if !within_joint && !joints[current].channels.is_empty() => {
                    return Err(self.error("an End Site has channels", "make it a JOINT"));
                }
                "}" => drop(open.pop()),
                "CHANNELS" if joints[current].channels.is_empty() => {
                    if current + 1 != joints.len() {
                        return Err(self.error("CHANNELS comes after the joint's children", "move it above them"));
                    }
                    joints[current].channels = self.channels()?;
                }
                keyword @ ("JOINT" | "END" | "ENDSITE" | "END_SITE") if within_joint => {
                    limits::check_joints(joints.len() + 1, open.len() + 1, || self.place())?;
                    let mut joint = self.joint(Some(current))?;
                    if keyword != "JOINT" {
                        (joint.name, joint.end_site) = (format!("{}/end", joints[current].name), true);
                    }
                    open.push(joints.len());
                    joints.push(joint);
                }
                "MOTION" => {
                    let message = format!("the braces of joint `{}` are never closed", joints[current].name);
                    return Err(self.error(message, "add the missing `}`, or export the clip again"));
                }
                _ => return Err(self.unexpected(word, "JOINT, End Site or `}`", EXPORT_AGAIN)),
            }
        }
        Ok(Skeleton { joints })
    }

    fn motion(&mut self) -> Result<()> {
        match self.word("`MOTION`")? {
            word if word.eq_ignore_ascii_case("MOTION") => Ok(()),
            word if word.eq_ignore_ascii_case("ROOT") => {
                Err(self.error("a second ROOT", "export each character to a file of its own"))
            }
            word => Err(self.unexpected(word, "`MOTION`", "look above for a `}` too many, or export the clip again")),
        }
    }

    fn joint(&mut self, parent: Option<usize>) -> Result<SkeletonJoint> {
        let name = self.name();
        self.expect("{")?;
        self.skip_blanks();
        let channels_first = self.rest.get(..8).is_some_and(|word| word.eq_ignore_ascii_case("CHANNELS"));
        let channels = if channels_first { self.word("`CHANNELS`").and_then(|_| self.channels())? } else { Vec::new() };
        self.expect("OFFSET")?;
        let mut offset = Vec3::zeros();
        let wanted = format!("one of the three numbers of the OFFSET of `{name}`");
        for coordinate in &mut offset {
            *coordinate = self.number(&wanted)?;
        }
        Ok(SkeletonJoint { name, parent, offset, channels, end_site: false })
    }

    fn channels(&mut self) -> Result<Vec<Channel>> {
        let (wanted, remedy) =
            ("a count of channels from 0 to 6", "export the clip with positions and rotations alone");
        let word = self.word(wanted)?;
        let count = word.parse().ok().filter(|&count: &usize| count <= CHANNELS.len());
        let mut channels = Vec::new();
        for _ in 0..count.ok_or_else(|| self.unexpected(word, wanted, remedy))? {
            let word = self.word("a channel")?;
            let Some(&(_, channel)) = CHANNELS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)) else {
                return Err(self.unexpected(word, "a channel such as Xrotation", EXPORT_AGAIN));
            };
            if channels.contains(&channel) {
                return Err(self.error(format!("{word} is listed twice"), "export with an order such as ZXY"));
            }
            channels.push(channel);
        }
        Ok(channels)
    }

    fn frame_lines(&mut self, skeleton: &Skeleton) -> Result<Vec<FrameLine<'a>>> {
        let mut lines = Vec::new();
        while lines.len() <= limits::MAX_FRAMES && self.skip_blanks() {
            let values = std::mem::take(&mut self.rest).trim_end_matches(['\0', '\x1a']);
            lines.push(FrameLine { number: self.number, text: self.line, values });
        }
        limits::check_frames(lines.len(), skeleton.joints.len(), &Place::named(self.origin))?;
        if lines.is_empty() {
            return Err(self.error("the file has no frames", "export the clip again with its animation"));
        }
        Ok(lines)
    }

    /// Each selected frame's numbers and its pose.
    fn rows(
        &mut self,
        skeleton: &Skeleton,
        lines: &[FrameLine<'a>],
        selected: Range<usize>,
    ) -> Result<(Vec<Vec<f64>>, Vec<Pose>)> {
        let width: usize = skeleton.joints.iter().map(|joint| joint.channels.len()).sum();
        let lines = &lines[selected.clone()];
        let frames = each_frame(lines.len(), |frame| {
            row(lines[frame].values, width).map(|values| (pose(skeleton, &values), values))
        });
        let checked = selected.zip(frames.into_iter().zip(lines)).map(|(frame, (read, line))| {
            self.number = line.number;
            self.line = line.text;
            read.map(|(pose, values)| (values, pose)).map_err(|fault| match fault {
                RowFault::Word(index, word) => {
                    let channel = channel_title(skeleton, index).map_or(String::new(), |title| format!(" ({title})"));
                    self.unexpected(word, &format!("number {} of frame {frame}{channel}", index + 1), EXPORT_AGAIN)
                }
                RowFault::Count(found) => {
                    self.error(format!("frame {frame} has {found} numbers for {width} channels"), EXPORT_AGAIN)
                }
            })
        });
        checked.collect()
    }
}

/// The names of the channel and the joint in column `index` of a row.
fn channel_title(skeleton: &Skeleton, index: usize) -> Option<String> {
    let joints = skeleton.joints.iter().zip(skeleton.labels());
    let mut columns = joints.flat_map(|(joint, label)| joint.channels.iter().map(move |own| (own, label.clone())));
    let (channel, label) = columns.nth(index)?;
    let (name, _) = CHANNELS.iter().find(|(_, known)| known == channel)?;
    Some(format!("{name} of joint `{label}`"))
}

enum RowFault<'a> {
    Word(usize, &'a str),
    Count(usize),
}

fn row(line: &str, width: usize) -> std::result::Result<Vec<f64>, RowFault<'_>> {
    let mut values = Vec::with_capacity(width.min(line.len()));
    for (index, word) in line.split_whitespace().enumerate() {
        values.push(parse_number(word).ok_or(RowFault::Word(index, word))?);
    }
    if values.len() == width { Ok(values) } else { Err(RowFault::Count(values.len())) }
}

/// Some exporters write a decimal comma.
fn parse_number(word: &str) -> Option<f64> {
    let value: f64 = word.parse().or_else(|_| word.replacen(',', ".", 1).parse()).ok()?;
    (value.abs() < MAX_VALUE).then_some(value)
}

/// The local transforms for one frame's channel values. Angles are in degrees.
fn pose(skeleton: &Skeleton, values: &[f64]) -> Pose {
    let mut values = values.iter();
    let local = |joint: &SkeletonJoint| {
        let mut translation = joint.offset;
        let mut rotation = Quat::identity();
        for (channel, &value) in joint.channels.iter().zip(values.by_ref()) {
            match *channel {
                Channel::Position(axis) => translation[axis] = value,
                Channel::Rotation(axis) => rotation *= turn(&Vec3::ith(axis, 1.0), value.to_radians()),
            }
        }
        transform(translation, rotation)
    };
    skeleton.joints.iter().map(local).collect()
}
