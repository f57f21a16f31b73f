//! The values of a plan that vary from job to job.

use std::borrow::Cow;
use std::sync::LazyLock;

use ballon_core::error::{Place, Result};
use schemars::JsonSchema;
use serde::Deserialize;
use toml::Value;

use crate::problem::document::{Document, as_number, number};
use crate::problem::{check, schema};

#[derive(Debug)]
pub(super) struct Variable {
    pub name: String,
    /// The keys and indices that lead to it.
    path: Vec<String>,
    choice: Choice,
    /// The [`id_text`] of each listed value.
    listed: Vec<String>,
}

static RANGE_SCHEMA: LazyLock<serde_json::Value> = LazyLock::new(schema::of::<RangeKeys>);

#[derive(Deserialize, JsonSchema)]
#[schemars(extend("examples" = [{ "from": 3, "to": 12 }]))]
struct RangeKeys {
    #[schemars(range(min = -1e9, max = 1e9))]
    from: f64,
    #[schemars(range(min = -1e9, max = 1e9))]
    to: f64,
    #[schemars(range(min = 2, max = 100_000))]
    steps: Option<u32>,
}

/// What a value may be.
#[derive(Debug)]
enum Choice {
    Each(Vec<Document>),
    Between(f64, f64, Place),
    /// The same for a frame's number.
    Whole(f64, f64, Place),
}

fn varies(value: &Value) -> bool {
    value.get("each").or(value.get("steps")).is_some() || value.get("from").and_then(as_number).is_some()
}

/// Calls `visit` with the name and the path of each value within `parent`, but of none within a value that varies.
/// A name is a heading of the summary, such as `edit1.gravity.value`.
pub(super) fn each_value(parent: &Value, name: &str, path: &[&str], visit: &mut dyn FnMut(&str, &[&str], &Value)) {
    let mut descend = |value: &Value, name: String, key: &str| {
        let path = [path, &[key]].concat();
        visit(name.trim_start_matches('.'), &path, value);
        if !varies(value) {
            each_value(value, &name, &path, visit);
        }
    };
    for (key, value) in parent.as_table().into_iter().flatten() {
        descend(value, format!("{name}.{key}"), key);
    }
    for (index, item) in parent.as_array().into_iter().flatten().enumerate() {
        let name = match item.get("type").and_then(Value::as_str) {
            Some(kind) => format!("{name}{}.{}", index + 1, kind.to_lowercase()),
            None => format!("{name}.{index}"),
        };
        descend(item, name, &index.to_string());
    }
}

/// A value as it is hashed into a job's name. Stored jobs are found by their names, so this text must never change.
pub(super) fn id_text(value: &Value) -> String {
    match value {
        Value::Float(number) => number.to_string(),
        Value::Array(items) => format!("[{}]", items.iter().map(id_text).collect::<Vec<_>>().join(", ")),
        Value::Table(table) => {
            let entries: Vec<String> = table.iter().map(|(key, value)| format!("{key} = {}", id_text(value))).collect();
            format!("{{ {} }}", entries.join(", "))
        }
        Value::String(_) | Value::Integer(_) | Value::Boolean(_) | Value::Datetime(_) => value.to_string(),
    }
}

impl Variable {
    /// The variables of a plan's `document`, in its order.
    pub fn all(document: &Document, is_sampled: bool) -> Result<Vec<Self>> {
        let mut variables = Vec::new();
        each_value(&document.value, "", &[], &mut |name, path, value| {
            let given = || path[1..].iter().try_fold(document.get(path[0])?, |parent, key| parent.get(key));
            variables
                .extend(varies(value).then(given).flatten().map(|given| Self::read(&given, name, path, is_sampled)));
        });
        variables.into_iter().collect()
    }

    fn read(given: &Document, name: &str, path: &[&str], is_sampled: bool) -> Result<Self> {
        let choice = Choice::read(given, name, is_sampled)?;
        let values = if let Choice::Each(values) = &choice { values.as_slice() } else { &[] };
        let listed = values.iter().map(|listed| id_text(&listed.value)).collect();
        Ok(Self { name: name.to_owned(), path: path.iter().map(|&key| key.to_owned()).collect(), choice, listed })
    }

    /// Puts `value` where this variable stands in `document`.
    pub fn set(&self, document: &mut Document, value: Document) {
        document.set(&self.path.iter().map(String::as_str).collect::<Vec<_>>(), value);
    }

    /// How many values are listed. A range counts as its two ends.
    pub fn count(&self) -> usize {
        if self.listed.is_empty() { 2 } else { self.listed.len() }
    }

    /// The value `share` of the way through, from 0 to 1.
    pub fn at(&self, share: f64) -> Document {
        self.choice.at(share)
    }

    pub fn id_text_at(&self, share: f64) -> Cow<'_, str> {
        match self.listed.len() {
            0 => Cow::Owned(id_text(&self.at(share).value)),
            count => Cow::Borrowed(&self.listed[index_at(share, count)]),
        }
    }
}

fn index_at(share: f64, count: usize) -> usize {
    ((share * count as f64) as usize).min(count - 1)
}

impl Choice {
    fn read(given: &Document, name: &str, is_sampled: bool) -> Result<Self> {
        if let Some(each) = given.get("each") {
            check::known_keys(given, &["each"], "this value")?;
            let values = Some(each.items()).filter(|values| !values.is_empty());
            return values.map(Self::Each).ok_or_else(|| check::wrong(&each, "each", "a list of the values to try"));
        }
        let RangeKeys { from, to, steps } = check::read(given, &RANGE_SCHEMA, "this value")?;
        let is_frame = name.split('.').any(|key| ["frames", "window"].contains(&key));
        let range = if is_frame { Self::Whole } else { Self::Between }(from, to, given.place.clone());
        match steps {
            Some(steps) => Ok(Self::Each((0..steps).map(|step| range.at(step as f64 / (steps - 1) as f64)).collect())),
            None if is_sampled => Ok(range),
            None => {
                let remedy = "add them for a grid, or `samples = 10` at the top to draw from the range";
                Err(given.place.error("this value has no `steps`", remedy))
            }
        }
    }

    fn at(&self, share: f64) -> Document {
        match self {
            Self::Each(values) => values[index_at(share, values.len())].clone(),
            Self::Between(from, to, place) => {
                // Six figures are enough for any edit, and can be read.
                let value = from + share * (to - from);
                Document::new(number(format!("{value:.5e}").parse().unwrap_or(value)), place.clone())
            }
            Self::Whole(from, to, place) => Document::new(number((from + share * (to - from)).round()), place.clone()),
        }
    }
}
