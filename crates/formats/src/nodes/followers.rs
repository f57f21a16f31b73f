//! Nodes outside the skeleton that go with it, and so must go with an edit.

use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::Vec3;

use super::{SceneGraph, WorldNode};

/// A node lies on a joint, or keeps its place in the joint's frame, to within this share of the skeleton's reach.
const NEAR: f64 = 0.03;
/// The furthest that a held prop's origin is from its joint, or that a body strays from the node that carries it.
const AT_HAND: f64 = 0.5;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum AttachmentKind {
    /// An IK target or a held prop keeps its transform in the joint's frame.
    Rigidly,
    /// A node above the skeleton that carries its travel keeps its level offset from the joint.
    AlongFloor,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Attachment {
    pub joint: usize,
    pub following: AttachmentKind,
}

/// The greatest distance of `points` from the first.
fn spread(mut points: impl Iterator<Item = Vec3>) -> f64 {
    let first = points.next().unwrap_or_default();
    greatest(points.map(|point| (point - first).norm()))
}

impl SceneGraph<'_> {
    /// What each node follows. `joint_nodes` has each joint's node, and `fork` is the first joint with several children.
    pub(super) fn followers(&self, joint_nodes: &[Option<usize>], fork: usize) -> Vec<Option<Attachment>> {
        let mut followers = vec![None; self.nodes.len()];
        let (Some(root), Some(body)) = (joint_nodes[0], joint_nodes[fork]) else { return followers };
        let reach = self.reach(body, joint_nodes[fork..].iter().flatten().copied());

        let mut is_outside = vec![true; self.nodes.len()];
        for node in self.subtree(root).into_iter().map(|(node, _)| node).chain(self.ancestors(root)) {
            is_outside[node] = false;
        }
        for &node in self.order.iter().filter(|&&node| is_outside[node] && !self.nodes[node].is_helper) {
            let joint = self.holding_joint(node, joint_nodes, fork, reach);
            followers[node] = joint.map(|joint| Attachment { joint, following: AttachmentKind::Rigidly });
        }
        if let Some(carrier) = self.ancestors(root).filter(|&node| self.carries(node, body, reach)).last() {
            followers[carrier] = Some(Attachment { joint: fork, following: AttachmentKind::AlongFloor });
        }
        followers
    }

    /// The nearest joint in whose frame `node` stays put.
    fn holding_joint(&self, node: usize, joint_nodes: &[Option<usize>], fork: usize, reach: f64) -> Option<usize> {
        let own = &self.nodes[node];
        if !own.is_animated && !own.is_bone {
            return None;
        }
        let in_frame_of = |frame: usize| {
            let offset =
                move |probe: &Vec<WorldNode>| probe[frame].rigid.inv_mul(&probe[node].rigid).translation.vector;
            spread(self.probes.iter().map(offset))
        };
        let in_world = spread(self.probes.iter().map(|probe| probe[node].position()));
        let is_carried = in_world.min(own.parent.map_or(in_world, in_frame_of)) > 3.0 * NEAR * reach;
        // What stands still beside a still joint is scenery, unless it is a target that lies on a limb.
        let (first_joint, furthest) = match (is_carried, own.is_prop) {
            (true, _) => (0, AT_HAND * reach),
            (false, false) => (fork + 1, NEAR * reach),
            (false, true) => return None,
        };
        let joints = joint_nodes.iter().enumerate().skip(first_joint).filter_map(|(joint, own)| Some((joint, (*own)?)));
        let holding = joints
            .filter(|&(_, other)| self.probes[0][node].distance(&self.probes[0][other]) < furthest)
            .filter(|&(_, other)| in_frame_of(other) < NEAR * reach)
            .map(|(joint, other)| (joint, self.greatest_distance(node, other)));
        holding.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(joint, _)| joint)
    }

    /// Whether `node` moves along the floor and `body` stays with it.
    fn carries(&self, node: usize, body: usize, reach: f64) -> bool {
        let level = |point: Vec3| point - point.dot(&self.up) * self.up;
        let travel = spread(self.probes.iter().map(|probe| level(probe[node].position())));
        let stray = spread(self.probes.iter().map(|probe| level(probe[body].position() - probe[node].position())));
        self.nodes[node].is_animated && travel > (NEAR * reach).max(stray) && stray < AT_HAND * reach
    }
}
