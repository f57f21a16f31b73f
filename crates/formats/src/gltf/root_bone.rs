//! A scene whose skeleton has a root bone that carries its travel.

use ballon_core::motion::geometry::Vec3;
use nalgebra::Matrix4;
use serde_json::Value;

use super::document::list;
use super::{GltfAsset, GltfDocument};
use crate::nodes::{RiggedNode, Trs};

impl GltfAsset {
    /// The scene for a clip whose first joint carries its travel. That joint is a new one if it is given a `name`.
    pub fn with_root_bone(&self, name: Option<&str>) -> Self {
        let mut asset = self.clone();
        asset.rigging.hold_nodes_above_root();
        if let Some((name, RiggedNode { node: old, rest, .. })) = name.zip(self.rigging.root()) {
            let root = asset.document.insert_above(old, name);
            let local = Trs { translation: self.unit * rest.translation, ..rest }.matrix();
            (0..list(&self.document.json["skins"]).count())
                .for_each(|skin| asset.document.bind(skin, root, old, &local));
            asset.rigging.add_root(root);
        }
        asset
    }
}

impl GltfDocument {
    /// Puts a new node between `node` and its parent or its scene.
    fn insert_above(&mut self, node: usize, name: &str) -> usize {
        let added = self.add_node(name, &Vec3::zeros().into(), 1.0);
        for (holders, key) in [("nodes", "children"), ("scenes", "nodes"), ("skins", "skeleton")] {
            let holders = self.json.get_mut(holders).and_then(Value::as_array_mut).into_iter().flatten();
            for held in holders.filter_map(|holder| holder.get_mut(key)) {
                let items = if let Value::Array(items) = held { &mut items[..] } else { std::slice::from_mut(held) };
                items.iter_mut().filter(|item| **item == node).for_each(|item| *item = added.into());
            }
        }
        self.adopt(added, node);
        added
    }

    /// Lists `root` in a skin that has its `child`, whose transform in it is `local`. Engines take only the joints of a skin for bones.
    fn bind(&mut self, skin: usize, root: usize, child: usize, local: &Matrix4<f64>) {
        let keys = &self.json["skins"][skin];
        let Some(rank) = list(&keys["joints"]).position(|joint| *joint == child) else { return };
        let count = list(&keys["joints"]).count();
        if let Some(accessor) = keys["inverseBindMatrices"].as_u64() {
            let values = self.accessor(accessor as usize).and_then(|accessor| self.components(&accessor));
            let Some(mut values) = values.filter(|values| values.len() >= 16 * count) else { return };
            values.truncate(16 * count);
            let own = local * Matrix4::from_column_slice(&values[16 * rank..16 * (rank + 1)]);
            let values: Vec<f32> = values.iter().chain(&own).map(|&value| value as f32).collect();
            self.json["skins"][skin]["inverseBindMatrices"] = self.add_floats(&values, 16, None).into();
        }
        self.json["skins"][skin]["joints"].as_array_mut().into_iter().for_each(|joints| joints.push(root.into()));
    }
}
