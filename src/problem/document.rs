//! TOML or JSON as one tree in which every value knows its line.

use ballon_core::error::{Error, Place, Result};
use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use serde_json::Value as Json;
use toml::de::{DeTable, DeValue};

#[derive(Debug, Clone)]
pub(crate) struct Node {
    pub place: Place,
    pub value: Value,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Value {
    Text(String),
    Number(f64),
    Flag(bool),
    List(Vec<Node>),
    Table(Vec<(String, Node)>),
    /// A kind of value that no key takes, as it is described in errors.
    Other(&'static str),
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Node {
    pub fn table(place: Place) -> Self {
        Self { place, value: Value::Table(Vec::new()) }
    }

    /// The value of a table's `key`, in any letter case.
    pub fn get(&self, key: &str) -> Option<&Self> {
        let Value::Table(entries) = &self.value else { return None };
        entries.iter().find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, node)| node)
    }

    /// The value of a table's `key`, which is added as `default` if it is missing.
    pub fn entry(&mut self, key: &str, default: Self) -> Option<&mut Self> {
        let Value::Table(entries) = &mut self.value else { return None };
        let index = entries.iter().position(|(name, _)| name.eq_ignore_ascii_case(key)).unwrap_or_else(|| {
            entries.push((key.to_owned(), default));
            entries.len() - 1
        });
        Some(&mut entries[index].1)
    }

    /// A table less some `keys`.
    pub fn without(&self, keys: &[&str]) -> Self {
        let mut table = self.clone();
        if let Value::Table(entries) = &mut table.value {
            entries.retain(|(name, _)| !keys.iter().any(|key| name.eq_ignore_ascii_case(key)));
        }
        table
    }

    /// The place of the value at the end of the path `keys`, or of as much of the path as there is.
    pub fn place_of(&self, keys: &[&str]) -> Place {
        keys.iter().fold(self, |node, key| node.get(key).unwrap_or(node)).place.clone()
    }

    /// The items of the list under `key`, if there is one.
    pub fn list(&self, key: &str) -> &[Self] {
        if let Some(Self { value: Value::List(items), .. }) = self.get(key) { items } else { &[] }
    }

    /// With its keys in lower case.
    pub fn to_json(&self) -> Json {
        match &self.value {
            Value::Text(text) => text.as_str().into(),
            Value::Number(number) => (*number).into(),
            Value::Flag(flag) => (*flag).into(),
            Value::List(items) => items.iter().map(Self::to_json).collect(),
            Value::Table(entries) => entries.iter().map(|(key, node)| (key.to_lowercase(), node.to_json())).collect(),
            Value::Other(_) => Json::Null,
        }
    }

    /// With every value at `place`.
    pub fn from_json(json: &Json, place: &Place) -> Self {
        let value = match json {
            Json::Null => Value::Other("nothing"),
            Json::Bool(flag) => Value::Flag(*flag),
            Json::Number(number) => Value::Number(number.as_f64().unwrap_or(f64::NAN)),
            Json::String(text) => Value::Text(text.clone()),
            Json::Array(items) => Value::List(items.iter().map(|item| Self::from_json(item, place)).collect()),
            Json::Object(table) => {
                Value::Table(table.iter().map(|(key, value)| (key.clone(), Self::from_json(value, place))).collect())
            }
        };
        Self { place: place.clone(), value }
    }

    pub fn set(&mut self, key: &str, node: Self) {
        if let Some(entry) = self.entry(key, node.clone()) {
            *entry = node;
        }
    }
}

struct Text<'a> {
    text: &'a str,
    origin: &'a str,
    line_starts: Vec<usize>,
}

