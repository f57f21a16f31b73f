//! Which joint is which body part.
//!
//! A limb is two long bones of like length in a row. The legs are the longest matched pair of limbs, and the arms
//! the next. The trunk lies between them, and the head is what else hangs from the chest.

use std::borrow::Cow;
use std::sync::Arc;

use super::followers::Follower;
use super::given::{GivenParts, RigFault};
use super::tree::LimbSearch;
use super::{animal, limbs, loose, names};
use crate::motion::geometry::{Transform, Vec3, transform};
use crate::motion::{AnimationClip, Pose, Reparenting, Skeleton};

/// Hip, knee and ankle; or shoulder, elbow and wrist.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limb {
    pub root: usize,
    pub middle: usize,
    pub end: usize,
    /// The next two joints or end sites, where the rig has them: in a foot, its ball and the tip of its toes.
    pub beyond: [Option<usize>; 2],
}

impl Limb {
    /// The upper and the lower bone, pointing away from the body.
    pub fn bones(&self, world: &[Transform]) -> [Vec3; 2] {
        let [root, middle, end] = [self.root, self.middle, self.end].map(|joint| world[joint].translation.vector);
        [middle - root, end - middle]
    }

    pub fn length(&self, world: &[Transform]) -> f64 {
        self.bones(world).iter().map(Vec3::norm).sum()
    }
}

#[derive(Debug, Clone)]
pub struct Rig {
    /// The lowest joint from which the whole body hangs.
    pub pelvis: usize,
    /// The joint whose position channels move the body: the pelvis, or one above it.
    pub carrier: usize,
    /// From the pelvis to the chest, both included.
    pub spine: Vec<usize>,
    waist: Option<usize>,
    pub head: Option<usize>,
    pub legs: [Limb; 2],
    pub arms: [Limb; 2],
    pub(super) followers: Vec<(usize, Follower)>,
    /// How the tree differs from the file's, where that does not hang the limbs from the trunk.
    reparenting: Option<Arc<Reparenting>>,
}

impl Rig {
    /// A rig whose parts are known, and whose first joint is its pelvis.
    pub fn of_parts(spine: Vec<usize>, waist: Option<usize>, head: usize, legs: [Limb; 2], arms: [Limb; 2]) -> Self {
        let head = Some(head);
        Self { pelvis: 0, carrier: 0, spine, waist, head, legs, arms, followers: Vec::new(), reparenting: None }
    }

    /// Finds the body parts, or says what is missing. `clip` need only have some of the frames.
    pub(crate) fn infer(
        clip: &AnimationClip,
        given: &GivenParts,
        warnings: &mut Vec<String>,
    ) -> Result<Self, RigFault> {
        let world = clip.world();
        // The parts of the trunk that are given may fit only once the limbs hang from it.
        let reparenting = Self::of_tree(&clip.skeleton, &world, &given.limbs_only(), &mut Vec::new())
            .ok()
            .and_then(|rig| loose::reparenting(&rig, &clip.skeleton, &world));
        let (clip, given) = match &reparenting {
            Some(change) => (&change.apply(clip), &GivenParts(given.0.map(|joint| Some(change.place_of(joint?))))),
            None => (clip, given),
        };
        let world = clip.world();
        let rig = Self::of_tree(&clip.skeleton, &world, given, warnings)?;
        match animal::signs(&rig, &clip.skeleton, &world).filter(|_| given.any_limb().is_none()) {
            Some(signs) => Err(RigFault::Lack(format!("an animal's build, with {}", signs.join(", ")))),
            None => Ok(Self { reparenting: reparenting.map(Arc::new), ..rig }),
        }
    }

