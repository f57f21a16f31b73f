//! Biovision hierarchy files.
//!
//! Rotation channels are intrinsic Euler angles, in the order listed. A position channel
//! replaces that coordinate of the joint's `OFFSET`, as in Blender.

mod load;
mod read;
mod write;

pub(super) use load::load;
pub use read::read;
pub use write::{Writer, write, write_near};

use ballon_core::motion::Channel;

const CHANNELS: [(&str, Channel); 6] = [
    ("Xposition", Channel::Position(0)),
    ("Yposition", Channel::Position(1)),
    ("Zposition", Channel::Position(2)),
    ("Xrotation", Channel::Rotation(0)),
    ("Yrotation", Channel::Rotation(1)),
    ("Zrotation", Channel::Rotation(2)),
];

/// Each frame's channel values, as written in the file.
#[derive(Debug, Clone, Default)]
pub struct ChannelRows(Vec<Vec<f64>>);

impl ChannelRows {
    pub fn get(&self, frame: usize) -> Option<&[f64]> {
        self.0.get(frame).map(Vec::as_slice).filter(|row| !row.is_empty())
    }

    pub fn keep_first(&mut self, frames: usize) {
        self.0.truncate(frames);
    }

    pub fn drop_first(&mut self, frames: usize) {
        self.0.drain(..self.0.len().min(frames));
    }
}

#[cfg(test)]
mod tests;
