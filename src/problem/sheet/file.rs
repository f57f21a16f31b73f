//! A sheet as a problem file. The items that `ballon edit` must not see stand in it as comments, and are read back from there.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use ballon_core::error::{Place, Result};
use serde::{Deserialize, Serialize};
use toml_writer::ToTomlKey;

use super::{CONTACT, EDIT, Item, KEPT_APART, ROBOT, Sheet};
use crate::edits::Role;
use crate::problem::{ClipName, Located, PlacedEdit, Problem, VERSION, parse};

/// Edits that only the real-time adapter does are saved as comments, and are on unless their header has this.
const OFF: &str = "# switched off";

/// How a saved problem names its files. The page keeps these, so that it can save when the server no longer has the clip.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct FileNames {
    clip: String,
    skeleton: Option<String>,
    /// Of the robot whose motion the clip is.
    robot: Option<String>,
    /// The path of each file that an edit names, under that name.
    #[serde(default)]
    others: BTreeMap<String, String>,
}

impl FileNames {
    /// A file that was opened by its path has all of that path, since a browser may save the problem anywhere.
    pub fn of(problem: &Problem) -> Self {
        let whole = |path: &Path| std::path::absolute(path).unwrap_or(path.to_owned()).to_string_lossy().into_owned();
        let (clip, skeleton) = match &problem.clip.value {
            ClipName::File(path) => (whole(path), problem.skeleton.as_deref().map(whole)),
            ClipName::Upload(clip, skeleton) => (clip.name.clone(), skeleton.as_ref().map(|asf| asf.name.clone())),
            named @ (ClipName::Sample(..) | ClipName::Memory(_)) => (named.title(), None),
        };
        let other = |placed: &PlacedEdit| Some((placed.file_name()?.value.to_owned(), whole(placed.file.as_ref()?)));
        let robot = problem.robot_file.as_ref().map(|file| whole(&file.value));
        Self { clip, skeleton, robot, others: problem.edits.iter().filter_map(other).collect() }
    }
}

impl Sheet {
    /// A file for `ballon edit`. A sheet that it would refuse to read is refused here.
    pub fn to_toml(&self, files: &FileNames) -> Result<String> {
        let clip = Located { value: ClipName::File(PathBuf::from(&files.clip)), place: Place::named(&files.clip) };
        Problem::read_for(&self.document()?, clip, None)?;

        let mut text = line("version", VERSION) + &line("clip", &files.clip) + &line("skeleton", &files.skeleton);
        let mut setup = self.setup.clone();
        setup.retain(|key, _| !KEPT_APART.contains(&key.to_ascii_lowercase().as_str()));
        if let Some((name, path)) =
            setup.get_mut(ROBOT).and_then(|robot| robot.get_mut("file")).zip(files.robot.as_ref())
        {
            *name = path.as_str().into();
        }
        text.extend(setup.iter().map(|(key, value)| line(key, value)));
        for item in &self.items {
            let prefix = if item.on && !item.is_adapter_only() { "" } else { "# " };
            text.push('\n');
            for line in item.to_toml(files).lines() {
                _ = writeln!(text, "{prefix}{line}");
            }
        }
        Ok(text)
    }
}

impl Item {
    fn is_adapter_only(&self) -> bool {
        self.has_role(Role::AdapterOnly)
    }

    fn to_toml(&self, files: &FileNames) -> String {
        let mark = if self.is_adapter_only() && !self.on { format!(" {OFF}") } else { String::new() };
        let mut text = match self.kind.as_str() {
            CONTACT => format!("[[{CONTACT}]]\n"),
            kind => format!("[[{EDIT}]]{mark}\n{}", line("type", kind)),
        };
        let mut keys = self.keys.clone();
        for (_, name) in keys.iter_mut().filter(|(key, _)| ["to", "clip"].contains(&key.as_str())) {
            if let Some(path) = name.as_str().and_then(|name| files.others.get(name)).filter(|_| self.file.is_none()) {
                *name = path.as_str().into();
            }
        }
        text.extend(keys.iter().map(|(key, value)| line(key, value)));
        text
    }

    /// The item in the comments that follow a commented `header` of `list`. Its keys end where prose begins.
    fn from_comments(list: &str, header: &str, comments: &[&str]) -> Option<Self> {
        /// No item has half as many lines.
        const MOST_LINES: usize = 64;
        let parse = |lines: usize| parse::named(&comments[..lines].join("\n"), "").ok();
        let given = (1..=comments.len().min(MOST_LINES)).rev().find_map(parse)?;
        let kind = match (list, given.value.get("type").and_then(toml::Value::as_str)) {
            (CONTACT, _) => CONTACT.to_owned(),
            (_, Some(kind)) => kind.trim().to_lowercase(),
            _ => return None,
        };
        let item = Self::new(&kind, &given);
        Some(Self { on: item.is_adapter_only() && !header.contains(OFF), ..item })
    }
}

/// The `contacts` and `edits` that were read from `text`, with the items in its comments, in the text's order.
pub(super) fn with_commented_items(
    text: &str,
    mut contacts: impl Iterator<Item = Item>,
    mut edits: impl Iterator<Item = Item>,
) -> Vec<Item> {
    let mut items = Vec::new();
    let mut lines = text.lines();
    while let Some(line) = lines.next() {
        match list_opened_by(line) {
            Some(CONTACT) => items.extend(contacts.next()),
            Some(_) => items.extend(edits.next()),
            None => {
                let Some(list) = comment(line).and_then(list_opened_by) else { continue };
                let body = lines.clone().map_while(comment).take_while(|line| !line.trim_start().starts_with('['));
                items.extend(Item::from_comments(list, line, &body.collect::<Vec<&str>>()));
            }
        }
    }
    // JSON and inline lists have no headers.
    items.extend(contacts.chain(edits));
    items
}

fn comment(line: &str) -> Option<&str> {
    line.trim_start().strip_prefix('#')
}

/// The list, if `line` is an `[[edit]]` or a `[[contact]]` header.
fn list_opened_by(line: &str) -> Option<&'static str> {
    let (name, _) = line.trim_start().strip_prefix("[[")?.split_once("]]")?;
    [EDIT, CONTACT].into_iter().find(|list| name.trim().eq_ignore_ascii_case(list))
}

/// `key = value`, or nothing for a value that is absent. A table stays on this line, since a header would end a commented item.
fn line(key: &str, value: impl Serialize) -> String {
    toml::Value::try_from(value).map_or(String::new(), |value| format!("{} = {value}\n", key.to_toml_key()))
}
