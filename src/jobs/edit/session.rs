//! A series of edits of one clip, with the clip and the last solution kept between them.

use std::time::SystemTime;

use ballon_core::error::Result;
use ballon_formats::Extent;

use super::attempt::LastSolve;
use super::{Draft, Options, refuse_adapter_edits, solve};
use crate::prepare::{LoadedClip, Work};
use crate::problem::Problem;

/// A series of edits, each of which starts from the last result.
///
/// While only the edits and the timing change, the clip is read and fitted once, and a small change takes a few iterations.
/// A change that is too great for that is solved from cold. The motion is held to the same limits as that of
/// [`edit`](crate::edit), and is near it but not the same: use `edit` for one that a problem file must repeat.
///
/// ```
/// use ballon::edits::GravityEdit;
/// use ballon::{Options, Problem, Session};
///
/// let mut session = Session::new();
/// let mut solve = |gravity: f64| {
///     session.edit(&Problem::open("sample:run")?.with_edit(GravityEdit::new(gravity))?, &Options::default())
/// };
/// let (cold, warm) = (solve(5.0)?, solve(5.1)?);
/// assert!(warm.status().is_result() && 2 * warm.iterations() < cold.iterations());
/// # Ok::<(), ballon::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Session {
    cached: Option<CachedClip>,
    warm_start: Option<LastSolve>,
}

#[derive(Debug)]
struct CachedClip {
    /// The problem for which it was loaded.
    problem: Problem,
    /// Its files at that time. `None` is a file that could not be found.
    stamps: Vec<Option<FileStamp>>,
    loaded: LoadedClip,
}

#[derive(Debug, PartialEq)]
struct FileStamp {
    bytes: u64,
    modified: SystemTime,
}

impl FileStamp {
    fn of(path: &std::path::Path) -> Option<Self> {
        let file = path.metadata().ok()?;
        Some(Self { bytes: file.len(), modified: file.modified().ok()? })
    }
}

impl Session {
    /// A session with no last result.
    pub fn new() -> Self {
        Self::default()
    }

    /// As [`edit`](crate::edit). A solve that fails or is cancelled leaves the last result to start from.
    ///
    /// # Errors
    /// As [`edit`](crate::edit).
    pub fn edit(&mut self, problem: &Problem, options: &Options<'_>) -> Result<Draft> {
        // On a thread of the pool, handing over half of each step costs no wait.
        rayon::scope(|_| {
            let deadline = options.deadline();
            refuse_adapter_edits(problem)?;
            let loaded = self.load(problem, Work::Edit)?;
            let (outcome, last) = solve(problem, &loaded, options, deadline, self.warm_start.as_ref())?;
            if outcome.status().is_result() {
                self.warm_start = Some(last);
            }
            Ok(Draft(outcome))
        })
    }

    /// The problem's clip, which is read again only if its files or the problem's other keys have changed.
    pub(crate) fn load(&mut self, problem: &Problem, work: Work) -> Result<LoadedClip> {
        let stamps: Vec<_> = problem.clip_files().iter().map(|path| FileStamp::of(path)).collect();
        let is_current = |cached: &&CachedClip| cached.problem.has_setup_of(problem) && cached.stamps == stamps;
        if let Some(cached) = self.cached.as_ref().filter(is_current) {
            problem.admit(work, &Extent::of(&cached.loaded.source.file.clip))?;
            return Ok(cached.loaded.clone());
        }
        // Two clips may not fit in memory together.
        *self = Self::default();
        let loaded = LoadedClip::new(problem, work)?;
        self.cached = Some(CachedClip { problem: problem.clone(), stamps, loaded: loaded.clone() });
        Ok(loaded)
    }

    /// About how much memory it holds: its clip, and the files, which an upload or a glTF scene keeps.
    #[cfg(feature = "editor")]
    pub(crate) fn bytes_held(&self) -> usize {
        /// A joint's transform in one frame of the source, the capture and the smoothed capture, and its channels.
        const BYTES_PER_TRANSFORM: usize = 250;
        let Some(CachedClip { problem, stamps, loaded }) = &self.cached else { return 0 };
        let uploads: usize = problem.uploads().iter().map(|upload| upload.bytes.len()).sum();
        let files: u64 = stamps.iter().flatten().map(|stamp| stamp.bytes).sum();
        let clip = &loaded.source.file.clip;
        BYTES_PER_TRANSFORM * clip.frames() * clip.skeleton.joints.len() + uploads + files as usize
    }
}
