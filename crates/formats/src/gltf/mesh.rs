//! Adding a mesh and its skin to a document.

use nalgebra::Matrix4;
use serde_json::json;

use super::GltfDocument;
use super::document::{UNSIGNED_INT, UNSIGNED_SHORT, VERTICES};

const INDICES: u32 = 34963;

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Vertex {
    pub position: [f32; 3],
    pub normal: [f32; 3],
    pub uv: [f32; 2],
    /// Indices into the skin, with weights that add up to 1.
    pub joints: [u16; 4],
    pub weights: [f32; 4],
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Mesh {
    pub name: String,
    pub vertices: Vec<Vertex>,
    /// Each part's material, and the corners of its triangles.
    pub parts: Vec<(Option<usize>, Vec<u32>)>,
    pub has_uv: bool,
    /// Each joint's node and its inverse bind matrix.
    pub skin: Vec<(usize, Matrix4<f64>)>,
}

impl GltfDocument {
    /// Gives `node` the mesh, unless it has no triangle.
    pub fn add_mesh(&mut self, node: usize, Mesh { name, vertices, parts, has_uv, skin }: &Mesh) {
        if parts.iter().all(|(_, corners)| corners.is_empty()) {
            return;
        }
        let mut floats = |read: fn(&Vertex) -> &[f32]| {
            let values: Vec<f32> = vertices.iter().flat_map(read).copied().collect();
            self.add_bounded_floats(&values, values.len() / vertices.len(), Some(VERTICES))
        };
        let mut attributes = json!({ "POSITION": floats(|v| &v.position), "NORMAL": floats(|v| &v.normal) });
        if *has_uv {
            attributes["TEXCOORD_0"] = floats(|v| &v.uv).into();
        }
        if !skin.is_empty() {
            attributes["WEIGHTS_0"] = floats(|v| &v.weights).into();
            let view = self.add_view(vertices.iter().flat_map(|v| v.joints).flat_map(u16::to_le_bytes), Some(VERTICES));
            let joints =
                json!({ "bufferView": view, "componentType": UNSIGNED_SHORT, "count": vertices.len(), "type": "VEC4" });
            attributes["JOINTS_0"] = self.push("accessors", joints).into();
            let matrices: Vec<f32> =
                skin.iter().flat_map(|(_, matrix)| matrix.iter().map(|&part| part as f32)).collect();
            let nodes: Vec<usize> = skin.iter().map(|(node, _)| *node).collect();
            let skin = json!({ "joints": nodes, "inverseBindMatrices": self.add_floats(&matrices, 16, None) });
            self.json["nodes"][node]["skin"] = self.push("skins", skin).into();
        }
        let mut primitives = Vec::new();
        for (material, corners) in parts.iter().filter(|(_, corners)| !corners.is_empty()) {
            let view = self.add_view(corners.iter().flat_map(|corner| corner.to_le_bytes()), Some(INDICES));
            let indices =
                json!({ "bufferView": view, "componentType": UNSIGNED_INT, "count": corners.len(), "type": "SCALAR" });
            let mut primitive = json!({ "attributes": attributes, "indices": self.push("accessors", indices) });
            material.iter().for_each(|&material| primitive["material"] = material.into());
            primitives.push(primitive);
        }
        self.json["nodes"][node]["mesh"] =
            self.push("meshes", json!({ "name": name, "primitives": primitives })).into();
    }
}
