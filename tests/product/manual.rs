//! The schema, and the manual's tables of keys, which are made from it.

use std::fmt::Write;

use serde_json::Value;

use crate::run::{Folder, repository};

const HEADING: &str = "# Keys

Every key of a [problem file](problem-file.md). `ballon schema` prints the same as JSON Schema, and this page is made from that.
";

fn schema() -> Value {
    serde_json::from_str(&Folder::new().succeed(&["schema"])).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn kinds(schema: &Value) -> &[Value] {
    list(&schema["properties"]["edit"]["items"]["oneOf"])
}

/// What a key takes.
fn values(key: &Value) -> String {
    let unit = key["x-unit"].as_str().map_or(String::new(), |unit| format!(" {unit}"));
    let text = match (key["format"].as_str(), key["minimum"].as_f64(), key["maximum"].as_f64()) {
        _ if key["anyOf"].is_array() => list(&key["anyOf"]).iter().rev().map(values).collect::<Vec<_>>().join(", or "),
        _ if key["enum"].is_array() => {
            list(&key["enum"]).iter().map(|name| format!("`{}`", name.as_str().unwrap())).collect::<Vec<_>>().join(", ")
        }
        (Some(format @ ("frames" | "joint" | "path")), ..) => format.to_owned(),
        (Some("vector"), ..) if !unit.is_empty() => "vector,".to_owned(),
        (Some("vector"), ..) => "vector".to_owned(),
        (_, Some(least), Some(most)) => format!("{least} to {most}"),
        _ => match key["type"].as_str().unwrap() {
            "string" => "text",
            "integer" => "whole number",
            "boolean" => "true or false",
            "object" => "table",
            "array" if unit.is_empty() => "list",
            "array" => "list,",
            other => other,
        }
        .to_owned(),
    };
    text + &unit
}

/// A section for one table, with its required keys first.
fn section(page: &mut String, heading: &str, table: &Value) {
    let example = table["x-problem"].as_str().map_or(String::new(), |name| format!(" See `problems/{name}.toml`."));
    write!(page, "\n{heading}\n\n{}{example}\n\n", table["description"].as_str().unwrap()).unwrap();
    page.push_str("| key | values | default | meaning |\n| --- | --- | --- | --- |\n");
    let mut keys: Vec<(&String, &Value)> = table["properties"].as_object().unwrap().iter().collect();
    let rank = |name: &str| list(&table["required"]).iter().position(|required| required == name);
    keys.retain(|(_, key)| key.get("const").is_none());
    keys.sort_by_key(|(name, _)| rank(name).unwrap_or(usize::MAX));
    for (name, key) in keys {
        let description = key["description"].as_str().unwrap_or_else(|| panic!("`{name}` of {heading} has no comment"));
        let (meaning, in_words) = description.split_once(" Default: ").unwrap_or((description, ""));
        let default = match key.get("default") {
            _ if rank(name).is_some() => "required".to_owned(),
            Some(default) => format!("`{default}`"),
            None => in_words.trim_end_matches('.').to_owned(),
        };
        writeln!(page, "| `{name}` | {} | {default} | {meaning} |", values(key)).unwrap();
    }
}

/// After a change to the keys, run this with `UPDATE_MANUAL=1`.
#[test]
fn the_manuals_keys_are_those_of_the_schema() {
    let schema = schema();
    let keys = &schema["properties"];
    let mut page = HEADING.to_owned();
    section(&mut page, "## The top level", &schema);
    for name in ["character", "stage"] {
        section(&mut page, &format!("## `[{name}]`"), &keys[name]);
    }
    for name in ["contact", "handle"] {
        section(&mut page, &format!("## `[[{name}]]`"), &keys[name]["items"]);
    }
    for group in kinds(&schema).chunk_by(|a, b| a["x-group"] == b["x-group"]) {
        writeln!(page, "\n## `[[edit]]`: {}", group[0]["x-group"].as_str().unwrap().to_lowercase()).unwrap();
        for kind in group {
            section(&mut page, &format!("### `{}`", kind["title"].as_str().unwrap()), kind);
        }
    }
    let path = repository("docs/keys.md");
    if std::env::var_os("UPDATE_MANUAL").is_some() {
        std::fs::write(&path, &page).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == page, "docs/keys.md is out of date; set UPDATE_MANUAL=1");
}

#[test]
fn every_kind_of_edit_has_a_shipped_problem_that_uses_it() {
    for kind in kinds(&schema()) {
        let problem =
            std::fs::read_to_string(repository(&format!("problems/{}.toml", kind["x-problem"].as_str().unwrap())));
        assert!(problem.unwrap().contains(&format!("type = {}", kind["title"])), "{}", kind["title"]);
    }
}

#[test]
fn a_typed_edit_is_checked_as_one_in_a_file_is() {
    use ballon::edits::{FootChoice, FootprintEdit, GravityEdit, SlopeEdit, Vector};

    let refusal = |edit: ballon::Edit| {
        let problem = ballon::Problem::open("sample:run").unwrap().with_edit(GravityEdit::new(GravityEdit::MOON));
        problem.unwrap().with_edit(edit).unwrap_err().to_string()
    };
    let mut slope = SlopeEdit::default();
    slope.forward = Some(5.0);
    slope.left = Some(f64::NAN);
    let mut footprint = FootprintEdit::new(FootChoice::Left);
    footprint.shift = Some(Vector::xyz(1.0, 0.0, 0.0));
    for (edit, cause) in [
        (GravityEdit::new(-1.0).into(), "from 0.1 to 100"),
        (GravityEdit::new(3.0).into(), "an earlier one"),
        (SlopeEdit::default().into(), "changes nothing"),
        (slope.into(), "`left` cannot be NaN"),
        (footprint.into(), "unknown key `x`"),
    ] {
        let refusal = refusal(edit);
        assert!(refusal.starts_with("edit 2: ") && refusal.contains(cause), "{refusal}");
    }
}
