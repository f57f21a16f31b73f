//! The mapping from a clip's poses back to the local transforms of a scene's nodes.

use ballon_core::motion::geometry::{Quat, UP, Vec3, transform};
use ballon_core::motion::{Pose, Skeleton};

use super::attachments::{Attachment, AttachmentKind};
use super::{Trs, WorldNode};
use crate::Take;

/// A transform in each frame of the source, up to the last in which it changes.
#[derive(Debug, Clone, Default)]
pub(super) struct SampledTransforms(Vec<Trs>);

impl SampledTransforms {
    /// Frames must come in rising order, from 0.
    pub fn record(&mut self, frame: usize, value: Trs, differs: impl Fn(&Trs, &Trs) -> bool) {
        if self.0.last().is_none_or(|last| differs(last, &value)) {
            self.0.resize(frame, self.0.last().copied().unwrap_or(value));
            self.0.push(value);
        }
    }

    fn at(&self, frame: f64) -> Trs {
        let last = self.0.len() - 1;
        let before = (frame as usize).min(last);
        self.0[before].blend(&self.0[(before + 1).min(last)], (frame - before as f64).clamp(0.0, 1.0))
    }
}

impl From<Trs> for SampledTransforms {
    fn from(still: Trs) -> Self {
        Self(vec![still])
    }
}

/// What determines a node's transform.
#[derive(Debug, Clone)]
pub(super) enum NodeRole {
    /// A joint of the clip. `rest` is the node's world rotation at rest. Of the node's own animation only the scale is
    /// kept.
    Joint { joint: usize, rest: Quat },
    /// The joint that it is attached to, with its offset from that joint in each frame.
    Attachment(Attachment, SampledTransforms),
    /// Its own animation.
    Animated,
    /// Its rest transform. It gets no track, and is listed for the nodes below it.
    Still,
}

#[derive(Debug, Clone)]
pub(super) struct Binding {
    pub node: usize,
    /// The index of its parent's binding.
    pub parent: Option<usize>,
    pub rest: Trs,
    pub role: NodeRole,
    pub locals: SampledTransforms,
}

/// A node of a [`Rigging`], as a writer sees it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct RiggedNode {
    /// Its index in the scene.
    pub node: usize,
    /// Its parent's index among the rigging's nodes.
    pub parent: Option<usize>,
    pub rest: Trs,
    /// Its index among the animated nodes.
    pub track: Option<usize>,
    pub is_joint: bool,
}

/// How a clip moves each node of a scene.
#[derive(Debug, Clone)]
pub(crate) struct Rigging {
    /// The joints, the other nodes that move and the ancestors of both, parents first.
    pub(super) bindings: Vec<Binding>,
    /// The rate at which the source was sampled.
    pub(super) frames_per_second: f64,
    /// The frame of the source at which the bindings' frames start.
    pub(super) first_frame: usize,
    pub(super) up: Vec3,
}

impl Rigging {
    /// For a scene whose nodes, from index `first` on, are exactly the joints of `skeleton`.
    pub fn direct(skeleton: &Skeleton, first: usize) -> Self {
        let bindings = skeleton.joints.iter().enumerate().map(|(index, joint)| Binding {
            node: first + index,
            parent: joint.parent,
            rest: joint.offset.into(),
            role: if joint.end_site {
                NodeRole::Still
            } else {
                NodeRole::Joint { joint: index, rest: Quat::identity() }
            },
            locals: Trs::from(joint.offset).into(),
        });
        Self { bindings: bindings.collect(), frames_per_second: 1.0, first_frame: 0, up: UP }
    }

    /// The same rigging, with everything outside the skeleton frozen at the source's first frame.
    pub fn at_rest(&self) -> Self {
        let mut rigging = self.clone();
        for binding in &mut rigging.bindings {
            binding.locals.0.truncate(1);
            if let NodeRole::Attachment(_, offsets) = &mut binding.role {
                offsets.0.truncate(1);
            }
        }
        rigging
    }

