//! Taking an animation's data out of a document.
//!
//! Any extension may refer to accessors and views by index, so none is renumbered. Those that are freed are reused.

use std::collections::BTreeSet;
use std::ops::Range;

use serde_json::{Value, json};

use super::GltfDocument;
use super::document::{FLOAT, list};

/// Prefixes of the extensions that are known to refer to no accessor and no buffer view.
const PLAIN_EXTENSIONS: [&str; 5] = ["KHR_materials_", "KHR_texture_", "EXT_texture_", "KHR_lights_", "KHR_node_"];

fn index(value: &Value) -> Option<usize> {
    value.as_u64().map(|index| index as usize)
}

/// Adds each whole number in `value` to `found`.
fn indices(value: &Value, found: &mut BTreeSet<usize>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| indices(item, found)),
        Value::Object(keys) => keys.values().for_each(|item| indices(item, found)),
        _ => found.extend(index(value)),
    }
}

/// Adds each integer in an unknown extension, since it may be an index.
fn extension_indices(value: &Value, found: &mut BTreeSet<usize>) {
    for (name, extension) in value["extensions"].as_object().into_iter().flatten() {
        if !PLAIN_EXTENSIONS.iter().any(|start| name.starts_with(start)) {
            indices(extension, found);
        }
    }
    for inner in list(value).chain(value.as_object().into_iter().flat_map(|keys| keys.values())) {
        extension_indices(inner, found);
    }
}

fn sampler_accessors(animation: &Value) -> impl Iterator<Item = usize> {
    list(&animation["samplers"]).flat_map(|sampler| [&sampler["input"], &sampler["output"]]).filter_map(index)
}

impl GltfDocument {
    /// Empties some animations, and frees the accessors, views and bytes that nothing else uses.
    pub(super) fn clear_animations(&mut self, animations: Range<usize>) {
        let mut own = BTreeSet::new();
        for animation in animations {
            let animation = &mut self.json["animations"][animation];
            own.extend(sampler_accessors(animation));
            animation["samplers"] = json!([]);
            animation["channels"] = json!([]);
        }

        let mut in_extensions = BTreeSet::new();
        extension_indices(&self.json, &mut in_extensions);
        let used = &self.used_accessors() | &in_extensions;
        let freed: Vec<usize> = own.difference(&used).copied().filter(|&own| self.accessor(own).is_some()).collect();
        let mut views = BTreeSet::new();
        for &accessor in &freed {
            let accessor = &mut self.json["accessors"][accessor];
            let holders = [&*accessor, &accessor["sparse"]["indices"], &accessor["sparse"]["values"]];
            views.extend(holders.into_iter().filter_map(|holder| index(&holder["bufferView"])));
            *accessor = json!({ "componentType": FLOAT, "count": 1, "type": "SCALAR" });
        }
        self.vacate("accessors", freed);
        self.compact(&views - &in_extensions);
    }

    fn used_accessors(&self) -> BTreeSet<usize> {
        let mut used: BTreeSet<usize> = list(&self.json["animations"]).flat_map(sampler_accessors).collect();
        used.extend(list(&self.json["skins"]).filter_map(|skin| index(&skin["inverseBindMatrices"])));
        for primitive in list(&self.json["meshes"]).flat_map(|mesh| list(&mesh["primitives"])) {
            for key in ["attributes", "indices", "targets"] {
                indices(&primitive[key], &mut used);
            }
        }
        used
    }

    /// Cuts each of the `trimmed` views down to the accessors that still lie in it, and the buffer down to its views.
    fn compact(&mut self, mut trimmed: BTreeSet<usize>) {
        let view_count = list(&self.json["bufferViews"]).count();
        // For each view, its accessors with their bytes.
        let mut contents: Vec<Vec<(usize, Range<usize>)>> = vec![Vec::new(); view_count];
        let mut whole: Vec<&Value> = list(&self.json["images"]).collect();
        for (number, keys) in list(&self.json["accessors"]).enumerate() {
            whole.extend([&keys["sparse"]["indices"], &keys["sparse"]["values"]]);
            let elements = self.accessor(number).and_then(|accessor| self.elements(&accessor));
            match index(&keys["bufferView"]).zip(elements) {
                Some((view, elements)) => contents[view].push((number, elements.extent())),
                None => whole.push(keys),
            }
        }
        for view in whole.into_iter().filter_map(|holder| index(&holder["bufferView"])) {
            trimmed.remove(&view);
        }

        let kept_ranges = |view: usize| match trimmed.contains(&view) {
            true => contents[view].iter().map(|(_, bytes)| bytes.clone()).collect(),
            false => Vec::from_iter(self.view_range(view)),
        };
        let kept: Vec<Vec<Range<usize>>> = (0..view_count).map(kept_ranges).collect();
        let moves = Relocations::keep(&mut self.buffer, kept.iter().flatten().cloned());
        let mut freed = Vec::new();
        for (view, ranges) in kept.iter().enumerate() {
            let keys = &mut self.json["bufferViews"][view];
            let Some(bounds) = ranges.iter().cloned().reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)) else {
                *keys = json!({ "buffer": 0, "byteOffset": 0, "byteLength": 1 });
                freed.push(view);
                continue;
            };
            let is_trimmed = trimmed.contains(&view);
            let start = if is_trimmed { moves.apply(bounds.start) / 4 * 4 } else { moves.apply(bounds.start) };
            keys["byteOffset"] = start.into();
            keys["byteLength"] = (moves.apply(bounds.end) - start).into();
            for (accessor, bytes) in contents[view].iter().filter(|_| is_trimmed) {
                self.json["accessors"][*accessor]["byteOffset"] = (moves.apply(bytes.start) - start).into();
            }
        }
        self.vacate("bufferViews", freed);
    }
}

/// The old and the new offset of each run of bytes that is kept.
struct Relocations(Vec<(usize, usize)>);

impl Relocations {
    /// Removes from `buffer` all but `ranges`. They move by multiples of 4 bytes, and so stay aligned.
    fn keep(buffer: &mut Vec<u8>, ranges: impl Iterator<Item = Range<usize>>) -> Self {
        buffer.resize(buffer.len().next_multiple_of(4), 0);
        let mut runs: Vec<Range<usize>> = ranges.map(|own| own.start / 4 * 4..own.end.next_multiple_of(4)).collect();
        runs.sort_by_key(|run| run.start);
        runs.dedup_by(|next, kept| {
            let touches = next.start <= kept.end;
            if touches {
                kept.end = kept.end.max(next.end);
            }
            touches
        });
        let mut moves = Vec::with_capacity(runs.len());
        let mut length = 0;
        for run in runs {
            moves.push((run.start, length));
            buffer.copy_within(run.clone(), length);
            length += run.len();
        }
        buffer.truncate(length);
        Self(moves)
    }

    /// The new value of an offset that is in, or at the end of, a range that was kept.
    fn apply(&self, offset: usize) -> usize {
        let (from, to) = self.0[self.0.partition_point(|(from, _)| *from <= offset) - 1];
        to + offset - from
    }
}
