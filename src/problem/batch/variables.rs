//! The values of a plan that vary from job to job.

use std::borrow::Cow;
use std::sync::LazyLock;

use ballon_core::error::{Place, Result};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::problem::{Node, Value, check, schema, write};

#[derive(Debug)]
pub(super) struct Variable {
    pub name: String,
    choice: Choice,
    /// Each listed value as TOML.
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
    Each(Vec<Node>),
    Between(f64, f64, Place),
    /// The same for a frame's number.
    Whole(f64, f64, Place),
}

/// Calls `visit` with the name of each value under `node` that varies, and with that value.
pub(super) fn each_variable(
    node: &mut Node,
    name: &str,
    visit: &mut dyn FnMut(&str, &mut Node) -> Result<()>,
) -> Result<()> {
    if node.get("each").or(node.get("steps")).is_some()
        || node.get("from").is_some_and(|from| matches!(from.value, Value::Number(_)))
    {
        return visit(name.trim_start_matches('.'), node);
    }
    match &mut node.value {
        Value::Table(entries) => entries
            .iter_mut()
            .try_for_each(|(key, own)| each_variable(own, &format!("{name}.{}", key.to_lowercase()), visit)),
        Value::List(items) => items.iter_mut().enumerate().try_for_each(|(index, own)| {
            let kind = own
                .get("type")
                .and_then(|kind| if let Value::Text(kind) = &kind.value { Some(kind.to_lowercase()) } else { None });
            each_variable(
                own,
                &kind.map_or(format!("{name}.{index}"), |kind| format!("{name}{}.{kind}", index + 1)),
                visit,
            )
        }),
        _ => Ok(()),
    }
}

fn number(value: f64, place: &Place) -> Node {
    // Six figures are enough for any edit, and can be read.
    Node { place: place.clone(), value: Value::Number(format!("{value:.5e}").parse().unwrap_or(value)) }
}

impl Variable {
    pub fn read(node: &Node, name: &str, is_sampled: bool) -> Result<Self> {
        let choice = Choice::read(node, name, is_sampled)?;
        let listed =
            if let Choice::Each(values) = &choice { values.iter().map(write::value).collect() } else { Vec::new() };
        Ok(Self { name: name.to_owned(), choice, listed })
    }

    /// How many values are listed. A range counts as its two ends.
    pub fn count(&self) -> usize {
        if self.listed.is_empty() { 2 } else { self.listed.len() }
    }

    /// The value `share` of the way through, from 0 to 1.
    pub fn at(&self, share: f64) -> Node {
        self.choice.at(share)
    }

    pub fn toml_at(&self, share: f64) -> Cow<'_, str> {
        match self.listed.len() {
            0 => Cow::Owned(write::value(&self.at(share))),
            count => Cow::Borrowed(&self.listed[index_at(share, count)]),
        }
    }
}

fn index_at(share: f64, count: usize) -> usize {
    ((share * count as f64) as usize).min(count - 1)
}

impl Choice {
    fn read(node: &Node, name: &str, is_sampled: bool) -> Result<Self> {
        if let Some(each) = node.get("each") {
            check::entries(node, &["each"], "this value")?;
            return match &each.value {
                Value::List(items) if !items.is_empty() => Ok(Self::Each(items.clone())),
                _ => Err(check::wrong(each, "each", "a list of the values to try")),
            };
        }
        let RangeKeys { from, to, steps } = check::read(node, &RANGE_SCHEMA, "this value")?;
        let is_frame = name.split('.').any(|key| ["frames", "window"].contains(&key));
        let range = if is_frame { Self::Whole } else { Self::Between }(from, to, node.place.clone());
        match steps {
            Some(steps) => Ok(Self::Each((0..steps).map(|step| range.at(step as f64 / (steps - 1) as f64)).collect())),
            None if is_sampled => Ok(range),
            None => {
                let remedy = "add them for a grid, or `samples = 10` at the top to draw from the range";
                Err(node.place.error("this value has no `steps`", remedy))
            }
        }
    }

    fn at(&self, share: f64) -> Node {
        match self {
            Self::Each(values) => values[index_at(share, values.len())].clone(),
            Self::Between(from, to, place) => number(from + share * (to - from), place),
            Self::Whole(from, to, place) => {
                Node { place: place.clone(), value: Value::Number((from + share * (to - from)).round()) }
            }
        }
    }
}
