//! Loading an FBX scene in right-handed axes, and its nodes with their origins on their rotation pivots.

use ballon_core::motion::geometry::{Quat, Vec3};
use ufbx::{CoordinateAxes, CoordinateAxis, MirrorAxis};

use crate::limits;
use crate::nodes::{SceneNode, Trs};

pub(super) fn vector(v: ufbx::Vec3) -> Vec3 {
    Vec3::new(v.x, v.y, v.z)
}

pub(super) fn index(node: &ufbx::Node) -> usize {
    node.element.typed_id as usize
}

pub(super) fn direction(axis: CoordinateAxis) -> Option<Vec3> {
    let axis = axis as usize;
    (axis < 6).then(|| Vec3::ith(axis / 2, if axis.is_multiple_of(2) { 1.0 } else { -1.0 }))
}

fn options() -> ufbx::LoadOpts<'static> {
    let memory = || ufbx::AllocatorOpts {
        memory_limit: usize::try_from(limits::MAX_BYTES).unwrap_or(usize::MAX),
        ..Default::default()
    };
    ufbx::LoadOpts {
        file_format: ufbx::FileFormat::Fbx,
        temp_allocator: memory(),
        result_allocator: memory(),
        node_depth_limit: limits::MAX_DEPTH as u32,
        generate_missing_normals: true,
        clean_skin_weights: true,
        // glTF has neither a transform for the mesh alone, nor a child that ignores its parent's scale.
        geometry_transform_handling: ufbx::GeometryTransformHandling::ModifyGeometry,
        inherit_mode_handling: ufbx::InheritModeHandling::Compensate,
        ..Default::default()
    }
}

/// A left-handed scene is loaded again, mirrored along one axis.
pub(super) fn load(bytes: &[u8]) -> Result<ufbx::SceneRoot, Box<ufbx::Error>> {
    let scene = ufbx::load_memory(bytes, options())?;
    let Some((target_axes, handedness_conversion_axis)) = made_right_handed(scene.settings.axes) else {
        return Ok(scene);
    };
    drop(scene);
    Ok(ufbx::load_memory(bytes, ufbx::LoadOpts { target_axes, handedness_conversion_axis, ..options() })?)
}

/// Left-handed `axes` made right-handed, with the mirror axis: the right axis if that is negative, or else the front axis.
fn made_right_handed(mut axes: CoordinateAxes) -> Option<(CoordinateAxes, MirrorAxis)> {
    let right = direction(axes.right)?;
    if right.cross(&direction(axes.up)?).dot(&direction(axes.front)?) >= 0.0 {
        return None;
    }
    let reversed = if right.sum() < 0.0 { &mut axes.right } else { &mut axes.front };
    let (opposite, mirror) = match reversed {
        CoordinateAxis::PositiveX => (CoordinateAxis::NegativeX, MirrorAxis::X),
        CoordinateAxis::NegativeX => (CoordinateAxis::PositiveX, MirrorAxis::X),
        CoordinateAxis::PositiveY => (CoordinateAxis::NegativeY, MirrorAxis::Y),
        CoordinateAxis::NegativeY => (CoordinateAxis::PositiveY, MirrorAxis::Y),
        CoordinateAxis::PositiveZ => (CoordinateAxis::NegativeZ, MirrorAxis::Z),
        CoordinateAxis::NegativeZ => (CoordinateAxis::PositiveZ, MirrorAxis::Z),
        CoordinateAxis::Unknown => return None,
    };
    *reversed = opposite;
    Some((axes, mirror))
}

/// Each node's rotation pivot, in its own frame. The joint is at the pivot, so the node's origin is moved there.
pub(super) struct Pivots(Vec<Vec3>);

