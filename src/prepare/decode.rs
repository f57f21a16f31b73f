//! A clip from the bytes of its file.

use ballon_core::error::{Place, Result};
use ballon_formats::{self as formats, AnimationChoice, Asf, Extent, ReadRequest};

use super::capacity::{Capacity, Work};
use crate::clip::Clip;
use crate::problem::Problem;

/// How [`Clip::from_bytes_with`] reads a file. Each field has the meaning and the range of the problem file's key of the same name.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The name of an FBX or glTF file's animation, or its number from 0. Default: the first.
    pub animation: Option<String>,
    /// The rate at which the clip becomes frames. Default: the file's own, or 120 for AMC.
    pub fps: Option<f64>,
    /// The bytes of an AMC clip's ASF file.
    pub skeleton: Option<Vec<u8>>,
    /// The gigabytes that reading may take. Default: 4.
    pub max_memory: Option<f64>,
}

impl Clip {
    /// Reads a BVH, GLB, glTF, FBX or AMASS file that is in memory. The format is told from the first bytes, or else from the ending
    /// of `name`. No other file is opened, so a glTF file must embed its buffers.
    ///
    /// # Errors
    /// When the bytes are not a clip, or it is too long to hold.
    pub fn from_bytes(name: &str, bytes: impl Into<Vec<u8>>) -> Result<Self> {
        Self::from_bytes_with(name, bytes, &ReadOptions::default())
    }

    /// As [`Self::from_bytes`]. With a `skeleton` it reads AMC too.
    ///
    /// # Errors
    /// As [`Self::from_bytes`], and when an option is out of range or does not fit the file.
    pub fn from_bytes_with(name: &str, bytes: impl Into<Vec<u8>>, options: &ReadOptions) -> Result<Self> {
        let place = Place::named(name);
        for (key, value) in [("fps", options.fps), ("max_memory", options.max_memory)] {
            value.map_or(Ok(()), |value| Problem::check_range(key, value, &place))?;
        }
        let bytes = bytes.into();
        let capacity = Capacity::new(options.max_memory, place.clone());
        capacity.check_file(bytes.len() as u64)?;
        let admit = |extent: &Extent| capacity.check(Work::Convert, extent);
        let animation = options.animation.clone().map(|name| AnimationChoice { name, place });
        let request = ReadRequest {
            origin: name,
            path: None,
            animation: animation.as_ref(),
            fps: options.fps,
            skeleton: options.skeleton.as_deref().map(|bytes| Asf::Bytes("the skeleton", bytes)),
            is_rig: false,
            select: &|extent| admit(extent).map(|()| 0..extent.frames),
            admit_stored: &admit,
        };
        let mut warnings = Vec::new();
        let (file, _) = formats::read(bytes, &request, &mut warnings)?;
        Ok(Self::new(name, file, warnings))
    }
}
