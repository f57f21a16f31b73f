//! A scene for a bare skeleton. Its bones are drawn, so that the motion shows in any viewer.

use ballon_core::motion::Skeleton;
use ballon_core::motion::geometry::{LEFT, Quat, UP, Vec3, basis, unit_or};
use nalgebra::Matrix4;
use serde_json::json;

use super::{GltfAsset, GltfDocument, Mesh, Vertex};
use crate::fbx::FbxConventions;
use crate::nodes::{Rigging, Trs};

// A bone is drawn as an octahedron. These are shares of its length.
/// The position of its widest section.
const WIDEST_AT: f64 = 0.2;
const HALF_WIDTH: f64 = 0.09;

impl GltfAsset {
    /// `upright` turns the skeleton's axes so that y is up.
    pub fn of_skeleton(skeleton: &Skeleton, metres_per_unit: f64, upright: Quat, name: &str) -> Self {
        let mut document = GltfDocument::new();
        let top = document.add_node("Armature", &Trs { rotation: upright, ..Vec3::zeros().into() }, 1.0);
        let mut mesh = Mesh { name: "Bones".to_owned(), ..Mesh::default() };
        let (mut places, fork): (Vec<Vec3>, usize) = (Vec::new(), skeleton.first_fork());
        for (index, (joint, label)) in skeleton.joints.iter().zip(skeleton.labels()).enumerate() {
            let name = if joint.end_site { label.replace("/end", "_end") } else { label };
            let node = document.add_node(&name, &joint.offset.into(), metres_per_unit);
            document.adopt(joint.parent.map_or(top, |parent| top + 1 + parent), node);
            places.push(joint.parent.map_or(Vec3::zeros(), |parent| places[parent]) + metres_per_unit * joint.offset);
            mesh.skin.push((node, Matrix4::new_translation(&-places[index]) * upright.inverse().to_homogeneous()));
            if let Some(parent) = joint.parent.filter(|_| index > fork && joint.offset.norm() > 0.0) {
                draw_bone(
                    &mut mesh.vertices,
                    [places[parent], places[index]].map(|place| upright * place),
                    parent as u16,
                );
            }
        }
        let material = json!({ "name": "Bone", "pbrMetallicRoughness": { "baseColorFactor": [0.8, 0.76, 0.68, 1], "metallicFactor": 0 } });
        mesh.parts.push((Some(document.push("materials", material)), (0..mesh.vertices.len() as u32).collect()));
        let holder = document.push("nodes", json!({ "name": mesh.name }));
        document.json["scenes"][0]["nodes"] = json!([top, holder]);
        document.add_mesh(holder, &mesh);
        Self::new(document, Rigging::direct(skeleton, top + 1), metres_per_unit, name, FbxConventions::with_up(upright))
    }
}

fn draw_bone(vertices: &mut Vec<Vertex>, [from, to]: [Vec3; 2], joint: u16) {
    let (frame, length) = (basis(&LEFT, &(to - from)), (to - from).norm());
    let ring = [(1.0, 0.0), (0.0, -1.0), (-1.0, 0.0), (0.0, 1.0), (1.0, 0.0)]
        .map(|(x, z)| from + frame * (length * Vec3::new(HALF_WIDTH * x, WIDEST_AT, HALF_WIDTH * z)));
    for [a, b, c] in ring.windows(2).flat_map(|side| [[side[0], side[1], to], [side[1], side[0], from]]) {
        let normal = unit_or(&((b - a).cross(&(c - a)) / length.powi(2)), UP).cast().into();
        let (joints, weights) = ([joint, 0, 0, 0], [1.0, 0.0, 0.0, 0.0]);
        vertices.extend([a, b, c].map(|at| Vertex {
            position: at.cast().into(),
            normal,
            uv: [0.0; 2],
            joints,
            weights,
        }));
    }
}
