//! A glTF file in memory: its JSON, and one buffer.

use std::borrow::Cow;
use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use crate::nodes::Trs;

pub(super) const BYTE: u32 = 5120;
pub(super) const UNSIGNED_BYTE: u32 = 5121;
pub(super) const SHORT: u32 = 5122;
pub(super) const UNSIGNED_SHORT: u32 = 5123;
pub(super) const UNSIGNED_INT: u32 = 5125;
pub(super) const FLOAT: u32 = 5126;
pub(super) const VERTICES: u32 = 34962;
/// The key, in a node's `extras`, that marks a helper, so that it is no joint when the file is read again.
pub(super) const HELPER_MARK: &str = "ballon_helper";

#[derive(Debug, Clone)]
pub(crate) struct GltfDocument {
    /// An object. It lists no buffer until it is written.
    pub(super) json: Value,
    pub(super) buffer: Vec<u8>,
    /// The freed indices of each top-level list, in descending order.
    vacant: BTreeMap<&'static str, Vec<usize>>,
}

impl GltfDocument {
    /// A scene whose only root is the first node that is added.
    pub fn new() -> Self {
        let json =
            json!({ "asset": { "version": "2.0", "generator": "ballon" }, "scene": 0, "scenes": [{ "nodes": [0] }] });
        Self::from_json(json)
    }

    /// With an empty buffer.
    pub(super) fn from_json(json: Value) -> Self {
        Self { json, buffer: Vec::new(), vacant: BTreeMap::new() }
    }

    /// Adds `item` to a top-level list, and gives its index there.
    pub fn push(&mut self, list: &str, item: Value) -> usize {
        let Some(index) = self.vacant.get_mut(list).and_then(Vec::pop) else {
            return push_to(&mut self.json[list], item);
        };
        self.json[list][index] = item;
        index
    }

    /// Frees the indices `places` of a top-level list, given in ascending order, for reuse. Those at its end are removed.
    pub(super) fn vacate(&mut self, list: &'static str, mut places: Vec<usize>) {
        if let Some(items) = self.json[list].as_array_mut() {
            while places.pop_if(|place| *place + 1 == items.len()).is_some() {
                items.pop();
            }
        }
        places.reverse();
        self.vacant.insert(list, places);
    }

    /// `unit` scales the translation.
    pub fn add_node(&mut self, name: &str, local: &Trs, unit: f64) -> usize {
        let node = self.push("nodes", json!({ "name": name }));
        self.place_node(node, local, unit);
        node
    }

    pub(super) fn place_node(&mut self, node: usize, local: &Trs, unit: f64) {
        let node = &mut self.json["nodes"][node];
        node.as_object_mut().map(|keys| keys.remove("matrix"));
        node["translation"] = json!((unit * local.translation).as_slice());
        node["rotation"] = json!(local.rotation.coords.map(|part| part.clamp(-1.0, 1.0)).as_slice());
        node["scale"] = json!(local.scale.as_slice());
    }

    pub fn mark_helper(&mut self, node: usize) {
        self.json["nodes"][node]["extras"] = json!({ HELPER_MARK: true });
    }

    pub fn adopt(&mut self, parent: usize, child: usize) {
        push_to(&mut self.json["nodes"][parent]["children"], child.into());
    }

    /// Appends `bytes` to the buffer, and gives their offset.
    pub(super) fn append(&mut self, bytes: impl IntoIterator<Item = u8>) -> usize {
        let offset = self.buffer.len().next_multiple_of(4);
        self.buffer.resize(offset, 0);
        self.buffer.extend(bytes);
        offset
    }

    pub(super) fn add_view(&mut self, bytes: impl IntoIterator<Item = u8>, target: Option<u32>) -> usize {
        let offset = self.append(bytes);
        let mut view = json!({ "buffer": 0, "byteOffset": offset, "byteLength": self.buffer.len() - offset });
        target.into_iter().for_each(|target| view["target"] = target.into());
        self.push("bufferViews", view)
    }

