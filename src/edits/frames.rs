//! Frames as the user and the file number them. A `usize` is always an index into a clip in memory, which may be cropped or
//! a window, and the two are converted only here and in `numbering`.

use std::borrow::Cow;
use std::fmt;
use std::ops::{Range, RangeInclusive};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

/// A frame's number in keys, messages and reports. It converts to and from `i64`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct FrameNumber(i64);

impl FrameNumber {
    pub(crate) const ZERO: Self = Self(0);

    /// The number of the frame at `index`, in a clip whose first frame has this number.
    pub(crate) fn after(self, index: usize) -> Self {
        Self(self.0 + index as i64)
    }

    /// The same for an `index` that lies between frames, as a time map holds it.
    pub(crate) fn fractional(self, index: f64) -> f64 {
        self.0 as f64 + index
    }

    /// The same for a range of `indices`.
    pub(crate) fn number(self, indices: &Range<usize>) -> Frames {
        Frames { first: self.after(indices.start), last: Self(self.after(indices.end).0 - 1) }
    }
}

impl From<i64> for FrameNumber {
    fn from(number: i64) -> Self {
        Self(number)
    }
}

impl From<FrameNumber> for i64 {
    fn from(number: FrameNumber) -> Self {
        number.0
    }
}

impl fmt::Display for FrameNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Frames as the user numbers them, with both ends included. `(10..=40).into()` makes one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "WrittenFrames", into = "WrittenFrames")]
pub struct Frames {
    /// The first frame's number.
    pub first: FrameNumber,
    /// The last frame's number.
    pub last: FrameNumber,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum WrittenFrames {
    One(FrameNumber),
    Range([FrameNumber; 2]),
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
        Self { first: FrameNumber(*range.start()), last: FrameNumber(*range.end()) }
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
    pub(crate) fn count(self) -> usize {
        usize::try_from(self.last.0 - self.first.0 + 1).unwrap_or(0)
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        self.first <= other.first && other.last <= self.last
    }

    /// The indices, counted from the first of these frames, of those that `other` covers too.
    pub(crate) fn indices(self, other: Self) -> Range<usize> {
        let shared = Self { first: other.first.max(self.first), last: other.last.min(self.last) };
        let start = (shared.first.0 - self.first.0) as usize;
        start..start + shared.count()
    }

    /// The numbers of `indices`, which are counted from the first of these frames.
    pub(crate) fn number(self, indices: &Range<usize>) -> Self {
        self.first.number(indices)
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
