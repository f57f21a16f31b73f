//! A document checked against a schema, and read as the type that the schema is of.
//!
//! Unlike a general validator, this takes keys and names in any letter case, as users type them, and its errors have a
//! line and a remedy.

use ballon_core::error::{Error, Result};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value as Json};

use super::document::{Node, Value};
use crate::text::suggest;

/// Reads the table `node`, which errors call `title`.
pub(super) fn read<T: DeserializeOwned>(node: &Node, schema: &Json, title: &str) -> Result<T> {
    serde_json::from_value(table(node, schema, title)?)
        .map_err(|error| node.place.error(format!("{title} cannot be read: {error}"), "check it against the manual"))
}

fn items(list: &Json) -> &[Json] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// The keys of a table's schema.
pub(super) fn keys(schema: &Json) -> Vec<&str> {
    schema["properties"].as_object().into_iter().flat_map(Map::keys).map(String::as_str).collect()
}

/// The entries of the table `node`, each under the one of `known` that its key is.
pub(super) fn entries<'a>(node: &'a Node, known: &[&'a str], title: &str) -> Result<Vec<(&'a str, &'a Node)>> {
    let Value::Table(given) = &node.value else {
        return Err(node.place.error(format!("{title} must be a table of keys"), "write it as { key = value, ... }"));
    };
    let mut entries: Vec<(&str, &Node)> = Vec::new();
    for (key, value) in given {
        let Some(&key) = known.iter().find(|known| known.eq_ignore_ascii_case(key)) else {
            let message = format!("unknown key `{}` in {title}", key.escape_debug());
            return Err(value.place.error(message, suggest(key, known)));
        };
        if entries.iter().any(|(earlier, _)| *earlier == key) {
            return Err(value.place.error(format!("`{key}` is given twice in {title}"), "remove one of them"));
        }
        entries.push((key, value));
    }
    Ok(entries)
}

fn table(node: &Node, schema: &Json, title: &str) -> Result<Json> {
    if let Some(kinds) = schema["oneOf"].as_array() {
        let kind = kind_of(node, kinds, title)?;
        return table(node, kind, &format!("this `{}` {}", text(&kind["title"]), text(&schema["title"])));
    }
    let mut checked = Map::new();
    for (key, node) in entries(node, &keys(schema), title)? {
        checked.insert(key.to_owned(), value(node, &schema["properties"][key], key)?);
    }
    match items(&schema["required"]).iter().map(text).find(|key| !checked.contains_key(*key)) {
        Some(key) => Err(missing(node, title, key, &schema["examples"][0][key])),
        None => Ok(checked.into()),
    }
}

/// The one of `kinds` that the table's `type` names.
fn kind_of<'a>(node: &Node, kinds: &'a [Json], title: &str) -> Result<&'a Json> {
    if !matches!(node.value, Value::Table(_)) {
        entries(node, &[], title)?;
    }
    let names: Vec<&str> = kinds.iter().map(|kind| text(&kind["title"])).collect();
    let given = node.get("type").ok_or_else(|| missing(node, title, "type", &kinds[0]["title"]))?;
    Ok(&kinds[choice(given, &names, "type")?])
}

fn text(json: &Json) -> &str {
    json.as_str().unwrap_or_default()
}

fn missing(node: &Node, title: &str, key: &str, example: &Json) -> Error {
    let remedy = match toml::Value::try_from(example) {
        Ok(example) => format!("add one, as in {key} = {example}"),
        Err(_) => "add one".to_owned(),
    };
    node.place.error(format!("{title} has no `{key}`"), remedy)
}

/// The index among `names` of the one that `node` gives.
fn choice(node: &Node, names: &[&str], key: &str) -> Result<usize> {
    let Value::Text(given) = &node.value else { return Err(wrong(node, key, &one_of(names))) };
    let unknown = || node.place.error(format!("`{key}` cannot be {given:?}"), suggest(given, names));
    names.iter().position(|name| name.eq_ignore_ascii_case(given.trim())).ok_or_else(unknown)
}

fn one_of(names: &[&str]) -> String {
    format!("one of \"{}\"", names.join("\", \""))
}

fn whole(node: &Node) -> Option<i64> {
    match node.value {
        Value::Number(number) if number.fract() == 0.0 && number.abs() < 1e15 => Some(number as i64),
        _ => None,
    }
}

