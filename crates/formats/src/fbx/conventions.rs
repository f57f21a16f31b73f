//! What an FBX file says of its axes and its nodes that glTF cannot, and that a file for the same rig must say again.

use ballon_core::motion::geometry::{FORWARD, LEFT, Quat, UP, Vec3, euler_angles, turn};
use nalgebra::Matrix4;

use super::scene::{Pivots, direction};
use crate::nodes::SceneNode;

/// For each of FBX's rotation orders, the axes in the order in which they turn a moving frame.
const ORDERS: [[usize; 3]; 6] = [[2, 1, 0], [1, 2, 0], [0, 2, 1], [2, 0, 1], [1, 0, 2], [0, 1, 2]];

#[derive(Debug, Clone)]
pub(crate) struct FbxConventions {
    /// The coordinate axis, the up axis and the front axis.
    pub(super) axes: [Vec3; 3],
    /// For the nodes of an FBX source, in their order.
    nodes: Vec<NodeConventions>,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct NodeConventions {
    pub is_bone: bool,
    /// An index of [`ORDERS`].
    pub order: usize,
    /// Degrees about x, y and z. The first is what Maya calls a joint's orientation.
    pub pre_rotation: Vec3,
    pub post_rotation: Vec3,
    /// Its world transform when the skin was bound.
    pub bind_pose: Option<Matrix4<f64>>,
}

impl FbxConventions {
    /// For a scene that is not from FBX, and that the rotation `upright` turns so that y is up.
    pub fn with_up(upright: Quat) -> Self {
        Self { axes: [LEFT, UP, FORWARD].map(|axis| upright.inverse() * axis), nodes: Vec::new() }
    }

    pub(super) fn of(scene: &ufbx::Scene, nodes: &[SceneNode], pivots: &Pivots) -> Self {
        let axes = scene.settings.axes;
        let up = direction(axes.up).unwrap_or(UP);
        let right = direction(axes.right).filter(|right| right.dot(&up) == 0.0).unwrap_or(up.yzx().abs());
        // A left-handed scene has been mirrored as it was read, which its pre-rotations have not.
        let is_mirrored = scene.metadata.mirror_axis != ufbx::MirrorAxis::None;
        let clusters =
            scene.skin_clusters.iter().filter_map(|own| Some((own.bone_node.as_deref()?, own.bind_to_world)));
        let posed = scene.poses.iter().filter(|pose| pose.is_bind_pose).flat_map(|pose| pose.bone_poses.iter());
        let mut bind_poses = vec![None; nodes.len()];
        for (node, m) in posed.map(|own| (&*own.bone_node, own.bone_to_world)).chain(clusters) {
            let rows = [
                m.m00, m.m01, m.m02, m.m03, m.m10, m.m11, m.m12, m.m13, m.m20, m.m21, m.m22, m.m23, 0.0, 0.0, 0.0, 1.0,
            ];
            bind_poses[super::index(node)] =
                Some(Matrix4::from_row_slice(&rows) * Matrix4::new_translation(&pivots.of(node)));
        }
        let node = |((node, own), bind_pose): ((&ufbx::Node, &SceneNode), Option<Matrix4<f64>>)| {
            let angles = |name: &str| {
                let value = node.element.props.find_prop(name).map(|prop| prop.value_vec4).filter(|_| !is_mirrored);
                value.map_or(Vec3::zeros(), |value| Vec3::new(value.x, value.y, value.z))
            };
            NodeConventions {
                is_bone: own.is_bone,
                order: Some(node.rotation_order as usize).filter(|order| *order < ORDERS.len()).unwrap_or(0),
                pre_rotation: angles("PreRotation"),
                post_rotation: angles("PostRotation"),
                bind_pose,
            }
        };
        let nodes = scene.nodes.iter().map(|node| &**node).zip(nodes).zip(bind_poses).map(node).collect();
        Self { axes: [right, up, right.cross(&up)], nodes }
    }

    /// `None` for a node that no FBX file has described.
    pub(super) fn node(&self, node: usize) -> Option<NodeConventions> {
        self.nodes.get(node).copied()
    }
}

impl NodeConventions {
    /// The degrees about x, y and z that give the node the local `rotation`: those nearest to `near`.
    pub fn angles(&self, rotation: &Quat, near: &Vec3) -> Vec3 {
        let fixed = |degrees: &Vec3| {
            ORDERS[0]
                .iter()
                .fold(Quat::identity(), |all, &axis| all * turn(&Vec3::ith(axis, 1.0), degrees[axis].to_radians()))
        };
        // FBX: rotation = pre × own × post⁻¹.
        let own = fixed(&self.pre_rotation).inverse() * rotation * fixed(&self.post_rotation);
        let order = ORDERS[self.order];
        let found = euler_angles(&own, order, order.map(|axis| near[axis].to_radians()));
        order.into_iter().zip(found).map(|(axis, angle)| Vec3::ith(axis, angle.to_degrees())).sum()
    }
}
