//! A pickle's values as arrays, whether they were saved as NumPy's or as Python's numbers and lists.

use std::borrow::Cow;

use ballon_core::error::Result;
use npyz::TypeStr;

use super::parse::{Global, Node, NodeId, Pickle};
use crate::numpy::{NdArray, element_count};

/// Lists nest no deeper in a motion. A list that holds itself would nest for ever.
const MAX_AXES: usize = 4;

impl Pickle<'_> {
    /// The value of `key`, unless it is absent or `None`.
    pub fn numbers(&self, key: &str) -> Result<Option<NdArray>> {
        let item = self.items.chunks_exact(2).rfind(|item| self.text(item[0]) == Some(key));
        let Some(item) = item.filter(|item| !matches!(self.nodes[item[1]], Node::None)) else { return Ok(None) };
        self.array(item[1], MAX_AXES).map(Some).ok_or_else(|| {
            self.place.error(
                format!("`{key}` is not a rectangular array of numbers"),
                "save it as a NumPy array of float32 or float64",
            )
        })
    }

    fn array(&self, node: NodeId, axes: usize) -> Option<NdArray> {
        match self.nodes[node] {
            Node::Number(value) => Some(NdArray { shape: Vec::new(), values: vec![value] }),
            Node::Sequence(ref items) => self.stacked(items, axes.checked_sub(1)?),
            Node::Call { function: Global::Array, state, .. } => {
                let &[_version, shape, dtype, is_column_major, data] = self.sequence(state?)? else { return None };
                self.decode(dtype, self.shape(shape)?, self.number(is_column_major)? != 0.0, data)
            }
            Node::Call { function: Global::FromBuffer, arguments, .. } => {
                let &[data, dtype, shape, order, ref rest @ ..] = self.sequence(arguments)? else { return None };
                let mut shape = self.shape(shape)?;
                let is_column_major = match (self.text(order)?, rest) {
                    ("C", _) => false,
                    ("F", _) => true,
                    // The shape is as stored, and a fifth argument permutes its axes.
                    ("K", &[permutation]) => {
                        let permutation = self.shape(permutation)?;
                        let is_reversed = permutation.iter().copied().eq((0..shape.len()).rev());
                        if is_reversed {
                            shape.reverse();
                        }
                        (is_reversed || permutation.is_sorted()).then_some(is_reversed)?
                    }
                    _ => return None,
                };
                self.decode(dtype, shape, is_column_major, data)
            }
            Node::Call { function: Global::Scalar, arguments, .. } => {
                let &[dtype, data] = self.sequence(arguments)? else { return None };
                self.decode(dtype, Vec::new(), false, data)
            }
            _ => None,
        }
    }

    /// Arrays of one shape, along a new first axis.
    fn stacked(&self, items: &[NodeId], axes: usize) -> Option<NdArray> {
        let (&first, others) = items.split_first()?;
        let NdArray { shape: inner, mut values } = self.array(first, axes).filter(|array| !array.values.is_empty())?;
        let shape = [&[items.len()], &inner[..]].concat();
        element_count(&shape)?;
        for &item in others {
            values.extend(self.array(item, axes).filter(|array| array.shape == inner)?.values);
        }
        Some(NdArray { shape, values })
    }

    fn decode(&self, dtype: NodeId, shape: Vec<usize>, is_column_major: bool, data: NodeId) -> Option<NdArray> {
        let Node::Call { function: Global::Dtype, arguments, state } = self.nodes[dtype] else { return None };
        let code = self.text(*self.sequence(arguments)?.first()?)?;
        let byte_order = self.text(*self.sequence(state?)?.get(1)?)?;
        let dtype: TypeStr = format!("{byte_order:.1}{code:.3}").parse().ok()?;
        NdArray::decode(&dtype, shape, is_column_major, &self.bytes(data)?)
    }

    fn shape(&self, node: NodeId) -> Option<Vec<usize>> {
        let lengths = self.sequence(node).filter(|lengths| lengths.len() <= MAX_AXES)?;
        lengths.iter().map(|&length| Some(self.number(length)? as usize)).collect()
    }

    fn sequence(&self, node: NodeId) -> Option<&[NodeId]> {
        if let Node::Sequence(items) = &self.nodes[node] { Some(items) } else { None }
    }

    fn number(&self, node: NodeId) -> Option<f64> {
        if let Node::Number(value) = self.nodes[node] { Some(value) } else { None }
    }

    /// Python 2 wrote its strings as bytes.
    fn text(&self, node: NodeId) -> Option<&str> {
        match self.nodes[node] {
            Node::Text(text) => Some(text),
            Node::Bytes(bytes) => str::from_utf8(bytes).ok(),
            _ => None,
        }
    }

    fn bytes(&self, node: NodeId) -> Option<Cow<'_, [u8]>> {
        match self.nodes[node] {
            Node::Bytes(bytes) => Some(bytes.into()),
            Node::Call { function: Global::EmptyBytes, .. } => Some(Cow::default()),
            Node::Call { function: Global::Encode, arguments, .. } => {
                let &[text, encoding] = self.sequence(arguments)? else { return None };
                let text = self.text(text).filter(|_| self.text(encoding) == Some("latin1"))?;
                text.chars().map(|letter| u8::try_from(letter).ok()).collect()
            }
            _ => None,
        }
    }
}
