//! The clips that tabs have opened, and the files of their edits. A clip's id comes from its files' paths and content, so it means that clip in any run of the server.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex};

use ballon_core::error::Result;
use ballon_formats::files;
use serde::Serialize;
use xxhash_rust::xxh3::Xxh3;

use super::lock;
use crate::problem::{FileNames, Problem, Sheet, Upload, Uploaded};

/// Past either limit, the clip that was used longest ago is dropped. A page that still shows it uploads it again.
const MOST_CLIPS: usize = 16;
const MOST_BYTES: usize = 256 << 20;

pub(super) struct OpenClip {
    pub id: String,
    /// Of its name and content alone, so it is the same whether the file was uploaded or named on the command line.
    fingerprint: String,
    /// The problem that it was opened with, which has its files.
    pub problem: Problem,
}

/// What a page needs to start work on a clip.
#[derive(Clone, Serialize)]
pub(super) struct Opened {
    id: String,
    fingerprint: String,
    name: String,
    files: FileNames,
    animations: Vec<String>,
    sheet: Sheet,
    warning: Option<String>,
    from_command_line: bool,
}

/// A file that an edit names.
#[derive(Serialize)]
pub(super) struct Attached {
    id: String,
    name: String,
    animations: Vec<String>,
}

#[derive(Default)]
pub(super) struct Library {
    /// The clip of the command line. No page could upload it again, so it is never dropped.
    first: Option<Arc<OpenClip>>,
    /// The most recently used comes last.
    uploaded: Mutex<Vec<Arc<OpenClip>>>,
    /// What a new tab shows.
    latest: Mutex<Option<Opened>>,
}

impl OpenClip {
    fn new(problem: Problem) -> Self {
        let mut hasher = Xxh3::new();
        problem.clip.value.title().hash(&mut hasher);
        for upload in problem.uploads() {
            upload.bytes.hash(&mut hasher);
        }
        for path in problem.clip_files() {
            files::read_bytes(&path).unwrap_or_default().hash(&mut hasher);
        }
        let fingerprint = format!("{:016x}", hasher.finish());
        for path in problem.clip_files() {
            path.canonicalize().ok().hash(&mut hasher);
        }
        Self { id: format!("{:016x}", hasher.finish()), fingerprint, problem }
    }

    fn bytes(&self) -> usize {
        self.problem.uploads().iter().map(|upload| upload.bytes.len()).sum()
    }

    fn opened(&self, animations: Vec<String>, sheet: Sheet, warning: Option<String>) -> Opened {
        let name = self.problem.clip.value.title();
        Opened {
            id: self.id.clone(),
            fingerprint: self.fingerprint.clone(),
            name,
            files: FileNames::of(&self.problem),
            animations,
            sheet,
            warning,
            from_command_line: false,
        }
    }
}

impl Library {
    pub fn starting_with(problem: Problem) -> Result<Self> {
        let animations = problem.outline()?.animations;
        let text = problem.file.as_deref().and_then(|file| files::read_text(file).ok());
        let sheet = Sheet::of(&problem, &text.unwrap_or_default());
        let clip = OpenClip::new(problem);
        let latest = Mutex::new(Some(Opened { from_command_line: true, ..clip.opened(animations, sheet, None) }));
        Ok(Self { first: Some(Arc::new(clip)), uploaded: Mutex::default(), latest })
    }

    /// `shown` is the id of the clip that the uploading page has open.
    pub fn upload(&self, uploads: Vec<Upload>, shown: &str) -> Result<Opened> {
        let shown = self.clip(shown);
        let Uploaded { problem, sheet, keeps_clip, warning } =
            Uploaded::new(uploads, shown.as_ref().map(|clip| &clip.problem))?;
        let animations = problem.outline()?.animations;
        let clip = shown.filter(|_| keeps_clip).unwrap_or_else(|| self.add(OpenClip::new(problem)));
        Ok(clip.opened(animations, sheet, warning))
    }

    /// A fault in the file is told when an edit uses it.
    pub fn attach(&self, uploads: Vec<Upload>) -> Result<Attached> {
        let file = self.add(OpenClip::new(Problem::of_attachment(uploads)?));
        let animations = file.problem.outline().map(|outline| outline.animations).unwrap_or_default();
        Ok(Attached { id: file.id.clone(), name: file.problem.clip.value.title(), animations })
    }

    fn add(&self, clip: OpenClip) -> Arc<OpenClip> {
        let clip = Arc::new(clip);
        let mut clips = lock(&self.uploaded);
        clips.retain(|other| other.id != clip.id);
        let bytes = |clips: &[Arc<OpenClip>]| clips.iter().map(|other| other.bytes()).sum::<usize>();
        while !clips.is_empty() && (clips.len() >= MOST_CLIPS || bytes(&clips) + clip.bytes() > MOST_BYTES) {
            clips.remove(0);
        }
        clips.push(Arc::clone(&clip));
        clip
    }

    pub fn set_latest(&self, opened: Opened) {
        *lock(&self.latest) = Some(opened);
    }

    pub fn latest(&self) -> Option<Opened> {
        lock(&self.latest).clone()
    }

    pub fn clip(&self, id: &str) -> Option<Arc<OpenClip>> {
        if let Some(first) = self.first.as_ref().filter(|first| first.id == id) {
            return Some(Arc::clone(first));
        }
        let mut clips = lock(&self.uploaded);
        let index = clips.iter().position(|clip| clip.id == id)?;
        clips[index..].rotate_left(1);
        clips.last().cloned()
    }
}
