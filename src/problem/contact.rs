//! `[[contact]]`: a correction to the inferred footprints.

use ballon_core::humanoid::{Extremity, Side};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::edits::Frames;

/// Corrects when a foot or a hand is down in the capture, before any edit is made.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "contact", extend("x-group" = "Motion", "x-problem" = "lingering-walk"))]
#[schemars(extend("examples" = [{ "limb": "left_foot", "frames": [10, 40] }]))]
#[non_exhaustive]
pub struct Contact {
    /// The foot or the hand.
    pub limb: ContactLimb,
    /// The frames that are corrected.
    pub frames: Frames,
    /// If true, it is down in just these frames, which adds a footprint or retimes those that they touch. If false, it is up in
    /// them, which trims, splits or removes footprints.
    #[serde(default = "is_down")]
    pub down: bool,
}

fn is_down() -> bool {
    true
}

impl Contact {
    /// `limb` is down in just these `frames`, or with `down` false it is up in them.
    pub fn new(limb: ContactLimb, frames: impl Into<Frames>, down: bool) -> Self {
        Self { limb, frames: frames.into(), down }
    }
}

/// A part of the body that can bear weight.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's name is its description")]
pub enum ContactLimb {
    LeftFoot,
    RightFoot,
    LeftHand,
    RightHand,
}

impl ContactLimb {
    pub(crate) fn foot(side: Side) -> Self {
        if side == Side::Left { Self::LeftFoot } else { Self::RightFoot }
    }

    pub(crate) fn extremity(self) -> Extremity {
        match self {
            Self::LeftFoot => Extremity::Foot(Side::Left),
            Self::RightFoot => Extremity::Foot(Side::Right),
            Self::LeftHand => Extremity::Hand(Side::Left),
            Self::RightHand => Extremity::Hand(Side::Right),
        }
    }
}