impl Pivots {
    pub fn new(scene: &ufbx::Scene) -> Self {
        let pivot = |node: &ufbx::Node| {
            let property = |name: &str| node.element.props.find_prop(name).map(|prop| prop.value_vec4);
            let property = |name: &str| property(name).map(|value| Vec3::new(value.x, value.y, value.z));
            let [rotation, scaling, offset] =
                ["RotationPivot", "ScalingPivot", "ScalingOffset"].map(|name| property(name).unwrap_or_default());
            let scale = property("Lcl Scaling").unwrap_or(Vec3::repeat(1.0));
            // FBX scales before it rotates: scale * (pivot - scaling) + scaling + offset = rotation.
            let pivot = scaling + (rotation - scaling - offset).component_div(&scale);
            let mut pivot = pivot.map(|part| if part.is_finite() { part } else { 0.0 });
            if node.adjust_mirror_axis != MirrorAxis::None {
                pivot[node.adjust_mirror_axis as usize - MirrorAxis::X as usize] *= -1.0;
            }
            pivot
        };
        Self(scene.nodes.iter().map(|node| pivot(node)).collect())
    }

    pub fn of(&self, node: &ufbx::Node) -> Vec3 {
        self.0[index(node)]
    }

    /// A local transform of `node`, from its parent's pivot to its own.
    pub fn local(
        &self,
        node: &ufbx::Node,
        ufbx::Transform { translation, rotation: q, scale }: ufbx::Transform,
    ) -> Trs {
        let rotation = Quat::new_normalize([q.x, q.y, q.z, q.w].into());
        let scale = vector(scale);
        let parent_pivot = node.parent.as_deref().map_or(Vec3::zeros(), |parent| self.of(parent));
        let translation = vector(translation) + rotation * scale.component_mul(&self.of(node)) - parent_pivot;
        Trs { translation, rotation, scale }
    }
}

fn is_helper(node: &ufbx::Node) -> bool {
    node.is_scale_helper || node.is_geometry_transform_helper
}

/// `node`, or the node whose helper it is. ufbx moves a node's attributes, skin clusters and scale to its helpers.
fn owner(node: &ufbx::Node) -> &ufbx::Node {
    node.parent.as_deref().filter(|_| is_helper(node)).map_or(node, owner)
}

fn name(node: &ufbx::Node) -> String {
    if is_helper(node) {
        format!("{}_{}", name(owner(node)), if node.is_scale_helper { "scale" } else { "geometry" })
    } else if node.element.name.is_empty() {
        format!("node_{}", index(node))
    } else {
        node.element.name.to_string()
    }
}

/// The scene's nodes, in its order. None hangs from the implicit root, which is no node of the file.
pub(super) fn tree(scene: &ufbx::Scene, pivots: &Pivots, layers: &[&ufbx::AnimLayer]) -> Vec<SceneNode> {
    let node = |node: &ufbx::Node| SceneNode {
        name: name(node),
        parent: node.parent.as_deref().filter(|parent| !parent.is_root).map(index),
        rest: pivots.local(node, node.local_transform),
        is_bone: false,
        skins: Vec::new(),
        is_prop: false,
        is_helper: is_helper(node),
        is_animated: false,
    };
    let mut nodes: Vec<SceneNode> = scene.nodes.iter().map(|own| node(own)).collect();
    for node in &scene.nodes {
        let owner = &mut nodes[index(owner(node))];
        owner.is_bone |= node.bone.is_some();
        owner.is_prop |= node.mesh.is_some() || node.camera.is_some() || node.light.is_some();
    }
    for (number, skin) in scene.skin_deformers.iter().enumerate() {
        for bone in skin.clusters.iter().filter_map(|cluster| cluster.bone_node.as_deref()) {
            let owner = &mut nodes[index(owner(bone))];
            owner.is_bone = true;
            owner.skins.push(number);
        }
    }
    for prop in layers.iter().flat_map(|layer| layer.anim_props.iter()) {
        if let Some(node) = ufbx::as_node(&prop.element) {
            nodes[index(node)].is_animated = true;
            nodes[index(owner(node))].is_animated = true;
        }
    }
    // A helper's scale also moves its owner's children, and may be inherited by their helpers. Parents come first.
    for node in &scene.nodes {
        let Some(parent) = node.parent.as_deref() else { continue };
        let scaling = if node.is_scale_helper { parent.inherit_scale_node.as_deref() } else { Some(parent) };
        if let Some(helper) = scaling.and_then(|scaling| scaling.scale_helper.as_deref()) {
            nodes[index(node)].is_animated |= nodes[index(helper)].is_animated;
        }
    }
    nodes
}
