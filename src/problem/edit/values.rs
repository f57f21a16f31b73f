//! Ranges of frames, and vectors in their spaces.

use std::fmt;
use std::ops::Range;

use ballon_core::error::{Place, Result};
use ballon_core::motion::geometry::Vec3;

use crate::problem::document::Value;
use crate::problem::table::{Field, Table, whole};

pub(super) const BODY_AXES: [&str; 3] = ["left", "up", "forward"];

/// Frame numbers as the user gives them, both included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Frames {
    pub first: i64,
    pub last: i64,
}

impl Frames {
    /// Two numbers, or one for a single frame.
    pub(in crate::problem) fn read(field: &Field<'_>) -> Result<Self> {
        let ends = match &field.node.value {
            Value::List(items) => items.iter().map(whole).collect(),
            _ => vec![whole(field.node); 2],
        };
        match ends[..] {
            [Some(first), Some(last)] if first <= last => Ok(Self { first, last }),
            _ => Err(field
                .wrong("the first and the last frame in rising order: [10, 120] in a file, or 10:120 after --frames")),
        }
    }

    /// Those of these frames that the user's `frames` cover, counted from the first: all of them by default.
    pub fn within(self, frames: Option<Self>, place: &Place) -> Result<Range<usize>> {
        let frames = frames.unwrap_or(self);
        if !frames.overlaps(self) {
            return Err(place
                .error(format!("frames {frames} miss those that are used"), format!("choose frames within {self}")));
        }
        Ok((frames.first.max(self.first) - self.first) as usize..(frames.last.min(self.last) - self.first) as usize + 1)
    }

    /// The user's numbers for `frames`, which are counted from the first of these.
    pub fn number(self, frames: &Range<usize>) -> Self {
        Self { first: self.first + frames.start as i64, last: self.first + frames.end as i64 - 1 }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.first <= other.last && other.first <= self.last
    }
}

impl fmt::Display for Frames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.first, self.last)
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Vector {
    /// Left, up and forward on the stage.
    Stage(Vec3),
    /// Left, up and forward of the way the character faces at that moment.
    Heading(Vec3),
    /// Along the file's axes.
    Clip(Vec3),
}

impl Vector {
    /// The vector under `key`, in the table's `space`; a missing one is `None`.
    pub(super) fn read(table: &Table<'_>, key: &str, unit: &str) -> Result<Option<Self>> {
        type Space = (fn(Vec3) -> Vector, [&'static str; 3]);
        const SPACES: [(&str, Space); 3] = [
            ("stage", (Vector::Stage, BODY_AXES)),
            ("heading", (Vector::Heading, BODY_AXES)),
            ("clip", (Vector::Clip, ["x", "y", "z"])),
        ];
        let (space, axes) = table.get("space", |field| field.choice(&SPACES))?.unwrap_or(SPACES[0].1);
        table.get(key, |field| Ok(space(field.vector(axes, unit)?)))
    }

    pub fn parts(self) -> Vec3 {
        let (Self::Stage(parts) | Self::Heading(parts) | Self::Clip(parts)) = self;
        parts
    }

    /// `parts` in this vector's space, each with its key, in the order in which users write them.
    pub fn named(self, parts: &Vec3) -> [(&'static str, f64); 3] {
        match self {
            Self::Clip(_) => [("x", parts.x), ("y", parts.y), ("z", parts.z)],
            _ => [("forward", parts.z), ("left", parts.x), ("up", parts.y)],
        }
    }
}