    pub fn joint_nodes(&self) -> impl Iterator<Item = usize> + '_ {
        self.bindings
            .iter()
            .filter(|binding| matches!(binding.role, NodeRole::Joint { .. }))
            .map(|binding| binding.node)
    }

    /// The nodes that get tracks, each with its rest transform.
    pub fn animated_nodes(&self) -> impl Iterator<Item = (usize, Trs)> + '_ {
        let animated = self.bindings.iter().filter(|binding| !matches!(binding.role, NodeRole::Still));
        animated.map(|binding| (binding.node, binding.rest))
    }

    /// The nodes that it moves and their ancestors, parents first.
    pub fn nodes(&self) -> impl Iterator<Item = RiggedNode> + '_ {
        let tracks = self.bindings.iter().scan(0, |count, binding| {
            let is_animated = !matches!(binding.role, NodeRole::Still);
            *count += usize::from(is_animated);
            Some(is_animated.then(|| *count - 1))
        });
        self.bindings.iter().zip(tracks).map(|(binding, track)| RiggedNode {
            node: binding.node,
            parent: binding.parent,
            rest: binding.rest,
            track,
            is_joint: matches!(binding.role, NodeRole::Joint { .. }),
        })
    }

    /// The skeleton's first node.
    pub fn root(&self) -> Option<RiggedNode> {
        self.nodes().find(|node| node.is_joint)
    }

    /// Leaves all the travel to the skeleton's root, and none to a node above it.
    pub fn hold_nodes_above_root(&mut self) {
        for binding in &mut self.bindings {
            if let NodeRole::Attachment(Attachment { kind: AttachmentKind::AlongFloor, .. }, _) = binding.role {
                (binding.role, binding.locals) = (NodeRole::Animated, binding.rest.into());
            }
        }
    }

    /// For a clip with one more joint above its root, which is `node`. That node rests where its parent is.
    pub fn add_root(&mut self, node: usize) {
        let Some(place) = self.nodes().position(|node| node.is_joint) else { return };
        let parent = self.bindings[place].parent;
        let lineage: Vec<usize> = std::iter::successors(parent, |&above| self.bindings[above].parent).collect();
        let above = lineage.iter().rev().fold(WorldNode::world(), |world, &own| world.child(&self.bindings[own].rest));
        for binding in &mut self.bindings {
            binding.parent = binding.parent.map(|parent| parent + usize::from(parent >= place));
            if let NodeRole::Joint { joint, .. } | NodeRole::Attachment(Attachment { joint, .. }, _) = &mut binding.role
            {
                *joint += 1;
            }
        }
        self.bindings[place].parent = Some(place);
        let (rest, role) = (Trs::from(Vec3::zeros()), NodeRole::Joint { joint: 0, rest: above.rigid.rotation });
        self.bindings.insert(place, Binding { node, parent, rest, role, locals: rest.into() });
    }

    /// For each frame of `take`, the local transform of each of [`Self::animated_nodes`].
    pub fn unbake_all(&self, take: &Take<'_>) -> Vec<Vec<Trs>> {
        let frames = take.clip.poses.iter().zip(take.source_times);
        frames.map(|(pose, &time)| self.unbake(&take.clip.skeleton, pose, time)).collect()
    }

    /// The local transform of each of [`Self::animated_nodes`] when the skeleton stands as in `pose`, and all else is as it was
    /// `source_time` seconds into the source.
    fn unbake(&self, skeleton: &Skeleton, pose: &Pose, source_time: f64) -> Vec<Trs> {
        let frame = source_time * self.frames_per_second - self.first_frame as f64;
        let world = skeleton.world(pose);
        let mut placed: Vec<WorldNode> = Vec::with_capacity(self.bindings.len());
        let mut locals = Vec::with_capacity(self.bindings.len());
        for binding in &self.bindings {
            let parent = binding.parent.map_or(WorldNode::world(), |parent| placed[parent]);
            let own = binding.locals.at(frame);
            let local = match &binding.role {
                NodeRole::Joint { joint, rest } => parent.local_of(&(world[*joint] * rest), own.scale),
                NodeRole::Attachment(Attachment { joint, kind }, offsets) => {
                    let offset = offsets.at(frame);
                    let wanted = match kind {
                        AttachmentKind::Rigid => world[*joint] * transform(offset.translation, offset.rotation),
                        AttachmentKind::AlongFloor => {
                            let was = parent.child(&own);
                            let shift = world[*joint].translation.vector + offset.translation - was.position();
                            transform(was.position() + shift - shift.dot(&self.up) * self.up, was.rigid.rotation)
                        }
                    };
                    parent.local_of(&wanted, own.scale)
                }
                NodeRole::Animated | NodeRole::Still => own,
            };
            placed.push(parent.child(&local));
            if !matches!(binding.role, NodeRole::Still) {
                locals.push(local);
            }
        }
        locals
    }
}
