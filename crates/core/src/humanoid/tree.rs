//! The search of a skeleton for limbs and a head.

use super::names;
use super::rig::{Limb, between};
use crate::motion::filter::median;
use crate::motion::{Pose, Skeleton};

/// A skeleton with the measurements that the search needs.
pub(super) struct LimbSearch<'a> {
    pub skeleton: &'a Skeleton,
    pub world: &'a [Pose],
    /// For each joint, the child from which the longest chain hangs.
    main_child: Vec<Option<usize>>,
    /// For each joint, the length of that chain.
    reach: Vec<f64>,
    /// Bones under this length only join two rotations at one place.
    negligible: f64,
}

impl<'a> LimbSearch<'a> {
    pub fn new(skeleton: &'a Skeleton, world: &'a [Pose]) -> Self {
        let count = skeleton.joints.len();
        let mut tree = Self { skeleton, world, main_child: vec![None; count], reach: Vec::new(), negligible: 0.0 };
        let mut reach = vec![0.0; count];
        for joint in (1..count).rev() {
            let Some(parent) = skeleton.joints[joint].parent else { continue };
            let through = reach[joint] + tree.distance(parent, joint);
            if through >= reach[parent] {
                (reach[parent], tree.main_child[parent]) = (through, Some(joint));
            }
        }
        tree.negligible = 0.005 * reach[skeleton.first_fork()];
        Self { reach, ..tree }
    }

    pub fn distance(&self, a: usize, b: usize) -> f64 {
        median(self.world.iter().map(|pose| between(pose, a, b).norm()))
    }

    pub fn in_line(&self, a: usize, b: usize) -> bool {
        self.skeleton.descends(a, b) || self.skeleton.descends(b, a)
    }

