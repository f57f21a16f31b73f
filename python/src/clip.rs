//! A clip in memory.

use ballon::{ClipArrays, ClipSpace, ReadOptions};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::{rows, to_numpy};
use crate::background::{Threads, run};

#[pyclass(frozen, module = "ballon._native")]
pub(crate) struct Clip(pub ballon::Clip);

#[pymethods]
impl Clip {
    #[staticmethod]
    fn from_bytes(
        py: Python<'_>,
        name: String,
        data: &[u8],
        animation: Option<String>,
        fps: Option<f64>,
        skeleton: Option<&[u8]>,
        max_memory: Option<f64>,
    ) -> PyResult<Self> {
        let mut options = ReadOptions::default();
        options.animation = animation;
        options.fps = fps;
        options.skeleton = skeleton.map(<[u8]>::to_vec);
        options.max_memory = max_memory;
        let data = data.to_vec();
        run(py, Threads::ONE, move || ballon::Clip::from_bytes_with(&name, data, &options)).map(Self)
    }

    /// `transforms` are the bytes of the translations and of the rotations, and `space` is the unit and the up axis.
    #[staticmethod]
    fn from_arrays(
        py: Python<'_>,
        name: String,
        names: Vec<String>,
        parents: Vec<i64>,
        frame_time: f64,
        transforms: (&[u8], &[u8]),
        space: Option<(f64, [f64; 3])>,
    ) -> PyResult<Self> {
        let parents = parents.into_iter().map(|parent| usize::try_from(parent).ok()).collect();
        let mut arrays = ClipArrays::new(names, parents, frame_time, rows(transforms.0), rows(transforms.1));
        arrays.space = space.map(|(metres_per_unit, up)| ClipSpace { metres_per_unit, up });
        run(py, Threads::ONE, move || ballon::Clip::from_arrays(&name, &arrays)).map(Self)
    }

    fn to_arrays<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let arrays = py.detach(|| self.0.to_arrays());
        let (frames, joints) = (self.0.frames(), arrays.names.len());
        let parents: Vec<i64> = arrays.parents.iter().map(|parent| parent.map_or(-1, |index| index as i64)).collect();
        let dict = PyDict::new(py);
        dict.set_item("names", arrays.names)?;
        dict.set_item("parents", parents)?;
        dict.set_item("frame_time", arrays.frame_time)?;
        dict.set_item("translations", to_numpy(py, arrays.translations.as_flattened(), &[frames, joints, 3])?)?;
        dict.set_item("rotations", to_numpy(py, arrays.rotations.as_flattened(), &[frames, joints, 4])?)?;
        dict.set_item("metres_per_unit", arrays.space.map(|space| space.metres_per_unit))?;
        dict.set_item("up", arrays.space.map(|space| space.up))?;
        Ok(dict)
    }

    fn name(&self) -> &str {
        self.0.name()
    }

    fn frames(&self) -> usize {
        self.0.frames()
    }

    fn frame_time(&self) -> f64 {
        self.0.frame_time()
    }
}
