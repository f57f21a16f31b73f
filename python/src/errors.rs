//! The library's errors as the exceptions of `ballon.errors`.

use std::any::Any;

use ballon::Error;
use pyo3::prelude::*;

pyo3::import_exception!(ballon.errors, InputError);
pyo3::import_exception!(ballon.errors, InternalError);
pyo3::import_exception!(ballon.errors, OutputError);

pub(crate) fn exception(error: Error) -> PyErr {
    let text = error.to_string();
    match error {
        Error::Input(error) => InputError::new_err((error.origin, error.message, error.remedy, error.line, text)),
        Error::Output { path, source, .. } => OutputError::new_err((text, path, source.raw_os_error())),
        _ => InternalError::new_err(text),
    }
}

/// The exception for an argument that is out of range.
pub(crate) fn bad_argument(name: &'static str, message: String, remedy: &'static str) -> PyErr {
    InputError::new_err((name, message, remedy))
}

pub(crate) fn internal(text: String) -> PyErr {
    InternalError::new_err(text)
}

pub(crate) fn of_panic(payload: &(dyn Any + Send)) -> PyErr {
    let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
    internal(format!("a fault in ballon itself: {}", text.unwrap_or("unknown")))
}
