//! Problems and plans, from files or from their keys. No key is known here, so every edit works as in a file.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFloat, PyInt, PyList};
use toml::Value;

use crate::clip::Clip;
use crate::errors::exception;

#[pyclass(frozen, module = "ballon._native")]
pub(crate) struct Problem(pub ballon::Problem);

#[pymethods]
impl Problem {
    #[staticmethod]
    fn open(py: Python<'_>, path: PathBuf) -> PyResult<Self> {
        py.detach(|| ballon::Problem::open(path)).map(Self).map_err(exception)
    }

    #[staticmethod]
    fn from_keys(py: Python<'_>, keys: &Bound<'_, PyAny>, folder: PathBuf) -> PyResult<Self> {
        let keys = to_value(keys)?;
        py.detach(|| ballon::Problem::from_keys(keys, folder)).map(Self).map_err(exception)
    }

    fn with_clip(&self, clip: &Clip) -> Self {
        Self(self.0.clone().with_clip(clip.0.clone()))
    }
}

#[pyclass(frozen, module = "ballon._native")]
pub(crate) struct Plan(pub ballon::BatchPlan);

#[pymethods]
impl Plan {
    #[staticmethod]
    fn open(py: Python<'_>, path: PathBuf) -> PyResult<Self> {
        py.detach(|| ballon::BatchPlan::open(path)).map(Self).map_err(exception)
    }

    #[staticmethod]
    fn from_keys(py: Python<'_>, keys: &Bound<'_, PyAny>, folder: PathBuf) -> PyResult<Self> {
        let keys = to_value(keys)?;
        py.detach(|| ballon::BatchPlan::from_keys(keys, folder)).map(Self).map_err(exception)
    }
}

/// `value` has been through `ballon._inputs.plain`, which leaves only these types and bounds their depth.
fn to_value(value: &Bound<'_, PyAny>) -> PyResult<Value> {
    if let Ok(dict) = value.cast::<PyDict>() {
        let entries = dict.iter().map(|(key, value)| Ok((key.extract()?, to_value(&value)?)));
        entries.collect::<PyResult<_>>().map(Value::Table)
    } else if let Ok(list) = value.cast::<PyList>() {
        list.iter().map(|item| to_value(&item)).collect::<PyResult<_>>().map(Value::Array)
    } else if value.is_instance_of::<PyBool>() {
        value.extract().map(Value::Boolean)
    } else if value.is_instance_of::<PyInt>() || value.is_instance_of::<PyFloat>() {
        // An integer too great for a float is out of every key's range.
        Ok(Value::Float(value.extract().unwrap_or(f64::INFINITY)))
    } else {
        value.extract().map(Value::String)
    }
}
