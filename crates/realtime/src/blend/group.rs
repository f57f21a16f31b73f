//! The groups of joints for which an action has priorities.

use ballon_core::humanoid::Limb;

use crate::frame::require;
use crate::normalised::NormalisedSkeleton;
use crate::{AdapterError, lumped};

pub(super) const GROUPS: usize = 6;

/// Joints that are blended alike. The pelvis and the travel go with the two legs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Group {
    /// From the hip to the toes.
    LeftLeg,
    /// From the hip to the toes.
    RightLeg,
    /// From the collarbone to the fingers.
    LeftArm,
    /// From the collarbone to the fingers.
    RightArm,
    /// From above the pelvis to the chest.
    Spine,
    /// With the neck.
    Head,
}

impl Group {
    #[doc(hidden)]
    pub const ALL: [Self; GROUPS] =
        [Self::LeftLeg, Self::RightLeg, Self::LeftArm, Self::RightArm, Self::Spine, Self::Head];
}

/// An action's claim on each [`Group`]. The actions that run share a group in proportion to their priorities, and 0 leaves it alone.
#[derive(Debug, Clone, Copy, PartialEq)]
#[must_use]
pub struct Priorities(pub(super) [f32; GROUPS]);

impl Priorities {
    /// The same `priority` for every group.
    pub fn all(priority: f32) -> Self {
        Self([priority; GROUPS])
    }

    /// With another `priority` for `group`.
    pub fn with(mut self, group: Group, priority: f32) -> Self {
        self.0[group as usize] = priority;
        self
    }

    pub(super) fn check(&self) -> Result<(), AdapterError> {
        require(self.0.iter().all(|priority| (0.0..=1e9).contains(priority)), "a priority must be from 0 to 1e9")
    }
}

impl NormalisedSkeleton {
    /// Each joint's group. The pelvis, and what does not hang from it, has none.
    pub fn groups(&self) -> Vec<Option<Group>> {
        let (skeleton, rig) = (&self.skeleton, &self.body.rig);
        let limbs = lumped::limbs_of(rig);
        // A limb starts at the highest joint from which nothing else of the body hangs.
        let start = |limb: &Limb| {
            let others = limbs.iter().map(|other| other.root).filter(|&root| root != limb.root).chain(rig.head);
            let is_own = |joint: &usize| !others.clone().any(|other| skeleton.descends(other, *joint));
            skeleton.lineage(limb.root).take_while(is_own).last()
        };
        let limb_starts = Group::ALL.into_iter().zip(limbs.map(start));
        let starts: Vec<_> = limb_starts.chain([(Group::Head, self.body.neck(skeleton))]).collect();
        let group = |joint: usize| {
            let own = starts.iter().find(|(_, start)| start.is_some_and(|start| skeleton.descends(joint, start)));
            let is_in_body = joint != rig.pelvis && skeleton.descends(joint, rig.pelvis);
            is_in_body.then(|| own.map_or(Group::Spine, |(group, _)| *group))
        };
        (0..skeleton.joints.len()).map(group).collect()
    }
}
