//! Conversion between the node trees of glTF or FBX and clips.
//!
//! A clip has no scales, and stands in its rest pose when every rotation is 0. So scales are baked into the bones' lengths,
//! each joint's rest rotation is factored out of its frame, and the nodes above the skeleton are baked into its root.

mod attachments;
mod bake;
mod rigging;
mod skeleton;

pub(super) use bake::bake;
pub(super) use rigging::{RiggedNode, Rigging};

use std::ops::Range;

use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::{Mat3, Quat, Transform, Vec3, transform};
use nalgebra::Matrix4;

use super::limits::MAX_VALUE;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Trs {
    pub translation: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

impl From<Vec3> for Trs {
    fn from(translation: Vec3) -> Self {
        Self { translation, rotation: Quat::identity(), scale: Vec3::repeat(1.0) }
    }
}

impl Trs {
    pub fn matrix(&self) -> Matrix4<f64> {
        transform(self.translation, self.rotation).to_homogeneous() * Matrix4::new_nonuniform_scaling(&self.scale)
    }

    /// The rotation by 180° that two negative scale factors amount to, or the identity.
    fn flip(&self) -> Quat {
        let signs = self.scale.map(f64::signum) * self.scale.product().signum();
        if signs.min() > 0.0 {
            Quat::identity()
        } else {
            Quat::new_unchecked(Vec3::ith(signs.imax(), 1.0).push(0.0).into())
        }
    }

    fn is_finite(&self) -> bool {
        self.translation.iter().chain(&self.rotation.coords).chain(&self.scale).all(|part| part.abs() < MAX_VALUE)
    }

    fn blend(&self, other: &Self, share: f64) -> Self {
        Self {
            translation: self.translation.lerp(&other.translation, share),
            rotation: self.rotation.try_slerp(&other.rotation, share, 1e-9).unwrap_or(self.rotation),
            scale: self.scale.lerp(&other.scale, share),
        }
    }
}

#[derive(Debug, Clone)]
pub(super) struct SceneNode {
    pub name: String,
    pub parent: Option<usize>,
    pub rest: Trs,
    pub is_bone: bool,
    /// The skins that list it.
    pub skins: Vec<usize>,
    /// A mesh, a camera or a light.
    pub is_prop: bool,
    /// Added to express what glTF cannot, such as a scale that children do not inherit. It is never a joint.
    pub is_helper: bool,
    pub is_animated: bool,
}

/// A node's world transform: `linear` includes the scales, and `rigid` has only the rotations.
#[derive(Debug, Clone, Copy)]
struct WorldNode {
    linear: Mat3,
    rigid: Transform,
}

impl WorldNode {
    fn world() -> Self {
        Self { linear: Mat3::identity(), rigid: Transform::identity() }
    }

    fn position(&self) -> Vec3 {
        self.rigid.translation.vector
    }

    fn distance(&self, other: &Self) -> f64 {
        (self.position() - other.position()).norm()
    }

    fn child(&self, local: &Trs) -> Self {
        Self {
            linear: self.linear * local.rotation.to_rotation_matrix().matrix() * Mat3::from_diagonal(&local.scale),
            rigid: transform(
                self.position() + self.linear * local.translation,
                self.rigid.rotation * local.rotation * local.flip(),
            ),
        }
    }

    /// The inverse of [`Self::child`]: the local transform, with this `scale`, that puts a child at `world`.
    fn local_of(&self, world: &Transform, scale: Vec3) -> Trs {
        let translation = self.linear.try_inverse().unwrap_or_default() * (world.translation.vector - self.position());
        let mut local = Trs { scale, ..translation.into() };
        local.rotation = self.rigid.rotation.inverse() * world.rotation * local.flip().inverse();
        local
    }
}

/// A file's nodes with one of its animations.
pub(super) struct SceneGraph<'a> {
    nodes: &'a [SceneNode],
    /// A node's local transform at a time in seconds.
    sample: &'a dyn Fn(usize, f64) -> Trs,
    span: Range<f64>,
    up: Vec3,
    children: Vec<Vec<usize>>,
    /// Depth first. It starts from the nodes with no parent, so a cycle in a damaged file is never entered.
    order: Vec<usize>,
    /// Every node's world transform: at rest, and at [`Self::PROBES`] times spread over the animation.
    rest: Vec<WorldNode>,
    probes: Vec<Vec<WorldNode>>,
}

impl<'a> SceneGraph<'a> {
    const PROBES: u32 = 32;

    pub fn new(nodes: &'a [SceneNode], sample: &'a dyn Fn(usize, f64) -> Trs, span: Range<f64>, up: Vec3) -> Self {
        let mut children = vec![Vec::new(); nodes.len()];
        for (index, node) in nodes.iter().enumerate() {
            if let Some(parent) = node.parent {
                children[parent].push(index);
            }
        }
        let mut graph =
            Self { nodes, sample, span, up, children, order: Vec::new(), rest: Vec::new(), probes: Vec::new() };
        let roots = (0..nodes.len()).filter(|&node| nodes[node].parent.is_none());
        graph.order = roots.flat_map(|root| graph.subtree(root)).map(|(node, _)| node).collect();
        graph.rest = graph.place(|node| nodes[node].rest);
        graph.probes = graph.probe_times().map(|time| graph.place(|node| sample(node, time))).collect();
        graph
    }

    fn probe_times(&self) -> impl Iterator<Item = f64> + use<> {
        let Range { start, end } = self.span;
        let count = if end > start { Self::PROBES } else { 1 };
        (0..count).map(move |probe| start + (end - start) * f64::from(probe) / f64::from(Self::PROBES - 1))
    }

    fn place(&self, local: impl Fn(usize) -> Trs) -> Vec<WorldNode> {
        let mut placed = vec![WorldNode::world(); self.nodes.len()];
        for &node in &self.order {
            placed[node] =
                self.nodes[node].parent.map_or(WorldNode::world(), |parent| placed[parent]).child(&local(node));
        }
        placed
    }

    /// The nodes that hang from `root`, itself first, in depth-first order and each with its depth from 1.
    fn subtree(&self, root: usize) -> Vec<(usize, usize)> {
        let mut order = Vec::new();
        let mut pending = vec![(root, 1)];
        while let Some((node, depth)) = pending.pop() {
            order.push((node, depth));
            pending.extend(self.children[node].iter().rev().map(|&child| (child, depth + 1)));
        }
        order
    }

    /// The node's parent, its parent, and so on.
    fn ancestors(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self.nodes[node].parent, |&node| self.nodes[node].parent)
    }

    /// The furthest that any of `nodes` is from `root` at rest.
    fn reach(&self, root: usize, nodes: impl Iterator<Item = usize>) -> f64 {
        greatest(nodes.map(|node| self.rest[node].distance(&self.rest[root])))
    }

    /// The furthest that two nodes are apart in the animation.
    fn greatest_distance(&self, a: usize, b: usize) -> f64 {
        greatest(self.probes.iter().map(|probe| probe[a].distance(&probe[b])))
    }
}
