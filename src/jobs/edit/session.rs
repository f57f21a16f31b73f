//! A series of edits of one clip, with the clip and the last solution kept between them.

use std::time::SystemTime;

use ballon_core::error::Result;
use ballon_formats::Extent;

use super::attempt::LastSolve;
use super::long_take::edit_long_take;
use super::{Draft, Options, refuse_adapter_edits, solve_part};
use crate::jobs::results::Outcome;
use crate::prepare::{LoadedClip, LongTake, Source, Work};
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

enum Read {
    Understood(LoadedClip),
    /// A take that is understood a section at a time.
    Long(Box<Source>),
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
            let work = if options.in_sections { Work::Sections } else { Work::Edit };
            let LoadedClip { source, capture } = match self.read(problem, work)? {
                Read::Understood(loaded) => loaded,
                Read::Long(source) => {
                    return edit_long_take(LongTake::new(problem, *source)?, options, deadline).map(Draft);
                }
            };
            let part = problem.part(&source, &capture)?;
            let (motion, log, last) = solve_part(problem, &source, &part, options, deadline, self.warm_start.as_ref())?;
            if log.status.is_result() {
                self.warm_start = Some(last);
            }
            Ok(Draft(Outcome::new(motion, log)))
        })
    }

    /// The problem's clip, understood at once.
    pub(crate) fn load(&mut self, problem: &Problem, work: Work) -> Result<LoadedClip> {
        match self.read(problem, work)? {
            Read::Understood(loaded) => Ok(loaded),
            Read::Long(source) => LoadedClip::of(problem, *source),
        }
    }

    /// The problem's clip, which is read again only if it is a long take, or its files or the problem's other keys have changed.
    fn read(&mut self, problem: &Problem, work: Work) -> Result<Read> {
        let is_long =
            |source: &Source| work == Work::Sections && problem.is_in_sections(&Extent::of(&source.file.clip));
        let stamps: Vec<_> = problem.clip_files().iter().map(|path| FileStamp::of(path)).collect();
        let is_current = |cached: &&CachedClip| {
            cached.problem.has_setup_of(problem) && cached.stamps == stamps && !is_long(&cached.loaded.source)
        };
        if let Some(cached) = self.cached.as_ref().filter(is_current) {
            problem.admit(work, &Extent::of(&cached.loaded.source.file.clip))?;
            return Ok(Read::Understood(cached.loaded.clone()));
        }
        // Two clips may not fit in memory together.
        *self = Self::default();
        let source = problem.read_clip(work)?;
        if is_long(&source) {
            return Ok(Read::Long(Box::new(source)));
        }
        let loaded = LoadedClip::of(problem, source)?;
        self.cached = Some(CachedClip { problem: problem.clone(), stamps, loaded: loaded.clone() });
        Ok(Read::Understood(loaded))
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
