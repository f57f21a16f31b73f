//! Sampling a scene's animation into a clip.

use ballon_core::error::Result;
use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::{Transform, Vec3};
use ballon_core::motion::{AnimationClip, Channel, Pose, Skeleton, SkeletonJoint};

use super::attachments::{Attachment, AttachmentKind};
use super::rigging::{Binding, NodeRole, SampledTransforms};
use super::{Rigging, SceneGraph, Trs, WorldNode};
use crate::limits::{self, Extent, MAX_VALUE};
use crate::{ReadRequest, Selection};

/// A joint has position channels when it moves in its parent by more than this share of the skeleton's extent.
const MIN_TRANSLATION: f64 = 1e-4;
/// Smaller changes of scale are rounding.
const MIN_SCALING: f64 = 1e-5;

/// The selected frames of a scene's skeleton at `fps` frames a second, and the rigging that maps poses back to the scene.
pub(crate) fn bake(
    graph: &SceneGraph<'_>,
    fps: f64,
    request: &ReadRequest<'_>,
    warnings: &mut Vec<String>,
) -> Result<(AnimationClip, Rigging, Selection)> {
    let members = graph.choose_skeleton(request, warnings)?;
    let (mut skeleton, joint_nodes) = graph.skeleton_of(&members);
    let mut bindings = graph.bind(&joint_nodes, skeleton.first_fork());
    let moving = bindings.iter().filter(|binding| !matches!(binding.role, NodeRole::Still)).count();
    let frames = limits::frame_count(graph.span.end - graph.span.start, fps);
    let props = moving - joint_nodes.iter().flatten().count();
    let extent = |skeleton: &Skeleton| Extent { props, ..Extent::new(skeleton, frames, fps.recip()) };
    let selected = (request.select)(&extent(&skeleton))?;
    limits::check_frames(selected.len(), moving, &request.place())?;

    let rest = joints_in_world(&skeleton, &joint_nodes, &graph.rest);
    let relative_to_rest = |mut world: Pose| {
        world.iter_mut().zip(&rest).for_each(|(joint, rest)| joint.rotation *= rest.rotation.inverse());
        world
    };
    let not_a_number = |node: usize, when: &str| {
        let message = format!("the transform of {:?} is not a number {when}", graph.nodes[node].name);
        request.place().error(message, "mend that node, and export the clip again")
    };
    if let Some(binding) = bindings.iter().find(|binding| !binding.rest.is_finite()) {
        return Err(not_a_number(binding.node, "at rest"));
    }
    let mut placed = graph.rest.clone();
    let mut poses: Vec<Pose> = Vec::with_capacity(selected.len());
    for (frame, in_file) in selected.clone().enumerate() {
        let time = graph.span.start + in_file as f64 / fps;
        for Binding { node, role, locals, .. } in &mut bindings {
            let local = (graph.sample)(*node, time);
            let parent = graph.nodes[*node].parent.map_or(WorldNode::world(), |parent| placed[parent]);
            placed[*node] = parent.child(&local);
            if !local.is_finite() || !placed[*node].position().iter().all(|part| part.abs() < MAX_VALUE) {
                return Err(not_a_number(*node, &format!("in frame {in_file}")));
            }
            match role {
                NodeRole::Joint { .. } => locals.record(frame, local, |a, b| (a.scale - b.scale).amax() > MIN_SCALING),
                _ => locals.record(frame, local, Trs::ne),
            }
        }
        let world = relative_to_rest(joints_in_world(&skeleton, &joint_nodes, &placed));
        for Binding { node, role, .. } in &mut bindings {
            if let NodeRole::Attachment(attachment, offsets) = role {
                offsets.record(frame, offset(*attachment, &world, &placed[*node].rigid), Trs::ne);
            }
        }
        poses.push(skeleton.local(&world));
    }
    let at_rest = skeleton.local(&relative_to_rest(rest.clone()));
    add_position_channels(&mut skeleton, &mut poses, &at_rest);
    // Only now is it known which joints have position channels.
    let selection = request.selection(extent(&skeleton))?;
    let rigging = Rigging { bindings, frames_per_second: fps, first_frame: selected.start, up: graph.up };
    Ok((AnimationClip { skeleton, frame_time: fps.recip(), poses }, rigging, selection))
}

