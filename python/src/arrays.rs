//! Arrays to and from NumPy. They cross as bytes, so the module does not depend on NumPy's C interface.

use ballon::MotionArrays;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyDict};

const VALUE_BYTES: usize = size_of::<f64>();

/// A writable `float64` array of `values`, which are in row-major order.
pub(crate) fn to_numpy<'py>(py: Python<'py>, values: &[f64], shape: &[usize]) -> PyResult<Bound<'py, PyAny>> {
    let bytes = PyByteArray::new_with(py, size_of_val(values), |bytes| {
        for (slot, value) in bytes.as_chunks_mut::<VALUE_BYTES>().0.iter_mut().zip(values) {
            *slot = value.to_ne_bytes();
        }
        Ok(())
    })?;
    py.import("numpy")?.call_method1("frombuffer", (bytes, "float64"))?.call_method1("reshape", (shape,))
}

/// The rows of a `float64` array whose last axis has length `N`, from its `tobytes()`.
pub(crate) fn rows<const N: usize>(bytes: &[u8]) -> Vec<[f64; N]> {
    let values = bytes.as_chunks::<VALUE_BYTES>().0;
    values.as_chunks::<N>().0.iter().map(|row| row.map(f64::from_ne_bytes)).collect()
}

/// What `numpy.load` gives for `motion.npz`.
pub(crate) fn to_dict<'py>(py: Python<'py>, arrays: &MotionArrays) -> PyResult<Bound<'py, PyDict>> {
    let array = py.import("numpy")?.getattr("array")?;
    let dict = PyDict::new(py);
    for (key, note) in arrays.notes() {
        dict.set_item(key, array.call1((note,))?)?;
    }
    for (key, scalar) in arrays.scalars() {
        dict.set_item(key, array.call1((scalar,))?)?;
    }
    for (key, labels) in arrays.labels() {
        dict.set_item(key, array.call1((labels, "str"))?)?;
    }
    for series in arrays.iter() {
        let values = to_numpy(py, series.values, &series.shape)?;
        dict.set_item(series.key, if series.is_boolean { values.call_method1("astype", ("bool",))? } else { values })?;
    }
    Ok(dict)
}
