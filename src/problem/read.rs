//! From a document, or from typed values, to a problem.

use std::path::{Path, PathBuf};

use ballon_core::capture::{Ground, Hints, UpAxis};
use ballon_core::error::{Place, Result};
use ballon_core::humanoid::{PARTS, Physique};
use ballon_core::motion::geometry::Vec3;
use ballon_formats::AnimationChoice;
use ballon_spacetime::SimplifiedModel;
use serde::Serialize;

use super::keys::{FileVector, ProblemKeys, SCHEMA};
use super::schema::chosen;
use super::{ClipName, Contact, Document, Located, PlacedEdit, Problem, VERSION, check, handle, path};
use crate::edits::Edit;
use crate::robot::Amendments;

impl Problem {
    /// The problem of `document`, whose files are relative to `folder`.
    pub(super) fn read(document: &Document, folder: &Path) -> Result<Self> {
        let keys = read_keys(document)?;
        let place = document.place_of(&["clip"]);
        let clip = Located { value: ClipName::new(&keys.clip, folder, &place)?, place };
        let skeleton = keys.skeleton.as_ref().map(|name| path::find(folder, name));
        let robot = keys.robot.as_ref().and_then(|robot| robot.file.as_ref());
        let robot_file = robot.map(|name| located(path::find(folder, name), document, &["robot", "file"]));
        let mut problem = Self { robot_file, ..Self::of_keys(keys, document, clip, skeleton)? };
        problem.edits.iter_mut().for_each(|placed| placed.find_file(folder));
        Ok(problem)
    }

    /// What `document` says, for this `clip` and `skeleton` whatever files it names.
    pub(super) fn read_for(document: &Document, clip: Located<ClipName>, skeleton: Option<PathBuf>) -> Result<Self> {
        let mut named = document.without(&["skeleton"]);
        named.set(&["clip"], Document::new(clip.value.title(), clip.place.clone()));
        Self::of_keys(read_keys(&named)?, document, clip, skeleton)
    }

    fn of_keys(
        keys: ProblemKeys,
        document: &Document,
        clip: Located<ClipName>,
        skeleton: Option<PathBuf>,
    ) -> Result<Self> {
        let character = keys.character.unwrap_or_default();
        let stage = keys.stage.unwrap_or_default();
        let vector = |FileVector { x, y, z }| Vec3::new(x, y, z);
        let hints = Hints {
            metres_per_unit: keys.metres_per_unit,
            up_axis: chosen(&UpAxis::NAMES, keys.up_axis.as_deref()),
            floor: keys.floor,
            ground: chosen(&Ground::NAMES, keys.ground.as_deref()).unwrap_or_default(),
            mass: character.mass,
            physique: chosen(&Physique::NAMES, character.body.as_deref()).unwrap_or_default(),
            stage_origin: stage.origin.map(vector),
            stage_forward: stage.forward.map(vector),
            ground_speed: keys.ground_speed,
            ..Hints::default()
        };
        let mut edits = Vec::new();
        for (edit, given) in keys.edit.into_iter().flatten().zip(document.items_of("edit")) {
            edits.push(PlacedEdit::new(edit, given, &edits)?);
        }
        let contacts = keys.contact.into_iter().flatten().zip(document.items_of("contact"));
        let contacts: Vec<_> = contacts.map(|(value, given)| Located { value, place: given.place }).collect();
        contacts.iter().try_for_each(|contact| contact.value.check(&contact.place))?;
        let part =
            |part: &&str| keys.parts.get(*part).map(|joint| located(joint.to_string(), document, &["parts", part]));
        let robot = keys.robot.unwrap_or_default();
        let limits = document.get("robot").map_or(Vec::new(), |robot| robot.items_of("limit"));
        let limits = robot.limit.into_iter().flatten().zip(limits.into_iter().map(|given| given.place)).collect();
        let model = chosen(&SimplifiedModel::NAMES, character.model.as_deref()).flatten();
        Ok(Self {
            file: None,
            clip,
            animation: keys
                .animation
                .map(|name| AnimationChoice { name: name.to_string(), place: document.place_of(&["animation"]) }),
            fps: keys.fps,
            skeleton,
            robot_file: None,
            amendments: Amendments { sole: robot.sole, limits },
            root_motion: keys.root_motion,
            align: keys.align,
            name: keys.name,
            parts: PARTS.iter().map(part).collect(),
            frames: keys.frames.map(|frames| located(frames, document, &["frames"])),
            window: keys.window.map(|frames| located(frames, document, &["window"])),
            first_frame: keys.first_frame,
            hints,
            unit_place: keys.metres_per_unit.map(|_| document.place_of(&["metres_per_unit"])),
            forward_place: stage.forward.map(|_| document.place_of(&["stage", "forward"])),
            timing: keys.timing,
            max_departure: keys.max_departure,
            max_memory: keys.max_memory,
            array_export: None,
            writes_scene: false,
            model: model.map(|model| located(model, document, &["character", "model"])),
            handles: handle::requests(keys.handle.unwrap_or_default(), &document.items_of("handle"))?,
            contacts,
            edits,
            setup: document.without(&["edit", "timing"]),
        })
    }

