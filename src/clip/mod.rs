//! A clip that is held in memory, for a problem that names no file.

mod arrays;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

pub use arrays::{ClipArrays, ClipSpace};
use ballon_core::error::Result;
use ballon_formats::{Extent, LoadedFile, Selection};

/// A skeleton and its motion, in memory. A clone shares the frames.
///
/// It comes from [`Clip::from_bytes`], [`Clip::from_arrays`] or [`Outcome::motion`](crate::Outcome::motion), and goes into
/// [`Problem::new`](crate::Problem::new).
#[derive(Clone)]
pub struct Clip(Arc<DecodedFile>);

struct DecodedFile {
    name: String,
    file: LoadedFile,
    warnings: Vec<String>,
}

impl Clip {
    pub(crate) fn new(name: &str, file: LoadedFile, warnings: Vec<String>) -> Self {
        Self(Arc::new(DecodedFile { name: name.to_owned(), file, warnings }))
    }

    /// What reports and errors call it.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The number of frames.
    pub fn frames(&self) -> usize {
        self.0.file.clip.frames()
    }

    /// Seconds from one frame to the next.
    pub fn frame_time(&self) -> f64 {
        self.0.file.clip.frame_time
    }

    /// Warnings from reading it. A job on the clip repeats them.
    pub fn warnings(&self) -> &[String] {
        &self.0.warnings
    }

    /// Whether one is a clone of the other.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// A copy of the frames that `select` chooses, as a reader of its file would give them.
    pub(crate) fn select(&self, select: &dyn Fn(&Extent) -> Result<Range<usize>>) -> Result<(LoadedFile, Selection)> {
        let file = &self.0.file;
        let whole = Extent::of(&file.clip);
        let frames = select(&whole)?;
        let mut rows = file.rows.clone();
        rows.drop_first(frames.start);
        let selected = LoadedFile {
            clip: file.clip.with_poses(file.clip.poses[frames.clone()].to_vec()),
            rows,
            declared: file.declared,
            asset: file.asset.clone(),
            animations: file.animations.clone(),
            start_time: file.start_time,
        };
        Ok((selected, Selection { whole, frames }))
    }
}

impl fmt::Debug for Clip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Clip").field("name", &self.name()).field("frames", &self.frames()).finish_non_exhaustive()
    }
}
