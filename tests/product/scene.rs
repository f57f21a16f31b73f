//! A glTF file that a test can change and play, with no code of the product.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use nalgebra::{Matrix4, Quaternion, UnitQuaternion, Vector4};
use serde_json::{Value, json};

use crate::reader::Vec3;
use crate::run::{Folder, number};

#[derive(Clone)]
pub struct Scene {
    pub json: Value,
    pub buffer: Vec<u8>,
}

pub fn index(value: &Value) -> usize {
    number(value) as usize
}

impl Scene {
    pub fn read(folder: &Folder, name: &str) -> Self {
        let json: Value = serde_json::from_str(&folder.read(name)).unwrap();
        let (_, data) = json["buffers"][0]["uri"].as_str().unwrap().split_once(',').unwrap();
        Self { buffer: BASE64_STANDARD.decode(data).unwrap(), json }
    }

    /// What `convert` makes of `input`.
    pub fn converted(folder: &Folder, input: &str, flags: &[&str]) -> Self {
        folder.succeed(&[&["convert", input, "converted.gltf"], flags].concat());
        Self::read(folder, "converted.gltf")
    }

    pub fn write(&self, folder: &Folder, name: &str) {
        let mut json = self.json.clone();
        let uri = format!("data:application/octet-stream;base64,{}", BASE64_STANDARD.encode(&self.buffer));
        json["buffers"] = json!([{ "byteLength": self.buffer.len(), "uri": uri }]);
        folder.write(name, &json.to_string());
    }

    /// The array at a JSON pointer.
    pub fn list(&mut self, pointer: &str) -> &mut Vec<Value> {
        self.json.pointer_mut(pointer).unwrap().as_array_mut().unwrap()
    }

    pub fn push(&mut self, pointer: &str, item: Value) -> usize {
        self.list(pointer).push(item);
        self.list(pointer).len() - 1
    }

    pub fn node(&self, name: &str) -> usize {
        self.json["nodes"].as_array().unwrap().iter().position(|node| node["name"] == name).unwrap()
    }

    pub fn add_node(&mut self, node: Value, parent: Option<&str>) -> usize {
        let node = self.push("/nodes", node);
        let siblings =
            parent.map_or("/scenes/0/nodes".to_owned(), |parent| format!("/nodes/{}/children", self.node(parent)));
        self.push(&siblings, node.into());
        node
    }

    pub fn add_view(&mut self, bytes: &[u8]) -> usize {
        let offset = self.buffer.len().next_multiple_of(4);
        self.buffer.resize(offset, 0);
        self.buffer.extend(bytes);
        self.push("/bufferViews", json!({ "buffer": 0, "byteOffset": offset, "byteLength": bytes.len() }))
    }

    pub fn add_floats(&mut self, values: &[f64], width: usize) -> usize {
        let view = self.add_view(&values.iter().flat_map(|&value| (value as f32).to_le_bytes()).collect::<Vec<u8>>());
        let kind = if width == 1 { "SCALAR".to_owned() } else { format!("VEC{width}") };
        let count = values.len() / width;
        self.push("/accessors", json!({ "bufferView": view, "componentType": 5126, "count": count, "type": kind }))
    }

    /// Adds a channel to the first animation, and gives its sampler.
    pub fn add_channel(&mut self, target: Value, times: &[f64], output: usize) -> &mut Value {
        let input = self.add_floats(times, 1);
        let sampler = self.push("/animations/0/samplers", json!({ "input": input, "output": output }));
        self.push("/animations/0/channels", json!({ "sampler": sampler, "target": target }));
        &mut self.json["animations"][0]["samplers"][sampler]
    }

    /// Gives a node a new track of translations.
    pub fn slide(&mut self, name: &str, times: &[f64], place: impl Fn(f64) -> Vec3) {
        let target = json!({ "node": self.node(name), "path": "translation" });
        self.list("/animations/0/channels").retain(|channel| channel["target"] != target);
        let values: Vec<f64> = times.iter().flat_map(|&time| <[f64; 3]>::from(place(time))).collect();
        let output = self.add_floats(&values, 3);
        self.add_channel(target, times, output);
    }

