//! The problem file and its edits, as checked data.

mod array_export;
mod batch;
mod check;
mod contact;
mod document;
mod edit;
mod handle;
mod keys;
mod parse;
mod path;
mod read;
mod schema;
#[cfg(feature = "editor")]
mod sheet;
#[cfg(feature = "editor")]
mod upload;
mod values;

use std::path::{Path, PathBuf};
#[cfg(feature = "editor")]
use std::sync::Arc;

use ballon_core::capture::Hints;
use ballon_core::error::{Place, Result};
use ballon_formats::{self as formats, AnimationChoice, Asf};
use ballon_spacetime::SimplifiedModel;
use serde::Serialize;

pub(crate) use self::array_export::ArrayExport;
pub use self::batch::BatchPlan;
pub(crate) use self::batch::{Batch, CheckedPlan, Job, JobKey};
pub use self::contact::{Contact, ContactSurface};
pub(crate) use self::document::Document;
#[cfg(feature = "editor")]
pub(crate) use self::document::number;
pub(crate) use self::edit::PlacedEdit;
pub(crate) use self::handle::HandleRequest;
pub use self::handle::HandleSpec;
pub(crate) use self::keys::{CharacterKeys, FileVector, ProblemKeys, RootMotion, SCHEMA, StageKeys, Timing};
#[cfg(feature = "editor")]
pub(crate) use self::sheet::{FileNames, Sheet};
#[cfg(feature = "editor")]
pub(crate) use self::upload::{Upload, Uploaded};
use crate::clip::Clip;
use crate::edits::{Edit, FrameNumber, Frames, Role};
use crate::robot::Amendments;
use crate::samples;

/// Gigabytes, unless the problem sets `max_memory`.
pub(crate) const DEFAULT_MEMORY: f64 = 4.0;
/// The problem file's format. A file that says no `version` has this one.
pub(crate) const VERSION: i64 = 1;

/// A clip and what should change in it.
#[derive(Debug, Clone)]
pub struct Problem {
    /// The problem file, when there is one.
    pub(crate) file: Option<PathBuf>,
    pub(crate) clip: Located<ClipName>,
    pub(crate) animation: Option<AnimationChoice>,
    pub(crate) fps: Option<f64>,
    /// The ASF file of an AMC clip.
    pub(crate) skeleton: Option<PathBuf>,
    /// The file of the robot whose motion the clip is.
    pub(crate) robot_file: Option<Located<PathBuf>>,
    /// For that robot, or else for the target of a `retarget` edit.
    pub(crate) amendments: Amendments,
    pub(crate) root_motion: RootMotion,
    pub(crate) align: bool,
    /// Of the written animation.
    pub(crate) name: Option<String>,
    /// The name that is given for each of the body parts.
    pub(crate) parts: Vec<Option<Located<String>>>,
    pub(crate) frames: Option<Located<Frames>>,
    /// The frames to solve, when the rest are to be kept.
    pub(crate) window: Option<Located<Frames>>,
    /// The number that the user gives to the file's first frame.
    pub(crate) first_frame: FrameNumber,
    pub(crate) hints: Hints,
    /// Where the unit and the stage's forward were given, for faults that only the clip can show.
    pub(crate) unit_place: Option<Place>,
    pub(crate) forward_place: Option<Place>,
    pub(crate) timing: Timing,
    /// Gigabytes.
    pub(crate) max_memory: Option<f64>,
    /// Metres.
    pub(crate) max_departure: Option<f64>,
    /// Known beforehand, an export that is too long is refused before the solve.
    pub(crate) array_export: Option<ArrayExport>,
    /// The same for glTF or FBX.
    pub(crate) writes_scene: bool,
    /// `None` leaves the choice to the edits.
    pub(crate) model: Option<Located<SimplifiedModel>>,
    pub(crate) handles: Vec<Located<HandleRequest>>,
    pub(crate) contacts: Vec<Located<Contact>>,
    pub(crate) edits: Vec<PlacedEdit>,
    /// All that was said but the edits and the timing.
    pub(crate) setup: Document,
}

