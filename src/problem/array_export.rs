//! An export that is known before the solve.

use ballon_formats::Format;

use super::Problem;

/// That the result will be written as arrays.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ArrayExport {
    /// Unless it is the motion's own rate.
    pub fps: Option<f64>,
    /// One of its formats that holds only a robot's motion.
    pub for_trainer: Option<Format>,
}

impl Problem {
    /// Tells the problem the `formats` in which its result will be written, and the rate of the arrays.
    pub(crate) fn expect_exports(&mut self, formats: &[Format], fps: Option<f64>) {
        self.array_export = ArrayExport::of(formats, fps);
        self.writes_scene = formats.iter().any(|format| matches!(format, Format::Glb | Format::Gltf | Format::Fbx));
    }
}

impl ArrayExport {
    fn of(formats: &[Format], fps: Option<f64>) -> Option<Self> {
        let for_trainer = formats.iter().copied().find(|format| format.is_for_trainers());
        formats.iter().any(|format| format.is_arrays()).then_some(Self { fps, for_trainer })
    }
}