    /// The problem with `edit` after its own. A file that the edit names is relative to the working directory.
    ///
    /// # Errors
    /// When a value is out of its range, or the edit sets what an earlier one has set.
    pub fn with_edit(self, edit: impl Into<Edit>) -> Result<Self> {
        let place = Place::named(format!("edit {}", self.edits.len() + 1));
        self.with_edit_at(edit.into(), &place)
    }

    /// As [`Self::with_edit`], with the place that its errors name.
    pub(crate) fn with_edit_at(mut self, edit: Edit, place: &Place) -> Result<Self> {
        let given = checked_item(&edit, "edit", place)?;
        let mut placed = PlacedEdit::new(edit, given, &self.edits)?;
        placed.find_file(Path::new(""));
        self.edits.push(placed);
        Ok(self)
    }

    /// The problem with `contact` after its own corrections.
    ///
    /// # Errors
    /// When its frames are not in rising order, or its keys contradict each other.
    pub fn with_contact(mut self, contact: Contact) -> Result<Self> {
        let place = Place::named(format!("contact {}", self.contacts.len() + 1));
        let given = checked_item(&contact, "contact", &place)?;
        contact.check(&place)?;
        let contacts = self.setup.items_of("contact").into_iter().chain([given]);
        self.setup.set(&["contact"], Document::list(contacts, place.clone()));
        self.contacts.push(Located { value: contact, place });
        Ok(self)
    }
}

fn read_keys(document: &Document) -> Result<ProblemKeys> {
    // A newer file's keys may be unknown here, and its version is the real cause.
    if let Some(version) = document.get("version").filter(|given| given.value.as_integer() != Some(VERSION)) {
        let remedy = format!("this ballon reads `version = {VERSION}`; a file from a newer one needs an upgrade");
        return Err(version.place.error("unknown version of the problem file", remedy));
    }
    let character_keys = check::keys(&SCHEMA["properties"]["character"]);
    if let Some((key, given)) = character_keys.iter().find_map(|key| Some((key, document.get(key)?))) {
        return Err(given
            .place
            .error(format!("unknown key `{key}` in the problem"), "put it under a [character] line"));
    }
    check::read(document, &SCHEMA, "the problem")
}

fn located<T>(value: T, document: &Document, keys: &[&str]) -> Located<T> {
    Located { value, place: document.place_of(keys) }
}

/// `item` as a table of the problem's `list`, checked as a file's would be.
fn checked_item(item: &impl Serialize, list: &str, place: &Place) -> Result<Document> {
    let given = Document::of(item, place.clone())?;
    check::table(&given, &SCHEMA["properties"][list]["items"], &format!("this {list}"))?;
    Ok(given)
}