#[derive(Debug, Clone)]
pub(crate) struct Located<T> {
    pub value: T,
    pub place: Place,
}

#[derive(Debug, Clone)]
pub(crate) enum ClipName {
    File(PathBuf),
    /// A built-in clip's name and its text.
    Sample(&'static str, &'static str),
    Memory(Clip),
    /// A clip that was handed over, and its ASF file if it needs one.
    #[cfg(feature = "editor")]
    Upload(Arc<Upload>, Option<Arc<Upload>>),
}

impl Problem {
    /// Opens a problem file (`.toml` or `.json`), or a clip, which is a problem with no edits.
    /// `sample:run`, `sample:jump`, `sample:walk` and `sample:stand` name the built-in clips.
    ///
    /// # Errors
    /// When the problem file is missing or wrong. The clip itself is read by the job that uses it.
    pub fn open(input: impl AsRef<Path>) -> Result<Self> {
        Self::open_with(input.as_ref(), |_| {})
    }

    /// Reads a problem from TOML. Its `clip` is relative to `folder`.
    ///
    /// # Errors
    /// When the text is not a valid problem.
    pub fn from_toml(text: &str, folder: impl AsRef<Path>) -> Result<Self> {
        Self::read(&parse::named(text.trim_start_matches('\u{feff}'), "problem")?, folder.as_ref())
    }

    /// Reads a problem from a value that serialises as a table of a problem file's keys. Its paths are relative to `folder`,
    /// and an error's origin is a key's path, as in `problem.edit[0].value`.
    ///
    /// # Errors
    /// When the keys are not a valid problem.
    pub fn from_keys(keys: impl Serialize, folder: impl AsRef<Path>) -> Result<Self> {
        Self::read(&Document::of_keys(keys, "problem")?, folder.as_ref())
    }

    /// As [`Self::open`], letting `amend` change the document before it is checked.
    pub(crate) fn open_with(input: &Path, amend: impl FnOnce(&mut Document)) -> Result<Self> {
        let ending = input.extension().unwrap_or_default();
        if !ending.eq_ignore_ascii_case("toml") && !ending.eq_ignore_ascii_case("json") {
            let origin = input.display().to_string();
            let mut document = Document::table(Place::named(&origin));
            document.set(&["clip"], Document::new(origin.as_str(), Place::named(&origin)));
            amend(&mut document);
            let mut problem = Self::read(&document, Path::new(""))?;
            // The text above cannot hold a name that is not Unicode.
            if let ClipName::File(path) = &mut problem.clip.value {
                input.clone_into(path);
            }
            return Ok(problem);
        }
        let mut document = parse::file(input)?;
        amend(&mut document);
        let problem = Self::read(&document, input.parent().unwrap_or(Path::new("")))?;
        Ok(Self { file: Some(input.to_owned()), ..problem })
    }

    /// The JSON Schema of a problem file, for text editors and other programs.
    pub fn json_schema() -> String {
        format!("{:#}", *SCHEMA)
    }

    pub(crate) fn has_edit(&self, role: Role) -> bool {
        self.edits.iter().any(|edit| edit.has_role(role))
    }

    /// Whether no edit bears on the body, so that its motion is only made physical.
    pub(crate) fn is_unedited(&self) -> bool {
        self.edits.iter().all(|edit| edit.has_role(Role::Secondary))
    }

    /// The problem of a `clip` that one of this problem's edits takes motion from.
    pub(crate) fn of_other_clip(&self, clip: Located<ClipName>) -> Result<Self> {
        let other = Self::read_for(&Document::table(clip.place.clone()), clip, None)?;
        Ok(Self { file: self.file.clone(), first_frame: self.first_frame, max_memory: self.max_memory, ..other })
    }

