//! The arrays of `motion.npz`, in memory.

use ballon_formats::arrays::Arrays;

/// A motion with its contacts and forces, under the keys of `motion.npz`: in SI units, with z up and the floor at z = 0.
#[derive(Debug)]
pub struct MotionArrays(Arrays);

/// One array of [`MotionArrays`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct FrameArray<'a> {
    /// Its key, such as `body_position`.
    pub key: &'static str,
    /// The length of each axis. The first axis is the frames.
    pub shape: Vec<usize>,
    /// Its values in row-major order.
    pub values: &'a [f64],
    /// Whether its values are only 0 and 1, as those of `contact` are.
    pub is_boolean: bool,
}

impl MotionArrays {
    pub(super) fn new(arrays: Arrays) -> Self {
        Self(arrays)
    }

    /// The array with this key.
    pub fn get(&self, key: &str) -> Option<FrameArray<'_>> {
        self.iter().find(|array| array.key == key)
    }

    /// Every array that has a row for each frame.
    pub fn iter(&self) -> impl Iterator<Item = FrameArray<'_>> {
        self.0.series.iter().map(|series| {
            let mut shape: Vec<usize> = series.axes.iter().map(Vec::len).collect();
            shape.insert(0, series.values.len() / shape.iter().product::<usize>());
            FrameArray { key: series.key, shape, values: &series.values, is_boolean: series.is_flag }
        })
    }

    /// The scalars, such as `fps` and `mass`.
    pub fn scalars(&self) -> impl Iterator<Item = (&'static str, f64)> {
        self.0.numbers.iter().copied()
    }

    /// The labels of the arrays' axes, such as `body_names`.
    pub fn labels(&self) -> impl Iterator<Item = (&'static str, &[String])> {
        self.0.names.iter().map(|(key, names)| (*key, names.as_slice()))
    }

    /// The conventions in words, such as `quaternion_order`.
    pub fn notes(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.0.notes.iter().copied()
    }
}
