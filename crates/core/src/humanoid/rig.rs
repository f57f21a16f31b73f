//! Which joint is which body part.
//!
//! A limb is two long bones of like length in a row. The legs are the longest matched pair of limbs, and the arms
//! the next. The trunk lies between them, and the head is what else hangs from the chest.

use super::followers::Follower;
use super::given::{GivenParts, LimbPair, RigFault};
use super::names;
use super::tree::LimbSearch;
use crate::motion::geometry::{Transform, Vec3, transform};
use crate::motion::{Clip, Pose, Skeleton};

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
}

impl Rig {
    /// Finds the body parts, or says what is missing. `world` holds some of the clip's poses.
    pub(crate) fn infer(clip: &Clip, world: &[Pose], given: &GivenParts) -> Result<Self, RigFault> {
        let tree = LimbSearch::new(&clip.skeleton, world);
        let skeleton = tree.skeleton;
        let [legs, arms] = Self::limbs(&tree, given)?;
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
        };
        Ok(Self { followers: rig.find_followers(skeleton, world), ..rig })
    }

    /// The legs and the arms.
    fn limbs(tree: &LimbSearch<'_>, given: &GivenParts) -> Result<[[Limb; 2]; 2], RigFault> {
        let skeleton = tree.skeleton;
        let limbs = tree.limbs();
        let lack = |what: &str| RigFault::Lack(what.to_owned());
        let is_leg =
            |limb: &Limb| !skeleton.joints[limb.end].end_site && !names::is_elbow(&skeleton.joints[limb.middle].name);
        let legs = tree.best_pair(&limbs, is_leg, names::is_knee, 0.0).map(|legs| {
            tree.left_first(legs, |pose| {
                // Knees point forward, and so do feet.
                let ahead = |leg: &Limb| {
                    let [thigh, shank] = leg.bones(pose);
                    let foot = leg.beyond[0].map_or(Vec3::zeros(), |ball| between(pose, leg.end, ball));
                    thigh - shank + foot
                };
                let up: Vec3 = legs.iter().map(|leg| between(pose, leg.end, leg.root)).sum();
                up.cross(&legs.iter().map(ahead).sum::<Vec3>())
            })
        });
        let legs = given.pair(LimbPair::Legs, tree, legs)?.ok_or_else(|| lack("no two legs with knees and ankles"))?;
        let is_arm = |limb: &Limb| legs.iter().all(|leg| !tree.in_line(limb.root, leg.middle));
        // Collar bones start side by side; upper arms start a shoulder's breadth apart.
        let arms = tree.best_pair(&limbs, is_arm, names::is_elbow, 0.4);
        let arms = arms.map(|arms| tree.left_first(arms, |pose| between(pose, legs[1].root, legs[0].root)));
        let arms = given.pair(LimbPair::Arms, tree, arms)?.ok_or_else(|| lack("no two arms with elbows"))?;
        let is_sound = arms.iter().all(is_arm) && legs.iter().all(|leg| !skeleton.joints[leg.end].end_site);
        match given.any_limb().filter(|_| !is_sound) {
            Some(part) => Err(RigFault::Part(part, "in a limb of its own, and an ankle must be a joint that turns")),
            None => Ok([legs, arms]),
        }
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
    pub fn place_pelvis(&self, skeleton: &Skeleton, pose: &mut Pose, wanted: &Transform, original: &Pose) {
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
    pub fn shift(&self, clip: &mut Clip, shift: impl Fn(usize) -> Vec3) {
        for (frame, pose) in clip.poses.iter_mut().enumerate() {
            *pose = self.moved(&clip.skeleton, pose, &shift(frame).into());
        }
    }

    /// From between the hips to between the shoulders.
    pub fn trunk(&self, world: &[Transform]) -> Vec3 {
        Self::midpoint(&self.arms, world) - Self::midpoint(&self.legs, world)
    }
}

pub(crate) fn between(world: &[Transform], from: usize, to: usize) -> Vec3 {
    world[to].translation.vector - world[from].translation.vector
}
