//! The names of the body parts that can bear weight.

use ballon_core::humanoid::Side::{self, Left, Right};
use ballon_core::humanoid::{BodySite, Extremity};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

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
    Head,
    Chest,
    Belly,
    Back,
    Pelvis,
    Seat,
    LeftShoulder,
    RightShoulder,
    LeftElbow,
    RightElbow,
    LeftForearm,
    RightForearm,
    LeftHip,
    RightHip,
    LeftThigh,
    RightThigh,
    LeftKnee,
    RightKnee,
    LeftShin,
    RightShin,
}

impl ContactLimb {
    pub(crate) fn foot(side: Side) -> Self {
        if side == Left { Self::LeftFoot } else { Self::RightFoot }
    }

    /// The foot or the hand that it is.
    pub(crate) fn extremity(self) -> Option<Extremity> {
        match self {
            Self::LeftFoot => Some(Extremity::Foot(Left)),
            Self::RightFoot => Some(Extremity::Foot(Right)),
            Self::LeftHand => Some(Extremity::Hand(Left)),
            Self::RightHand => Some(Extremity::Hand(Right)),
            _ => None,
        }
    }

    /// The sites on which it bears. A shin bears at the knee, as its other end is the foot's.
    pub(crate) fn sites(self) -> Vec<BodySite> {
        use BodySite::*;
        match self {
            Self::LeftFoot => Extremity::Foot(Left).sites(),
            Self::RightFoot => Extremity::Foot(Right).sites(),
            Self::LeftHand => Extremity::Hand(Left).sites(),
            Self::RightHand => Extremity::Hand(Right).sites(),
            Self::Head => vec![Head],
            Self::Chest => vec![Chest],
            Self::Belly => vec![Belly],
            Self::Back => vec![Chest, Belly],
            Self::Pelvis => vec![Pelvis, Hip(Left), Hip(Right)],
            Self::Seat => vec![Pelvis, Hip(Left), Hip(Right), Thigh(Left), Thigh(Right)],
            Self::LeftShoulder => vec![Shoulder(Left)],
            Self::RightShoulder => vec![Shoulder(Right)],
            Self::LeftElbow => vec![Elbow(Left)],
            Self::RightElbow => vec![Elbow(Right)],
            Self::LeftForearm => vec![Elbow(Left), Wrist(Left)],
            Self::RightForearm => vec![Elbow(Right), Wrist(Right)],
            Self::LeftHip => vec![Hip(Left)],
            Self::RightHip => vec![Hip(Right)],
            Self::LeftThigh => vec![Thigh(Left)],
            Self::RightThigh => vec![Thigh(Right)],
            Self::LeftKnee | Self::LeftShin => vec![Knee(Left)],
            Self::RightKnee | Self::RightShin => vec![Knee(Right)],
        }
    }
}
