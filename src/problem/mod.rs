//! The problem file and its edits, as checked data.

mod array_export;
mod batch;
mod contact;
mod document;
mod edit;
mod handle;
mod path;
mod sheet;
mod table;
mod upload;
mod write;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use array_export::ArrayExport;
pub(crate) use batch::{Batch, BatchPlan, Job};
pub(crate) use contact::Contact;
pub(crate) use document::{Node, Value};
pub(crate) use edit::{
    Change, Edit, Frames, JointGroup, Length, LimbChoice, PinTarget, SegmentChoice, Spell, Vector, choices,
};
pub(crate) use handle::HandleRequest;
pub(crate) use sheet::{FileNames, Sheet};
use table::Table;
pub(crate) use table::suggest;
pub(crate) use upload::{Upload, Uploaded};

use crate::samples;
use ballon_core::capture::{Hints, UpAxis};
use ballon_core::error::{Place, Result};
use ballon_core::humanoid::PARTS;
use ballon_formats::{self as formats, AnimationChoice, files};
use ballon_spacetime::SimplifiedModel;

/// The problem file's format. A file that says no `version` has this one.
const VERSION: i64 = 1;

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
    /// The file that a `retarget` edit names.
    pub(crate) rig: Option<PathBuf>,
    pub(crate) root_motion: RootMotion,
    /// The name that is given for each of [`PARTS`].
    pub(crate) parts: Vec<Option<Located<String>>>,
    pub(crate) frames: Option<Located<Frames>>,
    /// The frames to solve, when the rest are to be kept.
    pub(crate) window: Option<Located<Frames>>,
    /// The number that the user gives to the file's first frame.
    pub(crate) first_frame: i64,
    pub(crate) hints: Hints,
    /// Where the unit and the stage's forward were given, for faults that only the clip can show.
    pub(crate) unit_place: Option<Place>,
    pub(crate) forward_place: Option<Place>,
    pub(crate) timing: Timing,
    /// Gigabytes.
    pub(crate) max_memory: Option<f64>,
    /// Known beforehand, an export that is too long is refused before the solve.
    pub(crate) array_export: Option<ArrayExport>,
    /// `None` leaves the choice to the edits.
    pub(crate) model: Option<Located<SimplifiedModel>>,
    pub(crate) handles: Vec<Located<HandleRequest>>,
    pub(crate) contacts: Vec<Located<Contact>>,
    pub(crate) edits: Vec<Edit>,
    /// All that was said but the edits and the timing.
    setup: Node,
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
    /// A clip that was handed over, and its ASF file if it needs one.
    Upload(Arc<Upload>, Option<Arc<Upload>>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Timing {
    Free,
    Fixed,
}

impl Timing {
    const NAMES: [(&'static str, Self); 2] = [("free", Self::Free), ("fixed", Self::Fixed)];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

/// Whether the written clip travels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum RootMotion {
    Source,
    InPlace,
    Travel,
}

impl RootMotion {
    const NAMES: [(&'static str, Self); 3] =
        [("source", Self::Source), ("in_place", Self::InPlace), ("travel", Self::Travel)];
}

impl Problem {
    const KEYS: &'static [&'static str] = &[
        "version",
        "clip",
        "animation",
        "fps",
        "skeleton",
        "frames",
        "window",
        "first_frame",
        "metres_per_unit",
        "up_axis",
        "floor",
        "ground_speed",
        "root_motion",
        "timing",
        "max_memory",
        "character",
        "parts",
        "stage",
        "contact",
        "handle",
        "edit",
    ];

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
        Self::read(&document::from_toml(text.trim_start_matches('\u{feff}'), "problem")?, folder.as_ref())
    }

    /// As [`Self::open`], letting `amend` change the document before it is checked.
    pub(crate) fn open_with(input: &Path, amend: impl FnOnce(&mut Node)) -> Result<Self> {
        let origin = input.display().to_string();
        let parse = match input.extension().map(|ending| ending.to_string_lossy().to_lowercase()).as_deref() {
            Some("toml") => document::from_toml,
            Some("json") => document::from_json,
            _ => {
                let mut document = Node::table(Place::named(&origin));
                document.set("clip", Node { place: Place::named(&origin), value: Value::Text(origin) });
                amend(&mut document);
                let mut problem = Self::read(&document, Path::new(""))?;
                // The text above cannot hold a name that is not Unicode.
                if let ClipName::File(path) = &mut problem.clip.value {
                    input.clone_into(path);
                }
                return Ok(problem);
            }
        };
        let text = files::read_text(input)
            .map_err(|error| Place::named(&origin).error(format!("cannot read: {error}"), "check the path"))?;
        let mut document = parse(&text, &origin)?;
        amend(&mut document);
        let problem = Self::read(&document, input.parent().unwrap_or(Path::new("")))?;
        Ok(Self { file: Some(input.to_owned()), ..problem })
    }

    fn read(document: &Node, folder: &Path) -> Result<Self> {
        let problem = Self::read_on(document, |top| {
            let clip = top.require("clip", "clip = \"run.bvh\"", |field| {
                Ok(field.locate(ClipName::new(field.text()?, folder, field.place())?))
            })?;
            Ok((clip, top.get("skeleton", |field| Ok(path::find(folder, field.text()?)))?))
        })?;
        Ok(Self { rig: problem.rig_name().map(|name| path::find(folder, &name.value)), ..problem })
    }

    /// `files` gives the clip and the skeleton.
    fn read_on(
        document: &Node,
        files: impl FnOnce(&Table<'_>) -> Result<(Located<ClipName>, Option<PathBuf>)>,
    ) -> Result<Self> {
        const CHARACTER_KEYS: &[&str] = &["mass", "model"];
        // A newer file's keys may be unknown here, and its version is the real cause.
        if let Some(version) = document.get("version").filter(|node| node.value != Value::Number(VERSION as f64)) {
            let remedy = format!("this ballon reads `version = {VERSION}`; a file from a newer one needs an upgrade");
            return Err(version.place.error("unknown version of the problem file", remedy));
        }
        if let Some((key, node)) = CHARACTER_KEYS.iter().find_map(|key| Some((key, document.get(key)?))) {
            return Err(node
                .place
                .error(format!("unknown key `{key}` in the problem"), "put it under a [character] line"));
        }
        let top = Table::new(document, "the problem", Self::KEYS)?;
        let character = top.table("character", CHARACTER_KEYS)?;
        let stage = top.table("stage", &["origin", "forward"])?;
        let in_clip = |key: &str| stage.get(key, |field| field.vector(["x", "y", "z"], "metres"));
        let hints = Hints {
            metres_per_unit: top.get("metres_per_unit", |field| field.number(1e-6..=1e3, "metres"))?,
            up_axis: top.get("up_axis", |field| field.choice(&UpAxis::NAMES))?,
            floor: top.get("floor", |field| field.number(-1e4..=1e4, "metres"))?,
            mass: character.get("mass", |field| field.number(0.1..=1e5, "kg"))?,
            stage_origin: in_clip("origin")?,
            stage_forward: in_clip("forward")?,
            ground_speed: top.get("ground_speed", |field| field.number(0.0..=100.0, "m/s"))?,
            ..Hints::default()
        };
        let parts = top.table("parts", &PARTS)?;
        let model = character
            .get("model", |field| Ok(field.choice(&SimplifiedModel::NAMES)?.map(|model| field.locate(model))))?;
        let (clip, skeleton) = files(&top)?;
        Ok(Self {
            file: None,
            clip,
            animation: top
                .get("animation", |field| Ok(AnimationChoice { name: field.name()?, place: field.place().clone() }))?,
            fps: top.get("fps", |field| field.number(1.0..=1e4, "frames a second"))?,
            skeleton,
            rig: None,
            root_motion: top
                .get("root_motion", |field| field.choice(&RootMotion::NAMES))?
                .unwrap_or(RootMotion::Source),
            parts: PARTS
                .iter()
                .map(|part| parts.get(part, |field| Ok(field.locate(field.name()?))))
                .collect::<Result<_>>()?,
            frames: top.get("frames", |field| Ok(field.locate(Frames::read(field)?)))?,
            window: top.get("window", |field| Ok(field.locate(Frames::read(field)?)))?,
            first_frame: top.get("first_frame", |field| field.integer())?.unwrap_or(0),
            hints,
            unit_place: top.get("metres_per_unit", |field| Ok(field.place().clone()))?,
            forward_place: stage.get("forward", |field| Ok(field.place().clone()))?,
            timing: top.get("timing", |field| field.choice(&Timing::NAMES))?.unwrap_or(Timing::Free),
            max_memory: top.get("max_memory", |field| field.number(0.01..=1e4, "gigabytes"))?,
            array_export: None,
            model: model.flatten(),
            handles: handle::read_all(top.list("handle")?)?,
            contacts: top.list("contact")?.iter().map(contact::read).collect::<Result<_>>()?,
            edits: edit::read_all(top.list("edit")?)?,
            setup: document.without(&["edit", "timing"]),
        })
    }

    /// The problem with the contacts and the edits of `text` after its own. Errors call that text `origin`.
    pub(crate) fn with(&self, text: &str, origin: &str) -> Result<Self> {
        let document = document::from_toml(text, origin)?;
        let (more, mut problem) = (Table::new(&document, origin, &["contact", "edit"])?, self.clone());
        problem.contacts.extend(more.list("contact")?.iter().map(contact::read).collect::<Result<Vec<_>>>()?);
        problem.edits.extend(edit::read_all(more.list("edit")?)?);
        Ok(problem)
    }

    /// Whether the two have the same clip to edit.
    pub(crate) fn has_setup_of(&self, other: &Self) -> bool {
        // With free timing, another body moves at its own pace.
        let remade = |problem: &Self| -> Vec<(Node, Timing)> {
            problem
                .edits
                .iter()
                .filter(|edit| edit.is_remaking())
                .map(|edit| (edit.node.clone(), problem.timing))
                .collect()
        };
        remade(self) == remade(other)
            && self.setup == other.setup
            && self.clip_files() == other.clip_files()
            && self.contacts.len() == other.contacts.len()
    }

    pub(crate) fn clip_files(&self) -> Vec<PathBuf> {
        let clip = if let ClipName::File(path) = &self.clip.value { Some(path.clone()) } else { None };
        clip.into_iter().chain(self.skeleton.clone()).chain(self.rig.clone()).collect()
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

    /// The name without its folder.
    pub fn title(&self) -> String {
        match self {
            Self::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            Self::Upload(upload, _) => upload.name.clone(),
            Self::Sample(name, _) => format!("{}{name}", samples::PREFIX),
        }
    }
}