    pub fn main_chain(&self, joint: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self.main_child[joint], |&joint| self.main_child[joint])
    }

    /// The far end of the bone that starts at `joint`, past any twist joints along it.
    fn bone_end(&self, joint: usize) -> Option<usize> {
        let is_twist = |next: usize| names::is_twist(&self.skeleton.joints[next].name);
        self.main_chain(joint).find(|&next| self.distance(joint, next) > self.negligible && !is_twist(next))
    }

    /// The near end of the bone that ends at `joint`, past any twist joints along it.
    pub fn bone_start(&self, joint: usize) -> Option<usize> {
        let is_twist = |above: usize| names::is_twist(&self.skeleton.joints[above].name);
        self.skeleton.lineage(joint).find(|&above| self.distance(above, joint) > self.negligible && !is_twist(above))
    }

    /// The last of the joints that share the place of `joint`: the one that carries the next bone.
    pub fn last_here(&self, joint: usize) -> usize {
        let is_here =
            |&next: &usize| self.distance(joint, next) <= self.negligible && !self.skeleton.joints[next].end_site;
        self.main_chain(joint).take_while(is_here).last().unwrap_or(joint)
    }

    /// `next` is the joint after its end, if that is known.
    pub fn limb(&self, [root, middle, end]: [usize; 3], next: Option<usize>) -> Limb {
        let next = next.or_else(|| self.bone_end(end).map(|next| self.last_here(next)));
        Limb { root, middle, end, beyond: [next, next.and_then(|next| self.bone_end(next))] }
    }

    /// Whether a bone runs from `from` down to `to`.
    pub fn is_bone(&self, from: usize, to: usize) -> bool {
        self.skeleton.descends(to, from) && self.distance(from, to) > self.negligible
    }

    /// Whether two joints of one chain share a place.
    pub fn coincide(&self, a: usize, b: usize) -> bool {
        self.in_line(a, b) && self.distance(a, b) <= self.negligible
    }

    /// Every two bones in a row, with their lengths.
    pub fn chains(&self) -> impl Iterator<Item = (Limb, [f64; 2])> + '_ {
        (0..self.skeleton.joints.len()).filter_map(|root| {
            let middle = self.last_here(self.bone_end(root).filter(|_| self.last_here(root) == root)?);
            let limb = self.limb([root, middle, self.bone_end(middle)?], None);
            Some((limb, self.lengths(&limb)))
        })
    }

    /// The chains that have a limb's proportions.
    pub fn limbs(&self) -> Vec<(Limb, [f64; 2])> {
        /// Some fitted skeletons have a forearm that is under half of the upper arm.
        const LEAST_RATIO: f64 = 0.4;
        let is_limb = |&(limb, [upper, lower]): &(Limb, [f64; 2])| {
            // A chest forks into two long arms. What branches from a knee or an elbow is short.
            let long_branches = self.skeleton.children(limb.middle).filter(|&child| self.reach[child] > 2.0 * lower);
            alike(upper, lower, LEAST_RATIO) && upper > 10.0 * self.negligible && long_branches.count() < 2
        };
        self.chains().filter(is_limb).collect()
    }

    fn lengths(&self, limb: &Limb) -> [f64; 2] {
        [self.distance(limb.root, limb.middle), self.distance(limb.middle, limb.end)]
    }

    /// Whether two limbs could be a left and a right one: they are alike, and as far along from where their branches part.
    fn are_matched(&self, a: &Limb, b: &Limb) -> bool {
        let fork = self.skeleton.common_ancestor(a.root, b.root);
        let [stem_a, stem_b] = [a, b].map(|limb| {
            self.skeleton.chain(fork, limb.middle).windows(2).map(|bone| self.distance(bone[0], bone[1])).sum::<f64>()
        });
        !self.in_line(a.root, b.root)
            && self.lengths(a).into_iter().zip(self.lengths(b)).all(|(a, b)| alike(a, b, 0.45))
            && alike(stem_a, stem_b, 0.5)
    }

    /// The chain that is most like `limb`, on another branch.
    pub fn counterpart(&self, limb: &Limb) -> Option<Limb> {
        let [upper, lower] = self.lengths(limb);
        let unlikeness = |(_, lengths): &(Limb, [f64; 2])| (lengths[0] - upper).abs() + (lengths[1] - lower).abs();
        let matched = self.chains().filter(|(other, _)| self.are_matched(limb, other));
        matched.min_by(|a, b| unlikeness(a).total_cmp(&unlikeness(b))).map(|(other, _)| other)
    }

    /// The largest two matching limbs whose roots are `apart` times their upper bone from each other, or more.
    pub fn best_pair(
        &self,
        limbs: &[(Limb, [f64; 2])],
        allowed: impl Fn(&Limb) -> bool,
        is_middle: fn(&str) -> bool,
        apart: f64,
    ) -> Option<[Limb; 2]> {
        const NAME_BONUS: f64 = 3.0;
        let score = |(limb, [upper, lower]): &(Limb, [f64; 2])| {
            upper * lower * if is_middle(&self.skeleton.joints[limb.middle].name) { NAME_BONUS } else { 1.0 }
        };
        let mut ranked: Vec<_> = limbs.iter().filter(|(limb, _)| allowed(limb)).map(|l| (score(l), l)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked.iter().enumerate().find_map(|(rank, (_, (second, _)))| {
            let (_, (first, _)) = ranked[..rank].iter().find(|(_, (first, lengths))| {
                self.are_matched(first, second) && self.distance(first.root, second.root) >= apart * lengths[0]
            })?;
            Some([*first, *second])
        })
    }

    pub fn head(&self, chest: usize, may_be_head: impl Fn(usize) -> bool) -> Option<usize> {
        let joints = &self.skeleton.joints;
        let candidates: Vec<usize> = (chest + 1..joints.len()).filter(|&joint| may_be_head(joint)).collect();
        let named = candidates.iter().copied().find(|&joint| names::is_head(&joints[joint].name));
        named.or_else(|| {
            candidates.into_iter().max_by(|&a, &b| self.distance(chest, a).total_cmp(&self.distance(chest, b)))
        })
    }
}

/// Whether the lesser of two lengths is at least `ratio` times the greater.
fn alike(a: f64, b: f64, ratio: f64) -> bool {
    a.min(b) >= ratio * a.max(b)
}
