//! Reading NumPy's arrays from NPZ archives and from pickles, and writing them to pickles.

pub mod npz;
pub mod pickle;

use npyz::{Endianness, TypeChar, TypeStr};

/// The most numbers that are read into one array: 2 GB.
const MAX_VALUES: usize = 1 << 28;

/// An array of real numbers of any type.
#[derive(Debug, Clone, PartialEq)]
pub struct NdArray {
    pub shape: Vec<usize>,
    /// In row-major order.
    pub values: Vec<f64>,
}

impl NdArray {
    /// `None` unless `bytes` are exactly the array's, and its type is a real number's.
    fn decode(dtype: &TypeStr, shape: Vec<usize>, is_column_major: bool, bytes: &[u8]) -> Option<Self> {
        let size = dtype.num_bytes()?;
        let count = element_count(&shape)?;
        // Each takes the number's bits at the top of a word, so that a shift extends its sign.
        let convert: fn(u64, usize) -> f64 = match (dtype.type_char(), size) {
            (TypeChar::Float, 8) => |bits, _| f64::from_bits(bits),
            (TypeChar::Float, 4) => |bits, spare| f32::from_bits((bits >> spare) as u32).into(),
            (TypeChar::Int, 1..=8) => |bits, spare| (bits as i64 >> spare) as f64,
            (TypeChar::Uint | TypeChar::Bool, 1..=8) => |bits, spare| (bits >> spare) as f64,
            _ => return None,
        };
        if bytes.len() != count * size {
            return None;
        }
        let is_big_endian = dtype.endianness() == Endianness::Big;
        let value = |index: usize| {
            let stored = if is_column_major { column_major_index(index, &shape) } else { index };
            let mut word = [0; 8];
            word[..size].copy_from_slice(&bytes[stored * size..][..size]);
            if !is_big_endian {
                word[..size].reverse();
            }
            convert(u64::from_be_bytes(word), 64 - 8 * size)
        };
        let values = (0..count).map(value).collect();
        Some(Self { shape, values })
    }

    /// Its value, if it has just one.
    pub fn scalar(&self) -> Option<f64> {
        (self.values.len() == 1).then(|| self.values[0])
    }

    /// The length of the first axis.
    pub fn frames(&self) -> usize {
        self.shape.first().copied().unwrap_or(0)
    }

    /// The number of values at each index of the first axis.
    pub fn width(&self) -> usize {
        self.values.len().checked_div(self.frames()).unwrap_or(0)
    }

    pub fn row(&self, frame: usize) -> &[f64] {
        &self.values[frame * self.width()..][..self.width()]
    }

    /// The first frame with a value that is not finite, or is too large to be meant.
    pub fn damaged_frame(&self) -> Option<usize> {
        let index = self.values.iter().position(|value| value.is_nan() || value.abs() > crate::limits::MAX_VALUE)?;
        Some(index / self.width().max(1))
    }
}

/// `None` if they are too many.
fn element_count(shape: &[usize]) -> Option<usize> {
    shape.iter().try_fold(1usize, |count, &length| count.checked_mul(length)).filter(|&count| count <= MAX_VALUES)
}

fn column_major_index(mut row_major: usize, shape: &[usize]) -> usize {
    shape.iter().rev().fold(0, |index, &length| {
        let along = row_major % length;
        row_major /= length;
        index * length + along
    })
}