/// Whether `node` is of the JSON type that `schema` has.
fn has_type(node: &Node, schema: &Json) -> bool {
    match (&node.value, text(&schema["type"])) {
        (Value::Text(text), "string") => !text.trim().is_empty(),
        (Value::Number(_), "integer") => whole(node).is_some(),
        (Value::Number(_), "number") | (Value::Flag(_), "boolean") | (Value::List(_), "array") => true,
        (Value::Table(_), "object") => true,
        _ => false,
    }
}

/// The value of `key`, with its names as the schema spells them.
fn value(node: &Node, schema: &Json, key: &str) -> Result<Json> {
    let refuse = || Err(wrong(node, key, &wanted(schema, key)));
    if let Some(name) = schema.get("const") {
        return Ok(name.clone());
    } else if schema["format"] == "frames" {
        let ends =
            if let Value::List(ends) = &node.value { ends.iter().map(whole).collect() } else { vec![whole(node); 2] };
        return match ends[..] {
            [Some(first), Some(last)] if first <= last => Ok(vec![first, last].into()),
            _ => refuse(),
        };
    }
    let mut options = items(&schema["anyOf"]).iter().chain([schema]);
    let Some(own) = options.find(|option| has_type(node, option)) else { return refuse() };
    match &node.value {
        Value::Text(_) if own["enum"].is_array() => {
            let names: Vec<&str> = items(&own["enum"]).iter().map(text).collect();
            Ok(names[choice(node, &names, key)?].into())
        }
        Value::Number(number) => {
            let range = own["minimum"].as_f64().unwrap_or(f64::MIN)..=own["maximum"].as_f64().unwrap_or(f64::MAX);
            if range.contains(number) { Ok(whole(node).map_or((*number).into(), Json::from)) } else { refuse() }
        }
        Value::List(nodes) if is_table(&own["items"]) => {
            let title = format!("this {key}");
            nodes.iter().map(|node| table(node, &own["items"], &title)).collect()
        }
        Value::List(nodes) => nodes.iter().map(|node| value(node, &own["items"], key)).collect(),
        Value::Table(_) if own["format"] == "vector" => table(node, own, &format!("`{key}`")),
        Value::Table(_) => table(node, own, &format!("[{key}]")),
        Value::Text(_) | Value::Flag(_) | Value::Other(_) => Ok(node.to_json()),
    }
}

fn is_table(schema: &Json) -> bool {
    schema["type"] == "object" || schema["oneOf"].is_array()
}

/// What `schema` takes, in words that follow "give".
fn wanted(schema: &Json, key: &str) -> String {
    let unit = schema["x-unit"].as_str().map_or(String::new(), |unit| format!(" ({unit})"));
    if let Some(options) = schema["anyOf"].as_array() {
        let each = |option| wanted(option, key) + if option["type"] == "number" { &unit } else { "" };
        return options.iter().map(each).collect::<Vec<_>>().join(", or ");
    }
    let range = schema["minimum"].as_f64().zip(schema["maximum"].as_f64());
    let range = range.map_or(String::new(), |(least, most)| format!(" from {least} to {most}"));
    match (text(&schema["format"]), text(&schema["type"])) {
        ("frames", _) => {
            "the first and the last frame in rising order: [10, 120] in a file, or 10:120 after --frames".into()
        }
        ("vector", _) => format!(
            "a vector{unit} as {{ forward = 0.0, left = 0.0, up = 0.0 }} or with x, y and z, leaving out any that are 0"
        ),
        _ if schema["enum"].is_array() => one_of(&items(&schema["enum"]).iter().map(text).collect::<Vec<_>>()),
        (_, "string") => "a name in quotes".to_owned(),
        (_, "number") => format!("a number{range}{unit}"),
        (_, "integer") => format!("a whole number{range}"),
        (_, "boolean") => "true or false, without quotes".to_owned(),
        (_, "array") if is_table(&schema["items"]) => {
            format!("a list of tables: start each with [[{key}]], in double brackets")
        }
        (_, "array") => format!("a list, with {} for each item", wanted(&schema["items"], key)),
        _ => "a table of keys, as in { key = value, ... }".to_owned(),
    }
}

pub(super) fn wrong(node: &Node, key: &str, wanted: &str) -> Error {
    let found = match &node.value {
        Value::Text(text) => format!("the text {text:?}"),
        Value::Number(number) => format!("{number:?}").trim_end_matches(".0").to_owned(),
        Value::Flag(flag) => flag.to_string(),
        Value::List(_) => "this list".to_owned(),
        Value::Table(_) => "a table".to_owned(),
        Value::Other(kind) => (*kind).to_owned(),
    };
    node.place.error(format!("`{key}` cannot be {found}"), format!("give {wanted}"))
}
