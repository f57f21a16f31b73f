//! An export that is known before the solve.

use ballon_formats::Format;

/// That the result will be written as NPZ or CSV.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ArrayExport {
    /// Unless it is the motion's own rate.
    pub fps: Option<f64>,
}

impl ArrayExport {
    pub fn of(formats: &[Format], fps: Option<f64>) -> Option<Self> {
        formats.iter().any(|format| format.is_arrays()).then_some(Self { fps })
    }
}
