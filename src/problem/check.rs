//! A document checked against a schema, and read as the type that the schema is of.
//!
//! Unlike a general validator, this takes names in any letter case, as users type them, and its errors have a
//! line and a remedy.

use ballon_core::error::{Error, Result};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value as Json};
use toml::Value;

use super::document::{Document, NULL, as_number};
use crate::text::suggest;

/// Reads the table `given`, which errors call `title`.
pub(super) fn read<T: DeserializeOwned>(given: &Document, schema: &Json, title: &str) -> Result<T> {
    serde_json::from_value(table(given, schema, title)?)
        .map_err(|error| given.place.error(format!("{title} cannot be read: {error}"), "check it against the manual"))
}

fn items(list: &Json) -> &[Json] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// The keys of a table's schema.
pub(super) fn keys(schema: &Json) -> Vec<&str> {
    schema["properties"].as_object().into_iter().flat_map(Map::keys).map(String::as_str).collect()
}

/// Refuses `given` unless it is a table with only `known` keys.
pub(super) fn known_keys(given: &Document, known: &[&str], title: &str) -> Result<()> {
    let Some(table) = given.value.as_table() else {
        return Err(given.place.error(format!("{title} must be a table of keys"), "write it as { key = value, ... }"));
    };
    let Some(key) = table.keys().find(|key| !known.contains(&key.as_str())) else { return Ok(()) };
    let (place, name) = (given.place_of(&[key]), key.to_ascii_lowercase());
    if known.contains(&name.as_str()) {
        return Err(place.error(format!("`{name}` is given twice in {title}"), "remove one of them"));
    }
    Err(place.error(format!("unknown key `{}` in {title}", key.escape_debug()), suggest(key, known)))
}

/// The table, with its names as the schema spells them.
pub(super) fn table(given: &Document, schema: &Json, title: &str) -> Result<Json> {
    if let Some(kinds) = schema["oneOf"].as_array() {
        let kind = kind_of(given, kinds, title)?;
        return table(given, kind, &format!("this `{}` {}", text(&kind["title"]), text(&schema["title"])));
    }
    known_keys(given, &keys(schema), title)?;
    let mut checked = Map::new();
    for (key, given) in given.entries() {
        checked.insert(key.to_owned(), value(&given, &schema["properties"][key], key)?);
    }
    match items(&schema["required"]).iter().map(text).find(|key| !checked.contains_key(*key)) {
        Some(key) => Err(missing(given, title, key, &schema["examples"][0][key])),
        None => Ok(checked.into()),
    }
}

/// The one of `kinds` that the table's `type` names.
fn kind_of<'a>(given: &Document, kinds: &'a [Json], title: &str) -> Result<&'a Json> {
    if !given.value.is_table() {
        known_keys(given, &[], title)?;
    }
    let names: Vec<&str> = kinds.iter().map(|kind| text(&kind["title"])).collect();
    let kind = given.get("type").ok_or_else(|| missing(given, title, "type", &kinds[0]["title"]))?;
    Ok(&kinds[choice(&kind, &names, "type")?])
}

fn text(json: &Json) -> &str {
    json.as_str().unwrap_or_default()
}

fn missing(given: &Document, title: &str, key: &str, example: &Json) -> Error {
    let remedy = match Value::try_from(example) {
        Ok(example) => format!("add one, as in {key} = {example}"),
        Err(_) => "add one".to_owned(),
    };
    given.place.error(format!("{title} has no `{key}`"), remedy)
}

/// The index among `names` of the one that is `given`.
fn choice(given: &Document, names: &[&str], key: &str) -> Result<usize> {
    let Value::String(name) = &given.value else { return Err(wrong(given, key, &one_of(names))) };
    let unknown = || given.place.error(format!("`{key}` cannot be {name:?}"), suggest(name, names));
    names.iter().position(|known| known.eq_ignore_ascii_case(name.trim())).ok_or_else(unknown)
}

fn one_of(names: &[&str]) -> String {
    format!("one of \"{}\"", names.join("\", \""))
}

fn whole(value: &Value) -> Option<i64> {
    as_number(value).filter(|number| number.fract() == 0.0 && number.abs() < 1e15).map(|number| number as i64)
}

/// Whether `given` is of the JSON type that `schema` has.
fn has_type(given: &Document, schema: &Json) -> bool {
    match (&given.value, text(&schema["type"])) {
        (Value::String(text), "string") => !text.trim().is_empty(),
        (value, "integer") => whole(value).is_some(),
        (value, "number") => as_number(value).is_some(),
        (Value::Boolean(_), "boolean") | (Value::Array(_), "array") | (Value::Table(_), "object") => true,
        _ => false,
    }
}

/// The value of `key`, with its names as the schema spells them.
pub(super) fn value(given: &Document, schema: &Json, key: &str) -> Result<Json> {
    let refuse = || Err(wrong(given, key, &wanted(schema, key)));
    if let Some(name) = schema.get("const") {
        return Ok(name.clone());
    } else if schema["format"] == "frames" {
        let ends = given.value.as_array().map_or(vec![whole(&given.value); 2], |ends| ends.iter().map(whole).collect());
        return match ends[..] {
            [Some(first), Some(last)] if first <= last => Ok(vec![first, last].into()),
            _ => refuse(),
        };
    }
    let mut options = items(&schema["anyOf"]).iter().chain([schema]);
    let Some(own) = options.find(|option| has_type(given, option)) else { return refuse() };
    match &given.value {
        Value::String(_) if own["enum"].is_array() => {
            let names: Vec<&str> = items(&own["enum"]).iter().map(text).collect();
            Ok(names[choice(given, &names, key)?].into())
        }
        Value::String(text) => Ok(text.as_str().into()),
        Value::Boolean(flag) => Ok((*flag).into()),
        Value::Array(_) if is_table(&own["items"]) => {
            let title = format!("this {key}");
            given.items().iter().map(|given| table(given, &own["items"], &title)).collect()
        }
        Value::Array(_) => given.items().iter().map(|given| value(given, &own["items"], key)).collect(),
        Value::Table(_) if own["format"] == "vector" => table(given, own, &format!("`{key}`")),
        Value::Table(_) => table(given, own, &format!("[{key}]")),
        Value::Integer(_) | Value::Float(_) | Value::Datetime(_) => {
            let range = own["minimum"].as_f64().unwrap_or(f64::MIN)..=own["maximum"].as_f64().unwrap_or(f64::MAX);
            let Some(number) = as_number(&given.value).filter(|number| range.contains(number)) else { return refuse() };
            Ok(whole(&given.value).map_or(number.into(), Json::from))
        }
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

pub(super) fn wrong(given: &Document, key: &str, wanted: &str) -> Error {
    let found = match &given.value {
        Value::String(text) => format!("the text {text:?}"),
        Value::Float(number) if number.to_bits() == NULL.to_bits() => "null".to_owned(),
        Value::Float(number) => format!("{number:?}").trim_end_matches(".0").to_owned(),
        Value::Array(_) => "this list".to_owned(),
        Value::Table(_) => "a table".to_owned(),
        Value::Integer(_) | Value::Boolean(_) | Value::Datetime(_) => given.value.to_string(),
    };
    given.place.error(format!("`{key}` cannot be {found}"), format!("give {wanted}"))
}
