//! The values that several keys take: ranges of frames, and vectors in their spaces.

use std::borrow::Cow;
use std::fmt;
use std::ops::{Range, RangeInclusive};

use ballon_core::error::{Place, Result};
use ballon_core::motion::geometry::Vec3;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

/// Frames as the user numbers them, with both ends included.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "WrittenFrames", into = "WrittenFrames")]
pub struct Frames {
    /// The first frame's number.
    pub first: i64,
    /// The last frame's number.
    pub last: i64,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum WrittenFrames {
    One(i64),
    Range([i64; 2]),
}

impl From<WrittenFrames> for Frames {
    fn from(written: WrittenFrames) -> Self {
        match written {
            WrittenFrames::One(frame) => Self { first: frame, last: frame },
            WrittenFrames::Range([first, last]) => Self { first, last },
        }
    }
}

impl From<Frames> for WrittenFrames {
    fn from(frames: Frames) -> Self {
        Self::Range([frames.first, frames.last])
    }
}

impl From<RangeInclusive<i64>> for Frames {
    fn from(range: RangeInclusive<i64>) -> Self {
        Self { first: *range.start(), last: *range.end() }
    }
}

impl JsonSchema for Frames {
    fn schema_name() -> Cow<'static, str> {
        "Frames".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "format": "frames",
            "type": ["integer", "array"],
            "items": { "type": "integer" },
            "minItems": 2,
            "maxItems": 2,
        })
    }
}

impl Frames {
    /// The indices, counted from the first of these frames, of those that `frames` cover: all of them by default.
    pub(crate) fn within(self, frames: Option<Self>, place: &Place) -> Result<Range<usize>> {
        let frames = frames.unwrap_or(self);
        if !frames.overlaps(self) {
            return Err(place
                .error(format!("frames {frames} miss those that are used"), format!("choose frames within {self}")));
        }
        Ok((frames.first.max(self.first) - self.first) as usize..(frames.last.min(self.last) - self.first) as usize + 1)
    }

    /// The user's numbers for `indices`, which are counted from the first of these frames.
    pub(crate) fn number(self, indices: &Range<usize>) -> Self {
        Self { first: self.first + indices.start as i64, last: self.first + indices.end as i64 - 1 }
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.first <= other.last && other.first <= self.last
    }

    /// Whether two edits act in some frame together. One with no frames acts in all.
    pub(super) fn are_at_once(a: Option<Self>, b: Option<Self>) -> bool {
        a.zip(b).is_none_or(|(a, b)| a.overlaps(b))
    }
}

impl fmt::Display for Frames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.first, self.last)
    }
}

/// A name, or a whole number that stands for one.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum NameOrNumber {
    Name(String),
    Number(i64),
}

impl fmt::Display for NameOrNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => name.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

/// The axes along which an edit's vectors are given.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum VectorSpace {
    /// Forward is the way that the clip travels.
    #[default]
    Stage,
    /// Forward is the way that the hips face at that moment.
    Heading,
    /// The file's own x, y and z.
    Clip,
}

impl VectorSpace {
    /// The names of a vector's parts, in the order in which users write them.
    pub(crate) fn axes(self) -> [&'static str; 3] {
        match self {
            Self::Clip => ["x", "y", "z"],
            Self::Stage | Self::Heading => ["forward", "left", "up"],
        }
    }

    /// Each of a vector's `parts`, with its name in this space.
    pub(crate) fn named(self, parts: &Vec3) -> [(&'static str, f64); 3] {
        let values = if self == Self::Clip { [parts.x, parts.y, parts.z] } else { [parts.z, parts.x, parts.y] };
        std::array::from_fn(|axis| (self.axes()[axis], values[axis]))
    }
}

/// A vector whose missing parts are 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("format" = "vector"))]
pub struct Vector {
    #[schemars(range(min = -1e5, max = 1e5))]
    forward: Option<f64>,
    #[schemars(range(min = -1e5, max = 1e5))]
    left: Option<f64>,
    #[schemars(range(min = -1e5, max = 1e5))]
    up: Option<f64>,
    #[schemars(range(min = -1e5, max = 1e5))]
    x: Option<f64>,
    #[schemars(range(min = -1e5, max = 1e5))]
    y: Option<f64>,
    #[schemars(range(min = -1e5, max = 1e5))]
    z: Option<f64>,
}

impl Vector {
    /// A vector on the stage, or by the heading.
    pub fn new(forward: f64, left: f64, up: f64) -> Self {
        Self { forward: Some(forward), left: Some(left), up: Some(up), ..Self::default() }
    }

    /// A vector along the file's axes, for [`VectorSpace::Clip`].
    pub fn xyz(x: f64, y: f64, z: f64) -> Self {
        Self { x: Some(x), y: Some(y), z: Some(z), ..Self::default() }
    }

    /// Its parts as x, y and z, which are also left, up and forward.
    pub(crate) fn parts(self) -> Vec3 {
        Vec3::from([self.left.or(self.x), self.up.or(self.y), self.forward.or(self.z)].map(Option::unwrap_or_default))
    }

    /// The name of a part that it gives and that `space` does not have.
    pub(crate) fn foreign_axis(self, space: VectorSpace) -> Option<&'static str> {
        let (other, parts) = match space {
            VectorSpace::Clip => (VectorSpace::Stage, [self.forward, self.left, self.up]),
            VectorSpace::Stage | VectorSpace::Heading => (VectorSpace::Clip, [self.x, self.y, self.z]),
        };
        other.axes().into_iter().zip(parts).find_map(|(axis, part)| part.map(|_| axis))
    }
}
