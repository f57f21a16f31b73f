//! From a document, or from typed values, to a problem.

use std::path::{Path, PathBuf};

use ballon_core::capture::{Ground, Hints, UpAxis};
use ballon_core::error::{Place, Result};
use ballon_core::humanoid::PARTS;
use ballon_core::motion::geometry::Vec3;
use ballon_formats::AnimationChoice;
use ballon_spacetime::SimplifiedModel;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::keys::{FileVector, ProblemKeys, SCHEMA};
use super::schema::chosen;
use super::{ClipName, Contact, Located, Node, PlacedEdit, Problem, VERSION, Value, check, handle, path};
use crate::edits::Edit;

impl Problem {
    /// The problem of `document`, whose files are relative to `folder`.
    pub(super) fn read(document: &Node, folder: &Path) -> Result<Self> {
        let keys = read_keys(document)?;
        let place = document.place_of(&["clip"]);
        let clip = Located { value: ClipName::new(&keys.clip, folder, &place)?, place };
        let skeleton = keys.skeleton.as_ref().map(|name| path::find(folder, name));
        let problem = Self::of_keys(keys, document, clip, skeleton)?;
        Ok(Self { rig: problem.rig_name().map(|name| path::find(folder, &name.value)), ..problem })
    }

    /// What `document` says, for this `clip` and `skeleton` whatever files it names.
    pub(super) fn read_for(document: &Node, clip: Located<ClipName>, skeleton: Option<PathBuf>) -> Result<Self> {
        let mut named = document.without(&["skeleton"]);
        named.set("clip", Node { place: clip.place.clone(), value: Value::Text(clip.value.title()) });
        Self::of_keys(read_keys(&named)?, document, clip, skeleton)
    }

    fn of_keys(keys: ProblemKeys, document: &Node, clip: Located<ClipName>, skeleton: Option<PathBuf>) -> Result<Self> {
        let character = keys.character.unwrap_or_default();
        let stage = keys.stage.unwrap_or_default();
        let vector = |FileVector { x, y, z }| Vec3::new(x, y, z);
        let hints = Hints {
            metres_per_unit: keys.metres_per_unit,
            up_axis: chosen(&UpAxis::NAMES, keys.up_axis.as_deref()),
            floor: keys.floor,
            ground: chosen(&Ground::NAMES, keys.ground.as_deref()).unwrap_or_default(),
            mass: character.mass,
            stage_origin: stage.origin.map(vector),
            stage_forward: stage.forward.map(vector),
            ground_speed: keys.ground_speed,
            ..Hints::default()
        };
        let mut edits = Vec::new();
        for (edit, node) in keys.edit.into_iter().flatten().zip(document.list("edit")) {
            edits.push(PlacedEdit::new(edit, node, &edits)?);
        }
        let contacts = keys.contact.into_iter().flatten().zip(document.list("contact"));
        let part =
            |part: &&str| keys.parts.get(*part).map(|joint| located(joint.to_string(), document, &["parts", part]));
        let model = chosen(&SimplifiedModel::NAMES, character.model.as_deref()).flatten();
        Ok(Self {
            file: None,
            clip,
            animation: keys
                .animation
                .map(|name| AnimationChoice { name: name.to_string(), place: document.place_of(&["animation"]) }),
            fps: keys.fps,
            skeleton,
            rig: None,
            root_motion: keys.root_motion,
            parts: PARTS.iter().map(part).collect(),
            frames: keys.frames.map(|frames| located(frames, document, &["frames"])),
            window: keys.window.map(|frames| located(frames, document, &["window"])),
            first_frame: keys.first_frame,
            hints,
            unit_place: keys.metres_per_unit.map(|_| document.place_of(&["metres_per_unit"])),
            forward_place: stage.forward.map(|_| document.place_of(&["stage", "forward"])),
            timing: keys.timing,
            max_memory: keys.max_memory,
            array_export: None,
            model: model.map(|model| located(model, document, &["character", "model"])),
            handles: handle::requests(keys.handle.unwrap_or_default(), document.list("handle"))?,
            contacts: contacts.map(|(value, node)| Located { value, place: node.place.clone() }).collect(),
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
        let node = checked_node(&edit, "edit", place)?;
        self.edits.push(PlacedEdit::new(edit, &node, &self.edits)?);
        if self.rig.is_none() {
            self.rig = self.rig_name().map(|name| path::find(Path::new(""), &name.value));
        }
        Ok(self)
    }

    /// The problem with `contact` after its own corrections.
    ///
    /// # Errors
    /// When its frames are not in rising order.
    pub fn with_contact(mut self, contact: Contact) -> Result<Self> {
        let place = Place::named(format!("contact {}", self.contacts.len() + 1));
        let mut nodes = self.setup.list("contact").to_vec();
        nodes.push(checked_node(&contact, "contact", &place)?);
        self.setup.set("contact", Node { place: place.clone(), value: Value::List(nodes) });
        self.contacts.push(Located { value: contact, place });
        Ok(self)
    }
}

fn read_keys(document: &Node) -> Result<ProblemKeys> {
    // A newer file's keys may be unknown here, and its version is the real cause.
    if let Some(version) = document.get("version").filter(|node| node.value != Value::Number(VERSION as f64)) {
        let remedy = format!("this ballon reads `version = {VERSION}`; a file from a newer one needs an upgrade");
        return Err(version.place.error("unknown version of the problem file", remedy));
    }
    let character_keys = check::keys(&SCHEMA["properties"]["character"]);
    if let Some((key, node)) = character_keys.iter().find_map(|key| Some((key, document.get(key)?))) {
        return Err(node.place.error(format!("unknown key `{key}` in the problem"), "put it under a [character] line"));
    }
    check::read(document, &SCHEMA, "the problem")
}

fn located<T>(value: T, document: &Node, keys: &[&str]) -> Located<T> {
    Located { value, place: document.place_of(keys) }
}

/// `item` as a table of the problem's `list`, checked as a file's would be.
fn checked_node<T: Serialize + DeserializeOwned + PartialEq>(item: &T, list: &str, place: &Place) -> Result<Node> {
    let mut json = serde_json::to_value(item).unwrap_or_default();
    remove_nulls(&mut json);
    let node = Node::from_json(&json, place);
    let read: T = check::read(&node, &SCHEMA["properties"][list]["items"], &format!("this {list}"))?;
    // JSON has only `null` for a number that is not finite, as for one that is left out.
    if read == *item { Ok(node) } else { Err(place.error("a number is not finite", "give a finite one")) }
}

fn remove_nulls(json: &mut serde_json::Value) {
    if let Some(table) = json.as_object_mut() {
        table.retain(|_, value| !value.is_null());
        table.values_mut().for_each(remove_nulls);
    }
}
