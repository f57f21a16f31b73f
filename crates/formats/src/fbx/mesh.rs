//! An FBX scene's meshes, skins and base colours, as glTF.

use std::collections::HashMap;

use ballon_core::motion::geometry::{UP, Vec3, unit_or};
use nalgebra::Matrix4;
use serde_json::{Value, json};

use super::scene::{Pivots, index, vector};
use crate::gltf::{GltfDocument, Mesh, Vertex};

/// `document` already holds the scene's nodes, in their order. `joints` are those of the skeleton.
pub(super) fn add_all(document: &mut GltfDocument, scene: &ufbx::Scene, pivots: &Pivots, unit: f64, joints: &[usize]) {
    for material in &scene.materials {
        let material = convert_material(document, material);
        document.push("materials", material);
    }
    let mut is_skinned = false;
    for node in &scene.nodes {
        if let Some(mesh) = node.mesh.as_deref().filter(|mesh| mesh.vertex_position.exists) {
            let mut mesh = convert(node, mesh, pivots, unit);
            bind_unweighted(document, &mut mesh, index(node), &(unit * pivots.of(node)));
            // Engines take nodes for bones only when a skin lists them.
            if !mesh.skin.is_empty() && !std::mem::replace(&mut is_skinned, true) {
                let idle: Vec<usize> =
                    joints.iter().copied().filter(|joint| mesh.skin.iter().all(|(bone, _)| bone != joint)).collect();
                mesh.skin.extend(idle.into_iter().map(|joint| {
                    let from_world = ufbx::matrix_invert(&scene.nodes[joint].node_to_world);
                    let to_joint = ufbx::matrix_mul(&from_world, &node.geometry_to_world);
                    (joint, inverse_bind_matrix(&to_joint, &pivots.of(&scene.nodes[joint]), unit))
                }));
            }
            document.add_mesh(index(node), &mesh);
        }
    }
    if !is_skinned {
        document.push("skins", json!({ "joints": joints }));
    }
}

fn convert_material(document: &mut GltfDocument, material: &ufbx::Material) -> Value {
    let base = &material.pbr.base_color;
    let picture = base.texture.as_deref().map(|texture| &texture.content[..]);
    let picture = picture.filter(|bytes| bytes.starts_with(b"\x89PNG") || bytes.starts_with(b"\xff\xd8"));
    let mut surface = json!({ "metallicFactor": 0 });
    if let Some(texture) = picture.and_then(|picture| document.add_texture(picture)) {
        surface["baseColorTexture"] = json!({ "index": texture });
    } else if base.has_value {
        let ufbx::Vec4 { x, y, z, .. } = base.value_vec4;
        surface["baseColorFactor"] =
            json!([x, y, z, 1.0].map(|part| if part.is_nan() { 1.0 } else { part.clamp(0.0, 1.0) }));
    }
    json!({ "name": material.element.name.as_ref(), "pbrMetallicRoughness": surface })
}

/// Vertices with no weight stay with their mesh. glTF ignores a skinned mesh's node, so they get a joint fixed to it.
fn bind_unweighted(document: &mut GltfDocument, mesh: &mut Mesh, node: usize, pivot: &Vec3) {
    let is_unweighted = |vertex: &Vertex| vertex.weights == [0.0; 4];
    if mesh.skin.is_empty() || !mesh.vertices.iter().any(is_unweighted) {
        return;
    }
    let joint = document.add_node(&format!("{}_unweighted", mesh.name), &Vec3::zeros().into(), 1.0);
    document.mark_helper(joint);
    document.adopt(node, joint);
    for vertex in mesh.vertices.iter_mut().filter(|vertex| is_unweighted(vertex)) {
        vertex.joints[0] = mesh.skin.len() as u16;
        vertex.weights[0] = 1.0;
    }
    mesh.skin.push((joint, Matrix4::new_translation(&-pivot)));
}