    fn of_tree(
        skeleton: &Skeleton,
        world: &[Pose],
        given: &GivenParts,
        warnings: &mut Vec<String>,
    ) -> Result<Self, RigFault> {
        let tree = LimbSearch::new(skeleton, world);
        let [legs, arms] = limbs::find(&tree, given, warnings)?;
        let name = |joint: usize| skeleton.joints[joint].name.as_str();
        let holds = |joint: usize, limbs: &[Limb; 2]| {
            limbs.iter().all(|limb| limb.root != joint && skeleton.descends(limb.root, joint))
        };

        let mut chest = skeleton.common_ancestor(arms[0].root, arms[1].root);
        let pelvis = (given.checked("pelvis", "a joint from which all four limbs hang", |joint| {
            holds(joint, &legs) && holds(joint, &arms)
        })?)
        .unwrap_or_else(|| legs.iter().fold(chest, |above, leg| skeleton.common_ancestor(above, leg.root)));
        while chest != pelvis && names::is_neck(name(chest)) {
            chest = skeleton.joints[chest].parent.unwrap_or(pelvis);
        }
        let is_chest = |joint: usize| skeleton.descends(joint, pelvis) && holds(joint, &arms);
        let chest =
            given.checked("chest", "a joint of the spine from which both arms hang", is_chest)?.unwrap_or(chest);
        let spine = skeleton.chain(pelvis, chest);
        let waist =
            given.checked("waist", "a joint of the spine above the pelvis", |joint| spine[1..].contains(&joint))?;
        let all = [arms[0], arms[1], legs[0], legs[1]];
        let is_head = |joint: usize| {
            !skeleton.joints[joint].end_site
                && skeleton.descends(joint, chest)
                && all.iter().all(|limb| !tree.in_line(joint, limb.root))
        };
        let head = given
            .checked("head", "a joint that hangs from the chest and is in no limb", is_head)?
            .or_else(|| tree.head(chest, is_head));

        let carrier = skeleton.lineage(pelvis).find(|&joint| skeleton.joints[joint].moves_freely());
        let carrier = carrier.filter(|_| skeleton.joints[pelvis].turns_freely());
        let carrier = carrier
            .ok_or_else(|| RigFault::Lack(format!("no position and rotation channels to move `{}`", name(pelvis))))?;
        let rig = Self {
            pelvis,
            carrier,
            waist: waist.or(spine.get(1).copied()),
            spine,
            head,
            legs,
            arms,
            followers: Vec::new(),
            reparenting: None,
        };
        Ok(Self { followers: rig.find_followers(skeleton, world), ..rig })
    }

