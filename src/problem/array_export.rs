//! An export that is known before the solve.

use ballon_formats::Format;

/// That the result will be written as arrays.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ArrayExport {
    /// Unless it is the motion's own rate.
    pub fps: Option<f64>,
    /// One of its formats that holds only a robot's motion.
    pub for_trainer: Option<Format>,
}

impl ArrayExport {
    pub fn of(formats: &[Format], fps: Option<f64>) -> Option<Self> {
        let for_trainer = formats.iter().copied().find(|format| format.is_for_trainers());
        formats.iter().any(|format| format.is_arrays()).then_some(Self { fps, for_trainer })
    }
}