/// `m` maps the mesh into the bone's frame, before the bone's origin is moved to `pivot`.
fn inverse_bind_matrix(m: &ufbx::Matrix, pivot: &Vec3, unit: f64) -> Matrix4<f64> {
    let rows = [
        [m.m00, m.m01, m.m02, unit * (m.m03 - pivot.x)],
        [m.m10, m.m11, m.m12, unit * (m.m13 - pivot.y)],
        [m.m20, m.m21, m.m22, unit * (m.m23 - pivot.z)],
        [0.0, 0.0, 0.0, 1.0],
    ];
    Matrix4::from_fn(|row, column| rows[row][column])
}

fn convert(node: &ufbx::Node, source: &ufbx::Mesh, pivots: &Pivots, unit: f64) -> Mesh {
    let name = node.element.name.to_string();
    let mut mesh = Mesh { name, has_uv: source.vertex_uv.exists, ..Mesh::default() };
    let skin =
        source.skin_deformers.iter().next().filter(|skin| (1..usize::from(u16::MAX)).contains(&skin.clusters.len()));
    // A skin may list a node only once.
    let mut slot_of = Vec::new();
    for cluster in skin.iter().flat_map(|skin| skin.clusters.iter()) {
        let bone = cluster.bone_node.as_deref().unwrap_or(node);
        slot_of.push(mesh.skin.iter().position(|(known, _)| *known == index(bone)).unwrap_or_else(|| {
            mesh.skin.push((index(bone), inverse_bind_matrix(&cluster.geometry_to_bone, &pivots.of(bone), unit)));
            mesh.skin.len() - 1
        }) as u16);
    }
    let origin = if skin.is_some() { Vec3::zeros() } else { pivots.of(node) };
    let vertex = |corner: usize| {
        let mut vertex = Vertex {
            position: (unit * (vector(source.vertex_position[corner]) - origin)).cast().into(),
            normal: if source.vertex_normal.exists { unit_or(&vector(source.vertex_normal[corner]), UP) } else { UP }
                .cast()
                .into(),
            ..Vertex::default()
        };
        if source.vertex_uv.exists {
            vertex.uv = [source.vertex_uv[corner].x as f32, 1.0 - source.vertex_uv[corner].y as f32];
        }
        if let Some(skin) = skin {
            (vertex.joints, vertex.weights) = influences(skin, source.vertex_indices[corner] as usize, &slot_of);
        }
        vertex
    };
    let (mut known, mut corners) = (HashMap::new(), Vec::<u32>::new());
    for part in &source.material_parts {
        let mut triangles = Vec::new();
        for &face in part.face_indices.iter() {
            let count = ufbx::triangulate_face_vec(&mut corners, source, source.faces[face as usize]) as usize;
            for &corner in &corners[..3 * count] {
                let vertex = vertex(corner as usize);
                let ([x, y, z], [u, v]) = (vertex.normal, vertex.uv);
                let key = (source.vertex_indices[corner as usize], [x, y, z, u, v].map(f32::to_bits));
                triangles.push(*known.entry(key).or_insert_with(|| {
                    mesh.vertices.push(vertex);
                    mesh.vertices.len() as u32 - 1
                }));
            }
        }
        let material = node
            .materials
            .get(part.index as usize)
            .filter(|material| mesh.has_uv || material.pbr.base_color.texture.is_none());
        mesh.parts.push((material.map(|material| material.element.typed_id as usize), triangles));
    }
    mesh
}

/// A vertex's four greatest skin weights with their joints, normalised. ufbx lists the greatest first.
fn influences(skin: &ufbx::SkinDeformer, vertex: usize, slot_of: &[u16]) -> ([u16; 4], [f32; 4]) {
    let (mut joints, mut weights, mut count) = ([0; 4], [0.0_f32; 4], 0);
    let own = skin
        .vertices
        .get(vertex)
        .into_iter()
        .flat_map(|own| skin.weights.iter().skip(own.weight_begin as usize).take(own.num_weights as usize));
    for weight in own.filter(|weight| weight.weight > 1e-6).take(4) {
        let joint = slot_of[weight.cluster_index as usize];
        let place = joints[..count].iter().position(|known| *known == joint).unwrap_or(count);
        (joints[place], weights[place], count) = (joint, weights[place] + weight.weight as f32, count.max(place + 1));
    }
    let total: f32 = weights.iter().sum();
    (joints, if total > 0.0 { weights.map(|weight| weight / total) } else { weights })
}
