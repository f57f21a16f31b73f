//! Normalising skin weights. glTF requires a sum of 1, but some exporters write other sums.

use std::ops::Range;

use serde_json::Value;

use super::GltfDocument;
use super::accessor::{Elements, component, component_size, full_scale};
use super::document::{FLOAT, UNSIGNED_BYTE, UNSIGNED_SHORT, list};

/// The rounding error of a single-precision sum near 1.
const ROUNDING: f64 = 2e-7;

/// One of a primitive's `WEIGHTS_n`: four weights for each vertex.
struct WeightSet {
    accessor: usize,
    component_type: u32,
    elements: Elements,
}

impl GltfDocument {
    /// Scales each vertex's weights to a sum of 1, as engines do on import.
    pub(super) fn normalise_weights(&mut self) {
        let primitives = list(&self.json["meshes"]).flat_map(|mesh| list(&mesh["primitives"]));
        let primitives: Vec<Vec<WeightSet>> = primitives.filter_map(|primitive| self.weight_sets(primitive)).collect();
        for sets in primitives {
            for set in &sets {
                let Some(keys) = self.json["accessors"][set.accessor].as_object_mut() else { continue };
                // Its bounds are optional, and may no longer hold.
                keys.retain(|key, _| key != "min" && key != "max");
                if set.component_type != FLOAT {
                    keys.insert("normalized".to_owned(), true.into());
                }
            }
            for vertex in 0..sets.iter().map(|set| set.elements.count).min().unwrap_or(0) {
                self.normalise_vertex(&sets, vertex);
            }
        }
    }

    /// `None` unless each set lies whole in the buffer, in a type that weights may have.
    fn weight_sets(&self, primitive: &Value) -> Option<Vec<WeightSet>> {
        let set = |index: u64| {
            let accessor = self.accessor(index as usize).filter(|accessor| accessor.sparse.is_none())?;
            let (component_type, elements) = (accessor.component_type, self.elements(&accessor)?);
            matches!(component_type, FLOAT | UNSIGNED_BYTE | UNSIGNED_SHORT).then_some(WeightSet {
                accessor: index as usize,
                component_type,
                elements,
            })
        };
        (0..).map_while(|number| primitive["attributes"][format!("WEIGHTS_{number}")].as_u64()).map(set).collect()
    }

    fn normalise_vertex(&mut self, sets: &[WeightSet], vertex: usize) {
        let slots = |set: &WeightSet| {
            let (component_type, size) = (set.component_type, component_size(set.component_type).unwrap_or(4));
            set.elements.get(vertex).step_by(size).map(move |start| (start..start + size, component_type))
        };
        let mut weights: Vec<(f64, Range<usize>, u32)> = (sets.iter().flat_map(slots))
            .map(|(bytes, kind)| (component(kind, &self.buffer[bytes.clone()]) / full_scale(kind), bytes, kind))
            .collect();
        let sum: f64 = weights.iter().map(|(weight, ..)| weight).sum();
        if sum <= 0.0 || !sum.is_finite() || (sum - 1.0).abs() <= ROUNDING {
            return;
        }
        // The greatest weight comes last and takes the remainder, so that integer weights add up exactly.
        weights.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut left = 1.0;
        for (rank, (weight, bytes, component_type)) in weights.iter().enumerate() {
            let scale = full_scale(*component_type);
            let wanted = scale * if rank + 1 == weights.len() { left } else { weight / sum };
            let bytes = &mut self.buffer[bytes.clone()];
            match *component_type {
                UNSIGNED_BYTE => bytes[0] = wanted.round() as u8,
                UNSIGNED_SHORT => bytes.copy_from_slice(&(wanted.round() as u16).to_le_bytes()),
                _ => bytes.copy_from_slice(&(wanted as f32).to_le_bytes()),
            }
            left -= component(*component_type, bytes) / scale;
        }
    }
}
