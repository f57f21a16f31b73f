//! Nodes outside the skeleton that move with it, and so must follow an edit.

use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::Vec3;

use super::{SceneGraph, WorldNode};

/// The tolerance within which a node lies on a joint, or is fixed in its frame, as a share of the skeleton's reach.
const NEAR: f64 = 0.03;
/// The greatest distance of a held prop from its joint, or of the body from its root-motion node, as a share of that reach.
const MAX_DISTANCE: f64 = 0.5;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum AttachmentKind {
    /// An IK target or a held prop keeps its transform in the joint's frame.
    Rigid,
    /// A root-motion node above the skeleton keeps its horizontal offset from the joint.
    AlongFloor,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Attachment {
    pub joint: usize,
    pub kind: AttachmentKind,
}

/// The greatest distance of `points` from the first.
fn spread(mut points: impl Iterator<Item = Vec3>) -> f64 {
    let first = points.next().unwrap_or_default();
    greatest(points.map(|point| (point - first).norm()))
}

impl SceneGraph<'_> {
    /// Each node's attachment, if any. `joint_nodes` has each joint's node, and `fork` is the first joint with several
    /// children.
    pub(super) fn attachments(&self, joint_nodes: &[Option<usize>], fork: usize) -> Vec<Option<Attachment>> {
        let mut attachments = vec![None; self.nodes.len()];
        let (Some(root), Some(body)) = (joint_nodes[0], joint_nodes[fork]) else { return attachments };
        let reach = self.reach(body, joint_nodes[fork..].iter().flatten().copied());

        let mut is_outside = vec![true; self.nodes.len()];
        for node in self.subtree(root).into_iter().map(|(node, _)| node).chain(self.ancestors(root)) {
            is_outside[node] = false;
        }
        for &node in self.order.iter().filter(|&&node| is_outside[node] && !self.nodes[node].is_helper) {
            let joint = self.holding_joint(node, joint_nodes, fork, reach);
            attachments[node] = joint.map(|joint| Attachment { joint, kind: AttachmentKind::Rigid });
        }
        if let Some(carrier) = self.ancestors(root).filter(|&node| self.carries(node, body, reach)).last() {
            attachments[carrier] = Some(Attachment { joint: fork, kind: AttachmentKind::AlongFloor });
        }
        attachments
    }

    /// The nearest joint in whose frame `node` is fixed.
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
        // A static node near a static joint is scenery, unless it is an IK target that lies on a limb.
        let (first_joint, furthest) = match (is_carried, own.is_prop) {
            (true, _) => (0, MAX_DISTANCE * reach),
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

    /// Whether `node` is a root-motion node: it moves horizontally, and `body` stays near it.
    fn carries(&self, node: usize, body: usize, reach: f64) -> bool {
        let level = |point: Vec3| point - point.dot(&self.up) * self.up;
        let travel = spread(self.probes.iter().map(|probe| level(probe[node].position())));
        let stray = spread(self.probes.iter().map(|probe| level(probe[body].position() - probe[node].position())));
        self.nodes[node].is_animated && travel > (NEAR * reach).max(stray) && stray < MAX_DISTANCE * reach
    }
}