    /// An accessor for `values`, which are `width` to an element.
    pub(super) fn add_floats(&mut self, values: &[f32], width: usize, target: Option<u32>) -> usize {
        let view = self.add_view(values.iter().flat_map(|value| value.to_le_bytes()), target);
        let kind = match width {
            1 => "SCALAR".to_owned(),
            16 => "MAT4".to_owned(),
            _ => format!("VEC{width}"),
        };
        let accessor =
            json!({ "bufferView": view, "componentType": FLOAT, "count": values.len() / width, "type": kind });
        self.push("accessors", accessor)
    }

    /// [`Self::add_floats`] with `min` and `max`, which positions and key times must state.
    pub(super) fn add_bounded_floats(&mut self, values: &[f32], width: usize, target: Option<u32>) -> usize {
        let accessor = self.add_floats(values, width, target);
        let bound = |pick: fn(f32, f32) -> f32| -> Vec<Option<f32>> {
            (0..width).map(|part| values.iter().copied().skip(part).step_by(width).reduce(pick)).collect()
        };
        self.json["accessors"][accessor]["min"] = json!(bound(f32::min));
        self.json["accessors"][accessor]["max"] = json!(bound(f32::max));
        accessor
    }

    /// An accessor for scalars that are plain bytes.
    pub(super) fn add_bytes(&mut self, values: &[u8]) -> usize {
        let view = self.add_view(values.iter().copied(), None);
        let accessor =
            json!({ "bufferView": view, "componentType": UNSIGNED_BYTE, "count": values.len(), "type": "SCALAR" });
        self.push("accessors", accessor)
    }

    /// The index of a texture with this PNG or JPEG picture.
    pub fn add_texture(&mut self, picture: &[u8]) -> Option<usize> {
        let image = self.embedded(picture)?;
        let image = self.push("images", image);
        Some(self.push("textures", json!({ "source": image })))
    }

    /// Appends `picture` to the buffer, and returns its image object. `None` if its format is not known.
    pub(super) fn embedded(&mut self, picture: &[u8]) -> Option<Value> {
        let signs: [(&[u8], &str); 4] = [
            (b"\x89PNG", "image/png"),
            (b"\xff\xd8\xff", "image/jpeg"),
            (b"RIFF", "image/webp"),
            (b"\xabKTX 20", "image/ktx2"),
        ];
        let (_, kind) = signs.into_iter().find(|(sign, _)| picture.starts_with(sign))?;
        Some(json!({ "bufferView": self.add_view(picture.iter().copied(), None), "mimeType": kind }))
    }

    /// `None` when it is past the format's 4 GB.
    pub(super) fn into_glb(mut self) -> Option<Vec<u8>> {
        self.json["buffers"] = json!([{ "byteLength": self.buffer.len() }]);
        let json = self.json.to_string().into_bytes();
        let length = u32::try_from(json.len() + self.buffer.len() + 36).ok()?;
        let header = gltf::binary::Header { magic: *b"glTF", version: 2, length };
        gltf::Glb { header, json: Cow::Owned(json), bin: Some(Cow::Owned(self.buffer)) }.to_vec().ok()
    }

    pub(super) fn into_gltf(mut self) -> Vec<u8> {
        let uri = format!("data:application/octet-stream;base64,{}", BASE64_STANDARD.encode(&self.buffer));
        self.json["buffers"] = json!([{ "byteLength": self.buffer.len(), "uri": uri }]);
        self.json.to_string().into_bytes()
    }
}

/// The items of `value`, if it is an array.
pub(super) fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn push_to(list: &mut Value, item: Value) -> usize {
    let mut items = if let Value::Array(items) = list.take() { items } else { Vec::new() };
    items.push(item);
    let index = items.len() - 1;
    *list = items.into();
    index
}
