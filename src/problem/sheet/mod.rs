//! A problem as the browser editor holds it: no file's name, and one list of edits and contacts that can be switched off.

mod file;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

pub(crate) use file::FileNames;

use super::{ClipName, Document, Problem, SCHEMA};
use crate::edits::Role;
use crate::text::variant_name;
use ballon_core::error::{Error, Place, Result};

type Keys = Map<String, Json>;

/// The `type` of an item that is a `[[contact]]`.
const CONTACT: &str = "contact";
const EDIT: &str = "edit";
const ROBOT: &str = "robot";
/// The keys of a problem file that a sheet's setup cannot hold.
const KEPT_APART: [&str; 5] = ["version", "clip", "skeleton", EDIT, CONTACT];

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Sheet {
    setup: Keys,
    items: Vec<Item>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Item {
    on: bool,
    #[serde(rename = "type")]
    kind: String,
    keys: Keys,
    /// The id of the upload that is the file which its keys name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    /// That upload, once it has been [found](Sheet::attach).
    #[serde(skip)]
    upload: Option<ClipName>,
}

impl Item {
    /// Whether its kind has `role`. Its keys need not be valid.
    fn has_role(&self, role: Role) -> bool {
        let mut kinds = SCHEMA["properties"][EDIT]["items"]["oneOf"].as_array().into_iter().flatten();
        kinds.any(|kind| kind["title"] == *self.kind && kind["x-role"] == variant_name(role))
    }

    fn new(kind: &str, given: &Document) -> Self {
        Self { on: true, kind: kind.to_owned(), keys: keys(&given.without(&["type"])), file: None, upload: None }
    }
}

/// What an error calls the item at `index`.
fn item_name(index: usize) -> String {
    format!("edit {}", index + 1)
}

impl Sheet {
    /// `text` is that of the problem's file, whose comments may hold more items. It is empty when there is no file.
    pub fn of(problem: &Problem, text: &str) -> Self {
        let contacts = problem.setup.items_of(CONTACT).into_iter().map(|given| Item::new(CONTACT, &given));
        let edits = problem.edits.iter().map(|edit| Item::new(edit.origin.name, &edit.document));
        let mut setup = keys(&problem.setup.without(&KEPT_APART));
        setup.retain(|_, value| value.as_object().is_none_or(|table| !table.is_empty()));
        setup.insert("timing".to_owned(), variant_name(problem.timing).into());
        Self { setup, items: file::with_commented_items(text, contacts, edits) }
    }

    pub fn without_items(&self) -> Self {
        Self { setup: self.setup.clone(), items: Vec::new() }
    }

    /// With only what says which clip is edited.
    pub fn without_edits(&self) -> Self {
        let items = self.items.iter().map(|item| Item {
            on: item.on && (item.kind == CONTACT || item.has_role(Role::RemakesClip)),
            ..item.clone()
        });
        Self { setup: self.setup.clone(), items: items.collect() }
    }

    /// Switches off the item that `error` points at, and gives its index.
    pub fn switch_off_cause(&mut self, error: &Error) -> Option<usize> {
        let Error::Input(error) = error else { return None };
        let index = (0..self.items.len()).find(|&index| self.items[index].on && item_name(index) == error.origin)?;
        self.items[index].on = false;
        Some(index)
    }

    /// The problem that this is for the clip of `opened`, and the index of the item that each of its edits is.
    pub fn problem(&self, opened: &Problem) -> Result<(Problem, Vec<usize>)> {
        let edits = self.items.iter().enumerate().filter(|(_, item)| item.on && item.kind != CONTACT);
        let mut problem = opened.with_document(&self.document()?)?;
        for (placed, (_, item)) in problem.edits.iter_mut().zip(edits.clone()) {
            let Some(name) = placed.file_name() else { continue };
            if item.upload.is_none() && (item.file.is_some() || placed.file.is_none()) {
                let message = format!("the editor has not been given {}", name.value);
                return Err(name.place.error(message, "choose that file in this edit's form"));
            }
            placed.upload.clone_from(&item.upload);
            placed.file.take_if(|_| item.upload.is_some());
        }
        Ok((problem, edits.map(|(index, _)| index).collect()))
    }

    /// Gives each item that is on the upload that `find` has for its id, and says whether all were found.
    pub fn attach(&mut self, find: impl Fn(&str) -> Option<ClipName>) -> bool {
        let mut has_all = true;
        for item in self.items.iter_mut().filter(|item| item.on) {
            item.upload = item.file.as_deref().and_then(&find);
            has_all &= item.upload.is_some() || item.file.is_none();
        }
        has_all
    }

    /// Whether the two say the same, once the items that are off and those of the kinds `ignored` are left out.
    pub fn agrees_with(&self, other: &Self, ignored: &[&str]) -> bool {
        let counts = |item: &&Item| item.on && !ignored.contains(&item.kind.as_str());
        let [own, others] = [self, other]
            .map(|sheet| sheet.items.iter().filter(counts).map(|item| (&item.kind, &item.keys, &item.file)));
        self.setup == other.setup && own.eq(others)
    }

    /// The name of the robot whose motion the clip is.
    fn robot_file(&self) -> Option<&str> {
        self.setup.get(ROBOT)?.get("file")?.as_str()
    }

    fn document(&self) -> Result<Document> {
        let mut contacts = Vec::new();
        let mut edits = Vec::new();
        for (index, item) in self.items.iter().enumerate().filter(|(_, item)| item.on) {
            let mut given = Document::of(&item.keys, Place::named(item_name(index)))?;
            if item.kind == CONTACT {
                contacts.push(given);
            } else {
                given.set(&["type"], Document::new(item.kind.as_str(), given.place.clone()));
                edits.push(given);
            }
        }
        let mut document = Document::of(&self.setup, Place::named("the settings"))?.without(&KEPT_APART);
        // A robot's sole and limits are kept for when its `retarget` is on again.
        if self.robot_file().is_none() && !self.items.iter().any(|item| item.on && item.kind == "retarget") {
            document = document.without(&[ROBOT]);
        }
        for (key, list) in [(CONTACT, contacts), (EDIT, edits)] {
            document.set(&[key], Document::list(list, document.place.clone()));
        }
        Ok(document)
    }
}

fn keys(table: &Document) -> Keys {
    if let Ok(Json::Object(keys)) = serde_json::to_value(&table.value) { keys } else { Keys::new() }
}
