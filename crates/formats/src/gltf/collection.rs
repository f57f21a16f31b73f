//! One scene with the animations of several that ballon wrote.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::GltfDocument;
use super::document::list;

/// The scene of the first file that is added, with one animation from each.
#[derive(Default)]
pub struct Collection(Option<GltfDocument>);

impl Collection {
    /// Adds the animation called `name` of the GLB file `bytes`, under `new_name`. On failure nothing is added, and the cause is given.
    pub fn add(&mut self, bytes: &[u8], name: &str, new_name: &str) -> Result<(), String> {
        let damaged = || "its GLB file is damaged".to_owned();
        let file = GltfDocument::from_glb(bytes).ok_or_else(damaged)?;
        let animation = list(&file.json["animations"]).filter(|own| own["name"] == name).last().ok_or_else(damaged)?;
        let scene = self.0.get_or_insert_with(|| file.without_animations());
        let (own_paths, paths) = (scene.paths(), file.paths());
        let known: HashMap<&Vec<&str>, usize> = own_paths.iter().zip(0..).collect();

        let mut tracks = Vec::new();
        for channel in list(&animation["channels"]) {
            let Some(node) = channel["target"]["node"].as_u64() else { continue };
            let path = paths.get(node as usize).ok_or_else(damaged)?;
            // Nodes may share a path, and are then told apart by their order.
            let same = (own_paths.get(node as usize) == Some(path)).then_some(node as usize);
            let node = same.or(known.get(path).copied());
            let node = node.ok_or_else(|| format!("its joint {:?} is not in the first clip's rig", path[0]))?;
            let sampler = &animation["samplers"][channel["sampler"].as_u64().ok_or_else(damaged)? as usize];
            let [input, output] = ["input", "output"].map(|key| sampler[key].as_u64().and_then(|own| file.floats(own)));
            tracks.push((node, &channel["target"]["path"], sampler, input.zip(output).ok_or_else(damaged)?));
        }
        let mut inputs = HashMap::new();
        let (mut samplers, mut channels) = (Vec::new(), Vec::new());
        for (node, path, sampler, ((times, _), (values, width))) in tracks {
            let input =
                inputs.entry(sampler["input"].as_u64()).or_insert_with(|| scene.add_bounded_floats(&times, 1, None));
            let mut own = sampler.clone();
            own["input"] = (*input).into();
            own["output"] = scene.add_floats(&values, width, None).into();
            channels.push(json!({ "sampler": samplers.len(), "target": { "node": node, "path": path } }));
            samplers.push(own);
        }
        let mut own = json!({ "name": new_name, "samplers": samplers, "channels": channels });
        animation.get("extras").into_iter().for_each(|extras| own["extras"] = extras.clone());
        scene.push("animations", own);
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// `None` when it is empty, or past the format's 4 GB.
    pub fn into_glb(self) -> Option<Vec<u8>> {
        self.0?.into_glb()
    }
}

impl GltfDocument {
    fn from_glb(bytes: &[u8]) -> Option<Self> {
        let glb = gltf::Glb::from_slice(bytes).ok()?;
        let mut document = Self::from_json(serde_json::from_slice::<Value>(&glb.json).ok().filter(Value::is_object)?);
        document.buffer = glb.bin?.into_owned();
        let views = 0..list(&document.json["bufferViews"]).count();
        let fits = |view: usize| document.view_range(view).is_some_and(|range| range.end <= document.buffer.len());
        { views }.all(fits).then_some(document)
    }

    pub(super) fn without_animations(&self) -> Self {
        let mut document = self.clone();
        document.clear_animations(0..list(&self.json["animations"]).count());
        document.json["animations"] = json!([]);
        document
    }

    /// An accessor's values, and how many make an element.
    fn floats(&self, accessor: u64) -> Option<(Vec<f32>, usize)> {
        let accessor = self.accessor(accessor as usize)?;
        Some((self.components(&accessor)?.into_iter().map(|value| value as f32).collect(), accessor.width()?))
    }

    /// For each node, its name and then those of its ancestors.
    fn paths(&self) -> Vec<Vec<&str>> {
        let nodes: Vec<&Value> = list(&self.json["nodes"]).collect();
        let children = |(parent, node): (usize, &&Value)| {
            list(&node["children"]).filter_map(Value::as_u64).map(|child| (child as usize, parent)).collect::<Vec<_>>()
        };
        let parents: HashMap<usize, usize> = nodes.iter().enumerate().flat_map(children).collect();
        let lineage =
            |node: usize| std::iter::successors(Some(node), |own| parents.get(own).copied()).take(nodes.len());
        (0..nodes.len())
            .map(|node| lineage(node).map(|own| nodes[own]["name"].as_str().unwrap_or("")).collect())
            .collect()
    }
}