impl<'a> Text<'a> {
    fn new(text: &'a str, origin: &'a str) -> Self {
        Self {
            text,
            origin,
            line_starts: [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect(),
        }
    }

    fn line(&self, offset: usize) -> (usize, &str) {
        let number = self.line_starts.partition_point(|&start| start <= offset);
        (number, self.text[self.line_starts[number - 1]..].lines().next().unwrap_or(""))
    }

    fn place(&self, offset: usize) -> Place {
        let (number, line) = self.line(offset);
        Place::line(self.origin, number, line)
    }

    fn syntax_error(&self, offset: usize, format: &str, cause: &str, example: &str) -> Error {
        let remedy = match self.line(offset).1 {
            line if line.contains(['“', '”', '‘', '’']) => {
                "replace the curly quotes with straight ones (\")".to_owned()
            }
            line if line.contains('\u{a0}') => "replace the no-break space in this line with a plain one".to_owned(),
            line if line.contains('\\') => "write a path with forward slashes".to_owned(),
            _ => format!("put text in quotes and use a decimal point, as in {example}"),
        };
        self.place(offset).error(format!("not valid {format}: {cause}"), remedy)
    }

    fn toml_table(&self, table: &DeTable<'_>) -> Value {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        Value::Table(
            entries
                .iter()
                .map(|(key, value)| (key.get_ref().to_string(), self.toml(value.get_ref(), key.span().start)))
                .collect(),
        )
    }

    fn toml(&self, value: &DeValue<'_>, offset: usize) -> Node {
        let value = match value {
            DeValue::String(text) => Value::Text(text.to_string()),
            DeValue::Integer(digits) => {
                Value::Number(i64::from_str_radix(digits.as_str(), digits.radix()).map_or(f64::INFINITY, |n| n as f64))
            }
            DeValue::Float(digits) => Value::Number(digits.as_str().parse().unwrap_or(f64::NAN)),
            DeValue::Boolean(flag) => Value::Flag(*flag),
            DeValue::Datetime(_) => Value::Other("a date"),
            DeValue::Array(items) => {
                Value::List(items.iter().map(|item| self.toml(item.get_ref(), item.span().start)).collect())
            }
            DeValue::Table(table) => self.toml_table(table),
        };
        Node { place: self.place(offset), value }
    }

    fn json(&self, value: &ast::Value<'_>, offset: usize) -> Node {
        let value = match value {
            ast::Value::StringLit(text) => Value::Text(text.value.to_string()),
            ast::Value::NumberLit(digits) => Value::Number(digits.value.parse().unwrap_or(f64::NAN)),
            ast::Value::BooleanLit(flag) => Value::Flag(flag.value),
            ast::Value::NullKeyword(_) => Value::Other("null"),
            ast::Value::Array(items) => {
                Value::List(items.elements.iter().map(|item| self.json(item, item.start())).collect())
            }
            ast::Value::Object(object) => {
                let entry = |p: &ast::ObjectProp<'_>| (p.name.as_str().to_owned(), self.json(&p.value, p.start()));
                Value::Table(object.properties.iter().map(entry).collect())
            }
        };
        Node { place: self.place(offset), value }
    }
}

pub(super) fn from_toml(text: &str, origin: &str) -> Result<Node> {
    let source = Text::new(text, origin);
    let table = DeTable::parse(text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        source.syntax_error(
            offset,
            "TOML",
            error.message(),
            "`type = \"gravity\"` and `value = 1.62`, one key to a line",
        )
    })?;
    Ok(Node { place: Place::named(origin), value: source.toml_table(table.get_ref()) })
}

pub(super) fn from_json(text: &str, origin: &str) -> Result<Node> {
    /// The parser recurses; no problem nests a tenth as deep.
    const DEEPEST: usize = 64;
    let source = Text::new(text, origin);
    let mut depth = 0_usize;
    for (offset, bracket) in text.match_indices(['[', '{', ']', '}']) {
        depth = if matches!(bracket, "[" | "{") { depth + 1 } else { depth.saturating_sub(1) };
        if depth > DEEPEST {
            return Err(source
                .place(offset)
                .error("the brackets nest too deeply", "check that this is a problem file"));
        }
    }
    // With JSON5's escapes, a Windows path would lose its backslashes without a word.
    let options = jsonc_parser::ParseOptions { allow_extended_string_escapes: false, ..Default::default() };
    let parsed = jsonc_parser::parse_to_ast(text, &Default::default(), &options).map_err(|error| {
        source.syntax_error(
            error.range().start,
            "JSON",
            &error.kind().to_string(),
            "{ \"type\": \"gravity\", \"value\": 1.62 }",
        )
    })?;
    Ok(parsed.value.map_or(Node::table(Place::named(origin)), |value| source.json(&value, value.start())))
}
