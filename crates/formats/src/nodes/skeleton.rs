//! Which nodes of a scene are the skeleton.

use std::cmp::Reverse;

use ballon_core::error::Result;

use super::SceneGraph;
use crate::{ReadRequest, limits};

/// The greatest distance between the roots of one body's bone trees, as a share of the largest tree's reach.
const MAX_GAP: f64 = 0.6;
/// A limb has a root, a middle and an end.
const LIMB_DEPTH: usize = 3;

/// A bone with no bone above it, and all that hangs from it.
struct BoneTree {
    root: usize,
    /// In depth-first order, without helpers.
    nodes: Vec<usize>,
    depth: usize,
    animated: usize,
}

impl SceneGraph<'_> {
    /// The nodes of the skeleton with the most animated bones, in depth-first order.
    pub(super) fn choose_skeleton(&self, request: &ReadRequest<'_>, warnings: &mut Vec<String>) -> Result<Vec<usize>> {
        let is_bone = self.bones();
        let mut trees = self.bone_trees(&is_bone);
        trees.sort_by_key(|tree| Reverse((tree.animated, tree.nodes.len())));
        let Some((largest, others)) = trees.split_first() else {
            return Err(request
                .place()
                .error("the file has no skeleton", "export it again with its bones and their animation"));
        };
        limits::check_joints(largest.nodes.len(), largest.depth, || request.place())?;
        let body = self.bone_tree(self.common_root(largest, others));
        limits::check_joints(body.nodes.len(), body.depth, || request.place())?;
        limits::check_joints(0, self.ancestors(body.root).count(), || request.place())?;

        let rival = others.iter().find(|tree| !body.nodes.contains(&tree.root));
        if rival.is_some_and(|rival| rival.animated > 1 && 2 * rival.animated >= body.animated) {
            let name = &self.nodes[body.root].name;
            warnings.push(format!("{} has several skeletons; the one under {name:?} is used", request.origin));
        }
        let is_joint = |&node: &usize| is_bone[node] || !self.nodes[node].is_prop || self.has_children(node);
        Ok(body.nodes.into_iter().filter(is_joint).collect())
    }

    /// A helper counts as a child only if it has children itself.
    fn has_children(&self, node: usize) -> bool {
        self.children[node].iter().any(|&child| !self.nodes[child].is_helper || !self.children[child].is_empty())
    }

    /// Whether each node is a bone. In a file that marks none, the animated nodes are, or else those at which the tree forks
    /// into chains.
    fn bones(&self) -> Vec<bool> {
        let marked = |is_bone: &dyn Fn(usize) -> bool| {
            let marks: Vec<bool> =
                (0..self.nodes.len()).map(|node| is_bone(node) && !self.nodes[node].is_helper).collect();
            marks.contains(&true).then_some(marks)
        };
        let is_chain = |&&node: &&usize| self.children[node].iter().any(|&child| self.has_children(child));
        marked(&|node| self.nodes[node].is_bone)
            .or_else(|| marked(&|node| self.nodes[node].is_animated))
            .or_else(|| marked(&|node| self.children[node].iter().filter(is_chain).count() > 1))
            .unwrap_or_else(|| vec![false; self.nodes.len()])
    }

    fn bone_trees(&self, is_bone: &[bool]) -> Vec<BoneTree> {
        let mut trees = Vec::new();
        let mut in_tree = vec![false; self.nodes.len()];
        for &node in &self.order {
            let is_below_bone = self.nodes[node].parent.is_some_and(|parent| in_tree[parent]);
            in_tree[node] = is_below_bone || is_bone[node];
            if is_bone[node] && !is_below_bone {
                trees.push(self.bone_tree(node));
            }
        }
        trees
    }

    fn bone_tree(&self, root: usize) -> BoneTree {
        let mut tree = BoneTree { root, nodes: Vec::new(), depth: 0, animated: 0 };
        for (node, depth) in self.subtree(root).into_iter().filter(|(node, _)| !self.nodes[*node].is_helper) {
            tree.nodes.push(node);
            tree.depth = tree.depth.max(depth);
            tree.animated += usize::from(self.nodes[node].is_animated);
        }
        tree
    }

    /// The node from which `largest` and the rest of its body hang. Where the hips are not a bone, the spine and each leg are
    /// trees of their own. Another character or an IK target is no part of the body.
    fn common_root(&self, largest: &BoneTree, others: &[BoneTree]) -> usize {
        let near = MAX_GAP * self.reach(largest.root, largest.nodes.iter().copied());
        let is_joined = |a: usize, b: usize| self.greatest_distance(a, b) < near;
        let lineage: Vec<usize> = [largest.root].into_iter().chain(self.ancestors(largest.root)).collect();
        let skins = &self.nodes[largest.root].skins;
        let mut parts = vec![largest.root];
        let mut highest = 0;
        for tree in others.iter().filter(|tree| tree.depth >= LIMB_DEPTH) {
            if !parts.iter().any(|&part| is_joined(part, tree.root)) {
                continue;
            }
            let Some(level) = self.ancestors(tree.root).find_map(|node| lineage.iter().position(|&own| own == node))
            else {
                continue;
            };
            // A copy of the skeleton for its clothes has another skin, and a parent that stays behind.
            let shares_skin = self.nodes[tree.root].skins.iter().any(|skin| skins.contains(skin));
            let is_near_parent = is_joined(lineage[level], tree.root);
            if shares_skin || is_near_parent {
                parts.push(tree.root);
                // The legs may be far from the shoulders, and yet near the chest that joins those.
                parts.extend(is_near_parent.then_some(lineage[level]));
                highest = highest.max(level);
            }
        }
        lineage[highest]
    }
}
