//! The AMC reader.

use ballon_core::error::{Place, Result};
use ballon_core::motion::geometry::Vec3;
use ballon_core::motion::{AnimationClip, Channel, Pose};

use super::asf::{AsfSkeleton, compose};
use super::{DEFAULT_RATE, FIX_LINE, TextLine, lines};
use crate::{Extent, ReadRequest, Selection, limits};

/// The frames that `request` selects. Of the others, only the numbers are checked.
pub(super) fn read(
    text: &str,
    asf: &AsfSkeleton,
    request: &ReadRequest<'_>,
    warnings: &mut Vec<String>,
) -> Result<(AnimationClip, Selection)> {
    let ReadRequest { origin, fps, .. } = *request;
    let frames = text.lines().filter_map(frame_number).count();
    limits::check_frames(frames, asf.skeleton.joints.len(), &Place::named(origin))?;
    let mut numbering = Numbering::default();
    let rest: Pose = asf.skeleton.joints.iter().map(|joint| joint.offset.into()).collect();
    let mut poses: Vec<Pose> = Vec::new();
    let mut rate = DEFAULT_RATE;
    let mut radians_per_unit = asf.radians_per_unit;
    // The line that opened the frame, and which bones it has listed.
    let mut open: Option<(TextLine<'_>, Vec<bool>)> = None;
    let mut selection: Option<Selection> = None;
    let mut frames_seen = 0;
    for line in lines(text, origin) {
        match line.key.as_str() {
            ":radians" => radians_per_unit = 1.0,
            ":degrees" => radians_per_unit = 1_f64.to_radians(),
            ":samples-per-second" => {
                let stated = Some(line.numbers(1)?[0]).filter(|rate| (0.1..=1e4).contains(rate));
                rate = stated.ok_or_else(|| line.place().error("the rate is out of range", FIX_LINE))?;
            }
            key if key.starts_with(':') => {}
            _ if frame_number(line.text).is_some() => {
                numbering.advance(&line)?;
                check_complete(open.take(), asf)?;
                if frames_seen == 0 {
                    selection =
                        Some(request.selection(Extent::new(&asf.skeleton, frames, fps.unwrap_or(rate).recip()))?);
                }
                if selection.as_ref().is_some_and(|selection| selection.frames.contains(&frames_seen)) {
                    open = Some((line, vec![false; asf.bones.len()]));
                    poses.push(rest.clone());
                }
                frames_seen += 1;
            }
            _ if frames_seen > 0 && open.is_none() => {}
            name => {
                let (Some(pose), Some((_, listed))) = (poses.last_mut(), &mut open) else {
                    return Err(line
                        .place()
                        .error("found this where a frame's number should be", "check that this is an AMC file"));
                };
                let index = asf.bone(name, &line)?;
                let bone = &asf.bones[index];
                if std::mem::replace(&mut listed[index], true) {
                    return Err(line.place().error(format!("`{}` is listed twice in this frame", bone.name), FIX_LINE));
                } else if line.values.len() != bone.values.len() {
                    let message =
                        format!("`{}` has {} numbers for {} freedoms", bone.name, line.values.len(), bone.values.len());
                    return Err(line
                        .place()
                        .error(message, "mend that line, or check that the ASF file is this clip's own"));
                }
                let (mut moved, mut turns) = (Vec3::zeros(), Vec::new());
                for (channel, value) in bone.values.iter().zip(line.numbers(bone.values.len())?) {
                    match *channel {
                        Channel::Position(axis) => moved[axis] = value,
                        Channel::Rotation(axis) => turns.push((axis, radians_per_unit * value)),
                    }
                }
                let Some(joint) = bone.joint.map(|joint| &mut pose[joint]) else { continue };
                joint.rotation = bone.axis * compose(turns.into_iter()) * bone.axis.inverse();
                joint.translation.vector =
                    if index == 0 { moved } else { joint.translation.vector + bone.axis * moved };
            }
        }
    }
    check_complete(open, asf)?;
    let Some(selection) = selection.filter(|_| !poses.is_empty()) else {
        return Err(Place::named(origin).error("the file has no frames", "check that this is an AMC file"));
    };
    if let Some(step) = numbering.step.filter(|step| *step > 1 && fps.is_none()) {
        rate /= step as f64;
        warnings.push(format!(
            "the frame numbers of {origin} rise by {step}, so it is read at {rate} frames a second; `fps` sets another rate"
        ));
    }
    Ok((AnimationClip { skeleton: asf.skeleton.clone(), frame_time: fps.unwrap_or(rate).recip(), poses }, selection))
}

/// The number on a line that opens a frame.
fn frame_number(line: &str) -> Option<i64> {
    line.split('#').next()?.trim().parse().ok()
}

/// The frames' numbers so far. They may start anywhere, and must rise in even steps.
#[derive(Default)]
struct Numbering {
    last: Option<i64>,
    step: Option<i64>,
}

impl Numbering {
    fn advance(&mut self, line: &TextLine<'_>) -> Result<()> {
        let number = frame_number(line.text);
        let (Some(last), Some(number)) = (std::mem::replace(&mut self.last, number), number) else { return Ok(()) };
        let rise = number.saturating_sub(last);
        if rise <= 0 {
            let message = format!("frame {number} follows frame {last}, so the numbers repeat or start again");
            return Err(line.place().error(message, "keep one take in each file, or number its frames in order"));
        }
        let step = *self.step.get_or_insert(rise);
        if rise != step {
            let message = format!("frame {number} follows frame {last}, but the numbers before rise by {step}");
            return Err(line.place().error(message, "restore the missing frames, or cut the file in two at the gap"));
        }
        Ok(())
    }
}

/// Refuses a frame that leaves out a bone that can move.
fn check_complete(frame: Option<(TextLine<'_>, Vec<bool>)>, asf: &AsfSkeleton) -> Result<()> {
    let Some((line, listed)) = frame else { return Ok(()) };
    match asf.bones.iter().zip(listed).find(|(bone, listed)| !listed && !bone.values.is_empty() && bone.joint.is_some())
    {
        Some((bone, _)) => Err(line.place().error(format!("this frame leaves out `{}`", bone.name), FIX_LINE)),
        None => Ok(()),
    }
}
