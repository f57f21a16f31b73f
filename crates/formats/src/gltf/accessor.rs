//! Where an accessor's elements lie in the buffer, and their values.

use std::ops::Range;

use serde::Deserialize;

use super::GltfDocument;
use super::document::{BYTE, FLOAT, SHORT, UNSIGNED_BYTE, UNSIGNED_INT, UNSIGNED_SHORT};

/// An accessor with no view may state any count, whatever the file's size.
const MAX_ZEROS: usize = 1 << 23;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Accessor {
    pub buffer_view: Option<usize>,
    #[serde(default)]
    byte_offset: usize,
    pub component_type: u32,
    #[serde(default)]
    pub normalized: bool,
    count: usize,
    #[serde(rename = "type")]
    kind: String,
    pub sparse: Option<Sparse>,
}

/// The elements that replace some of an accessor's own.
#[derive(Debug, Deserialize)]
pub(super) struct Sparse {
    count: usize,
    pub indices: SparseList,
    pub values: SparseList,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SparseList {
    pub buffer_view: usize,
    #[serde(default)]
    byte_offset: usize,
    component_type: Option<u32>,
}

/// Evenly spaced runs of bytes, all within a view.
#[derive(Debug, Clone, Copy)]
pub(super) struct Elements {
    start: usize,
    stride: usize,
    size: usize,
    pub count: usize,
}

impl Elements {
    pub fn get(&self, index: usize) -> Range<usize> {
        let start = self.start + index * self.stride;
        start..start + self.size
    }

    pub fn extent(&self) -> Range<usize> {
        self.start..self.get(self.count - 1).end
    }
}

pub(super) fn component_size(component_type: u32) -> Option<usize> {
    match component_type {
        BYTE | UNSIGNED_BYTE => Some(1),
        SHORT | UNSIGNED_SHORT => Some(2),
        UNSIGNED_INT | FLOAT => Some(4),
        _ => None,
    }
}

/// A component's value as it is stored.
pub(super) fn component(component_type: u32, bytes: &[u8]) -> f64 {
    match (component_type, bytes) {
        (BYTE, &[a]) => a.cast_signed().into(),
        (UNSIGNED_BYTE, &[a]) => a.into(),
        (SHORT, &[a, b]) => i16::from_le_bytes([a, b]).into(),
        (UNSIGNED_SHORT, &[a, b]) => u16::from_le_bytes([a, b]).into(),
        (UNSIGNED_INT, &[a, b, c, d]) => u32::from_le_bytes([a, b, c, d]).into(),
        (FLOAT, &[a, b, c, d]) => f32::from_le_bytes([a, b, c, d]).into(),
        _ => f64::NAN,
    }
}

/// The stored value that stands for 1 in a normalised accessor.
pub(super) fn full_scale(component_type: u32) -> f64 {
    match component_type {
        BYTE => 127.0,
        UNSIGNED_BYTE => 255.0,
        SHORT => 32767.0,
        UNSIGNED_SHORT => 65535.0,
        _ => 1.0,
    }
}

impl Accessor {
    /// The components in an element.
    pub fn width(&self) -> Option<usize> {
        match self.kind.as_str() {
            "SCALAR" => Some(1),
            "VEC2" => Some(2),
            "VEC3" => Some(3),
            "VEC4" => Some(4),
            "MAT4" => Some(16),
            _ => None,
        }
    }

    fn element_size(&self) -> Option<usize> {
        Some(self.width()? * component_size(self.component_type)?)
    }
}

impl GltfDocument {
    pub(super) fn accessor(&self, index: usize) -> Option<Accessor> {
        Accessor::deserialize(&self.json["accessors"][index]).ok()
    }

    /// The bytes of the buffer that a view covers.
    pub(super) fn view_range(&self, view: usize) -> Option<Range<usize>> {
        let view = &self.json["bufferViews"][view];
        let start = view["byteOffset"].as_u64()? as usize;
        Some(start..start + view["byteLength"].as_u64()? as usize)
    }

    /// `None` unless the accessor has a view and lies within it.
    pub(super) fn elements(&self, accessor: &Accessor) -> Option<Elements> {
        self.elements_in(accessor.buffer_view?, accessor.byte_offset, accessor.element_size()?, accessor.count)
    }

    fn elements_in(&self, view: usize, offset: usize, size: usize, count: usize) -> Option<Elements> {
        let range = self.view_range(view)?;
        let stride = size.max(self.json["bufferViews"][view]["byteStride"].as_u64().unwrap_or(0) as usize);
        let end = count.checked_sub(1)?.checked_mul(stride)?.checked_add(offset)?.checked_add(size)?;
        (end <= range.len()).then(|| Elements { start: range.start + offset, stride, size, count })
    }

    /// Every component as it is stored, with zeros where there is no view. `None` if any lies outside its view.
    pub(super) fn components(&self, accessor: &Accessor) -> Option<Vec<f64>> {
        let read = |elements: Elements, component_type: u32| -> Option<Vec<f64>> {
            let size = component_size(component_type)?;
            let components = (0..elements.count).flat_map(|index| self.buffer[elements.get(index)].chunks(size));
            Some(components.map(|bytes| component(component_type, bytes)).collect())
        };
        let width = accessor.width()?;
        let mut components = match accessor.buffer_view {
            Some(_) => read(self.elements(accessor)?, accessor.component_type)?,
            None => vec![0.0; accessor.count.checked_mul(width).filter(|count| (1..=MAX_ZEROS).contains(count))?],
        };
        if let Some(Sparse { count, indices, values }) = &accessor.sparse {
            let index_type = indices.component_type?;
            let indices =
                self.elements_in(indices.buffer_view, indices.byte_offset, component_size(index_type)?, *count)?;
            let values = self.elements_in(values.buffer_view, values.byte_offset, accessor.element_size()?, *count)?;
            let values = read(values, accessor.component_type)?;
            for (index, value) in read(indices, index_type)?.into_iter().zip(values.chunks(width)) {
                components.chunks_mut(width).nth(index as usize)?.copy_from_slice(value);
            }
        }
        Some(components)
    }
}