    /// A clip in its file's unit, on the tree to which the rig's indices refer.
    pub fn on_own_tree<'a>(&self, clip: &'a AnimationClip) -> Cow<'a, AnimationClip> {
        self.reparenting.as_ref().map_or(Cow::Borrowed(clip), |reparenting| Cow::Owned(reparenting.apply(clip)))
    }

    /// The inverse of [`Self::on_own_tree`].
    pub fn on_file_tree(&self, clip: AnimationClip) -> AnimationClip {
        self.reparenting.as_ref().map(|reparenting| reparenting.undo(&clip)).unwrap_or(clip)
    }

    pub fn chest(&self) -> usize {
        self.spine.last().copied().unwrap_or(self.pelvis)
    }

    /// The given waist. Default: the spine's first joint above the pelvis.
    pub fn waist(&self) -> Option<usize> {
        self.waist
    }

    /// Halfway between the roots of two limbs.
    pub fn midpoint(limbs: &[Limb; 2], world: &[Transform]) -> Vec3 {
        (world[limbs[0].root].translation.vector + world[limbs[1].root].translation.vector) / 2.0
    }

    /// From the root of the right limb to that of the left.
    pub fn across(limbs: &[Limb; 2], world: &[Transform]) -> Vec3 {
        between(world, limbs[1].root, limbs[0].root)
    }

    /// `pose` with the pelvis given in the world, and not relative to any joint above it.
    pub fn rooted(&self, skeleton: &Skeleton, pose: &Pose) -> Pose {
        let mut rooted = pose.clone();
        rooted[self.pelvis] = skeleton.above(pose, self.pelvis) * pose[self.pelvis];
        rooted
    }

    /// The inverse of [`Self::rooted`], for a pose that was made from `original`.
    pub fn unrooted(&self, skeleton: &Skeleton, mut pose: Pose, original: &Pose) -> Pose {
        let wanted = pose[self.pelvis];
        self.place_pelvis(skeleton, &mut pose, &wanted, original);
        self.lead(skeleton, &mut pose, original);
        pose
    }

    /// Puts the pelvis at `wanted` in the world by moving the carrier. The pelvis keeps the offset that it has in `original`.
    pub fn place_pelvis(&self, skeleton: &Skeleton, pose: &mut [Transform], wanted: &Transform, original: &Pose) {
        self.carry_attached(skeleton, pose, wanted, original);
        let parent = skeleton.above(pose, self.pelvis);
        pose[self.pelvis] =
            transform(original[self.pelvis].translation.vector, parent.rotation.inverse() * wanted.rotation);
        let miss = wanted.translation.vector - (parent * pose[self.pelvis]).translation.vector;
        let miss = skeleton.above(pose, self.carrier).rotation.inverse() * miss;
        pose[self.carrier].translation.vector += miss;
    }

    /// `pose` with the whole body moved by `motion`.
    pub fn moved(&self, skeleton: &Skeleton, pose: &Pose, motion: &Transform) -> Pose {
        let mut rooted = self.rooted(skeleton, pose);
        rooted[self.pelvis] = motion * rooted[self.pelvis];
        self.unrooted(skeleton, rooted, pose)
    }

    /// Moves the whole body in each frame of `clip` by `shift` of that frame.
    pub fn shift(&self, clip: &mut AnimationClip, shift: impl Fn(usize) -> Vec3) {
        for (frame, pose) in clip.poses.iter_mut().enumerate() {
            *pose = self.moved(&clip.skeleton, pose, &shift(frame).into());
        }
    }

    /// The centre of mass before any segment is measured: each one's mass is shared between the joints at its ends.
    pub(crate) fn rough_centre(&self, world: &[Transform]) -> Vec3 {
        const LEG_SHARES: [f64; 3] = [0.18, 0.08, 0.03];
        const ARM_SHARES: [f64; 3] = [0.175, 0.02, 0.015];
        let shares = [LEG_SHARES, LEG_SHARES, ARM_SHARES, ARM_SHARES].into_iter().flatten();
        self.limb_joints().zip(shares).map(|(joint, share)| share * world[joint].translation.vector).sum()
    }

    /// The root, the middle and the end of each leg, and then of each arm.
    pub(crate) fn limb_joints(&self) -> impl Iterator<Item = usize> + '_ {
        self.legs.iter().chain(&self.arms).flat_map(|limb| [limb.root, limb.middle, limb.end])
    }

    /// The joints that mark the body's outline: the limbs', the balls of the feet and the head.
    pub(crate) fn outline(&self) -> Vec<usize> {
        self.limb_joints().chain(self.legs.iter().filter_map(|leg| leg.beyond[0])).chain(self.head).collect()
    }

    /// Whether both wrists are above their elbows and above the middle of the trunk, as those of a body that hangs by them are.
    pub fn reaches_up(&self, world: &[Transform]) -> bool {
        let middle = Self::midpoint(&self.legs, world) + self.trunk(world) / 2.0;
        self.arms.iter().all(|arm| arm.bones(world)[1].y > 0.0 && world[arm.end].translation.y > middle.y)
    }

    /// From between the hips to between the shoulders.
    pub fn trunk(&self, world: &[Transform]) -> Vec3 {
        Self::midpoint(&self.arms, world) - Self::midpoint(&self.legs, world)
    }
}

pub(crate) fn between(world: &[Transform], from: usize, to: usize) -> Vec3 {
    world[to].translation.vector - world[from].translation.vector
}