    /// Whether the two have the same clip to edit.
    pub(crate) fn has_setup_of(&self, other: &Self) -> bool {
        // With free timing, another body moves at its own pace.
        let remade = |problem: &Self| -> Vec<(Edit, Timing)> {
            problem
                .edits
                .iter()
                .filter(|edit| edit.has_role(Role::RemakesClip))
                .map(|edit| (edit.edit.clone(), problem.timing))
                .collect()
        };
        let uploads = |problem: &Self| -> Vec<ClipName> {
            let remaking = problem.edits.iter().filter(|edit| edit.has_role(Role::RemakesClip));
            remaking.filter_map(|edit| edit.upload.clone()).collect()
        };
        self.clip.value.has_memory_of(&other.clip.value)
            && uploads(self).iter().zip(&uploads(other)).all(|(own, other)| own.has_memory_of(other))
            && remade(self) == remade(other)
            && self.setup.value == other.setup.value
            && self.clip_files() == other.clip_files()
    }

    pub(crate) fn clip_files(&self) -> Vec<PathBuf> {
        let clip = if let ClipName::File(path) = &self.clip.value { Some(path.clone()) } else { None };
        clip.into_iter()
            .chain(self.skeleton.clone())
            .chain(self.robot_file.iter().map(|file| file.value.clone()))
            .chain(self.edits.iter().filter_map(|placed| placed.file.clone()))
            .collect()
    }

    /// The clip's files, and those that they refer to.
    pub(crate) fn files_read(&self) -> Vec<PathBuf> {
        let named = self.clip_files();
        let companions: Vec<PathBuf> =
            named.iter().flat_map(|path| formats::companions(path, self.skeleton.is_some())).collect();
        [named, companions].concat()
    }

    /// The problem's file, its clip's files or its sample's name: first the one that the user opened.
    pub(crate) fn inputs(&self) -> Vec<PathBuf> {
        let sample = matches!(self.clip.value, ClipName::Sample(..)).then(|| self.clip.value.title().into());
        self.file.clone().into_iter().chain(sample).chain(self.clip_files()).collect()
    }
}

impl ClipName {
    pub fn new(text: &str, folder: &Path, place: &Place) -> Result<Self> {
        let Some(name) = text.strip_prefix(samples::PREFIX) else { return Ok(Self::File(path::find(folder, text))) };
        let found = samples::SAMPLES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|&(name, text)| Self::Sample(name, text)).ok_or_else(|| {
            let names: Vec<String> =
                samples::SAMPLES.iter().map(|(name, _)| format!("{}{name}", samples::PREFIX)).collect();
            place.error(format!("there is no sample `{name}`"), format!("use one of {}", names.join(", ")))
        })
    }

    /// Whether the two hold the same clip in memory, or neither holds one.
    fn has_memory_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Memory(own), Self::Memory(other)) => own.is_same(other),
            #[cfg(feature = "editor")]
            (Self::Upload(own, _), Self::Upload(other, _)) => Arc::ptr_eq(own, other),
            (Self::File(_) | Self::Sample(..), Self::File(_) | Self::Sample(..)) => true,
            _ => false,
        }
    }

    /// The file of a sample or an upload. Any other has none in memory.
    pub fn held_bytes(&self) -> &[u8] {
        match self {
            Self::Sample(_, text) => text.as_bytes(),
            #[cfg(feature = "editor")]
            Self::Upload(upload, _) => &upload.bytes,
            Self::File(_) | Self::Memory(_) => &[],
        }
    }

    /// The ASF file that was uploaded with it.
    pub fn held_skeleton(&self) -> Option<Asf<'_>> {
        match self {
            #[cfg(feature = "editor")]
            Self::Upload(_, skeleton) => skeleton.as_deref().map(|upload| Asf::Bytes(&upload.name, &upload.bytes)),
            _ => None,
        }
    }

    /// The name without its folder.
    pub fn title(&self) -> String {
        match self {
            Self::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            Self::Memory(clip) => clip.name().to_owned(),
            #[cfg(feature = "editor")]
            Self::Upload(upload, _) => upload.name.clone(),
            Self::Sample(name, _) => format!("{}{name}", samples::PREFIX),
        }
    }
}