impl SceneGraph<'_> {
    /// The joints of `members` with an end site after each tip, and the node of each that is not an end site.
    fn skeleton_of(&self, members: &[usize]) -> (Skeleton, Vec<Option<usize>>) {
        let mut joint_of = vec![None; self.nodes.len()];
        let mut joints = Vec::new();
        let mut joint_nodes = Vec::new();
        for (rank, &node) in members.iter().enumerate() {
            let name = &self.nodes[node].name;
            joint_of[node] = Some(joints.len());
            joints.push(SkeletonJoint {
                name: name.clone(),
                parent: self.ancestors(node).find_map(|above| joint_of[above]),
                offset: Vec3::zeros(),
                channels: [2, 0, 1].map(Channel::Rotation).to_vec(),
                end_site: false,
            });
            joint_nodes.push(Some(node));
            if members.get(rank + 1).is_none_or(|&next| self.ancestors(next).all(|above| above != node)) {
                joints.push(SkeletonJoint::end_site(name, joints.len() - 1, Vec3::zeros()));
                joint_nodes.push(None);
            }
        }
        (Skeleton { joints }, joint_nodes)
    }

    /// A binding with no frames yet for each node that moves, and for each ancestor of one.
    fn bind(&self, joint_nodes: &[Option<usize>], fork: usize) -> Vec<Binding> {
        let role = |(attachment, node): (Option<Attachment>, &super::SceneNode)| {
            let follows = attachment.map(|attachment| NodeRole::Attachment(attachment, SampledTransforms::default()));
            follows.or(node.is_animated.then_some(NodeRole::Animated))
        };
        let mut roles: Vec<Option<NodeRole>> =
            self.attachments(joint_nodes, fork).into_iter().zip(self.nodes).map(role).collect();
        for (joint, node) in joint_nodes.iter().enumerate() {
            if let Some(node) = *node {
                roles[node] = Some(NodeRole::Joint { joint, rest: self.rest[node].rigid.rotation });
            }
        }
        for &node in self.order.iter().rev() {
            if let Some(parent) = self.nodes[node].parent.filter(|_| roles[node].is_some()) {
                roles[parent].get_or_insert(NodeRole::Still);
            }
        }
        let mut binding_of = vec![None; self.nodes.len()];
        let mut bindings = Vec::new();
        for &node in &self.order {
            let Some(role) = roles[node].take() else { continue };
            binding_of[node] = Some(bindings.len());
            let parent = self.nodes[node].parent.and_then(|parent| binding_of[parent]);
            bindings.push(Binding {
                node,
                parent,
                rest: self.nodes[node].rest,
                role,
                locals: SampledTransforms::default(),
            });
        }
        bindings
    }
}

/// The joints' world transforms. An end site takes its parent's.
fn joints_in_world(skeleton: &Skeleton, joint_nodes: &[Option<usize>], placed: &[WorldNode]) -> Pose {
    let place = |(joint, node): (&SkeletonJoint, &Option<usize>)| {
        node.or_else(|| joint_nodes[joint.parent?]).map_or(Transform::identity(), |node| placed[node].rigid)
    };
    skeleton.joints.iter().zip(joint_nodes).map(place).collect()
}

/// The offset from its joint in `world` that an attachment at `node` must keep.
fn offset(Attachment { joint, kind }: Attachment, world: &Pose, node: &Transform) -> Trs {
    match kind {
        AttachmentKind::Rigid => {
            let relative = world[joint].inv_mul(node);
            Trs { rotation: relative.rotation, ..relative.translation.vector.into() }
        }
        AttachmentKind::AlongFloor => (node.translation.vector - world[joint].translation.vector).into(),
    }
}

/// Sets each offset, and gives position channels to the joints that slide and to those that carry the whole body.
fn add_position_channels(skeleton: &mut Skeleton, poses: &mut [Pose], rest: &Pose) {
    let first = skeleton.world(&poses[0]);
    let least = MIN_TRANSLATION
        * greatest(first.iter().map(|joint| (joint.translation.vector - first[0].translation.vector).norm()));
    let fork = skeleton.first_fork();
    for (index, joint) in skeleton.joints.iter_mut().enumerate() {
        let start = poses[0][index].translation.vector;
        if index <= fork
            || poses.iter().any(|pose| !joint.end_site && (pose[index].translation.vector - start).norm() > least)
        {
            joint.channels.splice(..0, [0, 1, 2].map(Channel::Position));
            joint.offset = if index == 0 { Vec3::zeros() } else { rest[index].translation.vector };
        } else {
            joint.offset = start;
            poses.iter_mut().for_each(|pose| pose[index].translation.vector = start);
        }
    }
}
