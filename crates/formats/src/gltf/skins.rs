//! A scene's skins: the pose in which they were bound, and a root bone that is added to them.

use ballon_core::motion::geometry::Vec3;
use nalgebra::Matrix4;
use serde_json::Value;

use super::document::list;
use super::{GltfAsset, GltfDocument};
use crate::nodes::{RiggedNode, Trs};

impl GltfAsset {
    /// The transform of `node` in `parent` when they were bound, in the clip's unit, if one skin has both.
    pub(crate) fn bound_in(&self, node: usize, parent: usize) -> Option<Matrix4<f64>> {
        list(&self.document.json["skins"]).find_map(|skin| {
            let rank = |node: usize| list(&skin["joints"]).position(|joint| *joint == node);
            let (own, above) = rank(node).zip(rank(parent))?;
            let matrices = self.document.inverse_bind_matrices(skin)?;
            let mut local = matrices[above] * matrices[own].try_inverse()?;
            local.fixed_view_mut::<3, 1>(0, 3).unscale_mut(self.unit);
            Some(local)
        })
    }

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
    /// One for each of the skin's joints.
    fn inverse_bind_matrices(&self, skin: &Value) -> Option<Vec<Matrix4<f64>>> {
        let values = self.components(&self.accessor(skin["inverseBindMatrices"].as_u64()? as usize)?)?;
        let count = list(&skin["joints"]).count();
        Some(values.get(..16 * count)?.chunks(16).map(Matrix4::from_column_slice).collect())
    }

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
        if keys.get("inverseBindMatrices").is_some() {
            let Some(mut matrices) = self.inverse_bind_matrices(keys) else { return };
            matrices.push(local * matrices[rank]);
            let values: Vec<f32> = matrices.iter().flatten().map(|&value| value as f32).collect();
            self.json["skins"][skin]["inverseBindMatrices"] = self.add_floats(&values, 16, None).into();
        }
        self.json["skins"][skin]["joints"].as_array_mut().into_iter().for_each(|joints| joints.push(root.into()));
    }
}
