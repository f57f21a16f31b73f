//! The body parts that the user has named, and how they take the place of those that were found.

use super::Side;
use super::rig::Limb;
use super::tree::LimbSearch;

/// Every part that can be named: the trunk's, and then each side's arm and leg from the body outward.
pub const PARTS: [&str; 18] = [
    "pelvis",
    "waist",
    "chest",
    "head",
    "left_shoulder",
    "left_elbow",
    "left_hand",
    "left_hip",
    "left_knee",
    "left_ankle",
    "left_toes",
    "right_shoulder",
    "right_elbow",
    "right_hand",
    "right_hip",
    "right_knee",
    "right_ankle",
    "right_toes",
];

/// A joint for any of [`PARTS`].
#[derive(Debug, Clone, Copy, Default)]
pub struct GivenParts(pub [Option<usize>; PARTS.len()]);

/// Why no body could be made of a skeleton.
#[derive(Debug)]
pub enum RigFault {
    /// What the skeleton lacks.
    Lack(String),
    /// The given part that does not fit, and what it must be.
    Part(&'static str, &'static str),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum LimbPair {
    Arms,
    Legs,
}

impl LimbPair {
    pub fn name(self) -> &'static str {
        ["arms", "legs"][self as usize]
    }

    /// The index in [`PARTS`] of the limb's root on `side`.
    fn first(self, side: Side) -> usize {
        4 + 7 * side.index() + 3 * self as usize
    }
}

impl GivenParts {
    /// The joints that are given for either limb of `pair`, toes aside.
    pub(super) fn joints(&self, pair: LimbPair) -> impl Iterator<Item = usize> + '_ {
        Side::BOTH.into_iter().flat_map(move |side| self.0[pair.first(side)..][..3].iter().copied().flatten())
    }

    pub(super) fn limbs_only(mut self) -> Self {
        self.0[..LimbPair::Arms.first(Side::Left)].fill(None);
        self
    }

    /// The joint that is given for `part`, if any. One that does not satisfy `fits` is an error, which says that it must be `wanted`.
    pub(super) fn checked(
        &self,
        part: &'static str,
        wanted: &'static str,
        fits: impl Fn(usize) -> bool,
    ) -> Result<Option<usize>, RigFault> {
        match PARTS.iter().zip(self.0).find_map(|(name, joint)| joint.filter(|_| *name == part)) {
            Some(joint) if !fits(joint) => Err(RigFault::Part(part, wanted)),
            joint => Ok(joint),
        }
    }

    /// The left and the right limb: as given, and otherwise as `found`.
    pub(super) fn pair(
        &self,
        pair: LimbPair,
        tree: &LimbSearch<'_>,
        found: Option<[Limb; 2]>,
    ) -> Result<Option<[Limb; 2]>, RigFault> {
        let first = |side: Side| pair.first(side);
        let [left, right] = Side::BOTH.map(|side| self.limb(first(side), tree, found, side));
        let other = |given: Limb, side: Side| {
            // If the given limb is not one of those that were found, neither is its counterpart likely to be.
            let is_apart = |limb: &Limb| !tree.in_line(limb.root, given.root);
            let found = found.map(|found| [found[side.index()], found[side.other().index()]]);
            let partner = found.and_then(|found| found.into_iter().find(is_apart));
            if found.is_some_and(|found| !found.iter().all(is_apart)) {
                partner
            } else {
                tree.counterpart(&given).or(partner)
            }
        };
        let limbs = match (left?, right?) {
            (Some(left), Some(right)) if tree.in_line(left.root, right.root) => {
                return Err(RigFault::Part(self.first_given(first(Side::Right)), "in another limb than the left one"));
            }
            (Some(left), Some(right)) => Some([left, right]),
            (Some(left), None) => other(left, Side::Right).map(|right| [left, right]),
            (None, Some(right)) => other(right, Side::Left).map(|left| [left, right]),
            (None, None) => found,
        };
        let Some(mut limbs) = limbs else { return Ok(None) };
        for (side, leg) in Side::BOTH.into_iter().zip(&mut limbs).filter(|_| pair == LimbPair::Legs) {
            // An end site cannot turn, but the one at the ball of the foot stands for the ball.
            let turns = |toes: usize| !tree.skeleton.joints[toes].rotation_axes().is_empty();
            let is_ball = |toes: usize| leg.beyond[0].is_some_and(|ball| tree.coincide(ball, toes));
            let can_be_toes = |toes: usize| tree.is_bone(leg.end, toes) && (turns(toes) || is_ball(toes));
            let toes = self.checked(PARTS[first(side) + 3], "a joint beyond the ankle that turns", can_be_toes)?;
            *leg = tree.limb([leg.root, leg.middle, leg.end], toes.filter(|&toes| turns(toes)).or(leg.beyond[0]));
        }
        Ok(Some(limbs))
    }

    /// The first arm part that is given, or else the first leg part: the one that an error names when the arms and the legs overlap.
    pub(super) fn any_limb(&self) -> Option<&'static str> {
        [4, 11, 7, 14]
            .into_iter()
            .flat_map(|first| first..first + 3)
            .find(|&part| self.0[part].is_some())
            .map(|part| PARTS[part])
    }

    fn first_given(&self, from: usize) -> &'static str {
        PARTS[(from..from + 3).find(|&part| self.0[part].is_some()).unwrap_or(from)]
    }

    /// The limb whose three parts start at `first`. Any that is not given comes from a limb that has the others.
    fn limb(
        &self,
        first: usize,
        tree: &LimbSearch<'_>,
        found: Option<[Limb; 2]>,
        side: Side,
    ) -> Result<Option<Limb>, RigFault> {
        let given: [Option<usize>; 3] = std::array::from_fn(|index| self.0[first + index]);
        if given == [None; 3] {
            return Ok(None);
        }
        let own = found.map(|found| found[side.index()]);
        let known: Vec<[usize; 3]> =
            (own.into_iter().chain(tree.limbs().into_iter().chain(tree.chains()).map(|(limb, _)| limb)))
                .map(|limb| [limb.root, limb.middle, limb.end])
                .collect();
        let filled = |joints: &[usize; 3]| std::array::from_fn(|index| given[index].unwrap_or(joints[index]));
        let agreeing = known.iter().copied().filter(|joints| filled(joints) == *joints);
        let mut choices = agreeing.chain(known.iter().chain(&[[0; 3]]).map(filled));
        let joints =
            choices.find(|&[root, middle, end]| root > 0 && tree.is_bone(root, middle) && tree.is_bone(middle, end));
        let fault =
            || RigFault::Part(self.first_given(first), "one of three joints in a row, each a bone beyond the last");
        joints.map(|joints| Some(tree.limb(joints, None))).ok_or_else(fault)
    }
}
