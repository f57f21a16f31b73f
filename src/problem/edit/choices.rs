//! The names by which edits choose limbs, segments and groups of joints.

use ballon_core::humanoid::Side::{self, Left, Right};
use ballon_core::humanoid::{Part, Rig};

fn sides(side: Option<Side>) -> impl Iterator<Item = Side> {
    Side::BOTH.into_iter().filter(move |each| side.is_none_or(|chosen| chosen == *each))
}

fn share_a_side(a: Option<Side>, b: Option<Side>) -> bool {
    a.zip(b).is_none_or(|(a, b)| a == b)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct LimbChoice {
    pub legs: bool,
    /// With none, both.
    pub side: Option<Side>,
}

impl LimbChoice {
    pub(super) const NAMES: [(&'static str, Self); 6] = [
        ("left_leg", Self { legs: true, side: Some(Left) }),
        ("right_leg", Self { legs: true, side: Some(Right) }),
        ("legs", Self { legs: true, side: None }),
        ("left_arm", Self { legs: false, side: Some(Left) }),
        ("right_arm", Self { legs: false, side: Some(Right) }),
        ("arms", Self { legs: false, side: None }),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(_, choice)| *choice == self).map_or("", |(name, _)| name)
    }

    pub fn sides(self) -> impl Iterator<Item = Side> {
        sides(self.side)
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        self.legs == other.legs && share_a_side(self.side, other.side)
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct SegmentChoice(&'static [Part]);

impl SegmentChoice {
    pub(super) const NAMES: [(&'static str, Self); 23] = {
        use Part::{Foot, Forearm, Hand, Head, LowerTrunk, MiddleTrunk, Shank, Thigh, UpperArm, UpperTrunk};
        [
            ("head", Self(&[Head])),
            ("chest", Self(&[UpperTrunk])),
            ("belly", Self(&[MiddleTrunk])),
            ("pelvis", Self(&[LowerTrunk])),
            ("trunk", Self(&[UpperTrunk, MiddleTrunk, LowerTrunk])),
            ("left_upper_arm", Self(&[UpperArm(Left)])),
            ("right_upper_arm", Self(&[UpperArm(Right)])),
            ("upper_arms", Self(&[UpperArm(Left), UpperArm(Right)])),
            ("left_forearm", Self(&[Forearm(Left)])),
            ("right_forearm", Self(&[Forearm(Right)])),
            ("forearms", Self(&[Forearm(Left), Forearm(Right)])),
            ("left_hand", Self(&[Hand(Left)])),
            ("right_hand", Self(&[Hand(Right)])),
            ("hands", Self(&[Hand(Left), Hand(Right)])),
            ("left_thigh", Self(&[Thigh(Left)])),
            ("right_thigh", Self(&[Thigh(Right)])),
            ("thighs", Self(&[Thigh(Left), Thigh(Right)])),
            ("left_shank", Self(&[Shank(Left)])),
            ("right_shank", Self(&[Shank(Right)])),
            ("shanks", Self(&[Shank(Left), Shank(Right)])),
            ("left_foot", Self(&[Foot(Left)])),
            ("right_foot", Self(&[Foot(Right)])),
            ("feet", Self(&[Foot(Left), Foot(Right)])),
        ]
    };

    pub fn contains(self, part: Part) -> bool {
        self.0.contains(&part)
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        self.0.iter().any(|&part| other.contains(part))
    }
}

/// Kinds of joint, as bits, on one side or on both.
#[derive(Debug, Clone, Copy)]
pub(crate) struct JointGroup(u8, Option<Side>);

impl JointGroup {
    const HIP: u8 = 1;
    const KNEE: u8 = 2;
    const ANKLE: u8 = 4;
    const SHOULDER: u8 = 8;
    const ELBOW: u8 = 16;
    const WAIST: u8 = 32;
    const LEG: u8 = Self::HIP | Self::KNEE | Self::ANKLE;
    const ARM: u8 = Self::SHOULDER | Self::ELBOW;

    pub(super) const NAMES: [(&'static str, Self); 13] = [
        ("all", Self(Self::LEG | Self::ARM | Self::WAIST, None)),
        ("waist", Self(Self::WAIST, None)),
        ("legs", Self(Self::LEG, None)),
        ("left_leg", Self(Self::LEG, Some(Left))),
        ("right_leg", Self(Self::LEG, Some(Right))),
        ("hips", Self(Self::HIP, None)),
        ("knees", Self(Self::KNEE, None)),
        ("ankles", Self(Self::ANKLE, None)),
        ("arms", Self(Self::ARM, None)),
        ("left_arm", Self(Self::ARM, Some(Left))),
        ("right_arm", Self(Self::ARM, Some(Right))),
        ("shoulders", Self(Self::SHOULDER, None)),
        ("elbows", Self(Self::ELBOW, None)),
    ];

    pub fn joints(self, rig: &Rig) -> Vec<usize> {
        let limbs = sides(self.1).flat_map(|side| {
            let (leg, arm) = (&rig.legs[side.index()], &rig.arms[side.index()]);
            [
                (Self::HIP, leg.root),
                (Self::KNEE, leg.middle),
                (Self::ANKLE, leg.end),
                (Self::SHOULDER, arm.root),
                (Self::ELBOW, arm.middle),
            ]
        });
        let all = limbs.chain(rig.waist().map(|waist| (Self::WAIST, waist)));
        all.filter(|(kind, _)| self.0 & kind != 0).map(|(_, joint)| joint).collect()
    }

    pub fn is_one_leg(self) -> bool {
        self.0 & Self::LEG != 0 && self.1.is_some()
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0 && share_a_side(self.1, other.1)
    }
}