    /// An accessor's components as they are stored.
    pub fn numbers(&self, accessor: &Value) -> Vec<f64> {
        let accessor = &self.json["accessors"][index(accessor)];
        let view = &self.json["bufferViews"][index(&accessor["bufferView"])];
        let bytes = &self.buffer[index(&view["byteOffset"])..][..index(&view["byteLength"])];
        let bytes = &bytes[accessor.get("byteOffset").map_or(0, index)..];
        let width = match accessor["type"].as_str().unwrap() {
            "SCALAR" => 1,
            "MAT4" => 16,
            vector => vector[3..].parse().unwrap(),
        };
        let count = width * index(&accessor["count"]);
        match index(&accessor["componentType"]) {
            5121 => bytes[..count].iter().map(|&byte| byte.into()).collect(),
            5123 => bytes[..2 * count].as_chunks().0.iter().map(|&own| u16::from_le_bytes(own).into()).collect(),
            _ => bytes[..4 * count].as_chunks().0.iter().map(|&own| f32::from_le_bytes(own).into()).collect(),
        }
    }

    /// The sampler of the first animation's channel with this target.
    pub fn sampler(&self, target: &Value) -> Option<&Value> {
        let animation = &self.json["animations"][0];
        let channel = animation["channels"].as_array()?.iter().find(|channel| channel["target"] == *target)?;
        Some(&animation["samplers"][index(&channel["sampler"])])
    }

    pub fn key_times(&self, name: &str, path: &str) -> Vec<f64> {
        self.numbers(&self.sampler(&json!({ "node": self.node(name), "path": path })).unwrap()["input"])
    }

    fn property(&self, node: usize, path: &str, time: f64) -> Option<Vec<f64>> {
        let Some(sampler) = self.sampler(&json!({ "node": node, "path": path })) else {
            return Some(self.json["nodes"][node][path].as_array()?.iter().map(number).collect());
        };
        let (times, values) = (self.numbers(&sampler["input"]), self.numbers(&sampler["output"]));
        let width = values.len() / times.len();
        let next = times.partition_point(|&key| key < time).clamp(1, times.len() - 1);
        let share = ((time - times[next - 1]) / (times[next] - times[next - 1])).clamp(0.0, 1.0);
        let blend =
            |part: usize| (1.0 - share) * values[(next - 1) * width + part] + share * values[next * width + part];
        Some((0..width).map(blend).collect())
    }

    /// A node's transform in the world, as the first animation has it.
    pub fn world(&self, node: usize, time: f64) -> Matrix4<f64> {
        let translation = self.property(node, "translation", time).map_or(Vec3::zeros(), Vec3::from_vec);
        let rotation = self.property(node, "rotation", time).map_or(Vector4::w(), Vector4::from_vec);
        let scale = self.property(node, "scale", time).map_or(Vec3::repeat(1.0), Vec3::from_vec);
        let is_parent = |other: &Value| other["children"].as_array().is_some_and(|own| own.contains(&node.into()));
        let parent = self.json["nodes"].as_array().unwrap().iter().position(is_parent);
        parent.map_or(Matrix4::identity(), |parent| self.world(parent, time))
            * Matrix4::new_translation(&translation)
            * UnitQuaternion::from_quaternion(Quaternion::from(rotation)).to_homogeneous()
            * Matrix4::new_nonuniform_scaling(&scale)
    }

    pub fn at(&self, name: &str, time: f64) -> Vec3 {
        self.world(self.node(name), time).column(3).xyz()
    }

    /// The vertices of a node's mesh in the world, skinned if it has a skin.
    pub fn vertices(&self, name: &str, time: f64) -> Vec<Vec3> {
        let node = &self.json["nodes"][self.node(name)];
        let attributes = &self.json["meshes"][index(&node["mesh"])]["primitives"][0]["attributes"];
        let transform = |vertex: usize| {
            let Some(skin) = node.get("skin").map(|skin| &self.json["skins"][index(skin)]) else {
                return self.world(self.node(name), time);
            };
            let [joints, weights] = ["JOINTS_0", "WEIGHTS_0"].map(|key| self.numbers(&attributes[key]));
            let binds = self.numbers(&skin["inverseBindMatrices"]);
            let influence = |slot: usize| {
                let joint = joints[slot] as usize;
                let bind = Matrix4::from_column_slice(&binds[16 * joint..][..16]);
                weights[slot] * self.world(index(&skin["joints"][joint]), time) * bind
            };
            (4 * vertex..4 * vertex + 4).map(influence).sum()
        };
        let positions = self.numbers(&attributes["POSITION"]);
        let place = |(vertex, own): (usize, &[f64])| (transform(vertex) * Vec3::from_row_slice(own).push(1.0)).xyz();
        positions.chunks(3).enumerate().map(place).collect()
    }
}

#[track_caller]
pub fn assert_near(found: Vec3, wanted: impl Into<Vec3>) {
    let wanted = wanted.into();
    assert!((found - wanted).norm() < 2e-4, "{found:?} is not {wanted:?}");
}
