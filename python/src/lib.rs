//! `ballon._native`, the extension module under the Python package. `python/ballon/_native.pyi` has its types.

mod arrays;
mod background;
mod batch;
mod clip;
mod errors;
mod inputs;
mod jobs;
mod results;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;
    use std::process::ExitCode;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::batch::{BatchQueue, BatchWorker, batch};
    #[pymodule_export]
    use crate::clip::Clip;
    #[pymodule_export]
    use crate::inputs::{Plan, Problem};
    #[pymodule_export]
    use crate::jobs::{Session, adapt, audit, inspect, simulate, validate};
    #[pymodule_export]
    use crate::results::{Audit, Outcome, Validation};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the command line, and gives its exit status.
    #[pyfunction]
    fn main(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        let status = py.detach(|| ballon::main_with(arguments));
        // An `ExitCode` can be compared, but not read.
        (0..u8::MAX).find(|&number| ExitCode::from(number) == status).unwrap_or(u8::MAX)
    }
}
