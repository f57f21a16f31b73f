//! The names by which edits choose feet, limbs, segments and groups of joints.

// Each variant's name is its description.
#![allow(missing_docs)]

use ballon_core::humanoid::Side::{self, Left, Right};
use ballon_core::humanoid::{Humanoid, Part};
use ballon_realtime::Group;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const LEFT: &[Side] = &[Left];
const RIGHT: &[Side] = &[Right];
const BOTH: &[Side] = &[Left, Right];

fn intersect<T: PartialEq>(a: &[T], b: &[T]) -> bool {
    a.iter().any(|item| b.contains(item))
}

/// One foot, or both.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FootChoice {
    Left,
    Right,
    Both,
}

impl FootChoice {
    pub(crate) fn of(side: Side) -> Self {
        if side == Side::Left { Self::Left } else { Self::Right }
    }

    /// `None` for both.
    pub(crate) fn side(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| Self::of(side) == self)
    }

    pub(super) fn includes(self, side: Side) -> bool {
        !matches!((self, side), (Self::Left, Right) | (Self::Right, Left))
    }
}

/// One limb, or a pair.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LimbChoice {
    LeftLeg,
    RightLeg,
    Legs,
    LeftArm,
    RightArm,
    Arms,
}

impl LimbChoice {
    pub(super) fn is_leg(self) -> bool {
        matches!(self, Self::LeftLeg | Self::RightLeg | Self::Legs)
    }

    pub(super) fn sides(self) -> &'static [Side] {
        match self {
            Self::LeftLeg | Self::LeftArm => LEFT,
            Self::RightLeg | Self::RightArm => RIGHT,
            Self::Legs | Self::Arms => BOTH,
        }
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        self.is_leg() == other.is_leg() && intersect(self.sides(), other.sides())
    }
}

/// One segment of the body, or several.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SegmentChoice {
    Head,
    Chest,
    Belly,
    Pelvis,
    Trunk,
    LeftUpperArm,
    RightUpperArm,
    UpperArms,
    LeftForearm,
    RightForearm,
    Forearms,
    LeftHand,
    RightHand,
    Hands,
    LeftThigh,
    RightThigh,
    Thighs,
    LeftShank,
    RightShank,
    Shanks,
    LeftFoot,
    RightFoot,
    Feet,
}

impl SegmentChoice {
    pub(super) fn parts(self) -> &'static [Part] {
        use Part::{Foot, Forearm, Hand, Head, LowerTrunk, MiddleTrunk, Shank, Thigh, UpperArm, UpperTrunk};
        match self {
            Self::Head => &[Head],
            Self::Chest => &[UpperTrunk],
            Self::Belly => &[MiddleTrunk],
            Self::Pelvis => &[LowerTrunk],
            Self::Trunk => &[UpperTrunk, MiddleTrunk, LowerTrunk],
            Self::LeftUpperArm => &[UpperArm(Left)],
            Self::RightUpperArm => &[UpperArm(Right)],
            Self::UpperArms => &[UpperArm(Left), UpperArm(Right)],
            Self::LeftForearm => &[Forearm(Left)],
            Self::RightForearm => &[Forearm(Right)],
            Self::Forearms => &[Forearm(Left), Forearm(Right)],
            Self::LeftHand => &[Hand(Left)],
            Self::RightHand => &[Hand(Right)],
            Self::Hands => &[Hand(Left), Hand(Right)],
            Self::LeftThigh => &[Thigh(Left)],
            Self::RightThigh => &[Thigh(Right)],
            Self::Thighs => &[Thigh(Left), Thigh(Right)],
            Self::LeftShank => &[Shank(Left)],
            Self::RightShank => &[Shank(Right)],
            Self::Shanks => &[Shank(Left), Shank(Right)],
            Self::LeftFoot => &[Foot(Left)],
            Self::RightFoot => &[Foot(Right)],
            Self::Feet => &[Foot(Left), Foot(Right)],
        }
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        intersect(self.parts(), other.parts())
    }
}

/// A group of the body's joints.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum JointGroup {
    All,
    Waist,
    Legs,
    LeftLeg,
    RightLeg,
    Hips,
    Knees,
    Ankles,
    Arms,
    LeftArm,
    RightArm,
    Shoulders,
    Elbows,
}

#[derive(Clone, Copy, PartialEq)]
enum Articulation {
    Hip,
    Knee,
    Ankle,
    Shoulder,
    Elbow,
    Waist,
}

impl JointGroup {
    fn members(self) -> (&'static [Articulation], &'static [Side]) {
        use Articulation::{Ankle, Elbow, Hip, Knee, Shoulder, Waist};
        match self {
            Self::All => (&[Hip, Knee, Ankle, Shoulder, Elbow, Waist], BOTH),
            Self::Waist => (&[Waist], BOTH),
            Self::Legs => (&[Hip, Knee, Ankle], BOTH),
            Self::LeftLeg => (&[Hip, Knee, Ankle], LEFT),
            Self::RightLeg => (&[Hip, Knee, Ankle], RIGHT),
            Self::Hips => (&[Hip], BOTH),
            Self::Knees => (&[Knee], BOTH),
            Self::Ankles => (&[Ankle], BOTH),
            Self::Arms => (&[Shoulder, Elbow], BOTH),
            Self::LeftArm => (&[Shoulder, Elbow], LEFT),
            Self::RightArm => (&[Shoulder, Elbow], RIGHT),
            Self::Shoulders => (&[Shoulder], BOTH),
            Self::Elbows => (&[Elbow], BOTH),
        }
    }

    pub(crate) fn joints(self, body: &Humanoid) -> Vec<usize> {
        use Articulation::{Ankle, Elbow, Hip, Knee, Shoulder, Waist};
        let rig = &body.rig;
        let (articulations, sides) = self.members();
        let limbs = sides.iter().flat_map(|side| {
            let leg = &rig.legs[side.index()];
            let arm = &rig.arms[side.index()];
            [(Hip, leg.root), (Knee, leg.middle), (Ankle, leg.end), (Shoulder, arm.root), (Elbow, arm.middle)]
        });
        let all = limbs.chain(rig.waist().map(|waist| (Waist, waist)));
        let chosen = all.filter(|(articulation, _)| articulations.contains(articulation));
        chosen.flat_map(|(_, joint)| body.articulation_of(joint)).collect()
    }

    pub(super) fn is_one_leg(self) -> bool {
        matches!(self, Self::LeftLeg | Self::RightLeg)
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        intersect(self.members().0, other.members().0) && intersect(self.members().1, other.members().1)
    }
}

/// A part of the body with every joint in it, fingers and toes too.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BodyGroup {
    All,
    UpperBody,
    Spine,
    Head,
    Arms,
    LeftArm,
    RightArm,
    Legs,
    LeftLeg,
    RightLeg,
}

impl BodyGroup {
    /// The blender's groups that it covers.
    pub(crate) fn groups(self) -> &'static [Group] {
        use Group::{Head, LeftArm, LeftLeg, RightArm, RightLeg, Spine};
        match self {
            Self::All => &Group::ALL,
            Self::UpperBody => &[Spine, Head, LeftArm, RightArm],
            Self::Spine => &[Spine],
            Self::Head => &[Head],
            Self::Arms => &[LeftArm, RightArm],
            Self::LeftArm => &[LeftArm],
            Self::RightArm => &[RightArm],
            Self::Legs => &[LeftLeg, RightLeg],
            Self::LeftLeg => &[LeftLeg],
            Self::RightLeg => &[RightLeg],
        }
    }
}
