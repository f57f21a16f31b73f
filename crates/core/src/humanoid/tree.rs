//! The search of a skeleton for limbs and a head.

use super::rig::{Limb, between};
use super::{Side, names};
use crate::motion::filter::median;
use crate::motion::geometry::Vec3;
use crate::motion::{Pose, Skeleton};

/// A skeleton with the measurements that the search needs.
pub(super) struct LimbSearch<'a> {
    pub skeleton: &'a Skeleton,
    world: &'a [Pose],
    /// For each joint, the child from which the longest chain hangs.
    main_child: Vec<Option<usize>>,
    /// Bones under this length only join two rotations at one place.
    negligible: f64,
}

impl<'a> LimbSearch<'a> {
    pub fn new(skeleton: &'a Skeleton, world: &'a [Pose]) -> Self {
        let count = skeleton.joints.len();
        let mut tree = Self { skeleton, world, main_child: vec![None; count], negligible: 0.0 };
        let mut reach = vec![0.0; count];
        for joint in (1..count).rev() {
            let Some(parent) = skeleton.joints[joint].parent else { continue };
            let through = reach[joint] + tree.distance(parent, joint);
            if through >= reach[parent] {
                (reach[parent], tree.main_child[parent]) = (through, Some(joint));
            }
        }
        tree.negligible = 0.005 * reach[skeleton.first_fork()];
        tree
    }

    pub fn distance(&self, a: usize, b: usize) -> f64 {
        median(self.world.iter().map(|pose| between(pose, a, b).norm()))
    }

    pub fn in_line(&self, a: usize, b: usize) -> bool {
        self.skeleton.descends(a, b) || self.skeleton.descends(b, a)
    }

    fn main_chain(&self, joint: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self.main_child[joint], |&joint| self.main_child[joint])
    }

    /// The far end of the bone that starts at `joint`, past any twist joints along it.
    fn bone_end(&self, joint: usize) -> Option<usize> {
        let is_twist = |next: usize| names::is_twist(&self.skeleton.joints[next].name);
        self.main_chain(joint).find(|&next| self.distance(joint, next) > self.negligible && !is_twist(next))
    }

    /// The last of the joints that share the place of `joint`: the one that carries the next bone.
    fn last_here(&self, joint: usize) -> usize {
        self.main_chain(joint).take_while(|&next| self.distance(joint, next) <= self.negligible).last().unwrap_or(joint)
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

    /// Every two bones in a row that could be a limb, with their lengths.
    pub fn limbs(&self) -> Vec<(Limb, [f64; 2])> {
        let starting_at = |root: usize| {
            let middle = self.last_here(self.bone_end(root).filter(|_| self.last_here(root) == root)?);
            let end = self.bone_end(middle)?;
            let limb = self.limb([root, middle, end], None);
            let lengths = [self.distance(root, middle), self.distance(middle, end)];
            (alike(lengths[0], lengths[1], 0.5) && lengths[0] > 10.0 * self.negligible).then_some((limb, lengths))
        };
        (0..self.skeleton.joints.len()).filter_map(starting_at).collect()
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
        ranked.iter().enumerate().find_map(|(rank, (_, (second, second_lengths)))| {
            let (_, (first, _)) = ranked[..rank].iter().find(|(_, (first, lengths))| {
                (0..2).all(|bone| alike(lengths[bone], second_lengths[bone], 0.45))
                    && !self.in_line(first.root, second.root)
                    && self.distance(first.root, second.root) >= apart * lengths[0]
            })?;
            Some([*first, *second])
        })
    }

    /// Orders a pair by its names or, failing that, by the direction `left` in each pose.
    pub fn left_first(&self, [a, b]: [Limb; 2], left: impl Fn(&Pose) -> Vec3) -> [Limb; 2] {
        let side =
            |limb: Limb| [limb.root, limb.middle].iter().find_map(|&j| names::side(&self.skeleton.joints[j].name));
        let in_order = match (side(a), side(b)) {
            (Some(first), Some(second)) if first != second => first == Side::Left,
            _ => self.world.iter().map(|pose| left(pose).dot(&between(pose, b.root, a.root))).sum::<f64>() > 0.0,
        };
        if in_order { [a, b] } else { [b, a] }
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
