//! A document's values as TOML. A batch job's name is a hash of this text, so it must not change.

use super::{Node, Value};

pub(crate) fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

/// A table's `key = value` pairs. It has been checked, so its keys need no quotes.
pub(crate) fn entries(table: &Node) -> Vec<String> {
    let entries = if let Value::Table(entries) = &table.value { entries.as_slice() } else { &[] };
    entries.iter().map(|(key, node)| format!("{} = {}", key.to_lowercase(), value(node))).collect()
}

pub(crate) fn value(node: &Node) -> String {
    match &node.value {
        Value::Text(text) => quoted(text),
        Value::Number(number) => number.to_string(),
        Value::Flag(flag) => flag.to_string(),
        Value::List(items) => format!("[{}]", items.iter().map(value).collect::<Vec<String>>().join(", ")),
        Value::Table(_) | Value::Other(_) => format!("{{ {} }}", entries(node).join(", ")),
    }
}
