//! A problem as the browser editor holds it: no file's name, and one list of edits and contacts that can be switched off.

use std::fmt::Write;
use std::path::Path;

use ballon_core::error::{Place, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::write::quoted;
use super::{ClipName, Node, Problem, VERSION, Value};

type Keys = Map<String, Json>;

/// The `type` of an item that is a `[[contact]]`.
const CONTACT: &str = "contact";
/// The keys of a problem file that a sheet's setup cannot hold.
const KEPT_APART: [&str; 5] = ["version", "clip", "skeleton", "edit", CONTACT];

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
}

impl Sheet {
    pub fn of(problem: &Problem) -> Self {
        let item =
            |kind: &str, node: &Node| Item { on: true, kind: kind.to_owned(), keys: keys(&node.without(&["type"])) };
        let contacts = match problem.setup.get(CONTACT).map(|node| &node.value) {
            Some(Value::List(contacts)) => contacts.as_slice(),
            _ => &[],
        };
        let edits = problem.edits.iter().map(|edit| item(edit.name, &edit.node));
        let mut setup = keys(&problem.setup.without(&KEPT_APART));
        setup.insert("timing".to_owned(), problem.timing.name().into());
        Self { setup, items: contacts.iter().map(|node| item(CONTACT, node)).chain(edits).collect() }
    }

    /// With only what says which clip is edited.
    pub fn without_edits(&self) -> Self {
        let items = self.items.iter().map(|item| Item {
            on: item.on && [CONTACT, "retarget", "sketch"].contains(&item.kind.as_str()),
            ..item.clone()
        });
        Self { setup: self.setup.clone(), items: items.collect() }
    }

    /// The problem that this is for the clip of `opened`, and the index of the item that each of its edits is.
    pub fn problem(&self, opened: &Problem) -> Result<(Problem, Vec<usize>)> {
        let (mut document, mut lists, mut indices) = (
            table(&self.setup, &Place::named("the settings")).without(&KEPT_APART),
            [Vec::new(), Vec::new()],
            Vec::new(),
        );
        for (index, item) in self.items.iter().enumerate().filter(|(_, item)| item.on) {
            let place = Place::named(format!("edit {}", index + 1));
            let mut node = table(&item.keys, &place);
            if item.kind != CONTACT {
                node.set("type", Node { place, value: Value::Text(item.kind.clone()) });
                indices.push(index);
            }
            lists[usize::from(item.kind != CONTACT)].push(node);
        }
        for (key, list) in [CONTACT, "edit"].into_iter().zip(lists) {
            document.set(key, Node { place: document.place.clone(), value: Value::List(list) });
        }
        Ok((opened.with_document(&document)?, indices))
    }

    /// A file for `ballon edit`. Edits that are off, or are the adapter's, stand in it as comments. A clip that was opened by
    /// its path has all of that, since a browser may save the file anywhere.
    pub fn to_toml(&self, opened: &Problem) -> Result<String> {
        let (problem, indices) = self.problem(opened)?;
        let whole = |path: &Path| quoted(&std::path::absolute(path).unwrap_or(path.to_owned()).to_string_lossy());
        let (clip, skeleton) = match &opened.clip.value {
            ClipName::File(path) => (whole(path), opened.skeleton.as_deref().map(whole)),
            ClipName::Upload(clip, skeleton) => {
                (quoted(&clip.name), skeleton.as_ref().map(|upload| quoted(&upload.name)))
            }
            sample @ ClipName::Sample(..) => (quoted(&sample.title()), None),
        };
        let mut lines = vec![format!("version = {VERSION}\nclip = {clip}")];
        lines.extend(skeleton.map(|skeleton| format!("skeleton = {skeleton}")));
        lines.extend(
            self.setup
                .iter()
                .filter(|(key, _)| !KEPT_APART.iter().any(|kept| key.eq_ignore_ascii_case(kept)))
                .map(pair),
        );
        let mut text = lines.join("\n") + "\n";
        for (index, item) in self.items.iter().enumerate() {
            let is_adapters = indices.iter().zip(&problem.edits).any(|(own, edit)| *own == index && edit.is_adapters());
            let head = if item.kind == CONTACT {
                "[[contact]]".to_owned()
            } else {
                format!("[[edit]]\ntype = {}", quoted(&item.kind))
            };
            let rig = opened.rig_file().filter(|_| item.kind == "retarget");
            let line = |entry: (&String, &Json)| {
                rig.filter(|_| entry.0 == "to").map_or(pair(entry), |rig| format!("to = {}", whole(rig)))
            };
            let body = [head].into_iter().chain(item.keys.iter().map(line)).collect::<Vec<String>>().join("\n");
            text.push('\n');
            for line in body.lines() {
                _ = writeln!(text, "{}{line}", if item.on && !is_adapters { "" } else { "# " });
            }
        }
        Ok(text)
    }
}

fn keys(table: &Node) -> Keys {
    let entries = if let Value::Table(entries) = &table.value { entries.as_slice() } else { &[] };
    entries.iter().map(|(key, node)| (key.to_lowercase(), json(node))).collect()
}

fn json(node: &Node) -> Json {
    match &node.value {
        Value::Text(text) => text.as_str().into(),
        Value::Number(number) => (*number).into(),
        Value::Flag(flag) => (*flag).into(),
        Value::List(items) => items.iter().map(json).collect(),
        Value::Table(_) | Value::Other(_) => keys(node).into(),
    }
}

fn table(keys: &Keys, place: &Place) -> Node {
    Node {
        place: place.clone(),
        value: Value::Table(keys.iter().map(|(key, value)| (key.clone(), node(value, place))).collect()),
    }
}

fn node(json: &Json, place: &Place) -> Node {
    let value = match json {
        Json::Null => Value::Other("nothing"),
        Json::Bool(flag) => Value::Flag(*flag),
        Json::Number(number) => Value::Number(number.as_f64().unwrap_or(f64::NAN)),
        Json::String(text) => Value::Text(text.clone()),
        Json::Array(items) => Value::List(items.iter().map(|item| node(item, place)).collect()),
        Json::Object(keys) => return table(keys, place),
    };
    Node { place: place.clone(), value }
}

fn pair((key, value): (&String, &Json)) -> String {
    let is_bare = key.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    format!("{} = {}", if is_bare { key.clone() } else { quoted(key) }, toml(value))
}

fn toml(json: &Json) -> String {
    match json {
        Json::String(text) => quoted(text),
        Json::Number(number) => number.as_f64().unwrap_or(f64::NAN).to_string(),
        Json::Array(items) => format!("[{}]", items.iter().map(toml).collect::<Vec<String>>().join(", ")),
        Json::Object(keys) => format!("{{ {} }}", keys.iter().map(pair).collect::<Vec<String>>().join(", ")),
        Json::Null | Json::Bool(_) => json.to_string(),
    }
}
